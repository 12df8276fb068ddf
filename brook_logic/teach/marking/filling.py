"""Puts a class's marks in one column of a gradebook, and says who was left out and why."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from brook_logic._support.wording import count, listing
from brook_logic.errors import BrookError
from brook_logic.teach.marking.gradebook import NUMBER, Column, Gradebook, Person
from brook_logic.teach.marking.mark_sheet import as_text
from brook_logic.teach.marking.marks import Marks, Script
from brook_logic.teach.marking.matching import Match, matches
from brook_logic.teach.marking.names import words_of
from brook_logic.teach.marking.summary import Entry, Section, described

_BLANKS = ("", "-")
_MOST_NAMED = 5
IN_DOUBT = "Not entered, since it is not certain who this is"


class Unsure(NamedTuple):
    """A student whom only the teacher can find in the gradebook."""

    who: str
    why: str
    suggested: list[Person]
    """Without those whose row is somebody else's."""
    told: Person | None


class Filled(NamedTuple):
    data: bytes
    entered: int
    headline: str
    sections: list[Section]
    """All that the teacher should settle before importing it."""
    unsure: list[Unsure]
    unclaimed: list[Person]


def fill(book: Gradebook, marks: Marks, wanted: str | None = None, rows: Mapping[str, int] = {}) -> Filled:
    """`wanted` names the column. `rows` has the row that the teacher gave to each `Unsure.who`."""
    if not (out_of := marks.out_of):
        raise BrookError(f"Nothing in {marks.subject} earns a mark, so there is none for the gradebook.")
    column = book.column(wanted, out_of, is_for_lessons=bool(marks.lessons))
    points, decimal_mark = book.points(column), book.decimal_mark(column)
    students, people = [one.student for one in marks.scripts], {one.row: one for one in book.people}
    labels = [described(script) for script in marks.scripts]
    told = {at: people[rows[who]] for at, who in enumerate(labels) if rows.get(who) in people}
    untold = matches(students, book)
    found = list(zip(marks.scripts, matches(students, book, told) if told else untold, strict=True))
    claimed = {person.row for _, match in found if not match.doubt for person in match.people}
    unsure = []
    for at, (_, match) in enumerate(found):
        if match.doubt or at in told:
            # The suggestions stay as they were, so that nothing moves under the teacher's finger.
            doubt, chosen = untold[at] if at in told else match, told.get(at)
            free = [one for one in doubt.people[:_MOST_NAMED] if one == chosen or one.row not in claimed]
            free += [chosen] if chosen and chosen not in free else []
            unsure.append(Unsure(labels[at], doubt.doubt, free, chosen))

    values: dict[int, str] = {}
    doubts, unmarked, kept, replaced = [], [], [], []
    for script, match in found:
        mark = scaled(script.right, out_of, points or Decimal(out_of)).replace(".", decimal_mark)
        if match.doubt:
            doubts.append(_doubt(script, match, mark))
            continue
        for person in match.people:
            before = book.sheet.words(person.row, column.place)
            if not script.earns_a_mark:
                unmarked.append(Entry(_with_id(person)))
            elif before not in _BLANKS and not NUMBER.fullmatch(before):
                kept.append(Entry(f'{person.name} has "{before}", and earned {mark}.'))
            else:
                values[person.row] = mark
                if before not in _BLANKS and _trimmed(before) != _trimmed(mark):
                    replaced.append(Entry(f"{person.name}: {before} is now {mark}."))

    sections = [
        Section("Check what was marked", list(_seldom_begun(marks))),
        Section(IN_DOUBT, doubts),
        Section("Not entered, since there is no work to mark", unmarked),
        Section("Not entered, since the cell holds words", kept),
        Section("No hand-in, so left as they were", list(_absentees(book, found))),
        Section("Earlier marks that were replaced", replaced),
    ]
    headline = _headline(book, column, len(values), out_of)
    sections = [one for one in sections if one.entries]
    unclaimed = [person for person in book.people if person.row not in claimed]
    return Filled(_written(book, column, values), len(values), headline, sections, unsure, unclaimed)


def _headline(book: Gradebook, column: Column, entered: int, out_of: int) -> str:
    which, points = "The column" if column in book.columns else "The new column", book.points(column)
    words = (
        f'{which} "{column.heading}" has new marks for {entered:,} of {count(len(book.people), "student")}'
    )
    if points is None:
        return f"{words}, out of {out_of}. They are not scaled, since the file does not give its points."
    return (
        f"{words}, out of {out_of}."
        if points == out_of
        else f"{words}, scaled from {out_of} to {column.points}."
    )


def scaled(right: int, out_of: int, points: Decimal) -> str:
    """
    >>> scaled(5, 6, Decimal(10)), scaled(6, 6, Decimal("100.00")), scaled(1, 8, Decimal(1))
    ('8.33', '100', '0.13')
    """
    mark = (points * right / out_of).quantize(Decimal("0.01"), ROUND_HALF_UP)
    return _trimmed(f"{min(mark, points):f}")


def _trimmed(number: str) -> str:
    number = number.replace(",", ".")
    return number.rstrip("0").removesuffix(".") if "." in number else number


def _written(book: Gradebook, column: Column, values: dict[int, str]) -> bytes:
    if column in book.columns:
        return book.sheet.with_column(column.place, values)
    rows = range(book.header or 0, len(book.sheet.rows))
    blanks = {row: "" for row in rows if len(book.sheet.rows[row]) > 1 or book.sheet.words(row, 0)}
    heading = {} if book.header is None else {book.header: as_text(column.heading)}
    return book.sheet.with_column(column.place, blanks | values | heading)


def _doubt(script: Script, match: Match, mark: str) -> Entry:
    names = listing((_with_id(person) for person in match.people[:_MOST_NAMED]), "or")
    details = [match.doubt + (f" It may be {names}." if names else "")]
    return Entry(described(script), [*details, *[f"The mark would be {mark}."] * script.earns_a_mark])


def _with_id(person: Person) -> str:
    return f"{person.name} (ID {person.id})" if person.id else person.name


def _absentees(book: Gradebook, found: Sequence[tuple[Script, Match]]) -> Iterator[Entry]:
    """Without those who are named in a doubt, since they may well have handed in."""
    named = (match.people[: _MOST_NAMED if match.doubt else None] for _, match in found)
    present = {person.row for people in named for person in people}
    # A word in a file that is not its owner's name may be a partner's.
    signed: dict[str, Script] = {}
    for script, match in found:
        own = {word for person in match.people for word in words_of(person.name)}
        for word in set(words_of(script.student.typed_name[:200])) - own if not match.doubt else ():
            signed.setdefault(word, script)
    for person in (person for person in book.people if person.row not in present):
        details = []
        if partner := next((signed[word].student for word in words_of(person.name) if word in signed), None):
            details.append(f'The file from {partner.name[:60]} is signed "{partner.typed_name[:60]}".')
        yield Entry(_with_id(person), details)


def _seldom_begun(marks: Marks) -> Iterator[Entry]:
    """One student who runs ahead would otherwise lower everybody's mark, unnoticed."""
    scripts = [script for script in marks.scripts if script.earns_a_mark]
    begun = Counter(
        lesson for script in scripts for lesson in {one.lesson for one in script.items if one.marked.result}
    )
    for lesson in marks.lessons:
        if 2 * begun[lesson.number] < len(scripts):
            yield Entry(
                f"Lesson {lesson.number} counts towards every mark, and only {begun[lesson.number]} of "
                f"{len(scripts)} began it. If it was not set, choose the lessons to mark."
            )
