"""What every kind of exercise has: a prompt, hints, a solution, and a way to mark an answer."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple, Protocol, TypeAlias

from brook_logic.errors import BrookError, LimitError
from brook_logic.solver.view import View
from brook_logic.teach.progress.work import Work

LONGEST_ANSWER = 200
UNEXPLAINED = "other"
"""The label of a wrong answer that matches no known mistake."""


class Drawable(Protocol):
    def _repr_svg_(self) -> str: ...


Picture: TypeAlias = Drawable | Callable[[], str]
"""A value that draws itself, such as a view, or a function that returns SVG."""


class AnswerError(BrookError, ValueError):
    """An answer that cannot be marked as it stands. It does not count as an attempt."""


class Mistake(NamedTuple):
    """A typical wrong answer, and what to tell the student who gives it.

    Teachers count mistakes by `label`, so a label never changes, and one slip has one label in every lesson.
    """

    label: str
    answer: Any
    message: str


class Mark(NamedTuple):
    """How an answer fared. `mistake` is the label of the likely mistake, and None for a right answer."""

    mistake: str | None
    message: str = ""
    reading: str = ""
    """How a typed number was read, where that is not plain to see."""

    @property
    def right(self) -> bool:
        return self.mistake is None


RIGHT = Mark(None)


@dataclass(frozen=True, kw_only=True, eq=False)
class Exercise(ABC):
    """In its texts, `code`, **bold** and blank lines between paragraphs work as in Markdown."""

    id: str
    """The lesson's number and a name, as in `01-unseen`. Progress files refer to it, so it never changes."""
    title: str
    prompt: str
    explanation: str
    """Why the answer is right. It follows a right answer too, since that may have been luck."""
    hints: Sequence[str] = ()
    mistakes: Sequence[Mistake] = ()
    view: View | None = None
    """The table to show: the cards in sight, the won cards and the answers, but never the candidates."""
    picture: Picture | None = None
    reveal: Picture | None = None
    """A picture that goes with the explanation."""
    after: str | None = None
    """The id of a prediction that this exercise would give away. It stays shut until that is made."""
    optional: bool = False

    @property
    def lesson(self) -> int:
        """The lesson's number, for an exercise of the course."""
        return int(self.id.partition("-")[0])

    def solved_by(self, work: Work) -> bool:
        """Whether a right answer came before any sight of the solution."""
        return work.solved

    @property
    def solution(self) -> str:
        """The right answer, as a student reads it."""
        return self.written(self.right_answer)

    @property
    @abstractmethod
    def right_answer(self) -> Any:
        """A right answer, in the form that a `Mistake` holds a wrong one."""

    @abstractmethod
    def written(self, answer: Any) -> str:
        """The right answer or a mistake's, as a student reads it."""


class TextExercise(Exercise):
    """An exercise whose answer is stored as short text, and so can be marked afresh at any time."""

    def mark(self, text: str) -> Mark:
        """Raises a `BrookError` for text that is no answer at all."""
        if len(text) > LONGEST_ANSWER:
            raise LimitError(f"An answer has at most {LONGEST_ANSWER} characters. Please shorten it.")
        return self._mark(text.strip())

    def solved_by(self, work: Work) -> bool:
        """Answers are marked afresh, since a file can claim anything and an earlier release may have erred.

        Only the likeliest few are, so that a huge upload cannot hold up a page.
        """
        fair = [attempt for attempt in work.attempts if not work.after_solution(attempt)]
        claimed = [attempt for attempt in fair if attempt.right]
        return any(_is_right(self, attempt.answer) for attempt in (*claimed[:2], *fair[-5:]))

    def stored(self, answer: Any) -> str:
        """The right answer or a mistake's, as the text that `mark` takes."""
        return self.written(answer)

    @abstractmethod
    def _mark(self, text: str) -> Mark: ...

    def _diagnosis(self, matches: Callable[[Any], bool]) -> Mark | None:
        return next((Mark(m.label, m.message) for m in self.mistakes if matches(m.answer)), None)


@lru_cache(maxsize=4096)
def _is_right(exercise: TextExercise, text: str) -> bool:
    try:
        return exercise.mark(text).right
    except BrookError:
        return False


def svg_of(picture: Picture) -> str:
    return picture() if callable(picture) else picture._repr_svg_()
