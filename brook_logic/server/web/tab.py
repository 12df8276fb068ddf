"""One open page's websocket, which carries all of that page's screens."""

import asyncio
import json
from collections.abc import Awaitable
from contextlib import suppress
from functools import partial
from typing import Any

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from brook_logic.errors import BrookError
from brook_logic.screens.link import Message, ProtocolError, Request, Switchboard
from brook_logic.screens.screen import Screen
from brook_logic.server import limits
from brook_logic.server.live import Held, log
from brook_logic.server.page import Page, Redirect, SlowScreen
from brook_logic.server.web.guards import Guarded

_FINAL = 4000
"""A page does not come back by itself after this close code, and shows the reason."""
_HEARTBEAT_SECONDS = 2


class TabHandler(WebSocketHandler, Guarded):
    is_stale = False
    _is_open = False

    def check_origin(self, origin: str) -> bool:
        return self.is_own(origin)

    def get_compression_options(self) -> dict[str, Any]:
        return {"compression_level": 3, "mem_level": 4}

    async def open(self, *_: str, **__: str) -> None:
        self.path = self.get_argument("page", "")
        self._live, self._visitor = self.site.live, self.visit().visitor.id
        self._held: dict[str, Held] = {}
        self._board = Switchboard(self._find, self._send)
        self._written: asyncio.Future[None] | None = None
        if not self.has_cookie:
            self.end("This page needs its one cookie. Allow it, and reload.")
        elif sum(map(len, self._live.tabs.values())) >= limits.CONNECTIONS:
            self.end(f"This server is full: it has {limits.CONNECTIONS:,} pages open. Reload in a while.")
        elif page := self._ask_for_page():
            self._page, self._is_open = page, True
            self.set_nodelay(True)
            self._live.arrive(self._visitor, self)
            for name, slot in page.slots.items():
                if slot.wake and self._is_open:
                    await self._meanwhile(slot.wake(partial(self._hold, name)))

    async def on_message(self, message: str | bytes) -> None:
        """Tornado reads no further until this returns, so a page that floods only makes itself wait."""
        if wait := self.site.shares.wait(self._visitor):
            await self._meanwhile(asyncio.sleep(wait))
        if self._written and not self._written.done():
            await asyncio.wait([self._written])
        try:
            with self.site.shares.charge(self._visitor):
                self.catch_up()
                # A click is judged by what its screen should be showing by now.
                for held in list(self._held.values()):
                    self._live.draw_if_due(held)
                request = self._board.read(message) if self._is_open else None
            if request:
                await self._answer(request)
            self.site.on_activity()
        except ProtocolError:
            self.end("This page sent something that the server cannot read. Reload it.")
        except Exception:
            log.exception("A message from the page /%s could not be answered.", self.path)
        # A message that has already arrived would otherwise be read ahead of everybody else's.
        await asyncio.sleep(0)

    def on_close(self) -> None:
        if self._is_open:
            self._is_open = False
            self._board.close()
            for held in self._held.values():
                self._live.let_go(held, self)
            self._live.leave(self._visitor, self)

    def go(self, path: str) -> None:
        self._write({"go": path})
        self.drop()

    def drop(self) -> None:
        self.on_close()
        self.close()

    def end(self, reason: str) -> None:
        self.on_close()
        self.close(_FINAL, reason)

    def catch_up(self) -> None:
        is_stale, self.is_stale = self.is_stale, False
        if not (is_stale and self._is_open and (page := self._ask_for_page())):
            return
        if page.slots.keys() != self._page.slots.keys():
            self.go(self.path)
            return
        self._page = page
        for name, held in list(self._held.items()):
            if held.slot.variant != page.slots[name].variant:
                self._live.let_go(self._held.pop(name), self)
                self._board.turn_to(name, self._hold(name))

    def _ask_for_page(self) -> Page | None:
        """The page, unless the visitor now belongs on another one. Then they are on their way."""
        visit = self.visit()
        try:
            page = self.site.page(self.path, visit)
        except BrookError:
            page = Redirect(self.path)
        if visit.visitor.id != self._visitor:
            page = Redirect(self.path)
        elif (sent_to := visit.visitor.sent_to) == self.path:
            self.site.visitors.change(self._visitor, sent_to=None)
        elif sent_to is not None and self.path != "name" and not self.site.quizzes.holding(visit.visitor):
            # Somebody who is choosing their name follows afterwards.
            page = Redirect(sent_to)
        if isinstance(page, Page):
            return page
        self.go(page.path if isinstance(page, Redirect) else "")
        return None

    def _find(self, name: str) -> Screen | None:
        return self._hold(name) if name in self._page.slots else None

    def _hold(self, name: str) -> Screen:
        self._held[name] = self._live.hold(self._visitor, name, self._page.slots[name], self)
        return self._held[name].screen

    async def _answer(self, request: Request) -> None:
        screen = request.link.screen
        largest = next(held.slot.largest for held in self._held.values() if held.screen is screen)
        if len(request.data) + len(request.value) + sum(map(len, request.fields.values())) > largest:
            screen.notice = f"That is too large. This page takes up to {largest // 1000:,} kB at once."
            # No screen offers an action with no name, so this is answered and not taken.
            request = request._replace(action="")
        elif isinstance(screen, SlowScreen):
            await self._meanwhile(
                screen.prepare((request.action, request.value, request.fields, request.data))
            )
        with self.site.shares.charge(self._visitor):
            request.link.answer(request)

    async def _meanwhile(self, work: Awaitable[None]) -> None:
        """The page's heartbeats go unread while it waits, so it is told unasked that the server is alive."""
        task = asyncio.ensure_future(work)
        while not (await asyncio.wait([task], timeout=_HEARTBEAT_SECONDS))[0]:
            self._write({})
        task.result()

    def _send(self, message: Message) -> None:
        """A reply is the page's acknowledgement, so what it shows is stored first."""
        if self._is_open:
            try:
                if held := self._held.get(message.get("screen", "")):
                    self._live.keep(held)
            except BrookError as error:
                self.end(str(error))
            else:
                self._write(message)

    def _write(self, message: Message) -> None:
        with suppress(WebSocketClosedError):
            self._written = self.write_message(json.dumps(message, separators=(",", ":")))
            # It fails if the socket closes first, which is nothing to report.
            self._written.add_done_callback(lambda written: written.cancelled() or written.exception())
