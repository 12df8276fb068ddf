"""`brook check` on one round, as a whole process, against a process that only imports typer.

The command parses its arguments with typer, so that import is part of its time. Each time is the median CPU
time of the process.
"""

import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.measuring import Row, agree, duration

HEATS = 21
NOTES = """\
seats: me, Ana 7S, Ben 9D
me > Ana yes
Ana suit me yes
Ben > me yes
me color Ben no
Ana < Ben yes
Ben parity Ana yes
guess 8S
"""
BASELINE = "import typer"


def run() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        notes = Path(folder, "notes.txt")
        notes.write_text(NOTES, encoding="utf-8")
        # This is what the installed `brook` script does.
        check = ["-c", "from brook_logic.cli import main; main()", "check", str(notes)]
        agree("brook check", {"said forced": b"Forced" in _python(check, folder)[1], "expected": True})
        commands = {"ours": check} | {BASELINE: ["-c", BASELINE]}
        heats = [
            {name: _python(command, folder)[0] for name, command in commands.items()} for _ in range(HEATS)
        ]
    times = {name: median(heat[name] for heat in heats) for name in commands}
    yield Row(
        "`brook check` on one round, whole process",
        duration(times["ours"]),
        f"`{BASELINE}` {duration(times[BASELINE])}",
        f"{times['ours'] / times[BASELINE]:.2f}× as long",
    )


def _python(arguments: list[str], cache: str) -> tuple[float, bytes]:
    """The CPU time of one process, and what it printed."""
    # An installed package has its bytecode compiled, so let both sides keep theirs, whatever the shell says.
    environment = os.environ | {"PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
    start = _childrens_time()
    done = subprocess.run([sys.executable, *arguments], capture_output=True, check=True, env=environment)
    return _childrens_time() - start, done.stdout


def _childrens_time() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
