"""`brook app`: the play and check notebooks as Voilà apps."""

import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil
import pytest
from playwright.sync_api import expect

from brook_logic.cli import main
from tests.browser.confinement import confined_page
from tests.browser.playing import play_round
from tools.browser import Notebook, free_port, serving

PHONE = {"width": 390, "height": 844, "is_mobile": True, "has_touch": True}
CASES = Path(__file__).parents[1] / "notes" / "cases"
_IS_LIGHT_ON_DARK = """node => {
    const red = color => Number(color.match(/\\d+/)[0]);
    const [text, ground] = [getComputedStyle(node).color, getComputedStyle(document.body).backgroundColor];
    return red(text) > 200 && red(ground) < 50 && !ground.endsWith('0)');
}"""
_TOO_WIDE = f"""() => [document.querySelector("#rendered_cells"), document.querySelector(".brook").shadowRoot]
    .flatMap(root => [...root.querySelectorAll("*")])
    .filter(node => node.getBoundingClientRect().right > {PHONE["width"]})
    .map(node => node.outerHTML.slice(0, 80))"""


@pytest.fixture
def open_app(browser, tmp_path):
    """Opens an app. The test fails if it shows code, has raised, or has asked another server for anything."""
    visits = []

    def open_one(name, **device):
        port = free_port()
        url = f"http://127.0.0.1:{port}/"
        options = ["--no-browser", "--Voila.ip=127.0.0.1", f"--port={port}"]
        running.enter_context(
            serving([sys.executable, "-m", "brook_logic", "app", name, *options], port, tmp_path)
        )
        page, traffic = confined_page(browser, url, **device)
        running.callback(page.context.close)
        visits.append((page, traffic))
        page.goto(url)
        page.locator(".brook").first.wait_for()
        return page

    with ExitStack() as running:
        yield open_one
        for page, traffic in visits:
            assert "import" not in page.locator("body").inner_text().split()
            assert (Notebook(page).faults(), traffic.stopped) == ([], [])


def kernels_in(home):
    """The processes of the kernels that the server with this home has started."""
    found = set()
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if "ipykernel_launcher" in process.cmdline() and str(home) in process.environ().get(
                "JUPYTER_DATA_DIR", ""
            ):
                found.add(process)
    return found


def test_a_game_in_the_play_app_outlives_its_page_and_its_kernel(open_app, tmp_path):
    page = open_app("play", color_scheme="dark")
    for part in ("body", "h1"):
        assert page.locator(part).evaluate(_IS_LIGHT_ON_DARK)
    assert "Play Brook" in page.get_by_role("heading", level=1).inner_text()
    with page.expect_download():
        page.get_by_role("button", name="Save", exact=True).click()
    news = play_round(page)

    [kernel] = kernels_in(tmp_path)
    page.reload()
    deadline = time.monotonic() + 60
    while kernel in kernels_in(tmp_path):
        assert time.monotonic() < deadline, "The kernel has outlived its page."
        page.wait_for_timeout(200)
    expect(page.locator(".brook .news")).to_have_text(news, use_inner_text=True, timeout=90_000)

    [kernel] = kernels_in(tmp_path)
    kernel.kill()
    expect(page.locator(".brook .trouble")).to_contain_text("The kernel has stopped")
    expect(page.locator(".brook .trouble")).to_contain_text("Reload the page")


def test_notes_are_checked_on_a_phone(open_app):
    page = open_app("check", **PHONE)
    notes, check = page.get_by_label("Your notes"), page.get_by_role("button", name="Check", exact=True)
    expect(notes).to_be_in_viewport(ratio=1)
    expect(check).to_be_in_viewport(ratio=1)
    assert check.bounding_box()["height"] >= 40

    notes.fill("seats: me, Ana 1S, Ben 9D")
    check.tap()
    expect(page.locator(".brook .doubt")).to_contain_text("line 1")
    assert page.evaluate(_TOO_WIDE) == []

    page.get_by_role("button", name="Notes", exact=True).tap()
    notes.fill((CASES / "typed-on-a-phone.txt").read_text(encoding="utf-8"))
    check.tap()
    expect(page.locator(".brook .verdict h3")).to_contain_text("must be the 8♠")
    expect(page.locator(".brook .verdict h3")).to_be_in_viewport()
    assert page.evaluate(_TOO_WIDE) == []


@pytest.mark.parametrize("missing", ["voila", "ipykernel"])
def test_the_command_says_what_to_install(missing, monkeypatch, capsys):
    monkeypatch.setattr("brook_logic.cli.app.find_spec", lambda name: None if name == missing else name)
    with pytest.raises(SystemExit, match="2"):
        main(["app", "play"])
    with_pip, with_uv = capsys.readouterr().err.splitlines()
    assert with_pip.endswith(f"-m pip install {missing}")
    assert with_uv.endswith("uv run --extra apps brook app play")
