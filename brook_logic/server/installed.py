"""What can be said of the server before importing it."""

import sys
from importlib.util import find_spec

from brook_logic.errors import BrookError

DATA_FOLDER = "brook-data"
_PACKAGES = ("tornado", "segno", "ifaddr", "latex2mathml", "mdit_py_plugins")


def check_installed() -> None:
    if missing := [package for package in _PACKAGES if find_spec(package) is None]:
        raise BrookError(
            "The server needs the extra `serve`. "
            f"Add what is missing with: {sys.executable} -m pip install {' '.join(missing)}\n"
            "With uv, run: uv run --extra serve brook serve"
        )
