"""Lesson 9's race track: the student's bots play in batches, and their intervals close in."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import ceil
from time import monotonic
from typing import Any

from brook_logic.bots import STRATEGIES, Strategy, StrategyError, simulate
from brook_logic.bots.built_in import strategy_named
from brook_logic.bots.results import wilson_interval
from brook_logic.errors import LimitError
from brook_logic.screens.screen import Event, Screen
from brook_logic.teach.exercises.pictures import notice_svg
from brook_logic.teach.exercises.watch import EndlessError, Watch

RIVALS = ("greedy",) * 4
PAR = 1 / (len(RIVALS) + 1)
BATCHES = (20, 100)
LONGEST_BATCH = 20
"""Seconds."""


def _watched(move: Callable[..., Any], watch: Watch) -> Callable[..., Any]:
    """Watching slows a function down, and our own bots need none."""
    ours = any(move in (bot.ask, bot.guess) for bot in STRATEGIES.values())
    return move if ours else partial(watch.run, move)


@dataclass
class Lane:
    """One bot, and how it has done so far."""

    name: str
    bot: Strategy
    games: int = 0
    wins: int = 0

    def play(self, games: int) -> None:
        """A slow bot keeps the games that it finished in time."""
        give_up = monotonic() + LONGEST_BATCH
        for played in range(games):
            if monotonic() > give_up:
                raise LimitError(
                    f"{self.name} played {played} of the {games} games in {LONGEST_BATCH} seconds, and "
                    "those count. Press the button again for more."
                )
            self.wins += self._wins_next_game()
            self.games += 1

    def _wins_next_game(self) -> int:
        watch = Watch()
        bot = Strategy(self.bot.name, _watched(self.bot.ask, watch), _watched(self.bot.guess, watch))
        try:
            return simulate([bot, *RIVALS], 1, seed=self.games).seats[0].wins
        except StrategyError:
            if watch.reason:
                raise EndlessError(
                    f"{self.name} had to be stopped. {watch.reason}".replace("`", "")
                ) from None
            raise

    @property
    def share(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        return wilson_interval(self.wins, self.games)

    @property
    def finding(self) -> str:
        low, high = self.interval
        return "above par" if low > PAR else "below par" if high < PAR else "could be par"


class Race(Screen):
    """Each bot plays its own games against four `greedy` bots. None is played until a button is pressed."""

    template = "race"
    par, batches = PAR, BATCHES

    def __init__(self, *bots: Strategy | str) -> None:
        self.lanes = [Lane(bot.name, bot) for bot in map(strategy_named, bots)]
        super().__init__()

    def enter(self, bot: Strategy | str) -> "Race":
        """Give the bot a lane. It takes the place of an earlier entry of its name that never played."""
        bot = strategy_named(bot)
        self.lanes = [lane for lane in self.lanes if lane.games or lane.bot.name != bot.name]
        version = 1 + sum(lane.bot.name == bot.name for lane in self.lanes)
        self.lanes.append(Lane(bot.name if version == 1 else f"{bot.name}, version {version}", bot))
        self.notice = ""
        self.redraw()
        return self

    @property
    def scale(self) -> int:
        """The percentage at the right-hand end of the track."""
        return max([60, *(20 * ceil(5 * lane.interval[1]) for lane in self.lanes if lane.games)])

    def do_play(self, event: Event) -> None:
        place, games = map(int, event.value.split())
        self.lanes[place].play(games)

    def picture(self) -> str:
        return notice_svg("The race track", self.describe())

    def describe(self) -> str:
        return "Each bot gets a lane, with buttons that make it play against four greedy bots."
