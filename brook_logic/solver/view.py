"""A player's view, and the verdict that it gives on a guess: the two values that a program works with.

Each refers to the other, so they share this module. The reasoning behind them is in the modules it imports.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING

from brook_logic._support.arguments import wrong_kind
from brook_logic.cards import Card, CardLike, CardSet
from brook_logic.errors import TableError
from brook_logic.questions import Answer, Question, QuestionLike
from brook_logic.relations import STANDARD, RelationLike
from brook_logic.seats import require_seated
from brook_logic.solver.explain import Step, explain, steps, why_not
from brook_logic.solver.facts import Facts
from brook_logic.solver.splits import Ranking, Split, rank_questions, split, telling_question
from brook_logic.solver.verdict import Kind, judge, needs_overhearing, prove
from brook_logic.worlds import Worlds

if TYPE_CHECKING:
    from constraint import Problem


class View(Facts):
    """The cards in sight, the won cards and the answers heard. It never changes, and never holds my card.

    >>> view = View({"Ana": "7S", "Ben": "9D"}).hear("me > Ana", True).hear("Ana suit me", True)
    >>> print(view.candidates)
    8S 9S 10S JS QS KS
    """

    __slots__ = ()

    def check(self, guess: CardLike) -> Verdict:
        """Whether the guess is forced, possible or impossible, and why."""
        card = Card(guess)
        return Verdict(self, card, judge(self, card), prove(self, card))

    def split(self, question: QuestionLike) -> Split:
        """How the answer would divide my candidates."""
        return split(self, Question.parse(question, self.seats))

    def best_questions(self, relations: Iterable[RelationLike] = STANDARD) -> Ranking:
        """Each question that I could ask, with the most informative first."""
        return rank_questions(self, relations)

    def as_seen_by(self, seat: str, my_card: CardLike) -> View:
        """That seat's view, were this my card. It holds the answers that count for them.

        >>> view = View({"Ana": "7S", "Ben": "9D"}).hear("Ana suit me", True).hear("Ana < me", True)
        >>> print(view.as_seen_by("Ana", "10S").candidates)
        AS 2S 3S 4S 5S 6S 7S 8S 9S
        """
        require_seated(seat, self.seats)
        mine = Card(my_card)
        if mine not in self.unseen:
            raise TableError(f'"{self.me}" cannot hold that card. {why_not(self, mine)} Try a candidate.')
        deal = {self.me: mine, **self.visible}
        answers = []
        for question, yes in self.answers:
            if not self.rules.counts_for(self.me, question):
                # I may not use the answer that they got, so it is the one that this card would give.
                yes = question.relation(deal[question.asker], deal[question.target])
            if self.rules.counts_for(seat, question):
                answers.append((question, yes))
        del deal[seat]
        return View(deal, self.won, seat, self.rules, answers)

    def worlds(self) -> Worlds[Card]:
        """My candidates, as possible worlds that are all as likely."""
        return Worlds(self.candidates)

    def model(self) -> Problem:
        """This view as a python-constraint problem, whose solutions are my candidates."""
        # Imported here, so that checking a guess does not wait for python-constraint to load.
        from brook_logic.solver.model import model

        return model(self)

    def __repr__(self) -> str:
        from brook_logic.render.text import view_text

        return view_text(self)

    def _repr_svg_(self) -> str:
        from brook_logic.render.svg import view_svg

        return view_svg(self)


@dataclass(frozen=True, slots=True, repr=False)
class Verdict:
    """The judgement of a guess, from its player's view."""

    view: View
    guess: Card
    kind: Kind
    positions: tuple[int, ...]
    """Where the proof's answers stand in `view.answers`."""

    @property
    def candidates(self) -> CardSet:
        return self.view.candidates

    @property
    def chance(self) -> Fraction | None:
        """The exact chance that the guess is right. None if the answers are contradictory."""
        candidates = self.candidates
        return Fraction(int(self.guess in candidates), len(candidates)) if candidates else None

    @property
    def proof(self) -> tuple[Answer, ...]:
        """The fewest answers that force the guess, that rule it out, or that clash."""
        return tuple(self.view.answers[position] for position in self.positions)

    @property
    def steps(self) -> tuple[Step, ...]:
        """The proof, one answer at a time."""
        return steps(self.view, self.proof)

    @property
    def needs_overhearing(self) -> bool:
        """Whether the player's own questions alone would have given another verdict."""
        return needs_overhearing(self.view, self.guess)

    @property
    def telling_question(self) -> Split | None:
        """For a possible guess, the question that would have parted it from most other candidates, if any."""
        return telling_question(self.view, self.guess) if self.kind == Kind.POSSIBLE else None

    @property
    def sentences(self) -> tuple[str, ...]:
        """A headline, and then the reasons."""
        return tuple(explain(self.view, self.guess))

    @property
    def explanation(self) -> str:
        return " ".join(self.sentences)

    def __str__(self) -> str:
        return self.explanation

    def __repr__(self) -> str:
        return "\n".join(self.sentences)

    def _repr_svg_(self) -> str:
        from brook_logic.render.svg import verdict_svg

        return verdict_svg(self)


def require_view(view: View) -> View:
    if not isinstance(view, View):
        raise wrong_kind(view, 'view= takes a View, such as View({"Ana": "7S"}) or situation.view')
    return view
