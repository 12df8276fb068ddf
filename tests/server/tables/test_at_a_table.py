"""Friends at a table, through the pages."""

from dataclasses import replace

import pytest

from brook_logic.house_rules import HouseRules
from brook_logic.notes.saved_game import from_text
from brook_logic.questions import Question
from brook_logic.server import limits
from tools.players import Player


def play_a_round(friends, players, winners):
    """One lap. The winners name their own cards, and the others their neighbor's."""
    now = friends.table.game.round
    by_seat = dict(zip(now.standing.seats, players, strict=True))
    for seat in now.order:
        by_seat[seat].ask()
    for place, seat in enumerate(now.order):
        by_seat[seat].guess(now.deal[seat if seat in winners else now.order[place - 1]])


def go_on(players, words):
    for player in players:
        player.ready()
    for player in players:
        player.shows(words)


def test_a_whole_game_with_overtime_then_verdicts_a_saved_game_and_another_game(party):
    friends = party("Brook", "Ana", "Ben", cards_to_win=1, laps=1)
    brook, ana, ben = players = friends.start()
    play_a_round(friends, players, {"Brook", "Ana"})
    ben.shows("overtime follows")
    ana.shows("You win your card!")
    assert "Not this time" in ben.shown.html and not ben.shown.offers("save")
    go_on(players, "lap 1")
    play_a_round(friends, players, {"Ben", "Ana"})
    go_on(players, "lap 1")
    assert "You are out" in brook.shown.html
    play_a_round(friends, players, {"Ben"})
    ben.shows("You win the game!")
    brook.shows("Games won: <b><bdi>Ben</bdi></b> 1")

    ana.wait_for("save")
    saved = ana.act("save")["file"]["text"]
    assert from_text(saved) == friends.table.game
    ana.act("replay")
    assert "Ana's round" in ana.shown.html
    ana.act("back")
    go_on(players, "Round 1")
    assert friends.table.game.seed != from_text(saved).seed
    assert ana.tab.act(ana.people, "save")["file"]["text"] == saved


def test_the_hosts_choices_hold_and_nobody_elses_do(party):
    friends = party("Brook", "Ana")
    brook, ana = friends.players
    for action, value in [("start", ""), ("bots", "+1"), ("settings", "5")]:
        ana.act(action, value, laps="5")
    ana.tab.act(ana.people, "remove", friends.visitor("Brook"))
    assert (friends.table.game, friends.table.settings.laps, len(friends.table.company)) == (None, 2, 2)

    brook.act("bots", "+1")
    brook.act("settings", "3", laps="3", grid="by hand", strategy="random", only_standard_questions="on")
    ana.shows("is crossed out by hand")
    friends.start()
    game = friends.table.game
    assert game.rules == HouseRules(
        laps=3, overhearing=False, only_standard_questions=True, overtime_for_all=False
    )
    assert list(game.bots.values()) == ["random", "random"]
    assert ana.shown.offers("check_grid") and not brook.shown.offers("suggest")


def test_a_grid_crossed_by_hand_outlives_a_restart_but_not_the_game(party):
    friends = party("Brook", "Ana", "Ben", grid="by hand")
    brook, ana, _ = friends.start()
    ana.act("group", "red")
    friends.server.restart()
    brook.open()
    ana.open()
    assert "You have crossed out" in ana.shown.html
    brook.manage("to_lobby")
    brook.wait_for("start")
    ana.shows("Waiting for the host")
    brook.act("start")
    ana.shows("Round 1")
    assert "You have crossed out" not in ana.shown.html


def test_a_player_may_start_only_once_the_host_has_been_idle_for_a_while(party, monkeypatch):
    friends = party("Brook", "Ana")
    brook, ana = friends.players
    assert not ana.shown.offers("start")
    monkeypatch.setattr(limits, "LOBBY_SECONDS", 0.01)
    friends.set(size=4)
    ana.wait_for("start")
    monkeypatch.setattr(limits, "LOBBY_SECONDS", 600)
    friends.set(size=5)
    ana.tab.until(lambda: not ana.shown.offers("start"))
    monkeypatch.setattr(limits, "LOBBY_SECONDS", 0.01)
    friends.set(size=4)
    ana.wait_for("start")
    ana.act("start")
    brook.shows("Round 1")


