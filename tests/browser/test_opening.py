"""Our JupyterLab extension: what happens when a notebook is opened, reloaded or restarted."""

import json
import tempfile
from pathlib import Path

import nbformat
import pytest
from nbformat.sign import NotebookNotary
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect

from brook_logic.jupyter.editions import stamp
from tests.browser.playing import control
from tools.notebooks import to_text

pytestmark = pytest.mark.slow

PANEL = "jupyterapp.shell.currentWidget"
PROGRESS = "from brook_logic.widgets import course\n\ncourse.progress()"
WATCH_FOR_LOST_WIDGETS = """new MutationObserver(() => {
    window.lost ||= [...document.querySelectorAll(".jp-OutputArea-output")]
        .some(output => output.textContent.includes("model not found"));
}).observe(document, { childList: true, subtree: true })"""
LOOP = "while True: print('Once more', flush=True); __import__('time').sleep(1000)"
TRACE = "open('ran', 'a').write('x')"


@pytest.fixture
def write(lab):
    """Writes a notebook as the builder would, in a folder of its own. `edits` are a student's changes."""
    folder = Path(tempfile.mkdtemp(dir=lab.folder))

    def write_one(*cells, name="page", edits={}, signed=True, stamped=True):  # noqa: B006
        notebook = nbformat.reads(to_text(new_notebook(cells=[*map(new_code_cell, cells)])), as_version=4)
        for place, code in edits.items():
            notebook.cells[place].source = code
        if not stamped:
            del notebook.metadata["brook"]
        nbformat.write(notebook, folder / f"{name}.ipynb")
        if signed:
            notary = NotebookNotary(data_dir=str(lab.folder.parent / "jupyter_data_dir"))
            notary.store.store_signature(notary.compute_signature(notebook), notary.algorithm)
            notary.store.close()
        return f"{folder.name}/{name}.ipynb"

    write_one.folder = folder
    return write_one


def state(notebook, name):
    notebook.page.locator(f"[data-brook={name}]").wait_for()


def reload(notebook):
    notebook.page.once("dialog", lambda leaving: leaving.accept())
    notebook.page.reload()
    return notebook


def download_button(notebook):
    return notebook.page.get_by_role("button", name="Download my progress")


def test_on_a_phone_a_lesson_opens_ready_and_keeps_the_readers_place(lab, open_notebook):
    path = "lessons/saved-copy.ipynb"
    (lab.folder / path).write_bytes((lab.folder / "lessons/01-possible-worlds.ipynb").read_bytes())
    lesson = open_notebook(path, width=390, height=844)
    state(lesson, "ready")
    page = lesson.run_all().page
    expect(page.locator(".jp-Notebook h1")).to_be_in_viewport()
    assert page.locator("[data-exercise]").first.bounding_box()["width"] > 350
    expect(page.locator(".cm-content:visible", has_text='course.exercise("01-unseen")')).to_have_count(0)
    expect(page.locator(".cm-content:visible", has_text="def knows")).to_have_count(1)
    assert not page.evaluate(f"{PANEL}.context.model.dirty"), "Running is no change."

    heading = page.get_by_role("heading", name="What you have learned")
    heading.evaluate("node => node.scrollIntoView()")
    lesson.command("docmanager:save")
    assert b"jupyter.widget-view" in (lab.folder / path).read_bytes()
    place, widgets = heading.bounding_box()["y"], lesson.widgets.count()
    page.add_init_script(WATCH_FOR_LOST_WIDGETS)

    def end_kernel_and_reload():
        page.evaluate(f"async () => {{ await {PANEL}.sessionContext.shutdown() }}")
        expect(page.get_by_role("button", name="Start again")).to_be_visible()
        reload(lesson)

    for upset in (end_kernel_and_reload, lambda: reload(lesson), lesson.restart):
        upset()
        state(lesson, "ready")
        expect(lesson.run_all().widgets).to_have_count(widgets)
        assert heading.bounding_box()["y"] == pytest.approx(place, abs=5), upset
        assert not page.evaluate("window.lost")


def test_a_game_goes_on_after_a_reload(open_notebook):
    game = open_notebook("notebooks/play.ipynb").run_all()
    control(game.page, "relation", "color").click()
    control(game.page, "ask").click()
    control(game.page, "skip").wait_for()
    left = game.page.locator(".brook .left b").inner_text()
    expect(reload(game).run_all().page.locator(".brook .left b")).to_have_text(left)


