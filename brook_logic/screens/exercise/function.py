"""The screen of an exercise whose answer is a function."""

import inspect

from brook_logic.screens.exercise.screen import ExerciseScreen
from brook_logic.teach.exercises.exercise import AnswerError
from brook_logic.teach.exercises.function import AnyFunction, Function

_LONGEST_SOURCE = 4000


class FunctionScreen(ExerciseScreen[Function]):
    """Until it is handed a function, it says that it needs the notebook."""

    kind = "function"
    in_notebook = False

    @property
    def explained(self) -> bool:
        # That a function passed is only the word of a progress file, which may have been uploaded.
        return super().explained and (self.solutions or self.in_notebook)

    def check(self, function: AnyFunction) -> None:
        self.in_notebook = True
        try:
            mark = self.mark = self.exercise.check(function)
        except AnswerError as error:
            self.advice = str(error)
        else:
            self._save(lambda work: work.with_attempt(_source_of(function), mark.mistake))
        self.redraw()


def _source_of(function: AnyFunction) -> str:
    """Kept with the progress, because Binder throws the notebook away."""
    try:
        return inspect.getsource(function)[:_LONGEST_SOURCE]
    except (OSError, TypeError):
        return ""
