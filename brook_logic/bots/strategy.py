"""A way to play: one function that asks, and one that guesses."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from brook_logic.cards import CardLike
from brook_logic.errors import BrookError
from brook_logic.game import Situation
from brook_logic.game.seating import check_name
from brook_logic.questions import QuestionLike


class StrategyError(BrookError):
    """A strategy that is unknown or malformed, that raised, or that made an illegal move."""


@dataclass(frozen=True, slots=True, repr=False)
class Strategy:
    """`ask(situation, rng)` gives a question, and `guess(situation, rng)` a card. Text will do for either.

    Take any random choice from `rng`, and a seed will always give the same games.
    """

    name: str
    ask: Callable[[Situation, Random], QuestionLike]
    guess: Callable[[Situation, Random], CardLike]

    def __post_init__(self) -> None:
        check_name(self.name, "A strategy")
        for job, function in (("ask", self.ask), ("guess", self.guess)):
            if not callable(function):
                raise StrategyError(
                    f'The strategy "{self.name}" needs a function {job}(situation, rng), not {function!r}. '
                    "Give the function's name, with no brackets after it."
                )

    def __repr__(self) -> str:
        return f"<Strategy {self.name}>"
