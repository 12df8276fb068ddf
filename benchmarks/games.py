"""Whole five-seat games of `random` players, on one core: `simulate` against `plain_game`.

Both play the same seeded games, with every draw for the start, and must agree on how many ended in each way
(winner, rounds and overtime). Our tables of masks are built before the clock starts, and no result is cached.
"""

from collections import Counter
from collections.abc import Callable, Iterator

from benchmarks import plain_game
from benchmarks.measuring import Row, agree, race, speedup
from brook_logic.bots import simulate

GAMES = 600


def run() -> Iterator[Row]:
    jobs: dict[str, Callable[[], object]] = {
        "ours": lambda: simulate(["random"] * 5, GAMES, seed=0).outcomes,
        "plain": lambda: Counter(map(plain_game.play, range(GAMES))),
    }
    agree("games", {name: job() for name, job in jobs.items()})
    times = race(jobs, heats=7)
    peers = {"plain list-filtering simulator": times["plain"] / GAMES}
    yield speedup("a whole five-seat `random` game", times["ours"] / GAMES, peers, at_least=5)
