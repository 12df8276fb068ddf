"""What a tournament found, with 95% intervals."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist
from typing import Any, NamedTuple

from brook_logic._support.wording import count

_Z = NormalDist().inv_cdf(0.975)


class Outcome(NamedTuple):
    """How a game ended. `winner` is a seat's place, and None if the game was stopped."""

    winner: int | None
    rounds: int
    overtime: bool


class SeatResult(NamedTuple):
    name: str
    strategy: str
    wins: int
    win_share: float
    interval: tuple[float, float]


def wilson_interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval for a share. Unlike "two standard errors", it holds up at 0 wins and in few games.

    >>> [round(end, 3) for end in wilson_interval(20, 100)]
    [0.133, 0.289]
    """
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    reach = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return middle - reach if wins else 0.0, middle + reach if wins < games else 1.0


@dataclass(frozen=True, slots=True, repr=False)
class Tournament:
    """Many games at one table. Shares and means are over all of them, the unfinished ones included."""

    strategies: Mapping[str, str]
    """Each seat's name, and that of its strategy."""
    max_rounds: int
    outcomes: Mapping[Outcome, int]
    """How many games ended in each way."""

    @property
    def games(self) -> int:
        return sum(self.outcomes.values())

    @property
    def unfinished(self) -> int:
        """The games that had no winner after `max_rounds`."""
        return self._games_won_by(None)

    @property
    def lengths(self) -> dict[int, int]:
        """How many games took each number of rounds, overtime included."""
        lengths: Counter[int] = Counter()
        for outcome, games in self.outcomes.items():
            lengths[outcome.rounds] += games
        return dict(sorted(lengths.items()))

    @property
    def mean_rounds(self) -> float:
        return sum(rounds * games for rounds, games in self.lengths.items()) / self.games

    @property
    def overtime_share(self) -> float:
        return sum(games for outcome, games in self.outcomes.items() if outcome.overtime) / self.games

    @property
    def seats(self) -> tuple[SeatResult, ...]:
        games, results = self.games, []
        for place, (name, strategy) in enumerate(self.strategies.items()):
            wins = self._games_won_by(place)
            results.append(SeatResult(name, strategy, wins, wins / games, wilson_interval(wins, games)))
        return tuple(results)

    @property
    def summary(self) -> str:
        stopped = f"{self.unfinished:,} unfinished after {count(self.max_rounds, 'round')}"
        return (
            f"{count(self.games, 'game')}, {self.mean_rounds:.1f} rounds on average, "
            f"{self.overtime_share:.1%} with overtime, {stopped if self.unfinished else 'none unfinished'}."
        )

    def to_dict(self) -> dict[str, Any]:
        """The results as `brook simulate --json` prints them."""
        return {
            "format": 1,
            "games": self.games,
            "unfinished": self.unfinished,
            "max_rounds": self.max_rounds,
            "mean_rounds": self.mean_rounds,
            "overtime_share": self.overtime_share,
            "seats": [seat._asdict() | {"interval": list(seat.interval)} for seat in self.seats],
        }

    def _games_won_by(self, place: int | None) -> int:
        return sum(games for outcome, games in self.outcomes.items() if outcome.winner == place)

    def __repr__(self) -> str:
        from brook_logic.render.tournaments import tournament_text

        return tournament_text(self)

    def _repr_svg_(self) -> str:
        from brook_logic.render.tournaments import tournament_svg

        return tournament_svg(self)


class Edge(NamedTuple):
    """How much larger a share of games one strategy won than another did, on the same shuffles."""

    strategy: str
    over: str
    gained: int
    """The games that it won and the other did not."""
    lost: int
    """The games that the other won and it did not."""
    games: int

    @property
    def difference(self) -> float:
        return (self.gained - self.lost) / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval for a paired difference. Half a game added to each of the four kinds of pair
        (Agresti and Min's adjustment) keeps a few games from looking certain.
        """
        games, lead = self.games + 2, self.gained - self.lost
        reach = _Z * sqrt(self.gained + self.lost + 1 - lead**2 / games) / games
        return max(lead / games - reach, -1.0), min(lead / games + reach, 1.0)

    @property
    def sentence(self) -> str:
        low, high = self.interval
        finding = "better" if low > 0 else "worse" if high < 0 else "too close to call"
        points = f"{100 * self.difference:+.1f} points ({100 * low:+.1f} to {100 * high:+.1f})"
        return f"{self.strategy}, compared with {self.over}: {points}, {finding}."


@dataclass(frozen=True, slots=True, repr=False)
class Comparison:
    """Strategies that each took the first seat, against the same rivals and on the same shuffles."""

    tournaments: tuple[Tournament, ...]
    edges: tuple[Edge, ...]
    """Each strategy after the first, set against the first."""

    def __repr__(self) -> str:
        from brook_logic.render.tournaments import comparison_text

        return comparison_text(self)

    def _repr_svg_(self) -> str:
        from brook_logic.render.tournaments import comparison_svg

        return comparison_svg(self)
