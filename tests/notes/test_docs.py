"""The tables of spellings in docs/notes.md. Its Python examples are doctests."""

import re
from pathlib import Path

from tests.notes.test_questions import meaning, refusal

PAGE = (Path(__file__).parents[2] / "docs" / "notes.md").read_text(encoding="utf-8")


def rows_under(header):
    rows = PAGE.partition(f"{header}\n| --- | --- |\n")[2].partition("\n\n")[0].splitlines()
    assert len(rows) > 5
    return [re.findall("`(.*?)`", row) for row in rows]


def test_the_spellings_read_as_the_page_says():
    for typed, plain in rows_under("| typed | read as |"):
        assert meaning(typed) == plain


def test_the_refused_lines_are_refused():
    for typed, *_ in rows_under("| refused | why |"):
        assert refusal(typed)
