"""An assignment as a student does it: one task at a time, with a set number of tries."""

from collections.abc import Callable
from typing import Any

from brook_logic.errors import BrookError
from brook_logic.screens.exercise.building import exercise_screen
from brook_logic.screens.exercise.screen import TaskScreen, TextScreen
from brook_logic.screens.screen import Event
from brook_logic.teach.assignments.assignment import Assignment
from brook_logic.teach.assignments.sitting import SetTask, Sitting, homework_of, with_variant
from brook_logic.teach.exercises.exercise import UNEXPLAINED, Mark, TextExercise
from brook_logic.teach.exercises.number import Number
from brook_logic.teach.exercises.picks import PickQuestion
from brook_logic.teach.progress.store import MemoryStore, Store
from brook_logic.teach.progress.work import Work


def _on_the_pad(action: str) -> Callable[["SittingScreen", Event], None]:
    def do(screen: "SittingScreen", event: Event) -> None:
        screen.advice = ""
        getattr(screen.pad, f"do_{action}")(event)
        screen.keep_entry(screen.pad.entry)

    return do


class SittingScreen(TaskScreen):
    """A subclass keeps `sitting` up to date in `catch_up`, and says how much the student is told."""

    template = "sitting"
    sitting: Sitting
    is_open = True
    """Whether answers are still taken."""
    shows_score = True

    def __init__(self, title: str, store: Store) -> None:
        self.title, self.place, self.advice = title, 0, ""
        self._pads: dict[str, TextScreen[Any]] = {}
        super().__init__(store)

    def shows_marks(self, task: SetTask) -> bool:
        """Whether the student is told if their latest try was right."""
        return not task.task.is_sealed

    def shows_slips(self, task: SetTask) -> bool:
        """Whether they are told what went wrong."""
        return self.shows_marks(task)

    def shows_solution(self, task: SetTask) -> bool:
        return self.shows_slips(task) and (task.is_over or not self.is_open)

    def entry(self, task: SetTask) -> str:
        """What stands in the place for the answer."""
        return self._pads[task.id].entry if task.id in self._pads else ""

    def keep_entry(self, entry: str) -> None:
        """Called whenever that changes, for the task in sight."""

    @property
    def task(self) -> SetTask:
        return self.sitting.tasks[self.place]

    @property
    def pad(self) -> TextScreen[Any]:
        """The exercise's own screen, on which the answer is put together. It never checks one."""
        if self.task.id not in self._pads:
            pad = exercise_screen(self.task.exercise, MemoryStore())
            assert isinstance(pad, TextScreen)
            pad.enter(self.entry(self.task))
            pad.catch_up()
            self._pads[self.task.id] = pad
        return self._pads[self.task.id]

    @property
    def may_be_rounded(self) -> bool:
        """An exercise of the course says for itself how to write its answer."""
        exercise, is_of_the_course = self.task.exercise, self.task.task.is_of_the_course
        return isinstance(exercise, Number) and not (isinstance(exercise.answer, int) or is_of_the_course)

    @property
    def moment(self) -> object:
        return self.task.id, len(self.task.recorded.attempts)

    def standing(self, task: SetTask) -> str:
        if self.is_open and task.is_untried(self.entry(task)):
            return "not handed in"
        if not task.marks:
            return "to do" if self.is_open and not task.is_over else "not answered"
        if not self.shows_marks(task):
            return "handed in"
        return "right" if task.is_right else "try again" if self.is_open and not task.is_over else "wrong"

    def tries(self) -> list[tuple[str, Mark | None]]:
        """The answers to this task, as they read, each with as much of its mark as the student may see."""
        task, shown = self.task, []
        for attempt, mark in zip(task.work.attempts, task.marks, strict=False):
            if mark.mistake == UNEXPLAINED or not self.shows_slips(task):
                mark = Mark(None if mark.right else UNEXPLAINED)
            is_told = self.shows_marks(task) or attempt is not task.work.attempts[-1]
            shown.append((_as_read(task.exercise, attempt.answer), mark if is_told else None))
        return shown

    def do_turn(self, event: Event) -> None:
        self.place, self.advice = int(event.value), ""

    def do_check(self, event: Event) -> None:
        self.store.announce()
        task, entry = self.task, self.pad.entry.strip()
        if task.is_over:
            return
        if any(attempt.answer == entry for attempt in task.work.attempts):
            self.advice = "You have tried that already. Change it first."
            return
        try:
            mark = task.mark(entry)
        except BrookError as error:
            self.advice = f"{error} That did not cost a try."
            return

        def with_try(work: Work) -> Work:
            return work.with_attempt(entry, UNEXPLAINED if task.task.is_sealed else mark.mistake)

        self.store.update_work(task.id, with_try)
        self.advice = ""
        if isinstance(task.exercise, Number):
            self.pad.enter("")
            self.keep_entry("")
        self.store.announce()

    do_type, do_key, do_erase = map(_on_the_pad, ("type", "key", "erase"))
    do_pick, do_pick_all, do_clear = map(_on_the_pad, ("pick", "pick_all", "clear"))
    do_choose, do_relation, do_target = map(_on_the_pad, ("choose", "relation", "target"))

    def state(self) -> dict[str, Any]:
        return {"place": self.place}

    def restore(self, state: dict[str, Any]) -> None:
        self.place = min(state["place"], self.sitting.out_of - 1)

    def describe(self) -> str:
        return f"{self.title}. Run this cell to see your tasks."


def _as_read(exercise: TextExercise, text: str) -> str:
    if isinstance(exercise, Number):
        return text
    try:
        return exercise.written([text] if isinstance(exercise, PickQuestion) else text)
    except BrookError:
        return text


class HomeworkScreen(SittingScreen):
    """The variant is drawn at a press of Begin, which leaves time to upload an earlier day's progress."""

    def __init__(self, assignment: Assignment, store: Store) -> None:
        self.assignment = assignment
        self.sitting = homework_of(assignment, store.load())
        super().__init__(assignment.title, store)

    def catch_up(self) -> None:
        sitting = homework_of(self.assignment, self.progress)
        if sitting.variant == self.sitting.variant:
            self.sitting = self.sitting.with_work(self.progress)
        else:
            self.sitting, self._pads = sitting, {}

    def do_begin(self, event: Event) -> None:
        self.store.update(lambda progress: with_variant(self.assignment, progress))
        self.store.announce()

    @property
    def moment(self) -> object:
        return self.sitting.variant, super().moment
