"""Tagged words, and how to look for a pattern in them."""

import re
from dataclasses import dataclass
from typing import Any, NamedTuple

from brook_logic.notes.reading.lexicon import Tag, shape

Words = tuple[str, ...]
Found = tuple[int, Tag, Any]
"""How many words make a token, with its tag and value."""


@dataclass(slots=True)
class Token:
    tag: Tag
    value: Any
    """A name, the cards that a card may be, an answer's truth, or which term or pronoun this is."""
    word: str
    start: int
    end: int


def tags_of(tokens: list[Token]) -> str:
    return "".join([token.tag for token in tokens]).replace(Tag.FILLER, "")


class Tagged(NamedTuple):
    text: str
    tokens: list[Token]
    tags: str

    def at(self, place: int, pattern: str) -> re.Match[str] | None:
        """Match the tags from this token on."""
        return shape(pattern).match(self.tags, place)

    def last(self, pattern: str, start: int, end: int) -> int | None:
        """The place of the last token between these two that the pattern captures."""
        matches = shape(pattern).finditer(self.tags, start, end)
        return max((found.start(found.lastindex or 0) for found in matches), default=None)

    def token(self, found: re.Match[str]) -> Token:
        """The token that the match captured."""
        return self.tokens[found.start(found.lastindex or 0)]

    def only(self, tags: str, start: int = 0, end: int | None = None) -> list[Token]:
        return [token for token in self.tokens[start:end] if token.tag in tags]

    def quote(self, first: int, end: int) -> str:
        """These tokens as they were typed, with the quotation mark or the "'s" that is part of them."""
        start, stop = self.tokens[first].start, self.tokens[end - 1].end
        tail = re.match(r"""(['’]s\b)?["”]?""", self.text[stop : stop + 3])
        return self.text[start : stop + (tail.end() if tail else 0)]
