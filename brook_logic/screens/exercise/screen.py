"""What the screens of all exercises share: the task, the feedback, the hints and the solution."""

from collections.abc import Callable
from contextlib import suppress
from typing import ClassVar, Generic, TypeVar

from markupsafe import Markup

from brook_logic.errors import BrookError
from brook_logic.screens.progress.saved import SavedScreen
from brook_logic.screens.screen import Event
from brook_logic.teach import catalog
from brook_logic.teach.exercises.exercise import Exercise, Mark, Picture, TextExercise, svg_of
from brook_logic.teach.exercises.markup import inline
from brook_logic.teach.exercises.pictures import asked, notice_svg, task_svg
from brook_logic.teach.progress.store import Store
from brook_logic.teach.progress.work import Progress, Work

_Kind = TypeVar("_Kind", bound=Exercise)
_TextKind = TypeVar("_TextKind", bound=TextExercise)

SHUT = "This opens when you have made the prediction above."


class TaskScreen(SavedScreen):
    """What it takes to draw an exercise with the macros of task.html."""

    template = "exercise"
    inline = staticmethod(inline)
    asked = staticmethod(asked)

    def drawn(self, picture: Picture) -> Markup:
        return Markup(svg_of(picture))


class ExerciseScreen(TaskScreen, Generic[_Kind]):
    """The browser is sent no hint, solution or reveal before the student has earned it."""

    kind: ClassVar[str]
    """The macro of answers.html that draws the place for the answer."""

    def __init__(
        self, exercise: _Kind, store: Store, *, solutions: bool = True, heading: str | None = None
    ) -> None:
        self.exercise = exercise
        self.id = catalog.progress_id(exercise)
        self.heading = heading or catalog.heading(exercise)
        self.solutions = solutions
        """Whether the solution can be asked for. If not, only a right answer brings the explanation."""
        self.mark: Mark | None = None
        self.advice = ""
        """Why the answer cannot be marked as it stands."""
        self.offering = False
        """Whether the student is being told what the solution costs."""
        super().__init__(store)

    @property
    def work(self) -> Work:
        return self.progress.work(self.id)

    @property
    def solved(self) -> bool:
        return self.exercise.solved_by(self.work)

    @property
    def shut(self) -> bool:
        after = self.exercise.after
        return after is not None and not self.progress.work(after).attempts

    @property
    def shut_notice(self) -> str:
        """It names the prediction, which may be some screens back."""
        prediction = catalog.known(self.exercise.after or "")
        return (
            f"This opens when you have made the prediction “{prediction.title}”, above."
            if prediction
            else SHUT
        )

    @property
    def explained(self) -> bool:
        return self.solved or (self.solutions and self.work.solution_at is not None)

    @property
    def can_offer(self) -> bool:
        """The solution comes after the last hint."""
        return self.solutions and not self.explained and self.work.hints >= len(self.exercise.hints)

    def shows(self, progress: Progress) -> object:
        return progress.name, progress.work(self.id), progress.work(self.exercise.after or "")

    def do_hint(self, event: Event) -> None:
        self._save(lambda work: work.with_hints(min(self.work.hints + 1, len(self.exercise.hints))))

    def do_offer_solution(self, event: Event) -> None:
        self.offering = True

    def do_keep_trying(self, event: Event) -> None:
        self.offering = False

    def do_solution(self, event: Event) -> None:
        self.offering = False
        if self.can_offer:
            self._save(Work.with_solution)

    def _save(self, change: Callable[[Work], Work]) -> None:
        self.store.update_work(self.id, change)
        self.store.announce()

    def picture(self) -> str:
        return (
            notice_svg(self.heading, SHUT) if self.exercise.after else task_svg(self.heading, self.exercise)
        )

    def describe(self) -> str:
        return f"{self.heading}\n{SHUT if self.exercise.after else self.exercise.prompt}"


class TextScreen(ExerciseScreen[_TextKind]):
    """An exercise whose answer is put together by clicks, as the text `entry`, and then checked."""

    entry = ""
    _shown: object = None

    def enter(self, text: str) -> None:
        self.entry, self.mark, self.advice = text, None, ""

    def do_check(self, event: Event) -> None:
        try:
            mark = self.exercise.mark(self.entry)
        except BrookError as error:
            self.mark, self.advice = None, str(error)
            return
        self.mark, self.advice, self.offering = mark, "", False
        self._save(lambda work: work.with_attempt(self.entry, mark.mistake))

    def catch_up(self) -> None:
        """Put back the latest answer, after a restart or an upload. Clear it if it is no longer there."""
        latest = self.work.attempts[-1] if self.work.attempts else None
        if latest == self._shown:
            return
        self._shown = latest
        self.enter("")
        if latest is None:
            return
        with suppress(BrookError):
            self.mark, self.entry = self.exercise.mark(latest.answer), latest.answer
