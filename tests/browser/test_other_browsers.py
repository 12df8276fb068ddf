"""A round and an exercise in Firefox and WebKit. All the other browser tests are in Chromium."""

import shutil

import pytest

pytestmark = pytest.mark.slow


def open_copy(window, lab, path):
    """In a folder of its own, so that it starts with no kernel and no progress."""
    name = f"{window.driver.name.lower()}-{path.replace('/', '-')}".removesuffix(".ipynb")
    (lab.folder / name).mkdir()
    shutil.copy(lab.folder / path, lab.folder / name / "page.ipynb")
    window.driver.get(f"{lab.url}/lab/workspaces/{name}/tree/{name}/page.ipynb?token={lab.token}")
    window.find("[data-brook=ready]")


def test_a_round_is_played(other_browser, lab):
    open_copy(other_browser, lab, "notebooks/play.ipynb")
    for relation in ("color", ">"):
        for control in (f'[data-act=relation][data-value="{relation}"]', "[data-act=ask]", "[data-act=skip]"):
            other_browser.click(control)
    other_browser.click(".cell.possible[data-act=pick]")
    other_browser.click("[data-act=guess]")
    assert "orced" in other_browser.find(".verdict").get_property("textContent")


def test_an_exercise_is_answered(other_browser, lab):
    open_copy(other_browser, lab, "lessons/01-possible-worlds.ipynb")
    exercise = "[data-exercise='01-unseen']"
    other_browser.type(f"{exercise} input", "52 - 4")
    other_browser.click(f"{exercise} button", "Check")
    assert other_browser.find(exercise, "Right.")
