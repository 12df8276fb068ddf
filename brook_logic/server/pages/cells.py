"""Finds the screens in a lesson's code, and builds one without running the whole lesson.

The code is that of the notebooks as shipped. A student's copy is never read.
"""

import ast
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from importlib import import_module
from typing import Any

from brook_logic.screens.screen import Screen

_HOMES_OF_SCREENS = ("brook_logic.lessons.", "brook_logic.screens.")


def course_call(statement: ast.stmt) -> tuple[str, Any] | None:
    """The function and its first argument, for a line such as `course.exercise("01-knows", knows)`."""
    match statement:
        case ast.Expr(ast.Call(ast.Attribute(ast.Name("course"), function), arguments, keywords)):
            match [*arguments, *(keyword.value for keyword in keywords)]:
                case []:
                    return function, None
                case [ast.Constant(first), *_]:
                    return function, first
    return None


def screen_maker(statement: ast.stmt, earlier: Sequence[ast.stmt]) -> Callable[[], Screen] | None:
    """For a line such as `Worlds(table)`, a function that gives a new such screen."""
    if not (isinstance(statement, ast.Expr) and _calls_a_screen(statement.value, earlier)):
        return None
    needed = list(_needed_by(statement, earlier))[::-1]
    if any(_is_unfinished(node) for line in needed for node in ast.walk(line)):
        return None
    call = compile(ast.Expression(statement.value), "<lesson>", "eval")

    @cache
    def names() -> dict[str, Any]:
        found: dict[str, Any] = {"__name__": "__main__"}
        exec(compile(ast.Module(needed, []), "<lesson>", "exec"), found)
        return found

    return lambda: eval(call, names())


def shows_a_screen(statement: ast.stmt, earlier: Sequence[ast.stmt]) -> bool:
    """Also true of `race.enter(my_bot)`, where `race` is a screen that only a notebook can feed."""
    return isinstance(statement, ast.Expr) and any(
        isinstance(line, ast.Assign | ast.Expr) and _calls_a_screen(line.value, earlier)
        for line in (statement, *_needed_by(statement, earlier))
    )


def _calls_a_screen(value: ast.expr, earlier: Sequence[ast.stmt]) -> bool:
    if not (isinstance(value, ast.Call) and isinstance(value.func, ast.Name)):
        return False
    called = (
        getattr(import_module(line.module or ""), alias.name)
        for line in earlier
        if isinstance(line, ast.ImportFrom) and (line.module or "").startswith(_HOMES_OF_SCREENS)
        for alias in line.names
        if (alias.asname or alias.name) == value.func.id
    )
    return any(isinstance(kind, type) and issubclass(kind, Screen) for kind in called)


def _needed_by(statement: ast.stmt, earlier: Sequence[ast.stmt]) -> Iterator[ast.stmt]:
    """The earlier lines that give its names their values, and so on for theirs. The latest comes first."""
    wanted = _names_in(statement)
    for line in reversed(earlier):
        if wanted & _changed_by(line):
            wanted |= _names_in(line)
            yield line


def _changed_by(line: ast.AST) -> set[str]:
    match line:
        case ast.Import(aliases) | ast.ImportFrom(_, aliases):
            return {(alias.asname or alias.name).partition(".")[0] for alias in aliases}
        case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Name(name, ast.Store()):
            return {name}
        case ast.Subscript(changed, _, ast.Store()) | ast.Attribute(changed, _, ast.Store()):
            return _names_in(changed)
        case ast.Expr(
            ast.Call(ast.Attribute(ast.Name(name), "append" | "extend" | "add" | "update" | "sort"))
        ):
            return {name}
        case ast.comprehension():
            return set()
    return {name for part in ast.iter_child_nodes(line) for name in _changed_by(part)}


def _names_in(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def _is_unfinished(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and node.value is Ellipsis
