"""One moment of a game, as the room or as one seat sees it. A scene keeps no card that is still hidden."""

from functools import cached_property
from typing import NamedTuple

from brook_logic._support.wording import capital, count, listing
from brook_logic.cards import Card, CardSet
from brook_logic.game import Game
from brook_logic.game.seating import answerer
from brook_logic.questions import Answer
from brook_logic.render.grid import Cells, view_cells, with_chances, with_rings
from brook_logic.solver.clues import clue
from brook_logic.solver.evidence import Posterior, posterior
from brook_logic.solver.verdict import Kind
from brook_logic.solver.view import Verdict, View


class Place(NamedTuple):
    """A seat as it is drawn."""

    name: str
    playing: bool
    card: Card | None
    won: CardSet
    guess: Card | None
    wins: bool


class Heard(NamedTuple):
    """An answer, how many cards it removed, and how many it left."""

    answer: Answer
    removed: int
    left: int


class Scene:
    """What everybody knows. No card is face up until the round is settled."""

    def __init__(self, game: Game, you: str | None = None) -> None:
        now = game.round
        self.you = you
        """The seat of the person who is looking, if they are playing."""
        self.seats, self.rules, self.won, self.winner = game.seats, game.rules, game.won, game.winner
        self.number, self.overtime, self.order = now.number, now.overtime, now.order
        self.turn, self.why_starter = now.turn, now.why_starter
        self.answers, self.guesses, self.round_winners = now.answers, now.guesses, tuple(now.winners)
        self.players_next, self.overtime_next = game.players, game.overtime
        self.cards = dict(now.deal) if now.finished else {}
        """Those that are face up."""

    @property
    def questions(self) -> int:
        """How many the whole round has."""
        return self.rules.laps * len(self.order)

    @property
    def asking(self) -> bool:
        return len(self.answers) < self.questions

    @property
    def stage(self) -> str:
        if self.asking:
            return f"lap {len(self.answers) // len(self.order) + 1} of {self.rules.laps}"
        return "guesses" if self.turn else "result"

    @property
    def places(self) -> list[Place]:
        cards, guesses, winners = self.cards, dict(self.guesses), self.round_winners
        return [
            Place(
                seat, seat in self.order, cards.get(seat), self.won[seat], guesses.get(seat), seat in winners
            )
            for seat in self.seats
        ]

    def answerer(self, answer: Answer) -> str:
        seat = answerer(answer.question.asker, answer.question.target, self.seats)
        return seat if seat in self.seats else capital(seat)

    @property
    def standing(self) -> str:
        """Who won the round, and what that means for the game."""
        winners = self.round_winners
        if self.winner:
            return f"{self.winner} wins the game!"
        news = f"{listing(winners)} {'wins a card' if len(winners) == 1 else 'each win a card'}."
        if not winners:
            news = "Nobody wins a card."
        if self.overtime:
            return f"{news} {listing(self.players_next)} stay in."
        if self.overtime_next:
            tie = f"Several players have reached {count(self.rules.cards_to_win, 'card')}"
            return f"{news} {tie}, so overtime follows: the first to be a round's only winner takes the game."
        return news


class SeatScene(Scene):
    """What one seat knows; or, if it is out in overtime, what the starter knows.

    `recent` is how many answers are news, where that is not just the last move.
    """

    def __init__(self, game: Game, seat: str, you: str | None = None, recent: int | None = None) -> None:
        super().__init__(game, you)
        self.view: View = game.situation(seat if seat in self.order else self.order[0]).view
        self.cards |= self.view.visible
        self.recent = int(not self.guesses) if recent is None else recent

    @property
    def whose(self) -> str:
        return "your" if self.view.me == self.you else f"{self.view.me}'s"

    @cached_property
    def sizes(self) -> tuple[int, ...]:
        """How many cards were possible before any answer, and then after each."""
        return tuple(len(cards) for cards in self.view.history())

    @cached_property
    def heard(self) -> list[Heard]:
        sizes = self.sizes
        return [
            Heard(answer, sizes[n] - sizes[n + 1], sizes[n + 1]) for n, answer in enumerate(self.view.answers)
        ]

    @property
    def news(self) -> list[Heard]:
        """The recent answers that removed cards. If none did, the last one."""
        recent = self.heard[-self.recent :] if self.recent else []
        return [heard for heard in recent if heard.removed] or ([] if self.guesses else recent[-1:])

    @cached_property
    def verdict(self) -> Verdict | None:
        guess = dict(self.guesses).get(self.view.me)
        return self.view.check(guess) if guess else None

    @cached_property
    def evidence(self) -> Posterior | None:
        """What the guesses made before this seat's own say about its card."""
        earlier = self.guesses[: self.order.index(self.view.me)]
        return posterior(self.view, earlier) if earlier else None

    def cells(self, heat: bool) -> Cells:
        cells = view_cells(self.view, self.recent)
        if heat and self.evidence:
            cells = with_chances(cells, self.evidence.chances)
        return with_rings(cells, CardSet(self.verdict.guess)) if self.verdict else cells

    def meaning(self, heard: Heard) -> str:
        """What an answer does for this seat."""
        answer, removed, left = heard
        view = self.view
        if view.me not in (answer.question.asker, answer.question.target):
            return f"Both of those cards are in sight, so this says nothing about {self.whose} card."
        if not view.rules.counts_for(view.me, answer.question):
            return "By the house rules, an overheard answer does not count."
        so = f"So {self.whose} card is {clue(view, answer)}"
        if not removed:
            return f"{so}, which was known already."
        return f"{so}. That rules out {count(removed, 'card')} and leaves {left}."

    @property
    def outcome(self) -> str:
        """Whether this seat's guess came true, once the round is settled."""
        card = self.cards.get(self.view.me)
        if self.verdict is None or card is None:
            return ""
        was = f"{capital(self.whose)} card was the {card.symbol}."
        if self.verdict.guess is not card:
            return f"Not this time. {was}"
        how = "by pure logic" if self.verdict.kind == Kind.FORCED else "with some luck"
        return f"Right, {how}! {was}"
