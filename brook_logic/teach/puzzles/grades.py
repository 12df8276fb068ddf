"""A puzzle's grade is the hardest technique that it cannot be solved without."""

from collections.abc import Collection
from enum import IntEnum
from typing import NamedTuple

from brook_logic.cards import ALL, CardSet
from brook_logic.errors import BrookError
from brook_logic.questions import Answer
from brook_logic.relations import AT_LEAST, AT_MOST, HIGHER, LOWER
from brook_logic.solver.view import View

COMPARISONS = (HIGHER, AT_LEAST, LOWER, AT_MOST)


class PuzzleError(BrookError, ValueError):
    """A grade that does not exist, or a view that forces no card."""


class Technique(IntEnum):
    """From the easiest to the hardest. Each has the number of the grade that brings it in."""

    YES = 1
    NO = 2
    TURN_AROUND = 3
    IN_SIGHT = 4
    WON = 5


class Grade(NamedTuple):
    number: int
    name: str
    advice: str
    """The new technique, as it is told to a student."""
    others: int
    won: int
    proof: int
    """How many answers the shortest proof of a generated puzzle has."""
    spare: int
    """How many more answers there are, which that proof does without."""


GRADES = (
    Grade(
        1, "Plain yes", "Each yes is a fact about your card. Cross out the cards that break it.", 2, 0, 3, 0
    ),
    Grade(2, "Hearing no", "A no is a fact too. Take care: not higher is not the same as lower.", 3, 0, 3, 0),
    Grade(
        3,
        "Turned around",
        "When others ask, turn it around: if theirs is higher, yours is lower.",
        3,
        0,
        4,
        0,
    ),
    Grade(
        4,
        "In plain sight",
        "The answers are not enough. You cannot hold a card that you can see.",
        4,
        0,
        4,
        0,
    ),
    Grade(
        5, "Late in the game", "Won cards are out of the deck too. An answer may be of no help.", 4, 3, 4, 1
    ),
)


def grade_numbered(number: int) -> Grade:
    if type(number) is not int or not 1 <= number <= len(GRADES):
        raise PuzzleError(f"There is no grade {number!r}. Choose a whole number from 1 to {len(GRADES)}.")
    return GRADES[number - 1]


def grade_of(view: View) -> Grade:
    """The first grade whose technique, with those before it, leaves one card. The view must force one."""
    return next(grade for grade in GRADES if len(left_by(view, techniques_up_to(grade))) == 1)


def techniques_up_to(grade: Grade) -> set[Technique]:
    return {technique for technique in Technique if technique <= grade.number}


def techniques_in(view: View, answer: Answer) -> set[Technique]:
    """What it takes to read an answer. Color, suit and parity read the same whoever asked."""
    question = answer.question
    turned = question.asker != view.me and question.relation in COMPARISONS
    return {Technique.YES if answer.yes else Technique.NO} | ({Technique.TURN_AROUND} if turned else set())


def left_by(view: View, techniques: Collection[Technique]) -> CardSet:
    """The cards that somebody who knows only these techniques cannot cross out."""
    left = CardSet.from_mask(ALL)
    for answer in view.answers:
        if techniques_in(view, answer).issubset(techniques):
            left &= allowed_by(view, answer)
    if Technique.IN_SIGHT in techniques:
        left -= view.visible.values()
    if Technique.WON in techniques:
        left -= view.won
    return left


def allowed_by(view: View, answer: Answer) -> CardSet:
    """The cards of the whole deck that fit one answer about my card."""
    return CardSet.from_mask(answer.allows(view.me, view.visible[other_seat(view, answer)]))


def other_seat(view: View, answer: Answer) -> str:
    question = answer.question
    return question.target if question.asker == view.me else question.asker
