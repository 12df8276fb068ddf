"""Plans: a question, and what to ask after each answer. Which is best depends on what we are after."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cache
from typing import NamedTuple, TypeAlias

from brook_logic.cards import CardSet
from brook_logic.errors import LimitError, QuestionError
from brook_logic.questions import Question, QuestionLike
from brook_logic.relations import STANDARD, RelationLike
from brook_logic.solver.information import Bits, entropy, require_candidates
from brook_logic.solver.view import View

MOST_QUESTIONS = 4

Turn: TypeAlias = "QuestionLike | tuple[QuestionLike, QuestionLike]"


class Aim(StrEnum):
    BITS = "bits"
    """The most information, on average."""
    RIGHT = "right"
    """The best chance of a right guess, lucky or not."""
    FORCED = "forced"
    """The best chance of being left with one card."""


@dataclass(frozen=True, slots=True, repr=False)
class Plan:
    """A decision tree: ask `question`, then follow `if_yes` or `if_no`. With no question, guess."""

    view: View
    question: Question | None = None
    if_yes: Plan | None = None
    if_no: Plan | None = None

    @property
    def branches(self) -> dict[str, Plan]:
        """The plan after each answer, under "yes" and "no". Empty when it is time to guess."""
        return {"yes": self.if_yes, "no": self.if_no} if self.if_yes and self.if_no else {}

    @property
    def endings(self) -> list[CardSet]:
        """The candidates that are left at the end, for each run of answers that can happen."""
        if self.branches:
            return [cards for branch in self.branches.values() for cards in branch.endings]
        return [self.view.candidates] if self.view.candidates else []

    @property
    def bits(self) -> float:
        """The information that we can expect from all the answers together."""
        return float(entropy(self._sizes))

    @property
    def exact_bits(self) -> Bits:
        return entropy(self._sizes, exact=True)

    @property
    def chance_right(self) -> Fraction:
        """We guess one card in each ending, so exactly one card in each ending wins."""
        return Fraction(len(self._sizes), sum(self._sizes))

    @property
    def chance_forced(self) -> Fraction:
        """The chance of an ending with only one card in it."""
        return Fraction(self._sizes.count(1), sum(self._sizes))

    @property
    def _sizes(self) -> list[int]:
        require_candidates(self.view)
        return [len(cards) for cards in self.endings]

    def __repr__(self) -> str:
        from brook_logic.render.plans import plan_text

        return plan_text(self)

    def _repr_svg_(self) -> str:
        from brook_logic.render.plans import plan_svg

        return plan_svg(self)


def make_plan(view: View, *questions: Turn) -> Plan:
    """The plan that asks these in turn. A pair means: the first after a yes, the second after a no.

    >>> view = View({"Ana": "2H", "Ben": "7S", "Cy": "9D", "Dee": "KC"})
    >>> plan = make_plan(view, "me < Ana", "me suit Ana")
    >>> round(plan.bits, 3), plan.chance_right, plan.chance_forced
    (1.225, Fraction(1, 12), Fraction(1, 48))
    """
    require_candidates(view)
    _check_length(len(questions))
    turns = [_read_turn(view, turn, first=place == 0) for place, turn in enumerate(questions)]

    def grow(view: View, asked: int, yes: bool) -> Plan:
        if asked == len(turns) or not view.candidates:
            return Plan(view)
        question = turns[asked][0 if yes else 1]
        return Plan(view, question, *(grow(view.hear(question, a), asked + 1, a) for a in (True, False)))

    return grow(view, 0, True)


def best_plan(
    view: View, aim: Aim | str = Aim.BITS, questions: int = 2, relations: Iterable[RelationLike] = STANDARD
) -> Plan:
    """The best of all plans for "bits", "right" or "forced". A tie goes to the one best for the other aims.

    >>> best_plan(View({"Ana": "2H", "Ben": "7S", "Cy": "9D", "Dee": "KC"}), "forced").chance_forced
    Fraction(1, 48)
    """
    if aim not in list(Aim):
        raise QuestionError(f'{aim!r} is not an aim. Choose "bits", "right" or "forced".')
    _check_length(questions)
    # Questions that divide the candidates alike are as good as each other, so the first stands for them all.
    dividers: dict[int, Question] = {}
    for split in require_candidates(view).best_questions(relations):
        if split.no.mask not in dividers:
            dividers.setdefault(split.yes.mask, split.question)

    @cache
    def best(cards: int, left: int) -> tuple[_Worth, Question | None]:
        size = cards.bit_count()
        options: list[tuple[_Worth, Question | None]] = [(_Worth(size**size, 1, int(size == 1)), None)]
        for yes, question in dividers.items() if left else ():
            if cards & yes and cards & ~yes:
                options.append(
                    (best(cards & yes, left - 1)[0].plus(best(cards & ~yes, left - 1)[0]), question)
                )
        return max(options, key=lambda option: option[0].for_aim(aim))

    def grow(view: View, left: int) -> Plan:
        question = best(view.candidates.mask, left)[1]
        if question is None:
            return Plan(view)
        return Plan(view, question, *(grow(view.hear(question, yes), left - 1) for yes in (True, False)))

    return grow(view, questions)


class _Worth(NamedTuple):
    """What some endings are worth, in whole numbers, so that rounding can never pick the wrong plan."""

    doubt: int
    """The product of size ** size. Its logarithm is the bits still missing, added up over all the cards."""
    right: int
    forced: int

    def plus(self, other: _Worth) -> _Worth:
        return _Worth(self.doubt * other.doubt, self.right + other.right, self.forced + other.forced)

    def for_aim(self, aim: str) -> tuple[int, ...]:
        if aim == Aim.FORCED:
            return self.forced, self.right, -self.doubt
        if aim == Aim.RIGHT:
            return self.right, -self.doubt, self.forced
        return -self.doubt, self.right, self.forced


def _check_length(questions: int) -> None:
    if type(questions) is not int or not 0 <= questions <= MOST_QUESTIONS:
        raise LimitError(f"A plan has from 0 to {MOST_QUESTIONS} questions, not {questions!r}.")


def _read_turn(view: View, turn: Turn, first: bool) -> list[Question]:
    if isinstance(turn, tuple) and (first or len(turn) != 2):
        raise QuestionError(
            f"{turn!r} cannot stand here. A plan starts with one question. After that, "
            "give one question, or a pair: what to ask after a yes, and what to ask after a no."
        )
    pair = [Question.parse(q, view.seats) for q in (turn if isinstance(turn, tuple) else [turn] * 2)]
    for question in pair:
        if question.asker != view.me:
            raise QuestionError(f'"{question}" is not mine to plan. Name "{view.me}" as its asker.')
    return pair
