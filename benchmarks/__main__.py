"""Run the named benchmarks, or all of them, and print one Markdown table for docs/performance.md.

A benchmark is any module in this folder with a function `run()` that yields `measuring.Row`s.
"""

import os
import platform
import sys
from importlib import import_module
from pathlib import Path


def benchmarks() -> list[str]:
    # Read and not imported, so that running one does not load the tools of all the others.
    modules = sorted(Path(__file__).parent.glob("[a-z]*.py"))
    return [module.stem for module in modules if "\ndef run(" in module.read_text(encoding="utf-8")]


def main(names: list[str]) -> int:
    known = benchmarks()
    if unknown := [name for name in names if name not in known]:
        print(f"There is no benchmark called {unknown[0]}. Choose from {', '.join(known)}.", file=sys.stderr)
        return 2
    python = f"{platform.python_implementation()} {platform.python_version()}"
    print(f"{python}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores\n")
    print("| work | brook-logic | compared with | result |\n| --- | --- | --- | --- |")
    for name in names or known:
        for row in import_module(f"benchmarks.{name}").run():
            print(f"| {' | '.join(row)} |", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
