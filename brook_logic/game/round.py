"""One deal, and what has been asked and guessed in it."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from brook_logic._support.frozen_dict import FrozenDict
from brook_logic.cards import Card, CardSet
from brook_logic.game.seating import clockwise_from
from brook_logic.game.standing import Standing
from brook_logic.game.starting import Holdings, why_starter
from brook_logic.house_rules import HouseRules
from brook_logic.questions import Answer
from brook_logic.solver.evidence import Guess
from brook_logic.solver.view import View


class Phase(StrEnum):
    DEALING = "dealing"
    """Before the first round, and after each that leaves the game undecided."""
    ASKING = "asking"
    GUESSING = "guessing"
    OVER = "over"


class Round(NamedTuple):
    """The whole record of a round, hidden cards included. What one player knows of it is their `view`."""

    number: int
    rules: HouseRules
    standing: Standing
    """How things stood at the deal."""
    draws: tuple[Holdings, ...]
    order: tuple[str, ...]
    """The players in the order of their turns."""
    held: FrozenDict[str, Card]
    first_views: FrozenDict[str, View]
    """What each player saw at the deal. Only the answers change after that."""
    answers: tuple[Answer, ...] = ()
    guesses: tuple[Guess, ...] = ()

    @staticmethod
    def dealt(
        number: int,
        rules: HouseRules,
        standing: Standing,
        draws: tuple[Holdings, ...],
        starter: str,
        cards: dict[str, Card],
    ) -> Round:
        """A round before its first question."""
        views = View.of_each_seat(cards, CardSet.from_mask(~standing.deck), rules)
        order = clockwise_from(starter, standing.players)
        return Round(number, rules, standing, draws, order, FrozenDict(cards), FrozenDict(views))

    @property
    def players(self) -> tuple[str, ...]:
        """The seats that play this round, clockwise."""
        return self.standing.players

    @property
    def cards(self) -> tuple[Card, ...]:
        """The card of each of `players`."""
        return tuple(self.held.values())

    @property
    def starter(self) -> str:
        return self.order[0]

    @property
    def overtime(self) -> bool:
        return self.standing.overtime

    @property
    def deal(self) -> dict[str, Card]:
        return dict(self.held)

    @property
    def won(self) -> CardSet:
        """The cards that were out of the deck for this round."""
        return CardSet.from_mask(~self.standing.deck)

    @property
    def why_starter(self) -> str:
        """Sentences that give the rule by which the starter was chosen, and any draws."""
        before = self.standing
        return why_starter(before.players, before.last_winners, before.opening, self.draws, self.starter)

    @property
    def questions_left(self) -> int:
        return self.rules.laps * len(self.order) - len(self.answers)

    @property
    def finished(self) -> bool:
        return len(self.guesses) == len(self.order)

    @property
    def turn(self) -> str | None:
        order, guessed = self.order, len(self.guesses)
        return None if guessed == len(order) else order[(len(self.answers) + guessed) % len(order)]

    @property
    def winners(self) -> dict[str, Card]:
        """Those who guessed right, with their cards. Guesses are settled together, after the last."""
        guessed = dict(self.guesses) if self.finished else {}
        return {seat: card for seat, card in self.held.items() if guessed.get(seat) is card}

    def view(self, seat: str) -> View:
        """What a player knows. `Game.situation` checks that the seat is one."""
        return self.first_views[seat].with_parsed_answers(self.answers)

    def with_moves(self, answers: tuple[Answer, ...], guesses: tuple[Guess, ...] = ()) -> Round:
        return Round._make((*self[:-2], answers, guesses))

    def __repr__(self) -> str:
        moves = f"{len(self.answers)} asked, {len(self.guesses)} guessed"
        return f"<Round {self.number}{' (overtime)' if self.overtime else ''}: {moves}>"
