"""Tables in real browsers."""

from random import Random

import pytest
from playwright.sync_api import expect

from brook_logic.notes.saved_game import load_game
from tests.server.doing import give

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


@pytest.mark.slow
def test_three_phones_and_a_bot_finish_a_game_through_a_reload_and_a_restart(solo, window, monkeypatch):
    # With these cards and these dice the bot guesses wrong, so there is no overtime.
    monkeypatch.setattr("secrets.randbelow", lambda _: 1)
    monkeypatch.setattr("brook_logic.server.tables.room.SystemRandom", lambda: Random(1))
    teacher = window(solo, f"unlock?secret={solo.site.secret}", 1366, 768)
    teacher.get_by_role("button", name="Open a class").click()
    student = window(solo, "join")
    join(student, teacher.locator(".code").inner_text(), "Dee")
    expect(teacher.get_by_text("1 of 1 here")).to_be_visible()
    teacher.get_by_role("button", name="Send everybody there").click()

    brook = window(solo, "tables")
    brook.get_by_label("Your name").fill("Brook")
    press(brook, "Open a table")
    ana = window(solo, "join")
    join(ana, brook.locator(".code").inner_text(), "Ana")
    expect(brook.locator(".line-up")).to_contain_text("Ana")
    link = brook.locator("[data-copy]").get_attribute("data-copy")
    ben = window(solo, link.removeprefix(solo.address))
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
    solo.stop()
    expect(ben.get_by_text(LOST).first).to_be_attached()
    solo.start()
    for page in (*phones.values(), student):
        expect(page.get_by_text(LOST)).to_have_count(0)
    expect(ben.locator(".log li")).to_have_count(2)
    for page in (ben, brook, ana, ben):
        ask(page)
    expect(give(student, "01-unseen", "48")).to_contain_text("✓ solved")
    expect(teacher.locator("td.right")).to_be_visible()

    # Ana's phone shows Brook's card, and everybody names it.
    for page in phones.values():
        guess(page, card_of("Brook", ana))
    expect(brook.locator(".banner")).to_contain_text("You win the game!")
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
