"""A view in propositional logic, with sympy.

There are 17 propositions, all about my card: one for each rank and one for each suit. `seven & spade` says
that it is the 7♠, `heart | diamond` that it is red, and `~king` that it is not a king.

Importing this module imports sympy, which takes a moment.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Any, NamedTuple, TypeAlias

import sympy
from sympy import And, Implies, Not, Or, Symbol, satisfiable
from sympy.logic.boolalg import Boolean

from brook_logic._support.card_spelling import RANK_LABELS, RANK_NAMES, SUITS
from brook_logic.cards import CARDS, DECK, Card, CardLike, CardSet, CardsLike
from brook_logic.errors import QuestionError
from brook_logic.questions import Answer, QuestionLike
from brook_logic.solver.view import View, require_view

Formula: TypeAlias = Any
"""A sympy `Boolean`."""

_TYPESET = {name: rf"\mathsf{{{label}}}" for name, label in zip(RANK_NAMES, RANK_LABELS, strict=True)} | {
    suit[:-1]: rf"\{suit[:-1]}suit" for suit in SUITS
}
_SORT_KEYS = {name: Symbol(f"{place:02}").sort_key() for place, name in enumerate(_TYPESET)}
_LONGEST_LIST = 9


class Proposition(Symbol):  # type: ignore[misc]
    """A symbol that is typeset as on a card, and that keeps the deck's order in a formula."""

    def _latex(self, printer: object) -> str:
        return _TYPESET[self.name]

    def sort_key(self, order: object = None) -> Any:
        return _SORT_KEYS[self.name]


RANKS = tuple(map(Proposition, RANK_NAMES))
ace, two, three, four, five, six, seven, eight, nine, ten, jack, queen, king = RANKS
club, diamond, heart, spade = SUIT_PROPOSITIONS = tuple(Proposition(suit[:-1]) for suit in SUITS)
red, black = diamond | heart, club | spade
odd, even = Or(*RANKS[::2]), Or(*RANKS[1::2])


def exactly_one(*propositions: Formula) -> Formula:
    """At least one is true, and no two are."""
    return And(Or(*propositions), *(~(one & other) for one, other in combinations(propositions, 2)))


ONE_CARD = exactly_one(*RANKS) & exactly_one(*SUIT_PROPOSITIONS)
"""A card has one rank and one suit. Logic does not know this until it is told."""


