"""Relations between two cards. Each is defined once, here, and everything else derives from it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, TypeAlias

from brook_logic.cards import CARDS, Card, CardLike
from brook_logic.errors import QuestionError

RelationLike: TypeAlias = "Relation | str"


class _Masks(dict[Card, int]):
    """For a known card, the mask of the cards that fit with it. Each is worked out when first needed."""

    def __init__(self, fits: Callable[[Card, Card], object]) -> None:
        self._fits = fits

    def __missing__(self, known: Card) -> int:
        mask = self[known] = sum(card.bit for card in CARDS if self._fits(card, known))
        return mask


class Relation:
    """A yes-or-no test of the asker's card against the target's.

    `name` is its short form, and `phrase` completes "Is my card ... theirs?".

    >>> near = Relation("near", lambda mine, theirs: abs(mine.rank - theirs.rank) <= 2, "within two of")
    >>> near("7S", "9D")
    True
    """

    __slots__ = ("askers", "holds", "name", "phrase", "targets")

    def __init__(self, name: str, holds: Callable[[Card, Card], object], phrase: str | None = None) -> None:
        if not isinstance(name, str) or name.split() != [name]:
            raise QuestionError(f'A relation\'s name is one word, such as "near", and {name!r} is not.')
        if not callable(holds):
            raise QuestionError(
                f'The relation "{name}" needs a function of two cards, '
                "such as lambda mine, theirs: mine.rank == theirs.rank."
            )
        self.name = name
        self.holds = holds
        self.phrase = phrase or f'"{name}" to'
        # askers[theirs]: the asker's cards that get a yes. targets[mine]: the target's cards that do.
        self.askers = _Masks(holds)
        self.targets = _Masks(lambda theirs, mine: holds(mine, theirs))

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


COLOR = Relation("color", lambda mine, theirs: mine.color == theirs.color, "the same color as")
SUIT = Relation("suit", lambda mine, theirs: mine.suit == theirs.suit, "the same suit as")
PARITY = Relation("parity", lambda mine, theirs: mine.parity == theirs.parity, "the same parity as")
HIGHER = Relation(">", lambda mine, theirs: mine.rank > theirs.rank, "higher than")
AT_LEAST = Relation(">=", lambda mine, theirs: mine.rank >= theirs.rank, "at least as high as")
LOWER = Relation("<", lambda mine, theirs: mine.rank < theirs.rank, "lower than")
AT_MOST = Relation("<=", lambda mine, theirs: mine.rank <= theirs.rank, "at most as high as")
RANK = Relation("rank", lambda mine, theirs: mine.rank == theirs.rank, "the same rank as")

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
