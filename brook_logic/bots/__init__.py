"""Strategies, and tournaments between them."""

from brook_logic.bots.built_in import STRATEGIES
from brook_logic.bots.playing import next_move
from brook_logic.bots.strategy import Strategy, StrategyError

__all__ = ["STRATEGIES", "Strategy", "StrategyError", "next_move"]
