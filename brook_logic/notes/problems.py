"""What is wrong with a file of notes. A reader gathers all of it before it gives up."""

from collections.abc import Iterable
from typing import NamedTuple

from brook_logic.errors import BrookError

MOST_PROBLEMS = 100
_MOST_QUOTED = 60


class Problem(NamedTuple):
    """A cause and its fix, and the line that it is on: 0 for the file as a whole."""

    line: int
    message: str

    def __str__(self) -> str:
        return f"line {self.line}: {self.message}" if self.line else self.message


class NotesError(BrookError, ValueError):
    """Notes that cannot be read. `problems` holds every reason, in the order of the lines."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(sorted(dict.fromkeys(problems), key=lambda problem: problem.line))
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class LineError(BrookError):
    """A part of a line that cannot be read. Whoever knows the line's number turns it into a `Problem`."""


def quoted(text: str) -> str:
    """The user's words for a message, cut short if they are long."""
    text = text.strip()
    return f'"{text}"' if len(text) <= _MOST_QUOTED else f'"{text[:_MOST_QUOTED]}…"'
