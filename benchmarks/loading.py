"""From the address to a usable lesson 1, in `brook serve` and in JupyterLab, on loopback with an empty cache.

A lesson is usable once one of its screens has had an answer from Python, as a tap then would. JupyterLab
starts a new kernel for each visit. A websocket's messages are counted before any compression.
"""

from collections.abc import Iterator
from statistics import median
from time import perf_counter

from playwright.sync_api import Browser, Request, expect, sync_playwright

from benchmarks.measuring import Row, duration
from tools.browser import PATIENCE, Notebook, launch, running_lab
from tools.visitors import temporary_server

VISITS = 3


def time_to_usable(browser: Browser, address: str) -> tuple[float, int]:
    """The seconds that it takes, and the bytes that the page is sent until the screens on it are drawn."""
    page = browser.new_context(viewport={"width": 1366, "height": 768}).new_page()
    requests: list[Request] = []
    frames: list[int] = []
    page.on("requestfinished", lambda request: requests.append(request))
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(len(frame))))
    start = perf_counter()
    page.goto(address, wait_until="commit", timeout=PATIENCE)
    drawn = page.locator(".brook:not([data-waiting]) .panel:not(:empty)")
    drawn.first.wait_for(state="attached", timeout=PATIENCE)
    seconds = perf_counter() - start
    expect(page.locator(".brook .panel:empty")).to_have_count(0, timeout=PATIENCE)
    sizes = [request.sizes() for request in list(requests) if request.url.startswith("http")]
    sent = sum(frames) + sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes)
    Notebook(page).close()
    return seconds, sent


def run() -> Iterator[Row]:
    with sync_playwright() as playwright, running_lab(launch(playwright)) as lab:
        lesson = next(lab.folder.glob("lessons/01-*.ipynb")).relative_to(lab.folder).as_posix()
        visits = [
            time_to_usable(lab.browser, f"{lab.url}/lab/workspaces/{n}/tree/{lesson}?token={lab.token}")
            for n in range(VISITS)
        ]
        with temporary_server() as server:
            served = [time_to_usable(lab.browser, f"{server.address}lessons/1") for _ in range(VISITS)]
    lab_seconds, lab_sent = map(median, zip(*visits, strict=True))
    seconds, sent = map(median, zip(*served, strict=True))
    yield Row(
        "address to a usable lesson 1, in `brook serve`",
        f"{duration(seconds)}, {sent / 1e3:.0f} kB",
        f"JupyterLab {duration(lab_seconds)}, {lab_sent / 1e6:.1f} MB",
        f"{lab_seconds / seconds:.1f}× as fast, on 1/{lab_sent / sent:.0f} of the bytes",
    )
