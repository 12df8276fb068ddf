"""The pictures of an exercise: those that set the task without giving it away, and the usual reveal."""

from collections.abc import Callable, Iterable

from brook_logic._support.wording import card_listing
from brook_logic.questions import Answer
from brook_logic.render import shapes
from brook_logic.render.grid import view_cells
from brook_logic.render.shapes import GOLD, MARGIN, WIDTH
from brook_logic.render.svg import grid_svg, seat_rows
from brook_logic.solver.view import View
from brook_logic.teach.exercises.exercise import Exercise
from brook_logic.teach.exercises.picks import Choice


def asked(view: View, answer: Answer) -> str:
    """A question as the student hears it: `Ana asks: "Is my card higher than yours?"`."""
    asker = answer.question.asker
    return f"{'You ask' if asker == view.me else f'{asker} asks'}: “{answer.question.sentence}”"


def table_sentences(view: View) -> list[str]:
    won = [f"Won, and out of the deck: {card_listing(view.won)}."] if view.won else []
    return won + [f"{asked(view, answer)} {answer.word.capitalize()}." for answer in view.answers]


def table_svg(view: View) -> str:
    """The cards in sight, the won cards and the answers. A view's own picture shows the candidates too."""
    seats, top = _table(view, MARGIN)
    words, bottom = shapes.paragraphs(top, table_sentences(view))
    return shapes.picture(WIDTH, bottom + MARGIN, _described(view), seats, words)


def candidates_picture(view: View, title: str) -> Callable[[], str]:
    """A reveal: the view's candidates on the grid, drawn when it is first shown."""
    return lambda: grid_svg(view_cells(view, recent=0), title)


def task_svg(heading: str, exercise: Exercise) -> str:
    """An exercise as it looks where there is no kernel to run its widget."""
    prompt = _unmarked(exercise.prompt.split("\n\n"))
    parts, top = [], 36.0
    words, top = shapes.paragraphs(top, prompt)
    below = []
    if exercise.view:
        seats, top = _table(exercise.view, top + MARGIN)
        parts.append(seats)
        below += table_sentences(exercise.view)
    if isinstance(exercise, Choice):
        below += [f"○ {option}" for option in _unmarked(exercise.options.values())]
    more, top = shapes.paragraphs(top + 4, below)
    description = " ".join([heading, *prompt, _described(exercise.view) if exercise.view else ""])
    return _framed(heading, description.strip(), top, words, more, *parts)


def notice_svg(heading: str, sentence: str) -> str:
    words, top = shapes.paragraphs(36, [sentence])
    return _framed(heading, f"{heading}. {sentence}", top, words)


def _framed(heading: str, description: str, top: float, *parts: str) -> str:
    return shapes.picture(
        WIDTH,
        top + 38,
        description,
        shapes.text(MARGIN, 26, shapes.shorten(heading, 66), GOLD, 15, bold=True),
        *parts,
        shapes.text(
            MARGIN, top + 24, "This is a picture. To use it, choose Run ▸ Run All Cells.", shapes.DIM, 12
        ),
    )


def _unmarked(texts: Iterable[str]) -> list[str]:
    return [text.replace("**", "").replace("`", "") for text in texts]


def _described(view: View) -> str:
    holdings = [f"{seat} holds the {card.name}." for seat, card in view.visible.items()]
    return " ".join(holdings + table_sentences(view))


def _table(view: View, top: float) -> tuple[str, float]:
    seats, bottom = seat_rows({"you": None, **view.visible}, top)
    return seats, bottom - 2
