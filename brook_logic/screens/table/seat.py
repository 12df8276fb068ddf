"""Screens that follow a game which somebody else owns: for the whole room, and for one seat."""

from collections.abc import Callable
from enum import StrEnum
from typing import Any

from brook_logic._support.wording import count
from brook_logic.cards import DECK, Card, CardSet
from brook_logic.errors import IllegalMoveError, TableError
from brook_logic.game import Game
from brook_logic.questions import Question
from brook_logic.relations import BUILT_IN, STANDARD, Relation, relation_named
from brook_logic.render.grid import Cell, Cells, State, view_cells, with_split
from brook_logic.screens.crossing.screen import CrossingScreen
from brook_logic.screens.screen import Event, Screen
from brook_logic.screens.table.replay import Replay
from brook_logic.screens.table.scene import Scene, SeatScene
from brook_logic.solver.splits import Split
from brook_logic.solver.view import Verdict


class Grid(StrEnum):
    """How much help a seat gets until the round is settled."""

    AUTOMATIC = "automatic"
    BY_HAND = "by hand"
    HIDDEN = "hidden"


class _GameScreen(Screen):
    template = "table"

    _game: Game

    @property
    def game(self) -> Game:
        """The game as it stands, hidden cards and all. Templates draw from scenes, and never from this."""
        return self._game

    @property
    def moment(self) -> int:
        return self._game.round.number

    def follow(self, game: Game) -> None:
        """Show the game's new position."""
        self._show(game)
        self.redraw()

    def _show(self, game: Game) -> None:
        self._game = game


class PublicScreen(_GameScreen):
    """For a projector, which the players can see too."""

    template = "table_public"

    def __init__(self, game: Game) -> None:
        self._game = game
        super().__init__()

    @property
    def verdicts(self) -> dict[str, Verdict]:
        now = self._game.round
        return {seat: now.view(seat).check(card) for seat, card in now.guesses if now.finished}

    def draw(self) -> str:
        return self.fill(self.template, w=self, scene=Scene(self._game))


