"""The round that is on the page: which of its slots is open, the way about it, and undo."""

from collections import deque

from brook_logic.errors import TableError
from brook_logic.notes.records import ME, MOST_ANSWERS, NotedAnswer
from brook_logic.screens.checker.clashes import Clash
from brook_logic.screens.checker.editable_round import EditableRound, Part, Slot, asker_of
from brook_logic.screens.checker.proof import Proof
from brook_logic.screens.checker.saving import (
    Json,
    earlier_as_json,
    earlier_from_json,
    sheet_as_json,
    sheet_from_json,
)
from brook_logic.screens.checker.scoresheet import Scoresheet
from brook_logic.screens.checker.shown_round import ShownRound
from brook_logic.screens.screen import Event, Screen

MOST_UNDONE = 200
MOST_UNDONE_LATER = 20
"""How many of those steps outlast a reload."""


class RoundPage(Screen):
    """One slot at a time is open for the next tap: the one being corrected, or else the one that is due."""

    correcting: Slot | None
    named_winners: set[str]
    """Those with no recorded guess who have just been named as winners."""

    def open_sheet(self, sheet: Scoresheet, at: int = 0) -> None:
        self.sheet, self.at = sheet, at
        self.viewer = self.player = ""
        """Whose grid is shown during the questions, and whose verdict after them."""
        self.history: deque[tuple[Scoresheet, int]] = deque(maxlen=MOST_UNDONE)
        self._shown: ShownRound | None = None
        self._open(None)

    @property
    def shown(self) -> ShownRound:
        if not (self._shown and self._shown.sheet is self.sheet and self._shown.at == self.at):
            self._shown = ShownRound(self.sheet, self.at)
        return self._shown

    @property
    def edited(self) -> EditableRound:
        return self.sheet.rounds[self.at]

    @property
    def is_last_round(self) -> bool:
        return self.at == len(self.sheet.rounds) - 1

    @property
    def slot(self) -> Slot | None:
        """With none open, the page shows the verdict."""
        return self.correcting or (self.sheet.due if self.sheet.is_followed and self.is_last_round else None)

    @property
    def proof(self) -> Proof | None:
        return self.shown.proof(self.player) if self.sheet.rounds and not self.slot else None

    @property
    def grid_owner(self) -> str:
        """Whose grid goes with the open question or guess."""
        slot, names = self._slot(Part.TURN, Part.GUESS), self.edited.names
        if slot.part == Part.GUESS:
            return slot.seat
        return self.viewer if self.viewer in names else ME if ME in names else slot.seat

    @property
    def clash(self) -> Clash | None:
        if self.proof:
            return self.shown.clash(self.proof.result.player)
        if not (self.slot and self.slot.part in (Part.TURN, Part.GUESS)):
            return None
        # The last answer of a round leads straight to a guess, which may be somebody else's.
        mine = self.shown.clash(ME) if ME in self.edited.names else None
        return mine or self.shown.clash(self.grid_owner)

    # Moving about.

    def do_open(self, event: Event) -> None:
        """The value is a part, and then the number of its seat or turn."""
        name, _, number = event.value.partition(":")
        part, edited = Part(name), self.edited
        if part == Part.TURN:
            following = edited.next_asker(self.sheet.rules.laps, edited.names[0]) or edited.names[0]
            turn = [*edited.turns, following][int(number)]
            self._open(Slot(part, asker_of(turn), int(number)))
            if isinstance(turn, NotedAnswer):
                self.relation, self.target = turn.question.relation.name, turn.question.target
        else:
            has_seat = part in (Part.CARD, Part.GUESS, Part.WINNING_CARD)
            self._open(Slot(part, edited.names[int(number)] if has_seat else ""))

    def do_close(self, event: Event) -> None:
        self._open(Slot(Part.WINNERS) if self.slot and self.slot.part == Part.WINNING_CARD else None)

    def do_round(self, event: Event) -> None:
        self.at = int(event.value)
        self._open(None)

    def do_viewer(self, event: Event) -> None:
        self.viewer = event.value

    def do_player(self, event: Event) -> None:
        self.player = event.value

    def do_step(self, event: Event) -> None:
        if proof := self.proof:
            moves = {"back": proof.position - 1, "next": proof.position + 1}
            proof.move_to(moves[event.value] if event.value in moves else int(event.value))

    def do_to_proof(self, event: Event) -> None:
        self.proof_calls += 1

    def do_undo(self, event: Event) -> None:
        if self.history:
            self.sheet, self.at = self.history.pop()
        self._open(None)

    # What outlasts a reload.

    def state(self) -> Json:
        sheet, proof = self.sheet, self.proof
        # Settling a doubt is not among the steps that are kept: it can simply be settled otherwise.
        steps = [step for step in self.history if step[0].source is sheet.source][-MOST_UNDONE_LATER:]
        return {
            "sheet": sheet_as_json(sheet),
            "at": self.at,
            "history": [[earlier_as_json(earlier, sheet), at] for earlier, at in steps],
            "correcting": self.correcting,
            "question": [self.chosen_asker, self.relation, self.target],
            "viewer": self.viewer,
            "player": self.player,
            "step": proof.position if proof else 0,
            "wants_overtime": self.wants_overtime,
            "named_winners": sorted(self.named_winners),
        }

    def restore(self, state: Json) -> None:
        sheet = sheet_from_json(state["sheet"])
        self.open_sheet(sheet, min(state["at"], max(len(sheet.rounds) - 1, 0)))
        self.history.extend((earlier_from_json(earlier, sheet), at) for earlier, at in state["history"])
        if slot := state["correcting"]:
            self.correcting = Slot(Part(slot[0]), *slot[1:])
        self.chosen_asker, self.relation, self.target = state["question"]
        self.viewer, self.player = state["viewer"], state["player"]
        self.wants_overtime, self.named_winners = state["wants_overtime"], set(state["named_winners"])
        if proof := self.proof:
            proof.move_to(state["step"])

    # Each change goes through here.

    def _slot(self, *parts: Part) -> Slot:
        if not (self.slot and self.slot.part in parts):
            raise TableError("That is no longer on the page, so nothing was changed.")
        return self.slot

    def _open(self, slot: Slot | None) -> None:
        self.correcting = slot
        self.proof_calls = 0
        """Each call draws a new mark on the proof, and the browser scrolls to it."""
        self.chosen_asker = self.relation = self.target = ""
        if not slot:
            self.wants_overtime = False
            self.named_winners = set()

    def _keep(self, sheet: Scoresheet) -> None:
        if sheet != self.sheet:
            self.history.append((self.sheet, self.at))
            self.sheet = sheet

    def _change(self, edited: EditableRound) -> None:
        if self.sheet.notes.doubts:
            raise TableError("First answer the questions about your notes.")
        if len(edited.round.answers) > MOST_ANSWERS:
            raise TableError(f"A round holds at most {MOST_ANSWERS} questions.")
        self._keep(self.sheet.with_round(self.at, edited))

    def _finish(self, edited: EditableRound) -> None:
        self._change(edited)
        self._open(None)
