"""Where one student's progress is kept."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Protocol
from weakref import WeakSet

from brook_logic.teach.progress.format import encode
from brook_logic.teach.progress.work import Progress, Work


class Watcher(Protocol):
    def see(self, progress: Progress) -> None:
        """Take note of the progress as it is now, which may be as it was."""


class Store(ABC):
    """A kind of store says how to `load` and `update`. All of a student's open screens share one store."""

    notice = ""
    """Why progress is not being saved, and what to do. Empty when all is well."""
    shared = False
    """Whether it belongs to a computer, at which students may take turns, and not to one student."""

    def __init__(self) -> None:
        self.watchers: WeakSet[Watcher] = WeakSet()

    @abstractmethod
    def load(self) -> Progress: ...

    @abstractmethod
    def update(self, change: Callable[[Progress], Progress]) -> None:
        """Replace what is stored at this moment by `change` of it, in one step."""

    def update_work(self, id: str, change: Callable[[Work], Work]) -> None:
        self.update(lambda progress: progress.with_work(id, change(progress.work(id))))

    def take_in(self, uploaded: Progress) -> None:
        """Add another file's work. If the sum is too large, raise `ProgressError` and change nothing."""
        encode(self.load().merged(uploaded))
        self.update(lambda progress: progress.merged(uploaded))

    def hand_over(self, arriving: Progress) -> str:
        """Put another student's progress in place of this. A `shared` store says where it kept the old."""
        self.update(lambda _: arriving)
        return ""

    def note_code(self, code: str) -> bool:
        """Whether this code was checked here before, by anybody. Only a `shared` store remembers."""
        return False

    def announce(self) -> None:
        """Bring this student's open screens up to date."""
        progress = self.load()
        for watcher in list(self.watchers):
            watcher.see(progress)


class MemoryStore(Store):
    """Progress that lasts as long as the object does."""

    def __init__(self, progress: Progress | None = None) -> None:
        super().__init__()
        self.progress = progress or Progress()

    def load(self) -> Progress:
        return self.progress

    def update(self, change: Callable[[Progress], Progress]) -> None:
        self.progress = change(self.progress)
