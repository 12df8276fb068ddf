"""Who is speaking in a line, and the words around a question that are no part of it."""

from collections.abc import Iterator
from typing import NamedTuple

from brook_logic.notes.problems import LineError
from brook_logic.notes.reading.answers import MARKS
from brook_logic.notes.reading.card_notes import starts_with_a_card
from brook_logic.notes.reading.names import THEIRS, YOURS, Names
from brook_logic.notes.reading.phrases import RELATION_WORDS
from brook_logic.notes.reading.words import Words, vocabulary, words
from brook_logic.notes.records import ME

_ASKS = vocabulary("asks asked ask")
OPENERS = vocabulary("is am was does do if whether")
_SAYS = vocabulary("said says answered answers replied")
_LEAD_INS = vocabulary("ok okay so then and next now q question")


class Voice(NamedTuple):
    """Who is speaking, if the line says, and the word at which they begin."""

    speaker: str | None
    start: int
    other: str | None = None
    """Whom they address, as in "I asked Ana", or a table's target."""
    words_for_other: frozenset[str] = YOURS | THEIRS
    is_reported: bool = False
    """As in "Ana asked if she was", where "she" is the speaker."""
    listener: str | None = None
    """Who was asked, in "Ana asked Ben if"."""
    is_narrated: bool = False
    """Whether it is reported with no colon or comma, after which the speaker's own words might follow."""


def voices(said: Words, names: Names) -> Iterator[Voice]:
    """Each way that the line could open with a speaker, such as "Ana:", "Ana asks" or "I asked Ben if"."""
    openings = list(names.at(said, 0))
    if names.me and said[:1] == ("i",) and len(said) > 1 and said[1] in _ASKS:
        # "I asked if my card" is never Ida.
        if said[2:3] in (("if",), ("whether",)) and said[3:4] in (("my",), ("mine",), ("i",)):
            openings = [(seat, end) for seat, end in openings if words(seat) == said[:end]]
        openings.append((names.me, 1))
    for seat, end in openings:
        end += 3 * (said[end : end + 4] == ("'", "s", "turn", ":"))
        asks = end < len(said) and said[end] in _ASKS
        start = end + asks
        start += said[start : start + 1] in ((":",), ("-",)) or (asks and said[start : start + 1] == (",",))
        if start > end:
            is_reported = asks and seat != ME and said[start : start + 1] in (("if",), ("whether",))
            yield Voice(seat, start, is_reported=is_reported, is_narrated=is_reported and start == end + 1)
        if start > end or said[end : end + 1] == ("to",):
            for other, after in names.at(said, max(start, end + 1)):
                mark, opener = (*said[after : after + 2], "", "")[:2]
                # In "Ana: Ben: is mine", Ana may be passing on what Ben said.
                if opener in OPENERS and (mark == "," or (mark == ":" and (asks or start == end))):
                    yield Voice(seat, after + 1, other, YOURS)
                elif asks and mark in ("if", "whether"):
                    yield (
                        Voice(seat, after, other, THEIRS)
                        if seat == ME
                        else Voice(seat, after, is_reported=True, listener=other, is_narrated=True)
                    )


def without_answerer(said: Words, names: Names) -> Words:
    """An answer without the "Ben said" or "answer:" before it."""
    start = next((at for at, word in enumerate(said) if word not in MARKS and word != "?"), len(said))
    if start + 1 >= len(said):
        return said
    if said[start] in ("answer", "ans") or said[start : start + 2] == ("a", ":"):
        return said[start + 1 :]
    # With no mark before it, the name may be a second target.
    for _, end in names.at(said, start) if start else ():
        if end + 1 < len(said) and (said[end] in _SAYS or (said[end] == ":" and "?" in said[:start])):
            return said[end + 1 :]
    return said


def without_surname(said: Words, names: Names) -> Words:
    """A chat's "Ana Lopez: ..." as "Ana: ...", at a table with one Ana."""
    end = said.index(":") if ":" in said[:4] else 0
    is_full_name = end > 1 and len(names.fitting(said[:1])) == 1 and not names.fitting(said[:end])
    if is_full_name and all(_may_be_a_surname(word, names) for word in said[1:end]):
        return (said[0], *said[end:]) if words(names.fitting(said[:1])[0]) == said[:1] else said
    return said


def _may_be_a_surname(word: str, names: Names) -> bool:
    has_meaning = word in RELATION_WORDS | _ASKS | _SAYS or word.startswith(("guess", "said", "call"))
    return word.isalpha() and not has_meaning and not names.fitting((word,))


def without_lead_in(said: Words, names: Names) -> Words:
    """The line without an opening "ok so", "Q1" or "3:", unless that is somebody's name."""
    if said[:2] == ("q", ":") and (seats := names.fitting(("q",))) and words(seats[0]) != ("q",):
        raise LineError(f'"Q:" could be {seats[0]}, or mark a question. Write the name, or leave it out.')
    for _ in range(3):
        is_lead_in = len(said) > 2 and (said[0] in _LEAD_INS or said[0].removeprefix("q").isdecimal())
        if not is_lead_in or any(names.at(said, 0)) or starts_with_a_card(said):
            break
        said = said[2:] if said[1] in (":", ",", "-") else said[1:]
    return said