def test_nobody_moves_for_another_seat_or_looks_in_without_the_code(party):
    friends = party("Brook", "Ana", "Ben")
    brook, ana, _ = friends.start()
    late, stranger = friends.join("Late"), friends.server.person()
    brook.act("relation", "color")
    for other in (ana, late):
        for action, value in [
            ("relation", "color"),
            ("ask", ""),
            ("pick", "8S"),
            ("guess", ""),
            ("ready", ""),
        ]:
            other.act(action, value, seat="Brook", me="Brook")
        other.tab.act(other.people, "stand_in", friends.visitor("Brook"))
    assert friends.table.game.round.answers == () and not friends.table.people[0].has_stand_in
    for path in (brook.path, f"{brook.path}/projector"):
        assert stranger.ask(path).headers["Location"] == "/join"
        assert stranger.socket(path).recv(30) == '{"go":"join"}'


def test_shared_names_double_joins_and_markup(party):
    friends = party("Sam", "sam", "<i>x</i>")
    twin = friends.players[1]
    assert twin.person.join(friends.code, "sam").status == 303
    assert [person.name for person in friends.table.people] == ["Sam", "sam 2", "<i>x</i>"]
    friends.start()
    assert "<i>x" not in "".join(twin.tab.heard) + twin.person.ask(twin.path).text


def test_opening_twice_gives_one_table_and_a_host_has_only_a_few(solo, monkeypatch):
    monkeypatch.setattr(limits, "TABLES_OF_A_HOST", 1)
    monkeypatch.setattr(limits, "TABLES", 2)

    def refusal(person):
        return person.open("tables").act("tables", "open", fields={"name": "Ana"})["notice"]

    ana = Player.hosting(solo.person(), "Ana")
    assert Player.hosting(ana.person, "Ana").path == ana.path
    ana.act("start")
    assert "close it first" in refusal(ana.person)
    Player.hosting(solo.person(), "Ben")
    assert "server is full" in refusal(solo.person())
    solo.call(lambda site: site.database.run("UPDATE tables SET used = '2000-01-01' WHERE id = 2"))
    assert Player.hosting(solo.person(), "Cy").id == 3


def test_a_bot_stands_in_for_a_dawdler_and_hands_back(party, impatient):
    friends = party("Brook", "Ana", "Ben", turn_seconds=300)
    brook, ana, ben = friends.start()
    friends.set(turn_seconds=0)
    brook.ask()
    ana.wait_for("take_over")
    assert any("a bot steps in soon" in message for message in ana.tab.heard)
    ben.wait_for("ready")
    friends.set(turn_seconds=300)
    ana.ready()
    ana.shows("Round 2")
    assert [person.has_stand_in for person in friends.table.people] == [True, False, True]
    ben.wait_for("take_over")
    ben.act("take_over")
    assert not friends.table.people[2].has_stand_in


def test_somebody_alone_with_bots_is_not_hurried_and_an_empty_table_stands_still(party, impatient):
    friends = party("Brook", turn_seconds=0)
    [brook] = friends.start()
    assert friends.in_room(lambda room: room._due()) is None
    friends.set(bot_seconds=300)
    brook.ask()
    assert friends.in_room(lambda room: room._due()) is not None
    projector = brook.person.open(f"{brook.path}/projector")
    brook.tab.close()
    projector.shows("projected-1", ">away<")
    assert friends.in_room(lambda room: room._due()) is None


def test_a_bot_plays_for_whoever_drops_out_until_they_are_back(party, impatient):
    brook, ana, ben = party("Brook", "Ana", "Ben").start()
    ana.tab.close()
    brook.ask()
    ben.wait_for("relation")
    assert ">away<" in ben.shown.html
    ana.open()
    ben.ask()
    brook.ask()
    ana.ask("parity")
    ben.shows("Ana same odd/even as Brook?")


def test_the_deal_does_not_wait_for_ever_for_somebody_who_is_not_ready(party, impatient):
    friends = party("Brook", "Ana", "Ben", laps=1)
    brook, ana, _ = players = friends.start()
    play_a_round(friends, players, ())
    ana.ready()
    assert "Waiting for Brook and Ben." in ana.shown.html
    friends.server.restart()
    friends.set(turn_seconds=0)
    brook.open()
    ana.open()
    brook.shows("Round 2")


