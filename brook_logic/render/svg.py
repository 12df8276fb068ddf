"""Cards, card sets, views, splits and verdicts as pictures."""

from collections.abc import Mapping

from brook_logic._support.wording import count
from brook_logic.cards import Card, CardSet
from brook_logic.render import shapes
from brook_logic.render.grid import Cells, set_cells, view_cells, with_rings, with_split
from brook_logic.render.shapes import GOLD, GRID_HEIGHT, MARGIN, WIDTH, picture, text
from brook_logic.render.text import view_summary
from brook_logic.solver.splits import Split
from brook_logic.solver.view import Verdict, View

_SEAT_WIDTH, _SEAT_HEIGHT, _SEATS_IN_A_ROW = 80, 88, 7


def card_svg(card: Card) -> str:
    width, height = shapes.CARD_WIDTH + 2, shapes.CARD_HEIGHT + 2
    return picture(width, height, card.name, shapes.playing_card(1, 1, card), felt=False)


def cards_svg(cards: CardSet) -> str:
    return grid_svg(
        set_cells(cards), count(len(cards), "card"), description=f"{count(len(cards), 'card')}: {cards}"
    )


def split_svg(split: Split) -> str:
    return grid_svg(with_split(set_cells(CardSet()), split), repr(split))


def view_svg(view: View, *captions: str) -> str:
    seats = {view.me: None, **view.visible}
    heard = ["Heard: " + ", ".join(map(str, view.answers))] if view.answers else []
    return grid_svg(
        view_cells(view), view_summary(view), *heard, *captions, seats=seats, description=repr(view)
    )


def verdict_svg(verdict: Verdict) -> str:
    cells = with_rings(view_cells(verdict.view, recent=0), CardSet(verdict.guess))
    return grid_svg(cells, *verdict.sentences)


def grid_svg(
    cells: Cells,
    title: str,
    *sentences: str,
    seats: Mapping[str, Card | None] | None = None,
    description: str = "",
) -> str:
    """The seats' cards, if given (None is face down); then a title, the grid, and sentences below it."""
    table, top = seat_rows(seats or {}, MARGIN)
    words, bottom = shapes.paragraphs(top + 28 + GRID_HEIGHT + 4, list(sentences))
    return picture(
        WIDTH,
        bottom + (MARGIN if sentences else MARGIN - 4),
        description or " ".join([title, *sentences]),
        table,
        text(MARGIN, top + 16, shapes.shorten(title, 66), GOLD, 15, bold=True),
        shapes.grid(MARGIN, top + 28, cells),
        words,
    )


def seat_rows(seats: Mapping[str, Card | None], top: float) -> tuple[str, float]:
    """Rows of cards with names under them, and the height at which they end. None is face down."""
    everyone = list(seats.items())
    parts = []
    for start in range(0, len(everyone), _SEATS_IN_A_ROW):
        row = everyone[start : start + _SEATS_IN_A_ROW]
        for place, (name, card) in enumerate(row):
            x = WIDTH / 2 + (place - (len(row) - 1) / 2) * _SEAT_WIDTH
            parts.append(shapes.playing_card(x - shapes.CARD_WIDTH / 2, top, card))
            parts.append(
                text(x, top + shapes.CARD_HEIGHT + 17, shapes.shorten(name, 9), size=13, anchor="middle")
            )
        top += _SEAT_HEIGHT
    return "".join(parts), top - 2
