"""Writes the files that a command makes, without costing the teacher one that is already there."""

import os
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from os.path import lexists
from pathlib import Path

from brook_logic._support.paths import given_path
from brook_logic.errors import BrookError


def write_new(out: str | None, default: str, contents: Mapping[str, bytes], force: bool) -> list[Path]:
    """Write a file for each key of `contents`, which is added to the name: "" and "-key", say.

    With no `out`, a name that is taken gets a number. One that the teacher chose is refused instead.
    """
    usual = Path(default)
    first = given_path(out or default)
    # `out` is text because a Path drops the last slash, which marks a folder that is yet to be made.
    if _is_folder(first) or (out and out.endswith(("/", os.sep))):
        first, out = first / default, None
    elif first.suffix.lower() in (".pdf", ".doc", ".docx", ".xls", ".xlsx", ".ods"):
        raise BrookError(f"{first}: this command writes {usual.suffix} files. Name one, such as {default}.")
    elif first.suffix.lower() != usual.suffix:
        first = first.with_name(first.name + usual.suffix)

    for number in count(1):
        stem = first.stem if number == 1 else f"{first.stem}-{number}"
        paths = [first.with_stem(stem + ending) for ending in contents]
        taken = [path for path in paths if lexists(path)]
        if force or not taken:
            break
        if out:
            raise BrookError(
                f"{taken[0]} is already there. Choose another --out, or add --force to replace it."
            )
    _write_together(dict(zip(paths, contents.values(), strict=True)))
    return paths


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        # The place is out of reach, and writing there will say why.
        return False


def _write_together(files: Mapping[Path, bytes]) -> None:
    """A full disk or a locked file should not leave a new worksheet beside an old key."""
    drafts = {path: path.with_name(f".{path.name}.draft") for path in files}
    try:
        for path, content in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.exists():
                # This fails now if a spreadsheet has the file open, or if it is read-only.
                path.open("ab").close()
            drafts[path].write_bytes(content)
        for path, draft in drafts.items():
            draft.replace(path)
    except OSError as error:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()
        raise BrookError(
            f"{path} cannot be written ({error.strerror}). Close it if it is open, or choose another --out."
        ) from error
