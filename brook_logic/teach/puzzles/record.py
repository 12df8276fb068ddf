"""Puzzles in a student's progress. Each is kept under its deal code, and so can be marked afresh."""

from collections import Counter
from functools import lru_cache

from brook_logic.errors import BrookError
from brook_logic.teach.progress.work import Progress
from brook_logic.teach.puzzles.puzzle import Puzzle

GUESSES = 3
"""A puzzle counts if one of this many guesses is right. With no limit, anybody could try all 52 cards."""
_PREFIX = "puzzle/"


def record_id(puzzle: Puzzle) -> str:
    return _PREFIX + puzzle.code


def solved_by_grade(progress: Progress) -> Counter[int]:
    """How many puzzles of each grade were solved before any step of the proof was shown."""
    solved: Counter[int] = Counter()
    for id, work in progress.exercises.items():
        guesses = [one.answer for one in work.attempts[:GUESSES] if not work.after_solution(one)]
        puzzle = _puzzle(id) if guesses and id.startswith(_PREFIX) else None
        if puzzle and str(puzzle.solution) in guesses:
            solved[puzzle.grade.number] += 1
    return solved


@lru_cache(maxsize=4096)
def _puzzle(id: str) -> Puzzle | None:
    try:
        puzzle = Puzzle(id.removeprefix(_PREFIX))
    except BrookError:
        return None
    # A code can be spelled in many ways, and must count once.
    return puzzle if record_id(puzzle) == id else None
