"""What follows from one round of a scoresheet: its verdicts, its grids and what is amiss."""

from functools import cached_property

from brook_logic.cards import CARDS, CardSet
from brook_logic.notes.judging.carry_over import tables
from brook_logic.notes.judging.results import Report
from brook_logic.notes.judging.rounds import impossibilities, judge_notes
from brook_logic.notes.judging.sight import Sight, known_seats
from brook_logic.notes.problems import NotesError, Problem, Remarks
from brook_logic.notes.read_back import whose
from brook_logic.notes.records import ME, Doubt, NotedAnswer, RoundInPlay
from brook_logic.render.grid import Cell, Cells, State, with_rings
from brook_logic.screens.checker.clashes import Clash, find_clash
from brook_logic.screens.checker.doubts import is_about
from brook_logic.screens.checker.editable_round import Record, records_of
from brook_logic.screens.checker.excerpts import LONGEST_WHOLE, excerpt, places_in
from brook_logic.screens.checker.proof import Proof, cards_left, sight_cells
from brook_logic.screens.checker.scoresheet import Scoresheet
from brook_logic.solver.verdict import Kind


class ShownRound:
    """Each thing is worked out when the page first asks for it, and kept until the scoresheet changes."""

    def __init__(self, sheet: Scoresheet, at: int) -> None:
        self.sheet, self.at, self.edited = sheet, at, sheet.rounds[at]
        self.round = self.edited.round
        # Later rounds have no bearing on this one, so a fault in them does not hold it up.
        self._notes = sheet.notes._replace(rounds=sheet.notes.rounds[: at + 1])
        self._proofs: dict[str, Proof] = {}
        self._views: dict[str, Cells] = {}
        self._clashes: dict[str, Clash | None] = {}
        self._places: dict[int, dict[int, int]] = {}
        remarks = Remarks()
        try:
            *_, self.table = tables(self._notes, remarks)
        except NotesError:
            self.table = RoundInPlay(self.round, self.round.won or CardSet(), CardSet())
        self.faults = (*impossibilities(self._notes), *remarks.problems)
        """Records that no table could have, such as a card that is both held and won."""

    @cached_property
    def _judged(self) -> Report | NotesError:
        try:
            return judge_notes(self._notes, round=self.round.number)
        except NotesError as error:
            return error

    @property
    def report(self) -> Report | None:
        """None while a doubt is open, or a problem stands."""
        return None if self.sheet.notes.doubts or isinstance(self._judged, NotesError) else self._judged

    @property
    def problems(self) -> tuple[Problem, ...]:
        """Why there is no report, where no doubt is left."""
        return self._judged.problems if isinstance(self._judged, NotesError) else ()

    @property
    def has_cards_back(self) -> bool:
        """Whether overtime has just put the won cards back in the deck."""
        is_first = not any(earlier.overtime for earlier in self._notes.rounds[:-1])
        return self.round.overtime and not self.table.won and (is_first or self.round.won is not None)

    @cached_property
    def should_be_overtime(self) -> bool:
        """Whether the scores call for overtime, though this round is not marked so."""
        before = Scoresheet(self.sheet.rounds[: self.at], self.sheet.rules)
        if self.round.overtime or not before.rounds or before.rounds[-1].round.overtime:
            return False
        return before.standing.overtime

    def proof(self, player: str) -> Proof | None:
        """This player's result; or else the note-taker's, or else the first."""
        if not self.report:
            return None
        result = min(self.report.results, key=lambda result: (result.player != player, result.player != ME))
        return self._proofs.setdefault(result.player, Proof(result))

    def sight(self, player: str) -> Sight:
        return Sight.of(player, *self.table, self.sheet.rules)

    def view_cells(self, player: str) -> Cells:
        if self.faults or self.sheet.notes.doubts:
            return self.deal_cells()
        if player not in self._views:
            guessed = CardSet(guess.card for guess in self.round.guesses if guess.seat == player)
            self._views[player] = with_rings(sight_cells(self.sight(player)), guessed)
        return self._views[player]

    def deal_cells(self, ringed: str = "") -> Cells:
        """The deck, with each recorded card and each won one marked."""
        cells = {card: Cell(State.POSSIBLE) for card in CARDS}
        cells |= {card: Cell(State.WON, f"The {card.symbol} has been won.", "★") for card in self.table.won}
        for seat in known_seats(self.round):
            if seat.card and not self.doubt_about(seat):
                note = f"{seat.name}: the {seat.card.symbol}."
                cells[seat.card] = Cell(State.IN_SIGHT, note, seat.name, ringed=seat.name == ringed)
        return cells

    def clash(self, player: str) -> Clash | None:
        """The answers to look at again, if this player's cannot all be true."""
        if self.faults or self.sheet.notes.doubts:
            return None
        if player not in self._clashes:
            clashing = () if cards_left(self.view_cells(player)) else self._clashing(player)
            self._clashes[player] = find_clash(self.round, self.sight(player), clashing)
        return self._clashes[player]

    def _clashing(self, player: str) -> tuple[NotedAnswer, ...]:
        try:
            result, *_ = judge_notes(self._notes, player=player, round=self.round.number).results
        except NotesError:
            return ()
        return result.proving if result.verdict == Kind.CONTRADICTORY else ()

    def spelled_out(self, sentence: str) -> str:
        """With each question that it quotes in short form, such as "Ana suit me", put as people say it."""
        for noted in self.round.answers:
            asked = noted.question
            theirs = "mine" if asked.target == ME else whose(asked.target)
            spoken = f"Is {whose(asked.asker)} card {asked.relation.phrase} {theirs}?"
            for short, long in (("", ""), (" yes", " Yes"), (" no", " No")):
                sentence = sentence.replace(f'"{asked}{short}"', f'"{spoken}{long}"')
        return sentence

    # How the round is tied to its notes.

    def is_as_read(self, record: Record) -> bool:
        """Whether a seat, an answer or a guess still says what its line does."""
        return record in self._as_read

    def doubt_about(self, record: Record | str | None) -> Doubt | None:
        """The open doubt of which this is only one reading."""
        if record is None or isinstance(record, str) or not self.sheet.notes.doubts:
            return None
        original = self._original(record)
        about = (doubt for doubt in self.sheet.notes.doubts if original and is_about(doubt, original))
        return next(about, None)

    def quote(self, line: int, record: Record | None = None, widen: int = 1) -> str:
        """The line or, if it is long, the words in it that gave this record."""
        text, original = self.sheet.source.line(line), record and self._original(record)
        if len(text) > LONGEST_WHOLE and line not in self._places:
            self._places[line] = places_in(text, (each for each in self._as_read if each.line == line))
        return excerpt(text, self._places.get(line, {}).get(id(original), 0), widen)

    def _original(self, record: Record) -> Record | None:
        """The record as it was read, before any correction."""
        was, now = (
            [each for each in records if type(each) is type(record) and each.line == record.line]
            for records in (self._as_read, records_of(self.round))
        )
        if len(was) == len(now):
            in_its_place = next((old for old, new in zip(was, now, strict=True) if new is record), None)
            if in_its_place == record or record not in was:
                return in_its_place
        return next((old for old in was if old == record), None)

    @cached_property
    def _as_read(self) -> list[Record]:
        read = self.sheet.source.notes.rounds[self.at : self.at + 1]
        return [record for round_ in read for record in records_of(round_)]
