"""A screen goes on from its snapshot, and from the samples that earlier releases would have kept."""

from pathlib import Path

import pytest

from brook_logic.lessons.lesson_02.statement_builder import StatementBuilder
from brook_logic.screens.puzzle.screen import PuzzleScreen
from brook_logic.screens.table.screen import TableScreen
from brook_logic.screens.table.seat import Grid, SeatScreen

SAMPLES = Path(__file__).parent / "samples"


def seat():
    return SeatScreen(TableScreen(seed=1).game, "Ana", [].append, Grid.BY_HAND)


STORIES = {
    "table": (TableScreen, lambda: TableScreen(seed=1), [("relation", ">"), ("ask",), ("step",), ("heat",)]),
    "form": (TableScreen, lambda: TableScreen(seed=1), [("set_up",), ("resize", "3", {"me": "Zoë"})]),
    "seat": (seat, seat, [("group", "red"), ("card", "AS")]),
    "puzzle": (
        PuzzleScreen,
        lambda: PuzzleScreen("10DY-VJF6-0Y7Y"),
        [
            ("hint",),
            ("guess", "", {"guess": "7C"}),
            ("code", "", {"code": "115K-TFKW-M8"}),
            ("tick", "1"),
            ("group", "red"),
            ("group", "black"),
        ],
    ),
    "statements": (
        StatementBuilder,
        StatementBuilder,
        [("choose", "right first at most 7"), ("choose", "right first lower than 7")],
    ),
}


def played(name):
    _, start, actions = STORIES[name]
    screen = start()
    for action in actions:
        screen.act(*action)
        assert not screen.notice
    return screen


@pytest.mark.parametrize("name", STORIES)
def test_a_screen_goes_on_where_it_was(name):
    screen = played(name)
    for snapshot in (screen.snapshot(), (SAMPLES / f"{name}-1.json").read_text(encoding="utf-8")):
        fresh = STORIES[name][0]()
        assert fresh.html != screen.html
        fresh.resume(snapshot)
        assert (fresh.html, fresh.snapshot()) == (screen.html, screen.snapshot())
