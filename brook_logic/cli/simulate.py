"""`brook simulate`"""

import json
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, nullcontext
from multiprocessing import active_children
from typing import Annotated

import typer

_MOST_JOBS = 61  # Windows allows no more.
_INTERRUPTED = 130  # The status that shells expect after Ctrl+C.


def simulate(
    strategies: Annotated[
        str,
        typer.Option(metavar="A,B,C", help="One for each seat, clockwise: random, greedy, expert or master."),
    ] = "expert,greedy,greedy,greedy,greedy",
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed gives the same shuffles and results.")] = 0,
    jobs: Annotated[int, typer.Option(min=1, help="Processes to use. This never changes a result.")] = 1,
    max_rounds: Annotated[
        int, typer.Option(min=1, help="Stop a game after this many rounds, and count it as unfinished.")
    ] = 500,
    overhearing: Annotated[bool, typer.Option(help="Whether others' questions about my card count.")] = True,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Play a tournament between bots, and show each seat's share of the wins."""
    from brook_logic import bots
    from brook_logic.house_rules import HouseRules

    workers = min(jobs, games, os.cpu_count() or 1, _MOST_JOBS)
    with (
        ProcessPoolExecutor(workers, initializer=_ignore_ctrl_c) if jobs > 1 else nullcontext() as pool,
        _ctrl_c_stops_workers(),
    ):
        tournament = bots.simulate(
            strategies,
            games,
            seed,
            rules=HouseRules(overhearing=overhearing),
            max_rounds=max_rounds,
            executor=pool,
            progress=sys.stderr.isatty(),
        )
    typer.echo(json.dumps(tournament.to_dict(), indent=2) if as_json else tournament)


@contextmanager
def _ctrl_c_stops_workers() -> Iterator[None]:
    """Left to itself, a pool finishes the games that it has started, and a second Ctrl+C hangs it."""
    try:
        yield
    except KeyboardInterrupt:
        _ignore_ctrl_c()
        typer.echo(
            "\nStopped before the tournament ended. For a quicker result, ask for fewer --games.", err=True
        )
        # Python 3.11's pool prints a traceback if a worker dies after a batch has been cancelled.
        threading.excepthook = lambda _: None
        for worker in active_children():
            worker.kill()
        raise typer.Exit(_INTERRUPTED) from None


def _ignore_ctrl_c() -> None:
    """Workers leave Ctrl+C to the command, since each would print a traceback."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
