"""The words for relations."""

from functools import lru_cache
from typing import NamedTuple

from brook_logic.notes.reading.words import Words, vocabulary
from brook_logic.relations import AT_LEAST, AT_MOST, COLOR, HIGHER, LOWER, PARITY, RANK, SUIT, Relation

_SAME_WORD = {
    "higher": "> greater bigger larger more above over gt beat beats outrank outranks",
    "lower": "< less lesser smaller below under lt",
    "equal": "= equals eq tied",
    "same": "matches match matching shares share",
    "different": "diff differs differ ≠",
    "color": "colour colors colours col",
    "suit": "suits suite",
    "parity": "oddness evenness",
    "rank": "ranks number value",
    "high": "big large great",
    "low": "small",
    "two": "2",
    "or": "/",
    "not": "no",
    "at least": "atleast",
    "at most": "atmost",
}
_MEANING = {word: meaning for meaning, others in _SAME_WORD.items() for word in (meaning, *others.split())}
_FILLERS = vocabulary("is am was has had have ' s card a the as than then to from in of with , ; | - :")

_LIKENESSES = {
    COLOR: ("color", "red or black", "black or red"),
    SUIT: ("suit",),
    RANK: ("rank",),
    PARITY: (
        *("parity", "odd or even", "even or odd", "odd even", "even odd"),
        *("divisibility by two", "parity or odd or even", "mod two", "o or e"),
    ),
}
_ORDERS = {
    HIGHER: ("higher", "strictly higher"),
    LOWER: ("lower", "strictly lower"),
    AT_LEAST: ("at least", "at least high", "at least equal", "high or higher", "ge", "gte", "geq"),
    AT_MOST: ("at most", "at most high", "at most equal", "at least low", "low or lower", "le", "lte", "leq"),
}


class Phrase(NamedTuple):
    """A relation in somebody's words."""

    relation: Relation
    opposite: bool = False
    """As in "a different suit from": a yes to this is a no to the relation."""
    negated: bool = False
    """As in "not higher than", to which English gives a "no" either meaning."""

    @property
    def is_symmetric(self) -> bool:
        """Whether the order of the two cards does not matter."""
        return self.relation in _LIKENESSES

    @property
    def is_likeness(self) -> bool:
        """Whether it plainly asks if two cards are alike."""
        return self.is_symmetric and not (self.opposite or self.negated)


def _phrases() -> dict[str, Phrase]:
    found = {}
    for relation, names in _LIKENESSES.items():
        for name in names:
            for form in ("{}", "same {}", "{} same", "equal {}", "{} equal", "{} equal equal"):
                found[form.format(name)] = Phrase(relation)
            for form in ("different {}", "{} different"):
                found[form.format(name)] = Phrase(relation, opposite=True)
    found["both odd or both even"] = found["both even or both odd"] = Phrase(PARITY)
    found["opposite color"] = Phrase(COLOR, opposite=True)
    found["opposite parity"] = Phrase(PARITY, opposite=True)
    orders = {name: relation for relation, names in _ORDERS.items() for name in names}
    for way, relation in (("higher", AT_LEAST), ("lower", AT_MOST)):
        for form in ("{} equal", "{} or equal", "equal or {}", "{} or same", "same or {}"):
            orders[form.format(way)] = relation
        for form in ("{} or same rank", "same rank or {}", "equal rank or {}"):
            orders[form.format(way)] = relation
    for name, relation in orders.items():
        found[name] = found[f"{name} rank"] = found[f"rank {name}"] = Phrase(relation)
    return found


_PHRASES = _phrases()
RELATION_WORDS = frozenset(_MEANING) | _FILLERS | {word for phrase in _PHRASES for word in phrase.split()}
"""Every word that can be part of a relation."""


@lru_cache(maxsize=1024)
def read_relation(said: Words) -> Phrase | None:
    """The relation that all of these words name together, if any."""
    # "Higher than a jack" is about a rank, even at a table with a Jack.
    if not said or said[-1] in ("a", "the", "s"):
        return None
    meanings = [_MEANING.get(word, word) for word in said if word not in _FILLERS]
    negated = meanings[:1] == ["not"]
    # "No" negates only in "no higher than". Anywhere else it is an answer, or a name.
    if "no" in said and _MEANING.get((*said, "")[said.index("no") + 1]) not in ("higher", "lower"):
        return None
    phrase = _PHRASES.get(" ".join(meanings[negated:]))
    if phrase is None or ("=" in said and _parted_from_its_sign(said)):
        return None
    return phrase._replace(negated=negated)


def read_split_relation(before: Words, after: Words) -> Phrase | None:
    """A relation on both sides of the target, as in "higher than Ana or equal" or "matches Ana's suit"."""
    after = after[1:] if after[:1] == (",",) else after
    if after[:1] == ("or",):
        # In "not higher than Ana or equal", the "not" may or may not reach the end.
        either = read_relation((*before, *after))
        return either if either and not either.negated else None
    last = read_relation(after) if len(after) == 1 else None
    if not (last and last.is_likeness):
        return None
    phrase = read_relation(before) or read_relation((*before, *after))
    is_whole = any(_MEANING.get(word) in ("same", "equal", "different") for word in before)
    return phrase if phrase and is_whole and phrase.relation == last.relation else None


def _parted_from_its_sign(said: Words) -> bool:
    """Whether an equals sign follows a word such as "higher", where it may be a mere separator."""
    before = said[: said.index("=")]
    is_order = any(_MEANING.get(word) in ("higher", "lower") for word in before)
    return is_order and before[-1] not in (">", "<", "or", "/")
