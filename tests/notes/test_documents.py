"""Notes in spreadsheets and in word processors' files."""

import io
import sys
import tracemalloc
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


def test_a_table_need_not_begin_in_the_first_column():
    book = openpyxl.load_workbook(io.BytesIO(workbook()))
    book.active.insert_cols(1, 2)
    assert decode(saved(book)) == decode(workbook())
    document = odfdo.Document(io.BytesIO(open_spreadsheet()))
    document.body.get_table(0).insert_column(0)
    assert decode(saved(document)) == decode(open_spreadsheet())


@pytest.mark.parametrize("first", [ROWS, [["Ana 7S, Ben 9D"], ["me > Ana yes"], ["guess 8S"]]])
def test_a_sheet_that_was_never_named_is_not_a_player(first):
    book = openpyxl.Workbook()
    for row in first:
        book.active.append(row)
    book.create_sheet("Sheet2").append([AFTERWARDS])
    report = check_notes(saved(book))
    assert str(report.tables[0].round.answers[-1].answer) == "me parity Ben no"
    assert report.passed_over == ()


def test_the_limit_holds_once_unpacked():
    out = io.BytesIO(workbook())
    with zipfile.ZipFile(out, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/more.xml", bytes(6_000_000))
    for data in (out.getvalue(), open_spreadsheet(repeats=10**9)):
        with pytest.raises(NotesError, match="limit of 5 MB"):
            decode(data)


def with_xml(data, part, end, xml):
    """The document with more XML just before the tag `end`."""
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(out, "w") as new:
        for name in old.namelist():
            content = old.read(name)
            new.writestr(name, content.decode().replace(end, xml + end) if name == part else content)
    return out.getvalue()


def test_what_a_file_repeats_is_refused_before_it_is_spelled_out():
    cell = f'<table:table-cell table:number-columns-repeated="200"><text:p>{"a" * 500_000}</text:p>'
    row = f"<table:table-row>{cell}</table:table-cell></table:table-row>"
    spaces = '<text:p>a<text:s text:c="100000000"/>b</text:p>'
    for data in (
        with_xml(open_spreadsheet(), "content.xml", "</table:table>", row),
        with_xml(open_text(), "content.xml", "</office:text>", spaces),
    ):
        tracemalloc.start()
        try:
            with pytest.raises(NotesError, match="limit of 5 MB"):
                decode(data)
            assert tracemalloc.get_traced_memory()[1] < 50_000_000
        finally:
            tracemalloc.stop()


def test_a_file_of_countless_empty_elements_is_refused():
    styles = with_xml(workbook(), "xl/styles.xml", "</cellXfs>", "<xf/>" * 500_000)
    for data in (styles, rb"{\rtf1 " + b"{" * 500_000):
        with pytest.raises(NotesError, match="limit of 500,000 cells, paragraphs and styles"):
            decode(data)


@pytest.mark.parametrize("make", [workbook, open_spreadsheet, word_document])
def test_a_file_that_is_cut_short_is_refused(make):
    with pytest.raises(NotesError, match="damaged"):
        decode(make()[:-30])
