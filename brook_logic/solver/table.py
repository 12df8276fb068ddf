"""The cards in sight and the won cards, checked against each other."""

from collections.abc import Mapping
from typing import Any

from brook_logic.cards import ALL, Card, CardLike, CardSet, CardsLike, read_cards
from brook_logic.errors import TableError


def lay_table(visible: Mapping[str, Any], won: CardsLike, me: str) -> tuple[dict[str, Card], int, int]:
    """Each seat's card, and the masks of the won and the unseen cards. Refuses an impossible table."""
    # Games and notes hand over real cards, which need no reading, so look first for a table with no fault.
    if type(visible) is dict and type(won) is CardSet:
        try:
            gone = won_mask = won._mask
            for card in visible.values():
                gone |= card.bit
            all_different = gone.bit_count() == len(visible) + won_mask.bit_count()
            named = all(map(str.strip, visible)) and str.strip(me) and me not in visible
            if all_different and named and gone != ALL:
                return visible.copy(), won_mask, ALL ^ gone
        except (AttributeError, TypeError):
            pass
    return _read_table(visible, won, me)


def _read_table(visible: Mapping[str, CardLike], won: CardsLike, me: str) -> tuple[dict[str, Card], int, int]:
    """The same for cards in any spelling, and with the reason for a refusal."""
    if not isinstance(visible, Mapping):
        raise TableError(f'visible= gives each other seat its card, as in {{"Ana": "7S"}}, not {visible!r}.')
    for seat in (me, *visible):
        if not isinstance(seat, str) or not seat.strip():
            raise TableError(f'A seat needs a name, such as "Ana", and {seat!r} is not one.')
    if me in visible:
        raise TableError(f'"{me}" cannot see their own card. Leave that seat out of visible=.')
    cards = {seat: Card(card) for seat, card in visible.items()}
    won_cards = read_cards(won)
    places: dict[Card, str] = {}
    for card, place in [(c, f"held by {seat}") for seat, c in cards.items()] + [
        (c, "won") for c in won_cards
    ]:
        if card in places:
            raise TableError(f"The {card.symbol} is {places[card]} and also {place}. A deck has only one.")
        places[card] = place
    if len(places) == 52:
        raise TableError(f'All 52 cards are in sight or won, which leaves none for "{me}". Take one out.')
    return cards, sum(card.bit for card in won_cards), ALL ^ sum(card.bit for card in places)
