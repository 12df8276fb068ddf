"""The header row, by which a table is told from plain notes."""

import re
from typing import NamedTuple

from brook_logic.notes.reading.words import Words, words

_OTHER_NAMES = {
    "round": "rounds|rd|round no|round number",
    "player": "players|asker|name|seat|who|player name|asked by",
    "card": "cards|held|player card|player s card|own card|their card|card held|holds",
    "question": "questions|relation|question asked|question type|comparison",
    "target": "targets|about|other|compared to|compared with|vs|asked about|target player|against",
    "answer": "answers|reply|response|answer y n|answer yes no|y n|yes no",
    "guess": "guesses|guessed|final guess|their guess",
    "won": "won cards|cards won|already won|cards out",
}
COLUMNS = {name: column for column, others in _OTHER_NAMES.items() for name in (column, *others.split("|"))}
_MOST_ROWS_ABOVE = 50


class Header(NamedTuple):
    line: int
    separator: str


def column_named(cell: str) -> str | None:
    return COLUMNS.get(" ".join(word for word in words(cell) if word.isalnum()))


def is_spaced_header(said: Words) -> bool:
    """Whether this is a header that has lost its separators, as tabs do in some chats."""
    return len(said) >= 5 and all(word in COLUMNS for word in said)


def _without_comment(line: str) -> str:
    """A comment may list the columns, but the sign in "Round #," does not begin one."""
    return re.split(r'(?:^|\s)#(?! *(?:[\t;,|"]|$))', line, maxsplit=1)[0] if "#" in line else line


def find_header(lines: list[str]) -> Header | None:
    """The first line that names four columns, or three of which one is about the questions."""
    filled = ((number, line) for number, line in enumerate(lines, 1) if line.strip())
    for _, (number, line) in zip(range(_MOST_ROWS_ABOVE), filled, strict=False):
        line = _without_comment(line)
        for separator in "\t;,|":
            if line.count(separator) >= 2:
                columns = set(map(column_named, line.split(separator))) - {None}
                if len(columns) >= (3 if {"question", "answer"} & columns else 4):
                    return Header(number, separator)
    return None
