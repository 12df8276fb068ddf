"""What a teacher hands out: a quiz on paper with its key, or a notebook of homework."""

import json
from collections.abc import Mapping, Sequence
from hashlib import blake2s
from pathlib import Path
from secrets import token_hex
from typing import Any, NamedTuple

from markupsafe import Markup

from brook_logic.teach.assignments.assignment import Assignment, Task
from brook_logic.teach.exercises.exercise import TextExercise, svg_of
from brook_logic.teach.exercises.markup import inline
from brook_logic.teach.exercises.picks import Choice, PickCards, PickQuestion
from brook_logic.teach.puzzles.worksheets import check_title, paper, variant_names

_NEIGHBORS = 3
_REDEALS = 30
_TO_HAND_IN = (
    "When you have finished, type your name below, press **Download my progress**, and hand in that file. "
    "To go on another day or on another computer, upload the file here first."
)


class Printed(NamedTuple):
    sheet: str
    key: str


def print_quiz(
    assignment: Assignment, variants: int, seed: str | None = None, title: str | None = None
) -> Printed:
    """Two pages of HTML. The sheet has neither a deal code nor the seed, which would give its answers."""
    check_title(title := title or assignment.title)
    seed = token_hex(6) if seed is None else seed
    values = {
        "title": title,
        "seed": seed,
        "printing": blake2s(seed.encode(errors="replace"), digest_size=2).hexdigest().upper(),
        "variants": _variants(assignment, variants, seed),
        "inline": inline,
        "drawn": lambda picture: Markup(svg_of(picture)),
        "form": _form,
    }
    templates = paper(Path(__file__).parent / "templates")
    return Printed(*(templates.get_template(name).render(values) for name in ("quiz.html", "quiz_key.html")))


def _variants(assignment: Assignment, number: int, seed: str) -> dict[str, list[TextExercise]]:
    variants: dict[str, list[TextExercise]] = {}
    for name in variant_names(number):
        neighbors = list(variants.values())[-_NEIGHBORS:]
        variants[name] = [
            _unlike([sheet[place] for sheet in neighbors], assignment, task, f"paper {seed} {name}")
            for place, task in enumerate(assignment.tasks)
        ]
    return variants


def _unlike(others: Sequence[TextExercise], assignment: Assignment, task: Task, variant: str) -> TextExercise:
    """Copying a neighbor should not pay. A choice is left to chance, or theirs would rule an option out."""
    taken = [other.right_answer for other in others if not isinstance(other, Choice)]
    for again in range(_REDEALS):
        exercise = assignment.exercise(task, variant + "'" * again)
        if exercise.right_answer not in taken:
            break
    return exercise


def _form(exercise: TextExercise) -> str:
    """How it is answered on paper."""
    if isinstance(exercise, PickCards):
        return "card" if exercise.any_one else "cards"
    return (
        "choice"
        if isinstance(exercise, Choice)
        else "question"
        if isinstance(exercise, PickQuestion)
        else "number"
    )


def homework_notebook(assignment: Assignment) -> str:
    """It holds the students' copy of the assignment, so it is the only file to hand out."""
    lines = "".join(f"    {line!r}\n" for line in students_copy(assignment).splitlines(keepends=True))
    hidden = {"jupyter": {"source_hidden": True}}
    code: dict[str, Any] = {"cell_type": "code", "metadata": hidden, "execution_count": None, "outputs": []}
    text: dict[str, Any] = {"cell_type": "markdown", "metadata": {}}
    cells = [
        text | {"source": "# Homework\n\nIf you see no tasks below, choose **Run ▸ Run All Cells**."},
        code | {"source": f"from brook_logic.widgets import course\n\ncourse.homework(\n{lines})"},
        text | {"source": _TO_HAND_IN},
        code | {"source": "course.progress()"},
    ]
    notebook = {
        "cells": [{"id": f"homework-{number}", **cell} for number, cell in enumerate(cells)],
        "metadata": {"kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"}},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(notebook, indent=1) + "\n"


def students_copy(assignment: Assignment) -> str:
    """The TOML without its comments, and without the answers to the teacher's plain questions."""
    top = {key: value for key, value in assignment.document.items() if key != "task"}
    return "[[task]]\n".join(map(_toml, [top, *map(_for_students, assignment.document["task"])]))


def _for_students(task: Mapping[str, Any]) -> Mapping[str, Any]:
    if "question" not in task:
        return task
    dummy = task["options"][0] if "options" in task else 0
    kept = {key: value for key, value in task.items() if key not in ("explanation", "within")}
    return kept | {"answer": [dummy] if isinstance(task["answer"], list) else dummy, "sealed": True}


def _toml(values: Mapping[str, Any]) -> str:
    """JSON spells these values as TOML does, but for one control character."""
    text = "".join(f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in values.items())
    return text.replace("\x7f", r"\u007f")
