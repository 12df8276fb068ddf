"""The student's progress: its name, its download and its upload."""

import re

from brook_logic._support.wording import count
from brook_logic.screens.progress.saved import SavedScreen
from brook_logic.screens.screen import Event
from brook_logic.teach import catalog
from brook_logic.teach.exercises.exercise import Exercise
from brook_logic.teach.exercises.pictures import notice_svg
from brook_logic.teach.progress.file_store import FILE_NAME
from brook_logic.teach.progress.format import LARGEST_FILE, ProgressError, decode, encode
from brook_logic.teach.progress.store import Store
from brook_logic.teach.progress.work import Progress

_LONGEST_NAME = 80
_LONGEST_IN_A_FILE_NAME = 40


class ProgressScreen(SavedScreen):
    template = "progress"
    largest_file = LARGEST_FILE
    longest_name = _LONGEST_NAME

    def __init__(self, store: Store, lesson: int | None = None) -> None:
        self.lessons = catalog.all_lessons() if lesson is None else [catalog.lesson(lesson)]
        self.news = ""
        super().__init__(store)

    def standing(self, exercise: Exercise) -> str:
        work = self.progress.work(exercise.id)
        if exercise.solved_by(work):
            return "solved"
        return "solution seen" if work.solution_at else "tried" if work.attempts else "to do"

    def do_name(self, event: Event) -> None:
        name = " ".join(event.value.split())[:_LONGEST_NAME]
        self.store.update(lambda progress: Progress(name, progress.exercises))
        self.news = ""
        self.store.announce()

    def do_download(self, event: Event) -> None:
        self.store.announce()
        # A teacher puts a whole class's files in one folder, so their names had better differ.
        words = re.findall(r"[^\W_]+", self.progress.name[:_LONGEST_IN_A_FILE_NAME])
        name = FILE_NAME.replace(".", "".join(f"-{word}" for word in words) + ".")
        self.download(name, encode(self.progress).decode())
        self.news = f"Look for {name} among your downloads."
        if not self.progress.name:
            self.news += (
                " It has no name in it. If it is for a teacher, type your name and download it again."
            )

    def do_upload(self, event: Event) -> None:
        self.news = ""
        try:
            uploaded = decode(event.data)
            self.store.take_in(uploaded)
        except ProgressError as error:
            raise ProgressError(
                f'"{event.value}" was not loaded. {error} Your progress is as it was.'
            ) from None
        self.store.announce()
        self.news = f"Loaded {count(len(uploaded.exercises), 'exercise')}, and kept all that was here."
        if uploaded.name not in ("", self.progress.name):
            self.news += f' The file had the name "{uploaded.name}". Check that the name above is yours.'

    def picture(self) -> str:
        return notice_svg("Your progress", "See what you have solved, download it as a file, or upload one.")

    def describe(self) -> str:
        return "Your progress. Run this cell to download or upload it."
