"""A visitor's progress, kept in the database."""

from collections.abc import Callable

from brook_logic.server import limits
from brook_logic.server.database import Database
from brook_logic.teach.progress.format import ProgressError, decode, encode
from brook_logic.teach.progress.store import Store
from brook_logic.teach.progress.work import Progress

_NAME_ROW = ""


class VisitorStore(Store):
    """An exercise has its own row, so that an answer writes only what it changes."""

    def __init__(self, database: Database, visitor: str, changed: Callable[[], None]) -> None:
        """`changed` is called within the transaction that stores a change, before it is written."""
        super().__init__()
        self._database, self._visitor, self._changed = database, visitor, changed
        files = dict(
            map(tuple, database.rows("SELECT exercise, file FROM progress WHERE visitor = ?", visitor))
        )
        parts = [decode(file) for file in files.values()]
        self._sizes = {row: len(file) for row, file in files.items()}
        self._progress = Progress(
            "".join(part.name for part in parts),
            {id: work for part in parts for id, work in part.exercises.items()},
        )

    def load(self) -> Progress:
        return self._progress

    def update(self, change: Callable[[Progress], Progress]) -> None:
        progress = change(self._progress)
        before, after = _rows(self._progress), _rows(progress)
        files = {row: encode(part) for row, part in after.items() if part != before.get(row)}
        sizes = {row: len(files[row]) if row in files else self._sizes.get(row, 0) for row in after}
        if sum(sizes.values()) > limits.PROGRESS_BYTES:
            raise ProgressError(
                f"This server keeps at most {limits.PROGRESS_BYTES // 10**6} MB of your progress."
            )
        with self._database.transaction():
            self._changed()
            for row in before.keys() - after.keys():
                self._database.run(
                    "DELETE FROM progress WHERE visitor = ? AND exercise = ?", self._visitor, row
                )
            for row, file in files.items():
                self._database.run(
                    "INSERT OR REPLACE INTO progress VALUES (?, ?, ?)", self._visitor, row, file
                )
        self._progress, self._sizes = progress, sizes


def _rows(progress: Progress) -> dict[str, Progress]:
    works = {f"#{id}": Progress("", {id: work}) for id, work in progress.exercises.items()}
    return {_NAME_ROW: Progress(progress.name), **works}
