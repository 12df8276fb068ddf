"""What a piece of text says, before anybody knows who is seated. A fact lists all its readings."""

from dataclasses import dataclass, field
from typing import NamedTuple

from brook_logic.cards import Card, CardSet
from brook_logic.notes.reading.lexicon import Tag
from brook_logic.relations import AT_LEAST, AT_MOST, HIGHER, LOWER, Relation

ANYONE = "\0"
"""Stands for a player whom the words do not name."""
LISTENER = "\1"
"""Stands for the "you" in another player's question."""
MIRRORED = {HIGHER: LOWER, LOWER: HIGHER, AT_LEAST: AT_MOST, AT_MOST: AT_LEAST}

Side = str | Card
"""A player, by name or by the card that they hold."""


class Sense(NamedTuple):
    relation: Relation
    is_opposite: bool = False
    """As in "a different suit": a yes to that is a no to the relation."""


class Heard(NamedTuple):
    """Words that may be the answer to a question."""

    yes: bool | None
    is_firm: bool = True
    is_correction: bool = False
    is_shared: bool = False  # "Yes to both".


@dataclass(slots=True)
class Asked:
    """A question, or a plain statement such as "I'm not higher than Ana"."""

    line: int
    text: str
    pairs: list[tuple[Side, Side]]
    senses: list[Sense]
    heard: list[Heard] = field(default_factory=list)
    asker: str | None = None  # None if either of the two may have asked.
    face: Relation | None = None  # The likeness that it names, as in "same or different suit?".
    is_question: bool = False
    is_statement: bool = False
    is_negated: bool = False
    is_musing: bool = False  # It reads as the writer's own reasoning.
    is_correction: bool = False
    shows_no_answer: bool = False  # As an empty cell does, or a question mark on its own.
    ends_the_piece: bool = False  # Nothing follows that could be an answer in words that the reader lacks.
    has_strange_words: bool = False  # Words beside it, which the reader lacks, may deny it.
    trouble: str = ""  # Why what was meant may be none of the readings.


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
