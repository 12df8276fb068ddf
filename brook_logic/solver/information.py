"""How much an answer tells, in bits. With `exact=True`, each result is a sympy expression, not a float."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from math import isfinite, log2
from numbers import Rational, Real
from typing import Any

from brook_logic.errors import BrookError
from brook_logic.questions import Answer, QuestionLike
from brook_logic.solver import entropy as floats
from brook_logic.solver.view import View, require_view

Bits = Any
"""A float, or a sympy expression if the caller asked for an exact result."""


class ChanceError(BrookError, ValueError):
    """A number that cannot be a chance, or the information in something that cannot happen."""


def surprisal(chance: float | Fraction, exact: bool = False) -> Bits:
    """The bits that we receive when something with this chance happens: log₂(1 / chance).

    >>> surprisal(1 / 8), surprisal(Fraction(1, 12), exact=True)
    (3.0, log(3)/log(2) + 2)
    """
    if not isinstance(chance, Real) or not 0 < float(chance) <= 1:
        raise ChanceError(
            f"surprisal needs a chance above 0 and at most 1, such as 1/12, and {chance!r} is not one."
        )
    return _exact_log2(1 / _fraction(chance)) if exact else abs(log2(chance))


def entropy(sizes: Iterable[float | Fraction], exact: bool = False) -> Bits:
    """The surprisal that we can expect, given each outcome's chance or its number of cards.

    >>> entropy([24, 12, 12]), entropy([12, 36], exact=True)
    (1.5, -3*log(3)/(4*log(2)) + 2)
    """
    if isinstance(sizes, Mapping):
        raise ChanceError(
            "entropy needs a list of counts or chances. For those in a dict, give its .values()."
        )
    listed = list(sizes) if isinstance(sizes, Iterable) else []
    if not all(isinstance(size, Real) and isfinite(size) and size >= 0 for size in listed) or not any(listed):
        raise ChanceError(
            f"entropy needs a list of counts or chances, such as [4, 44], and {sizes!r} is not one. "
            "None may be negative, and at least one must be above 0."
        )
    if not exact:
        return floats.entropy(map(float, listed))
    shares = [_fraction(size) for size in listed if size]
    chances = [share / sum(shares) for share in shares]
    return sum(_exact_log2(1 / chance) * chance for chance in chances)


def expected_gain(view: View, question: QuestionLike, exact: bool = False) -> Bits:
    """The bits that we can expect from the answer, before we hear it.

    >>> round(expected_gain(View({"Ana": "2H", "Ben": "7S", "Cy": "9D", "Dee": "KC"}), "me < Ana"), 2)
    0.41
    """
    split = require_candidates(view).split(question)
    return entropy([len(split.yes), len(split.no)], exact)


def received(view: View, question: QuestionLike, yes: bool, exact: bool = False) -> Bits:
    """The bits that this answer gives, once we have heard it.

    >>> round(received(View({"Ana": "2H", "Ben": "7S", "Cy": "9D", "Dee": "KC"}), "me < Ana", True), 2)
    3.58
    """
    split = require_candidates(view).split(question)
    answer = Answer.parse((split.question, yes))
    left = split.yes if answer.yes else split.no
    if not left:
        raise ChanceError(f'"{answer}" cannot happen here: no candidate would get that answer.')
    return surprisal(Fraction(len(left), len(view.candidates)), exact)


def require_candidates(view: View) -> View:
    if not require_view(view).candidates:
        raise ChanceError("No card fits these answers, so there are no chances. view.check(card) says why.")
    return view


def _fraction(number: float | Fraction) -> Fraction:
    """The fraction that a float was meant to be: 1/12 for 0.08333333333333333."""
    if isinstance(number, Rational):
        return Fraction(int(number.numerator), int(number.denominator))
    simple = Fraction(float(number)).limit_denominator(1_000_000)
    return simple if float(simple) == float(number) else Fraction(repr(float(number)))


def _exact_log2(number: Fraction) -> Bits:
    """In logarithms of primes, so that equal amounts of information are written alike."""
    import sympy

    powers = sympy.factorrat(sympy.Rational(number), limit=10_000)
    return sympy.Add(*(power * sympy.log(prime) / sympy.log(2) for prime, power in powers.items()))
