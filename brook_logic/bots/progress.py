"""A progress bar for a terminal or a notebook."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import RLock
from typing import Any

from brook_logic._support.wording import count


@contextmanager
def progress_bar(games: int, shown: bool) -> Iterator[Callable[[int], object]]:
    """Yields the function to call with each number of games done. The bar goes away at the end."""
    if not shown:
        yield lambda done: None
        return
    from tqdm.auto import tqdm

    class Bar(tqdm):  # type: ignore[type-arg]
        """Left to itself, tqdm starts a thread and makes a lock for processes. A browser has neither."""

        monitor_interval = 0

        @staticmethod
        def format_meter(n: float, *more: Any, **options: Any) -> str:
            # A saved notebook keeps a bar's first text for good, and "0%" would look like a failed run.
            return tqdm.format_meter(n, *more, **options) if n else f"Playing {count(games, 'game')}…"

    Bar.set_lock(RLock())
    with Bar(total=games, unit=" games", leave=False) as bar:
        yield bar.update
