"""The names of files and folders, as users give them."""

import errno
import os
from pathlib import Path

from brook_logic._support.arguments import wrong_kind


def given_path(path: str | os.PathLike[str]) -> Path:
    """The path, with `~` for the home folder. A name such as `~draft.txt` stays as it is."""
    if not isinstance(path, str | os.PathLike):
        raise wrong_kind(path, 'path= takes the name of a file, such as "game.txt"')
    try:
        return Path(path).expanduser()
    except RuntimeError:
        return Path(path)


def is_disk_full(error: OSError) -> bool:
    """On a school's network, it is more often the user's quota that is used up."""
    return error.errno in (errno.ENOSPC, errno.EDQUOT)
