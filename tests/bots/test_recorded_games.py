"""A seed gives the same game in every release. `recorded-games.json` was played by release 4c44986."""

import json
from hashlib import sha256
from pathlib import Path

import pytest

from brook_logic import Game, HouseRules, simulate
from brook_logic.bots import next_move, play_out

RECORDED = json.loads(Path(__file__).with_name("recorded-games.json").read_text(encoding="utf-8"))


def summary(game):
    """How the game ended, and a digest of every starter, deal, answer and guess."""
    lines = [
        " ".join(map(str, [played.starter, *played.deal.values(), *played.answers, *played.guesses]))
        for played in game.rounds
    ]
    digest = sha256("\n".join(lines).encode()).hexdigest()[:12]
    return f"{game.winner} after {len(game.rounds)}{' with overtime' if game.overtime else ''}, {digest}"


def played_by_seed(seats, strategies, rules):
    rules = HouseRules(**rules)
    games = [summary(play_out(Game(seats, rules, seed=seed), strategies, 25)) for seed in range(8)]
    game = Game(seats, rules, dict(zip(seats, strategies, strict=True)), seed=8).deal()
    while game.turn:
        game = game.play(next_move(game))
    tournament = simulate(strategies, 8, seed=1, rules=rules, max_rounds=25)
    wins = [seat.wins for seat in tournament.seats]
    return {"games": games, "move by move": summary(game), "tournament": f"{wins} {tournament.lengths}"}


@pytest.mark.parametrize("record", RECORDED, ids=lambda record: ",".join(record["setup"]["strategies"]))
def test_seeds_give_the_recorded_games(record):
    assert played_by_seed(**record["setup"]) == record["played"]
