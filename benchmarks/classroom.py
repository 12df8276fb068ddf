"""The memory that one student takes on a shared server: JupyterLab, and a kernel for each open notebook.

It starts `brook lab`, fetches the page, and runs notebooks from top to bottom through the server's own API,
leaving each kernel alive as an open tab does. Figures are resident memory, which counts shared libraries in
every process, so their sum errs on the high side. A class is that sum times its size, not a measured class.
"""

import json
import secrets
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

import psutil
from jupyter_client.session import Session
from websocket import create_connection

from benchmarks.measuring import Row
from brook_logic.course import START_PAGE, course_files
from tools.browser import free_port, serving

BINDER_GUARANTEES = 450e6
CLASS_SIZES = (30, 300)
OPEN_TABS = {
    "the start page": START_PAGE,
    "lesson 8, which loads sympy": "lessons/08-*.ipynb",
    "the game": "notebooks/play.ipynb",
}


@dataclass
class Server:
    address: str
    token: str

    def ask(self, path: str, body: object = None) -> bytes:
        data = None if body is None else json.dumps(body).encode()
        request = Request(f"http://{self.address}/{path}", data, {"Authorization": f"token {self.token}"})
        with build_opener(ProxyHandler({})).open(request) as response:
            return bytes(response.read())

    def run_notebook(self, path: str) -> psutil.Process:
        """Open it and run all its cells. Returns its kernel."""
        cells = json.loads(self.ask(f"api/contents/{path}"))["content"]["cells"]
        kernel = json.loads(self.ask("api/sessions", {"path": path, "type": "notebook"}))["kernel"]["id"]
        url = f"ws://{self.address}/api/kernels/{kernel}/channels?token={self.token}"
        with closing(create_connection(url, timeout=120)) as socket:
            for code in (cell["source"] for cell in cells if cell["cell_type"] == "code"):
                _execute(socket, code)
        return _process_with(f"kernel-{kernel}.json")


def _execute(socket: Any, code: str) -> None:
    request = Session().msg("execute_request", {"code": code, "silent": False})
    socket.send(json.dumps({**request, "channel": "shell"}, default=str))
    while (reply := json.loads(socket.recv()))["msg_type"] != "execute_reply":
        pass
    if reply["content"]["status"] != "ok":
        raise RuntimeError(f"This cell failed, so its memory would mean nothing:\n{code}")


def _process_with(argument: str) -> psutil.Process:
    ours = psutil.Process().children(recursive=True)
    return next(process for process in ours if any(word.endswith(argument) for word in process.cmdline()))


def student_memory(tabs: dict[str, str]) -> dict[str, int]:
    """Bytes for the server, and for the kernel of the notebook that each tab's pattern matches."""
    port = free_port()
    server = Server(f"127.0.0.1:{port}", secrets.token_hex(16))
    command = [sys.executable, "-m", "brook_logic", "lab", "--no-browser", "--ip=127.0.0.1", f"--port={port}"]
    with (
        tempfile.TemporaryDirectory() as home,
        serving(command, port, Path(home), {"JUPYTER_TOKEN": server.token}),
    ):
        server.ask("lab")
        processes = {"the JupyterLab server": _process_with(f"--port={port}")}
        for tab, pattern in tabs.items():
            [place] = [place for place, _ in course_files() if place.match(pattern)]
            processes[f"the kernel of {tab}"] = server.run_notebook(place.as_posix())
        return {name: process.memory_info().rss for name, process in processes.items()}


def run() -> Iterator[Row]:
    parts = student_memory(OPEN_TABS)
    for name, size in parts.items():
        yield Row(f"memory of {name}", f"{size / 1e6:.0f} MB")
    student = sum(parts.values())
    yield Row(
        "memory of a student with those three tabs open",
        f"{student / 1e6:.0f} MB",
        result=", ".join(f"{size} students {size * student / 1e9:.0f} GB" for size in CLASS_SIZES),
        target=f"within Binder's {BINDER_GUARANTEES / 1e6:.0f} MB",
        met=student <= BINDER_GUARANTEES,
    )
