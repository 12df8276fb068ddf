"""Keeps a browser on the test's own server."""

import re
from dataclasses import dataclass, field
from urllib.parse import urlsplit


@dataclass
class Traffic:
    asked: list[str] = field(default_factory=list)
    stopped: list[str] = field(default_factory=list)


def confined_page(browser, url, width=1366, height=768, **options):
    """A new visitor's page, and its traffic. A request to any server but that of `url` is aborted."""
    context = browser.new_context(viewport={"width": width, "height": height}, **options)
    elsewhere = re.compile(rf"^(http|ws)s?://(?!{re.escape(urlsplit(url).netloc)}/)")
    traffic = Traffic()

    def stop(route):
        traffic.stopped.append(route.request.url)
        route.abort()

    context.route(elsewhere, stop)
    # A routed socket is connected to nothing unless its handler asks for that.
    context.route_web_socket(elsewhere, lambda socket: traffic.stopped.append(socket.url))
    context.on("request", lambda request: traffic.asked.append(request.url))
    context.set_default_timeout(90_000)
    return context.new_page(), traffic
