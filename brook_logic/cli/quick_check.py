"""The work of `brook check`, and a way in without typer, which takes longer to start than a check does."""

import os
import sys
from typing import Any

from brook_logic.notes import check_notes
from brook_logic.notes.files import read_file, read_stream
from brook_logic.solver.verdict import Kind

_FLAGS = {"--json": "as_json", "--no-overhearing": "no_overhearing"}
_COLORS = {Kind.FORCED: "green", Kind.IMPOSSIBLE: "red", Kind.CONTRADICTORY: "red"}


def ran_quickly(arguments: list[str]) -> bool:
    """Run `brook check` if its arguments are plainly right. Help and mistakes are left to typer."""
    options: dict[str, Any] = {}
    words = iter(arguments)
    for word in words:
        if word in _FLAGS:
            options[_FLAGS[word]] = True
        elif word == "--player" and (name := next(words, "")):
            options["player"] = name
        elif word == "--round" and (number := next(words, "")).isdecimal() and len(number) < 10:
            options["round_"] = int(number)
        elif (word == "-" or not word.startswith("-")) and "file" not in options:
            options["file"] = word
        else:
            return False
    if "file" not in options:
        return False
    try:
        print_report(**options)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would complain again as it closed the stream.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        sys.exit(130)
    return True


def print_report(
    file: str,
    player: str | None = None,
    round_: int | None = None,
    no_overhearing: bool = False,
    as_json: bool = False,
) -> None:
    text = read_stream(sys.stdin.buffer) if file == "-" else read_file(file)
    report = check_notes(text, player=player, round=round_, overhearing=False if no_overhearing else None)
    if as_json:
        import json

        print(json.dumps(report.as_json(), indent=1))
    elif sys.stdout.isatty():
        _print_in_color(list(report.lines()))
    else:
        print(report)


def _print_in_color(lines: list[tuple[str, Kind | None]]) -> None:
    from textwrap import fill

    from rich.console import Console

    # Without markup, a seat called [red] is printed as it was typed.
    console = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
    for line, verdict in lines:
        if len(line) > console.width:
            line = fill(line, console.width, subsequent_indent="    ", break_on_hyphens=False)
        console.print(line, style=f"bold {_COLORS.get(verdict, '')}" if verdict else None)
