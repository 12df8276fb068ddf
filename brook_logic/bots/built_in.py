"""The strategies that come with the package, by name."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType

from brook_logic._support.arguments import in_order
from brook_logic._support.wording import listing
from brook_logic.bots.expert import ask_to_win, guess_likeliest
from brook_logic.bots.master import guess_from_every_move
from brook_logic.bots.simple import ask_at_random, ask_for_most_bits, guess_any_candidate
from brook_logic.bots.strategy import Strategy, StrategyError

RANDOM = Strategy("random", ask_at_random, guess_any_candidate)
GREEDY = Strategy("greedy", ask_for_most_bits, guess_any_candidate)
EXPERT = Strategy("expert", ask_to_win, guess_likeliest)
MASTER = Strategy("master", ask_to_win, guess_from_every_move)

STRATEGIES: Mapping[str, Strategy] = MappingProxyType({s.name: s for s in (RANDOM, GREEDY, EXPERT, MASTER)})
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


def strategies_named(names: Iterable[Strategy | str]) -> tuple[Strategy, ...]:
    """A strategy for each seat. Text lists their names with commas between."""
    if isinstance(names, str):
        names = [name.strip() for name in names.split(",")]
    wanted = 'Give a list of strategies, such as ["expert", "greedy", "random"]'
    return tuple(map(strategy_named, in_order(names, wanted)))
