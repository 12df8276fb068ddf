"""The screen that plays Brook against bots."""

from collections.abc import Mapping

from brook_logic.bots import STRATEGIES, next_move
from brook_logic.cards import Card, CardLike, CardSet
from brook_logic.errors import IllegalMoveError, TableError
from brook_logic.game import Game, Phase
from brook_logic.notes.files import decode
from brook_logic.notes.saved_game import from_text, to_text
from brook_logic.questions import Question
from brook_logic.relations import BUILT_IN, STANDARD, Relation, relation_named
from brook_logic.render.grid import Cells, view_cells, with_rings, with_split
from brook_logic.render.svg import grid_svg
from brook_logic.screens.screen import Event, Screen
from brook_logic.screens.table.game_form import NAMES, SWITCHES, GameForm
from brook_logic.screens.table.replay import Replay
from brook_logic.screens.table.scene import Scene
from brook_logic.solver.splits import Split
from brook_logic.solver.view import View

_BOT = "greedy"


class TableScreen(Screen):
    """Play Brook against bots, and replay what has been played.

    With no arguments it deals a new game of five. A `seed` gives the same game each time. A `deal` gives the
    seats and their first cards, with yours first. Or pass a `game` to go on with, such as a loaded one: you
    are its first seat that is not a bot.
    """

    template = "table"

    _relation: Relation | None
    _picked: Card | None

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
        self._heat = False
        self._past: list[Game] = []
        self._form: GameForm | None = None
        self._replay: Replay | None = None
        self._target = ""
        self._show(game if game.rounds else game.deal())
        super().__init__()

    @property
    def game(self) -> Game:
        """The game as it stands, hidden cards and all."""
        return self._game

    def draw(self) -> str:
        # The template is given scenes and never the game, so it cannot let my card slip.
        if self._form:
            return self.fill("table_form", form=self._form, switches=SWITCHES, strategies=STRATEGIES)
        scene = self._replay.scene if self._replay else Scene.of(self._game, self._me, you=self._me)
        split = self._split(scene.view)
        return self.fill(
            "table_replay" if self._replay else "table_play",
            scene=scene,
            cells=self._cells(scene, split),
            heat=self._heat,
            replay=self._replay,
            relations=self._relations(),
            relation=self._relation,
            target=self._target,
            split=split,
            picked=self._picked,
            tip=self._tip,
            can_undo=bool(self._past or self._game.undo().rounds),
            stand_in=_BOT if self._game.bots.get(scene.turn or "") not in STRATEGIES else None,
        )

    def picture(self) -> str:
        view = View({"Ana": "7S", "Ben": "9D", "Cy": "2H", "Dee": "KC"}, me="Brook").hear("Brook > Ana", True)
        return grid_svg(view_cells(view), self.describe(), seats={view.me: None, **view.visible})

    def describe(self) -> str:
        return "To play, click the cell above and press Shift+Enter."

    def do_target(self, event: Event) -> None:
        self._target, self._tip = event.value, ""

    def do_relation(self, event: Event) -> None:
        self._relation, self._tip = relation_named(event.value), ""

    def do_suggest(self, event: Event) -> None:
        best = self._game.situation(self._me).view.best_questions(self._relations()).best()
        self._relation, self._target = best[0].question.relation, best[0].question.target
        self._tip = (
            f"One of {len(best)} that tie for the most bits." if best[1:] else "No question gives more bits."
        )

    def do_ask(self, event: Event) -> None:
        if self._relation is None:
            raise IllegalMoveError("Pick a question first.")
        self._go_on(self._game.ask(Question(self._me, self._relation, self._target)))

    def do_pick(self, event: Event) -> None:
        if self._picked is Card(event.value):
            self.do_guess(event)
        elif self._game.turn == self._me:
            self._picked = Card(event.value)

    def do_guess(self, event: Event) -> None:
        if self._picked is None:
            raise IllegalMoveError("Click a card first.")
        # Guesses are settled together, so there is nothing to wait for after mine.
        self._go_on(self._until_my_turn(self._game.guess(self._picked)))

    def do_step(self, event: Event) -> None:
        if self._game.turn not in (self._me, None):
            self._go_on(_bot_move(self._game))

    def do_skip(self, event: Event) -> None:
        self._go_on(self._until_my_turn(self._game))

    def do_deal(self, event: Event) -> None:
        if self._game.phase == Phase.DEALING:
            self._go_on(self._game.deal())

    def do_undo(self, event: Event) -> None:
        earlier = self._past.pop() if self._past else self._game.undo()
        if earlier.rounds:
            self._show(earlier)

    def do_heat(self, event: Event) -> None:
        self._heat = not self._heat

    def do_set_up(self, event: Event) -> None:
        self._form = GameForm(self._game, self._me)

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
            self._go_on(self._form.game())
            self._form = None

    def do_save(self, event: Event) -> None:
        self.download(f"round-{self._game.round.number}.brook", to_text(self._game))

    def do_load(self, event: Event) -> None:
        game = from_text(decode(event.data))
        self._go_on(game if game.rounds else game.deal())
        self._new_answers = 1

    def do_back(self, event: Event) -> None:
        self._form = self._replay = None

    def do_replay(self, event: Event) -> None:
        self._replay = Replay(self._game, self._me)

    def do_seek(self, event: Event) -> None:
        if self._replay:
            self._replay.go_to(int(event.value))

    def do_seek_round(self, event: Event) -> None:
        if self._replay:
            self._replay.go_to_round(int(event.value))

    def do_look_from(self, event: Event) -> None:
        if self._replay:
            self._replay.look_from(event.value)

    def _go_on(self, game: Game) -> None:
        """Everything that changes the game comes through here, so even loading another can be undone."""
        if game is not self._game:
            before = self._game
            self._past.append(before)
            self._show(game, new_answers=len(game.round.answers) - len(before.round.answers))

    def _show(self, game: Game, new_answers: int = 1) -> None:
        self._game, self._new_answers = game, max(new_answers, 1)
        self._me = next((seat for seat in game.seats if seat not in game.bots), game.seats[0])
        self._relation = self._picked = None
        self._tip = ""
        others = [seat for seat in game.round.players if seat != self._me]
        if self._target not in others:
            self._target = others[0]

    def _until_my_turn(self, game: Game) -> Game:
        while game.turn not in (self._me, None):
            game = _bot_move(game)
        return game

    def _relations(self) -> tuple[Relation, ...]:
        return STANDARD if self._game.rules.only_standard_questions else tuple(BUILT_IN.values())

    def _split(self, view: View) -> Split | None:
        if self._replay or self._relation is None or view.me != self._me:
            return None
        return view.split(Question(self._me, self._relation, self._target))

    def _cells(self, scene: Scene, split: Split | None) -> Cells:
        if self._replay:
            return scene.cells(self._heat)
        if split:
            return with_split(scene.cells(self._heat, recent=0), split)
        return with_rings(scene.cells(self._heat, self._new_answers), CardSet(self._picked or ()))


def _bot_move(game: Game) -> Game:
    """A loaded game may seat other people, or a student's own strategy. A built-in bot stands in for them."""
    strategy = game.bots.get(game.turn or "")
    return game.play(next_move(game, strategy if strategy in STRATEGIES else _BOT))
