"""Lesson 3's screen: call as few answers as you can, as witnesses, until no counterexample is left."""

import random
from typing import NamedTuple

from brook_logic.cards import DECK, Card, CardSet
from brook_logic.questions import Answer, Question
from brook_logic.relations import STANDARD
from brook_logic.render.grid import view_cells, with_rings
from brook_logic.render.svg import grid_svg
from brook_logic.screens.screen import Event, Screen
from brook_logic.solver.view import View

_SEATS = ("Ana", "Ben", "Cy", "Dee")
_WITNESSES = 6
_SHARE_FORCED = 0.75


class Case(NamedTuple):
    """A guess that was right, and the view from which it was made."""

    guess: Card
    view: View


def case(mine: str, others: str, questions: list[str]) -> Case:
    """The round in which I hold this card, and get true answers to these questions."""
    table = View(dict(zip(_SEATS, others.split(), strict=True)))
    asked = [Question.parse(f"me {question}") for question in questions]
    answers = [(q, q.relation(mine, table.visible[q.target])) for q in asked]
    return Case(Card(mine), table.with_answers(answers))


def random_case(rng: random.Random) -> Case:
    """Forced guesses are rare, so deal until one turns up; or, now and then, until a near miss does."""
    candidates = 1 if rng.random() < _SHARE_FORCED else 2
    questions = [f"{relation} {seat}" for relation in STANDARD for seat in _SEATS]
    while True:
        mine, *others = map(str, rng.sample(list(DECK), 1 + len(_SEATS)))
        found = case(mine, " ".join(others), rng.sample(questions, _WITNESSES))
        if len(found.view.candidates) == candidates:
            return found


CASES = (
    case("AD", "9H 3D QH JD", ["color Dee", "suit Ben", "parity Dee", "< Ben"]),
    case("3H", "5D 3C 8H KS", ["color Ben", "suit Ana", "> Ben", "< Ben", "<= Cy", "suit Cy"]),
    case("8S", "5H 10D 4S QC", ["> Ana", "color Ben", "parity Dee", "< Ben", "suit Cy", "<= Dee"]),
    case("JC", "JH JD 9C 8S", ["> Dee", "color Cy", "parity Cy", "> Ben", "suit Dee", "< Ana"]),
)


class Courtroom(Screen):
    template = "courtroom"
    cases = CASES

    def __init__(self, seed: int | None = None) -> None:
        self._rng = random.Random(seed)
        self._hear(CASES[0])
        super().__init__()

    def _hear(self, case: Case) -> None:
        self.case = case
        self.called: frozenset[int] = frozenset()

    def _counterexamples(self, called: frozenset[int]) -> CardSet:
        guess, view = self.case
        return view.with_answers(view.answers[position] for position in called).candidates - guess

    @property
    def counterexamples(self) -> CardSet:
        return self._counterexamples(self.called)

    @property
    def objection(self) -> Card:
        """The counterexample that most of the uncalled witnesses would let through."""
        alone = [self._counterexamples(frozenset([position])) for position in range(len(self.witnesses))]
        return max(self.counterexamples, key=lambda card: sum(card in cards for cards in alone))

    @property
    def witnesses(self) -> tuple[Answer, ...]:
        return self.case.view.answers

    @property
    def spare(self) -> list[int]:
        """The called witnesses that a finished proof could lose, each taken alone."""
        return [p for p in sorted(self.called) if not self._counterexamples(self.called - {p})]

    @property
    def standing(self) -> str:
        if self.counterexamples:
            return "lucky" if len(self.called) == len(self.witnesses) else "objection"
        if self.spare:
            return "spare"
        shortest = self.case.view.check(self.case.guess).proof
        return "shortest" if len(self.called) == len(shortest) else "longer"

    @property
    def moment(self) -> Case:
        return self.case

    def do_call(self, event: Event) -> None:
        self.called ^= {int(event.value)}

    def do_case(self, event: Event) -> None:
        self._hear(CASES[int(event.value)])

    def do_deal(self, event: Event) -> None:
        self._hear(random_case(self._rng))

    def picture(self) -> str:
        guess, view = CASES[0]
        return grid_svg(
            with_rings(view_cells(view.with_answers([])), CardSet(guess)),
            f"The case of the {guess.symbol}",
            "Until a witness speaks, every other white card is a counterexample.",
            f"Your witnesses: {', '.join(map(str, view.answers))}.",
            "Run this cell to call them, one at a time, until the objections stop.",
            seats={"you": None, **view.visible},
        )

    def describe(self) -> str:
        return "The courtroom. Run this cell to call answers as witnesses."
