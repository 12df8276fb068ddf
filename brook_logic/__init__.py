"""Deduction and information through Brook, the card game in which you see every card but your own."""

import sys
from importlib import import_module
from typing import TYPE_CHECKING

from brook_logic._support.old_paths import OldPaths
from brook_logic.cards import DECK, Card, CardSet
from brook_logic.errors import BrookError
from brook_logic.house_rules import HouseRules
from brook_logic.questions import Answer, Question
from brook_logic.relations import Relation
from brook_logic.solver.view import Verdict, View

if TYPE_CHECKING:
    from brook_logic.bots import Strategy, simulate
    from brook_logic.game import Game, Situation, next_starters
    from brook_logic.notes import check_notes
    from brook_logic.notes.saved_game import load_game, save_game
    from brook_logic.solver.listener import listen
    from brook_logic.worlds import Worlds

sys.meta_path.append(OldPaths())

# These load when first used, so that checking one guess does not wait for the rest of the package.
_LATER = {
    "Game": "game",
    "Situation": "game",
    "Strategy": "bots",
    "Worlds": "worlds",
    "check_notes": "notes",
    "listen": "solver.listener",
    "load_game": "notes.saved_game",
    "next_starters": "game",
    "save_game": "notes.saved_game",
    "simulate": "bots",
}

__all__ = [
    "DECK",
    "Answer",
    "BrookError",
    "Card",
    "CardSet",
    "Game",
    "HouseRules",
    "Question",
    "Relation",
    "Situation",
    "Strategy",
    "Verdict",
    "View",
    "Worlds",
    "check_notes",
    "listen",
    "load_game",
    "next_starters",
    "save_game",
    "simulate",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _LATER:
            raise AttributeError(f"module 'brook_logic' has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f"brook_logic.{_LATER[name]}"), name)
        return value

    def __dir__() -> list[str]:
        return __all__
