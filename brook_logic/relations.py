"""Relations between two cards. Each is defined once, here, and everything else derives from it."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from brook_logic._support.arguments import wrong_kind
from brook_logic.cards import ALL, CARDS, Card, CardLike
from brook_logic.errors import QuestionError

RelationLike: TypeAlias = "Relation | str"


class _Masks(dict[Card, int]):
    """For a known card, the mask of the cards that fit with it. Each is worked out when first needed."""

    def __init__(self, fits: Callable[[Card, Card], object]) -> None:
        self._fits = fits

    def __missing__(self, known: Card) -> int:
        mask = self[known] = sum(card.bit for card in CARDS if self._fits(card, known))
        return mask


@dataclass(frozen=True, slots=True, init=False, repr=False)
class Relation:
    """A yes-or-no test of the asker's card against the target's.

    `name` is its short form, and `phrase` completes "Is my card ... theirs?".

    >>> near = Relation("near", lambda mine, theirs: abs(mine.rank - theirs.rank) <= 2, "within two of")
    >>> near("7S", "9D")
    True
    """

    name: str
    holds: Callable[[Card, Card], object] = field(hash=False)
    phrase: str
    askers: _Masks = field(compare=False)
    """For each card of the target's, the asker's cards that get a yes."""
    targets: _Masks = field(compare=False)
    """For each card of the asker's, the target's cards that get a yes."""

    def __init__(self, name: str, holds: Callable[[Card, Card], object], phrase: str | None = None) -> None:
        if not isinstance(name, str) or name.split() != [name]:
            raise QuestionError(f'A relation\'s name is one word, such as "near", and {name!r} is not.')
        if not callable(holds):
            raise QuestionError(
                f'The relation "{name}" needs a function of two cards, '
                "such as lambda mine, theirs: mine.rank == theirs.rank."
            )
        if phrase is not None and not isinstance(phrase, str):
            raise wrong_kind(phrase, f'The relation "{name}" takes a phrase such as "within two of"')
        self._define(name, holds, phrase or f'"{name}" to')
        self._check_compares_two_cards()
        self._warn_of_more_than_two_answers()

    def _define(self, name: str, holds: Callable[[Card, Card], object], phrase: str) -> Relation:
        object.__setattr__(self, "name", name)
        object.__setattr__(self, "holds", holds)
        object.__setattr__(self, "phrase", phrase)
        object.__setattr__(self, "askers", _Masks(holds))
        object.__setattr__(self, "targets", _Masks(lambda theirs, mine: holds(mine, theirs)))
        return self

    def _check_compares_two_cards(self) -> None:
        try:
            masks = {self.askers[card] for card in CARDS}
        except Exception as error:
            raise QuestionError(
                f'The relation "{self}" raised {error!r}. '
                "Its function must take any two cards, mine and theirs, and return True or False."
            ) from error
        if masks in ({0}, {ALL}):
            raise QuestionError(
                f'The relation "{self}" gives {self.holds(CARDS[0], CARDS[1])!r} or the like for every pair '
                "of cards. Its function must return True for some pairs, and False for others."
            )
        if len(masks) == 1 or masks == {0, ALL}:
            raise QuestionError(
                f'The relation "{self}" looks at only one of the cards. A question has to compare two cards, '
                'so "Am I red?" is out, but "Is my card the same color as yours?" is fine.'
            )

    def _warn_of_more_than_two_answers(self) -> None:
        results = (self.holds(mine, theirs) for mine in CARDS for theirs in CARDS)
        yeses = list(dict.fromkeys(r for r in results if isinstance(r, int | float | str) and r))
        if len(yeses) > 1:
            warnings.warn(
                f'The relation "{self}" returns both {yeses[0]!r} and {yeses[1]!r}, and both count as yes. '
                "A relation is a yes-or-no test, so return True or False. For a question with more answers, "
                "use Worlds, as in view.worlds().split(lambda card: card.suit).",
                stacklevel=3,
            )

    def __call__(self, mine: CardLike, theirs: CardLike) -> bool:
        return bool(self.holds(Card(mine), Card(theirs)))

    def __reduce__(self) -> tuple[Callable[..., Relation], tuple[Any, ...]]:
        if BUILT_IN.get(self.name) is self:
            return relation_named, (self.name,)
        return Relation, (self.name, self.holds, self.phrase)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<Relation {self.name}: {self.phrase}>"


def _built_in(name: str, holds: Callable[[Card, Card], bool], phrase: str) -> Relation:
    """These need no trial on every pair of cards, which would slow each start."""
    return object.__new__(Relation)._define(name, holds, phrase)


COLOR = _built_in("color", lambda mine, theirs: mine.color == theirs.color, "the same color as")
SUIT = _built_in("suit", lambda mine, theirs: mine.suit == theirs.suit, "the same suit as")
PARITY = _built_in("parity", lambda mine, theirs: mine.parity == theirs.parity, "the same parity as")
HIGHER = _built_in(">", lambda mine, theirs: mine.rank > theirs.rank, "higher than")
AT_LEAST = _built_in(">=", lambda mine, theirs: mine.rank >= theirs.rank, "at least as high as")
LOWER = _built_in("<", lambda mine, theirs: mine.rank < theirs.rank, "lower than")
AT_MOST = _built_in("<=", lambda mine, theirs: mine.rank <= theirs.rank, "at most as high as")
RANK = _built_in("rank", lambda mine, theirs: mine.rank == theirs.rank, "the same rank as")

STANDARD = (COLOR, SUIT, PARITY, HIGHER, AT_LEAST, LOWER, AT_MOST)
BUILT_IN = {relation.name: relation for relation in (*STANDARD, RANK)}

_SPELLINGS = BUILT_IN | {"colour": COLOR, "≥": AT_LEAST, "≤": AT_MOST}


def relations_by_name(own: Iterable[Relation] = ()) -> dict[str, Relation]:
    """The built-in relations and the user's own, under each name that notation accepts."""
    return _SPELLINGS | {relation.name: relation for relation in own}


def relation_named(name: RelationLike, own: Iterable[Relation] = ()) -> Relation:
    """The relation with this short form, among the built-in ones and the user's own."""
    if isinstance(name, Relation):
        return name
    known = relations_by_name(own)
    if not isinstance(name, str) or name not in known:
        raise QuestionError(
            f"{name!r} is not a relation. Use one of {', '.join(BUILT_IN)}, or make your own with Relation."
        )
    return known[name]
