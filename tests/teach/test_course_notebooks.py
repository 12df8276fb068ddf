"""Holds for every lesson's notebooks. nbval runs the built ones, and so compares their outputs too."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from brook_logic.teach import catalog
from brook_logic.teach.exercises.function import Function
from tests.teach.first_change import first_change
from tools.lessons import LESSONS, LINK, copies, ids_in, sources
from tools.notebooks import ROOT, execute, read_source, to_text

LESSON_SOURCES = [source for source in sources() if not source.name.startswith("00")]


def each(paths):
    return pytest.mark.parametrize("source", paths, ids=lambda path: f"lesson{path.name[:2]}")


def built(source, folder=""):
    return LESSONS / folder / f"{source.stem}.ipynb"


def cells(path, kind):
    return [cell for cell in nbformat.read(path, 4).cells if cell.cell_type == kind]


def prose(path):
    return "\n\n".join(cell.source for cell in cells(path, "markdown"))


def test_every_notebook_and_every_module_has_a_source():
    stems = [source.stem for source in LESSON_SOURCES]
    assert sorted(path.stem for path in LESSONS.glob("*.ipynb")) == [source.stem for source in sources()]
    assert sorted(path.stem for path in LESSONS.glob("solutions/*.ipynb")) == stems
    assert [int(stem[:2]) for stem in stems] == catalog.lesson_numbers()


@each(sources())
def test_nothing_is_stale(source):
    """With the stored outputs put in, the source gives the built file to the byte."""
    for path, fresh in copies(source):
        stored = nbformat.read(path, 4)
        advice = f"Run: python -m tools.lessons {source.name[:2]}"
        assert [cell.source for cell in fresh.cells] == [cell.source for cell in stored.cells], advice
        for cell, ran in zip(fresh.cells, stored.cells, strict=True):
            if cell.cell_type == "code":
                assert ran.execution_count, "nbval does not compare a cell that was saved without being run"
                assert all(out.output_type != "error" and out.get("name") != "stderr" for out in ran.outputs)
                cell.update(outputs=ran.outputs, execution_count=ran.execution_count)
        assert to_text(fresh) == path.read_text(encoding="utf-8"), advice


def test_the_checks_of_pages_without_a_solution_hold():
    for source in set(sources()) - set(LESSON_SOURCES):
        notebook = read_source(source)
        if any("check" in cell.metadata.get("tags", []) for cell in notebook.cells):
            execute(notebook)


@each(LESSON_SOURCES)
def test_a_lesson_shows_its_exercises_in_order_and_its_progress(source):
    lesson = catalog.lesson(int(source.name[:2]))
    assert ids_in(read_source(source)) == [step.id for step in lesson.steps]
    assert prose(built(source)).startswith(f"# {lesson.number}. {lesson.title}\n")
    assert f"course.progress(lesson={lesson.number})" in [
        cell.source for cell in cells(built(source), "code")
    ]
    assert (LESSONS / "teacher" / f"{source.stem}.md").exists()


@each(sources())
def test_links_lead_somewhere_and_one_to_the_next_lesson(source):
    for path, _ in copies(source):
        links = [link.partition("#")[0] for link in LINK.findall(prose(path))]
        assert [link for link in links if not (path.parent / link).exists()] == []
        if (following := int(source.name[:2]) + 1) in catalog.lesson_numbers():
            assert any(Path(link).name.startswith(f"{following:02}-") for link in links)


@each(LESSON_SOURCES)
def test_the_student_copy_holds_no_solution(source):
    notebook = nbformat.read(built(source), 4)
    outputs = [
        out.get("data", {"": out.get("text", "")})
        for cell in notebook.cells
        for out in cell.get("outputs", [])
    ]
    text = "\n".join(
        [*(cell.source for cell in notebook.cells), *(str(v) for out in outputs for v in out.values())]
    )
    assert "course.solution" not in text and "teach.lessons" not in text
    for exercise in catalog.lesson(int(source.name[:2])).steps:
        secrets = [exercise.explanation, *exercise.hints]
        secrets += [exercise.solution] if isinstance(exercise, Function) else []
        assert [secret for secret in secrets if secret in text] == []


@each(LESSON_SOURCES)
def test_each_figure_in_the_prose_stands_in_a_cell_or_its_output(source):
    """Numbers up to 13 are ranks as often as results, so those are left to the writer."""
    figure = re.compile(r"(?<![\w.])\d+(?:,\d{3})*(?:\.\d+)?")
    words = re.sub(r"\]\([^)]*\)|<[^>\n]*>", "", prose(built(source)))
    claimed = {found.replace(",", "") for found in figure.findall(words)} - set(map(str, range(14)))
    held = set()
    for cell in cells(built(source, "solutions"), "code"):
        outputs = [out.get("text") or out.data.get("text/plain", "") for out in cell.outputs]
        code = re.sub(r"#.*", "", cell.source).replace("_", "")
        held |= {found.replace(",", "") for found in figure.findall(" ".join([code, *outputs]))}
    assert claimed - held == set(), 'Assert these, as the prose writes them, in a cell tagged "check".'


@each(LESSON_SOURCES)
def test_a_lesson_runs_untouched_with_nothing_passed_and_nothing_a_browser_lacks(source, progress_file):
    command = [sys.executable, Path(__file__).with_name("run_cells.py"), built(source)]
    run = subprocess.run(command, cwd=progress_file.parent, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    report = json.loads(run.stdout)
    assert report["exercises"] == ids_in(read_source(source))
    assert report["marked"] == [] and not progress_file.exists()
    assert report["forbidden"] == []
    assert report["own_widgets"] and report["without_picture"] == []


@pytest.fixture(scope="module")
def aces_high(tmp_path_factory):
    """A folder with a copy of the package in which the ace ranks above the king."""
    folder = tmp_path_factory.mktemp("aces-high")
    shutil.copytree(ROOT / "brook_logic", folder / "brook_logic")
    with (folder / "brook_logic" / "cards.py").open("a", encoding="utf-8") as cards:
        cards.write('\nfor ace in CARDS[:4]:\n    object.__setattr__(ace, "rank", 14)\n')
    return folder


def test_with_aces_high_nbval_goes_red(aces_high):
    for name, folder in {"student": "", "worked": "solutions"}.items():
        shutil.copy(built(LESSON_SOURCES[0], folder), aces_high / f"{name}.ipynb")
    run = subprocess.run(
        [
            sys.executable,
            "-m",
            "pytest",
            "--nbval",
            "--nbval-current-env",
            "-rA",
            "student.ipynb",
            "worked.ipynb",
        ],
        cwd=aces_high,
        env={**os.environ, "PYTHONPATH": str(aces_high)},
        capture_output=True,
        text=True,
    )
    for name in ("student", "worked"):
        assert f"PASSED {name}.ipynb::Cell 0" in run.stdout, "the changed package has to import"
        assert f"FAILED {name}.ipynb" in run.stdout


@pytest.mark.slow
@each(LESSON_SOURCES)
def test_with_aces_high_each_worked_lesson_fails_or_prints_something_else(source, aces_high):
    """As nbval would find, but without the cost of a kernel for each lesson."""
    command = [sys.executable, Path(__file__).with_name("first_change.py"), built(source, "solutions")]
    environment = {**os.environ, "PYTHONPATH": str(aces_high)}
    run = subprocess.run(command, cwd=aces_high, env=environment, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    assert json.loads(run.stdout) not in (None, 0), "the package has to import, and a later cell to change"


@pytest.mark.slow
@each(LESSON_SOURCES)
def test_with_aces_low_no_change_is_found(source):
    assert first_change(built(source, "solutions")) is None
