import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tools.browser import find_chromium, launch, running_lab

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        if find_chromium(playwright) is None:
            reason = "No Chromium. Run `python -m playwright install chromium`, or set BROOK_CHROMIUM."
            (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
        yield launch(playwright)


@pytest.fixture(scope="session")
def lab(browser):
    with running_lab(browser) as lab:
        yield lab


@pytest.fixture
def open_notebook(lab):
    """Opens a notebook in JupyterLab. The test fails if a cell or a widget has raised by its end."""
    opened = []

    def open_one(path, **options):
        opened.append(lab.open(path, **options))
        return opened[-1]

    yield open_one
    faults = [fault for notebook in opened for fault in notebook.faults()]
    for notebook in opened:
        notebook.close()
    assert not faults
