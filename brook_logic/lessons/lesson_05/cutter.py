"""Lesson 5's screen: cut the candidates in two anywhere, and see the expected gain as an area."""

import random
from itertools import accumulate
from math import log2
from typing import NamedTuple

from markupsafe import Markup

from brook_logic.errors import LimitError
from brook_logic.lessons.lesson_05 import cutter_charts as charts
from brook_logic.questions import Question
from brook_logic.render import shapes
from brook_logic.screens.screen import Event, Screen
from brook_logic.solver.entropy import entropy
from brook_logic.solver.information import require_candidates
from brook_logic.solver.view import View


class Side(NamedTuple):
    """One answer: how many of the candidates would get it, and the bits that it would give."""

    word: str
    cards: int
    bits: float


class Cutter(Screen):
    """An imagined question, which gets a yes for `cut` of the view's candidates."""

    template = "cutter"

    def __init__(self, view: View, seed: int | None = None) -> None:
        self.view = require_candidates(view)
        self.total = len(view.candidates)
        self._rng = random.Random(seed)
        self.cut = self.total // 4
        self.tried = {self.cut}
        self.dealt: list[int] = []
        """Each dealt card's place in the row. Those before the cut get a yes."""
        super().__init__()

    @property
    def sides(self) -> list[Side]:
        """The answers that can happen."""
        sizes = {"yes": self.cut, "no": self.total - self.cut}
        return [Side(word, size, log2(self.total / size)) for word, size in sizes.items() if size]

    @property
    def gain(self) -> float:
        return entropy(side.cards for side in self.sides)

    @property
    def question(self) -> Question | None:
        """A real question that cuts like this, if the table has one."""
        return next((s.question for s in self.view.best_questions() if len(s.yes) == self.cut), None)

    @property
    def heard(self) -> list[Side]:
        sides = {side.word: side for side in self.sides}
        return [sides["yes" if place < self.cut else "no"] for place in self.dealt]

    @property
    def averages(self) -> list[float]:
        """The average of the bits received, after each deal."""
        return [bits / deals for deals, bits in enumerate(accumulate(s.bits for s in self.heard), start=1)]

    def areas(self) -> Markup:
        return Markup(charts.areas_svg(self.cut, self.total, self.dealt[-1] if self.dealt else None))

    def curve(self) -> Markup:
        return Markup(charts.curve_svg(self.cut, self.total, self.tried))

    def run(self) -> Markup:
        return Markup(charts.run_svg(self.averages, self.gain))

    def do_cut(self, event: Event) -> None:
        if event.value not in map(str, range(self.total + 1)):
            raise LimitError(f"The cut is a whole number of cards, from 0 to {self.total}.")
        cut = int(event.value)
        # A quick drag skips values, and the curve should have no holes where the slider has been.
        self.tried.update(range(min(cut, self.cut), max(cut, self.cut) + 1))
        self.cut, self.dealt = cut, []

    def do_deal(self, event: Event) -> None:
        self.dealt += self._rng.choices(range(self.total), k=1 if event.value == "once" else 100)

    def picture(self) -> str:
        caption = "Run this cell to move the cut, trace the curve and deal some cards."
        return shapes.picture(
            charts.AREAS_WIDTH + charts.CURVE_WIDTH + 2 * shapes.MARGIN,
            charts.HEIGHT + 50,
            f"{self.describe()} The expected gain is {self.gain:.2f} bits.",
            f'<g transform="translate({shapes.MARGIN} 10)">{self.areas()}</g>',
            f'<g transform="translate({shapes.MARGIN + charts.AREAS_WIDTH} 10)">{self.curve()}</g>',
            shapes.text(shapes.MARGIN, charts.HEIGHT + 36, caption),
        )

    def describe(self) -> str:
        return "Two answers as two blocks, each as wide as its chance and as tall as its bits."
