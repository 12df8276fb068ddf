"""What one player has seen and heard, and the cards that this leaves. All other deduction starts here."""

from collections.abc import Iterable, Mapping
from math import log2
from types import MappingProxyType
from typing import Self

from brook_logic.cards import ALL, Card, CardLike, CardSet, CardsLike, read_cards
from brook_logic.errors import TableError
from brook_logic.house_rules import HouseRules, rules_or_usual
from brook_logic.questions import Answer, AnswerLike, QuestionLike, read_answers
from brook_logic.seats import read_seats


class Facts:
    """The cards in sight, the won cards and the answers heard. They never change, and never hold my card.

    This is the half of a `View` that verdicts, splits and explanations are worked out from.
    """

    __slots__ = ("_answers", "_candidates", "_me", "_rules", "_unseen", "_visible", "_won")

    def __init__(
        self,
        visible: Mapping[str, CardLike],
        won: CardsLike = (),
        me: str = "me",
        rules: HouseRules | None = None,
        answers: Iterable[AnswerLike] = (),
    ) -> None:
        self._me = me
        self._visible = _read_visible(visible, me)
        self._won, self._unseen = _won_and_unseen(self._visible, read_cards(won), me)
        self._rules = rules_or_usual(rules)
        self._answers = read_answers(answers, self.seats)
        self._candidates: CardSet | None = None

    @classmethod
    def of_each_seat(cls, deal: dict[str, Card], won: CardSet, rules: HouseRules) -> dict[str, Self]:
        """What each player sees of a deal that has been checked already: every card but their own."""
        undealt = ALL ^ won.mask ^ sum([card.bit for card in deal.values()])
        views = {}
        for seat, card in deal.items():
            view = views[seat] = object.__new__(cls)
            view._me, view._visible, view._rules = seat, deal.copy(), rules
            del view._visible[seat]
            view._won, view._unseen = won.mask, undealt | card.bit
            view._answers, view._candidates = (), None
        return views

    @property
    def me(self) -> str:
        return self._me

    @property
    def visible(self) -> Mapping[str, Card]:
        """Each other seat's card."""
        return MappingProxyType(self._visible)

    @property
    def seats(self) -> tuple[str, ...]:
        """My seat, and then the others."""
        return self._me, *self._visible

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
        """The unseen cards that every answer allows. Empty if the answers contradict each other."""
        if self._candidates is None:
            left = self._unseen
            for answer in self._answers:
                left &= self.allowed_by(answer)
            self._candidates = CardSet.from_mask(left)
        return self._candidates

    @property
    def bits(self) -> float:
        """The information still missing: each bit halves the candidates."""
        return log2(len(self.candidates) or 1)

    def allowed_by(self, answer: Answer) -> int:
        """The mask of the cards that mine could be, going by this answer alone."""
        question, visible = answer.question, self._visible
        if not self._rules.counts_for(self._me, question):
            return ALL
        if question.asker == self._me:
            if_yes = question.relation.askers[visible[question.target]]
        elif question.target == self._me:
            if_yes = question.relation.targets[visible[question.asker]]
        else:
            # I can see both cards. A true answer tells me nothing, and no card of mine mends a false one.
            if_yes = ALL if question.relation.holds(visible[question.asker], visible[question.target]) else 0
        return if_yes if answer.yes else ALL ^ if_yes

    def history(self) -> list[CardSet]:
        """My candidates before any answer, and then after each."""
        masks = [self._unseen]
        for answer in self._answers:
            masks.append(masks[-1] & self.allowed_by(answer))
        return [CardSet.from_mask(mask) for mask in masks]

    def ruled_out_by(self, card: CardLike) -> Answer | None:
        """The first answer that removed the card. None for a candidate, a card in sight or a won one."""
        bit = Card(card).bit & self._unseen
        return next((answer for answer in self._answers if bit & ~self.allowed_by(answer)), None)

    def hear(self, question: QuestionLike, yes: bool) -> Self:
        """The view after one more answer, whoever asked."""
        return self.with_parsed_answers((*self._answers, Answer.parse((question, yes), self.seats)))

    def with_answers(self, answers: Iterable[AnswerLike]) -> Self:
        """The same cards, had these been the only answers."""
        return self.with_parsed_answers(read_answers(answers, self.seats))

    def with_parsed_answers(self, answers: tuple[Answer, ...]) -> Self:
        """`with_answers`, for answers that have been read already and are known to be about these seats."""
        new = object.__new__(type(self))
        new._me, new._visible, new._rules = self._me, self._visible, self._rules
        new._won, new._unseen = self._won, self._unseen
        new._answers, new._candidates = answers, None
        return new

    def _key(self) -> tuple[object, ...]:
        return self._me, frozenset(self._visible.items()), self._won, self._rules, self._answers

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Facts) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())


def _read_visible(visible: Mapping[str, CardLike], me: str) -> dict[str, Card]:
    if not isinstance(visible, Mapping):
        raise TableError(f'visible= gives each other seat its card, as in {{"Ana": "7S"}}, not {visible!r}.')
    if isinstance(me, str) and me in visible:
        raise TableError(f'"{me}" cannot see their own card. Leave that seat out of visible=.')
    read_seats([me, *visible])
    return {seat: Card(card) for seat, card in visible.items()}


def _won_and_unseen(visible: dict[str, Card], won: list[Card], me: str) -> tuple[int, int]:
    """The masks of the won and of the unseen cards. Refuses a card that is in two places."""
    places = [(card, f"held by {seat}") for seat, card in visible.items()] + [(card, "won") for card in won]
    unseen = ALL
    for card, place in places:
        if not unseen & card.bit:
            first = next(where for other, where in places if other is card)
            raise TableError(f"The {card.symbol} is {first} and also {place}. A deck has only one.")
        unseen ^= card.bit
    if not unseen:
        raise TableError(f'All 52 cards are in sight or won, which leaves none for "{me}". Take one out.')
    return sum(card.bit for card in won), unseen