def test_a_late_comer_watches_and_then_takes_a_bots_seat(party):
    friends = party("Brook", "Ana", laps=1)
    brook, ana = friends.start()
    late, later = friends.join("Late"), friends.join("Later")
    assert "take over a bot" in late.shown.html and "Every seat is taken" in later.shown.html
    brook.ask()
    ana.ask()
    brook.guess("AS")
    ana.guess("AS")
    go_on([brook, ana], "Round 2")
    late.shows("(you)")
    assert (friends.table.game.seats, friends.table.game.bots) == (("Brook", "Ana", "Late"), {})


def test_the_host_renames_removes_readmits_and_locks(party):
    friends = party("Brook", "Rude", "Ben")
    brook, rude, ben = friends.start()
    who, cards = friends.visitor("Rude"), friends.table.game.round.cards
    brook.manage("pick", who)
    brook.manage("rename", name="Ana")
    ben.tab.until(lambda: "Rude" not in ben.tab[ben.screen].html + ben.tab[ben.people].html)
    brook.manage("pick", who)
    brook.manage("remove", who)
    assert rude.tab.goes() == rude.path
    outside = rude.person.open(rude.path)
    assert "You have been removed" in outside["removed-1"].html
    assert "readmit you" in rude.person.join(friends.code, "Ana").text
    brook.ask()
    ben.wait_for("relation")

    brook.manage("lock", "on")
    assert "nobody new" in friends.server.person().join(friends.code, "Rude again").text
    brook.manage("readmit", who)
    assert outside.goes() == rude.path
    game = friends.table.game
    assert (game.seats, game.bots, game.round.cards) == (("Brook", "Ana", "Ben"), {}, cards)


@pytest.mark.parametrize("for_good", [False, True])
def test_a_host_who_goes_is_replaced(party, impatient, for_good):
    friends = party("Brook", "Ana", "Ben")
    brook, ana, _ = friends.players
    brook.manage("leave") if for_good else brook.tab.close()
    ana.wait_for("start")
    ana.act("start")
    ana.tab.until(lambda: ana.tab[ana.people].offers("to_lobby"))
    assert bool(ana.tab[ana.people].offers("close")) == for_good
    assert friends.visitor("Brook") not in ana.tab[ana.people].offers("pick")
    Player.joining(brook.person, friends.code, "Brook").manage("close")
    assert "has been closed" in ana.person.ask(ana.path).text
    assert "Nothing here has the code" in friends.server.person().join(friends.code, "Cy").text


def test_on_a_network_a_tables_code_is_enough_to_get_in(lan):
    host = lan.person()
    host.ask(f"unlock?secret={lan.site.secret}")
    code, guest = Player.hosting(host, "Ana").code, lan.person()
    assert guest.ask("tables").headers["Location"] == "/join"
    assert "You are in as <bdi>Ben" in Player.joining(guest, code, "Ben").shown.html


def test_the_home_page_leads_back_to_an_unfinished_game(solo):
    person = solo.person()
    host = Player.hosting(person, "Ana")
    assert "Back to" not in person.ask("").text
    host.act("start")
    host.shows("Round 1")
    assert f'href="tables/{host.id}"><b><bdi>Back to Ana' in person.ask("").text
    assert "Back to" not in solo.person().ask("").text


def test_a_card_that_a_bot_wins_for_somebody_is_said_to_be(party):
    friends = party("Brook", "Ana", "Ben", laps=1)
    brook, *_ = friends.start()

    def play(room):
        game, deal = room.table.game, room.table.game.round.deal
        for asker, target in [("Brook", "Ana"), ("Ana", "Ben"), ("Ben", "Ana")]:
            game = game.ask(Question(asker, "suit", target))
        game = game.guess(deal["Brook"]).guess(deal["Ana"]).guess(deal["Ben"])
        room.change(
            replace(room.table, game=game).with_person(room.table.people[1].visitor, has_stand_in=True)
        )

    friends.in_room(play)
    brook.shows("A bot is standing in for <bdi>Ana")
    assert brook.shown.html.count("A bot is standing in") == 1
