"""The exercise and progress screens, under a finger on a phone."""

from pathlib import Path

from playwright.sync_api import expect

from brook_logic.screens.exercise.building import exercise_screen
from brook_logic.screens.progress.screen import ProgressScreen
from brook_logic.teach import catalog
from brook_logic.teach.progress.file_store import FileStore
from brook_logic.teach.progress.store import MemoryStore

ZOE = Path(__file__).parents[1] / "teach" / "samples" / "progress-1.json"


def at_the_foot(control):
    """Leave no room under the control, so that what it brings is out of sight unless the page scrolls."""
    control.evaluate("node => node.scrollIntoView({block: 'end'})")
    return control


def test_hints_feedback_and_the_cost_of_the_solution_come_into_sight(stage):
    store = MemoryStore()
    above, screen = (exercise_screen(catalog.find(id), store) for id in ("01-first-round", "05-by-hand"))
    shown = stage(above, screen, phone=True)
    exercise = shown.page.locator("[data-exercise='05-by-hand']")
    exercise.get_by_label("Your answer").fill("15/48 log2 48/15")
    at_the_foot(exercise.get_by_role("button", name="Check")).tap()
    expect(exercise.get_by_text("Read as 15/48 × log2(48/15)")).to_be_in_viewport(ratio=0.9)
    at_the_foot(exercise.get_by_role("button", name="Hint 1")).tap()
    expect(exercise.get_by_text("Hint 1.")).to_be_in_viewport(ratio=0.9)
    exercise.get_by_role("button", name="Hint 2").dblclick()
    shown.settle()
    assert screen.work.hints == 2 and not screen.offering
    at_the_foot(exercise.get_by_role("button", name="Show the solution")).dblclick()
    expect(shown.control("solution")).to_be_in_viewport(ratio=0.9)
    assert screen.work.solution_at is None and not shown.too_wide()
    shown.control("solution").tap()
    expect(exercise.get_by_text("Solution:")).to_be_in_viewport()


def test_another_persons_file_and_name_bring_a_question(stage, tmp_path):
    store = FileStore(tmp_path / "progress.json")
    store.update_work("01-one-goes-home", lambda work: work.with_attempt("5", None))
    shown = stage(ProgressScreen(store, 1), phone=True)
    name = shown.page.get_by_label("Your name")
    name.fill("Ana")
    name.blur()
    shown.page.locator("[type=file]").set_input_files(ZOE)
    expect(shown.control("cancel")).to_be_in_viewport()
    assert not shown.too_wide()
    shown.control("other_student").tap()
    expect(name).to_have_value("Zoë")
    shown.control("undo").tap()
    expect(name).to_have_value("Ana")
    name.fill("Ben")
    name.blur()
    shown.control("cancel").tap()
    expect(name).to_have_value("Ana")
    assert list(store.load().exercises) == ["01-one-goes-home"]
