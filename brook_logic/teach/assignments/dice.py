"""Random choices that depend on a name alone, in every version of Python."""

from collections.abc import MutableSequence, Sequence
from hashlib import blake2s
from random import Random
from typing import Any, TypeVar

_T = TypeVar("_T")


class Dice(Random):
    """Python keeps the right to change how `choice`, `sample` and `shuffle` work, so these are our own.

    >>> Dice("Ana").sample(range(52), 3)
    [48, 51, 20]
    """

    def __init__(self, name: str) -> None:
        self._block = name.encode(errors="replace")

    def random(self) -> float:
        self._block = blake2s(self._block).digest()
        return int.from_bytes(self._block[:6]) / 2**48

    def choice(self, seq: Sequence[_T]) -> _T:  # type: ignore[override]
        return seq[int(self.random() * len(seq))]

    def sample(self, population: Sequence[_T], k: int) -> list[_T]:  # type: ignore[override]
        left = list(population)
        return [left.pop(int(self.random() * len(left))) for _ in range(k)]

    def shuffle(self, x: MutableSequence[Any]) -> None:
        x[:] = self.sample(x, len(x))
