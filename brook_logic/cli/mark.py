"""`brook mark`"""

import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer

from brook_logic._support.paths import given_path
from brook_logic._support.wording import count, listing
from brook_logic.cli.new_files import write_new
from brook_logic.errors import BrookError
from brook_logic.teach import catalog
from brook_logic.teach.exercises.exercise import Exercise
from brook_logic.teach.marking.mark_sheet import marks_csv, printable
from brook_logic.teach.marking.marks import Script, common_mistakes, lessons_to_mark, mark_class
from brook_logic.teach.marking.roster import Folder, read_folder, short_listing, students_of

_MOST_LISTED = 5


def mark(
    folder: Annotated[
        Path, typer.Argument(help="The students' progress files, in subfolders or not.", show_default=False)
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
) -> None:
    """Mark a class's progress files afresh: one CSV with a row a student, and the commonest mistakes."""
    found = read_folder(given_path(folder))
    for line in _left_out(found):
        typer.echo(printable(line), err=True)
    if not found.hand_ins:
        raise BrookError(
            f"{folder} holds no progress file that can be read. "
            'Each student makes one with "Download my progress", at the end of a lesson.'
        )
    students = students_of(found.hand_ins, trust_names)
    lessons = lessons_to_mark(students, lesson or ())
    scripts = mark_class(students, lessons)
    [path] = write_new(out, "marks.csv", {"": marks_csv(scripts, lessons, ";" if semicolons else ",")}, force)

    which = f"lesson{'s' * (len(lessons) > 1)} {listing(lesson.number for lesson in lessons)}"
    unread = f" {count(len(found.unreadable), 'file')} could not be read." if found.unreadable else ""
    headline = (
        f"{path}: {count(len(students), 'student')} from {count(len(found.hand_ins), 'file')}, {which}."
    )
    for line in (headline + unread, *_mistakes(scripts), *_hardest(scripts), *_notes(scripts)):
        typer.echo(printable(line))


def _left_out(found: Folder) -> Iterator[str]:
    for file, reason in found.unreadable.items():
        yield f"Not marked: {file}: {reason}"
    if found.others:
        yield f"Passed over {count(len(found.others), 'other file')}: {short_listing(found.others, 10)}"


def _mistakes(scripts: Sequence[Script]) -> Iterator[str]:
    mistakes = common_mistakes(scripts)
    yield from (
        "",
        "Commonest mistakes" if mistakes else "Nobody made a mistake that the course has a name for.",
    )
    for label, students, exercises, message in mistakes[: 2 * _MOST_LISTED]:
        yield f"  {count(students, 'student'):>12}  {label}, in {short_listing([*map(_number, exercises)])}"
        told = message.partition("\n\n")[0].replace("**", "")
        yield from textwrap.wrap(f'"{told}"', 100, initial_indent=" " * 16, subsequent_indent=" " * 17)


def _hardest(scripts: Sequence[Script]) -> Iterator[str]:
    rows = []
    for exercise in scripts[0].marked:
        tried = [script.marked[exercise] for script in scripts if script.marked[exercise].result]
        if missed := sum(not marked.right_first_time for marked in tried):
            rows.append(
                (missed, f"  {f'{missed} of {len(tried)}':>12}  {_number(exercise)} {exercise.title}")
            )
    if rows:
        yield from ("", "Most often missed at the first try")
        yield from (row for _, row in sorted(rows, key=lambda row: -row[0])[:_MOST_LISTED])


def _notes(scripts: Sequence[Script]) -> Iterator[str]:
    noted = [script for script in scripts if script.notes]
    # Downloading twice is routine, and should not push anything else off the list.
    noted.sort(key=lambda script: len(script.notes) == 1 and len(script.student.files) > 1)
    if noted:
        yield from ("", "Rows to look at (see the notes column)")
    for script in noted[: 4 * _MOST_LISTED]:
        yield f"  {script.student.name[:60]} ({short_listing(script.student.files)})"
        yield from (f"    {note}" for note in script.notes)
    if rest := noted[4 * _MOST_LISTED :]:
        yield f"  and {len(rest)} more"


def _number(exercise: Exercise) -> str:
    return catalog.lesson(exercise.lesson).heading(exercise).removeprefix("Exercise ")
