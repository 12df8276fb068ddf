from playwright.sync_api import expect

from tests.browser.playing import play_round
from tools.browser import Notebook


def test_brook_lab_opens_the_start_page_which_leads_to_a_played_round(open_notebook):
    page = open_notebook("").page
    picture = page.get_by_role("img", name="A round in three steps")
    expect(picture).not_to_have_js_property("naturalWidth", 0)
    page.get_by_role("link", name="Play a round now").click()
    page.locator(".brook .table").wait_for()
    Notebook(page).run_all()
    assert "Your card was" in play_round(page)
    expect(page.get_by_text("Jupyter news")).to_have_count(0)
