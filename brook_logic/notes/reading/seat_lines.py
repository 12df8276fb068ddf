"""The seats of a round in the plain form, from their line and any lines that the list runs on to."""

import re

from brook_logic.notes.problems import LineError, Remarks, quoted
from brook_logic.notes.reading import seat_list
from brook_logic.notes.reading.answers import NO, YES
from brook_logic.notes.reading.card_notes import noted_cards
from brook_logic.notes.reading.draft import Draft, check_table_size
from brook_logic.notes.reading.headings import read_section
from brook_logic.notes.reading.keywords import Line, after_keyword, seats_text
from brook_logic.notes.reading.words import words
from brook_logic.notes.records import ME


def read_seats(draft: Draft, line: Line, following: list[Line], remarks: Remarks) -> tuple[int, str | None]:
    """Seat the players. Gives how many further lines the list took, and the name in "Sam (me)", if any."""
    entries = [(line.number, entry) for entry in seat_list.entries(seats_text(line))]
    further, is_open = 0, not entries or (line.text.endswith(",") and not line.text.endswith(",,"))
    while is_open and further < len(following) and lists_seats(more := following[further]):
        entries += [(more.number, entry) for entry in seat_list.entries(more.text)]
        further += 1
    try:
        check_table_size(len(entries))
    except LineError as error:
        remarks.refuse(line.number, error)
        remarks.raise_any()
    problems, my_name = len(remarks.problems), None
    for number, entry in entries:
        try:
            entry, named = _without_my_name(entry)
            my_name = my_name or named
            name, card = seat_list.name_and_card(entry)
            draft.add_seat(seat_list.seat_name(name), number)
            seat_list.check_entry(entry, name, card)
            draft.record_card(seat_list.seat_name(name), noted_cards(card), number)
            if number != line.number and not card.strip():
                _check_is_a_player(name, following[further:])
        except LineError as error:
            remarks.refuse(number, error)
    if len(entries) < 2 and len(remarks.problems) == problems:
        message = 'a round needs at least two seats, with commas between: "seats: me, Ana 7S, Ben 9D".'
        remarks.refuse(line.number, message)
    return further, my_name


def _without_my_name(entry: str) -> tuple[str, str | None]:
    """ "Sam (me) 8S" or "me (Sam) 8S" as "me 8S", and "Sam"."""
    found = "(" in entry and re.fullmatch(r"(?i)(?:([^(]+?) ?\(me\)|me ?\(([^)]+)\))(.*)", entry)
    if not found:
        return entry, None
    name = found[1] or found[2]
    # In "me (8S)" and "me (unknown)" the brackets hold the card.
    if any(seat_list.name_and_card(f"{ME} {name}")[1]) or not name[0].isalpha():
        return entry, None
    return f"{ME}{found[3]}", name


def _check_is_a_player(name: str, play: list[Line]) -> None:
    """A lone word under a list of seats may be a remark, which must not become a player."""
    first = words(name)[0]
    if first != ME and play and not any(word.startswith(first[:2]) for line in play for word in line.said):
        raise LineError(
            f'{quoted(name)} could be a seat or a remark. Write "{name} ?" for a seat, '
            "or put # in front to make it a comment."
        )


def lists_seats(line: Line) -> bool:
    """Whether the line could go on with a list of seats."""
    if after_keyword(line, "won", "rules") is not None or read_section(line.said):
        return False
    if {"<", ">", "guess", "guesses"}.intersection(line.said):
        return False
    for entry in seat_list.entries(line.text):
        name, card = seat_list.name_and_card(entry)
        if len(name.replace("(", " (").partition(" (")[0].split()) > (2 if card.strip() else 1):
            return False
        if len(card.split()) > 4 or (words(card) and words(card)[-1] in YES | NO):
            return False
    return True
