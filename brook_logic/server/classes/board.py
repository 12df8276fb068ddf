"""How a class stands in one lesson: student by exercise, who is stuck, and the commonest mistake just now."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from brook_logic.teach.catalog import Lesson
from brook_logic.teach.exercises.exercise import UNEXPLAINED, Exercise, Mark
from brook_logic.teach.marking.marks import Result, mark_work
from brook_logic.teach.progress.work import Progress

STUCK_TRIES = 3
STUCK_WAIT = timedelta(minutes=3)
JUST_NOW = timedelta(minutes=10)


class Cell(NamedTuple):
    result: Result
    wrong_tries: int
    hints: int


class Try(NamedTuple):
    at: datetime
    exercise: Exercise
    mark: Mark


class Standing(NamedTuple):
    """One student's work in one lesson."""

    cells: dict[Exercise, Cell]
    tries: list[Try]
    """The earliest first."""

    def stuck_on(self, now: datetime) -> Exercise | None:
        """The exercise last tried, if it is still wrong after several tries, every hint, or a silence."""
        if not self.tries:
            return None
        at, exercise, _ = self.tries[-1]
        cell, silence = self.cells[exercise], now - at
        out_of_hints = 0 < len(exercise.hints) <= cell.hints
        is_stuck = cell.wrong_tries >= STUCK_TRIES or out_of_hints or silence >= STUCK_WAIT
        return exercise if cell.result is Result.WRONG and is_stuck and silence < 3 * JUST_NOW else None


class Slip(NamedTuple):
    students: int
    exercise: Exercise
    mark: Mark


def standing(progress: Progress, lesson: Lesson) -> Standing:
    """Marked afresh, as by `brook mark`."""
    cells, tries = {}, []
    for exercise in lesson.exercises:
        work = progress.work(exercise.id)
        marked = mark_work(exercise, work)
        cells[exercise] = Cell(marked.result, sum(not mark.right for mark in marked.marks), work.hints)
        # Only the attempts before any sight of the solution have a mark, and those come first.
        tries += [Try(one.at, exercise, mark) for one, mark in zip(work.attempts, marked.marks, strict=False)]
    return Standing(cells, sorted(tries, key=lambda one: one.at))


def commonest_slip(standings: Sequence[Standing], now: datetime) -> Slip | None:
    """The named mistake that the most students have made just now. Of two that tie, the more recent."""
    made: dict[tuple[Exercise, str | None], dict[int, Try]] = defaultdict(dict)
    for student, one in enumerate(standings):
        for wrong in _recent_mistakes(one, now):
            made[wrong.exercise, wrong.mark.mistake][student] = wrong
    if not made:
        return None
    tries = max(made.values(), key=lambda tries: (len(tries), max(one.at for one in tries.values())))
    _, exercise, mark = next(iter(tries.values()))
    return Slip(len(tries), exercise, mark)


def _recent_mistakes(standing: Standing, now: datetime) -> Iterator[Try]:
    return (
        one
        for one in standing.tries
        if now - one.at < JUST_NOW and one.mark.mistake not in (None, UNEXPLAINED)
    )
