"""All that must last, in one SQLite file. `schema/N.sql` takes it from version N-1 to version N."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from brook_logic.errors import BrookError

FILE_NAME = "brook.sqlite"
STEPS = sorted((Path(__file__).parent / "schema").glob("*.sql"), key=lambda step: int(step.stem))
VERSION = len(STEPS)


class DatabaseError(BrookError):
    """A data folder that cannot be used."""


class Database:
    """A statement outside `transaction` is stored when it returns, and then outlives the process."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._undoers: list[Callable[[], None]] = []
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self.path.touch(mode=0o600)
        except OSError as error:
            raise DatabaseError(
                f"{folder}: nothing can be stored there ({error.strerror}). Name another folder with --data."
            ) from None
        self._sql = sqlite3.connect(self.path, isolation_level=None, timeout=1)
        self._sql.row_factory = sqlite3.Row
        try:
            self._prepare()
        except (sqlite3.Error, DatabaseError) as error:
            self.close()
            in_use = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
            cause = "another server is using it. Stop that one" if in_use else f"{error}. Mend that"
            raise DatabaseError(
                f"{self.path} has been left as it is: {cause}, or name another folder with --data."
            ) from None

    def _prepare(self) -> None:
        # The lock keeps a second server out, and lets the log work on a network drive.
        self.run("PRAGMA locking_mode = EXCLUSIVE")
        version = self.value("PRAGMA user_version")
        if version > VERSION:
            raise DatabaseError(f"it is of version {version}, and needs a later release of brook-logic")
        for setting in (
            "journal_mode = WAL",
            "synchronous = NORMAL",
            "foreign_keys = ON",
            "secure_delete = ON",
        ):
            self.run(f"PRAGMA {setting}")
        for number, step in enumerate(STEPS[version:], version + 1):
            script = step.read_text(encoding="utf-8")
            self._sql.executescript(f"BEGIN; {script}\nPRAGMA user_version = {number}; COMMIT;")

    def run(self, statement: str, *values: object) -> sqlite3.Cursor:
        return self._sql.execute(statement, values)

    def rows(self, statement: str, *values: object) -> list[sqlite3.Row]:
        return self.run(statement, *values).fetchall()

    def row(self, statement: str, *values: object) -> sqlite3.Row | None:
        return next(iter(self.rows(statement, *values)), None)

    def value(self, statement: str, *values: object) -> Any:
        """The first column of the first row, or None."""
        row = self.row(statement, *values)
        return row[0] if row else None

    def setting(self, name: str, first: Callable[[], str]) -> str:
        """A value that is made once, by `first`, and kept."""
        self.run("INSERT OR IGNORE INTO settings VALUES (?, ?)", name, first())
        return str(self.value("SELECT value FROM settings WHERE name = ?", name))

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of the block's statements are stored, or none. Blocks may nest, and must not `await`."""
        first = len(self._undoers)
        self.run("SAVEPOINT block")
        try:
            yield
            self.run("RELEASE block")
        except BaseException:
            if self._sql.in_transaction:
                self.run("ROLLBACK TO block")
                self.run("RELEASE block")
            while self._undoers[first:]:
                self._undoers.pop()()
            raise
        if not self._sql.in_transaction:
            self._undoers.clear()

    def if_undone(self, undo: Callable[[], None]) -> None:
        """Within a transaction: put memory back too, should its statements not be stored."""
        self._undoers.append(undo)

    def wipe_log(self) -> None:
        """Deleted rows are overwritten in the file, but stay readable in its log until this is called."""
        self.run("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._sql.close()
