"""The search for deals: cross out what the answers forbid, make a quick try, and failing that, suppose."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain

from brook_logic.errors import LimitError
from brook_logic.solver.search.joining import joint_links
from brook_logic.solver.search.network import Domains, Link, Network, cards_in
from brook_logic.solver.search.pigeonholes import Crowd, crowded_ranks, match, rivals
from brook_logic.solver.search.quick_tries import QuickTries, pack

MOST_WORK = 5_000_000
"""A fork divides a seat's cards in two, to suppose each half. It costs a step for each link, and `_FORK_WORK`
more. This many steps take about 2 s."""

_FORK_WORK = 50
_FORKS_BEFORE_JOINING = 6
"""Joint links save forks, but most searches are over before they would have paid for themselves."""
_FIRST_PATIENCE = 24
"""The forks after which a search first starts again. Each new start is allowed twice as many."""


class _OutOfPatienceError(Exception):
    """The search has gone on long enough to be worth starting again."""


class Watcher:
    """Is told of each step of a search. This one takes no notice; `replay.Recorder` does."""

    def narrowed(self, domains: Domains, seat: int, removed: int, by: Link | int) -> None:
        """A seat lost cards, by a link or because the seat numbered `by` must hold that card."""

    def stuck(self, domains: Domains, seat: int) -> None:
        """A quick try left this seat no card."""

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
        self.tries = QuickTries(network)
        self.forks = 0
        self._patience = 0
        self._links_from = network.links_from
        self._order = self.tries.order_from(0)
        # The links that led to dead ends, the latest last. Supposing where the trouble is finds it soonest.
        self._suspects: dict[int, Link] = {}

    def candidates(self) -> Domains:
        """For each seat, exactly the cards that some deal gives it."""
        domains = self.network.domains.copy()
        if not (self.propagate(domains, self.seats) and self.find(domains)):
            return [0] * len(domains)
        # Quick tries vouch for nearly every candidate, which leaves few cards for a full search to settle.
        for seat in self.seats:
            self._vouch(domains, seat)
        for seat in self.seats:
            while doubtful := domains[seat] & ~self.tries.vouched(seat):
                if not self._suppose(domains, seat, doubtful, depth=0):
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
            if seat == len(domains) - 1:
                # Every other seat has one card by now, so all that is left to the last seat fits.
                dealt = [cards.bit_length() - 1 for cards in domains[:seat]]
                yield from ([*dealt, card] for card in cards_in(domains[seat]))
                return
            for card in cards_in(domains[seat]):
                # The limit is on the wait for the next deal, not on how many the caller takes.
                self.forks = 0
                trial = [*domains[:seat], 1 << card, *domains[seat + 1 :]]
                if self.propagate(trial, [seat]) and (seat >= len(domains) - 2 or self.find(trial)):
                    yield from extend(trial, seat + 1)

        return extend(self.candidates(), 0)

    def propagate(self, domains: Domains, changed: Iterable[int]) -> bool:
        """Cross out each card that has no partner along a link, until none is left. False at a dead end."""
        waiting = list(changed)
        while waiting:
            seat = waiting.pop(0)
            for link in self._links_from[seat]:
                number, _, other, allows, adds, _ = link
                cards, lonely = domains[seat], domains[other]
                # The two ends usually speak for all: nothing allows more lower cards than the highest does.
                while cards and lonely:
                    low, high = (cards & -cards).bit_length() - 1, cards.bit_length() - 1
                    lonely &= ~(allows[low] | allows[high])
                    cards &= adds[low] & adds[high]
                if lonely and not self._cross_out(domains, other, lonely, link, waiting):
                    self._suspect(self.network.links[number])
                    return False
            if domains[seat].bit_count() == 1:
                for other in self.seats:
                    taken = domains[seat] & domains[other]
                    if taken and other != seat and not self._cross_out(domains, other, taken, seat, waiting):
                        return False
        return True

    def find(self, domains: Domains) -> list[int] | None:
        """A deal within domains that have been propagated."""
        patience = _FIRST_PATIENCE
        while True:
            self._patience = patience
            try:
                return self._explore(domains, 1)
            except _OutOfPatienceError:
                # The first suppositions were made before we knew where the trouble is.
                patience *= 2
                if self.watcher:
                    self.watcher.restarted(domains)

    def _vouch(self, domains: Domains, seat: int) -> None:
        """Make a quick try for each of the seat's cards that no deal has vouched for."""
        tries = self.tries
        if doubtful := domains[seat] & ~tries.vouched(seat):
            packed, others = pack(domains), tries.order_from(seat)[1:]
            while doubtful:
                card = doubtful.bit_length() - 1
                if tries.deal_with(packed, seat, card, others) and self.watcher:
                    self._dealt()
                doubtful &= ~(tries.vouched(seat) | 1 << card)

    def _suppose(self, domains: Domains, seat: int, cards: int, depth: int) -> list[int] | None:
        """A deal that gives the seat one of these cards."""
        trial = domains.copy()
        trial[seat] = cards
        if self.watcher:
            self.watcher.supposed(domains, seat, cards, depth)
        if not self.propagate(trial, [seat]):
            return None
        return self._explore(trial, depth + 1) if depth else self.find(trial)

    def _explore(self, domains: Domains, depth: int) -> list[int] | None:
        if self.tries.deal(pack(domains), self._order):
            return self._dealt()
        if self.watcher:
            self.watcher.stuck(domains, self.tries.stuck)
        matched = match(domains, self.seats)
        if self.forks > _FIRST_PATIENCE:
            matched = crowded_ranks(domains, self._rivals) or matched
        if isinstance(matched, Crowd):
            if self.watcher:
                self.watcher.crowded(domains, matched)
            return None
        fork = self._fork(domains)
        if fork is None:
            # Every link now holds whichever cards are dealt, so any different cards will do.
            return self._explore([1 << card for card in matched], depth)
        link, part = fork
        self._count_fork()
        for cards in (part, domains[link.seat] ^ part):
            forks = self.forks
            if deal := self._suppose(domains, link.seat, cards, depth):
                return deal
            if self.forks == forks:
                self._suspect(link)
        return None

    def _dealt(self) -> list[int]:
        deal = self.tries.cards.copy()
        if self.watcher:
            self.watcher.dealt(deal, [self.tries.vouched(seat) for seat in self.seats])
        return deal

    def _fork(self, domains: Domains) -> tuple[Link, int] | None:
        """The most suspect link that treats some of its seat's cards differently from the rest, and those."""
        near_trouble = (link for seat in self._order for link in self.network.links_from[seat])
        for link in chain(reversed(self._suspects.values()), near_trouble):
            cards = domains[link.seat]
            low, high = (cards & -cards).bit_length() - 1, cards.bit_length() - 1
            middle = (cards & (2 << (low + high) // 2) - 1).bit_length() - 1
            for card in chain([middle], cards_in(cards)):
                if part := cards & link.adds[card]:
                    return link, part
        return None

    def _cross_out(self, domains: Domains, seat: int, cards: int, by: Link | int, waiting: list[int]) -> bool:
        domains[seat] ^= cards
        if seat not in waiting:
            waiting.append(seat)
        if self.watcher:
            self.watcher.narrowed(domains, seat, cards, by)
        return domains[seat] != 0

    def _suspect(self, link: Link) -> None:
        self._suspects.pop(link.number, None)
        self._suspects[link.number] = link

    def _count_fork(self) -> None:
        self.forks += 1
        if self.forks * (len(self.network.links) + _FORK_WORK) > MOST_WORK:
            raise LimitError(
                f"These answers are too tangled to settle within the search's limit of {MOST_WORK:,} steps. "
                "Leave out some seats or some answers."
            )
        if self.forks == _FORKS_BEFORE_JOINING:
            self._links_from = self._with_joint_links
        self._patience -= 1
        if self._patience < 0:
            raise _OutOfPatienceError

    @cached_property
    def _with_joint_links(self) -> list[list[Link]]:
        return [links + joint_links(links) for links in self.network.links_from]

    @cached_property
    def _rivals(self) -> list[list[int]]:
        return rivals(self.network)
