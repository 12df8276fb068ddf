"""One server's state, and who may see which page."""

import hmac
import re
import secrets
from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from weakref import WeakValueDictionary

from brook_logic.server.codes import Codes
from brook_logic.server.database import Database
from brook_logic.server.doors import Door
from brook_logic.server.live import Live
from brook_logic.server.page import Download, Page, Redirect, RefusalError, Visit
from brook_logic.server.progress import VisitorStore
from brook_logic.server.shares import Shares
from brook_logic.server.visitors import Visitor, Visitors
from brook_logic.server.workers import Workers

if TYPE_CHECKING:
    from brook_logic.server.classes.roster import Classes
    from brook_logic.server.quizzes.quiz import Quizzes

PageFunction = Callable[..., Page | Redirect | Download]


class Access(Enum):
    LOOPBACK = auto()
    """Only this computer can connect, and it needs no code."""
    LAN = auto()
    """Every visitor needs a code."""
    JUPYTER = auto()
    """Every visitor needs a code, and there is nothing to see unless a class is open."""


class Tile(NamedTuple):
    path: str
    title: str
    words: str


class _Route(NamedTuple):
    pattern: re.Pattern[str]
    function: PageFunction
    is_for_host: bool


class Site:
    classes: "Classes"
    quizzes: "Quizzes"
    """They are built on the site, so `make_site` adds them."""

    def __init__(self, folder: Path, access: Access, base: str = "/", address: str | None = None) -> None:
        """`base` is the path of the home page. `address` is its whole address on the network, if known."""
        self.access, self.base, self.address = access, base, address
        self.database = Database(folder)
        self.secret = self.database.setting("secret", lambda: secrets.token_urlsafe(18))
        self.visitors = Visitors(self.database)
        self.codes = Codes(self.database, self.sign)
        self.live = Live(self.database, self.visitors)
        self.workers = Workers()
        self.shares = Shares()
        self.doors: dict[str, Door] = {}
        """What each kind of code leads to."""
        self.tiles = [
            Tile("play", "Play", "A whole game against bots, with a review of your moves."),
            Tile("puzzles", "Puzzles", "Endless practice, in five grades."),
            Tile("check", "Check a guess", "Paste your notes from a real game. Was that guess forced?"),
            Tile("join", "Join", "Got a code? Join your class or your friends."),
        ]
        """The large links on the home page."""
        self.unfinished: list[Callable[[Visitor], list[Tile]]] = []
        """Each gives what a visitor is in the middle of. The home page leads back to that first."""
        self.on_activity: Callable[[], None] = lambda: None
        self.on_close: list[Callable[[], None]] = []
        """Each is called before the database closes."""
        self._routes: list[_Route] = []
        self._stores: WeakValueDictionary[str, VisitorStore] = WeakValueDictionary()

    def add_page(self, pattern: str, function: PageFunction, *, for_host: bool = False) -> None:
        """The function gets the `Visit`, and then each group of the pattern. It must change nothing."""
        self._routes.append(_Route(re.compile(pattern, re.ASCII), function, for_host))

    def page(self, path: str, visit: Visit) -> Page | Redirect | Download:
        route, found = next(
            ((route, found) for route in self._routes if (found := route.pattern.fullmatch(path))),
            (None, None),
        )
        if not visit.is_host:
            if route and route.is_for_host:
                return Redirect("unlock")
            if not self.admits(visit.visitor):
                return Redirect("join")
            if (quiz := self.quizzes.holding(visit.visitor)) and path != quiz:
                return Redirect(quiz)
        if not (route and found):
            raise RefusalError("There is no such page.")
        return route.function(visit, *found.groups())

    def admits(self, visitor: Visitor) -> bool:
        if self.access is Access.LOOPBACK:
            return True
        if visitor.class_id is not None:
            return self.classes.of(visitor) is not None
        return visitor.is_admitted and not self.is_shut

    @property
    def is_shut(self) -> bool:
        return self.access is Access.JUPYTER and not self.classes.any_open()

    def sign(self, words: str) -> str:
        """Something that only this server can work out from the words."""
        return hmac.new(self.secret.encode(), words.encode(errors="replace"), "sha256").hexdigest()[:32]

    def store(self, visitor: str) -> VisitorStore:
        """The visitor's progress. It stays in memory for as long as something holds it."""

        def changed() -> None:
            self.visitors.keep(visitor)
            self.classes.show_news_of(visitor)

        store = self._stores.get(visitor)
        if store is None:
            store = self._stores[visitor] = VisitorStore(self.database, visitor, changed)
        return store

    def forget(self, visitor: str) -> None:
        """Let go of a visitor whose rows have been deleted."""
        self._stores.pop(visitor, None)
        self.live.forget(visitor)

    def close(self) -> None:
        self.live.close()
        for listener in self.on_close:
            listener()
        self.workers.stop()
        self.database.close()
