"""The requests that are answered with a whole page, or a file."""

import asyncio
import hashlib
import hmac
import secrets
from functools import cache
from pathlib import Path

from markupsafe import Markup

from brook_logic.errors import BrookError
from brook_logic.screens import link
from brook_logic.server import limits
from brook_logic.server.codes import spaced
from brook_logic.server.doors import Guest
from brook_logic.server.page import Download, Page, Redirect, RefusalError, fill, place
from brook_logic.server.site import Access
from brook_logic.server.visitors import clean_name
from brook_logic.server.web.guards import Guarded, host_cookie, set_cookie

_STATIC = Path(__file__).parents[1] / "static"
_TYPES = {"css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}


@cache
def static_files() -> dict[str, str]:
    files = {path.name: path.read_text(encoding="utf-8") for path in _STATIC.iterdir()}
    return files | {"screens.js": link.script(link.SOCKET)}


@cache
def _edition() -> str:
    """Part of each static file's address, so that a browser may keep the file for good."""
    return hashlib.sha256(repr(sorted(static_files().items())).encode()).hexdigest()[:10]


class Framed(Guarded):
    """Replies within the frame that all pages share."""

    def show(self, page: Page, path: str | None = None) -> None:
        """With its `path`, the page opens a socket."""
        visit = self.visit() if hasattr(self, "token") else None
        self.finish(
            fill(
                "frame",
                page=page,
                body=Markup("").join(map(place, page.slots)) if page.body is None else page.body,
                path=path,
                base=self.site.base,
                static=f"static/{_edition()}",
                visit=visit,
                is_in=visit and (visit.is_host or self.site.admits(visit.visitor)),
                lesson_class=visit and self.site.classes.of(visit.visitor),
            )
        )

    def go(self, path: str) -> None:
        self.redirect(self.site.base + path, status=303)

    def refuse(self, message: str) -> None:
        self.show(Page("Sorry", body=fill("refusal", message=message), look="narrow"))


class StaticHandler(Framed):
    def prepare(self) -> None:
        """These files are the same for everybody, so the reply carries no cookie."""

    def get(self, name: str) -> None:
        if name not in static_files():
            raise RefusalError("There is no such file.")
        self.set_header("Content-Type", f"{_TYPES[name.rpartition('.')[2]]}; charset=utf-8")
        self.set_header("Cache-Control", "max-age=31536000, immutable")
        self.finish(static_files()[name])


class PageHandler(Framed):
    async def get(self, path: str) -> None:
        path, visit = path.strip("/"), self.visit()
        if visit.visitor.sent_to is not None and visit.visitor.sent_to.partition("#")[0] == path:
            self.site.visitors.change(visit.visitor.id, sent_to=None)
        match self.site.page(path, visit):
            case Page() as page:
                self.show(page, path)
            case Redirect("unlock") if self.site.access is Access.JUPYTER:
                # Jupyter's token goes along, since Jupyter is the one to know the teacher.
                self.go(f"unlock?{self.request.query}".rstrip("?"))
            case Redirect(elsewhere):
                self.go(elsewhere)
            case Download(name, content):
                data = await asyncio.to_thread(content)
                if name.endswith(".svg"):
                    self.set_header("Content-Type", _TYPES["svg"])
                else:
                    self.set_header("Content-Type", "application/octet-stream")
                    self.set_header("Content-Disposition", f'attachment; filename="{name}"')
                self.finish(data)


class JoinHandler(Framed):
    def prepare(self) -> None:
        super().prepare()
        if self.site.is_shut:
            raise RefusalError("No class is open here. Wait for your teacher to open one.")

    async def get(self) -> None:
        code, key = self.get_argument("code", ""), self.get_argument("key", "")
        if not self.site.codes.fits(code, key):
            self._show_form()
            return
        try:
            found = await self.site.codes.look_up(code, key)
            door = self.site.doors[found.kind]
            self._show_form(title=door.title(found.target), asks_name=door.asks_name)
        except BrookError as error:
            self._show_form(problem=str(error))

    async def post(self) -> None:
        try:
            if not self.has_cookie:
                raise BrookError("This page needs its one cookie to remember you. Allow it, and try again.")
            found = await self.site.codes.look_up(self.get_argument("code", ""), self.get_argument("key", ""))
            door, guest = self.site.doors[found.kind], Guest(self.site, self.token)
            name = clean_name(self.get_argument("name", "")) if door.asks_name else ""
            with self.site.database.transaction():
                path = door.enter(guest, found.target, name)
                visitor = guest.visitor
                self.site.visitors.change(
                    visitor.id, is_admitted=True, sent_to=None, name=visitor.name or name
                )
                if not self.site.admits(guest.visitor):
                    raise BrookError("Your class is closed to you. Ask your teacher, or leave it below.")
        except BrookError as error:
            self.set_status(400)
            self._show_form(problem=str(error))
        else:
            self.give_token(guest.token)
            self.site.on_activity()
            self.go(path)

    def _show_form(self, title: str = "", asks_name: bool = True, problem: str = "") -> None:
        visitor, code = self.visit().visitor, self.get_argument("code", "")[:20]
        body = fill(
            "join",
            title=title,
            asks_name=asks_name,
            problem=problem,
            code=spaced(code) if title else code,
            key=self.get_argument("key", "")[:40],
            name=self.get_argument("name", visitor.name)[:100],
            longest_name=limits.NAME_LETTERS,
            visitor=visitor,
            last_class=self.site.classes.find(visitor.class_id),
        )
        self.show(Page("Join", body=body, look="narrow"))


class LeaveHandler(Framed):
    """Makes room for the next person at a shared computer."""

    def get(self) -> None:
        self.show(Page("Leave", body=fill("leave", visitor=self.visit().visitor), look="narrow"))

    def post(self) -> None:
        visitor = self.visit().visitor
        self.give_token(secrets.token_hex(16))
        self.site.live.move(visitor.id, "join")
        self.go("join")


class UnlockHandler(Framed):
    def get(self) -> None:
        secret = self.get_argument("secret", "")
        if hmac.compare_digest(secret.encode(), self.site.secret.encode()):
            set_cookie(self, self.site, *host_cookie(self.site))
            self.go("host")
        else:
            self.set_status(403)
            self.show(Page("For the host", body=fill("unlock", is_wrong=bool(secret)), look="narrow"))

    post = get
