"""Runs a student's code, and stops it if it does not end.

A browser's Python has no threads and no signals, so this counts lines with `sys.settrace`. A single call
into C, such as `sum(itertools.count())`, has no lines, and only the kernel's Stop button can end that.
"""

import ast
import dis
import inspect
import io
import linecache
import sys
from collections.abc import Callable, Iterator
from contextlib import redirect_stderr, redirect_stdout
from functools import lru_cache
from time import monotonic, process_time
from types import CodeType, FrameType
from typing import Any, TypeVar

from brook_logic.errors import BrookError

MOST_STEPS = 10_000_000
MOST_SECONDS = 5.0
"""Of the processor's time, for steps that are slow. Code that only waits gets twice as long."""
MOST_DEPTH = 500
_STEPS_TO_TIDY_UP = 10_000
_OURS = {"brook_logic", "brook_logic._support", "brook_logic.solver", "brook_logic.game"}
_LOOPS = (ast.While, ast.For, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)

_Result = TypeVar("_Result")


class EndlessError(BrookError):
    """A student's code that was stopped. The message names the place."""


class _Stop(BaseException):
    """Not an `Exception`, so that `except Exception` lets it pass."""


class _Discard(io.TextIOBase):
    def write(self, text: str) -> int:
        return len(text)


class Watch:
    """One allowance of steps and time, which all that it runs share. What they print is thrown away."""

    def __init__(self) -> None:
        self.steps = self.depth = 0
        self.seconds = self.waited = 0.0
        self.reason = ""
        self._last_run: dict[tuple[CodeType, int], int] = {}
        """The step at which each of the student's lines last ran."""
        self._stopped_at = 0
        self._trace = self._step

    def run(self, function: Callable[..., _Result], *arguments: Any) -> _Result:
        """Raises `EndlessError`. A result that is made bit by bit, as a generator's is, comes as a list."""
        self._home = getattr(inspect.unwrap(function), "__globals__", None)
        self._began, self._began_working, self.depth = monotonic(), process_time(), 0
        self._next_look = self._began
        tracer, limit = sys.gettrace(), sys.getrecursionlimit()
        # Python's own limit would strike inside `_step`, and switch it off.
        sys.setrecursionlimit(limit + 3 * MOST_DEPTH)
        try:
            with redirect_stdout(_Discard()), redirect_stderr(_Discard()):
                sys.settrace(self._trace)
                try:
                    result: _Result = _apart(function, *arguments)
                finally:
                    sys.settrace(tracer)
        except (_Stop, Exception):
            if not self.reason:
                raise
        finally:
            sys.setrecursionlimit(limit)
            self.seconds += process_time() - self._began_working
            self.waited += monotonic() - self._began
        if self.reason:
            raise EndlessError(self.reason)
        return result

    def _step(self, frame: FrameType, event: str, _: object) -> Any:
        if event in ("line", "opcode"):
            self._count(frame, self._is_own(frame))
        elif event != "call":
            self.depth -= event == "return"
        elif frame.f_globals.get("__package__", "") in _OURS and frame.f_globals is not self._home:
            # Our own loops end, so their calls are enough to count, and a bot's solver runs much faster.
            self.steps += 1
            if self.reason or not self.steps & 255:
                self._count(frame, own=False)
            return None
        else:
            self.depth += 1
            if self._is_own(frame) and _jumps_on_the_spot(frame.f_code):
                frame.f_trace, frame.f_trace_opcodes = self._trace, True
        return self._trace

    def _count(self, frame: FrameType, own: bool) -> None:
        self.steps += 1
        if own:
            self._last_run[frame.f_code, frame.f_lineno] = self.steps
        if self.reason:
            # A library may release its locks. The student's `except:` does not get to go on.
            if own or self.steps > self._stopped_at + _STEPS_TO_TIDY_UP:
                self._stop(frame)
        elif (
            self.steps > MOST_STEPS
            or self.depth > MOST_DEPTH
            or (monotonic() > self._next_look and self._late())
        ):
            self.reason, self._stopped_at = self._why(frame), self.steps
            self._stop(frame)

    def _is_own(self, frame: FrameType) -> bool:
        return frame.f_globals is self._home or frame.f_globals.get("__name__") == "__main__"

    def _late(self) -> bool:
        self._next_look = monotonic() + 0.05
        working = self.seconds + process_time() - self._began_working
        return working > MOST_SECONDS or self.waited + monotonic() - self._began > 2 * MOST_SECONDS

    def _stop(self, frame: FrameType) -> None:
        frame.f_trace = _TraceAgain(frame, self._trace)  # type: ignore[assignment]
        raise _Stop

    def _why(self, frame: FrameType | None) -> str:
        own: list[FrameType] = []
        while frame and frame.f_code is not Watch.run.__code__:
            if self._is_own(frame):
                own.insert(0, frame)
            frame = frame.f_back
        if own and self.depth > MOST_DEPTH:
            return (
                f"It went {MOST_DEPTH} calls deep, at {_place(own[-1].f_code, own[-1].f_lineno)}. "
                "A function that calls itself needs a case in which it does not."
            )
        # An endless loop holds all that its function has done lately, while the callers stand still.
        # With no frame of the student's at work, it is a generator between two items.
        for code in [frame.f_code for frame in own] or {code for code, _ in self._last_run}:
            lately = [n for (c, n), step in self._last_run.items() if c is code and step > 0.75 * self.steps]
            if lately and (start := _loop_around(code, min(lately), max(lately))):
                return (
                    f"The loop at {_place(code, start)} was still going after several seconds. "
                    "Check that something inside it brings it to an end."
                )
        if not own:
            return "It was still running after several seconds."
        return (
            f"It was still busy after several seconds, at {_place(own[-1].f_code, own[-1].f_lineno)}. "
            "Look for a way that takes fewer steps."
        )


