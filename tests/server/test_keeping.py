"""Work outlives a reload, a restart, a crash and a new release."""

import sqlite3
import threading
import time
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path

import psutil
import pytest
from websockets import ConnectionClosed

from brook_logic.notes.saved_game import from_text
from brook_logic.server import limits
from brook_logic.server.database import FILE_NAME, VERSION, Database, DatabaseError
from brook_logic.server.site import Access
from brook_logic.teach.progress.format import decode, encode
from brook_logic.teach.progress.work import Attempt, Progress, Work
from tests.server.doing import answer, check_notes, downloaded_progress, play_a_move, saved_game
from tests.server.make_sample import NOTES, SAMPLES, browser_of
from tools.visitors import Person, Server, open_class

NOTEBOOKS_FILE = (Path(__file__).parents[1] / "teach" / "samples" / "progress-1.json").read_bytes()


def answers(progress, id="01-unseen"):
    return [attempt.answer for attempt in progress.work(id).attempts]


def test_games_puzzles_notes_and_answers_outlive_a_restart(solo):
    ana = solo.person()
    answer(ana.open("lessons/1"), "01-unseen", "47", "48")
    play, puzzles, check = ana.open("play"), ana.open("puzzles"), ana.open("check")
    play_a_move(play)
    play_a_move(play)
    puzzles.act("puzzles", "tick", puzzles["puzzles"].offers("tick")[0])
    check_notes(check, NOTES)
    game = saved_game(play)
    assert "forced" in check["check"].html.lower()

    solo.restart()
    assert saved_game(ana.open("play")) == game
    assert ana.open("puzzles")["puzzles"].html == puzzles["puzzles"].html
    assert ana.open("check")["check"].html == check["check"].html
    assert "✓ solved" in ana.open("lessons/1")["01-unseen"].html
    assert "✓ solved" not in solo.person().open("lessons/1")["01-unseen"].html


def test_two_tabs_show_one_screen(solo):
    ana = solo.person()
    first, second, home = ana.open("lessons/1"), ana.open("lessons/1"), ana.open("")
    before = home["progress-all"].html
    answer(first, "01-unseen", "48")
    second.shows("01-unseen", "✓ solved")
    home.until(lambda: home["progress-all"].html != before)


def test_a_progress_file_goes_in_and_comes_out_with_the_pages_work_added(solo):
    ana, original = solo.person(), decode(NOTEBOOKS_FILE)
    tab = ana.open("lessons/4")
    tab.act("progress-4", "upload", "mine.json", data=NOTEBOOKS_FILE)
    assert downloaded_progress(ana) == original
    answer(ana.open("lessons/1"), "01-unseen", "7")
    solo.restart()
    assert answers(downloaded_progress(ana)) == [*answers(original), "7"]


def test_progress_past_the_limit_is_refused_and_changes_nothing(solo):
    ana, now = solo.person(), datetime.now(UTC)
    attempts = (Attempt(now + timedelta(seconds=n), "1", "other") for n in range(limits.ANSWERS + 1))
    tab = ana.open("")
    tab.act("progress-all", "upload", "big", data=encode(Progress("", {"01-unseen": Work(tuple(attempts))})))
    assert "at most 3,000 of your answers" in tab["progress-all"].notice
    assert downloaded_progress(ana) == Progress()


def test_a_failed_transaction_leaves_progress_as_it_was_in_memory_too(solo):
    def fail(site):
        store = site.store("ana")
        with suppress(ZeroDivisionError), site.database.transaction():
            store.update(lambda _: Progress("Ana"))
            raise ZeroDivisionError
        return store.load(), site.database.rows("SELECT * FROM progress")

    assert solo.call(fail) == (Progress(), [])


