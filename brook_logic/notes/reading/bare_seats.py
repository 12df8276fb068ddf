"""Notes that list their players with no "seats:" before them."""

from brook_logic.notes.problems import LineError
from brook_logic.notes.reading import seat_list
from brook_logic.notes.reading.answers import is_answer
from brook_logic.notes.reading.card_notes import cards_described
from brook_logic.notes.reading.draft import MOST_SEATS
from brook_logic.notes.reading.headings import read_heading, read_section
from brook_logic.notes.reading.keywords import Line
from brook_logic.notes.reading.seat_lines import lists_seats
from brook_logic.notes.reading.words import vocabulary, words
from brook_logic.notes.records import ME

_FIRST_PERSON = vocabulary("me my mine i")


def offer_of_seats(lines: list[Line]) -> tuple[int, str] | None:
    """Where such a list opens the notes, and advice that gives it as a seats line."""
    listed: list[Line] = []
    entries: list[str] = []
    for line in lines[: 2 * MOST_SEATS]:
        if found := _entries(line):
            listed.append(line)
            entries += found
        elif listed or _is_play(line):
            break
    names = [seat_list.seat_name(seat_list.name_and_card(entry)[0]) for entry in entries]
    play = [line.said for line in lines if listed and line.number > listed[-1].number]
    if ME not in names and any(said[:1] == ("guess",) or _FIRST_PERSON.intersection(said) for said in play):
        names, entries = [ME, *names], [ME, *entries]
    if not 2 <= len(set(map(words, names))) == len(names) <= MOST_SEATS:
        return None
    first, last = listed[0].number, listed[-1].number
    these = "this line lists" if first == last else f"lines {first} to {last} list"
    return first, f'If {these} them, write "seats: {", ".join(entries)}" instead, in clockwise order.'


def _entries(line: Line) -> list[str]:
    """The seats on the line, if it holds nothing else."""
    if len(line.said) > 8 * MOST_SEATS or read_heading(line.said) or not lists_seats(line):
        return []
    entries = seat_list.entries(line.text)
    return entries if all(map(_is_a_seat, entries)) else []


def _is_a_seat(entry: str) -> bool:
    name, card = seat_list.name_and_card(entry)
    try:
        is_me = seat_list.seat_name(name) == ME
        seat_list.check_entry(entry, name, card)
    except LineError:
        return False
    if not card.strip():
        return is_me
    # "Game 2" is a title.
    return bool(cards_described(words(card))) and not card.strip().isdigit()


def _is_play(line: Line) -> bool:
    """Below such a line, "Ana 7S" may well be a guess."""
    section = read_section(line.said)
    has_guess = any(word.startswith("guess") for word in line.said)
    return has_guess or is_answer(line.said[-1:]) or bool(section and section[0] != "cards")
