"""The base of the screens that show a student's saved progress."""

from brook_logic.screens.screen import Screen
from brook_logic.teach.progress.store import Store
from brook_logic.teach.progress.work import Progress


class SavedScreen(Screen):
    """It is drawn again when another screen of the same store changes what it shows."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.progress = store.load()
        self.catch_up()
        super().__init__()
        store.watchers.add(self)

    def see(self, progress: Progress) -> None:
        before, self.progress = self.progress, progress
        if self.shows(before) != self.shows(progress):
            self.catch_up()
            self.redraw()

    def shows(self, progress: Progress) -> object:
        """The part of the progress that this screen draws."""
        return progress

    def catch_up(self) -> None:
        """Called at the start, and whenever that part has changed."""
