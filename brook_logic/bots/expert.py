"""The `expert` strategy: learn much, give little away, and read the guesses that come before yours."""

from collections.abc import Iterable, Iterator
from math import log2
from random import Random

from brook_logic.cards import Card
from brook_logic.game import Situation
from brook_logic.questions import Question
from brook_logic.relations import COLOR, HIGHER, LOWER, PARITY, SUIT
from brook_logic.solver.entropy import entropy
from brook_logic.solver.evidence import their_candidates

RELATIONS = (COLOR, SUIT, PARITY, HIGHER, LOWER)
"""`<=` and `>=` only swap the yes and the no of `>` and `<`, so these five cover all seven."""

THREAT_PER_CARD = 1.6
"""Each card that a rival holds makes helping them this many times as costly. Found by trial."""


def ask_to_win(situation: Situation, rng: Random) -> Question:
    """The question that is worth most. Ties, to within rounding, go to chance."""
    worth = {question: round(value, 9) for question, value in question_values(situation)}
    most = max(worth.values())
    return rng.choice([question for question, value in worth.items() if value == most])


def guess_likeliest(situation: Situation, rng: Random) -> Card:
    """The lowest of the likeliest cards. The highest won card starts, and a starter hears no guess first."""
    return next(iter(situation.posterior.likeliest))


def question_values(situation: Situation) -> Iterator[tuple[Question, float]]:
    """Each question, and its worth: its bits, plus what it does for my guess, less what it does for theirs.

    A chance that is doubled counts as one bit. Their candidates depend on my card, so each of mine is tried.
    """
    view, order = situation.view, situation.order
    for seat, held in view.visible.items():
        before = their_candidates(view, seat, view.candidates)
        readable = order.index(seat) < order.index(view.me)
        my_chance = _cards_told_apart(before.values()) if readable else 1
        their_chance = _right_guesses(before.values())
        threat = _threat(situation, seat)
        for relation in RELATIONS:
            question = Question(view.me, relation, seat)
            overheard = view.rules.counts_for(seat, question)
            yes, no = [], []
            for mine, theirs in before.items():
                fitting = relation.targets[mine]
                if fitting & held.bit:
                    yes.append(theirs & fitting if overheard else theirs)
                else:
                    no.append(theirs & ~fitting if overheard else theirs)
            mine_after = _cards_told_apart(yes) + _cards_told_apart(no) if readable else bool(yes) + bool(no)
            gain = entropy([len(yes), len(no)]) + log2(mine_after / my_chance)
            gift = log2(_right_guesses(yes + no) / their_chance)
            yield question, gain - threat * gift


def _right_guesses(their_masks: Iterable[int]) -> float:
    """Their chance of a right guess, summed over my candidates."""
    return sum([1 / mask.bit_count() for mask in their_masks])


def _cards_told_apart(their_masks: Iterable[int]) -> float:
    """My chance of a right guess once I have heard theirs, summed over my candidates.

    Whatever they name, I pick the card of mine that leaves them the fewest candidates that include it.
    """
    total, claimed = 0.0, 0
    for mask in sorted(their_masks, key=int.bit_count):
        total += (mask & ~claimed).bit_count() / mask.bit_count()
        claimed |= mask
    return total


def _threat(situation: Situation, seat: str) -> float:
    """1 for a rival who could win in this round, and less for one further behind."""
    if situation.overtime:
        return 1.0
    return THREAT_PER_CARD ** (situation.scores[seat] + 1 - situation.view.rules.cards_to_win)
