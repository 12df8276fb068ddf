from dataclasses import replace

import pytest

from brook_logic.game import Game
from brook_logic.server import limits
from brook_logic.server.tables.rooms import TABLE
from tools.players import Player


class Party:
    """People at one table of a running server. The first is its host, and bots do not pause."""

    def __init__(self, server, *names, **settings):
        self.server = server
        self.host = Player.hosting(server.person(), names[0])
        self.code = self.host.code
        self.players = [self.host, *map(self.join, names[1:])]
        self.set(**{"bot_seconds": 0, **settings})

    def join(self, name):
        return Player.joining(self.server.person(), self.code, name)

    def in_room(self, function):
        return self.server.call(lambda site: function(site.doors[TABLE].enter.__self__.find(self.host.id)))

    @property
    def table(self):
        return self.in_room(lambda room: room.table)

    def set(self, **settings):
        self.in_room(
            lambda room: room.change(replace(room.table, settings=replace(room.table.settings, **settings)))
        )

    def start(self):
        self.host.act("start")
        for player in self.players:
            player.shows("Round 1")
        return self.players

    def deal(self, cards, seed=1):
        """Put these cards in the place of the first round's."""

        def change(room):
            old = room.table.game
            game = Game(old.seats, old.rules, old.bots, seed).deal(
                dict(zip(old.seats, cards.split(), strict=True))
            )
            room.change(replace(room.table, game=game))

        self.in_room(change)

    def visitor(self, name):
        return next(person.visitor for person in self.table.people if person.name == name)


@pytest.fixture
def party(solo):
    return lambda *names, **settings: Party(solo, *names, **settings)


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(limits, "AWAY_SECONDS", 0.01)
    monkeypatch.setattr(limits, "WARNING_SECONDS", 0.01)
