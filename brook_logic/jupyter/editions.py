"""Tells a file as it was shipped from one that a student has changed.

Each shipped notebook has a stamp in its metadata: `"brook": {"version": 1, "edition": "5d41402a ..."}`.
The JupyterLab extension reads the stamp too, and works out an edition in the same way.
"""

import json
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple
from zlib import crc32

STAMP = "brook"
_BLANKS = " \t\r\n"


class Editions(NamedTuple):
    """What a file holds now, and what its stamp says that it held when it was shipped."""

    now: str
    stamped: str | None = None


def edition(notebook: Mapping[str, Any]) -> str:
    """A checksum for the text of each cell. Running changes none, and a blank cell does not count."""
    texts = ("".join(cell["source"]).strip(_BLANKS) for cell in notebook["cells"])
    return " ".join(_checksum(text.encode(errors="replace")) for text in texts if text)


def stamp(notebook: Mapping[str, Any]) -> dict[str, Any]:
    """The metadata that marks a notebook as ours, and as it is now."""
    return {STAMP: {"version": 1, "edition": edition(notebook)}}


def editions_of(content: bytes) -> Editions:
    """A file that is no notebook has one checksum, and no stamp."""
    try:
        notebook = json.loads(content)
        return Editions(edition(notebook), notebook["metadata"].get(STAMP, {}).get("edition"))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        # On Windows, git may have changed the line endings.
        return Editions(_checksum(content.replace(b"\r\n", b"\n")))


@cache
def first_release() -> dict[str, str]:
    """The edition of each file of the first release, which left no stamps and no record."""
    editions: dict[str, str] = json.loads(Path(__file__).with_name("first_release.json").read_bytes())
    return editions


def _checksum(content: bytes) -> str:
    return f"{crc32(content):08x}"
