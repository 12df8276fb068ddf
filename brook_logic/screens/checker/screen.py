"""The screen that checks a guess: its two ways in, and what keeps a person's work from being lost."""

from contextlib import suppress
from enum import StrEnum

from brook_logic._support.arguments import wrong_kind
from brook_logic._support.wording import capital
from brook_logic.house_rules import HouseRules
from brook_logic.notes import NotesError, check_notes, read_back
from brook_logic.notes.files import decode, split_lines
from brook_logic.notes.judging.rounds import judge_notes
from brook_logic.notes.problems import Problem
from brook_logic.render.svg import grid_svg
from brook_logic.screens.checker import doubts, rereading
from brook_logic.screens.checker.editable_round import Part
from brook_logic.screens.checker.editor import PARTLY_KNOWN, RoundEditor
from brook_logic.screens.checker.names import read_names
from brook_logic.screens.checker.proof import Proof, cards_left
from brook_logic.screens.checker.saving import Json, sheet_as_json, sheet_from_json
from brook_logic.screens.checker.scoresheet import Scoresheet
from brook_logic.screens.checker.tidy_notes import write_tidy
from brook_logic.screens.screen import Event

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
MOST_SET_ASIDE = 5
NO_ROUNDS = Scoresheet(())


class Page(StrEnum):
    """The notes and a verdict are never on one page, so an old verdict cannot stand under new notes."""

    NOTES = "notes"
    NAMES = "names"
    ROUND = "round"


class Corrections(StrEnum):
    """What became of those made on the page, when the notes were last read."""

    NONE = ""
    KEPT = "kept"
    SET_ASIDE = "set aside"


