import random
from pathlib import Path

import pytest

from brook_logic import BrookError, View
from brook_logic.lessons.lesson_01.worlds import Worlds
from brook_logic.teach import catalog
from brook_logic.teach.progress import file_store as progress_store
from brook_logic.teach.progress.format import decode, read_progress
from brook_logic.widgets import course
from tests import twin

SAMPLE = Path(__file__).parent / "samples" / "progress-1.json"


def click(widget, action, *values):
    for value in values:
        widget.act(action, value)
    widget.act("check")
    assert not widget.notice
    return widget


def restart_kernel():
    progress_store._store_at.cache_clear()


@pytest.mark.parametrize(
    ("id", "clicks"),
    [
        ("01-unseen", "key 4, key 9, erase, key 8"),
        (
            "01-first-round",
            "pick KS, clear, pick_all clubs, pick_all clubs, pick AH, pick 3H, pick 4H, pick 5H, pick 6H",
        ),
        ("01-what-you-know", "choose even, choose black, choose above-ben, choose even, choose not-king"),
        ("01-worth-asking", "target Cy, relation suit, relation parity"),
    ],
)
def test_clicks_alone_solve_it_and_a_restart_brings_it_back(id, clicks):
    widget = course.exercise(id)
    for step in [*clicks.split(", "), "check"]:
        widget.act(*step.split())
    assert "✓ Right." in widget.html
    restart_kernel()
    assert course.exercise(id).html == widget.html


def test_an_unreadable_answer_is_no_attempt_and_stays_text(progress_file):
    widget = click(course.exercise("01-unseen"), "type", '"><b>48')
    assert "cannot be read" in widget.html and '"><b>48' not in widget.html
    assert not progress_file.exists()


def test_an_answer_after_the_solution_is_right_but_not_solved(progress_file):
    widget = course.exercise("01-unseen")
    for action in ("hint", "hint", "hint", "solution"):
        widget.act(action)
    click(widget, "type", "48")
    work = read_progress(progress_file).work("01-unseen")
    assert "✓ Right." in widget.html and work.hints == 2 and not work.solved


def test_a_prediction_is_made_once_and_opens_what_waits_for_it(progress_file):
    prediction, waiting = course.predict("01-full-table"), course.exercise("01-one-goes-home")
    prediction.act("check")
    prediction.act("solution")
    assert "Count the worlds" not in prediction.html and "her three won cards" not in waiting.html
    click(prediction, "choose", "luck")
    click(prediction, "choose", "none")
    assert [a.answer for a in read_progress(progress_file).work("01-full-table").attempts] == ["luck"]
    assert "Count the worlds" in prediction.html and "her three won cards" in waiting.html


def test_the_stand_in_is_the_same_whatever_the_progress():
    widget = course.exercise("01-unseen")
    before = widget.picture(), widget.describe()
    click(widget, "type", "48")
    assert (widget.picture(), widget.describe()) == before


def test_a_function_is_one_attempt_however_often_it_runs_and_its_code_comes_back(progress_file):
    def knows(candidates, statement):
        return len(candidates.where(statement)) == len(candidates)

    assert all("✓ Right." in course.exercise("01-knows", knows).html for _ in range(2))
    assert len(read_progress(progress_file).work("01-knows").attempts) == 1
    assert "candidates.where(statement)" in course.exercise("01-knows", lambda *_: ...).html


def test_a_worked_solution_that_is_wrong_stops_its_notebook():
    with pytest.raises(BrookError, match="no solution"):
        course.solution("01-knows", catalog.find("01-knows").mistakes[0].answer)


def test_an_upload_adds_to_the_work_and_reaches_open_exercises(progress_file):
    click(course.exercise("01-unseen"), "type", "47")
    cards, panel = course.exercise("01-first-round"), course.progress(1)
    panel.act("name", " <i>Ben</i> ")
    for _ in range(2):
        panel.act("upload", "progress (1).json", data=SAMPLE.read_bytes())
        assert "Zoë" in panel.html and "<i>" not in panel.html
        panel.act("same_student")
    progress = read_progress(progress_file)
    assert progress.name == "<i>Ben</i>"
    assert {a.answer for a in progress.work("01-unseen").attempts} == {"47", "52", "52 - 4"}
    assert len(progress.work("01-unseen").attempts) == 3
    assert "✓ Right." in cards.html


@pytest.mark.parametrize(
    "data", [b"", SAMPLE.read_bytes()[:-20], b" " * 5_000_001], ids=["empty", "cut", "large"]
)
def test_a_bad_upload_touches_nothing(data, progress_file):
    click(course.exercise("01-unseen"), "type", "48")
    before, panel = progress_file.read_bytes(), course.progress(1)
    panel.act("upload", "mine.json", data=data)
    assert '"mine.json" was not loaded' in panel.notice and progress_file.read_bytes() == before


def test_a_folder_that_cannot_be_written_gives_a_notice_and_a_download(tmp_path, monkeypatch):
    # Permissions do not stop root, but a file in the place of the folder stops everybody.
    (tmp_path / "folder").touch()
    monkeypatch.setenv("BROOK_PROGRESS", str(tmp_path / "folder" / "progress.json"))
    widget, panel, sent = click(course.exercise("01-unseen"), "type", "48"), course.progress(1), []
    assert "✓ Right." in widget.html and "not being saved" in widget.html
    monkeypatch.setattr(panel, "send", sent.append)
    panel.act("download")
    assert decode(sent[0]["file"]["text"].encode()).work("01-unseen").solved


def test_a_download_is_named_after_the_student_in_letters_that_any_folder_takes(monkeypatch):
    panel, sent = course.progress(1), []
    monkeypatch.setattr(panel, "send", sent.append)
    for name in ("", "../Zoë: O'Neil_2", "=+/"):
        panel.act("name", name)
        panel.act("download")
    names = ["brook-progress.json", "brook-progress-Zoë-O-Neil-2.json", "brook-progress.json"]
    assert [message["file"]["name"] for message in sent if "file" in message] == names


def test_a_visited_world_clashes_exactly_when_the_twin_rules_it_out():
    rng, visible = random.Random(4), {"Ana": "2H", "Ben": "7S", "Cy": "9D"}
    widget = Worlds(View(visible), seed=1)
    for _ in range(8):
        widget.act("deal")
        for _ in range(2):
            widget.act("relation", rng.choice(twin.SEVEN))
            widget.act("target", rng.choice(list(visible)))
            widget.act("ask")
        heard = [("me", q.relation.name, q.target, yes) for q, yes in widget.view.answers]
        left = twin.candidates(visible, [], heard)
        for card in rng.sample([card for card in twin.DECK if card not in visible.values()], 6):
            widget.act("visit", card)
            assert ("✗ different" in widget.html) == ("is ruled out" in widget.story) == (card not in left)
        widget.act("turn")
        assert str(widget.visited) in left and "real world" in widget.html
    widget.act("visit", "7S")
    assert "no such world" in widget.html


def test_an_average_can_be_worked_out_on_the_keypad():
    widget = course.exercise("04-ticket-worth")
    for key in "12×4/48+4×11/48":
        assert key in widget.keypad
        widget.act("key", key)
    widget.act("check")
    assert widget.mark.right
