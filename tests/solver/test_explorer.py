"""The information explorer, driven as a browser drives it."""

from math import log2

import pytest

import brook_logic as bl
from brook_logic.widgets.explorer import Explorer


def test_sorting_by_a_column_and_again_to_reverse_it():
    explorer = Explorer()
    assert explorer.options[0].split.bits == 1
    explorer.act("sort", "if_yes")
    assert explorer.options[0].if_yes == pytest.approx(log2(16))
    explorer.act("sort", "if_yes")
    assert explorer.options[0].if_yes is None


def test_the_ledger_sets_expected_against_received_and_undo_goes_back():
    explorer = Explorer()
    explorer.act("choose", "me < Ana")
    explorer.act("hear", "yes")
    ((answer, expected, received),) = explorer.entries
    assert (str(answer), round(expected, 2), round(received, 2)) == ("me < Ana yes", 0.41, 3.58)
    assert explorer.plans["forced"].chance_forced == 1
    explorer.act("undo")
    assert (explorer.entries, str(explorer.chosen.split.question)) == ([], "me < Ana")
    assert explorer.plans["bits"].bits == 2


def test_asking_until_nothing_is_left_to_learn_receives_just_the_bits_that_went():
    for seed in range(5):
        explorer = Explorer(seed=seed)
        explorer.act("shuffle")
        while not explorer.finished:
            explorer.act("hear", "chance")
        left = len(explorer.view.candidates)
        assert sum(entry.received for entry in explorer.entries) == pytest.approx(log2(48 / left))
        assert ("Forced: your card" if left == 1 else "No question can tell") in explorer.html


@pytest.mark.parametrize(
    ("seen", "seats"),
    [
        ("2h 7s", {"Ana": "2H", "Ben": "7S"}),
        ("2h, Ana queen of clubs,", {"Ben": "2H", "Ana": "QC"}),
        ("Jack 7S, Mary Lou 10♦", {"Jack": "7S", "Mary Lou": "10D"}),
    ],
)
def test_any_table_can_be_typed(seen, seats):
    explorer = Explorer()
    explorer.act("lay", fields={"seen": seen, "won": "KH"})
    assert explorer.view == bl.View(seats, "KH")


@pytest.mark.parametrize(
    ("seen", "message"),
    [
        ("", "at least one card"),
        ("Ana 1S", "Did you mean AS or 10S?"),
        ("Ana 2H Ben 7S", "commas between seats"),
        ("Ana 2H, Ana 7S", "Two seats"),
        ("Ana KH", "also won"),
        (" ".join(map(str, list(bl.DECK)[:13])), "at most 12"),
    ],
)
def test_a_faulty_table_is_explained_and_changes_nothing(seen, message):
    explorer = Explorer()
    before = explorer.html
    explorer.act("lay", fields={"seen": seen, "won": "KH"})
    assert message in explorer.notice
    assert explorer.html == before


def test_names_stay_text_in_both_tabs():
    explorer = Explorer(bl.View({"<i>": "2H"}))
    explorer.act("hear", "no")
    pages = [explorer.html]
    explorer.act("tab", "plans")
    assert all("<i>" not in page and "&lt;i&gt;" in page for page in [*pages, explorer.html])