class _TraceAgain:
    """When a trace function raises, Python switches tracing off and then drops the frame's `f_trace`.

    Being dropped is this object's cue to switch it on again, or a bare `except:` would escape the watch.
    """

    def __init__(self, frame: FrameType, trace: Callable[..., Any]) -> None:
        self.frame, self.trace = frame, trace

    def __del__(self) -> None:
        self.frame.f_trace = self.trace
        sys.settrace(self.trace)


def _apart(function: Callable[..., Any], *arguments: Any) -> Any:
    """`finished`, run in a generator, which keeps its own record of the exception that is being handled.

    A stop at the very start of an `except` block is never cleared from that record, and would otherwise
    head every later traceback in the kernel.
    """
    try:
        [result] = (finished(function, *arguments) for _ in range(1))
    except RuntimeError as error:
        # A generator wraps a StopIteration on its way out.
        raise error.__cause__ if isinstance(error.__cause__, StopIteration) else error from None
    return result


def finished(function: Callable[..., Any], *arguments: Any) -> Any:
    """The function's result, as a list if it is an iterator."""
    result = function(*arguments)
    # `list(result)` would run in C, where nothing can stop it.
    return [item for item in result] if isinstance(result, Iterator | range) else result  # noqa: C416


@lru_cache(maxsize=256)
def _jumps_on_the_spot(code: CodeType) -> bool:
    """`while True: pass` never starts a new line, so its instructions have to be counted."""
    return any("JUMP" in step.opname and step.argval == step.offset for step in dis.get_instructions(code))


def _loop_around(code: CodeType, first: int, last: int) -> int | None:
    """The line that starts the smallest loop around those lines."""
    try:
        tree = ast.parse("".join(linecache.getlines(code.co_filename)))
    except SyntaxError:
        return None
    loops = (node for node in ast.walk(tree) if isinstance(node, _LOOPS))
    return max((n.lineno for n in loops if n.lineno <= first and last <= (n.end_lineno or 0)), default=None)


def _place(code: CodeType, line: int) -> str:
    text = linecache.getline(code.co_filename, line).strip()[:100]
    within = "" if code.co_name.startswith("<") else f", in `{code.co_name}`"
    where = f"line {line} of its cell{within}"
    return f"`{text}` ({where})" if text else where
