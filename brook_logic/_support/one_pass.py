"""Keeps a statement linear when it is built inside another: `lambda w: not worlds.knows_which("Ana")(w)`.

Python would build the inner statement afresh for every world. So a result is remembered, but only until the
outermost pass through the worlds ends: after that, a variable that the function reads may have changed.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from types import FunctionType
from typing import Any, ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

_MOST_REMEMBERED = 128
_memory: ContextVar[dict[tuple[object, ...], Any] | None] = ContextVar("memory", default=None)


@contextmanager
def one_pass() -> Iterator[None]:
    outer = _memory.get()
    token = _memory.set({} if outer is None else outer)
    try:
        yield
    finally:
        _memory.reset(token)


def once_a_pass(method: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    @wraps(method)
    def remembering(*arguments: Arguments.args, **keywords: Arguments.kwargs) -> Result:
        memory = _memory.get()
        if memory is None:
            return method(*arguments, **keywords)
        parts = [part for given in (*arguments, *keywords.values()) for part in _parts(given)]
        key = (method, *keywords, *((p,) if type(p) in (str, int) else id(p) for p in parts))
        # The parts are kept alive beside the result, so that no other object can take their ids.
        found = memory[key] = memory.pop(key, None) or (method(*arguments, **keywords), parts)
        if len(memory) > _MOST_REMEMBERED:
            del memory[next(iter(memory))]
        result: Result = found[0]
        return result

    return remembering


def _parts(given: object, depth: int = 3) -> list[object]:
    """What settles a value. A `lambda` is a new object each time, yet its code and variables are the same."""
    if not isinstance(given, FunctionType) or given.__kwdefaults__ or not depth:
        return [given]
    try:
        variables = [*(given.__defaults__ or ()), *(cell.cell_contents for cell in given.__closure__ or ())]
    except ValueError:  # One of its variables has no value yet.
        return [given]
    inner = [part for variable in variables for part in _parts(variable, depth - 1)]
    return [given.__code__, given.__globals__, *inner]
