"""Lets one kernel at a time change a file."""

import errno
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

PATIENCE = 3.0
"""Seconds to wait for another program. A save takes milliseconds."""
_WINDOWS = sys.platform == "win32"

_Result = TypeVar("_Result")


@contextmanager
def locked(lock: Path) -> Iterator[None]:
    """The system holds the lock and lets go when a kernel dies, so none is ever stale, or broken by force."""
    if sys.platform == "emscripten":
        yield
        return
    with lock.open("ab") as file:
        try:
            _keep_trying(lambda: _take(file.fileno()), (BlockingIOError, PermissionError))
        except (BlockingIOError, PermissionError):
            raise OSError(errno.EBUSY, "another notebook is holding it") from None
        except OSError as error:
            # Some network drives have no locks, and saving without one is better than not saving.
            if error.errno not in (errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP):
                raise
        yield


def patiently(action: Callable[[], _Result]) -> _Result:
    """Windows refuses to replace or open a file while a reader or a virus scanner has it."""
    return _keep_trying(action, (PermissionError,) if _WINDOWS else ())


def _keep_trying(action: Callable[[], _Result], passing: tuple[type[OSError], ...]) -> _Result:
    give_up = time.monotonic() + PATIENCE
    while True:
        try:
            return action()
        except passing:
            if time.monotonic() > give_up:
                raise
            time.sleep(0.005)


def _take(descriptor: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
