"""The round that is on the page: which of its slots is open, the way about it, and undo."""

from bisect import bisect
from collections import deque

from brook_logic.errors import TableError
from brook_logic.notes.records import ME, MOST_ANSWERS, Doubt, NotedAnswer
from brook_logic.screens.checker.clashes import Clash
from brook_logic.screens.checker.doubts import first_asker
from brook_logic.screens.checker.editable_round import EditableRound, Part, Record, Slot, asker_of
from brook_logic.screens.checker.proof import Proof
from brook_logic.screens.checker.rereading import with_correction_for, with_doubts_that_matter
from brook_logic.screens.checker.saving import (
    Json,
    Step,
    history_as_json,
    history_from_json,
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
    explaining: str
    """The key of a doubt whose readings are all wrong, while the person enters what was meant."""
    named_winners: set[str]
    """Those with no recorded guess who have just been named as winners."""

    def open_sheet(self, sheet: Scoresheet, at: int = 0) -> None:
        self.sheet, self.at = sheet, at
        self.viewer = self.player = ""
        """Whose grid is shown during the questions, and whose verdict after them."""
        self.history: deque[Step] = deque(maxlen=MOST_UNDONE)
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
        """With none open, the page shows the doubts, or else the verdict."""
        is_live = self.sheet.is_followed and self.is_last_round and not self.sheet.notes.doubts
        return self.correcting or (self.sheet.due if is_live else None)

    @property
    def doubt(self) -> Doubt | None:
        """The doubt that filling the open slot will settle."""
        record: Record | str | None = None
        match self.correcting:
            case Slot(Part.CARD, seat, _):
                record = self.edited.seat(seat)
            case Slot(Part.GUESS, seat, _):
                record = self.edited.guess(seat)
            case Slot(Part.TURN, _, place):
                record = next(iter(self.edited.turns[place:]), None)
        explained = (doubt for doubt in self.sheet.notes.doubts if doubt.key == self.explaining)
        return self.shown.doubt_about(record) or next(explained, None)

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
            if self.explaining and self.doubt and (asker := first_asker(self.doubt)) in edited.names:
                following = asker
            turn = [*edited.turns, following][int(number)]
            self._open(Slot(part, asker_of(turn), int(number)))
        else:
            has_seat = part in (Part.CARD, Part.GUESS, Part.WINNING_CARD)
            self._open(Slot(part, edited.names[int(number)] if has_seat else ""))

    def do_explain(self, event: Event) -> None:
        """None of a doubt's readings is right. Open what it is about, or else ask what that is."""
        doubt = next(doubt for doubt in self.sheet.notes.doubts if doubt.key == event.value)
        starts = [each.round.line for each in self.sheet.source.rounds]
        self.at, self.explaining = max(bisect(starts, doubt.line) - 1, 0), doubt.key
        edited = self.edited
        cards = {Slot(Part.CARD, name): edited.seat(name) for name in edited.names}
        guesses = {Slot(Part.GUESS, guess.seat): guess for guess in edited.round.guesses}
        turns = {Slot(Part.TURN, asker_of(turn), at): turn for at, turn in enumerate(edited.turns)}
        held: list[tuple[Slot, Record | str]] = [*cards.items(), *guesses.items(), *turns.items()]
        about = (slot for slot, record in held if self.shown.doubt_about(record) == doubt)
        self._open(next(about, Slot(Part.MEANING)))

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
        return {
            "sheet": sheet_as_json(sheet),
            "at": self.at,
            "history": history_as_json(list(self.history)[-MOST_UNDONE_LATER:], sheet),
            "correcting": self.correcting,
            "question": [self.chosen_asker, self.relation, self.target],
            "explaining": self.explaining,
            "viewer": self.viewer,
            "player": self.player,
            "step": proof.position if proof else 0,
            "wants_overtime": self.wants_overtime,
            "named_winners": sorted(self.named_winners),
        }

    def restore(self, state: Json) -> None:
        sheet = sheet_from_json(state["sheet"])
        self.open_sheet(sheet, min(state["at"], max(len(sheet.rounds) - 1, 0)))
        self.history.extend(history_from_json(state["history"], sheet))
        if slot := state["correcting"]:
            self.correcting = Slot(Part(slot[0]), *slot[1:])
        self.chosen_asker, self.relation, self.target = state["question"]
        self.explaining = state.get("explaining", "")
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
        if slot and slot.part == Part.TURN:
            turn = next(iter(self.edited.turns[slot.place :]), None)
            if isinstance(turn, NotedAnswer):
                self.relation, self.target = turn.question.relation.name, turn.question.target
        if not slot:
            self.wants_overtime, self.explaining = False, ""
            self.named_winners = set()

    def _keep(self, sheet: Scoresheet) -> None:
        if sheet != self.sheet:
            self.history.append((self.sheet, self.at))
            self.sheet = with_doubts_that_matter(sheet)

    def _change(self, edited: EditableRound, settling: Doubt | None = None) -> None:
        if len(edited.round.answers) > MOST_ANSWERS:
            raise TableError(f"A round holds at most {MOST_ANSWERS} questions.")
        sheet = self.sheet.with_round(self.at, edited)
        self._keep(with_correction_for(sheet, settling) if settling else sheet)

    def _finish(self, edited: EditableRound) -> None:
        self._change(edited, self.doubt)
        self._open(None)
