"""Run the named benchmarks, or all of them, and print one Markdown table for docs/performance.md."""

import os
import platform
import sys
from importlib import import_module

from benchmarks.measuring import Row

NAMES = ("views", "verdicts", "listener", "worlds", "games", "startup", "notes", "lessons", "classroom")
"""Each is a module of this package, whose `run()` yields rows."""


def main(names: list[str]) -> int:
    if unknown := [name for name in names if name not in NAMES]:
        print(f"There is no benchmark called {unknown[0]}. Choose from {', '.join(NAMES)}.", file=sys.stderr)
        return 2
    python = f"{platform.python_implementation()} {platform.python_version()}"
    print(f"{python}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores\n")
    print("| work | brook-logic | peers | result | target |\n| --- | --- | --- | --- | --- |")
    for name in names or NAMES:
        for row in import_module(f"benchmarks.{name}").run():
            print(markdown(row), flush=True)
    return 0


def markdown(row: Row) -> str:
    outcome = {True: ": met", False: ": **missed**", None: ""}[row.met]
    return f"| {row.work} | {row.ours} | {row.peer} | {row.result} | {row.target}{outcome} |"


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
