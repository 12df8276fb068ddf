"""The parts of the `random` and `greedy` strategies."""

from random import Random

from brook_logic.cards import CARDS, Card
from brook_logic.game import Situation
from brook_logic.questions import Question
from brook_logic.relations import STANDARD


def ask_at_random(situation: Situation, rng: Random) -> Question:
    """Any of the seven standard questions, about any other player."""
    others = situation.others
    target, relation = divmod(int(rng.random() * (len(others) * len(STANDARD))), len(STANDARD))
    return Question(situation.me, STANDARD[relation], others[target])


def ask_for_most_bits(situation: Situation, rng: Random) -> Question:
    """One of the questions with the most expected bits: those that come nearest to halving the candidates."""
    candidates = situation.candidates.mask
    size = candidates.bit_count()
    imbalance = {
        (relation, seat): abs(size - 2 * (candidates & relation.askers[card]).bit_count())
        for seat, card in situation.view.visible.items()
        for relation in STANDARD
    }
    least = min(imbalance.values())
    return Question(situation.me, *rng.choice([asked for asked, gap in imbalance.items() if gap == least]))


def guess_any_candidate(situation: Situation, rng: Random) -> Card:
    return any_card(situation.candidates.mask, rng.random())


def any_card(mask: int, fraction: float) -> Card:
    """The card that stands this fraction of the way through the cards of the mask."""
    for _ in range(int(fraction * mask.bit_count())):
        mask &= mask - 1
    return CARDS[(mask & -mask).bit_length() - 1]
