"""Lesson 2's screen: build two statements from NOT, AND and OR, and see where they disagree."""

from typing import Any

from brook_logic.cards import DECK, Card, CardSet
from brook_logic.render.grid import Cell, Cells, State, set_cells, with_rings
from brook_logic.render.svg import grid_svg
from brook_logic.screens.screen import Event, Screen
from brook_logic.teach.exercises.statements import SIMPLE, Part, Statement

CHALLENGES = (
    Statement(Part("higher than 7", negated=True)),
    Statement(Part("red"), "AND", Part("a heart", negated=True)),
    Statement(Part("red"), "AND", Part("odd"), negated=True),
    Statement(Part("black"), "OR", Part("lower than 7"), negated=True),
    Statement(Part("at least 7"), "AND", Part("at most 7"), negated=True),
    Statement(Part("black"), "AND", Part("a club", negated=True), negated=True),
)
"""Each can be said without a NOT."""


class StatementBuilder(Screen):
    """A challenge sets the left statement, and is met by an equivalent on the right that has no NOT."""

    template = "statement_builder"
    simple = tuple(SIMPLE)
    challenges = CHALLENGES

    def __init__(self) -> None:
        self.sides = {"left": CHALLENGES[0], "right": Statement(Part("lower than 7"))}
        self.met: set[int] = set()
        self._clicked: Card | None = None
        super().__init__()

    @property
    def disputed(self) -> CardSet:
        """The cards that make one statement true and the other false."""
        return self.sides["left"].cards ^ self.sides["right"].cards

    @property
    def tried(self) -> Card | None:
        """The card whose working is shown."""
        return self._clicked or next(iter(self.disputed), None)

    @property
    def challenge(self) -> int | None:
        written = [str(statement) for statement in CHALLENGES]
        left = str(self.sides["left"])
        return written.index(left) if left in written else None

    @property
    def translated(self) -> bool:
        return not self.disputed and "NOT" not in str(self.sides["right"])

    def cells(self, side: str) -> Cells:
        cards, disputed = self.sides[side].cards, self.disputed
        return {
            card: Cell(
                State.POSSIBLE if card in cards else State.OUT,
                "The statements disagree here." if card in disputed else "",
                ringed=card in disputed,
            )
            for card in DECK
        }

    def do_challenge(self, event: Event) -> None:
        self._set("left", CHALLENGES[int(event.value)])

    def do_negate(self, event: Event) -> None:
        side, place = event.value.split()
        old = self.sides[side]
        if place == "first":
            self._set(side, old._replace(first=Part(old.first.words, not old.first.negated)))
        elif place == "second":
            self._set(side, old._replace(second=Part(old.second.words, not old.second.negated)))
        else:
            self._set(side, old._replace(negated=not old.negated))

    def do_join(self, event: Event) -> None:
        side, joiner = event.value.split()
        old = self.sides[side]
        self._set(side, old._replace(joiner="" if joiner == old.joiner else joiner))

    def do_choose(self, event: Event) -> None:
        side, place, words = event.value.split(maxsplit=2)
        old = self.sides[side]
        if place == "first":
            self._set(side, old._replace(first=Part(words, old.first.negated)))
        else:
            self._set(side, old._replace(second=Part(words, old.second.negated)))

    def do_try(self, event: Event) -> None:
        self._clicked = Card(event.value)

    def _set(self, side: str, statement: Statement) -> None:
        self.sides[side], self._clicked = statement, None
        if self.challenge is not None and self.translated:
            self.met.add(self.challenge)

    def state(self) -> dict[str, Any]:
        return {"met": sorted(self.met)}

    def restore(self, state: dict[str, Any]) -> None:
        self.met = set(state["met"])

    def picture(self) -> str:
        left, right = self.sides.values()
        return grid_svg(
            with_rings(set_cells(left.cards), self.disputed),
            f"My card is {left}",
            f"“My card is {right}” disagrees with this on the ringed cards.",
            "Run this cell to build two statements and compare them.",
        )

    def describe(self) -> str:
        return "Two statements, side by side. Run this cell to build and compare them."
