"""Runs a function that makes choices, once for each way to make them."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

_Option = TypeVar("_Option")
_Result = TypeVar("_Result")


class Way:
    """One run. It takes the options that it was told to, and after those always the first."""

    def __init__(self, places: Sequence[int]) -> None:
        self.planned = list(places)
        self.taken: list[int] = []
        self.branches: list[list[int]] = []
        self._named: dict[str, int] = {}

    def choose(self, options: Sequence[_Option], name: str = "") -> _Option:
        """Choices of one name are made alike throughout the run."""
        if name in self._named:
            return options[self._named[name]]
        if len(self.taken) < len(self.planned):
            place = self.planned[len(self.taken)]
        else:
            place = 0
            self.branches += [[*self.taken, other] for other in range(len(options) - 1, 0, -1)]
        self.taken.append(place)
        if name:
            self._named[name] = place
        return options[place]

    def either(self, name: str) -> bool:
        return self.choose((True, False), name)


def every_way(run: Callable[[Way], _Result]) -> Iterator[_Result]:
    """
    >>> list(every_way(lambda way: way.choose("ab") + way.choose("xy")))
    ['ax', 'ay', 'bx', 'by']
    """
    waiting: list[list[int]] = [[]]
    while waiting:
        way = Way(waiting.pop())
        yield run(way)
        waiting += way.branches
