"""The static site, built as `make site` builds it, and served from a sub-path by a plain file server."""

import json
import sys
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from brook_logic.jupyter.handouts import START_PAGE, course_files
from tests.browser.confinement import confined_page
from tests.browser.playing import control, play_round
from tests.install.environments import files_in, run
from tests.install.studying import LESSON, answer_an_exercise, carry_progress, exercise
from tools.browser import PATIENCE, Notebook
from tools.site.building import ROOT

pytestmark = pytest.mark.install

SUB_PATH = "school/year 11/brook"
PLAY = "notebooks/play.ipynb"
NOTEBOOKS = [place for place, _ in course_files() if place.suffix == ".ipynb" and len(place.parts) == 2]
_PANEL = "jupyterapp.shell.currentWidget"
_SESSION = f"{_PANEL}.sessionContext.session"
_RUN_NEW_CELL = """source => {
    const { content } = jupyterapp.shell.currentWidget;
    content.model.sharedModel.insertCell(0, { cell_type: "code", source, metadata: { trusted: true } });
    content.activeCellIndex = 0;
    jupyterapp.commands.execute("notebook:run-cell");
}"""
_READ_DOCUMENTS = r"""
import io, openpyxl
from brook_logic.notes.files import decode
workbook, file = openpyxl.Workbook(), io.BytesIO()
workbook.active.append(["guess 8S"])
workbook.save(file)
assert "guess 8S" in decode(file.getvalue()) and decode(rb"{\rtf1 guess 8S}").strip() == "guess 8S"
"""
_STORE = """([path, content]) =>
    jupyterapp.serviceManager.contents.save(path, { type: "notebook", format: "json", content })"""
_RUN_IN_KERNEL = """async code => {
    const kernel = jupyterapp.shell.currentWidget.sessionContext.session.kernel;
    const late = new Promise(end => setTimeout(end, 300_000, { content: { ename: "No reply" } }));
    const { done } = kernel.requestExecute({ code, stop_on_error: false });
    const { content } = await Promise.race([done, late]);
    return content.status === "ok" ? null : `${content.ename}: ${content.evalue}`;
}"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def web_root(tmp_path_factory):
    folder = tmp_path_factory.mktemp("www")
    run(sys.executable, "-m", "tools.site", folder / SUB_PATH, cwd=ROOT)
    return folder


@pytest.fixture(scope="module")
def url(web_root):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=web_root)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{SUB_PATH}/"
        server.shutdown()


@contextmanager
def visiting(browser, url, link, path):
    """Follow a link to the notebook at `path`. Fails if anything has raised, or has asked another server."""
    page, traffic = confined_page(browser, url, height=1600)
    notebook = Notebook(page)
    with page.context:
        page.goto(url + link)
        wait_until_open(notebook, path)
        yield notebook
        assert (notebook.faults(), traffic.stopped) == ([], [])
    # The kernel runs in a worker, whose requests must be among those that are watched.
    assert any("/brook_logic-" in asked for asked in traffic.asked)


def wait_until_open(notebook, path):
    notebook.page.wait_for_function(
        "path => window.jupyterapp?.shell.currentWidget?.context?.path === path", arg=path
    )


@pytest.fixture(scope="module")
def play(browser, url):
    with visiting(browser, url, f"lab/index.html?path={PLAY}", PLAY) as notebook:
        yield notebook.run_all()


def test_the_site_holds_the_whole_course(course, web_root):
    files = files_in(web_root / SUB_PATH / "files")
    assert {file.replace("-solutions.ipynb", ".ipynb") for file in files} == course


def test_from_the_start_page_to_progress_that_survives_a_reload(browser, url, tmp_path):
    with visiting(browser, url, "", START_PAGE) as notebook:
        page = notebook.page
        page.wait_for_function("document.querySelector('.jp-MarkdownOutput img')?.naturalWidth > 0")
        page.locator(".jp-Notebook a[href*='01-possible-worlds.ipynb']").first.click()
        wait_until_open(notebook, LESSON)
        answer_an_exercise(notebook)
        assert page.evaluate("jupyterapp.shell.leftCollapsed")
        carry_progress(notebook, tmp_path)
        assert notebook.faults() == []

        page.on("dialog", lambda leaving: leaving.accept())
        page.goto(f"{url}lab/index.html?path={LESSON}")
        wait_until_open(notebook, LESSON)
        exercise(notebook).get_by_text("✓ solved").wait_for()

        page.get_by_role("link", name="Worked solutions").click()
        wait_until_open(notebook, "lessons/solutions/01-possible-worlds-solutions.ipynb")
        page.wait_for_function(f"{_SESSION}?.kernel")
        kernels = "[...jupyterapp.serviceManager.sessions.running()].map(session => session.path)"
        page.wait_for_function(f"path => {kernels}.includes(path)", arg=LESSON)


def test_a_stored_copy_is_refreshed_and_a_forged_one_is_not_run(browser, url):
    page, _ = confined_page(browser, url)
    notebook, source = Notebook(page), f"{_PANEL}.content.widgets.map(cell => cell.model.sharedModel.source)"

    def store_and_open(content):
        for cell in content["cells"]:
            cell["metadata"]["trusted"] = True
        content["metadata"]["kernelspec"] = {"name": "python", "display_name": "Python"}
        page.evaluate(_STORE, [PLAY, content])
        notebook.switch_to(PLAY)

    with page.context:
        page.goto(f"{url}lab/index.html?path={START_PAGE}")
        wait_until_open(notebook, START_PAGE)
        store_and_open(json.loads((ROOT / "tests" / "first_handouts" / "play.json").read_bytes()))
        page.wait_for_function(f"{_PANEL}.context.model.getMetadata('brook')")
        latest = json.loads((ROOT / PLAY).read_bytes())
        assert page.evaluate(source) == ["".join(cell["source"]) for cell in latest["cells"]]

        latest["cells"][1]["source"] = "print('somebody else')"
        store_and_open(latest)
        page.get_by_role("button", name="I trust it").wait_for()


def test_a_round_is_played(play):
    play_round(play.page)


def test_notes_are_read_from_a_workbook_and_from_rich_text(play):
    assert play.page.evaluate(_RUN_IN_KERNEL, _READ_DOCUMENTS) is None


@pytest.mark.parametrize("place", NOTEBOOKS, ids=lambda place: place.stem)
def test_a_notebook_runs(play, web_root, place):
    """A kernel is slow to start, so each notebook borrows the game's."""
    cells = json.loads((web_root / SUB_PATH / "files" / place).read_bytes())["cells"]
    for code in ["%reset -f", *("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")]:
        assert play.page.evaluate(_RUN_IN_KERNEL, code) is None, code


def test_an_endless_cell_can_be_stopped_though_the_browsers_python_hears_no_interrupt(play):
    play.page.evaluate(_RUN_NEW_CELL, "while True: pass")
    play.page.get_by_role("button", name="Stop it").click()
    play.page.get_by_text("This cell was left out").wait_for(timeout=3 * PATIENCE)
    # The restart has taken up whatever game was going on.
    control(play.run_all().page, "set_up").click()
    play.page.get_by_role("button", name="Deal", exact=True).click()
    play_round(play.page)
