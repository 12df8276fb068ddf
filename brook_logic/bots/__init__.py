"""Strategies, and tournaments between them."""

from brook_logic.bots.built_in import STRATEGIES
from brook_logic.bots.playing import next_move, play_out
from brook_logic.bots.results import Comparison, Tournament
from brook_logic.bots.strategy import Strategy, StrategyError
from brook_logic.bots.tournaments import compare, simulate

__all__ = [
    "STRATEGIES",
    "Comparison",
    "Strategy",
    "StrategyError",
    "Tournament",
    "compare",
    "next_move",
    "play_out",
    "simulate",
]
