"""A line as words, with the differences that keyboards make taken out."""

import re
import unicodedata
from typing import TypeAlias

Words: TypeAlias = tuple[str, ...]

INVISIBLE = "\u00ad\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\u2066\u2067\u2068\u2069\ufeff"
_EMOJI_PARTS = "\ufe0e\ufe0f\u200c\u200d\u20e3🏻🏼🏽🏾🏿♀♂"
_STAND_INS = {
    INVISIBLE + _EMOJI_PARTS: "",
    '*_`"“”„«»': " ",
    "’‘ʼ´′": "'",
    "‐‑‒–—―−": "-",
    "≥≧⩾": ">=",
    "≤≦⩽": "<=",
    "→⇒⟶➡➔➜➝⇨": "->",
    "❓❔؟": "?",
    "❗❕": "!",
    "🔟": "10",
    "←": "<-",
    "。": ".",
    "、،": ",",
    "İı": "i",
}
_KEYBOARD = {ord(letter): plain for letters, plain in _STAND_INS.items() for letter in letters}
_UNACCENTED = dict.fromkeys(range(0x300, 0x370), "") | {ord(a): b for a, b in ("øo", "łl", "đd")}
_WORD = re.compile(r"\w+|-+>|=>|<-(?!-*>)|\S")


def words(text: str) -> Words:
    """Lower-case words, and each mark as a word of its own.

    >>> words("Me ≥ Ben’s? 👍🏽")
    ('me', '>', '=', 'ben', "'", 's', '?', '👍')
    """
    if "&" in text:
        text = text.replace("&gt;", ">").replace("&lt;", "<")
    text = text.replace("!=", "≠")
    return tuple(_WORD.findall(unicodedata.normalize("NFKC", text.translate(_KEYBOARD)).casefold()))


def vocabulary(text: str) -> frozenset[str]:
    return frozenset(text.split())


def unaccented(word: str) -> str:
    return word if word.isascii() else unicodedata.normalize("NFD", word).translate(_UNACCENTED)


def trimmed(said: Words, marks: frozenset[str]) -> Words:
    """The words without these marks at either end."""
    start, end = 0, len(said)
    while start < end and said[start] in marks:
        start += 1
    while start < end and said[end - 1] in marks:
        end -= 1
    return said[start:end]


def as_typed(said: Words, text: str) -> str:
    """These words as they stand in the text that they came from, for a message."""
    found = re.search(r"(?<!\w)" + r"\s*".join(map(re.escape, said[:20])), text, re.IGNORECASE)
    return found[0] if found else " ".join(said)
