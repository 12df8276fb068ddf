"""Games in which every seat plays `random`, without the records that the engine keeps.

Shuffles, starters and scores come from the engine's own functions. A test holds each move to the engine's.
"""

from functools import cache, lru_cache
from math import floor
from random import Random
from typing import TypeAlias

from brook_logic.bots.simple import any_card
from brook_logic.cards import ALL, CARDS, Card
from brook_logic.game.shuffling import dealt_cards
from brook_logic.game.standing import Standing
from brook_logic.game.starting import Holdings, contenders, draw_for_start
from brook_logic.house_rules import HouseRules
from brook_logic.questions import Answer, Question
from brook_logic.relations import STANDARD, Relation

_Keeps: TypeAlias = list[list[tuple[int, int]]]
_Menu: TypeAlias = list[tuple[int, Relation, int, _Keeps]]

_BEFORE = [card.bit - 1 for card in CARDS]


def play_random_game(
    seats: tuple[str, ...],
    rules: HouseRules,
    seed: int,
    rng: Random,
    max_rounds: int,
    moves: list[Question | Card] | None = None,
) -> tuple[Standing, int]:
    """The last standing, and the number of rounds. `moves`, if given, collects every move."""
    standing, roll = Standing.at_start(seats), rng.random
    players = seats
    turns = _turns(players, rules)
    for number in range(1, max_rounds + 1):
        if standing.overtime:
            standing = standing.restocked()
            players = standing.players
            turns = _turns(players, rules)
        deck = standing.deck
        starter, _ = draw_for_start(contenders(players, standing.last_winners), deck, seed, number)
        choices, asking, guessing = turns[starter]
        cards = dealt_cards(seed, number, deck, len(players))
        held = []
        for card in cards:
            deck ^= card.bit
            held.append(card.index)

        # A player's candidates are their own card, and those in the deck that would get the same answers.
        decoys = [deck] * len(players)
        for menu in asking:
            asker, relation, target, keeps = menu[floor(roll() * choices)]
            asker_keeps, target_keeps = keeps[held[asker]][held[target]]
            decoys[asker] &= asker_keeps
            decoys[target] &= target_keeps
            if moves is not None:
                moves.append(Question(players[asker], relation, players[target]))

        winners: Holdings = ()
        for place in guessing:
            mask, fraction = decoys[place], roll()
            # The guess is right if it passes over just the decoys that come before the card.
            if floor(fraction * (mask.bit_count() + 1)) == (mask & _BEFORE[held[place]]).bit_count():
                winners += ((players[place], cards[place]),)
            if moves is not None:
                moves.append(any_card(mask | cards[place].bit, fraction))
        if len(winners) > 1:
            winners = tuple(sorted(winners, key=lambda winner: seats.index(winner[0])))
        standing = standing.after(winners, rules)
        if standing.winner is not None:
            return standing, number
    return standing, max_rounds


@lru_cache(maxsize=256)
def _turns(players: tuple[str, ...], rules: HouseRules) -> dict[str, tuple[float, list[_Menu], list[int]]]:
    """For each starter: the length of a menu of questions, each turn's menu, and the order of guesses."""
    places = range(len(players))
    menus = [
        # In the order in which `ask_at_random` counts them.
        [(me, r, other, _keeps(r, rules.overhearing)) for other in places if other != me for r in STANDARD]
        for me in places
    ]
    orders = {starter: [*places[first:], *places[:first]] for first, starter in enumerate(players)}
    return {
        starter: (float(len(menus[0])), [menus[place] for place in order] * rules.laps, order)
        for starter, order in orders.items()
    }


@cache
def _keeps(relation: Relation, overhearing: bool) -> _Keeps:
    """By the asker's card and then the target's: the masks of the candidates that the answer leaves each."""
    question = Question("asker", relation, "target")
    # Equal pairs share one object, so that the tables stay in the processor's cache.
    shared: dict[tuple[int, int], tuple[int, int]] = {}

    def masks(mine: Card, theirs: Card) -> tuple[int, int]:
        answer = Answer(question, relation(mine, theirs))
        pair = answer.allows("asker", theirs), answer.allows("target", mine) if overhearing else ALL
        return shared.setdefault(pair, pair)

    return [[masks(mine, theirs) for theirs in CARDS] for mine in CARDS]
