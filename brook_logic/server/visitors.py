"""Who is at the other end. A browser holds a random token, and only a hash of it is stored."""

import hashlib
import unicodedata
from collections.abc import Iterable
from itertools import count
from typing import NamedTuple

from brook_logic.errors import BrookError, LimitError
from brook_logic.server import limits
from brook_logic.server.database import Database

# Some scripts, and many emoji, need these.
_JOINERS = "\u200c\u200d"


class Visitor(NamedTuple):
    id: str
    """No secret, since it cannot be turned back into a token."""
    name: str = ""
    is_admitted: bool = False
    class_id: int | None = None
    is_removed: bool = False
    sent_to: str | None = None


class Visitors:
    def __init__(self, database: Database) -> None:
        self._database = database

    def __getitem__(self, id: str) -> Visitor:
        row = self._database.row("SELECT * FROM visitors WHERE id = ?", id)
        return Visitor(**row) if row else Visitor(id)

    def with_token(self, token: str) -> Visitor:
        browser = browser_id(token)
        return self[self._database.value("SELECT visitor FROM browsers WHERE id = ?", browser) or browser]

    def keep(self, id: str) -> None:
        """Give the visitor a row, which everything else stored about them refers to."""
        if not self._database.row("SELECT 1 FROM visitors WHERE id = ?", id):
            if self._database.value("SELECT count(*) FROM visitors") >= limits.VISITORS:
                raise LimitError(
                    f"This server is full: it keeps the work of {limits.VISITORS:,} visitors. "
                    "Its host can delete an old class."
                )
            self._database.run("INSERT INTO visitors (id) VALUES (?)", id)

    def change(self, id: str, **fields: object) -> None:
        """Set fields of `Visitor`."""
        self.keep(id)
        assignments = ", ".join(f"{name} = ?" for name in fields)
        self._database.run(f"UPDATE visitors SET {assignments} WHERE id = ?", *fields.values(), id)

    def add_browser(self, id: str, token: str) -> None:
        """From now on, the browser with this token is that visitor too."""
        self._database.run("INSERT OR REPLACE INTO browsers VALUES (?, ?)", browser_id(token), id)


def browser_id(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()[:24]


def clean_name(typed: str) -> str:
    """One line, with nothing in it that is invisible or turns the text around.

    >>> clean_name("  Zoë\\u202e  de\\nWit ")
    'Zoë de Wit'
    """
    letters = (c if c.isprintable() or c in _JOINERS else " " for c in unicodedata.normalize("NFC", typed))
    name = " ".join("".join(letters).split())
    if not name.strip(f"{_JOINERS} "):
        raise BrookError("Type a name first.")
    if len(name) > limits.NAME_LETTERS:
        raise LimitError(f"A name has at most {limits.NAME_LETTERS} letters. Please shorten it.")
    return name


def unlike(name: str, taken: Iterable[str]) -> str:
    """The name, numbered if somebody has it already.

    >>> unlike("sam", ["Sam", "Sam 2"])
    'sam 3'
    """
    others = {other.casefold() for other in taken}
    numbered = (name if n == 1 else f"{name[: limits.NAME_LETTERS - 4]} {n}" for n in count(1))
    return next(choice for choice in numbered if choice.casefold() not in others)
