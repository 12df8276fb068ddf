"""A long report is made piece by piece, and one that would be too long is refused."""

import io
import json

import pytest

from brook_logic import check_notes
from brook_logic.notes import NotesError
from brook_logic.notes.judging import results, rounds

NOTES = "Friday at Kim's\n" + "".join(
    f"round {number}\nseats: Ana 7S, Ben 9D, Cy 2C\nAna > Ben no\n" for number in range(1, 5)
)


@pytest.mark.parametrize("at_once", [1, 7, 10_000])
def test_the_text_is_its_lines_however_they_are_batched(monkeypatch, at_once):
    monkeypatch.setattr(results, "_LINES_AT_ONCE", at_once)
    report = check_notes(NOTES)
    assert str(report) == "\n".join(line for line, _ in report.lines())


def test_the_json_that_is_written_is_the_reports():
    report, out = check_notes(NOTES), io.StringIO()
    results.write_json(report, out)
    assert out.getvalue() == json.dumps(report.as_json(), indent=1) + "\n"


def test_a_sentence_that_is_said_again_is_held_once():
    first, *_, last = check_notes(NOTES, player="Ana").results
    assert first.sentences[0] is last.sentences[0]


@pytest.mark.parametrize(
    ("limit", "value", "named"),
    [("MOST_RESULTS", 11, "11 views"), ("MOST_EXPLAINED", 1000, "1,000 characters")],
)
def test_too_long_a_report_is_refused_and_its_parts_are_not(monkeypatch, limit, value, named):
    monkeypatch.setattr(rounds, limit, value)
    with pytest.raises(NotesError, match=f"limit of {named}.* Pick one round or one player"):
        check_notes(NOTES)
    assert len(check_notes(NOTES, round=2).results) == 3
    assert len(check_notes(NOTES, player="Ben").results) == 4
