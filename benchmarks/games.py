"""Whole five-seat games on one core: `simulate`, against a plain simulator of `random` players.

Both play the same seeded games, with every draw for the start, and must agree on how many ended in each way
(winner, rounds and overtime). The engine does more: it checks each move, keeps a record that can be undone,
and hands each strategy a situation. The other strategies have no peer, so only their times are given.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from benchmarks.measuring import Row, agree, duration, race, speedup
from benchmarks.peers import plain_game
from brook_logic.bots import STRATEGIES, simulate

GAMES, GAMES_WITHOUT_PEER = 200, 20


def run() -> Iterator[Row]:
    jobs: dict[str, Callable[[], object]] = {
        "ours": lambda: simulate(["random"] * 5, GAMES, seed=0).outcomes,
        "plain": lambda: Counter(map(plain_game.play, range(GAMES))),
    }
    agree("games", {name: job() for name, job in jobs.items()})
    times = race(jobs)
    peers = {"a plain simulator that filters lists": times["plain"] / GAMES}
    yield speedup("a whole game of five `random`", times["ours"] / GAMES, peers)
    tables = {
        name: partial(simulate, [name] * 5, GAMES_WITHOUT_PEER) for name in STRATEGIES if name != "random"
    }
    for name, time in race(tables, heats=3).items():
        yield Row(f"a whole game of five `{name}`", duration(time / GAMES_WITHOUT_PEER))
