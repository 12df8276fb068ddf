"""Games in which every seat plays `random`, without the records that the engine keeps.

Shuffles, starters and scores come from the engine's own functions. A test holds each move to the engine's.
"""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import TypeAlias

from brook_logic.bots.simple import any_card
from brook_logic.cards import ALL, CARDS, Card
from brook_logic.game.shuffling import dealt_cards
from brook_logic.game.standing import Standing
from brook_logic.game.starting import contenders, draw_for_start
from brook_logic.house_rules import HouseRules
from brook_logic.questions import Answer, Question
from brook_logic.relations import STANDARD, Relation

_Keeps: TypeAlias = dict[Card, dict[Card, tuple[int, int]]]


def play_random_game(
    seats: tuple[str, ...],
    rules: HouseRules,
    seed: int,
    rngs: Sequence[Random],
    max_rounds: int,
    moves: list[Question | Card] | None = None,
) -> tuple[Standing, int]:
    """The last standing, and the number of rounds. `moves`, if given, collects every move."""
    standing = Standing.at_start(seats)
    rolls = [rng.random for rng in rngs]
    menus = _menus(len(seats), rules.overhearing)
    for number in range(1, max_rounds + 1):
        if standing.overtime:
            standing = standing.restocked()
            rolls = [rngs[seats.index(seat)].random for seat in standing.players]
            menus = _menus(len(rolls), rules.overhearing)
        players, unseen = standing.players, standing.deck
        starter, _ = draw_for_start(contenders(players, standing.last_winners), unseen, seed, number)
        order = _order(players.index(starter), len(players))
        cards = dealt_cards(seed, number, unseen, len(players))
        for card in cards:
            unseen ^= card.bit
        candidates = [unseen | card.bit for card in cards]

        choices = float(len(menus[0]))
        for asker in order * rules.laps:
            target, relation, keeps = menus[asker][int(rolls[asker]() * choices)]
            asker_keeps, target_keeps = keeps[cards[asker]][cards[target]]
            candidates[asker] &= asker_keeps
            candidates[target] &= target_keeps
            if moves is not None:
                moves.append(Question(players[asker], relation, players[target]))

        winners = []
        for place in order:
            guess = any_card(candidates[place], rolls[place]())
            if guess is cards[place]:
                winners.append(place)
            if moves is not None:
                moves.append(guess)
        won = tuple([(players[place], cards[place]) for place in sorted(winners)]) if winners else ()
        standing = standing.after(won, rules)
        if standing.winner is not None:
            return standing, number
    return standing, max_rounds


@cache
def _order(starter: int, players: int) -> tuple[int, ...]:
    return *range(starter, players), *range(starter)


@cache
def _menus(players: int, overhearing: bool) -> list[list[tuple[int, Relation, _Keeps]]]:
    """Each player's questions, in the order in which `ask_at_random` counts them."""
    return [
        [
            (target, relation, _keeps(relation, overhearing))
            for target in range(players)
            if target != asker
            for relation in STANDARD
        ]
        for asker in range(players)
    ]


@cache
def _keeps(relation: Relation, overhearing: bool) -> _Keeps:
    """By the asker's card and then the target's: the masks of the candidates that the answer leaves each."""
    question = Question("asker", relation, "target")

    def masks(mine: Card, theirs: Card) -> tuple[int, int]:
        answer = Answer(question, relation(mine, theirs))
        return answer.allows("asker", theirs), answer.allows("target", mine) if overhearing else ALL

    return {mine: {theirs: masks(mine, theirs) for theirs in CARDS} for mine in CARDS}
