"""The home page, and the three that hold one screen each."""

import re
from functools import cache

from brook_logic.screens.checker.screen import CheckerScreen
from brook_logic.screens.puzzle.screen import PuzzleScreen
from brook_logic.screens.table.screen import TableScreen
from brook_logic.server import limits
from brook_logic.server.page import Page, Redirect, Slot, Visit, fill
from brook_logic.server.pages import notebooks
from brook_logic.server.progress import progress_slot
from brook_logic.server.site import Site
from brook_logic.server.workers import far_slot
from brook_logic.teach import catalog


def install(site: Site) -> None:
    site.add_page("", home)
    site.add_page("lessons", lambda _: Redirect("#lessons"))
    site.add_page("play", lambda _: _tool("play", Slot(TableScreen)))
    site.add_page("puzzles", puzzles)
    checker = far_slot(CheckerScreen, site.workers, limits.NOTES_ACTION_BYTES)
    site.add_page("check", lambda _: _tool("check", checker))


def home(visit: Visit) -> Page:
    site, visitor = visit.site, visit.visitor
    unfinished = [tile for find in site.unfinished for tile in find(visitor)]
    body = fill(
        "home", lessons=_lessons(), group=site.classes.of(visitor), tiles=site.tiles, unfinished=unfinished
    )
    slots = {"progress-all": progress_slot(site.store(visitor.id), None)}
    return Page("Logic, played with cards", slots, body, "home")


def puzzles(visit: Visit) -> Page:
    return _tool("puzzles", Slot(lambda: PuzzleScreen(store=visit.site.store(visit.visitor.id))))


def _tool(path: str, slot: Slot) -> Page:
    return Page(notebooks.title_of(path), {path: slot}, notebooks.tool_text(path, path), "tool")


@cache
def _lessons() -> list[tuple[int, str, str, str]]:
    """Each lesson's number, its title, and the question and minutes that the start page's table gives it."""
    start = "\n".join(source for _, source, _ in notebooks.cells_of("./"))
    rows = re.findall(r"\]\((\d\d)-[^)]*\) \| ([^|\n]*) \| ([^|\n]*) \|", start)
    about = {int(number): (question, minutes) for number, question, minutes in rows}
    return [
        (number, notebooks.title_of(path).removeprefix(f"{number}. "), *about.get(number, ("", "")))
        for number in catalog.lesson_numbers()
        if (path := f"lessons/{number}") in notebooks.files()
    ]
