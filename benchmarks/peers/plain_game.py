"""Five `random` players as one would first write them: a list of candidates each, filtered by every answer.

It shares only the package's shuffles and random numbers, so that the two play the very same games.
"""

from collections.abc import Callable

from brook_logic.bots.playing import strategy_rng
from brook_logic.game.shuffling import top_cards

Card = tuple[int, int]
DECK = [(rank, suit) for rank in range(1, 14) for suit in range(4)]
RED = (False, True, True, False)
QUESTIONS: list[Callable[[Card, Card], bool]] = [
    lambda mine, theirs: RED[mine[1]] == RED[theirs[1]],
    lambda mine, theirs: mine[1] == theirs[1],
    lambda mine, theirs: mine[0] % 2 == theirs[0] % 2,
    lambda mine, theirs: mine[0] > theirs[0],
    lambda mine, theirs: mine[0] >= theirs[0],
    lambda mine, theirs: mine[0] < theirs[0],
    lambda mine, theirs: mine[0] <= theirs[0],
]


def play(seed: int, seats: int = 5) -> tuple[int, int, bool]:
    """The winner's place, the number of rounds, and whether there was overtime."""
    rng = strategy_rng(seed, "random")
    players, scores, overtime, number = list(range(seats)), [0] * seats, False, 0
    won: list[Card] = []
    winners: dict[int, Card] = {}
    while True:
        number += 1
        drawers, draws = _highest(winners) if winners else players, 0
        while len(drawers) > 1:
            drawers, draws = _highest(_deal(f"{seed} draw {number} {draws}", drawers, won)), draws + 1
        first = players.index(drawers[0])
        order = players[first:] + players[:first]
        deal = _deal(f"{seed} deal {number}", players, won)
        gone = {*won, *deal.values()}
        unseen = [card for card in DECK if card not in gone]
        candidates = {seat: sorted([*unseen, deal[seat]]) for seat in players}
        for asker in order * 2:
            others = [seat for seat in players if seat != asker]
            choice = int(rng.random() * (7 * len(others)))
            target, holds = others[choice // 7], QUESTIONS[choice % 7]
            mine, theirs = deal[asker], deal[target]
            yes = holds(mine, theirs)
            candidates[asker] = [card for card in candidates[asker] if holds(card, theirs) == yes]
            candidates[target] = [card for card in candidates[target] if holds(mine, card) == yes]
        guesses = {seat: candidates[seat][int(rng.random() * len(candidates[seat]))] for seat in order}
        winners = {seat: deal[seat] for seat in players if guesses[seat] == deal[seat]}
        won += winners.values()
        for seat in winners:
            scores[seat] += 1
        leaders = [seat for seat in winners if overtime or scores[seat] == 4]
        if len(leaders) == 1:
            return leaders[0], number, overtime
        if leaders and overtime:
            players = leaders
        elif leaders:
            overtime, won, winners = True, [], {}


def _deal(shuffle: str, seats: list[int], won: list[Card]) -> dict[int, Card]:
    deck = 2**52 - 1 - sum([1 << 4 * rank - 4 + suit for rank, suit in won])
    return {
        seat: DECK[card.index] for seat, card in zip(seats, top_cards(shuffle, deck, len(seats)), strict=True)
    }


def _highest(cards: dict[int, Card]) -> list[int]:
    top = max(cards.values())[0]
    return [seat for seat, card in cards.items() if card[0] == top]
