"""Where the lessons and notebooks are, and how they get to a student's folder."""

from collections.abc import Iterator
from pathlib import Path

from brook_logic.errors import BrookError

START_PAGE = "lessons/00-start.ipynb"

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the course inside the package. A checkout has it beside the package.
_HOME = _PACKAGE / "handouts" if (_PACKAGE / "handouts").is_dir() else _PACKAGE.parent

LAB_SETTINGS = Path(__file__).parent / "config"
"""A Jupyter configuration folder. It keeps the news pop-up off the lesson, and turns on `reopening`."""


def course_files() -> Iterator[tuple[Path, Path]]:
    """Each file that students get: its place in their folder, and the original."""
    for original in sorted([*(_HOME / "lessons").rglob("*"), *(_HOME / "notebooks").rglob("*")]):
        place = original.relative_to(_HOME)
        hidden = any(part == "sources" or part.startswith(".") for part in place.parts)
        if original.suffix in (".ipynb", ".md", ".svg", ".png") and not hidden:
            yield place, original


def hand_out(folder: Path) -> list[Path]:
    """Copy in the files that `folder` lacks. Returns those that it has in another form, which are kept."""
    kept = []
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for place, original in course_files():
            copy, content = folder / place, original.read_bytes()
            if not copy.exists() and not copy.is_symlink():
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.write_bytes(content)
            elif not copy.is_file() or copy.read_bytes() != content:
                kept.append(place)
    except OSError as error:
        raise BrookError(
            f"{folder}: the course cannot be put there ({error.strerror}). "
            "Name a folder that you can write to: brook lab FOLDER"
        ) from error
    return kept


def trust_originals() -> None:
    """Sign the notebooks as shipped. Jupyter hides the pictures of an unsigned one until it has been run."""
    import nbformat.sign

    notary = nbformat.sign.NotebookNotary()
    for _, original in course_files():
        if original.suffix == ".ipynb":
            notary.sign(nbformat.read(original, as_version=4))
