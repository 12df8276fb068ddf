"""`brook app`"""

import shutil
import sys
import tempfile
from enum import StrEnum
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any

import typer

from brook_logic.errors import BrookError
from brook_logic.jupyter.handouts import DATA, add_to_path, course_files

_NOTEBOOKS = {"play": "play.ipynb", "check": "check-a-guess.ipynb"}
# A phone that goes to sleep never says that it has left, and its kernel would hold memory for good.
_IDLE_SECONDS = 3600


class Name(StrEnum):
    PLAY = "play"
    CHECK = "check"


def app(
    name: Annotated[Name, typer.Argument(help="Play against bots, or check a guess from your notes.")],
    options: Annotated[
        list[str] | None,
        typer.Argument(metavar="[VOILA OPTIONS]", help="Options such as --port=8899.", show_default=False),
    ] = None,
) -> None:
    """Open the game or the guess checker as a web page, with no code in sight."""
    if missing := [package for package in ("voila", "ipykernel") if find_spec(package) is None]:
        raise BrookError(
            "An app needs Voilà and a kernel. "
            f"Add what is missing with: {sys.executable} -m pip install {' '.join(missing)}\n"
            f"With uv, run: uv run --extra apps brook app {name}"
        )
    add_to_path("JUPYTER_PATH", DATA)
    from traitlets.config import Config
    from voila.app import Voila

    defaults = Config()
    defaults.VoilaConfiguration.template = "brook"
    defaults.VoilaConfiguration.prelaunch_hook = _set_xsrf_cookie
    defaults.MappingKernelManager.cull_idle_timeout = _IDLE_SECONDS
    original = dict(course_files())[Path("notebooks", _NOTEBOOKS[name])]
    # Voilà serves the files beside its notebook, and runs it there.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        Voila.launch_instance([str(shutil.copy(original, folder)), *(options or [])], config=defaults)


def _set_xsrf_cookie(request: Any, **_: object) -> None:
    """A page needs this cookie to end its kernel when it is left, and Voilà by itself never sets it."""
    request.xsrf_token  # noqa: B018 (reading it sets the cookie)
