"""Exercise screens outside a notebook, and exercises from outside the course."""

import pytest

from brook_logic.screens.exercise.building import exercise_screen
from brook_logic.screens.progress.screen import ProgressScreen
from brook_logic.teach import catalog
from brook_logic.teach.exercises.number import Number
from brook_logic.teach.progress.format import read_progress
from brook_logic.teach.progress.store import MemoryStore
from brook_logic.widgets import course

UNSEEN = catalog.find("01-unseen")


def answer(screen, text):
    screen.act("type", text)
    screen.act("check")


def test_an_answer_reaches_that_students_screens_and_nobody_elses(progress_file):
    ana, ben = MemoryStore(), MemoryStore()
    hers, his, her_progress = (
        exercise_screen(UNSEEN, ana),
        exercise_screen(UNSEEN, ben),
        ProgressScreen(ana, 1),
    )
    answer(exercise_screen(UNSEEN, ana), "48")
    assert "✓ Right." in hers.html and "✓ 1.2" in her_progress.html
    assert "✓" not in his.html and not ben.load().exercises and not progress_file.exists()


def test_a_withheld_solution_opens_to_a_right_answer_and_to_nothing_else():
    store = MemoryStore()
    screen = exercise_screen(UNSEEN, store, solutions=False)
    for action in ("hint", "hint", "offer_solution", "solution"):
        screen.act(action)
    assert "solution" not in screen.html and screen.work.solution_at is None
    store.update_work(UNSEEN.id, lambda work: work.with_attempt("1", None))
    store.announce()
    assert "explanation" not in screen.html
    answer(screen, "48")
    assert "explanation" in screen.html


def test_a_function_exercise_says_that_it_needs_the_notebook():
    assert "needs the notebook" in exercise_screen(catalog.find("01-knows"), MemoryStore()).html
    assert "needs the notebook" not in course.exercise("01-knows", lambda *_: ...).html


@pytest.mark.parametrize(
    ("id", "saved_as"),
    [("mine", "mine"), ("04-above-nine", "04-above-nine"), ("77-x", "77-x"), ("01-unseen", "own-01-unseen")],
)
def test_an_exercise_of_ones_own_works_whatever_its_id(id, saved_as, progress_file):
    widget = course.exercise(Number(id=id, title="Legs", prompt="How many?", explanation="Count.", answer=6))
    answer(widget, "6")
    assert "Exercise: Legs" in widget.html and "✓ solved" in widget.html
    assert list(read_progress(progress_file).exercises) == [saved_as]
