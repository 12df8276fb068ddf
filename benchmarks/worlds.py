"""Nested knowledge with `Worlds`, against the nested comprehensions that define it.

The puzzle is "sum and product", and the statement is "S knows that P does not know the numbers". Each
contender starts from the list of pairs. The peers stop at the first world that settles a matter, and the
second one also remembers what it has worked out for each sum and each product.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import islice
from math import prod

from benchmarks.measuring import Row, agree, duration, race, speedup
from brook_logic import Worlds

Pair = tuple[int, int]


def pairs(largest_sum: int) -> list[Pair]:
    return [(x, y) for x in range(2, largest_sum) for y in range(x + 1, largest_sum - x + 1)]


def ours(items: list[Pair]) -> list[Pair]:
    worlds = Worlds(items, sees={"S": sum, "P": prod})
    p_knows = worlds.knows_which("P")
    return list(worlds.where(worlds.knows("S", lambda pair: not p_knows(pair))))


def comprehensions(items: list[Pair], remember: bool = False) -> list[Pair]:
    def p_knows(product: int) -> bool:
        return len(list(islice((pair for pair in items if prod(pair) == product), 2))) == 1

    def s_knows(total: int) -> bool:
        return all(not inner(prod(pair)) for pair in items if sum(pair) == total)

    inner: Callable[[int], bool] = cache(p_knows) if remember else p_knows
    outer: Callable[[int], bool] = cache(s_knows) if remember else s_knows
    return [pair for pair in items if outer(sum(pair))]


def run() -> Iterator[Row]:
    items = pairs(100)
    solvers = {
        "ours": partial(ours, items),
        "nested comprehensions": partial(comprehensions, items),
        "the same, cached": partial(comprehensions, items, remember=True),
    }
    agree("nested knowledge", {name: solve() for name, solve in solvers.items()})
    times = race(solvers, heats=3)
    yield speedup(f"nested knowledge, {len(items):,} worlds", times.pop("ours"), times)

    # A pass costs more for each world once the worlds outgrow the processor's cache. So compare with one.
    few, many = pairs(285), pairs(2830)
    jobs: dict[str, Callable[[list[Pair]], object]] = {"ours": ours, "plain": Counter}
    small = race({name: partial(job, few) for name, job in jobs.items()})
    large = race({name: partial(job, many) for name, job in jobs.items()}, heats=1)
    yield Row(
        f"nested knowledge, {len(few):,} and {len(many):,} worlds",
        f"{duration(small['ours'])} and {duration(large['ours'])}",
        f"one pass of `Counter` {duration(small['plain'])} and {duration(large['plain'])}",
        f"the time of {small['ours'] / small['plain']:.0f} and {large['ours'] / large['plain']:.0f} passes",
    )
