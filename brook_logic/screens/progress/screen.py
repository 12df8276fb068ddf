"""The student's progress: its name, its download and upload, and handing the computer to somebody else."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal, NamedTuple

from brook_logic._support.wording import count
from brook_logic.screens.progress.saved import SavedScreen
from brook_logic.screens.screen import Event
from brook_logic.teach import catalog
from brook_logic.teach.exercises.exercise import Exercise
from brook_logic.teach.exercises.pictures import notice_svg
from brook_logic.teach.progress.format import LARGEST_FILE, ProgressError, decode, encode, file_name
from brook_logic.teach.progress.store import Store
from brook_logic.teach.progress.work import Progress, name_words
from brook_logic.teach.puzzles.record import solved_by_grade

_LONGEST_NAME = 80


class Doubt(NamedTuple):
    """A step that may be another person's, and waits until the student has said whose it is."""

    kind: Literal["upload", "name", "leave"]
    arriving: Progress


class Change(NamedTuple):
    before: Progress
    after: Progress
    same_student: bool


class ProgressScreen(SavedScreen):
    template = "progress"
    largest_file = LARGEST_FILE
    longest_name = _LONGEST_NAME

    def __init__(self, store: Store, lesson: int | None = None) -> None:
        self.lessons = catalog.all_lessons() if lesson is None else [catalog.lesson(lesson)]
        self.news = ""
        self.doubt: Doubt | None = None
        self._last: Change | None = None
        super().__init__(store)

    def standing(self, exercise: Exercise) -> str:
        work = self.progress.work(exercise.id)
        if exercise.solved_by(work):
            return "solved"
        return "solution seen" if work.solution_at else "tried" if work.attempts else "to do"

    @property
    def puzzles(self) -> list[tuple[int, int]]:
        """Each grade, with how many of its puzzles count."""
        return sorted(solved_by_grade(self.progress).items())

    @property
    def can_undo(self) -> bool:
        """Once the next student has begun, going back would hand their work to the last one."""
        return self._last is not None and (self._last.same_student or self._last.after == self.progress)

    def do_name(self, event: Event) -> None:
        self._begin()
        name = " ".join(event.value.split())[:_LONGEST_NAME]
        old, new = name_words(self.progress.name), name_words(name)
        corrected = old <= new or (new and new <= old)
        if self.store.shared and self.progress.exercises and not corrected:
            self.doubt = Doubt("name", Progress(name))
        else:
            self._rename(name)

    def do_download(self, event: Event) -> None:
        if self.doubt and self.doubt.kind == "name":
            raise ProgressError("First say whose work this is, so that the file gets the right name.")
        self.store.announce()
        name = file_name(self.progress)
        self.download(name, encode(self.progress).decode())
        self.news = f"Look for {name} among your downloads."
        if not self.progress.name:
            self.news += (
                " It has no name in it. If it is for a teacher, type your name and download it again."
            )

    def do_upload(self, event: Event) -> None:
        self._begin()
        try:
            uploaded = decode(event.data)
            if self.progress.goes_with(uploaded):
                self._add(uploaded)
            else:
                self.doubt = Doubt("upload", uploaded)
        except ProgressError as error:
            raise ProgressError(
                f'"{event.value}" was not loaded. {error} Your progress is as it was.'
            ) from None

    def do_leave(self, event: Event) -> None:
        self._begin()
        self.doubt = Doubt("leave", Progress())

    def do_same_student(self, event: Event) -> None:
        doubt = self._begin()
        if doubt and doubt.kind == "name":
            self._rename(doubt.arriving.name)
        elif doubt:
            self._add(doubt.arriving)

    def do_other_student(self, event: Event) -> None:
        if (doubt := self._begin()) and self.store.shared:
            kept = self._undoably(lambda: self.store.hand_over(doubt.arriving), same_student=False)
            self.news = f"The work that was here is kept in {kept}. Upload that file to go on with it."

    def do_cancel(self, event: Event) -> None:
        self._begin()

    def do_undo(self, event: Event) -> None:
        self._begin()
        if (last := self._last) and self.can_undo:
            self.store.update(lambda now: last.before.merged(now.since(last.after)))
            self._last, self.news = None, "That is undone."
            self.store.announce()

    def _begin(self) -> Doubt | None:
        """Clear the screen's messages, look at the store as it is now, and give the doubt that was open."""
        doubt, self.doubt, self.news = self.doubt, None, ""
        self.store.announce()
        return doubt

    def _rename(self, name: str) -> None:
        self.store.update(lambda progress: replace(progress, name=name))
        self.store.announce()

    def _add(self, uploaded: Progress) -> None:
        self._undoably(lambda: self.store.take_in(uploaded), same_student=True)
        self.news = f"Loaded {count(len(uploaded.exercises), 'exercise')}, and kept all that was here."

    def _undoably(self, step: Callable[[], object], same_student: bool) -> object:
        before, result = self.progress, step()
        self.store.announce()
        if self.progress != before:
            self._last = Change(before, self.progress, same_student)
        return result

    @property
    def undo_words(self) -> str:
        return "Undo the upload" if self._last and self._last.same_student else "Undo the change of student"

    def picture(self) -> str:
        return notice_svg("Your progress", "See what you have solved, download it as a file, or upload one.")

    def describe(self) -> str:
        return "Your progress. Run this cell to download or upload it."
