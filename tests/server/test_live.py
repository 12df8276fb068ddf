"""The order in which screens are drawn and messages are answered."""

import asyncio

from brook_logic.server import live
from brook_logic.server.page import Page, Slot
from tests.screens.toy import Toy


def watchers(server, people):
    """Their tabs, each with a screen of one topic, and a list to which each drawing adds its screen."""
    drawn = []

    class Watched(Toy):
        def draw(self):
            drawn.append(self)
            return f"<p>Drawing {drawn.count(self)}</p>"

    server.call(lambda site: site.add_page("watch", lambda _: Page("Watch", {"it": Slot(Watched, "news")})))
    tabs = [server.person().open("watch") for _ in range(people)]
    return tabs, drawn


def test_other_work_is_done_between_the_drawings_of_a_topic(solo):
    tabs, drawn = watchers(solo, 3)
    counts = set()

    def count():
        counts.add(len(drawn) - 3)
        if len(drawn) < 6:
            asyncio.get_running_loop().call_soon(count)

    solo.call(lambda site: (site.live.redraw("news"), site.live.redraw("news"), count()))
    for tab in tabs:
        assert tab.hear()["edits"]
    assert solo.call(lambda _: (counts >= {0, 1, 2}, len(drawn), len(set(drawn)))) == (True, 6, 3)


def test_a_screen_that_waits_to_be_drawn_is_drawn_before_its_page_is_answered(solo, monkeypatch):
    monkeypatch.setattr(live, "_BETWEEN_DRAWINGS", 600)
    (mine, _), drawn = watchers(solo, 2)
    solo.call(lambda site: site.live.redraw("news"))
    mine.act("it", "nothing")
    assert (mine["it"].html, len(drawn)) == ("<p>Drawing 2</p>", 3)
