"""The screens around a game: opening a table, its lobby, and its people."""

from dataclasses import replace

from brook_logic.errors import BrookError
from brook_logic.screens.screen import Event, Screen
from brook_logic.screens.table.game_form import SWITCHES
from brook_logic.seats import MOST_SEATS
from brook_logic.server import limits
from brook_logic.server.codes import qr_svg, spaced
from brook_logic.server.page import Visit
from brook_logic.server.site import Access
from brook_logic.server.tables.room import Room
from brook_logic.server.tables.rooms import TABLE, Rooms
from brook_logic.server.tables.settings import MENUS
from brook_logic.server.tables.table import Person, Status, Table
from brook_logic.server.visitors import clean_name


class SettingsForm(Screen):
    """Its template holds the macros that draw the host's choices."""

    template = "settings"
    menus, switches = MENUS, SWITCHES


class TablesScreen(Screen):
    """Opens a table, and leads back to one's own."""

    template = "tables"
    longest_name = limits.NAME_LETTERS

    def __init__(self, rooms: Rooms, visit: Visit) -> None:
        self._rooms, self._site, self._visitor = rooms, visit.site, visit.visitor.id
        super().__init__()

    @property
    def name(self) -> str:
        return self._site.visitors[self._visitor].name

    @property
    def tables(self) -> list[Table]:
        tables = (room.table for room in self._rooms.of_visitor(self._visitor))
        return [table for table in tables if (me := table.person(self._visitor)) and me.is_in]

    def do_open(self, event: Event) -> None:
        host = self._site.visitors[self._visitor]._replace(name=clean_name(event.fields.get("name", "")))
        room = self._rooms.open_for(host)
        if host.class_id is None:
            self._site.visitors.change(host.id, name=host.name)
        self._site.live.move(host.id, room.table.path, start="tables")


class RoomScreen(Screen):
    """What the screens of one table share. Each belongs to one visitor, and acts for nobody else."""

    template = "room"
    warning_seconds = limits.WARNING_SECONDS

    def __init__(self, rooms: Rooms, room: Room, visit: Visit, *more: object) -> None:
        self.rooms, self.room, self.visit, self.visitor = rooms, room, visit, visit.visitor.id
        super().__init__(*more)

    @property
    def table(self) -> Table:
        return self.room.table

    @property
    def person(self) -> Person | None:
        return self.table.person(self.visitor)

    @property
    def is_host(self) -> bool:
        return self.visit.is_host or self.room.host == self.visitor

    @property
    def is_alone(self) -> bool:
        """Whether no other computer can reach the server."""
        return self.visit.site.access is Access.LOOPBACK

    @property
    def code(self) -> str:
        """A class's tables have none."""
        has_one = self.table.class_id is None and not self.room.is_closed
        return spaced(self.visit.site.codes.of(TABLE, self.table.id)) if has_one else ""

    @property
    def link(self) -> str:
        return self.visit.site.codes.link(self.visit.address, self.code.replace(" ", ""))

    @property
    def qr(self) -> str:
        return qr_svg(self.link)

    def do_save(self, event: Event) -> None:
        self.download("game.brook", self.table.finished)

    def _as_host(self, table: Table) -> None:
        """A button can still be on show in the instant after the host has changed."""
        self._require_host()
        self.room.change(table)

    def _require_host(self) -> None:
        if not self.is_host:
            raise BrookError("Only the table's host can do that.")


class RemovedScreen(RoomScreen):
    template = "removed"


class InvitationScreen(RoomScreen):
    """The lobby, on a projector."""

    template = "invitation"


class LobbyScreen(RoomScreen, SettingsForm):
    template = "lobby"
    most_seats = MOST_SEATS

    @property
    def may_start_for_the_host(self) -> bool:
        return self.room.is_hurrying and self.person in self.table.players

    def do_settings(self, event: Event) -> None:
        self._as_host(replace(self.table, settings=self.table.settings.filled(event.fields)))

    def do_bots(self, event: Event) -> None:
        settings = self.table.settings
        size = settings.seats_for(len(self.table.players)) + int(event.value)
        self._as_host(replace(self.table, settings=replace(settings, size=size)))

    def do_watch(self, event: Event) -> None:
        self.room.change(self.table.with_status(self.visitor, Status(event.value)))

    def do_start(self, event: Event) -> None:
        if self.table.game is None:
            if not self.may_start_for_the_host:
                self._require_host()
            self.room.change(self.table.started(self.room.here))


class PeopleScreen(RoomScreen):
    """Under the lobby and the game: who is there, and what the host can do about it."""

    template = "people"
    longest_name = limits.NAME_LETTERS
    picked = ""

    def may_manage(self, person: Person) -> bool:
        """Whoever stands in as host cannot turn on the one whose table it is."""
        is_the_owner = person in self.table.company[:1] and person.visitor != self.visitor
        return self.table.class_id is None and (self.visit.is_host or (self.is_host and not is_the_owner))

    @property
    def may_close(self) -> bool:
        return all(map(self.may_manage, self.table.company[:1]))

    def do_pick(self, event: Event) -> None:
        self.picked = "" if event.value == self.picked else event.value

    def do_rename(self, event: Event) -> None:
        self._as_host(self.table.with_name(self.picked, clean_name(event.fields.get("name", ""))))
        self.picked = ""

    def do_remove(self, event: Event) -> None:
        self._as_host(self.table.with_status(event.value, Status.REMOVED))
        self.picked = ""

    def do_readmit(self, event: Event) -> None:
        self._as_host(self.table.with_status(event.value, Status.PLAYS))

    def do_stand_in(self, event: Event) -> None:
        if event.value != self.visitor:
            self._require_host()
        self.room.change(self.table.with_person(event.value, has_stand_in=True))

    def do_lock(self, event: Event) -> None:
        self._as_host(
            replace(self.table, settings=replace(self.table.settings, is_locked=event.value == "on"))
        )

    def do_to_lobby(self, event: Event) -> None:
        self._as_host(self.table.in_lobby())

    def do_leave(self, event: Event) -> None:
        self.room.change(self.table.with_status(self.visitor, Status.LEFT))
        if not self.table.company:
            self.rooms.close(self.room)
        self.visit.site.live.move(self.visitor, "tables", start=self.table.path)

    def do_close(self, event: Event) -> None:
        self._require_host()
        self.rooms.close(self.room)
        self.visit.site.live.move(self.visitor, "tables", start=self.table.path)
