"""The anywidget that hosts a screen in a notebook."""

import json
from functools import wraps
from hashlib import sha256
from pathlib import Path
from secrets import token_hex
from typing import Any

import anywidget
import traitlets
from IPython.core.getipython import get_ipython

from brook_logic.screens.link import KeepingLink, Message, Parts, script
from brook_logic.screens.screen import Screen

_RUN = token_hex(8)
"""Tells this kernel from the one before a restart."""


class Panel(anywidget.AnyWidget):
    """A screen as a widget. The screen's own attributes and methods can be reached through it."""

    _esm = script(Path(__file__).with_suffix(".js"))

    opening = traitlets.Dict().tag(sync=True)
    """What a page shows until the kernel has answered it, which waits while other cells run."""

    def __init__(self, screen: Screen, name: str | None = None, origin: str = "") -> None:
        self._link, self._parts = KeepingLink(screen, lambda message: self.send(message), origin), Parts()
        self._name = _digest(_running_cell(), screen.describe() if name is None else name)
        super().__init__(opening=self._opening())
        self.on_msg(self._receive)

    def __init_subclass__(cls, shows: type[Screen] | None = None, **options: Any) -> None:
        """`class Table(Panel, shows=TableScreen)` is a widget that takes that screen's arguments."""
        super().__init_subclass__(**options)
        if shows is None:
            return

        @wraps(shows.__init__)
        def start(self: Panel, *arguments: Any, **keywords: Any) -> None:
            screen = shows(*arguments, **keywords)
            try:
                origin = _digest(arguments, keywords)
            except (TypeError, ValueError):
                # There is no telling whether a game, say, is the one that an earlier kernel was given.
                origin = token_hex(8)
            Panel.__init__(self, screen, cls.__name__, origin)

        cls.__init__, cls.__doc__ = start, shows.__doc__  # type: ignore[method-assign]

    @property
    def screen(self) -> Screen:
        return self._link.screen

    def close(self) -> None:
        if "_link" in vars(self):
            self._link.close()
        super().close()

    def _opening(self) -> Message:
        return {**self._link.whole(), "name": self._name, "run": _RUN}

    def _receive(self, _: object, message: Message, __: object) -> None:
        if (whole := self._parts.join(message)) is not None:
            self._link.receive(whole)

    def __getattr__(self, name: str) -> Any:
        if name == "screen" or name.startswith("_"):
            raise AttributeError(name)
        return getattr(self.screen, name)

    def __setattr__(self, name: str, value: object) -> None:
        is_the_screens = (
            not name.startswith("_") and not hasattr(type(self), name) and hasattr(self.screen, name)
        )
        if is_the_screens:
            setattr(self.screen, name, value)
        else:
            super().__setattr__(name, value)

    def __repr__(self) -> str:
        return self.screen.describe()

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        self.opening = self._opening()
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        data["text/plain"] = self.screen.describe()
        if picture := self.screen.picture():
            data["image/svg+xml"] = picture
        return data, metadata


def _running_cell() -> object:
    """The cell's id and code, where the kernel tells them."""
    request = getattr(get_ipython(), "parent_header", None) or {}
    return request.get("metadata", {}).get("cellId"), request.get("content", {}).get("code")


def _digest(*plain_values: object) -> str:
    return sha256(json.dumps(plain_values).encode()).hexdigest()[:16]
