import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.playing import control, play_round

PLAY = "notebooks/play.ipynb"


def start_with(page, **fields):
    control(page, "set_up").first.click()
    for name, text in fields.items():
        page.locator(f".brook input[name={name}]").fill(text)
    page.get_by_role("button", name="Deal", exact=True).click()


def test_a_round_by_mouse_then_save_and_load(open_notebook):
    page = open_notebook(PLAY).run_all().page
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
    expect(control(page, "guess")).to_have_text("Guess the 2♦")
    expect(page.get_by_role("button", name="two of diamonds")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".brook .verdict")).to_contain_text("2♦")
    expect(control(page, "deal")).to_be_focused()


def test_the_table_fits_a_laptop_in_the_dark_theme(open_notebook):
    page = open_notebook(PLAY, dark=True).run_all().page
    room = page.locator(".jp-NotebookPanel .jp-WindowedPanel-outer").bounding_box()
    table = page.locator(".brook .table")
    for others in ("Ana, Ben, Cy, Dee", ", ".join(f"Player {n}" for n in range(12))):
        start_with(page, others=others)
        assert "Your card was" in play_round(page)
        assert table.bounding_box()["height"] <= room["height"]
        assert table.evaluate("node => node.scrollWidth <= node.clientWidth")


def test_picking_a_question_brings_the_ask_button_into_sight(open_notebook):
    page = open_notebook(PLAY, height=730).run_all().page
    expect(control(page, "ask")).not_to_be_in_viewport(ratio=1)
    question = control(page, "relation", "suit").bounding_box()
    page.mouse.click(question["x"] + 10, question["y"] + 5)
    expect(control(page, "ask")).to_be_in_viewport(ratio=0.95)


def test_a_bug_in_a_callback_shows_in_the_browser(lab):
    code = "from brook_logic.widgets.table import Table\nt = Table()\nt.do_suggest = lambda event: 1 / 0\nt"
    notebook = nbformat.read(lab.folder / PLAY, as_version=4)
    notebook.cells = [nbformat.v4.new_code_cell(code)]
    nbformat.write(notebook, lab.folder / "broken.ipynb")
    opened = lab.open("broken.ipynb").run_all()
    control(opened.page, "suggest").click()
    expect(opened.page.get_by_role("alert").filter(has_text="ZeroDivisionError")).to_be_visible()
    assert opened.faults()
    opened.close()
