"""The open tabs and their screens: keeping each screen's state, and pushing changes to other people."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Protocol

from brook_logic.errors import BrookError
from brook_logic.screens.screen import Screen
from brook_logic.server import limits
from brook_logic.server.database import Database
from brook_logic.server.page import Slot
from brook_logic.server.visitors import Visitors

log = logging.getLogger("brook")

_SOONEST, _LATEST = 0.3, 5.0
_BETWEEN_DRAWINGS = 0.001
"""Seconds. Reading a message takes the event loop several turns, and these are left free for it."""


class Tab(Protocol):
    path: str
    is_stale: bool

    def catch_up(self) -> None:
        """If it is stale, ask for its page again, and follow what has changed."""

    def go(self, path: str) -> None: ...

    def end(self, reason: str) -> None: ...

    def drop(self) -> None:
        """Close the socket. The page keeps trying to come back."""


@dataclass(eq=False)
class Held:
    """A visitor's screen, while it is in memory."""

    visitor: str
    name: str
    slot: Slot
    screen: Screen
    stored: str | None
    tabs: set[Tab] = field(default_factory=set)
    cost: float = 0
    """The seconds that it last took to draw for its topic."""


class Live:
    def __init__(self, database: Database, visitors: Visitors) -> None:
        self._database, self._visitors = database, visitors
        self.tabs: dict[str, list[Tab]] = {}
        """By visitor. Somebody who is not in here is away."""
        self.on_presence: list[Callable[[str], None]] = []
        """Each is called with a visitor who has opened or closed a tab."""
        self._held: dict[tuple[str, str], Held] = {}
        self._idle: dict[Held, None] = {}
        self._topics: dict[str, set[Held]] = defaultdict(set)
        self._redraws: dict[str, asyncio.TimerHandle] = {}
        self._due: dict[Held, None] = {}
        """The screens that are waiting to be drawn, in order."""
        self._next_drawing: asyncio.TimerHandle | None = None
        self._stale: dict[Tab, None] = {}

    # For pages and screens.

    def screens(self, topic: str) -> Iterator[Screen]:
        return (held.screen for held in list(self._topics.get(topic, ())))

    def redraw(self, topic: str, within: float = 0) -> None:
        """Draw the topic's screens again, after the present action. Calls in the meantime come to one."""
        if topic not in self._topics:
            return
        loop, booked = asyncio.get_running_loop(), self._redraws.get(topic)
        if booked is None or booked.when() > loop.time() + within:
            if booked:
                booked.cancel()
            self._redraws[topic] = loop.call_later(within, self._line_up, topic)

    def redraw_soon(self, topic: str) -> None:
        """For a large screen that many people change. The longer it takes to draw, the less often it is."""
        spacing = sum(held.cost for held in self._topics.get(topic, ())) / limits.SHARE_FOR_A_BOARD
        self.redraw(topic, within=min(max(spacing, _SOONEST), _LATEST))

    def finish_drawing(self, topic: str) -> None:
        """Draw at once those of the topic's screens that are still waiting for their turn."""
        for held in list(self._topics.get(topic, ())):
            self.draw_if_due(held)

    def refresh(self, visitor: str) -> None:
        """What the visitor may see has changed. That holds from their very next click."""
        for tab in self.tabs.get(visitor, ()):
            if not self._stale:
                asyncio.get_running_loop().call_soon(self._refresh_one)
            tab.is_stale, self._stale[tab] = True, None

    def send_to(self, visitor: str, path: str) -> None:
        """Take the visitor to a page: at once, or when their phone wakes."""
        self._visitors.change(visitor, sent_to=path)
        self.refresh(visitor)

    def move(self, visitor: str, path: str, start: str | None = None) -> None:
        """Take the visitor's open tabs to a page now: all of them, or those on the page `start`."""
        for tab in list(self.tabs.get(visitor, ())):
            if start in (None, tab.path):
                tab.go(path)

    def is_on(self, visitor: str, path: str) -> bool:
        return any(tab.path == path for tab in self.tabs.get(visitor, ()))

    def forget(self, visitor: str) -> None:
        self.move(visitor, "")
        for held in [held for held in self._held.values() if held.visitor == visitor]:
            self._drop(held)

    def close(self) -> None:
        self.on_presence.clear()
        for tab in [tab for tabs in self.tabs.values() for tab in tabs]:
            tab.drop()
        for booked in self._redraws.values():
            booked.cancel()
        self._due.clear()

    # For tabs.

    def arrive(self, visitor: str, tab: Tab) -> None:
        self.tabs.setdefault(visitor, []).append(tab)
        if len(self.tabs[visitor]) > limits.TABS:
            self.tabs[visitor][0].end(f"You have more than {limits.TABS} tabs open. Reload to use this one.")
        self._tell_presence(visitor)

    def leave(self, visitor: str, tab: Tab) -> None:
        self.tabs[visitor].remove(tab)
        if not self.tabs[visitor]:
            del self.tabs[visitor]
        self._tell_presence(visitor)

    def hold(self, visitor: str, name: str, slot: Slot, tab: Tab) -> Held:
        """The visitor's screen for that slot: the one in memory, or else a new one in its stored state."""
        held = self._held.get((visitor, name))
        if held and held.slot.variant != slot.variant:
            self._drop(held)
            held = None
        if held is None:
            held = self._held[visitor, name] = self._make(visitor, name, slot)
            if slot.topic:
                self._topics[slot.topic].add(held)
        elif held in self._idle:
            del self._idle[held]
            if slot.topic:
                held.screen.redraw()
        held.tabs.add(tab)
        return held

    def let_go(self, held: Held, tab: Tab) -> None:
        held.tabs.discard(tab)
        if not held.tabs and self._held.get((held.visitor, held.name)) is held:
            self._idle[held] = None
            if len(self._idle) > limits.IDLE_SCREENS:
                self._drop(next(iter(self._idle)))

    def draw_if_due(self, held: Held) -> None:
        if held not in self._due:
            return
        del self._due[held]
        start = time.thread_time()
        for tab in list(held.tabs):
            tab.catch_up()
        try:
            if held.tabs:
                held.screen.redraw()
        except Exception:
            log.exception("The screen %s could not be drawn.", held.name)
        held.cost = time.thread_time() - start

    def keep(self, held: Held) -> None:
        """Store the screen's state. This comes before any message that shows it."""
        state = held.screen.snapshot()
        if state is not None and state != held.stored:
            self._visitors.keep(held.visitor)
            self._database.run(
                "INSERT OR REPLACE INTO screens VALUES (?, ?, ?)", held.visitor, held.name, state
            )
            held.stored = state

    def _make(self, visitor: str, name: str, slot: Slot) -> Held:
        screen = slot.make()
        stored = self._database.value(
            "SELECT state FROM screens WHERE visitor = ? AND name = ?", visitor, name
        )
        if stored is not None:
            try:
                screen.resume(stored)
            except BrookError as error:
                # What was stored stays so until the visitor does something new here.
                screen.notice, stored = str(error), screen.snapshot()
        return Held(visitor, name, slot, screen, stored)

    def _drop(self, held: Held) -> None:
        del self._held[held.visitor, held.name]
        self._idle.pop(held, None)
        self._due.pop(held, None)
        if topic := held.slot.topic:
            self._topics[topic].discard(held)
            if not self._topics[topic]:
                del self._topics[topic]

    def _line_up(self, topic: str) -> None:
        del self._redraws[topic]
        self._due |= dict.fromkeys(self._topics.get(topic, ()))
        if self._next_drawing is None:
            self._book_drawing()

    def _book_drawing(self) -> None:
        loop = asyncio.get_running_loop()
        self._next_drawing = loop.call_later(_BETWEEN_DRAWINGS, self._draw_one) if self._due else None

    def _draw_one(self) -> None:
        """One screen at a time, so that a reply waits for no more than one drawing of somebody else's."""
        try:
            if self._due:
                self.draw_if_due(next(iter(self._due)))
        finally:
            self._book_drawing()

    def _refresh_one(self) -> None:
        """One tab at a turn, so that everybody else is answered in between."""
        tab = next(iter(self._stale))
        del self._stale[tab]
        if self._stale:
            asyncio.get_running_loop().call_soon(self._refresh_one)
        tab.catch_up()

    def _tell_presence(self, visitor: str) -> None:
        for listener in self.on_presence:
            listener(visitor)
