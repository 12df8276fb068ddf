"""One player's view of a round, as far as the notes give it."""

from __future__ import annotations

from typing import NamedTuple

from brook_logic.cards import CardSet
from brook_logic.house_rules import HouseRules
from brook_logic.notes.records import NotedAnswer, Round, Seat
from brook_logic.solver.view import View


class Sight(NamedTuple):
    """Like a `View`, it never holds the player's own card. Unlike one, it may have details missing."""

    me: str
    others: tuple[Seat, ...]
    answers: tuple[NotedAnswer, ...]
    won: CardSet
    maybe_won: CardSet
    """Earlier guesses that the notes call neither right nor wrong."""
    rules: HouseRules

    @staticmethod
    def of(me: str, round_: Round, won: CardSet, maybe_won: CardSet, rules: HouseRules) -> Sight:
        others = tuple(seat for seat in known_seats(round_) if seat.name != me)
        in_sight = [seat.card for seat in others if seat.card]
        return Sight(me, others, round_.answers, won, maybe_won - in_sight, rules)

    @property
    def is_complete(self) -> bool:
        has_answers = all(noted.yes is not None for noted in self.answers)
        return has_answers and not self.maybe_won and all(seat.card for seat in self.others)

    def counts(self, noted: NotedAnswer) -> bool:
        """Whether the house rules let this player use the answer."""
        return self.rules.counts_for(self.me, noted.question)

    def known_part(self) -> tuple[View, tuple[NotedAnswer, ...]]:
        """The view made of just the details that the notes give, and its answers as they were noted."""
        visible = {seat.name: seat.card for seat in self.others if seat.card}
        seats = {self.me, *visible}
        usable = tuple(
            noted
            for noted in self.answers
            if noted.yes is not None and noted.question.asker in seats and noted.question.target in seats
        )
        answers = [(noted.question, bool(noted.yes)) for noted in usable]
        return View(visible, self.won, self.me, self.rules, answers), usable


def known_seats(round_: Round) -> tuple[Seat, ...]:
    """The seats, with what a guess called right or wrong tells of each card."""
    seats = {seat.name: seat for seat in round_.seats}
    for guess in round_.guesses:
        seat = seats[guess.seat]
        if guess.right is not None and not seat.card:
            cards = CardSet(guess.card) if guess.right else seat.cards - guess.card
            seats[guess.seat] = seat._replace(cards=cards, line=guess.line if guess.right else seat.line)
    return tuple(seats.values())
