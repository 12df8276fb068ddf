"""Screens in Chromium with no Jupyter and no server, for quick browser tests and screenshots.

python -m tools.stage MODULE:CLASS out.png [--phone] [--dark] [ACTION[=VALUE] ...]

Playwright itself stands in for the page's server and its websocket, so Python runs only while the caller is
inside some call of Playwright's, as it is in `expect` and in `settle`.
"""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pkgutil import resolve_name

from playwright.sync_api import Browser, Locator, Route, WebSocketRoute, expect, sync_playwright

from brook_logic.screens.link import SOCKET, KeepingLink, Switchboard, script
from brook_logic.screens.screen import Screen
from tools.browser import launch

ADDRESS = "http://stage.invalid/"
_PAGE = """<!doctype html><meta charset="utf-8"><meta name="color-scheme" content="light dark">
<meta name="viewport" content="width=device-width, initial-scale=1"><body style="margin: 8px">{places}
<script type="module">
import {{ connect }} from "./screens.js";
// Python may be away in the test for a long time, so the page answers its own heartbeat.
const {{ send }} = WebSocket.prototype;
WebSocket.prototype.send = function (data) {{
  if (data !== "{{}}") send.call(this, data);
  else if (!window.isSilent) this.onmessage({{ data }});
}};
connect("socket");
</script>"""
_TOO_WIDE = """hosts => hosts.flatMap(host => [...host.shadowRoot.querySelectorAll("*")]
    .filter(node => node.getBoundingClientRect().right > host.getBoundingClientRect().right + 1)
    .map(node => node.outerHTML.slice(0, 80)))"""


class Stage:
    """A page of screens. Given what makes a screen, it makes a new one at each load, as an app does."""

    def __init__(
        self,
        browser: Browser,
        *screens: Screen | Callable[[], Screen],
        phone: bool = False,
        dark: bool = False,
    ) -> None:
        self._given = screens
        self.screens: list[Screen] = []
        self.faults: list[BaseException] = []
        """What Python or the page's script has raised."""
        self._held: list[Callable[[], None]] | None = None
        self._sockets: list[tuple[WebSocketRoute, Switchboard]] = []
        self._is_cut = False
        context = browser.new_context(
            viewport={"width": 390, "height": 844} if phone else {"width": 1366, "height": 768},
            is_mobile=phone,
            has_touch=phone,
            color_scheme="dark" if dark else "light",
        )
        context.route("**", self._serve)
        context.route_web_socket("**/socket", self._connect)
        self.page = context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(error))
        self.page.goto(ADDRESS)
        self.settle()

    def control(self, action: str, value: str | None = None) -> Locator:
        which = "" if value is None else f"[data-value={json.dumps(value, ensure_ascii=False)}]"
        return self.page.locator(f".brook [data-act={action}]{which}")

    def settle(self) -> None:
        """Wait until every screen is drawn, and every action has been answered."""
        expect(self.page.locator(".brook:not([data-waiting]) .panel:not(:empty)")).to_have_count(
            len(self._given)
        )

    @contextmanager
    def delayed(self) -> Iterator[None]:
        """What the page sends reaches Python only when the block ends."""
        self._held = []
        yield
        self.page.wait_for_timeout(20)
        held, self._held = self._held, None
        for deliver in held:
            deliver()
        self.settle()

    def cut(self) -> None:
        """Close the connection, and refuse new ones until `mend`."""
        self._is_cut = True
        while self._sockets:
            socket, board = self._sockets.pop()
            board.close()
            socket.close()

    def mend(self) -> None:
        self._is_cut = False
        expect(self.page.locator(".brook[data-lost]")).to_have_count(0)

    def too_wide(self) -> list[str]:
        """The elements that stick out of their screen."""
        return list(self.page.locator(".brook").evaluate_all(_TOO_WIDE))

    def _serve(self, route: Route) -> None:
        if route.request.url == ADDRESS:
            self.screens = [each if isinstance(each, Screen) else each() for each in self._given]
            places = "<br>".join(f'<div data-screen="{n}"></div>' for n in range(len(self.screens)))
            route.fulfill(content_type="text/html", body=_PAGE.format(places=places))
        elif route.request.url.endswith("screens.js"):
            route.fulfill(content_type="text/javascript", body=script(SOCKET))
        else:
            route.fulfill(content_type="text/html", body="<p>Elsewhere</p>")

    def _connect(self, socket: WebSocketRoute) -> None:
        if self._is_cut:
            socket.close()
            return
        board = Switchboard(
            lambda name: self.screens[int(name)],
            lambda reply: socket.send(json.dumps(reply)),
            link=KeepingLink,
        )
        self._sockets.append((socket, board))

        def receive(text: str | bytes) -> None:
            if self._held is not None:
                self._held.append(lambda: receive(text))
                return
            try:
                board.receive(text)
            except Exception as error:
                self.faults.append(error)

        socket.on_message(receive)


if __name__ == "__main__":
    name, path, *actions = (word for word in sys.argv[1:] if not word.startswith("--"))
    screen = resolve_name(name)()
    for action in actions:
        screen.act(*action.split("=", 1))
    with sync_playwright() as driver:
        stage = Stage(launch(driver), screen, phone="--phone" in sys.argv, dark="--dark" in sys.argv)
        stage.page.screenshot(path=path, full_page=True, animations="disabled")
