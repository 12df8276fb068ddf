"""Take the manual's screenshots: `python -m tools.screenshots`."""

from collections.abc import Iterator

from playwright.sync_api import Browser, Locator, sync_playwright

import brook_logic as bl
from brook_logic.screens.checker.screen import EXAMPLE, CheckerScreen
from brook_logic.screens.exercise.building import exercise_screen
from brook_logic.screens.puzzle.screen import PuzzleScreen
from brook_logic.screens.screen import Screen
from brook_logic.screens.table.screen import TableScreen
from brook_logic.teach import catalog
from brook_logic.teach.progress.store import MemoryStore
from tools.browser import launch
from tools.notebooks import ROOT
from tools.stage import Stage

PICTURES = ROOT / "docs" / "pictures"


def use(screen: Screen, *actions: str) -> Screen:
    """Each action may have a value after a space."""
    for action in actions:
        name, _, value = action.partition(" ")
        screen.act(name, value)
    return screen


def scenes() -> Iterator[tuple[str, Screen, str]]:
    """Each picture's name, its screen, and the part of the screen that it shows."""
    deal = {"Brook": "8S", "Ana": "7S", "Ben": "9D", "Cy": "2H", "Dee": "KC"}
    table = TableScreen(bl.Game(list(deal), bots=dict.fromkeys(list(deal)[1:], "greedy"), seed=22).deal(deal))
    yield "play", use(table, "relation >", "ask"), ".table"
    use(table, "skip", "target Ben", "relation <", "ask", "skip", "pick 8S", "guess")
    yield "verdict", table, ".table"
    yield "review", use(table, "replay"), ".review"
    exercise = exercise_screen(catalog.find("01-later-round"), MemoryStore())
    picks = (f"pick {card}" for card in ("AS", "2C", "2S", "3C", "4C", "5S", "3S"))
    yield "exercise", use(exercise, *picks, "check"), "[data-exercise]"
    yield "check", CheckerScreen(EXAMPLE), ".panel"
    yield "puzzle", use(PuzzleScreen("10DY-VJF6-0Y7Y"), "group eight and up", "group red"), ".panel"


def show(browser: Browser, screen: Screen, part: str) -> Locator:
    page = Stage(browser, screen).page
    page.set_viewport_size({"width": 1000, "height": 1400})
    return page.locator(f".brook {part}")


if __name__ == "__main__":
    with sync_playwright() as driver:
        chromium = launch(driver)
        for name, screen, part in scenes():
            show(chromium, screen, part).screenshot(path=PICTURES / f"{name}.png", animations="disabled")
            print(PICTURES / f"{name}.png")
