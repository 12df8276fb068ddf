"""The messages between a screen and its pages, whatever carries them.

A page, which names itself in `page`, sends one of these:

- `hello`, to get the whole drawing;
- an `action`, with its `value`, the `fields`, any file's `data` in base64, its own count `n`, and the number
  of the drawing that was `seen`;
- a `part` of the JSON text of a long message, and whether it is the `last`.

It is sent the number of the latest `drawing`, the `notice`, and either the `html` and `style`, or any `edits`
to the drawing before. An answer also says `to` which page, for which `n`, whether the same control could be
used `again`, and any `file` to save.
"""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias, TypeVar

from brook_logic.errors import BrookError
from brook_logic.screens.controls import Offer
from brook_logic.screens.screen import BASE, Screen, StateError

Message: TypeAlias = dict[str, Any]
Edit: TypeAlias = str | list[int]
_Kind = TypeVar("_Kind")

LARGEST_MESSAGE = 24_000_000
"""Characters: room for a 5 MB file in base64, beside 5 MB of notes in JSON."""
SOCKET = BASE / "socket.js"
_LONGEST_NAME = 200


class ProtocolError(BrookError):
    """A message that no page of ours would send."""


@cache
def script(host: Path) -> str:
    """The JavaScript module that shows screens through this host's script."""
    files = [BASE / "patch.js", BASE / "local.js", BASE / "screen.js", host]
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


class Request(NamedTuple):
    """An action that a page asks for."""

    link: "Link"
    page: str
    n: int
    seen: int
    action: str
    value: str
    fields: dict[str, str]
    data: bytes


class Link:
    """Joins a screen to the pages that hear `send`."""

    def __init__(self, screen: Screen, send: Callable[[Message], object]) -> None:
        self.screen, self._send = screen, send
        self._offer, self._drawing = Offer(), 0
        self._html, self._notice = "", ""
        self._moment: object = None
        self._answer: Message | None = None
        self._changes()
        screen.links.append(self)

    @property
    def is_answering(self) -> bool:
        return self._answer is not None

    def whole(self) -> Message:
        """All that a page needs to show the screen."""
        self._changes()
        screen = self.screen
        return {
            "drawing": self._drawing,
            "notice": screen.notice,
            "html": screen.html,
            "style": screen.stylesheet,
        }

    def read(self, message: Message) -> Request | None:
        """The action that the message asks for. A hello, or an action not on offer, is answered here."""
        page = _name(message, "page")
        if "hello" in message:
            self._greet(message)
            self._post({**self.whole(), "to": page})
            return None
        action, value, fields = (
            _name(message, "action"),
            _text(message, "value"),
            _get(message, "fields", dict),
        )
        fields = {name: _text(fields, name) for name in fields}
        try:
            data = b64decode(_get(message, "data", str, ""), validate=True)
        except ValueError:
            raise ProtocolError('The message\'s "data" is not base64.') from None
        request = Request(
            self, page, _get(message, "n", int), _get(message, "seen", int), action, value, fields, data
        )
        if self._allows(request):
            return request
        self.answer(request)
        return None

    def answer(self, request: Request) -> None:
        """Take the action. However often it redraws, and even if it fails, the page gets one answer."""
        answer = self._answer = {"to": request.page, "n": request.n}
        try:
            if self._allows(request):
                self.screen.act(request.action, request.value, request.fields, request.data)
        finally:
            self._answer = None
            answer |= self._changes()
            self._post(answer | {"again": self._allows(request)})

    def receive(self, message: Message) -> None:
        if request := self.read(message):
            self.answer(request)

    def show(self) -> None:
        if not self.is_answering:
            notice = self._notice
            changes = self._changes()
            if "edits" in changes or self._notice != notice:
                self._post(changes)

    def hand_over(self, name: str, text: str) -> None:
        file = {"file": {"name": name, "text": text}}
        if self._answer is None:
            self._post(self._changes() | file)
        else:
            self._answer |= file

    def turn_to(self, screen: Screen) -> None:
        """Show another screen in this one's place."""
        self.close()
        self.screen, self._offer, self._html = screen, Offer(), ""
        screen.links.append(self)
        self._post(self.whole())

    def close(self) -> None:
        if self in self.screen.links:
            self.screen.links.remove(self)

    def _greet(self, hello: Message) -> None:
        """Called before a page is sent the whole drawing."""

    def _post(self, message: Message) -> None:
        self._send(message)

    def _allows(self, request: Request) -> bool:
        return request.seen <= self._drawing and self._offer.allows(
            request.action, request.value, request.seen
        )

    def _changes(self) -> Message:
        """Catch up with the screen."""
        screen, changes = self.screen, dict[str, Any]()
        if (screen.html, screen.moment) != (self._html, self._moment):
            changes["edits"] = edits(self._html, screen.html)
            self._drawing, self._html, self._moment = self._drawing + 1, screen.html, screen.moment
            self._offer.update(self._drawing, self._html, self._moment)
        self._notice = screen.notice
        return changes | {"drawing": self._drawing, "notice": self._notice}


