"""Lesson 6's screen: build a plan of two questions, and see the heaps that it sorts the candidates into."""

import random
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from brook_logic.cards import Card, CardSet
from brook_logic.errors import QuestionError
from brook_logic.questions import Question, QuestionLike
from brook_logic.relations import STANDARD
from brook_logic.render.grid import view_cells, with_rings
from brook_logic.render.plans import odds
from brook_logic.render.svg import grid_svg
from brook_logic.screens.screen import Event, Screen
from brook_logic.solver.information import require_candidates
from brook_logic.solver.plans import Plan
from brook_logic.solver.view import View

SLOTS = ("first", "yes", "no")
"""The first question, and the second after each answer."""


class Meter(NamedTuple):
    name: str
    value: float
    reading: str
    full: float
    """The value at the end of its bar."""


class Heaps(Screen):
    """Each of `advisers` is a name and two questions, and becomes a button that loads that plan."""

    template = "heaps"

    def __init__(
        self, view: View, advisers: Mapping[str, Sequence[QuestionLike]] = {}, seed: int | None = None
    ) -> None:
        self.view = require_candidates(view)
        self.questions = [Question(view.me, relation, seat) for seat in view.visible for relation in STANDARD]
        self.advisers = {name: [self._offered(str(q)) for q in plan] for name, plan in advisers.items()}
        if any(len(plan) != 2 for plan in self.advisers.values()):
            raise QuestionError('An adviser has two questions, as in ["me color Ana", "me parity Ben"].')
        self._rng = random.Random(seed)
        self.asked: dict[str, Question | None] = dict.fromkeys(SLOTS)
        self._favorites: list[Card] = []
        self.records = self.meters
        super().__init__()

    @property
    def plan(self) -> Plan:
        first = self.asked["first"]
        if first is None:
            return Plan(self.view)
        after_yes, after_no = self.view.hear(first, True), self.view.hear(first, False)
        return Plan(self.view, first, _last(after_yes, self.asked["yes"]), _last(after_no, self.asked["no"]))

    @property
    def meters(self) -> list[Meter]:
        # The bars are longer than any plan can fill, so that they do not give the limits away.
        plan, room = self.plan, min(1, 6 / len(self.view.candidates))
        return [
            Meter("Expected gain", plan.bits, f"{plan.bits:.3f} bits", 3),
            Meter("Right guess", float(plan.chance_right), odds(plan.chance_right), room),
            Meter("Forced guess", float(plan.chance_forced), odds(plan.chance_forced), room),
        ]

    def guess_in(self, heap: CardSet) -> Card:
        """The card that was last clicked in this heap, or else its first."""
        return next(card for card in (*self._favorites, *heap) if card in heap)

    def do_first(self, event: Event) -> None:
        self._ask(first=self._offered(event.value))

    def do_yes(self, event: Event) -> None:
        self._ask(yes=self._offered(event.value))

    def do_no(self, event: Event) -> None:
        self._ask(no=self._offered(event.value))

    def do_adviser(self, event: Event) -> None:
        first, second = self.advisers[event.value]
        self._ask(first=first, yes=second, no=second)

    def do_random(self, event: Event) -> None:
        self._ask(**{slot: self._rng.choice(self.questions) for slot in SLOTS})

    def do_guess(self, event: Event) -> None:
        card = Card(event.value)
        heap = next((list(cards) for cards in self.plan.endings if card in cards), [card])
        # The guess is a heap's one stop for the Tab key, so pressing it has to reach the other cards.
        if card is self.guess_in(CardSet(heap)):
            card = heap[(heap.index(card) + 1) % len(heap)]
        self._favorites = [card, *(other for other in self._favorites if other is not card)]

    def _ask(self, **questions: Question | None) -> None:
        self.asked |= questions
        self.records = [max(pair) for pair in zip(self.records, self.meters, strict=True)]

    def _offered(self, text: str) -> Question | None:
        question = Question.parse(text, (self.view.me, *self.view.visible)) if text else None
        if question and question not in self.questions:
            raise QuestionError(f'"{text}" is not on offer. Ask one of the seven, as "{self.view.me}".')
        return question

    def picture(self) -> str:
        cells = view_cells(self.view, recent=0)
        return grid_svg(
            with_rings(cells, CardSet(self.guess_in(self.view.candidates))),
            "With no questions: one heap, and one guess",
            "Run this cell to build a plan, and to see the heaps that it makes.",
        )

    def describe(self) -> str:
        return "A plan of two questions, and its heaps. Run this cell to build one."


def _last(view: View, question: Question | None) -> Plan:
    if question is None or not view.candidates:
        return Plan(view)
    return Plan(view, question, Plan(view.hear(question, True)), Plan(view.hear(question, False)))
