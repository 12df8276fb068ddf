"""The messages between a screen and its pages."""

import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brook_logic.screens.controls import controls
from brook_logic.screens.link import KeepingLink, Link, Parts, ProtocolError, Switchboard, edited, edits
from brook_logic.screens.screen import StateError
from tests.screens.toy import Toy

TAP = {"page": "p", "n": 1, "seen": 1, "action": "key", "value": "1", "fields": {}}


class Page:
    def __init__(self, screen, link=Link, **hello):
        self.heard = []
        self.link = link(screen, self.heard.append)
        self.link.receive({"page": "p", "hello": True, **hello})

    def tap(self, action, value="", seen=None):
        seen = seen or self.heard[-1]["drawing"]
        self.link.receive(TAP | {"action": action, "value": value, "seen": seen})
        return self.heard[-1]


def test_no_screen_needs_jupyter():
    code = """if True:
        import importlib, pkgutil, sys, brook_logic.lessons, brook_logic.screens
        for package in (brook_logic.screens, brook_logic.lessons):
            for module in pkgutil.walk_packages(package.__path__, package.__name__ + "."):
                importlib.import_module(module.name)
        brook_logic.screens.table.screen.TableScreen().act("suggest")
        print(*sys.modules)"""
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert {"brook_logic.screens.puzzle.screen", "brook_logic.lessons.lesson_05.cutter"} <= loaded
    assert not loaded & {"anywidget", "ipywidgets", "traitlets"}


@given(*[st.text("ab\n", max_size=30)] * 2)
def test_edits_turn_any_text_into_any_other(old, new):
    assert edited(old, edits(old, new)) == new


def test_only_the_changed_line_is_sent_and_to_every_page():
    toy = Toy()
    one, other = Page(toy), Page(toy)
    answer = one.tap("key", "2")
    assert [edit for edit in answer["edits"] if isinstance(edit, str)] == [
        '<input name="digits" data-change="type" value="2">'
    ]
    assert edited(other.heard[0]["html"], other.heard[1]["edits"]) == toy.html
    assert ("to" in answer, "to" in other.heard[1], len(one.heard)) == (True, False, 2)


@pytest.mark.parametrize(
    ("action", "value"),
    [
        ("solve", ""),
        ("key", "3"),
        ("erase", "all"),
        ("card", "2S"),
        ("card", "ace"),
        ("__init__", ""),
        ("", ""),
    ],
)
def test_an_action_that_is_not_on_offer_is_answered_and_not_taken(action, value):
    toy = Toy("12")
    assert Page(toy).tap(action, value) == {"to": "p", "n": 1, "drawing": 1, "notice": "", "again": False}
    assert (toy.digits, toy.solved) == ("12", False)


def test_a_tap_on_an_old_drawing_counts_only_if_its_control_has_stayed_the_same():
    toy = Toy()
    page = Page(toy)
    for action, value in [("key", "1"), ("key", "1"), ("hint", ""), ("hint", ""), ("key", "2")]:
        page.tap(action, value, seen=1)
    assert (toy.digits, toy.hints) == ("112", 1)
    page.tap("hint")
    page.tap("solve", seen=1)
    page.tap("solve", seen=99)
    assert not toy.solved
    for action, value in [("turn", ""), ("key", "1"), ("type", "5"), ("turn", "")]:
        page.tap(action, value, seen=1)
    assert (toy.digits, toy.sheet) == ("112", 3)


def test_text_is_never_taken_for_a_control():
    markup = (
        '<p class="a"> data-act="solve" </p><button title="1 > 0" data-act="a" data-value="&lt;">x</button>'
    )
    assert [control[:2] for control in controls(markup)] == [("a", "<")]


