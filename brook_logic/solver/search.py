"""The search for deals: cross out what the answers forbid, try a quick deal, and failing that, suppose."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from brook_logic.errors import LimitError
from brook_logic.solver.network import Domains, Link, Network, cards_in
from brook_logic.solver.pigeonholes import Crowd, crowded_ranks, match, rivals

MOST_WORK = 3_000_000
"""Each supposition costs one unit for each link and each seat. This many take a few seconds."""

_FIRST_PATIENCE = 24


class _OutOfPatienceError(Exception):
    """The search has gone on long enough to be worth starting again."""


class Watcher:
    """Is told of each step of a search. This one takes no notice; `replay.Recorder` does."""

    def narrowed(self, domains: Domains, seat: int, removed: int, by: Link | int) -> None:
        """A seat lost cards, by a link or because the seat numbered `by` must hold that card."""

    def stuck(self, domains: Domains, seat: int) -> None:
        """A quick deal left this seat no card."""

    def crowded(self, domains: Domains, crowd: Crowd) -> None:
        """These seats cannot all be served."""

    def supposed(self, domains: Domains, seat: int, cards: int, depth: int) -> None:
        """The search goes on as if the seat held one of these cards."""

    def restarted(self, domains: Domains) -> None:
        """The search dropped its suppositions."""

    def dealt(self, deal: list[int], vouched: Domains) -> None:
        """A deal fits."""

    def refuted(self, domains: Domains, seat: int, cards: int) -> None:
        """No deal gives the seat any of these cards."""


class Search:
    """Finds deals that fit a network. A deal is a list with a card for each seat."""

    def __init__(self, network: Network, watcher: Watcher | None = None) -> None:
        self.network = network
        self.watcher = watcher
        self.seats = range(len(network.domains))
        # The cards that some deal is known to give each seat.
        self.vouched = [0] * len(self.seats)
        # How often each link has led to a dead end. Supposing where the trouble is finds it soonest.
        self.blame = [0.0] * len(network.links)
        self.work = 0
        self.patience = 0

    def candidates(self) -> Domains:
        """For each seat, exactly the cards that some deal gives it."""
        domains = self.network.domains.copy()
        if not (self.propagate(domains, self.seats) and self.find(domains)):
            return [0] * len(domains)
        for seat in self.seats:
            while doubtful := domains[seat] & ~self.vouched[seat]:
                if not self.find_with(domains, seat, doubtful):
                    domains[seat] ^= doubtful
                    if self.watcher:
                        self.watcher.refuted(domains, seat, doubtful)
                    self.propagate(domains, [seat])
        return domains

    def deal(self) -> list[int] | None:
        """One deal, if any fits."""
        domains = self.network.domains.copy()
        return self.find(domains) if self.propagate(domains, self.seats) else None

    def deals(self) -> Iterator[list[int]]:
        """Every deal, each once."""

        def extend(domains: Domains, seat: int) -> Iterator[list[int]]:
            if seat == len(domains):
                yield [cards.bit_length() - 1 for cards in domains]
                return
            for card in cards_in(domains[seat]):
                # The limit is on the wait for the next deal, not on how many the caller takes.
                self.work = 0
                trial = [*domains[:seat], 1 << card, *domains[seat + 1 :]]
                if self.propagate(trial, [seat]) and (seat >= len(domains) - 2 or self.find(trial)):
                    yield from extend(trial, seat + 1)

        return extend(self.candidates(), 0)

    def propagate(self, domains: Domains, changed: Iterable[int]) -> bool:
        """Cross out each card that has no partner along a link, until none is left. False at a dead end."""
        waiting = list(changed)
        while waiting:
            seat = waiting.pop(0)
            for link in self.network.links_from[seat]:
                number, _, other, allows, adds, _ = link
                cards, lonely = domains[seat], domains[other]
                # The two ends usually speak for all: nothing allows more lower cards than the highest does.
                while cards and lonely:
                    low, high = (cards & -cards).bit_length() - 1, cards.bit_length() - 1
                    lonely &= ~(allows[low] | allows[high])
                    cards &= adds[low] & adds[high]
                if lonely and not self._cross_out(domains, other, lonely, link, waiting):
                    self.blame[number] += 1
                    return False
            if domains[seat].bit_count() == 1:
                for other in self.seats:
                    taken = domains[seat] & domains[other]
                    if taken and other != seat and not self._cross_out(domains, other, taken, seat, waiting):
                        self._blame_seats([seat, other])
                        return False
        return True

    def find_with(self, domains: Domains, seat: int, cards: int) -> list[int] | None:
        """A deal that gives the seat one of these cards."""
        trial = domains.copy()
        trial[seat] = cards
        if self.watcher:
            self.watcher.supposed(domains, seat, cards, 0)
        return self.quick_deal(trial) or (self.find(trial) if self.propagate(trial, [seat]) else None)

    def find(self, domains: Domains) -> list[int] | None:
        """A deal within domains that have been propagated."""
        patience = _FIRST_PATIENCE
        while True:
            self.patience = patience
            try:
                return self._explore(domains, 1)
            except _OutOfPatienceError:
                # The first suppositions were made before we knew where the trouble is.
                patience *= 2
                if self.watcher:
                    self.watcher.restarted(domains)

    def quick_deal(self, domains: Domains) -> list[int] | None:
        """Give the seat with the fewest cards one that fits, and so on, never going back. Can get stuck."""
        links_from, vouched = self.network.links_from, self.vouched
        fits, deal, free = domains.copy(), [0] * len(domains), -1
        sizes = [cards.bit_count() for cards in domains]
        waiting = list(self.seats)
        while waiting:
            seat = min(waiting, key=sizes.__getitem__)
            waiting.remove(seat)
            options = fits[seat] & free
            if not options:
                self._blame_seats([seat])
                if self.watcher:
                    self.watcher.stuck(domains, seat)
                return None
            card = deal[seat] = (options & ~vouched[seat] or options).bit_length() - 1
            free ^= 1 << card
            for _, _, other, allows, _, _ in links_from[seat]:
                cards = fits[other] = fits[other] & allows[card]
                sizes[other] = cards.bit_count()
        # One deal vouches for many cards: any free one that fits with the other seats' could be swapped in.
        for seat, card in enumerate(deal):
            vouched[seat] |= fits[seat] & free | 1 << card
        if self.watcher:
            self.watcher.dealt(deal, vouched)
        return deal

    def _explore(self, domains: Domains, depth: int) -> list[int] | None:
        if deal := self.quick_deal(domains):
            return deal
        self._spend()
        hard = self.work > _FIRST_PATIENCE * len(self.blame)
        matched = (hard and crowded_ranks(domains, self._rivals)) or match(domains, self.seats)
        if isinstance(matched, Crowd):
            self._blame_seats(matched.seats)
            if self.watcher:
                self.watcher.crowded(domains, matched)
            return None
        fork = self._fork(domains)
        if fork is None:
            # Every link now holds whichever cards are dealt, so any different cards will do.
            return self.quick_deal([1 << card for card in matched])
        seat, part = fork
        for cards in (part, domains[seat] ^ part):
            trial = domains.copy()
            trial[seat] = cards
            if self.watcher:
                self.watcher.supposed(domains, seat, cards, depth)
            if self.propagate(trial, [seat]) and (deal := self._explore(trial, depth + 1)):
                return deal
        return None

    def _fork(self, domains: Domains) -> tuple[int, int] | None:
        """A seat, and a part of its cards that the most blamed link treats differently from the rest."""
        blame = self.blame
        for link in sorted(self.network.links, key=lambda link: -blame[link.number] - blame[link.number ^ 1]):
            cards = domains[link.seat]
            low, high = (cards & -cards).bit_length() - 1, cards.bit_length() - 1
            middle = (cards & (2 << (low + high) // 2) - 1).bit_length() - 1
            if part := cards & link.adds[middle] or cards & link.adds[high] or cards & link.adds[low]:
                return link.seat, part
            for card in cards_in(cards):
                if part := cards & link.adds[card]:
                    return link.seat, part
        return None

    def _cross_out(self, domains: Domains, seat: int, cards: int, by: Link | int, waiting: list[int]) -> bool:
        domains[seat] ^= cards
        if seat not in waiting:
            waiting.append(seat)
        if self.watcher:
            self.watcher.narrowed(domains, seat, cards, by)
        return domains[seat] != 0

    def _blame_seats(self, seats: list[int]) -> None:
        for seat in seats:
            for link in self.network.links_from[seat]:
                if len(seats) == 1 or link.other in seats:
                    self.blame[link.number] += 0.25

    def _spend(self) -> None:
        self.work += len(self.blame) + len(self.seats)
        if self.work > MOST_WORK:
            raise LimitError(
                f"These answers are too tangled to settle within the search's limit of {MOST_WORK:,} steps. "
                "Leave out some seats or some answers."
            )
        self.patience -= 1
        if self.patience < 0:
            raise _OutOfPatienceError

    @cached_property
    def _rivals(self) -> list[list[int]]:
        return rivals(self.network)
