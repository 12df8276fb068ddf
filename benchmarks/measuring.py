"""What the benchmarks share: timing contenders side by side, and the rows that report it."""

import gc
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import ceil
from statistics import median
from time import process_time
from typing import NamedTuple, TypeVar

Case = TypeVar("Case")

_SHORTEST_HEAT = 0.03


class Row(NamedTuple):
    """One line of the report."""

    work: str
    ours: str
    peer: str = ""
    result: str = ""


class DisagreementError(Exception):
    """Two contenders gave different results, so their times cannot be compared."""


def agree(work: str, results: Mapping[str, object]) -> None:
    """Stop the run unless every contender gave the same result."""
    first, *others = results.values()
    if any(other != first for other in others):
        raise DisagreementError(f"{work}: {dict(results)}")


def seconds(job: Callable[[], object]) -> float:
    """The CPU time of one call, which does not pay for collecting another contender's garbage."""
    gc.disable()
    try:
        start = process_time()
        job()
        return process_time() - start
    finally:
        gc.enable()


def race(jobs: Mapping[str, Callable[[], object]], heats: int = 5) -> dict[str, float]:
    """Each job's median CPU time. They take turns, so that a busy machine slows them all alike."""
    times = [{name: seconds(job) for name, job in jobs.items()} for _ in range(heats)]
    return {name: median(heat[name] for heat in times) for name in jobs}


def race_over(
    cases: Sequence[Case], solvers: Mapping[str, Callable[[Case], object]], heats: int = 5
) -> dict[str, float]:
    """Each solver's mean CPU time for one case, in its median heat."""

    def go_through(solve: Callable[[Case], object], laps: int) -> None:
        for _ in range(laps):
            for case in cases:
                solve(case)

    # A first lap builds any tables. Quick solvers then do more laps, so that a heat is long enough to time.
    first = race({name: partial(go_through, solve, 1) for name, solve in solvers.items()}, heats=1)
    laps = {name: ceil(_SHORTEST_HEAT / max(time, 1e-4)) for name, time in first.items()}
    totals = race({name: partial(go_through, solve, laps[name]) for name, solve in solvers.items()}, heats)
    return {name: total / len(cases) / laps[name] for name, total in totals.items()}


def speedup(work: str, ours: float, peers: Mapping[str, float]) -> Row:
    """The row that compares our time with that of the fastest peer."""
    ratio = min(peers.values()) / ours
    result = f"{ratio:,.1f}× as fast" if ratio >= 1 else f"{1 / ratio:,.1f}× as slow"
    return Row(work, duration(ours), ", ".join(f"{n} {duration(time)}" for n, time in peers.items()), result)


def duration(time: float) -> str:
    """Seconds, to three figures, in the unit that suits them."""
    units = [("s", 1.0), ("ms", 1e-3), ("µs", 1e-6)]
    unit, size = next(((unit, size) for unit, size in units if time >= size * 0.9995), ("ns", 1e-9))
    return f"{time / size:.3g} {unit}"
