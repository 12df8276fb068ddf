"""A round in the form that the search works on: a mask of cards for each seat, and links between seats.

Seats and cards are numbers here: a seat's place at the table, and a card's `index`.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from brook_logic.cards import ALL, CARDS
from brook_logic.questions import Answer
from brook_logic.relations import Relation

Domains: TypeAlias = list[int]
"""For each seat, the mask of the cards that it may still hold."""

Partners: TypeAlias = tuple[int, ...]
"""For each of the 52 cards at one seat, a mask of cards at another."""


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

    def hear(self, asker: int, target: int, answer: Answer) -> None:
        relation = answer.question.relation
        forward, backward = _tables(relation, id(relation), answer.yes)
        self._link(asker, target, forward, answer)
        self._link(target, asker, backward, answer)

    def restrict(self, seat: int, other: int, allows: Partners) -> None:
        """Link two seats by what `other` may hold, given the card of `seat`."""
        forward, backward = _both_ways(allows)
        self._link(seat, other, forward, None)
        self._link(other, seat, backward, None)

    def _link(self, seat: int, other: int, masks: tuple[Partners, Partners], answer: Answer | None) -> None:
        link = Link(len(self.links), seat, other, *masks, answer)
        self.links.append(link)
        self.links_from[seat].append(link)


def cards_in(mask: int) -> Iterator[int]:
    """
    >>> list(cards_in(0b10110))
    [1, 2, 4]
    """
    while mask:
        yield (mask & -mask).bit_length() - 1
        mask &= mask - 1


@lru_cache(maxsize=256)
def _tables(relation: Relation, identity: int, yes: bool) -> Sequence[tuple[Partners, Partners]]:
    # Cached by identity: a notebook may make a relation again after changing a global that it reads.
    return _both_ways(tuple(relation.targets[card] ^ (0 if yes else ALL) for card in CARDS))


def _both_ways(allows: Partners) -> Sequence[tuple[Partners, Partners]]:
    backward = tuple(sum(1 << mine for mine in range(52) if allows[mine] & card.bit) for card in CARDS)
    return [(way, _adds(way)) for way in (allows, backward)]


def _adds(allows: Partners) -> Partners:
    adds = {row: sum(1 << card for card in range(52) if allows[card] & ~row) for row in set(allows)}
    return tuple(adds[row] for row in allows)
