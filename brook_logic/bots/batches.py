"""Playing a study's games in batches, here or on an executor, and adding up how they ended."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Generator
from concurrent.futures import Executor, Future
from typing import NamedTuple

from brook_logic.bots.playing import play_out
from brook_logic.bots.results import Outcome
from brook_logic.bots.strategy import Strategy, StrategyError
from brook_logic.errors import BrookError
from brook_logic.game import Game
from brook_logic.house_rules import HouseRules

MOST_GAMES = 10**9
_LARGEST_BATCH = 250
_BATCHES_WANTED = 200
_MOST_BATCHES_WAITING = 512


class Study(NamedTuple):
    """One or more lineups, a strategy for each seat, that all meet the same shuffles."""

    seats: tuple[str, ...]
    lineups: tuple[tuple[Strategy, ...], ...]
    rules: HouseRules
    seed: int
    max_rounds: int


class Tally:
    """Counts only, so that its size does not grow with the number of games."""

    def __init__(self, lineups: int) -> None:
        self.outcomes: list[Counter[Outcome]] = [Counter() for _ in range(lineups)]
        # For each lineup, the games that the first seat won both there and in the first lineup.
        self.shared_wins = [0] * lineups

    def add(self, other: Tally) -> None:
        for place, outcomes in enumerate(other.outcomes):
            self.outcomes[place].update(outcomes)
            self.shared_wins[place] += other.shared_wins[place]


def play_batch(study: Study, numbers: range) -> Tally:
    tally = Tally(len(study.lineups))
    for number in numbers:
        outcomes = [_play_one(study, lineup, study.seed * MOST_GAMES + number) for lineup in study.lineups]
        for place, outcome in enumerate(outcomes):
            tally.outcomes[place][outcome] += 1
            tally.shared_wins[place] += outcome.winner == outcomes[0].winner == 0
    return tally


def _play_one(study: Study, lineup: tuple[Strategy, ...], seed: int) -> Outcome:
    seats, _, rules, _, max_rounds = study
    game = play_out(Game(seats, rules, seed=seed), lineup, max_rounds)
    winner = None if game.winner is None else seats.index(game.winner)
    return Outcome(winner, game.round.number, game.overtime)


def play_batches(study: Study, games: int, executor: Executor | None) -> Generator[Tally, None, None]:
    """Each game's seed comes from its number, so it does not matter who plays which batch."""
    size = max(1, min(games // _BATCHES_WANTED, _LARGEST_BATCH))
    batches = (range(first, min(first + size, games)) for first in range(0, games, size))
    if executor is None:
        yield from (play_batch(study, numbers) for numbers in batches)
        return
    waiting: deque[Future[Tally]] = deque()
    try:
        # One batch goes alone, so that a strategy that cannot reach the workers fails once, and cleanly.
        yield executor.submit(play_batch, study, next(batches)).result()
        for numbers in batches:
            waiting.append(executor.submit(play_batch, study, numbers))
            if len(waiting) == _MOST_BATCHES_WAITING:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    except BrookError:
        raise
    except Exception as error:
        raise StrategyError(
            f"The executor could not play the games: {error!r}. Other processes must be able to import a "
            "strategy's functions, so define them with def in a .py file, or leave executor= out."
        ) from error
    finally:
        for future in waiting:
            future.cancel()