def test_a_stored_screen_that_cannot_be_read_is_reported_and_not_overwritten_by_a_look(solo):
    ana = solo.person()
    ana.open("play")
    solo.call(lambda site: site.database.run("""UPDATE screens SET state = '{"version": 99}'"""))
    solo.restart()
    assert "could not be taken up" in ana.open("play")["play"].notice
    assert solo.call(lambda site: site.database.value("SELECT state FROM screens")) == '{"version": 99}'


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_database_of_each_version_opens_whole(serve, tmp_path, version):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript((SAMPLES / f"database-{version}.sql").read_text(encoding="utf-8"))
    server = serve(Access.LAN, tmp_path)
    ana, ben = browser_of(server, "Ana"), browser_of(server, "Ben")
    assert ana.open("play").goes() == "poll" and ana.open("poll")["01-order"].offers("choose")
    assert answers(downloaded_progress(ana)) == ["47", "48"]
    assert from_text(saved_game(ana.open("play"))).round.answers
    assert "forced" in ana.open("check")["check"].html.lower()
    assert "Your vote is in" in ben.open("poll")["01-order"].html
    assert ben.ask("lessons/1/solutions").status == 403
    assert "1 of 1 right" in ana.open("quiz/1")["sitting-1"].html
    table = ben.open("tables/1")["table-1"]
    assert "Brook same color as Ben?" in table.html and table.offers("relation")

    fresh = serve()
    schema = "SELECT m.name, c.name FROM sqlite_master m, pragma_table_info(m.name) c ORDER BY 1, 2"
    assert server.call(lambda site: [*map(tuple, site.database.rows(schema))]) == fresh.call(
        lambda site: [*map(tuple, site.database.rows(schema))]
    )


def test_a_later_or_a_damaged_database_is_refused_and_left_as_it_is(tmp_path):
    path = tmp_path / FILE_NAME
    with closing(sqlite3.connect(path)) as database:
        database.execute(f"PRAGMA user_version = {VERSION + 1}")
    for content, cause in [(path.read_bytes(), "later release"), (b"my notes" * 99, "not a database")]:
        path.write_bytes(content)
        with pytest.raises(DatabaseError, match=cause):
            Database(tmp_path)
        assert path.read_bytes() == content


@pytest.mark.slow
def test_a_second_server_cannot_share_a_folder(solo):
    with pytest.raises(DatabaseError, match="another server is using it"):
        Database(solo.folder)


@pytest.mark.slow
def test_stopping_the_command_says_nothing_and_leaves_one_file_and_no_worker(tmp_path, capfd):
    server = Server(tmp_path)
    _, board, _ = open_class(server.address, server.secret)
    assert board.screens
    check = Person(server.address).open("check")
    check_notes(check, NOTES)
    [worker] = psutil.Process(server.process.pid).children()
    server.process.terminate()
    assert server.process.wait(60) == 0
    server.kill()
    assert capfd.readouterr().err == "" and not worker.is_running()
    assert [path.name for path in tmp_path.iterdir()] == [FILE_NAME]


@pytest.mark.slow
def test_after_kill_9_under_load_no_acknowledged_answer_or_move_is_missing(tmp_path):
    server = Server(tmp_path)
    try:
        *_, code = open_class(server.address, server.secret)
        people = [Person(server.address) for _ in range(6)]
        for person in people:
            person.join(code, "Sam")
        acknowledged = {person: [] for person in people}
        moves, numbers = dict.fromkeys(people, 0), count(100)

        def count_moves(tab):
            return sum(len(one.answers) + len(one.guesses) for one in from_text(saved_game(tab)).rounds)

        def work(person, lesson, play):
            with suppress(ConnectionClosed):
                for _ in range(200):
                    number = str(next(numbers))
                    answer(lesson, "01-unseen", number)
                    acknowledged[person].append(number)
                    play_a_move(play)
                    moves[person] = count_moves(play)

        for crash in (1, 2):
            tabs = [(person, person.open("lessons/1"), person.open("play")) for person in people]
            threads = [threading.Thread(target=work, args=one) for one in tabs]
            for thread in threads:
                thread.start()
            deadline = time.monotonic() + 60
            while min(map(len, acknowledged.values())) < 4 * crash:
                assert time.monotonic() < deadline
                time.sleep(0.01)
            server.kill()
            for thread in threads:
                thread.join()
            server.start()
            for person in people:
                assert set(acknowledged[person]) <= set(answers(downloaded_progress(person)))
                assert count_moves(person.open("play")) >= moves[person] > 0
    finally:
        server.kill()
