import pytest

from tools.browser import running_lab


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
