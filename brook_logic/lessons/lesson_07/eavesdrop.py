"""Lesson 7's screen: look into every player's head as a round goes by, and see whom each answer helps."""

import random
from collections.abc import Iterable, Mapping
from itertools import pairwise
from math import log2

from brook_logic.cards import CARDS, Card, CardLike
from brook_logic.errors import QuestionError, TableError
from brook_logic.house_rules import USUAL_RULES, HouseRules
from brook_logic.questions import Answer, Question, QuestionLike
from brook_logic.relations import STANDARD
from brook_logic.render.grid import Cells, view_cells
from brook_logic.render.svg import grid_svg
from brook_logic.screens.screen import Event, Screen
from brook_logic.solver.clues import clue
from brook_logic.solver.view import View

_EAR_PLUGS = HouseRules(overhearing=False)


class Eavesdrop(Screen):
    """A round with every card face up. `script` has its questions in order; with none, they are random."""

    template = "eavesdrop"

    def __init__(
        self, deal: Mapping[str, CardLike], script: Iterable[QuestionLike] = (), seed: int | None = None
    ) -> None:
        self.deal = {seat: Card(card) for seat, card in deal.items()}
        if len(self.deal) < 3 or len(set(self.deal.values())) < len(self.deal):
            raise TableError("A round needs three seats or more, and a different card for each.")
        self._rng = random.Random(seed)
        self.script = [Question.parse(question, self.deal) for question in script] or self._random_script()
        self.step = 0
        self.plugged: set[str] = set()
        super().__init__()

    @property
    def answers(self) -> list[Answer]:
        asked = self.script[: self.step]
        return [Answer(q, q.relation(self.deal[q.asker], self.deal[q.target])) for q in asked]

    @property
    def coming(self) -> Question | None:
        return self.script[self.step] if self.step < len(self.script) else None

    def choices(self, asker: str) -> list[Question]:
        return [
            Question(asker, relation, seat) for seat in self.deal if seat != asker for relation in STANDARD
        ]

    def view(self, seat: str) -> View:
        visible = {other: card for other, card in self.deal.items() if other != seat}
        rules = _EAR_PLUGS if seat in self.plugged else USUAL_RULES
        return View(visible, me=seat, rules=rules, answers=self.answers)

    def cells(self, seat: str) -> Cells:
        return view_cells(self.view(seat))

    def gains(self, seat: str) -> list[float]:
        """The bits that each answer so far gave this seat."""
        return [log2(len(before) / len(after)) for before, after in pairwise(self.view(seat).history())]

    def thought(self, seat: str) -> str:
        """What this seat makes of the last answer."""
        if not self.step:
            return "I can see the others' cards, and that is all."
        answer = self.answers[-1]
        if seat in self.plugged and seat != answer.question.asker:
            return "Did somebody say something?"
        if seat not in (answer.question.asker, answer.question.target):
            return "No news. I can see both of those cards."
        words = clue(self.view(seat), answer)
        return f"So my card is {words}." if self.gains(seat)[-1] else f"I knew that my card is {words}."

    def do_choose(self, event: Event) -> None:
        if self.coming:
            question = Question.parse(event.value, self.deal)
            if question.asker != self.coming.asker:
                raise QuestionError(f"It is {self.coming.asker}'s turn to ask.")
            self.script[self.step] = question

    def do_ask(self, event: Event) -> None:
        self.step = min(self.step + 1, len(self.script))

    def do_back(self, event: Event) -> None:
        self.step = max(self.step - 1, 0)

    def do_rewind(self, event: Event) -> None:
        self.step = 0

    def do_plug(self, event: Event) -> None:
        self.plugged ^= {event.value}

    def do_deal(self, event: Event) -> None:
        self.deal = dict(zip(self.deal, self._rng.sample(CARDS, len(self.deal)), strict=True))
        self.script, self.step = self._random_script(), 0

    def _random_script(self) -> list[Question]:
        return [self._rng.choice(self.choices(asker)) for asker in [*self.deal] * USUAL_RULES.laps]

    def picture(self) -> str:
        seat = next(iter(self.deal))
        return grid_svg(
            self.cells(seat),
            f"Inside {seat}'s head",
            "Run this cell to see everybody's candidates side by side, answer by answer.",
            seats=self.deal,
        )

    def describe(self) -> str:
        return "Every player's candidates, side by side. Run this cell to step through the round."
