"""What a lesson's notebook calls: `course.exercise("01-unseen")`, and so on."""

import asyncio
import re
from functools import cache
from pathlib import Path
from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import display
from IPython.utils.capture import capture_output

from brook_logic._support.arguments import wrong_kind
from brook_logic._support.paths import given_path
from brook_logic.screens.exercise.building import exercise_screen
from brook_logic.screens.exercise.function import FunctionScreen
from brook_logic.screens.exercise.sitting import HomeworkScreen
from brook_logic.screens.progress.screen import ProgressScreen
from brook_logic.teach import catalog
from brook_logic.teach.assignments.reading import open_assignment, read_assignment
from brook_logic.teach.exercises.exercise import AnswerError, Exercise, Picture, TextExercise, svg_of
from brook_logic.teach.exercises.function import AnyFunction, Function
from brook_logic.teach.exercises.picks import Choice
from brook_logic.teach.exercises.pictures import table_svg
from brook_logic.teach.progress.file_store import FileStore, current_store
from brook_logic.widgets.panel import Panel

__all__ = ["exercise", "homework", "predict", "progress", "solution"]

_SECONDS_BETWEEN_LOOKS = 1.5
_HANDED_OVER = re.compile(r"""^course\.exercise\(\s*["']([\w-]+)["']\s*,""", re.MULTILINE)


def exercise(id: str | Exercise, function: AnyFunction | None = None) -> Panel:
    """The course's exercise with this id, or an exercise of your own.

    One that asks for a function takes the student's, and checks it at once.
    """
    found = _found(id)
    screen = exercise_screen(found, _store())
    if isinstance(screen, FunctionScreen):
        if function is None:
            name = screen.exercise.answer.__name__
            first = f'"{id}"' if isinstance(id, str) else "exercise"
            raise AnswerError(f"Hand over your function too: course.exercise({first}, {name}).")
        with capture_output():
            screen.check(function)
    return Panel(screen)


def predict(id: str | Exercise) -> Panel:
    """A prediction, which keeps its reveal hidden until the student has made it."""
    return exercise(id)


def homework(assignment: str | Path) -> Panel:
    """An assignment, given as its file or as its text. Each student gets a variant of their own."""
    if not isinstance(assignment, str | Path):
        raise wrong_kind(
            assignment, 'course.homework takes an assignment, as in course.homework("week-3.toml")'
        )
    is_text = isinstance(assignment, str) and "\n" in assignment
    read = read_assignment(str(assignment)) if is_text else open_assignment(given_path(assignment))
    return Panel(HomeworkScreen(read, _store()))


def progress(lesson: int | None = None) -> Panel:
    """What is solved in this lesson, or in all of them, with buttons to download and upload it."""
    return Panel(ProgressScreen(_store(), lesson))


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
    heading = catalog.heading(found)
    stop = "" if heading.endswith(("?", "!")) else "."
    _show_text(f"**{heading}{stop}** {found.prompt}\n{options}")
    if view := found.view:
        _show_picture(lambda: table_svg(view))
    _show_picture(found.picture)
    _show_text(f"{answer}\n\n{found.explanation}")
    _show_picture(found.reveal)


def _store() -> FileStore:
    store = current_store()
    _follow(store)
    return store


@cache
def _follow(store: FileStore) -> None:
    """Each open lesson has a kernel of its own, so each watches the file for what the others save."""
    try:
        loop = asyncio.get_running_loop()
    except RuntimeError:
        return

    def look(last: object) -> None:
        stamp = store.stamp()
        loop.call_later(_SECONDS_BETWEEN_LOOKS, look, stamp)
        if stamp != last:
            store.announce()

    look(store.stamp())


def _after_cell(result: Any) -> None:
    """A cell that fails never reaches its `course.exercise`, so show the task, the hints and the cause."""
    error = result and (result.error_before_exec or result.error_in_exec)
    if not isinstance(error, Exception):
        return
    for id in _HANDED_OVER.findall(result.info.raw_cell):
        if isinstance(found := catalog.known(id), Function):
            screen = FunctionScreen(found, _store())
            screen.advise(_why_not_checked(error, found.answer.__name__))
            display(Panel(screen))


def _why_not_checked(error: Exception, name: str) -> str:
    if isinstance(error, SyntaxError):
        line = f", `{error.text.strip()}`" if error.text and error.text.strip() else ""
        cause = (
            f"Python cannot read line {error.lineno} of the cell{line}: {error.msg.rstrip('.')}. "
            "The slip may also be on the line before."
        )
    elif isinstance(error, NameError) and error.name == name:
        cause = f"The cell has no function called `{name}`. Check the name after `def`."
    else:
        cause = f"The cell stopped with `{type(error).__name__}: {str(error)[:200]}`."
    return f"Your function has not been checked. {cause}\n\nMend it and run the cell again."


def _found(id: str | Exercise) -> Exercise:
    return id if isinstance(id, Exercise) else catalog.find(id)


def _show_text(markdown: str) -> None:
    # nbval compares plain text but not Markdown, so the words go in both.
    display({"text/markdown": markdown, "text/plain": markdown}, raw=True)


def _show_picture(picture: Picture | None) -> None:
    if picture is not None:
        display({"image/svg+xml": svg_of(picture), "text/plain": "A picture."}, raw=True)


if shell := get_ipython():
    shell.events.register("post_run_cell", _after_cell)
