"""Tables in real browsers."""

import pytest
from playwright.sync_api import expect

from brook_logic.notes.saved_game import load_game
from tests.server.doing import give
from tools.visitors import temporary_server

LOST = "The connection is lost"


def press(page, words):
    page.get_by_role("button", name=words, exact=True).tap()


def join(page, code, name):
    page.get_by_label("Code").fill(code)
    page.get_by_label("Your name").fill(name)
    press(page, "Join")


def ask(page):
    press(page, "higher than")
    press(page, "Ask")
    expect(page.get_by_text("Your turn to ask")).to_have_count(0)


def card_of(name, seen_by):
    return seen_by.locator(f'.seat[data-key="{name}"] .card').get_attribute("aria-label")


def guess(page, card):
    expect(page.locator(".banner")).to_contain_text("Your turn to guess")
    page.locator(f'.cell[aria-label^="{card},"]').tap()
    page.locator("[data-act=guess]").tap()
    expect(page.locator("[data-act=guess]")).to_have_count(0)


def play_overtime(phones):
    """One round, in which those who are still in take the first card or question on offer."""
    for page in phones:
        press(page, "Next round")
    for page in phones:
        expect(page.locator(".verdict")).to_have_count(0)
    while not all(page.locator(".verdict").count() for page in phones):
        for page in phones:
            if page.get_by_text("Your turn to ask").count():
                ask(page)
            elif page.locator(".banner", has_text="Your turn to guess").count():
                guess(page, page.locator(".cell.possible").first.get_attribute("aria-label").split(",")[0])
            page.wait_for_timeout(100)


@pytest.mark.slow
def test_three_phones_and_a_bot_finish_a_game_through_a_reload_and_a_restart(window):
    with temporary_server() as server:
        teacher = window(server, f"unlock?secret={server.secret}", 1366, 768)
        teacher.get_by_role("button", name="Open a class").click()
        student = window(server, "join")
        join(student, teacher.locator(".code").inner_text(), "Dee")
        expect(teacher.get_by_text("1 of 1 here")).to_be_visible()
        teacher.get_by_role("button", name="Send everybody there").click()

        brook = window(server, "tables")
        brook.get_by_label("Your name").fill("Brook")
        press(brook, "Open a table")
        ana = window(server, "join")
        join(ana, brook.locator(".code").inner_text(), "Ana")
        expect(brook.locator(".line-up")).to_contain_text("Ana")
        link = brook.locator("[data-copy]").get_attribute("data-copy")
        ben = window(server, link.removeprefix(server.address))
        ben.get_by_label("Your name").fill("Ben")
        press(ben, "Join")
        expect(brook.locator(".line-up")).to_contain_text("Ben")
        press(brook, "Add a bot")
        brook.get_by_text("More house rules").tap()
        for label, value in [("A bot moves in", "1"), ("A bot stands in after", "300"), ("To win", "1")]:
            brook.get_by_label(label).select_option(value)
        press(brook, "Start the game")
        phones = {"Brook": brook, "Ana": ana, "Ben": ben}

        ask(brook)
        ana.reload()
        ask(ana)
        expect(give(student, "01-unseen", "47")).to_contain_text("Not yet")
        expect(teacher.locator("td.wrong")).to_be_visible()
        server.kill()
        expect(ben.get_by_text(LOST).first).to_be_attached()
        server.start()
        for page in (*phones.values(), student):
            expect(page.get_by_text(LOST)).to_have_count(0)
        expect(ben.locator(".log li")).to_have_count(2)
        for page in (ben, brook, ana, ben):
            ask(page)
        expect(give(student, "01-unseen", "48")).to_contain_text("✓ solved")
        expect(teacher.locator("td.right")).to_be_visible()

        for page in phones.values():
            guess(page, card_of("Brook", ana))
        # Brook is right. Should the bot be right too, overtime follows.
        while brook.locator("[data-act=ready]").inner_text() == "Next round":
            play_overtime(phones.values())
        expect(brook.locator(".banner")).to_contain_text("the game!")
        for page in phones.values():
            expect(page.locator(".verdict")).to_be_visible()
            assert page.evaluate("document.documentElement.scrollWidth") == 390
        with ana.expect_download() as saved:
            press(ana, "Save the game")
        game = load_game(saved.value.path())
        assert (game.seats, list(game.bots)) == (("Brook", "Ana", "Ben", "Chip"), ["Chip"]) and game.winner


@pytest.mark.slow
def test_other_browsers_play_a_round_at_a_table(party, other_browser):
    friends = party("Brook", "Ana", size=4, laps=1, turn_seconds=300)
    brook, ana = friends.players
    other_browser.driver.get(f"{friends.server.address}join")
    other_browser.type("input.code", friends.code)
    other_browser.type("input[name=name]", "Ben")
    other_browser.click("button", "Join")
    other_browser.find(".banner", "You are in as Ben")
    friends.start()
    brook.ask()
    ana.ask()
    other_browser.click("[data-act=relation]", "same suit")
    other_browser.click("[data-act=ask]")
    brook.guess("AS")
    ana.guess("AS")
    other_browser.click("[data-act=pick].possible")
    other_browser.click("[data-act=guess]")
    other_browser.click("[data-act=ready]")
    other_browser.find(".muted", "Waiting for Brook and Ana")
