"""What a page function is given, and what it gives back."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from brook_logic.errors import BrookError
from brook_logic.screens.screen import Screen
from brook_logic.server import limits
from brook_logic.server.visitors import Visitor

if TYPE_CHECKING:
    from brook_logic.server.site import Site

_TEMPLATES = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)


class RefusalError(BrookError):
    """A page that is not there, or not for this visitor."""

    def __init__(self, message: str, status: int = 404) -> None:
        super().__init__(message)
        self.status = status


class Visit(NamedTuple):
    site: Site
    visitor: Visitor
    is_host: bool
    address: str
    """The home page's address, as other people can reach it. It ends with a slash."""


class Slot(NamedTuple):
    """A place for a screen. Slots of one name hold one screen, in all of a visitor's tabs and pages."""

    make: Callable[[], Screen]
    topic: str = ""
    """`Live.redraw` draws again the screens of a topic."""
    variant: object = None
    """When this changes, the screen is made afresh."""
    largest: int = limits.ACTION_BYTES
    """The most that one action may bring, in its file and its fields."""
    wake: Callable[[Callable[[], Screen]], Awaitable[None]] | None = None
    """Slow work to await before a tab is sent anything. It is given a way to get the screen."""


Action = tuple[str, str, Mapping[str, str], bytes]
"""The arguments of `Screen.act`."""


class SlowScreen(Screen):
    """A screen whose actions need work that must not hold up other people."""

    async def prepare(self, action: Action) -> None:
        """Awaited before each `act`."""


@dataclass
class Page:
    title: str
    slots: Mapping[str, Slot] = field(default_factory=dict)
    body: Markup | None = None
    """Has a `place` for each slot. With none, the screens stand one below another."""
    look: str = ""
    """A class in site.css: `reading` is a narrow column, and `projector` has no menu and fills the window."""


class Redirect(NamedTuple):
    path: str


class Download(NamedTuple):
    name: str
    content: Callable[[], bytes]
    """It is called in a thread, so it must keep away from the database."""


def place(name: str) -> Markup:
    return Markup('<div class="screen" id="{0}" data-screen="{0}"></div>').format(name)


def fill(template: str, **values: object) -> Markup:
    return Markup(_TEMPLATES.get_template(f"{template}.html").render(values, place=place))
