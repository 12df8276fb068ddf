"""`listen`, against PySAT and CP-SAT, each with the building of its model included.

Both peers get our shortcut, which is in `peers/swaps.py`. PySAT's time is that of whichever of three engines
is fastest on the first rounds. CP-SAT is so much slower that it gets only the first few rounds. A round's own
time is the least of its heats, since an interruption says nothing about the round.
"""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from statistics import mean, median

from benchmarks.measuring import Row, agree, duration, race_over, seconds, speedup
from benchmarks.peers import cp_listener, sat_listener
from benchmarks.rounds import Round, random_round
from brook_logic import listen
from brook_logic.solver.listener import Listener

ROUNDS, HEATS = 200, 2
ROUNDS_FOR_ENGINES, ROUNDS_FOR_CP_SAT = 15, 3
ENGINES = ("minisat22", "glucose4", "cadical153")


def ours(round: Round) -> list[int]:
    return [cards.mask for cards in listen(list(round.deal), round.answers, round.won).values()]


def pysat(round: Round, engine: str) -> list[int]:
    return sat_listener.listen(list(round.deal), round.answers, round.won, engine)


def cp_sat(round: Round) -> list[int]:
    return cp_listener.listen(list(round.deal), round.answers, round.won)


def run() -> Iterator[Row]:
    for seats in (5, 10, 13):
        rng = Random(seats)
        yield from _compare(seats, [random_round(rng, seats) for _ in range(ROUNDS)])
    for seats in (5, 6):
        rng = Random(seats)
        times = [seconds(partial(_count, random_round(rng, seats))) for _ in range(20)]
        work = f"count of deals and every card's chance, {seats} seats"
        yield Row(work, duration(median(times)), result=f"slowest of {len(times)}: {duration(max(times))}")


def _compare(seats: int, rounds: list[Round]) -> Iterator[Row]:
    trial = race_over(rounds[:ROUNDS_FOR_ENGINES], {e: partial(pysat, engine=e) for e in ENGINES}, heats=1)
    engine = min(trial, key=trial.__getitem__)
    contenders: dict[str, Callable[[Round], list[int]]] = {
        "ours": ours,
        f"PySAT ({engine})": partial(pysat, engine=engine),
        "CP-SAT": cp_sat,
    }
    times: dict[str, list[float]] = {name: [] for name in contenders}
    for number, round in enumerate(rounds):
        running = list(contenders)[: 3 if number < ROUNDS_FOR_CP_SAT else 2]
        heats = [{name: _timed(contenders[name], round) for name in running} for _ in range(HEATS)]
        agree(f"listen, {seats} seats", {name: result for name, (_, result) in heats[0].items()})
        for name in running:
            times[name].append(min(heat[name][0] for heat in heats))

    mine = times.pop("ours")
    yield speedup(f"`listen`, {seats} seats", mean(mine), {n: mean(t) for n, t in times.items()})
    spread = max(mine) / median(mine)
    work = f"`listen`, {seats} seats, slowest of {len(rounds)} rounds"
    yield Row(work, duration(max(mine)), "", f"{spread:.1f}× the median")


def _timed(solve: Callable[[Round], list[int]], round: Round) -> tuple[float, list[int]]:
    result: list[int] = []
    return seconds(lambda: result.extend(solve(round))), result


def _count(round: Round) -> None:
    listener = Listener(round.deal, round.answers, round.won)
    for seat in round.deal:
        listener.chances(seat)
