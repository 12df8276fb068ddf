"""A class's marks as CSV that a spreadsheet opens as it was meant."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence

from brook_logic.teach.marking.marks import Marks, Result, Script, tally
from brook_logic.teach.marking.roster import Student
from brook_logic.teach.puzzles.record import solved_by_grade

_MONTHS = "january february march april may june july august september sept october november december"
_MONTH = "|".join(f"{month}|{month[:3]}" for month in _MONTHS.split())
# These start with a letter, and still a spreadsheet takes them for a truth value or a date.
_NOT_TEXT = re.compile(rf"true|false|({_MONTH})\W*\d[\d\W]*", flags=re.IGNORECASE)
# Some scripts need these to spell a name.
_JOINERS = "\u200c\u200d"


def marks_csv(marks: Marks, separator: str = ",", more: Mapping[str, Sequence[str | int]] = {}) -> bytes:
    """`more` has further columns, each with a cell for each student."""
    rows = [_row(script, marks) for script in marks.scripts]
    for heading, cells in (*_later_columns([script.student for script in marks.scripts]), *more.items()):
        for row, cell in zip(rows, cells, strict=True):
            row[as_text(heading)] = cell
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(rows[0])
    writer.writerows(
        [as_text(cell) if isinstance(cell, str) else cell for cell in row.values()] for row in rows
    )
    # Without the byte order mark, Excel reads the file in the computer's own encoding.
    return text.getvalue().encode("utf-8-sig")


def as_text(words: str) -> str:
    """A cell that no spreadsheet takes for a formula, a number or a date.

    >>> print(*map(as_text, ["Zoë", "=1+1", "3/5", "May 5", "May"]))
    Zoë '=1+1 '3/5 'May 5 May
    """
    # A spreadsheet that expects the other separator would start a new cell there.
    words = re.sub(r"""(?<=[;,])(?=[\s"]*[=+@-])""", "'", printable(words).strip())
    is_plain = not words or words[0].isalpha()
    return words if is_plain and not _NOT_TEXT.fullmatch(words) else f"'{words}"


def printable(words: str) -> str:
    """One line, with nothing in it that a terminal would obey."""
    return "".join(c if c.isprintable() or c in _JOINERS else " " for c in words)


def _row(script: Script, marks: Marks) -> dict[str, str | int]:
    """A score and its maximum get a column each, since a spreadsheet reads 3/5 as a date."""
    items = script.items
    functions = [item for item in items if item.is_function]
    totals = {
        "right": script.right,
        "out of": sum(item.counts for item in items),
        "right first time": sum(item.marked.right_first_time for item in items if item.counts),
        "optional right": tally(Result.RIGHT, (item for item in items if item.is_optional)),
        "self-checked": tally(Result.SELF_CHECKED, functions),
        "functions": len(functions),
        "after solution": tally(Result.AFTER_SOLUTION, items),
        "attempts": sum(len(item.work.attempts) for item in items),
        "hints": sum(item.work.hints for item in items),
    }
    by_lesson = {}
    for lesson in marks.lessons:
        counted = [item for item in items if item.counts and item.lesson == lesson.number]
        by_lesson[f"Lesson {lesson.number} (out of {len(counted)})"] = tally(Result.RIGHT, counted)
    row: dict[str, str | int] = {"name": script.student.name, **totals, "notes": " ".join(script.notes)}
    row |= by_lesson | {item.heading: item.marked.result for item in items}
    row["files"] = " | ".join(script.student.files)
    # A wrong file is for the teacher to judge, and is no zero.
    return row if script.student.has_work else row | dict.fromkeys([*totals, *by_lesson], "")


def _later_columns(students: Sequence[Student]) -> Iterator[tuple[str, Sequence[str | int]]]:
    """Those that only some classes have."""
    if any(student.owner for student in students):
        ids = (student.owner.id if student.owner else "" for student in students)
        yield "platform ID", [int(id) if id.isdecimal() and len(id) < 16 else id for id in ids]
        yield "typed name", [student.typed_name for student in students]
    solved = [solved_by_grade(student.progress) for student in students]
    for grade in sorted({grade for counts in solved for grade in counts}):
        yield f"puzzles of grade {grade}", [counts[grade] for counts in solved]
