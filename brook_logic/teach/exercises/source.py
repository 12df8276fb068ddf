"""A student's function as text that runs by itself: with the helpers, imports and values that it uses."""

import ast
import dis
import inspect
import sys
import textwrap
from collections.abc import Iterator
from contextlib import suppress
from types import CodeType, FunctionType, ModuleType
from typing import Any

from brook_logic.cards import Card, CardSet

_LONGEST_VALUE = 1000


def source_of(function: Any, longest: int) -> str:
    """Empty if Python does not have it. Where not all fits, the function itself comes before its helpers."""
    own = _written(function)[:longest]
    if not own or not isinstance(function := inspect.unwrap(function), FunctionType):
        return own
    text = ""
    for part in dict.fromkeys(_needs(function, function.__globals__, {function.__name__})):
        part += "\n" if part.count("\n") > 1 else ""
        if len(text) + len(part) + len(own) < longest:
            text += part
    return f"{text.rstrip()}\n\n{own}" if text else own


def _needs(function: FunctionType, notebook: dict[str, Any], seen: set[str]) -> Iterator[str]:
    """The definitions of the notebook's names that it uses, each after those that it needs in turn."""
    for name in _names(function):
        if name in seen or name not in notebook:
            continue
        seen.add(name)
        value = notebook[name]
        inner = inspect.unwrap(value) if callable(value) else value
        if isinstance(inner, FunctionType) and inner.__globals__ is notebook:
            yield from _needs(inner, notebook, seen)
            yield _written(inner)
            if inner.__name__ not in (name, "<lambda>"):
                yield f"{name} = {inner.__name__}\n"
        elif isinstance(value, type) and value.__module__ == notebook.get("__name__"):
            methods = [method for method in vars(value).values() if _is_from(method, notebook)]
            for method in methods:
                yield from _needs(method, notebook, seen)
            yield _class_around(methods[0]) if methods else _left_out(name)
        else:
            yield _import(name, value) or _assignment(name, value) or _left_out(name)


def _is_from(value: Any, notebook: dict[str, Any]) -> bool:
    return isinstance(value, FunctionType) and value.__globals__ is notebook and bool(_written(value))


def _names(function: FunctionType) -> Iterator[str]:
    """The global names in its text, which has its decorators and default values too."""
    try:
        yield from _globals_in(compile(_written(function), "", "exec"))
    except SyntaxError:
        yield from _globals_in(function.__code__)


def _globals_in(code: CodeType) -> Iterator[str]:
    for step in dis.get_instructions(code):
        if step.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
            yield step.argval
        elif isinstance(step.argval, CodeType):
            yield from _globals_in(step.argval)


def _written(function: Any) -> str:
    try:
        return textwrap.dedent(inspect.getsource(function))
    except (OSError, TypeError):
        return ""


def _class_around(method: FunctionType) -> str:
    """`inspect` cannot find a class that was written in a notebook, but it can find its methods."""
    lines, start = inspect.findsource(method)
    for node in ast.parse("".join(lines)).body:
        if isinstance(node, ast.ClassDef) and node.lineno <= start + 1 <= (node.end_lineno or 0):
            first = min([node.lineno, *(decorator.lineno for decorator in node.decorator_list)])
            return "".join(lines[first - 1 : node.end_lineno])
    return ""


def _import(name: str, value: Any) -> str:
    if isinstance(value, ModuleType):
        return f"import {value.__name__}{'' if value.__name__ == name else f' as {name}'}\n"
    home, called = getattr(value, "__module__", None) or "", getattr(value, "__name__", name)
    for module in (home.partition(".")[0].lstrip("_"), home):
        if module != "__main__" and getattr(sys.modules.get(module), str(called), None) is value:
            return f"from {module} import {called}{'' if called == name else f' as {name}'}\n"
    return ""


def _assignment(name: str, value: Any) -> str:
    if isinstance(value, Card | CardSet):
        cards = str(value) if isinstance(value, Card) else " ".join(map(str, value))
        return f'import brook_logic as bl\n{name} = bl.{type(value).__name__}("{cards}")\n'
    if isinstance(value, int | float | str | tuple | list | set | dict | None):
        with suppress(ValueError, SyntaxError, RecursionError):
            if len(text := repr(value)) <= _LONGEST_VALUE and ast.literal_eval(text) == value:
                return f"{name} = {text}\n"
    return ""


def _left_out(name: str) -> str:
    return f"# This also needs {name}, from the notebook.\n"
