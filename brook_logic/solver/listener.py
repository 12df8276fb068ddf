"""What somebody knows who sees no card and hears every answer."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from constraint import AllDifferentConstraint, Problem

from brook_logic._support.frozen_dict import FrozenDict
from brook_logic._support.wording import count
from brook_logic._support.world_checks import MOST_WORLDS
from brook_logic.cards import CARDS, DECK, Card, CardLike, CardSet, CardsLike, read_cards
from brook_logic.errors import LimitError, TableError
from brook_logic.questions import Answer, AnswerLike, QuestionLike, read_answers
from brook_logic.seats import MOST_SEATS, read_seats, require_seated
from brook_logic.solver.search.backtracking import Search
from brook_logic.solver.search.counting import Tally, tally
from brook_logic.solver.search.deal_solver import DealSolver, Heard, network_of
from brook_logic.solver.search.network import Domains, Network
from brook_logic.solver.search.replay import Recorder, SearchStep
from brook_logic.worlds import Worlds


def listen(seats: Iterable[str], answers: Iterable[AnswerLike], won: CardsLike = ()) -> dict[str, CardSet]:
    """Each seat's exact candidates, for somebody who only hears the answers. All empty if no deal fits.

    >>> cards = listen(["Ana", "Ben", "Cy"], [("Ana > Ben", True), ("Ben > Cy", True)])
    >>> sorted({card.rank for card in cards["Ben"]})
    [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
    """
    return Listener(seats, answers, won).candidates


class Listener:
    """The seats, the won cards and the answers heard, with no card in sight. It never changes.

    >>> listener = Listener(["Ana", "Ben", "Cy"]).hear("Ana > Ben", True).hear("Ben > Cy", True)
    >>> listener.count_deals(), listener.chance("Ana", "KS")
    (18304, Fraction(3, 52))
    """

    def __init__(self, seats: Iterable[str], answers: Iterable[AnswerLike] = (), won: CardsLike = ()) -> None:
        self._seats = _seats_to_follow(seats)
        self._answers = read_answers(answers, self._seats)
        self._won = _read_won(won)

    @property
    def seats(self) -> tuple[str, ...]:
        return self._seats

    @property
    def answers(self) -> tuple[Answer, ...]:
        return self._answers

    @property
    def won(self) -> CardSet:
        return self._won

    def hear(self, question: QuestionLike, yes: bool) -> Listener:
        """The listener after one more answer."""
        return Listener(self.seats, [*self.answers, (question, yes)], self.won)

    def model(self) -> Problem:
        """The round as a python-constraint problem, whose solutions are the deals that fit."""
        if self.won == DECK:
            raise TableError("All 52 cards are won, which leaves none to deal. Take some out of won=.")
        problem = Problem(DealSolver())
        problem.addVariables(self.seats, list(DECK - self.won))
        problem.addConstraint(AllDifferentConstraint())
        for answer in dict.fromkeys(self.answers):
            problem.addConstraint(Heard(answer), [answer.question.asker, answer.question.target])
        return problem

    @property
    def candidates(self) -> dict[str, CardSet]:
        """For each seat, the cards that some deal gives it. All empty if no deal fits."""
        return dict(zip(self.seats, map(CardSet.from_mask, self._candidates), strict=True))

    def deal(self) -> dict[str, Card] | None:
        """One deal that fits every answer, or None if there is none."""
        deal = Search(self._network).deal()
        return None if deal is None else dict(self._named(deal))

    def worlds(self) -> Worlds[Mapping[str, Card]]:
        """The deals that fit, as possible worlds in which each seat sees every card but its own.

        >>> deals = Listener(["Ana", "Ben"], [("Ana > Ben", True), ("Ana suit Ben", True)]).worlds()
        >>> len(deals), {deal["Ben"].rank for deal in deals.where(deals.knows_which("Ana"))}
        (312, {12})
        """
        if self.count_deals() > MOST_WORLDS:
            raise LimitError(
                f"{self.count_deals():,} deals fit, and Worlds holds at most {MOST_WORLDS:,}. "
                "Hear more answers, seat fewer, or take cards out with won=."
            )
        sees = {seat: _AllBut(seat) for seat in self.seats}
        return Worlds(map(self._named, Search(self._network).deals()), sees=sees)

    def count_deals(self) -> int:
        """How many deals fit. Always works for six seats; with more, it may raise `LimitError`."""
        return self._tally.deals

    def chances(self, seat: str) -> dict[Card, Fraction]:
        """The exact chance of each of the seat's candidates, if every deal that fits is as likely."""
        require_seated(seat, self.seats)
        deals, by_seat = self._tally
        counts = by_seat[self.seats.index(seat)]
        return {card: Fraction(counts[card.index], deals) for card in CARDS if counts[card.index]}

    def chance(self, seat: str, card: CardLike) -> Fraction | None:
        """The exact chance that the seat holds the card. None if no deal fits."""
        card, chances = Card(card), self.chances(seat)
        return chances.get(card, Fraction(0)) if chances else None

    def steps(self, every_card: bool = False) -> list[SearchStep]:
        """What the search does to find one deal, or with `every_card`, to settle all the candidates."""
        recorder = Recorder(self.seats, self._network.domains)
        search = Search(self._network, recorder)
        if every_card:
            recorder.finish(search.candidates())
        elif not search.deal():
            recorder.finish([0] * len(self.seats))
        return recorder.steps

    def _named(self, deal: list[int]) -> Mapping[str, Card]:
        return FrozenDict({seat: CARDS[card] for seat, card in zip(self.seats, deal, strict=True)})

    @cached_property
    def _network(self) -> Network:
        return Network([0] * len(self.seats)) if self.won == DECK else network_of(self.model())

    @cached_property
    def _candidates(self) -> Domains:
        return Search(self._network).candidates()

    @cached_property
    def _tally(self) -> Tally:
        return tally(self._network, self._candidates)

    def _key(self) -> tuple[object, ...]:
        return self._seats, self._answers, self._won

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Listener) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        lines = [f"{seat}: {count(len(cards), 'candidate')}" for seat, cards in self.candidates.items()]
        return "\n".join([f"A listener who has heard {count(len(self.answers), 'answer')}", *lines])


@dataclass(frozen=True)
class _AllBut:
    """What a seat sees of a deal. Unlike a lambda, this can be compared and pickled."""

    seat: str

    def __call__(self, deal: Mapping[str, Card]) -> tuple[Card, ...]:
        return tuple([card for seat, card in deal.items() if seat != self.seat])


def _seats_to_follow(seats: Iterable[str]) -> tuple[str, ...]:
    if isinstance(seats, str) or not isinstance(seats, Iterable) or not (names := tuple(seats)):
        raise TableError(f'seats= is a list of names, such as ["Ana", "Ben", "Cy"], not {seats!r}.')
    if len(names) > MOST_SEATS:
        raise LimitError(f"A listener follows at most {MOST_SEATS} seats, and this table has {len(names)}.")
    return read_seats(names)


def _read_won(won: CardsLike) -> CardSet:
    if isinstance(won, CardSet):
        return won
    mask = 0
    for card in read_cards(won):
        if mask & card.bit:
            raise TableError(f"The {card.symbol} is won twice. A deck has only one.")
        mask |= card.bit
    return CardSet.from_mask(mask)
