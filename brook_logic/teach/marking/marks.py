"""Marks for a student's progress. Answers are marked afresh, and no student's code is ever run."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from brook_logic._support.wording import listing
from brook_logic.errors import BrookError
from brook_logic.teach import catalog
from brook_logic.teach.assignments.assignment import Assignment
from brook_logic.teach.assignments.sitting import SetTask, Sitting, homework_of, is_set_work
from brook_logic.teach.catalog import Lesson
from brook_logic.teach.exercises.exercise import RIGHT, UNEXPLAINED, Exercise, Mark, TextExercise
from brook_logic.teach.marking.roster import Student, others_than, short_listing
from brook_logic.teach.progress.work import Attempt, Progress, Work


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


class Item(NamedTuple):
    """An exercise of a lesson, or a task of an assignment, as one student did it."""

    heading: str
    """Of its column."""
    number: str
    title: str
    work: Work
    marked: Marked
    is_optional: bool = False
    is_function: bool = False
    lesson: int | None = None

    @property
    def counts(self) -> bool:
        return not (self.is_optional or self.is_function)


@dataclass
class Script:
    """One student's marked work."""

    student: Student
    items: list[Item]
    notes: list[str]

    @property
    def earns_a_mark(self) -> bool:
        """A member of a live class who has done none of this work was absent, and gets no zero."""
        if self.student.files:
            return self.student.has_work
        return any(item.work != Work() for item in self.items)

    @property
    def right(self) -> int:
        return tally(Result.RIGHT, (item for item in self.items if item.counts))


class Marks(NamedTuple):
    """A class's marked work. Each script has the same items, in the same order."""

    subject: str
    """Such as `lessons 1 and 2`."""
    scripts: list[Script]
    lessons: Sequence[Lesson] = ()

    @property
    def out_of(self) -> int:
        return sum(item.counts for item in self.scripts[0].items)


def tally(result: Result, items: Iterable[Item]) -> int:
    return sum(item.marked.result == result for item in items)


class CommonMistake(NamedTuple):
    label: str
    students: int
    numbers: list[str]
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


def mark_class(students: Sequence[Student], lessons: Sequence[Lesson]) -> Marks:
    exercises = [exercise for lesson in lessons for exercise in lesson.exercises]
    known = {step.id for lesson in catalog.all_lessons() for step in lesson.steps}
    scripts = [
        Script(
            student,
            [item for lesson in lessons for item in _items_of(lesson, student.progress)],
            [*student.notes, *_doubts(student, exercises, known)],
        )
        for student in students
    ]
    numbers = listing(lesson.number for lesson in lessons)
    return Marks(f"lesson{'s' * (len(lessons) > 1)} {numbers}", scripts, lessons)


def _items_of(lesson: Lesson, progress: Progress) -> Iterator[Item]:
    for place, exercise in enumerate(lesson.exercises, 1):
        work, number = progress.work(exercise.id), f"{lesson.number}.{place}"
        yield Item(
            f"Exercise {number} ({exercise.id})",
            number,
            exercise.title,
            work,
            mark_work(exercise, work),
            exercise.optional,
            not isinstance(exercise, TextExercise),
            lesson.number,
        )


def mark_homework(students: Sequence[Student], assignment: Assignment) -> Marks:
    sittings = [homework_of(assignment, student.progress) for student in students]
    marks = mark_sittings(students, assignment, sittings)
    alike = defaultdict(list)
    for script, sitting in zip(marks.scripts, sittings, strict=True):
        alike[sitting.variant].append(script)
    for variant, scripts in alike.items():
        group = [script.student for script in scripts]
        for script in scripts if variant and len(scripts) > 1 else ():
            script.notes.append(f"Has the same set of tasks as {others_than(script.student, group)}.")
    return marks


def mark_sittings(students: Sequence[Student], assignment: Assignment, sittings: Sequence[Sitting]) -> Marks:
    """`sittings` has each student's own variant of the assignment."""
    scripts = [
        Script(
            student,
            [
                Item(label, f"task {number}", task.title, task.work, _mark_task(task))
                for number, (label, task) in enumerate(zip(assignment.labels, sitting.tasks, strict=True), 1)
            ],
            [*student.notes, *(sitting.notes if student.has_work else ())],
        )
        for student, sitting in zip(students, sittings, strict=True)
    ]
    return Marks(f'"{assignment.title}"', scripts)


def _mark_task(task: SetTask) -> Marked:
    if task.is_right:
        return Marked(Result.RIGHT, task.marks)
    if task.work.solution_at:
        return Marked(mark_work(task.exercise, task.work).result, task.marks)
    return Marked(Result.WRONG if task.marks else Result.UNTRIED, task.marks)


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
    made: dict[str, dict[tuple[int, str], str]] = defaultdict(dict)
    for place, script in enumerate(scripts):
        for item in script.items:
            for mark in item.marked.marks:
                if mark.mistake and mark.mistake != UNEXPLAINED:
                    made[mark.mistake].setdefault((place, item.number), mark.message)
    found = []
    for label, messages in made.items():
        numbers = [number for number, _ in Counter(number for _, number in messages).most_common()]
        told = Counter(message for (_, number), message in messages.items() if number == numbers[0])
        students = len({place for place, _ in messages})
        found.append(CommonMistake(label, students, numbers, told.most_common(1)[0][0]))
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
    if unknown := [id[:40] for id in progress.exercises if not (id in known or is_set_work(id))]:
        yield f"Not marked, since this release has no such exercise: {short_listing(unknown)}."
