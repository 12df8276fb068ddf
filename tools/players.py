"""Visitors at a table of `brook serve`. For tests and benchmarks."""

import html
import re
from random import Random
from typing import Any

from tools.visitors import Person, Shown, Tab


class Player:
    """One browser, on a table's page."""

    def __init__(self, person: Person, path: str) -> None:
        self.person, self.path = person, path
        self.id = int(path.split("/")[1])
        self.screen, self.people = f"table-{self.id}", f"people-{self.id}"
        self.open()

    @classmethod
    def hosting(cls, person: Person, name: str) -> "Player":
        return cls(person, person.open("tables").act("tables", "open", fields={"name": name})["go"])

    @classmethod
    def joining(cls, person: Person, code: str, name: str) -> "Player":
        return cls(person, person.join(code, name).headers["Location"].removeprefix("/"))

    def open(self) -> None:
        self.tab: Tab = self.person.open(self.path)

    @property
    def shown(self) -> Shown:
        self.tab.catch_up()
        return self.tab[self.screen]

    @property
    def code(self) -> str:
        [code] = re.findall(r"code=(\w+)", html.unescape(self.tab[self.people].html))
        return str(code)

    def wait_for(self, *actions: str) -> None:
        self.tab.until(lambda: any(self.tab[self.screen].offers(action) for action in actions))

    def act(self, action: str, value: str = "", **fields: str) -> dict[str, Any]:
        return self.tab.act(self.screen, action, value, fields)

    def manage(self, action: str, value: str = "", **fields: str) -> None:
        """Wait for that control under "Players and options", and use it."""
        self.tab.until(lambda: value in self.tab[self.people].offers(action))
        self.tab.act(self.people, action, value, fields)

    def shows(self, words: str) -> None:
        self.tab.shows(self.screen, words)

    def ask(self, relation: str = "color") -> None:
        self.wait_for("relation")
        self.act("relation", relation)
        self.act("ask")

    def guess(self, card: object) -> None:
        self.wait_for("pick")
        self.act("pick", str(card))
        self.act("guess")

    def ready(self) -> None:
        self.wait_for("ready")
        self.act("ready")

    def next_click(self, rng: Random) -> tuple[str, str] | None:
        """What takes the game on, if that is up to this player."""
        shown = self.shown
        for action in ("take_over", "ready", "ask", "relation", "guess", "pick"):
            if values := shown.offers(action):
                return action, rng.choice(values)
        return None
