"""A class inside a Jupyter server, as its teacher and a student meet it. Binder's rehearsal runs it too."""

import json
import re
from datetime import datetime

from tests.browser.confinement import confined_page
from tests.server.doing import answer
from tools.visitors import Person


def teach_a_class(browser, url, token, root):
    """`url` is Jupyter's own address, with its prefix, and `root` is its folder."""
    student, outsider = Person(f"{url}brook/"), Person(url)
    for path in ("", "join", "play", "lessons/1"):
        assert student.ask(path).status in (302, 403, 404)
    for path in ("host", "unlock"):
        assert "/login" in student.ask(path).headers["Location"]
    assert not (root / "brook-data").exists()

    teacher, traffic = confined_page(browser, url)
    teacher.goto(f"{url}brook/host?token={token}")
    teacher.get_by_text("Binder forgets everything").wait_for()
    assert "No class is open" in student.ask("join").text
    assert student.ask("play").headers["Location"].endswith("/brook/join")
    teacher.get_by_role("button", name="Open a class").click()
    link = teacher.get_by_role("button", name="Copy the link").get_attribute("data-copy")
    assert link.startswith(f"{url}brook/join?") and token not in link

    def last_activity():
        return datetime.fromisoformat(
            json.loads(outsider.ask(f"api/status?token={token}").text)["last_activity"]
        )

    before = last_activity()
    code, key = re.search(r"code=(\w+)&key=(\w+)", link).groups()
    assert student.join(code, "Ana", key).status == 303
    tab = student.open("lessons/1")
    answer(tab, "01-unseen", "48")
    teacher.locator("td.right").wait_for()
    assert last_activity() > before
    with teacher.expect_download() as download:
        teacher.get_by_role("link", name="the marks", exact=True).click()
    assert "\nAna,1," in download.value.path().read_text(encoding="utf-8")
    check = student.open("check")
    check.act("check", "example")
    assert "forced" in check["check"].html.lower()

    assert not any(token in text for text in [student.ask("lessons/1").text, *tab.heard])
    outsider.cookies = dict(student.cookies)
    for path in ("api/kernels", "api/contents", "api/terminals", "files/brook-data/brook.sqlite", "lab"):
        reply = outsider.ask(path)
        assert reply.status == 403 or "/login" in reply.headers["Location"], path
    assert student.ask("host/1").headers["Location"].endswith("/brook/unlock")

    teacher.get_by_role("button", name="Close the class").click()
    assert tab.goes() == "join" and "No class is open" in student.ask("join").text
    assert traffic.stopped == []
    teacher.context.close()
