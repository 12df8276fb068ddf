"""A screen that is as slow as a test wants, for a worker process to import."""

import time
from pathlib import Path

from brook_logic.screens.screen import Screen


class Sleeper(Screen):
    done = 0

    def draw(self):
        return f'<input data-change="work"> {self.done} done'

    def do_work(self, event):
        """Make the named file, and wait until it is gone."""
        signal, deadline = Path(event.value), time.monotonic() + 60
        signal.touch()
        while signal.exists() and time.monotonic() < deadline:
            time.sleep(0.01)
        self.done += 1

    def state(self):
        return {"done": self.done}

    def restore(self, state):
        self.done = state["done"]
