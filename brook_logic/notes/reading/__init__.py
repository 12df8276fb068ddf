"""Reading notes in any of their forms. A line with two meanings, or none, is refused."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from brook_logic.notes.files import split_lines
from brook_logic.notes.reading.header import find_header
from brook_logic.notes.records import Notes
from brook_logic.relations import Relation


def read_notes(
    text: str,
    relations: Iterable[Relation] = (),
    chosen: Mapping[str, int] | None = None,
    overhearing: bool | None = None,
) -> Notes:
    notes = _read(text, relations)
    if overhearing is None:
        return notes
    return notes._replace(rules=replace(notes.rules, overhearing=overhearing))


def _read(text: str, relations: Iterable[Relation]) -> Notes:
    """The rounds in plain notes, a table or a saved game, which alone can use one's own `relations`."""
    lines = split_lines(text)
    # Each form is imported when it is met, which keeps the command quick to start.
    if next(line for line in lines if line.strip()).lstrip().startswith("brook-game"):
        from brook_logic.notes.saved_game.as_notes import read_notes as read_saved_game

        return read_saved_game("\n".join(lines), relations)
    if header := find_header(lines):
        from brook_logic.notes.reading.table_form import read_table

        return read_table(lines, header)
    from brook_logic.notes.reading.plain_form import read_plain

    return read_plain(lines)
