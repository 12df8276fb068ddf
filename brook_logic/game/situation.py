"""Everything that one seat may know, and nothing else."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from brook_logic.cards import CardSet
from brook_logic.game.seating import clockwise_from
from brook_logic.solver.evidence import Guess, Posterior, posterior
from brook_logic.solver.view import View


class Situation(NamedTuple):
    """A view, and the public state of the game. Nothing in it leads to the seat's own card."""

    view: View
    seats: tuple[str, ...]
    """Everybody at the table, clockwise."""
    players: tuple[str, ...]
    """The seats that are still in. Only overtime puts anybody out."""
    starter: str
    scores: Mapping[str, int]
    """The cards that each seat had won in the main game when this round was dealt."""
    guesses: tuple[Guess, ...] = ()
    """This round's guesses so far, in the order in which they were made."""
    round_number: int = 1
    overtime: bool = False

    @property
    def me(self) -> str:
        return self.view.me

    @property
    def candidates(self) -> CardSet:
        return self.view.candidates

    @property
    def posterior(self) -> Posterior:
        """The chance of each candidate, given also the guesses so far."""
        return posterior(self.view, self.guesses)

    @property
    def order(self) -> tuple[str, ...]:
        """The players in the order of their turns."""
        return clockwise_from(self.starter, self.players)

    @property
    def others(self) -> tuple[str, ...]:
        """The players whom I can ask about, in seat order."""
        return tuple(self.view.visible)

    @property
    def questions_left(self) -> int:
        """How many more questions I get in this round."""
        asked = sum(answer.question.asker == self.me for answer in self.view.answers)
        return self.view.rules.laps - asked

    def __repr__(self) -> str:
        return f"<Situation of {self.me} in round {self.round_number}: {len(self.candidates)} candidates>"
