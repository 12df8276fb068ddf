"""The anywidget that hosts a screen in a notebook."""

from functools import wraps
from typing import Any

import anywidget
import traitlets

from brook_logic.screens.screen import BASE, Screen


class Panel(anywidget.AnyWidget):
    """A screen as a widget. The screen's own attributes and methods can be reached through it."""

    _esm = (BASE / "screen.js").read_text(encoding="utf-8")

    # All that the browser is ever sent is these three and the messages of `save`.
    html = traitlets.Unicode().tag(sync=True)
    stylesheet = traitlets.Unicode().tag(sync=True)
    notice = traitlets.Unicode().tag(sync=True)

    def __init__(self, screen: Screen) -> None:
        super().__init__(html=screen.html, stylesheet=screen.stylesheet, notice=screen.notice)
        self.screen = screen
        screen.hosts.append(self)
        self.on_msg(self._receive)

    def __init_subclass__(cls, shows: type[Screen] | None = None, **options: Any) -> None:
        """`class Table(Panel, shows=TableScreen)` is a widget that takes that screen's arguments."""
        super().__init_subclass__(**options)
        if shows is None:
            return

        @wraps(shows.__init__)
        def start(self: Panel, *arguments: Any, **keywords: Any) -> None:
            Panel.__init__(self, shows(*arguments, **keywords))

        cls.__init__, cls.__doc__ = start, shows.__doc__  # type: ignore[method-assign]

    def show(self) -> None:
        with self.hold_sync():
            self.html, self.notice = self.screen.html, self.screen.notice

    def save(self, name: str, text: str) -> None:
        self.send({"download": name, "text": text})

    def _receive(self, _: object, message: dict[str, Any], buffers: list[memoryview]) -> None:
        self.screen.act(message["action"], message["value"], message["fields"], b"".join(buffers))

    def __getattr__(self, name: str) -> Any:
        if name == "screen" or name.startswith("_"):
            raise AttributeError(name)
        return getattr(self.screen, name)

    def __repr__(self) -> str:
        return self.screen.describe()

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        data["text/plain"] = self.screen.describe()
        if picture := self.screen.picture():
            data["image/svg+xml"] = picture
        return data, metadata
