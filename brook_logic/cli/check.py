"""`brook check`: was my guess forced?"""

import sys
from collections.abc import Iterable
from typing import Annotated

import typer

from brook_logic._support.paths import given_path
from brook_logic.notes import check_notes
from brook_logic.notes.files import read_file, read_stream
from brook_logic.notes.judging.results import write_json
from brook_logic.solver.verdict import Kind

_COLORS = {Kind.FORCED: "green", Kind.IMPOSSIBLE: "red", Kind.CONTRADICTORY: "red"}


def check(
    file: Annotated[
        str,
        typer.Argument(
            metavar="FILE", help="Notes, a chat, a spreadsheet or a saved game; - for standard input."
        ),
    ],
    player: Annotated[str | None, typer.Option(metavar="NAME", help="Judge only this player's view.")] = None,
    round_: Annotated[int | None, typer.Option("--round", metavar="N", help="Judge only this round.")] = None,
    no_overhearing: Annotated[
        bool, typer.Option("--no-overhearing", help="Count only the answers to a player's own questions.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Say whether each guess in your notes was forced, and why."""
    text = read_stream(sys.stdin.buffer) if file == "-" else read_file(given_path(file))
    report = check_notes(text, player=player, round=round_, overhearing=False if no_overhearing else None)
    if as_json:
        write_json(report, sys.stdout)
    elif sys.stdout.isatty():
        _print_in_color(report.lines())
    else:
        sys.stdout.writelines(f"{line}\n" for line, _ in report.lines())


def _print_in_color(lines: Iterable[tuple[str, Kind | None]]) -> None:
    from textwrap import fill

    from rich.console import Console

    # Without markup, a seat called [red] is printed as it was typed.
    console = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
    for line, verdict in lines:
        if len(line) > console.width:
            line = fill(line, console.width, subsequent_indent="    ", break_on_hyphens=False)
        console.print(line, style=f"bold {_COLORS.get(verdict, '')}" if verdict else None)
