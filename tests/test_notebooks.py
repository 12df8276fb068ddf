"""nbval compares each notebook's outputs. These cover what it cannot see."""

import nbformat
import pytest

from brook_logic.jupyter.editions import edition
from tools import overview
from tools.notebooks import ROOT, SOURCES, read_source, to_text

NOTEBOOKS = sorted(
    path
    for folder in ("notebooks", "lessons", "lessons/solutions")
    for path in (ROOT / folder).glob("*.ipynb")
)


@pytest.mark.parametrize("path", sorted((ROOT / "notebooks").glob("*.ipynb")), ids=lambda path: path.name)
def test_a_notebook_is_built_from_its_source(path):
    built, source = nbformat.read(path, as_version=4), read_source(SOURCES / f"{path.stem}.py")
    assert [cell.source for cell in built.cells] == [cell.source for cell in source.cells], (
        "Run: make notebooks"
    )
    assert built.metadata.brook == {"version": 1, "edition": edition(source)}


@pytest.mark.parametrize(
    ("code", "tags", "folded"),
    [
        ('course.exercise("10-first")', [], True),
        ("from brook_logic.widgets.table import Table\n\nTable()", [], True),
        ("import brook_logic as bl", [], True),
        ("assert 1 < 2", ["check"], True),
        ("Table()", ["shown"], False),
        ('def knows(worlds):\n    ...\n\ncourse.exercise("01-knows", knows)', [], False),
        ("table = Table()", [], False),
        ("len(worlds)", [], False),
        ("bl.Worlds(range(3))", [], False),
    ],
)
def test_a_cell_is_folded_if_it_only_shows_a_widget(code, tags, folded):
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code, metadata={"tags": tags})])
    [cell] = nbformat.reads(to_text(notebook), as_version=4).cells
    assert ("jupyter" in cell.metadata) == folded


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: str(path.relative_to(ROOT)))
def test_a_notebook_is_saved_run_and_without_live_widgets(path):
    notebook = nbformat.read(path, as_version=4)
    assert all(cell.execution_count for cell in notebook.cells if cell.cell_type == "code")
    assert "jupyter.widget" not in path.read_text(encoding="utf-8")


def test_the_start_pages_picture_is_fresh():
    assert overview.PATH.read_text(encoding="utf-8") == overview.overview(), "Run: make notebooks"
