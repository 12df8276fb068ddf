"""The widgets of lessons 5 to 7, used as a student would, and held to the naive twin."""

from itertools import product
from xml.etree import ElementTree

import pytest
from pytest import approx

from brook_logic import BrookError, View
from brook_logic.lessons.lesson_05.cutter import Cutter
from brook_logic.lessons.lesson_06.heaps import Heaps
from brook_logic.lessons.lesson_07.eavesdrop import Eavesdrop
from tests import twin
from tests.teach.test_lessons_5_to_7 import TABLE, adaptive_heaps, bits

DEAL = {"Ana": "QD", "Ben": "5C", "Cy": "KD"}


def test_the_blocks_areas_add_up_to_the_gain_at_every_cut():
    cutter = Cutter(View(TABLE))
    for cut in range(49):
        cutter.act("cut", str(cut))
        expected = bits([size for size in (cut, 48 - cut) if size])
        assert f"{abs(expected):.3f} bits expected" in cutter.html
        shapes = ElementTree.fromstring(cutter.areas()).findall("{*}rect[@rx='0']")
        widths, heights = ([float(block.get(side)) for block in shapes] for side in ("width", "height"))
        # A bit is 32 pixels high.
        level = sum(w * h for w, h in zip(widths, heights, strict=True)) / sum(widths) / 32
        assert level == approx(expected, abs=1e-4)


def test_the_average_settles_on_the_gain_and_a_new_cut_starts_afresh():
    cutter = Cutter(View(TABLE), seed=5)
    cutter.act("cut", "4")
    assert "Is my card lower than Ana&#39;s?" in cutter.html and cutter.tried == set(range(4, 13))
    for _ in range(30):
        cutter.act("deal", "many")
    assert "Average of 3,000 deals" in cutter.html and cutter.averages[-1] == approx(0.414, abs=0.05)
    cutter.act("cut", "48")
    cutter.act("deal", "once")
    assert cutter.averages == [0]
    cutter.act("cut", "49")
    assert "from 0 to 48" in cutter.notice and cutter.cut == 48


def test_random_plans_make_the_twins_heaps_with_one_star_in_each():
    heaps = Heaps(View(TABLE), seed=6)
    assert [meter.reading for meter in heaps.meters] == ["0.000 bits", "1 in 48", "never"]
    best = 0
    for _ in range(60):
        heaps.act("random")
        sizes = adaptive_heaps(*((q.relation.name, q.target) for q in heaps.asked.values()))
        best = max(best, bits(sizes))
        assert [m.value for m in heaps.meters] == approx([bits(sizes), len(sizes) / 48, sizes.count(1) / 48])
        assert heaps.html.count("your guess") == len(sizes) and heaps.html.count('data-act="guess"') == 48
        assert heaps.records[0].value == approx(best)


def test_moving_a_star_moves_no_meter():
    heaps = Heaps(View(TABLE), {"Gambler": ["me < Ana", "me suit Ana"]})
    heaps.act("adviser", "Gambler")
    before = heaps.meters
    assert [meter.reading for meter in before] == ["1.225 bits", "1 in 12", "1 in 48"]
    for card in ("AS", "QH", "QH"):
        heaps.act("guess", card)
    assert [str(heaps.guess_in(heap)) for heap in heaps.plan.endings] == ["AH", "AS", "KH", "2C"]
    assert heaps.meters == before
    heaps.act("no", "")
    assert [len(heap) for heap in heaps.plan.endings] == [1, 3, 44]


def test_each_head_holds_the_twins_candidates_with_ear_plugs_and_without():
    widget = Eavesdrop(DEAL, seed=7)
    for _, plugged in product(range(4), DEAL):
        widget.act("deal")
        widget.act("plug", plugged)
        deal, heard = {seat: str(card) for seat, card in widget.deal.items()}, []
        for q in widget.script:
            widget.act("ask")
            heard.append(
                (
                    q.asker,
                    q.relation.name,
                    q.target,
                    twin.holds(q.relation.name, deal[q.asker], deal[q.target]),
                )
            )
            for seat in deal:
                visible = {other: card for other, card in deal.items() if other != seat}
                left = twin.candidates(visible, [], heard, seat, overhearing=seat != plugged)
                assert str(widget.view(seat).candidates).split() == left
                assert 2 ** sum(widget.gains(seat)) == approx(50 / len(left))
        widget.act("plug", plugged)


def test_ana_can_force_cys_card_for_him():
    widget = Eavesdrop(DEAL, ["Ana color Ben", "Ben > Ana", "Cy > Ben", "Ana < Cy"])
    widget.act("choose", "Ben suit Cy")
    assert widget.notice == "It is Ana's turn to ask."
    widget.act("choose", "Ana suit Cy")
    for _ in range(5):
        widget.act("ask")
    assert str(widget.view("Cy").candidates) == "KD" and "That was the last question" in widget.html
    assert widget.thought("Cy") == "So my card is higher than the Q♦."
    assert widget.thought("Ben").startswith("No news")
    widget.act("back")
    # A diamond above Ben's 5, but not the queen, which Cy can see on Ana.
    assert str(widget.view("Cy").candidates) == "6D 7D 8D 9D 10D JD KD"


@pytest.mark.parametrize(
    "make",
    [
        lambda: Eavesdrop({**DEAL, "Dee": "QD"}),
        lambda: Eavesdrop(DEAL, ["Ana > Zed"]),
        lambda: Heaps(View(TABLE), {"Short": ["me < Ana"]}),
        lambda: Heaps(View(TABLE), {"Nosy": ["Ana < me", "me < Ana"]}),
        lambda: Cutter(View(TABLE).hear("me > Dee", True)),
    ],
)
def test_a_cell_that_a_student_has_mistyped_gets_a_clear_error(make):
    with pytest.raises(BrookError):
        make()
