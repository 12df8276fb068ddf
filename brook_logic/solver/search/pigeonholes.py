"""The pigeonhole principle: five seats cannot share four cards, however well each pair of them gets on."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from brook_logic.solver.search.network import Domains, Link, Network

_CLUBS = sum(1 << 4 * rank for rank in range(13))


class Crowd(NamedTuple):
    """Seats that have fewer cards between them than they need, or fewer ranks."""

    seats: list[int]
    room: int
    noun: str


def match(domains: Domains, seats: Sequence[int], noun: str = "card") -> list[int] | Crowd:
    """A different card for each of these seats, in their order, or else a crowd that cannot be served."""
    holders: dict[int, int] = {}
    taken = tried = 0

    def serve(seat: int) -> bool:
        """Give the seat a free card, or one whose holder can be served with another."""
        nonlocal taken, tried
        while options := domains[seat] & ~taken or domains[seat] & ~tried:
            bit = options & -options
            tried |= bit
            if bit not in holders or serve(holders[bit]):
                holders[bit] = seat
                taken |= bit
                return True
        return False

    for seat in seats:
        tried = 0
        if not serve(seat):
            crowd = [seat, *(holder for bit, holder in holders.items() if bit & tried)]
            return Crowd(sorted(crowd), len(crowd) - 1, noun)
    cards = {holder: bit.bit_length() - 1 for bit, holder in holders.items()}
    return [cards[seat] for seat in seats]


def crowded_ranks(domains: Domains, groups: list[list[int]]) -> Crowd | None:
    """A crowd with too few ranks, within one of these groups of rivals."""
    for group in groups:
        # The club of each rank stands for all four suits.
        ranks = [(cards | cards >> 1 | cards >> 2 | cards >> 3) & _CLUBS for cards in domains]
        if isinstance(found := match(ranks, group, "rank"), Crowd):
            return found
    return None


def rivals(network: Network) -> list[list[int]]:
    """Large groups of seats in which no two can hold the same rank. It need not find them all."""
    seats = range(len(network.domains))
    apart = {(link.seat, link.other) for link in network.links if _parts_ranks(link)}
    groups: list[list[int]] = []
    for pair in combinations(seats, 2):
        if pair in apart and not any(set(pair) <= set(group) for group in groups):
            group = list(pair)
            for seat in seats:
                if all((seat, member) in apart for member in group):
                    group.append(seat)
            groups.append(group)
    # Plain search settles a small group sooner than the matching would.
    return [group for group in groups if len(group) > 4]


def _parts_ranks(link: Link) -> bool:
    return not any(allowed >> card // 4 * 4 & 0b1111 for card, allowed in enumerate(link.allows))
