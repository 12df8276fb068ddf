"""What a piece of text says, before anybody knows who is seated. A fact lists all its readings."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from brook_logic.cards import Card, CardSet
from brook_logic.notes.reading.lexicon import Tag
from brook_logic.notes.records import ME
from brook_logic.relations import AT_LEAST, AT_MOST, HIGHER, LOWER, Relation

UNSAID = "\0"
"""Stands for a player whom the words do not name."""
MOST_IN_A_ROUND, MOST_FACTS = 2_000, 500_000
TOO_MANY_FACTS = "this is over the limit of 2,000 cards and questions in a round, or 500,000 in all."
MIRRORED = {HIGHER: LOWER, LOWER: HIGHER, AT_LEAST: AT_MOST, AT_MOST: AT_LEAST}

Side = str | Card
"""A player, by name or by the card that they hold."""
Pair = tuple[Side, Side]


class Sense(NamedTuple):
    relation: Relation
    is_opposite: bool = False  # As in "a different suit": a yes to that is a no to the relation.


class Heard(NamedTuple):
    """Words that may be the answer to a question."""

    yes: bool | None
    is_firm: bool = True
    is_correction: bool = False
    is_shared: bool = False  # "Yes to both".
    by: str | None = None
    number: int | None = None  # Of the question that it says it answers.


class Mood(Enum):
    QUESTION = auto()  # "Am I higher than Ana?"
    STATEMENT = auto()  # "I'm higher than Ana."
    BARE = auto()  # "Higher than Ana"
    UNSURE = auto()  # "I hoped I was higher than Ana": words that the reader lacks may deny it.
    MUSING = auto()  # "So I must be higher than Ana."


@dataclass(slots=True)
class Asked:
    """A comparison of two players' cards."""

    line: int
    text: str
    pairs: list[Pair]
    senses: list[Sense]
    heard: list[Heard] = field(default_factory=list)
    mood: Mood = Mood.QUESTION
    asker: str | None = None  # None if either of the two may have asked.
    number: int | None = None  # In a numbered list.
    face: Relation | None = None  # The likeness that it names, as in "same or different suit?".
    is_of_a_group: bool = False  # The last of several that one sentence makes, as in "Ana and Ben asked".
    is_negated: bool = False
    is_correction: bool = False
    shows_no_answer: bool = False  # As an empty cell does, or a question mark on its own.
    ends_the_piece: bool = False  # Nothing follows that could be an answer in words that the reader lacks.
    trouble: str = ""  # Why what was meant may be none of the readings.

    def repeat(self, before: "Asked") -> None:
        """As in "Ben asked the same": he takes the place of the asker before him."""
        (first, second), (asker, other) = before.pairs[0], self.pairs[0]
        asker, other = (other, asker) if other == self.asker else (asker, other)
        is_turned = second == before.asker
        if (
            other == UNSAID
            and before.asker != ME
            and asker != (asked_before := first if is_turned else second)
        ):
            other = asked_before
        self.senses, self.pairs = list(before.senses), [(other, asker) if is_turned else (asker, other)]


@dataclass(slots=True)
class Mention:
    """A card, or what is known of one."""

    line: int
    text: str
    role: Tag | None  # HOLD, WON or GUESS; REVEAL for "it was 9S"; SO or SAY for what may be a guess.
    owner: str | None
    cards: list[CardSet]
    poster: str | None = None  # In whose message, or under whose heading, it stands.
    right: bool | None = None
    is_correction: bool = False
    is_inherited: bool = False  # Its role comes from a heading or an earlier card.
    is_earlier: bool = False  # The words put it before this round.


class Listed(NamedTuple):
    line: int
    name: str
    is_firm: bool  # The list names each player once, as a line of seats does and a table's column does not.


class NothingWon(NamedTuple):
    line: int


class Heading(NamedTuple):
    line: int
    number: int | None
    overtime: bool


Fact = Asked | Mention | Listed | NothingWon | Heading
