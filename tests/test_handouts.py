"""Handing out the course again after an upgrade, and having the server trust it."""

import errno
import logging
import shutil
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import nbformat
import pytest
from nbformat.sign import NotebookNotary
from nbformat.v4 import new_code_cell, new_notebook, new_output

from brook_logic.errors import BrookError
from brook_logic.jupyter import extension, handouts
from brook_logic.jupyter.editions import stamp
from brook_logic.jupyter.handouts import hand_out, trust_originals
from tests.install.environments import files_in

LESSON, NEW, PAGE = Path("lessons/a.ipynb"), Path("lessons/a-new.ipynb"), Path("lessons/teacher.md")
RELEASED = Path(__file__).parent / "first_handouts"


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "mine"


@pytest.fixture
def release(tmp_path, folder, monkeypatch):
    """Ships a course of two files that both hold some text, and hands it out."""
    home = tmp_path / "package"
    (home / "lessons").mkdir(parents=True)
    monkeypatch.setattr(handouts, "_HOME", home)

    def ship(text):
        notebook = new_notebook(cells=[new_code_cell(text)])
        notebook.metadata.update(stamp(notebook))
        nbformat.write(notebook, home / LESSON)
        (home / PAGE).write_text(text)
        return hand_out(folder)

    return ship


def code(path):
    return nbformat.read(path, 4).cells[0].source


def edit(path, text):
    notebook = nbformat.read(path, 4)
    notebook.cells[0].source = text
    nbformat.write(notebook, path)


def run(path):
    """What Jupyter saves once a student has pressed Shift+Enter all the way down."""
    notebook = nbformat.read(path, 4)
    notebook.metadata.language_info = {"name": "python", "version": "3.13.0"}
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.update(execution_count=40, outputs=[new_output("stream", text="hello")])
    notebook.cells.append(new_code_cell())
    nbformat.write(notebook, path)


def test_copies_that_were_only_run_are_refreshed(release, folder):
    release("first")
    run(folder / LESSON)
    assert release("second") == []
    assert (code(folder / LESSON), (folder / PAGE).read_text()) == ("second", "second")
    assert not (folder / NEW).exists()


def test_an_edited_copy_is_kept_and_gets_a_newer_one_beside_it_only_after_an_upgrade(release, folder):
    release("first")
    edit(folder / LESSON, "mine")
    (folder / PAGE).write_text("mine")
    mine = (folder / LESSON).read_bytes()
    assert release("first") == [LESSON, PAGE] and not (folder / NEW).exists()
    for text in ("second", "third"):
        assert release(text) == [LESSON, PAGE] and code(folder / NEW) == text
    assert ((folder / LESSON).read_bytes(), (folder / PAGE).read_text()) == (mine, "mine")

    (folder / LESSON).unlink()
    release("third")
    assert code(folder / LESSON) == "third" and not (folder / NEW).exists()


def test_work_in_the_newer_copy_is_kept_too(release, folder):
    release("first")
    edit(folder / LESSON, "mine")
    release("second")
    edit(folder / NEW, "mine again")
    release("third")
    assert [*map(code, sorted(folder.rglob("*.ipynb")))] == ["third", "mine again", "mine"]
    (folder / LESSON).unlink()
    release("third")
    assert code(folder / NEW) == "mine again"


@pytest.mark.parametrize("content", [b"", b"\xff", b"[]", b'{"cells": [1]}', b'{"cells": [], "metadata": 1}'])
def test_damaged_files_are_kept(release, folder, content):
    release("first")
    for place in (LESSON, handouts.RECORD):
        (folder / place).write_bytes(content)
    assert LESSON in release("second")
    assert (folder / LESSON).read_bytes() == content


def test_a_record_of_version_1_is_read(release, folder):
    (folder / "lessons").mkdir(parents=True)
    (folder / PAGE).write_text("123456789")
    (folder / handouts.RECORD).write_text('{"version": 1, "editions": {"lessons/teacher.md": "cbf43926"}}')
    assert release("second") == []


def test_copies_from_the_first_release_are_refreshed_unless_edited(folder):
    ran, edited = Path("notebooks/play.ipynb"), Path("notebooks/puzzles.ipynb")
    (folder / "notebooks").mkdir(parents=True)
    for place in (ran, edited):
        shutil.copy(RELEASED / f"{place.stem}.json", folder / place)
    run(folder / ran)
    edit(folder / edited, "mine")
    assert hand_out(folder) == [edited]
    originals = dict(handouts.course_files())
    assert (folder / ran).read_bytes() == originals[ran].read_bytes()
    assert (folder / "notebooks/puzzles-new.ipynb").read_bytes() == originals[edited].read_bytes()


def test_a_full_disk_leaves_the_old_copy_whole(release, folder, monkeypatch):
    release("first")
    before = files_in(folder)

    def fill_up(path, content):
        path.write_text(content.decode()[:9])
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    with pytest.raises(BrookError, match="No space left"):
        release("second")
    assert (code(folder / LESSON), files_in(folder)) == ("first", before)


@pytest.mark.parametrize("locked", [False, True])
def test_the_servers_own_notary_trusts_the_course(release, folder, tmp_path, monkeypatch, caplog, locked):
    release("first")
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path))
    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, timeout=0))
    with (
        NotebookNotary(data_dir=str(tmp_path), secret=b"the school's own") as notary,
        closing(sqlite3.connect(tmp_path / "nbsignatures.db")) as other_program,
    ):
        if locked:
            other_program.execute("BEGIN IMMEDIATE")
        trust_originals()
        extension._trust(SimpleNamespace(contents_manager=SimpleNamespace(notary=notary), log=logging))
        assert notary.check_signature(nbformat.read(folder / LESSON, 4))
    assert ("database is locked" in caplog.text) == locked
