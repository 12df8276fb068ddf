"""A line of plain notes, and the words that say what kind of entry it is."""

from __future__ import annotations

from typing import NamedTuple

from brook_logic.notes.reading.words import Words, words

_KEYWORDS = {
    "seats": ("seats", "seat", "seating", "players", "table", "order", "clockwise"),
    "won": ("won", "won cards", "cards won", "already won", "won so far", "cards out", "out"),
    "rules": ("rules", "rule", "house rules", "house rule"),
}
_SPELLINGS = {
    kind: sorted((tuple(spelling.split()) for spelling in spellings), key=len, reverse=True)
    for kind, spellings in _KEYWORDS.items()
}
_FIRST_WORDS = {spelling[0] for spellings in _SPELLINGS.values() for spelling in spellings}


class Line(NamedTuple):
    number: int
    text: str
    said: Words
    opens_message: bool = False
    """Whether it had a chat's timestamp."""
    by_note_taker: bool = False
    """Whether, in a chat, it came from the person who posted the seats."""

    def without_sender(self) -> tuple[str, Line]:
        """What stands before the first colon, if it could be a name, and the rest of the line."""
        sender, colon, rest = self.text.partition(":")
        if not colon or len(sender) > 60 or {"<", ">", "?"}.intersection(sender):
            return "", self
        return sender.strip(), self._replace(text=rest.strip(), said=words(rest))


def after_keyword(line: Line, *kinds: str) -> Words | None:
    """The words after the keyword, if the line opens with one of these kinds."""
    if not line.said or line.said[0] not in _FIRST_WORDS:
        return None
    for kind in kinds:
        for spelling in _SPELLINGS[kind]:
            if line.said[: len(spelling)] == spelling:
                rest = line.said[len(spelling) :]
                if kind != "seats" or _opens_seats(line, rest):
                    return rest
    return None


def seats_text(line: Line) -> str:
    """The list on a seats line, as it was typed."""
    text = line.text.lstrip('*_`" ')
    length = next((at for at, letter in enumerate(text) if not letter.isalpha()), len(text))
    text = text[length:]
    if text.lstrip().startswith("(") and ":" in text:
        text = text.partition(":")[2]
    return text.lstrip(" \t\u00a0*_`:：=-–—,;")


def _opens_seats(line: Line, rest: Words) -> bool:
    """Whether this is "seats: ...", and not a title such as "Table 3" or "Players' night"."""
    if rest[:4] == ("(", "clockwise", ")", ":"):
        return True
    if line.said[0] in ("table", "seat", "order", "clockwise"):
        return rest[:1] == (":",) and not {",", "->", "/"}.isdisjoint(rest)
    return not rest or rest[0] in (":", "=", "-", ",", ";") or line.said[0] == "seats" or "," in rest
