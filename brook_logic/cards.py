"""The 52 cards, and sets of them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Set
from typing import Any, NoReturn, TypeAlias

from brook_logic._support.arguments import wrong_kind
from brook_logic._support.card_spelling import (
    RANK_LABELS,
    RANK_NAMES,
    SUIT_LETTERS,
    SUIT_SYMBOLS,
    SUITS,
    read_card,
)
from brook_logic.errors import CardError

CardLike: TypeAlias = "Card | str"
CardsLike: TypeAlias = "Iterable[Card | str] | Card | str"

ALL = (1 << 52) - 1
"""The mask of the whole deck: one bit for each card."""


class Card:
    """One of the 52 cards. `<` and `>` compare ranks, as the game does: suits never rank.

    >>> card = Card("queen of hearts")
    >>> str(card), card.rank, card.suit, card.color, card.parity
    ('QH', 12, 'hearts', 'red', 'even')
    """

    __slots__ = ("bit", "color", "index", "parity", "rank", "suit")

    rank: int
    suit: str
    color: str
    parity: str
    index: int
    bit: int

    def __new__(cls, card: CardLike) -> Card:
        # There is one object for each card, so equality is identity, and costs nothing.
        if isinstance(card, Card):
            return card
        if not isinstance(card, str):
            raise CardError(f'{card!r} is not a card. Write one as text, such as "QH" or "10S".')
        if card in _BY_TEXT:
            return _BY_TEXT[card]
        rank, suit = read_card(card)
        return CARDS[4 * rank + suit]

    @property
    def label(self) -> str:
        """The rank as a card shows it: `Q`."""
        return RANK_LABELS[self.index // 4]

    @property
    def pip(self) -> str:
        """The suit as a card shows it: `♥`."""
        return SUIT_SYMBOLS[self.index % 4]

    @property
    def symbol(self) -> str:
        """The card as a sentence shows it: `Q♥`."""
        return self.label + self.pip

    @property
    def name(self) -> str:
        """The card as it is spoken: `queen of hearts`."""
        return f"{RANK_NAMES[self.index // 4]} of {self.suit}"

    def __lt__(self, other: CardLike) -> bool:
        return self.rank < Card(other).rank

    def __le__(self, other: CardLike) -> bool:
        return self.rank <= Card(other).rank

    def __gt__(self, other: CardLike) -> bool:
        return self.rank > Card(other).rank

    def __ge__(self, other: CardLike) -> bool:
        return self.rank >= Card(other).rank

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A card cannot be changed.")

    def __reduce__(self) -> tuple[type[Card], tuple[str]]:
        return Card, (str(self),)

    def __str__(self) -> str:
        return self.label + SUIT_LETTERS[self.index % 4]

    def __repr__(self) -> str:
        return f"Card('{self}')"

    def _repr_svg_(self) -> str:
        from brook_logic.render.svg import card_svg

        return card_svg(self)


def _print_card(index: int) -> Card:
    rank = index // 4 + 1
    suit = SUITS[index % 4]
    faces = {
        "rank": rank,
        "suit": suit,
        "color": "red" if suit in ("diamonds", "hearts") else "black",
        "parity": "odd" if rank % 2 else "even",
        "index": index,
        "bit": 1 << index,
    }
    card = object.__new__(Card)
    for name, value in faces.items():
        object.__setattr__(card, name, value)
    return card


CARDS = tuple(_print_card(index) for index in range(52))
"""Every card, by rank and then clubs, diamonds, hearts, spades. A card's place here is its `index`."""

_BY_TEXT = {str(card): card for card in CARDS}


