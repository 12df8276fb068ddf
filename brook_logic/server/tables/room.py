"""A table while it is in use: who is there, and the clock that keeps the game going."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from random import SystemRandom
from typing import TYPE_CHECKING

from brook_logic.bots import STRATEGIES
from brook_logic.bots.playing import take_turn
from brook_logic.errors import BrookError
from brook_logic.server import limits
from brook_logic.server.classes.roster import topic
from brook_logic.server.live import log
from brook_logic.server.tables import storage
from brook_logic.server.tables.table import Person, Table

if TYPE_CHECKING:
    from brook_logic.server.site import Site

STAND_IN = "greedy"
"""Whatever the table's bots are, so that nobody gains by handing over to the strongest."""


class Room:
    def __init__(self, site: Site, table: Table) -> None:
        self._site, self.table = site, table
        self.is_closed = False
        self.is_hurrying = False
        """Whether the clock is in its last `limits.WARNING_SECONDS`; or, in the lobby, has run out."""
        self.onlookers: set[str] = set()
        """Everybody who has one of the table's pages open."""
        self._on_page: set[str] = set()
        self._expected: dict[str, asyncio.TimerHandle] = {}
        """Those who are not on the page, and still count as here, as during a reload."""
        self._clock: asyncio.Task[None] | None = None
        self._clock_is_for: object = None

    @property
    def topic(self) -> str:
        """Of the screens that show the game."""
        return f"table {self.table.id}"

    @property
    def people_topic(self) -> str:
        """Of those that a mere move does not change."""
        return f"people at {self.topic}"

    def change(self, table: Table) -> None:
        """Store it, and only then show it."""
        if self.is_closed:
            raise BrookError("This table has been closed.")
        before, database = self.table, self._site.database
        with database.transaction():
            storage.store(database, table, before)
            database.if_undone(lambda: setattr(self, "table", before))
        self.table = table
        self._go_on(is_a_move=table.game is not None and table == replace(before, game=table.game))

    def move(self, table: Table) -> None:
        """A change that is a move. However fast they come, everybody is shown each one."""
        self._site.live.finish_drawing(self.topic)
        self.change(table)

    def stop(self) -> None:
        """Nothing more happens here."""
        self.is_closed = True
        self._set_clock()

    def close(self) -> None:
        self.stop()
        self._go_on()

    # Who is here.

    @property
    def here(self) -> set[str]:
        company = {person.visitor for person in self.table.company}
        return company & (self._on_page | self._expected.keys())

    @property
    def host(self) -> str | None:
        """Of those who are here, the one who came first. A class's tables have only the teacher."""
        if self.table.class_id is not None:
            return None
        here = self.here
        return next((person.visitor for person in self.table.people if person.visitor in here), None)

    @property
    def unready(self) -> list[Person]:
        """Those whom the next deal waits for."""
        players = (person for person in self.table.players if person.is_seated and not person.is_ready)
        return [person for person in players if self.is_playing(person)]

    def is_playing(self, person: Person | None) -> bool:
        """Whether they make their own moves just now."""
        return person is not None and not person.has_stand_in and person.visitor in self.here

    def notice(self, visitor: str) -> None:
        """The visitor has opened or closed a tab."""
        is_on_page, person = self._site.live.is_on(visitor, self.table.path), self.table.person(visitor)
        if person and is_on_page and visitor not in self._on_page:
            self._welcome(person)
        elif not is_on_page and visitor in self._on_page:
            self._on_page.remove(visitor)
            self._expect(visitor)

    def _welcome(self, person: Person) -> None:
        visitor = person.visitor
        if not self.here:
            # After a restart, or when a class is dealt, the others are about to arrive too.
            for other in self.table.company:
                self._expect(other.visitor)
        self._on_page.add(visitor)
        if person.has_stand_in:
            self.change(self.table.with_person(visitor, has_stand_in=False))
        else:
            self._go_on()

    def _expect(self, visitor: str) -> None:
        def give_up() -> None:
            del self._expected[visitor]
            if visitor not in self._on_page:
                self._go_on()

        if visitor in self._expected:
            self._expected[visitor].cancel()
        self._expected[visitor] = asyncio.get_running_loop().call_later(limits.AWAY_SECONDS, give_up)

    # The clock.

    def _go_on(self, is_a_move: bool = False) -> None:
        self._set_clock()
        live = self._site.live
        if not is_a_move:
            for visitor in self.onlookers:
                live.refresh(visitor)
            live.redraw(self.people_topic)
        live.redraw(self.topic)
        if self.table.class_id is not None:
            live.redraw_soon(topic(self.table.class_id))

    def _due(self) -> Callable[[], Awaitable[None]] | None:
        """What happens if nobody does anything. An empty room stands still, and nobody alone is hurried."""
        game, here = self.table.game, self.here
        if not here or self.is_closed:
            return None
        if game is None:
            return self._stop_waiting_for_the_host if len(here) > 1 else None
        if game.turn is None:
            if not any(person.is_ready and person.visitor in here for person in self.table.people):
                return None
            return self._deal_in_the_end if self.unready else self._deal
        person = self.table.holder(game.turn)
        if person is None or person.has_stand_in:
            return self._move_a_bot
        if person.visitor not in here:
            return self._stand_in_soon
        return self._stand_in_in_the_end if len(here) > 1 else None

    def _set_clock(self) -> None:
        due, game = self._due(), self.table.game
        now = game.round if game else None
        position = (now.number, len(now.answers), len(now.guesses)) if now else self.table
        if (due, self.table.games, position) != self._clock_is_for:
            self._clock_is_for, self.is_hurrying = (due, self.table.games, position), False
            if self._clock:
                self._clock.cancel()
            self._clock = asyncio.create_task(self._run(due)) if due else None

    async def _run(self, due: Callable[[], Awaitable[None]]) -> None:
        try:
            await due()
        except Exception:
            log.exception("Table %s could not go on.", self.table.id)
            self._clock_is_for = None
            asyncio.get_running_loop().call_later(limits.WARNING_SECONDS, self._set_clock)

    async def _stop_waiting_for_the_host(self) -> None:
        await asyncio.sleep(limits.LOBBY_SECONDS)
        self.is_hurrying = True
        self._site.live.redraw(self.topic)

    async def _move_a_bot(self) -> None:
        """It thinks during its pause and has its own dice, so neither its speed nor the seed shows."""
        pause, moved = self.table.settings.bot_seconds, None
        # A rename in the meantime makes it another game.
        while (game := self.table.game) and (moved is None or moved.undo() != game):
            strategy = STRATEGIES[game.bots.get(game.turn or "", STAND_IN)]
            thinking = asyncio.to_thread(take_turn, game, strategy, SystemRandom())
            moved, _ = await asyncio.gather(thinking, asyncio.sleep(pause))
        if moved:
            self.move(self.table.moved_to(moved))

    async def _stand_in_in_the_end(self) -> None:
        await asyncio.sleep(self.table.settings.turn_seconds - limits.WARNING_SECONDS)
        await self._stand_in_soon()

    async def _stand_in_soon(self) -> None:
        """Even somebody who is away gets the warning, since a phone locks itself while others play."""
        await self._warn()
        if (game := self.table.game) and (person := self.table.holder(game.turn or "")):
            self.change(self.table.with_person(person.visitor, has_stand_in=True))

    async def _deal_in_the_end(self) -> None:
        await asyncio.sleep(self.table.settings.turn_seconds - limits.WARNING_SECONDS)
        await self._warn()
        await self._deal()

    async def _deal(self) -> None:
        self.change(self.table.dealt(self.here))

    async def _warn(self) -> None:
        self.is_hurrying = True
        self._site.live.redraw(self.topic)
        await asyncio.sleep(limits.WARNING_SECONDS)
        self._site.live.finish_drawing(self.topic)
