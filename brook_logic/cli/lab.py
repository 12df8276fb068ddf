"""`brook lab`"""

import os
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from brook_logic._support.paths import given_path
from brook_logic._support.wording import count
from brook_logic.errors import BrookError
from brook_logic.jupyter.handouts import LAB_SETTINGS, START_PAGE, add_to_path, hand_out, newer_copy

DEFAULT_FOLDER = "brook-course"
_FLAGS = {"--no-browser", "--allow-root", "--debug", "--expose-app-in-browser", "--autoreload", "-y"}


def lab(
    arguments: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[FOLDER] [JUPYTERLAB OPTIONS]",
            help=f"Your working folder (default: {DEFAULT_FOLDER}), and options such as --port=8899.",
            show_default=False,
        ),
    ] = None,
) -> None:
    """Open the course in JupyterLab. Your folder is brought up to date; files that you edited are kept."""
    if find_spec("jupyterlab") is None:
        raise BrookError(
            f"JupyterLab is not installed. Add it with: {sys.executable} -m pip install jupyterlab\n"
            "With uv, run: uv run --extra lab brook lab"
        )
    folder, options = _folder_and_options(arguments or [])
    kept = hand_out(folder)
    typer.echo(f"The course is in {folder}")
    if kept:
        typer.echo(f"Kept your own version of {count(len(kept), 'file')}. Delete one to get a fresh copy.")
    for place in kept:
        if (folder / newer_copy(place)).exists():
            typer.echo(f"{place} has a newer version, {newer_copy(place).name}. Open yours to switch to it.")

    add_to_path("JUPYTER_CONFIG_PATH", LAB_SETTINGS)
    from jupyterlab.labapp import LabApp

    os.chdir(folder)
    LabApp.launch_instance([*_defaults(folder, options), *options])


def _folder_and_options(arguments: list[str]) -> tuple[Path, list[str]]:
    for place, argument in enumerate(arguments):
        before = arguments[place - 1] if place else ""
        is_a_value = before.startswith("-") and "=" not in before and before not in _FLAGS
        if not argument.startswith("-") and not is_a_value:
            return given_path(argument).resolve(), arguments[:place] + arguments[place + 1 :]
    # Somebody who is already in their working folder does not want another inside it.
    here = Path.cwd()
    return (here if here.name == DEFAULT_FOLDER else here / DEFAULT_FOLDER), arguments


def _defaults(folder: Path, options: list[str]) -> list[str]:
    """Our settings, but for those that the user gave: JupyterLab refuses an option given twice."""
    defaults = [f"--LabApp.default_url=/lab/tree/{START_PAGE}"]
    if not any(option.startswith("--notebook-dir") for option in options):
        # This outranks a folder that Jupyter's own settings name.
        defaults.append(f"--ServerApp.root_dir={folder}")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        # In a container, root is often the only user.
        defaults.append("--allow-root")
    given = {option.partition("=")[0] for option in options}
    return [option for option in defaults if option.partition("=")[0] not in given]
