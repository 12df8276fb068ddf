"""The static site, built as `make site` builds it, and served from a sub-path by a plain file server."""

import json
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from brook_logic.course import START_PAGE
from tests.browser.confinement import confined_page
from tests.browser.playing import play_round
from tests.install.environments import files_in, run
from tests.install.studying import LESSON, answer_an_exercise, exercise, saved_pictures
from tools.browser import Notebook
from tools.site.building import ROOT

pytestmark = pytest.mark.install

SUB_PATH = "school/year 11/brook"
_RUN_IN_KERNEL = """async code => {
    const kernel = jupyterapp.shell.currentWidget.sessionContext.session.kernel;
    const { content } = await kernel.requestExecute({ code, stop_on_error: false }).done;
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


@pytest.fixture
def visit(browser, url):
    """Follows a link into the site. The test fails if anything has raised, or has asked another server."""
    page, traffic = confined_page(browser, url, height=1600)
    notebook = Notebook(page)

    def follow(link):
        page.goto(url + link)
        return notebook

    yield follow
    faults = notebook.faults()
    page.context.close()
    assert (faults, traffic.stopped) == ([], [])
    # The kernel runs in a worker, whose requests must be among those that are watched.
    assert any("/brook_logic-" in asked for asked in traffic.asked)


def wait_until_open(notebook, path):
    notebook.page.wait_for_function(
        "path => window.jupyterapp?.shell.currentWidget?.context?.path === path", arg=path
    )


def test_the_site_holds_the_whole_course(course, web_root):
    assert files_in(web_root / SUB_PATH / "files") == course


def test_from_the_start_page_to_an_answer_that_survives_a_reload(visit):
    notebook = visit("")
    wait_until_open(notebook, START_PAGE)
    notebook.page.wait_for_function("document.querySelector('.jp-MarkdownOutput img')?.naturalWidth > 0")
    notebook.page.locator(".jp-Notebook a[href*='01-possible-worlds.ipynb']").first.click()
    wait_until_open(notebook, LESSON)
    saved_pictures(notebook).first.wait_for()
    answer_an_exercise(notebook.run_all())
    assert notebook.faults() == []

    notebook.page.on("dialog", lambda leaving: leaving.accept())
    notebook.page.reload()
    wait_until_open(notebook, LESSON)
    exercise(notebook.run_all()).get_by_text("✓ solved").wait_for()


def test_a_round_is_played_and_every_notebook_runs(visit, web_root):
    play = visit("lab/index.html?path=notebooks/play.ipynb")
    wait_until_open(play, "notebooks/play.ipynb")
    play_round(play.run_all().page)

    # A kernel takes a quarter of a minute to start, so the other notebooks borrow this one.
    files = web_root / SUB_PATH / "files"
    notebooks = sorted([*files.glob("lessons/*.ipynb"), *files.glob("notebooks/*.ipynb")])
    assert {"01-possible-worlds", "check-a-guess", "puzzles"} <= {path.stem for path in notebooks}
    errors = []
    for path in notebooks:
        cells = json.loads(path.read_bytes())["cells"]
        for code in [
            "%reset -f",
            *("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"),
        ]:
            if error := play.page.evaluate(_RUN_IN_KERNEL, code):
                errors.append((path.name, code, error))
    assert errors == []
