import asyncio
import logging
import threading
from concurrent.futures import Future

import pytest
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets

from brook_logic.server.app import make_app, make_site
from brook_logic.server.site import Access
from tests.browser.confinement import confined_page
from tools.visitors import PATIENCE, Person, open_class


class Running:
    """A site in a thread of the test's process. It is on loopback, whatever its access."""

    def __init__(self, folder, access):
        self.folder, self.access = folder, access
        self.port = 0
        self.start()

    def start(self):
        started = Future()
        self._thread = threading.Thread(target=asyncio.run, args=[self._serve(started)], daemon=True)
        self._thread.start()
        started.result(PATIENCE)

    async def _serve(self, started):
        try:
            self.site = make_site(self.folder, self.access)
        except Exception as error:
            started.set_exception(error)
            return
        self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
        [socket] = bind_sockets(self.port, "127.0.0.1")
        self.port = socket.getsockname()[1]
        self.address = f"http://127.0.0.1:{self.port}/"
        server = HTTPServer(make_app(self.site))
        server.add_socket(socket)
        started.set_result(None)
        await self._stop.wait()
        server.stop()
        await server.close_all_connections()
        self.site.close()

    def stop(self):
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join(PATIENCE)

    def restart(self):
        self.stop()
        self.start()

    def call(self, function):
        """Run `function(site)` in the server's thread."""

        async def call():
            return function(self.site)

        return asyncio.run_coroutine_threadsafe(call(), self._loop).result(PATIENCE)

    def person(self):
        return Person(self.address)

    def open_class(self):
        return open_class(self.address, self.site.secret)

    def student(self, code, name):
        student = self.person()
        assert student.join(code, name).status == 303
        return student


@pytest.fixture
def serve(tmp_path, caplog):
    """Starts servers. The test fails if one of them logs an error."""
    servers = []

    def start(access=Access.LOOPBACK, folder=None):
        servers.append(Running(folder or tmp_path / f"data-{len(servers)}", access))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()
    assert [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []


@pytest.fixture
def solo(serve):
    return serve()


@pytest.fixture
def lan(serve):
    return serve(Access.LAN)


@pytest.fixture
def window(browser):
    """Opens pages. The test fails if one has a fault in its script, or asks anything of another server."""
    opened, faults = [], []

    def open_one(server, path, width=390, height=844):
        page, traffic = confined_page(browser, server.address, width, height, has_touch=width < 500)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
        page.goto(server.address + path)
        opened.append((page, traffic))
        return page

    yield open_one
    for page, traffic in opened:
        faults += traffic.stopped
        page.context.close()
    assert faults == []
