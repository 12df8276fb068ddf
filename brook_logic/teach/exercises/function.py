"""An exercise whose answer is a Python function, which is tried on many cases."""

import inspect
import re
import textwrap
from collections.abc import Callable, Iterable, Mapping, Set
from contextlib import suppress
from dataclasses import dataclass
from math import isclose
from numbers import Real
from typing import Any, TypeAlias

from brook_logic._support.wording import count
from brook_logic.cards import Card, CardSet
from brook_logic.errors import BrookError
from brook_logic.solver.view import View
from brook_logic.teach.exercises.exercise import UNEXPLAINED, AnswerError, Exercise, Mark
from brook_logic.teach.exercises.watch import Watch, finished

AnyFunction: TypeAlias = Callable[..., Any]


@dataclass(frozen=True)
class _Crash:
    error: BaseException


def same(given: Any, expected: Any) -> bool:
    """Equality that overlooks the form: a list for a set, "7S" for a card, a float for a fraction."""
    if isinstance(given, _Crash) or isinstance(expected, _Crash):
        return type(given) is type(expected) and type(given.error) is type(expected.error)
    with suppress(BrookError, TypeError, ValueError, OverflowError):
        if isinstance(expected, Card | CardSet):
            return bool(type(expected)(given) == expected)
        if isinstance(expected, Set):
            return set(given) == expected
        if isinstance(expected, list | tuple):
            return all(same(*pair) for pair in zip(given, expected, strict=True))
        if isinstance(expected, Mapping):
            return set(given) == set(expected) and all(same(given[key], expected[key]) for key in expected)
        if isinstance(expected, Real) and not isinstance(given, str):
            return isclose(given, expected, rel_tol=1e-6, abs_tol=1e-9)
        return bool(given == expected)
    return False


@dataclass(frozen=True, kw_only=True, eq=False)
class Function(Exercise):
    answer: AnyFunction
    """The worked solution. Students read its source, so it uses only names that the notebook has."""
    cases: Callable[[], Iterable[tuple[Any, ...]]]
    """Yields the arguments of each call, the same every time. The first that fails is shown: start small."""
    accepts: Callable[..., bool] | None = None
    """Where several results are right: `accepts(result, *arguments)` says whether this is one."""

    @property
    def right_answer(self) -> AnyFunction:
        return self.answer

    def written(self, answer: AnyFunction) -> str:
        """The function's source, without the type annotations, which the course does not teach."""
        source = textwrap.dedent(inspect.getsource(answer))
        header = f"def {answer.__name__}({', '.join(inspect.signature(answer).parameters)}):\n"
        return re.sub(r"\Adef .*?:\n", header, source, count=1, flags=re.DOTALL).rstrip()

    def check(self, function: AnyFunction) -> Mark:
        """Raises `AnswerError` for a function that is not written yet."""
        name = self.answer.__name__
        if not callable(function):
            raise AnswerError(f"Hand over the function itself: write `{name}`, with no parentheses after it.")
        results, watch = [], Watch()
        for arguments in self.cases():
            results.append(_result(function, arguments, watch.run))
            if watch.reason:
                return Mark("endless", f"Your function had to be stopped. {watch.reason}")
        if all(result is None or result is ... for result in results):
            raise AnswerError(f"`{name}` returns nothing yet. Give it a `return`, and run the cell again.")
        trials = list(zip(self.cases(), results, self._results(self.answer), strict=True))
        failed = [trial for trial in trials if not self._passes(*trial)]
        if not failed:
            return Mark(None, f"It passed all {count(len(trials), 'case')}.")
        report = f"It passed {len(trials) - len(failed)} of {len(trials)} cases. {self._failure(*failed[0])}"
        for mistake in self.mistakes:
            if same(results, self._results(mistake.answer)):
                return Mark(mistake.label, f"{mistake.message}\n\n{report}")
        return Mark("crashed" if isinstance(failed[0][1], _Crash) else UNEXPLAINED, report)

    def _results(self, function: AnyFunction) -> list[Any]:
        return [_result(function, arguments) for arguments in self.cases()]

    def _passes(self, arguments: tuple[Any, ...], result: Any, expected: Any) -> bool:
        if self.accepts is None or isinstance(result, _Crash):
            return same(result, expected)
        accepted = _result(self.accepts, (result, *arguments))
        return not isinstance(accepted, _Crash) and bool(accepted)

    def _failure(self, arguments: tuple[Any, ...], result: Any, expected: Any) -> str:
        names = inspect.signature(self.answer).parameters
        given = [f"`{name}` is `{_shown(value)}`" for name, value in zip(names, arguments, strict=False)]
        if isinstance(result, _Crash):
            outcome = f"stopped with `{type(result.error).__name__}: {str(result.error)[:200]}`"
        else:
            outcome = f"returned `{_shown(result)}`"
        wanted = "One right result" if self.accepts else "The right result"
        ending = f"Your function {outcome}. {wanted} is `{_shown(expected)}`."
        return "\n\n".join(["Here is one that it failed:", *given, ending])


def _result(function: AnyFunction, arguments: tuple[Any, ...], run: AnyFunction = finished) -> Any:
    try:
        return run(function, *arguments)
    except (Exception, SystemExit) as error:
        return _Crash(error)


def _shown(value: Any) -> str:
    if isinstance(value, View):
        visible = {seat: str(card) for seat, card in value.visible.items()}
        won = f", won={str(value.won)!r}" if value.won else ""
        heard = "".join(f".hear({str(question)!r}, {yes})" for question, yes in value.answers)
        return f"View({visible}{won}){heard}"
    if isinstance(value, float):
        # Eight digits are enough to tell apart any two numbers that `same` does.
        return repr(float(f"{value:.8g}"))
    text = value.__name__ if inspect.isfunction(value) else repr(value)
    return text if len(text) <= 400 else f"{text[:400]} ..."
