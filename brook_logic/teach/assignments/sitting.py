"""One student's variant of an assignment, with their answers marked afresh."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from secrets import token_hex

from brook_logic.errors import BrookError
from brook_logic.teach.assignments.assignment import Assignment, Task
from brook_logic.teach.exercises.arithmetic import readings
from brook_logic.teach.exercises.exercise import UNEXPLAINED, AnswerError, Mark, TextExercise
from brook_logic.teach.exercises.number import Number
from brook_logic.teach.exercises.picks import Choice
from brook_logic.teach.progress.work import Progress, Work

_VARIANT = "/variant"


@dataclass(frozen=True, eq=False)
class SetTask:
    """A task as one student has it."""

    task: Task
    id: str
    """What the student's work on it is saved under."""
    make: Callable[[], TextExercise]
    allowed: int | None
    """The assignment's number of tries, or None for any number."""
    recorded: Work

    @property
    def title(self) -> str:
        return self.task.title

    @property
    def exercise(self) -> TextExercise:
        return self.make()

    @property
    def tries(self) -> int | None:
        """With a second try at a few options, anybody would get there."""
        exercise = self.exercise
        is_one_of_few = isinstance(exercise, Choice) and not exercise.several
        return 1 if self.allowed and (is_one_of_few or self.task.is_sealed) else self.allowed

    @cached_property
    def work(self) -> Work:
        """The tries that count."""
        attempts = self.recorded.attempts
        return replace(self.recorded, attempts=attempts and attempts[: self.tries])

    @cached_property
    def marks(self) -> list[Mark]:
        """One for each try that counts, and came before any sight of the solution."""
        fair = (attempt for attempt in self.work.attempts if not self.work.after_solution(attempt))
        return [self._mark_stored(attempt.answer) for attempt in fair]

    @property
    def is_marked(self) -> bool:
        """Whether `marks` will be quick."""
        return "marks" in vars(self)

    @property
    def is_right(self) -> bool:
        return any(mark.right for mark in self.marks)

    @property
    def is_used_up(self) -> bool:
        return bool(self.work.attempts) and len(self.work.attempts) == self.tries

    @property
    def is_over(self) -> bool:
        return self.is_used_up or self.is_right or self.work.solution_at is not None

    def is_untried(self, text: str) -> bool:
        """Whether this is an answer that has not been handed in, and still could be."""
        tried = {attempt.answer for attempt in self.work.attempts}
        return text.strip() not in {"", *tried} and not self.is_over

    def mark(self, text: str) -> Mark:
        """Raises a `BrookError` for text that is no answer at all, which costs no try.

        A number that is close to the answer and rounded too far does cost one, or it would be a free probe.
        """
        exercise = self.exercise
        try:
            return exercise.mark(text)
        except AnswerError as error:
            if not (isinstance(exercise, Number) and self.allowed):
                raise
            readings(text.strip(), count=isinstance(exercise.answer, int))
            return Mark("rounded-too-far", str(error))

    def _mark_stored(self, text: str) -> Mark:
        try:
            return self.mark(text)
        except BrookError:
            return Mark(UNEXPLAINED)


@dataclass(frozen=True, eq=False)
class Sitting:
    variant: str
    tasks: Sequence[SetTask]
    notes: Sequence[str] = ()

    @property
    def right(self) -> int:
        return sum(task.is_right for task in self.tasks)

    @property
    def out_of(self) -> int:
        return len(self.tasks)

    @property
    def is_begun(self) -> bool:
        return any(task.recorded.attempts for task in self.tasks)

    def with_work(self, progress: Progress) -> "Sitting":
        """The same tasks, with the work that this progress holds. What has not changed stays marked."""
        works = ((task, progress.work(task.id)) for task in self.tasks)
        tasks = [task if work == task.recorded else replace(task, recorded=work) for task, work in works]
        return replace(self, tasks=tasks)


def quiz_sitting(assignment: Assignment, variant: str) -> Sitting:
    """With no work yet. An exercise of the course is a task like any other here."""
    tasks = [_set(assignment, task, variant, task.key, assignment.tries) for task in assignment.tasks]
    return Sitting(variant, tasks)


def homework_of(assignment: Assignment, progress: Progress) -> Sitting:
    """An exercise of the course counts as it does in its lesson, wherever it was done."""
    drawn = [attempt.answer for attempt in progress.work(assignment.id + _VARIANT).attempts]
    variant = drawn[0] if drawn else ""
    tasks = [
        _set(assignment, task, variant, task.key, None)
        if task.is_of_the_course
        else _set(assignment, task, variant, f"{assignment.id}/{variant}/{task.key}", assignment.tries)
        for task in assignment.tasks
    ]
    notes = []
    if len(set(drawn)) > 1:
        notes.append(f"Began the homework {len(set(drawn))} times. Only the first set of tasks counts.")
    if not drawn and not all(task.is_of_the_course for task in assignment.tasks):
        notes.append(f'Has not begun the homework "{assignment.id}".')
    return Sitting(variant, tasks, notes).with_work(progress)


def with_variant(assignment: Assignment, progress: Progress) -> Progress:
    """The progress of a student who has begun. The variant is drawn once, and kept like an answer."""
    id = assignment.id + _VARIANT
    if progress.work(id).attempts:
        return progress
    return progress.with_work(id, Work().with_attempt(token_hex(6), None))


def homework_ids(progress: Progress) -> list[str]:
    """The assignments that have been begun."""
    return [id.removesuffix(_VARIANT) for id in progress.exercises if re.fullmatch(rf"[\w-]+{_VARIANT}", id)]


def is_set_work(id: str) -> bool:
    """Whether this id in a progress file is of homework or of a puzzle, and so not the course's."""
    return "/" in id


def _set(assignment: Assignment, task: Task, variant: str, id: str, tries: int | None) -> SetTask:
    return SetTask(task, id, cache(partial(assignment.exercise, task, variant)), tries, Work())
