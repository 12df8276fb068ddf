"""Small tables at which everybody sees every card but their own. A world has one part for each seat."""

from collections.abc import Callable, Iterable
from itertools import combinations, permutations, product
from typing import Any, NamedTuple

from brook_logic.cards import Card
from brook_logic.worlds import Worlds

Deal = tuple[Any, ...]
SEATS = ("Ana", "Ben", "Cy")


class Scene(NamedTuple):
    story: str
    worlds: Worlds[Deal]
    real: Deal
    news: tuple[str, Callable[[Deal], bool]] | None = None
    """What Dee, who sees every card, can announce."""
    hidden: str = "card"
    """The word for what each player cannot see."""


def table(deals: Iterable[Deal], seats: Iterable[str] = SEATS) -> Worlds[Deal]:
    def all_but(place: int) -> Callable[[Deal], Deal]:
        return lambda deal: deal[:place] + deal[place + 1 :]

    return Worlds(deals, sees={seat: all_but(place) for place, seat in enumerate(seats)})


def spades(labels: str) -> Deal:
    return tuple(Card(f"{label}S") for label in labels.split())


SCENES = {
    "Three spades": Scene(
        "Three spades, from the 9 up. Ana's is above Ben's, and Ben's is above Cy's.",
        table(combinations(spades("K Q J 10 9"), 3)),
        spades("K J 10"),
    ),
    "Red or black": Scene(
        "Each has a red card, ♥, or a black one, ♠. Only the color matters.",
        table(product("♥♠", repeat=3)),
        ("♥", "♥", "♥"),
        ("At least one of you is red.", lambda deal: "♥" in deal),
        hidden="color",
    ),
    "Neighbors": Scene(
        "Two numbers from 1 to 8, which differ by exactly 1.",
        table(((a, b) for a, b in permutations(range(1, 9), 2) if abs(a - b) == 1), SEATS[:2]),
        (5, 4),
        hidden="number",
    ),
}
