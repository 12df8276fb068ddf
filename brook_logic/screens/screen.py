"""The base of every screen: Python draws HTML, the browser patches it in place, and clicks come back."""

import inspect
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, Protocol

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from brook_logic._support import wording
from brook_logic.errors import BrookError
from brook_logic.render.grid import ROWS

BASE = Path(__file__).parent / "base"
"""The script, styles and macros that all screens share."""


class Event(NamedTuple):
    """Something that the person did."""

    value: str
    """The element's `data-value`; or a field's own value; or an uploaded file's name."""
    fields: Mapping[str, str]
    """Every named field in the screen. A ticked box gives its value, and an unticked one is absent."""
    data: bytes
    """An uploaded file's content, cut one byte past the input's `data-limit`."""


class Host(Protocol):
    """What carries a screen to a browser. It holds no rule and no markup."""

    def show(self) -> None:
        """Send the screen's `html` and `notice`, which may have changed."""

    def save(self, name: str, text: str) -> None:
        """Hand the person a file."""


class Screen:
    """State that is drawn by `NAME.html` and styled by `NAME.css`, which lie beside the class.

    NAME is `template`, which sees the screen as `w`. In it, these attributes call the method
    `do_ACTION(event)`, after which the screen is drawn again:

    - `data-act="ACTION"` on a button, with an optional `data-value`;
    - `data-change="ACTION"` on a field, and `data-submit="ACTION"` on a form;
    - `data-upload="ACTION"` on a file input.

    These work in the browser alone: `data-copy` puts its text on the clipboard; `data-tell` shows its text in
    the nearest `.tell` when pointed at; `data-focus` takes the keyboard when what had it is gone;
    `data-reveal` is scrolled into sight after a click; and a new `data-key` makes a new element, which clears
    a field or restarts an animation.

    A subclass sets its own state first, and calls `super().__init__()` last.
    """

    template: ClassVar[str]
    _folder: ClassVar[Path]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "template" in vars(cls):
            cls._folder = Path(inspect.getfile(cls)).parent

    def __init__(self) -> None:
        self.hosts: list[Host] = []
        self.notice = ""
        self.html = self.draw()

    def draw(self) -> str:
        return self.fill(self.template, w=self)

    def redraw(self) -> None:
        self.html = self.draw()
        self._tell_hosts()

    def fill(self, template: str, **values: object) -> str:
        """The template `TEMPLATE.html`, filled with these values."""
        return _environment(self._folder).get_template(f"{template}.html").render(values)

    @property
    def stylesheet(self) -> str:
        return _stylesheet(self._folder / f"{self.template}.css")

    def picture(self) -> str | None:
        """An SVG that stands in for the screen where there is no kernel."""
        return None

    def describe(self) -> str:
        """Text that stands in for the screen. It must be the same on every run."""
        return "Run this cell (Shift+Enter) to use the widget."

    def act(
        self, action: str, value: str = "", fields: Mapping[str, str] | None = None, data: bytes = b""
    ) -> None:
        """Do what a click does. A user's mistake becomes a notice; a bug is shown too, and then raised."""
        try:
            self.notice = ""
            try:
                getattr(self, f"do_{action}")(Event(value, fields or {}, data))
            except BrookError as error:
                self.notice = str(error)
            self.redraw()
        except Exception as error:
            self.notice = f"Internal error ({type(error).__name__}: {error}). Run the cell again to go on."
            self._tell_hosts()
            raise

    def download(self, name: str, text: str) -> None:
        """Hand the person a file."""
        for host in self.hosts:
            host.save(name, text)

    def _tell_hosts(self) -> None:
        for host in self.hosts:
            host.show()

    def __repr__(self) -> str:
        return self.describe()

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        from brook_logic.widgets.panel import Panel

        return Panel(self)._repr_mimebundle_(**options)


@cache
def _environment(folder: Path) -> Environment:
    environment = Environment(
        loader=FileSystemLoader([folder, BASE]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(ROWS=ROWS, count=wording.count, listing=wording.listing, zip=zip)
    return environment


@cache
def _stylesheet(own: Path) -> str:
    sheets = [BASE / "screen.css", BASE / "cards.css", own]
    return "\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets if sheet.exists())
