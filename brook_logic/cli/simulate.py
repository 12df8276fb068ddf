"""`brook simulate`"""

import json
import os
import signal
import sys
from contextlib import nullcontext
from typing import Annotated

import typer

_MOST_JOBS = 61  # Windows allows no more.


def simulate(
    strategies: Annotated[
        str, typer.Option(metavar="A,B,C", help="One for each seat, clockwise: random, greedy or expert.")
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
    from concurrent.futures import ProcessPoolExecutor

    from brook_logic import bots
    from brook_logic.house_rules import HouseRules

    workers = min(jobs, games, os.cpu_count() or 1, _MOST_JOBS)
    with (
        ProcessPoolExecutor(workers, initializer=_leave_interrupts_to_parent)
        if jobs > 1
        else nullcontext() as pool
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


def _leave_interrupts_to_parent() -> None:
    """Otherwise Ctrl-C prints a traceback for each worker."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
