"""Statements about the student's card, as an assignment spells them: `if red then odd`."""

import re
from typing import NamedTuple

from brook_logic.cards import DECK, Card, CardSet
from brook_logic.errors import BrookError
from brook_logic.notes.problems import quoted
from brook_logic.relations import AT_LEAST, AT_MOST, HIGHER, LOWER
from brook_logic.teach.exercises.statements import SIMPLE

_COMPARISONS = {"higher than": HIGHER, "at least": AT_LEAST, "lower than": LOWER, "at most": AT_MOST}


class ClaimError(BrookError, ValueError):
    """Words that are no statement about a card."""


class Claim(NamedTuple):
    sentence: str
    cards: CardSet
    """Those that it is true of."""
    converse: CardSet | None = None
    """For an implication, the cards that its converse is true of."""


def read_claim(text: str) -> Claim:
    """
    >>> claim = read_claim("if a heart, then not higher than J")
    >>> claim.sentence, str(~claim.cards)
    ('If your card is a heart, then it is not higher than J.', 'QH KH')
    """
    words = " ".join(text.lower().split()).removesuffix(".")
    if parts := re.fullmatch(r"if (.+?),? then (.+)", words):
        (first, given), (second, follows) = _simple(parts[1]), _simple(parts[2])
        return Claim(f"If your card is {first}, then it is {second}.", ~given | follows, ~follows | given)
    if parts := re.fullmatch(r"(.+?) (and|or) (.+)", words):
        (first, one), (second, other) = _simple(parts[1]), _simple(parts[3])
        if parts[2] == "and":
            return Claim(f"Your card is {first} and it is {second}.", one & other)
        return Claim(f"Your card is {first} or it is {second}, or both.", one | other)
    only, cards = _simple(words)
    return Claim(f"Your card is {only}.", cards)


def _simple(text: str) -> tuple[str, CardSet]:
    words = text.removeprefix("not ")
    if compared := re.fullmatch(rf"({'|'.join(_COMPARISONS)}) (10|[2-9ajqk])", words):
        relation, rank = _COMPARISONS[compared[1]], compared[2].upper()
        said, cards = f"{compared[1]} {rank}", DECK.where(lambda card: relation(card, Card(f"{rank}S")))
    elif words in SIMPLE:
        said, cards = words, SIMPLE[words]
    else:
        raise ClaimError(
            f"{quoted(text)} is not something that a card can be. Write red, black, odd, even, a face card, "
            'a suit as in "a heart", or a comparison as in "higher than 9" or "at most Q". '
            'Each may begin with "not", and two may be joined by "and", "or" or "if ... then ...".'
        )
    return (said, cards) if words == text else (f"not {said}", ~cards)
