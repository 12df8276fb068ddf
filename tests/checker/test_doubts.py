"""A round that is corrected while its notes are still in doubt, and doubts that no reading settles."""

import json
import random

import pytest

from brook_logic import CardSet
from brook_logic.screens.checker.doubts import grouped
from brook_logic.screens.checker.screen import CheckerScreen
from tests.checker.tapping import ask, offered, reloaded, seat, settle, tap, tap_at_random, words

IN_DOUBT = """\
Priya 7S, Ben 9D
higher than Pryia? yes
same suit as Priya? yes
lower than Ben
guess 8S"""
UNCLEAR = "Ana 7S, Ben 9D\nme > Ana yes\nwithin two of Ana? yes\nme < Ben yes\nguess 8S"
LOST = "Some of your corrections"


def answers(screen):
    return [str(noted.answer) for noted in screen.edited.round.answers]


def explain(screen):
    tap(screen, f"explain={screen.sheet.notes.doubts[0].key}")


@pytest.mark.parametrize("who", ["priya", "another"])
@pytest.mark.parametrize(
    "taps",
    [
        ["set_answer=no:0"],
        ["set_answer=no:1"],
        ["open=turn:1", "relation=color", "close"],
        ["open=turn:1", "remove_turn"],
        ["open=turn:3", "relation=suit", "target=Ben", "answer=yes"],
        ["open=card:Ben", "pick=10D"],
        ["open=guess:me", "pick=9S"],
        ["open=won", "pick=2C", "close"],
        ["open=players", "players=me, Priya, Benny"],
    ],
)
def test_correcting_before_settling_is_the_same_as_after(who, taps):
    def correct(screen):
        for each in taps:
            if each.startswith("players="):
                screen.act(
                    "players", fields={"players": ", ".join(screen.edited.names).replace("Ben", "Benny")}
                )
            else:
                name = each.replace(":", "=").rpartition("=")[2]
                tap(screen, each.replace(name, str(seat(screen, name))) if name in ("me", "Ben") else each)

    before, after = CheckerScreen(IN_DOUBT), CheckerScreen(IN_DOUBT)
    correct(before)
    assert not before.proof
    before = reloaded(before)
    for screen in (before, after):
        settle(screen, 2, who)
        settle(screen, 4, "no")
    correct(after)
    assert answers(before) == answers(after)
    assert set(before.edited.round.seats) == set(after.edited.round.seats)
    assert before.proof.result.as_json() == after.proof.result.as_json()
    assert LOST not in words(before)


def test_an_answer_in_doubt_is_not_shown_as_given_and_its_own_no_settles_it():
    screen = CheckerScreen(IN_DOUBT)
    assert "me lower than Ben ? in doubt" in words(screen)
    assert 'data-value="yes:2" aria-pressed="false"' in screen.html
    tap(screen, "set_answer=no:2")
    settle(screen, 2, "priya")
    screen = reloaded(screen)
    assert (answers(screen)[2], screen.proof.result.verdict) == ("me < Ben no", "impossible")


def test_a_doubt_can_be_settled_otherwise_after_a_correction():
    screen = CheckerScreen(IN_DOUBT)
    settle(screen, 2, "priya")
    settle(screen, 4, "no")
    tap(screen, "open=won", "pick=2C", "close")
    settle(screen, 4, "yes")
    assert (screen.proof.result.verdict, screen.shown.table.won) == ("forced", CardSet("2C"))


def test_what_was_meant_is_entered_as_a_question_in_the_place_of_its_line():
    screen = CheckerScreen(UNCLEAR)
    explain(screen)
    tap(screen, "open=turn:2")
    screen = reloaded(screen)
    assert "<mark>" in screen.html
    ask(screen, "suit Ana yes")
    assert answers(screen) == ["me > Ana yes", "me suit Ana yes", "me < Ben yes"]
    assert "line 3, changed here: within two of Ana? yes" in words(screen)
    assert reloaded(screen).html == screen.html
    assert screen.proof.result.verdict == "forced"
    tap(screen, "undo")
    assert (len(answers(screen)), len(screen.sheet.notes.doubts)) == (2, 1)


