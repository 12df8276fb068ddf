"""Which actions a drawing offers, and since when.

A browser may send anything, and even an honest one sends a tap some time after its drawing was made. So an
action counts only if its control is on offer now, and has been ever since the drawing that the person saw.
"""

import html
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

_TAG = re.compile(r'<(\w+)\s((?:[^>"]++|"[^"]*+")*+)>')
_ATTRIBUTE = re.compile(r"""([\w-]+)(?:=(?:"([^"]*)"|'([^']*)'|(\S*)))?""")
_OPTION = re.compile(r'<option((?:[^>"]++|"[^"]*+")*+)>([^<]*)')
_KINDS = ("data-act", "data-change", "data-submit", "data-upload")
_ANY_KIND = re.compile("|".join(_KINDS))


class Control(NamedTuple):
    action: str
    value: str | range | None
    """A range for a slider, and None where the person supplies it, as in a text field."""
    looks: object = None
    """A button whose looks have changed is another button. With `data-repeat`, they are left out."""

    def sends(self, value: str) -> bool:
        if isinstance(self.value, range):
            return value in map(str, self.value)
        return self.value in (None, value)


class Offer:
    """The controls of the latest drawing, each with the number of the drawing in which it appeared."""

    def __init__(self) -> None:
        self._since: dict[Control, int] = {}

    def update(self, drawing: int, markup: str, moment: object) -> None:
        self._since = {control: self._since.get(control, drawing) for control in controls(markup, moment)}

    def allows(self, action: str, value: str, seen: int) -> bool:
        return any(
            control.action == action and control.sends(value) and since <= seen
            for control, since in self._since.items()
        )


def controls(markup: str, moment: object = None) -> Iterator[Control]:
    """The enabled controls in the HTML of a screen."""
    now = repr(moment)
    for tag in _TAG.finditer(markup):
        if not (_ANY_KIND.search(tag[2]) and (found := _read(tag[2]))):
            continue
        kind, action, value, key, repeats = found
        inside = "" if tag[1] == "input" else markup[tag.end() : markup.find(f"</{tag[1]}>", tag.end())]
        if kind == "data-act":
            yield Control(action, value, None if repeats else hash((now, key, inside)))
        elif tag[1] == "select":
            for attributes, words in _OPTION.findall(inside):
                chosen = _attributes(attributes).get("value", " ".join(html.unescape(words).split()))
                yield Control(action, chosen, (now, key))
        else:
            yield Control(action, _span(tag[2]), None if repeats else (now, key))


@lru_cache(maxsize=4096)
def _read(text: str) -> tuple[str, str, str, str, bool] | None:
    given = _attributes(text)
    kind = next((kind for kind in _KINDS if kind in given), None)
    if kind is None or "disabled" in given:
        return None
    return kind, given[kind], given.get("data-value", ""), given.get("data-key", ""), "data-repeat" in given


def _span(text: str) -> range | None:
    """The values of a slider."""
    given = _attributes(text)
    return range(int(given["min"]), int(given["max"]) + 1) if given.get("type") == "range" else None


def _attributes(text: str) -> dict[str, str]:
    return {name: html.unescape("".join(value)) for name, *value in _ATTRIBUTE.findall(text)}
