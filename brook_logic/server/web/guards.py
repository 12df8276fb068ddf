"""What every request goes through: whose it is, where it comes from, and the headers of the reply."""

import hmac
import re
import secrets
from types import TracebackType
from typing import Any
from urllib.parse import urlsplit

from tornado.web import RequestHandler
from tornado.websocket import WebSocketHandler

from brook_logic.errors import BrookError
from brook_logic.server.page import RefusalError, Visit
from brook_logic.server.site import Access, Site

_THIS_COMPUTER = ("localhost", "127.0.0.1", "[::1]")
_COOKIE_DAYS = 365
# Inside Jupyter these pages share an origin with the teacher's kernels, so no script but ours may run.
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
        "connect-src 'self'; form-action 'self'; base-uri 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def host_cookie(site: Site) -> tuple[str, str]:
    """Cookies ignore ports, so a cookie's name tells the servers on one computer apart."""
    return f"brook-host-{site.sign('cookie')[:6]}", site.sign("host")


def set_cookie(handler: RequestHandler, site: Site, name: str, value: str) -> None:
    is_https = _scheme(handler) == "https"
    handler.set_cookie(
        name, value, path=site.base, expires_days=_COOKIE_DAYS, httponly=True, samesite="Lax", secure=is_https
    )


def _scheme(handler: RequestHandler) -> str:
    forwarded = handler.request.headers.get("X-Forwarded-Proto", "")
    return "https" if forwarded.startswith("https") else handler.request.protocol


class Guarded(RequestHandler):
    @property
    def site(self) -> Site:
        site: Site = self.settings["site"]
        return site

    def set_default_headers(self) -> None:
        self.clear_header("Server")
        for name, value in _HEADERS.items():
            self.set_header(name, value)

    def prepare(self) -> None:
        # A web page elsewhere can point a name of its own at 127.0.0.1.
        if self.site.access is Access.LOOPBACK and self.request.host_name not in _THIS_COMPUTER:
            raise RefusalError("This server answers only as localhost. Start it with --lan for more.", 403)
        can_change_things = self.request.method == "POST" or isinstance(self, WebSocketHandler)
        if can_change_things and not self.is_own(self.request.headers.get("Origin", "")):
            raise RefusalError("That was not sent from one of these pages.", 403)
        token = self.get_cookie(self._cookie_name, "")
        self.has_cookie = bool(re.fullmatch(r"[0-9a-f]{32}", token))
        self.token = token
        if not self.has_cookie:
            self.give_token(secrets.token_hex(16))

    def write_error(self, status_code: int, **details: Any) -> None:
        error = details.get("exc_info", (None, None))[1]
        if isinstance(error, BrookError):
            self.set_status(error.status if isinstance(error, RefusalError) else 400)
            self.refuse(str(error))
        else:
            self.refuse(
                "Something went wrong in the server." if status_code >= 500 else "That cannot be done."
            )

    def refuse(self, message: str) -> None:
        self.finish()

    def log_exception(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        if not isinstance(error, BrookError):
            super().log_exception(kind, error, trace)

    def give_token(self, token: str) -> None:
        self.token = token
        set_cookie(self, self.site, self._cookie_name, token)

    @property
    def _cookie_name(self) -> str:
        return f"brook-{self.site.sign('cookie')[:6]}"

    @property
    def _public_host(self) -> str:
        # A proxy sets this header. A page elsewhere cannot make a browser send it.
        return self.request.headers.get("X-Forwarded-Host", self.request.host).partition(",")[0].strip()

    def is_own(self, origin: str) -> bool:
        try:
            return urlsplit(origin).netloc.lower() in (self.request.host.lower(), self._public_host.lower())
        except ValueError:
            return False

    def visit(self) -> Visit:
        name, proof = host_cookie(self.site)
        is_host = hmac.compare_digest(self.get_cookie(name, "").encode(errors="replace"), proof.encode())
        origin = self.request.headers.get("Origin", "")
        if not self.is_own(origin):
            origin = f"{_scheme(self)}://{self._public_host}"
        address = origin + self.site.base
        if self.request.host_name in _THIS_COMPUTER:
            address = self.site.address or address
        return Visit(self.site, self.site.visitors.with_token(self.token), is_host, address)
