"""The widget that sets puzzles."""

from brook_logic.screens.puzzle.screen import PuzzleScreen
from brook_logic.teach.progress.file_store import current_store
from brook_logic.teach.puzzles.puzzle import Puzzle
from brook_logic.widgets.panel import Panel


class _RecordedScreen(PuzzleScreen):
    """Starts on the given puzzle or deal code, or else on a new puzzle of `grade`.

    With `endless=False` it keeps to that one puzzle. What is solved goes into the student's progress.
    """

    def __init__(
        self,
        puzzle: Puzzle | str | None = None,
        grade: int = 1,
        seed: int | None = None,
        endless: bool = True,
    ) -> None:
        super().__init__(puzzle, grade, seed, endless, store=current_store())


class PuzzleBoard(Panel, shows=_RecordedScreen):
    pass
