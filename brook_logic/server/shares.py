"""Each visitor's share of the server's time. Whoever has used theirs waits, and nobody else does."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from brook_logic.server import limits


class Shares:
    def __init__(self) -> None:
        self._paid_off: dict[str, float] = {}
        """When each visitor will have earned all that they have used."""

    @contextmanager
    def charge(self, visitor: str) -> Iterator[None]:
        start = time.thread_time()
        try:
            yield
        finally:
            used, now = max(time.thread_time() - start, limits.LEAST_SECONDS), time.monotonic()
            if len(self._paid_off) > 2 * limits.CONNECTIONS:
                self._paid_off = {id: when for id, when in self._paid_off.items() if when > now}
            self._paid_off[visitor] = max(self._paid_off.get(visitor, now), now) + used / limits.SHARE_OF_TIME

    def wait(self, visitor: str) -> float:
        """The seconds until the visitor's next message is read."""
        now = time.monotonic()
        return max(self._paid_off.get(visitor, now) - now - limits.BURST_SECONDS / limits.SHARE_OF_TIME, 0)
