"""The teacher's screen for marking. What is uploaded stays in memory, and is never stored."""

import asyncio
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from typing import Any

from brook_logic.errors import BrookError, LimitError
from brook_logic.server import limits
from brook_logic.server.classes.pages import class_of, members_in, students_in
from brook_logic.server.classes.screens import HostScreen
from brook_logic.server.marking.order import LiveWork, Order, Report, Upload, carry_out
from brook_logic.server.page import Action, SlowScreen, Visit
from brook_logic.server.quizzes.quiz import Quiz
from brook_logic.teach import catalog
from brook_logic.teach.marking.filling import IN_DOUBT
from brook_logic.teach.marking.roster import Student
from brook_logic.teach.progress.work import Progress

_IF_TOO_SLOW = "Mark fewer students at a time, or use `brook mark` on your own computer."


class MarkingScreen(HostScreen, SlowScreen):
    template, in_doubt = "marking", IN_DOUBT
    largest, lesson_numbers = limits.HAND_INS_BYTES, staticmethod(catalog.lesson_numbers)

    def __init__(self, visit: Visit, path: str, class_id: int | None = None) -> None:
        """With a class, it marks that one's work and takes no zip."""
        self.path, self.class_id = path, class_id
        self.order, self.report, self.problem = Order(), Report(), ""
        self.quiz: int | None = None
        """The one that the report is about."""
        self.looking_for = ""
        """The student for whom every free name is on offer."""
        self._turn = asyncio.Lock()
        super().__init__(visit)

    async def prepare(self, action: Action) -> None:
        """A file that is refused changes nothing."""
        async with self._turn:
            try:
                order = self._after(action)
                quiz = self._quiz_for(order)
                report = await self.site.workers.call(
                    carry_out,
                    order,
                    self._live_work(order, quiz),
                    seconds=limits.MARKING_SECONDS,
                    if_too_slow=_IF_TOO_SLOW,
                )
                self.order, self.report, self.problem = order, report, ""
                self.quiz, self.looking_for = quiz, action[1] if action[0] == "look_for" else ""
            except BrookError as error:
                self.problem = str(error)

    def act(self, *arguments: Any, **keywords: Any) -> None:
        """A problem is drawn beside the uploads. The notice would be below a long report."""
        self.notice = ""
        self.redraw()

    def forget(self) -> None:
        self.order, self.report = Order(), Report()

    @property
    def quizzes(self) -> list[Quiz]:
        return self.site.quizzes.of(self.class_id) if self.class_id else []

    @property
    def sole_suggestions(self) -> dict[str, int]:
        """The row of each student who has one suggestion, which nobody else has."""
        unsure = [one for one in self.report.filled.unsure if not one.told] if self.report.filled else []
        wanted = Counter(person.row for one in unsure for person in one.suggested)
        sole = {one.who: one.suggested[0].row for one in unsure if len(one.suggested) == 1}
        return {who: row for who, row in sole.items() if wanted[row] == 1}

    def _quiz_for(self, order: Order) -> int | None:
        """Until the teacher chooses, the last quiz is marked, unless most have since gone on to lessons."""
        if order.quiz or order.lessons or order.assignment or not (self.class_id and self.quizzes):
            return order.quiz
        quiz, members = self.quizzes[-1], self.classes.members(self.class_id)
        if not (answered := list(_times(quiz.paper(one.id).load() for one in members))):
            return None
        end = max(answered)
        gone_on = sum(any(at > end for at in _times([self.site.store(one.id).load()])) for one in members)
        return None if 2 * gone_on > len(members) else quiz.id

    def _live_work(self, order: Order, quiz_id: int | None) -> LiveWork | None:
        if self.class_id is None or order == Order():
            return None
        group = class_of(self.visit, str(self.class_id))
        if quiz_id is None:
            return LiveWork(students_in(self.site, group))
        if (quiz := next((quiz for quiz in self.quizzes if quiz.id == quiz_id), None)) is None:
            raise BrookError("That quiz has been deleted. Choose another, or a lesson.")
        papers = [(member.name, quiz.paper(member.id)) for member in members_in(self.site, group)]
        return LiveWork(
            [Student(replace(paper.load(), name=name), files=[]) for name, paper in papers],
            quiz.file,
            [paper.sitting.variant for _, paper in papers],
        )

    def _after(self, action: Action) -> Order:
        name, value, _, data = action
        if len(data) > self.largest:
            raise LimitError(
                f"{value} is over {self.largest // 10**6} MB, the limit for this page. Unpack it, and "
                "zip only the .json files with their folders; or use `brook mark` on your own computer."
            )
        order, upload = self.order, Upload(data, value)
        match name:
            case "hand_ins" if self.class_id is None:
                # Next week's marks must not go into last week's column unasked.
                column = None if order.hand_ins else order.column
                return replace(order, hand_ins=upload, lessons=frozenset(), column=column, rows={})
            case "assignment":
                return replace(order, assignment=upload, quiz=None)
            case "gradebook":
                return replace(order, gradebook=upload, column=None, rows={})
            case "column":
                return replace(order, column=value or None)
            case "lesson" if value in map(str, self.lesson_numbers()):
                lessons = frozenset(self.report.lessons) ^ {int(value)}
                return replace(order, assignment=None, quiz=None, lessons=lessons)
            case "quiz" if value in (str(quiz.id) for quiz in self.quizzes):
                return replace(order, assignment=None, quiz=int(value))
            case "match":
                row, _, who = value.partition(":")
                rows = {other: its for other, its in order.rows.items() if other != who and str(its) != row}
                return replace(order, rows=rows | {who: int(row)} if row.isdecimal() else rows)
            case "match_all":
                return replace(order, rows={**order.rows, **self.sole_suggestions})
            case "trust_names":
                return replace(order, trust_names=value == "on")
            case "forget":
                return Order()
        return order


def _times(work: Iterable[Progress]) -> Iterable[datetime]:
    return (attempt.at for one in work for each in one.exercises.values() for attempt in each.attempts)
