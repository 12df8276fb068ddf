"""The parts that a word can play, patterns over them, and the vocabulary in `words.toml`."""

import re
import tomllib
from enum import StrEnum
from functools import cache
from itertools import product
from pathlib import Path


class Tag(StrEnum):
    """A tag is one letter, so that a regular expression can match a run of them."""

    # Persons, and "it".
    NAME, SELF, YOU, THEY, WE, IT = "NIUTWi"
    # A whole card, a part of one ("red"), a part of a relation ("same"), a yes or no, and a right or wrong.
    CARD, PART, TERM, ANSWER, OUTCOME, ROUND, NUMBER = "CcRAVr9"
    # What is done, or said of a card. REVEAL is "it turned out".
    ASK, SAY, HOLD, SEE, SEATS, GUESS, WON, REVEAL = "KDHESGOL"
    # "No wait", "ignore that", "I think", "therefore", and "I should have".
    FIX, RETRACT, MAYBE, SO, UNREAL = "XYMZF"
    NOT, NONE, BE, IF, AND, OR, TO, BY = "nzbfaoty"
    STOP, PAUSE, COLON, QUERY, OPEN, CLOSE = "spkquv"
    # An ordinary word, any other word (which may be a name), and one that is dropped.
    COMMON, WORD, FILLER = "mwx"


PERSON = Tag.NAME + Tag.SELF + Tag.YOU + Tag.THEY
_MARK = Tag.PAUSE + Tag.COLON + Tag.OPEN + Tag.CLOSE
_SYNTAX = {
    "PERSON": f"[{PERSON}]",
    "MARK": f"[{_MARK}]",
    "END": r"\Z",
    "(": "(?:",
    "<": "(",
    ">": ")",
    " ": "",
}


@cache
def shape(pattern: str) -> re.Pattern[str]:
    """A regular expression over tags, written with their names. Only a group in <angles> captures."""
    parts = r"[A-Z]{2,}|\((?!\?)|(?<!\(\?)<|[> ]"
    return re.compile(re.sub(parts, lambda part: (_SYNTAX | Tag.__members__)[part[0]], pattern))


def has(tags: str, pattern: str) -> bool:
    """
    >>> has(Tag.NAME + Tag.COLON + Tag.CARD, "PERSON MARK* CARD END")
    True
    """
    return shape(pattern).search(tags) is not None


def _meanings(entries: dict[str, str]) -> dict[tuple[str, ...], tuple[Tag, object]]:
    found: dict[tuple[str, ...], tuple[Tag, object]] = {}
    for key, phrases in entries.items():
        tag, _, value = key.partition(" ")
        meaning = Tag[tag], {"yes": True, "no": False, "": None}.get(value, value)
        for phrase in re.split(r",\s *", phrases):
            for words in product(*(choices.split("/") for choices in phrase.split(" "))):
                found[tuple({"SLASH": "/", "COMMA": ","}.get(word, word) for word in words)] = meaning
    return found


_WORDS = tomllib.loads(Path(__file__).with_name("words.toml").read_text(encoding="utf-8"))
MEANINGS = _meanings(_WORDS["meanings"]) | _meanings(_WORDS["everyday"])
EVERYDAY = {" ".join(phrase) for phrase in _meanings(_WORDS["everyday"])}
OFTEN_MISTYPED: list[str] = _WORDS["typos"]["of"].split()
NOT_TYPOS = set(_WORDS["typos"]["real"].split())
MISHEARD_RANKS: dict[str, str] = _WORDS["typos"]["ranks"]
_SUITS: dict[str, str] = _WORDS["typos"]["suits"]
SHORT_SUITS = {short: suit for suit, ways in _SUITS.items() for short in ways.split()}
