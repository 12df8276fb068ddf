"""The parts of the `random` and `greedy` strategies."""

from collections.abc import Iterable
from functools import cache, lru_cache
from random import Random

from brook_logic.cards import CARDS, Card
from brook_logic.game import Situation
from brook_logic.questions import Question
from brook_logic.relations import STANDARD


def ask_at_random(situation: Situation, rng: Random) -> Question:
    """Any of the seven standard questions, about any other player."""
    questions = standard_questions(situation.me, situation.players)
    return questions[int(rng.random() * len(questions))]


def ask_for_most_bits(situation: Situation, rng: Random) -> Question:
    """One of the questions with the most expected bits: those that come nearest to halving the candidates."""
    questions = standard_questions(situation.me, situation.players)
    return questions[rng.choice(most_even(situation.candidates.mask, situation.view.visible.values()))]


def guess_any_candidate(situation: Situation, rng: Random) -> Card:
    candidates = situation.candidates.mask
    for _ in range(int(rng.random() * candidates.bit_count())):
        candidates &= candidates - 1  # Passes over the lowest card.
    return CARDS[(candidates & -candidates).bit_length() - 1]


@lru_cache(maxsize=256)
def standard_questions(asker: str, players: tuple[str, ...]) -> tuple[Question, ...]:
    """The seven questions about each other player in turn."""
    return tuple(
        Question(asker, relation, seat) for seat in players if seat != asker for relation in STANDARD
    )


def most_even(candidates: int, in_sight: Iterable[Card]) -> list[int]:
    """The places in `standard_questions` of those that divide this mask of candidates most evenly."""
    size = candidates.bit_count()
    gaps = [abs(size - 2 * (candidates & yes).bit_count()) for card in in_sight for yes in _getting_yes(card)]
    least = min(gaps)
    return [place for place, gap in enumerate(gaps) if gap == least]


@cache
def _getting_yes(theirs: Card) -> tuple[int, ...]:
    """For each standard question about this card, the mask of the asker's cards that get a yes."""
    return tuple(relation.askers[theirs] for relation in STANDARD)
