"""The puzzle board: the student crosses cards out until one is left."""

from collections.abc import Callable
from random import Random
from typing import Any

from brook_logic.cards import CARDS, DECK, Card, CardSet
from brook_logic.errors import CardError
from brook_logic.render.grid import Cell, Cells, State, view_cells, with_rings
from brook_logic.screens.crossing.screen import CrossingScreen
from brook_logic.screens.screen import Event
from brook_logic.teach.progress.store import Store
from brook_logic.teach.progress.work import Work
from brook_logic.teach.puzzles.grades import GRADES
from brook_logic.teach.puzzles.hints import Hint, hints, mark_guess, proof_sentences
from brook_logic.teach.puzzles.puzzle import Puzzle
from brook_logic.teach.puzzles.record import record_id

_ENOUGH_PRACTICE = 3


class PuzzleScreen(CrossingScreen):
    """Starts on the given puzzle or deal code, or else on a new puzzle of `grade`.

    With `endless=False` it keeps to that one puzzle. The page holds nothing of the solution until the
    student finds it or asks for it. Guesses are recorded in `store`, if there is one.
    """

    template = "puzzle"
    grades = GRADES

    def __init__(
        self,
        puzzle: Puzzle | str | None = None,
        grade: int = 1,
        seed: int | None = None,
        endless: bool = True,
        *,
        store: Store | None = None,
    ) -> None:
        self.store = store
        self.endless = endless
        self.rng = Random(seed)
        self.seen_through: set[Puzzle] = set()
        """The puzzles whose solution has been found or shown."""
        self.solved: dict[Puzzle, bool] = {}
        """Each solved puzzle, and whether it took no hint and no wrong guess."""
        self.previous: Puzzle | None = None
        self._left_as: dict[Puzzle, list[CardSet]] = {}
        self._helped: set[Puzzle] = set()
        if puzzle is None:
            puzzle = Puzzle.generate(grade, self.rng)
        self._start(puzzle if isinstance(puzzle, Puzzle) else Puzzle(puzzle))
        super().__init__()

    def _start(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.grids = self._left_as.setdefault(puzzle, [DECK])
        self.undone: list[CardSet] = []
        self.ticked: set[int] = set()
        self.step: int | None = None
        """How many answers of the proof are on show, while it is."""
        self.found = False
        self._hush()

    def _hush(self) -> None:
        self.hints_taken = 0
        self.correction = ""

    @property
    def moment(self) -> Puzzle:
        return self.puzzle

    @property
    def last_card(self) -> Card | None:
        return next(iter(self.standing)) if len(self.standing) == 1 else None

    @property
    def hint(self) -> Hint | None:
        return hints(self.puzzle, self.standing)[self.hints_taken - 1] if self.hints_taken else None

    @property
    def in_focus(self) -> int | None:
        """The position of the answer that the hint or the proof is about."""
        if self.step:
            return self.puzzle.verdict.positions[self.step - 1]
        return self.hint.position if self.hint else None

    @property
    def cells(self) -> Cells:
        if self.step is not None:
            view = self.puzzle.view.with_answers(self.puzzle.verdict.proof[: self.step])
            return view_cells(view)
        cells = {card: Cell(State.POSSIBLE if card in self.standing else State.OUT) for card in CARDS}
        if self.found:
            return with_rings(
                cells | {self.puzzle.solution: Cell(State.POSSIBLE)}, self.puzzle.view.candidates
            )
        return with_rings(cells, self.hint.cards) if self.hint else cells

    @property
    def step_words(self) -> str:
        return list(proof_sentences(self.puzzle))[self.step or 0]

    @property
    def next_grade(self) -> int:
        """The grade to offer next: one up, after enough puzzles solved unaided."""
        grade = self.puzzle.grade
        unaided = sum(clean for puzzle, clean in self.solved.items() if puzzle.grade == grade)
        return min(grade.number + (unaided >= _ENOUGH_PRACTICE), len(GRADES))

    @property
    def spent(self) -> frozenset[str]:
        return super().spent if self.step is None else frozenset()

    def do_restart(self, _: Event) -> None:
        self._move(DECK)
        self.ticked.clear()

    def do_undo(self, _: Event) -> None:
        if len(self.grids) > 1:
            self.undone.append(self.grids.pop())
            self._hush()

    def do_redo(self, _: Event) -> None:
        if self.undone:
            self.grids.append(self.undone.pop())
            self._hush()

    def _move(self, standing: CardSet) -> None:
        if standing != self.standing and self.step is None:
            super()._move(standing)
            self.undone.clear()
            self._hush()

    def do_tick(self, event: Event) -> None:
        self.ticked ^= {int(event.value)}

    def do_hint(self, _: Event) -> None:
        self.hints_taken = min(self.hints_taken + 1, len(hints(self.puzzle, self.standing)))
        self.correction = ""
        self._helped.add(self.puzzle)

    def do_rewind(self, event: Event) -> None:
        """Undo moves until the card that nothing rules out is back."""
        while self.puzzle.solution not in self.standing:
            self.do_undo(event)

    def do_guess(self, event: Event) -> None:
        typed = event.fields.get("guess", "").strip()
        if not typed:
            raise CardError("Cross out cards until one is left, or type your card, as in QH or 10S.")
        guess = Card(typed[:200])
        mark = mark_guess(self.puzzle, guess)
        self._hush()
        if mark.right:
            self.found = True
            if self.puzzle not in self.seen_through:
                self.solved[self.puzzle] = self.puzzle not in self._helped
            self.seen_through.add(self.puzzle)
        else:
            self.correction = f"Not the {guess.symbol}. {mark.message}"
            self._helped.add(self.puzzle)
        self._record(lambda work: work.with_attempt(str(guess), mark.mistake))

    def _record(self, change: Callable[[Work], Work]) -> None:
        """A puzzle's record ends when it is solved, so that practice cannot fill the file."""
        if self.store:
            self.store.update_work(record_id(self.puzzle), lambda work: work if work.solved else change(work))
            self.store.announce()

    def do_proof(self, event: Event) -> None:
        self.step = max(0, min(int(event.value), len(self.puzzle.verdict.proof)))
        self._helped.add(self.puzzle)
        if self.step == len(self.puzzle.verdict.proof):
            self.seen_through.add(self.puzzle)
        self._hush()
        if self.step:
            self._record(Work.with_solution)

    def do_step(self, event: Event) -> None:
        self.do_proof(event._replace(value=str((self.step or 0) + int(event.value))))

    def do_leave_proof(self, _: Event) -> None:
        self.step = None

    def do_new(self, event: Event) -> None:
        self._turn_to(Puzzle.generate(int(event.value), self.rng, avoid=self.puzzle.solution))

    def do_code(self, event: Event) -> None:
        self._turn_to(Puzzle(event.fields.get("code", "")))

    def do_back(self, _: Event) -> None:
        self._turn_to(self.previous or self.puzzle)

    def _turn_to(self, puzzle: Puzzle) -> None:
        if puzzle != self.puzzle:
            self.previous = self.puzzle
            self._start(puzzle)

    def state(self) -> dict[str, Any]:
        recent = [puzzle for puzzle in (self.previous, self.puzzle) if puzzle]
        return {
            "grids": {
                puzzle.code: [str(cards or "") for cards in self._left_as[puzzle]] for puzzle in recent
            },
            "ticked": sorted(self.ticked),
            "found": self.found,
            "solved": {puzzle.code: unaided for puzzle, unaided in self.solved.items()},
            "helped": sorted(puzzle.code for puzzle in self._helped),
            "seen_through": sorted(puzzle.code for puzzle in self.seen_through),
        }

    def restore(self, state: dict[str, Any]) -> None:
        self._left_as = {Puzzle(code): list(map(CardSet, grids)) for code, grids in state["grids"].items()}
        *earlier, puzzle = self._left_as
        self.previous = earlier[0] if earlier else None
        self._start(puzzle)
        self.ticked, self.found = set(state["ticked"]), state["found"]
        self.solved = {Puzzle(code): unaided for code, unaided in state["solved"].items()}
        self._helped = set(map(Puzzle, state["helped"]))
        self.seen_through = set(map(Puzzle, state["seen_through"]))

    def picture(self) -> str:
        return self.puzzle._repr_svg_()

    def describe(self) -> str:
        return f"Puzzle {self.puzzle.code}, grade {self.puzzle.grade.number}. {super().describe()}"
