"""Lesson 11's second screen: grow a decision tree, with each question's gain in sight."""

from fractions import Fraction
from random import Random

from brook_logic.lessons.lesson_11.trees import PUZZLES, Pile, fewest_questions, random_pile
from brook_logic.render.worlds import piles_svg
from brook_logic.screens.screen import Event, Screen
from brook_logic.worlds import Worlds


class TreeGrower(Screen):
    """A place in the tree is the answers that lead to it: "" is the top, and "yn" is a yes and then a no."""

    template = "tree_grower"
    puzzles = PUZZLES

    def __init__(self, seed: int | None = None) -> None:
        self._rng = Random(seed)
        self._begin(PUZZLES[0])
        super().__init__()

    def _begin(self, pile: Pile) -> None:
        self.top, self.best = pile, fewest_questions(pile)
        self.asked: dict[str, str] = {}

    def piles(self, place: str = "", pile: Pile | None = None) -> dict[str, Pile]:
        """The pile at this place, and those below it, from the top down."""
        found = {place: pile or self.top}
        if place in self.asked:
            for answer, part in zip("yn", found[place].split(self.asked[place]), strict=True):
                found |= self.piles(place + answer, part)
        return found

    @property
    def growing(self) -> str | None:
        """The place of the first mixed pile that has no question yet."""
        return next((at for at, pile in self.piles().items() if pile.mixed and at not in self.asked), None)

    @property
    def average(self) -> Fraction:
        piles = self.piles()
        return Fraction(sum(len(piles[place].cards) for place in self.asked), len(self.top.cards))

    @property
    def greedy(self) -> bool:
        """Whether every question in the tree had the highest gain for its pile."""
        gains = {place: pile.gains() for place, pile in self.piles().items() if place in self.asked}
        return all(gains[place][test] == max(gains[place].values()) for place, test in self.asked.items())

    def do_ask(self, event: Event) -> None:
        place, _, test = event.value.partition(":")
        self.asked[place] = test

    def do_undo(self, event: Event) -> None:
        self.asked = dict(list(self.asked.items())[:-1])

    def do_restart(self, event: Event) -> None:
        self.asked = {}

    def do_puzzle(self, event: Event) -> None:
        self._begin(PUZZLES[int(event.value)])

    def do_deal(self, event: Event) -> None:
        self._begin(random_pile(self._rng))

    def picture(self) -> str:
        pile = PUZZLES[0]
        return piles_svg(
            Worlds(pile.cards).split(lambda card: "liked" if card in pile.liked else "not liked")
        )

    def describe(self) -> str:
        return "A decision tree, to be grown one question at a time."
