"""What the teacher asks to have marked, and what comes of it. `carry_out` runs in a worker process."""

import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from brook_logic.errors import BrookError
from brook_logic.teach.assignments.reading import read_assignment
from brook_logic.teach.assignments.sitting import quiz_sitting
from brook_logic.teach.marking import summary
from brook_logic.teach.marking.filling import Filled, fill
from brook_logic.teach.marking.gradebook import ColumnError, read_gradebook
from brook_logic.teach.marking.hand_ins import read_zip
from brook_logic.teach.marking.mark_sheet import marks_csv
from brook_logic.teach.marking.marks import lessons_to_mark, mark_class, mark_homework, mark_sittings
from brook_logic.teach.marking.roster import Student, namesakes, students_of
from brook_logic.teach.marking.summary import Entry, Section


class Upload(NamedTuple):
    data: bytes
    name: str


@dataclass(frozen=True)
class Order:
    hand_ins: Upload | None = None
    assignment: Upload | None = None
    gradebook: Upload | None = None
    lessons: frozenset[int] = frozenset()
    quiz: int | None = None
    column: str | None = None
    trust_names: bool = False
    rows: Mapping[str, int] = field(default_factory=dict)
    """The gradebook's row for each student whom the teacher has pointed out."""


class LiveWork(NamedTuple):
    """A live class's work on the lessons, or else on one quiz."""

    students: Sequence[Student] = ()
    quiz_file: str = ""
    variants: Sequence[str] = ()
    """Which tasks of the quiz each student was dealt."""


class Line(NamedTuple):
    name: str
    score: str


@dataclass
class Report:
    columns: list[str] = field(default_factory=list)
    can_add_a_column: bool = False
    headline: str = ""
    """Empty until there is somebody to mark."""
    lessons: list[int] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    has_namesakes: bool = False
    hints: list[str] = field(default_factory=list)
    to_look_at: list[Section] = field(default_factory=list)
    about_the_class: list[Section] = field(default_factory=list)
    sheets: dict[str, bytes] = field(default_factory=dict)
    """The marks as CSV, by separator."""
    filled: Filled | None = None
    filled_name: str = ""
    why_not_filled: str = ""


def carry_out(order: Order, live: LiveWork | None = None) -> Report:
    """A file that cannot be used raises a `BrookError`."""
    book = read_gradebook(*order.gradebook) if order.gradebook else None
    homework = read_assignment(*order.assignment) if order.assignment else None
    found = read_zip(io.BytesIO(order.hand_ins.data), order.hand_ins.name) if order.hand_ins else None
    report = Report([column.heading for column in book.columns], not book.platform) if book else Report()
    students = live.students if live else ()
    if found:
        students = students_of(found, order.trust_names, book.canvas_names if book else {})
    if not students:
        return report

    if live and live.quiz_file:
        quiz = read_assignment(live.quiz_file)
        papers = zip(live.variants, students, strict=True)
        sittings = [quiz_sitting(quiz, variant).with_work(student.progress) for variant, student in papers]
        marks = mark_sittings(students, quiz, sittings)
    elif homework:
        marks = mark_homework(students, homework)
    else:
        marks = mark_class(students, lessons_to_mark(students, order.lessons))
    out_of = marks.out_of
    report.headline = summary.headline(marks, found)
    report.lessons = [lesson.number for lesson in marks.lessons]
    report.lines = [
        Line(script.student.name, f"{script.right} of {out_of}" if script.earns_a_mark else "")
        for script in marks.scripts
    ]
    report.has_namesakes = bool(found and namesakes(students))
    report.hints = list(summary.unmarked_homework(marks))
    report.to_look_at = [
        Section("Rows to look at", summary.rows_to_look_at(marks)),
        Section("Files left out", [Entry(words) for words in summary.left_out(found)] if found else []),
    ]
    report.about_the_class = summary.about_the_class(marks)
    report.sheets = {separator: marks_csv(marks, separator) for separator in ",;"}
    if book:
        try:
            report.filled = fill(book, marks, order.column, order.rows)
            report.filled_name = book.name_when_filled
        except ColumnError:
            report.why_not_filled = "Choose the column that takes the marks."
        except BrookError as error:
            report.why_not_filled = str(error)
    return report
