"""The screen of an exercise whose answer is a function."""

from brook_logic.screens.exercise.screen import ExerciseScreen
from brook_logic.screens.screen import Event
from brook_logic.teach.exercises.exercise import AnswerError, Mark
from brook_logic.teach.exercises.function import AnyFunction, Function
from brook_logic.teach.exercises.source import source_of
from brook_logic.teach.progress.format import LONGEST_TEXT


class FunctionScreen(ExerciseScreen[Function]):
    """Until it is handed a function, it says that it needs the notebook."""

    kind = "function"
    in_notebook = False
    left_behind = False
    """Whether the code came with the notebook, from somebody else's turn at this computer."""
    _code = ""
    _checked: Mark | None = None

    @property
    def explained(self) -> bool:
        # That a function passed is only the word of a progress file, which may have been uploaded.
        return super().explained and (self.solutions or self.in_notebook)

    def check(self, function: AnyFunction) -> None:
        """Try the function, and save its code with the progress, because Binder throws the notebook away."""
        try:
            self._checked = self.exercise.check(function)
        except AnswerError as error:
            self.advise(str(error))
            return
        self.in_notebook, self._code = True, source_of(function, LONGEST_TEXT)
        if not (self._code and self.store.note_code(self._code)) or self._is_saved:
            self._record()
        self.catch_up()
        self.redraw()

    def advise(self, advice: str) -> None:
        """Say why there is no function to try."""
        self.in_notebook, self.advice = True, advice
        self.redraw()

    def do_claim(self, event: Event) -> None:
        self._record()

    def catch_up(self) -> None:
        self.left_behind = self._checked is not None and not self._is_saved
        self.mark = None if self.left_behind else self._checked

    @property
    def _is_saved(self) -> bool:
        return any(attempt.answer == self._code for attempt in self.work.attempts)

    def _record(self) -> None:
        if mark := self._checked:
            self._save(lambda work: work.with_attempt(self._code, mark.mistake))
