"""The words for relations and for answers."""

from functools import lru_cache
from typing import NamedTuple

from brook_logic.notes.problems import LineError, quoted
from brook_logic.notes.reading.words import Words, as_typed, trimmed, vocabulary
from brook_logic.relations import AT_LEAST, AT_MOST, COLOR, HIGHER, LOWER, PARITY, RANK, SUIT, Relation

YES = vocabulary("yes y yep yeah yea yup yeh ya yah aye true t 1 👍 ✅ ✓ ✔ ☑")
NO = vocabulary("no n nope nah nay false f 0 👎 ❌ ✗ ✘ ✖ ❎")
_LACKING = (
    "idk, unknown, dunno, unsure, forgot, forgotten, missing, missed, missed it, i forgot, no idea, "
    "not sure, n/a, 🤷, don't know, dont know, i don't know, i dont know, can't remember, cant remember, "
    "don't remember, dont remember, didn't hear, not recorded"
)
UNKNOWN = frozenset(_LACKING.replace("'", " ' ").replace("/", " / ").split(", "))
"""Ways to say that the notes lack something, each as its words with spaces between."""

MARKS = vocabulary("- -> --> => = : , ; . ! | ( ) [ ] '")
"""What may stand between a question and its answer, and mean nothing."""

_SAME_WORD = {
    "higher": "> greater bigger larger more above over gt beats outranks",
    "lower": "< less lesser smaller below under lt",
    "equal": "= equals eq",
    "same": "matches match matching shares share",
    "different": "diff differs differ",
    "color": "colour colors colours col",
    "suit": "suits suite",
    "parity": "oddness evenness",
    "rank": "number value",
    "high": "big large great",
    "low": "small",
    "two": "2",
    "or": "/",
    "not": "no",
}
_MEANING = {word: meaning for meaning, others in _SAME_WORD.items() for word in (meaning, *others.split())}
_FILLERS = vocabulary("is am was has have ' s card a the as than then to from in of with , ; | - :")

_LIKENESSES = {
    COLOR: ("color", "red or black", "black or red"),
    SUIT: ("suit",),
    RANK: ("rank",),
    PARITY: (
        *("parity", "odd or even", "even or odd", "odd even", "even odd"),
        *("divisibility by two", "parity or odd or even"),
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


def _phrases() -> dict[str, Phrase]:
    found = {}
    for relation, names in _LIKENESSES.items():
        for name in names:
            for form in ("{}", "same {}", "{} same", "equal {}", "{} equal", "{} equal equal"):
                found[form.format(name)] = Phrase(relation)
            for form in ("different {}", "{} different"):
                found[form.format(name)] = Phrase(relation, opposite=True)
    found["opposite color"] = Phrase(COLOR, opposite=True)
    found["opposite parity"] = Phrase(PARITY, opposite=True)
    orders = {name: relation for relation, names in _ORDERS.items() for name in names}
    for way, relation in (("higher", AT_LEAST), ("lower", AT_MOST)):
        for form in ("{} equal", "{} or equal", "equal or {}", "{} or same", "same or {}"):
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


def _parted_from_its_sign(said: Words) -> bool:
    """Whether an equals sign follows a word such as "higher", where it may be a mere separator."""
    before = said[: said.index("=")]
    is_order = any(_MEANING.get(word) in ("higher", "lower") for word in before)
    return is_order and before[-1] not in (">", "<", "or", "/")


def read_answer(said: Words, text: str) -> bool | None:
    """Yes, no, or None for an answer that the notes lack. `text` is the line, for messages."""
    answer = trimmed(said, MARKS | {"?"})
    if not answer or " ".join(answer) in UNKNOWN:
        return None
    spoken = {word for word in answer if word not in MARKS}
    # A digit beside another word may be the end of a name, or a count.
    clear = (spoken <= YES or spoken <= NO) and (len(answer) == 1 or not spoken & {"0", "1"})
    is_unsure = "?" in said[said.index(answer[0]) :]
    if clear and not is_unsure and not text.rstrip().endswith((" -1", "\t-1", ",-1")):
        return spoken <= YES
    shown = quoted(as_typed(answer, text))
    if clear and is_unsure:
        cause = f"{shown} has a question mark after it, so it may be a doubt"
    elif clear:
        cause = '"-1" could be a yes or a no'
    elif spoken & YES and spoken & NO:
        cause = f"{shown} could be a yes or a no"
    else:
        cause = f"{shown} is not an answer"
    raise LineError(f"{cause}. End the question with yes or no, or with ? if you do not know.")
