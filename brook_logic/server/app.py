"""Puts the server together: its parts, and the Tornado application that serves them."""

import re
from pathlib import Path

from tornado.web import Application

from brook_logic.server import doors
from brook_logic.server.classes import pages as class_pages
from brook_logic.server.classes.roster import Classes
from brook_logic.server.marking import pages as marking_pages
from brook_logic.server.pages import lessons, solo
from brook_logic.server.quizzes import pages as quiz_pages
from brook_logic.server.quizzes.quiz import Quizzes
from brook_logic.server.site import Access, Site
from brook_logic.server.tables import pages as table_pages
from brook_logic.server.web.handlers import (
    JoinHandler,
    LeaveHandler,
    PageHandler,
    StaticHandler,
    UnlockHandler,
)
from brook_logic.server.web.tab import TabHandler

PARTS = (doors, solo, lessons, class_pages, quiz_pages, marking_pages, table_pages)
"""Each has an `install(site)`, which adds its pages and doors."""

_PING_SECONDS = 45


def make_site(folder: Path, access: Access, base: str = "/", address: str | None = None) -> Site:
    site = Site(folder, access, base, address)
    site.classes, site.quizzes = Classes(site), Quizzes(site)
    for part in PARTS:
        part.install(site)
    return site


def make_app(site: Site) -> Application:
    base = re.escape(site.base)
    return Application(
        [
            (rf"{base}static/\w+/([\w.]+)", StaticHandler),
            (f"{base}socket", TabHandler),
            (f"{base}join/?", JoinHandler),
            (f"{base}leave", LeaveHandler),
            (f"{base}unlock", UnlockHandler),
            (f"{base}(.*)", PageHandler),
        ],
        site=site,
        compress_response=True,
        websocket_max_message_size=2**20,
        websocket_ping_interval=_PING_SECONDS,
        websocket_ping_timeout=_PING_SECONDS,
        # An address can hold a code or the secret, so requests are not logged.
        log_function=lambda handler: None,
    )
