"""The screens of a game at a table: for a seat, for somebody who watches, and for a projector."""

from typing import Any

from brook_logic.cards import Card
from brook_logic.game import Game
from brook_logic.questions import Question
from brook_logic.screens.screen import Event
from brook_logic.screens.table.seat import Grid, PublicScreen, SeatScreen
from brook_logic.server.page import Visit
from brook_logic.server.tables.lobby import RoomScreen
from brook_logic.server.tables.names import renamed
from brook_logic.server.tables.room import Room
from brook_logic.server.tables.rooms import Rooms


class _BetweenRounds(RoomScreen):
    def do_ready(self, event: Event) -> None:
        if self.table.game and self.table.game.turn is None:
            self.room.change(self.table.with_person(self.visitor, is_ready=True, has_stand_in=False))

    def do_to_lobby(self, event: Event) -> None:
        self._as_host(self.table.in_lobby())


class PlayerScreen(_BetweenRounds, SeatScreen):
    template = "player"

    def __init__(self, rooms: Rooms, room: Room, visit: Visit) -> None:
        table = room.table
        self._games, seat = table.games, table.seat_of(visit.visitor.id)
        super().__init__(rooms, room, visit, table.game, seat, self._play_mine, Grid(table.settings.grid))

    def draw(self) -> str:
        table = self.table
        if not (table.game and table.games == self._games and (seat := table.seat_of(self.visitor))):
            # Another screen is about to take this one's place.
            return ""
        self.me = seat
        self._show(table.game)
        return super().draw()

    def state(self) -> dict[str, Any] | None:
        return {**(super().state() or {}), "game": self._games} if self.grid == Grid.BY_HAND else None

    def restore(self, state: dict[str, Any]) -> None:
        if state["game"] == self._games:
            super().restore(state)

    def _play_mine(self, move: Question | Card) -> None:
        self.room.move(self.table.played_by(self.visitor, move))

    def do_take_over(self, event: Event) -> None:
        self.room.change(self.table.with_person(self.visitor, has_stand_in=False))


class WatcherScreen(_BetweenRounds, PublicScreen):
    template = "watcher"

    def __init__(self, rooms: Rooms, room: Room, visit: Visit) -> None:
        super().__init__(rooms, room, visit, room.table.game)

    def draw(self) -> str:
        if self.table.game is None:
            return ""
        self._show(self.table.game)
        return super().draw()


class ProjectorScreen(WatcherScreen):
    template = "projected"

    @property
    def shows_names(self) -> bool:
        group = self.visit.site.classes.find(self.table.class_id)
        return group is None or group.shows_names

    def _show(self, game: Game) -> None:
        numbers = [f"Seat {number}" for number, _ in enumerate(game.seats, 1)]
        super()._show(game if self.shows_names else renamed(game, numbers, {}))
