"""The 4×13 grid as data: how each card stands, for the SVG and HTML renderers to draw."""

from collections.abc import Mapping
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from brook_logic.cards import CARDS, Card, CardSet
from brook_logic.solver.explain import why_not
from brook_logic.solver.splits import Split
from brook_logic.solver.view import View

ROWS = tuple(CARDS[suit::4] for suit in range(4))


class State(StrEnum):
    POSSIBLE = "possible"
    JUST_OUT = "just ruled out"
    OUT = "ruled out"
    IN_SIGHT = "in sight"
    WON = "won"
    YES = "left by a yes"
    NO = "left by a no"


class Cell(NamedTuple):
    state: State
    note: str = ""
    """A sentence about the card, told when it is pointed at."""
    tag: str = ""
    """A few letters under its face, so that no state rests on color."""
    heat: float | None = None
    """From 0 to 1, for a heat map."""
    ringed: bool = False
    """Picked or guessed."""


Cells = dict[Card, Cell]


def in_rows(cells: Cells) -> list[tuple[Cell, ...]]:
    """The cells, laid out as `ROWS` is."""
    return [tuple([cells[card] for card in row]) for row in ROWS]


def first_possible(cells: Cells) -> Card:
    """In reading order. If no card is possible, the first of all."""
    return next((card for row in ROWS for card in row if cells[card].state == State.POSSIBLE), ROWS[0][0])


def states(cells: Cells) -> tuple[State, ...]:
    return tuple(sorted({cell.state for cell in cells.values()}))


def set_cells(cards: CardSet) -> Cells:
    """Just these cards face up."""
    return {card: Cell(State.POSSIBLE if card in cards else State.OUT) for card in CARDS}


def view_cells(view: View, recent: int = 1) -> Cells:
    """A view's grid. Cards that the last `recent` answers removed are shown as just ruled out."""
    return dict(_view_cells(view, recent))


@lru_cache(maxsize=256)
def _view_cells(view: View, recent: int) -> Cells:
    """Most clicks change no answer, and there are 52 sentences to write."""
    holders = {card: seat for seat, card in view.visible.items()}
    history = view.history()
    before, now, won = history[max(0, len(history) - 1 - recent)], history[-1], view.won

    def cell(card: Card) -> Cell:
        if card in now:
            return Cell(State.POSSIBLE, f"The {card.symbol} is still possible.")
        if card in holders:
            return Cell(State.IN_SIGHT, why_not(view, card), holders[card])
        if card in won:
            return Cell(State.WON, why_not(view, card), "★")
        return Cell(State.JUST_OUT if card in before else State.OUT, why_not(view, card))

    return {card: cell(card) for card in CARDS}


def with_split(cells: Cells, split: Split) -> Cells:
    """Each candidate tagged with the answer that would leave it."""
    return cells | {
        card: Cell(state, f'If the card is the {card.symbol}, "{split.question}" gets a {word}.', word)
        for cards, state, word in ((split.yes, State.YES, "yes"), (split.no, State.NO, "no"))
        for card in cards
    }


def with_chances(cells: Cells, chances: Mapping[Card, Fraction]) -> Cells:
    """A heat map. A candidate with no chance keeps its face, since it is still a candidate."""
    top = max(chances.values(), default=0) or 1
    return cells | {
        card: Cell(
            State.POSSIBLE,
            f"The {card.symbol} is possible, with chance {_fraction(chance)}.",
            _percent(chance),
            float(chance / top),
        )
        for card, chance in chances.items()
    }


def with_rings(cells: Cells, cards: CardSet) -> Cells:
    return cells | {card: cells[card]._replace(ringed=True) for card in cards}


def _percent(chance: Fraction) -> str:
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{float(chance):.0%}"


def _fraction(chance: Fraction) -> str:
    return str(chance) if chance.denominator < 1000 else f"about {float(chance):.1%}"
