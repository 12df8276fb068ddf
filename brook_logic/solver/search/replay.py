"""A search written down step by step, in sentences, so that it can be played back."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from brook_logic._support.wording import card_listing, count, listing
from brook_logic.cards import CARDS, DECK, CardSet
from brook_logic.errors import LimitError
from brook_logic.questions import Answer
from brook_logic.solver.search.backtracking import Watcher
from brook_logic.solver.search.network import Domains, Link
from brook_logic.solver.search.pigeonholes import Crowd

MOST_STEPS = 10_000


class StepKind(StrEnum):
    START = "start"
    CROSS_OUT = "cross out"
    STUCK = "stuck"
    SUPPOSE = "suppose"
    DEAD_END = "dead end"
    RESTART = "restart"
    DEAL = "deal"
    RULE_OUT = "rule out"
    END = "end"


@dataclass(frozen=True, slots=True, repr=False)
class SearchStep:
    """One thing that the search did. It holds the whole state, so steps can be shown in any order."""

    kind: StepKind
    sentence: str
    cards: dict[str, CardSet]
    """What each seat may hold after this step, under the suppositions."""
    suppositions: tuple[str, ...]
    """What is being supposed, outermost first: `("Ana's card is red",)`."""
    vouched: dict[str, CardSet]
    """The cards that the deals found so far have shown to be candidates."""
    seat: str | None
    """The seat that this step is about, if there is one."""
    removed: CardSet
    """The cards that this seat has just lost."""
    answer: Answer | None
    """The answer that removed them, if one did."""

    def __repr__(self) -> str:
        return "  " * len(self.suppositions) + self.sentence


class Recorder(Watcher):
    """Watches a search, and keeps its steps."""

    def __init__(self, seats: Sequence[str], domains: Domains) -> None:
        self.steps: list[SearchStep] = []
        self._seats = seats
        self._vouched = self._named([0] * len(seats))
        # Each supposition in force, under its depth in the search.
        self._supposed: dict[int, str] = {}
        self._add(StepKind.START, f"Each seat could hold any of {_cards(domains[0])}.", domains)

    def narrowed(self, domains: Domains, seat: int, removed: int, by: Link | int) -> None:
        name, left = self._seats[seat], domains[seat]
        answer = None
        if isinstance(by, int):
            taken = f"{self._seats[by]} must hold the {card_listing(CardSet.from_mask(removed))}"
            sentence = f"{taken}, so {name} cannot." if left else f"Dead end: {taken}, and so must {name}."
        else:
            answer = by.answer
            reason = _no_partner(answer, name, self._seats[by.seat], CardSet.from_mask(removed))
            sentence = reason if left else f"Dead end: {reason[0].lower()}{reason[1:]} That leaves none."
        self._add(StepKind.CROSS_OUT if left else StepKind.DEAD_END, sentence, domains, seat, removed, answer)

    def stuck(self, domains: Domains, seat: int) -> None:
        sentence = (
            f"A quick try, giving each seat a card that fits so far, leaves none for {self._seats[seat]}."
        )
        self._add(StepKind.STUCK, f"{sentence} That proves nothing yet.", domains, seat)

    def crowded(self, domains: Domains, crowd: Crowd) -> None:
        names = listing(self._seats[seat] for seat in crowd.seats)
        needs, has = count(len(crowd.seats), f"different {crowd.noun}"), crowd.room
        self._add(StepKind.DEAD_END, f"Dead end: {names} need {needs}, and have {has} to share.", domains)

    def supposed(self, domains: Domains, seat: int, cards: int, depth: int) -> None:
        opening = "Go back, and suppose instead" if depth and depth in self._supposed else "Suppose"
        claim = f"{self._seats[seat]}'s card is {_describe(cards, domains[seat])}"
        self._supposed = {at: text for at, text in self._supposed.items() if at < depth} | {depth: claim}
        trial = [*domains[:seat], cards, *domains[seat + 1 :]]
        self._add(StepKind.SUPPOSE, f"{opening} that {claim}.", trial, seat, domains[seat] ^ cards)

    def restarted(self, domains: Domains) -> None:
        self._supposed = {at: text for at, text in self._supposed.items() if at == 0}
        self._add(StepKind.RESTART, "Start again, this time with the answers behind most dead ends.", domains)

    def dealt(self, deal: list[int], vouched: Domains) -> None:
        self._vouched = self._named(vouched)
        hands = listing(f"{seat} {CARDS[card].symbol}" for seat, card in zip(self._seats, deal, strict=True))
        self._add(StepKind.DEAL, f"This deal fits every answer: {hands}.", [1 << card for card in deal])
        self._supposed = {}

    def refuted(self, domains: Domains, seat: int, cards: int) -> None:
        self._supposed = {}
        sentence = f"That led only to dead ends, so {self._seats[seat]} loses {_cards(cards)} for good."
        self._add(StepKind.RULE_OUT, sentence, domains, seat, cards)

    def finish(self, domains: Domains) -> None:
        self._supposed = {}
        if all(domains):
            self._add(StepKind.END, "Every card that is left belongs to some deal that fits.", domains)
        else:
            self._add(StepKind.END, "Nothing is left to try, so no deal fits all the answers.", domains)

    def _add(
        self,
        kind: StepKind,
        sentence: str,
        domains: Domains,
        seat: int | None = None,
        removed: int = 0,
        answer: Answer | None = None,
    ) -> None:
        if len(self.steps) == MOST_STEPS:
            raise LimitError(f"This search has more than {MOST_STEPS:,} steps to record. Try fewer seats.")
        name = None if seat is None else self._seats[seat]
        state = self._named(domains), tuple(self._supposed.values()), self._vouched
        self.steps.append(SearchStep(kind, sentence, *state, name, CardSet.from_mask(removed), answer))

    def _named(self, domains: Domains) -> dict[str, CardSet]:
        return dict(zip(self._seats, map(CardSet.from_mask, domains), strict=True))


def _cards(mask: int) -> str:
    return count(mask.bit_count(), "card")


def _no_partner(answer: Answer | None, seat: str, other: str, lost: CardSet) -> str:
    test = f"all the answers about {other} and {seat} at once" if answer is None else f'"{answer}"'
    cards = f"{seat}'s {card_listing(lost)}" if len(lost) <= 4 else f"{len(lost)} of {seat}'s cards"
    return f"For {test}, {cards} {'has' if len(lost) == 1 else 'have'} no partner in {other}'s domain."


def _describe(part: int, whole: int) -> str:
    """The words that complete "The card is ...", for some of the cards that it could have been."""
    cards = CardSet.from_mask(part)
    if len(cards) == 1:
        return f"the {card_listing(cards)}"
    for words, mask in _WORDS.items():
        if whole & mask == part:
            return words
    return f"the {card_listing(cards, 'or')}" if len(cards) <= 4 else f"one of {len(cards)} cards"


def _words() -> dict[str, int]:
    """Plain words for sets of cards, the plainest first."""
    words: dict[str, int] = {}
    for card in DECK:
        words[card.color] = words.get(card.color, 0) | card.bit
        words[card.parity] = words.get(card.parity, 0) | card.bit
    suits = {f"a {card.suit[:-1]}": DECK.mask // 0b1111 << card.index for card in CARDS[:4]}
    names = [f"{'an' if card.name[0] in 'ae' else 'a'} {card.name.split()[0]}" for card in CARDS[::4]]
    ranks = {name: 0b1111 << 4 * place for place, name in enumerate(names)}
    words |= suits | ranks
    for place, name in enumerate(names):
        words[f"{name} or higher"] = DECK.mask >> 4 * place << 4 * place
        words[f"{name} or lower"] = (16 << 4 * place) - 1
    return words | {f"anything but {name}": DECK.mask ^ mask for name, mask in (suits | ranks).items()}


_WORDS = _words()
