"""Lesson 1's screen: ask about a hidden card, and step into any world to see whether it fits."""

import random
from collections.abc import Iterator

from brook_logic.cards import Card, CardSet
from brook_logic.questions import Answer, Question
from brook_logic.relations import HIGHER, STANDARD
from brook_logic.render.grid import Cells, view_cells, with_rings
from brook_logic.render.svg import grid_svg
from brook_logic.screens.screen import Event, Screen
from brook_logic.solver.explain import why_not
from brook_logic.solver.view import View


class Worlds(Screen):
    """Deals the player a card at the view's table. Any answers in the view are set aside."""

    template = "worlds"
    relations = STANDARD

    def __init__(self, view: View, seed: int | None = None) -> None:
        self._table = view.with_answers([])
        self._rng = random.Random(seed)
        self.relation, self.target = HIGHER.name, next(iter(view.visible))
        self._deal()
        super().__init__()

    def _deal(self) -> None:
        self.view = self._table
        self._hidden = self._rng.choice(list(self.view.candidates))
        self.visited: Card | None = None
        self.turned = False

    @property
    def question(self) -> Question:
        return Question(self.view.me, self.relation, self.target)

    @property
    def cells(self) -> Cells:
        return with_rings(view_cells(self.view), CardSet(self.visited or ()))

    def answer_in(self, world: Card, question: Question) -> Answer:
        """What the question gets in the world where my card is this one."""
        return Answer(question, question.relation(world, self.view.visible[question.target]))

    def lines(self) -> Iterator[tuple[Answer, int, Answer | None]]:
        """Each answer heard, the number of worlds that it left, and what the visited world would answer."""
        world = self.visited if self.visited in self.view.unseen else None
        for answer, left in zip(self.view.answers, self.view.history()[1:], strict=True):
            yield answer, len(left), self.answer_in(world, answer.question) if world else None

    @property
    def story(self) -> str:
        world, left = self.visited, len(self.view.candidates)
        if world is None:
            return "Click any card to visit the world in which it is yours."
        if world not in self.view.unseen:
            return f"There is no such world. {why_not(self.view, world)}"
        if self.turned and world is self._hidden:
            among = "the only world left" if left == 1 else f"one of the {left} left"
            return f"Your card is the {world.symbol}. This is the real world, and it was {among}."
        if world not in self.view.candidates:
            return (
                f"With the {world.symbol}, you would have heard a different answer. This world is ruled out."
            )
        return f"With the {world.symbol}, you would see and hear just what you did. This world is possible."

    def do_relation(self, event: Event) -> None:
        self.relation = event.value

    def do_target(self, event: Event) -> None:
        self.target = event.value

    def do_ask(self, event: Event) -> None:
        answer = self.answer_in(self._hidden, self.question)
        self.view = self.view.with_answers([*(old for old in self.view.answers if old != answer), answer])

    def do_undo(self, event: Event) -> None:
        self.view = self.view.with_answers(self.view.answers[:-1])

    def do_visit(self, event: Event) -> None:
        self.visited = None if self.visited is Card(event.value) else Card(event.value)

    def do_turn(self, event: Event) -> None:
        self.visited, self.turned = self._hidden, True

    def do_deal(self, event: Event) -> None:
        self._deal()

    def picture(self) -> str:
        return grid_svg(
            view_cells(self._table),
            "Each white card is a possible world",
            "Run this cell to ask questions, and to visit any world by clicking its card.",
            seats={"you": None, **self._table.visible},
        )

    def describe(self) -> str:
        return "The possible worlds at this table. Run this cell to explore them."
