"""Many games between strategies."""

from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from contextlib import closing

from brook_logic._support.frozen_dict import FrozenDict
from brook_logic.bots.batches import MOST_GAMES, Study, Tally, play_batches
from brook_logic.bots.built_in import strategies_named
from brook_logic.bots.playing import MAX_ROUNDS, check_count
from brook_logic.bots.progress import progress_bar
from brook_logic.bots.results import Comparison, Edge, Tournament
from brook_logic.bots.strategy import Strategy, StrategyError
from brook_logic.errors import LimitError
from brook_logic.game.game import check_seed
from brook_logic.game.seating import check_table_size
from brook_logic.house_rules import HouseRules, rules_or_usual

# Nobody is called Brook, so every seat is as good as any other.
SEAT_NAMES = ("Ana", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ida", "Jo", "Kit", "Lu", "Mo")
_SEED_DIGITS = 20


def simulate(
    strategies: Iterable[Strategy | str],
    games: int = 1000,
    seed: int = 0,
    *,
    rules: HouseRules | None = None,
    max_rounds: int = MAX_ROUNDS,
    executor: Executor | None = None,
    progress: bool = False,
) -> Tournament:
    """Play many games, with one strategy a seat. The seed alone decides the result, whoever does the work.

    A game with no winner after `max_rounds` is stopped, and counted as unfinished. Without an executor, all
    the games are played in this thread. `progress` shows a bar.
    """
    study = _plan([strategies_named(strategies)], games, seed, rules, max_rounds)
    return next(_tournaments(study, _run(study, games, executor, progress)))


def compare(
    strategies: Iterable[Strategy | str],
    against: Iterable[Strategy | str] = ("greedy",) * 4,
    games: int = 1000,
    seed: int = 0,
    *,
    rules: HouseRules | None = None,
    max_rounds: int = MAX_ROUNDS,
    executor: Executor | None = None,
    progress: bool = False,
) -> Comparison:
    """Give each strategy in turn the first seat, against the same rivals and on the same shuffles."""
    entrants, rivals = strategies_named(strategies), strategies_named(against)
    if len(entrants) < 2:
        raise StrategyError('A comparison needs two strategies or more, such as ["greedy", "expert"].')
    study = _plan([(entrant, *rivals) for entrant in entrants], games, seed, rules, max_rounds)
    tally = _run(study, games, executor, progress)
    tournaments = tuple(_tournaments(study, tally))
    first, *others = (tournament.seats[0] for tournament in tournaments)
    edges = (
        Edge(other.strategy, first.strategy, other.wins - shared, first.wins - shared, games)
        for other, shared in zip(others, tally.shared_wins[1:], strict=True)
    )
    return Comparison(tournaments, tuple(edges))


def _plan(
    lineups: list[tuple[Strategy, ...]], games: int, seed: int, rules: HouseRules | None, max_rounds: int
) -> Study:
    rules = rules_or_usual(rules)
    check_table_size(len(lineups[0]), rules)
    check_seed(seed, _SEED_DIGITS)
    check_count("games", games)
    check_count("max_rounds", max_rounds)
    if games > MOST_GAMES:
        raise LimitError(f"A tournament has at most {MOST_GAMES:,} games. Play several, with other seeds.")
    return Study(SEAT_NAMES[: len(lineups[0])], tuple(lineups), rules, seed, max_rounds)


def _run(study: Study, games: int, executor: Executor | None, progress: bool) -> Tally:
    if isinstance(executor, type) or (
        executor is not None and not callable(getattr(executor, "submit", None))
    ):
        raise StrategyError(f"executor= takes an Executor, such as ProcessPoolExecutor(), not {executor!r}.")
    total = Tally(len(study.lineups))
    with closing(play_batches(study, games, executor)) as batches, progress_bar(games, progress) as advance:
        for tally in batches:
            total.add(tally)
            advance(tally.outcomes[0].total())
    return total


def _tournaments(study: Study, tally: Tally) -> Iterator[Tournament]:
    for lineup, outcomes in zip(study.lineups, tally.outcomes, strict=True):
        names = {seat: strategy.name for seat, strategy in zip(study.seats, lineup, strict=True)}
        yield Tournament(FrozenDict(names), study.max_rounds, FrozenDict(outcomes))
