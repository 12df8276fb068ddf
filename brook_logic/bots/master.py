"""The `master` strategy: ask as `expert` does, and read the others' questions as well as their guesses.

Whoever asks is looking at my card, so the question that they choose may depend on it. The model is that each
rival is either `greedy` or `random`. This preys on predictable players, and is misled by any others.
"""

from fractions import Fraction
from random import Random

from brook_logic.bots.simple import most_even, standard_questions
from brook_logic.cards import Card
from brook_logic.game import Situation
from brook_logic.solver.evidence import chances_of, their_candidates, update
from brook_logic.solver.view import View

CHANCE_OF_GREEDY = Fraction(1, 5)
"""How likely a rival is to be `greedy`, before any of their questions is heard. Found by trial."""


def guess_from_every_move(situation: Situation, rng: Random) -> Card:
    """The likeliest card. Of several, the lowest, for the same reason as `expert` has."""
    found = chances(situation)
    return max(found, key=found.__getitem__)


def chances(situation: Situation) -> dict[Card, Fraction]:
    """The chance of each of my candidates, given which questions the others chose, and their guesses."""
    view = situation.view
    weights = dict.fromkeys(view.candidates, Fraction(1))
    for seat in view.visible:
        likelihood = chance_of_their_questions(view, seat)
        weights = {mine: weight * likelihood[mine] for mine, weight in weights.items()}
    for guess in situation.guesses:
        if guess.seat != view.me:
            weights = update(view, guess, weights) or weights
    return chances_of(weights)


def chance_of_their_questions(view: View, seat: str) -> dict[Card, Fraction]:
    """For each card that I might hold, the chance that this seat would have asked just what it did."""
    if_greedy, if_random = dict.fromkeys(view.candidates, CHANCE_OF_GREEDY), 1 - CHANCE_OF_GREEDY
    others = {other: card for other, card in view.visible.items() if other != seat}
    choices = standard_questions(seat, (view.me, *others))
    for position, (question, _) in enumerate(view.answers):
        if question.asker != seat:
            continue
        if_random /= len(choices)
        before = view.with_parsed_answers(view.answers[:position])
        for mine, theirs in their_candidates(before, seat, if_greedy).items():
            best = [choices[place] for place in most_even(theirs, [mine, *others.values()])]
            if_greedy[mine] *= Fraction(question in best, len(best))
    return {mine: if_greedy[mine] + if_random for mine in if_greedy}
