"""The stored cases, as they are and as people would save them again."""

import csv
import io
import json
from pathlib import Path

import pytest

from brook_logic import check_notes
from brook_logic.notes import NotesError

CASES = Path(__file__).parent / "cases"
EXPECTED = json.loads((CASES / "expected.json").read_text(encoding="utf-8"))
READABLE = [name for name, expected in EXPECTED.items() if "results" in expected]


def text_of(name):
    return (CASES / name).read_text(encoding="utf-8")


def assert_as_expected(name, notes):
    results = check_notes(notes).as_json()["results"]
    for result, expected in zip(results, EXPECTED[name]["results"], strict=True):
        result["proof_length"] = len(result["proof"])
        assert {key: result[key] for key in expected} == expected


RESAVINGS = {
    "as it is": lambda text: text,
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "big-endian UTF-16": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "blank lines": lambda text: "\n \n" + text.replace("\n", "\n\n"),
    "title": lambda text: "Brook night, 3 May\n\n" + text,
    "code fence": lambda text: f"```\n{text}```",
    "semicolons": lambda text: text.replace(",", ";"),
    "tabs": lambda text: text.replace(", ", ",").replace(",", "\t"),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "double spaces": lambda text: text.replace(" ", "  "),
}


@pytest.mark.parametrize("resaving", RESAVINGS)
def test_every_case_gives_its_result(resaving):
    for name in READABLE:
        assert_as_expected(name, RESAVINGS[resaving](text_of(name)))


@pytest.mark.parametrize("recase", [str.upper, str.lower, str.title, str.swapcase])
def test_letter_case_changes_only_the_names(recase):
    for name in READABLE:
        assert [
            {**result.as_json(), "explanation": "", "assumptions": ""}
            for result in check_notes(text_of(name)).results
        ] == [
            {
                **result.as_json(),
                "explanation": "",
                "assumptions": "",
                "player": result.player.title().replace("Me", "me"),
            }
            for result in check_notes(recase(text_of(name))).results
        ]


@pytest.mark.parametrize(
    "prefix", ["- ", "• ", "* ", "> ", "1. ", "[21:04] ", "[03/05/2026, 21:04:11] Sam Li: "]
)
def test_a_prefix_on_every_line(prefix):
    for name in set(READABLE) - {"two-rounds.csv", "typed-on-a-phone.txt"}:
        assert_as_expected(name, "".join(prefix + line for line in text_of(name).splitlines(keepends=True)))


def test_a_table_in_other_shapes():
    rows = list(csv.reader(text_of("two-rounds.csv").splitlines()))
    merged = [
        [cell if at or n in (0, 1, 7) else "" for at, cell in enumerate(row)] for n, row in enumerate(rows)
    ]
    for shape in (
        [row[::-1] for row in rows],
        [[*row, ""] for row in rows] + [[""] * 8],
        [["Game night", "", ""], [], *rows],
        [[str(n - 1) if n else "", *row] for n, row in enumerate(rows)],
        [rows[0], *([f"{row[0]}.0", *row[1:]] for row in rows[1:])],
        [*rows[:7], rows[0], *rows[7:]],
        [rows[0], *rows[7:], *rows[1:7]],
        merged,
    ):
        for quoting in (csv.QUOTE_MINIMAL, csv.QUOTE_ALL):
            out = io.StringIO()
            csv.writer(out, quoting=quoting).writerows(shape)
            assert_as_expected("two-rounds.csv", out.getvalue())
    markdown = [rows[0], ["---"] * 7, *rows[1:]]
    assert_as_expected("two-rounds.csv", "\n".join(f"| {' | '.join(row)} |" for row in markdown))


def test_every_error_comes_at_once():
    with pytest.raises(NotesError) as caught:
        check_notes(text_of("unreadable.txt"))
    assert [problem.line for problem in caught.value.problems] == EXPECTED["unreadable.txt"]["error_lines"]
    assert 'line 1: "Ana 1S" Which card is this?\n  - Ana held the A♠. Write "Ana held AS"' in str(
        caught.value
    )
    assert "held by Ben and also held by Cy" in str(caught.value)
