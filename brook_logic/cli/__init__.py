"""The `brook` command. Each subcommand is the function of its name in the module of its name."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING, NoReturn

from brook_logic._support.paths import is_disk_full
from brook_logic.errors import BrookError

if TYPE_CHECKING:
    import typer

COMMANDS = ("lab", "serve", "app", "check", "simulate", "worksheet", "mark")
_PASS_ON_OTHER_ARGUMENTS = {"allow_extra_args": True, "ignore_unknown_options": True}


def make_app(commands: Iterable[str] = COMMANDS) -> typer.Typer:
    import typer

    # Plain help, because the rich kind shows a flag as if it took a value.
    app = typer.Typer(
        add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None
    )

    def show_version(asked: bool) -> None:
        if asked:
            from importlib.metadata import version

            typer.echo(f"brook-logic {version('brook-logic')}")
            raise typer.Exit

    @app.callback()
    def brook(
        version: bool = typer.Option(False, "--version", help="Show the version.", callback=show_version),
    ) -> None:
        """Learn deduction through Brook, the card game in which you see every card but your own."""

    for name in commands:
        function = getattr(import_module(f"brook_logic.cli.{name}"), name)
        settings = _PASS_ON_OTHER_ARGUMENTS if name in ("lab", "app") else None
        app.command(name, context_settings=settings, short_help=function.__doc__)(function)
    return app


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    for stream in (sys.stdout, sys.stderr):
        # A pipe on Windows is not UTF-8 by default, and has no suit symbols.
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # Only the command that was asked for is imported, which keeps start-up short.
    asked = [name for name in arguments[:1] if name in COMMANDS]
    try:
        try:
            make_app(asked or COMMANDS)(arguments, prog_name="brook")
        finally:
            # Output that is sent to a file may not meet a full disk until now.
            sys.stdout.flush()
    except BrookError as error:
        _stop(str(error))
    except OSError as error:
        with suppress(OSError):
            # Or Python would try to write the rest as it ends, and fail again.
            sys.stdout.close()
        if isinstance(error, BrokenPipeError):
            sys.exit(1)
        place = error.filename or " ".join(["brook", *asked])
        advice = " Make room on the disk, and try again." if is_disk_full(error) else ""
        _stop(f"{place}: {error.strerror or error}.{advice}")


def _stop(message: str) -> NoReturn:
    print(message, file=sys.stderr)
    sys.exit(2)
