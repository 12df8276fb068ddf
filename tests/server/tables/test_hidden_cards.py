"""The same round is played twice, with a card swapped and another seed, and every byte is compared."""

import shutil
from random import Random

import pytest

from brook_logic.screens.table.seat import Grid
from brook_logic.server.database import FILE_NAME
from tools.players import Player

NOT_ON_OFFER = [("replay", ""), ("look_from", "Ana"), ("save", ""), ("ready", "")]


def everything_sent(friends, teacher, late, cards, seed):
    """By who it was sent to: up to the last guess, and after it."""
    friends.deal(cards, seed)
    brook, ana, ben = friends.players
    pages = {
        "Brook": brook,
        "Ana": ana,
        "Ben": ben,
        "late-comer": late,
        "teacher": Player(teacher, brook.path),
    }
    for player in (brook, ana, ben, late):
        player.open()
    tabs = {name: player.tab for name, player in pages.items()}
    tabs["projector"] = brook.person.open(f"{brook.path}/projector")

    def settle():
        for tab in tabs.values():
            tab.socket.send("{}")
            while tab.hear():
                pass
            tab.heard.pop()

    def sent():
        settle()
        settle()
        return {name: list(tab.heard) for name, tab in tabs.items()}

    def look_around(player):
        for action, value in [
            ("suggest", ""),
            ("heat", ""),
            ("check_grid", ""),
            ("group", "red"),
            *NOT_ON_OFFER,
        ]:
            player.act(action, value)
        player.tab.act(player.people, "save")
        player.tab.heard.append(player.person.ask(player.path).text)

    for player in (brook, ana, ben):
        player.wait_for("relation")
        look_around(player)
        player.act("target", "Chip")
        player.ask(">")
    # The round ends with the bot's guess, which has to wait.
    brook.wait_for("pick")
    settle()
    friends.set(bot_seconds=300)
    for player in (brook, ana, ben):
        player.wait_for("pick")
        look_around(player)
        player.guess("KH")
    before = sent()
    friends.in_room(lambda room: room.change(room.table.moved_to(room.table.game.guess("KH"))))
    return before, sent()


@pytest.mark.parametrize(
    "grid",
    [Grid.AUTOMATIC, *(pytest.param(grid, marks=pytest.mark.slow) for grid in [Grid.BY_HAND, Grid.HIDDEN])],
)
def test_no_byte_depends_on_ones_own_card_or_the_seed(party, grid, monkeypatch, tmp_path):
    monkeypatch.setattr("brook_logic.server.tables.room.SystemRandom", lambda: Random(1))
    friends = party("Brook", "Ana", "Ben", size=4, laps=1, grid=grid, strategy="random", bot_seconds=0.01)
    friends.start()
    server, late, teacher = friends.server, friends.join("Late"), friends.server.person()
    teacher.ask(f"unlock?secret={server.site.secret}")
    server.stop()
    shutil.copy(server.folder / FILE_NAME, tmp_path / "start")
    server.start()

    def run(cards, seed):
        server.stop()
        shutil.copy(tmp_path / "start", server.folder / FILE_NAME)
        server.start()
        return everything_sent(friends, teacher, late, cards, seed)

    def same(one, other):
        return {name for name in one if one[name] == other[name]}

    (first, settled), room = run("8S 5D JH 3H", 1), {"late-comer", "teacher", "projector"}
    swapped, swapped_settled = run("10C 5D JH 3H", 2)
    assert same(first, swapped) == {"Brook", *room}
    assert same(settled, swapped_settled) == set()
    assert same(first, run("9C 6H QD 2D", 3)[0]) == room
