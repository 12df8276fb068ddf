# ruff: noqa: E501
"""What a piece of text says, before anybody knows who is seated. Where it may say several things, a fact lists them."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from brook_logic.cards import Card, CardSet
from brook_logic.notes.reading.lexicon import Tag
from brook_logic.relations import Relation

ANYONE = "\0"
"""Stands for a player whom the words do not name."""

Side: TypeAlias = str | Card
"""A player, by name or by the card that they hold."""


class Sense(NamedTuple):
    """A relation in somebody's words."""

    relation: Relation
    is_opposite: bool = False
    """As in "a different suit": a yes to that is a no to the relation."""


class Heard(NamedTuple):
    """Words that may be the answer to a question."""

    yes: bool | None
    is_firm: bool = True
    is_correction: bool = False


@dataclass(slots=True)
class Asked:
    """A question, or a plain statement such as "I'm not higher than Ana"."""

    line: int
    text: str
    pairs: list[tuple[Side, Side]]
    senses: list[Sense]
    asker: str | None = None
    """None if either of the two may have asked."""
    heard: list[Heard] = field(default_factory=list)
    is_question: bool = False
    is_statement: bool = False
    is_negated: bool = False
    is_musing: bool = False
    """Whether it reads as the writer's own reasoning."""
    is_correction: bool = False
    is_in_table: bool = False
    ends_the_piece: bool = False
    """Whether nothing follows it that could be an answer in words that the reader lacks."""
    face: Relation | None = None
    """The likeness that it names, as in "same or different suit?"."""
    trouble: str = ""
    """Why what was meant may be none of the readings."""


@dataclass(slots=True)
class Mention:
    """A card, or what is known of one."""

    line: int
    text: str
    role: Tag | None
    """HOLD, WON or GUESS; REVEAL for "it was 9S"; SO or SAY for what may be a guess; None if nothing says."""
    owner: str | None
    cards: list[CardSet]
    right: bool | None = None
    is_correction: bool = False
    is_inherited: bool = False
    """Whether its role comes from a heading or an earlier card, and not from its own words."""
    is_earlier: bool = False
    """Whether the words put it before this round."""
    poster: str | None = None
    """Whose message, or under whose heading, it stands."""


class Listed(NamedTuple):
    """A name in a list of the players."""

    line: int
    name: str
    is_firm: bool
    """Whether the list names each player once, as a line of seats does and a table's column does not."""


class NothingWon(NamedTuple):
    line: int


class Heading(NamedTuple):
    line: int
    number: int | None
    overtime: bool = False


class Amendment(NamedTuple):
    """A corrected answer that does not follow its question: "wait, Ana's was a no"."""

    line: int
    text: str
    yes: bool | None
    names: tuple[str, ...]


Fact: TypeAlias = Asked | Mention | Listed | NothingWon | Heading | Amendment
