"""`brook serve`"""

from pathlib import Path
from typing import Annotated

import typer

from brook_logic._support.paths import given_path
from brook_logic.server.installed import DATA_FOLDER, check_installed


def serve(
    port: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=0, max=65535, help="Listen here (default: 8642, or the next free port)."
        ),
    ] = None,
    data: Annotated[
        Path, typer.Option(metavar="FOLDER", help="Keep classes, answers, games and notes here.")
    ] = Path(DATA_FOLDER),
    lan: Annotated[
        bool, typer.Option("--lan", help="Let other devices on the network in, each with a code.")
    ] = False,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")] = False,
) -> None:
    """Serve the game, the checker, the puzzles and the lessons as web pages, for you or for a class."""
    check_installed()
    from brook_logic.server.standalone import run

    run(given_path(data).absolute(), port, lan, not no_browser, typer.echo)
