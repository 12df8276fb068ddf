"""`brook mark --gradebook`: one column is filled, and every other byte stays."""

import csv
import io
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brook_logic.teach.marking.gradebook import read_gradebook
from brook_logic.teach.marking.spreadsheet import read_spreadsheet
from tests.marking.handing_in import OUT_OF, gradebook, handed_in, out_of_ten, progress, zipped

CANVAS = "Student,ID,SIS Login ID,Section,Quiz (7)\nPoints Possible,,,,{points}\n"
MOODLE = "Identifier,Full name,Status,Group,Grade,Maximum grade,Grade can be changed,Last modified (grade)\n"


@pytest.fixture
def filled(brook):
    """Marks these files into that gradebook. The result also has the text that was written."""

    def run(files, book, *options):
        Path("in.zip").write_bytes(zipped(files))
        Path("book.csv").write_bytes(book.encode() if isinstance(book, str) else book)
        result = brook("mark", "in.zip", "--gradebook", "book.csv", *options)
        result.data = Path("book-marked.csv").read_bytes() if result.code == 0 else None
        assert result.code == 0 or not Path("book-marked.csv").exists()
        return result

    return run


def typed(*names):
    """Files with every answer right."""
    return {f"{number}.json": progress(name, OUT_OF) for number, name in enumerate(names)}


@pytest.mark.parametrize("platform", ["canvas", "moodle", "google"])
@pytest.mark.parametrize("kind", ["canvas", "moodle", "german moodle", "google", "list"])
def test_each_platforms_hand_ins_fill_each_gradebook(filled, platform, kind):
    options = ["--column", "lesson 1"] if kind in ("canvas", "google") else []
    result = filled(handed_in(platform), gradebook(kind), *options)
    decimal_mark = "," if kind == "german moodle" else "."
    assert result.data.decode() == gradebook(kind, lambda id: out_of_ten(id).replace(".", decimal_mark))
    absent = result.out.partition("No hand-in")[2]
    assert "Young" in absent and "Tan" not in absent
    assert "Tan" in result.out.partition("no work to mark")[2]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_the_encoding_and_the_line_ends_stay(filled, encoding, line_end):
    def saved(text):
        return (
            f"Period 3\n\n{text}".replace(",", "\t").replace("\n", line_end).rstrip("\r\n").encode(encoding)
        )

    assert filled(handed_in("moodle"), saved(gradebook("list"))).data == saved(gradebook("list", out_of_ten))


@given(
    st.lists(st.lists(st.text('a1 ,;"\r\né'), min_size=3, max_size=3), min_size=1, max_size=5),
    st.sampled_from(",;\t"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    st.integers(0, 3),
)
def test_a_changed_column_reads_back_as_pythons_csv_module_reads_it(rows, separator, quoting, column):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, quoting=quoting).writerows(rows)
    data = f"sep={separator}\n{text.getvalue()}".encode()
    sheet = read_spreadsheet(data, "book.csv")
    assert [[cell.words for cell in row] for row in sheet.rows] == [[c.strip() for c in row] for row in rows]
    assert sheet.with_column(column, {}) == data
    changed = sheet.with_column(column, dict.fromkeys(range(len(rows)), "7,5")).decode()[6:]
    expected = [[*row[:column], "7,5", *row[column + 1 :]] for row in rows]
    assert list(csv.reader(io.StringIO(changed, newline=""), delimiter=separator)) == expected


def test_namesakes_are_told_apart_by_id_and_an_unknown_id_is_not_matched_by_name(filled):
    files = {"leesam_2_51_a.json": progress("Sam", OUT_OF), "royeve_9_52_a.json": progress("Eve Roy", 1)}
    book = CANVAS.format(points='"1,000.00"') + '"Lee, Sam",1,,,\n"Lee, Sam",2,,,{}\n"Roy, Eve",3,,,\n'
    result = filled(files, book.format(""))
    assert result.data.decode() == book.format("1000")
    assert "no ID 9. It may be Roy, Eve (ID 3)" in result.out


def test_words_in_a_cell_are_kept_and_a_replaced_mark_is_reported(filled):
    book = CANVAS.format(points=5) + "Ana,1,,,EX\nBen,2,,,{}\nCy,3,,,{}\nDee,4,,,2\n"
    result = filled(typed("Ana", "Ben", "Cy"), book.format("3.00", "5.00"))
    assert result.data.decode() == book.format(5, 5)
    assert 'Ana has "EX"' in result.out and "Ben: 3.00 is now 5." in result.out and "Cy:" not in result.out


def test_a_moodle_group_gets_a_mark_each_and_its_number_is_no_participants(filled):
    people = [(1, "Ana Lopez", "Red"), (2, "Ben Okafor", "Red"), (3, "Cy Novak", "Blue"), (4, "Dee Park", "")]
    rows = [f"Participant {id},{name},Sent,{group},{{}},10.00,Yes,-\n" for id, name, group in people]
    files = {f"{name}_assignsubmission_file/p.json": progress("", OUT_OF) for name in ("Red_3", "Gus Tan_4")}
    result = filled(files, "".join([MOODLE, *rows]).format("", "", "", ""))
    assert result.data.decode() == "".join([MOODLE, *rows]).format(10, 10, "", "")
    assert "The ID 4 fits, but the name does not" in result.out


def test_a_stray_separator_or_a_changed_surname_does_not_hide_a_moodle_id(filled):
    def book(*mark):
        return gradebook("moodle", *mark).replace('"Sam Lee"', '"Sam\tRoy;"')

    assert filled(handed_in("moodle"), book()).data.decode() == book(out_of_ten)


