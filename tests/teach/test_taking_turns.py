"""Two students at one computer, and other people's files."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from brook_logic.screens.progress.screen import ProgressScreen
from brook_logic.teach.progress.file_store import FileStore
from brook_logic.teach.progress.format import decode, read_progress
from brook_logic.teach.progress.store import MemoryStore
from brook_logic.teach.progress.work import Progress
from brook_logic.widgets import course
from tests.teach.test_hosting import answer

ZOE = (Path(__file__).parent / "samples" / "progress-1.json").read_bytes()


def knows(candidates, statement):
    return all(statement(card) for card in candidates)


@pytest.fixture
def ana():
    """The progress box of a student who has solved a number and a function."""
    box = course.progress(1)
    box.act("name", "Ana")
    answer(course.exercise("01-one-goes-home"), "5")
    course.exercise("01-knows", knows)
    return box


@pytest.mark.parametrize("how", ["deleted", "button", "name"])
def test_the_next_student_is_not_credited_with_the_last_ones_work(how, ana, progress_file):
    hers, number, still_open = (
        ana.progress,
        course.exercise("01-one-goes-home"),
        course.exercise("01-knows", knows),
    )
    if how == "deleted":
        progress_file.unlink()
        ana.store.announce()
    else:
        ana.act(*(["leave"] if how == "button" else ["name", "Ben"]))
        assert read_progress(progress_file) == hers
        ana.act("other_student")
        assert read_progress(progress_file.parent / "earlier-progress" / "brook-progress-Ana.json") == hers
    run_again = course.exercise("01-knows", knows)
    assert not ana.store.load().exercises and number.entry == "" and "✓" not in number.html
    assert all("another student" in shown.html and "✓" not in shown.html for shown in (still_open, run_again))
    run_again.act("claim")
    assert "✓ Right." in run_again.html and read_progress(progress_file).work("01-knows").solved


def test_a_student_who_comes_back_gets_her_code_counted_again(ana, progress_file):
    hers = progress_file.read_bytes()
    progress_file.unlink()
    exercise = course.exercise("01-knows", knows)
    ana.act("upload", "mine.json", data=hers)
    assert "✓ Right." in exercise.html and not exercise.left_behind


def test_a_fuller_name_needs_no_question_and_another_holds_up_the_download(ana):
    ana.act("name", "ana Lee")
    assert ana.progress.name == "ana Lee" and not ana.doubt
    ana.act("name", "Anna Lee")
    ana.act("download")
    assert "whose work" in ana.notice
    ana.act("same_student")
    assert ana.progress.name == "Anna Lee" and len(ana.progress.exercises) == 2


@pytest.mark.parametrize("choice", ["cancel", "same_student", "other_student"])
def test_another_persons_file_waits_for_an_answer_and_can_be_undone(choice, ana, progress_file):
    hers = ana.progress
    ana.act("upload", "zoe.json", data=ZOE)
    assert read_progress(progress_file) == hers and "“Zoë”" in ana.html and "“Ana”" in ana.html
    ana.act(choice)
    expected = {"cancel": hers, "same_student": hers.merged(decode(ZOE)), "other_student": decode(ZOE)}
    assert read_progress(progress_file) == expected[choice]
    ana.act("undo")
    assert read_progress(progress_file) == hers


def test_undoing_an_upload_keeps_what_was_done_since(ana):
    ana.act("upload", "zoe.json", data=ZOE)
    ana.act("same_student")
    answer(course.exercise("01-unseen"), "47")
    ana.act("undo")
    assert [attempt.answer for attempt in ana.progress.work("01-unseen").attempts] == ["47"]
    assert ana.progress.work("01-unseen").hints == 0 and "01-first-round" not in ana.progress.exercises


def test_a_change_of_student_is_final_once_the_next_has_begun(ana):
    ana.act("leave")
    ana.act("other_student")
    answer(course.exercise("01-unseen"), "48")
    ana.act("undo")
    assert list(ana.progress.exercises) == ["01-unseen"]


def test_work_that_cannot_be_set_aside_stays(ana, progress_file):
    progress_file.with_name("earlier-progress").touch()
    ana.act("leave")
    ana.act("other_student")
    assert "so it stays" in ana.notice and read_progress(progress_file).name == "Ana"


@pytest.mark.parametrize(
    ("here", "asks"),
    [
        (Progress(), False),
        (Progress("ZOË"), False),
        (Progress("", decode(ZOE).exercises), False),
        (Progress("Ben"), True),
        (Progress().with_work("x", Progress().work("x").with_attempt("1", None)), True),
    ],
)
def test_only_a_file_that_may_be_another_persons_brings_a_question(here, asks):
    box = ProgressScreen(MemoryStore(here), 1)
    box.act("upload", "zoe.json", data=ZOE)
    assert bool(box.doubt) == asks == (box.progress.work("01-unseen").hints == 0)
    assert "other_student" not in box.html


def test_an_open_lesson_follows_what_another_kernel_saves(progress_file, monkeypatch):
    monkeypatch.setattr(course, "_SECONDS_BETWEEN_LOOKS", 0.001)

    async def lesson():
        exercise = course.exercise("01-unseen")
        FileStore(progress_file).update_work("01-unseen", lambda work: work.with_attempt("48", None))
        assert "✓" not in exercise.html
        await asyncio.sleep(0.01)
        await asyncio.sleep(0.01)
        assert "✓ Right." in exercise.html

    # Playwright may have a loop running in this thread.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, lesson()).result()
