"""The base of every screen: Python draws HTML, the browser patches it in place, and clicks come back."""

import json
import sys
from collections.abc import Callable, Hashable, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, Protocol

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from brook_logic._support import wording
from brook_logic.errors import BrookError
from brook_logic.render import grid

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


class Onlooker(Protocol):
    """What a screen needs of its links to browsers."""

    @property
    def is_answering(self) -> bool: ...

    def show(self) -> None: ...

    def hand_over(self, name: str, text: str) -> None: ...


class StateError(BrookError):
    """A snapshot that a screen cannot resume from."""


class Screen:
    """State that is drawn by `NAME.html` and styled by `NAME.css`, which lie beside the class.

    NAME is `template`, which sees the screen as `w`. In it, these attributes call the method
    `do_ACTION(event)`, after which the screen is drawn again:

    - `data-act="ACTION"` on a button, with an optional `data-value`;
    - `data-change="ACTION"` on a field, and `data-submit="ACTION"` on a form;
    - `data-upload="ACTION"` on a file input.

    A browser can use only the controls that are on offer: see `controls.py`, also for `data-repeat`.

    These work in the browser alone: `data-copy` puts its text on the clipboard; `data-tell` shows its text in
    the nearest `.tell` when pointed at; `data-focus` takes the keyboard when what had it is gone; a new
    `data-key` makes a new element, which clears a field or restarts an animation; and when an action adds or
    rewords a `data-reveal`, or else a `.good`, `.bad` or `.info`, that is scrolled into sight.

    A subclass sets its own state first, and calls `super().__init__()` last.
    """

    template: ClassVar[str]
    state_version: ClassVar[int] = 1
    _templates: ClassVar[tuple[Path, ...]] = ()
    """The class's own template and those of its parents, as paths with no suffix."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        parents = [name for parent in cls.__bases__ for name in getattr(parent, "_templates", ())]
        # A class that is written in a notebook has no file, and looks in the working folder.
        folder = Path(getattr(sys.modules.get(cls.__module__), "__file__", ".")).parent
        own = [folder / cls.template] if "template" in vars(cls) else []
        cls._templates = (*own, *parents)

    def __init__(self) -> None:
        self.links: list[Onlooker] = []
        self.notice = ""
        self.html = self.draw()

    def draw(self) -> str:
        return self.fill(self.template, w=self)

    def redraw(self) -> None:
        self.html = self.draw()
        self._show_everywhere()

    def fill(self, template: str, **values: object) -> str:
        """The template `TEMPLATE.html`, filled with these values."""
        return _environment(self._templates).get_template(f"{template}.html").render(values)

    @property
    def stylesheet(self) -> str:
        return _stylesheet(self._templates)

    @property
    def moment(self) -> object:
        """What the controls are about, such as one puzzle. A tap meant for another moment is dropped."""
        return None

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
            self.notice = f"Internal error ({type(error).__name__}: {error}). Try something else."
            self._show_everywhere()
            raise

    def download(self, name: str, text: str) -> None:
        """Hand a file to the person whose action this is. Outside any action, all who are looking get it."""
        for link in [link for link in self.links if link.is_answering] or self.links:
            link.hand_over(name, text)

    def state(self) -> dict[str, Any] | None:
        """What should outlive the page, as plain JSON. It may hold hidden cards."""
        return None

    def restore(self, state: dict[str, Any]) -> None:
        """Take up what `state` gave, in the shape of `state["version"]`.

        Assign attributes, and change none in place: they are put back if this raises.
        """

    def snapshot(self) -> str | None:
        """The state as text, for a host to keep."""
        state = self.state()
        return None if state is None else json.dumps({**state, "version": self.state_version})

    def resume(self, snapshot: str) -> None:
        """Go on from a snapshot. One that cannot be read changes nothing."""
        before = dict(vars(self))
        try:
            state = json.loads(snapshot)
            if not 1 <= state["version"] <= self.state_version:
                raise ValueError(f"Its version is {state['version']}.")
            self.restore(state)
            self.html = self.draw()
        except Exception as error:
            self.__dict__ = before
            raise StateError(
                "Your earlier work here could not be taken up: it is damaged, or from a later release."
            ) from error
        self._show_everywhere()

    def _show_everywhere(self) -> None:
        for link in list(self.links):
            link.show()

    def __repr__(self) -> str:
        return self.describe()

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        from brook_logic.widgets.panel import Panel

        return Panel(self)._repr_mimebundle_(**options)


@cache
def _environment(templates: tuple[Path, ...]) -> Environment:
    environment = Environment(
        loader=FileSystemLoader([*(template.parent for template in templates), BASE]),
        autoescape=True,
        auto_reload=False,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        ROWS=grid.ROWS,
        in_rows=grid.in_rows,
        first_possible=grid.first_possible,
        states=grid.states,
        count=wording.count,
        listing=wording.listing,
        zip=zip,
        remembered=_remembered,
    )
    return environment


@lru_cache(maxsize=4096)
def _remembered(macro: Callable[..., str], *arguments: Hashable) -> str:
    """Most of a screen looks as it did a click ago. The macro must depend on its arguments' values alone."""
    return macro(*arguments)


@cache
def _stylesheet(templates: tuple[Path, ...]) -> str:
    sheets = [name.with_suffix(".css") for name in (BASE / "screen", BASE / "cards", *reversed(templates))]
    return "\n".join(sheet.read_text(encoding="utf-8") for sheet in sheets if sheet.exists())
