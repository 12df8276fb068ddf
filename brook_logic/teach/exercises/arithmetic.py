"""Reads a typed number, such as `1/12`, `8.3%` or `log2 48/15`, without ever running it as code.

The grammar, loosest first:

    ratio   = sum ["in" sum]
    sum     = product {("+" | "-") product}
    product = signed {["*" | "/" | "of"] signed}
    signed  = {"+" | "-"} atom {"%" | "!"} ["^" signed | ("choose" | "P") atom]
    atom    = number | mixed number | "(" sum ")" | call
    call    = function "(" sum ["," sum] ")" | function signed ["/" signed]

Some forms have several readings, as `1/2(3)` and `log2 1/4` do. A student who writes a form twice means the
same both times, so each doubt is settled once for the whole answer, in every possible way.
"""

import math
import re
from collections.abc import Callable
from itertools import combinations, islice
from typing import NamedTuple

from brook_logic.teach.exercises.exercise import AnswerError
from brook_logic.teach.exercises.rounding import Reading, agree
from brook_logic.teach.exercises.spelling import sides, tokens
from brook_logic.teach.exercises.ways import Way, every_way


def _arrangements(n: float, k: float) -> float:
    if not (n.is_integer() and k.is_integer()):
        raise ValueError
    if k > 170:
        raise OverflowError
    return float(math.perm(int(n), int(k)))


_OF_ONE: dict[str, Callable[[float], float]] = {
    "log2": math.log2,
    "log10": math.log10,
    "ln": math.log,
    "sqrt": math.sqrt,
    "factorial": lambda n: math.gamma(n + 1),
}
_OF_TWO: dict[str, Callable[[float, float], float]] = {
    "log": math.log,
    "pow": math.pow,
    "fraction": lambda top, bottom: top / bottom,
    "perm": _arrangements,
    "comb": lambda n, k: float(round(_arrangements(n, k) / _arrangements(k, k))),
}
_SAME_AS = {"mathlog": "log", "p": "perm", "npr": "perm", "c": "comb", "ncr": "comb", "choose": "comb"}
_BASES = {"log": ("log2", "log10", "ln"), "lg": ("log2", "log10"), "mathlog": ("ln",)}
_FUNCTIONS = {*_OF_ONE, *_OF_TWO, *_SAME_AS, *_BASES} - {"choose"}
_NUMBER = re.compile(r"\.?[0-9]")
_MOST_WAYS = 64
"""Enough for any five doubts at once, and few enough that no text takes long."""
_HOW_TO_WRITE = "Write a number such as 12, 0.25, 1/4, 25% or log2(3)."


def readings(text: str, count: bool = False) -> list[Reading]:
    """All that the text can mean, the likeliest first. `count` says that a whole number is wanted.

    >>> [str(reading) for reading in readings("about log2 1/4 bits")]
    ['log2(1/4) = -2', 'log2(1)/4 = 0']
    """
    written = sides(text)
    if not written:
        raise AnswerError(f"There is no answer yet. {_HOW_TO_WRITE}")

    def read(way: Way) -> Reading | AnswerError:
        try:
            return _most_exact([_read(tokens(side, way, count), way, count) for side in written])
        except AnswerError as error:
            return error

    outcomes = list(islice(every_way(read), _MOST_WAYS))
    found: dict[str, Reading] = {}
    for outcome in outcomes:
        if isinstance(outcome, Reading):
            found.setdefault(f"{outcome.value:.13g}", outcome)
    if not found:
        raise next(outcome for outcome in outcomes if isinstance(outcome, AnswerError))
    return list(found.values())


def _most_exact(equals: list[Reading]) -> Reading:
    """Of a sum and its result, the one that says most: 22/52 = 0.42 is no way to write 5/12."""
    for one, other in combinations(equals, 2):
        if not agree(one, other):
            raise AnswerError(
                f'The two sides differ: "{one}" is not "{other}". Give just the one that is your answer.'
            )
    return max(equals, key=lambda side: (not side.digits, not side.has_decimals, side.figures))


def _read(words: list[str], way: Way, count: bool) -> Reading:
    try:
        value, text = _Reader(words, way, count).whole()
    except AnswerError:
        raise
    except ZeroDivisionError:
        raise AnswerError("That divides by zero. Check what is under the line.") from None
    except ValueError:
        raise AnswerError("That has no value. Check what is inside each log, root or factorial.") from None
    except RecursionError:
        raise AnswerError("That has too many brackets. Work some of them out first.") from None
    except OverflowError:
        value = math.inf
    if not math.isfinite(value):
        raise AnswerError(
            "That number is too large to work out. No answer in the course is anywhere near it."
        )
    return Reading(value, text)


class _Term(NamedTuple):
    value: float
    text: str
    """With the brackets and signs that leave it one reading."""


