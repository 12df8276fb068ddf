"""The list of players, as it is typed into the page."""

import re

from brook_logic.errors import TableError
from brook_logic.game.seating import distinct_names
from brook_logic.notes.records import ME, MOST_SEATS
from brook_logic.notes.spelling import key_of


def read_names(text: str) -> tuple[str, ...]:
    """Whatever stands between two commas is a name, even if it looks like a card.

    >>> read_names("Me, Ben S, Tom Black and JD,")
    ('me', 'Ben S', 'Tom Black', 'JD')
    """
    typed = [" ".join(name.split()) for name in re.split(r"[,;，、\n]|\s(?:and|&)\s", text)]
    names = [ME if name.casefold() in (ME, "i", "myself") else name for name in typed if name]
    if len(names) < 2:
        raise TableError("Name at least two players, with commas between them, as in: me, Ana, Ben")
    if len(names) > MOST_SEATS:
        raise TableError(f"That is {len(names)} players, and a round has room for {MOST_SEATS}.")
    # Saved notes have to tell the names apart too, and their reader is the more lenient.
    firsts = {key_of(name): name for name in reversed(names)}
    return distinct_names([firsts[key_of(name)] for name in names])
