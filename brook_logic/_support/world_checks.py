"""The refusals of `Worlds`, kept apart so that worlds.py holds only the ideas."""

import reprlib
from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from fractions import Fraction
from itertools import islice
from math import inf
from numbers import Real
from typing import Any, TypeVar

from brook_logic._support.arguments import wrong_kind
from brook_logic._support.frozen_dict import FrozenDict
from brook_logic._support.wording import count, listing
from brook_logic.errors import ArgumentError, LimitError, WorldsError

Value = TypeVar("Value")
World = TypeVar("World", bound=Hashable)

MOST_WORLDS = 2_000_000
STATEMENTS = "A statement gives True or False. Compare the result with something, or wrap it in bool()."
SLIPS = "Only a yes or a no can be a slip, so with slip= the question must give True or False."

_shown = reprlib.repr


def weighed(items: Iterable[World], weights: Any) -> dict[World, float | Fraction]:
    """Each world with its weight. A world of weight 0 cannot happen, so it is left out."""
    if isinstance(items, Mapping) and weights is None:
        raise ArgumentError("Worlds was given a dict d. Write Worlds(d, weights=d), or Worlds(list(d)).")
    worlds = _distinct(items)
    if weights is None:
        return worlds
    if isinstance(items, set | frozenset) and not (callable(weights) or isinstance(weights, Mapping)):
        raise ArgumentError("A set has no order to match a list of weights. Give the worlds as a list too.")
    pairs = list(zip(worlds, _weights_of(worlds, weights), strict=True))
    for world, weight in pairs:
        if not isinstance(weight, Real) or not 0 <= weight < inf:  # type: ignore[operator]
            raise WorldsError(f"{_shown(world)} has the weight {_shown(weight)}. Give a number, 0 or more.")
    kept = {world: weight for world, weight in pairs if weight}
    if worlds and not 0 < sum(kept.values()) < inf:
        raise WorldsError(
            f"The weights add up to {sum(kept.values())}. The total must be finite, and above 0."
        )
    return kept


def _distinct(items: Iterable[World]) -> dict[World, float | Fraction]:
    """The worlds, each with a weight of 1."""
    if not isinstance(items, Iterable) or (isinstance(items, str) and {" ", ","} & set(items)):
        raise wrong_kind(items, 'Worlds takes a list of worlds, such as ["heads", "tails"]')
    worlds = list(islice(items, MOST_WORLDS + 1))
    if len(worlds) > MOST_WORLDS:
        raise LimitError(
            f"Worlds holds at most two million ({MOST_WORLDS:,}) worlds. Leave out those that you can rule "
            "out already, or leave out of each world what the puzzle does not ask about."
        )
    if not _hashable(tuple(worlds)):
        bad = next(world for world in worlds if not _hashable(world))
        raise ArgumentError(
            f"{_shown(bad)} can change, so it cannot be a world. Use a tuple, text or a number."
        )
    level: dict[World, float | Fraction] = dict.fromkeys(worlds, 1)
    if len(level) < len(worlds):
        [(world, times)] = Counter(worlds).most_common(1)
        raise WorldsError(
            f"{_shown(world)} is listed {times} times. List each world once. To make one likelier than "
            "another, use weights=."
        )
    return level


def _weights_of(worlds: Collection[World], weights: Any) -> list[Any]:
    if isinstance(weights, Mapping):
        for world in worlds:
            if world not in weights:
                raise WorldsError(f"weights= has no weight for {_shown(world)}. Give every world one.")
        return [weights[world] for world in worlds]
    if callable(weights):
        return [weights(world) for world in worlds]
    if not isinstance(weights, Iterable) or isinstance(weights, str | set | frozenset):
        raise wrong_kind(weights, "weights= takes a list, a dict or a function")
    listed = list(islice(weights, len(worlds) + 1))
    if len(listed) != len(worlds):
        fault = "too few" if len(listed) < len(worlds) else "too many"
        raise WorldsError(f"weights= has {fault} numbers for {count(len(worlds), 'world')}. Give each one.")
    return listed


def agents(sees: Mapping[Any, Value] | None) -> Mapping[Any, Value]:
    if sees is not None and not (isinstance(sees, Mapping) and all(map(callable, sees.values()))):
        raise wrong_kind(sees, 'sees= takes a dict that gives each agent a function, as in {"Albert": month}')
    return FrozenDict(sees or {})


def some_agents(sees: Mapping[Any, Value]) -> Mapping[Any, Value]:
    if not sees:
        raise WorldsError('These worlds have no agents. Name them: Worlds(items, sees={"Albert": month}).')
    return sees


def agent(name: Hashable, sees: Mapping[Any, Value]) -> Value:
    if not _hashable(name) or name not in some_agents(sees):
        raise WorldsError(f"{_shown(name)} is not an agent here. Choose {listing(map(repr, sees), 'or')}.")
    return sees[name]


def function(given: Callable[..., Any]) -> None:
    if isinstance(given, bool):
        raise ArgumentError(
            f"A statement is a function of a world, and this is just {given}. `not`, `and`, `or` and `==` "
            "belong inside the function, as in: lambda world: not statement(world)"
        )
    if not callable(given):
        raise wrong_kind(given, "A statement or a question is a function, such as lambda world: world > 3")


def true_or_false(worlds: Iterable[World], answers: list[Any], rule: str) -> list[bool]:
    for world, answer in zip(worlds, answers, strict=True):
        if answer not in (True, False):
            gave = f"For the world {_shown(world)}, the function gave"
            if callable(answer):
                raise WorldsError(f"{gave} another function. Call that on the world: knows(...)(world).")
            hint = " Is a `return` missing?" if answer is None else ""
            raise WorldsError(f"{gave} {_shown(answer)}. {rule}{hint}")
    return answers


def sortable(worlds: Iterable[World], answers: list[Any]) -> list[Hashable]:
    if not _hashable(tuple(answers)):
        world, answer = next(pair for pair in zip(worlds, answers, strict=True) if not _hashable(pair[1]))
        raise WorldsError(
            f"For the world {_shown(world)}, the question gave {_shown(answer)}, which can change, "
            "and so cannot name a pile. Return a tuple, text or a number."
        )
    return answers


def answer(heard: object, answers: Collection[object]) -> None:
    if heard not in (True, False) and answers and all(isinstance(answer, bool) for answer in answers):
        raise WorldsError(f"This question is answered with True or False, and not with {_shown(heard)}.")


def slip(chance: Value) -> Value:
    if not isinstance(chance, Real) or not 0 <= chance <= 1:  # type: ignore[operator]
        raise WorldsError(f"slip= takes a chance from 0 to 1, such as 0.1, and {_shown(chance)} is not one.")
    return chance


def some(total: Value) -> Value:
    if not total:
        raise WorldsError("No world is left, so nothing has a chance. What was heard cannot all be true.")
    return total


def look_up(world: World, truth: Mapping[World, bool]) -> bool:
    if (true := truth.get(world)) is None:
        raise WorldsError(
            f"{_shown(world)} is not among the worlds that this statement was made from. What somebody knows "
            "depends on which worlds are left, so call knows() on worlds that include this one."
        )
    return true


def _hashable(value: object) -> bool:
    try:
        hash(value)
    except TypeError:
        return False
    return True
