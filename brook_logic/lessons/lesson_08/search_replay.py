"""Lesson 8's screen: the listener's search, one step at a time, on a small grid for each seat."""

from collections.abc import Mapping

from brook_logic._support.wording import capital
from brook_logic.cards import DECK, Card, CardSet
from brook_logic.lessons.lesson_08.overheard_rounds import ROUNDS, round_svg
from brook_logic.screens.screen import Event, Screen
from brook_logic.solver.listener import Listener
from brook_logic.solver.search.replay import SearchStep, StepKind

_HEADLINES = {
    StepKind.START: "Ready",
    StepKind.CROSS_OUT: "Cross out",
    StepKind.STUCK: "Stuck",
    StepKind.SUPPOSE: "Suppose",
    StepKind.DEAD_END: "Dead end",
    StepKind.RESTART: "Start again",
    StepKind.DEAL: "Found a deal",
    StepKind.END: "No deal",
}


class SearchReplay(Screen):
    """Offers each of these rounds by its name. Any answer can be flipped, and the search then starts over."""

    template = "search_replay"

    def __init__(self, rounds: Mapping[str, Listener] = ROUNDS) -> None:
        self.rounds = rounds
        self.chosen = next(iter(rounds))
        self._record(rounds[self.chosen])
        super().__init__()

    def _record(self, listener: Listener) -> None:
        self.steps = listener.steps()
        self.listener, self.place = listener, 0

    @property
    def step(self) -> SearchStep:
        return self.steps[self.place]

    @property
    def last(self) -> int:
        return len(self.steps) - 1

    @property
    def headline(self) -> str:
        return _HEADLINES[self.step.kind]

    @property
    def sentence(self) -> str:
        return capital(self.step.sentence.removeprefix("Dead end: "))

    @property
    def deck(self) -> CardSet:
        return DECK - self.listener.won

    def domain(self, seat: str) -> CardSet:
        """A deal is one choice among the cards left, so it is ringed and crosses nothing out."""
        return self.steps[self.place - (self.step.kind == StepKind.DEAL)].cards[seat]

    def states(self, seat: str) -> dict[Card, str]:
        """How each card stands. What is crossed out under a supposition is in pencil, and may come back."""
        step, domain = self.step, self.domain(seat)
        settled = (s for s in self.steps[self.place :: -1] if not s.suppositions and s.kind != StepKind.DEAL)
        before_supposing = next(settled).cards[seat]

        def state(card: Card) -> str:
            if step.kind == StepKind.DEAL and card in step.cards[seat]:
                return "dealt"
            if card in domain:
                return "left"
            if seat == step.seat and card in step.removed:
                return "struck"
            return "pencil" if card in before_supposing else "ink"

        return {card: state(card) for card in self.deck}

    @property
    def moment(self) -> str:
        return self.chosen

    def do_choose(self, event: Event) -> None:
        self.chosen = event.value
        self._record(self.rounds[self.chosen])

    def do_flip(self, event: Event) -> None:
        answers, place = list(self.listener.answers), int(event.value)
        answers[place] = answers[place].flipped()
        self._record(Listener(self.listener.seats, answers, self.listener.won))

    def do_go(self, event: Event) -> None:
        self.place = max(0, min(int(event.value), self.last))

    def do_move(self, event: Event) -> None:
        self.place = max(0, min(self.place + int(event.value), self.last))

    def picture(self) -> str:
        return round_svg(self.rounds[self.chosen], "Run this cell to watch the solver work, step by step.")

    def describe(self) -> str:
        return "The solver at work. Run this cell to step through its search."
