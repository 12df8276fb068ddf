"""Lesson 12's screen: ask the players whether they know, and watch what their answers cross out."""

from typing import NamedTuple

from brook_logic._support.wording import listing
from brook_logic.errors import ArgumentError
from brook_logic.lessons.lesson_12.scenes import SCENES, Deal
from brook_logic.render.worlds import label, worlds_svg
from brook_logic.screens.screen import Event, Screen
from brook_logic.worlds import Worlds


class Said(NamedTuple):
    words: str
    before: Worlds[Deal]
    after: Worlds[Deal]


class Announcements(Screen):
    template = "announcements"
    scenes = SCENES
    label = staticmethod(label)

    def __init__(self, scene: str = "Three spades") -> None:
        if scene not in SCENES:
            raise ArgumentError(f"There is no scene {scene!r}. Choose {listing(map(repr, SCENES), 'or')}.")
        self._begin(scene)
        super().__init__()

    def _begin(self, name: str, real: Deal | None = None) -> None:
        self.name, self.scene = name, SCENES[name]
        self.deals = list(self.scene.worlds)
        self.real = real or self.scene.real
        self.said: list[Said] = []

    @property
    def left(self) -> Worlds[Deal]:
        return self.said[-1].after if self.said else self.scene.worlds

    def boxes(self, seat: str) -> list[tuple[Worlds[Deal], int]]:
        """The seat's look-alikes at the start, each with how many of them are left."""
        piles = self.scene.worlds.split(self.scene.worlds.sees[seat]).values()
        return [(pile, sum(deal in self.left for deal in pile)) for pile in piles]

    def knows(self, seat: str) -> bool:
        return self.left.knows_which(seat)(self.real)

    def _hear(self, words: str, after: Worlds[Deal]) -> None:
        # Of several announcements in a row that change nothing, only the last is kept.
        if self.said and self.said[-1].before == after:
            self.said.pop()
        self.said.append(Said(words, self.left, after))

    def do_ask(self, event: Event) -> None:
        """With no seat, all answer at once: so each answer rests on the worlds as they were before any."""
        seats = [event.value] if event.value else list(self.left.sees)
        after = self.left
        for seat in seats:
            after = after.hear(self.left.knows_which(seat), self.knows(seat))
        answers = {True: "“I know.”", False: "“I don't know.”"}
        self._hear(" ".join(f"{seat}: {answers[self.knows(seat)]}" for seat in seats), after)

    def do_news(self, event: Event) -> None:
        if self.scene.news:
            words, statement = self.scene.news
            self._hear(f"Dee: “{words}”", self.left.where(statement))

    def do_real(self, event: Event) -> None:
        self._begin(self.name, self.deals[int(event.value)])

    def do_restart(self, event: Event) -> None:
        self.said = []

    def do_scene(self, event: Event) -> None:
        self._begin(event.value)

    def picture(self) -> str:
        return worlds_svg(self.scene.worlds)

    def describe(self) -> str:
        return f"Who cannot tell which worlds apart. {self.scene.story}"