class CardSet(Set[Card]):
    """A set of cards that never changes. Inside, it is one integer, `mask`, with a bit for each card.

    >>> print(CardSet("KH, 2C, 7S") - ["7S"])
    2C KH
    >>> len(DECK.where(lambda card: card.color == "red"))
    26
    """

    __slots__ = ("_mask",)

    _mask: int

    def __init__(self, cards: CardsLike = ()) -> None:
        if isinstance(cards, CardSet):
            self._mask = cards._mask
            return
        self._mask = 0
        for card in read_cards(cards):
            self._mask |= card.bit

    @staticmethod
    def from_mask(mask: int) -> CardSet:
        """The cards whose bits are set in `mask`."""
        cards = object.__new__(CardSet)
        cards._mask = mask & ALL
        return cards

    @property
    def mask(self) -> int:
        return self._mask

    def where(self, test: Callable[[Card], object]) -> CardSet:
        """Those of these cards that pass the test."""
        if not callable(test):
            raise wrong_kind(test, "where takes a function of a card, such as lambda card: card.rank > 7")
        return CardSet.from_mask(sum(card.bit for card in self if test(card)))

    def __contains__(self, card: object) -> bool:
        return isinstance(card, Card | str) and bool(self._mask & Card(card).bit)

    def __iter__(self) -> Iterator[Card]:
        mask = self._mask
        while mask:
            lowest = mask & -mask
            yield CARDS[lowest.bit_length() - 1]
            mask ^= lowest

    def __getitem__(self, place: int) -> Card:
        """The card at this place in the listing, which is what `rng.choice(cards)` needs."""
        return list(self)[place]

    def __len__(self) -> int:
        return self._mask.bit_count()

    def __and__(self, other: CardsLike) -> CardSet:
        return CardSet.from_mask(self._mask & CardSet(other)._mask)

    def __or__(self, other: CardsLike) -> CardSet:  # type: ignore[override]
        return CardSet.from_mask(self._mask | CardSet(other)._mask)

    def __xor__(self, other: CardsLike) -> CardSet:  # type: ignore[override]
        return CardSet.from_mask(self._mask ^ CardSet(other)._mask)

    def __sub__(self, other: CardsLike) -> CardSet:
        return CardSet.from_mask(self._mask & ~CardSet(other)._mask)

    def __invert__(self) -> CardSet:
        """The rest of the deck."""
        return CardSet.from_mask(~self._mask)

    def __le__(self, other: Set[Any]) -> bool:
        return not self - other if isinstance(other, Set) else NotImplemented

    def __eq__(self, other: object) -> bool:
        if isinstance(other, CardSet):
            return self._mask == other._mask
        return frozenset(self) == other if isinstance(other, Set) else NotImplemented

    def __hash__(self) -> int:
        return hash(frozenset(self))

    def __str__(self) -> str:
        return " ".join(map(str, self)) or "no cards"

    def __repr__(self) -> str:
        return f"CardSet('{self}')" if self else "CardSet()"

    def _repr_svg_(self) -> str:
        from brook_logic.render.svg import cards_svg

        return cards_svg(self)


def is_card(text: str) -> bool:
    """Whether the text names a card."""
    try:
        return bool(Card(text))
    except CardError:
        return False


def read_cards(cards: CardsLike) -> list[Card]:
    """The cards in the order given, repeats kept. Text lists them with commas or spaces between."""
    if isinstance(cards, Card):
        return [cards]
    if isinstance(cards, str):
        return [card for part in cards.split(",") for card in _read_run(part)]
    if not isinstance(cards, Iterable):
        raise CardError(f'{cards!r} is not a list of cards. Write them as ["KH", "2C"] or "KH, 2C".')
    return [Card(card) for card in cards]


def _read_run(text: str) -> list[Card]:
    """Cards with only spaces between them, where one card may take three words."""
    words, cards = text.split(), []
    while words:
        for length in (4, 3, 2):
            try:
                cards.append(Card(" ".join(words[:length])))
                break
            except CardError:
                continue
        else:
            length = 3 if words[1:2] == ["of"] else 1
            cards.append(Card(" ".join(words[:length])))
        del words[:length]
    return cards


DECK = CardSet.from_mask(ALL)
