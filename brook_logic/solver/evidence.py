"""What other players' guesses say about my card.

A player who guesses is looking at my card, so their candidates depend on it. The model is that they pick
uniformly among their candidates. It gives chances, and never changes a verdict.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from math import gcd, lcm
from typing import NamedTuple, TypeAlias, TypeVar

from brook_logic._support.frozen_dict import FrozenDict
from brook_logic._support.wording import card_listing, count, listing
from brook_logic.cards import Card, CardLike, CardSet
from brook_logic.errors import TableError
from brook_logic.solver.view import View, require_view

GuessesLike: TypeAlias = Mapping[str, CardLike] | Iterable[tuple[str, CardLike]]
Weight = TypeVar("Weight", int, Fraction)


class Guess(NamedTuple):
    seat: str
    card: Card

    def __str__(self) -> str:
        return f"{self.seat} guesses {self.card}"


@dataclass(frozen=True, slots=True, repr=False)
class Posterior:
    """The exact chance of each of my candidates, given also the guesses that others have made."""

    view: View
    weights: Mapping[Card, int]
    """Whole numbers in proportion to the chances."""
    used: tuple[Guess, ...]
    set_aside: tuple[Guess, ...]
    """The guesses that would have left no card any chance, as a blunder may."""

    @property
    def chances(self) -> dict[Card, Fraction]:
        """Every candidate and its chance. One with no chance is still a candidate."""
        return chances_of(self.weights)

    def chance(self, card: CardLike) -> Fraction:
        return Fraction(self.weights.get(Card(card), 0), sum(self.weights.values()) or 1)

    @property
    def likeliest(self) -> CardSet:
        """The candidates that tie for the best chance."""
        most = max(self.weights.values(), default=0)
        return CardSet(card for card, weight in self.weights.items() if weight == most)

    @property
    def sentences(self) -> tuple[str, ...]:
        """What the guesses show, and which were set aside."""
        return self._finding(), *(
            f"{seat}'s guess of the {card.symbol} is set aside, since it would leave no card any chance."
            for seat, card in self.set_aside
        )

    def _finding(self) -> str:
        if not self.weights:
            return "The answers contradict each other, so no card has any chance."
        likeliest, candidates = self.likeliest, len(self.weights)
        best = self.chance(next(iter(likeliest)))
        if candidates == 1:
            return f"The answers alone force the {card_listing(likeliest)}."
        if len(likeliest) == candidates:
            return f"No guess favors any of the {candidates} candidates: each has chance {best}."
        named = f"the {card_listing(likeliest)}" if len(likeliest) <= 4 else count(len(likeliest), "card")
        about = f"{best}" if best.denominator <= 100 else f"about {float(best):.1%}"
        odds = f"is likeliest, with chance {about}"
        if len(likeliest) > 1:
            odds = f"are likeliest, with chance {about} each"
        seats = listing(guess.seat for guess in self.used)
        return f"If {seats} picked at random among their candidates, {named} {odds}."

    def __repr__(self) -> str:
        by_chance: dict[Fraction, list[str]] = {}
        for card, chance in self.chances.items():
            by_chance.setdefault(chance, []).append(str(card))
        rows = [f"{chance}: {' '.join(by_chance[chance])}" for chance in sorted(by_chance, reverse=True)]
        return "\n".join([*self.sentences, *rows])

    def _repr_svg_(self) -> str:
        from brook_logic.render.grid import view_cells, with_chances
        from brook_logic.render.svg import grid_svg

        cells = with_chances(view_cells(self.view, recent=0), self.chances)
        return grid_svg(cells, "The chance of each candidate", *self.sentences)


def posterior(view: View, guesses: GuessesLike) -> Posterior:
    """Bayes' rule over my candidates, taking the guesses in order. My own, if among them, is passed over.

    >>> view = View({"Ana": "7S", "Ben": "9D"}).hear("Ana > me", True).hear("me suit Ana", True)
    >>> posterior(view, {"Ana": "3S"})
    If Ana picked at random among their candidates, the 2♠ is likeliest, with chance 12/23.
    12/23: 2S
    11/23: AS
    0: 3S 4S 5S 6S
    """
    weights = dict.fromkeys(require_view(view).candidates, 1)
    used, set_aside = [], []
    for guess in _read_guesses(view, guesses):
        if updated := update(view, guess, weights):
            weights = updated
            used.append(guess)
        elif weights:
            set_aside.append(guess)
    common = gcd(*weights.values())
    lowest = FrozenDict({mine: weight // common for mine, weight in weights.items()})
    return Posterior(view, lowest, tuple(used), tuple(set_aside))


def update(view: View, guess: Guess, weights: Mapping[Card, Weight]) -> dict[Card, Weight] | None:
    """Bayes' rule for one guess: each weight, times the chance of that guess if that card is mine.

    Only the proportions matter, so all are scaled to keep whole numbers whole. None if no card explains it.
    """
    theirs = their_candidates(view, guess.seat, [mine for mine in weights if weights[mine]])
    one_in = {mine: cards.bit_count() for mine, cards in theirs.items() if cards & guess.card.bit}
    if not one_in:
        return None
    scale = lcm(*one_in.values())
    return {mine: weights[mine] * (scale // one_in[mine] if mine in one_in else 0) for mine in weights}


def chances_of(weights: Mapping[Card, Weight]) -> dict[Card, Fraction]:
    """The weights as shares of their total."""
    total = sum(weights.values())
    return {card: Fraction(weight, total) for card, weight in weights.items()}


def their_candidates(view: View, seat: str, my_cards: Iterable[Card]) -> dict[Card, int]:
    """For each card that I might hold, the mask of the candidates that this seat would then have.

    This is `view.as_seen_by(seat, mine).candidates` for many cards at once. Their answers are worked out
    afresh for each card of mine, so without overhearing, none leaks in.
    """
    visible = view.visible
    held = visible[seat].bit
    anyway = view.unseen.mask | held
    about_me = []
    for question, _ in view.answers:
        other = question.other_than(seat)
        if other is None or not view.rules.counts_for(seat, question):
            continue
        masks = question.relation.askers if seat == question.asker else question.relation.targets
        if other == view.me:
            about_me.append(masks)
        else:
            yes = masks[visible[other]]
            anyway &= yes if yes & held else ~yes
    found = {}
    for mine in my_cards:
        left = anyway & ~mine.bit
        for masks in about_me:
            yes = masks[mine]
            left &= yes if yes & held else ~yes
        found[mine] = left
    return found


def _read_guesses(view: View, guesses: GuessesLike) -> list[Guess]:
    how = 'Give the guesses as seats with their cards, like {"Ana": "7H"}'
    if isinstance(guesses, str) or not isinstance(guesses, Iterable):
        raise TableError(f"{how}, not {guesses!r}.")
    found: dict[str, Card] = {}
    for pair in guesses.items() if isinstance(guesses, Mapping) else guesses:
        if not isinstance(pair, tuple | list) or len(pair) != 2 or not isinstance(pair[0], str):
            raise TableError(f"{how}. {pair!r} is not a seat with a card.")
        seat, card = pair
        if seat != view.me and seat not in view.visible:
            raise TableError(f'"{seat}" guesses, but is not seated. Choose from {listing(view.visible)}.')
        if seat in found:
            raise TableError(f"{seat} guesses twice, but a player has one guess a round. Keep one of them.")
        found[seat] = Card(card)
    return [Guess(seat, card) for seat, card in found.items() if seat != view.me]
