"""Reads a typed number, such as `1/12`, `8.3%` or `log2(3)`, without ever running it as code.

The grammar, loosest first:

    ratio   = sum [("in" | "out of") sum]
    sum     = product {("+" | "-") product}
    product = signed {["*" | "/"] signed}
    signed  = {"+" | "-"} atom {"%" | "!"} ["^" signed]
    atom    = number | "(" sum ")" | function atom
"""

import math
import re
import unicodedata
from collections.abc import Callable

from brook_logic.teach.exercises.exercise import AnswerError

_FUNCTIONS: dict[str, Callable[[float], float]] = {
    "log2": math.log2,
    "log10": math.log10,
    "ln": math.log,
    "sqrt": math.sqrt,
}
_SPELLINGS = {
    **{"**": "^", "×": "*", "·": "*", "÷": "/", "⁄": "/", "−": "-", "–": "-", "√": "sqrt"},
    **{"log_2": "log2", "math.": "", "out of": "in", "chance in": "in", "chances in": "in", "percent": "%"},
}
_TOKEN = re.compile(r"log2|log10|[a-z]+|(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e[-+]?[0-9]+)?|\S")
_NUMBER = re.compile(r"\.?[0-9]")
_UNIT = re.compile(r"(?<![a-z])(bit|card|world|candidate|deal|pair|answer|question|player|game)s?\.?$")
_HOW_TO_WRITE = "Write a number such as 12, 0.25, 1/4, 25% or log2(3)."


def plain(text: str) -> str:
    """The text with one spelling for each symbol, and without a unit at the end."""
    # NFKC alone would turn 2³ into 23, and 1½ into 11/2.
    text = re.sub("[⁰¹²³⁴-⁹]+", r"^\g<0>", text)
    text = re.sub("([0-9]*) ?([¼-¾⅐-⅞])", lambda found: f"({found[1] or 0}+{found[2]})", text)
    text = unicodedata.normalize("NFKC", text).lower().strip().lstrip("=≈~ ")
    for spelling, symbol in _SPELLINGS.items():
        text = text.replace(spelling, symbol)
    return re.sub(r"[0-9]+(?:,[0-9]+)+", _without_commas, _UNIT.sub("", text)).strip()


def _without_commas(found: re.Match[str]) -> str:
    number = found[0]
    if number.count(",") > 1 and re.fullmatch(r"[0-9]{1,3}(,[0-9]{3})+", number):
        return number.replace(",", "")
    whole, decimal = number.replace(",", ""), number.replace(",", ".")
    if re.fullmatch(r"[1-9][0-9]{0,2},[0-9]{3}", number):
        raise AnswerError(f'"{number}" could mean {whole} or {decimal}. Write it in one of those two ways.')
    return decimal


def value_of(text: str) -> float:
    """
    >>> value_of("1 in 4"), value_of("25%"), value_of("log2(8) bits"), value_of("52 - 2*2")
    (0.25, 0.25, 3.0, 48.0)
    """
    try:
        value = _Reader(_TOKEN.findall(plain(text))).whole()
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
    return value


class _Reader:
    """Works in floats, so that no input can take long: `9**9**9` overflows at once."""

    def __init__(self, tokens: list[str]) -> None:
        self.tokens = tokens

    def whole(self) -> float:
        if not self.tokens:
            raise AnswerError(f"There is no answer yet. {_HOW_TO_WRITE}")
        value = self.sum()
        if self.take("in"):
            value /= self.sum()
        if self.tokens:
            raise self.stuck()
        return value

    def sum(self) -> float:
        value = self.product()
        while sign := self.take("+", "-"):
            value += self.product() if sign == "+" else -self.product()
        return value

    def product(self) -> float:
        value = self.signed()
        while True:
            if self.take("/"):
                value /= self.signed()
            elif self.take("*", "x") or self.next == "(" or self.next in _FUNCTIONS:
                value *= self.signed()
            else:
                return value

    def signed(self) -> float:
        if sign := self.take("+", "-"):
            return self.signed() if sign == "+" else -self.signed()
        value = self.atom()
        while mark := self.take("%", "!"):
            value = value / 100 if mark == "%" else math.gamma(value + 1)
        return math.pow(value, self.signed()) if self.take("^") else value

    def atom(self) -> float:
        if self.take("("):
            value = self.sum()
            if not self.take(")"):
                raise self.stuck() if self.tokens else AnswerError('A bracket is still open. Add a ")".')
            return value
        if name := self.take(*_FUNCTIONS):
            return _FUNCTIONS[name](self.atom())
        if _NUMBER.match(self.next):
            return float(self.tokens.pop(0))
        raise self.stuck()

    @property
    def next(self) -> str:
        return self.tokens[0] if self.tokens else ""

    def take(self, *wanted: str) -> str:
        return self.tokens.pop(0) if self.next in wanted else ""

    def stuck(self) -> AnswerError:
        if not self.tokens:
            return AnswerError(f"The answer stops too soon. {_HOW_TO_WRITE}")
        if self.next == "log":
            return AnswerError('"log" means different things to different people. Write log2, log10 or ln.')
        return AnswerError(f'"{self.next[:20]}" cannot be read there. {_HOW_TO_WRITE}')
