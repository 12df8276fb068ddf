"""Pieces of English that many messages share."""

from collections.abc import Iterable

from brook_logic.cards import CardSet


def count(number: int, noun: str) -> str:
    """
    >>> count(1, "card"), count(1200, "card")
    ('1 card', '1,200 cards')
    """
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listing(words: Iterable[object], joiner: str = "and") -> str:
    """
    >>> listing(["Ana", "Ben", "Cy"])
    'Ana, Ben and Cy'
    """
    *most, last = [str(word) for word in words] or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def card_listing(cards: CardSet, joiner: str = "and") -> str:
    return listing((card.symbol for card in cards), joiner)


def capital(text: str) -> str:
    """The text with its first letter raised, and the others as they were."""
    return text[:1].upper() + text[1:]
