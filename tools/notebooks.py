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

ROOT = Path(__file__).parent.parent
SOURCES = ROOT / "notebooks" / "sources"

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
        cell.id = hashlib.sha256(f"{seen[cell.source]} {cell.source}".encode()).hexdigest()[:8]
        cell.metadata.pop("lines_to_next_cell", None)
        for output in cell.get("outputs", []):
            # A saved live widget reopens as an error. Its picture and its text stand in for it.
            output.get("data", {}).pop("application/vnd.jupyter.widget-view+json", None)
    text: str = nbformat.writes(notebook)
    return text + "\n"


def build(source: Path) -> Path:
    built = source.parent.parent / f"{source.stem}.ipynb"
    built.write_text(to_text(execute(read_source(source))), encoding="utf-8", newline="\n")
    return built


if __name__ == "__main__":
    for path in [SOURCES / f"{name}.py" for name in sys.argv[1:]] or sorted(SOURCES.glob("*.py")):
        print(build(path).relative_to(ROOT))
