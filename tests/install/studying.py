"""What a student does in the first lesson."""

import json

from tools.browser import PATIENCE

LESSON = "lessons/01-possible-worlds.ipynb"

_EXERCISE = "01-unseen"


def _widget(notebook, selector):
    """Once the lesson has run by itself."""
    # On the static site, two Pythons may be loading at once.
    notebook.page.locator("[data-brook=ready]:visible").locator(selector).wait_for(timeout=3 * PATIENCE)
    return notebook.page.locator(selector).filter(visible=True)


def exercise(notebook):
    """The one that asks how many cards are left with four in sight."""
    return _widget(notebook, f"[data-exercise='{_EXERCISE}']")


def answer_an_exercise(notebook):
    panel = exercise(notebook)
    for answer, mark in (("52", "Not yet."), ("48", "Right.")):
        panel.get_by_label("Your answer").fill(answer)
        panel.get_by_role("button", name="Check", exact=True).click()
        panel.get_by_text(mark).wait_for()


def carry_progress(notebook, folder):
    """Download the work of `answer_an_exercise`. Upload it cut short, and then whole."""
    panel = _widget(notebook, ".brook .progress")
    with notebook.page.expect_download() as download:
        panel.get_by_role("button", name="Download my progress").click()
    saved = download.value.path().read_bytes()
    attempts = json.loads(saved)["exercises"][_EXERCISE]["attempts"]
    assert [attempt["answer"] for attempt in attempts] == ["52", "48"]
    for name, content, news in (
        ("cut.json", saved[:-9], "was not loaded"),
        ("whole.json", saved, "Loaded 1 "),
    ):
        (folder / name).write_bytes(content)
        panel.locator("[type=file]").set_input_files(folder / name)
        notebook.widgets.get_by_text(news).first.wait_for()
