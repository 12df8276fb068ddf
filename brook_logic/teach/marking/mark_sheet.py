"""A class's marks as CSV that a spreadsheet opens as it was meant."""

import csv
import io
import re
from collections.abc import Sequence

from brook_logic.teach.catalog import Lesson
from brook_logic.teach.exercises.exercise import Exercise, TextExercise
from brook_logic.teach.marking.marks import Result, Script

_MONTHS = "january february march april may june july august september sept october november december"
_MONTH = "|".join(f"{month}|{month[:3]}" for month in _MONTHS.split())
# These start with a letter, and still a spreadsheet takes them for a truth value or a date.
_NOT_TEXT = re.compile(rf"true|false|({_MONTH})\W*\d[\d\W]*", flags=re.IGNORECASE)
# Some scripts need these to spell a name.
_JOINERS = "\u200c\u200d"


def marks_csv(scripts: Sequence[Script], lessons: Sequence[Lesson], separator: str = ",") -> bytes:
    rows = [_row(script, lessons) for script in scripts]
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


def _row(script: Script, lessons: Sequence[Lesson]) -> dict[str, str | int]:
    """A score and its maximum get a column each, since a spreadsheet reads 3/5 as a date."""
    everything = list(script.marked)
    for_marks = _for_marks(everything)
    functions = [exercise for exercise in everything if not isinstance(exercise, TextExercise)]
    works = [script.student.progress.work(exercise.id) for exercise in everything]
    row: dict[str, str | int] = {
        "name": script.student.name,
        "right": script.tally(Result.RIGHT, for_marks),
        "out of": len(for_marks),
        "right first time": sum(script.marked[exercise].right_first_time for exercise in for_marks),
        "optional right": script.tally(Result.RIGHT, (e for e in everything if e.optional)),
        "self-checked": script.tally(Result.SELF_CHECKED, functions),
        "functions": len(functions),
        "after solution": script.tally(Result.AFTER_SOLUTION, everything),
        "attempts": sum(len(work.attempts) for work in works),
        "hints": sum(work.hints for work in works),
        "notes": " ".join(script.notes),
    }
    for lesson in lessons:
        exercises = _for_marks(lesson.exercises)
        row[f"Lesson {lesson.number} (out of {len(exercises)})"] = script.tally(Result.RIGHT, exercises)
    for lesson in lessons:
        for exercise in lesson.exercises:
            row[f"{lesson.heading(exercise)} ({exercise.id})"] = script.marked[exercise].result
    return row | {"files": " | ".join(script.student.files)}


def _for_marks(exercises: Sequence[Exercise]) -> list[Exercise]:
    return [
        exercise for exercise in exercises if isinstance(exercise, TextExercise) and not exercise.optional
    ]