class KeepingLink(Link):
    """A link whose pages keep the screen's snapshot, because Python may not outlive them.

    A snapshot is packed, so that a hidden card in it cannot be read at a glance. It is resumed only by a
    screen that nobody has used yet, and whose `origin` is the same.
    """

    def __init__(self, screen: Screen, send: Callable[[Message], object], origin: str = "") -> None:
        super().__init__(screen, send)
        self._origin = f"{origin}\n"
        self._is_greeted = False
        self._kept: str | None = None

    def _greet(self, hello: Message) -> None:
        is_first, self._is_greeted, self._kept = not self._is_greeted, True, None
        if is_first and (packed := _get(hello, "snapshot", str, "")):
            try:
                text = zlib.decompressobj().decompress(b64decode(packed), LARGEST_MESSAGE).decode()
                if text.startswith(self._origin):
                    self.screen.resume(text.removeprefix(self._origin))
            except StateError as error:
                self.screen.notice = str(error)
            except (ValueError, zlib.error):
                raise ProtocolError('The message\'s "snapshot" is not one of ours.') from None

    def _post(self, message: Message) -> None:
        if self._is_greeted and (snapshot := self.screen.snapshot()) not in (None, self._kept):
            self._kept = snapshot
            message["snapshot"] = b64encode(zlib.compress(f"{self._origin}{snapshot}".encode(), 1)).decode()
        super()._post(message)


class Parts:
    """Puts long messages together again. A Jupyter server closes a socket that brings 10 MB at once."""

    def __init__(self, largest: int = LARGEST_MESSAGE) -> None:
        self._largest = largest
        self._so_far: dict[str, str] = {}

    def join(self, message: Message) -> Message | None:
        """The whole message, once this is the last of it."""
        if "part" not in message:
            return message
        page = _name(message, "page")
        self._so_far[page] = self._so_far.get(page, "") + _get(message, "part", str)
        if sum(len(text) + _LONGEST_NAME for text in self._so_far.values()) > self._largest:
            self._so_far.clear()
            raise ProtocolError(f"A message is at most {self._largest:,} characters long.")
        return _parsed(self._so_far.pop(page)) if message.get("last") else None


class Switchboard:
    """All the screens of one websocket, whose other end is socket.js. Each message names its `screen`."""

    def __init__(
        self,
        find: Callable[[str], Screen | None],
        send: Callable[[Message], object],
        largest: int = LARGEST_MESSAGE,
        link: Callable[[Screen, Callable[[Message], object]], Link] = Link,
    ) -> None:
        self._find, self._send, self._link, self._parts = find, send, link, Parts(largest)
        self._links: dict[str, Link] = {}

    def receive(self, text: str | bytes) -> None:
        if request := self.read(text):
            request.link.answer(request)

    def read(self, text: str | bytes) -> Request | None:
        """The first half of `receive`, for a server that has slow work to await before the answer."""
        if not (message := _parsed(text)):
            self._send({})
            return None
        name = _name(message, "screen")
        if name not in self._links and (screen := self._find(name)) is not None:
            self._links[name] = self._link(screen, lambda message: self._send({"screen": name, **message}))
        if name in self._links and (whole := self._parts.join(message)) is not None:
            return self._links[name].read(whole)
        return None

    def turn_to(self, name: str, screen: Screen) -> None:
        """Show another screen under this name. A page that has yet to ask for it gets what `find` gives."""
        if name in self._links:
            self._links[name].turn_to(screen)

    def close(self) -> None:
        for link in self._links.values():
            link.close()


def edits(old: str, new: str) -> list[Edit]:
    """The new text, as its own lines and as runs of the old text's lines, each a start and a length."""
    lines = old.split("\n")
    places = {line: place for place, line in enumerate(lines)}
    found: list[Edit] = []
    run: list[int] = []
    for line in new.split("\n"):
        if run and (end := run[0] + run[1]) < len(lines) and lines[end] == line:
            run[1] += 1
        else:
            run = [places[line], 1] if line in places else []
            found.append(run or line)
    return found


def edited(old: str, edits: list[Edit]) -> str:
    lines = old.split("\n")
    return "\n".join(
        edit if isinstance(edit, str) else "\n".join(lines[edit[0] : sum(edit)]) for edit in edits
    )


def _parsed(text: str | bytes) -> Message:
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict):
        raise ProtocolError("A message is a JSON object.")
    return message


def _get(message: Message, key: str, kind: type[_Kind], default: _Kind | None = None) -> _Kind:
    value = message.get(key, default)
    if not isinstance(value, kind):
        raise ProtocolError(f'The message\'s "{key[:_LONGEST_NAME]}" must be of type {kind.__name__}.')
    return value


def _text(message: Message, key: str) -> str:
    """JSON can hold half a character, which could be neither stored nor sent on."""
    return _get(message, key, str).encode(errors="replace").decode()


def _name(message: Message, key: str) -> str:
    if len(name := _text(message, key)) > _LONGEST_NAME:
        raise ProtocolError(f'The message\'s "{key}" is at most {_LONGEST_NAME} characters long.')
    return name
