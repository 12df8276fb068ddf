"""How many deals fit, exactly, without going through them one by one.

Five seats have 311,875,200 deals. But all the ways to serve three seats fit in one integer of 52³ bits, as
all the ways to serve one fit in a mask. So we list the cards of the other seats only, and count bits.
"""

from collections.abc import Sequence
from itertools import groupby
from math import perm
from typing import NamedTuple

from brook_logic.errors import LimitError
from brook_logic.solver.search.network import Domains, Network, cards_in

MOST_LISTED = 52 * 51 * 50
"""The most ways to serve the listed seats. It is enough for any six seats."""

_PACKED = 3


class Tally(NamedTuple):
    """The number of deals, and for each seat and each card, the number that give it that card."""

    deals: int
    by_seat: list[list[int]]


def tally(network: Network, candidates: Domains) -> Tally:
    """Count the deals, given each seat's exact candidates. All seats must start from the same deck."""
    seats = range(len(candidates))
    by_seat = [[0] * 52 for _ in seats]
    if not all(candidates):
        return Tally(0, by_seat)
    linked = [seat for seat in seats if network.links_from[seat]]
    linked.sort(key=lambda seat: candidates[seat].bit_count())
    for listed, packed, starts in _passes(network, candidates, linked):
        for seat, counts in zip(listed, _count(network, candidates, listed, packed, starts), strict=True):
            by_seat[seat] = counts
    deals = sum(by_seat[linked[0]]) if linked else 1

    # Seats that no answer mentions take any of the cards that the others leave.
    deck, unlinked = network.domains[0], [seat for seat in seats if seat not in linked]
    spare = deck.bit_count() - len(linked)
    ways = perm(spare, len(unlinked))
    for seat in unlinked:
        for card in cards_in(deck):
            left_over = deals - sum(by_seat[other][card] for other in linked)
            by_seat[seat][card] = left_over * ways // spare
    for seat in linked:
        by_seat[seat] = [count * ways for count in by_seat[seat]]
    return Tally(deals * ways, by_seat)


def _passes(
    network: Network, candidates: Domains, linked: list[int]
) -> list[tuple[list[int], list[int], list[bytes]]]:
    """Ways to divide the seats into listed and packed, so that each seat is listed at least once."""
    size = max(1, len(linked) - _PACKED)
    passes = []
    for first in range(0, len(linked), size):
        listed = linked[first : first + size] if first + size <= len(linked) else linked[-size:]
        packed = [seat for seat in linked if seat not in listed]
        passes.append((listed, packed, _starts(network, candidates, listed)))
    return passes


def _starts(network: Network, candidates: Domains, listed: list[int]) -> list[bytes]:
    """Each way to serve the listed seats, as their cards in order."""
    starts = [b""]
    for place, seat in enumerate(listed):
        earlier = [_allows(network, other, seat) for other in listed[:place]]
        longer: list[bytes] = []
        for start in starts:
            options = candidates[seat]
            for allows, card in zip(earlier, start, strict=True):
                options &= allows[card]
            longer += [start + bytes([card]) for card in cards_in(options)]
            if len(longer) > MOST_LISTED:
                raise LimitError(
                    f"The answers join {sum(map(bool, network.links_from))} seats, and leave too many deals "
                    "to count. Counting always works for up to six. The candidates are still exact."
                )
        starts = longer
    return starts


def _count(
    network: Network, candidates: Domains, listed: list[int], packed: list[int], starts: list[bytes]
) -> list[list[int]]:
    """For each listed seat and each card, the number of deals that give it that card."""
    among_packed = _fitting(network, packed, [candidates[seat] for seat in packed])
    endings = []
    for seat in listed:
        partners = [_allows(network, seat, other) for other in packed]
        endings.append(
            {card: _box([allows[card] for allows in partners]) for card in cards_in(candidates[seat])}
        )
    counts = [[0] * 52 for _ in listed]
    for stem, group in groupby(starts, key=lambda start: start[:-1]):
        shared = among_packed
        for place, card in enumerate(stem):
            shared &= endings[place][card]
        for start in group:
            deals = (shared & endings[-1][start[-1]]).bit_count()
            for place, card in enumerate(start):
                counts[place][card] += deals
    return counts


def _allows(network: Network, seat: int, other: int) -> list[int]:
    """For each card of `seat`, the cards that `other` may then hold, by all their answers together."""
    partners = [(1 << 52) - 1 ^ 1 << card for card in range(52)]
    for link in network.links_from[seat]:
        if link.other == other:
            partners = [mask & allowed for mask, allowed in zip(partners, link.allows, strict=True)]
    return partners


def _box(masks: Sequence[int]) -> int:
    """A bit for each way to take one card from each mask."""
    if len(masks) == 1:
        return masks[0]
    rest, width = _box(masks[1:]), 52 ** (len(masks) - 1)
    return sum(rest << width * card for card in cards_in(masks[0]))


def _fitting(network: Network, seats: list[int], masks: list[int]) -> int:
    """The bits of `_box(masks)` whose cards fit each other, when these seats hold them."""
    if len(seats) == 1:
        return masks[0]
    partners, width = [_allows(network, seats[0], other) for other in seats[1:]], 52 ** (len(seats) - 1)
    bits = 0
    for card in cards_in(masks[0]):
        rest = [mask & allows[card] for mask, allows in zip(masks[1:], partners, strict=True)]
        bits |= _fitting(network, seats[1:], rest) << width * card
    return bits
