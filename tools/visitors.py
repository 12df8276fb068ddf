"""`brook serve` on loopback, and visitors that talk to it as a browser does. For tests and benchmarks."""

import json
import re
import subprocess
import sys
import tempfile
import time
from base64 import b64encode
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote, urlencode, urlsplit

from websockets import ConnectionClosed
from websockets.sync.client import ClientConnection, connect
from websockets.typing import Origin

from brook_logic.screens.controls import controls
from brook_logic.screens.link import edited

PATIENCE = 60.0
_PART = 400_000


class Server:
    """The real command, in a process of its own. It keeps its port when it is started again."""

    def __init__(self, folder: Path, python: Sequence[str] = (sys.executable,)) -> None:
        self.folder, self._python, self.port = folder, python, 0
        self.start()

    def start(self) -> None:
        options = [f"--port={self.port}", f"--data={self.folder}", "--no-browser"]
        command = [*self._python, "-m", "brook_logic", "serve", *options]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        assert self.process.stdout
        for line in self.process.stdout:
            if found := re.search(r"(http://127.0.0.1:(\d+)/)unlock\?secret=(\S+)", line):
                self.address, self.port, self.secret = found[1], int(found[2]), found[3]
                return
        raise RuntimeError("The server did not start.")

    def kill(self) -> None:
        """With no warning, as `kill -9` does."""
        self.process.kill()
        self.process.wait()
        assert self.process.stdout
        self.process.stdout.close()


@contextmanager
def temporary_server() -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        try:
            yield server
        finally:
            server.kill()


class Reply(NamedTuple):
    status: int
    headers: Mapping[str, str]
    data: bytes

    @property
    def text(self) -> str:
        return self.data.decode()


class Person:
    """One browser, with its cookies. It follows no redirect by itself."""

    def __init__(self, address: str) -> None:
        self._url = urlsplit(address)
        self.origin = f"http://{self._url.netloc}"
        self.cookies: dict[str, str] = {}

    def ask(self, path: str, form: Mapping[str, str] | None = None, **headers: str) -> Reply:
        """GET, or with a form POST."""
        connection = HTTPConnection(self._url.netloc, timeout=PATIENCE)
        if form is not None:
            headers = {"Origin": self.origin, "Content-Type": "application/x-www-form-urlencoded", **headers}
        method, body = ("GET", None) if form is None else ("POST", urlencode(form))
        connection.request(method, self._url.path + path, body, self._cookie_header | headers)
        with connection.getresponse() as reply:
            for line in reply.headers.get_all("Set-Cookie", []):
                self.cookies |= {name: cookie.value for name, cookie in SimpleCookie(line).items()}
            result = Reply(reply.status, dict(reply.headers), reply.read())
        connection.close()
        return result

    def join(self, code: str, name: str, key: str = "") -> Reply:
        self.ask("join")
        return self.ask("join", {"code": code, "name": name, "key": key})

    def socket(self, path: str, origin: str | None = None) -> ClientConnection:
        address = f"ws://{self._url.netloc}{self._url.path}socket?page={quote(path)}"
        return connect(
            address,
            origin=Origin(origin or self.origin),
            additional_headers=self._cookie_header,
            proxy=None,
            max_size=None,
            max_queue=None,
            ping_interval=None,
            open_timeout=PATIENCE,
            close_timeout=1,
        ).__enter__()

    def open(self, path: str) -> "Tab":
        """Load the page, and wait for all of its screens."""
        page = self.ask(path)
        if page.status != 200:
            raise LookupError(f"/{path} gave {page.status} {page.headers.get('Location', '')}")
        return Tab(self.socket(path), re.findall(r'data-screen="([^"]+)"', page.text))

    @property
    def _cookie_header(self) -> dict[str, str]:
        return {"Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items())}


@dataclass
class Shown:
    html: str = ""
    notice: str = ""
    drawing: int = 0

    def offers(self, action: str) -> list[str]:
        """The values of the enabled controls of this action."""
        values = (control.value for control in controls(self.html) if control.action == action)
        return [value if isinstance(value, str) else "" for value in values]


class Tab:
    def __init__(self, socket: ClientConnection, screens: list[str]) -> None:
        self.socket, self._count = socket, 0
        self.screens = {name: Shown() for name in screens}
        self.heard: list[str] = []
        """Every message, as it came."""
        self.went_to: str | None = None
        # The server may have sent the page elsewhere already, and closed the socket.
        with suppress(ConnectionClosed):
            for name in screens:
                self._send({"screen": name, "hello": True})
        self.until(lambda: self.went_to is not None or all(one.drawing for one in self.screens.values()))

    def __getitem__(self, name: str) -> Shown:
        return self.screens[name]

    def act(
        self, screen: str, action: str, value: str = "", fields: Mapping[str, str] = {}, data: bytes = b""
    ) -> dict[str, Any]:
        """Click, and give the answer. If the server sends the tab to another page instead, give that."""
        self._count += 1
        self.catch_up()
        click = {"action": action, "value": value, "fields": dict(fields), "data": b64encode(data).decode()}
        self._send({"screen": screen, "n": self._count, "seen": self[screen].drawing, **click})
        while (message := self.hear()).get("n") != self._count and "go" not in message:
            pass
        return message

    def hear(self, timeout: float = PATIENCE) -> dict[str, Any]:
        self.heard.append(str(self.socket.recv(timeout)))
        message: dict[str, Any] = json.loads(self.heard[-1])
        self.went_to = message.get("go", self.went_to)
        if shown := self.screens.get(message.get("screen", "")):
            shown.html = edited(shown.html, message["edits"]) if "edits" in message else shown.html
            shown.html = message.get("html", shown.html)
            shown.notice, shown.drawing = message["notice"], message["drawing"]
        return message

    def catch_up(self) -> None:
        """Take in what has arrived."""
        with suppress(TimeoutError):
            while self.went_to is None:
                self.hear(0)

    def until(self, holds: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not holds():
            self.hear(deadline - time.monotonic())

    def shows(self, screen: str, words: str) -> None:
        """Wait for the words."""
        self.until(lambda: words in self[screen].html)

    def goes(self) -> str:
        """Wait to be sent to another page."""
        self.until(lambda: self.went_to is not None)
        return str(self.went_to)

    def close(self) -> None:
        self.socket.close()

    def _send(self, message: dict[str, Any]) -> None:
        text = json.dumps({**message, "page": "tab"})
        if len(text) <= _PART:
            self.socket.send(text)
            return
        for at in range(0, len(text), _PART):
            part = {"part": text[at : at + _PART], "last": at + _PART >= len(text)}
            self.socket.send(json.dumps({"screen": message["screen"], "page": "tab", **part}))


def open_class(address: str, secret: str | None, teacher: Person | None = None) -> tuple[Person, Tab, str]:
    """A teacher, their page of a new class, and its code."""
    teacher = teacher or Person(address)
    if secret:
        teacher.ask(f"unlock?secret={secret}")
    classes = teacher.open("host")
    page = teacher.open(classes.act("classes", "open", fields={"name": "Period 3"})["go"])
    [code] = re.findall(r"code=(\w+)", next(iter(page.screens.values())).html)
    return teacher, page, code
