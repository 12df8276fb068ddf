"""A CSV file in which cells can be changed while every other byte stays as it was.

Python's csv module forgets which cells were quoted and how each line ended, so this keeps each cell's place.
"""

import codecs
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from brook_logic.errors import BrookError, LimitError

LARGEST_SHEET = 5_000_000
MOST_CELLS = 500_000

_SEPARATORS = ",;\t|"
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_PREFACE = re.compile(r'\ufeff*(?:"?sep=(.)"?(?:\r\n?|\n))?')
_WELL_QUOTED = re.compile(r' *"(?:[^"]++|"")*+" *|[^"]*')
_LINE_END = re.compile(r"\r{0,2}\n|[\r\x1a]|\Z")


class Cell(NamedTuple):
    words: str
    start: int
    end: int


@dataclass(frozen=True)
class Spreadsheet:
    text: str
    encoding: str
    separator: str
    rows: list[list[Cell]]

    def words(self, row: int, column: int) -> str:
        cells = self.rows[row]
        return cells[column].words if column < len(cells) else ""

    def with_column(self, column: int, values: Mapping[int, str]) -> bytes:
        """The file, with these rows' cells in that column replaced. A short row is made longer."""
        pieces, done = [], 0
        for row, value in sorted(values.items()):
            cells = self.rows[row]
            if column < len(cells):
                _, start, end = cells[column]
                padding, is_quoted = "", self.text.startswith('"', start)
            else:
                start = end = cells[-1].end
                padding = self.separator * (column + 1 - len(cells))
                is_quoted = all(self.text.startswith('"', cell.start) for cell in cells)
            if is_quoted or self.separator in value or '"' in value:
                value = '"{}"'.format(value.replace('"', '""'))
            pieces += [self.text[done:start], padding, value]
            done = end
        try:
            return "".join([*pieces, self.text[done:]]).encode(self.encoding, "surrogateescape")
        except UnicodeEncodeError:
            raise BrookError(
                "The new column's name has a letter that this file's encoding lacks. Choose a plainer name."
            ) from None


def read_spreadsheet(data: bytes, name: str) -> Spreadsheet:
    if len(data) > LARGEST_SHEET:
        raise LimitError(f"{name} is over {LARGEST_SHEET // 10**6} MB, the limit for a gradebook.")
    text, encoding = _decoded(data)
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")) or "\0" in text:
        raise BrookError(
            f"{name} is not a CSV file. Export the gradebook as CSV, or save it as CSV from your spreadsheet."
        )
    preface = _PREFACE.match(text)
    assert preface
    separator = preface[1] or max(_SEPARATORS, key=lambda one: _fit(text, preface.end(), one))
    too_many = LimitError(f"{name} has more than {MOST_CELLS:,} cells, the limit for a gradebook.")
    if sum(map(text.count, (separator, "\n", "\r"))) > 2 * MOST_CELLS:
        raise too_many
    rows = list(_rows(text, preface.end(), separator))
    if len(rows) * max(map(len, rows), default=0) > MOST_CELLS:
        raise too_many
    for cell in (cell for row in rows for cell in row if text.startswith('"', cell.start)):
        if text.count('"', cell.start, cell.end) % 2:
            raise BrookError(
                f"{name}, line {_line_at(text, cell.start)}: a quotation mark is never closed. "
                "The file may be cut short. Export it again."
            )
    return Spreadsheet(text, encoding, separator, rows)


def _decoded(data: bytes) -> tuple[str, str]:
    """The text, and an encoding that gives the same bytes back. A byte order mark stays in the text."""
    encodings = [encoding for mark, encoding in _MARKS.items() if data.startswith(mark)]
    if b"\0" in data[:2]:
        encodings.append("utf-16-le" if data[0] else "utf-16-be")
    for encoding in (*encodings, "utf-8"):
        try:
            return data.decode(encoding), encoding
        except UnicodeDecodeError:
            continue
    encoding = "utf-8" if data.startswith(codecs.BOM_UTF8) else "cp1252"
    return data.decode(encoding, "surrogateescape"), encoding


def _fit(text: str, start: int, separator: str) -> tuple[int, int]:
    """The right separator cuts the most rows into the same number of cells, and leaves no stray quotes."""
    rows = islice(_rows(text[:200_000], start, separator), 50)
    whole = (row for row in rows if all(_WELL_QUOTED.fullmatch(text, cell.start, cell.end) for cell in row))
    widths = Counter(len(row) for row in whole if len(row) > 1)
    # Names such as "Lopez, Ana" and marks such as 7,5 hold commas, and hardly anything holds the others.
    return max(((rows + (separator != ","), width) for width, rows in widths.items()), default=(0, 0))


def _rows(text: str, at: int, separator: str) -> Iterator[list[Cell]]:
    cell = re.compile(rf'(?: *"((?:[^"]++|"")*+)")?([^{re.escape(separator)}\r\n\x1a]*+)')
    while at < len(text):
        row = []
        while found := cell.match(text, at):
            words = (found[1] or "").replace('""', '"') + found[2]
            row.append(Cell(words.strip(), at, found.end()))
            if ended := _LINE_END.match(text, found.end()):
                at = ended.end()
                break
            at = found.end() + 1
        yield row


def _line_at(text: str, place: int) -> int:
    return 1 + len(re.findall(r"\r{0,2}\n|\r", text[:place]))
