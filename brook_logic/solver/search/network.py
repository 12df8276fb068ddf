"""A round in the form that the search works on: a mask of cards for each seat, and links between seats.

Seats and cards are numbers here: a seat's place at the table, and a card's `index`.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from brook_logic.cards import CARDS, Card
from brook_logic.questions import Answer

Domains: TypeAlias = list[int]
"""For each seat, the mask of the cards that it may still hold."""

Partners: TypeAlias = tuple[int, ...]
"""For each of the 52 cards at one seat, a mask of cards at another."""

BothWays: TypeAlias = tuple[tuple[Partners, Partners], tuple[Partners, Partners]]
"""The `allows` and `adds` of a link from one seat to another, and then those of the link back."""


class Link(NamedTuple):
    """What an answer lets `other` hold, given the card of `seat`. Each answer makes a link each way."""

    number: int
    seat: int
    other: int
    allows: Partners
    adds: Partners
    """For each card of `seat`, its other cards that allow something which that one does not."""
    answer: Answer | None


class Network:
    """Seats that hold different cards, and the links that leave each."""

    def __init__(self, domains: Domains) -> None:
        self.domains = domains
        self.links: list[Link] = []
        self.links_from: list[list[Link]] = [[] for _ in domains]

    def link(self, seat: int, other: int, ways: BothWays, answer: Answer | None = None) -> None:
        """Link two seats, each to the other."""
        for (start, end), way in zip([(seat, other), (other, seat)], ways, strict=True):
            link = Link(len(self.links), start, end, *way, answer)
            self.links.append(link)
            self.links_from[start].append(link)


def cards_in(mask: int) -> Iterator[int]:
    """
    >>> list(cards_in(0b10110))
    [1, 2, 4]
    """
    while mask:
        yield (mask & -mask).bit_length() - 1
        mask &= mask - 1


def both_ways(fits: Callable[[Card, Card], object]) -> BothWays:
    """A test of two seats' cards, compiled to masks by trying it on every pair."""
    forward = tuple(sum(theirs.bit for theirs in CARDS if fits(mine, theirs)) for mine in CARDS)
    backward = tuple(sum(1 << mine for mine in range(52) if forward[mine] & theirs.bit) for theirs in CARDS)
    return (forward, _adds(forward)), (backward, _adds(backward))


def _adds(allows: Partners) -> Partners:
    adds = {row: sum(1 << card for card in range(52) if allows[card] & ~row) for row in set(allows)}
    return tuple(adds[row] for row in allows)
