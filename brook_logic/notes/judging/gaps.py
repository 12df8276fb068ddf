"""The details that a player had and the notes lack: a card, an answer, or how an earlier guess went."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from brook_logic._support.wording import card_listing
from brook_logic.cards import CardSet
from brook_logic.notes.judging.completions import Completion, Completions
from brook_logic.notes.judging.sight import Sight
from brook_logic.notes.read_back import on_line, whose
from brook_logic.notes.records import ME, NotedAnswer, Seat


@dataclass(frozen=True)
class MissingCard:
    seat: Seat

    @property
    def name(self) -> str:
        part = "card"
        if len({card.rank for card in self.seat.cards}) == 1:
            part = "suit"
        elif len({card.suit for card in self.seat.cards}) == 1:
            part = "rank"
        return f"{whose(self.seat.name)} {part}"

    def filled_by(self, completion: Completion) -> str:
        holder = "I" if self.seat.name == ME else self.seat.name
        return f"{holder} held the {completion.deal[self.seat.name].symbol}"

    def fillings(self, completions: Completions) -> Iterator[Sight]:
        sight = completions.sight
        for card in completions.cards_of(self.seat.name):
            filled = self.seat._replace(cards=CardSet(card))
            yield sight._replace(others=tuple(filled if seat is self.seat else seat for seat in sight.others))


@dataclass(frozen=True)
class MissingAnswer:
    noted: NotedAnswer

    @property
    def name(self) -> str:
        return f'the answer to "{self.noted.question}"{on_line(self.noted.line)}'

    def filled_by(self, completion: Completion) -> str:
        question = self.noted.question
        yes = question.relation(completion.deal[question.asker], completion.deal[question.target])
        return f'"{question}" got a {"yes" if yes else "no"}'

    def fillings(self, completions: Completions) -> Iterator[Sight]:
        sight = completions.sight
        for yes in (True, False):
            filled = self.noted._replace(yes=yes)
            yield sight._replace(
                answers=tuple(filled if noted is self.noted else noted for noted in sight.answers)
            )


@dataclass(frozen=True)
class OpenGuesses:
    """Earlier guesses that may have won their cards. One `won:` line would say, so they are one detail."""

    cards: CardSet

    @property
    def name(self) -> str:
        if len(self.cards) == 1:
            return f"the outcome of the earlier guess of the {card_listing(self.cards)}"
        return "the list of cards won earlier"

    def filled_by(self, completion: Completion) -> str:
        if completion.won:
            return f"the {card_listing(completion.won)} had been won"
        return (
            f"the {card_listing(self.cards)} had not been won"
            if len(self.cards) == 1
            else "no open guess had won"
        )

    def fillings(self, completions: Completions) -> Iterator[Sight]:
        sight = completions.sight
        cards = list(self.cards)
        for chosen in range(2 ** len(cards)):
            won = [card for place, card in enumerate(cards) if chosen >> place & 1]
            yield sight._replace(won=sight.won | won, maybe_won=CardSet())


Gap: TypeAlias = MissingCard | MissingAnswer | OpenGuesses


def gaps_in(sight: Sight) -> list[Gap]:
    """The missing details that could bear on this player's card."""
    about_me = [
        noted for noted in sight.answers if noted.yes is None and sight.rules.tells(sight.me, noted.question)
    ]
    return [
        *map(MissingAnswer, about_me),
        *(MissingCard(seat) for seat in sight.others if not seat.card),
        *([OpenGuesses(sight.maybe_won)] if sight.maybe_won else []),
    ]
