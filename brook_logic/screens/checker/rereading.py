"""Notes that are read again keep what was settled and corrected on the page, where its line is unchanged."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from difflib import SequenceMatcher
from typing import NamedTuple, TypeAlias

from brook_logic.notes.files import split_lines
from brook_logic.notes.records import Guess, NotedAnswer, Round, Seat
from brook_logic.screens.checker.editable_round import EditableRound, Turn
from brook_logic.screens.checker.scoresheet import Scoresheet, Source

Lines: TypeAlias = Mapping[int, int]
"""The new number of each line that is unchanged. 0, which is no line, stays 0."""
_GONE = -1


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
    source = Source(text, overhearing=old.overhearing).reread()
    if chosen := {
        doubt._replace(line=lines[doubt.line]).key: old.chosen[doubt.key]
        for doubt in old.asked
        if doubt.key in old.chosen and doubt.line in lines
    }:
        # An answer is the place of a reading, so it holds only while the readings are the same.
        readings = {
            doubt._replace(line=lines.get(doubt.line, _GONE)).key: doubt.readings for doubt in old.asked
        }
        same = [doubt.key for doubt in source.asked if readings.get(doubt.key) == doubt.readings]
        source = source.settling({key: chosen[key] for key in same if key in chosen})
    return _corrected(earlier, source, lines)


def with_reading(earlier: Scoresheet, key: str, reading: int) -> Reread:
    """The same notes, with one doubt settled."""
    lines = {line: line for line in range(len(split_lines(earlier.source.text)) + 1)}
    return _corrected(earlier, earlier.source.settling({key: reading}), lines)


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
    for as_read, edited in zip(map(EditableRound, read.rounds), earlier.rounds, strict=False):
        if edited == as_read:
            continue
        as_read, edited = _renumbered(as_read, lines), _renumbered(edited, lines)
        places = {starts[line] for line in _lines_of(as_read.round) if line in starts}
        if len(places) != 1:
            is_whole = False
            continue
        [at] = places
        merged, has_all = _merged(as_read, edited, sheet.rounds[at])
        sheet, is_whole = sheet.with_round(at, merged), is_whole and has_all
    followed = earlier.rounds[len(read.rounds) :]
    if len(sheet.rounds) == len(read.rounds):
        sheet = replace(sheet, rounds=sheet.rounds + followed, is_followed=earlier.is_followed)
    elif followed:
        is_whole = False
    if earlier.rules.overhearing != read.rules.overhearing:
        sheet = replace(sheet, rules=replace(sheet.rules, overhearing=earlier.rules.overhearing))
    return Reread(sheet, is_whole)


def _lines_of(round_: Round) -> set[int]:
    records: list[Seat | NotedAnswer | Guess] = [*round_.seats, *round_.answers, *round_.guesses]
    return {record.line for record in records if record.line > 0}


def _renumbered(edited: EditableRound, lines: Lines) -> EditableRound:
    old = edited.round
    return edited._replace(
        round=old._replace(
            seats=tuple(one._replace(line=lines.get(one.line, _GONE)) for one in old.seats),
            answers=tuple(one._replace(line=lines.get(one.line, _GONE)) for one in old.answers),
            guesses=tuple(one._replace(line=lines.get(one.line, _GONE)) for one in old.guesses),
            line=lines.get(old.line, _GONE),
            won_line=lines.get(old.won_line, _GONE),
        )
    )


def _merged(as_read: EditableRound, edited: EditableRound, new: EditableRound) -> tuple[EditableRound, bool]:
    """`new`, with each change from `as_read` to `edited` that fits it; and whether they all did."""
    if new == as_read:
        return edited, True
    if not set(as_read.names) == set(edited.names) <= set(new.names):
        return new, False
    merged, fits = new._replace(starter=edited.starter, passed=edited.passed), []
    if edited.names != as_read.names:
        fits.append(new.names == as_read.names)
        merged = merged.with_players(edited.names) if fits[-1] else merged
    for name in edited.names:
        if (cards := edited.seat(name).cards) not in (as_read.seat(name).cards, new.seat(name).cards):
            fits.append(new.seat(name) == as_read.seat(name))
            merged = merged.with_cards(name, cards) if fits[-1] else merged
        if (guess := edited.guess(name)) != as_read.guess(name):
            fits.append(new.guess(name) == as_read.guess(name))
            if fits[-1]:
                merged = merged.with_guess(name, guess.card if guess else None, guess and guess.right)
    if edited.round.won not in (as_read.round.won, new.round.won):
        fits.append((new.round.won, new.round.won_line) == (as_read.round.won, as_read.round.won_line))
        merged = merged.with_won(edited.round.won) if fits[-1] else merged

    turns, written = merged.turns, {one.answer for one in new.round.answers}
    place = 0
    for old, turn in _paired(as_read.turns, edited.turns):
        if old is None:
            # A question that was added on the page may since have been written down too.
            if turn and not (isinstance(turn, NotedAnswer) and turn.answer in written):
                fits.append(_line(turn) != _GONE)
                turns[place:place] = [turn] if fits[-1] else []
                place += fits[-1]
        elif old in turns[place:]:
            place = turns.index(old, place)
            turns[place : place + 1] = [turn] if turn else []
            place += bool(turn)
        elif turn != old:
            fits.append(isinstance(turn, NotedAnswer) and turn.answer in written)
    return merged.with_turns(turns), all(fits)


def _paired(as_read: list[Turn], edited: list[Turn]) -> Iterator[tuple[Turn | None, Turn | None]]:
    """Each turn as it was read and as it stands, with None where it was added or taken out."""
    for _, a, a_end, b, b_end in SequenceMatcher(None, as_read, edited, autojunk=False).get_opcodes():
        waiting = edited[b:b_end]
        for old in as_read[a:a_end]:
            yield old, waiting.pop(0) if waiting and _line(waiting[0]) in (0, _line(old)) else None
        yield from ((None, turn) for turn in waiting)


def _line(turn: Turn) -> int:
    return 0 if isinstance(turn, str) else turn.line
