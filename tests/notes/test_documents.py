"""Notes in spreadsheets and in word processors' files."""

import io
import sys
import zipfile

import docx
import odfdo
import openpyxl
import pytest

from brook_logic import check_notes
from brook_logic.notes import NotesError
from brook_logic.notes.files import decode

ROWS = [
    ["Player", "Card", "Question", "About", "Answer", "Guess"],
    ["me", None, "higher", "Ana", True, "8♠"],
    ["Ana", "7♠", "same suit", "me", 1, None],
    ["Ben", "9♦", ">=", "me", "yes", None],
]
AFTERWARDS = "same parity as Ben? no"


def saved(document):
    out = io.BytesIO()
    document.save(out)
    return out.getvalue()


def workbook():
    book = openpyxl.Workbook()
    for row in ROWS:
        book.active.append(row)
    book.create_sheet("More").append([AFTERWARDS])
    return saved(book)


def open_spreadsheet(repeats=1):
    document, table = odfdo.Document("spreadsheet"), odfdo.Table("Brook")
    table.set_values([[cell and str(cell) for cell in row] for row in [*ROWS, [], [AFTERWARDS]]])
    table.get_elements("table:table-row")[-1].set_attribute("table:number-rows-repeated", str(repeats))
    document.body.clear()
    document.body.append(table)
    return saved(document)


def word_document():
    document = docx.Document()
    table = document.add_table(len(ROWS), len(ROWS[0]))
    for row, cells in zip(table.rows, ROWS, strict=True):
        for cell, value in zip(row.cells, cells, strict=True):
            cell.text = str(value or "")
    paragraph = document.add_paragraph()
    paragraph.add_run("lower than Ana? yes ").font.strike = True
    paragraph.add_run(AFTERWARDS)
    return saved(document)


def open_text():
    document = odfdo.Document("text")
    for line in (
        "Ana 7♠, Ben 9♦",
        "me > Ana yes",
        "Ana suit me yes",
        "Ben >= me yes",
        AFTERWARDS,
        "guess 8♠",
    ):
        document.body.append(odfdo.Paragraph(line))
    return saved(document)


def rich_text():
    return (
        rb"{\rtf1\ansi{\fonttbl\f0 Helvetica;}\f0 Ana 7\u9824?, Ben 9\u9830?\par {\b higher} than Ana? "
        rb"\u-10179?\u-9139?\par Ana suit me yes\par Ben >= me yes\par same parity as Ben? no\par guess 8S}"
    )


@pytest.mark.parametrize("make", [workbook, open_spreadsheet, word_document, open_text, rich_text])
def test_each_kind_of_file_is_read(make):
    (result,) = check_notes(make()).results
    assert (result.player, result.verdict, str(result.candidates)) == ("me", "forced", "8S")


@pytest.mark.parametrize(
    ("make", "library"),
    [
        (workbook, "openpyxl"),
        (open_spreadsheet, "odfdo"),
        (word_document, "docx"),
        (rich_text, "striprtf.striprtf"),
    ],
)
def test_a_missing_library_is_named_with_what_to_do(monkeypatch, make, library):
    data = make()
    monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(NotesError, match=f"{library}, which reads it, is not installed here. Copy the notes"):
        decode(data)


def test_the_limit_holds_once_unpacked():
    out = io.BytesIO(workbook())
    with zipfile.ZipFile(out, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/more.xml", bytes(6_000_000))
    for data in (out.getvalue(), open_spreadsheet(repeats=10**9)):
        with pytest.raises(NotesError, match="limit of 5 MB"):
            decode(data)


@pytest.mark.parametrize("make", [workbook, open_spreadsheet, word_document])
def test_a_file_that_is_cut_short_is_refused(make):
    with pytest.raises(NotesError, match="damaged"):
        decode(make()[:-30])
