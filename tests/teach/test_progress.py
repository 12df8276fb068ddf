import json
import random
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path

import pytest

from brook_logic.teach.progress import locking
from brook_logic.teach.progress.file_store import FileStore
from brook_logic.teach.progress.format import LARGEST_FILE, ProgressError, decode, encode, read_progress
from brook_logic.teach.progress.work import Attempt, Progress, Work

SAMPLE = Path(__file__).parent / "samples" / "progress-1.json"


def answer(store, id, text="1"):
    store.update_work(id, lambda work: work.with_attempt(text, None))


def test_format_1_still_opens():
    progress = read_progress(SAMPLE)
    assert progress.name == "Zoë"
    unseen, cards = progress.work("01-unseen"), progress.work("01-first-round")
    assert [(a.answer, a.mistake) for a in unseen.attempts] == [("52", "forgot-in-sight"), ("52 - 4", None)]
    assert unseen.solved and unseen.hints == 1
    assert cards.attempts[-1].right and cards.after_solution(cards.attempts[-1]) and not cards.solved
    assert decode(encode(progress)) == progress
    assert decode(b"\xef\xbb\xbf" + SAMPLE.read_bytes()) == progress


def test_a_damaged_file_is_refused_wherever_the_damage_is():
    whole = SAMPLE.read_bytes().strip()
    for data in [
        *(whole[:cut] for cut in range(len(whole))),
        b"[" * 10**5,
        b"[]",
        b"\xff\xfe\xfd",
        b"9" * 5000,
    ]:
        with pytest.raises(ProgressError):
            decode(data)

    def places(holder):
        for key in list(holder) if isinstance(holder, dict) else range(len(holder)):
            yield holder, key
            if isinstance(holder[key], dict | list):
                yield from places(holder[key])

    document = json.loads(whole)
    for holder, key in places(document):
        kept = holder[key]
        for wrong in (-1, 1.5, True, [3], "\ud800", "x" * 10_001):
            holder[key] = wrong
            with pytest.raises(ProgressError):
                decode(json.dumps(document).encode())
        holder[key] = kept


def test_a_later_format_and_a_large_file_are_refused_by_name():
    with pytest.raises(ProgressError, match="later release"):
        decode(SAMPLE.read_bytes().replace(b'"format": 1', b'"format": 2'))
    with pytest.raises(ProgressError, match="5 MB"):
        decode(SAMPLE.read_bytes() + b" " * LARGEST_FILE)


def test_merging_loses_nothing_in_either_order():
    rng = random.Random(3)

    def some_progress():
        progress = Progress()
        for _ in range(8):
            work = progress.work(id := rng.choice("abc"))
            changes = [work.with_attempt(rng.choice("123"), None), work.with_hints(rng.randrange(3))]
            progress = progress.with_work(id, rng.choice([*changes, work.with_solution()]))
        return progress

    for _ in range(50):
        one, other = some_progress(), some_progress()
        both = one.merged(other)
        assert both == other.merged(one) == both.merged(other) == decode(encode(both))
        for id, work in [*one.exercises.items(), *other.exercises.items()]:
            assert set(work.attempts) <= set(both.work(id).attempts) and work.hints <= both.work(id).hints
            assert work.solution_at is None or both.work(id).solution_at <= work.solution_at


def test_the_order_survives_a_clock_that_is_behind():
    future = datetime(2999, 1, 1, tzinfo=UTC)
    assert not Work(solution_at=future).with_attempt("48", None).solved
    assert Work((Attempt(future, "48", None),)).with_solution().solved


def test_kernels_that_save_at_once_keep_each_others_work_whatever_a_dead_one_left(progress_file):
    progress_file.with_name(f".{progress_file.name}.lock").mkdir()
    dies = (
        "import os; from brook_logic.teach.progress.file_store import current_store\n"
        "current_store().update(lambda _: os._exit(9))"
    )
    assert subprocess.run([sys.executable, "-c", dies], check=False).returncode == 9
    code = (
        "import sys; from brook_logic.teach.progress.file_store import current_store\n"
        "for n in range(40):\n"
        "    current_store().update_work('x', lambda w: w.with_attempt(f'{sys.argv[1]}{n}', None))"
    )
    kernels = [subprocess.Popen([sys.executable, "-c", code, name]) for name in "abc"]
    assert [kernel.wait() for kernel in kernels] == [0, 0, 0]
    assert len(read_progress(progress_file).work("x").attempts) == 120


def test_a_writer_never_goes_in_while_another_is_inside(progress_file, monkeypatch):
    monkeypatch.setattr(locking, "PATIENCE", 0.01)
    slow, waiting = FileStore(progress_file), FileStore(progress_file)

    def meanwhile(work):
        answer(waiting, "y")
        return work.with_hints(1)

    slow.update_work("x", meanwhile)
    assert "another notebook is holding it" in waiting.notice
    answer(waiting, "z")
    assert set(read_progress(progress_file).exercises) == {"x", "y", "z"} and not waiting.notice


def test_on_windows_a_refused_replace_is_tried_again(progress_file, monkeypatch):
    replace, refusals = Path.replace, [PermissionError(13, "Access is denied")] * 3

    def busy(path, target):
        if refusals:
            raise refusals.pop()
        return replace(path, target)

    monkeypatch.setattr(locking, "_WINDOWS", True)
    monkeypatch.setattr(Path, "replace", busy)
    answer(store := FileStore(progress_file), "x")
    assert read_progress(progress_file).work("x").solved and not store.notice


def test_a_damaged_file_in_the_folder_is_left_alone_and_work_goes_on(progress_file):
    progress_file.write_text("{ half a fi")
    store = FileStore(progress_file)
    answer(store, "x")
    assert progress_file.read_text() == "{ half a fi"
    assert store.load().work("x").solved and "left as it is" in store.notice
    progress_file.unlink()
    answer(store, "y")
    assert set(read_progress(progress_file).exercises) == {"x", "y"} and not store.notice


def test_a_save_that_fails_half_way_keeps_the_old_file(progress_file, monkeypatch):
    store = FileStore(progress_file)
    answer(store, "x")

    def full_disk(path, data):
        path.write_text("{")
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", full_disk)
    answer(store, "y")
    assert set(read_progress(progress_file).exercises) == {"x"}
    assert set(store.load().exercises) == {"x", "y"} and "No space left" in store.notice


def test_an_upload_that_would_make_the_file_too_large_changes_nothing(progress_file):
    def large(id):
        at = datetime.now(UTC)
        return Progress("", {id: Work(tuple(Attempt(at, f"{n:9999}", None) for n in range(300)))})

    store = FileStore(progress_file)
    store.take_in(large("x"))
    with pytest.raises(ProgressError, match="5 MB"):
        store.take_in(large("y"))
    assert set(store.load().exercises) == {"x"}


def test_a_browser_that_cannot_store_files_is_not_said_to_save(tmp_path, monkeypatch):
    monkeypatch.setattr("sys.platform", "emscripten")
    store = FileStore(tmp_path / "progress.json")
    store.update_work("01-unseen", lambda work: work.with_hints(1))
    assert "not on https" in store.notice
    assert store.load().work("01-unseen").hints == 1
