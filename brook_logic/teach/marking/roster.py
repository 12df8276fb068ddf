"""From handed-in files to the students who wrote them."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import reduce
from pathlib import PurePosixPath

from brook_logic._support.wording import count, listing
from brook_logic.errors import BrookError
from brook_logic.teach.marking.hand_ins import Folder, HandIn
from brook_logic.teach.marking.names import overlaps, plain, spellings, unaccented
from brook_logic.teach.marking.platforms import Owner, Platform, owners_of
from brook_logic.teach.progress.work import Progress

_MOST_NAMED = 3
_WRONG_FILE = 'Handed in the wrong file. Ask for the one from "Download my progress".'


@dataclass
class Student:
    progress: Progress
    files: list[str]
    notes: list[str] = field(default_factory=list)
    """What the teacher should know about whose work this is."""
    owner: Owner | None = None
    """Who the learning platform says it is. That wins over the name that was typed."""
    has_work: bool = True
    """False for somebody who handed in only the wrong file."""

    @property
    def typed_name(self) -> str:
        return " ".join(self.progress.name.split())

    @property
    def name(self) -> str:
        if self.owner is None:
            return self.typed_name or "No name given"
        is_spelled_out = self.owner.name in spellings(self.typed_name)
        return self.typed_name if is_spelled_out else self.owner.name or self.owner.id


def students_of(
    folder: Folder, trust_names: bool = False, canvas_names: Mapping[str, str] = {}
) -> list[Student]:
    """Files are one student's if a platform gives them one ID.

    Otherwise they must have one name and share some history, as two downloads do. With `trust_names`, one
    name is enough. `canvas_names` spells out, by ID, the names that Canvas runs together.
    """
    if not folder.hand_ins:
        raise BrookError(
            f"{folder.name} holds no progress file that can be read. "
            'Each student makes one with "Download my progress", at the end of a lesson.'
        )
    owners = {
        file: one._replace(name=canvas_names.get(one.id, one.name))
        if one.platform is Platform.CANVAS
        else one
        for file, one in owners_of(folder).items()
    }
    ties = [_ties(hand_in.progress, owners.get(hand_in.file), trust_names) for hand_in in folder.hand_ins]
    students = [
        _student([folder.hand_ins[place] for place in group], owners) for group in _tied_together(ties)
    ]
    students += _with_wrong_files(folder, owners, students)
    students.sort(key=lambda one: (not (one.owner or one.typed_name), unaccented(one.name), one.files))
    _note_namesakes(students)
    _note_shared_history(students)
    return students


def _ties(progress: Progress, owner: Owner | None, trust_names: bool) -> set[Hashable]:
    if owner and owner.id:
        return {_identity(owner)}
    name = plain(owner.name if owner else progress.name)
    return {name} if trust_names and name else {(name, event) for event in _history(progress)}


def _identity(owner: Owner) -> tuple[str, str]:
    return owner.id, plain(owner.name)


def _student(hand_ins: list[HandIn], owners: Mapping[str, Owner]) -> Student:
    files = [hand_in.file for hand_in in hand_ins]
    owner = next((owners[file] for file in files if file in owners), None)
    student = Student(reduce(Progress.merged, (h.progress for h in hand_ins)), files, owner=owner)
    if len(hand_ins) > 1:
        student.notes.append(f"Combined from {len(hand_ins)} files under this name.")
    if owner:
        typed = sorted({" ".join(h.progress.name.split())[:60] for h in hand_ins} - {""})
        if owner.name and (odd := [f'"{name}"' for name in typed if not overlaps(name, owner.name)]):
            student.notes.append(f"The name typed in the file is {short_listing(odd)}.")
        if owner.is_late:
            student.notes.append(f"{owner.platform} says that it was late.")
        return student
    if len({PurePosixPath(file).parent for file in files}) > 1:
        student.notes.append("They are in different folders, so check who handed in each.")
    if not student.typed_name:
        student.notes.append("There is no name in the file. Its place in the folder may tell whose it is.")
    return student


def _with_wrong_files(folder: Folder, owners: Mapping[str, Owner], students: list[Student]) -> list[Student]:
    """Those who handed in nothing that can be marked. The others get a note of a file that is damaged."""
    marked = {_identity(student.owner): student for student in students if student.owner}
    unmarked: dict[Hashable, Student] = {}
    for file in (*folder.unreadable, *folder.others):
        if (owner := owners.get(file)) is None:
            continue
        name, reason = PurePosixPath(file).name, folder.unreadable.get(file)
        if student := marked.get(_identity(owner)):
            student.notes += [f"Also handed in {name}, which was not marked. {reason}"] if reason else []
            continue
        student = unmarked.setdefault(_identity(owner), Student(Progress(), [], owner=owner, has_work=False))
        student.files.append(file)
        note = f"Handed in a file that cannot be marked. {reason}" if reason else _WRONG_FILE
        student.notes += [note] * (note not in student.notes)
    return list(unmarked.values())


def namesakes(students: Sequence[Student]) -> list[list[Student]]:
    """The groups with one name, and no ID to tell whether they are one student."""
    named = defaultdict(list)
    for student in students:
        if not (student.owner and student.owner.id):
            named[plain(student.name if student.owner else student.typed_name)].append(student)
    return [group for name, group in named.items() if name and len(group) > 1]


def _note_namesakes(students: list[Student]) -> None:
    for group in namesakes(students):
        for student in group:
            student.notes.append(
                f"One of {count(len(group), 'row')} with this name and no work in common. "
                "If they are one student, add --trust-names."
            )


def _note_shared_history(students: list[Student]) -> None:
    for group in _tied_together([_history(student.progress) for student in students]):
        sharers = [students[place] for place in group]
        signature = sharers[0].typed_name[:60]
        names_all = all(one.owner and overlaps(signature, one.name) for one in sharers)
        for student in sharers if len(sharers) > 1 else ():
            others = others_than(student, sharers)
            student.notes.append(
                f'Handed in the same work as {others}, signed "{signature}": a pair or a copy.'
                if names_all
                else f"Began from the same progress file as {others}: "
                "a changed name, a shared computer or a copy."
            )


def others_than(student: Student, group: Sequence[Student]) -> str:
    names = [other.name for other in group[: _MOST_NAMED + 1] if other is not student][:_MOST_NAMED]
    rest = len(group) - 1 - len(names)
    return listing([*names, f"{rest} more"] if rest else names)


def short_listing(words: Sequence[str], most: int = _MOST_NAMED) -> str:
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
