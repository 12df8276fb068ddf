"""The base of every widget: Python draws HTML, the browser patches it in place, and clicks come back."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

import anywidget
import traitlets
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from brook_logic import wording
from brook_logic.errors import BrookError
from brook_logic.render.grid import ROWS

TEMPLATES = Path(__file__).parent / "templates"

_ENVIRONMENT = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_ENVIRONMENT.globals.update(ROWS=ROWS, count=wording.count, listing=wording.listing, zip=zip)


class Event(NamedTuple):
    """Something that the person did."""

    value: str
    """The element's `data-value`; or a field's own value; or an uploaded file's name."""
    fields: Mapping[str, str]
    """Every named field in the widget. A ticked box gives its value, and an unticked one is absent."""
    data: bytes
    """An uploaded file's content, cut one byte past the input's `data-limit`."""


class Panel(anywidget.AnyWidget):
    """A widget drawn by `templates/NAME.html` and styled by `templates/NAME.css`, where NAME is `template`.

    The template sees the widget as `w`. In it, these attributes call the method `do_ACTION(event)`, after
    which the widget is drawn again:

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
    _esm = (TEMPLATES / "panel.js").read_text(encoding="utf-8")

    # All that the browser is ever sent is these three and the messages of `download`.
    html = traitlets.Unicode().tag(sync=True)
    stylesheet = traitlets.Unicode().tag(sync=True)
    notice = traitlets.Unicode().tag(sync=True)

    def __init__(self) -> None:
        super().__init__(html=self.draw(), stylesheet=_stylesheet(self.template))
        self.on_msg(self._receive)

    def draw(self) -> str:
        return self.fill(self.template, w=self)

    @staticmethod
    def fill(template: str, **values: object) -> str:
        """The template `templates/TEMPLATE.html`, filled with these values."""
        return _ENVIRONMENT.get_template(f"{template}.html").render(values)

    def picture(self) -> str | None:
        """An SVG that stands in for the widget where there is no kernel."""
        return None

    def describe(self) -> str:
        """Text that stands in for the widget. It must be the same on every run."""
        return "Run this cell (Shift+Enter) to use the widget."

    def act(
        self, action: str, value: str = "", fields: Mapping[str, str] | None = None, data: bytes = b""
    ) -> None:
        """Do what a click does. A user's mistake becomes a notice; a bug is shown too, and then raised."""
        try:
            with self.hold_sync():
                self.notice = ""
                try:
                    getattr(self, f"do_{action}")(Event(value, fields or {}, data))
                except BrookError as error:
                    self.notice = str(error)
                self.html = self.draw()
        except Exception as error:
            self.notice = f"Internal error ({type(error).__name__}: {error}). Run the cell again to go on."
            raise

    def download(self, name: str, text: str) -> None:
        """Hand the person a file."""
        self.send({"download": name, "text": text})

    def _receive(self, _: object, message: dict[str, Any], buffers: list[memoryview]) -> None:
        self.act(message["action"], message["value"], message["fields"], b"".join(buffers))

    def __repr__(self) -> str:
        return self.describe()

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = super()._repr_mimebundle_(**options) or ({}, {})
        data["text/plain"] = self.describe()
        if picture := self.picture():
            data["image/svg+xml"] = picture
        return data, metadata


@cache
def _stylesheet(template: str) -> str:
    sheets = [TEMPLATES / f"{name}.css" for name in ("panel", "cards", template)]
    return "\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets if sheet.exists())
