"""One moment of a game as one seat sees it. Until the round is settled, that seat's card is not in it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from brook_logic._support.wording import capital, count, listing
from brook_logic.cards import Card, CardSet
from brook_logic.game import Game, Situation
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


@dataclass(frozen=True)
class Scene:
    situation: Situation
    turn: str | None
    why_starter: str
    won: dict[str, CardSet]
    winner: str | None
    players_next: tuple[str, ...]
    overtime_next: bool
    shown_card: Card | None
    """The seat's own card, once the last guess has been made."""
    round_winners: tuple[str, ...]
    you: str | None
    """The seat of the person at the keyboard, if they are playing."""

    @staticmethod
    def of(game: Game, seat: str, you: str | None = None) -> "Scene":
        """From this seat; or, if it is out in overtime, from the starter's."""
        now = game.round
        seat = seat if seat in now.players else now.starter
        return Scene(
            situation=game.situation(seat),
            turn=game.turn,
            why_starter=now.why_starter,
            won=game.won,
            winner=game.winner,
            players_next=game.players,
            overtime_next=game.overtime,
            shown_card=now.deal[seat] if now.finished else None,
            round_winners=tuple(now.winners),
            you=you,
        )

    @property
    def view(self) -> View:
        return self.situation.view

    @property
    def whose(self) -> str:
        return "your" if self.view.me == self.you else f"{self.view.me}'s"

    @property
    def questions(self) -> int:
        """How many the whole round has."""
        return self.view.rules.laps * len(self.situation.players)

    @property
    def asking(self) -> bool:
        return len(self.view.answers) < self.questions

    @property
    def stage(self) -> str:
        if self.asking:
            return (
                f"lap {len(self.view.answers) // len(self.situation.players) + 1} of {self.view.rules.laps}"
            )
        return "guesses" if self.turn else "result"

    @property
    def places(self) -> list[Place]:
        cards: dict[str, Card | None] = {**self.view.visible, self.view.me: self.shown_card}
        guesses = dict(self.situation.guesses)
        return [
            Place(
                seat,
                seat in cards,
                cards.get(seat),
                self.won[seat],
                guesses.get(seat),
                seat in self.round_winners,
            )
            for seat in self.situation.seats
        ]

    @cached_property
    def heard(self) -> list[Heard]:
        sizes = [len(cards) for cards in self.view.history()]
        return [
            Heard(answer, sizes[n] - sizes[n + 1], sizes[n + 1]) for n, answer in enumerate(self.view.answers)
        ]

    @property
    def last_answer(self) -> Answer | None:
        """The answer just given, unless somebody has guessed since."""
        return self.view.answers[-1] if self.view.answers and not self.situation.guesses else None

    @cached_property
    def verdict(self) -> Verdict | None:
        guess = dict(self.situation.guesses).get(self.view.me)
        return self.view.check(guess) if guess else None

    @cached_property
    def evidence(self) -> Posterior | None:
        """What the guesses made before this seat's own say about its card."""
        earlier = self.situation.guesses[: self.situation.order.index(self.view.me)]
        return posterior(self.view, earlier) if earlier else None

    def cells(self, heat: bool, recent: int = 1) -> Cells:
        cells = view_cells(self.view, recent if self.last_answer else 0)
        if heat and self.evidence:
            cells = with_chances(cells, self.evidence.chances)
        return with_rings(cells, CardSet(self.verdict.guess)) if self.verdict else cells

    def answerer(self, answer: Answer) -> str:
        seat = answerer(answer.question.asker, answer.question.target, self.situation.seats)
        return seat if seat in self.situation.seats else capital(seat)

    @property
    def meaning(self) -> str:
        """What the last answer does for this seat."""
        answer, removed, left = self.heard[-1]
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
        if self.verdict is None or self.shown_card is None:
            return ""
        was = f"{capital(self.whose)} card was the {self.shown_card.symbol}."
        if self.verdict.guess is not self.shown_card:
            return f"Not this time. {was}"
        how = "by pure logic" if self.verdict.kind == Kind.FORCED else "with some luck"
        return f"Right, {how}! {was}"

    @property
    def standing(self) -> str:
        """Who won the round, and what that means for the game."""
        winners, situation = self.round_winners, self.situation
        if self.winner:
            return f"{self.winner} wins the game!"
        news = f"{listing(winners)} {'wins a card' if len(winners) == 1 else 'each win a card'}."
        if not winners:
            news = "Nobody wins a card."
        if situation.overtime:
            return f"{news} {listing(self.players_next)} stay in."
        if self.overtime_next:
            tie = f"Several players have reached {count(self.view.rules.cards_to_win, 'card')}"
            return f"{news} {tie}, so overtime follows: the first to be a round's only winner takes the game."
        return news
