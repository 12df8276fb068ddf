"""Who starts a round, and why."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import TypeAlias

from brook_logic._support.wording import listing
from brook_logic.cards import ALL, CARDS, Card, CardLike
from brook_logic.errors import TableError
from brook_logic.game.seating import distance, distinct_names
from brook_logic.game.shuffling import top_cards
from brook_logic.relations import RANK

Holdings: TypeAlias = tuple[tuple[str, Card], ...]
"""Seats, each with a card that it drew or won."""


def is_brook(name: str) -> bool:
    """
    >>> is_brook(" BROOK Lee"), is_brook("Brooke")
    (True, False)
    """
    return name.casefold().split()[:1] == ["brook"]


def next_starters(seats: Iterable[str], winners: Mapping[str, CardLike] | None = None) -> tuple[str, ...]:
    """Who starts after a round in which `winners` won these cards. If several are named, they draw.

    `seats` are the players still in, clockwise. For the first round, give no winners.

    >>> next_starters(["Ana", "Brook", "Cy"], {"Ana": "4H", "Cy": "9S"})
    ('Cy',)
    """
    players = distinct_names(seats)
    if not players:
        raise TableError('Nobody is seated. Name the players, as in ["Ana", "Ben", "Cy"].')
    won = {} if winners is None else cards_by_seat(winners, players, "winners")
    return contenders(players, tuple(won.items()))


def cards_by_seat(cards: Mapping[str, CardLike], seats: Sequence[str], what: str) -> dict[str, Card]:
    """The cards that a user gave to some of the seats, in seat order. Refuses one card in two hands."""
    if not isinstance(cards, Mapping):
        raise TableError(f'Give the {what} as names with their cards, like {{"Ana": "7S"}}, not {cards!r}.')
    holders: dict[Card, str] = {}
    for seat, text in cards.items():
        if seat not in seats:
            raise TableError(f'"{seat}" has no part in the {what}. Choose from {listing(seats)}.')
        if (card := Card(text)) in holders:
            raise TableError(f"{holders[card]} and {seat} both have the {card.symbol}. A deck has only one.")
        holders[card] = seat
    return {seat: Card(cards[seat]) for seat in seats if seat in cards}


def contenders(players: tuple[str, ...], winners: Holdings) -> tuple[str, ...]:
    """The one player who starts, or the several who draw for it."""
    if not winners:
        return brooks_among(players) or players
    if len(winners) == 1:
        return (winners[0][0],)
    return highest(_nearest_to_brook(players, winners))


@lru_cache(maxsize=64)
def brooks_among(players: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(filter(is_brook, players))


def _nearest_to_brook(players: tuple[str, ...], winners: Holdings) -> Holdings:
    """A Brook who won is at no distance, and so comes first. With no Brook, all are equally near."""
    brooks = brooks_among(players)
    if not brooks:
        return winners
    gap = {seat: min(distance(seat, brook, players) for brook in brooks) for seat, _ in winners}
    return tuple((seat, card) for seat, card in winners if gap[seat] == min(gap.values()))


def highest(holdings: Holdings) -> tuple[str, ...]:
    """The seats whose card has the top rank."""
    top = 0
    seats: tuple[str, ...] = ()
    for seat, card in holdings:
        if card.rank > top:
            top, seats = card.rank, (seat,)
        elif card.rank == top:
            seats += (seat,)
    return seats


def can_settle_draw(deck: int, drawers: int) -> bool:
    """Whether there is a card for each drawer, and the cards are not all of one rank."""
    size = deck.bit_count()
    return size >= drawers and (size > 4 or bool(deck & ~RANK.askers[CARDS[deck.bit_length() - 1]]))


def deck_for_draw(deck: int, drawers: int) -> int:
    # Only a long main game at a small table can get down to one rank. Then the won cards are lent.
    return deck if can_settle_draw(deck, drawers) else ALL


def draw_for_start(
    drawers: tuple[str, ...], deck: int, seed: int, round_number: int
) -> tuple[str, tuple[Holdings, ...]]:
    """The starter, and the draws that it took: those tied for highest put their cards back and draw again."""
    draws: tuple[Holdings, ...] = ()
    while len(drawers) > 1:
        shuffle = f"{seed} draw {round_number} {len(draws)}"
        cards = top_cards(shuffle, deck_for_draw(deck, len(drawers)), len(drawers))
        draws += (tuple(zip(drawers, cards, strict=True)),)
        drawers = highest(draws[-1])
    return drawers[0], draws


def why_starter(
    players: tuple[str, ...], winners: Holdings, opening: bool, draws: Sequence[Holdings], starter: str
) -> str:
    """The rule that chose the starter, and the draws. `opening` is true in a first round, of overtime too."""
    if not winners and brooks_among(players) == (starter,):
        when = "in the opening round" if opening else "after a round that nobody won"
        return f"{starter} starts, as a player called Brook always does {when}."
    if len(winners) == 1:
        return f"{starter} starts, as the only winner of the last round."
    sentences = [_rule_applied(players, winners, opening)]
    for number, draw in enumerate(draws):
        drawn = listing(f"{seat} drew {card.symbol}" for seat, card in draw)
        what = "The tied players draw again" if number else "The draw for who starts, before the deal"
        sentences.append(f"{what}: {drawn}.")
    if draws:
        sentences.append("Those cards went back into the deck.")
    agreed = not draws and len(contenders(players, winners)) > 1
    return " ".join([*sentences, f"{starter} starts{', by agreement' if agreed else ''}."])


def _rule_applied(players: tuple[str, ...], winners: Holdings, opening: bool) -> str:
    brooks = brooks_among(players)
    if not winners:
        when = "This is the opening round" if opening else "Nobody won the last round"
        return f"{when}, and {'several players are' if brooks else 'no player is'} called Brook."
    won = f"{listing(seat for seat, _ in winners)} won the last round"
    nearest = _nearest_to_brook(players, winners)
    names = listing(seat for seat, _ in nearest)
    if len(nearest) == 1:
        return f"{won}, and {'a Brook comes first' if names in brooks else f'{names} sits nearest to Brook'}."
    if brooks:
        won += f", and {names} {'are called' if nearest[0][0] in brooks else 'sit equally near to'} Brook"
    cards = listing(f"{seat} {card.symbol}" for seat, card in nearest)
    outcome = "the highest decides" if len(highest(nearest)) == 1 else "the highest are level"
    return f"{won}. Of their won cards ({cards}), {outcome}."
