"""What only a real JupyterLab can show of a screen's host."""

from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from tools.browser import Notebook

pytestmark = pytest.mark.slow

CELLS = [
    "from brook_logic.widgets.table import Table\nt = Table()\nt.do_save = lambda event: 1 / 0\nt",
    (Path(__file__).parents[1] / "screens" / "toy.py").read_text(encoding="utf-8") + "\nToy()",
    "from brook_logic.widgets import course\ncourse.progress(1)",
]
KERNEL = "jupyterapp.shell.currentWidget.sessionContext.session.kernel"


@pytest.fixture(scope="module")
def notebook(lab):
    cells = [nbformat.v4.new_code_cell(code) for code in CELLS]
    kernel = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(
        nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}), lab.folder / "own.ipynb"
    )
    opened = lab.open("own.ipynb", height=1800).run_all()
    yield opened
    opened.close()


def test_ctrl_s_saves_after_a_click_in_a_widget(notebook, lab):
    notebook.widgets.first.locator("[data-act=suggest]").click()
    with notebook.page.expect_response(
        lambda reply: reply.request.method == "PUT" and "own.ipynb" in reply.url
    ):
        notebook.page.keyboard.press("Control+s")
    assert nbformat.read(lab.folder / "own.ipynb", as_version=4).cells[0].outputs


def test_a_bug_in_an_action_is_shown(notebook):
    notebook.widgets.first.locator("[data-act=save]").click()
    expect(notebook.widgets.first.locator(".notice")).to_contain_text("Internal error (ZeroDivisionError")


def test_two_large_uploads_leave_the_socket_open(notebook):
    page, toy = notebook.page, notebook.widgets.nth(1)
    page.evaluate(f"() => {{ {KERNEL}.connectionStatusChanged.connect(() => {{ window.dropped = true }}) }}")
    # As in the checker, where the first file is still in the box when the second is sent.
    toy.locator(".panel").evaluate("panel => { panel.hidden = true }")
    toy.locator("textarea").evaluate("box => { box.value = 'x'.repeat(5 * 2 ** 20) }")
    for size in (5 * 2**20, 5 * 2**20 - 1):
        toy.locator("[type=file]").set_input_files({"name": "n.txt", "mimeType": "", "buffer": b"x" * size})
        expect(toy.locator("[name=digits]")).to_have_value(str(size))
    assert not page.evaluate("window.dropped")


def test_download_saves_once_with_two_tabs_open(notebook, lab):
    other, saved = notebook.page.context.new_page(), []
    other.goto(f"{lab.url}/lab/workspaces/other/tree/own.ipynb")
    Notebook(other).wait_for_kernel()
    for page in (notebook.page, other):
        page.on("download", lambda download, page=page: saved.append(page))
    progress = notebook.widgets.nth(2)
    other.locator(".brook [name=name]").wait_for(state="attached")
    with notebook.page.expect_download():
        progress.locator("[data-act=download]").click()
    progress.locator("[name=name]").fill("Zoë")
    progress.locator("[name=name]").blur()
    expect(other.locator(".brook [name=name]")).to_have_value("Zoë")
    assert saved == [notebook.page]
    other.close()


def test_a_busy_kernel_is_waited_for_and_a_new_one_takes_up_the_game(notebook, lab):
    page, table = notebook.page, notebook.widgets.first
    table.locator("[data-act=suggest]").click()
    expect(table.locator("[data-act=ask]")).to_be_enabled()
    code = "import os, time\nwhile not os.path.exists('go-on'): time.sleep(0.1)"
    page.evaluate(f"code => {{ {KERNEL}.requestExecute({{ code }}) }}", code)
    table.locator("[data-act=ask]").click()
    expect(table.locator(".trouble")).to_contain_text("Python is busy")
    (lab.folder / "go-on").touch()
    expect(table.locator("[data-act=step]")).to_be_visible()
    expect(table.locator(".trouble")).to_be_empty()

    news = table.locator(".news").inner_text()
    page.evaluate(f"async () => {{ await {KERNEL}.restart() }}")
    notebook.run_all()
    expect(table.locator(".news")).to_have_text(news, use_inner_text=True)
    notebook.run_all()
    expect(table.locator(".news")).to_contain_text("Which is it?")
