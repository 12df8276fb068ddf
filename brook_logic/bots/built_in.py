"""The strategies that come with the package, by name."""

from collections.abc import Mapping
from types import MappingProxyType

from brook_logic.bots.simple import ask_at_random, ask_for_most_bits, guess_any_candidate
from brook_logic.bots.strategy import Strategy, StrategyError
from brook_logic.wording import listing

RANDOM = Strategy("random", ask_at_random, guess_any_candidate)
GREEDY = Strategy("greedy", ask_for_most_bits, guess_any_candidate)

STRATEGIES: Mapping[str, Strategy] = MappingProxyType({s.name: s for s in (RANDOM, GREEDY)})
"""From the weakest to the strongest."""


def strategy_named(name: Strategy | str) -> Strategy:
    if isinstance(name, Strategy):
        return name
    if not isinstance(name, str) or name not in STRATEGIES:
        raise StrategyError(
            f"{name!r} is not a built-in strategy. Choose {listing(STRATEGIES, 'or')}, "
            "or in Python give your own Strategy(name, ask, guess)."
        )
    return STRATEGIES[name]
