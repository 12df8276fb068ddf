"""The usual ways to misread a table, and the candidates that each would leave."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from brook_logic.cards import DECK, Card, CardSet
from brook_logic.questions import Question
from brook_logic.relations import AT_LEAST, AT_MOST, HIGHER, LOWER, PARITY, Relation
from brook_logic.solver.verdict import own_answers_only
from brook_logic.solver.view import View
from brook_logic.teach.exercises.exercise import Mistake


def _ace_high(card: Card) -> int:
    return 14 if card.rank == 1 else card.rank


def _odd_with_queens(card: Card) -> bool:
    return card.parity == "odd" or card.rank == 12


_ACE_HIGH = {
    HIGHER: Relation(">", lambda mine, theirs: _ace_high(mine) > _ace_high(theirs)),
    AT_LEAST: Relation(">=", lambda mine, theirs: _ace_high(mine) >= _ace_high(theirs)),
    LOWER: Relation("<", lambda mine, theirs: _ace_high(mine) < _ace_high(theirs)),
    AT_MOST: Relation("<=", lambda mine, theirs: _ace_high(mine) <= _ace_high(theirs)),
}
_QUEEN_ODD = {
    PARITY: Relation("parity", lambda mine, theirs: _odd_with_queens(mine) == _odd_with_queens(theirs))
}
_TIES_SWAPPED = {HIGHER: AT_LEAST, AT_LEAST: HIGHER, LOWER: AT_MOST, AT_MOST: LOWER}


def _reading(view: View, instead: dict[Relation, Relation]) -> CardSet:
    """The candidates of someone who takes some relations for others."""
    return view.with_answers(
        (Question(asked.asker, instead.get(asked.relation, asked.relation), asked.target), yes)
        for asked, yes in view.answers
    ).candidates


def _fitting(view: View) -> CardSet:
    """The cards that fit the answers about my card, be they in sight, won or neither."""
    cards = DECK
    for answer in view.answers:
        if view.rules.tells(view.me, answer.question):
            cards &= CardSet.from_mask(view.allowed_by(answer))
    return cards


def misreadings(view: View) -> Iterator[Mistake]:
    """Each usual mistake, with the candidates that it leaves, even where those happen to be right."""
    yield Mistake(
        "forgot-in-sight",
        _fitting(view) - view.won,
        "Look round the table. The deck has one of each card, so a card that you can see cannot be yours.",
    )
    yield Mistake(
        "forgot-won",
        _fitting(view) - view.visible.values(),
        "A card that has been won stays out of the deck, so it cannot be yours.",
    )
    yield Mistake(
        "ace-high",
        _reading(view, _ACE_HIGH),
        "Did you count the ace as high? In Brook it is 1, the lowest card.",
    )
    yield Mistake(
        "ties",
        _reading(view, _TIES_SWAPPED),
        'Check the cards of equal rank. A tie gets a no to "higher" and to "lower", '
        'and a yes to "at least as high" and to "at most as high".',
    )
    yield Mistake(
        "queen-odd",
        _reading(view, _QUEEN_ODD),
        "Did you count the queen as odd? The jack is 11, the queen 12 and the king 13.",
    )
    yield Mistake(
        "no-as-yes",
        view.with_answers((question, True) for question, _ in view.answers).candidates,
        "Check which answers were no. A no keeps exactly the cards that a yes would have ruled out.",
    )
    yield Mistake(
        "ignored-overheard",
        own_answers_only(view).candidates,
        "Other people's questions count too, when they are about your card.",
    )


def not_turned_around(view: View) -> Mistake:
    """The candidates of someone who hears each question about their card as if they had asked it."""
    as_if_mine = (
        (Question(view.me, asked.relation, asked.other_than(view.me) or asked.target), yes)
        for asked, yes in view.answers
        if view.rules.tells(view.me, asked)
    )
    return Mistake(
        "not-turned-around",
        view.with_answers(as_if_mine).candidates,
        "See who asked. When the question is somebody else's, turn it around: "
        "if their card is higher than yours, then yours is lower than theirs.",
    )


def usual_mistakes(view: View, measure: Callable[[CardSet], Any] = CardSet) -> list[Mistake]:
    """The misreadings that would change an answer which is `measure(view.candidates)`.

    >>> view = View({"Ana": "9D", "Ben": "KC"}).hear("me > Ana", True)
    >>> [(mistake.label, mistake.answer) for mistake in usual_mistakes(view, len)]
    [('forgot-in-sight', 16), ('ace-high', 19), ('ties', 18)]
    """
    measured = [m._replace(answer=measure(m.answer)) for m in misreadings(view) if m.answer]
    return distinct(measure(view.candidates), measured)


def distinct(right: Any, mistakes: Iterable[Mistake]) -> list[Mistake]:
    """The mistakes whose answers are wrong. Those that share an answer become one, with the first label."""
    kept: list[Mistake] = []
    for mistake in mistakes:
        place = next((place for place, other in enumerate(kept) if other.answer == mistake.answer), None)
        if place is not None:
            message = f"{kept[place].message}\n\nAnother slip leads to the same answer. {mistake.message}"
            kept[place] = kept[place]._replace(message=message)
        elif mistake.answer != right:
            kept.append(mistake)
    return kept
