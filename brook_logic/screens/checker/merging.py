"""A round's corrections, carried over to another reading of the same round."""

from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher

from brook_logic.notes.records import NotedAnswer
from brook_logic.screens.checker.editable_round import EditableRound, Turn

GONE = -1
"""The line of a record whose words have been changed or taken out."""


def merge(as_read: EditableRound, edited: EditableRound, new: EditableRound) -> tuple[EditableRound, bool]:
    """`new`, with each change from `as_read` to `edited` that fits it; and whether they all did."""
    if new == as_read:
        return edited, True
    by_reader, on_page = _renamings(as_read, new), _renamings(as_read, edited)
    edited = edited.renamed({old: name for old, name in by_reader.items() if old not in on_page})
    new = new.renamed(
        {by_reader.get(old, old): name for old, name in on_page.items() if name not in new.names}
    )
    as_read = as_read.renamed(by_reader | on_page)

    names = [name for name in new.names if name in edited.names or name not in as_read.names]
    if edited.names != as_read.names:
        kept = [name for name in edited.names if name in new.names or name not in as_read.names]
        names = list(dict.fromkeys([*kept, *names]))
    turns, has_all = _merged_turns(as_read.turns, edited.turns, new.turns)
    merged = new._replace(starter=edited.starter or new.starter, passed=edited.passed)
    merged = merged.with_turns(turns).with_players(names)
    # Somebody who has gone from the notes takes along any question that was added for them.
    fits = [has_all, not (set(turns) - set(new.turns) - set(merged.turns))]

    # A seat that one of the three lacks is empty there.
    was, now, read = (each.with_players({*each.names, *edited.names}) for each in (as_read, edited, new))
    for name in edited.names:
        if (cards := now.seat(name).cards) not in (was.seat(name).cards, read.seat(name).cards):
            fits.append(name in names and read.seat(name) == was.seat(name))
            merged = merged.with_cards(name, cards) if fits[-1] else merged
        if (guess := now.guess(name)) not in (was.guess(name), read.guess(name)):
            fits.append(name in names and read.guess(name) == was.guess(name))
            if fits[-1]:
                merged = merged.with_guess(name, guess.card if guess else None, guess and guess.right)
    if edited.round.won not in (as_read.round.won, new.round.won):
        fits.append((new.round.won, new.round.won_line) == (as_read.round.won, as_read.round.won_line))
        merged = merged.with_won(edited.round.won) if fits[-1] else merged
    if edited.round.overtime != as_read.round.overtime:
        merged = merged.with_overtime(edited.round.overtime)
    return merged, all(fits)


def _renamings(old: EditableRound, new: EditableRound) -> dict[str, str]:
    """Where a new name has the place and the line of one that is gone."""
    return {
        before.name: after.name
        for before, after in zip(old.round.seats, new.round.seats, strict=False)
        if before.name not in new.names and after.name not in old.names and before.line == after.line
    }


def _merged_turns(as_read: list[Turn], edited: list[Turn], new: list[Turn]) -> tuple[list[Turn], bool]:
    in_edited, in_new, has_all = _aligned(as_read, edited), _aligned(as_read, new), True
    newly_written = _answers(turn for at, turn in enumerate(new) if at not in in_new.values())
    # The first number of a key is a place in `new`, and the second puts added turns in front of that.
    placed = {(at, 0): turn for at, turn in enumerate(new)}
    for at, old in enumerate(as_read):
        turn = edited[in_edited[at]] if at in in_edited else None
        if turn == old:
            continue
        if at not in in_new:
            has_all &= bool(turn and _answers([turn]) & newly_written)
        elif turn is None:
            del placed[in_new[at], 0]
        else:
            placed[in_new[at], 0] = _merged_turn(old, turn, new[in_new[at]])
    origins, following = {place: at for at, place in in_edited.items()}, len(new)
    for at, turn in reversed(list(enumerate(edited))):
        if at in origins:
            following = in_new.get(origins[at], following)
        elif _line(turn) == GONE:
            has_all &= bool(_answers([turn]) & newly_written)
        elif not _answers([turn]) & newly_written:  # Added on the page, and not since written down too.
            placed[following, at - len(edited)] = turn
    return [placed[key] for key in sorted(placed)], has_all


def _merged_turn(old: Turn, edited: Turn, new: Turn) -> Turn:
    """The question and its answer are each as corrected, unless they are now read in another way."""
    if isinstance(old, str) or isinstance(edited, str) or isinstance(new, str):
        return edited
    asked = edited if new.question == old.question else new
    return asked._replace(yes=edited.yes if new.yes == old.yes else new.yes)


def _aligned(old: Sequence[Turn], new: Sequence[Turn]) -> dict[int, int]:
    """For each old turn that is still there, changed or not, its new place."""
    places: dict[int, int] = {}
    for _, a, a_end, b, b_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        for at in range(a, a_end):
            same = [place for place in range(b, b_end) if _line(new[place]) == _line(old[at])]
            # Of several from one line, the likeliest has the same question.
            same.sort(key=lambda place: _question(new[place]) != _question(old[at]))
            if same:
                places[at], b = same[0], same[0] + 1
    return places


def _answers(turns: Iterable[Turn]) -> set[object]:
    return {(turn.question, turn.yes) for turn in turns if isinstance(turn, NotedAnswer)}


def _question(turn: Turn) -> object:
    return turn if isinstance(turn, str) else turn.question


def _line(turn: Turn) -> int:
    return 0 if isinstance(turn, str) else turn.line
