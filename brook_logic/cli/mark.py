"""`brook mark`"""

import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

import typer

from brook_logic._support.paths import given_path
from brook_logic.cli.new_files import write_new
from brook_logic.errors import BrookError
from brook_logic.teach.assignments.reading import open_assignment
from brook_logic.teach.marking import summary
from brook_logic.teach.marking.filling import fill
from brook_logic.teach.marking.gradebook import ColumnError, open_gradebook
from brook_logic.teach.marking.hand_ins import open_hand_ins
from brook_logic.teach.marking.mark_sheet import marks_csv, printable
from brook_logic.teach.marking.marks import lessons_to_mark, mark_class, mark_homework
from brook_logic.teach.marking.roster import students_of
from brook_logic.teach.marking.summary import Entry, Section

_MOST_ROWS = 20


def mark(
    folder: Annotated[
        Path,
        typer.Argument(
            help="The students' progress files: a folder, or a zip from Canvas, Moodle or Google Classroom.",
            show_default=False,
        ),
    ],
    lesson: Annotated[
        list[int] | None,
        typer.Option(help="Mark this lesson; repeat it for more (default: those that anybody worked on)."),
    ] = None,
    trust_names: Annotated[
        bool,
        typer.Option("--trust-names", help="Combine all files with one name, even with no work in common."),
    ] = False,
    semicolons: Annotated[
        bool, typer.Option("--semicolons", help="For a spreadsheet that writes one and a half as 1,5.")
    ] = False,
    out: Annotated[
        str | None,
        typer.Option("--out", "-o", metavar="PATH", help="The file or folder to write (default: marks.csv)."),
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace a file that is already there.")] = False,
    assignment: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Mark this assignment's homework, and no lessons.")
    ] = None,
    gradebook: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE",
            help="Write a copy of this CSV export or class list with the marks filled in, and no marks.csv.",
        ),
    ] = None,
    column: Annotated[
        str | None, typer.Option(metavar="NAME", help="The gradebook's column to fill, if it has several.")
    ] = None,
) -> None:
    """Mark a class's progress files afresh: one CSV with a row a student, and the commonest mistakes."""
    if column is not None and gradebook is None:
        raise BrookError("--column names a column of a gradebook. Add --gradebook, with the exported file.")
    if lesson and assignment:
        raise BrookError("An assignment lists its own tasks. Give --lesson or --assignment, and not both.")
    book = open_gradebook(given_path(gradebook)) if gradebook else None
    homework = open_assignment(given_path(assignment)) if assignment else None
    found = open_hand_ins(given_path(folder))
    _say(summary.left_out(found), err=True)
    students = students_of(found, trust_names, book.canvas_names if book else {})
    marks = (
        mark_homework(students, homework)
        if homework
        else mark_class(students, lessons_to_mark(students, lesson or ()))
    )
    headline, rows = summary.headline(marks, found), summary.rows_to_look_at(marks)
    hints = [f"{words} Add --assignment, with its file." for words in summary.unmarked_homework(marks)]

    if not (book and gradebook):
        [path] = write_new(out, "marks.csv", {"": marks_csv(marks, ";" if semicolons else ",")}, force)
        _say([f"{path}: {headline}", *hints, *_lines(summary.about_the_class(marks))])
        if rest := rows[_MOST_ROWS:]:
            rows[_MOST_ROWS:] = [Entry(f"and {len(rest)} more")]
        _say(_lines([Section("Rows to look at (see the notes column)", rows)] if rows else []))
        return

    try:
        filled = fill(book, marks, column)
    except ColumnError as error:
        raise BrookError(printable(f"{error} Name one with --column.")) from None
    # What must be settled comes last, where a terminal leaves it in sight.
    _say([headline, *hints, *_lines(summary.about_the_class(marks))])
    _say(_lines([Section("Rows to look at", rows), *filled.sections] if rows else filled.sections))
    if not filled.entered:
        raise BrookError(f"No mark could be entered in {gradebook}, so nothing was written. See above.")
    [path] = write_new(out, book.name_when_filled, {"": filled.data}, force)
    _say(["", f"{path}: {filled.headline}"])


def _say(lines: Iterable[str], err: bool = False) -> None:
    for line in lines:
        typer.echo(printable(line), err=err)


def _lines(sections: Iterable[Section]) -> Iterator[str]:
    for title, entries in sections:
        yield from ("", title)
        for words, details, figure in entries:
            yield f"  {figure:>12}  {words}" if figure else f"  {words}"
            for detail in details:
                if figure:
                    yield from textwrap.wrap(detail, 100, initial_indent=" " * 16, subsequent_indent=" " * 17)
                else:
                    yield f"    {detail}"
