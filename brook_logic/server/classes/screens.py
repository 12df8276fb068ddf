"""The teacher's screens: the list of classes, a class's controls, its board, and what is projected."""

from datetime import UTC, datetime
from typing import NamedTuple

from brook_logic.screens.screen import Event, Screen
from brook_logic.server import limits
from brook_logic.server.classes.board import Cell, Slip, Standing, commonest_slip, standing
from brook_logic.server.classes.poll import Poll
from brook_logic.server.classes.roster import CLASS, RETURN, Class, topic
from brook_logic.server.codes import qr_svg, spaced
from brook_logic.server.doors import SERVER
from brook_logic.server.page import Visit
from brook_logic.server.progress import VisitorStore
from brook_logic.server.site import Access
from brook_logic.server.visitors import Visitor
from brook_logic.teach import catalog
from brook_logic.teach.exercises.exercise import Exercise
from brook_logic.teach.exercises.markup import inline
from brook_logic.teach.exercises.picks import Prediction
from brook_logic.teach.marking.marks import Result
from brook_logic.teach.progress.work import Progress

_SECONDS_A_TICK = 20
"""Being stuck depends on the time, so the board is drawn this often even if nothing happens."""


class HostScreen(Screen):
    template = "host"
    Access, spaced, longest_name = Access, staticmethod(spaced), limits.NAME_LETTERS

    def __init__(self, visit: Visit) -> None:
        self.visit, self.site, self.classes = visit, visit.site, visit.site.classes
        super().__init__()

    @property
    def server_code(self) -> str:
        return self.site.codes.of(SERVER, "")


class ClassListScreen(HostScreen):
    template = "class_list"

    def do_open(self, event: Event) -> None:
        name = event.fields.get("name", "").strip() or f"Class {len(self.classes.all()) + 1}"
        self.site.live.move(self.visit.visitor.id, f"host/{self.classes.open(name).id}", start="host")

    @property
    def moment(self) -> object:
        return len(self.classes.all())


class ClassScreen(HostScreen):
    """What the screens of one class share."""

    def __init__(self, visit: Visit, id: int) -> None:
        self.id = id
        self.stores: dict[str, VisitorStore] = {}
        """Holding these keeps them in memory."""
        super().__init__(visit)

    def draw(self) -> str:
        if (group := self.classes.find(self.id)) is None:
            return ""
        self.members = self.classes.members(self.id)
        self.stores = {member.id: self.site.store(member.id) for member in self.members}
        return self.fill(self.template, w=self, group=group, poll=Poll.of(self.site, group))

    @property
    def group(self) -> Class:
        return self.classes[self.id]

    @property
    def code(self) -> str:
        return self.site.codes.of(CLASS, self.id)

    @property
    def link(self) -> str:
        return self.site.codes.link(self.visit.address, self.code)

    @property
    def qr(self) -> str:
        return qr_svg(self.link)

    @property
    def lesson(self) -> catalog.Lesson:
        return catalog.lesson(self.group.lesson or catalog.lesson_numbers()[0])

    def do_reveal(self, event: Event) -> None:
        if poll := Poll.of(self.site, self.group):
            poll.reveal()

    def do_end_poll(self, event: Event) -> None:
        if poll := Poll.of(self.site, self.group):
            poll.end()

    def do_switch(self, event: Event) -> None:
        """The value is a field of `Class`, and what to set it to."""
        field, value = event.value.split()
        self.classes.change(self.id, **{field: value == "on"})


class ProjectorScreen(ClassScreen):
    template = "projector"


class ControlsScreen(ClassScreen):
    template = "controls"
    all_lessons = staticmethod(catalog.all_lessons)
    sent_to: int | None = None
    """The lesson that everybody has just been sent to."""

    def do_lesson(self, event: Event) -> None:
        self.classes.change(self.id, lesson=int(event.value))
        self.sent_to = None

    def do_send(self, event: Event) -> None:
        self.do_end_poll(event)
        self.classes.send_to_lesson(self.id, self.lesson.number)
        self.sent_to = self.lesson.number

    def do_poll(self, event: Event) -> None:
        prediction = catalog.find(event.value)
        assert isinstance(prediction, Prediction)
        Poll(self.site, self.group, prediction).start()
        self.sent_to = None


class RecordsScreen(ClassScreen):
    template = "records"
    is_deleting = False

    def do_new_code(self, event: Event) -> None:
        self.site.codes.withdraw(CLASS, self.id)
        self.site.live.redraw(topic(self.id))

    def do_ask_to_delete(self, event: Event) -> None:
        self.is_deleting = event.value == "yes"

    def do_delete(self, event: Event) -> None:
        self.classes.delete(self.id)


def board_names(members: list[Visitor], shows_names: bool) -> list[tuple[Visitor, str]]:
    """By name; or, with names hidden, in an order that gives nobody away."""
    in_order = sorted(members, key=lambda member: member.name.casefold() if shows_names else member.id)
    return [(one, one.name if shows_names else f"Student {number}") for number, one in enumerate(in_order, 1)]


class Row(NamedTuple):
    member: Visitor
    name: str
    is_here: bool
    standing: Standing
    stuck_on: Exercise | None

    @property
    def cells(self) -> tuple[tuple[Exercise, Cell], ...]:
        return tuple(self.standing.cells.items())


class BoardScreen(ClassScreen):
    template = "board"
    inline = staticmethod(inline)

    def __init__(self, visit: Visit, id: int) -> None:
        self._picked = ""
        self.return_code = ""
        self._standings: dict[str, tuple[Progress, catalog.Lesson, Standing]] = {}
        super().__init__(visit, id)

    def draw(self) -> str:
        self.site.live.redraw(topic(self.id), within=_SECONDS_A_TICK)
        return super().draw()

    def rows(self) -> list[Row]:
        now, lesson = datetime.now(UTC), self.lesson
        return [
            Row(
                member,
                name,
                member.id in self.site.live.tabs,
                one := self._standing(member.id, lesson),
                one.stuck_on(now),
            )
            for member, name in board_names(self.members, self.group.shows_names)
        ]

    def _standing(self, member: str, lesson: catalog.Lesson) -> Standing:
        progress, last = self.stores[member].load(), self._standings.get(member)
        if last is None or last[0] is not progress or last[1] is not lesson:
            last = self._standings[member] = progress, lesson, standing(progress, lesson)
        return last[2]

    def right(self, rows: list[Row], exercise: Exercise) -> int:
        right = (Result.RIGHT, Result.SELF_CHECKED)
        return sum(row.standing.cells[exercise].result in right for row in rows)

    def slip(self, rows: list[Row]) -> Slip | None:
        return commonest_slip([row.standing for row in rows], datetime.now(UTC))

    @property
    def removed(self) -> list[Visitor]:
        return [member for member in self.classes.members(self.id, removed=True) if member.is_removed]

    @property
    def picked(self) -> Visitor | None:
        return next((member for member in self.members if member.id == self._picked), None)

    def do_pick(self, event: Event) -> None:
        self._picked, self.return_code = "" if event.value == self._picked else event.value, ""

    def do_rename(self, event: Event) -> None:
        if self.picked:
            self.classes.rename(self._picked, event.fields.get("name", ""))
            self._picked = ""

    def do_return_code(self, event: Event) -> None:
        self.return_code = self.site.codes.of(RETURN, event.value)

    def do_remove(self, event: Event) -> None:
        self.classes.remove(event.value)

    def do_readmit(self, event: Event) -> None:
        self.classes.remove(event.value, is_removed=False)