class _Reader:
    """Works in floats, so that no input can take long: `9**9**9` overflows at once."""

    def __init__(self, tokens: list[str], way: Way, count: bool) -> None:
        self.tokens, self.way, self.count = tokens, way, count

    def whole(self) -> _Term:
        term = self.sum()
        if self.take("in", "of"):
            total = self.sum()
            # Asked how many, a student who writes "22 out of 52" means 22.
            if not (self.count and term.value < total.value and self.way.either("how many")):
                term = _Term(term.value / total.value, f"{_bracketed(term)}/{_bracketed(total)}")
        if self.tokens:
            raise self.stuck()
        return term

    def sum(self) -> _Term:
        value, text = self.product()
        while sign := self.take("+", "-"):
            term = self.product()
            value, text = value + (term.value if sign == "+" else -term.value), f"{text} {sign} {term.text}"
        return _Term(value, text)

    def product(self) -> _Term:
        term = self.signed()
        while True:
            if self.take("/"):
                term = self.divided(term)
            elif self.take("*", "x") or (term.value < 1 and self.take("of")) or self.side_by_side(term):
                term = _times(term, self.signed())
            else:
                return term

    def divided(self, top: _Term) -> _Term:
        bottom = self.signed(mixed=False)
        below = bottom.text
        while self.side_by_side(bottom) and not self.way.either("left to right"):
            bottom = _times(bottom, self.signed())
            below = f"({bottom.text})"
        return _Term(top.value / bottom.value, f"{top.text}/{below}")

    def side_by_side(self, before: _Term) -> bool:
        """Whether a factor follows with no sign, as in 3(16), 2 log2(3) or 2!50!."""
        return self.next == "(" or self.next in _FUNCTIONS or (before.text[-1] in ")!" and self.at_number)

    def signed(self, mixed: bool = True) -> _Term:
        if sign := self.take("+", "-"):
            term = self.signed(mixed)
            return term if sign == "+" else _Term(-term.value, f"-{term.text}")
        value, text = self.atom(mixed)
        while mark := self.take("%", "!"):
            value, text = value / 100 if mark == "%" else math.gamma(value + 1), text + mark
        if self.take("^"):
            power = self.signed(mixed=False)
            return _Term(math.pow(value, power.value), f"{text}^{power.text}")
        if name := self.take("choose", "c", "p"):
            return _of_two(name, _Term(value, text), self.atom(mixed=False))
        return _Term(value, text)

    def atom(self, mixed: bool = True) -> _Term:
        if self.take("("):
            term = self.sum()
            self.close()
            return _Term(term.value, f"({term.text})")
        if name := self.take(*_FUNCTIONS):
            return self.call(name)
        if not self.at_number:
            raise self.stuck()
        found = re.match(r"([0-9]+) (?:and )?([0-9]+) / ([0-9]+)( |$)", " ".join(self.tokens[:5]))
        if mixed and found and int(found[2]) < int(found[3]):
            del self.tokens[: len(found[0].split())]
            whole, top, bottom = map(int, found.groups()[:3])
            return _Term(whole + top / bottom, f"({whole} + {top}/{bottom})")
        number = self.tokens.pop(0)
        return _Term(float(number), number)

    def call(self, name: str) -> _Term:
        if self.take("("):
            inside = self.sum()
            if _SAME_AS.get(name, name) in _OF_TWO and self.take(","):
                second = self.sum()
                self.close()
                return _of_two(name, inside, second)
            self.close()
        elif name in ("log2", "log10") and not (self.at_number or self.next in _FUNCTIONS):
            # As in log3/log2.
            name, inside = "log", _Term(float(name[3:]), name[3:])
        else:
            inside = self.argument()
        if name in _BASES:
            name = self.way.choose(_BASES[name], name)
        if name not in _OF_ONE:
            raise AnswerError(f"{name} takes two numbers in brackets, as in {name}(6, 2).")
        return _Term(_OF_ONE[name](inside.value), f"{name}({inside.text})")

    def argument(self) -> _Term:
        """What a function with no brackets applies to: all of a fraction or a power, or only its start."""
        if not self.way.either("whole fraction"):
            return self.atom()
        term = self.signed()
        if self.next == "/" and not _FUNCTIONS.intersection(self.tokens[1:2]) and self.take("/"):
            bottom = self.signed(mixed=False)
            return _Term(term.value / bottom.value, f"{term.text}/{bottom.text}")
        return term

    def close(self) -> None:
        if not self.take(")"):
            raise self.stuck() if self.tokens else AnswerError('A bracket is still open. Add a ")".')

    @property
    def next(self) -> str:
        return self.tokens[0] if self.tokens else ""

    @property
    def at_number(self) -> bool:
        return bool(_NUMBER.match(self.next))

    def take(self, *wanted: str) -> str:
        return self.tokens.pop(0) if self.next in wanted else ""

    def stuck(self) -> AnswerError:
        if not self.tokens:
            return AnswerError(f"The answer stops too soon. {_HOW_TO_WRITE}")
        if self.next == "or":
            return AnswerError("That is more than one answer. Choose one of them.")
        return AnswerError(f'"{self.next[:20]}" cannot be read there. {_HOW_TO_WRITE}')


def _times(one: _Term, other: _Term) -> _Term:
    return _Term(one.value * other.value, f"{one.text} × {other.text}")


def _of_two(name: str, first: _Term, second: _Term) -> _Term:
    name = _SAME_AS.get(name, name)
    return _Term(_OF_TWO[name](first.value, second.value), f"{name}({first.text}, {second.text})")


def _bracketed(term: _Term) -> str:
    return term.text if re.fullmatch("[0-9.]+", term.text) else f"({term.text})"
