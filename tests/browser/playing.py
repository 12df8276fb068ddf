"""Playing the table widget by real clicks, wherever it is shown."""

from playwright.sync_api import expect


def control(page, action, value=None):
    return page.locator(f".brook [data-act={action}]" + (f'[data-value="{value}"]' if value else ""))


def play_round(page):
    """Play the first round of a new table to its verdict, and return what the widget then says."""
    for relation in ("color", ">"):
        control(page, "relation", relation).click()
        control(page, "ask").click()
        control(page, "skip").click()
    page.locator(".brook .cell.possible[data-act=pick]").first.click()
    control(page, "guess").click()
    expect(page.locator(".brook .verdict")).to_contain_text("orced", timeout=60_000)
    return page.locator(".brook .news").inner_text()
