import os
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings
from playwright.sync_api import expect, sync_playwright

from tools.browser import find_chromium, launch
from tools.stage import Stage

expect.set_options(timeout=30_000)
settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_configure(config):
    """nbval runs each lesson in its own folder, where a real progress file may lie. Keep away from it."""
    folder = tempfile.TemporaryDirectory()
    config.add_cleanup(folder.cleanup)
    os.environ["BROOK_PROGRESS"] = str(Path(folder.name) / "progress.json")


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        if find_chromium(playwright) is None:
            reason = "No Chromium. Run `python -m playwright install chromium`, or set BROOK_CHROMIUM."
            (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
        yield launch(playwright)


@pytest.fixture
def stage(browser):
    """Shows screens in a page, with no Jupyter. The test fails if Python or the page has raised."""
    stages = []

    def show(*screens, **device):
        stages.append(Stage(browser, *screens, **device))
        return stages[-1]

    yield show
    for shown in stages:
        shown.page.context.close()
    for shown in stages:
        if shown.faults:
            raise shown.faults[0]


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def other_browser(request):
    from tools.other_browsers import missing_programs, visitor

    if missing := missing_programs(request.param):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(
            f"No {missing[0]}: .ci/run shows how to get it."
        )
    with visitor(request.param) as window:
        yield window


@pytest.fixture(autouse=True)
def callbacks_raise(monkeypatch):
    """Outside a kernel, ipywidgets logs an error in a callback and goes on. Make it fail the test."""

    def show_traceback():
        raise

    monkeypatch.setattr(
        "ipywidgets.widgets.widget.get_ipython", lambda: SimpleNamespace(showtraceback=show_traceback)
    )
