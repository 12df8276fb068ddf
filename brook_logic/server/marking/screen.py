"""The teacher's screen for marking. What is uploaded stays in memory, and is never stored."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from brook_logic.errors import BrookError, LimitError
from brook_logic.server import limits
from brook_logic.server.classes.screens import HostScreen
from brook_logic.server.marking.order import Order, Report, Upload, carry_out
from brook_logic.server.page import Action, SlowScreen, Visit
from brook_logic.teach import catalog
from brook_logic.teach.marking.roster import Student

_IF_TOO_SLOW = "Mark fewer students at a time, or use `brook mark` on your own computer."


class MarkingScreen(HostScreen, SlowScreen):
    template = "marking"
    largest, lesson_numbers = limits.HAND_INS_BYTES, staticmethod(catalog.lesson_numbers)

    def __init__(
        self, visit: Visit, path: str, students: Callable[[], Sequence[Student]] | None = None
    ) -> None:
        """With `students`, it marks a live class and takes no zip."""
        self.path, self.students = path, students
        self.order, self.report, self.problem = Order(), Report(), ""
        self._turn = asyncio.Lock()
        super().__init__(visit)

    async def prepare(self, action: Action) -> None:
        """A file that is refused changes nothing."""
        async with self._turn:
            try:
                order = self._after(action)
                students = self.students() if self.students else ()
                report = await self.site.workers.call(carry_out, order, students, if_too_slow=_IF_TOO_SLOW)
                self.order, self.report, self.problem = order, report, ""
            except BrookError as error:
                self.problem = str(error)

    def act(self, *arguments: Any, **keywords: Any) -> None:
        """A problem is drawn beside the uploads. The notice would be below a long report."""
        self.notice = ""
        self.redraw()

    def forget(self) -> None:
        self.order, self.report = Order(), Report()

    def _after(self, action: Action) -> Order:
        name, value, _, data = action
        if len(data) > self.largest:
            raise LimitError(
                f"{value} is over {self.largest // 10**6} MB, the limit for this page. Unpack it, and "
                "zip only the .json files with their folders; or use `brook mark` on your own computer."
            )
        order, upload = self.order, Upload(data, value)
        match name:
            case "hand_ins" if not self.students:
                return replace(order, hand_ins=upload, lessons=frozenset())
            case "assignment":
                return replace(order, assignment=upload)
            case "gradebook":
                return replace(order, gradebook=upload, column=None)
            case "column":
                return replace(order, column=value or None)
            case "lesson" if value in map(str, self.lesson_numbers()):
                return replace(order, assignment=None, lessons=frozenset(self.report.lessons) ^ {int(value)})
            case "trust_names":
                return replace(order, trust_names=value == "on")
            case "forget":
                return Order()
        return order