def card_is(cards: CardsLike) -> Formula:
    """A short formula that is true of this card, or of each of these cards, and of no other.

    >>> card_is("7S"), card_is("QH KH")
    (seven & spade, heart & (queen | king))
    """
    cards = CardSet(cards)
    ranks = {card.index // 4 for card in cards}
    suits = {card.index % 4 for card in cards}
    if len(cards) == len(ranks) * len(suits):
        return _one_of(RANKS, ranks) & _one_of(SUIT_PROPOSITIONS, suits)
    return And(
        *(
            Implies(suit, _one_of(RANKS, {card.index // 4 for card in cards & CARDS[place::4]}))
            for place, suit in enumerate(SUIT_PROPOSITIONS)
        )
    )


def cards_where(claim: Formula) -> CardSet:
    """The cards of which the claim is true.

    >>> print(cards_where(red & (ace | king)))
    AD AH KD KH
    """
    claim = _read_claim(claim)
    return DECK.where(lambda card: claim.xreplace(Model(card)))


def formula(view: View, question: QuestionLike, yes: bool = True) -> Formula:
    """What this answer would say about my card.

    >>> formula(View({"Ana": "JS"}), "me > Ana", False)
    ~(queen | king)
    """
    require_view(view)
    answer = Answer.parse((question, yes), view.seats)
    asker, relation, target = answer.question.asker, answer.question.relation, answer.question.target
    if view.me not in (asker, target):
        return sympy.true if relation(view.visible[asker], view.visible[target]) == yes else sympy.false
    if_yes = DECK.where(lambda card: relation(view.visible.get(asker, card), view.visible.get(target, card)))
    said = card_is(if_yes)
    if yes:
        return said
    # Negating a case for each suit would be hard to read, and slow to solve.
    return card_is(~if_yes) if said.has(Implies) else Not(said)


class Model(dict[Formula, Any]):
    """True or false for each proposition: the world in which my card is `card`."""

    def __init__(self, card: CardLike) -> None:
        self.card = Card(card)
        true = (RANKS[self.card.index // 4], SUIT_PROPOSITIONS[self.card.index % 4])
        super().__init__({p: sympy.true if p in true else sympy.false for p in RANKS + SUIT_PROPOSITIONS})

    def __repr__(self) -> str:
        rank, suit = (proposition for proposition, value in self.items() if value)
        return f"{self.card.symbol}: {rank} and {suit} are true, and the other 15 propositions are false"

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(repr(self))


class Fact(NamedTuple):
    """A formula that I know to be true, and how I know."""

    reason: str
    formula: Formula


@dataclass(frozen=True, slots=True, init=False, repr=False)
class Knowledge:
    """All that a view knows, as formulas. A notebook shows it typeset.

    >>> knowledge = Knowledge(View({"Ana": "QS"}).hear("me > Ana", True))
    >>> knowledge.entails(king), knowledge.entails("KS"), knowledge.counterexample(~heart).card
    (True, False, Card('KH'))
    """

    facts: tuple[Fact, ...]
    formula: Formula

    def __init__(self, view: View) -> None:
        object.__setattr__(self, "facts", tuple(_facts(require_view(view))))
        object.__setattr__(self, "formula", And(ONE_CARD, *(fact.formula for fact in self.facts)))

    def entails(self, claim: Formula | CardLike) -> bool:
        """Whether the claim is true in every model. Knowledge that has no model entails everything."""
        return self.counterexample(claim) is None

    def counterexample(self, claim: Formula | CardLike) -> Model | None:
        """A model of all that I know in which the claim is false, or None if there is none."""
        found = satisfiable(self.formula & ~_read_claim(claim))
        return Model(_card_of(found)) if found else None

    @property
    def candidates(self) -> CardSet:
        """The card of each model."""
        return CardSet(_card_of(found) for found in satisfiable(self.formula, all_models=True) if found)

    def __repr__(self) -> str:
        width = max((len(fact.reason) for fact in self.facts), default=0)
        lines = [f"{fact.reason:<{width}}  {fact.formula}" for fact in self.facts]
        return "\n".join(["My card has exactly one rank and exactly one suit.", *lines])

    def _repr_html_(self) -> str:
        from brook_logic.render.formulas import facts_html

        return facts_html([(fact.reason, sympy.latex(fact.formula)) for fact in self.facts])


def _facts(view: View) -> Iterator[Fact]:
    for seat, card in view.visible.items():
        yield Fact(f"{seat} holds the {card.symbol}", ~card_is(card))
    for card in view.won:
        yield Fact(f"the {card.symbol} is won", ~card_is(card))
    for answer in view.answers:
        if view.rules.counts_for(view.me, answer.question):
            yield Fact(str(answer), formula(view, *answer))


def _one_of(propositions: tuple[Formula, ...], places: set[int]) -> Formula:
    if len(places) > _LONGEST_LIST or len(places) == len(propositions):
        return ~Or(*(proposition for place, proposition in enumerate(propositions) if place not in places))
    return Or(*(propositions[place] for place in places))


def _card_of(values: dict[Formula, bool]) -> Card:
    return next(card for card in CARDS if values[RANKS[card.index // 4]] and values[_suit_of(card)])


def _suit_of(card: Card) -> Formula:
    return SUIT_PROPOSITIONS[card.index % 4]


def _read_claim(claim: object) -> Formula:
    if isinstance(claim, str | Card | CardSet):
        return card_is(claim)
    if not isinstance(claim, Boolean):
        raise QuestionError(
            f'{claim!r} is not a claim. Give a card, such as "7S", or a formula, such as seven & ~heart. '
            "In a formula, write & for and, | for or, and ~ for not."
        )
    if strangers := sorted(map(str, claim.free_symbols - {*RANKS, *SUIT_PROPOSITIONS})):
        raise QuestionError(
            f'The symbol "{strangers[0]}" says nothing about my card. '
            "Import the propositions, from ace to king and from club to spade, from brook_logic.solver.logic."
        )
    return claim
