"""The parts of the `random` and `greedy` strategies."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import chain
from random import Random

from brook_logic.cards import CARDS, Card
from brook_logic.game import Situation
from brook_logic.questions import Question
from brook_logic.relations import STANDARD


def ask_at_random(situation: Situation, rng: Random) -> Question:
    """Any of the seven standard questions, about any other player."""
    questions = standard_questions(situation.me, situation.others)
    return questions[int(rng.random() * len(questions))]


def ask_for_most_bits(situation: Situation, rng: Random) -> Question:
    """One of the questions with the most expected bits: those that come nearest to halving the candidates."""
    view, visible = situation.view, situation.view.visible
    place = rng.choice(most_even(view.candidates.mask, visible.values()))
    return standard_questions(view.me, tuple(visible))[place]


def guess_any_candidate(situation: Situation, rng: Random) -> Card:
    candidates = situation.candidates.mask
    for _ in range(int(rng.random() * candidates.bit_count())):
        candidates &= candidates - 1  # Passes over the lowest card.
    return CARDS[(candidates & -candidates).bit_length() - 1]


@lru_cache(maxsize=256)
def standard_questions(asker: str, targets: tuple[str, ...]) -> tuple[Question, ...]:
    """The seven questions about each target in turn."""
    return tuple(Question(asker, relation, target) for target in targets for relation in STANDARD)


def most_even(candidates: int, in_sight: Iterable[Card]) -> list[int]:
    """The places in `standard_questions` of those that divide this mask of candidates most evenly."""
    size = candidates.bit_count()
    best: list[int] = []
    least = size
    for place, if_yes in enumerate(chain.from_iterable(map(_getting_yes, in_sight))):
        gap = abs(size - 2 * (candidates & if_yes).bit_count())
        if gap < least:
            best, least = [place], gap
        elif gap == least:
            best.append(place)
    return best


@cache
def _getting_yes(theirs: Card) -> tuple[int, ...]:
    """For each standard question about this card, the mask of the asker's cards that get a yes."""
    return tuple(relation.askers[theirs] for relation in STANDARD)
