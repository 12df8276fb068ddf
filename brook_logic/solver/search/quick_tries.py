"""Quick tries at a deal: give each seat a card that fits so far, and hope. Failing proves nothing.

A deal that fits *vouches* for a card if it shows it to be a candidate: the card is in it, or could replace
one of its cards while the others stay.

Here all the domains are packed in one integer, with 53 bits for each seat: its mask, and a spare bit above.
Giving a seat a card is then a single `&`, which crosses out at every other seat whatever no longer fits.
"""

from brook_logic.cards import ALL
from brook_logic.solver.search.network import Domains, Link, Network

_WIDTH = 53
_SHUFFLES = 4
"""How often a quick try starts again before it gives up."""
_OFFERS = 8
"""How many cards a seat is offered before the deal starts again."""


def pack(domains: Domains) -> int:
    packed = 0
    for cards in reversed(domains):
        packed = packed << _WIDTH | cards
    return packed


class _Effects(dict[int, int]):
    """For a card of one seat, what it leaves every seat. Each is worked out when first needed."""

    def __init__(self, links: list[Link], other_seats: int) -> None:
        self._links = [(link.allows, _WIDTH * link.other) for link in links]
        self._other_seats = other_seats

    def __missing__(self, card: int) -> int:
        forbidden = self._other_seats << card
        for allows, shift in self._links:
            forbidden |= (ALL ^ allows[card]) << shift
        effect = self[card] = ~forbidden
        return effect


class QuickTries:
    """Makes quick tries, and remembers which cards the successful ones have vouched for."""

    def __init__(self, network: Network) -> None:
        self._links_from = network.links_from
        ones = pack([1] * len(network.domains))
        self._full, self._spare = ones * ALL, ones << 52
        self._effects = [
            _Effects(links, ones ^ 1 << _WIDTH * seat) for seat, links in enumerate(network.links_from)
        ]
        self._vouched = self._last = self._cut = 0
        self.cards = [0] * len(network.domains)
        """After a success, the deal."""
        self.stuck = 0
        """After a failure, the seat that found no card."""

    def vouched(self, seat: int) -> int:
        """The cards that some deal is known to give this seat."""
        return self._vouched >> _WIDTH * seat & ALL

    def order_from(self, first: int) -> list[int]:
        """Every seat: this one, then those linked to it, then those linked to them."""
        order = [first]
        for seat in order:
            for link in self._links_from[seat]:
                if link.other not in order:
                    order.append(link.other)
        return order + [seat for seat in range(len(self.cards)) if seat not in order]

    def deal_with(self, packed: int, seat: int, card: int, others: list[int]) -> bool:
        """Try for a deal in which the seat holds this card."""
        self.cards[seat] = card
        return self.deal(packed & self._effects[seat][card], others)

    def deal(self, packed: int, order: list[int]) -> bool:
        """Try to serve these seats from packed domains. One that gets stuck moves to the front of `order`."""
        # First favor cards that nothing has vouched for. If that fails, stay close to a deal that worked.
        favored = ~self._vouched
        for _ in range(_SHUFFLES):
            if left := self._serve(packed, order, favored):
                # What is left at each seat fits all the other seats' cards, so it could be swapped in.
                self._last = left
                self._vouched |= left
                return True
            order.remove(self.stuck)
            order.insert(0, self.stuck)
            favored = self._last
        return False

    def _serve(self, packed: int, order: list[int], favored: int) -> int:
        """The domains after each of these seats has had a card, or 0 if one is stuck."""
        full, spare, cut = self._full, self._spare, self._cut
        for seat in order:
            effects, shift = self._effects[seat], _WIDTH * seat
            options = packed >> shift & ALL
            offered, offers = options & favored >> shift or options, _OFFERS
            while options and offers:
                # Cut the deck somewhere new each time, since cards that lie together tend to fail together.
                cut = (cut + 23) % 52
                card = (offered & (2 << cut) - 1 or offered).bit_length() - 1
                after = packed & effects[card]
                # Adding a full mask carries into the spare bit of just those seats that still have a card.
                if (after + full) & spare == spare:
                    packed, self.cards[seat] = after, card
                    break
                offered = options = options ^ 1 << card
                offers -= 1
            else:
                packed, self.stuck = 0, seat
                break
        self._cut = cut
        return packed