def test_giving_up_on_saying_what_was_meant_leaves_the_doubt():
    screen = CheckerScreen(UNCLEAR)
    explain(screen)
    tap(screen, "open=turn:0", "relation=suit", "close", "set_answer=no:1")
    assert answers(screen) == ["me > Ana yes", "me < Ben no"]
    assert not screen.proof


def test_what_was_meant_outlasts_more_notes_and_undo_brings_the_doubt_back():
    screen = CheckerScreen(UNCLEAR)
    explain(screen)
    tap(screen, f"open=card:{seat(screen, 'me')}", "pick=8S", "page=notes")
    screen.act("check", fields={"notes": f"Friday\n{UNCLEAR}"})
    assert screen.proof.result.right
    tap(screen, "undo")
    assert [doubt.line for doubt in screen.sheet.notes.doubts] == [4]


def test_a_card_that_is_not_among_the_readings_takes_two_taps():
    screen = CheckerScreen("Ana 7S, Ben 9D\nme > Ana yes\nI guessed the black one")
    assert "I guessed in doubt" in words(screen)
    explain(screen)
    tap(screen, "pick=KS")
    assert str(screen.proof.result.guess) == "KS"


def test_many_readings_are_each_offered_once_in_few_words():
    screen = CheckerScreen(UNCLEAR)
    [doubt] = screen.sheet.notes.doubts
    choices = [choice for group in grouped(doubt) for choice in group.choices.items()]
    assert sorted(place for place, _ in choices) == list(range(len(doubt.readings)))
    assert max(len(own) for _, own in choices) < 20
    assert sum(action == "settle" for action, _ in offered(screen)) == len(choices) > 8


def test_a_doubt_that_made_no_difference_is_asked_once_a_correction_makes_it_matter():
    screen = CheckerScreen(
        "Ana 7S, Ben 9D\nme > Ana yes\nme suit Ana yes\nme < Ben yes\nme suit Anna yes\nguess 8S"
    )
    tap(screen, "open=won", "pick=2C", "close")
    assert screen.proof.result.verdict == "forced"
    tap(screen, "open=turn:1", "remove_turn")
    screen = reloaded(screen)
    assert not screen.proof
    settle(screen, 5, "ana")
    assert screen.proof.result.verdict == "forced"


@pytest.mark.parametrize("seed", range(3))
def test_any_taps_among_doubts_outlast_a_reload_and_give_no_early_verdict(seed):
    rng, screen = random.Random(seed), CheckerScreen(f"{IN_DOUBT}\nwithin two of Ben? yes")
    for _ in range(25):
        tap_at_random(rng, screen)
        later = reloaded(screen)
        assert (later.html, len(later.history)) == (screen.html, min(len(screen.history), 20))
        assert not (screen.sheet.notes.doubts and 'data-key="verdict"' in screen.html)


def test_a_state_that_lists_only_the_chosen_readings_still_opens():
    screen, later = CheckerScreen(IN_DOUBT), CheckerScreen()
    settle(screen, 2, "priya")
    state = json.loads(screen.snapshot())
    state["sheet"] = {key: state["sheet"][key] for key in ("text", "chosen", "overhearing")}
    later.resume(json.dumps(state | {"history": []}))
    assert later.sheet == screen.sheet


def test_words_in_doubt_stay_text():
    screen = CheckerScreen(
        'seats: me, "<b>x" 7S, Ben 9D\nwithin <b>x of Ben? yes\n"<b>x" asked Ben yes\nguess 8S'
    )
    assert "&lt;b&gt;x" in screen.html
    assert "<b>x" not in screen.html
    explain(screen)
    assert "<b>x" not in screen.html
