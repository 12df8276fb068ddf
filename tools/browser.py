"""Real JupyterLab in Chromium, for the browser tests and for screenshots.

python -m tools.browser notebooks/play.ipynb out.png [--dark]     run it, and save out-1.png, out-2.png, ...
"""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Browser, Locator, Page, Playwright, sync_playwright

_QUIET_CHROMIUM = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
_QUIET_LAB = [
    "--no-browser",
    "--LabApp.expose_app_in_browser=True",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
]
_KERNEL = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
_PANEL = "jupyterapp.shell.currentWidget"
# Our extension sets this to "ready" once it has run a notebook, and to "idle" if it will not.
_OPENED = f"""() => ["ready", "idle"].includes({_PANEL}.node.dataset.brook)
    || !{_PANEL}.context.model.getMetadata("brook")"""
# While widgets arrive the page grows, so a click can miss.
_SETTLED = """seen => {
    const page = jupyterapp.shell.currentWidget.node;
    const scroller = page.querySelector('.jp-WindowedPanel-outer');
    const state = [scroller.scrollTop, scroller.scrollHeight, page.querySelectorAll('.brook').length].join();
    const running = [...page.querySelectorAll('.jp-InputPrompt')].some(at => at.textContent.includes('*'));
    seen.polls = state === seen.state && !running ? seen.polls + 1 : 0;
    seen.state = state;
    return seen.polls >= 5;
}"""
PATIENCE = 120_000
"""Milliseconds to wait for a page, on a slow and busy machine."""


