"""Shuffles that depend on their name alone, so that undo, replay and rival strategies meet the same one."""

from hashlib import blake2s
from random import Random

from brook_logic.cards import CARDS, Card

_POINTED_AT = [*CARDS, *[None] * 12] * 4


def top_cards(shuffle: str, deck: int, count: int) -> list[Card]:
    """The first cards of the named shuffle, passing over those that are not in the mask `deck`.

    A hash of the name gives random bytes, and each byte points at a card or at nothing. Cards come off
    the deck in the order in which they are first pointed at, and every order is as likely as any other.
    """
    if count > deck.bit_count():
        raise ValueError(f"{count} cards cannot come from a deck of {deck.bit_count()}.")
    cards = []
    block = shuffle.encode()
    while True:
        block = blake2s(block).digest()
        for byte in block:
            card = _POINTED_AT[byte]
            if card is not None and deck & card.bit:
                cards.append(card)
                if len(cards) == count:
                    return cards
                deck ^= card.bit


def private_rng(name: str) -> Random:
    """Random numbers for a strategy. The name is hashed, so they cannot be traced back to a shuffle."""
    return Random(int.from_bytes(blake2s(name.encode(), digest_size=16).digest()))
