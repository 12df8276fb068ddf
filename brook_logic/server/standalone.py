"""Runs the server by itself, for `brook serve`."""

import asyncio
import errno
import signal
import socket
import threading
import webbrowser
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from ipaddress import IPv4Address
from pathlib import Path

import ifaddr
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets

from brook_logic.errors import BrookError
from brook_logic.server import limits
from brook_logic.server.app import make_app, make_site
from brook_logic.server.codes import spaced
from brook_logic.server.doors import SERVER
from brook_logic.server.site import Access, Site

USUAL_PORTS = range(8642, 8662)
LOOPBACK, EVERY_NETWORK = "127.0.0.1", "0.0.0.0"
_SECONDS_TO_ASK = 30


def run(folder: Path, port: int | None, lan: bool, browser: bool, say: Callable[[str], None]) -> None:
    with suppress(KeyboardInterrupt):
        asyncio.run(_serve(folder, port, lan, browser, say))


async def _serve(
    folder: Path, port: int | None, lan: bool, browser: bool, say: Callable[[str], None]
) -> None:
    _allow_many_sockets()
    with closing(make_site(folder, Access.LAN if lan else Access.LOOPBACK)) as site:
        sockets = _listen(port, EVERY_NETWORK if lan else LOOPBACK)
        port = sockets[0].getsockname()[1]
        here = f"http://{LOOPBACK}:{port}/"
        addresses = [f"http://{address}:{port}/" for address in network_addresses()] if lan else []
        site.address = next(iter(addresses), None)
        server = HTTPServer(
            make_app(site),
            max_body_size=limits.FORM_BYTES,
            idle_connection_timeout=_SECONDS_TO_ASK,
            body_timeout=_SECONDS_TO_ASK,
        )
        server.add_sockets(sockets)
        host_link = f"{here}unlock?secret={site.secret}"
        say("\n".join(_greeting(site, here, addresses, host_link)))
        if browser:
            threading.Thread(target=webbrowser.open, args=[host_link if lan else here], daemon=True).start()
        stop = asyncio.Event()
        with suppress(NotImplementedError, RuntimeError):  # On Windows, or in a thread.
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
        try:
            await stop.wait()
        finally:
            server.stop()


def _greeting(site: Site, here: str, addresses: list[str], host_link: str) -> Iterator[str]:
    if site.access is Access.LOOPBACK:
        yield f"Brook is at {here}"
        yield "Only this computer can reach it. To let phones in, add --lan."
    else:
        if addresses:
            yield f"Brook is at {' or '.join(addresses)} for everybody on this network."
        else:
            yield f"Brook is at {here}, but this computer seems to be on no network."
        yield f"Visitors need a code: their class's, their table's, or {spaced(site.codes.of(SERVER, ''))}."
    yield f"The host's link, which is secret: {host_link}"
    yield f"Work is kept in {site.database.path}. Press Ctrl+C to stop."


def network_addresses() -> list[str]:
    """This computer's addresses. Home and school networks come first, and those of containers later."""
    found = {IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4}
    usable = sorted(str(address) for address in found if not (address.is_loopback or address.is_link_local))
    return sorted(
        usable, key=lambda address: (not address.startswith("192.168."), address.startswith("172."))
    )


def _listen(port: int | None, address: str) -> list[socket.socket]:
    for choice in USUAL_PORTS if port is None else [port]:
        try:
            return bind_sockets(choice, address, backlog=limits.CONNECTIONS)
        except OSError as error:
            cause = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
    raise BrookError(f"Port {choice} cannot be opened: {cause}. Choose another with --port.")


def _allow_many_sockets() -> None:
    """macOS lets a program open 256 files, unless it asks for more."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 4 * limits.CONNECTIONS
        if 0 <= allowed < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if most < 0 else min(wanted, most), most))
