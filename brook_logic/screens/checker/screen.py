"""The screen that checks a guess, from pasted notes or from a round entered by clicking."""

from dataclasses import replace

from brook_logic._support.arguments import wrong_kind
from brook_logic._support.wording import capital
from brook_logic.cards import Card, CardSet
from brook_logic.errors import TableError
from brook_logic.house_rules import HouseRules
from brook_logic.notes import NotesError, Report, Result, check_notes, read_back
from brook_logic.notes.files import decode, split_lines
from brook_logic.notes.problems import Problem
from brook_logic.notes.reading import read_notes
from brook_logic.notes.records import ME, RoundInPlay
from brook_logic.notes.writing import write_notes
from brook_logic.render.grid import Cells, with_rings
from brook_logic.render.svg import grid_svg
from brook_logic.screens.checker.live_round import LiveRound, Stage
from brook_logic.screens.checker.proof import Proof, cards_left, sight_cells
from brook_logic.screens.screen import Event, Screen

EXAMPLE = """\
seats: me, Ana 7♠, Ben 9♦
me higher than Ana? yes
Ana same suit as me? yes
Ben higher than me? yes
me same color as Ben? no
Ana lower than Ben? yes
Ben same suit as Ana? no
guess 8♠
"""
RELATION_LABELS = {
    "color": "same color",
    "suit": "same suit",
    "parity": "same odd/even",
    "rank": "same rank",
    ">": "> higher",
    ">=": "≥ at least",
    "<": "< lower",
    "<=": "≤ at most",
}


