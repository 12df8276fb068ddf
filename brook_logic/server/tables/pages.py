"""The pages of tables, and who gets which screen on them."""

from functools import partial

from brook_logic.server.classes.roster import topic
from brook_logic.server.doors import Door
from brook_logic.server.page import Page, Redirect, RefusalError, Slot, Visit
from brook_logic.server.site import Site, Tile
from brook_logic.server.tables.in_class import ClassTablesScreen, follow_member, forget_class
from brook_logic.server.tables.lobby import (
    InvitationScreen,
    LobbyScreen,
    PeopleScreen,
    RemovedScreen,
    RoomScreen,
    TablesScreen,
)
from brook_logic.server.tables.playing import PlayerScreen, ProjectorScreen, WatcherScreen
from brook_logic.server.tables.room import Room
from brook_logic.server.tables.rooms import PATH, TABLE, Rooms
from brook_logic.server.tables.table import Status
from brook_logic.server.visitors import Visitor


def install(site: Site) -> None:
    rooms = Rooms(site)
    site.tiles.insert(1, Tile("tables", "Play with friends", "Open a table. They join from their phones."))
    site.unfinished.append(partial(_unfinished, rooms))
    site.doors[TABLE] = Door(rooms.title, rooms.enter)
    site.add_page("tables", partial(tables_page, rooms))
    site.add_page(PATH, partial(table_page, rooms))
    site.add_page(f"{PATH}/projector", partial(projector_page, rooms))
    site.on_close.append(rooms.stop)
    site.live.on_presence.append(rooms.notice)
    site.classes.on_member.append(partial(follow_member, rooms))
    site.classes.on_delete.append(partial(forget_class, rooms))
    site.classes.panels["tables"] = lambda visit, group: Slot(
        partial(ClassTablesScreen, rooms, visit, group.id), topic(group.id)
    )


def _unfinished(rooms: Rooms, visitor: Visitor) -> list[Tile]:
    return [
        Tile(table.path, f"Back to {table.title}", f"Your game is in round {table.game.round.number}.")
        for table in (room.table for room in rooms.of_visitor(visitor.id))
        if table.game and not table.game.winner and table.person(visitor.id) in table.players
    ]


def tables_page(rooms: Rooms, visit: Visit) -> Page:
    slot = Slot(partial(TablesScreen, rooms, visit), "tables")
    return Page("Play with friends", {"tables": slot}, look="reading")


def table_page(rooms: Rooms, visit: Visit, id: str) -> Page | Redirect:
    room = _find(rooms, id)
    table, person = room.table, room.table.person(visit.visitor.id)
    kind: type[RoomScreen]
    if person and person.status == Status.REMOVED and not visit.is_host:
        return Page("Removed", {f"removed-{table.id}": _slot(RemovedScreen, rooms, room, visit, room.topic)})
    if not _may_look(room, visit):
        return Redirect("join")
    if table.game is None:
        kind = LobbyScreen
    else:
        kind = PlayerScreen if table.seat_of(visit.visitor.id) else WatcherScreen
    slots = {
        f"table-{table.id}": _slot(kind, rooms, room, visit, room.topic),
        f"people-{table.id}": _slot(PeopleScreen, rooms, room, visit, room.people_topic),
    }
    return Page(table.title, slots)


def projector_page(rooms: Rooms, visit: Visit, id: str) -> Page | Redirect:
    room = _find(rooms, id)
    if not _may_look(room, visit):
        return Redirect("join")
    slot = _slot(ProjectorScreen if room.table.game else InvitationScreen, rooms, room, visit, room.topic)
    return Page(room.table.title, {f"projected-{room.table.id}": slot}, look="projector")


def _find(rooms: Rooms, id: str) -> Room:
    if (room := rooms.find(int(id))) is None:
        raise RefusalError("This table has been closed.")
    return room


def _may_look(room: Room, visit: Visit) -> bool:
    person = room.table.person(visit.visitor.id)
    return visit.is_host or (person is not None and person.is_in)


def _slot(kind: type[RoomScreen], rooms: Rooms, room: Room, visit: Visit, topic: str) -> Slot:
    """A player's screen serves for one seat in one game."""
    person = room.table.person(visit.visitor.id)
    place = (room.table.games, person.seat) if person and kind is PlayerScreen else None
    return Slot(partial(kind, rooms, room, visit), topic, (kind, place, visit.is_host, visit.address))
