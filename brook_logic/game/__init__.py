"""Whole games of Brook: one engine for people, bots and replays."""

from brook_logic.game.game import Game
from brook_logic.game.reviewing import review
from brook_logic.game.round import Phase, Round
from brook_logic.game.situation import Situation
from brook_logic.game.starting import next_starters
from brook_logic.solver.evidence import Guess

__all__ = ["Game", "Guess", "Phase", "Round", "Situation", "next_starters", "review"]
