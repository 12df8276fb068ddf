import pytest
from playwright.sync_api import expect

import brook_logic as bl
from brook_logic.screens.table.screen import TableScreen
from tests.browser.playing import control, play_round

PLAY = "notebooks/play.ipynb"


def start_with(page, **fields):
    control(page, "set_up").first.click()
    for name, text in fields.items():
        page.locator(f".brook input[name={name}]").fill(text)
    page.get_by_role("button", name="Deal", exact=True).click()


def test_a_round_by_mouse_then_save_and_load(stage):
    page = stage(TableScreen()).page
    start_with(page, others="<b>x</b>, Ben", deal="KS QS 9D", seed="1")
    cells = page.locator(".brook .cell")
    expect(page.locator(".brook .left b")).to_have_text("50")
    expect(control(page, "target", "<b>x</b>")).to_contain_text("<b>x</b>")

    control(page, "target", "Ben").click()
    control(page, "relation", ">").click()
    expect(page.locator(".brook .cell.yes")).to_have_count(15)
    control(page, "target", "<b>x</b>").click()
    expect(page.locator(".brook .cell.yes")).to_have_count(4)
    control(page, "ask").click()
    expect(page.locator(".brook .cell.just_out")).to_have_count(46)
    assert cells.first.evaluate("cell => getComputedStyle(cell).animationName") == "drop"
    cells.first.hover()
    expect(page.locator(".brook .tell")).to_contain_text("higher than the Q♠, which rules out the A♣")

    control(page, "undo").click()
    expect(page.locator(".brook .left b")).to_have_text("50")
    for relation in (">", "suit"):
        control(page, "relation", relation).click()
        control(page, "ask").click()
        control(page, "step").click()
        control(page, "skip").click()
    control(page, "pick", "KS").click()
    control(page, "guess").click()
    expect(page.locator(".brook .verdict")).to_contain_text("Forced: the card must be the K♠.")

    with page.expect_download() as saved:
        control(page, "save").click()
    start_with(page)
    expect(page.locator(".brook .verdict")).to_have_count(0)
    page.locator(".brook input[type=file]").set_input_files(saved.value.path())
    expect(page.locator(".brook .verdict")).to_contain_text("Forced")
    page.get_by_role("button", name="Review this round").click()
    page.get_by_role("button", name="Brook guesses K♠").click()
    expect(page.locator(".brook .review .info")).to_contain_text("no luck needed")


@pytest.mark.slow
def test_a_round_by_keyboard_alone(open_notebook):
    page = open_notebook(PLAY).run_all().page

    def tab_to(target):
        target.wait_for()
        for _ in range(25):
            if target.evaluate("node => node.getRootNode().activeElement === node"):
                return
            page.keyboard.press("Tab")
        pytest.fail("The Tab key never reached it.")

    control(page, "replay").focus()
    for _ in range(2):
        tab_to(control(page, "relation", "suit"))
        page.keyboard.press("Enter")
        expect(control(page, "ask")).to_be_enabled()
        tab_to(control(page, "ask"))
        page.keyboard.press("Space")
        for bot in ("Ana", "Ben", "Cy", "Dee"):
            expect(page.get_by_role("button", name=f"Next: {bot} asks")).to_be_focused()
            page.keyboard.press("Enter")
    expect(page.locator(".brook .cell.possible:focus")).to_have_count(1)
    # "x" and "d d" would cut or delete the cell, if JupyterLab heard them.
    for key in ["x", "d", "d", "Home", *["ArrowUp"] * 3, "ArrowDown", "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    expect(control(page, "guess")).to_contain_text("Guess the 2♦")
    expect(page.get_by_role("button", name="two of diamonds")).to_be_focused()
    tab_to(control(page, "guess"))
    page.keyboard.press("Enter")
    expect(page.locator(".brook .verdict")).to_contain_text("2♦")
    expect(control(page, "deal")).to_be_focused()


@pytest.mark.slow
def test_the_table_fits_a_laptop_in_the_dark_theme(open_notebook):
    page = open_notebook(PLAY, dark=True).run_all().page
    room = page.locator(".jp-NotebookPanel .jp-WindowedPanel-outer").bounding_box()
    table = page.locator(".brook .table")
    for others in ("Ana, Ben, Cy, Dee", ", ".join(f"Player {n}" for n in range(12))):
        start_with(page, others=others)
        assert "Your card was" in play_round(page)
        assert table.bounding_box()["height"] <= room["height"]
        assert table.evaluate("node => node.scrollWidth <= node.clientWidth")


@pytest.mark.parametrize("size", [5, 13])
def test_on_a_phone_ask_is_in_sight_and_the_review_fits(stage, size):
    seats = ["Brook", *(f"Player {n}" for n in range(1, size))]
    table = TableScreen(bl.Game(seats, bots=dict.fromkeys(seats[1:], "greedy"), seed=1))
    shown = stage(table, phone=True)
    expect(shown.control("ask")).to_be_in_viewport(ratio=1)
    for action in ("suggest", "ask", "skip") * 2:
        table.act(action)
    for action in [("pick", "2C"), ("guess",), ("replay",)]:
        table.act(*action)
    expect(shown.page.locator(".review table")).to_be_visible()
    assert shown.too_wide() == []


def test_picking_a_question_brings_the_ask_button_into_sight(stage):
    shown = stage(TableScreen())
    question = shown.control("relation", "suit").bounding_box()
    shown.page.set_viewport_size({"width": 1366, "height": int(question["y"] + question["height"])})
    expect(shown.control("ask")).not_to_be_in_viewport()
    shown.page.mouse.click(question["x"] + 10, question["y"] + 5)
    expect(shown.control("ask")).to_be_in_viewport(ratio=0.95)


def test_guessing_by_touch(stage):
    table = TableScreen(deal={"Brook": "8S", "Ana": "7S", "Ben": "9D"}, seed=1)
    for action in [("relation", ">"), ("ask",), ("skip",)] * 2:
        table.act(*action)
    shown = stage(table, phone=True)
    for _ in range(2):
        shown.control("pick", "2C").tap()
        shown.settle()
    expect(shown.page.locator(".why-out")).to_contain_text("higher than the 7♠, which rules out the 2♣")
    expect(shown.page.locator(".why-out")).to_be_in_viewport(ratio=1)
    with shown.delayed():
        shown.control("pick", "8S").tap()
        shown.control("pick", "8S").tap()
    assert table.game.turn == "Brook"
    with shown.delayed():
        shown.control("guess").dblclick()
    expect(shown.page.locator(".verdict")).to_be_in_viewport(ratio=1)
    assert (table.game.round.finished, table.notice) == (True, "")
