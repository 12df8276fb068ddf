"""Crossing out cards, one at a time or by groups."""

from collections.abc import Iterator

from brook_logic._support.card_spelling import RANK_NAMES, SUITS
from brook_logic.cards import CARDS, Card, CardSet
from brook_logic.screens.screen import Event, Screen


def _groups() -> Iterator[tuple[str, CardSet]]:
    for rank, name in enumerate(RANK_NAMES, 1):
        yield name, CardSet(card for card in CARDS if card.rank == rank)
        yield f"{name} and down", CardSet(card for card in CARDS if card.rank <= rank)
        yield f"{name} and up", CardSet(card for card in CARDS if card.rank >= rank)
    for name in (*SUITS, "red", "black", "odd", "even"):
        yield name, CardSet(card for card in CARDS if name in (card.suit, card.color, card.parity))


GROUPS = dict(_groups())
"""The sets of cards that one click crosses out."""


class CrossingScreen(Screen):
    """Its template holds the macros that draw the grid and its buttons."""

    template = "crossing"

    grids: list[CardSet]
    """The cards that stood after each move, beginning with the whole deck."""

    @property
    def standing(self) -> CardSet:
        return self.grids[-1]

    @property
    def spent(self) -> frozenset[str]:
        """The groups of which no card stands."""
        standing = self.standing.mask
        return frozenset(name for name, cards in GROUPS.items() if not cards.mask & standing)

    def do_card(self, event: Event) -> None:
        self._move(self.standing ^ Card(event.value))

    def do_group(self, event: Event) -> None:
        """Cross out a group. If none of it stands, bring back those of its cards that went last."""
        group = GROUPS[event.value]
        if group & self.standing:
            self._move(self.standing - group)
        else:
            self._move(self.standing | next(grid & group for grid in reversed(self.grids) if grid & group))

    def _move(self, standing: CardSet) -> None:
        self.grids.append(standing)
