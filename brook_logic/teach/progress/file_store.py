"""Keeps progress in a file that several notebooks share, and in memory for as long as that fails."""

import errno
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from brook_logic._support.paths import given_path
from brook_logic.teach.progress.format import ProgressError, encode, read_progress
from brook_logic.teach.progress.store import Store
from brook_logic.teach.progress.work import Progress

FILE_NAME = "brook-progress.json"
PLACE_VARIABLE = "BROOK_PROGRESS"
_PATIENCE = 3.0
"""Seconds after which a lock is taken to be left over from a kernel that died. A save takes milliseconds."""


class FileStore(Store):
    """Every change is made to what the file holds at that moment, so no kernel undoes another's work."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path = path
        self._unsaved: Progress | None = None

    def load(self) -> Progress:
        try:
            saved = self._read()
        except (OSError, ProgressError) as error:
            self._warn(error)
            return self._unsaved or Progress()
        if self._unsaved is None:
            self.notice = ""
        return self._with_unsaved(saved)

    def update(self, change: Callable[[Progress], Progress]) -> None:
        try:
            with _locked(self.path):
                saved = self._read()
                progress = change(self._with_unsaved(saved))
                if progress != saved:
                    self._write(progress)
        except (OSError, ProgressError) as error:
            self._unsaved = change(self.load())
            self._warn(error)
        else:
            self._unsaved, self.notice = None, ""

    def _with_unsaved(self, saved: Progress) -> Progress:
        return self._unsaved.merged(saved) if self._unsaved else saved

    def _read(self) -> Progress:
        try:
            return read_progress(self.path)
        except FileNotFoundError:
            return Progress()

    def _write(self, progress: Progress) -> None:
        data = encode(progress)
        if sys.platform == "emscripten":
            if not self.path.is_relative_to("/drive"):
                # Without https, JupyterLite gives the kernel a folder that is gone when the page reloads.
                raise OSError(errno.EROFS, "the site is not on https, so the browser keeps no files for it")
            # A browser stores a file in one step, and JupyterLite's drive hides names that start with a dot.
            self.path.write_bytes(data)
            return
        draft = self.path.with_name(f".{self.path.name}.{os.getpid()}")
        try:
            draft.write_bytes(data)
            draft.replace(self.path)
        finally:
            draft.unlink(missing_ok=True)

    def _warn(self, error: OSError | ProgressError) -> None:
        if isinstance(error, ProgressError):
            cause = f"{self.path.name} has been left as it is. {error} Rename it to start a new one."
        else:
            cause = f"{self.path.name} cannot be written here ({error.strerror or 'no reason given'})."
        self.notice = (
            f"Your progress is not being saved: {cause} "
            'You can go on, but press "Download my progress" at the end of this lesson before you leave.'
        )


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Making a folder succeeds for only one process at a time, on every system."""
    if sys.platform == "emscripten":
        yield
        return
    lock = path.with_name(f".{path.name}.lock")
    give_up = time.monotonic() + _PATIENCE
    while True:
        try:
            lock.mkdir()
            break
        except FileExistsError:
            if time.monotonic() > give_up:
                break
            time.sleep(0.005)
    try:
        yield
    finally:
        with suppress(OSError):
            lock.rmdir()


def current_store() -> FileStore:
    """The file that `BROOK_PROGRESS` names, or else `brook-progress.json` beside the notebook."""
    return _store_at(given_path(os.environ.get(PLACE_VARIABLE) or FILE_NAME).absolute())


@cache
def _store_at(path: Path) -> FileStore:
    return FileStore(path)
