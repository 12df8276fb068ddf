"""What one player knows."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from math import log2
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from brook_logic._support.arguments import wrong_kind
from brook_logic.cards import ALL, Card, CardLike, CardSet, CardsLike
from brook_logic.errors import TableError
from brook_logic.house_rules import USUAL_RULES, HouseRules
from brook_logic.questions import ANSWERS_WANTED, Answer, AnswerLike, Question, QuestionLike
from brook_logic.relations import STANDARD, RelationLike
from brook_logic.solver.splits import Ranking, Split, rank_questions, split
from brook_logic.solver.table import lay_table
from brook_logic.solver.verdict import Verdict, judge

if TYPE_CHECKING:
    from constraint import Problem


class View:
    """The cards in sight, the won cards and the answers heard. It never changes, and never holds my card.

    >>> view = View({"Ana": "7S", "Ben": "9D"}).hear("me > Ana", True).hear("Ana suit me", True)
    >>> print(view.candidates)
    8S 9S 10S JS QS KS
    """

    __slots__ = ("_allowed", "_answers", "_left", "_me", "_rules", "_unseen", "_visible", "_won")

    def __init__(
        self,
        visible: Mapping[str, CardLike],
        won: CardsLike = (),
        me: str = "me",
        rules: HouseRules | None = None,
        answers: Iterable[AnswerLike] = (),
    ) -> None:
        self._me = me
        self._rules = USUAL_RULES if rules is None else rules
        self._visible, self._won, self._unseen = lay_table(visible, won, me)
        if rules is not None and not isinstance(rules, HouseRules):
            raise TableError(
                f"rules= takes HouseRules, such as HouseRules(overhearing=False), not {rules!r}."
            )
        # Sound input is the usual case, so it is tried first, and checked only if that fails.
        try:
            self._answers: tuple[Any, ...] = tuple(answers)
        except TypeError:
            if isinstance(answers, Iterable):
                raise
            raise wrong_kind(answers, ANSWERS_WANTED) from None
        try:
            self._allowed, self._left = self._weigh(self._answers, self._unseen)
            return
        except (AttributeError, KeyError, TypeError):
            pass
        if isinstance(answers, str | Mapping):
            raise wrong_kind(answers, ANSWERS_WANTED)
        # Some answer is still text, or has a fault, which reading it will name.
        self._answers = tuple([Answer.parse(answer, (me, *self._visible)) for answer in self._answers])
        self._allowed, self._left = self._weigh(self._answers, self._unseen)

    @property
    def me(self) -> str:
        return self._me

    @property
    def visible(self) -> Mapping[str, Card]:
        """Each other seat's card."""
        return MappingProxyType(self._visible)

    @property
    def won(self) -> CardSet:
        return CardSet.from_mask(self._won)

    @property
    def rules(self) -> HouseRules:
        return self._rules

    @property
    def answers(self) -> tuple[Answer, ...]:
        return self._answers

    @property
    def unseen(self) -> CardSet:
        """The cards that are neither in sight nor won: my candidates before any answer."""
        return CardSet.from_mask(self._unseen)

    @property
    def candidates(self) -> CardSet:
        """The cards that mine could be. Empty if the answers contradict each other."""
        return CardSet.from_mask(self._left)

    @property
    def bits(self) -> float:
        """The information still missing: each bit halves the candidates."""
        return log2(self._left.bit_count() or 1)

    def hear(self, question: QuestionLike, yes: bool) -> View:
        """The view after one more answer, whoever asked."""
        answer = Answer.parse((question, yes), (self._me, *self._visible))
        allowed, left = self._weigh([answer], self._left)
        view = object.__new__(View)
        view._me, view._rules, view._visible, view._won = self._me, self._rules, self._visible, self._won
        view._unseen, view._left = self._unseen, left
        view._answers, view._allowed = (*self._answers, answer), self._allowed + allowed
        return view

    def with_answers(self, answers: Iterable[AnswerLike]) -> View:
        """The same table, had these been the only answers."""
        return View(self._visible, self.won, self._me, self._rules, answers)

    def history(self) -> list[CardSet]:
        """My candidates before any answer, and then after each."""
        masks = [self._unseen]
        for allowed in self._allowed:
            masks.append(masks[-1] & allowed)
        return [CardSet.from_mask(mask) for mask in masks]

    def ruled_out_by(self, card: CardLike) -> Answer | None:
        """The first answer that removed the card. None for a candidate, a card in sight or a won one."""
        bit = Card(card).bit & self._unseen
        return next(
            (a for a, allowed in zip(self._answers, self._allowed, strict=True) if bit & ~allowed), None
        )

    def check(self, guess: CardLike) -> Verdict:
        """Whether the guess is forced, possible or impossible, and why."""
        return judge(self, guess if type(guess) is Card else Card(guess))

    def split(self, question: QuestionLike) -> Split:
        """How the answer would divide my candidates."""
        return split(self, Question.parse(question, (self._me, *self._visible)))

    def best_questions(self, relations: Iterable[RelationLike] = STANDARD) -> Ranking:
        """Each question that I could ask, with the most informative first."""
        return rank_questions(self, relations)

    def model(self) -> Problem:
        """This view as a python-constraint problem, whose solutions are my candidates."""
        from brook_logic.solver.model import model

        return model(self)

    def _weigh(self, answers: Iterable[Answer], left: int) -> tuple[list[int], int]:
        """For each answer, the mask of the cards that it allows me; and what they all leave of `left`."""
        me, visible = self._me, self._visible
        allowed = []
        for answer in answers:
            question, yes = answer.question, answer.yes
            asker, target = question.asker, question.target
            if asker == me:
                mask = question.relation.askers[visible[target]]
            elif target == me:
                mask = question.relation.targets[visible[asker]]
            else:
                # I can see both cards. A true answer tells me nothing, and no card of mine mends a false one.
                holds = question.relation.holds
                truth = holds(visible[asker], visible[target])
                if truth is yes:
                    allowed.append(ALL)
                    continue
                mask = ALL if truth else 0
            if yes is False:
                mask ^= ALL
            elif yes is not True:
                raise TypeError(answer)
            if not self._rules.overhearing and asker != me:
                mask = ALL
            allowed.append(mask)
            left &= mask
        return allowed, left

    def _key(self) -> tuple[Any, ...]:
        return self._me, frozenset(self._visible.items()), self._won, self._rules, self._answers

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, View) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __repr__(self) -> str:
        from brook_logic.render.text import view_text

        return view_text(self)

    def _repr_svg_(self) -> str:
        from brook_logic.render.svg import view_svg

        return view_svg(self)


def require_view(view: View) -> View:
    if not isinstance(view, View):
        raise wrong_kind(view, 'view= takes a View, such as View({"Ana": "7S"}) or situation.view')
    return view
