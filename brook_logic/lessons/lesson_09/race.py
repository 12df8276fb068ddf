"""Lesson 9's race track: the student's bots play in batches, and their intervals close in."""

from dataclasses import dataclass
from math import ceil

from brook_logic.bots import Strategy, simulate
from brook_logic.bots.built_in import strategy_named
from brook_logic.bots.results import wilson_interval
from brook_logic.screens.screen import Event, Screen
from brook_logic.teach.exercises.pictures import notice_svg

RIVALS = ("greedy",) * 4
PAR = 1 / (len(RIVALS) + 1)
BATCHES = (20, 100)


@dataclass
class Lane:
    """One bot, and how it has done so far."""

    name: str
    bot: Strategy
    games: int = 0
    wins: int = 0

    def play(self, games: int) -> None:
        # Each batch has shuffles of its own, since no two begin at the same count of games.
        self.wins += simulate([self.bot, *RIVALS], games, seed=self.games).seats[0].wins
        self.games += games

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
