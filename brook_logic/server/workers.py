"""Runs a slow screen or function in another process, where it holds up nobody and can be stopped.

`python -m brook_logic.server.workers` is that process. It reads pickled jobs from the server, its parent.
"""

import asyncio
import os
import pickle
import secrets
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress
from typing import Any, NamedTuple, TypeVar, cast

from brook_logic.errors import BrookError, LimitError
from brook_logic.screens.screen import Screen
from brook_logic.server import limits
from brook_logic.server.page import Action, Slot, SlowScreen

_IDLE_SECONDS = 120
_SCREENS_KEPT = 40

_T = TypeVar("_T")


class Job(NamedTuple):
    kind: type[Screen]
    state: str | None
    ticket: str
    """Names the screen that the last job left. A worker that still has it need not restore the state."""
    action: Action | None


class Outcome(NamedTuple):
    state: str | None
    ticket: str
    html: str
    moment: str
    notice: str
    downloads: list[tuple[str, str]]


class Workers:
    """Processes are started when they are needed, and end when they have been idle for a while."""

    def __init__(self) -> None:
        self._all: set[subprocess.Popen[bytes]] = set()
        self._idle: dict[subprocess.Popen[bytes], asyncio.TimerHandle] = {}
        self._threads = ThreadPoolExecutor(limits.WORKERS)
        self._turns = asyncio.Semaphore(limits.WORKERS)
        # One worker is kept free of long notes.
        self._long_turns = asyncio.Semaphore(limits.WORKERS - 1)

    async def do(self, job: Job) -> Outcome:
        message = pickle.dumps(job)
        advice = "Try fewer rounds at a time, or use `brook check` on your own computer."
        return Outcome(
            *await self._send(message, len(message) > limits.ACTION_BYTES, limits.WORKER_SECONDS, advice)
        )

    async def call(
        self, function: Callable[..., _T], *arguments: Any, seconds: float, if_too_slow: str
    ) -> _T:
        """What a module's function gives for these arguments, or the `BrookError` that it raises."""
        result, problem = await self._send(pickle.dumps((function, arguments)), True, seconds, if_too_slow)
        if problem:
            raise BrookError(problem)
        return cast(_T, result)

    async def _send(self, message: bytes, is_long: bool, seconds: float, advice: str) -> tuple[Any, ...]:
        loop = asyncio.get_running_loop()
        async with self._long_turns if is_long else nullcontext(), self._turns:
            worker = self._take()
            try:
                talk = loop.run_in_executor(self._threads, _ask, worker, message)
                outcome = await asyncio.wait_for(talk, seconds)
            except TimeoutError:
                self._end(worker)
                raise LimitError(
                    f"That was stopped after {seconds:g} seconds, this server's limit. {advice}"
                ) from None
            except (EOFError, OSError, pickle.UnpicklingError):
                self._end(worker)
                raise BrookError(
                    "That went wrong in the server, and nothing was changed. Try again."
                ) from None
            self._idle[worker] = loop.call_later(_IDLE_SECONDS, self._end, worker)
            return outcome

    def _take(self) -> subprocess.Popen[bytes]:
        if self._idle:
            worker, ending = self._idle.popitem()
            ending.cancel()
            return worker
        worker = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        )
        self._all.add(worker)
        return worker

    def _end(self, worker: subprocess.Popen[bytes]) -> None:
        self._all.discard(worker)
        self._idle.pop(worker, None)
        worker.kill()
        with suppress(OSError), worker:
            pass

    def stop(self) -> None:
        for worker in list(self._all):
            self._end(worker)


def _ask(worker: subprocess.Popen[bytes], message: bytes) -> tuple[Any, ...]:
    assert worker.stdin and worker.stdout
    worker.stdin.write(message)
    worker.stdin.flush()
    return tuple(pickle.load(worker.stdout))


class FarScreen(SlowScreen):
    """Stands in for a screen that works in another process."""

    def __init__(self, kind: type[Screen], workers: Workers) -> None:
        fresh = kind()
        self._kind, self._workers, self._stylesheet = kind, workers, fresh.stylesheet
        self._outcome = Outcome(fresh.snapshot(), "", fresh.html, repr(fresh.moment), "", [])
        self._turn = asyncio.Lock()
        self.is_behind = False
        """Whether it has a state that it has yet to draw."""
        super().__init__()

    async def prepare(self, action: Action | None) -> None:
        async with self._turn:
            last = self._outcome
            try:
                self._outcome = await self._workers.do(Job(self._kind, last.state, last.ticket, action))
            except BrookError as error:
                self._outcome = last._replace(notice=str(error), downloads=[])
            self.is_behind = False

    def act(self, *arguments: Any, **keywords: Any) -> None:
        self.notice = self._outcome.notice
        for name, text in self._outcome.downloads:
            self.download(name, text)
        self.redraw()

    def draw(self) -> str:
        return self._outcome.html

    @property
    def stylesheet(self) -> str:
        return self._stylesheet

    @property
    def moment(self) -> object:
        return self._outcome.moment

    def snapshot(self) -> str | None:
        return self._outcome.state

    def resume(self, snapshot: str) -> None:
        self._outcome, self.is_behind = self._outcome._replace(state=snapshot), True


def far_slot(kind: type[Screen], workers: Workers, largest: int) -> Slot:
    """For a screen that takes no arguments, and whose `state` holds all that its next click depends on."""

    async def wake(held: Callable[[], Screen]) -> None:
        if isinstance(screen := held(), FarScreen) and screen.is_behind:
            await screen.prepare(None)
            screen.act()

    return Slot(lambda: FarScreen(kind, workers), largest=largest, wake=wake)


class _Downloads(list[tuple[str, str]]):
    """Takes the place of a link to a browser."""

    is_answering = True

    def show(self) -> None:
        pass

    def hand_over(self, name: str, text: str) -> None:
        self.append((name, text))


def _work(job: Job, screens: dict[str, Screen]) -> Outcome:
    screen, downloads = screens.pop(job.ticket, None), _Downloads()
    if screen is None:
        screen = job.kind()
        try:
            if job.state is not None:
                screen.resume(job.state)
        except BrookError as error:
            if job.action is None:
                return Outcome(job.state, "", screen.html, "", str(error), [])
    screen.links[:] = [downloads]
    if job.action:
        screen.act(*job.action)
    ticket, state = secrets.token_hex(8), screen.snapshot()
    if len(screens) >= _SCREENS_KEPT:
        del screens[next(iter(screens))]
    # Long notes make a large report, so only the latest such screen is kept.
    if len(screen.html) > limits.ACTION_BYTES:
        screens.clear()
    screens[ticket] = screen
    return Outcome(state, ticket, screen.html, repr(screen.moment), screen.notice, list(downloads))


def _call(function: Callable[..., Any], arguments: tuple[Any, ...]) -> tuple[Any, ...]:
    try:
        return function(*arguments), ""
    except BrookError as error:
        return None, str(error)


def _serve_parent() -> None:
    if hasattr(os, "nice"):
        os.nice(5)
    screens: dict[str, Screen] = {}
    with suppress(EOFError, BrokenPipeError, KeyboardInterrupt):
        while True:
            match pickle.load(sys.stdin.buffer):
                case (function, arguments):
                    outcome = _call(function, arguments)
                case job:
                    outcome = _work(job, screens)
            pickle.dump(tuple(outcome), sys.stdout.buffer)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve_parent()
