"""The rounds as a file of notes, with comments that keep the order of play for a game that is resumed."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence

from brook_logic.notes.records import MOST_ANSWERS, Notes
from brook_logic.notes.writing import write_notes
from brook_logic.screens.checker.editable_round import EditableRound, asker_of

_COMMENT = re.compile(r"# (starter|skipped question): (.+)")


def write_tidy(notes: Notes, rounds: Sequence[EditableRound]) -> str:
    """`notes` gives the rules."""
    return write_notes(notes._replace(rounds=())) + "\n".join(map(_write_round, rounds))


def _write_round(edited: EditableRound) -> str:
    round_, turns = edited.round, edited.turns
    lines = write_notes(Notes((round_,))).splitlines()
    first = len(lines) - len(round_.guesses) - len(round_.answers)
    for place, asker in edited.skipped:
        lines.insert(first + place, f"# skipped question: {asker}")
    if edited.has_every_turn and (starter := asker_of(turns[0]) if turns else edited.starter):
        lines.insert(first, f"# starter: {starter}")
    return "\n".join(lines) + "\n"


def with_order_of_play(notes: Notes, lines: Sequence[str]) -> tuple[EditableRound, ...]:
    """The rounds of any notes, with what such comments say of them."""
    rounds = list(map(EditableRound, notes.rounds))
    starts = [round_.line for round_ in notes.rounds]
    for line, kind, name in _comments(lines):
        if not (at := bisect(starts, line)) or name not in rounds[at - 1].names:
            continue
        edited = rounds[at - 1]
        if kind == "starter":
            rounds[at - 1] = edited._replace(starter=name)
        elif len(edited.skipped) < MOST_ANSWERS:
            place = len(edited.skipped) + sum(noted.line < line for noted in edited.round.answers)
            rounds[at - 1] = edited._replace(skipped=(*edited.skipped, (place, name)))
    return tuple(rounds)


def _comments(lines: Sequence[str]) -> Iterator[tuple[int, str, str]]:
    for number, line in enumerate(lines, 1):
        if found := _COMMENT.fullmatch(line.strip()):
            yield number, found[1], found[2]
