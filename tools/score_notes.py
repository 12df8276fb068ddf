"""Score the reader on folders of notes, each with an `expected.json` as in tests/notes/samples/.

python -m tools.score_notes FOLDER...
"""

import json
import sys
from collections import Counter
from collections.abc import Mapping
from enum import StrEnum
from itertools import islice, product
from pathlib import Path
from typing import Any

from brook_logic import check_notes
from brook_logic.notes import NotesError

Expected = dict[str, Any]
"""The note-taker's `guess`, `verdict` and `candidates`."""

_MOST_CHOICES = 100
"""A note whose right readings are not among the first hundred combinations counts as refused."""


class Score(StrEnum):
    RIGHT = "right"
    SETTLED = "settled by a question"
    REFUSED = "refused otherwise"
    MISREAD = "misread"


def score(notes: bytes, expected: Expected) -> Score:
    """A note is settled if some choice among the readings that are offered at first makes it right."""
    try:
        return Score.RIGHT if _gives(expected, notes, {}) else Score.MISREAD
    except NotesError as error:
        ways = [[(doubt.key, place) for place in range(len(doubt.readings))] for doubt in error.doubts]
    for chosen in islice(product(*ways), _MOST_CHOICES):
        try:
            if _gives(expected, notes, dict(chosen)):
                return Score.SETTLED
        except NotesError:
            continue
    return Score.REFUSED


def _gives(expected: Expected, notes: bytes, chosen: Mapping[str, int]) -> bool:
    results = check_notes(notes, chosen=chosen).as_json()["results"]
    guessed = [result for result in results if result["guess"] == expected["guess"]]
    # In a chat or a table, the note-taker's seat may go by their name.
    mine = [result for result in guessed if result["player"] == "me"] or guessed
    wanted = expected["verdict"], set(expected["candidates"])
    return bool(mine) and (mine[-1]["verdict"], set(mine[-1]["candidates"])) == wanted


def main() -> None:
    for folder in map(Path, sys.argv[1:]):
        expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
        scores = {name: score((folder / name).read_bytes(), expected[name]) for name in expected}
        counts = Counter(scores.values())
        print(f"{folder.name}: " + ", ".join(f"{counts[kind]} {kind}" for kind in Score))
        for name, kind in scores.items():
            if kind != Score.RIGHT:
                print(f"  {name}: {kind}")


if __name__ == "__main__":
    main()