class CheckerScreen(RoundEditor):
    """Was my guess forced? Give `notes` to open with them checked."""

    template = "checker"
    relation_labels, partly_known, parts, words = RELATION_LABELS, PARTLY_KNOWN, Part, read_back
    cards_left, capital, doubts = staticmethod(cards_left), staticmethod(capital), doubts

    def __init__(self, notes: str = "") -> None:
        if not isinstance(notes, str):
            raise wrong_kind(notes, "Checker takes the text of the notes")
        self.page, self.names = Page.NOTES, "me, "
        self.typed = self.loaded = ""
        """What the box holds; and the last file or example that was put there, which is not worth keeping."""
        self.refusal: tuple[Problem, ...] = ()
        self.set_aside: list[str | Scoresheet] = []
        """Typed notes and changed rounds that something has replaced, the latest first."""
        self.corrections = Corrections.NONE
        self.open_sheet(NO_ROUNDS)
        if notes:
            with suppress(NotesError):
                # A browser sends the box back with plain line ends, and that must not pass for a change.
                notes = "\n".join(split_lines(notes))
            self._read(notes)
        super().__init__()

    @property
    def moment(self) -> object:
        return self.page, self.at, self.slot, self.explaining

    @property
    def written(self) -> str:
        return write_tidy(self.sheet.notes, self.sheet.rounds)

    def picture(self) -> str:
        proof = Proof(self.proof.result if self.proof else check_notes(EXAMPLE).results[0])
        proof.move_to(len(proof.answers))
        return grid_svg(proof.cells, *proof.result.sentences)

    def describe(self) -> str:
        return "Run this cell (Shift+Enter) to check a guess."

    # The ways in.

    def do_page(self, event: Event) -> None:
        self._keep_fields(event)
        self.page = Page(event.value)
        if self.page == Page.ROUND and self.sheet.source.text:
            self._read(self.typed)

    def do_check(self, event: Event) -> None:
        self._keep_fields(event)
        self._read(self.typed)

    def do_example(self, event: Event) -> None:
        self._keep_fields(event)
        self._load(EXAMPLE)

    def do_upload(self, event: Event) -> None:
        self._keep_fields(event)
        try:
            self._load("\n".join(split_lines(decode(event.data))))
        except NotesError as error:
            self.refusal = tuple(Problem(0, f"{event.value}: {problem}") for problem in error.problems[:3])

    def do_begin(self, event: Event) -> None:
        self._keep_fields(event)
        names = read_names(self.names)
        self._replace_sheet(Scoresheet.begin(names, HouseRules(overhearing=self.sheet.rules.overhearing)))

    def do_new_game(self, event: Event) -> None:
        self.page, self.names = Page.NAMES, ", ".join(self.sheet.rounds[0].names)

    def do_bring_back(self, event: Event) -> None:
        self._keep_fields(event)
        earlier = self.set_aside.pop(int(event.value))
        if isinstance(earlier, str):
            self._replace_text(earlier)
            self.page = Page.NOTES
        else:
            self._replace_text(earlier.source.text or self.typed)
            self._replace_sheet(earlier)

    # The whole scoresheet.

    def do_settle(self, event: Event) -> None:
        reading, _, key = event.value.partition(":")
        self._keep_reread(*rereading.with_reading(self.sheet, key, int(reading)))

    def do_overhearing(self, event: Event) -> None:
        self._keep_reread(*rereading.with_overhearing(self.sheet, not self.sheet.rules.overhearing))

    def do_undo(self, event: Event) -> None:
        super().do_undo(event)
        self.corrections = Corrections.NONE

    def do_save(self, event: Event) -> None:
        self.download("brook-notes.txt", self.written)

    def do_save_report(self, event: Event) -> None:
        self.download("brook-report.txt", f"{judge_notes(self.sheet.notes)}\n")

    # What outlasts a reload.

    def state(self) -> Json:
        return super().state() | {
            "page": self.page,
            # Notes can be large, so the same text is not kept twice.
            "typed": None if self.typed == self.sheet.source.text else self.typed,
            "is_loaded": self.typed == self.loaded,
            "refusal": self.refusal,
            "names": self.names,
            "corrections": self.corrections,
            "set_aside": [each if isinstance(each, str) else sheet_as_json(each) for each in self.set_aside],
        }

    def restore(self, state: Json) -> None:
        super().restore(state)
        self.page, self.names = Page(state["page"]), state["names"]
        if self.page == Page.ROUND and not self.sheet.rounds:
            self.page = Page.NOTES
        self.typed = self.sheet.source.text if state["typed"] is None else state["typed"]
        self.loaded = self.typed if state["is_loaded"] else ""
        self.corrections = Corrections(state.get("corrections", ""))
        self.refusal = tuple(Problem(*problem) for problem in state["refusal"])
        self.set_aside = [
            each if isinstance(each, str) else sheet_from_json(each) for each in state["set_aside"]
        ]

    def _keep_fields(self, event: Event) -> None:
        self.typed = event.fields.get("notes", self.typed)
        self.names = event.fields.get("names", self.names)
        self.refusal, self.corrections = (), Corrections.NONE

    def _keep_reread(self, sheet: Scoresheet, is_whole: bool) -> None:
        if not is_whole:
            self._put_aside(self.sheet)
            self.corrections = Corrections.SET_ASIDE
        self._keep(sheet)
        self.at = min(self.at, len(sheet.rounds) - 1)
        self._open(None)

    def _load(self, text: str) -> None:
        self._replace_text(text)
        self.loaded = text
        self._read(text, is_an_edit=False)

    def _read(self, text: str, is_an_edit: bool = True) -> None:
        """Corrections stay where their lines have not changed."""
        self.typed, self.page = text, Page.ROUND
        if text == self.sheet.source.text and text and self.sheet.rounds:
            return
        # Notes that were refused in between have set the corrected rounds aside.
        latest = self.sheet if self.sheet.rounds else next(iter(self.set_aside), "")
        earlier = (
            latest if is_an_edit and isinstance(latest, Scoresheet) and latest.source.text else NO_ROUNDS
        )
        try:
            sheet, is_whole = rereading.with_text(earlier, text)
        except NotesError as error:
            self.page, self.refusal = Page.NOTES, error.problems
            if self.sheet.source.text:
                self._replace_sheet(NO_ROUNDS)
        else:
            self._replace_sheet(rereading.with_doubts_that_matter(sheet))
            if sheet.is_edited:
                self.history.append((Scoresheet.read(sheet.source.uncorrected()), 0))
            if not is_whole:
                self.corrections = Corrections.SET_ASIDE
            elif earlier.is_edited:
                self.corrections = Corrections.KEPT
                self.set_aside = [each for each in self.set_aside if each != earlier]

    def _replace_text(self, text: str) -> None:
        if self.typed.strip() and self.typed not in (text, self.loaded):
            self._put_aside(self.typed)
        self.typed = text

    def _replace_sheet(self, sheet: Scoresheet) -> None:
        """A game that is still under way opens at its last round, and any other at its first."""
        if self.sheet.is_edited:
            self._put_aside(self.sheet)
        is_under_way = sheet.rounds and (sheet.is_followed or not sheet.rounds[-1].round.guesses)
        self.open_sheet(sheet, len(sheet.rounds) - 1 if is_under_way else 0)
        self.page = Page.ROUND if sheet.rounds else Page.NOTES

    def _put_aside(self, work: str | Scoresheet) -> None:
        self.set_aside = [work, *(each for each in self.set_aside if each != work)][:MOST_SET_ASIDE]
