"""Statements about one card, each as the set of cards that it is true of."""

from collections.abc import Mapping
from typing import NamedTuple

from brook_logic.cards import DECK, Card, CardSet

SIMPLE: Mapping[str, CardSet] = {
    "red": DECK.where(lambda card: card.color == "red"),
    "black": DECK.where(lambda card: card.color == "black"),
    "odd": DECK.where(lambda card: card.parity == "odd"),
    "even": DECK.where(lambda card: card.parity == "even"),
    "a club": DECK.where(lambda card: card.suit == "clubs"),
    "a diamond": DECK.where(lambda card: card.suit == "diamonds"),
    "a heart": DECK.where(lambda card: card.suit == "hearts"),
    "a spade": DECK.where(lambda card: card.suit == "spades"),
    "a face card": DECK.where(lambda card: card.rank > 10),
    "higher than 7": DECK.where(lambda card: card.rank > 7),
    "at least 7": DECK.where(lambda card: card.rank >= 7),
    "lower than 7": DECK.where(lambda card: card.rank < 7),
    "at most 7": DECK.where(lambda card: card.rank <= 7),
    "a 7": DECK.where(lambda card: card.rank == 7),
}
"""Each key completes "My card is ..."."""


class Part(NamedTuple):
    """A simple statement, or its negation."""

    words: str
    negated: bool = False

    @property
    def cards(self) -> CardSet:
        return ~SIMPLE[self.words] if self.negated else SIMPLE[self.words]

    def __str__(self) -> str:
        return _negated(self.words, self.negated)


class Statement(NamedTuple):
    """One part, or two that are joined by AND or OR. `negated` puts a NOT before the two together.

    >>> statement = Statement(Part("red"), "AND", Part("odd"), negated=True)
    >>> str(statement), len(statement.cards)
    ('NOT (red AND odd)', 38)
    >>> statement.working(Card("3C"))
    ['NOT (false AND true)', 'NOT false', 'true']
    """

    first: Part
    joiner: str = ""
    second: Part = Part("odd")
    """Without a joiner, this and `negated` count for nothing."""
    negated: bool = False

    @property
    def cards(self) -> CardSet:
        if not self.joiner:
            return self.first.cards
        first, second = self.first.cards, self.second.cards
        joined = first & second if self.joiner == "AND" else first | second
        return ~joined if self.negated else joined

    def working(self, card: Card) -> list[str]:
        """The statement tried on one card, from the inside out."""
        parts = (self.first, self.second)
        lines = [
            self._joined(*(_negated(_truth(card in SIMPLE[p.words]), p.negated) for p in parts)),
            self._joined(*(_truth(card in part.cards) for part in parts)),
        ]
        if self.joiner and self.negated:
            lines.append(f"NOT {_truth(card not in self.cards)}")
        return list(dict.fromkeys([*lines, _truth(card in self.cards)]))

    def _joined(self, first: str, second: str) -> str:
        if not self.joiner:
            return first
        return f"NOT ({first} {self.joiner} {second})" if self.negated else f"{first} {self.joiner} {second}"

    def __str__(self) -> str:
        return self._joined(str(self.first), str(self.second))


def _negated(words: str, negated: bool) -> str:
    return f"NOT {words}" if negated else words


def _truth(holds: bool) -> str:
    return "true" if holds else "false"
