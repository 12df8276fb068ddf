"""Marks for a student's progress. Answers are marked afresh, and no student's code is ever run."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from brook_logic.errors import BrookError
from brook_logic.teach import catalog
from brook_logic.teach.catalog import Lesson
from brook_logic.teach.exercises.exercise import RIGHT, UNEXPLAINED, Exercise, Mark, TextExercise
from brook_logic.teach.marking.roster import Student, short_listing
from brook_logic.teach.progress.work import Attempt, Work


class Result(StrEnum):
    RIGHT = "right"
    SELF_CHECKED = "self-checked"
    """A function that passed in the student's own notebook."""
    AFTER_SOLUTION = "after solution"
    SAW_SOLUTION = "saw solution"
    WRONG = "wrong"
    UNTRIED = ""


class Marked(NamedTuple):
    result: Result
    marks: list[Mark]
    """One for each attempt made before any sight of the solution."""

    @property
    def right_first_time(self) -> bool:
        return bool(self.marks) and self.marks[0].right


@dataclass
class Script:
    """One student's marked work."""

    student: Student
    marked: dict[Exercise, Marked]
    notes: list[str]

    def tally(self, result: Result, exercises: Iterable[Exercise]) -> int:
        return sum(self.marked[exercise].result == result for exercise in exercises)


class CommonMistake(NamedTuple):
    label: str
    students: int
    exercises: list[Exercise]
    """Where it was made, commonest first."""
    message: str
    """What students were most often told about it."""


def lessons_to_mark(students: Sequence[Student], numbers: Collection[int] = ()) -> list[Lesson]:
    """The lessons asked for; or else those that anybody has worked on; or else all."""
    if numbers:
        return [catalog.lesson(number) for number in sorted(set(numbers))]
    ids = {id for student in students for id in student.progress.exercises}
    lessons = catalog.all_lessons()
    return [lesson for lesson in lessons if any(step.id in ids for step in lesson.steps)] or lessons


def mark_class(students: Sequence[Student], lessons: Sequence[Lesson]) -> list[Script]:
    exercises = [exercise for lesson in lessons for exercise in lesson.exercises]
    known = {step.id for lesson in catalog.all_lessons() for step in lesson.steps}
    return [
        Script(
            student,
            {exercise: mark_work(exercise, student.progress.work(exercise.id)) for exercise in exercises},
            [*student.notes, *_doubts(student, exercises, known)],
        )
        for student in students
    ]


def mark_work(exercise: Exercise, work: Work) -> Marked:
    before = [_mark(exercise, attempt) for attempt in work.attempts if not work.after_solution(attempt)]
    if any(mark.right for mark in before):
        return Marked(Result.RIGHT if isinstance(exercise, TextExercise) else Result.SELF_CHECKED, before)
    if any(_mark(exercise, attempt).right for attempt in work.attempts):
        return Marked(Result.AFTER_SOLUTION, before)
    if work.solution_at:
        return Marked(Result.SAW_SOLUTION, before)
    return Marked(Result.WRONG if before else Result.UNTRIED, before)


def common_mistakes(scripts: Sequence[Script]) -> list[CommonMistake]:
    """By how many students made each, so that one student who tries everything counts once."""
    made: dict[str, dict[tuple[int, Exercise], str]] = defaultdict(dict)
    for place, script in enumerate(scripts):
        for exercise, marked in script.marked.items():
            for mark in marked.marks:
                if mark.mistake and mark.mistake != UNEXPLAINED:
                    made[mark.mistake].setdefault((place, exercise), mark.message)
    found = []
    for label, messages in made.items():
        exercises = [exercise for exercise, _ in Counter(e for _, e in messages).most_common()]
        told = Counter(message for (_, exercise), message in messages.items() if exercise is exercises[0])
        students = len({place for place, _ in messages})
        found.append(CommonMistake(label, students, exercises, told.most_common(1)[0][0]))
    return sorted(found, key=lambda mistake: (-mistake.students, mistake.label))


def _mark(exercise: Exercise, attempt: Attempt) -> Mark:
    if isinstance(exercise, TextExercise):
        return _mark_afresh(exercise, attempt.answer)
    if attempt.right:
        return RIGHT
    if attempt.mistake == "crashed":
        return Mark(attempt.mistake, "Your function stopped with an error.")
    if attempt.mistake == "endless":
        return Mark(attempt.mistake, "Your function had to be stopped, since it did not end.")
    # The label comes from the student's file, so it is believed only if the exercise has it.
    known = (Mark(m.label, m.message) for m in exercise.mistakes if m.label == attempt.mistake)
    return next(known, Mark(UNEXPLAINED))


@lru_cache(maxsize=10_000)
def _mark_afresh(exercise: TextExercise, answer: str) -> Mark:
    try:
        return exercise.mark(answer)
    except BrookError:
        return Mark(UNEXPLAINED)


def _doubts(student: Student, exercises: Sequence[Exercise], known: Collection[str]) -> Iterable[str]:
    progress = student.progress
    if disputed := [
        exercise.id
        for exercise in exercises
        if any(a.right and not _mark(exercise, a).right for a in progress.work(exercise.id).attempts)
    ]:
        yield f"The file calls a wrong answer right, in {short_listing(disputed)}."
    if unknown := [id[:40] for id in progress.exercises if id not in known]:
        yield f"Not marked, since this release has no such exercise: {short_listing(unknown)}."
