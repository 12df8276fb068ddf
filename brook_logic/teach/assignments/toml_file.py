"""A TOML file whose values know their lines, so that a mistake in it can be given its place."""

import re
import tomllib
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from typing import Any, NamedTuple, TypeVar

from brook_logic._support.wording import listing
from brook_logic.errors import BrookError
from brook_logic.notes.problems import printable, quoted

_T = TypeVar("_T")
_LONGEST_TEXT = 3_000
_TOKEN = re.compile(
    r"""^[ \t]*(?P<header>\[\[)[ \t]*["']?task\b|^[ \t]*["']?(?P<key>[\w-]+)["']?[ \t]*=|\#.*"""
    r'''|"""(?:\\[\s\S]|[^\\])*?"{3,5}|"(?:\\.|[^"\\\n])*"'''
    r"""|'''[\s\S]*?'{3,5}|'[^'\n]*'""",
    re.MULTILINE,
)


class Slip(BrookError):
    """A cause and its fix, and the line that it is on: 0 for the file as a whole."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(message)
        self.line = line


class Section(NamedTuple):
    """The top of the file, or one `[[task]]`."""

    values: Mapping[str, Any]
    lines: Mapping[str, tuple[int, int]]
    """For each key, its own line and the one on which its text begins. The header's key is ""."""

    def slip(self, key: str, message: str) -> Slip:
        return Slip(self.lines.get(key, self.lines[""])[0], message)

    def slip_within(self, key: str, line: int, message: str) -> Slip:
        """At this line of a text that has several."""
        if key not in self.lines or not line:
            return self.slip(key, message)
        return Slip(self.lines[key][1] + line - 1, message)

    def allow(self, keys: Collection[str]) -> None:
        for key in self.values:
            if key not in keys:
                raise self.slip(key, f"{quoted(key)} has no meaning here. {suggestion(key, keys)}")

    def get(self, key: str, kind: type[_T], example: str, default: _T | None = None) -> _T:
        """`example` is a good value, as it is written in TOML."""
        value = self.values.get(key, default)
        if value is None:
            raise self.slip(key, f'"{key}" is missing. Add a line such as: {key} = {example}')
        if kind is int and isinstance(value, str) and re.fullmatch("[0-9]{1,9}", value):
            value = int(value)
        if type(value) is not kind or (key in self.values and value in ("", [])):
            raise self.slip(key, f'"{key}" cannot be {quoted(str(value))}. Write, say: {key} = {example}')
        return value

    def text(self, key: str, example: str, default: str | None = None, longest: int = _LONGEST_TEXT) -> str:
        text = self.get(key, str, example, default)
        if len(text) > longest:
            raise self.slip(key, f'"{key}" has at most {longest:,} characters. Shorten it.')
        return text

    def whole(self, key: str, most: int, default: int | None = None) -> int:
        number = self.get(key, int, "2", default)
        if not 1 <= number <= most:
            raise self.slip(key, f'"{key}" is out of range. Write a whole number from 1 to {most}.')
        return number


def suggestion(word: str, known: Collection[str]) -> str:
    if near := get_close_matches(word[:60].lower(), known, n=1):
        return f'Did you mean "{near[0]}"?'
    return f"Use {listing(known, 'or')}."


def read_sections(text: str) -> tuple[Section, list[Section]]:
    """The top of the file, and its tasks."""
    try:
        document = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _not_toml(text, str(error)) from None
    except (ValueError, RecursionError):
        raise Slip(0, "A number is too long, or lists lie too deep within lists. Take that out.") from None
    top, *lines = _lines(text)
    tasks = document.get("task", [])
    if not isinstance(tasks, list) or not all(isinstance(task, dict) for task in tasks):
        raise Section(document, top).slip("task", "Begin each task with [[task]], in double brackets.")
    # Tasks that are written inline have no headers.
    lines += [{"": top.get("task", top[""])}] * len(tasks)
    return Section(document, top), list(map(Section, tasks, lines))


def _lines(text: str) -> list[dict[str, tuple[int, int]]]:
    sections, line, counted = [{"": (0, 0)}], 1, 0
    for token in _TOKEN.finditer(text):
        line, counted = line + text.count("\n", counted, token.start()), token.start()
        if token["header"]:
            sections.append({"": (line, line)})
        elif token["key"]:
            starts_below = re.match(r"""[ \t]*("{3}|'{3})\n""", text[token.end() : token.end() + 80])
            sections[-1][token["key"]] = line, line + bool(starts_below)
    return sections


def _not_toml(text: str, error: str) -> Slip:
    cause, _, place = error.partition(" (at ")
    lines = text.rstrip().split("\n")
    number = min(int(found[0]), len(lines)) if (found := re.search(r"\d+", place)) else len(lines)
    line = lines[number - 1]
    if re.search("=\\s*\\[?[“”„‘’]|[“”]\\s*$", line):
        fix = 'A word processor has curled its quotes. Use straight ones: "'
    elif "overwrite" in cause or "twice" in cause:
        fix = "That is given twice. Begin each task with a line [[task]], in double brackets."
    elif "Unterminated" in cause or "Illegal character" in cause:
        fix = 'A text is not closed. End it with ", or put """ before and after a text of several lines.'
    elif "\\" in line:
        fix = "Write a backslash twice."
    else:
        fix = 'Write name = "words" or name = 3. Anything but a plain number goes in quotes.'
    return Slip(number, f"{quoted(line)} is not TOML ({printable(cause)[:80]}). {fix}")
