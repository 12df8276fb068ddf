"""Short codes that let people in, the links and QR codes that carry them, and the brake on guessing."""

import asyncio
import hmac
import re
import secrets
import time
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import segno
from markupsafe import Markup

from brook_logic.errors import BrookError, LimitError
from brook_logic.server import limits
from brook_logic.server.database import Database

LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
"""With no vowels a code spells no word, and with no digits it needs one keyboard on a phone."""
LENGTH = 6


class CodeError(BrookError):
    """A code that opens nothing."""


class Code(NamedTuple):
    code: str
    kind: str
    """The name of its door."""
    target: str
    """What it leads to, such as a class's id."""


class Codes:
    def __init__(self, database: Database, sign: Callable[[str], str]) -> None:
        self._database, self._sign = database, sign
        self._brake = Brake()

    def of(self, kind: str, target: object) -> str:
        """The code that leads there. It is made when first asked for."""
        code = self._database.value("SELECT code FROM codes WHERE kind = ? AND target = ?", kind, str(target))
        if code is None:
            letters = "".join(secrets.choice(LETTERS) for _ in range(LENGTH))
            self._database.run("INSERT OR IGNORE INTO codes VALUES (?, ?, ?)", letters, kind, str(target))
            return self.of(kind, target)
        return str(code)

    def withdraw(self, kind: str, target: object) -> None:
        self._database.run("DELETE FROM codes WHERE kind = ? AND target = ?", kind, str(target))

    def key(self, code: str) -> str:
        """Shows that a code was handed out and not guessed, so that it need not wait at the brake."""
        return self._sign(f"code {code}")[:16]

    def fits(self, code: str, key: str) -> bool:
        return hmac.compare_digest(key.encode(), self.key(code).encode())

    def link(self, address: str, code: str) -> str:
        return f"{address}join?code={code}&key={self.key(code)}"

    async def look_up(self, typed: str, key: str = "") -> Code:
        code = re.sub(r"[\W_]", "", typed).upper()
        if not re.fullmatch(f"[{LETTERS}]{{{LENGTH}}}", code):
            raise CodeError(f"A code is {LENGTH} letters, with no vowels and no digits. Look at it again.")
        is_guess = not self.fits(code, key)
        wait = self._brake.take_turn() if is_guess else 0
        if wait:
            await asyncio.sleep(wait)
        row = self._database.row("SELECT * FROM codes WHERE code = ?", code)
        if row is None:
            raise CodeError(f"Nothing here has the code {spaced(code)}. Look at it again.")
        if is_guess and not wait:
            self._brake.give_back()
        return Code(**row)


class Brake:
    """One queue for all typed codes, since a class shares an address and a guesser can drop cookies.

    The wait comes before a code is looked at. Otherwise a quick answer would itself mean "right".
    """

    def __init__(self) -> None:
        self._booked_until = -float("inf")

    def take_turn(self) -> float:
        """The seconds to wait."""
        now = time.monotonic()
        turn = max(self._booked_until, now - limits.FREE_WRONG_CODES * limits.SECONDS_A_CODE)
        turn += limits.SECONDS_A_CODE
        if turn - now > limits.LONGEST_WAIT:
            raise LimitError(
                "Too many wrong codes are being tried. Scan the QR code, or try again in a minute."
            )
        self._booked_until = turn
        return max(turn - now, 0)

    def give_back(self) -> None:
        self._booked_until -= limits.SECONDS_A_CODE


def spaced(code: str) -> str:
    """
    >>> spaced("BCDFGH")
    'BCD FGH'
    """
    return f"{code[: LENGTH // 2]} {code[LENGTH // 2 :]}"


@lru_cache(maxsize=256)
def qr_svg(link: str) -> Markup:
    picture = segno.make(link, error="l", micro=False)
    return Markup(picture.svg_inline(omitsize=True, light="#fff", border=3, svgclass="qr", title="QR code"))
