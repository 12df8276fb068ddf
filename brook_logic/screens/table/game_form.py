"""The form that sets up a new game."""

import re
from collections.abc import Mapping

from brook_logic._support.wording import count
from brook_logic.cards import read_cards
from brook_logic.errors import TableError
from brook_logic.game import Game
from brook_logic.game.game import SEED_DIGITS
from brook_logic.house_rules import HouseRules

NAMES = ("Ana", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ida", "Jo", "Kit", "Lu", "Mo")
STRENGTHS = {"random": "easy", "greedy": "medium", "expert": "hard", "master": "hardest"}
SWITCHES = {
    "overhearing": "Answers to other people's questions count",
    "only_standard_questions": "Only the seven standard questions",
    "overtime_for_all": "Everybody plays overtime",
    "referee": "A referee answers, so that two can play",
}
_LONGEST = 2000


class GameForm:
    """The fields are kept as they were typed, so that a mistake loses nothing."""

    def __init__(self, game: Game, me: str) -> None:
        self.fields = {
            "me": me,
            "others": ", ".join(seat for seat in game.seats if seat != me),
            "strategy": next(iter(game.bots.values()), "greedy"),
            "cards_to_win": str(game.rules.cards_to_win),
            "laps": str(game.rules.laps),
            "seed": "",
            "deal": "",
        } | {name: "on" for name in SWITCHES if getattr(game.rules, name)}

    @property
    def seats(self) -> list[str]:
        others = [name.strip() for name in self.fields["others"].split(",")]
        return [self.fields["me"].strip(), *filter(None, others)]

    def fill(self, fields: Mapping[str, str]) -> None:
        texts = {
            name: fields.get(name, text)[:_LONGEST]
            for name, text in self.fields.items()
            if name not in SWITCHES
        }
        self.fields = texts | {name: "on" for name in SWITCHES if name in fields}

    def resize(self, size: int) -> None:
        """Drop the last names, or add some."""
        taken = {seat.casefold() for seat in self.seats}
        seats = [*self.seats, *(name for name in NAMES if name.casefold() not in taken)]
        self.fields["others"] = ", ".join(seats[1:size])

    def game(self) -> Game:
        """The game that the form describes, with its first round dealt."""
        seats = self.seats
        if not seats[0]:
            raise TableError("Your name: type one, such as Brook.")
        if len(seats) < (2 if "referee" in self.fields else 3):
            referee = "" if "referee" in self.fields else f', or tick "{SWITCHES["referee"]}"'
            raise TableError(
                f"Seats: a game cannot be played with {count(len(seats), 'seat')}. Add a bot{referee}."
            )
        rules = HouseRules(
            cards_to_win=self._count("cards_to_win", "Cards to win"),
            laps=self._count("laps", "Laps of questions"),
            **{name: name in self.fields for name in SWITCHES},
        )
        seed = self._number("seed", "Seed") if self.fields["seed"].strip() else None
        game = Game(seats, rules, dict.fromkeys(seats[1:], self.fields["strategy"]), seed)
        cards = read_cards(self.fields["deal"])
        if cards and len(cards) != len(seats):
            raise TableError(
                f"Cards: {count(len(cards), 'card')} for {len(seats)} seats. "
                "Give one card a seat, yours first, or leave it empty."
            )
        return game.deal(dict(zip(seats, cards, strict=True)) if cards else None)

    def _count(self, name: str, label: str) -> int:
        if (number := self._number(name, label)) < 1:
            raise TableError(f"{label}: {number} is too few. Type a whole number from 1 up.")
        return number

    def _number(self, name: str, label: str) -> int:
        text = self.fields[name].strip()
        if not re.fullmatch(f"-?[0-9]{{1,{SEED_DIGITS}}}", text):
            raise TableError(f'{label}: "{text[:40]}" is not a whole number. Type one, such as 2.')
        return int(text)
