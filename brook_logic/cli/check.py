"""`brook check`: was my guess forced?"""

import sys
from typing import Annotated

import typer

from brook_logic.notes import check_notes
from brook_logic.notes.files import read_file, read_stream
from brook_logic.solver.verdict import Kind

_COLORS = {Kind.FORCED: "green", Kind.IMPOSSIBLE: "red", Kind.CONTRADICTORY: "red"}


def check(
    file: Annotated[str, typer.Argument(help="Notes, a CSV table or a saved game; - for standard input.")],
    player: Annotated[str | None, typer.Option(metavar="NAME", help="Judge only this player's view.")] = None,
    round_: Annotated[int | None, typer.Option("--round", metavar="N", help="Judge only this round.")] = None,
    no_overhearing: Annotated[
        bool, typer.Option("--no-overhearing", help="Count only the answers to a player's own questions.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Say whether each guess in your notes was forced, and why."""
    text = read_stream(sys.stdin.buffer) if file == "-" else read_file(file)
    report = check_notes(text, player=player, round=round_, overhearing=False if no_overhearing else None)
    if as_json:
        import json

        print(json.dumps(report.as_json(), indent=1))
    elif sys.stdout.isatty():
        for line, verdict in report.lines():
            typer.echo(typer.style(line, fg=_COLORS.get(verdict), bold=True) if verdict else line)
    else:
        print(report)
