"""Tells a notebook as it was shipped from one that a student has changed.

Each shipped notebook has a stamp in its metadata: `"brook": {"version": 1, "edition": "5d41402a ..."}`.
The JupyterLab extension reads the stamp too, and works out an edition in the same way.
"""

from collections.abc import Mapping
from typing import Any
from zlib import crc32

STAMP = "brook"
_BLANKS = " \t\r\n"


def checksum(content: bytes) -> str:
    return f"{crc32(content):08x}"


def edition(notebook: Mapping[str, Any]) -> str:
    """A checksum for the text of each cell. Running changes none, and a blank cell does not count."""
    texts = ("".join(cell["source"]).strip(_BLANKS) for cell in notebook["cells"])
    return " ".join(checksum(text.encode(errors="replace")) for text in texts if text)


def stamp(notebook: Mapping[str, Any]) -> dict[str, Any]:
    """The metadata that marks a notebook as ours, and as it is now."""
    return {STAMP: {"version": 1, "edition": edition(notebook)}}
