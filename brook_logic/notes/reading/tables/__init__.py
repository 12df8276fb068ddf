"""From a table's lines to its cells. `columns` tells what each holds, and `rows` makes pieces of them."""

import csv
import re
from contextlib import suppress

from brook_logic.notes.problems import refusal
from brook_logic.notes.reading.lexicon import Tag
from brook_logic.notes.reading.pieces import MOST_PIECES, TOO_MANY, Piece
from brook_logic.notes.reading.tables.columns import Cell, is_header, tags_in
from brook_logic.notes.reading.tables.rows import pieces_of

_WIDEST, _SPACES = 200, "  "


def find_table(lines: list[str], at: int) -> tuple[int, list[Piece]] | None:
    """If a table's header is on this line: where the table ends, and its pieces."""
    line = lines[at]
    separator = next((mark for mark in ("\t", "|", ";", ",", _SPACES) if mark in line.rstrip(" ")), None)
    if (
        not separator
        or len(line) > 2000
        or line.count(separator) > _WIDEST
        or re.search(r"(^|\s)# \w|^[-•*] ", line)
    ):
        return None
    header = _cells(line, separator, line)
    below = next((row for row in lines[at + 1 : at + 3] if row.strip("-|:=+,; \t")), "")
    is_prose = f"{separator} " in line and separator in ",;"
    is_prose &= (
        below.count(separator) > line.count(separator)
        or line.endswith(".")
        or any(cell.count(" ") > 3 for cell in header)
    )
    if separator not in below or is_prose or not is_header(header, _cells(below, separator, line)):
        return None
    rows, end = [[Cell(at + 1, text) for text in header]], at + 1
    size = 0
    while end < len(lines):
        text, length = _record(lines, end, separator)
        cells = _cells(text, separator, line)[:_WIDEST]
        if any(cells) and cells != header:
            follows_gap = not lines[end - 1].strip(f"{separator} ")
            asks = not follows_gap and Tag.TERM in tags_in(text)
            if separator not in text or (not asks and is_header(cells, [], fewest=2 if follows_gap else 3)):
                break
            rows.append([Cell(end + 1, cell) for cell in cells + [""] * (len(header) - len(cells))])
            # An empty cell counts as a quarter of one.
            if (size := size + 3 * sum(map(bool, cells)) + len(rows[-1])) > 4 * MOST_PIECES:
                raise refusal(TOO_MANY)
        end += length
    return end, list(pieces_of(rows))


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
