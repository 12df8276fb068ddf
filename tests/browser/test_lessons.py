"""Every lesson in real JupyterLab, and one student's way through lesson 1."""

import json

import pytest
from playwright.sync_api import expect

from brook_logic.teach import catalog
from tools.lessons import sources

LESSON_SOURCES = [source for source in sources() if not source.name.startswith("00")]
SLOW = 30_000
CONTROLS = (
    "[data-act]:enabled:not([aria-pressed=true]):visible, "
    "[data-change]:is([type=range], [type=checkbox]):visible"
)


def exercise(notebook, id):
    return notebook.page.locator(f"[data-exercise='{id}']")


def press(widget, *names):
    for name in names:
        widget.get_by_role("button", name=name, exact=True).click()


@pytest.fixture(scope="module")
def tab(lab):
    notebook = lab.open("lessons/00-start.ipynb")
    yield notebook
    notebook.close()


@pytest.mark.slow
@pytest.mark.parametrize("source", LESSON_SOURCES, ids=lambda s: f"lesson{s.name[:2]}")
def test_a_lesson_runs_and_its_own_widget_answers(tab, source):
    notebook = tab.switch_to(f"lessons/{source.stem}.ipynb").run_all()
    steps = catalog.lesson(int(source.name[:2])).steps
    expect(notebook.page.locator("[data-exercise]")).to_have_count(len(steps), timeout=SLOW)
    own = notebook.widgets.filter(has_not=notebook.page.locator("[data-exercise], .progress")).first
    panel = own.locator(".panel").first
    drawn = 'node => node.innerHTML.replace(/ tabindex="-?\\d"|<p class="tell".*?<\\/p>/g, \'\')'
    before = panel.evaluate(drawn)
    for control in own.locator(CONTROLS).all()[:8]:
        control.press("End") if control.get_attribute("type") == "range" else control.click()
        for _ in range(30):
            if panel.evaluate(drawn) != before:
                assert notebook.faults() == []
                return
            notebook.page.wait_for_timeout(100)
    pytest.fail("No control changed the widget.")


def test_work_done_by_mouse_survives_a_restart_and_travels_in_a_file(open_notebook, tmp_path):
    notebook = open_notebook("lessons/01-possible-worlds.ipynb").run_all()
    page = notebook.page
    cards, number = exercise(notebook, "01-later-round"), exercise(notebook, "01-one-goes-home")
    for card in ("AS", "2C", "2S", "3C", "4C", "5S", "3S"):
        cards.locator(f"[data-card='{card}']").click()
    press(cards, "Check")
    expect(cards).to_contain_text("Ben holds it", timeout=SLOW)
    cards.locator("[data-card='3S']").click()
    press(cards, "Check")
    expect(cards).to_contain_text("Right.", timeout=SLOW)

    prediction = exercise(notebook, "01-full-table")
    expect(number).to_contain_text("This opens when")
    expect(prediction).not_to_contain_text("Count the worlds")
    press(prediction, "It depends on the deal.", "Lock it in and see")
    expect(prediction).to_contain_text("Count the worlds", timeout=SLOW)
    press(number, "1", "6", "Check")
    expect(number).to_contain_text("Look round the table", timeout=SLOW)
    number.get_by_label("Your answer").fill("52 - 36 - 11")
    number.get_by_label("Your answer").press("Enter")
    expect(number).to_contain_text("Right.", timeout=SLOW)

    notebook.restart()
    expect(cards).to_contain_text("solved", timeout=SLOW)

    progress = page.locator(".brook .progress")
    progress.get_by_label("Your name").fill("Zoë")
    with page.expect_download() as download:
        press(progress, "Download my progress")
    saved = json.loads(download.value.path().read_bytes())
    assert (saved["name"], download.value.suggested_filename) == ("Zoë", "brook-progress-Zoë.json")
    assert [a["mistake"] for a in saved["exercises"]["01-later-round"]["attempts"]] == [
        "forgot-in-sight",
        None,
    ]

    upload = tmp_path / "brook-progress (1).json"
    upload.write_text(json.dumps(saved)[:-9])
    progress.locator("[type=file]").set_input_files(upload)
    expect(page.locator(".brook .notice", has_text="was not loaded")).to_be_visible(timeout=SLOW)
    saved["exercises"] = {"01-worth-asking": {"attempts": [], "hints": 1, "solution_at": None}}
    upload.write_text(json.dumps(saved))
    progress.locator("[type=file]").set_input_files(upload)
    expect(exercise(notebook, "01-worth-asking")).to_contain_text("Hint 1.", timeout=SLOW)
    expect(cards).to_contain_text("solved")
