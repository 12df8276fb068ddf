"""Decision trees: asking about a card until it is clear whether Ana likes it."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from random import Random
from typing import NamedTuple

from brook_logic.cards import DECK, Card, CardSet
from brook_logic.worlds import Worlds

TESTS: dict[str, Callable[[Card], bool]] = {
    "Red?": lambda card: card.color == "red",
    "Odd?": lambda card: card.parity == "odd",
    "Above 7?": lambda card: card.rank > 7,
    "Face card?": lambda card: card.rank > 10,
}


class Pile(NamedTuple):
    """Some cards, sorted by Ana."""

    liked: CardSet
    disliked: CardSet

    @property
    def cards(self) -> CardSet:
        return self.liked | self.disliked

    @property
    def mixed(self) -> bool:
        return bool(self.liked and self.disliked)

    @property
    def entropy(self) -> float:
        return Worlds(self.cards).entropy(about=self.liked.__contains__)

    def split(self, test: str) -> tuple["Pile", "Pile"]:
        """The yes pile and the no pile."""
        yes = self.cards.where(TESTS[test])
        return Pile(self.liked & yes, self.disliked & yes), Pile(self.liked - yes, self.disliked - yes)

    def gains(self) -> dict[str, float]:
        """What each question tells about liking. One that leaves the pile whole is left out."""
        useful = [test for test in TESTS if all(part.cards for part in self.split(test))]
        return {test: Worlds(self.cards).gain(TESTS[test], about=self.liked.__contains__) for test in useful}


def fewest_questions(pile: Pile) -> Fraction:
    """The average number of questions for a card, in the best of all trees. It tries every one."""

    @cache
    def total(pile: Pile) -> int:
        if not pile.mixed:
            return 0
        return len(pile.cards) + min(sum(map(total, pile.split(test))) for test in pile.gains())

    return Fraction(total(pile), len(pile.cards))


def random_pile(rng: Random) -> Pile:
    """Twelve cards, and a rule made of three of the questions, so that some tree can always finish."""
    tests = rng.sample(list(TESTS.values()), 3)
    kinds = Worlds(DECK).split(lambda card: tuple(test(card) for test in tests))
    while True:
        cards = CardSet(rng.sample(list(DECK), 12))
        liked = cards & CardSet(card for kind in kinds.values() if rng.random() < 0.5 for card in kind)
        pile = Pile(liked, cards - liked)
        if 4 <= len(liked) <= 8 and fewest_questions(pile) > 1.5:
            return pile


PUZZLES = (
    # She likes the face cards, and the red cards that are odd.
    Pile(CardSet("3H 9D JC QS QH KS"), CardSet("2C 4D 5S 6S 8C 9C")),
    # She likes the red cards that are odd, and the black cards that are even.
    Pile(CardSet("3H 9D JH 8C 10S QC"), CardSet("2D 4H 10D AS 5C 7S")),
)
