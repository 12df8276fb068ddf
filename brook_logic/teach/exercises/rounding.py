"""How well a typed number stands for a value, allowing for rounding at the end and on the way."""

import re
from collections.abc import Callable, Iterable
from decimal import ROUND_DOWN, ROUND_HALF_UP, Decimal
from enum import IntEnum
from fractions import Fraction
from functools import lru_cache
from math import isclose
from typing import NamedTuple, TypeAlias

from brook_logic.teach.exercises.ways import Way, every_way

Working: TypeAlias = Callable[[Callable[[float | Fraction], float]], float]
"""A route to an answer. It is given `r`, and calls it on each value that a student may round on the way."""


class Reading(NamedTuple):
    """One meaning of a typed number."""

    value: float
    text: str
    """Written so that it can be read in one way only."""

    @property
    def digits(self) -> str:
        """Those of a number or a percentage that stands alone. Arithmetic has none."""
        lone = re.fullmatch(r"\(?-?([0-9]*\.?[0-9]*)%?\)?", self.text)
        return lone[1] if lone else ""

    @property
    def figures(self) -> int:
        return len(Decimal(self.digits).as_tuple().digits) if self.digits else 0

    @property
    def has_decimals(self) -> bool:
        return bool(re.search("[.%]", self.text))

    def __str__(self) -> str:
        figures = 12 if self.value.is_integer() else 5
        return self.text if self.digits else f"{self.text} = {self.value + 0:.{figures}g}"


class Fit(IntEnum):
    NONE = 0
    ROUGH = 1
    ROUNDED = 2
    EXACT = 3


def fit(given: Reading, value: float | Fraction) -> Fit:
    """A count must be exact. Anything else may be rounded to two significant figures, or cut off at three.

    >>> [fit(Reading(float(text), text), Fraction(1, 12)).name for text in ("0.083", "0.08", "0.084")]
    ['ROUNDED', 'ROUGH', 'NONE']
    """
    if isclose(given.value, value, rel_tol=1e-12, abs_tol=1e-12):
        return Fit.EXACT
    if isinstance(value, int):
        scientific = value >= 1000 and re.search(r"[0-9]e|10\^", given.text)
        return Fit.ROUGH if scientific and isclose(given.value, value, rel_tol=0.05) else Fit.NONE
    if not given.has_decimals:
        whole = re.fullmatch("[1-9][0-9]+", given.text)
        return Fit.ROUGH if whole and abs(given.value - value) <= 0.5 else Fit.NONE
    if not given.digits:
        # Arithmetic on rounded decimals, such as 0.083*3.58 + 0.917*0.126, carries their errors along.
        return Fit.ROUNDED if isclose(given.value, value, rel_tol=0.005) else Fit.NONE
    return _as_rounding(given, float(value))


def _as_rounding(given: Reading, value: float) -> Fit:
    last_place = 10.0 ** -len(given.digits.partition(".")[2]) / (100 if "%" in given.text else 1)
    off = abs(given.value - value) / last_place
    if off <= 0.500001:
        return Fit.ROUNDED if given.figures >= 2 else Fit.ROUGH
    if off < 0.999999 and 0 < given.value / (value or 1) < 1:
        return Fit.ROUNDED if given.figures >= 3 else Fit.ROUGH
    return Fit.NONE


def agree(one: Reading, other: Reading) -> bool:
    """Whether an equals sign can stand between the two, in a student's working."""
    loosely = one.has_decimals and other.has_decimals and not (one.digits and other.digits)
    if loosely and isclose(one.value, other.value, rel_tol=0.01):
        return True
    if one.value.is_integer() and other.value.is_integer():
        return one.value == other.value
    return bool(fit(one, other.value) or fit(other, one.value))


def follows(given: Reading, results: Iterable[float]) -> bool:
    """Whether it is one of the results that rounding on the way leads to, or a fair rounding of one."""
    if not given.has_decimals:
        return False
    if not given.digits:
        return any(isclose(given.value, result, rel_tol=1e-9) for result in results)
    near = (result for result in results if isclose(given.value, result, rel_tol=0.06))
    return any(_as_rounding(given, result) == Fit.ROUNDED for result in near)


def fair_results(working: Working) -> set[float]:
    """Where the working ends, if each step is exact or is rounded as an answer may be.

    >>> sorted(fair_results(lambda r: 100 * r(2 / 3)))[:4]
    [66.6, 66.666666667, 66.67, 66.7]
    """

    def result(way: Way) -> float:
        return round(working(lambda step: way.choose(_fair_roundings(float(step)))), 9)

    return set(every_way(result))


def rough_results(working: Working) -> set[float]:
    """Where it ends if steps are rounded to two places, which leaves too little of a small number."""

    def result(way: Way) -> float:
        return working(lambda step: way.choose([float(step), _rounded(float(step), 2) or float(step)]))

    return set(every_way(result))


@lru_cache(maxsize=4096)
def _fair_roundings(step: float) -> list[float]:
    first_place = -Decimal(repr(step)).adjusted()
    styles = [(2, ROUND_HALF_UP), (3, ROUND_HALF_UP), (3, ROUND_DOWN), (4, ROUND_HALF_UP)]
    rounded = {_rounded(step, max(1, first_place + figures - 1), style) for figures, style in styles}
    return sorted({step, *rounded})


def _rounded(value: float, places: int, style: str = ROUND_HALF_UP) -> float:
    return float(Decimal(f"{value:.12g}").quantize(Decimal(10) ** -places, style))
