"""An exercise whose answer is a number, in whatever form the student likes."""

import re
from dataclasses import dataclass
from decimal import Decimal
from enum import IntEnum
from fractions import Fraction
from math import isclose, log, log2

from brook_logic.teach.exercises.arithmetic import plain, value_of
from brook_logic.teach.exercises.exercise import RIGHT, UNEXPLAINED, AnswerError, Mark, TextExercise


class Fit(IntEnum):
    """How well a typed number stands for a value."""

    NONE = 0
    ROUGH = 1
    ROUNDED = 2
    EXACT = 3


def fit(text: str, value: float | Fraction) -> Fit:
    """A count must be exact. Anything else may be rounded to two significant figures, or cut off at three.

    >>> [fit(text, Fraction(1, 12)).name for text in ("4/48", "8.3%", "0.08", "0.084")]
    ['EXACT', 'ROUNDED', 'ROUGH', 'NONE']
    """
    given, spelling = value_of(text), plain(text)
    if isclose(given, value, rel_tol=1e-12, abs_tol=1e-12):
        return Fit.EXACT
    if isinstance(value, int):
        return Fit.NONE
    if not re.search("[.%]", spelling):
        whole = re.fullmatch("[1-9][0-9]+", spelling)
        return Fit.ROUGH if whole and abs(given - value) <= 0.5 else Fit.NONE
    lone = re.fullmatch(r"-?([0-9]*\.?[0-9]*) *(%?)", spelling)
    if not lone:
        # Arithmetic on rounded decimals, such as 0.083*3.58 + 0.917*0.126, carries their errors along.
        return Fit.ROUNDED if isclose(given, value, rel_tol=0.005) else Fit.NONE
    figures = len(Decimal(lone[1]).as_tuple().digits)
    last_place = 10.0 ** -len(lone[1].partition(".")[2]) / (100 if lone[2] else 1)
    off = abs(given - value) / last_place
    if off <= 0.500001:
        return Fit.ROUNDED if figures >= 2 else Fit.ROUGH
    if off < 0.999999 and 0 < given / float(value or 1) < 1:
        return Fit.ROUNDED if figures >= 3 else Fit.ROUGH
    return Fit.NONE


@dataclass(frozen=True, kw_only=True, eq=False)
class Number(TextExercise):
    answer: int | Fraction | float
    """An `int` for a count, a `Fraction` for a chance, a `float` for bits. The keypad goes by this."""

    @property
    def right_answer(self) -> int | Fraction | float:
        return self.answer

    def written(self, answer: int | Fraction | float) -> str:
        return f"{answer:#.4g}".rstrip(".") if isinstance(answer, float) else str(answer)

    def _mark(self, text: str) -> Mark:
        right = fit(text, self.answer)
        wrong = max((fit(text, mistake.answer) for mistake in self.mistakes), default=Fit.NONE)
        if right > max(wrong, Fit.ROUGH):
            return RIGHT
        if right == wrong == Fit.ROUNDED:
            raise AnswerError(
                "That may well be right, but a common slip rounds to the same number. "
                "Give another digit or two, or an exact form such as a fraction."
            )
        if right and wrong < Fit.EXACT:
            raise AnswerError("That is rounded too far to mark. Give another digit or two, or an exact form.")
        if wrong and (known := self._diagnosis(lambda answer: fit(text, answer) == wrong)):
            return known
        return self._slip(text) or Mark(UNEXPLAINED, "Go through it once more, or take a hint.")

    def _slip(self, text: str) -> Mark | None:
        """Mistakes that any exercise with this kind of number can draw."""
        answer = self.answer
        if isinstance(answer, int):
            if not value_of(text).is_integer() or value_of(text) < 0:
                return Mark("not-a-count", "This asks how many, so the answer is a whole number.")
        elif isinstance(answer, Fraction) and 0 < answer <= 1:
            if fit(text, float(100 * answer)):
                return Mark("percent-sign", "If that is a percentage, it needs its % sign.")
            if not 0 <= value_of(text) <= 1:
                return Mark(
                    "not-a-chance",
                    "A chance lies between 0 and 1. If that is a count, divide it by the total.",
                )
        elif fit(text, answer / log2(10)) >= Fit.ROUNDED:
            return Mark("log-base-ten", "That looks like a logarithm to base 10. Bits need log2.")
        elif fit(text, answer * log(2)) >= Fit.ROUNDED:
            return Mark("natural-log", "That looks like the natural logarithm, ln. Bits need log2.")
        return None
