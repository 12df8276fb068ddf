"""The check widget, driven without a browser."""

import random
from pathlib import Path

from brook_logic import CardSet, check_notes
from brook_logic.screens.checker.live_round import Stage
from brook_logic.screens.checker.proof import cards_left
from brook_logic.screens.checker.screen import EXAMPLE, RELATION_LABELS
from brook_logic.widgets.checker import Checker
from tests import twin

CASES = Path(__file__).parent / "cases"


def live(names="me, Ana, Ben", *cards):
    widget = Checker()
    widget.act("mode", "live")
    widget.act("begin", fields={"names": names})
    for card in cards:
        widget.act("pick", card)
    return widget


def ask(widget, *questions):
    for question in questions:
        for action, value in zip(("relation", "target", "answer"), question.split(), strict=True):
            widget.act(action, value)


def test_the_proof_steps_through_the_grid():
    widget = Checker(EXAMPLE)
    widget.act("step", "0")
    counts = []
    for _ in range(5):
        counts.append(cards_left(widget.proof.cells))
        widget.act("step", "next")
    assert counts == [50, 23, 6, 1, 1]
    assert "Forced: the card must be the 8♠." in widget.html


def test_every_case_draws_at_every_step():
    for path in sorted(set(CASES.glob("*.*")) - {CASES / "expected.json", CASES / "unreadable.txt"}):
        widget = Checker()
        widget.act("upload", path.name, data=path.read_text(encoding="utf-8").encode("utf-16"))
        for result in widget.report.results:
            widget.act("round", str(result.round))
            widget.act("player", result.player)
            assert widget.proof.result is result
            if result.verdict != "impossible":
                assert cards_left(widget.proof.cells) == len(result.candidates)
            for _ in widget.proof.answers:
                widget.act("step", "back")
            assert widget.proof.position == 0


def test_an_error_keeps_what_was_typed_and_shows_no_old_verdict():
    widget, typed = Checker(EXAMPLE), "seats: me, <b>x</b> 1S\n</textarea>"
    widget.act("check", fields={"notes": typed})
    assert [problem.line for problem, _ in widget.problems] == [1, 2]
    assert "Forced" not in widget.html
    assert "<b>x" not in widget.html
    assert widget.html.count("</textarea>") == 1
    widget.act("upload", "photo.png", data=bytes(range(256)))
    assert "not a text file" in widget.html
    widget.act("example")
    assert "would replace your notes" in widget.html
    widget.act("mode", "live")
    widget.act("mode", "paste")
    assert widget.typed == typed


def test_a_refused_upload_takes_the_old_verdict_away():
    widget = Checker(EXAMPLE)
    widget.act("upload", "empty.txt", data=b"")
    assert "The notes are empty" in widget.html
    assert "Forced" not in widget.html
    assert widget.typed == EXAMPLE


def test_the_verdict_and_the_text_to_send_stand_alone():
    assert (
        "anyone can see" in Checker((CASES / "wrong-answer-in-plain-sight.txt").read_text()).proof.reasons[0]
    )
    assert "Cy held some king" in Checker((CASES / "depends.txt").read_text()).html


def test_a_live_round_from_deal_to_verdict_and_on():
    widget = live("me, Ana, Ben", "7S", "9D")
    ask(widget, "> Ana yes", "suit me yes", "> me yes")
    assert cards_left(widget.live_cells) == 1
    widget.act("viewer", "Ana")
    assert cards_left(widget.live_cells) == 28  # Below my card, which is of her suit and below the 9.
    ask(widget, "color Ben no", "< Ben yes", "suit Ana missed")
    for card in ("8S", "2C", "9D", "8S"):
        widget.act("pick", card)
    assert widget.live.stage == Stage.VERDICT
    assert [result.verdict for result in widget.report.results] == ["forced", "impossible", "possible"]
    widget.act("next_round")
    assert widget.live.table().won == CardSet("8S 9D")
    widget.act("pick", "8S")
    assert "has been won" in widget.notice


def test_a_new_game_can_be_taken_back():
    widget = live("me, Ana, Ben", "7S", "9D")
    widget.act("stage", Stage.VERDICT)
    before = widget.html
    widget.act("new_game")
    widget.act("undo")
    assert widget.html == before
    widget.act("new_game")
    widget.act("begin", fields={"names": "me, Cy, cy"})
    assert "two seats are called Cy" in widget.notice
    widget.act("begin", fields={"names": "me, Cy"})
    assert widget.live.names == ["me", "Cy"]
    widget.act("undo")
    assert widget.html == before


def test_undo_takes_back_one_entry_at_a_time():
    widget = live("me, Ana, Ben", "7S", "9D")
    before = widget.html
    ask(widget, "> Ana yes")
    widget.act("undo")
    assert widget.html == before
    for _ in range(3):
        widget.act("undo")
    assert 'value="me, Ana, Ben"' in widget.html


def test_any_clicks_give_notes_that_read_back():
    rng, names = random.Random(0), ["me", "Al", "No", "<i>"]
    values = {
        "pick": twin.DECK[:14],
        "seat": names,
        "viewer": names,
        "stage": list(Stage),
        "skip": [""],
        "undo": [""],
        "next_round": ["", "overtime"],
    }
    widget = live(", ".join(names))
    for _ in range(150):
        action = rng.choice([*values, "pick", "pick", "ask", "ask"])
        if action == "ask":
            ask(
                widget,
                f"{rng.choice(list(RELATION_LABELS))} {rng.choice(names)} {rng.choice(['yes', 'no', '?'])}",
            )
        elif action != "undo" or len(widget.history) > 1:
            widget.act(action, rng.choice(values[action]))
        assert not widget.problems
    tables = check_notes(widget.live_text).tables
    assert [[a[:2] for a in table.round.answers] for table in tables] == [
        [a[:2] for a in round_.answers] for round_ in widget.live.rounds
    ]
