"""The lines of a saved game, `brook-game 1`: how each is spelled, and what it holds."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from brook_logic.notes.files import split_lines
from brook_logic.notes.problems import LineError, Remarks, quoted, refusal

MAGIC = "brook-game"
VERSION = 1

SWITCHES = {
    "no overhearing": ("overhearing", False),
    "only standard questions": ("only_standard_questions", True),
    "overtime for leaders only": ("overtime_for_all", False),
    "referee": ("referee", True),
}
"""How each house rule is written when it is not the usual one."""
NUMBERS = {"cards to win": "cards_to_win", "laps": "laps"}

_LABELS = ("table", "rules", "bots", "relations", "seed", "draw", "starter", "seats", "won")
_RESERVED = {*_LABELS, "round", "overtime", "guesses", "none", "end", "yes", "no"}
_WORD = re.compile(r'\s*(?:(?P<quoted>"(?:[^"\\]|\\.)*")|(?P<comma>,)|(?P<bare>[^\s",#]+)|#.*|$)')


class Line(NamedTuple):
    """`kind` is the line's label, or else round, answer, guess or end. `parts` stood between its commas."""

    number: int
    kind: str
    parts: list[list[str]]


@lru_cache(maxsize=1024)
def spelled(name: str) -> str:
    """A name as a saved game writes it.

    >>> print(spelled("Ana"), spelled("Al, Jr"), spelled("round"))
    Ana "Al, Jr" "round"
    """
    plain = re.fullmatch(r"\w+|[<>]=?", name) and name.casefold() not in _RESERVED
    return name if plain else json.dumps(name, ensure_ascii=False)


def read_lines(text: str) -> list[Line]:
    """The lines after the first, without blanks and comments. Refuses all the malformed ones at once."""
    first, *rest = split_lines(text) if text.strip() else [""]
    _check_version(first.partition("#")[0].split())
    lines, remarks = [], Remarks()
    for number, line in enumerate(rest, start=2):
        try:
            if words := list(_words(line)):
                lines.append(_line(number, words, line))
        except LineError as error:
            remarks.refuse(number, error)
    remarks.raise_any()
    return lines


def _check_version(words: list[str]) -> None:
    if words == [MAGIC, str(VERSION)]:
        return
    cause = f'This is not a saved game, whose first line is "{MAGIC} {VERSION}". For notes, use brook check.'
    if len(words) == 2 and words[0] == MAGIC:
        cause = (
            f"This game was saved in format {quoted(words[1])}, and this release reads format {VERSION}. "
            "Upgrade brook-logic."
        )
    raise refusal(cause, 1)


def _words(line: str) -> Iterator[str]:
    """Words, commas and quoted names, still in their quotes."""
    place = 0
    while found := _WORD.match(line, place):
        if found.lastgroup is None:
            return
        yield found[found.lastgroup]
        place = found.end()
    raise LineError(f'{quoted(line)} opens a quote and does not close it. End the name with ".')


def _line(number: int, words: list[str], line: str) -> Line:
    match words:
        case [label, *rest] if label.endswith(":") and label[:-1] in _LABELS:
            return Line(number, label[:-1], [] if rest == ["none"] else _parts(rest, line))
        case ["round", _] | ["round", _, "overtime"]:
            return Line(number, "round", _parts(words[1:], line))
        case ["end"]:
            return Line(number, "end", [])
        case [seat, "guesses", card] if "," not in words:
            return Line(number, "guess", _parts([seat, card], line))
        case [_, _, _, "yes" | "no"] if "," not in words:
            return Line(number, "answer", _parts(words, line))
    raise LineError(
        f'{quoted(line)} is not a line of a saved game. An answer reads "Ana > Ben yes" and a guess '
        '"Ana guesses 7H", with quotes around a name of several words.'
    )


def _parts(words: list[str], line: str) -> list[list[str]]:
    parts: list[list[str]] = [[]]
    for word in words:
        if word == ",":
            parts.append([])
        else:
            parts[-1].append(_unquoted(word))
    if not all(parts):
        raise LineError(f"{quoted(line)} lacks an entry. Put it in, or take out the spare comma.")
    return parts


def _unquoted(word: str) -> str:
    try:
        return str(json.loads(word)) if word.startswith('"') else word
    except ValueError:
        raise LineError(
            f'{quoted(word)} is badly quoted. Inside quotes, write \\" for " and \\\\ for \\.'
        ) from None
