"""What each lesson costs its kernel.

Each student copy is run from top to bottom in a new kernel, in an empty folder. A last cell then asks the
operating system for the kernel's peak resident memory and its CPU time, which include the kernel's own
start. A kernel that runs nothing is measured in the same way.
"""

import os
import sys
from collections.abc import Iterator
from unittest import mock

from nbformat import NotebookNode, v4

from benchmarks.measuring import Row
from brook_logic.teach.progress.file_store import PLACE_VARIABLE
from brook_logic.teach.progress.format import FILE_NAME
from tools.lessons import sources, student_copy
from tools.notebooks import execute

# On Linux, getrusage would report the peak of the process that started the kernel, if that was higher.
_PROBE = """
import pathlib, re, resource, time
status = pathlib.Path("/proc/self/status")
if status.exists():
    peak = 1024 * int(re.search(r"VmHWM:\\s*(\\d+)", status.read_text())[1])
else:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(peak / 1e6, time.process_time())
"""


def cost(cells: list[NotebookNode]) -> tuple[float, float]:
    """The megabytes and the CPU seconds of a kernel that runs these cells."""
    notebook = v4.new_notebook()
    notebook.cells = [*cells, v4.new_code_cell(_PROBE)]
    with mock.patch.dict(os.environ, {PLACE_VARIABLE: FILE_NAME}):
        megabytes, seconds = execute(notebook).cells[-1].outputs[0].text.split()
    return float(megabytes), float(seconds)


def run() -> Iterator[Row]:
    if sys.platform == "win32":
        yield Row("the lessons' kernels", "not measured on Windows")
        return
    bare = "an idle kernel {:.0f} MB, {:.1f} s".format(*cost([]))
    for source in sources():
        megabytes, seconds = cost(student_copy(source).cells)
        yield Row(
            f"lesson {source.stem}: peak memory and CPU",
            f"{megabytes:.0f} MB, {seconds:.1f} s",
            bare,
        )
