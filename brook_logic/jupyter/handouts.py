"""Where the lessons and notebooks are, and how they get to a student's folder."""

import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from brook_logic._support.paths import given_path
from brook_logic.errors import BrookError
from brook_logic.jupyter.editions import editions_of, first_release

START_PAGE = "lessons/00-start.ipynb"
RECORD = ".brook-handouts.json"
"""The edition of each file that was last handed out to a folder. Only notebooks can say so themselves."""

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the course inside the package. A checkout has it beside the package.
_HOME = _PACKAGE / "handouts" if (_PACKAGE / "handouts").is_dir() else _PACKAGE.parent

LAB_SETTINGS = Path(__file__).parent / "config"
"""A Jupyter configuration folder. It keeps the news pop-up off the lesson, and turns on `extension`."""
DATA = Path(__file__).parent / "data"
"""A Jupyter data folder, which holds our JupyterLab extension and the Voilà template `brook`."""


def add_to_path(variable: str, folder: Path) -> None:
    """Have Jupyter search this folder too, after those that the user has named."""
    folders = [*os.environ.get(variable, "").split(os.pathsep), str(folder)]
    os.environ[variable] = os.pathsep.join(dict.fromkeys(filter(None, folders)))


def course_files() -> Iterator[tuple[Path, Path]]:
    """Each file that students get: its place in their folder, and the original."""
    for original in sorted([*(_HOME / "lessons").rglob("*"), *(_HOME / "notebooks").rglob("*")]):
        place = original.relative_to(_HOME)
        hidden = any(part == "sources" or part.startswith(".") for part in place.parts)
        if original.suffix in (".ipynb", ".md", ".svg", ".png") and not hidden:
            yield place, original


def hand_out(folder: Path) -> list[Path]:
    """Bring the course in `folder` up to date. Returns the files that have been edited, which are kept.

    If an edited file is older than the course's, the course's is put beside it: see `newer_copy`.
    """
    folder, kept = given_path(folder), []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        before = _read_record(folder / RECORD)
        record = dict(before)
        for place, original in course_files():
            name, content = place.as_posix(), original.read_bytes()
            ours = [known[name] for known in (before, first_release()) if name in known]
            if not _deliver(content, folder / place, ours):
                kept.append(place)
            if place.suffix != ".ipynb":
                record[name] = editions_of(content).now
        if record != before:
            # A folder that is read-only, but has the whole course, is still of use.
            with suppress(PermissionError):
                _write(folder / RECORD, json.dumps({"version": 1, "editions": record}, indent=1).encode())
    except OSError as error:
        raise BrookError(
            f"{folder}: the course cannot be put there ({error.strerror}). "
            "Name a folder that you can write to, on a disk with room: brook lab FOLDER"
        ) from error
    return kept


def newer_copy(copy: Path) -> Path:
    """Where the new version of an edited notebook goes. The JupyterLab extension looks there."""
    return copy.with_stem(f"{copy.stem}-new")


def _deliver(content: bytes, copy: Path, ours: list[str]) -> bool:
    """Whether `copy` now holds the content. `ours` are editions that were handed out before."""
    latest = editions_of(content).now
    is_free = _holds_no_work(copy, [latest, *ours])
    if is_free:
        _write(copy, content)
    if copy.suffix == ".ipynb":
        beside = newer_copy(copy)
        if copy.is_file() and not is_free and editions_of(copy.read_bytes()).stamped != latest:
            _deliver(content, beside, [])
        elif beside.is_file() and _holds_no_work(beside, []):
            beside.unlink()
    return is_free


def _holds_no_work(copy: Path, ours: list[str]) -> bool:
    if copy.is_symlink() or not copy.is_file():
        return not os.path.lexists(copy)
    now, stamped = editions_of(copy.read_bytes())
    return now in (stamped, *ours)


def _read_record(path: Path) -> dict[str, str]:
    try:
        return dict(json.loads(path.read_bytes())["editions"])
    except (OSError, ValueError, LookupError, TypeError):
        return {}


def _write(path: Path, content: bytes) -> None:
    """All or nothing: half a file, left by a full disk, would pass for a student's work."""
    if path.is_file() and path.read_bytes() == content:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.draft")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def sign_originals(notary: Any) -> None:
    """Jupyter hides the pictures of an unsigned notebook, and our extension does not run it."""
    import nbformat

    for _, original in course_files():
        if original.suffix == ".ipynb":
            notary.sign(nbformat.v4.reads(original.read_text(encoding="utf-8")))


def trust_originals() -> None:
    """Sign the notebooks where Jupyter looks by default, if that can be done.

    A server with our extension has no need of this, but hubs' settings call it.
    """
    from nbformat.sign import NotebookNotary

    with suppress(OSError, sqlite3.Error):
        notary = NotebookNotary()
        with closing(notary.store):
            sign_originals(notary)
