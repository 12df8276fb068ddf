"""What a teacher is told about a class's marks, in a form that a terminal and a page can both show."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from brook_logic._support.wording import count
from brook_logic.errors import BrookError
from brook_logic.teach.assignments.sitting import homework_ids
from brook_logic.teach.exercises.picks import Prediction
from brook_logic.teach.marking.hand_ins import Folder
from brook_logic.teach.marking.marks import Marks, Script, common_mistakes
from brook_logic.teach.marking.roster import short_listing

_MOST_LISTED = 5


class Entry(NamedTuple):
    words: str
    details: Sequence[str] = ()
    figure: str = ""
    """Such as `3 of 12`. It stands before the words."""


class Section(NamedTuple):
    title: str
    entries: Sequence[Entry]


def left_out(found: Folder) -> Iterator[str]:
    for file, reason in found.unreadable.items():
        yield f"Not marked: {file}: {reason}"
    if found.others:
        yield f"Passed over {count(len(found.others), 'other file')}: {short_listing(found.others, 10)}"


def headline(marks: Marks, found: Folder | None = None) -> str:
    files = f" from {count(len(found.hand_ins), 'file')}" if found else ""
    words = f"{count(len(marks.scripts), 'student')}{files}, {marks.subject}."
    if found and found.unreadable:
        words += f" {count(len(found.unreadable), 'file')} could not be read."
    return words


def unmarked_homework(marks: Marks) -> Iterator[str]:
    """For a teacher who has forgotten to give the assignment's file."""
    begun = Counter(id for script in marks.scripts for id in homework_ids(script.student.progress))
    for id, students in begun.most_common(_MOST_LISTED) if marks.lessons else ():
        yield f'{count(students, "student")} began the homework "{id[:40]}", which is not marked here.'


def about_the_class(marks: Marks) -> list[Section]:
    """What to teach again."""
    sections = [_hardest(marks.scripts), Section("Predictions that came true", list(_predictions(marks)))]
    return [_mistakes(marks.scripts), *(section for section in sections if section.entries)]


def rows_to_look_at(marks: Marks) -> list[Entry]:
    noted = [script for script in marks.scripts if script.notes]
    # Downloading twice is routine, and should not push anything else off the list.
    noted.sort(key=lambda script: len(script.notes) == 1 and len(script.student.files) > 1)
    return [Entry(described(script), script.notes) for script in noted]


def described(script: Script) -> str:
    name, files = script.student.name[:60], script.student.files
    return f"{name} ({short_listing(files)})" if files else name


def _mistakes(scripts: Sequence[Script]) -> Section:
    entries = [
        Entry(f"In {short_listing(numbers)}, they were told:", [_quoted(message)], count(students, "student"))
        for _, students, numbers, message in common_mistakes(scripts)[: 2 * _MOST_LISTED]
    ]
    return Section(
        "Commonest mistakes" if entries else "Nobody made a mistake that the course has a name for.", entries
    )


def _hardest(scripts: Sequence[Script]) -> Section:
    rows = []
    for items in zip(*(script.items for script in scripts), strict=True):
        tried = [item.marked for item in items if item.marked.result]
        if missed := sum(not marked.right_first_time for marked in tried):
            rows.append(
                (missed, Entry(f"{items[0].number} {items[0].title}", (), f"{missed} of {len(tried)}"))
            )
    rows.sort(key=lambda row: -row[0])
    return Section("Most often missed at the first try", [entry for _, entry in rows[:_MOST_LISTED]])


def _predictions(marks: Marks) -> Iterator[Entry]:
    for lesson in marks.lessons:
        for prediction in lesson.predictions:
            if votes := _votes(prediction, marks.scripts):
                right = prediction.stored(prediction.answer)
                chosen = [
                    f"{students} chose {_quoted(prediction.written(vote))}{' (right)' * (vote == right)}"
                    for vote, students in votes.most_common(_MOST_LISTED)
                ]
                if right not in votes:
                    chosen.append(f"Nobody chose the right answer, {_quoted(prediction.written(right))}")
                figure = f"{votes[right]} of {votes.total()}"
                yield Entry(f"Lesson {lesson.number}: {prediction.title}", chosen, figure)


def _votes(prediction: Prediction, scripts: Sequence[Script]) -> Counter[str]:
    """Only a student's first choice is a prediction."""
    votes: Counter[str] = Counter()
    for script in scripts:
        for attempt in script.student.progress.work(prediction.id).attempts[:1]:
            with suppress(BrookError):
                votes[prediction.stored(attempt.answer)] += 1
    return votes


def _quoted(message: str) -> str:
    return '"{}"'.format(message.partition("\n\n")[0].replace("**", ""))
