"""Lesson 4's screen: a two-way table drawn to scale, so that a chance is an area."""

from fractions import Fraction
from typing import NamedTuple

from brook_logic.cards import Card, CardSet
from brook_logic.errors import TableError
from brook_logic.render import shapes
from brook_logic.screens.screen import Event, Screen
from brook_logic.solver.view import View
from brook_logic.teach.exercises.statements import SIMPLE

MOST_IN_SIGHT = 12
"""A table seats thirteen, and one of them is the player."""

OPPOSITES = {
    "red": "black",
    "odd": "even",
    "a heart": "not a heart",
    "a spade": "not a spade",
    "a face card": "not a face card",
    "higher than 7": "at most 7",
}


class Column(NamedTuple):
    """The worlds on one side of the condition, split by the event."""

    words: str
    top: CardSet
    bottom: CardSet

    @property
    def size(self) -> int:
        return len(self.top) + len(self.bottom)

    @property
    def chance(self) -> Fraction:
        return Fraction(len(self.top), self.size)


class ChanceMap(Screen):
    """Columns split the unseen cards by `condition`, and each column is split by `event`.

    With `independence`, the map starts from the full deck, lets cards be laid in sight, and says whether the
    two events are independent. Without it, the table is fixed and the word is not used.
    """

    template = "chance_map"
    opposites = OPPOSITES

    def __init__(
        self, view: View, event: str = "odd", condition: str = "higher than 7", independence: bool = False
    ) -> None:
        if unknown := {event, condition} - set(OPPOSITES):
            raise TableError(f"The map cannot show {min(unknown)!r}. Choose from: {', '.join(OPPOSITES)}.")
        self._at_the_table, self.independence = ~view.unseen, independence
        self.in_sight = CardSet() if independence else self._at_the_table
        self.event, self.condition = event, condition
        self.zoom: str | None = None
        super().__init__()

    @property
    def whole(self) -> Column:
        return self._column("any card", ~self.in_sight)

    @property
    def columns(self) -> list[Column]:
        """The condition and its negation, but not one that has no world."""
        worlds, condition = ~self.in_sight, SIMPLE[self.condition]
        sides = {self.condition: worlds & condition, OPPOSITES[self.condition]: worlds - condition}
        return [self._column(words, cards) for words, cards in sides.items() if cards]

    @property
    def independent(self) -> bool:
        return all(column.chance == self.whole.chance for column in self.columns)

    def _column(self, words: str, cards: CardSet) -> Column:
        return Column(words, cards & SIMPLE[self.event], cards - SIMPLE[self.event])

    def do_event(self, event: Event) -> None:
        self.event = event.value

    def do_condition(self, event: Event) -> None:
        self.condition, self.zoom = event.value, None

    def do_swap(self, event: Event) -> None:
        self.event, self.condition, self.zoom = self.condition, self.event, None

    def do_zoom(self, event: Event) -> None:
        self.zoom = None if self.zoom == event.value else event.value

    def do_move(self, event: Event) -> None:
        card = Card(event.value)
        if card not in self.in_sight and len(self.in_sight) >= MOST_IN_SIGHT:
            raise TableError(f"The table is full, with {MOST_IN_SIGHT} cards in sight. Put one back first.")
        self.in_sight ^= card
        if self.zoom not in [column.words for column in self.columns]:
            self.zoom = None

    def do_clear(self, event: Event) -> None:
        self.in_sight = CardSet()

    def do_reset(self, event: Event) -> None:
        self.in_sight, self.zoom = self._at_the_table, None

    def picture(self) -> str:
        width, height, top, gap = shapes.GRID_WIDTH, 180, 36, 4
        left: float = shapes.MARGIN
        parts = []
        for column in self.columns:
            wide, split = (width + gap) * column.size / self.whole.size - gap, height * float(column.chance)
            middle = left + wide / 2
            parts.append(shapes.text(middle, 26, column.words, shapes.GOLD, anchor="middle", bold=True))
            for cards, words, y, tall, fill in (
                (column.top, self.event, top, split, shapes.YES),
                (column.bottom, OPPOSITES[self.event], top + split, height - split, shapes.NO),
            ):
                if cards:
                    label = f"{len(cards)} {words}"
                    parts.append(shapes.box(left, y, wide, tall, fill, radius=0))
                    parts.append(shapes.text(middle, y + tall / 2 + 5, label, shapes.BLACK, anchor="middle"))
            parts.append(shapes.box(left, top + split - 1.5, wide, 3, shapes.BLACK, radius=0))
            left += wide + gap
        use = "lay cards in sight" if self.independence else "zoom in"
        caption = f"Each world has the same area. Run this cell to {use}."
        parts.append(shapes.text(shapes.MARGIN, top + height + 24, caption))
        return shapes.picture(shapes.WIDTH, top + height + 38, self.describe(), *parts)

    def describe(self) -> str:
        shares = ", and for ".join(f"{len(c.top)} of the {c.size} that are {c.words}" for c in self.columns)
        return f'A map of the worlds. "My card is {self.event}" holds for {shares}.'
