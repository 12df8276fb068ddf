"""Build each lesson's student copy and worked solution from its one source.

python -m tools.lessons [NN...]             lessons/sources/NN-*.py to lessons/ and lessons/solutions/
python -m tools.lessons --check [NN...]     change nothing, and fail if a built file is stale
"""

import argparse
import ast
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from unittest import mock

from nbformat import NotebookNode

from brook_logic.teach import catalog
from brook_logic.teach.exercises.function import Function
from brook_logic.teach.progress.file_store import PLACE_VARIABLE
from brook_logic.teach.progress.format import FILE_NAME
from tools.notebooks import ROOT, execute, read_source, to_text

LESSONS = ROOT / "lessons"
IDS = ROOT / "tests" / "teach" / "ids"

CALL = re.compile(r'course\.(?:exercise|predict)\(\s*"([^"]+)"')
LINK = re.compile(r"(?<=\]\()(?![a-z]+:|#)([^)\s]+)(?=\))")
"""The target of a Markdown link to a file. Sources write it as seen from lessons/."""


def sources() -> list[Path]:
    return sorted((LESSONS / "sources").glob("[0-9][0-9]-*.py"))


def ids_in(notebook: NotebookNode) -> list[str]:
    return [id for cell in notebook.cells if cell.cell_type == "code" for id in CALL.findall(cell.source)]


def student_copy(source: Path) -> NotebookNode:
    """The source without its `check` and `solution` cells."""
    return _without(read_source(source), "check", "solution")


def worked_copy(source: Path) -> NotebookNode:
    """The source with every exercise worked."""
    notebook = _without(read_source(source), "student")
    notebook.cells = [cell for cell in notebook.cells if not cell.source.startswith("course.progress(")]
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            cell.source = LINK.sub(lambda link: _from_solutions(link[0]), cell.source)
            continue
        for id in CALL.findall(cell.source):
            if isinstance(exercise := catalog.find(id), Function):
                cell.source = _filled_in(cell.source, exercise)
        cell.source = re.sub(r"course\.(exercise|predict)\(", "course.solution(", cell.source)
    title, _, rest = notebook.cells[0].source.partition("\n")
    note = f"*This copy has every answer in it. [Try the lesson first](../{source.stem}.ipynb).*"
    notebook.cells[0].source = f"{title}: solutions\n\n{note}\n{rest}"
    return notebook


def copies(source: Path) -> Iterator[tuple[Path, NotebookNode]]:
    """Each notebook that comes from the source, not yet run. A page with no exercise has no solution."""
    student = student_copy(source)
    yield LESSONS / f"{source.stem}.ipynb", student
    if ids_in(student):
        yield LESSONS / "solutions" / f"{source.stem}.ipynb", worked_copy(source)


def built_files(source: Path) -> Iterator[tuple[Path, str]]:
    # A relative name lands in the empty folder that each notebook runs in, so no real progress is touched.
    with mock.patch.dict(os.environ, {PLACE_VARIABLE: FILE_NAME}):
        notebooks = list(copies(source))
        if len(notebooks) == 1 and len((whole := read_source(source)).cells) > len(notebooks[0][1].cells):
            execute(whole)
        built = [(path, to_text(execute(notebook))) for path, notebook in notebooks]
    yield from built
    if ids := ids_in(notebooks[0][1]):
        # The list only grows, so that a test can tell when an id has gone.
        path = IDS / f"{source.stem[:2]}.txt"
        yield path, "".join(f"{id}\n" for id in dict.fromkeys([*_text_of(path).split(), *ids]))


def _without(notebook: NotebookNode, *tags: str) -> NotebookNode:
    notebook.cells = [cell for cell in notebook.cells if not set(tags) & set(cell.metadata.get("tags", []))]
    return notebook


def _from_solutions(link: str) -> str:
    """A link to another lesson still leads to its student copy, so that it spoils nothing."""
    return link.removeprefix("solutions/") if link.startswith("solutions/") else f"../{link}"


def _filled_in(code: str, exercise: Function) -> str:
    name = exercise.answer.__name__
    for node in ast.parse(code).body:
        if isinstance(node, ast.FunctionDef) and node.name == name:
            lines = code.split("\n")
            return "\n".join([*lines[: node.lineno - 1], exercise.solution, *lines[node.end_lineno :]])
    raise ValueError(f"The cell of {exercise.id} must also hold the student's unfinished `def {name}`.")


def _text_of(path: Path) -> str:
    return path.read_text(encoding="utf-8") if path.exists() else ""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("numbers", nargs="*", type=int, metavar="NN")
    parser.add_argument("--check", action="store_true")
    arguments = parser.parse_args()
    by_number = {int(source.name[:2]): source for source in sources()}
    if unknown := set(arguments.numbers) - set(by_number):
        parser.error(f"lessons/sources/ has no lesson {min(unknown):02}")
    stale = False
    for number in arguments.numbers or by_number:
        for path, text in built_files(by_number[number]):
            changed = text != _text_of(path)
            stale |= changed
            if changed and not arguments.check:
                path.parent.mkdir(exist_ok=True)
                path.write_text(text, encoding="utf-8", newline="\n")
            print(
                path.relative_to(ROOT),
                ("is STALE" if arguments.check else "written") if changed else "is fresh",
            )
    return int(stale and arguments.check)


if __name__ == "__main__":
    sys.exit(main())
