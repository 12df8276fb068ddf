"""What a lesson's notebook calls: `course.exercise("01-unseen")`, and so on."""

from typing import Any

from IPython.display import display

from brook_logic.screens.exercise.answers import (
    CardsScreen,
    ChoiceScreen,
    FunctionScreen,
    NumberScreen,
    PredictionScreen,
    QuestionScreen,
)
from brook_logic.screens.progress.screen import ProgressScreen
from brook_logic.teach import catalog
from brook_logic.teach.exercises.exercise import AnswerError, Picture, TextExercise, svg_of
from brook_logic.teach.exercises.function import AnyFunction, Function
from brook_logic.teach.exercises.number import Number
from brook_logic.teach.exercises.picks import Choice, PickCards, PickQuestion, Prediction
from brook_logic.teach.exercises.pictures import table_svg
from brook_logic.widgets.panel import Panel

__all__ = ["exercise", "predict", "progress", "solution"]

_SCREENS: dict[type, Any] = {
    Number: NumberScreen,
    Choice: ChoiceScreen,
    Prediction: PredictionScreen,
    PickCards: CardsScreen,
    PickQuestion: QuestionScreen,
}


def exercise(id: str, function: AnyFunction | None = None) -> Panel:
    """The exercise with this id. One that asks for a function takes the student's, and checks it at once."""
    found = catalog.find(id)
    if not isinstance(found, Function):
        return Panel(_SCREENS[type(found)](found))
    if function is None:
        raise AnswerError(f'Hand over your function too: course.exercise("{id}", {found.answer.__name__}).')
    return Panel(FunctionScreen(found, function))


def predict(id: str) -> Panel:
    """A prediction, which keeps its reveal hidden until the student has made it."""
    return exercise(id)


def progress(lesson: int | None = None) -> Panel:
    """What is solved in this lesson, or in all of them, with buttons to download and upload it."""
    return Panel(ProgressScreen(lesson))


def solution(id: str, function: AnyFunction | None = None) -> None:
    """The exercise, worked. Its answer goes through the same check as a student's."""
    found = catalog.find(id)
    if isinstance(found, TextExercise):
        mark, answer = found.mark(found.stored(found.right_answer)), f"**Answer:** {found.solution}"
    elif isinstance(found, Function):
        mark = found.check(function or found.answer)
        answer = f"**The function above is a solution.** {mark.message}"
    if not mark.right:
        raise AnswerError(f"This is no solution of {id}. {mark.message}")
    heading = catalog.lesson(found.lesson).heading(found)
    options = (
        "".join(f"\n- {option}" for option in found.options.values()) if isinstance(found, Choice) else ""
    )
    _show_text(f"**{heading}: {found.title}.** {found.prompt}\n{options}")
    if view := found.view:
        _show_picture(lambda: table_svg(view))
    _show_picture(found.picture)
    _show_text(f"{answer}\n\n{found.explanation}")
    _show_picture(found.reveal)


def _show_text(markdown: str) -> None:
    # nbval compares plain text but not Markdown, so the words go in both.
    display({"text/markdown": markdown, "text/plain": markdown}, raw=True)


def _show_picture(picture: Picture | None) -> None:
    if picture is not None:
        display({"image/svg+xml": svg_of(picture), "text/plain": "A picture."}, raw=True)
