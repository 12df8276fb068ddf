"""Seats. A seat is known by its name, which is plain text."""

from collections.abc import Collection, Iterable

from brook_logic.errors import TableError

MOST_SEATS = 13


def require_name(name: object, owner: str = "A seat") -> str:
    if not isinstance(name, str) or not name.strip():
        raise TableError(f'{owner} needs a name, such as "Ana", and {name!r} is not one.')
    return name


def read_seats(names: Iterable[str]) -> tuple[str, ...]:
    """The names in their order. Refuses a blank one, and one that is given twice."""
    seats: dict[str, None] = {}
    for name in names:
        if require_name(name) in seats:
            raise TableError(f'Two seats are called "{name}". Give each its own name.')
        seats[name] = None
    return tuple(seats)


def require_seated(seat: str, seats: Collection[str]) -> None:
    if not isinstance(seat, str) or seat not in seats:
        raise TableError(f'Nobody called "{seat}" is seated. The seats are {", ".join(seats)}.')
