"""Notes that are read again keep what was settled and corrected on the page, where its line is unchanged."""

from collections.abc import Mapping
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import islice, product
from typing import NamedTuple, TypeAlias

from brook_logic.notes.files import split_lines
from brook_logic.notes.judging.rounds import judge_notes
from brook_logic.notes.problems import NotesError
from brook_logic.notes.reading import read_notes
from brook_logic.notes.records import Doubt, Round
from brook_logic.screens.checker.editable_round import EditableRound, records_of
from brook_logic.screens.checker.merging import GONE, merge
from brook_logic.screens.checker.scoresheet import Scoresheet, Source

Lines: TypeAlias = Mapping[int, int]
"""The new number of each line that is unchanged. 0, which is no line, stays 0."""
_MOST_WAYS = 64


class Reread(NamedTuple):
    sheet: Scoresheet
    is_whole: bool
    """Whether it has every correction of the earlier sheet."""


def with_text(earlier: Scoresheet, text: str) -> Reread:
    """Notes that the reader refuses raise a `NotesError`."""
    old = earlier.source
    has_changes = earlier.is_edited or old.chosen or old.overhearing is not None
    if not (has_changes and (lines := _unchanged_lines(old.text, text))):
        return Reread(Scoresheet.read(Source.of(text)), not earlier.is_edited)
    source = Source(text, overhearing=old.overhearing, asks_all=old.asks_all).reread()
    if chosen := {
        doubt._replace(line=lines[doubt.line]).key: old.chosen[doubt.key]
        for doubt in old.asked
        if doubt.key in old.chosen and doubt.line in lines
    }:
        # An answer is the place of a reading, so it holds only while the readings are the same.
        readings = {
            doubt._replace(line=lines.get(doubt.line, GONE)).key: doubt.readings for doubt in old.asked
        }
        same = [doubt.key for doubt in source.asked if readings.get(doubt.key) == doubt.readings]
        by_hand = {
            doubt._replace(line=lines.get(doubt.line, GONE)).key
            for doubt in old.asked
            if doubt.key in old.by_hand
        }
        source = replace(source, by_hand=frozenset(by_hand).intersection(same))
        source = source.settling({key: chosen[key] for key in same if key in chosen})
    return _corrected(earlier, source, lines)


def with_reading(earlier: Scoresheet, key: str, reading: int) -> Reread:
    """The same notes, with one doubt settled."""
    return _with_source(earlier, earlier.source.settling({key: reading}))


def with_correction_for(corrected: Scoresheet, doubt: Doubt) -> Scoresheet:
    """The rounds stay as they stand, and now count as the answer to this doubt."""
    return replace(corrected, source=corrected.source.settled_by_hand(doubt))


def with_overhearing(earlier: Scoresheet, overhearing: bool) -> Reread:
    """The rule decides which doubts matter, so any notes are read again."""
    sheet = replace(earlier, rules=replace(earlier.rules, overhearing=overhearing))
    if not earlier.source.text:
        return Reread(sheet, True)
    return _with_source(sheet, replace(earlier.source, overhearing=overhearing).reread())


def with_doubts_that_matter(sheet: Scoresheet) -> Scoresheet:
    """A doubt that made no difference to the notes as written may make one to the corrected rounds."""
    source = sheet.source
    if source.notes.doubts or not (sheet.is_edited and source.unasked):
        return sheet
    keys, results = [doubt.key for doubt in source.unasked], _results(sheet)
    # The reader tried all these ways before it left them unasked, so they are few.
    for places in islice(product(*(range(len(doubt.readings)) for doubt in source.unasked)), _MOST_WAYS):
        chosen = {**source.chosen, **dict(zip(keys, places, strict=True))}
        notes = read_notes(source.text, (), chosen, source.overhearing)
        others = _results(_with_source(sheet, replace(source, notes=notes)).sheet)
        if any(others.get(key) != result for key, result in results.items()):
            return replace(sheet, source=replace(source, asks_all=True).reread())
    return sheet


def _results(sheet: Scoresheet) -> dict[tuple[int, str], object]:
    try:
        results = judge_notes(sheet.notes).results
    except NotesError:
        return {}
    return {(each.round, each.player): (each.guess, each.verdict, each.candidates) for each in results}


def _with_source(earlier: Scoresheet, source: Source) -> Reread:
    return _corrected(earlier, source, {line: line for line in range(len(split_lines(source.text)) + 1)})


def _unchanged_lines(old: str, new: str) -> Lines:
    """None, unless half of the old lines are there: two games can have a line in common by chance."""
    before, after = (
        {number: line.strip() for number, line in enumerate(split_lines(text), 1) if line.strip()}
        for text in (old, new)
    )
    olds, news = list(before), list(after)
    blocks = SequenceMatcher(None, list(before.values()), list(after.values())).get_matching_blocks()
    lines = {olds[a + n]: news[b + n] for a, b, size in blocks for n in range(size)}
    return {0: 0, **lines} if lines and 2 * len(lines) >= len(before) else {}


def _corrected(earlier: Scoresheet, source: Source, lines: Lines) -> Reread:
    sheet, read, is_whole = Scoresheet.read(source), earlier.source.notes, True
    if not earlier.is_edited:
        return Reread(sheet, is_whole)
    starts = {line: at for at, each in enumerate(source.notes.rounds) for line in _lines_of(each)}
    for at, (as_read, edited) in enumerate(zip(earlier.source.rounds, earlier.rounds, strict=False)):
        if edited == as_read:
            continue
        as_read, edited = _renumbered(as_read, lines), _renumbered(edited, lines)
        places = {starts[line] for line in _lines_of(as_read.round) if line in starts}
        if source.text == earlier.source.text and len(source.rounds) == len(read.rounds):
            places = {at}
        if len(places) != 1:
            is_whole = False
            continue
        [place] = places
        merged, has_all = merge(as_read, edited, sheet.rounds[place])
        sheet, is_whole = sheet.with_round(place, merged), is_whole and has_all
    followed = earlier.rounds[len(read.rounds) :]
    if len(sheet.rounds) == len(read.rounds):
        sheet = replace(sheet, rounds=sheet.rounds + followed, is_followed=earlier.is_followed)
    elif followed:
        is_whole = False
    if earlier.rules.overhearing != read.rules.overhearing:
        sheet = replace(sheet, rules=replace(sheet.rules, overhearing=earlier.rules.overhearing))
    return Reread(sheet, is_whole)


def _lines_of(round_: Round) -> set[int]:
    return {record.line for record in records_of(round_) if record.line > 0}


def _renumbered(edited: EditableRound, lines: Lines) -> EditableRound:
    old = edited.round
    return edited._replace(
        round=old._replace(
            seats=tuple(one._replace(line=lines.get(one.line, GONE)) for one in old.seats),
            answers=tuple(one._replace(line=lines.get(one.line, GONE)) for one in old.answers),
            guesses=tuple(one._replace(line=lines.get(one.line, GONE)) for one in old.guesses),
            line=lines.get(old.line, GONE),
            won_line=lines.get(old.won_line, GONE),
        )
    )
