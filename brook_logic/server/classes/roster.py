"""Classes and their members: everything that changes them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from brook_logic.errors import BrookError, LimitError
from brook_logic.server import limits
from brook_logic.server.doors import Guest
from brook_logic.server.visitors import Visitor, clean_name, unlike

if TYPE_CHECKING:
    from brook_logic.server.page import Slot, Visit
    from brook_logic.server.site import Site

CLASS = "class"
"""The kind of a class's code."""
RETURN = "return"
"""The kind of the code that gives one student their work on another device."""


class Class(NamedTuple):
    id: int
    name: str
    opened: str
    is_open: bool
    is_locked: bool
    shows_names: bool
    gives_solutions: bool
    lesson: int | None
    poll: str | None
    is_revealed: bool

    @property
    def path(self) -> str:
        """The page that the class is on."""
        return "poll" if self.poll else f"lessons/{self.lesson}" if self.lesson else ""


def topic(class_id: int) -> str:
    """Of the teacher's screens for this class."""
    return f"class {class_id}"


class Classes:
    def __init__(self, site: Site) -> None:
        self._site, self._database = site, site.database
        self.panels: dict[str, Callable[[Visit, Class], Slot]] = {}
        """More screens for the teacher's page of a class, by name."""
        self.on_delete: list[Callable[[Class], None]] = []
        """Each is called in the transaction that deletes a class, while its rows are still there."""
        self.on_member: list[Callable[[Visitor], None]] = []
        """Each is called with a member who has joined, or been renamed, removed or readmitted."""

    def __getitem__(self, id: int) -> Class:
        if (found := self.find(id)) is None:
            raise BrookError("That class has been deleted.")
        return found

    def find(self, id: int | None) -> Class | None:
        row = None if id is None else self._database.row("SELECT * FROM classes WHERE id = ?", id)
        return Class(**row) if row else None

    def all(self) -> list[Class]:
        return [Class(**row) for row in self._database.rows("SELECT * FROM classes ORDER BY id DESC")]

    def any_open(self) -> bool:
        return self._database.row("SELECT 1 FROM classes WHERE is_open LIMIT 1") is not None

    def of(self, visitor: Visitor) -> Class | None:
        """The open class that the visitor belongs to."""
        group = self.find(visitor.class_id)
        return group if group and group.is_open and not visitor.is_removed else None

    def members(self, id: int, *, removed: bool = False) -> list[Visitor]:
        """In the order in which they came. The removed ones are left out, unless asked for too."""
        rows = self._database.rows("SELECT * FROM visitors WHERE class_id = ? ORDER BY rowid", id)
        return [Visitor(**row) for row in rows if removed or not row["is_removed"]]

    def classmates(self, member: Visitor) -> list[Visitor]:
        """With the removed ones, whose names stay taken."""
        return [other for other in self.members(member.class_id or 0, removed=True) if other.id != member.id]

    def name_wanted_by(self, member: Visitor) -> str | None:
        """`Sam`, for a `Sam 2` whose class has a Sam."""
        name, _, number = member.name.rpartition(" ")
        taken = (other.name.casefold() for other in self.classmates(member)) if number.isdecimal() else ()
        return name if name.casefold() in taken else None

    def withholds_solutions(self, visitor: Visitor) -> bool:
        """Somebody in no class could be any class's student, in a private window."""
        if group := self.of(visitor):
            return not group.gives_solutions
        return any(group.is_open and not group.gives_solutions for group in self.all())

    # The class.

    def open(self, name: str) -> Class:
        if len(self.all()) >= limits.CLASSES:
            raise LimitError(f"A server keeps at most {limits.CLASSES} classes. Delete an old one first.")
        return self[
            self._database.value("INSERT INTO classes (name) VALUES (?) RETURNING id", clean_name(name))
        ]

    def change(self, id: int, **fields: object) -> None:
        """Set fields of `Class`."""
        assignments = ", ".join(f"{name} = ?" for name in fields)
        self._database.run(f"UPDATE classes SET {assignments} WHERE id = ?", *fields.values(), id)
        self._site.live.redraw(topic(id))
        if fields.keys() - {"is_locked", "shows_names", "lesson"}:
            self._refresh_everybody()

    def send(self, id: int, path: str) -> None:
        with self._database.transaction():
            for member in self.members(id):
                self._site.live.send_to(member.id, path)

    def send_to_lesson(self, id: int, lesson: int) -> None:
        with self._database.transaction():
            self.change(id, lesson=lesson)
            self.send(id, f"lessons/{lesson}")

    def delete(self, id: int) -> None:
        """With all that is stored about its members."""
        members = self.members(id, removed=True)
        with self._database.transaction():
            for listener in self.on_delete:
                listener(self[id])
            self._site.codes.withdraw(CLASS, id)
            for member in members:
                self._site.codes.withdraw(RETURN, member.id)
            self._database.run("DELETE FROM classes WHERE id = ?", id)
        self._database.wipe_log()
        for member in members:
            self._site.forget(member.id)
        self._refresh_everybody()

    def _refresh_everybody(self) -> None:
        for visitor in self._site.live.tabs:
            self._site.live.refresh(visitor)

    # Its members.

    def enter(self, guest: Guest, target: str, name: str) -> str:
        """The class's door."""
        group, before = self[int(target)], guest.visitor
        if before.class_id not in (None, group.id):
            # The other class keeps its record. At a shared computer this is somebody else, too.
            guest.start_afresh(topic(group.id))
        visitor = guest.visitor
        if not group.is_open:
            raise BrookError(f"{group.name} is closed. Ask your teacher to open it.")
        if visitor.is_removed:
            raise BrookError(f"You have been removed from {group.name}. Ask your teacher to readmit you.")
        if visitor.class_id is None:
            if group.is_locked:
                raise BrookError(f"{group.name} is taking nobody new. Ask your teacher.")
            if len(self.members(group.id, removed=True)) >= limits.PEOPLE_IN_A_CLASS:
                raise LimitError(
                    f"{group.name} is full: a class has at most {limits.PEOPLE_IN_A_CLASS} people."
                )
            if before.id != visitor.id and before.name.casefold() == name.casefold():
                self._site.store(visitor.id).take_in(self._site.store(before.id).load())
            self._site.visitors.change(visitor.id, class_id=group.id)
            self.rename(visitor.id, name)
        return "name" if self.name_wanted_by(guest.visitor) else group.path

    def come_back(self, guest: Guest, member: str, name: str) -> str:
        """The door of a code that works once."""
        self._site.visitors.add_browser(member, guest.token)
        self._site.codes.withdraw(RETURN, member)
        self._changed(member)
        return ""

    def rename(self, member: str, name: str) -> None:
        name = unlike(clean_name(name), (one.name for one in self.classmates(self._site.visitors[member])))
        store = self._site.store(member)
        with self._database.transaction():
            self._site.visitors.change(member, name=name)
            store.update(lambda progress: replace(progress, name=name))
        store.announce()
        self._changed(member)

    def remove(self, member: str, is_removed: bool = True) -> None:
        """Their work is kept, so that readmitting them loses nothing."""
        self._site.visitors.change(member, is_removed=is_removed, sent_to=None)
        self._changed(member)

    def show_news_of(self, visitor: str) -> None:
        """Bring their teacher's screens up to date, if they have a teacher."""
        if (class_id := self._site.visitors[visitor].class_id) is not None:
            self._site.live.redraw_soon(topic(class_id))

    def _changed(self, member: str) -> None:
        visitor = self._site.visitors[member]
        self._site.live.refresh(member)
        self.show_news_of(member)
        for listener in self.on_member:
            listener(visitor)
