"""The checker in a browser: in JupyterLab, and on a phone's screen."""

from pathlib import Path

from playwright.sync_api import expect

from brook_logic.screens.checker.screen import EXAMPLE, CheckerScreen
from tests.checker.tapping import CASES, ask, follow

SIX = ("me, Ana, Ben, Cy, Dee, Eli", "7S", "9D", "KH", "2C", "4S")
# My card is the 8♠. The second answer was really a yes, and nothing shows that until the twelfth.
ELEVEN = (
    *("> Ana yes", "suit me no", "> me yes", "> Dee yes", "< Eli yes", "suit Ana yes"),
    *("parity Ben no", "< Ben yes", "color Cy yes", "> Ben yes", "parity Eli yes"),
)


def in_sight(*locators):
    for locator in locators:
        expect(locator).to_be_in_viewport(ratio=0.99)


def test_paste_correct_copy_save_and_upload_in_a_notebook(open_notebook):
    page = open_notebook("notebooks/check-a-guess.ipynb").run_all().page
    headline = page.locator(".brook .verdict h3")
    page.locator(".brook textarea").fill(EXAMPLE.replace("Ben higher than me? yes", "Ben higher than me? no"))
    page.locator(".brook [data-act=check]").click()
    expect(headline).to_contain_text("Impossible")
    page.locator(".brook [data-value='yes:2']").click()
    expect(headline).to_have_text("Forced: the card must be the 8♠.")

    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Copy for the group").click()
    expect(page.locator(".brook [data-copied]")).to_have_count(1)
    assert "I guessed the 8♠" in page.evaluate("navigator.clipboard.readText()")
    with page.expect_download() as download:
        page.locator(".brook [data-act=save]").click()
    assert "Ben > me yes" in Path(download.value.path()).read_text(encoding="utf-8")

    page.locator(".brook [data-act=page][data-value=notes]").click()
    page.locator(".brook input[type=file]").set_input_files(CASES / "two-rounds.csv")
    expect(headline).to_have_text("Forced: the card must be the K♥.")
    page.locator(".brook select[name=round]").select_option("1")
    page.locator(".brook [data-act=player][data-value=Ben]").click()
    expect(headline).to_contain_text("1 chance in 20")


def test_a_wrong_second_answer_noticed_at_the_twelfth_takes_one_tap(stage):
    screen = follow(*SIX)
    ask(screen, *ELEVEN[:-1])
    shown = stage(screen, phone=True)
    page = shown.page
    for relation, target, answer in (("parity", "5", "yes"), ("suit", "0", "yes")):
        in_sight(page.locator(".grid"), page.locator(".last"), shown.control("answer", "yes"))
        for control in (("relation", relation), ("target", target), ("answer", answer)):
            shown.control(*control).tap()
        shown.settle()
    mend = page.locator(".clash [data-value='yes:1']")
    in_sight(mend)
    assert not shown.too_wide()
    mend.tap()
    expect(page.locator(".left")).to_have_text("1 card left")
    shown.control("pick", "8S").tap()
    shown.control("to_verdict").tap()
    expect(page.locator(".verdict h3")).to_have_text("Forced: the card must be the 8♠.")
    in_sight(page.locator(".verdict"))


def test_a_double_tap_on_the_last_yes_records_no_guess(stage):
    screen = follow(*SIX)
    ask(screen, *ELEVEN)
    shown = stage(screen, phone=True)
    shown.control("relation", ">").tap()
    shown.control("target", "0").tap()
    shown.control("answer", "no").dblclick(delay=60)
    shown.settle()
    assert (len(screen.edited.round.answers), screen.edited.round.guesses) == (12, ())


def test_a_reload_or_back_loses_neither_typed_notes_nor_a_followed_game(stage):
    shown = stage(CheckerScreen, phone=True)
    page = shown.page
    page.locator("textarea").fill("Ana had the seven of")
    page.reload()
    expect(page.locator("textarea")).to_have_value("Ana had the seven of")
    shown.control("page", "names").tap()
    page.locator("input[name=names]").fill("me, Ben S, JD")
    page.keyboard.press("Enter")
    shown.control("pick", "7S").tap()
    expect(page.locator(".prompt h3")).to_have_text("Tap JD's card.")
    page.goto(page.url + "elsewhere")
    page.go_back()
    expect(page.locator(".prompt h3")).to_have_text("Tap JD's card.")
    shown.control("page", "notes").tap()
    expect(page.locator("textarea")).to_have_value("Ana had the seven of")