def find_chromium(playwright: Playwright) -> str | None:
    """The browser named in BROOK_CHROMIUM, or one on the PATH, or Playwright's own."""
    names = [os.environ.get("BROOK_CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, [*names, playwright.chromium.executable_path])), None)


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=find_chromium(playwright), args=_QUIET_CHROMIUM)


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


@contextmanager
def serving(
    command: Sequence[str], port: int, home: Path, environment: Mapping[str, str] = {}
) -> Iterator[None]:
    """Run a Jupyter server until the block ends, with its settings and its log kept in `home`."""
    folders = (
        "JUPYTER_CONFIG_DIR",
        "JUPYTER_DATA_DIR",
        "JUPYTERLAB_SETTINGS_DIR",
        "JUPYTERLAB_WORKSPACES_DIR",
    )
    inherited = {name: value for name, value in os.environ.items() if name != "BROOK_PROGRESS"}
    environment = {**inherited, **{name: str(home / name.lower()) for name in folders}, **environment}
    log = home / "server.log"
    with log.open("w") as output:
        server = subprocess.Popen(command, cwd=home, env=environment, stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + PATIENCE / 1000
        while not _listening(port):
            if server.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"The server did not start:\n{log.read_text()}")
            time.sleep(0.2)
        yield
    finally:
        server.terminate()
        server.wait(60)


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@dataclass
class Notebook:
    """A notebook that is open in a page."""

    page: Page

    @property
    def widgets(self) -> Locator:
        return self.page.locator(".brook")

    def command(self, name: str, **arguments: object) -> None:
        self.page.evaluate("async ([n, a]) => { await jupyterapp.commands.execute(n, a) }", [name, arguments])

    def wait_for_kernel(self) -> None:
        self.page.wait_for_function(f"{_KERNEL}?.status === 'idle'", timeout=PATIENCE)

    def run_all(self, has_widgets: bool = True) -> "Notebook":
        """Wait for a notebook of the course to run by itself. Any other is given Run All."""
        self.wait_for_kernel()
        self.page.wait_for_function(_OPENED, timeout=PATIENCE)
        if self.page.evaluate(f"{_PANEL}.node.dataset.brook") != "ready":
            self.command("notebook:run-all-cells")
            self.wait_for_kernel()
        if has_widgets:
            self.widgets.first.wait_for(state="attached")
        self.page.wait_for_function(_SETTLED, arg={}, polling=100, timeout=PATIENCE)
        return self

    def switch_to(self, path: str) -> "Notebook":
        """Open another notebook in this one's place, which is much quicker than loading JupyterLab again."""
        self.page.evaluate(
            f"""async path => {{
                const old = {_PANEL};
                await old.sessionContext.shutdown();
                old.dispose();
                const panel = await jupyterapp.commands.execute("docmanager:open", {{ path }});
                await panel.context.ready;
            }}""",
            path,
        )
        return self

    def restart(self) -> "Notebook":
        self.page.evaluate(f"async () => {{ await {_PANEL}.sessionContext.restartKernel() }}")
        return self.run_all()

    def faults(self) -> list[str]:
        """Tracebacks in cells, and bugs that widgets have reported."""
        tracebacks = self.page.locator(
            "[data-mime-type='application/vnd.jupyter.stderr']", has_text="Traceback"
        )
        bugs = self.page.locator(".brook .notice", has_text="Internal error")
        return tracebacks.all_inner_texts() + bugs.all_inner_texts()

    def close(self) -> None:
        self.page.evaluate("async () => { await window.jupyterapp?.serviceManager.sessions.shutdownAll() }")
        self.page.context.close()


@dataclass
class Lab:
    """A running `brook lab`, on its own copy of the course."""

    browser: Browser
    folder: Path
    url: str
    token: str

    def open(self, path: str, width: int = 1366, height: int = 768, dark: bool = False) -> Notebook:
        """Open a notebook; or, for an empty path, whatever `brook lab` opens."""
        page = self.browser.new_context(viewport={"width": width, "height": height}).new_page()
        page.set_default_timeout(PATIENCE / 2)
        where = f"lab/workspaces/{secrets.token_hex(4)}/tree/{path}" if path else ""
        page.goto(f"{self.url}/{where}?token={self.token}")
        notebook = Notebook(page)
        notebook.wait_for_kernel()
        if dark != (page.locator("body").get_attribute("data-jp-theme-light") == "false"):
            notebook.command("apputils:change-theme", theme=f"JupyterLab {'Dark' if dark else 'Light'}")
            page.wait_for_selector(f"body[data-jp-theme-light={str(not dark).lower()}]", state="attached")
            page.wait_for_selector("#jupyterlab-splash", state="detached")
        return notebook


@contextmanager
def running_lab(browser: Browser, python: str = sys.executable) -> Iterator[Lab]:
    with tempfile.TemporaryDirectory() as name:
        home, port, token = Path(name), free_port(), secrets.token_hex(16)
        command = [python, "-m", "brook_logic", "lab", "--ip=127.0.0.1", f"--port={port}", *_QUIET_LAB]
        with serving(command, port, home, {"JUPYTER_TOKEN": token}):
            yield Lab(browser, home / "brook-course", f"http://127.0.0.1:{port}", token)


def screenshots(notebook: Notebook, path: Path) -> list[Path]:
    """The whole notebook, one screenful to a file."""
    scroller = notebook.page.locator(".jp-NotebookPanel:visible .jp-WindowedPanel-outer")
    scroller.evaluate("node => node.scrollTo(0, 0)")
    paths: list[Path] = []
    more = True
    while more:
        notebook.page.wait_for_timeout(600)
        paths.append(path.with_stem(f"{path.stem}-{len(paths) + 1}"))
        scroller.screenshot(path=paths[-1])
        more = scroller.evaluate(
            """node => {
                const rest = node.querySelector('.jp-Notebook-footer').getBoundingClientRect().top
                    - node.getBoundingClientRect().bottom;
                const before = node.scrollTop;
                node.scrollBy(0, node.clientHeight - 60);
                return rest > 0 && node.scrollTop > before;
            }"""
        )
    return paths


if __name__ == "__main__":
    with sync_playwright() as driver, running_lab(launch(driver)) as running:
        opened = running.open(sys.argv[1], height=1600, dark="--dark" in sys.argv).run_all(has_widgets=False)
        print(*screenshots(opened, Path(sys.argv[2])), *opened.faults(), sep="\n")
