from pathlib import Path

from playwright.sync_api import expect

CHECK = "notebooks/check-a-guess.ipynb"
CASES = Path(__file__).parents[1] / "notes" / "cases"


def press(page, action, value=None):
    page.locator(f".brook [data-act={action}]" + (f'[data-value="{value}"]' if value else "")).click()


def test_paste_mend_step_and_upload(open_notebook):
    page = open_notebook(CHECK).run_all().page
    notes, headline = page.locator(".brook textarea"), page.locator(".brook .verdict h3")
    typed = "\nseats: me, <b>x</b> QS, [red] 1D\nme > <b>x</b> yes\nme suit [red] yes\nguess KD"
    notes.fill(typed)
    press(page, "check")
    expect(page.locator(".brook .problems")).to_contain_text('"1D" is not a card. Did you mean AD or 10D?')
    expect(notes).to_have_value(typed)

    notes.fill(typed.replace("1D", "10D"))
    press(page, "check")
    expect(headline).to_contain_text("the card must be the K♦")
    expect(page.locator(".brook .read-back")).to_contain_text("Clockwise: me, <b>x</b> and [red].")
    possible = page.locator(".brook .cell.possible")
    expect(possible).to_have_count(1)
    press(page, "step", "0")
    expect(possible).to_have_count(50)
    press(page, "step", "next")
    expect(possible).to_have_count(4)

    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.get_by_role("button", name="Copy this text").click()
    expect(page.locator(".brook [data-copied]")).to_have_count(1)
    assert "I guessed the K♦" in page.evaluate("navigator.clipboard.readText()")

    page.locator(".brook input[type=file]").set_input_files(CASES / "two-rounds.csv")
    expect(headline).to_have_text("Forced: the card must be the K♥.")
    page.locator(".brook select[name=round]").select_option("2")
    press(page, "player", "Ben")
    expect(headline).to_contain_text("1 chance in 20")

    photo = {"name": "photo.png", "mimeType": "image/png", "buffer": bytes(range(256))}
    page.locator(".brook input[type=file]").set_input_files(photo)
    expect(page.locator(".brook .problems")).to_contain_text("not a text file")
    expect(headline).to_have_count(0)


def test_follow_a_round_by_clicking(open_notebook):
    page = open_notebook(CHECK).run_all().page
    left = page.locator(".brook .left b")
    press(page, "mode", "live")
    page.locator(".brook input[name=names]").fill("me, Ana, Ben")
    page.keyboard.press("Enter")
    press(page, "pick", "7S")
    press(page, "pick", "9D")
    for relation, target, answer in ((">", "Ana", "yes"), ("suit", "me", "yes"), (">", "me", "no")):
        press(page, "relation", relation)
        press(page, "target", target)
        press(page, "answer", answer)
    expect(left).to_have_text("5 cards")
    press(page, "undo")
    expect(left).to_have_text("6 cards")
    for action, value in (("relation", ">"), ("target", "me"), ("answer", "yes")):
        press(page, action, value)
    expect(left).to_have_text("1 card")
    page.locator(".brook select[name=viewer]").select_option("Ana")
    expect(left).to_have_text("28 cards")

    press(page, "stage", "Guesses")
    press(page, "pick", "8S")
    press(page, "stage", "Verdict")
    expect(page.locator(".brook .verdict h3")).to_contain_text("the card must be the 8♠")
    with page.expect_download() as download:
        press(page, "save")
    assert "Ben > me yes\nguess 8S" in Path(download.value.path()).read_text(encoding="utf-8")
