"""A table: its people, its settings and its game. It never changes: each step returns a new one."""

from __future__ import annotations

import secrets
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, NamedTuple

from brook_logic.cards import Card
from brook_logic.errors import BrookError, IllegalMoveError, LimitError
from brook_logic.game import Game
from brook_logic.game.game import SEED_DIGITS
from brook_logic.notes.saved_game import to_text
from brook_logic.questions import Question
from brook_logic.seats import MOST_SEATS
from brook_logic.server import limits
from brook_logic.server.tables.names import bot_names, free_name, renamed
from brook_logic.server.tables.settings import Settings


class Status(StrEnum):
    PLAYS = "plays"
    """Has a seat, or is waiting for one."""
    WATCHES = "watches"
    LEFT = "left"
    REMOVED = "removed"


class Person(NamedTuple):
    visitor: str
    name: str
    status: str = Status.PLAYS
    seat: int | None = None
    """Counted clockwise from 0. Whoever goes keeps the number until somebody else takes the seat."""
    has_stand_in: bool = False
    is_ready: bool = False
    """For the next round, or the next game."""
    wins: int = 0

    @property
    def is_in(self) -> bool:
        return self.status in (Status.PLAYS, Status.WATCHES)

    @property
    def is_seated(self) -> bool:
        return self.status == Status.PLAYS and self.seat is not None


@dataclass(frozen=True)
class Table:
    id: int
    settings: Settings = field(default_factory=Settings)
    class_id: int | None = None
    number: int = 0
    """Within its class."""
    people: tuple[Person, ...] = ()
    """In the order in which they came, with those who have gone."""
    game: Game | None = None
    """None in the lobby."""
    games: int = 0
    """How many have begun."""
    finished: str = ""
    """The last game that was won, as a saved game. No other leaves the server, since it shows the seed."""

    @property
    def path(self) -> str:
        return f"tables/{self.id}"

    @property
    def title(self) -> str:
        if self.class_id is None and self.company:
            return f"{self.company[0].name}'s table"
        return f"Table {self.number or self.id}"

    @property
    def company(self) -> list[Person]:
        return [person for person in self.people if person.is_in]

    @property
    def players(self) -> list[Person]:
        return [person for person in self.people if person.status == Status.PLAYS]

    def person(self, visitor: str) -> Person | None:
        return next((person for person in self.people if person.visitor == visitor), None)

    def seat_of(self, visitor: str) -> str | None:
        person = self.person(visitor)
        return self.game.seats[person.seat or 0] if self.game and person and person.is_seated else None

    def holder(self, seat: str) -> Person | None:
        """None for a seat that only a bot plays."""
        number = self.game.seats.index(seat) if self.game else -1
        return next((person for person in self.players if person.seat == number), None)

    @property
    def free_seats(self) -> list[int]:
        """Those that a late-comer can take. One that somebody has given up comes first."""
        if (game := self.game) is None:
            return []
        given_up = {person.seat for person in self.people}
        free = [game.seats.index(seat) for seat in game.players if self.holder(seat) is None]
        return sorted(free, key=lambda seat: seat not in given_up)

    @property
    def waiting(self) -> list[Person]:
        return [person for person in self.players if person.seat is None]

    def line_up(self, here: Collection[str]) -> tuple[list[Person], list[str]]:
        """The people and the bots of the next game. With too many people, those who are away miss it."""
        first = sorted(self.players, key=lambda person: person.visitor not in here)[:MOST_SEATS]
        bots = self.settings.seats_for(len(first)) - len(first)
        names = (person.name for person in self.people)
        return [person for person in self.people if person in first], bot_names(bots, names)

    # People.

    def with_person(self, visitor: str, **fields: Any) -> Table:
        people = (one._replace(**fields) if one.visitor == visitor else one for one in self.people)
        return replace(self, people=tuple(people))

    def joined(self, visitor: str, name: str) -> Table:
        if person := self.person(visitor):
            if person.status == Status.REMOVED:
                raise BrookError("You have been removed from that table. Ask its host to readmit you.")
            return self if person.is_in else self.with_status(visitor, Status.PLAYS)
        if self.settings.is_locked:
            raise BrookError("That table is taking nobody new. Ask its host.")
        if len(self.people) >= limits.PEOPLE_AT_A_TABLE:
            raise LimitError(f"That table is full: {len(self.people)} people have joined it. Open another.")
        return replace(self, people=(*self.people, Person(visitor, self._free_name(visitor, name))))

    def with_name(self, visitor: str, name: str) -> Table:
        return self.with_person(visitor, name=self._free_name(visitor, name))._with_seats_named()

    def with_status(self, visitor: str, status: Status) -> Table:
        return self.with_person(
            visitor, status=status, has_stand_in=False, is_ready=False
        )._with_seats_named()

    def _free_name(self, visitor: str, name: str) -> str:
        others = [person.name for person in self.people if person.visitor != visitor]
        return free_name(name, [*others, *(self.game.bots if self.game else ())])

    def _with_seats_named(self) -> Table:
        """Each seat bears its person's name. That of somebody who is removed becomes a bot's."""
        if (game := self.game) is None:
            return self
        names = list(game.seats)
        bots = {names.index(seat): strategy for seat, strategy in game.bots.items()}
        for person in self.people:
            if person.seat is not None and person.status != Status.REMOVED:
                names[person.seat] = person.name
                bots.pop(person.seat, None)
            elif person.seat is not None and person.seat not in bots:
                [names[person.seat]] = bot_names(1, [*names, *(one.name for one in self.people)])
                bots[person.seat] = self.settings.strategy
        return replace(self, game=renamed(game, names, bots))

    # The game.

    def started(self, here: Collection[str]) -> Table:
        """A new game. Nobody chooses its seed, which is too long to be worked out from the cards."""
        people, bots = self.line_up(here)
        seats = [*(person.name for person in people), *bots]
        rules, seed = self.settings.rules_for(len(seats)), secrets.randbelow(10**SEED_DIGITS)
        game = Game(seats, rules, dict.fromkeys(bots, self.settings.strategy), seed).deal()
        table = replace(self.in_lobby(), game=game, games=self.games + 1)
        for seat, person in enumerate(people):
            table = table.with_person(person.visitor, seat=seat, has_stand_in=person.has_stand_in)
        return table

    def in_lobby(self) -> Table:
        people = (one._replace(seat=None, has_stand_in=False, is_ready=False) for one in self.people)
        return replace(self, people=tuple(people), game=None)

    def dealt(self, here: Collection[str]) -> Table:
        """The next round, or the next game. Seats change hands only now, so nobody sees a deal from two."""
        if self.game is None or self.game.winner:
            return self.started(here)
        late = [person.visitor for person in self.waiting if person.visitor in here]
        taken = dict(zip(late, self.free_seats, strict=False))
        people = []
        for person in self.people:
            kept = None if person.seat in taken.values() else person.seat
            people.append(person._replace(seat=taken.get(person.visitor, kept), is_ready=False))
        return replace(self, people=tuple(people), game=self.game.deal())._with_seats_named()

    def played_by(self, visitor: str, move: Question | Card) -> Table:
        if self.game is None or self.game.turn is None or self.game.turn != self.seat_of(visitor):
            raise IllegalMoveError("It is not your turn.")
        return self.with_person(visitor, has_stand_in=False).moved_to(self.game.play(move))

    def moved_to(self, game: Game) -> Table:
        if game.winner is None:
            return replace(self, game=game)
        table, winner = replace(self, game=game, finished=to_text(game)), self.holder(game.winner)
        return table.with_person(winner.visitor, wins=winner.wins + 1) if winner else table
