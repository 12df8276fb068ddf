import pytest
from playwright.sync_api import expect

from brook_logic.screens.puzzle.screen import PuzzleScreen

NOTEBOOK = "notebooks/puzzles.ipynb"


@pytest.mark.slow
def test_a_puzzle_is_solved_with_the_mouse_and_another_opened_by_its_code(open_notebook):
    notebook = open_notebook(NOTEBOOK).run_all()
    board = notebook.widgets.first
    for group in ("eight and higher card", "six and lower card", "red card"):
        board.get_by_label(f"Cross out every {group}").click()
    expect(board.locator(".cell.possible")).to_have_count(2)
    board.locator("[data-card='7S']").click()
    expect(board.locator("[name=guess]")).to_have_value("7♣")
    board.get_by_role("button", name="Check").click()
    expect(board.locator(".good")).to_contain_text("Yes, the 7♣")

    notebook.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    board.get_by_label("Copy the deal code").click()
    expect(board.locator("[data-copied]")).to_be_visible()
    assert notebook.page.evaluate("navigator.clipboard.readText()") == "10DY-VJF6-0Y7Y"

    field = board.locator("[name=code]")
    field.fill("1ypr 6385 tx83 ry2v xq4m")
    field.press("Enter")
    expect(board.locator(".notice")).to_contain_text("swapped")
    field.fill("1ypr 6385 tx83 ry2v xqm4")
    field.press("Enter")
    expect(board.locator(".answers li")).to_have_count(5)
    expect(board.locator(".cell.possible")).to_have_count(52)
    assert board.bounding_box()["height"] < 640, "The whole board fits a laptop's screen."


def test_the_keyboard_crosses_out_and_steps_through_the_proof(stage):
    page = stage(PuzzleScreen("10DY-VJF6-0Y7Y")).page
    board, keys = page.locator(".brook"), page.keyboard
    board.get_by_label("Cross out every ace", exact=True).focus()
    for key in ("End", "Enter", "ArrowLeft", "Enter"):
        keys.press(key)
    expect(board.locator(".left")).to_have_text("44 cards left")
    board.get_by_role("button", name="Show me").press("Enter")
    for step in range(1, 5):
        expect(board.locator(".says")).to_contain_text(f"Step {step} of 4")
        if step == 4:
            page.wait_for_timeout(450)  # Any sooner, it would be one Enter too many, and close nothing.
        keys.press("Enter")
    expect(board.locator(".left")).to_have_text("44 cards left")
    expect(board.locator("[name=guess]")).to_be_focused()
