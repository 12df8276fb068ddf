"""A lesson's notebook, as it is handed out, turned into the body of a page."""

import ast
import json
import posixpath
import re
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from markupsafe import Markup

from brook_logic.jupyter.handouts import course_files
from brook_logic.screens.screen import Screen
from brook_logic.server.page import place
from brook_logic.server.pages import cells
from brook_logic.server.pages.prose import Relink, code, output, prose
from brook_logic.teach import catalog
from brook_logic.teach.exercises.function import Function

_PAGES = {
    r"lessons/00-.*\.ipynb": "./",
    r"lessons/0?(\d+)-.*\.ipynb": r"lessons/\1",
    r"lessons/solutions/0?(\d+)-.*\.ipynb": r"lessons/\1/solutions",
    r"lessons/teacher/0?(\d+)-.*\.md": r"lessons/\1/teacher",
    r"(lessons/glossary)\.md": r"\1",
    r"(lessons/pictures/.*)": r"\1",
    r"notebooks/(play|puzzles|check).*\.ipynb": r"\1",
}
"""The page that stands for each file of the course."""
_NOTEBOOK_ONLY = '<p class="aside">This part runs code of your own, so it needs the notebook.</p>'
_HOW = '<p class="aside"><a href="{}#notebook">How to open the notebook</a></p>'


class Text(NamedTuple):
    """A notebook with a `place` for each of its screens."""

    title: str
    html: Markup
    exercises: list[str]
    """The ids of its exercises and predictions."""
    progress: dict[str, int | None]
    """The lesson that each progress screen shows."""
    screens: dict[str, Callable[[], Screen]]


@cache
def files() -> dict[str, Path]:
    """Each file of the course, by the path of its page."""
    return {page: original for place, original in course_files() if (page := _page_of(place.as_posix()))}


def _page_of(file: str) -> str | None:
    return next(
        (found.expand(page) for name, page in _PAGES.items() if (found := re.fullmatch(name, file))), None
    )


def relinker(page: str) -> Relink:
    [folder] = (place.parent.as_posix() for place, original in course_files() if original == files()[page])

    def relink(target: str) -> str | None:
        if re.match(r"[a-z]+:", target):
            return target
        file, mark, part = target.partition("#")
        there = _page_of(posixpath.normpath(f"{folder}/{file}")) if file else page
        return there and there + mark + part

    return relink


def cells_of(page: str) -> Iterator[tuple[str, str, list[Any]]]:
    """The kind, source and saved outputs of each cell, but for advice on how to work a notebook."""
    for cell in json.loads(files()[page].read_bytes())["cells"]:
        kind, metadata = cell["cell_type"], cell["metadata"]
        if not {"student" if kind == "markdown" else "check"} & {*metadata.get("tags", ())}:
            yield kind, "".join(cell["source"]), cell.get("outputs", [])


@cache
def title_of(page: str) -> str:
    _, source, _ = next(cells_of(page))
    return source.partition("\n")[0].lstrip("# ")


@cache
def text_of(page: str) -> Text:
    text, relink = Text(title_of(page), Markup(), [], {}, {}), relinker(page)
    parts, earlier = [], list[ast.stmt]()
    for kind, source, outputs in cells_of(page):
        if kind == "markdown":
            parts.append(prose(source, relink))
        elif kind == "code":
            lines = _parsed(source)
            saved = "".join(map(partial(output, relink=relink), outputs))
            stand_in = _stand_in(page, lines[-1], earlier + lines[:-1], text, saved) if lines else None
            if stand_in is not None:
                source = "\n".join(source.split("\n")[: lines[-1].lineno - 1]).rstrip()
                printed = (output(one, relink) for one in outputs if one["output_type"] == "stream")
                saved = "".join([*printed, stand_in])
            if lines and all(isinstance(line, ast.Import | ast.ImportFrom) for line in lines):
                parts.append(f'<details class="imports"><summary>Imports</summary>{code(source)}</details>')
            else:
                parts.append((code(source) if source else "") + saved)
            earlier += lines
    return text._replace(html=Markup("\n".join(parts)))


def _parsed(source: str) -> list[ast.stmt]:
    try:
        return ast.parse(source).body
    except SyntaxError:  # A line for IPython, such as %timeit.
        return []


def _stand_in(page: str, line: ast.stmt, earlier: list[ast.stmt], text: Text, saved: str) -> str | None:
    """What replaces a cell's last line and its result, if that is a screen. `text` is told of it."""
    match cells.course_call(line):
        case ("exercise" | "predict", str(id)):
            text.exercises.append(id)
            return place(id) + Markup(_HOW.format(page) if isinstance(catalog.find(id), Function) else "")
        case ("progress", lesson):
            text.progress[name := f"progress-{lesson or 'all'}"] = lesson
            return place(name)
        case ("solution", _):
            return saved
    if make := cells.screen_maker(line, earlier):
        # Stored state is found by this name, so it must not move when a lesson gains a cell.
        stem = f"{page.replace('/', '-')}-{re.split(r'[(]', ast.unparse(line))[0]}"
        name = f"{stem}-{sum(name.startswith(f'{stem}-') for name in text.screens) + 1}"
        text.screens[name] = make
        return place(name)
    return _NOTEBOOK_ONLY + _HOW.format(page) if cells.shows_a_screen(line, earlier) else None


@cache
def tool_text(page: str, screen: str) -> Markup:
    """A notebook that is one screen and some words about it."""
    relink = relinker(page)
    parts = [prose(source, relink) if kind == "markdown" else None for kind, source, _ in cells_of(page)]
    first = parts.index(None)
    above, below = ("".join(filter(None, half)) for half in (parts[:first], parts[first:]))
    return Markup(f'<div class="prose">{above}</div>{place(screen)}<div class="prose">{below}</div>')
