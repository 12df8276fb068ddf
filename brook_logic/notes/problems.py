"""What is wrong with a file of notes. A reader gathers all of it before it gives up."""

from collections.abc import Iterable
from typing import NamedTuple

from brook_logic.errors import BrookError
from brook_logic.notes.records import Doubt

MOST_BYTES = 5 * 1024 * 1024
TOO_BIG = "The notes are over the limit of 5 MB. Split them, or check that this is the right file."

_MOST_PROBLEMS = 1000
_MOST_QUOTED = 70


class Problem(NamedTuple):
    """A cause and its fix, and the line that it is on: 0 for the file as a whole."""

    line: int
    message: str

    def __str__(self) -> str:
        return f"line {self.line}: {self.message}" if self.line else self.message


class NotesError(BrookError, ValueError):
    """Notes that cannot be judged as they stand.

    `problems` holds every reason, in the order of the lines. `doubts` has those that a choice settles.
    """

    def __init__(self, problems: Iterable[Problem], doubts: Iterable[Doubt] = ()) -> None:
        self.doubts = tuple(doubts)
        problems = [*map(_asked, self.doubts), *problems]
        self.problems = tuple(sorted(dict.fromkeys(problems), key=lambda problem: problem.line))
        super().__init__(self.problems, self.doubts)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def _asked(doubt: Doubt) -> Problem:
    """The question, and under it each reading with what to write for it."""
    choices = [
        f'{label.rstrip(".")}. Write "{write}"' if write else f"{label}. Delete these words"
        for label, write in doubt.readings
    ]
    return Problem(doubt.line, "\n  - ".join([f"{quoted(doubt.text)} {doubt.question}", *choices]))


class LineError(BrookError):
    """A part of a line that cannot be read. Whoever knows the line's number turns it into a `Problem`."""


class Remarks:
    """The problems and the warnings that a reader has met so far."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []

    def refuse(self, line: int, message: object) -> None:
        self.problems.append(Problem(line, str(message)))
        if len(self.problems) == _MOST_PROBLEMS:
            last = max(problem.line for problem in self.problems)
            enough = f"that makes {_MOST_PROBLEMS:,} errors, so reading stopped. Is this the right file?"
            raise NotesError([*self.problems, Problem(last, enough)])

    def warn(self, line: int, message: str) -> None:
        self.warnings.append(Problem(line, message))

    def raise_any(self) -> None:
        if self.problems:
            raise NotesError(self.problems)


def refusal(message: str, line: int = 0) -> NotesError:
    """The error for a file with one thing wrong."""
    return NotesError([Problem(line, message)])


def quoted(text: str) -> str:
    """The user's words for a message, cut short if long."""
    text = printable(text)
    return f'"{text}"' if len(text) <= _MOST_QUOTED else f'"{text[:_MOST_QUOTED]}…"'


def printable(text: str) -> str:
    """The text on one line, with nothing that a terminal would obey."""
    text = " ".join(text.split())
    return text if text.isprintable() else "".join("�" if is_control(letter) else letter for letter in text)


def is_control(letter: str) -> bool:
    return letter < " " or "\x7f" <= letter <= "\x9f" or "\ud800" <= letter <= "\udfff"
