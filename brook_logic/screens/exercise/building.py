"""From an exercise to its screen."""

from typing import Any

from brook_logic.errors import ArgumentError
from brook_logic.screens.exercise.answers import (
    CardsScreen,
    ChoiceScreen,
    NumberScreen,
    PredictionScreen,
    QuestionScreen,
)
from brook_logic.screens.exercise.function import FunctionScreen
from brook_logic.screens.exercise.screen import ExerciseScreen
from brook_logic.teach.exercises.exercise import Exercise
from brook_logic.teach.exercises.function import Function
from brook_logic.teach.exercises.number import Number
from brook_logic.teach.exercises.picks import Choice, PickCards, PickQuestion, Prediction
from brook_logic.teach.progress.store import Store

_SCREENS: dict[type, type[ExerciseScreen[Any]]] = {
    Number: NumberScreen,
    Choice: ChoiceScreen,
    Prediction: PredictionScreen,
    PickCards: CardsScreen,
    PickQuestion: QuestionScreen,
    Function: FunctionScreen,
}


def exercise_screen(
    exercise: Exercise, store: Store, *, solutions: bool = True, heading: str | None = None
) -> ExerciseScreen[Any]:
    """The screen of any exercise, the course's or not. A function's says that it needs the notebook."""
    for kind in type(exercise).__mro__:
        if kind in _SCREENS:
            return _SCREENS[kind](exercise, store, solutions=solutions, heading=heading)
    kinds = ", ".join(kind.__name__ for kind in _SCREENS)
    raise ArgumentError(f"A {type(exercise).__name__} cannot be shown. An exercise is one of {kinds}.")
