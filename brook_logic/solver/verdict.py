"""Reaching a verdict: whether a guess was forced, and which answers prove it."""

from enum import StrEnum
from typing import NamedTuple

from brook_logic.cards import Card
from brook_logic.house_rules import NO_OVERHEARING
from brook_logic.questions import Answer
from brook_logic.solver.facts import Facts
from brook_logic.solver.proof import fewest_answers


class Kind(StrEnum):
    FORCED = "forced"
    POSSIBLE = "possible"
    IMPOSSIBLE = "impossible"
    CONTRADICTORY = "contradictory"
    DEPENDS = "depends"
    """Only for notes with something missing. A view is complete, so `View.check` never gives it."""


class Mend(NamedTuple):
    """An answer whose flipping ends a contradiction, its position in the view, and the view that results."""

    position: int
    answer: Answer
    view: Facts


def judge(view: Facts, guess: Card) -> Kind:
    candidates = view.candidates.mask
    if not candidates:
        return Kind.CONTRADICTORY
    if candidates == guess.bit:
        return Kind.FORCED
    return Kind.POSSIBLE if candidates & guess.bit else Kind.IMPOSSIBLE


def prove(view: Facts, guess: Card) -> tuple[int, ...]:
    """The positions of the fewest answers that give the same verdict as all of them do."""
    match judge(view, guess):
        case Kind.FORCED:
            return _ruling_out(view, ~guess.bit)
        case Kind.IMPOSSIBLE:
            return _ruling_out(view, guess.bit)
        case Kind.CONTRADICTORY:
            return clash(view)
        case _:
            return ()


def clash(view: Facts) -> tuple[int, ...]:
    """The positions of the fewest answers that leave no card, in a contradictory view."""
    return _ruling_out(view, view.unseen.mask)


def _ruling_out(view: Facts, cards: int) -> tuple[int, ...]:
    # A card that is in sight or won needs no answer to rule it out.
    return fewest_answers(cards & view.unseen.mask, [view.allowed_by(answer) for answer in view.answers])


def mends(view: Facts) -> list[Mend]:
    """Each single answer of a contradictory view that, flipped, would leave some card."""
    answers, found = view.answers, []
    # A mend has to break every clash, so it is one of the answers in the smallest.
    for position in clash(view):
        flipped = (*answers[:position], answers[position].flipped(), *answers[position + 1 :])
        if (mended := view.with_parsed_answers(flipped)).candidates:
            found.append(Mend(position, answers[position], mended))
    return found


def needs_overhearing(view: Facts, guess: Card) -> bool:
    return judge(own_answers_only(view), guess) != judge(view, guess)


def own_answers_only(view: Facts) -> Facts:
    """What I would know with no overhearing."""
    own = [answer for answer in view.answers if NO_OVERHEARING.counts_for(view.me, answer.question)]
    return view.with_parsed_answers(tuple(own))
