"""What a lesson's notebook calls: `course.exercise("01-unseen")`, and so on."""

from typing import Any

from IPython.display import display

from brook_logic.teach import catalog
from brook_logic.teach.exercise import AnswerError, Picture, TextExercise, svg_of
from brook_logic.teach.function import AnyFunction, Function
from brook_logic.teach.number import Number
from brook_logic.teach.picks import Choice, PickCards, PickQuestion, Prediction
from brook_logic.teach.pictures import table_svg
from brook_logic.widgets.answer_panels import (
    CardsPanel,
    ChoicePanel,
    FunctionPanel,
    NumberPanel,
    PredictionPanel,
    QuestionPanel,
)
from brook_logic.widgets.exercise_panel import ExercisePanel
from brook_logic.widgets.progress_panel import ProgressPanel

__all__ = ["exercise", "predict", "progress", "solution"]

_PANELS: dict[type, Any] = {
    Number: NumberPanel,
    Choice: ChoicePanel,
    Prediction: PredictionPanel,
    PickCards: CardsPanel,
    PickQuestion: QuestionPanel,
}


def exercise(id: str, function: AnyFunction | None = None) -> ExercisePanel[Any]:
    """The exercise with this id. One that asks for a function takes the student's, and checks it at once."""
    found = catalog.find(id)
    if not isinstance(found, Function):
        panel: ExercisePanel[Any] = _PANELS[type(found)](found)
        return panel
    if function is None:
        raise AnswerError(f'Hand over your function too: course.exercise("{id}", {found.answer.__name__}).')
    return FunctionPanel(found, function)


def predict(id: str) -> ExercisePanel[Any]:
    """A prediction, which keeps its reveal hidden until the student has made it."""
    return exercise(id)


def progress(lesson: int | None = None) -> ProgressPanel:
    """What is solved in this lesson, or in all of them, with buttons to download and upload it."""
    return ProgressPanel(lesson)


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
