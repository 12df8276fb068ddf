"""Notes that list their players with no "seats:"."""

import pytest

from brook_logic.notes.reading import read_notes
from tests.notes.test_first_person import offers, problem


@pytest.mark.parametrize(
    ("notes", "line", "seats"),
    [
        ("Priya QH\nTom 4C\nJo 9D\nme > Tom yes\nJo 8D", 1, "me, Priya QH, Tom 4C, Jo 9D"),
        ("Game 2\nround 1\n- Priya: Q♥\n- me\n- Tom red\nguess 8S", 3, "Priya: Q♥, me, Tom red"),
        ("Priya QH, Tom 4C\nPriya > Tom yes", 1, "Priya QH, Tom 4C"),
        ("Cards:\nPriya queen of hearts\nguess 8S", 2, "me, Priya queen of hearts"),
    ],
)
def test_their_own_seats_line_is_offered(notes, line, seats):
    found = problem(notes)
    assert "do not say who played" in found.message
    assert (found.line, offers(found.message)) == (line, [f"seats: {seats}"])
    assert len(read_notes(f"seats: {seats}").rounds[0].seats) == seats.count(",") + 1


@pytest.mark.parametrize(
    "notes",
    ["me > Tom yes\nTom 4C\nJo 9D", "Guesses:\nTom 4C\nJo 9D", "Tom 4C\nTom 5C", "Tom 4C", "me\nguess 8S"],
)
def test_what_may_not_be_seats_is_not_offered(notes):
    assert "Begin with a line such as" in problem(notes).message
