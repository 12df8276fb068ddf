"""A doubt as the page shows it: the record that it is about, and its readings in few words."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from brook_logic.notes.records import ME, Doubt, Guess, Reading, Seat
from brook_logic.notes.writing import write_answer, write_cards, write_name
from brook_logic.relations import BUILT_IN
from brook_logic.screens.checker.editable_round import Record

_FEW = 3
_ANSWER = re.compile(rf"(.+) ({'|'.join(BUILT_IN)}) (.+) (yes|no|\?)")
_ANSWERED = {"yes": "Yes", "no": "No", "?": "Not known"}


def is_about(doubt: Doubt, record: Record) -> bool:
    """Whether the record is no more than the reading that stands until one is chosen."""
    if record.line != doubt.line:
        return False
    plain = _plain(record)
    saying = [
        at for at, reading in enumerate(doubt.readings) if _write(reading).removesuffix(" right") == plain
    ]
    return saying == [doubt.taken]


def is_only_the_answer(doubt: Doubt) -> bool:
    """Whether every reading has the same question."""
    return len({_write(reading).rpartition(" ")[0] for reading in doubt.readings if reading.write}) == 1


def may_lack_the_meaning(doubt: Doubt) -> bool:
    """A long list of readings may have been cut short."""
    return doubt.is_open or len(doubt.readings) > _FEW


def first_asker(doubt: Doubt) -> str:
    """Who asks in the first reading that is a question; or else the note-taker."""
    questions = (_ANSWER.fullmatch(_write(reading)) for reading in doubt.readings)
    return next((found[1].strip('"') for found in questions if found), ME)


def _write(reading: Reading) -> str:
    return reading.write.removeprefix("correction: ")


def _plain(record: Record) -> str:
    if isinstance(record, Seat):
        return f"{write_name(record.name)} held {write_cards(record.cards)}"
    if isinstance(record, Guess):
        return f"{write_name(record.seat)} guessed {record.card}"
    return write_answer(record)


class Group(NamedTuple):
    """Readings that have some words in common."""

    shared: str
    choices: dict[int, str]
    """For the place of each reading, the words that are its own."""


def grouped(doubt: Doubt) -> list[Group]:
    """A few readings are given in full. Many would fill a phone's screen, so shared words are said once.

    >>> sevens = [Reading(f"Ana held the 7{pip}", "...") for pip in "♣♦♥♠"]
    >>> for group in grouped(Doubt(1, "7?", "Which card?", (*sevens, Reading("Leave it out", "")))):
    ...     print(*group)
    Ana held the … {0: '7♣', 1: '7♦', 2: '7♥', 3: '7♠'}
     {4: 'Leave it out'}
    """
    if len(doubt.readings) <= _FEW:
        return [Group("", {at: reading.label for at, reading in enumerate(doubt.readings)})]
    kinds: dict[str, dict[int, str]] = {}
    for at, reading in sorted(enumerate(doubt.readings), key=lambda placed: not placed[1].write):
        if found := _ANSWER.fullmatch(_write(reading)):
            asker, relation, target, answer = (part.strip('"') for part in found.groups())
            words = f"{asker} {short_phrase(BUILT_IN[relation].phrase)} {target} ? {_ANSWERED[answer]}"
            kinds.setdefault(answer, {})[at] = words
        else:
            kinds.setdefault(reading.label.partition(" ")[0], {})[at] = reading.label
    groups = [_factored(labels) for labels in kinds.values()]
    rest = {at: words for group in groups if not group.shared for at, words in group.choices.items()}
    return [group for group in groups if group.shared] + [Group("", rest)] * bool(rest)


def short_phrase(phrase: str) -> str:
    return phrase.removeprefix("the ").replace("parity", "odd/even")


def _factored(labels: dict[int, str]) -> Group:
    split = [label.split() for label in labels.values()]
    start = _shared(split)
    end = _shared([words[len(start) :][::-1] for words in split])[::-1]
    if len(labels) == 1 or not (start or end):
        return Group("", {at: _joined(words) for at, words in zip(labels, split, strict=True)})
    own = (_joined(words[len(start) : len(words) - len(end)]) for words in split)
    return Group(_joined([*start, "…", *end]), dict(zip(labels, own, strict=True)))


def _shared(split: list[list[str]]) -> Sequence[str]:
    """The words that all begin with, leaving each at least one of its own."""
    columns = zip(*(words[:-1] for words in split), strict=False)
    return [column[0] for column in takewhile(lambda column: len(set(column)) == 1, columns)]


def _joined(words: Sequence[str]) -> str:
    return " ".join(words).replace(" ?", "?")
