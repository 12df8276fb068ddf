# ruff: noqa: E501
"""The text in a spreadsheet or a word processor's file. A table's rows become lines, with tabs between the cells.

Each library is imported when its kind of file is met: all are slow to import, and a browser may lack them.
"""

import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, repeat
from textwrap import dedent
from typing import Any

from brook_logic.notes.problems import MOST_BYTES, TOO_BIG, NotesError, refusal

_WIDEST = 200
_MOST_ELEMENTS = 500_000
"""A library makes an object of up to 600 bytes for each element of XML or group of rich text, however short."""
_INSTEAD = "Copy the notes and paste them, or save them as plain text or as CSV UTF-8."


def text_of_document(data: bytes) -> str:
    """The text of an .xlsx, .ods, .odt, .docx or .rtf file."""
    try:
        kind, lines_in = ("rich text", _rich_text) if data.startswith(b"{") else _kind_of_zip(data)
        try:
            with warnings.catch_warnings(action="ignore"):  # They are about styles and the like.
                return _within_limit(lines_in(data))
        except ImportError as error:
            raise refusal(
                f"This is {kind}, and {error.name}, which reads it, is not installed here. {_INSTEAD}"
            ) from None
    except NotesError:
        raise
    except Exception:
        # What a damaged file makes a library raise is no part of its interface.
        raise refusal(f"This workbook or document is cut short or damaged. {_INSTEAD}") from None


def _kind_of_zip(data: bytes) -> tuple[str, Callable[[bytes], Iterator[str]]]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        # Python unpacks no more of a part than the size that the zip gives for it.
        if sum(part.file_size for part in parts) > MOST_BYTES:
            raise refusal(f"Once unpacked, this file is over the limit of 5 MB. {_INSTEAD}")
        _require_few(sum(xml.count(b"<") - xml.count(b"</") for xml in map(archive.read, parts)))
    names = {part.filename for part in parts}
    if "xl/workbook.xml" in names:
        return "an Excel workbook", _workbook
    if "word/document.xml" in names:
        return "a Word document", _word_document
    if "content.xml" in names:
        return "an OpenDocument file", _open_document
    raise refusal(f"This is a zip file, or a kind of document that cannot be read. {_INSTEAD}")


def _require_few(elements: int) -> None:
    if elements > _MOST_ELEMENTS:
        raise refusal(
            f"This file is over the limit of {_MOST_ELEMENTS:,} cells, paragraphs and styles. {_INSTEAD}"
        )


def _within_limit(lines: Iterable[str]) -> str:
    """A small file can repeat a cell a million times."""
    kept, size = [], 0
    for line in lines:
        if (size := size + len(line) + 1) > MOST_BYTES:
            raise refusal(TOO_BIG)
        kept.append(line)
    return "\n".join(kept)


def _row(cells: Iterable[object]) -> str:
    """A row as a line. A cell's own lines are parted by semicolons, and its quotation marks mean nothing."""
    texts = ["" if cell is None else str(cell) for cell in cells]
    if sum(map(len, texts)) > MOST_BYTES:  # Every cell may repeat one long text.
        raise refusal(TOO_BIG)
    line = "\t".join(text.strip().replace("\n", "; ").replace("\t", " ") for text in texts)
    line = line.replace('"', "”").rstrip("\t")
    return line + "\t" * bool(line)


def _flush_left(rows: Iterable[str]) -> list[str]:
    """A table's rows, without any empty columns to its left."""
    return dedent(_within_limit(chain(rows, [""]))).split("\n")[:-1]


def _workbook(data: bytes) -> Iterator[str]:
    from openpyxl import load_workbook

    book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
    for sheet in book.worksheets:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()
            yield from _title(sheet.title, len(book.worksheets))
            yield from _flush_left(_row(row[:_WIDEST]) for row in sheet.iter_rows(values_only=True))


def _title(name: str, sheets: int) -> list[str]:
    """With several sheets, a name such as "Round 2" or "Won" is a heading. "Sheet1" would pass for a player."""
    is_unnamed = re.fullmatch(r"Sheet ?\d*", name)
    return ["", "===" if is_unnamed else f"{name}:"] if sheets > 1 else []


def _word_document(data: bytes) -> Iterator[str]:
    from docx import Document
    from docx.table import Table, _Cell

    for part in Document(io.BytesIO(data)).iter_inner_content():
        if isinstance(part, Table):
            # `row.cells` would repeat a merged cell as often as the file asks.
            yield from (_row(_Cell(cell, part).text for cell in row._tr.tc_lst) for row in part.rows)
        else:
            # What is struck through is marked as Markdown marks it.
            struck = any(run.font.strike for run in part.runs)
            yield (
                "".join(f"~~{run.text}~~" if run.font.strike else run.text for run in part.runs)
                if struck
                else part.text
            )


def _open_document(data: bytes) -> Iterator[str]:
    from odfdo import Document

    body = Document(io.BytesIO(data)).body
    # A run of spaces is stored as its length.
    if sum(abs(int(str(length))) for length in body.xpath("descendant::text:s/@text:c")) > MOST_BYTES:
        raise refusal(TOO_BIG)
    is_sheet = body.tag == "office:spreadsheet"
    parts = body.get_elements(
        "descendant::*[self::table:table or self::text:p or self::text:h][not(ancestor::table:table)]"
    )
    for part in parts:
        if part.tag != "table:table":
            yield part.inner_text.rstrip("\n")
            continue
        yield from _title(part.get_attribute_string("table:name") or "", len(parts) if is_sheet else 0)
        yield from _flush_left(_open_rows(part))


def _open_rows(table: Any) -> Iterator[str]:
    for row in table.get_elements("descendant::table:table-row"):
        cells: list[str] = []
        for cell in row.get_elements("table:table-cell|table:covered-table-cell"):
            text = "\n".join(line.inner_text.strip() for line in cell.get_elements("text:p"))
            cells += repeat(text, min(_times(cell, "columns"), _WIDEST - len(cells)))
        line = _row(cells)
        yield from repeat(line, _times(row, "rows") if line else min(_times(row, "rows"), _WIDEST))


def _times(element: Any, what: str) -> int:
    return int(element.get_attribute_string(f"table:number-{what}-repeated") or 1)


def _rich_text(data: bytes) -> Iterator[str]:
    from striprtf.striprtf import rtf_to_text

    _require_few(data.count(b"{"))
    text = rtf_to_text(data.decode("cp1252", errors="replace"), errors="replace")
    # An emoji comes as two halves.
    yield text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
