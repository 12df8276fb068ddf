"""What one player knows."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from math import log2
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from brook_logic.cards import ALL, Card, CardLike, CardSet, CardsLike, read_cards
from brook_logic.errors import TableError
from brook_logic.house_rules import USUAL_RULES, HouseRules
from brook_logic.questions import Answer, AnswerLike, Question, QuestionLike
from brook_logic.relations import STANDARD, RelationLike
from brook_logic.solver.splits import Ranking, Split, rank_questions, split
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
        self._visible, self._won, self._unseen = _lay_table(visible, won, me)
        if not isinstance(self._rules, HouseRules):
            raise TableError(
                f"rules= takes HouseRules, such as HouseRules(overhearing=False), not {rules!r}."
            )
        self._answers: tuple[Answer, ...] = ()
        # For each answer, the mask of the cards that it allows me; and the mask of what they all leave.
        self._allowed: tuple[int, ...] = ()
        self._left = self._unseen
        for answer in answers:
            self._add(answer)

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
        view = object.__new__(View)
        view._me, view._rules, view._visible, view._won = self._me, self._rules, self._visible, self._won
        view._unseen, view._left = self._unseen, self._left
        view._answers, view._allowed = self._answers, self._allowed
        view._add((question, yes))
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
        return judge(self, Card(guess))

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

    def _add(self, answer: AnswerLike) -> None:
        answer = Answer.parse(answer, (self._me, *self._visible))
        allowed = self._allows(answer)
        self._answers += (answer,)
        self._allowed += (allowed,)
        self._left &= allowed

    def _allows(self, answer: Answer) -> int:
        question = answer.question
        if question.asker == self._me:
            return answer.allows(self._me, self._visible[question.target])
        if not self._rules.overhearing:
            return ALL
        if question.target == self._me:
            return answer.allows(self._me, self._visible[question.asker])
        # I can see both cards. A true answer tells me nothing, and no card of mine could mend a false one.
        truth = question.relation(self._visible[question.asker], self._visible[question.target])
        return ALL if truth == answer.yes else 0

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


def _lay_table(visible: Mapping[str, CardLike], won: CardsLike, me: str) -> tuple[dict[str, Card], int, int]:
    """Each seat's card, and the masks of the won and the unseen cards. Refuses an impossible table."""
    if not isinstance(visible, Mapping):
        raise TableError(f'visible= gives each other seat its card, as in {{"Ana": "7S"}}, not {visible!r}.')
    for seat in (me, *visible):
        if not isinstance(seat, str) or not seat.strip():
            raise TableError(f'A seat needs a name, such as "Ana", and {seat!r} is not one.')
    if me in visible:
        raise TableError(f'"{me}" cannot see their own card. Leave that seat out of visible=.')
    cards = {seat: Card(card) for seat, card in visible.items()}
    won_cards = read_cards(won)
    places: dict[Card, str] = {}
    for card, place in [(c, f"held by {seat}") for seat, c in cards.items()] + [
        (c, "won") for c in won_cards
    ]:
        if card in places:
            raise TableError(f"The {card.symbol} is {places[card]} and also {place}. A deck has only one.")
        places[card] = place
    if len(places) == 52:
        raise TableError(f'All 52 cards are in sight or won, which leaves none for "{me}". Take one out.')
    return cards, sum(card.bit for card in won_cards), ALL ^ sum(card.bit for card in places)
