"""The few words of a long line that a card, an answer or a guess came from.

Records know only their line, so the words are found again here. No verdict depends on it.
"""

import re
from collections.abc import Iterable, Sequence

from brook_logic.cards import Card
from brook_logic.notes.records import ME, Guess, NotedAnswer, Seat
from brook_logic.screens.checker.editable_round import Record

LONGEST_WHOLE = 110
_MOST_SEARCHED = 20_000
_MOST_TRIED = 100
_BEFORE, _AFTER = 55, 60
_SENTENCE_END = re.compile(r"[.!;|\t]\s|\t|\s/\s")
_MORE = r"high|bigg|great|larg|above|\bover\b|\bbeat|\bmore\b|outrank|>"
_LESS = r"\blow|small|below|\bunder\b|\bless\b|<"
_RELATIONS = {
    "suit": r"\bsuit",
    "color": r"\bcolou?r",
    "parity": r"parity|\bodd(?:.{1,12}\beven)?|\beven(?:.{1,12}\bodd)?\b",
    "rank": r"(?:same|equal) (?:rank|number|value)|equal",
    ">": f"{_MORE}|{_LESS}",
    "<": f"{_MORE}|{_LESS}",
    ">=": r"at least|at most|or equal|or the same|[≥≤]|[<>]=",
    "<=": r"at least|at most|or equal|or the same|[≥≤]|[<>]=",
}


def places_in(line: str, records: Iterable[Record]) -> dict[int, int]:
    """For the `id` of each record of this line that can be found, where in the line it is."""
    line, places, last_answer = line[:_MOST_SEARCHED], {}, -1
    used: set[int] = set()
    for record in records:
        is_answer = isinstance(record, NotedAnswer)
        # If the word itself is misspelled, a name will do.
        names = "|".join(map(re.escape, _cues(record))) or "$^"
        found = _starts(_pattern(record), line) or _starts(names, line)
        found = [at for at in found if not (is_answer and at in used)]
        # Answers come in the order of the line, unless one was corrected.
        found = [at for at in found if at > last_answer or not is_answer][:_MOST_TRIED] or found[:_MOST_TRIED]
        if found:
            places[id(record)] = at = max(found, key=lambda at: _fit(line, at, _cues(record)))
            if is_answer:
                used.add(last_answer := at)
    return places


def excerpt(line: str, at: int, widen: int = 1) -> str:
    """
    >>> excerpt("It was late. " * 9 + "I was higher than Ana. " + "Then more was said. " * 9, at=123)
    '… I was higher than Ana. Then more was said. Then more was said. …'
    """
    if len(line) <= LONGEST_WHOLE * widen:
        return line
    start, end = max(at - _BEFORE * widen, 0), at + _AFTER * widen
    if ends := [match.end() for match in _SENTENCE_END.finditer(line, start, at)]:
        start = ends[-1 if widen == 1 else 0]
    elif start:
        start = line.find(" ", start, at) + 1 or start
    if end < len(line):
        end = max(line.rfind(" ", at, end + 1), at + _AFTER // 2)
    return f"{'… ' * (start > 0)}{line[start:end].strip()}{' …' * (end < len(line))}"


def _starts(pattern: str, line: str) -> list[int]:
    return [match.start() for match in re.finditer(pattern, line, re.I) if match[0] not in ("as", "As")]


def _pattern(record: Record) -> str:
    if isinstance(record, NotedAnswer):
        name = record.question.relation.name
        return _RELATIONS.get(name, re.escape(name))
    if isinstance(record, Guess):
        return _card_pattern(record.card)
    return _card_pattern(record.card) if record.card else rf"\b{re.escape(record.name)}\b"


def _card_pattern(card: Card) -> str:
    rank = rf"(?:{card.label}|{card.name.split()[0]})"
    return rf"\b{rank}[ -]?(?:of )?(?:{card.suit[:-1]}|{card.suit[0]}\b|{card.pip})|{card.pip} ?{rank}\b"


def _cues(record: Record) -> list[str]:
    """Words that should stand near."""
    if isinstance(record, Seat):
        names = [record.name]
    elif isinstance(record, Guess):
        names = [record.seat, "guess"]
    else:
        names = [record.question.asker, record.question.target]
    return [name.lower() for name in names if name != ME]


def _fit(line: str, at: int, cues: Sequence[str]) -> int:
    near = line[max(at - _BEFORE, 0) : at + _AFTER * 2 // 3].lower()
    return sum(cue in near for cue in cues)
