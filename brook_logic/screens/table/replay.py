"""Stepping through a game, from any seat's view."""

from brook_logic.game import Game, Round, review
from brook_logic.game.reviewing import Review
from brook_logic.screens.table.scene import SeatScene


class Replay:
    """A place in a game's past, and the seat that it is seen from."""

    def __init__(self, game: Game, me: str) -> None:
        self._game, self._me = game, me
        self._positions = game.positions()
        self.seat = me
        self._at = len(self._positions) - 1
        finished = [now.number for now in game.rounds if now.finished]
        self.go_to_round(finished[-1] if finished else 1)

    @property
    def seats(self) -> tuple[str, ...]:
        """Those whose view can be shown."""
        return self._game.seats if self._game.rounds[0].finished else (self._me,)

    @property
    def positions(self) -> list[Game]:
        """Another seat sees my card, so its replay stops before a round that is still being played."""
        now = self._game.round
        if self.seat == self._me or now.finished:
            return self._positions
        return [position for position in self._positions if position.round.number < now.number]

    @property
    def at(self) -> int:
        return min(self._at, len(self.positions) - 1)

    @property
    def rounds(self) -> range:
        return range(1, self.positions[-1].round.number + 1)

    @property
    def scene(self) -> SeatScene:
        return SeatScene(self.positions[self.at], self.seat)

    @property
    def _round(self) -> Round:
        """The round on show, as far as it has been played."""
        return self._game.rounds[self.positions[self.at].round.number - 1]

    @property
    def dealt_at(self) -> int:
        """The position at which the round on show begins."""
        return self._start_of(self._round.number)

    def review(self, seat: str | None = None) -> Review | None:
        return review(self._round, seat) if self._round.finished else None

    def go_to(self, position: int) -> None:
        self._at = max(0, min(position, len(self.positions) - 1))

    def go_to_round(self, number: int) -> None:
        self.go_to(self._start_of(number))

    def look_from(self, seat: str) -> None:
        if seat in self.seats:
            self.seat = seat

    def _start_of(self, number: int) -> int:
        return sum(position.round.number < number for position in self._positions)
