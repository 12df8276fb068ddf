"""The listener's candidates from PySAT.

A card is 13 rank variables, 12 more that say "above this rank", two for the suit and one for parity. That
needs far fewer clauses than a variable for each card. One solver is kept for all of a round's queries, each
model shows every card that could be swapped into it, and the phases steer it to cards not yet shown.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from pysat.solvers import Solver

from benchmarks.peers.swaps import Swaps
from brook_logic import Answer, CardSet
from brook_logic.cards import ALL

Clauses = list[list[int]]

_VARIABLES = 28
_SUIT_NUMBERS = {(False, False): 0, (True, False): 1, (True, True): 2, (False, True): 3}


class Hand(NamedTuple):
    """The variables of one seat's card."""

    rank: list[int]
    above: list[int]
    red: int
    major: int
    odd: int
    suit: list[tuple[int, int]]
    """For each suit, the two literals that together say so."""


def hand(seat: int) -> Hand:
    *numbers, red, major, odd = range(seat * _VARIABLES + 1, (seat + 1) * _VARIABLES + 1)
    suits = [(-red, -major), (red, -major), (red, major), (-red, major)]
    return Hand(numbers[:13], numbers[13:], red, major, odd, suits)


def listen(seats: Sequence[str], answers: Sequence[Answer], won: CardSet, engine: str) -> list[int]:
    """The mask of each seat's candidates."""
    hands = [hand(seat) for seat in range(len(seats))]
    doubtful, found = [ALL ^ won.mask] * len(seats), [0] * len(seats)
    swaps = Swaps(seats, answers, ALL ^ won.mask)
    with Solver(name=engine, bootstrap_with=_encode(seats, hands, answers, won)) as solver:
        if not solver.solve():
            return found
        for seat, mine in enumerate(hands):
            while doubtful[seat]:
                wishes = [
                    _holds(h, cards.bit_length() - 1)
                    for h, cards in zip(hands, doubtful, strict=True)
                    if cards
                ]
                solver.set_phases([literal for wish in wishes for literal in wish])
                card = doubtful[seat].bit_length() - 1
                if solver.solve(assumptions=_holds(mine, card)):
                    model = solver.get_model()
                    for other, cards in enumerate(swaps.of([_card(model, theirs) for theirs in hands])):
                        found[other] |= cards
                        doubtful[other] &= ~cards
                elif solver.get_core() == [mine.rank[card // 4]]:
                    doubtful[seat] &= ~(0b1111 << card // 4 * 4)
                else:
                    doubtful[seat] ^= 1 << card
    return found


def _holds(hand: Hand, card: int) -> list[int]:
    return [hand.rank[card // 4], *hand.suit[card % 4]]


def _card(model: list[int], hand: Hand) -> int:
    ranks = model[hand.rank[0] - 1 : hand.rank[-1]]
    return 4 * (max(ranks) - hand.rank[0]) + _SUIT_NUMBERS[model[hand.red - 1] > 0, model[hand.major - 1] > 0]


def _encode(seats: Sequence[str], hands: list[Hand], answers: Sequence[Answer], won: CardSet) -> Clauses:
    clauses: Clauses = []
    for mine in hands:
        clauses += _one_card(mine)
        clauses += [[-literal for literal in _holds(mine, card.index)] for card in won]
    for same_suit, (mine, theirs) in enumerate(combinations(hands, 2), len(hands) * _VARIABLES + 1):
        clauses += [
            [-a, -b, -c, -d, same_suit] for (a, b), (c, d) in zip(mine.suit, theirs.suit, strict=True)
        ]
        clauses += [[-same_suit, -a, -b] for a, b in zip(mine.rank, theirs.rank, strict=True)]
    named = dict(zip(seats, hands, strict=True))
    for question, yes in answers:
        clauses += _answer(named[question.asker], question.relation.name, named[question.target], yes)
    return clauses


def _one_card(hand: Hand) -> Clauses:
    above = hand.above
    clauses = [[-above[place], above[place - 1]] for place in range(1, 12)]
    for place, rank in enumerate(hand.rank):
        bounds = above[max(place - 1, 0) : place] + [-bound for bound in above[place : place + 1]]
        clauses += [[-rank, bound] for bound in bounds]
        clauses += [[rank, *(-bound for bound in bounds)], [-rank, -hand.odd if place % 2 else hand.odd]]
    return clauses


def _answer(mine: Hand, relation: str, theirs: Hand, yes: bool) -> Clauses:
    sign = 1 if yes else -1
    match relation:
        case "color":
            return _same(mine.red, sign * theirs.red)
        case "parity":
            return _same(mine.odd, sign * theirs.odd)
        case "suit" if yes:
            return _same(mine.red, theirs.red) + _same(mine.major, theirs.major)
        case "suit":
            return [[-a, -b, -c, -d] for (a, b), (c, d) in zip(mine.suit, theirs.suit, strict=True)]
        case "rank":
            return [[-a, sign * b] for a, b in zip(mine.rank, theirs.rank, strict=True)]
    high, low = (mine.above, theirs.above) if (relation[0] == ">") == yes else (theirs.above, mine.above)
    if (len(relation) == 1) != yes:
        return [[-below, over] for below, over in zip(low, high, strict=True)]
    return [[high[0]], [-low[-1]], *([-below, over] for below, over in zip(low, high[1:], strict=False))]


def _same(one: int, other: int) -> Clauses:
    return [[-one, other], [one, -other]]
