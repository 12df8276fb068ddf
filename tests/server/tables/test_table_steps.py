"""A table as a value, with no server."""

from contextlib import closing, suppress
from random import Random

import pytest

from brook_logic.bots import next_move
from brook_logic.errors import BrookError, IllegalMoveError, LimitError, TableError
from brook_logic.game import Game
from brook_logic.game.starting import is_brook
from brook_logic.server import limits
from brook_logic.server.database import Database
from brook_logic.server.tables import storage
from brook_logic.server.tables.in_class import shares
from brook_logic.server.tables.settings import Settings
from brook_logic.server.tables.table import Status, Table
from brook_logic.server.visitors import Visitors

NAMES = [
    "Sam",
    "sam",
    "\uff33am",
    "Brook",
    "brook b",
    "(Brook)",
    "Chip",
    "Cog",
    'a "b", c',
    "<b>",
    "\ufdfa" * 30,
]
NAMES += ["me", "8S", "# x", "round 2", "the referee"]


def table_of(people, **settings):
    table = Table(1, Settings(**settings))
    for number in range(people):
        table = table.joined(str(number), f"Player {number}")
    return table


def by_number(game):
    """All that happened, with no names."""
    at = game.seats.index
    return [
        (
            at(one.starter),
            one.cards,
            [(at(q.asker), q.relation, at(q.target), yes) for q, yes in one.answers],
            [card for _, card in one.guesses],
        )
        for one in game.rounds
    ]


@pytest.mark.parametrize("seed", range(6))
def test_whoever_comes_goes_or_is_renamed_the_game_is_the_same_and_is_stored_whole(
    seed, tmp_path, monkeypatch
):
    rng, visitors = Random(seed), [str(number) for number in range(7)]
    monkeypatch.setattr("secrets.randbelow", rng.randrange)
    table = Table(1, Settings(size=4, cards_to_win=2, laps=3))
    for visitor in visitors[:2]:
        table = table.joined(visitor, rng.choice(NAMES))
    table = table.started(visitors)
    twin = Game(table.game.seats, table.game.rules, seed=table.game.seed).deal()
    seen_from = {}
    while not twin.winner:
        visitor, chance = rng.choice(visitors), rng.random()
        if chance < 0.1:
            with suppress(BrookError):
                table = table.joined(visitor, rng.choice(NAMES))
        elif chance < 0.15:
            table = table.with_name(visitor, rng.choice(NAMES))
        elif chance < 0.25:
            table = table.with_status(visitor, rng.choice([Status.PLAYS, Status.LEFT, Status.REMOVED]))
        elif twin.turn:
            table = table.moved_to(table.game.play(next_move(table.game, "greedy")))
            twin = twin.play(next_move(twin, "greedy"))
        else:
            table, twin = table.dealt(visitors), twin.deal()
        assert by_number(table.game) == by_number(twin)
        seated = [person for person in table.people if person.is_seated]
        assert len({person.seat for person in seated}) == len(seated)
        for person in seated:
            assert seen_from.setdefault((person.visitor, twin.round.number), person.seat) == person.seat
            assert table.seat_of(person.visitor) not in table.game.bots
    assert [*map(is_brook, table.game.seats)] == [*map(is_brook, twin.seats)]

    with closing(Database(tmp_path)) as database:
        for visitor in visitors:
            Visitors(database).keep(visitor)
        storage.store(database, table, storage.add(database, None, 0))
        assert storage.load(database, 1) == table


def test_any_names_can_sit_down_together():
    table = Table(1)
    for visitor, name in enumerate(NAMES[:12]):
        table = table.joined(str(visitor), name)
    assert table.started(()).game.seats[:3] == ("Sam", "sam 2", "Sam 3")


@pytest.mark.parametrize(
    ("people", "settings", "seats", "bots"),
    [
        (1, {}, 3, 2),
        (2, {"size": 2}, 3, 1),
        (2, {"size": 2, "referee": True}, 2, 0),
        (2, {"size": 13}, 13, 11),
    ],
)
def test_bots_fill_the_empty_seats(people, settings, seats, bots):
    game = table_of(people, **settings).started(()).game
    assert (len(game.seats), len(game.bots)) == (seats, bots)


def test_of_fourteen_the_one_who_is_away_misses_the_game_and_the_deck_limits_the_cards_to_win():
    table = table_of(14, cards_to_win=8).started({str(number) for number in range(1, 14)})
    assert [person.visitor for person in table.waiting] == ["0"]
    assert (len(table.game.seats), table.game.rules.cards_to_win) == (13, 4)


def test_a_move_is_refused_from_everybody_but_the_one_whose_turn_it_is():
    table = table_of(3).started(()).joined("late", "Late")
    move, due = next_move(table.game, "greedy"), table.holder(table.game.turn).visitor
    for visitor in {"0", "1", "2", "late", "stranger"} - {due}:
        with pytest.raises(IllegalMoveError, match="not your turn"):
            table.played_by(visitor, move)
    assert table.played_by(due, move).game == table.game.play(move)


def test_a_full_table_and_a_made_up_setting_are_refused():
    with pytest.raises(LimitError, match="full"):
        table_of(limits.PEOPLE_AT_A_TABLE + 1)
    with pytest.raises(TableError, match="Questions each"):
        Settings().filled({"laps": "999"})


def test_any_class_is_shared_evenly_among_the_fewest_tables():
    for size in range(3, 14):
        for people in [*range(1, 60), limits.PEOPLE_IN_A_CLASS]:
            sizes = shares(people, size)
            assert sum(sizes) == people > (len(sizes) - 1) * size
            assert min(sizes) + 1 >= max(sizes) <= size
