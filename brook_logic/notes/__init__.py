"""Notes from a real table: reading them, and judging the guesses in them."""

from brook_logic.notes.checking import check_notes
from brook_logic.notes.judging.results import Report, Result
from brook_logic.notes.problems import NotesError

__all__ = ["NotesError", "Report", "Result", "check_notes"]
