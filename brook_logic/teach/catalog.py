"""Finds the lessons' exercises. A lesson is loaded only when it is asked for."""

import pkgutil
import re
from difflib import get_close_matches
from functools import cache
from importlib import import_module
from typing import NamedTuple

from brook_logic._support.wording import listing
from brook_logic.errors import BrookError
from brook_logic.teach.exercises.exercise import Exercise
from brook_logic.teach.exercises.picks import Prediction

# Lessons are built on this layer, so they are found by name.
_LESSONS = "brook_logic.lessons"


class UnknownExerciseError(BrookError, LookupError):
    """An id or a lesson number that this release of the course does not have."""


class Lesson(NamedTuple):
    number: int
    title: str
    steps: tuple[Exercise, ...]
    """The exercises and the predictions, in the notebook's order."""

    @property
    def exercises(self) -> tuple[Exercise, ...]:
        return tuple(step for step in self.steps if not isinstance(step, Prediction))

    @property
    def predictions(self) -> tuple[Prediction, ...]:
        return tuple(step for step in self.steps if isinstance(step, Prediction))

    def heading(self, step: Exercise) -> str:
        """`Exercise 1.2`, or `Predict`."""
        if isinstance(step, Prediction):
            return "Predict"
        return f"Exercise {self.number}.{self.exercises.index(step) + 1}"


def lesson_numbers() -> list[int]:
    modules = pkgutil.iter_modules(import_module(_LESSONS).__path__)
    found = (re.fullmatch(r"lesson_(\d\d)", module.name) for module in modules)
    return sorted(int(name[1]) for name in found if name)


@cache
def lesson(number: int) -> Lesson:
    if number not in lesson_numbers():
        raise UnknownExerciseError(
            f"There is no lesson {number!r}. The lessons are {listing(lesson_numbers())}."
        )
    module = import_module(f"{_LESSONS}.lesson_{number:02}.exercises")
    return Lesson(number, module.TITLE, tuple(module.EXERCISES))


def all_lessons() -> list[Lesson]:
    return [lesson(number) for number in lesson_numbers()]


def known(id: str) -> Exercise | None:
    """The course's exercise or prediction with this id, if it has one."""
    try:
        return find(id)
    except UnknownExerciseError:
        return None


def heading(exercise: Exercise) -> str:
    """`Exercise 1.2: Count the worlds`. An exercise from outside the course has no number."""
    if known(exercise.id) is exercise:
        return f"{lesson(exercise.lesson).heading(exercise)}: {exercise.title}"
    return f"{'Predict' if isinstance(exercise, Prediction) else 'Exercise'}: {exercise.title}"


def progress_id(exercise: Exercise) -> str:
    """What its work is saved under. One that borrows an id of the course must not earn that one's mark."""
    return exercise.id if known(exercise.id) in (None, exercise) else f"own-{exercise.id}"


def find(id: str) -> Exercise:
    """The exercise or prediction with this id."""
    number = re.match(r"[0-9]{2}(?=-)", str(id))
    if not number:
        raise UnknownExerciseError(f'{id!r} is not an id. An id begins with its lesson, as in "01-unseen".')
    steps = {step.id: step for step in lesson(int(number[0])).steps}
    if id not in steps:
        [nearest] = get_close_matches(id, steps, n=1, cutoff=0)
        raise UnknownExerciseError(
            f'Lesson {int(number[0])} has no exercise "{id}". Did you mean "{nearest}"?'
        )
    return steps[id]
