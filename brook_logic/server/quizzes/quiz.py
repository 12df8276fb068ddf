"""A class's quizzes and the answers to them: everything that changes them."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from secrets import token_hex
from weakref import WeakValueDictionary

from brook_logic.errors import BrookError, LimitError
from brook_logic.server import limits
from brook_logic.server.classes.roster import topic
from brook_logic.server.site import Site
from brook_logic.server.visitors import Visitor
from brook_logic.teach.assignments.assignment import Assignment
from brook_logic.teach.assignments.reading import read_assignment
from brook_logic.teach.assignments.sitting import SetTask, Sitting, quiz_sitting
from brook_logic.teach.exercises.exercise import LONGEST_ANSWER, UNEXPLAINED
from brook_logic.teach.progress.format import decode, encode
from brook_logic.teach.progress.store import Store
from brook_logic.teach.progress.work import Progress, Work

_ENTRY = "/entry"


class Quiz:
    def __init__(
        self, site: Site, id: int, class_id: int, heading: str, file: str, seed: str, is_open: int
    ) -> None:
        self.site, self.id, self.class_id, self.heading = site, id, class_id, heading
        self.file, self._seed, self.is_open = file, seed, bool(is_open)
        self._papers: dict[str, Paper] = {}

    @property
    def path(self) -> str:
        return f"quiz/{self.id}"

    @cached_property
    def assignment(self) -> Assignment:
        return read_assignment(self.file)

    def paper(self, member: str) -> Paper:
        if member not in self._papers:
            self._papers[member] = Paper(self, member, variant=f"{self._seed} {member}")
        return self._papers[member]

    def sitting(self, member: str) -> Sitting:
        return self.paper(member).sitting

    async def mark_ahead(self) -> None:
        """After a restart every answered task is dealt again, and others should not wait for all of that."""
        for sitting in [self.sitting(member.id) for member in self.site.classes.members(self.class_id)]:
            for task in sitting.tasks:
                if not task.is_marked and task.marks:
                    await asyncio.sleep(0)


class Paper(Store):
    """One student's answers. They are kept apart from the progress, which a student can download and edit."""

    def __init__(self, quiz: Quiz, member: str, variant: str) -> None:
        super().__init__()
        self._quiz, self._member = quiz, member
        file = quiz.site.database.value(
            "SELECT file FROM quiz_papers WHERE quiz = ? AND visitor = ?", quiz.id, member
        )
        self._progress = decode(file) if file else Progress()
        self.sitting = quiz_sitting(quiz.assignment, variant).with_work(self._progress)

    def load(self) -> Progress:
        return self._progress

    def update(self, change: Callable[[Progress], Progress]) -> None:
        quiz, progress = self._quiz, change(self._progress)
        if not quiz.is_open:
            raise BrookError("The quiz has been closed, so that answer came too late.")
        quiz.site.database.run(
            "INSERT OR REPLACE INTO quiz_papers VALUES (?, ?, ?)", quiz.id, self._member, encode(progress)
        )
        self._progress, self.sitting = progress, self.sitting.with_work(progress)
        quiz.site.live.redraw(topic(quiz.class_id), within=1)

    def entry(self, task: SetTask) -> str:
        """What the student has put together for this task, whether or not they have handed it in."""
        return "".join(attempt.answer for attempt in self._progress.work(task.id + _ENTRY).attempts)

    def keep_entry(self, task: SetTask, entry: str) -> None:
        if entry != self.entry(task):
            kept = Work().with_attempt(entry[: LONGEST_ANSWER + 1], UNEXPLAINED)
            self.update_work(task.id + _ENTRY, lambda _: kept)

    @property
    def drafts(self) -> list[SetTask]:
        """The tasks with an answer that has not been handed in."""
        return [task for task in self.sitting.tasks if task.is_untried(self.entry(task))]

    def collect(self) -> None:
        """Hand in the drafts, as a teacher takes in whatever is on the sheet."""
        progress = self._progress
        for task in self.drafts:
            entry = self.entry(task).strip()
            with suppress(BrookError):
                progress = progress.with_work(
                    task.id, task.recorded.with_attempt(entry, task.mark(entry).mistake)
                )
        if progress is not self._progress:
            self.update(lambda _: progress)


class Quizzes:
    def __init__(self, site: Site) -> None:
        self._site, self._database = site, site.database
        self._in_use: WeakValueDictionary[int, Quiz] = WeakValueDictionary()

    def of(self, class_id: int | None) -> list[Quiz]:
        """The oldest first. Only the last can be open."""
        ids = self._database.rows("SELECT id FROM quizzes WHERE class_id = ? ORDER BY id", class_id)
        return [quiz for (id,) in ids if (quiz := self.find(id))]

    def find(self, id: int) -> Quiz | None:
        row = self._database.row("SELECT * FROM quizzes WHERE id = ?", id)
        return self._in_use.setdefault(id, Quiz(self._site, **row)) if row else None

    def holding(self, visitor: Visitor) -> str | None:
        """The page that the visitor is kept on. The site's other pages would work the answers out."""
        id = self._database.value("SELECT id FROM quizzes WHERE class_id = ? AND is_open", visitor.class_id)
        return f"quiz/{id}" if id and self._site.classes.of(visitor) else None

    def start(self, class_id: int, file: str) -> None:
        title, earlier = read_assignment(file).title, self.of(class_id)
        if any(quiz.is_open for quiz in earlier):
            raise BrookError("A quiz is open already. Close that one first.")
        if len(earlier) >= limits.QUIZZES:
            raise LimitError(f"A class keeps at most {limits.QUIZZES} quizzes. Delete an old one first.")
        headings = (f"Quiz {number}: {title}" for number in range(len(earlier) + 1, 2 * len(earlier) + 2))
        heading = next(one for one in headings if all(quiz.heading != one for quiz in earlier))
        self._database.run(
            "INSERT INTO quizzes (class_id, heading, file, seed) VALUES (?, ?, ?, ?)",
            *(class_id, heading, file, token_hex(16)),
        )
        self._changed(class_id)

    def close(self, quiz: Quiz) -> None:
        """For good, since everybody is now shown the answers."""
        for member in self._site.classes.members(quiz.class_id):
            quiz.paper(member.id).collect()
        with self._database.transaction():
            self._database.run("UPDATE quizzes SET is_open = 0 WHERE id = ?", quiz.id)
            self._site.classes.send(quiz.class_id, quiz.path)
        quiz.is_open = False
        self._changed(quiz.class_id)

    def delete(self, quiz: Quiz) -> None:
        self._database.run("DELETE FROM quizzes WHERE id = ?", quiz.id)
        quiz.is_open = False
        self._changed(quiz.class_id)

    def _changed(self, class_id: int) -> None:
        self._site.live.redraw(topic(class_id))
        for member in self._site.classes.members(class_id):
            self._site.live.refresh(member.id)
