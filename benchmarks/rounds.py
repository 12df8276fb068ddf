"""Seeded rounds of random questions, already parsed, which every contender is given alike."""

from random import Random
from typing import NamedTuple

from brook_logic import Answer, Card, CardSet, Question
from brook_logic.cards import CARDS
from brook_logic.relations import STANDARD


class Round(NamedTuple):
    deal: dict[str, Card]
    won: CardSet
    answers: list[Answer]


class Sight(NamedTuple):
    """A round as one seat has it, and that seat's real card."""

    me: str
    visible: dict[str, Card]
    won: CardSet
    answers: list[Answer]
    card: Card


def random_round(rng: Random, seats: int) -> Round:
    """Two laps of true answers, with anything from no won cards to two for each seat."""
    names = [f"seat{place}" for place in range(seats)]
    cards = rng.sample(CARDS, seats + rng.randint(0, 2 * seats))
    deal = dict(zip(names, cards, strict=False))
    answers = []
    for asker in names * 2:
        target, relation = rng.choice([name for name in names if name != asker]), rng.choice(STANDARD)
        answers.append(Answer(Question(asker, relation, target), relation(deal[asker], deal[target])))
    return Round(deal, CardSet(cards[seats:]), answers)


def random_sight(rng: Random, seats: int) -> Sight:
    deal, won, answers = random_round(rng, seats)
    me = rng.choice(list(deal))
    return Sight(me, {seat: card for seat, card in deal.items() if seat != me}, won, answers, deal[me])
