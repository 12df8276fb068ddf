"""Build notebooks from their sources, the same to the byte on every run.

python -m tools.notebooks [NAME...]     notebooks/sources/NAME.py to notebooks/NAME.ipynb
"""

import hashlib
import sys
import tempfile
from collections import Counter
from pathlib import Path

import jupytext
import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode

from brook_logic.jupyter.reopening import drop_live_widgets

ROOT = Path(__file__).parent.parent
SOURCES = ROOT / "notebooks" / "sources"

_CELLS_IN_A_SHORT_PAGE = 8
_METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python", "pygments_lexer": "ipython3"},
}


def read_source(path: Path) -> NotebookNode:
    """A source in jupytext's percent format, as a notebook that has not been run."""
    notebook: NotebookNode = jupytext.reads(path.read_text(encoding="utf-8"), fmt="py:percent")
    return notebook


def execute(notebook: NotebookNode) -> NotebookNode:
    """Run every cell, in an empty folder. An error stops the build."""
    with tempfile.TemporaryDirectory() as folder:
        return NotebookClient(
            notebook,
            kernel_name="python3",
            extra_arguments=["--IPKernelApp.log_level=ERROR"],
            timeout=600,
            record_timing=False,
            store_widget_state=False,
            coalesce_streams=True,
            resources={"metadata": {"path": folder}},
        ).execute()


def to_text(notebook: NotebookNode) -> str:
    """The notebook's file, without anything that differs from run to run."""
    notebook.metadata = nbformat.from_dict(_METADATA)
    notebook.nbformat_minor = 5
    seen: Counter[str] = Counter()
    for cell in notebook.cells:
        seen[cell.source] += 1
        cell.id = _cell_id(cell.source, seen[cell.source])
        cell.metadata.pop("lines_to_next_cell", None)
    drop_live_widgets(notebook)
    text: str = nbformat.writes(notebook)
    return text + "\n"


def _cell_id(source: str, occurrence: int) -> str:
    return hashlib.sha256(f"{occurrence} {source}".encode()).hexdigest()[:8]


def with_way_back(notebook: NotebookNode) -> NotebookNode:
    """The notebook with a link to its top from its foot, where Run All ends."""
    # JupyterLab cannot follow a link to a heading that has quotation marks, but it can to a cell.
    top = _cell_id(notebook.cells[0].source, 1)
    way_back = f"> Did **Run All Cells** bring you here? **[Go back to the top](#cell-id={top})**."
    if notebook.cells[-1].cell_type == "markdown":
        notebook.cells[-1].source += f"\n\n{way_back}"
    else:
        notebook.cells.append(nbformat.v4.new_markdown_cell(way_back))
    return notebook


def tool_copy(source: Path) -> NotebookNode:
    notebook = read_source(source)
    return with_way_back(notebook) if len(notebook.cells) > _CELLS_IN_A_SHORT_PAGE else notebook


def build(source: Path) -> Path:
    built = source.parent.parent / f"{source.stem}.ipynb"
    built.write_text(to_text(execute(tool_copy(source))), encoding="utf-8", newline="\n")
    return built


if __name__ == "__main__":
    for path in [SOURCES / f"{name}.py" for name in sys.argv[1:]] or sorted(SOURCES.glob("*.py")):
        print(build(path).relative_to(ROOT))