class SeatScreen(_GameScreen, CrossingScreen):
    """The game as `me` sees it. It hands my move to `play`, and the game's owner then calls `follow`."""

    template = "table_seat"

    def __init__(
        self, game: Game, me: str, play: Callable[[Question | Card], object], grid: Grid = Grid.AUTOMATIC
    ) -> None:
        self.me, self._play, self.grid = me, play, grid
        self.heat, self.target = False, ""
        self.replay: Replay | None = None
        self.grids = [DECK]
        self._game = game
        self._begin_turn(recent=None)
        super().__init__()

    def _show(self, game: Game) -> None:
        before, self._game = self._game, game
        if game.round == before.round:
            return
        if (game.seed, game.round.number) != (before.seed, before.round.number):
            self.grids = [DECK]
        if game.turn == self.me:
            self.replay = None
        added = len(game.round.answers) - len(before.round.answers)
        self._begin_turn(recent=added if added > 0 else None)

    def _begin_turn(self, recent: int | None) -> None:
        self._recent, self.tip, self.keeps_crossing = recent, "", False
        self.relation: Relation | None = None
        self.picked: Card | None = None
        others = [seat for seat in self._game.round.players if seat != self.me]
        if self.target not in others:
            self.target = others[0]

    # What the templates show.

    def draw(self) -> str:
        if self.replay:
            scene = self.replay.scene
            return self.fill("table_replay", w=self, scene=scene, cells=scene.cells(self.heat))
        scene = self._scene()
        return self.fill(self.template, w=self, scene=scene, cells=self._cells(scene))

    @property
    def help(self) -> Grid:
        return self.grid if self._game.turn and not self.replay else Grid.AUTOMATIC

    @property
    def relations(self) -> tuple[Relation, ...]:
        return STANDARD if self._game.rules.only_standard_questions else tuple(BUILT_IN.values())

    def split(self, scene: SeatScene) -> Split | None:
        if self.relation is None or self.help != Grid.AUTOMATIC or scene.view.me != self.me:
            return None
        return scene.view.split(Question(self.me, self.relation, self.target))

    def _scene(self) -> SeatScene:
        if self.me not in self._game.seats:
            raise TableError(f'"{self.me}" has no seat at this table, and so may see no card.')
        return SeatScene(self._game, self.me, you=self.me, recent=self._recent)

    def _cells(self, scene: SeatScene) -> Cells:
        if self.help == Grid.AUTOMATIC:
            cells = scene.cells(self.heat)
        else:
            cells = view_cells(scene.view.with_answers(()))
            unseen = scene.view.unseen
            cells |= dict.fromkeys(unseen & self.standing, Cell(State.POSSIBLE))
            for card in unseen - self.standing:
                cells[card] = Cell(State.OUT, f"You have crossed out the {card.symbol}.")
        if split := self.split(scene):
            return with_split(view_cells(scene.view, recent=0), split)
        if self.picked:
            # With a new tag it is a new control, so the second half of a double tap does not guess it.
            cell = cells[self.picked]
            cells[self.picked] = cell._replace(
                ringed=True, tag="guess" if cell.state == State.POSSIBLE else cell.tag
            )
        return cells

    def state(self) -> dict[str, Any] | None:
        return {"round": self._game.round.number, "standing": str(self.standing or "")}

    def restore(self, state: dict[str, Any]) -> None:
        if state["round"] == self._game.round.number:
            self.grids = [DECK, CardSet(state["standing"])]

    # Asking and guessing.

    def do_target(self, event: Event) -> None:
        self.target, self.tip = event.value, ""

    def do_relation(self, event: Event) -> None:
        self.relation, self.tip = relation_named(event.value), ""

    def do_suggest(self, event: Event) -> None:
        best = self._game.situation(self.me).view.best_questions(self.relations).best()
        self.relation, self.target = best[0].question.relation, best[0].question.target
        self.tip = (
            f"One of {len(best)} that tie for the most bits." if best[1:] else "No question gives more bits."
        )

    def do_ask(self, event: Event) -> None:
        if self.relation is None:
            raise IllegalMoveError("Pick a question first.")
        self._make(Question(self.me, self.relation, self.target))

    def do_pick(self, event: Event) -> None:
        """A second tap guesses a card, unless it is out: then the tap only asked why."""
        card = Card(event.value)
        if self.picked is card and self._cells(self._scene())[card].state == State.POSSIBLE:
            self.do_guess(event)
        elif self._game.turn == self.me:
            self.picked = card

    def do_guess(self, event: Event) -> None:
        if self.picked is None:
            raise IllegalMoveError("Pick a card first.")
        self._make(self.picked)

    def _make(self, move: Question | Card) -> None:
        if self._game.turn != self.me:
            raise IllegalMoveError("It is not your turn.")
        self._play(move)

    def do_heat(self, event: Event) -> None:
        self.heat = not self.heat

    # A grid that is crossed out by hand.

    def do_keep_crossing(self, event: Event) -> None:
        self.keeps_crossing, self.picked = not self.keeps_crossing, None

    def do_check_grid(self, event: Event) -> None:
        view = self._scene().view
        gone, left = view.candidates - self.standing, (self.standing & view.unseen) - view.candidates
        faults = [
            f"You have crossed out {count(len(gone), 'card')} too many." if gone else "",
            f"The answers rule out {count(len(left), 'more card')}." if left else "",
        ]
        self.tip = " ".join(filter(None, faults)) or "Your grid is right."

    def _move(self, standing: CardSet) -> None:
        super()._move(standing)
        self.tip = ""

    # The replay.

    def do_replay(self, event: Event) -> None:
        self.replay = Replay(self._game, self.me)

    def do_back(self, event: Event) -> None:
        self.replay = None

    def do_seek(self, event: Event) -> None:
        if self.replay:
            self.replay.go_to(int(event.value))

    def do_seek_by(self, event: Event) -> None:
        if self.replay:
            self.replay.go_to(self.replay.at + int(event.value))

    def do_seek_round(self, event: Event) -> None:
        if self.replay:
            self.replay.go_to_round(int(event.value))

    def do_look_from(self, event: Event) -> None:
        if self.replay:
            self.replay.look_from(event.value)
