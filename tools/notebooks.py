"""Build notebooks from their sources, the same to the byte on every run.

python -m tools.notebooks [NAME...]     notebooks/sources/NAME.py to notebooks/NAME.ipynb
"""

import ast
import hashlib
import sys
import tempfile
from collections import Counter
from pathlib import Path

import jupytext
import nbformat
from nbclient import NotebookClient
from nbformat import NotebookNode

from brook_logic.jupyter.editions import stamp

ROOT = Path(__file__).parent.parent
SOURCES = ROOT / "notebooks" / "sources"

_LIVE_WIDGET = "application/vnd.jupyter.widget-view+json"
# Jupyter's Run All goes on past an error in a cell that has this tag.
_MAY_FAIL = "raises-exception"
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
    notebook.metadata = nbformat.from_dict(_METADATA | stamp(notebook))
    notebook.nbformat_minor = 5
    seen: Counter[str] = Counter()
    for cell in notebook.cells:
        seen[cell.source] += 1
        cell.id = _cell_id(cell.source, seen[cell.source])
        cell.metadata.pop("lines_to_next_cell", None)
        if cell.cell_type == "code":
            _prepare(cell)
    text: str = nbformat.writes(notebook)
    return text + "\n"


def _prepare(cell: NotebookNode) -> None:
    tags = cell.metadata.get("tags", [])
    cell.metadata["tags"] = sorted({*tags, _MAY_FAIL})
    if "check" in tags or ("shown" not in tags and _only_shows_a_widget(cell.source)):
        cell.metadata["jupyter"] = {"source_hidden": True}
    for output in cell.outputs:
        # With no kernel, a live widget shows as an error. Its picture stands in for it.
        output.get("data", {}).pop(_LIVE_WIDGET, None)


def _cell_id(source: str, occurrence: int) -> str:
    return hashlib.sha256(f"{occurrence} {source}".encode()).hexdigest()[:8]


def _only_shows_a_widget(code: str) -> bool:
    """Imports, and at most one call of `course` or of a class. A reader has nothing to learn from these."""
    match [line for line in ast.parse(code).body if not isinstance(line, ast.Import | ast.ImportFrom)]:
        case [] | [ast.Expr(ast.Call(ast.Attribute(ast.Name("course"))))]:
            return True
        case [ast.Expr(ast.Call(ast.Name(name)))]:
            return name[0].isupper()
    return False


def build(source: Path) -> Path:
    built = source.parent.parent / f"{source.stem}.ipynb"
    built.write_text(to_text(execute(read_source(source))), encoding="utf-8", newline="\n")
    return built


if __name__ == "__main__":
    for path in [SOURCES / f"{name}.py" for name in sys.argv[1:]] or sorted(SOURCES.glob("*.py")):
        print(build(path).relative_to(ROOT))
