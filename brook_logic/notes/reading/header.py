"""The header row, by which a table is told from plain notes."""

from typing import NamedTuple

from brook_logic.notes.reading.words import words

_OTHER_NAMES = {
    "round": "rounds|rd|round no|round number",
    "player": "players|asker|name|seat|who|player name|asked by",
    "card": "cards|held|player card|own card",
    "question": "questions|relation",
    "target": "targets|about|other|compared to|compared with|vs",
    "answer": "answers|reply|response|answer y n|answer yes no",
    "guess": "guesses|guessed",
    "won": "won cards|cards won",
}
COLUMNS = {name: column for column, others in _OTHER_NAMES.items() for name in (column, *others.split("|"))}
_MOST_ROWS_ABOVE = 50


class Header(NamedTuple):
    line: int
    separator: str


def column_named(cell: str) -> str | None:
    return COLUMNS.get(" ".join(word for word in words(cell) if word.isalnum()))


def find_header(lines: list[str]) -> Header | None:
    """The first line that names four columns, or three of which one is about the questions."""
    filled = ((number, line) for number, line in enumerate(lines, 1) if line.strip())
    for _, (number, line) in zip(range(_MOST_ROWS_ABOVE), filled, strict=False):
        for separator in "\t;,|":
            if line.count(separator) >= 2 and not line.lstrip().startswith("#"):
                columns = set(map(column_named, line.split(separator))) - {None}
                if len(columns) >= (3 if {"question", "answer"} & columns else 4):
                    return Header(number, separator)
    return None
