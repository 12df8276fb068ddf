"""What is in sight at 390×844, in Chromium."""

from playwright.sync_api import expect

from brook_logic.screens.checker.screen import CheckerScreen
from tests.checker.tapping import ask, follow, tap

TEN = "me, Ana, Ben S, Tom Black, JD, Priyanka, Christopher, Dee, Eli, Francesca"
CARDS = ("7S", "9D", "KH", "2C", "4S", "5H", "JC", "QD", "AH")


def in_sight(shown, *selectors):
    shown.settle()
    for selector in selectors:
        expect(shown.page.locator(f".brook {selector}")).to_be_in_viewport(ratio=0.99, timeout=5000)
    assert not shown.too_wide()


def test_ten_players_see_the_table_the_grid_and_the_last_answer_at_once(stage):
    screen = follow(TEN, *CARDS)
    ask(screen, "> Ana yes")
    shown = stage(screen, phone=True)
    place = shown.control("target", "9").bounding_box()
    for control in (("relation", "suit"), ("target", "0"), ("answer", "yes")):
        shown.control(*control).tap()
    in_sight(shown, ".bar", ".seats", ".relations", ".grid", ".last")
    assert shown.control("target", "9").bounding_box() == place


def test_a_refused_card_leaves_the_grid_in_sight_and_the_verdict_comes_with_its_buttons(stage):
    screen = follow(TEN, *CARDS)
    ask(screen, "> Ana yes", "suit me yes", "> me yes", *["> Ana missed"] * 3)
    tap(screen, *["skip"] * 14, "pick=8S", *["pick=3D"] * 9)
    shown = stage(screen, phone=True)
    shown.control("pick", "7S").tap()
    in_sight(shown, ".notice", ".grid")
    shown.control("pick", "10S").tap()
    in_sight(shown, ".verdict", "[data-act=to_proof]", "[data-act=next_round]")


def test_a_doubt_with_many_readings_fits_the_screen_and_a_tap_brings_the_next(stage):
    notes = "Ana 7S, Ben 9D\nme > Ana yes\nwithin two of Ana? yes\nI guessed the black one"
    shown = stage(CheckerScreen(notes), phone=True)
    in_sight(shown, ".doubt >> nth=0")
    shown.page.get_by_role("button", name="me same suit as Ana? Yes").tap()
    in_sight(shown, ".doubt >> nth=1")
    shown.control("explain").tap()
    in_sight(shown, ".grid")
    shown.page.wait_for_timeout(450)  # A tap so soon could be taken for the second half of a double tap.
    shown.control("pick", "8S").tap()
    in_sight(shown, ".verdict")
    expect(shown.page.locator(".verdict h3")).to_contain_text("1 chance in 6")
