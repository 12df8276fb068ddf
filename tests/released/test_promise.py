"""What a release promised still works.

Each JSON file here is one release. `api` has the names of its reference, each with its arguments, and `code`
has the cells of each notebook that it shipped and the examples of each page of its manual.
"""

import ast
import inspect
import json
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name

import ipywidgets
import pytest

from brook_logic._support.old_paths import MOVED

RELEASES = {path.stem: json.loads(path.read_bytes()) for path in Path(__file__).parent.glob("*.json")}
each_release = pytest.mark.parametrize("release", RELEASES.values(), ids=RELEASES)

RUN_CELLS = """
import json, sys
from IPython.core.interactiveshell import InteractiveShell
shell = InteractiveShell.instance()
for cell in json.load(sys.stdin):
    shell.run_cell(cell).raise_error()
"""


@each_release
def test_every_name_in_the_reference_takes_the_same_arguments(release):
    for name, arguments in release["api"].items():
        found, promised = resolve_name(name), arguments.split()
        if promised:
            real = [parameter for parameter in inspect.signature(found).parameters if parameter != "self"]
            assert real[: len(promised)] == promised, name


@each_release
def test_every_import_of_a_notebook_or_an_example_works(release):
    nodes = [node for cells in release["code"].values() for node in ast.walk(ast.parse("\n".join(cells)))]
    imports = {ast.unparse(node) for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)}
    assert "from brook_logic.widgets.race import Race" in imports
    for statement in sorted(imports):
        exec(statement, {})


@pytest.mark.parametrize("old", MOVED)
def test_an_old_path_gives_the_very_module_at_the_new_one(old):
    assert import_module(old) is import_module(MOVED[old])


@pytest.mark.parametrize(
    "name", ["table.Table", "checker.Checker", "puzzle.PuzzleBoard", "explorer.Explorer"]
)
def test_the_public_widgets_still_fit_in_a_box(name):
    widget = resolve_name(f"brook_logic.widgets.{name}")()
    assert ipywidgets.VBox([widget]).children == (widget,)


@pytest.mark.slow
@pytest.mark.parametrize(
    "cells",
    [
        pytest.param(cells, id=f"{commit} {page}")
        for commit, release in RELEASES.items()
        for page, cells in release["code"].items()
    ],
)
def test_every_notebook_and_example_still_runs(cells, tmp_path, monkeypatch):
    monkeypatch.setenv("BROOK_PROGRESS", str(tmp_path / "progress.json"))
    command = [sys.executable, "-c", RUN_CELLS]
    run = subprocess.run(command, input=json.dumps(cells), cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout[-2000:] + run.stderr
