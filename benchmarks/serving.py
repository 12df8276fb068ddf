"""`brook serve` on loopback: its memory, and its replies under load.

Simulated students speak the browser's protocol, compressed as a browser's is. A third of them answer lesson
1's exercises, a third play against bots, and a third play each other, at tables of up to four people with
bots in the rest of five seats. Those at tables cross out their grids by hand between their turns. All are in
one class, with the teacher's board open. Each acts every five seconds, at a moment of their own, and the
classes of 6 and of 300 take the same number of turns. The server is held to one core and the students to the
others, where the system allows. Memory is the server's resident memory, with that of any worker process.
"""

import os
import random
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from statistics import quantiles
from typing import NamedTuple

import psutil

from benchmarks.measuring import Row, duration
from brook_logic._support.wording import count
from brook_logic.teach import catalog
from tools.players import Player
from tools.visitors import Person, Server, Tab, open_class, temporary_server

PAUSE = 5.0
AT_A_TABLE = 4
ACTIONS = {6: 20, 30: 6, 300: 20}
"""How many times each student acts, in a class of that size."""

Move = tuple[str, str, str]


class Period(NamedTuple):
    replies: list[float]
    errors: int
    memory: int
    cpu: float
    """The share of one core that the server used."""

    @property
    def slow_reply(self) -> float:
        return quantiles(self.replies, n=20)[-1]


def _lesson_moves(tab: Tab, rng: random.Random) -> Iterator[Move]:
    ids = [exercise.id for exercise in catalog.lesson(1).exercises]
    while True:
        shown = tab[id := rng.choice(ids)]
        if picks := [
            (action, value) for action in ("key", "choose", "pick") for value in shown.offers(action)
        ]:
            yield id, *rng.choice(picks)
            yield id, "check", ""


def _game_moves(tab: Tab, rng: random.Random) -> Iterator[Move]:
    while True:
        shown = tab["play"]
        actions = ("ask", "suggest", "skip", "deal", "guess", "pick", "undo")
        action = next(action for action in actions if shown.offers(action))
        yield "play", action, rng.choice(shown.offers(action))


def _table_moves(player: Player, rng: random.Random) -> Iterator[Move]:
    while True:
        shown = player.shown
        idle = [(action, value) for action in ("card", "replay", "back") for value in shown.offers(action)]
        yield player.screen, *(player.next_click(rng) or rng.choice(idle))


def _sit_down(people: list[Person]) -> list[Player]:
    host = Player.hosting(people[0], "Host")
    players = [host, *(Player.joining(person, host.code, "Guest") for person in people[1:])]
    host.act("settings", "by hand", grid="by hand", size="5", overhearing="on", overtime_for_all="on")
    host.act("start")
    for player in players:
        player.shows("Round 1")
    return players


@contextmanager
def _on_one_core(server: Server) -> Iterator[None]:
    if not hasattr(os, "sched_setaffinity"):
        yield
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(server.process.pid, {min(cores)})
    os.sched_setaffinity(0, cores - {min(cores)} or cores)
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


def period(students: int, actions: int) -> Period:
    with temporary_server() as server, _on_one_core(server):
        _, board, code = open_class(server.address, server.secret)

        people = [Person(server.address) for _ in range(students)]
        for number, person in enumerate(people):
            person.join(code, f"Student {number}")
        work: list[tuple[Tab, Iterator[Move]]] = []
        for third, path, moves in [(0, "lessons/1", _lesson_moves), (1, "play", _game_moves)]:
            for person in people[third::3]:
                work.append((tab := person.open(path), moves(tab, random.Random(len(work)))))
        for first in range(2, students, 3 * AT_A_TABLE):
            for player in _sit_down(people[first::3][:AT_A_TABLE]):
                work.append((player.tab, _table_moves(player, random.Random(len(work)))))

        def take_turns(tab: Tab, moves: Iterator[Move], start: float) -> list[float | None]:
            return [_timed(tab, moves, start + PAUSE * turn) for turn in range(actions)]

        process, rng = psutil.Process(server.process.pid), random.Random(0)
        process.cpu_percent()
        start = time.monotonic() + 1
        with ThreadPoolExecutor(students) as threads:
            running = [threads.submit(take_turns, *one, start + rng.uniform(0, PAUSE)) for one in work]
            times = [seconds for one in running for seconds in one.result()]
        board.catch_up()
        replies = [seconds for seconds in times if seconds is not None]
        memory = sum(one.memory_info().rss for one in (process, *process.children()))
        return Period(replies, len(times) - len(replies), memory, process.cpu_percent() / 100)


def _timed(tab: Tab, moves: Iterator[Move], when: float) -> float | None:
    """The seconds until the reply, or None if that reports an error. A lost connection stops the run."""
    time.sleep(max(when - time.monotonic(), 0))
    move = next(moves)
    start = time.perf_counter()
    reply = tab.act(*move)
    return None if reply["notice"] else time.perf_counter() - start


def run() -> Iterator[Row]:
    few, one_class, many = (period(students, actions) for students, actions in ACTIONS.items())
    yield Row(
        "memory of `brook serve` with 30 students in lessons and games", f"{one_class.memory / 1e6:.0f} MB"
    )
    yield Row(
        "95th-percentile reply to 300 students, each acting every 5 s",
        f"{duration(many.slow_reply)}, with {many.cpu:.0%} of a core and {many.memory / 1e6:.0f} MB",
        f"6 students {duration(few.slow_reply)}",
        f"{many.slow_reply / few.slow_reply:.1f}× as long, with {count(many.errors, 'error')}",
    )
