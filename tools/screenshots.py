"""Take the manual's screenshots in real JupyterLab: `python -m tools.screenshots`."""

from pathlib import Path

from playwright.sync_api import Locator, Page, sync_playwright

from tools.browser import Lab, launch, running_lab
from tools.notebooks import ROOT

PICTURES = ROOT / "docs" / "pictures"


def save(part: Locator, name: str) -> Path:
    part.page.mouse.move(0, 0)
    part.page.wait_for_timeout(1200)
    part.screenshot(path=PICTURES / f"{name}.png")
    return PICTURES / f"{name}.png"


def press(page: Page, *names: str) -> None:
    for name in names:
        page.locator(".brook").get_by_role("button", name=name).first.click()


def play(lab: Lab) -> list[Path]:
    page = lab.open("notebooks/play.ipynb", height=1400).run_all().page
    table = page.locator(".brook .table")
    press(page, "New game")
    page.locator("input[name=deal]").fill("8S 7S 9D 2H KC")
    page.locator("input[name=seed]").fill("22")
    press(page, "Deal", "higher than")
    page.get_by_role("button", name="Ask", exact=True).click()
    shots = [save(table, "play")]
    press(page, "Skip", "Ask about nine of diamonds", "lower than")
    page.get_by_role("button", name="Ask", exact=True).click()
    press(page, "Skip")
    page.locator("[data-act=pick][data-card='8S']").click()
    press(page, "Guess the")
    shots.append(save(table, "verdict"))
    press(page, "Review this round", "Later")
    return [*shots, save(page.locator(".brook .review"), "review")]


def lesson(lab: Lab) -> list[Path]:
    page = lab.open("lessons/01-possible-worlds.ipynb", height=1400).run_all().page
    exercise = page.locator("[data-exercise='01-later-round']")
    for card in ("AS", "2C", "2S", "3C", "4C", "5S", "3S"):
        exercise.locator(f"[data-card='{card}']").click()
    exercise.get_by_role("button", name="Check", exact=True).click()
    exercise.get_by_text("Ben holds it").wait_for()
    return [save(exercise, "exercise")]


def check(lab: Lab) -> list[Path]:
    notebook = lab.open("notebooks/check-a-guess.ipynb", height=1800).run_all()
    notes = ROOT / "tests" / "notes" / "cases" / "typed-on-a-phone.txt"
    notebook.page.locator(".brook textarea").fill(notes.read_text(encoding="utf-8"))
    notebook.page.locator(".brook [data-act=check]").click()
    notebook.page.locator(".brook .verdict").wait_for()
    return [save(notebook.widgets.first, "check")]


def puzzle(lab: Lab) -> list[Path]:
    board = lab.open("notebooks/puzzles.ipynb", height=1400).run_all().widgets.first
    for group in ("eight and higher card", "red card"):
        board.get_by_label(f"Cross out every {group}").click()
    return [save(board, "puzzle")]


if __name__ == "__main__":
    with sync_playwright() as driver, running_lab(launch(driver)) as running:
        for take in (play, lesson, check, puzzle):
            print(*take(running), sep="\n")