def test_a_mistake_is_a_notice_and_a_bug_is_shown_and_raised():
    page = Page(Toy())
    assert "Did you mean AS or 10S?" in page.tap("card", "1S")["notice"]
    assert page.tap("card", "AS")["notice"] == ""
    with pytest.raises(ZeroDivisionError):
        page.tap("crash")
    assert "Internal error (ZeroDivisionError" in page.heard[-1]["notice"]


def test_a_file_goes_only_to_the_page_that_asked():
    toy = Toy("7")
    one, other = Page(toy), Page(toy)
    assert one.tap("save")["file"] == {"name": "digits.txt", "text": "7"}
    assert len(other.heard) == 1


@pytest.mark.parametrize(
    "text",
    [
        *["", "[]", "nul", "[" * 100_000, b"\xff", '{"screen": 1}'],
        *[
            json.dumps({"screen": "toy", **TAP, **change})
            for change in [
                {"page": None},
                {"page": "p" * 201},
                {"n": "1"},
                {"seen": 1.5},
                {"action": []},
                {"value": 1},
                {"fields": []},
                {"fields": {"a": 1}},
                {"data": "é"},
                {"data": "a"},
                {"part": 1},
                {"part": "{", "last": True},
                {"part": "x" * 1001},
            ]
        ],
    ],
    ids=lambda text: repr(text[-30:]),
)
def test_a_malformed_message_is_refused(text):
    toy = Toy()
    with pytest.raises(ProtocolError):
        Switchboard({"toy": toy}.get, [].append, largest=1000).receive(text)
    assert toy.digits == ""


def test_half_a_character_is_replaced():
    toy = Toy()
    Page(toy).tap("type", "a\ud800")
    assert toy.digits == "a?"


def test_two_pages_long_messages_do_not_mix():
    parts = Parts()
    sent = [("a", '{"x"', False), ("b", '{"y"', False), ("a", ":1}", True), ("b", ":2}", True)]
    joined = [parts.join({"page": page, "part": part, "last": last}) for page, part, last in sent]
    assert joined == [None, None, {"x": 1}, {"y": 2}]


def test_a_switchboard_turns_to_another_screen_and_lets_go():
    first, second, heard = Toy("1"), Toy("2"), []
    board = Switchboard({"toy": first}.get, heard.append)
    for message in [{}, {"screen": "other", **TAP}, {"screen": "toy", "page": "p", "hello": True}]:
        board.receive(json.dumps(message))
    board.turn_to("toy", second)
    assert [message.get("html") for message in heard] == [None, first.html, second.html]
    board.receive(json.dumps({"screen": "toy", **TAP}))
    board.close()
    assert (first.digits, second.digits, first.links, second.links) == ("1", "2", [], [])
    assert not any("snapshot" in message for message in heard)


@pytest.mark.parametrize(
    "snapshot", ["", "[]", '{"version": 1}', '{"version": 2, "digits": "3"}', '{"version": 1, "digits": 3}']
)
def test_a_snapshot_that_cannot_be_read_changes_nothing(snapshot):
    toy = Toy("1")
    with pytest.raises(StateError):
        toy.resume(snapshot)
    assert (toy.digits, toy.html) == ("1", Toy("1").html)


def test_a_kept_snapshot_is_resumed_only_by_an_unused_screen_of_the_same_origin():
    kept = Page(Toy(), KeepingLink).tap("key", "2")["snapshot"]
    fresh, used, other = Toy(), Toy(), Toy()
    Page(fresh, KeepingLink, snapshot=kept)
    Page(used, KeepingLink).link.receive({"page": "q", "hello": True, "snapshot": kept})
    Page(other, lambda *ends: KeepingLink(*ends, origin="seed 7"), snapshot=kept)
    assert (fresh.digits, used.digits, other.digits) == ("2", "", "")


def test_a_slider_sends_only_its_own_numbers():
    [slider] = controls('<input type="range" min="2" max="10" data-change="cut">')
    assert [value for value in ("1", "2", "10", "11", "2.5", "²", "") if slider.sends(value)] == ["2", "10"]
