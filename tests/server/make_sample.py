"""Write the sample of the present version of the database: python -m tests.server.make_sample

Once a version is released its sample never changes. A later version gets a sample of its own.
"""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from brook_logic.server.database import FILE_NAME, VERSION
from brook_logic.server.site import Access
from tests.server.conftest import Running
from tests.server.doing import answer, check_notes, play_a_move
from tools.players import Player
from tools.visitors import Person

SAMPLES = Path(__file__).parent / "samples"
TOKENS = {"Ana": "a" * 32, "Ben": "b" * 32}
QUIZ = 'format = 1\nid = "red"\n[[task]]\nquestion = "How many cards are red?"\nanswer = 26\n'
NOTES = "seats: me, Ana 7S, Ben 9D\nme > Ana yes\nme suit Ana yes\nme < Ben yes\nguess 8S\n"


def browser_of(server: Running, name: str) -> Person:
    person = server.person()
    person.ask("join")
    person.cookies = dict.fromkeys(person.cookies, TOKENS[name])
    return person


def fill(server: Running) -> None:
    _, page, code = server.open_class()
    ana, ben = browser_of(server, "Ana"), browser_of(server, "Ben")
    ana.join(code, "Ana")
    ben.join(code, "Ben")
    page.act("quiz-1", "edit")
    page.act("quiz-1", "start", fields={"file": QUIZ})
    answer(ana.open("quiz/1"), "sitting-1", "25", "26")
    page.act("quiz-1", "confirm", "close")
    page.act("quiz-1", "close")
    for person in (ana, ben):
        person.ask("quiz/1")
    answer(ana.open("lessons/1"), "01-unseen", "47", "48")
    play_a_move(ana.open("play"))
    check_notes(ana.open("check"), NOTES)
    host = Player.hosting(ana, "Brook")
    Player.joining(ben, host.code, "Ben")
    host.act("start")
    host.wait_for("relation")
    host.act("relation", "color")
    host.act("ask")
    page.act("controls-1", "poll", "01-order")
    ballot = ben.open("poll")
    ballot.act("01-order", "choose", ballot["01-order"].offers("choose")[0])
    ballot.act("01-order", "vote")
    page.act("controls-1", "switch", "gives_solutions off")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        server = Running(Path(folder), Access.LAN)
        server.call(lambda site: site.database.run("UPDATE settings SET value = 'sample'"))
        server.restart()
        fill(server)
        server.stop()
        with closing(sqlite3.connect(Path(folder, FILE_NAME))) as database:
            lines = [*database.iterdump(), f"PRAGMA user_version = {VERSION};\n"]
    SAMPLES.mkdir(exist_ok=True)
    (SAMPLES / f"database-{VERSION}.sql").write_text("\n".join(lines), encoding="utf-8")
