"""Corrections made on the page, when the notes are changed and checked again."""

import pytest

from brook_logic.screens.checker.screen import EXAMPLE, CheckerScreen
from tests.checker.tapping import ask, reloaded, tap, words

LOST = "Some of your corrections are not in this verdict"
NOTES = EXAMPLE.replace("Ben same suit as Ana? no\n", "")
LONGER = "# Friday\n\n" + NOTES.replace("guess", "Ben same suit as Ana? no\nguess")


def checked_again(screen, notes):
    tap(screen, "page=notes")
    screen.act("check", fields={"notes": notes})
    return reloaded(screen)


@pytest.mark.parametrize(
    "taps",
    [
        ["set_answer=no:1"],
        ["set_answer=no:1", "set_answer=no:2", "open=turn:0", "remove_turn"],
        ["open=turn:3", "relation=rank", "close"],
        ["open=card:1", "pick=6S"],
        ["open=guess:0", "pick=9S"],
        ["open=guess:1", "pick=2C"],
        ["open=won", "pick=2C", "close"],
    ],
)
def test_correcting_and_then_adding_lines_is_the_same_as_the_other_way_round(taps):
    first, second = CheckerScreen(NOTES), CheckerScreen(LONGER)
    tap(first, *taps)
    tap(second, *taps)
    first = checked_again(first, LONGER)
    assert first.sheet.rounds == second.sheet.rounds
    assert "still count" in words(first)
    assert first.set_aside == []
    tap(first, "undo")
    assert first.written == CheckerScreen(LONGER).written


def test_a_correction_whose_line_has_changed_is_reported_with_a_way_back():
    screen = CheckerScreen(NOTES)
    tap(screen, "set_answer=no:0", "set_answer=no:1")
    corrected, changed = screen.written, NOTES.replace("same suit as me", "same color as me")
    screen = checked_again(screen, changed)
    assert [one.yes for one in screen.edited.turns[:2]] == [False, True]
    assert LOST in words(screen)
    tap(screen, "bring_back=0")
    assert (screen.written, screen.set_aside[-1]) == (corrected, changed)
    assert LOST not in words(screen)


def test_another_game_takes_no_corrections():
    screen, other = CheckerScreen(NOTES), "seats: me, Ana 2C, Ben 3C\nme higher than Ana? yes\nguess 4C"
    tap(screen, "set_answer=no:0")
    screen = checked_again(screen, other)
    assert screen.written == CheckerScreen(other).written
    assert LOST in words(screen)


def test_a_question_added_on_the_page_and_then_to_the_notes_is_there_once():
    screen = CheckerScreen(NOTES)
    tap(screen, "open=turn:5")
    ask(screen, "suit Ana no")
    assert checked_again(screen, LONGER).written == CheckerScreen(LONGER).written


def test_corrections_outlast_refused_notes():
    screen = CheckerScreen(NOTES)
    tap(screen, "set_answer=no:1")
    screen = checked_again(screen, "")
    assert screen.refusal
    assert checked_again(screen, LONGER).edited.turns[1].yes is False


def test_corrections_and_settled_doubts_outlast_new_doubts():
    screen, unclear = CheckerScreen(NOTES), NOTES.replace("guess", "not higher than Ben? no\nguess")
    tap(screen, "set_answer=no:1")
    screen = checked_again(screen, unclear)
    [doubt] = screen.sheet.notes.doubts
    tap(screen, f"settle=1:{doubt.key}")
    settled = screen.written
    screen = checked_again(screen, f"# Friday\n{unclear}")
    assert (screen.written, screen.sheet.notes.doubts) == (settled, ())
    assert screen.edited.turns[1].yes is False
