"""Refusing an argument of the wrong kind where it is given, before it can fail somewhere deeper."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from brook_logic.errors import ArgumentError

Item = TypeVar("Item")

_LONGEST_SHOWN = 60


def wrong_kind(value: object, wanted: str) -> ArgumentError:
    """
    >>> print(wrong_kind(5, "view= takes a View"))
    view= takes a View, not 5.
    """
    shown = repr(value)
    if len(shown) > _LONGEST_SHOWN or "\n" in shown:
        shown = f"this {type(value).__name__}"
    return ArgumentError(f"{wanted}, not {shown}.")


def listed(items: Iterable[Item], wanted: str) -> tuple[Item, ...]:
    """The items. Text and dicts are refused, since a loop would take only their letters or their keys."""
    if isinstance(items, str | bytes | Mapping) or not isinstance(items, Iterable):
        raise wrong_kind(items, wanted)
    return tuple(items)


def in_order(items: Iterable[Item], wanted: str) -> tuple[Item, ...]:
    """The same where order matters. A set's would change from run to run."""
    if isinstance(items, set | frozenset):
        raise ArgumentError(f"{wanted}. A set has no order, so use square brackets.")
    return listed(items, wanted)
