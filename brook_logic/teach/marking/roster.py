"""From a folder of handed-in files to the students who wrote them."""

import os
import unicodedata
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import reduce
from pathlib import Path
from typing import NamedTuple

from brook_logic._support.wording import count, listing
from brook_logic.errors import BrookError
from brook_logic.teach.progress.format import ProgressError, read_progress
from brook_logic.teach.progress.work import Progress


class HandIn(NamedTuple):
    file: str
    """Its path within the folder. A learning platform often puts the student's name there."""
    progress: Progress


@dataclass
class Folder:
    hand_ins: list[HandIn] = field(default_factory=list)
    unreadable: dict[str, str] = field(default_factory=dict)
    """Each file that ought to hold progress and does not, with the reason."""
    others: list[str] = field(default_factory=list)
    """Files of other kinds, such as notebooks."""


@dataclass
class Student:
    progress: Progress
    files: list[str]
    notes: list[str] = field(default_factory=list)
    """What the teacher should know about whose work this is."""

    @property
    def name(self) -> str:
        return " ".join(self.progress.name.split()) or "No name given"


def read_folder(root: Path) -> Folder:
    """Every file is tried, whatever its name, since mail programs and platforms rename them."""
    try:
        is_folder = root.is_dir()
    except OSError as error:
        raise BrookError(
            f"{root} cannot be opened ({error.strerror}). Name a folder that you can read."
        ) from None
    if not is_folder:
        fix = "Unpack it, and name" if root.suffix.lower() == ".zip" else "Name"
        cause = "is not a folder" if root.exists() else "does not exist"
        raise BrookError(f"{root} {cause}. {fix} the folder that holds the students' progress files.")
    folder = Folder()

    def cannot_open(error: OSError, path: Path | None = None) -> None:
        name = (path or Path(error.filename)).relative_to(root).as_posix()
        folder.unreadable[name] = f"It cannot be opened ({error.strerror})."

    for place, subfolders, names in os.walk(root, onerror=cannot_open):
        subfolders[:] = _visible(subfolders)
        links = [name for name in subfolders if Path(place, name).is_symlink()]
        for path in (Path(place, name) for name in _visible(names) + links):
            try:
                _read_into(folder, path, path.relative_to(root).as_posix())
            except OSError as error:
                cannot_open(error, path)
    return folder


def _read_into(folder: Folder, path: Path, name: str) -> None:
    if path.exists() and not path.is_file():
        folder.unreadable[name] = (
            "It is a link to a folder, or a device. Put a copy of the files in its place."
        )
        return
    try:
        folder.hand_ins.append(HandIn(name, read_progress(path)))
    except ProgressError as error:
        if path.suffix.lower() == ".zip":
            folder.unreadable[name] = "It is a zip file. Unpack it here."
        elif ".json" in path.name.lower():
            folder.unreadable[name] = str(error)
        else:
            folder.others.append(name)


def _visible(names: Iterable[str]) -> list[str]:
    """Without the copies that Jupyter and macOS keep for themselves."""
    return sorted(name for name in names if not name.startswith(".") and name != "__MACOSX")


def students_of(hand_ins: Sequence[HandIn], trust_names: bool = False) -> list[Student]:
    """Files are one student's if they have one name and share some history, as two downloads do.

    With `trust_names`, one name is enough.
    """
    ties: list[set[Hashable]] = []
    for _, progress in hand_ins:
        name = _plain(progress.name)
        ties.append({name} if trust_names and name else {(name, event) for event in _history(progress)})
    students = [_student([hand_ins[place] for place in group]) for group in _tied_together(ties)]
    students.sort(
        key=lambda student: (not _plain(student.progress.name), _sort_key(student.name), student.files)
    )
    _note_namesakes(students)
    _note_shared_history(students)
    return students


def _student(hand_ins: list[HandIn]) -> Student:
    student = Student(reduce(Progress.merged, (h.progress for h in hand_ins)), [h.file for h in hand_ins])
    if len(hand_ins) > 1:
        student.notes.append(f"Combined from {len(hand_ins)} files under this name.")
    if len({Path(file).parent for file in student.files}) > 1:
        student.notes.append("They are in different folders, so check who handed in each.")
    if not _plain(student.progress.name):
        student.notes.append("There is no name in the file. Its place in the folder may tell whose it is.")
    return student


def _note_namesakes(students: list[Student]) -> None:
    named = defaultdict(list)
    for student in students:
        named[_plain(student.progress.name)].append(student)
    for name, namesakes in named.items():
        for student in namesakes if name and len(namesakes) > 1 else ():
            student.notes.append(
                f"One of {count(len(namesakes), 'row')} with this name and no work in common. "
                "If they are one student, add --trust-names."
            )


def _note_shared_history(students: list[Student]) -> None:
    for group in _tied_together([_history(student.progress) for student in students]):
        for place in group if len(group) > 1 else ():
            others = short_listing([students[other].name for other in group if other != place])
            students[place].notes.append(
                f"Began from the same progress file as {others}: a changed name, a shared computer or a copy."
            )


def short_listing(words: Sequence[str], most: int = 3) -> str:
    """
    >>> short_listing("abcde")
    'a, b, c and 2 more'
    """
    return listing([*words[:most], f"{len(words) - most} more"] if len(words) > most else words)


def _history(progress: Progress) -> set[Hashable]:
    """What was done, and at what instant. Two people working apart never have one of these in common."""
    history: set[Hashable] = set()
    for id, work in progress.exercises.items():
        history.update((id, attempt.at, attempt.answer) for attempt in work.attempts)
        history.update([(id, work.solution_at)] if work.solution_at else [])
    return history


def _tied_together(ties: Sequence[set[Hashable]]) -> Iterator[list[int]]:
    """The places of the sets, in groups that are joined by common members.

    >>> list(_tied_together([{"a"}, {"b"}, {"c"}, {"a", "c"}, set()]))
    [[0, 2, 3], [1], [4]]
    """
    holders = defaultdict(list)
    for place, members in enumerate(ties):
        for member in members:
            holders[member].append(place)
    grouped: set[int] = set()
    for first in range(len(ties)):
        group, waiting = [], [first]
        while waiting:
            if (place := waiting.pop()) not in grouped:
                grouped.add(place)
                group.append(place)
                waiting += {other for member in ties[place] for other in holders.pop(member, ())}
        if group:
            yield sorted(group)


def _plain(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def _sort_key(name: str) -> str:
    """Émile belongs among the Es."""
    return "".join(c for c in unicodedata.normalize("NFD", _plain(name)) if not unicodedata.combining(c))
