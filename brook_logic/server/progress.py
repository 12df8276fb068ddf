"""A visitor's progress, kept in the database, and the screen that takes it in and out."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from brook_logic.screens.progress.screen import ProgressScreen
from brook_logic.server import limits
from brook_logic.server.database import Database
from brook_logic.server.page import Action, Slot, SlowScreen
from brook_logic.teach import catalog
from brook_logic.teach.marking.marks import mark_work
from brook_logic.teach.progress.format import ProgressError, decode, encode
from brook_logic.teach.progress.store import Store
from brook_logic.teach.progress.work import Progress, Work

_NAME_ROW = ""
_TURN_SECONDS = 0.003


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
        if sum(sizes.values()) > limits.PROGRESS_BYTES or _answers(progress) > limits.ANSWERS:
            raise ProgressError(
                f"This server keeps at most {limits.ANSWERS:,} of your answers, "
                f"in {limits.PROGRESS_BYTES // 10**6} MB. The notebooks take more."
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
            self._database.if_undone(partial(self._become, self._progress, self._sizes))
            self._become(progress, sizes)

    def _become(self, progress: Progress, sizes: dict[str, int]) -> None:
        self._progress, self._sizes = progress, sizes


class UploadScreen(ProgressScreen, SlowScreen):
    largest_file = limits.PROGRESS_BYTES

    async def prepare(self, action: Action) -> None:
        if data := action[-1]:
            with suppress(ProgressError):
                await mark_ahead(decode(data))


def progress_slot(store: VisitorStore, lesson: int | None) -> Slot:
    return Slot(
        partial(UploadScreen, store, lesson),
        largest=limits.PROGRESS_BYTES,
        wake=lambda _: mark_ahead(store.load()),
    )


async def mark_ahead(progress: Progress) -> None:
    """Screens mark answers afresh, and marks are remembered. So mark them first, a few at a turn."""
    if _answers(progress) > limits.ANSWERS:
        return
    turn_ends = time.perf_counter() + _TURN_SECONDS
    for id, work in progress.exercises.items():
        if exercise := work.attempts and catalog.known(id):
            for attempt in work.attempts:
                exercise.solved_by(Work((attempt,)))
                mark_work(exercise, Work((attempt,)))
                if time.perf_counter() > turn_ends:
                    await asyncio.sleep(_TURN_SECONDS)
                    turn_ends = time.perf_counter() + _TURN_SECONDS


def _answers(progress: Progress) -> int:
    return sum(len(work.attempts) for work in progress.exercises.values())


def _rows(progress: Progress) -> dict[str, Progress]:
    works = {f"#{id}": Progress("", {id: work}) for id, work in progress.exercises.items()}
    return {_NAME_ROW: Progress(progress.name), **works}
