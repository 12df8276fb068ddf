"""The information explorer."""

from playwright.sync_api import expect

from brook_logic.screens.explorer.screen import ExplorerScreen


def test_sort_choose_hear_and_plan(stage):
    explorer = stage(ExplorerScreen()).page.locator(".brook")

    explorer.get_by_role("button", name="Bits if yes").click()
    expect(explorer.locator(".questions tbody tr").first).to_contain_text("4.00")

    explorer.get_by_role("button", name="Is my card lower than Ana's?").press("Enter")
    expect(explorer.locator(".cell.yes")).to_have_count(4)
    explorer.get_by_role("button", name="Hear yes").click()
    expect(explorer.locator(".ledger tbody td")).to_have_text(["me < Ana yes", "0.41", "3.58"])

    explorer.get_by_label("In sight", exact=True).fill("Ana 2H, Ben 1S")
    explorer.get_by_role("button", name="Set the table").click()
    expect(explorer.locator(".notice")).to_contain_text("Did you mean AS or 10S?")
    expect(explorer.get_by_label("In sight", exact=True)).to_have_value("Ana 2H, Ben 1S")

    explorer.get_by_label("In sight", exact=True).fill("Ana 2H, Ben 7S")
    explorer.get_by_role("button", name="Set the table").click()
    expect(explorer.locator(".summary")).to_contain_text("50 cards possible")
    explorer.get_by_role("button", name="Best two-question plans").click()
    explorer.get_by_role("button", name="a forced guess").click()
    expect(explorer.locator(".tree")).to_contain_text("A♥, forced")
