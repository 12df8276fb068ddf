"""What a reader finds in a file of notes, whatever its form. Lines count from 1, and 0 is no line."""

from __future__ import annotations

from typing import NamedTuple

from brook_logic.cards import CARDS, DECK, Card, CardSet
from brook_logic.house_rules import USUAL_RULES, HouseRules
from brook_logic.questions import Answer, Question

ME = "me"
"""The name of the note-taker's seat."""

MOST_SEATS = 26
MOST_ANSWERS = 200
LONGEST_NAME = 60

_SINGLE_CARDS = {card.bit: card for card in CARDS}


class Seat(NamedTuple):
    """A player, and the cards that theirs could be: one if the notes give it, all 52 if they say nothing."""

    name: str
    cards: CardSet = DECK
    line: int = 0

    @property
    def card(self) -> Card | None:
        """The card, if the notes give the whole of it."""
        return _SINGLE_CARDS.get(self.cards.mask)


class NotedAnswer(NamedTuple):
    """A question and its answer, which is None if the notes lack it."""

    question: Question
    yes: bool | None
    line: int
    asker_is_sure: bool = True
    """False for a line such as "Is Ana higher than me?", which either of the two could have asked."""

    @property
    def answer(self) -> Answer | None:
        return None if self.yes is None else Answer(self.question, self.yes)


class Guess(NamedTuple):
    """The card that a seat named, and whether the notes call that right or wrong."""

    seat: str
    card: Card
    line: int
    right: bool | None = None


class Round(NamedTuple):
    """One deal. The seats are in clockwise order, and the answers in the order in which they were given."""

    number: int
    seats: tuple[Seat, ...]
    answers: tuple[NotedAnswer, ...] = ()
    guesses: tuple[Guess, ...] = ()
    won: CardSet | None = None
    """All the cards that are out, or None if they carry over from the round before."""
    overtime: bool = False
    """Whether this is a round of overtime. The first such round puts all 52 cards back."""
    line: int = 0
    """Where the round begins."""
    won_line: int = 0


class RoundInPlay(NamedTuple):
    """A round, with the cards that were out when it was dealt."""

    round: Round
    won: CardSet
    maybe_won: CardSet


class Reading(NamedTuple):
    """One thing that some words may mean."""

    label: str
    write: str
    """What to write in their place to say so plainly. Empty if they are to be left out."""


class Doubt(NamedTuple):
    """Words that can be read in several ways, and the question that settles which."""

    line: int
    text: str
    question: str
    readings: tuple[Reading, ...]
    taken: int = 0
    """The place of the reading that stands until one is chosen."""
    is_open: bool = False
    """Whether what was meant may be none of the readings."""

    @property
    def key(self) -> str:
        return f"{self.line}: {self.text}: {self.question}"


class Remark(NamedTuple):
    line: int
    text: str

    def __str__(self) -> str:
        return f"line {self.line}: {self.text}" if self.line else self.text


class Notes(NamedTuple):
    rounds: tuple[Round, ...]
    rules: HouseRules = USUAL_RULES
    warnings: tuple[str, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    passed_over: tuple[Remark, ...] = ()
    """Text that states no fact of the round."""
    assumptions: tuple[Remark, ...] = ()
    """What the reader took for granted, as sentences."""
