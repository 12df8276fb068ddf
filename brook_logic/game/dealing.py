"""Opening a round: the draw for the start, and then the deal, by shuffling or from given cards."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

from brook_logic._support.arguments import listed
from brook_logic._support.wording import listing
from brook_logic.cards import Card, CardLike
from brook_logic.errors import IllegalMoveError, TableError
from brook_logic.game.shuffling import top_cards
from brook_logic.game.standing import Standing
from brook_logic.game.starting import (
    Holdings,
    cards_by_seat,
    contenders,
    deck_for_draw,
    draw_for_start,
    highest,
)

GivenCards: TypeAlias = Mapping[str, CardLike]


def choose_starter(
    standing: Standing, seed: int, number: int, starter: str | None, draws: Iterable[GivenCards]
) -> tuple[str, tuple[Holdings, ...]]:
    """The starter and the draws. Given draws are checked, and a given starter may stand in for a draw."""
    left = contenders(standing.players, standing.last_winners)
    deck = deck_for_draw(standing.deck, len(left))
    drawn: list[Holdings] = []
    for draw in listed(
        draws, 'draws= is a list with a dict for each draw, as in [{"Ana": "7S", "Ben": "2C"}]'
    ):
        if len(left) == 1:
            raise IllegalMoveError(f"{left[0]} starts, so there is nothing to draw for. Leave that draw out.")
        drawn.append(tuple(_one_card_each(draw, left, deck, "draw").items()))
        left = highest(drawn[-1])
    if drawn and len(left) > 1:
        raise IllegalMoveError(f"{listing(left)} are tied for the highest card. Add their next draw.")
    if starter is None:
        return (left[0], tuple(drawn)) if drawn else draw_for_start(left, deck, seed, number)
    if starter not in left:
        raise IllegalMoveError(f'"{starter}" cannot start this round. That falls to {listing(left, "or")}.')
    return starter, tuple(drawn)


def deal_cards(standing: Standing, seed: int, number: int, cards: GivenCards | None) -> dict[str, Card]:
    """A card for each player still in."""
    if cards is None:
        dealt = top_cards(f"{seed} deal {number}", standing.deck, len(standing.players))
        return dict(zip(standing.players, dealt, strict=True))
    return _one_card_each(cards, standing.players, standing.deck, "deal")


def _one_card_each(given: GivenCards, seats: tuple[str, ...], deck: int, what: str) -> dict[str, Card]:
    cards = cards_by_seat(given, seats, what)
    if missing := [seat for seat in seats if seat not in cards]:
        raise TableError(f"The {what} has no card for {listing(missing)}. Give one each to {listing(seats)}.")
    for seat, card in cards.items():
        if not deck & card.bit:
            raise TableError(f"The {card.symbol} has been won, so it is out. Give {seat} another card.")
    return cards
