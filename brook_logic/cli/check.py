"""`brook check`: was my guess forced?"""

from typing import Annotated

import typer

from brook_logic.cli.quick_check import print_report


def check(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="Notes, a CSV table or a saved game; - for standard input.")
    ],
    player: Annotated[str | None, typer.Option(metavar="NAME", help="Judge only this player's view.")] = None,
    round_: Annotated[int | None, typer.Option("--round", metavar="N", help="Judge only this round.")] = None,
    no_overhearing: Annotated[
        bool, typer.Option("--no-overhearing", help="Count only the answers to a player's own questions.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
) -> None:
    """Say whether each guess in your notes was forced, and why."""
    print_report(file, player, round_, no_overhearing, as_json)
