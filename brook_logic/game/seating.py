"""Who may sit at a table, and who sits where."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence

from brook_logic._support.arguments import in_order
from brook_logic._support.wording import count
from brook_logic.errors import TableError
from brook_logic.house_rules import HouseRules
from brook_logic.seats import MOST_SEATS, read_seats, require_name

MOST_QUESTIONS = 200
LONGEST_NAME = 60
REFEREE = "the referee"


def check_name(name: str, owner: str = "A seat") -> None:
    """A game shows and saves its names, so each has to fit on a line."""
    require_name(name, owner)
    if len(name) > LONGEST_NAME:
        raise TableError(f"The name {name[:20]!r}… is longer than {LONGEST_NAME} characters. Shorten it.")
    if any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in name):
        raise TableError(f"The name {name!r} holds a line break or a control character. Take that out.")


def distinct_names(names: Iterable[str]) -> tuple[str, ...]:
    """The names in their order. Refuses any two that would sound the same."""
    if isinstance(names, Mapping):
        names = list(names)
    seats = read_seats(in_order(names, 'Give the seats as a list of names, such as ["Ana", "Ben", "Cy"]'))
    heard = set()
    for name in seats:
        check_name(name)
        spoken = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
        if spoken in heard:
            raise TableError(f'Two seats are called "{name}". Add an initial to one of them.')
        heard.add(spoken)
    return seats


def check_table_size(seats: int, rules: HouseRules) -> None:
    if seats < (2 if rules.referee else 3):
        raise TableError(
            f"A game cannot be played with {count(seats, 'seat')}, since a third person answers each "
            "question. Seat at least 3, or 2 with HouseRules(referee=True)."
        )
    if seats > MOST_SEATS:
        raise TableError(f"A table has at most {MOST_SEATS} seats, not {seats}. Make two tables.")
    if seats * rules.cards_to_win > 52:
        raise TableError(
            f"With {seats} seats and {rules.cards_to_win} cards to win, the deck could run out. "
            f"Play to {count(52 // seats, 'card')} at most, or seat fewer."
        )
    if seats * rules.laps > MOST_QUESTIONS:
        raise TableError(
            f"A round holds at most {MOST_QUESTIONS} questions. "
            f"With {seats} seats, play {MOST_QUESTIONS // seats} laps at most."
        )


def clockwise_from(seat: str, seats: tuple[str, ...]) -> tuple[str, ...]:
    place = seats.index(seat)
    return seats[place:] + seats[:place]


def distance(one: str, other: str, seats: Sequence[str]) -> int:
    """The fewest seats from one to the other, in either direction."""
    steps = abs(seats.index(one) - seats.index(other))
    return min(steps, len(seats) - steps)


def answerer(asker: str, target: str, seats: tuple[str, ...]) -> str:
    """The first person clockwise from the asker who can see both cards."""
    return next((seat for seat in clockwise_from(asker, seats)[1:] if seat != target), REFEREE)
