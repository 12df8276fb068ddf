"""All of a server's tables: opening, finding and closing them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING
from weakref import WeakValueDictionary

from brook_logic.errors import BrookError, LimitError
from brook_logic.server import limits
from brook_logic.server.doors import Guest
from brook_logic.server.tables import storage
from brook_logic.server.tables.room import Room
from brook_logic.server.tables.settings import Settings
from brook_logic.server.visitors import Visitor

if TYPE_CHECKING:
    from brook_logic.server.site import Site

TABLE = "table"
"""The kind of a table's code."""
PATH = r"tables/(\d{1,9})"


class Rooms:
    def __init__(self, site: Site) -> None:
        self.site, self._database = site, site.database
        # A room stays in memory for as long as a screen, a clock or an open page needs it.
        self._rooms: WeakValueDictionary[int, Room] = WeakValueDictionary()
        self._looking_at: dict[str, set[Room]] = {}

    def find(self, id: int) -> Room | None:
        room = self._rooms.get(id)
        if room is None and (table := storage.load(self._database, id)):
            room = self._rooms[id] = Room(self.site, table)
        return room

    def of_visitor(self, visitor: str) -> list[Room]:
        """Every table that has their name, the newest first."""
        return self._where("SELECT table_id FROM table_people WHERE visitor = ? ORDER BY 1 DESC", visitor)

    def of_class(self, class_id: int) -> list[Room]:
        return self._where("SELECT id FROM tables WHERE class_id = ? ORDER BY number", class_id)

    def _where(self, query: str, *values: object) -> list[Room]:
        return [room for (id,) in self._database.rows(query, *values) if (room := self.find(id))]

    def open(self, people: Iterable[Visitor], settings: Settings, class_id: int | None = None) -> Room:
        for old in self._where(
            "SELECT id FROM tables WHERE used < date('now', ?)", f"-{limits.TABLE_DAYS} days"
        ):
            self.close(old)
        self.check_space(1)
        number = self._database.value("SELECT max(number) FROM tables WHERE class_id = ?", class_id) or 0
        with self._database.transaction():
            room = Room(self.site, storage.add(self._database, class_id, number + 1 if class_id else 0))
            table = replace(room.table, settings=settings)
            for visitor in people:
                self.site.visitors.keep(visitor.id)
                table = table.joined(visitor.id, visitor.name)
            room.change(table if class_id is None else table.started(()))
        self._rooms[table.id] = room
        return room

    def open_for(self, host: Visitor) -> Room:
        """A second tap, or a second try, leads to the table that they have just opened."""
        tables = [room.table for room in self.of_visitor(host.id)]
        opened = [table for table in tables if table.class_id is None and table.people[0].visitor == host.id]
        for table in opened:
            if table.games == 0 and len(table.people) == 1 and (room := self.find(table.id)):
                room.change(table.with_name(host.id, host.name))
                return room
        if sum(table.people[0].is_in for table in opened) >= limits.TABLES_OF_A_HOST:
            raise LimitError(f"You have {limits.TABLES_OF_A_HOST} tables open. Go to one and close it first.")
        return self.open([host], Settings())

    def check_space(self, tables: int) -> None:
        if self._database.value("SELECT count(*) FROM tables") + tables > limits.TABLES:
            raise LimitError(
                f"This server is full: it keeps {limits.TABLES:,} tables. Close an old one first."
            )

    def close(self, room: Room) -> None:
        """With its games, and the grids that its players crossed out."""
        id = room.table.id
        with self._database.transaction():
            self.site.codes.withdraw(TABLE, id)
            self._database.run("DELETE FROM screens WHERE name = ?", f"table-{id}")
            self._database.run("DELETE FROM tables WHERE id = ?", id)
        self._rooms.pop(id, None)
        room.close()

    def stop(self) -> None:
        for room in list(self._rooms.values()):
            room.stop()

    def title(self, target: str) -> str:
        return self._behind(target).table.title

    def enter(self, guest: Guest, target: str, name: str) -> str:
        """A table's door."""
        room, visitor = self._behind(target), guest.visitor.id
        self.site.visitors.keep(visitor)
        room.change(room.table.joined(visitor, name))
        return room.table.path

    def _behind(self, target: str) -> Room:
        if (room := self.find(int(target))) is None:
            raise BrookError("That table has been closed.")
        return room

    def notice(self, visitor: str) -> None:
        """Tell the rooms that the visitor has opened or closed a tab."""
        paths = (re.match(PATH, tab.path) for tab in self.site.live.tabs.get(visitor, ()))
        now = {room for path in paths if path and (room := self.find(int(path[1])))}
        for room in now | self._looking_at.pop(visitor, set()):
            (room.onlookers.add if room in now else room.onlookers.discard)(visitor)
            room.notice(visitor)
        if now:
            self._looking_at[visitor] = now
