"""What the host of a table chooses."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from brook_logic._support.wording import count
from brook_logic.bots import STRATEGIES
from brook_logic.cards import CARDS
from brook_logic.errors import TableError
from brook_logic.house_rules import HouseRules
from brook_logic.screens.table.game_form import STRENGTHS, SWITCHES
from brook_logic.screens.table.seat import Grid
from brook_logic.seats import MOST_SEATS

MENUS: dict[str, tuple[str, Mapping[Any, str]]] = {
    "size": ("Seats", {n: str(n) for n in range(2, MOST_SEATS + 1)}),
    "cards_to_win": ("To win", {n: count(n, "card") for n in range(1, 9)}),
    "laps": ("Questions each", {n: str(n) for n in range(1, 7)}),
    "grid": (
        "The grid",
        {
            Grid.AUTOMATIC: "crosses itself out",
            Grid.BY_HAND: "is crossed out by hand",
            Grid.HIDDEN: "is hidden",
        },
    ),
    "strategy": ("Bots", {name: STRENGTHS.get(name, name) for name in STRATEGIES}),
    "bot_seconds": ("A bot moves in", {n: count(n, "second") for n in (1, 2, 3, 5)}),
    "turn_seconds": (
        "A bot stands in after",
        {30: "30 seconds", 60: "1 minute", 120: "2 minutes", 300: "5 minutes"},
    ),
}
"""For each field that is picked from a list: its label, and the words for each value."""


@dataclass(frozen=True)
class Settings:
    size: int = 3
    """Bots fill the seats that people leave empty. More people than this make a larger table."""
    cards_to_win: int = 4
    laps: int = 2
    overhearing: bool = True
    only_standard_questions: bool = False
    overtime_for_all: bool = True
    referee: bool = False
    grid: str = Grid.AUTOMATIC
    strategy: str = "greedy"
    bot_seconds: int = 3
    turn_seconds: int = 60
    is_locked: bool = False
    """Whether nobody new may join."""

    @property
    def fewest_seats(self) -> int:
        return 2 if self.referee else 3

    def seats_for(self, people: int) -> int:
        return min(max(people, self.size, self.fewest_seats), MOST_SEATS)

    def rules_for(self, seats: int) -> HouseRules:
        """A large table plays to fewer cards, if the deck could run out otherwise."""
        return HouseRules(
            cards_to_win=min(self.cards_to_win, len(CARDS) // seats),
            laps=self.laps,
            **{name: getattr(self, name) for name in SWITCHES},
        )

    def filled(self, fields: Mapping[str, str]) -> Settings:
        """With what a form says. A menu that the form lacks stays as it is."""
        chosen: dict[str, Any] = {name: name in fields for name in SWITCHES}
        for name, (label, words) in MENUS.items():
            values = {str(value): value for value in words}
            if name in fields:
                if fields[name] not in values:
                    raise TableError(f"{label}: that is not one of the choices. Pick one from the list.")
                chosen[name] = values[fields[name]]
        return replace(self, **chosen)
