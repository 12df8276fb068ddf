import pytest
from playwright.sync_api import expect

from tests.server.doing import give


@pytest.mark.slow
def test_a_phone_joins_and_follows_the_teacher_through_a_reload_and_a_restart(lan, window):
    teacher = window(lan, f"unlock?secret={lan.site.secret}", 1366, 768)
    teacher.get_by_role("button", name="Open a class").click()
    link = teacher.get_by_role("button", name="Copy the link").get_attribute("data-copy")
    phone = window(lan, link.removeprefix(lan.address))
    phone.get_by_label("Your name").fill("Ana")
    phone.get_by_role("button", name="Join").tap()
    expect(teacher.get_by_text("1 of 1 here")).to_be_visible()

    teacher.get_by_role("button", name="Send everybody there").click()
    expect(give(phone, "01-unseen", "47")).to_contain_text("Not yet")
    expect(teacher.locator("td.wrong")).to_be_visible()
    phone.reload()
    expect(phone.locator("[data-exercise='01-unseen']").get_by_text("Not yet")).to_be_in_viewport()

    lan.stop()
    expect(phone.get_by_text("The connection is lost").first).to_be_attached()
    lan.start()
    expect(phone.get_by_text("The connection is lost")).to_have_count(0)
    expect(give(phone, "01-unseen", "48")).to_contain_text("✓ solved")
    expect(teacher.locator("td.right")).to_be_visible()
    assert phone.evaluate("document.documentElement.scrollWidth") == 390

    teacher.evaluate("scrollTo(0, 0)")
    expect(teacher.get_by_role("heading", name="Stuck")).to_be_in_viewport()

    teacher.get_by_role("button", name="Poll:").first.click()
    phone.locator(".ballot .option").first.tap()
    phone.get_by_role("button", name="Vote").tap()
    expect(teacher.get_by_text("1 of 1 voted")).to_be_visible()
    teacher.get_by_role("button", name="Reveal").click()
    expect(phone.locator(".explanation")).to_be_visible()
    teacher.get_by_role("button", name="End the poll").click()
    phone.wait_for_url("**/lessons/1#*")
    expect(phone.locator("[data-exercise='01-unseen']").get_by_text("✓ solved")).to_be_in_viewport()


@pytest.mark.slow
def test_a_second_sam_is_asked_for_an_initial_on_joining(lan, window):
    *_, code = lan.open_class()
    lan.student(code, "Sam")
    phone = window(lan, "join")
    phone.get_by_label("Code").fill(code)
    phone.get_by_label("Your name").fill("Sam")
    phone.get_by_role("button", name="Join").tap()
    phone.get_by_label("Your initial").fill("O")
    phone.get_by_role("button", name="Use this name").tap()
    expect(phone.locator(".member")).to_contain_text("Sam O")


@pytest.mark.slow
def test_other_browsers_join_and_answer(lan, other_browser):
    *_, code = lan.open_class()
    other_browser.driver.get(f"{lan.address}join")
    other_browser.type("input.code", code)
    other_browser.type("input[name=name]", "Ana")
    other_browser.click("button", "Join")
    other_browser.click("a.button", "Begin lesson 1")
    other_browser.type("[data-exercise='01-unseen'] input", "48")
    other_browser.click("[data-exercise='01-unseen'] [data-act=check]")
    other_browser.find("[data-exercise='01-unseen'] .badge", "solved")
