"""From a table's lines to its cells.

`headers` tells where one begins, `shapes` and `columns` what each cell holds, and `rows` makes the pieces.
"""

import csv
import re
from contextlib import suppress

from brook_logic.notes.problems import refusal
from brook_logic.notes.reading.pieces import MOST_PIECES, TOO_MANY, Piece
from brook_logic.notes.reading.tables.columns import Cell
from brook_logic.notes.reading.tables.headers import begins_another, is_header
from brook_logic.notes.reading.tables.rows import pieces_of
from brook_logic.notes.reading.tables.shapes import WIDEST, tables_in

_SPACES = "  "
_COMMENT_OR_BULLET = re.compile(r"(^|\s)# \w|^[-•*] ")


def find_table(lines: list[str], at: int) -> tuple[int, list[Piece]] | None:
    """If a table's header is on this line: where the table ends, and its pieces."""
    if not (separator := _separator(lines, at)):
        return None
    header = _cells(lines[at], separator, lines[at])
    rows, end, size = [[Cell(at + 1, text) for text in header]], at + 1, 0
    while end < len(lines):
        text, length = _record(lines, end, separator)
        cells = _cells(text, separator, lines[at])[:WIDEST]
        if any(cells) and cells != header:
            if separator not in text or begins_another(cells, not lines[end - 1].strip(f"{separator} ")):
                break
            rows.append([Cell(end + 1, cell) for cell in cells + [""] * (len(header) - len(cells))])
            # An empty cell counts as a quarter of one.
            if (size := size + 3 * sum(map(bool, cells)) + len(rows[-1])) > 4 * MOST_PIECES:
                raise refusal(TOO_MANY)
        end += length
    return end, [piece for table in tables_in(rows) for piece in pieces_of(*table)]


def _separator(lines: list[str], at: int) -> str | None:
    """What parts the cells, if this line is a header."""
    line = lines[at]
    mark = next((mark for mark in ("\t", "|", ";", ",", _SPACES) if mark in line.rstrip(" ")), None)
    if not mark or len(line) > 2000 or line.count(mark) > WIDEST or _COMMENT_OR_BULLET.search(line):
        return None
    header = _cells(line, mark, line)
    below = next((row for row in lines[at + 1 : at + 3] if row.strip("-|:=+,; \t")), "")
    is_wordy = line.endswith(".") or any(cell.count(" ") > 3 for cell in header)
    is_prose = mark in ",;" and f"{mark} " in line and (is_wordy or below.count(mark) > line.count(mark))
    return mark if mark in below and not is_prose and is_header(header, _cells(below, mark, line)) else None


def _record(lines: list[str], at: int, separator: str) -> tuple[str, int]:
    """A row, and how many lines it takes: a quoted cell may hold several, but not what looks like a row."""
    if (
        separator in ("|", _SPACES)
        or lines[at].count('"') % 2 == 0
        or not re.search(f'(^|{re.escape(separator)})"', lines[at])
    ):
        return lines[at], 1
    for end in range(at + 1, min(at + 20, len(lines))):
        if lines[end].partition('"')[0].count(separator) > 3:
            break
        if lines[end].count('"') % 2:
            return " · ".join(lines[at : end + 1]), end + 1 - at
    raise refusal('a quotation mark in this row is never closed. Add the second ", or remove it.', at + 1)


def _cells(line: str, separator: str, header: str) -> list[str]:
    line = line.strip().removeprefix("|").removesuffix("|") if separator == "|" else line
    cells = line.split(separator)
    if separator == _SPACES:
        # Where cells are missing, each of the others is in the column that starts nearest to it.
        starts, found = ([*re.finditer(r"\S+(?: \S+)*", row)] for row in (header, line))
        edges = [0] * header.startswith("    ") + [cell.start() for cell in starts]
        cells = [cell[0] for cell in found] if len(found) >= len(edges) else [""] * len(edges)
        for cell in found if len(found) < len(edges) else ():
            cells[min(range(len(edges)), key=lambda at: abs(edges[at] - cell.start()))] += f" {cell[0]}"
    elif separator != "|":
        with suppress(csv.Error):
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    # A dash is how people leave a cell empty, and a spreadsheet writes 1 as 1.0.
    cells = [" ".join(cell.split()).strip("*'") if cell.strip("-–—:+ ") else "" for cell in cells]
    return [re.sub(r"(?i)^(\d)([.,]0+)?(e\+?0+)?$|^==+$", r"\1", cell) for cell in cells]
