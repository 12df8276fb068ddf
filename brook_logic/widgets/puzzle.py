"""The widget that sets puzzles."""

from brook_logic.screens.puzzle.screen import PuzzleScreen
from brook_logic.widgets.panel import Panel


class PuzzleBoard(Panel, shows=PuzzleScreen):
    pass
