"""What carries over from one round to the next: scores, won cards, overtime, and who is still in."""

from __future__ import annotations

from typing import NamedTuple

from brook_logic.cards import ALL
from brook_logic.game.starting import Holdings, can_settle_draw, contenders
from brook_logic.house_rules import HouseRules


class Standing(NamedTuple):
    seats: tuple[str, ...]
    players: tuple[str, ...]
    """The seats that are still in."""
    scores: tuple[int, ...]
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
        return Standing(seats, seats, (0,) * len(seats))

    def after(self, winners: Holdings, rules: HouseRules) -> Standing:
        """The standing once these players have won these cards."""
        if not (winners or self.last_winners or self.opening):
            return self
        seats, players, scores, won, deck, _, _, overtime, _ = self
        if not winners:
            return Standing(seats, players, scores, won, deck, (), False, overtime)
        won += winners
        tally = list(scores)
        for seat, card in winners:
            deck ^= card.bit
            tally[seats.index(seat)] += 1
        if overtime:
            return self._after_overtime_round(winners, won, deck)
        scores = tuple(tally)
        if rules.cards_to_win not in scores:
            return Standing(seats, players, scores, won, deck, winners, False)
        leaders = tuple(seat for seat, _ in winners if scores[seats.index(seat)] == rules.cards_to_win)
        if len(leaders) == 1:
            return Standing(seats, players, scores, won, deck, winners, False, winner=leaders[0])
        return Standing(seats, seats if rules.overtime_for_all else leaders, scores, overtime=True)

    def _after_overtime_round(self, winners: Holdings, won: Holdings, deck: int) -> Standing:
        players = tuple(seat for seat, _ in winners)
        winner = players[0] if len(players) == 1 else None
        return Standing(self.seats, players, self.scores, won, deck, winners, False, True, winner)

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