@pytest.mark.parametrize("stamped", [True, False], ids=["by itself", "by Run All"])
def test_errors_leave_the_rest_alive(lab, write, stamped):
    notebook = lab.open(write("1", "2", PROGRESS, edits={0: "def f(:", 1: "1 / 0"}, stamped=stamped))
    if stamped:
        state(notebook, "ready")
    with notebook.run_all().page.expect_download():
        download_button(notebook).click()
    assert "SyntaxError" in notebook.page.locator(".jp-Notebook").inner_text()
    notebook.close()


def test_a_notebook_that_is_not_ours_is_left_alone(write, open_notebook):
    notebook = open_notebook(write(TRACE, "import brook_logic", stamped=False))
    state(notebook, "idle")
    notebook.page.evaluate(
        f"async () => {{ await {PANEL}.sessionContext.session.kernel.requestExecute({{code: ''}}).done }}"
    )
    assert not (write.folder / "ran").exists()


def test_an_untrusted_notebook_runs_only_when_asked_even_once_a_save_has_signed_it(write, open_notebook):
    write("2", name="page-new", signed=False)
    notebook = open_notebook(write(TRACE, signed=False))
    consent = notebook.page.get_by_role("button", name="I trust it")
    consent.wait_for()
    notebook.command("docmanager:save")
    reload(notebook).wait_for_kernel()
    consent.wait_for()
    assert notebook.page.evaluate(f"{PANEL}.content.widgets[0].model.trusted")
    assert not (write.folder / "ran").exists()
    expect(notebook.page.get_by_text("newer version")).to_have_count(0)
    consent.click()
    state(notebook, "ready")
    assert (write.folder / "ran").read_text() == "x"


def test_endless_cells_are_stopped_and_then_left_out(lab, write):
    path = write("1", "def f(): pass", "f()", PROGRESS, edits={0: LOOP, 1: f"def f():\n    {LOOP}"})
    notebook = lab.open(write("1", name="other"))
    page = notebook.page
    page.clock.install()
    notebook.switch_to(path)
    for place in (0, 2):
        page.locator(".jp-CodeCell").nth(place).get_by_text("Once more", exact=True).wait_for()
        page.clock.fast_forward(60_000)
        page.locator(".jp-CodeCell").nth(place).get_by_text("This cell was stopped").wait_for()
    expect(download_button(notebook)).to_be_visible()
    notebook.restart()
    expect(page.get_by_text("This cell was left out")).to_have_count(2)
    notebook.close()


def test_an_endless_cell_that_was_run_by_hand_can_be_stopped_after_a_reload(lab, write):
    notebook = lab.open(write("1", PROGRESS)).run_all()
    page = notebook.page
    page.evaluate(f"code => {PANEL}.content.widgets[0].model.sharedModel.setSource(code)", LOOP)
    page.locator(".cm-content").first.click()
    page.keyboard.press("Shift+Enter")
    page.get_by_text("Once more", exact=True).wait_for()
    reload(notebook).page.get_by_role("button", name="Stop it").click()
    state(notebook, "ready")
    with page.expect_download():
        download_button(notebook).click()
    notebook.close()


@pytest.mark.parametrize("stamped", [True, False], ids=["stamped", "first release"])
def test_an_edited_copy_offers_the_new_version_and_is_kept_beside_it(write, open_notebook, stamped):
    mine = "import brook_logic  # My own work, on the 7♠."
    write(PROGRESS, name="page-new")
    notebook = open_notebook(write("1", edits={0: mine}, stamped=stamped))
    notebook.page.get_by_role("button", name="Get the new one").click()
    expect(notebook.page.get_by_text("Your own is now page-mine.ipynb")).to_be_visible()
    expect(download_button(notebook)).to_be_visible()
    files = {path.name: json.loads(path.read_bytes()) for path in write.folder.glob("*.ipynb")}
    assert {name: "".join(file["cells"][0]["source"]) for name, file in files.items()} == {
        "page.ipynb": PROGRESS,
        "page-mine.ipynb": mine,
    }
    assert stamp(files["page.ipynb"]).items() <= files["page.ipynb"]["metadata"].items()
