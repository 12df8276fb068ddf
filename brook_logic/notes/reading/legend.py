"""Abbreviations that the notes define, as in "SC = same colour, A = Ana, x = my card"."""

import re

from brook_logic.notes.reading.lexicon import Tag, has
from brook_logic.notes.reading.pieces import tag_words
from brook_logic.notes.reading.tokens import Token

_INITIAL = re.compile(r"(\w+) \(([A-Z])\)")
_KIN = re.compile(r"\b(M[ou]m|Dad|Gran(?:ny|d\w{2,3})?|Nana?|Uncle|Aunt\w{0,2}) \(([A-Z][a-z]+)\)")
_LEGEND = re.compile(r"(?<!\S)\(?([^\s=,;(]{1,4}) ?(?:=|means) ?([^=,;.()|]{2,32}?)(?=$|[,;.()|]|\s+\S+ ?=)")


def legend_in(text: str) -> dict[str, list[Token]]:
    keys = _LEGEND.findall(text) if "=" in text or "means" in text else []
    if "(" in text and len(initials := _INITIAL.findall(text)) > 1:
        keys += [(short, name) for name, short in initials]
    found = {}
    for kin, name in _KIN.findall(text):
        if tag_words(name).tags == Tag.WORD:  # "Mum (Fran)", but not "Mum (Yes)".
            found[kin] = [Token(Tag.NAME, name, name.lower(), 0, 0)]
    for short, meaning in keys:
        long, name = tag_words(meaning), meaning.partition(" ")[0]
        if len(short) == 1 and short.isalpha() and long.tags == Tag.SELF:
            found[short] = long.tokens
        elif long.at(0, "WORD CARD? END") and short.istitle() and name.startswith(short) and len(short) < 3:
            found[short] = [Token(Tag.NAME, name, name.lower(), 0, 0)]
        elif has(tag_words(short).tags, "SELF|TERM|ANSWER|SAY|QUERY"):
            continue
        elif long.at(0, "TERM (TERM|OR)* QUERY? END") or (len(short) == 1 and long.tags == Tag.ANSWER):
            found[short.lower()] = long.only(Tag.TERM + Tag.OR + Tag.ANSWER)
    return found


def without_legend(text: str) -> str:
    """Of "A = Ana" the name stays, since her card may follow."""

    def rest(key: re.Match[str]) -> str:
        if meaning := next(iter(legend_in(key[0]).values()), None):
            return key[2] if meaning[0].tag == Tag.NAME else ""
        return key[0]

    return _LEGEND.sub(rest, text) if legend_in(text) else text
