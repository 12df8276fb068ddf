"""Give each worked solution a file name of its own.

JupyterLite tells kernels apart by their notebook's name, without its folder. Opening a solution beside the
lesson of the same name would leave both with no kernel.
"""

import re
from pathlib import Path

_NOTEBOOK_LINK = re.compile(r"(?<=\]\()[^)\s]+\.ipynb")


def rename_solutions(course: Path) -> None:
    """Rename them in a handed-out course, and mend the links to them."""
    solutions = {path.resolve() for path in course.glob("lessons/solutions/*.ipynb")}
    for page in [*course.rglob("*.ipynb"), *course.rglob("*.md")]:
        _mend_links(page, solutions)
    for path in solutions:
        path.rename(path.with_name(_renamed(path.name)))


def _renamed(path: str) -> str:
    return path.removesuffix(".ipynb") + "-solutions.ipynb"


def _mend_links(page: Path, solutions: set[Path]) -> None:
    def mended(link: re.Match[str]) -> str:
        return _renamed(link[0]) if (page.parent / link[0]).resolve() in solutions else link[0]

    page.write_text(_NOTEBOOK_LINK.sub(mended, page.read_text(encoding="utf-8")), encoding="utf-8")
