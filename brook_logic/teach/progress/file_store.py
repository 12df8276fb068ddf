"""Keeps progress in a file that several notebooks share, and in memory for as long as that fails."""

import errno
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from itertools import count
from pathlib import Path

from brook_logic._support.paths import given_path
from brook_logic.teach.progress.format import FILE_NAME, ProgressError, encode, file_name, read_progress
from brook_logic.teach.progress.locking import locked, patiently
from brook_logic.teach.progress.store import Store
from brook_logic.teach.progress.work import Progress

PLACE_VARIABLE = "BROOK_PROGRESS"
SET_ASIDE = "earlier-progress"


class FileStore(Store):
    """Every change is made to what the file holds at that moment, so no kernel undoes another's work."""

    shared = True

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
            with locked(self._beside("guard")):
                saved = self._read()
                progress = change(self._with_unsaved(saved))
                if progress != saved:
                    self._write(progress)
        except (OSError, ProgressError) as error:
            self._unsaved = change(self.load())
            self._warn(error)
        else:
            self._unsaved, self.notice = None, ""

    def hand_over(self, arriving: Progress) -> str:
        try:
            with locked(self._beside("guard")):
                leaving = self._with_unsaved(self._read())
                kept = self._set_aside(leaving)
                self._write(arriving)
        except (OSError, ProgressError) as error:
            cause = error.strerror if isinstance(error, OSError) else f"{self.path.name} is damaged"
            raise ProgressError(
                f"The work that is here cannot be set aside ({cause}), so it stays."
            ) from None
        self._unsaved = None
        for work in leaving.exercises.values():
            for attempt in work.attempts:
                if "def " in attempt.answer:
                    self.note_code(attempt.answer)
        return f"{SET_ASIDE}/{kept.name}"

    def note_code(self, code: str) -> bool:
        """The list outlives the progress file, as the code in the notebooks does."""
        digest, seen = (
            sha256(code.encode(errors="replace")).hexdigest(),
            self._beside("code"),
        )
        with suppress(OSError):
            earlier = seen.read_text("ascii", "replace") if seen.exists() else "brook-code 1\n"
            if digest in earlier:
                return True
            seen.write_text(f"{earlier}{digest}\n", "ascii", "replace")
        return False

    def stamp(self) -> object:
        """A value that changes when the file does."""
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size, status.st_ino

    def _set_aside(self, progress: Progress) -> Path:
        first, data = self.path.with_name(SET_ASIDE) / file_name(progress), encode(progress)
        first.parent.mkdir(exist_ok=True)
        places = (first.with_stem(f"{first.stem}-{n}") if n > 1 else first for n in count(1))
        place = next(place for place in places if not place.exists() or place.read_bytes() == data)
        place.write_bytes(data)
        return place

    def _beside(self, ending: str) -> Path:
        # JupyterLite's drive cannot find a name that starts with a dot.
        return self.path.with_name(f"{'' if sys.platform == 'emscripten' else '.'}{self.path.name}.{ending}")

    def _with_unsaved(self, saved: Progress) -> Progress:
        return self._unsaved.merged(saved) if self._unsaved else saved

    def _read(self) -> Progress:
        try:
            return patiently(lambda: read_progress(self.path))
        except FileNotFoundError:
            return Progress()

    def _write(self, progress: Progress) -> None:
        data = encode(progress)
        if sys.platform == "emscripten":
            if not self.path.is_relative_to("/drive"):
                # Without https, JupyterLite gives the kernel a folder that is gone when the page reloads.
                raise OSError(errno.EROFS, "the site is not on https, so the browser keeps no files for it")
            # A browser stores a file in one step.
            self.path.write_bytes(data)
            return
        draft = self._beside(str(os.getpid()))
        try:
            draft.write_bytes(data)
            patiently(lambda: draft.replace(self.path))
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


def current_store() -> FileStore:
    """The file that `BROOK_PROGRESS` names, or else `brook-progress.json` beside the notebook."""
    return _store_at(given_path(os.environ.get(PLACE_VARIABLE) or FILE_NAME).absolute())


@cache
def _store_at(path: Path) -> FileStore:
    return FileStore(path)
