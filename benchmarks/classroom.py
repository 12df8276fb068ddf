"""The memory that one student takes on a shared server: JupyterLab, and a kernel for each open notebook.

It starts `brook lab`, and in Chromium opens notebooks and runs them from top to bottom, leaving each kernel
alive. Figures are resident memory, which counts shared libraries in every process, so their sum errs on the
high side. A class is that sum times its size, not a measured class.
"""

from collections.abc import Iterator
from math import ceil
from pathlib import Path
from urllib.parse import urlsplit

import psutil
from playwright.sync_api import sync_playwright

from benchmarks.measuring import Row
from brook_logic.jupyter.handouts import START_PAGE, course_files
from tools.browser import Lab, launch, running_lab

BINDER_GUARANTEES = 450e6
CLASS_SIZES = (30, 300)
GAME = "notebooks/play.ipynb"
LESSONS = sorted(
    {place.as_posix() for place, _ in course_files() if place.match("lessons/*.ipynb")} - {START_PAGE}
)


def _memory_of(argument: str) -> int:
    """Bytes for the process of ours that was started with an argument that ends so."""
    ours = (child for child in psutil.Process().children(recursive=True) if "python" in child.name().lower())
    found = next(process for process in ours if any(word.endswith(argument) for word in process.cmdline()))
    return found.memory_info().rss


def _kernel_memory(lab: Lab, path: str) -> int:
    notebook = lab.open(path).run_all()
    with notebook.page.context:
        if faults := notebook.faults():
            raise RuntimeError(f"{path} failed, so its memory would mean nothing:\n{faults[0]}")
        kernel = notebook.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.session.kernel.id")
        return _memory_of(f"kernel-{kernel}.json")


def measure(notebooks: list[str]) -> tuple[int, dict[str, int]]:
    """Bytes for the server, and for the kernel of each notebook."""
    with sync_playwright() as playwright, running_lab(launch(playwright)) as lab:
        kernels = {path: _kernel_memory(lab, path) for path in notebooks}
        return _memory_of(f"--port={urlsplit(lab.url).port}"), kernels


def _megabytes(size: float) -> str:
    return f"{size / 1e6:.0f} MB"


def _classes(student: int) -> str:
    return ", ".join(f"{size} students {ceil(size * student / 1e9)} GB" for size in CLASS_SIZES)


def run() -> Iterator[Row]:
    server, kernels = measure([START_PAGE, GAME, *LESSONS])
    lightest, *_, heaviest = sorted(LESSONS, key=kernels.__getitem__)
    yield Row("memory of the JupyterLab server", _megabytes(server))
    yield Row("memory of the start page's kernel", _megabytes(kernels[START_PAGE]))
    yield Row("memory of the game's kernel", _megabytes(kernels[GAME]))
    for name, lesson in (("lightest", lightest), ("heaviest", heaviest)):
        yield Row(
            f"memory of the {name} lesson's kernel", _megabytes(kernels[lesson]), result=Path(lesson).stem
        )
    student = server + kernels[START_PAGE] + kernels[GAME] + kernels[heaviest]
    yield Row(
        "memory of a student with the start page, the game and the heaviest lesson open",
        _megabytes(student),
        f"Binder guarantees {_megabytes(BINDER_GUARANTEES)}",
        _classes(student),
    )
    hoarder = server + sum(kernels.values())
    yield Row("memory of a student with every lesson open too", _megabytes(hoarder), result=_classes(hoarder))
