"""What is remembered from piece to piece: the heading above, the last fact, and who was last named."""

import re
from typing import NamedTuple

from brook_logic.cards import CardSet
from brook_logic.notes.reading.facts import UNSAID, Asked, Fact, Mention
from brook_logic.notes.reading.ledger import Ledger
from brook_logic.notes.reading.lexicon import Tag
from brook_logic.notes.reading.pieces import Piece
from brook_logic.notes.reading.survey import Survey
from brook_logic.notes.reading.tagging import Tagger
from brook_logic.notes.reading.tokens import Token
from brook_logic.notes.records import ME

EARLIER = re.compile(
    r"(?i)\b(already|earlier|before|previous|prior|forgot|so far|to start|in round"
    r"|last (round|hand|game|time)|on (the )?table|lying|lay|the (deck|pack))"
)
"""Words that put a card before this round."""
PRONOUNS = dict.fromkeys(("he", "him", "his"), "he") | dict.fromkeys(("she", "her", "hers"), "she")


class Voice(NamedTuple):
    """Who is speaking, and to whom, as far as the layout tells."""

    subject: str | None = None  # The name in the heading above, or in the table's row.
    target: str | None = None
    sender: str | None = None
    label: str | None = None  # The name before a colon, at the start of the piece.
    listener: str | None = None  # Who "you" is.
    is_asking: bool = False  # The heading says that its subject asks, as "My questions" does.

    @property
    def speaker(self) -> str:
        return self.label or self.subject or self.sender or ME

    def narrator(self, asker: str | None = None) -> str:
        """Who "me" is, where it cannot be the asker."""
        return next((name for name in (self.label, self.sender) if name and name != asker), ME)


class Context:
    def __init__(self, survey: Survey, ledger: Ledger) -> None:
        self.tag, self.senders = Tagger(survey.names, survey.legend).tag, survey.senders
        self.ledger, self.greeted = ledger, survey.greeted
        # For each writer, who "you" is: the player whom a letter greets, or whose card was called yours.
        self.listeners: dict[str | None, str] = {}
        if survey.greeted and survey.greeted in survey.names:
            self.listeners[None] = survey.greeted
        self.writers: list[str] = []  # The last two in a chat.
        self.prompt: Tag | None = None  # What the piece before spoke of, if it named no card: "Any won?"
        self.facts: list[Fact] = []
        self.run = 0  # How many facts have come since a round began or a guess was made.
        self.heading = Voice()
        self.topic: Tag | None = None
        self.heading_answer: bool | None = None  # Under "Yes:", the answer to each question.
        self.last: Asked | Mention | None = None
        self.last_asked: Asked | None = None
        self.shared: CardSet | None = None  # A suit or rank that a line gave to the cards below.
        self.recent: list[str] = []  # Who "she" may be: those in the last question, or named since.
        self.pronouns: dict[str, str] = {}  # For a name, whether the notes have said "he" or "she".
        self.is_interrupted = False  # Something else was asked since the last question.
        self.is_under_heading = self.follows_holding = False

    @property
    def awaited(self) -> Asked | None:
        """The question that the last fact was, if it has no answer yet."""
        return self.last if isinstance(self.last, Asked) and not self.last.heard else None

    @property
    def follows_answer(self) -> bool:
        return isinstance(self.last, Asked) and bool(self.last.heard)

    def recent_but(self, name: str) -> list[str]:
        return [one for one in dict.fromkeys(reversed(self.recent)) if one not in (name, ME, UNSAID)]

    def meant_by(self, pronoun: Token, but: str) -> list[str]:
        """Who "her" may be. Somebody who has been called "he" is not."""
        kind = PRONOUNS.get(pronoun.word)
        fitting = [one for one in self.recent_but(but) if not kind or self.pronouns.get(one, kind) == kind]
        return fitting or [UNSAID]

    def named(self, cell: str | None) -> str | None:
        """The player whom a table's cell names."""
        persons = self.tag(cell).only(Tag.NAME + Tag.SELF + Tag.YOU + Tag.WORD) if cell else []
        return next((ME if one.tag in (Tag.SELF, Tag.YOU) else one.value for one in persons), cell or None)

    def come_to(self, piece: Piece) -> None:
        """A blank line ends a heading's topic and target. A new message or a table ends all of it."""
        self.topic = None if piece.topic or (piece.after_gap and self.is_under_heading) else self.topic
        if piece.after_gap and self.is_under_heading:
            self.heading = self.heading._replace(target=None)
        self.heading = Voice() if piece.topic or (piece.after_gap and piece.sender) else self.heading
        if piece.sender and self.writers[-1:] != [piece.sender]:
            self.writers = [*self.writers[-1:], piece.sender]
