"""A Jupyter server extension: the same pages under `brook/`, so that one Binder launch serves a class.

Jupyter's own sign-in guards one address, `brook/unlock`, which makes its user the host. The other pages are
a Tornado application of their own, which knows nothing of Jupyter's token, kernels, files or terminals.
"""

import re
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from jupyter_server.auth.decorator import authorized
from jupyter_server.base.handlers import JupyterHandler
from tornado import web
from tornado.http1connection import HTTP1Connection
from tornado.httputil import HTTPMessageDelegate, HTTPServerRequest
from tornado.routing import PathMatches, Router, Rule

from brook_logic.errors import BrookError
from brook_logic.server import limits
from brook_logic.server.installed import DATA_FOLDER, check_installed


class Pages(Router):
    """Until the teacher asks for the host's page, nothing is imported or stored, and nothing is served."""

    def __init__(self, jupyter: Any) -> None:
        self.base = f"{jupyter.base_url}brook/"
        self._jupyter = jupyter
        self._folder = Path(jupyter.root_dir, DATA_FOLDER)
        self._app: web.Application | None = None

    def app(self) -> web.Application:
        if self._app is None:
            check_installed()
            from brook_logic.server.app import make_app, make_site
            from brook_logic.server.site import Access

            site = make_site(self._folder, Access.JUPYTER, self.base)
            site.on_activity = self._record_activity
            self._app = make_app(site)
        return self._app

    def find_handler(self, request: HTTPServerRequest, **options: Any) -> HTTPMessageDelegate | None:
        if self._app is None and not self._folder.is_dir():
            return None
        if isinstance(request.connection, HTTP1Connection):
            request.connection.set_max_body_size(limits.FORM_BYTES)
        try:
            return self.app().find_handler(request, **options)
        except BrookError:
            return None

    def _record_activity(self) -> None:
        """Binder ends a server that has been idle for ten minutes."""
        self._jupyter.web_app.settings["last_activity_times"]["brook"] = datetime.now(UTC)


class UnlockHandler(JupyterHandler):
    def initialize(self, pages: Pages) -> None:
        self.pages = pages

    # Somebody who may only read the teacher's files is no host.
    @web.authenticated
    @authorized(action="execute", resource="kernels")  # type: ignore[untyped-decorator]
    def get(self) -> None:
        try:
            site = self.pages.app().settings["site"]
        except BrookError as error:
            raise web.HTTPError(503, "%s", str(error)) from None
        from brook_logic.server.web.guards import host_cookie, set_cookie

        set_cookie(self, site, *host_cookie(site))
        self.redirect(f"{site.base}host")


def _load_jupyter_server_extension(jupyter: Any) -> None:
    pages = Pages(jupyter)
    base = re.escape(pages.base)
    # `host` gets here only while the pages are not being served.
    jupyter.web_app.add_handlers(".*$", [(f"{base}(?:unlock|host/?)", UnlockHandler, {"pages": pages})])
    jupyter.web_app.default_router.rules.insert(0, Rule(PathMatches(f"{base}(?!unlock).*"), pages))
