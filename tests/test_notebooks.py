"""nbval compares each notebook's outputs. These cover what it cannot see."""

import nbformat
import pytest

from tools import overview
from tools.notebooks import ROOT, SOURCES, tool_copy

NOTEBOOKS = sorted(
    path
    for folder in ("notebooks", "lessons", "lessons/solutions")
    for path in (ROOT / folder).glob("*.ipynb")
)


@pytest.mark.parametrize("path", sorted((ROOT / "notebooks").glob("*.ipynb")), ids=lambda path: path.name)
def test_a_notebook_is_built_from_its_source(path):
    built, source = nbformat.read(path, as_version=4), tool_copy(SOURCES / f"{path.stem}.py")
    assert [cell.source for cell in built.cells] == [cell.source for cell in source.cells], (
        "Run: make notebooks"
    )


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: str(path.relative_to(ROOT)))
def test_a_notebook_is_saved_run_and_without_live_widgets(path):
    notebook = nbformat.read(path, as_version=4)
    assert all(cell.execution_count for cell in notebook.cells if cell.cell_type == "code")
    assert "jupyter.widget" not in path.read_text(encoding="utf-8")


def test_the_start_pages_picture_is_fresh():
    assert overview.PATH.read_text(encoding="utf-8") == overview.overview(), "Run: make notebooks"
