"""What a lesson's notebook calls: `course.exercise("01-unseen")`, and so on."""

from IPython.display import display

from brook_logic.screens.exercise.building import exercise_screen
from brook_logic.screens.exercise.function import FunctionScreen
from brook_logic.screens.progress.screen import ProgressScreen
from brook_logic.teach import catalog
from brook_logic.teach.exercises.exercise import AnswerError, Exercise, Picture, TextExercise, svg_of
from brook_logic.teach.exercises.function import AnyFunction, Function
from brook_logic.teach.exercises.picks import Choice
from brook_logic.teach.exercises.pictures import table_svg
from brook_logic.teach.progress.file_store import current_store
from brook_logic.widgets.panel import Panel

__all__ = ["exercise", "predict", "progress", "solution"]


def exercise(id: str | Exercise, function: AnyFunction | None = None) -> Panel:
    """The course's exercise with this id, or an exercise of your own.

    One that asks for a function takes the student's, and checks it at once.
    """
    found = _found(id)
    screen = exercise_screen(found, current_store())
    if isinstance(screen, FunctionScreen):
        if function is None:
            name = screen.exercise.answer.__name__
            first = f'"{id}"' if isinstance(id, str) else "exercise"
            raise AnswerError(f"Hand over your function too: course.exercise({first}, {name}).")
        screen.check(function)
    return Panel(screen)


def predict(id: str | Exercise) -> Panel:
    """A prediction, which keeps its reveal hidden until the student has made it."""
    return exercise(id)


def progress(lesson: int | None = None) -> Panel:
    """What is solved in this lesson, or in all of them, with buttons to download and upload it."""
    return Panel(ProgressScreen(current_store(), lesson))


def solution(id: str | Exercise, function: AnyFunction | None = None) -> None:
    """The exercise, worked. Its answer goes through the same check as a student's."""
    found = _found(id)
    if isinstance(found, TextExercise):
        mark, answer = found.mark(found.stored(found.right_answer)), f"**Answer:** {found.solution}"
    elif isinstance(found, Function):
        mark = found.check(function or found.answer)
        answer = f"**The function above is a solution.** {mark.message}"
    if not mark.right:
        raise AnswerError(f"This is no solution of {found.id}. {mark.message}")
    options = (
        "".join(f"\n- {option}" for option in found.options.values()) if isinstance(found, Choice) else ""
    )
    _show_text(f"**{catalog.heading(found)}.** {found.prompt}\n{options}")
    if view := found.view:
        _show_picture(lambda: table_svg(view))
    _show_picture(found.picture)
    _show_text(f"{answer}\n\n{found.explanation}")
    _show_picture(found.reveal)


def _found(id: str | Exercise) -> Exercise:
    return id if isinstance(id, Exercise) else catalog.find(id)


def _show_text(markdown: str) -> None:
    # nbval compares plain text but not Markdown, so the words go in both.
    display({"text/markdown": markdown, "text/plain": markdown}, raw=True)


def _show_picture(picture: Picture | None) -> None:
    if picture is not None:
        display({"image/svg+xml": svg_of(picture), "text/plain": "A picture."}, raw=True)
