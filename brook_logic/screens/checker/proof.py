"""A result of checking notes, as steps on the grid."""

from contextlib import suppress
from functools import cached_property

from brook_logic._support.wording import capital, count
from brook_logic.cards import CardSet
from brook_logic.errors import LimitError
from brook_logic.notes.judging.candidates import candidates_in
from brook_logic.notes.judging.results import Result
from brook_logic.notes.judging.sight import Sight
from brook_logic.notes.records import NotedAnswer
from brook_logic.render.grid import Cell, Cells, State, view_cells, with_rings
from brook_logic.solver.clues import clue
from brook_logic.solver.explain import steps
from brook_logic.solver.verdict import Kind


def sight_cells(sight: Sight) -> Cells:
    """A player's grid, showing what the last answer removed, even if the notes lack some cards."""
    view = sight.known_part()[0]
    last_is_known = bool(view.answers) and view.answers[-1] == sight.answers[-1].answer
    cells = view_cells(view, recent=int(last_is_known))
    if all(seat.card for seat in sight.others):
        return cells
    with suppress(LimitError):
        before = candidates_in(sight._replace(answers=sight.answers[:-1]))
        for card in view.candidates - candidates_in(sight):
            note = f"The {card.symbol} does not fit, whatever the cards that are not recorded."
            cells[card] = Cell(State.JUST_OUT if card in before else State.OUT, note)
    return cells


def cards_left(cells: Cells) -> int:
    return sum(cell.state == State.POSSIBLE for cell in cells.values())


class Proof:
    """The answers that prove the verdict or, where it needs no proof, those that narrowed the cards."""

    def __init__(self, result: Result) -> None:
        self.result = result
        self.answers = list(result.proving or filter(self._is_about_me, result.sight.answers))
        self.position = 0

    def move_to(self, position: int) -> None:
        self.position = min(max(position, 0), len(self.answers))

    @property
    def cells(self) -> Cells:
        return with_rings(self._cells_after(self.position), CardSet(self.result.guess or ()))

    @cached_property
    def sentences(self) -> list[str]:
        """What is left at the start, and after each answer."""
        sight = self.result.sight
        if all(seat.card for seat in sight.others):
            view = sight.known_part()[0]
            heard = [noted.answer for noted in self.answers if noted.answer]
            left, said = len(view.unseen), [step.sentence for step in steps(view, heard)]
        else:
            left, *counts = (cards_left(self._cells_after(at)) for at in range(len(self.answers) + 1))
            said = [
                f"{self._clue(noted)} leaves {count(number, 'card')}."
                for noted, number in zip(self.answers, counts, strict=True)
            ]
        return [f"{count(left, 'card')} to begin with.", *said]

    @property
    def reasons(self) -> list[str]:
        """The result's sentences after its headline, without those that the steps repeat."""
        # A clash of one answer has that answer for its whole reason.
        is_one_clash = self.result.verdict == Kind.CONTRADICTORY and len(self.answers) == 1
        repeated = set() if is_one_clash else set(self.sentences[1:])
        counts_unseen = ("cards are out of sight.", "cards are neither in sight nor won.")
        return [s for s in self.result.sentences[1:] if s not in repeated and not s.endswith(counts_unseen)]

    def _clue(self, noted: NotedAnswer) -> str:
        view = self.result.sight.known_part()[0]
        is_plain = noted.answer in view.answers and self._is_about_me(noted)
        return capital(clue(view, noted.answer)) if noted.answer and is_plain else "That"

    def _cells_after(self, position: int) -> Cells:
        return sight_cells(self.result.sight._replace(answers=tuple(self.answers[:position])))

    def _is_about_me(self, noted: NotedAnswer) -> bool:
        sight, question = self.result.sight, noted.question
        return noted.yes is not None and sight.counts(noted) and sight.me in (question.asker, question.target)
