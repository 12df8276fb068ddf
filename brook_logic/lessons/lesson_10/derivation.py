"""Lesson 10's screen: build a derivation, one checked step at a time, or find the card that sinks it."""

from typing import NamedTuple

from brook_logic.cards import DECK, Card, CardSet
from brook_logic.errors import BrookError
from brook_logic.lessons.lesson_10.steps import (
    FACTS,
    HIGH,
    ODD,
    RED,
    THIRD,
    Fact,
    If,
    Line,
    Or,
    counterexamples,
    pattern,
)
from brook_logic.render import shapes
from brook_logic.render.grid import Cells, set_cells, with_rings
from brook_logic.screens.screen import Event, Screen


class Challenge(NamedTuple):
    premises: tuple[Line, ...]
    goal: Fact


class Step(NamedTuple):
    line: Line
    reason: str


class Trial(NamedTuple):
    """A card, held against some lines and what is said to follow from them."""

    card: Card
    places: list[int]
    claim: Fact
    fallacy: str | None = None


CHALLENGES = (
    Challenge((If(RED, ODD), If(ODD, HIGH), RED), HIGH),
    Challenge((If(ODD, HIGH), If(HIGH, RED), ~RED), ~ODD),
    Challenge((If(THIRD, ~ODD), Or(RED, ODD), If(RED, HIGH), ~HIGH), ~THIRD),
    Challenge((If(THIRD, RED), If(RED, HIGH), If(ODD, HIGH), THIRD), ODD),
    Challenge((If(HIGH, ~ODD), If(RED, ODD), Or(HIGH, THIRD), If(~RED, ODD)), THIRD),
)


class Derivation(Screen):
    template = "derivation"
    challenges, facts = CHALLENGES, FACTS

    def __init__(self) -> None:
        self.solved: set[int] = set()
        self._begin(0)
        super().__init__()

    def _begin(self, number: int) -> None:
        self.number = number
        self.steps = [Step(premise, "premise") for premise in CHALLENGES[number].premises]
        self.chosen: list[int] = []
        self.trial: Trial | None = None
        self.objecting = False
        self.repeated: int | None = None
        """The number of the line that the student has just tried to derive again."""

    @property
    def goal(self) -> Fact:
        return CHALLENGES[self.number].goal

    @property
    def proved(self) -> bool:
        return self.steps[-1].line == self.goal

    @property
    def sunk(self) -> bool:
        """Whether the student has shown a counterexample to the whole argument."""
        return bool(
            self.objecting and self.trial and self.trial.card in counterexamples(*CHALLENGES[self.number])
        )

    @property
    def cells(self) -> Cells:
        return with_rings(set_cells(DECK), CardSet([self.trial.card] if self.trial else []))

    def do_line(self, event: Event) -> None:
        place, self.repeated = int(event.value), None
        others = [other for other in self.chosen if other != place]
        self.chosen = others if place in self.chosen else [*others[-1:], place]

    def do_claim(self, event: Event) -> None:
        claim, places = FACTS[int(event.value)], sorted(self.chosen)
        lines = [step.line for step in self.steps]
        self.trial = None
        self.repeated = lines.index(claim) + 1 if claim in lines else None
        if self.repeated:
            return
        if len(places) < 2:
            raise BrookError("First pick the two lines that your step comes from.")
        used = [lines[place] for place in places]
        name = pattern(used, claim)
        if against := counterexamples(used, claim):
            # The most telling card is one that fits the other lines too.
            card = max(against, key=lambda card: sum(line(card) for line in lines))
            self.trial = Trial(card, places, claim, name)
            return
        self.steps.append(Step(claim, f"{places[0] + 1}, {places[1] + 1}: {name or 'no card breaks it'}"))
        self.chosen = []
        if self.proved:
            self.solved.add(self.number)

    def do_object(self, event: Event) -> None:
        self.objecting, self.trial, self.chosen, self.repeated = not self.objecting, None, [], None

    def do_card(self, event: Event) -> None:
        premises = range(len(CHALLENGES[self.number].premises))
        self.trial = Trial(Card(event.value), list(premises), self.goal)
        if self.sunk:
            self.solved.add(self.number)

    def do_challenge(self, event: Event) -> None:
        self._begin(int(event.value))

    def picture(self) -> str:
        premises, goal = CHALLENGES[0]
        lines = [f"{number}. {premise}" for number, premise in enumerate(premises, 1)]
        words, bottom = shapes.paragraphs(34, [*lines, "Which two lines give you a first step?"])
        title = f"Derive this about your card: {goal}"
        heading = shapes.text(shapes.MARGIN, 26, title, shapes.GOLD, 15, bold=True)
        return shapes.picture(shapes.WIDTH, bottom + shapes.MARGIN, " ".join([title, *lines]), heading, words)

    def describe(self) -> str:
        return "A derivation, to be built one step at a time."
