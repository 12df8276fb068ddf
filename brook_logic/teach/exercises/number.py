"""An exercise whose answer is a number, in whatever form the student likes."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import isclose, log, log2

from brook_logic.teach.exercises.arithmetic import readings
from brook_logic.teach.exercises.exercise import RIGHT, UNEXPLAINED, AnswerError, Mark, TextExercise
from brook_logic.teach.exercises.rounding import (
    Fit,
    Reading,
    Working,
    fair_results,
    fit,
    follows,
    rough_results,
)


@dataclass(frozen=True, kw_only=True, eq=False)
class Number(TextExercise):
    answer: int | Fraction | float
    """An `int` for a count, a `Fraction` for a chance, a `float` for bits. The keypad goes by this."""
    workings: Sequence[Working] = ()
    """The routes to the answer on which a student may round. What follows from fair rounding is right."""

    @property
    def right_answer(self) -> int | Fraction | float:
        return self.answer

    def written(self, answer: int | Fraction | float) -> str:
        return f"{answer:#.4g}".rstrip(".") if isinstance(answer, float) else str(answer)

    @property
    def solution(self) -> str:
        """Trailing zeros are kept only where they show how far it was rounded."""
        written = self.written(self.answer)
        is_exact = isinstance(self.answer, float) and isclose(float(written), self.answer)
        return f"{self.answer:g}" if is_exact else written

    def _mark(self, text: str) -> Mark:
        """The student gets the benefit of any doubt about the notation, and is told how it was read."""
        meanings = readings(text, count=isinstance(self.answer, int))
        marks, doubts = [], []
        for given in meanings:
            shown = f"Read as {given}." if len(meanings) > 1 or not given.digits else ""
            try:
                marks.append(self._mark_reading(given)._replace(reading=shown))
            except AnswerError as doubt:
                doubts.append(f"{doubt} {shown}".strip())
        if doubts and not any(mark.right for mark in marks):
            raise AnswerError(doubts[0])
        typical = {mistake.label for mistake in self.mistakes}
        return max(marks, key=lambda mark: (mark.right, mark.mistake in typical))

    def _mark_reading(self, given: Reading) -> Mark:
        right = fit(given, self.answer)
        wrong = max((fit(given, mistake.answer) for mistake in self.mistakes), default=Fit.NONE)
        # Four figures of a known mistake are no accident of rounding.
        if not (wrong and given.figures >= 4) and follows(given, self._fair_results):
            right = max(right, Fit.ROUNDED)
        if right > max(wrong, Fit.ROUGH):
            return RIGHT
        if right == wrong == Fit.ROUNDED:
            raise AnswerError(
                "That may well be right, but a common slip rounds to the same number. "
                "Give another digit or two, or an exact form such as a fraction."
            )
        if right and wrong < Fit.EXACT:
            raise AnswerError("That is rounded too far to mark. Give another digit or two, or an exact form.")
        if wrong and (known := self._diagnosis(lambda answer: fit(given, answer) == wrong)):
            return known
        if follows(given, self._rough_results):
            raise AnswerError("A step on the way is rounded too far. Keep another digit, or use fractions.")
        known = self._slip(given) or self._diagnosis(lambda answer: self._nearly(given, answer))
        return known or Mark(UNEXPLAINED, "Go through it once more, or take a hint.")

    def _nearly(self, given: Reading, mistake: float | Fraction) -> bool:
        """A mistake that is made with rounded figures ends just beside the exact one."""
        nearer = abs(given.value - mistake) < abs(given.value - self.answer)
        close = isclose(given.value, mistake, rel_tol=0.005)
        return given.has_decimals and not isinstance(self.answer, int) and nearer and close

    @cached_property
    def _fair_results(self) -> set[float]:
        return {result for working in self.workings for result in fair_results(working)}

    @cached_property
    def _rough_results(self) -> set[float]:
        return {result for working in self.workings for result in rough_results(working)}

    def _slip(self, given: Reading) -> Mark | None:
        """Mistakes that any exercise with this kind of number can draw."""
        answer = self.answer
        if isinstance(answer, int):
            if not given.value.is_integer() or given.value < 0:
                return Mark("not-a-count", "This asks how many, so the answer is a whole number.")
        elif isinstance(answer, Fraction) and 0 < answer <= 1:
            if fit(given, float(100 * answer)):
                return Mark("percent-sign", "If that is a percentage, it needs its % sign.")
            if not 0 <= given.value <= 1:
                return Mark(
                    "not-a-chance",
                    "A chance lies between 0 and 1. If that is a count, divide it by the total.",
                )
        elif fit(given, answer / log2(10)) >= Fit.ROUNDED:
            return Mark("log-base-ten", "That looks like a logarithm to base 10. Bits need log2.")
        elif fit(given, answer * log(2)) >= Fit.ROUNDED:
            return Mark("natural-log", "That looks like the natural logarithm, ln. Bits need log2.")
        return None


def bits_workings(before: int, after: int) -> list[Working]:
    """The usual routes to log2(before / after)."""
    return [
        lambda r: log2(r(before / after)),
        lambda r: -log2(r(after / before)),
        lambda r: r(log2(before)) - r(log2(after)),
    ]
