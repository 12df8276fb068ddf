"""What carries over from one round to the next: scores, won cards, overtime, and who is still in."""

from __future__ import annotations

from typing import NamedTuple

from brook_logic._support.frozen_dict import FrozenDict
from brook_logic.cards import ALL
from brook_logic.game.starting import Holdings, can_settle_draw, contenders
from brook_logic.house_rules import HouseRules


class Standing(NamedTuple):
    seats: tuple[str, ...]
    players: tuple[str, ...]
    """The seats that are still in."""
    scores: FrozenDict[str, int]
    """The cards that each seat won in the main game. Overtime does not change them."""
    won: Holdings = ()
    deck: int = ALL
    """The mask of the cards that are not won."""
    last_winners: Holdings = ()
    opening: bool = True
    """Whether the round to come is the first, of the game or of overtime."""
    overtime: bool = False
    winner: str | None = None

    @staticmethod
    def at_start(seats: tuple[str, ...]) -> Standing:
        return Standing(seats, seats, FrozenDict(dict.fromkeys(seats, 0)))

    def after(self, winners: Holdings, rules: HouseRules) -> Standing:
        """The standing once these players have won these cards."""
        seats, players, scores = self.seats, self.players, self.scores
        won, deck = self.won + winners, self.deck - sum(card.bit for _, card in winners)
        names = tuple(dict(winners))
        if self.overtime:
            players, leaders = names or players, names
        else:
            scores = FrozenDict(scores | {seat: scores[seat] + 1 for seat in names})
            leaders = tuple(seat for seat in names if scores[seat] == rules.cards_to_win)
            if len(leaders) > 1:
                return Standing(seats, seats if rules.overtime_for_all else leaders, scores, overtime=True)
        winner = leaders[0] if len(leaders) == 1 else None
        return Standing(seats, players, scores, won, deck, winners, False, self.overtime, winner)

    def restocked(self) -> Standing:
        """The standing for the next deal. Cards won in overtime go back if the deck cannot do without."""
        if not self.overtime:
            return self
        drawers = len(contenders(self.players, self.last_winners))
        if self.deck.bit_count() >= len(self.players) and (
            drawers == 1 or can_settle_draw(self.deck, drawers)
        ):
            return self
        return self._replace(won=(), deck=ALL)
