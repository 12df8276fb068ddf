"""The screen that plays Brook against bots: one seat, which also owns the game."""

from collections.abc import Mapping
from typing import Any

from brook_logic.bots import STRATEGIES, next_move
from brook_logic.cards import Card, CardLike
from brook_logic.errors import LimitError, TableError
from brook_logic.game import Game, Phase
from brook_logic.notes.files import decode
from brook_logic.notes.saved_game import from_text, to_text
from brook_logic.questions import Question
from brook_logic.render.grid import view_cells
from brook_logic.render.svg import grid_svg
from brook_logic.screens.screen import Event
from brook_logic.screens.table.game_form import NAMES, STRENGTHS, SWITCHES, GameForm
from brook_logic.screens.table.seat import SeatScreen
from brook_logic.solver.view import View

_BOT = "greedy"


class TableScreen(SeatScreen):
    """Play Brook against bots, and replay what has been played.

    With no arguments it deals a new game of five. A `seed` gives the same game each time. A `deal` gives the
    seats and their first cards, with yours first. Or pass a `game` to go on with, such as a loaded one: you
    are its first seat that is not a bot.
    """

    template = "table_play"

    def __init__(
        self, game: Game | None = None, *, seed: int | None = None, deal: Mapping[str, CardLike] | None = None
    ) -> None:
        if game is None:
            if deal is not None and not isinstance(deal, Mapping):
                raise TableError(
                    'deal= gives each seat its card, yours first: {"Brook": "8S", "Ana": "7S", ...}'
                )
            seats = list(deal or ["Brook", *NAMES[:4]])
            game = Game(seats, bots=dict.fromkeys(seats[1:], _BOT), seed=seed).deal(deal)
        elif not isinstance(game, Game) or seed is not None or deal is not None:
            raise TableError("Give Table a Game, or else seed= and deal=, as in Table(seed=7).")
        self._past: list[Game] = []
        self._form: GameForm | None = None
        super().__init__(_dealt(game), _my_seat(game), self._play_mine)

    @property
    def can_undo(self) -> bool:
        return bool(self._past or self._game.undo().rounds)

    @property
    def stand_in(self) -> str | None:
        """The bot that moves for the seat whose turn it is, if that is not the seat's own."""
        return None if self._game.bots.get(self._game.turn or "") in STRATEGIES else _BOT

    def draw(self) -> str:
        if self._form:
            strategies = {name: STRENGTHS.get(name) for name in STRATEGIES}
            return self.fill("table_form", form=self._form, switches=SWITCHES, strategies=strategies)
        return super().draw()

    def picture(self) -> str:
        view = View({"Ana": "7S", "Ben": "9D", "Cy": "2H", "Dee": "KC"}, me="Brook").hear("Brook > Ana", True)
        return grid_svg(view_cells(view), self.describe(), seats={view.me: None, **view.visible})

    def describe(self) -> str:
        return "To play, click the cell above and press Shift+Enter."

    def state(self) -> dict[str, Any] | None:
        try:
            return {"game": to_text(self._game), "heat": self.heat, "form": self._form and self._form.fields}
        except LimitError:
            return None

    def restore(self, state: dict[str, Any]) -> None:
        self._jump_to(from_text(state["game"]))
        self.heat, self._past, self._form = state["heat"], [], None
        if state["form"]:
            self._form = GameForm(self._game, self.me)
            self._form.fill(state["form"])

    def do_step(self, event: Event) -> None:
        if self._game.turn not in (self.me, None):
            self._go_on(_bot_move(self._game))

    def do_skip(self, event: Event) -> None:
        self._go_on(self._until_my_turn(self._game))

    def do_deal(self, event: Event) -> None:
        if self._game.phase == Phase.DEALING:
            self._go_on(self._game.deal())

    def do_undo(self, event: Event) -> None:
        if self.can_undo:
            self._jump_to(self._past.pop() if self._past else self._game.undo())

    def do_set_up(self, event: Event) -> None:
        self._form = GameForm(self._game, self.me)

    def do_edit(self, event: Event) -> None:
        if self._form:
            self._form.fill(event.fields)

    def do_resize(self, event: Event) -> None:
        if self._form:
            self._form.fill(event.fields)
            self._form.resize(int(event.value))

    def do_same_seed(self, event: Event) -> None:
        if self._form:
            self._form.fill({**event.fields, "seed": str(self._game.seed)})

    def do_start(self, event: Event) -> None:
        if self._form:
            self._form.fill(event.fields)
            self._begin(self._form.game())
            self._form = None

    def do_save(self, event: Event) -> None:
        self.download(f"round-{self._game.round.number}.brook", to_text(self._game))

    def do_load(self, event: Event) -> None:
        self._begin(_dealt(from_text(decode(event.data))))

    def do_back(self, event: Event) -> None:
        self._form = self.replay = None

    def _play_mine(self, move: Question | Card) -> None:
        game = self._game.play(move)
        # Guesses are settled together, so there is nothing to wait for after mine.
        self._go_on(self._until_my_turn(game) if isinstance(move, Card) else game)

    def _go_on(self, game: Game) -> None:
        if game is not self._game:
            self._past.append(self._game)
            self._show(game)

    def _begin(self, game: Game) -> None:
        """Even starting or loading another game can be undone."""
        self._past.append(self._game)
        self._jump_to(game)

    def _jump_to(self, game: Game) -> None:
        self._game, self.me = game, _my_seat(game)
        self._begin_turn(recent=None)

    def _until_my_turn(self, game: Game) -> Game:
        while game.turn not in (self.me, None):
            game = _bot_move(game)
        return game


def _dealt(game: Game) -> Game:
    return game if game.rounds else game.deal()


def _my_seat(game: Game) -> str:
    return next((seat for seat in game.seats if seat not in game.bots), game.seats[0])


def _bot_move(game: Game) -> Game:
    """A loaded game may seat other people, or a student's own strategy. A built-in bot stands in for them."""
    strategy = game.bots.get(game.turn or "")
    return game.play(next_move(game, strategy if strategy in STRATEGIES else _BOT))
