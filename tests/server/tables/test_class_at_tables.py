"""The teacher's one click, and what follows."""

import re
import threading
import time
from contextlib import suppress
from random import Random

import pytest
from websockets import ConnectionClosed

from brook_logic.server.database import FILE_NAME, Database
from brook_logic.server.tables import storage
from tools.players import Player
from tools.visitors import Person, Server, open_class

PANEL = "tables-1"


def deal(page, **fields):
    page.until(lambda: page[PANEL].offers("deal") and " disabled" not in page[PANEL].html)
    page.act(PANEL, "deal", fields={"overhearing": "on", **fields})


def games(server):
    def read(site):
        ids = site.database.rows("SELECT id FROM tables")
        return [storage.load(site.database, id).game for (id,) in ids]

    return server.call(read)


def test_one_click_deals_everybody_and_late_comers_replace_bots_or_get_a_table(lan):
    _, page, code = lan.open_class()
    students = [lan.student(code, f"Student {letter}") for letter in "ABCDEFG"]
    awake = [student.open("") for student in students[:4]]
    deal(page, size="4")
    assert [tab.goes() for tab in awake] == ["tables/1"] * 4
    assert students[6].open("").goes() == "tables/2"
    assert [(len(game.seats), len(game.bots)) for game in games(lan)] == [(4, 0), (4, 1)]

    Player(students[0], "tables/1")
    assert [lan.student(code, name).open("").goes() for name in ("Hal", "Ida")] == ["tables/2", "tables/3"]
    page.shows(PANEL, "Table 3")
    assert "Hal</bdi> joins at the next deal" in page[PANEL].html
    assert students[0].ask("tables/2").status == 303

    page.act(PANEL, "gather")
    assert games(lan) == [] and students[6].open("play").goes() == ""


@pytest.mark.slow
def test_tables_follow_the_board_hide_names_and_go_with_the_class(lan):
    teacher, page, code = lan.open_class()
    rude, ben = lan.student(code, "Rude"), lan.student(code, "Benedict")
    Player.hosting(ben, "Benedict").act("start")
    deal(page)
    player, projector = Player(ben, "tables/2"), teacher.open("tables/2/projector")
    assert not player.shown.offers("start") and not player.tab[player.people].offers("pick")
    who = lan.call(lambda site: site.classes.members(1)[0].id)
    lan.call(lambda site: site.classes.rename(who, "Anastasia"))
    player.shows("Anastasia")
    lan.call(lambda site: site.classes.remove(who))
    player.tab.until(lambda: "Anastasia" not in player.tab[player.screen].html)
    lan.call(lambda site: site.classes.remove(who, is_removed=False))
    assert "(you)" in Player(rude, "tables/2").shown.html

    projector.shows("projected-2", "Anastasia")
    page.act("controls-1", "switch", "shows_names off")
    projector.shows("projected-2", "Seat 1")
    page.shows(PANEL, "Seat 1")
    assert not re.search("Anastasia|Benedict", projector["projected-2"].html + page[PANEL].html)

    lan.call(lambda site: site.classes.delete(1))
    assert games(lan) == []
    assert not any(b"Benedict" in file.read_bytes() for file in lan.folder.glob(f"{FILE_NAME}*"))


@pytest.mark.slow
def test_after_kill_9_no_acknowledged_move_at_a_table_is_missing(tmp_path):
    server, made, moves = Server(tmp_path), [], 0

    def play(player, rng):
        with suppress(ConnectionClosed):
            while True:
                if (click := player.next_click(rng)) is None:
                    player.tab.hear()
                    continue
                number = re.search(r"Round (\d+)", player.shown.html)
                player.act(*click)
                if click[0] in ("ask", "guess"):
                    made.append((player.id, int(number[1]), names[player.person]))

    try:
        _, page, code = open_class(server.address, server.secret)
        names = {Person(server.address): f"Student {number}" for number in range(9)}
        for person, name in names.items():
            person.join(code, name)
        deal(page, size="3", cards_to_win="8")
        players = [Player(person, person.open("").goes()) for person in names]
        for _ in range(2):
            threads = [threading.Thread(target=play, args=[one, Random(1)]) for one in players]
            for thread in threads:
                thread.start()
            moves, deadline = len(made) + 40, time.monotonic() + 60
            while len(made) < moves and time.monotonic() < deadline:
                time.sleep(0.01)
            server.kill()
            for thread in threads:
                thread.join()

            database = Database(tmp_path)
            stored = [
                (id, played.number, seat)
                for id in (1, 2, 3)
                for played in storage.load(database, id).game.rounds
                for seat in [*(one.question.asker for one in played.answers), *dict(played.guesses)]
            ]
            database.close()
            assert len(made) >= moves and all(stored.count(move) >= made.count(move) for move in made)
            server.start()
            for player in players:
                player.open()
    finally:
        server.kill()
