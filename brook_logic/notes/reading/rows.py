"""A table's cells, by column."""

import csv
from collections.abc import Iterator
from typing import NamedTuple

from brook_logic.notes.problems import LineError, Remarks, quoted
from brook_logic.notes.reading.chat import cleaned
from brook_logic.notes.reading.header import COLUMNS, Header, column_named
from brook_logic.notes.reading.headings import RuleBook, read_heading
from brook_logic.notes.reading.keywords import Line, after_keyword
from brook_logic.notes.reading.words import INVISIBLE, words

_NEEDED = ("player", "card", "question", "target", "answer")
_BLANK_ROW = dict.fromkeys(COLUMNS.values(), "")
_INVISIBLE = dict.fromkeys(map(ord, INVISIBLE))


class Row(NamedTuple):
    line: int
    cells: dict[str, str]
    """Every column, with "" for one that is empty or absent."""


def read_rows(lines: list[str], header: Header, remarks: Remarks, rules: RuleBook) -> list[Row]:
    for number, line in enumerate(lines[: header.line - 1], 1):
        text = cleaned(line).strip(header.separator + '" ')
        if text and not text.lower().startswith("sep=") and not _read_rules(number, text, remarks, rules):
            _take_for_title(Line(number, text, words(text)), remarks)
    (_, titles), *records = _records(lines, header, remarks)
    columns = _columns(titles, header.line, remarks)
    rows = []
    for number, cells in records:
        filled = [cell for cell in cells if cell]
        if (
            not filled
            or filled[0].startswith(("# ", "```"))
            or _read_rules(number, ", ".join(filled), remarks, rules)
        ):
            continue
        if list(map(column_named, cells[: len(columns)])) == columns:
            continue
        stray = [cell for at, cell in enumerate(cells) if cell and not "".join(titles[at : at + 1])]
        # A data frame saves its row numbers in a first column with no name.
        if stray[not titles[0] and cells[0].isdigit() :]:
            message = (
                f"{quoted(stray[-1])} stands in no column. If a cell holds a separator, put quotes around it."
            )
            remarks.refuse(number, message)
            continue
        named = {column: cell for column, cell in zip(columns, cells, strict=False) if column}
        rows.append(Row(number, _BLANK_ROW | named))
    return rows


def _records(lines: list[str], header: Header, remarks: Remarks) -> Iterator[tuple[int, list[str]]]:
    """The header and each row below it, with the line on which it begins."""
    reader = csv.reader(
        (line.translate(_INVISIBLE) + "\n" for line in lines[header.line - 1 :]),
        delimiter=header.separator,
        skipinitialspace=True,
    )
    number = header.line
    try:
        for cells in reader:
            # A cell may run over several lines, but not over what looks like a row.
            if any(part.count(header.separator) > 3 for cell in cells for part in cell.split("\n")[1:]):
                raise csv.Error
            # A dash is how people leave a cell empty, and a row of them rules off a Markdown header.
            yield number, [" ".join(cell.split()) if cell.strip("-–—:\n\t ") else "" for cell in cells]
            number = header.line + reader.line_num
    except csv.Error:
        remarks.refuse(
            number, 'a quotation mark in this row is never closed. Add the second ", or remove the first.'
        )
        remarks.raise_any()


def _columns(titles: list[str], line: int, remarks: Remarks) -> list[str | None]:
    columns = list(map(column_named, titles))
    problems = len(remarks.problems)
    for column in _BLANK_ROW:
        if columns.count(column) > 1:
            remarks.refuse(line, f'two columns could be "{column}". Rename or remove one.')
        elif column in _NEEDED and column not in columns:
            message = (
                f'the table has no "{column}" column. '
                "Its header is round,player,card,question,target,answer,guess."
            )
            remarks.refuse(line, message)
    for title, column_name in zip(titles, columns, strict=True):
        if title and not column_name:
            _pass_over(title, columns, line, remarks)
    if len(remarks.problems) > problems:
        remarks.raise_any()
    return columns


def _pass_over(title: str, columns: list[str | None], line: int, remarks: Remarks) -> None:
    from difflib import get_close_matches

    absent = [column for column in _BLANK_ROW if column not in columns]
    if close := get_close_matches(title.lower()[:80], absent, n=1, cutoff=0.75):
        remarks.refuse(line, f'{quoted(title)} is not a column. Did you mean "{close[0]}"?')
    else:
        remarks.warn(line, f"the column {quoted(title)} was not read.")


def _read_rules(number: int, text: str, remarks: Remarks, rules: RuleBook) -> bool:
    """Whether the line is about the house rules."""
    if "rule" not in text.lower() and "overhearing" not in text.lower():
        return False
    line = Line(number, text, words(text))
    rest = after_keyword(line, "rules")
    if (rest is None or rest[:1] != (":",)) and "overhearing" not in line.said[:4]:
        return False
    try:
        rules.add(line.said if rest is None else rest, text)
    except LineError as error:
        remarks.refuse(number, error)
    return True


def _take_for_title(line: Line, remarks: Remarks) -> None:
    rest, heading = after_keyword(line, "won", "seats"), read_heading(line.said)
    if (rest and rest[0] == ":") or (heading and heading[1]):
        message = (
            f"{quoted(line.text)} belongs to plain notes. "
            "In a table, put it in the columns of the rows below."
        )
        remarks.refuse(line.number, message)
    else:
        remarks.warn(line.number, f"{quoted(line.text)} was taken for a title, and not read.")