class CheckerScreen(Screen):
    """Was my guess forced? Give `notes` to open with them checked."""

    template = "checker"
    example, relation_labels, stages, words = EXAMPLE, RELATION_LABELS, Stage, read_back
    cards_left, capital = staticmethod(cards_left), staticmethod(capital)

    def __init__(self, notes: str = "") -> None:
        if not isinstance(notes, str):
            raise wrong_kind(notes, "Checker takes the text of the notes")
        self.is_live, self.is_seating, self.overhearing = False, False, True
        self.typed, self.checked, self.seat_names = notes, "", "me, "
        self.report: Report | None = None
        self.proof: Proof | None = None
        self.problems: list[tuple[Problem, str]] = []
        self.history: list[LiveRound] = []
        self.target = self.relation = self.viewer = ""
        if notes:
            self._check()
        super().__init__()

    # What the templates show.

    @property
    def live(self) -> LiveRound:
        return self.history[-1]

    @property
    def live_text(self) -> str:
        return write_notes(self.live.notes)

    @property
    def live_cells(self) -> Cells:
        live = self.live
        if live.stage in (Stage.CARDS, Stage.WON):
            return live.deal_cells()
        guessed = [guess.card for guess in live.round.guesses if guess.seat == self.shown_seat]
        return with_rings(sight_cells(live.sight(self.shown_seat)), CardSet(guessed))

    @property
    def shown_seat(self) -> str:
        live = self.live
        if self.viewer in live.names:
            return self.viewer
        return ME if ME in live.names and live.stage != Stage.GUESSES else live.seat

    def table_of(self, report: Report, result: Result) -> RoundInPlay:
        return next(table for table in report.tables if table.round.number == result.round)

    def picture(self) -> str:
        proof = self.proof or Proof(check_notes(EXAMPLE).results[0])
        return grid_svg(proof.cells, *proof.result.sentences)

    def describe(self) -> str:
        return "Run this cell (Shift+Enter) to check a guess."

    # Notes as text.

    def do_mode(self, event: Event) -> None:
        self._keep_fields(event)
        self.is_live = event.value == "live"
        if self.is_live or self.checked:
            self._check()
        else:
            self.report, self.proof, self.problems = None, None, []

    def do_typed(self, event: Event) -> None:
        self._keep_fields(event)

    def do_check(self, event: Event) -> None:
        self._keep_fields(event)
        self._check()

    def do_example(self, event: Event) -> None:
        self._keep_fields(event)
        if self.typed.strip() and self.typed != EXAMPLE:
            self._refuse("The example would replace your notes. Empty the box first.")
        else:
            self.typed = EXAMPLE
            self._check()

    def do_upload(self, event: Event) -> None:
        self._keep_fields(event)
        try:
            self.typed = "\n".join(split_lines(decode(event.data)))
        except NotesError as error:
            self._refuse(" ".join(map(str, error.problems[:3])))
        else:
            self._check()

    def do_overhearing(self, event: Event) -> None:
        self._keep_fields(event)
        self.overhearing = "no_overhearing" not in event.fields
        self.history = [
            live._replace(rules=replace(live.rules, overhearing=self.overhearing)) for live in self.history
        ]
        if self.is_live or self.checked:
            self._check()

    # The report.

    def do_round(self, event: Event) -> None:
        if self.report:
            self._show([result for result in self.report.results if str(result.round) == event.value])

    def do_player(self, event: Event) -> None:
        if self.report and self.proof:
            wanted = (self.proof.result.round, event.value)
            self._show([result for result in self.report.results if (result.round, result.player) == wanted])

    def do_step(self, event: Event) -> None:
        if self.proof:
            moves = {"back": self.proof.position - 1, "next": self.proof.position + 1}
            self.proof.move_to(moves[event.value] if event.value in moves else int(event.value))

    def do_save_report(self, event: Event) -> None:
        self.download("brook-report.txt", f"{self.report}\n")

    # A live round.

    def do_begin(self, event: Event) -> None:
        self._keep_fields(event)
        try:
            seats = read_notes(f"seats: {self.seat_names}").rounds[0].seats
        except NotesError as error:
            raise TableError(" ".join(problem.message for problem in error.problems)) from None
        self.viewer, self.is_seating = "", False
        self._move(LiveRound.begin(seats, HouseRules(overhearing=self.overhearing)))

    def do_stage(self, event: Event) -> None:
        self._move(self.live.go_to(Stage(event.value)), undoable=False)

    def do_seat(self, event: Event) -> None:
        live = self.live.go_to(Stage.CARDS) if self.live.stage == Stage.WON else self.live
        self._move(live._replace(seat=event.value), undoable=False)

    def do_viewer(self, event: Event) -> None:
        self.viewer = event.value

    def do_pick(self, event: Event) -> None:
        # A quick second click can arrive after its stage has ended.
        if self.live.stage in (Stage.CARDS, Stage.WON, Stage.GUESSES):
            self._move(self.live.pick(Card(event.value)))

    def do_skip(self, event: Event) -> None:
        self._move(self.live.skip())

    def do_target(self, event: Event) -> None:
        self.target = event.value

    def do_relation(self, event: Event) -> None:
        self.relation = event.value

    def do_answer(self, event: Event) -> None:
        if not (self.target and self.relation):
            raise TableError("First pick the question, and whose card it is about.")
        self._move(self.live.hear(self.relation, self.target, {"yes": True, "no": False}.get(event.value)))

    def do_next_round(self, event: Event) -> None:
        self._move(self.live.next_round(overtime=event.value == "overtime"))

    def do_new_game(self, event: Event) -> None:
        self.is_seating = True
        self._check()

    def do_undo(self, event: Event) -> None:
        if not self.is_seating:
            del self.history[-1:]
        self.is_seating, self.target, self.relation = False, "", ""
        self._check()

    def do_save(self, event: Event) -> None:
        self.download("brook-notes.txt", self.live_text)

    def _move(self, live: LiveRound, undoable: bool = True) -> None:
        live.table()  # A round that cannot be dealt is refused before it is kept.
        self.history[len(self.history) - (not undoable) :] = [live]
        self.target = self.relation = ""
        self._check()

    def _refuse(self, message: str) -> None:
        """Say it just under the buttons, where an old verdict must not pass for the new one."""
        self.report, self.proof, self.problems = None, None, [(Problem(0, message), "")]

    def _keep_fields(self, event: Event) -> None:
        self.typed = event.fields.get("notes", self.typed)
        self.seat_names = event.fields.get("names", self.seat_names)

    def _check(self) -> None:
        self.report, self.proof, self.problems = None, None, []
        if self.is_live and (self.is_seating or not self.history or self.live.stage != Stage.VERDICT):
            return
        if self.is_live:
            text, only = self.live_text, self.live.round.number
        else:
            text, only = self.typed, None
            self.checked = text
        try:
            self.report = check_notes(text, round=only, overhearing=None if self.overhearing else False)
        except NotesError as error:
            lines = ["", *text.split("\n")]
            self.problems = [(p, "".join(lines[p.line : p.line + 1])[:200]) for p in error.problems]
        else:
            self._show(
                [result for result in self.report.results if result.round == self.report.results[0].round]
            )

    def _show(self, results: list[Result]) -> None:
        """The note-taker's result, or failing that the first."""
        if results:
            self.proof = Proof(next((result for result in results if result.player == ME), results[0]))