def test_anonymous_marking_in_moodle(filled):
    book = 'Identifiant,Statut,Note,Note maximale,Modifiable,Modifiée\nParticipant8,Remis,{},"20,00",Oui,-\n'
    files = {"Participant_8_assignsubmission_file_/p.json": progress("Ana", OUT_OF)}
    assert filled(files, book.format("")).data.decode() == book.format(20)


@pytest.mark.parametrize(
    ("names", "people", "doubt"),
    [
        (["Sam"], ["Sam Lee", "Sam Ortiz"], "It may be Sam Lee or Sam Ortiz."),
        (["Sam"], ["Sam Lee"], "Only a part of the name fits."),
        (["Sam Lea"], ["Sam Lee"], "It may be Sam Lee."),
        (["Sam"], ["Sam", "Sam Lee"], "also a part of another"),
        (["Sam Lee"], ["Sam Lee", "Lee Sam"], "more than once"),
        (["Sam Lee", "sam lee"], ["Sam Lee"], "Another hand-in has the same name"),
        (["Ana and Ben"], ["Ana Lopez", "Ben Okafor"], "Ana Lopez or Ben Okafor"),
        (["Xy"], ["Sam Lee"], "no such name"),
        ([""], ["Sam Lee"], "has no name"),
    ],
)
def test_a_doubtful_match_is_reported_and_never_entered(filled, names, people, doubt):
    book = "Name,Mark\nZoë Müller,{}\n" + "".join(f"{name},\n" for name in people)
    result = filled(typed("muller, zoe", *names), book.format(""))
    assert result.data.decode() == book.format(OUT_OF)
    assert doubt in result.out and f"The mark would be {OUT_OF}." in result.out


def test_a_partner_who_handed_in_nothing_is_pointed_out(filled):
    files = {"lopezana_103_5_p.json": progress("Ana & Ben", 1)}
    out = filled(files, gradebook("canvas"), "--column", "71").out
    assert 'Okafor, Ben (ID 104)\n    The file from Lopez, Ana is signed "Ana & Ben"' in out


@pytest.mark.parametrize(
    ("book", "options", "expected"),
    [
        ("Name\nAna Lopez\nBen Okafor", [], "Name,Brook (out of {n})\nAna Lopez,{n}\nBen Okafor,"),
        ("Ana Lopez\n\nBen Okafor\n", [], "Ana Lopez,{n}\n\nBen Okafor,\n"),
        ("Name\nLopez, Ana\n", ["--column", "Quiz /7.5"], "Name,,Quiz /7.5\nLopez, Ana,7.5\n"),
        ("Vorname;Name\nAna;Lopez\n", ["--column", "Q /7,5"], "Vorname;Name;Q /7,5\nAna;Lopez;7,5\n"),
        ('"Name","Mark"\n"Ana Lopez","3"\n', ["--column=A"], '"Name","Mark","A"\n"Ana Lopez","3","{n}"\n'),
        ("Name,Notes,Grade\nAna Lopez\n", [], "Name,Notes,Grade\nAna Lopez,,{n}\n"),
        ("Name,A\nOut of,50\nAna Lopez,\n", [], "Name,A\nOut of,50\nAna Lopez,50\n"),
        ("Name\nAna Lopez\n", ["--column", "=1+1"], "Name,'=1+1\nAna Lopez,{n}\n"),
    ],
)
def test_a_plain_class_list(filled, book, options, expected):
    assert filled(typed("Ana Lopez"), book, *options).data.decode() == expected.format(n=OUT_OF)


@pytest.mark.parametrize(
    ("book", "options", "cause"),
    [
        (gradebook("canvas"), [], '"Lesson 1 (71)" and "Lesson 10 (72)". Name one with --column'),
        (gradebook("canvas"), ["--column", "Lesson"], 'no column "Lesson"'),
        (gradebook("canvas"), ["--column", "Current Score"], "no column"),
        (gradebook("moodle"), ["--column", "Status"], "no column"),
        (gradebook("moodle")[:-8], [], "line 28: a quotation mark is never closed"),
        (MOODLE + 'Participant 1,Ana Lopez,Sent,,,"Poor\nGood",Yes,-\n', [], "a scale of words"),
        *((CANVAS.format(points=p) + "Ana,1,,,\n", [], "cannot be scaled") for p in ("0.00", "", "1.000")),
        ("Student,ID,SIS Login ID,Quiz (7)\nAna Lopez,1,,\n", [], "Points Possible"),
        (gradebook("moodle").replace("10.00", "n/a", 1), [], "maximum grades were changed"),
        ("Name\nBen Okafor\n", [], "No mark could be entered"),
        (zipped({"xl/workbook.xml": b""}), [], "not a CSV file"),
        ("", [], "no list of students"),
        ("1,2\n3,4\n", [], "no list of students"),
        (lambda: "x" * 5_000_001, [], "over 5 MB"),
        (lambda: "," * 1000 + "\n" * 1000, [], "more than 500,000 cells"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_what_cannot_be_filled_is_refused(filled, book, options, cause):
    result = filled(typed("Ana Lopez"), book() if callable(book) else book, *options)
    assert (result.code, cause in result.err) == (2, True), result.err


def test_an_empty_column_is_taken_only_for_its_own_kind_of_work():
    book = read_gradebook(b"Name,Notes,Quiz 1,Quiz 2\nAna Lopez,,7,\n", "list.csv")
    assert book.column(None, 10, is_for_lessons=False).heading == "Quiz 2"
    assert book.column(None, 10, is_for_lessons=True).heading == "Brook (out of 10)"
