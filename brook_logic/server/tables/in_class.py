"""A whole class at tables: dealing it, seating late-comers, and the teacher's screen."""

import asyncio
from math import ceil
from random import SystemRandom

from brook_logic.errors import BrookError
from brook_logic.screens.screen import Event
from brook_logic.screens.table.scene import Scene
from brook_logic.server.classes.roster import Class, topic
from brook_logic.server.classes.screens import ClassScreen
from brook_logic.server.page import Visit
from brook_logic.server.tables.lobby import SettingsForm
from brook_logic.server.tables.room import Room
from brook_logic.server.tables.rooms import Rooms
from brook_logic.server.tables.settings import Settings
from brook_logic.server.tables.table import Status
from brook_logic.server.visitors import Visitor

FOR_A_CLASS = Settings(size=5, cards_to_win=2)
"""A game to four cards would take the whole hour."""


def shares(people: int, size: int) -> list[int]:
    """How many sit at each table: as few tables as will do, and as even as can be.

    >>> shares(31, 5)
    [5, 5, 5, 4, 4, 4, 4]
    """
    tables = ceil(people / size)
    return [len(range(first, people, tables)) for first in range(tables)]


def deal_class(rooms: Rooms, class_id: int, settings: Settings) -> None:
    """At random, except that those who are here sit together, and so do those who are away."""
    site = rooms.site
    members = site.classes.members(class_id)
    SystemRandom().shuffle(members)
    members.sort(key=lambda member: member.id not in site.live.tabs)
    sizes, old = shares(len(members), settings.seats_for(0)), rooms.of_class(class_id)
    rooms.check_space(len(sizes) - len(old))
    with site.database.transaction():
        for room in old:
            rooms.close(room)
        for size in sizes:
            people, members = members[:size], members[size:]
            path = rooms.open(people, settings, class_id).table.path
            for member in people:
                site.live.send_to(member.id, path)


def follow_member(rooms: Rooms, member: Visitor) -> None:
    """Somebody has joined a class, or been renamed, removed or readmitted."""

    def follow() -> None:
        now = rooms.site.visitors[member.id]
        theirs = rooms.of_class(now.class_id or 0)
        for room in theirs:
            if person := room.table.person(now.id):
                table = room.table.with_name(now.id, now.name)
                if now.is_removed != (person.status == Status.REMOVED):
                    table = table.with_status(now.id, Status.REMOVED if now.is_removed else Status.PLAYS)
                room.change(table)
                return
        if theirs and not now.is_removed:
            _seat_late(rooms, theirs, now)

    # Joining a class ends by choosing the student's first page, and this has to come after that.
    asyncio.get_running_loop().call_soon(follow)


def _seat_late(rooms: Rooms, theirs: list[Room], member: Visitor) -> None:
    """In a bot's place if there is one, or else at a new table, whose bots the next to come will replace."""
    spare = [room for room in theirs if len(room.table.free_seats) > len(room.table.waiting)]
    if spare:
        room = min(spare, key=lambda room: (not room.here, len(room.table.players)))
        room.change(room.table.joined(member.id, member.name))
    else:
        room = rooms.open([member], theirs[0].table.settings, member.class_id)
    # Once the class has gone on to a lesson, they belong there.
    if any(room.here for room in theirs):
        rooms.site.live.send_to(member.id, room.table.path)


def forget_class(rooms: Rooms, group: Class) -> None:
    """A game holds its players' names, so every table at which a member has sat goes too."""
    for member in rooms.site.classes.members(group.id, removed=True):
        for room in rooms.of_visitor(member.id):
            rooms.close(room)


class ClassTablesScreen(ClassScreen, SettingsForm):
    template = "class_tables"
    Scene = Scene

    def __init__(self, rooms: Rooms, visit: Visit, id: int) -> None:
        self._all = rooms
        super().__init__(visit, id)

    def draw(self) -> str:
        self.rooms = self._all.of_class(self.id)
        return super().draw()

    @property
    def settings(self) -> Settings:
        return self.rooms[0].table.settings if self.rooms else FOR_A_CLASS

    def do_deal(self, event: Event) -> None:
        if not self.classes.members(self.id):
            raise BrookError("Nobody has joined yet. Project the code first.")
        settings = self.settings.filled(event.fields)
        self.do_end_poll(event)
        deal_class(self._all, self.id, settings)

    def do_gather(self, event: Event) -> None:
        lesson = self.group.lesson
        with self.site.database.transaction():
            self.classes.send(self.id, f"lessons/{lesson}" if lesson else "")
            for room in self._all.of_class(self.id):
                self._all.close(room)
        self.site.live.redraw(topic(self.id))
