"""Who handed in each file, as a learning platform writes it in the file's path.

docs/marking.md gives the forms, and where they come from.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from pathlib import PurePosixPath
from typing import NamedTuple

from brook_logic.teach.marking.hand_ins import Folder
from brook_logic.teach.marking.names import overlaps, plain
from brook_logic.teach.progress.format import KIND

_MOODLE = re.compile(r"(?P<name>.+?)_(?:(?P<id>\d+)_)?assignsubmission_[a-z]")
_CANVAS = re.compile(
    rf"(?!{KIND})(?:(?P<name>[^\s.]*?)_)??(?P<late>LATE_|late_)?(?P<id>[1-9]\d*|anon_[^\W_]+)"
    r"_(?:[1-9]\d*_.|text\.html$|link\.html$)"
)
_DATE = re.compile(r"20\d\d([01]\d[0-3]\d)?")
_NOT_A_PERSON = re.compile(rf"\d|{KIND}|^(copy|copie|copia|cópia|kopie|kopia)$", flags=re.IGNORECASE)


class Platform(StrEnum):
    CANVAS = "Canvas"
    MOODLE = "Moodle"
    GOOGLE = "Google Classroom"


class Owner(NamedTuple):
    platform: Platform
    id: str
    """Google gives none."""
    name: str
    """Canvas runs it together, as `lopezana`, and leaves it out when grading is anonymous."""
    is_late: bool = False


def owners_of(folder: Folder) -> dict[str, Owner]:
    """By path, for those files whose path names somebody."""
    typed = {hand_in.file: hand_in.progress.name for hand_in in folder.hand_ins}
    paths = [*typed, *folder.unreadable, *folder.others]
    return _moodle(paths) or _canvas(paths, typed) or _google(paths, typed)


def _found(pattern: re.Pattern[str], paths: Iterable[str]) -> Iterator[tuple[str, re.Match[str]]]:
    for path in paths:
        if found := next(filter(None, (pattern.match(part[:300]) for part in path.split("/"))), None):
            yield path, found


def _moodle(paths: Sequence[str]) -> dict[str, Owner]:
    return {
        path: Owner(Platform.MOODLE, found["id"] or "", found["name"])
        for path, found in _found(_MOODLE, paths)
    }


def _canvas(paths: Sequence[str], typed: Mapping[str, str]) -> dict[str, Owner]:
    """A name with two numbers may also be a dated or numbered file, so the numbers must behave as IDs do."""
    files = dict(_found(_CANVAS, paths))
    names: dict[str, set[str]] = defaultdict(set)
    signed: dict[str, set[str]] = defaultdict(set)
    for path, found in files.items():
        names[found["id"]].add(found["name"])
        signed[found["id"]] |= {plain(typed.get(path, ""))} - {""}
    if (
        all(map(_DATE.fullmatch, names))
        or any(len(ones) > 1 for ones in names.values())
        or 2 * sum(len(ones) > 1 for ones in signed.values()) > len(signed)
    ):
        return {}
    return {
        path: Owner(Platform.CANVAS, found["id"], found["name"] or "", bool(found["late"]))
        for path, found in files.items()
        if found["name"] or found["id"].startswith("anon_")
    }


def _google(paths: Sequence[str], typed: Mapping[str, str]) -> dict[str, Owner]:
    """A name stands before or after " - ". So may a title, which is why the typed names must bear it out."""
    sides = [{path: name for path in paths if (name := _beside_dash(path, side))} for side in (0, -1)]
    names = max(sides, key=lambda names: _borne_out(names, typed))
    if not _borne_out(names, typed):
        return {}
    return {path: Owner(Platform.GOOGLE, "", name) for path, name in names.items()}


def _beside_dash(path: str, side: int) -> str:
    """
    >>> _beside_dash("Homework/brook-progress - Ana Lopez(1).json", -1)
    'Ana Lopez'
    """
    parts = PurePosixPath(path).stem.split(" - ")
    name = re.sub(r"\(\d+\)$", "", parts[side]).strip()
    return "" if len(parts) < 2 or _NOT_A_PERSON.search(name) else name


def _borne_out(names: Mapping[str, str], typed: Mapping[str, str]) -> int:
    """How many files agree with the name in their path, if most of those that can tell do."""
    signed = defaultdict(set)
    for path in names.keys() & typed.keys():
        signed[names[path]].add(plain(typed[path]))
    verdicts = [overlaps(one, name) for name, ones in signed.items() for one in ones if one]
    if not verdicts:
        return sum(" " in name for name in signed) if len(signed) > 1 else 0
    return sum(verdicts) if 2 * sum(verdicts) >= len(verdicts) else 0
