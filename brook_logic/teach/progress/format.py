"""The progress file: progress to JSON and back. docs/progress.md describes the format."""

import json
import re
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, TypeVar

from brook_logic.errors import BrookError
from brook_logic.teach.progress.work import Attempt, Progress, Work

FORMAT = 1
FILE_NAME = "brook-progress.json"
KIND = "brook-progress"
LARGEST_FILE = 5_000_000
LONGEST_TEXT = 10_000
_LONGEST_IN_A_FILE_NAME = 40

_T = TypeVar("_T")


class ProgressError(BrookError, ValueError):
    """A file that is not a whole progress file."""


def encode(progress: Progress) -> bytes:
    exercises = {
        id: {
            "attempts": [
                {"at": a.at.isoformat(), "answer": a.answer, "mistake": a.mistake} for a in work.attempts
            ],
            "hints": work.hints,
            "solution_at": work.solution_at and work.solution_at.isoformat(),
        }
        for id, work in sorted(progress.exercises.items())
    }
    document = {"kind": KIND, "format": FORMAT, "name": progress.name, "exercises": exercises}
    # Half an emoji, which a browser can send, has no UTF-8.
    data = f"{json.dumps(document, indent=1, ensure_ascii=False)}\n".encode(errors="replace")
    check_size(len(data))
    return data


def file_name(progress: Progress) -> str:
    """A teacher puts a whole class's files in one folder, so their names had better differ."""
    words = re.findall(r"[^\W_]+", progress.name[:_LONGEST_IN_A_FILE_NAME])
    return FILE_NAME.replace(".", "".join(f"-{word}" for word in words) + ".")


def read_progress(path: Path) -> Progress:
    """Raises `ProgressError` for a damaged file, and `OSError` for one that cannot be opened."""
    with path.open("rb") as file:
        return decode(file.read(LARGEST_FILE + 1))


def decode(data: bytes) -> Progress:
    check_size(len(data))
    try:
        document = json.loads(data)
    except (ValueError, RecursionError) as error:
        place = f" (line {error.lineno})" if isinstance(error, json.JSONDecodeError) else ""
        raise ProgressError(
            f"It is not a progress file, or it was damaged or cut short{place}. Try another copy."
        ) from None
    if not isinstance(document, dict) or document.get("kind") != KIND:
        raise ProgressError("It is not a progress file. Look for one named like brook-progress.json.")
    version = _part(document, "format", int)
    if version > FORMAT:
        raise ProgressError(
            f"It comes from a later release (format {version}). Upgrade brook-logic to open it."
        )
    if version < 1:
        raise _damaged("format")
    exercises = _part(document, "exercises", dict)
    return Progress(
        _part(document, "name", str), {_text(id, "exercises"): _work(exercises, id) for id in exercises}
    )


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise ProgressError(f"It is over {LARGEST_FILE // 10**6} MB, the limit for a progress file.")


def _work(exercises: dict[str, Any], id: str) -> Work:
    work = _part(exercises, id, dict)
    attempts = [
        Attempt(_time(attempt, "at"), _part(attempt, "answer", str), _mistake(attempt))
        for attempt in _part(work, "attempts", list)
    ]
    hints = _part(work, "hints", int)
    if not 0 <= hints <= 1000:
        raise _damaged("hints")
    shown = None if work.get("solution_at", "") is None else _time(work, "solution_at")
    return Work(tuple(sorted(attempts, key=lambda attempt: attempt.at)), hints, shown)


def _mistake(attempt: dict[str, Any]) -> str | None:
    return None if attempt.get("mistake", "") is None else _part(attempt, "mistake", str)


def _time(holder: Any, key: str) -> datetime:
    try:
        time = datetime.fromisoformat(_part(holder, key, str))
    except ValueError:
        raise _damaged(key) from None
    if time.tzinfo is None or not 1900 < time.year < 9000:
        raise _damaged(key)
    return time.astimezone(UTC)


def _part(holder: Any, key: str, kind: type[_T]) -> _T:
    value = holder.get(key) if isinstance(holder, dict) else None
    if not isinstance(value, kind) or isinstance(value, bool):
        raise _damaged(key)
    if isinstance(value, str):
        _text(value, key)
    return value


def _text(text: str, key: str) -> str:
    if len(text) > LONGEST_TEXT or text.encode(errors="replace").decode() != text:
        raise _damaged(key)
    return text


def _damaged(key: str) -> ProgressError:
    return ProgressError(f"It is damaged: {key[:40]!r} is missing or wrong. Try another copy.")
