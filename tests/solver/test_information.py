"""Bits and plans: the course's figures for its table, and brute force for others."""

import random
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from itertools import product
from math import log2
from operator import itemgetter
from xml.etree import ElementTree

import pytest
import sympy

import brook_logic as bl
from brook_logic.solver.information import entropy, expected_gain, received, surprisal
from brook_logic.solver.plans import _Worth, best_plan, make_plan
from tests import twin

T = bl.View({"Ana": "2H", "Ben": "7S", "Cy": "9D", "Dee": "KC"})


def test_below_the_two_of_hearts_gives_much_on_a_yes_and_little_on_average():
    assert round(received(T, "me < Ana", True), 2) == 3.58
    assert round(expected_gain(T, "me < Ana"), 2) == 0.41
    assert sympy.simplify(received(T, "me < Ana", True, exact=True) - sympy.log(12, 2)) == 0
    by_hand = sympy.log(12, 2) / 12 + 11 * sympy.log(sympy.Rational(12, 11), 2) / 12
    assert sympy.simplify(expected_gain(T, "me < Ana", exact=True) - by_hand) == 0


def test_more_bits_do_not_win_more_and_only_the_narrow_plan_can_force():
    wide, narrow = make_plan(T, "me color Ana", "me parity Ben"), make_plan(T, "me < Ana", "me suit Ana")
    assert (round(wide.bits, 3), round(narrow.bits, 3)) == (1.997, 1.225)
    assert wide.chance_right == narrow.chance_right == Fraction(1, 12)
    assert (wide.chance_forced, narrow.chance_forced) == (0, Fraction(1, 48))
    assert narrow.if_yes.if_yes.view.check("AH").kind == "forced"
    assert Fraction(len(wide.if_yes.if_yes.view.candidates), 48) == Fraction(13, 48)


def test_a_plan_that_adapts_gets_exactly_two_bits():
    assert best_plan(T, "bits").exact_bits == 2
    assert make_plan(T, "me color Ana", ("me suit Ana", "me parity Ana")).exact_bits == 2


def test_exact_and_float_results_agree():
    rng = random.Random(3)
    for _ in range(30):
        sizes = [rng.randint(1, 30), *(rng.randint(0, 30) for _ in range(3))]
        expected = -sum(size / sum(sizes) * log2(size / sum(sizes)) for size in sizes if size)
        assert entropy(sizes) == pytest.approx(expected)
        assert float(entropy(sizes, exact=True)) == pytest.approx(expected)
        assert entropy([size / sum(sizes) for size in sizes], exact=True) == entropy(sizes, exact=True)
    assert surprisal(1 / 12, exact=True) == surprisal(sympy.Rational(1, 12), exact=True)
    assert (repr(surprisal(1)), surprisal(1, exact=True), surprisal(0.125, exact=True)) == ("0.0", 0, 3)


def brute_force_worths(left, visible):
    """The worth of any first question with any two second ones."""
    questions = [(relation, theirs) for relation in twin.SEVEN for theirs in visible.values()]
    said = {tuple(twin.holds(relation, card, theirs) for card in left) for relation, theirs in questions}
    return [
        worth(Counter((a, b if a else c) for a, b, c in zip(*plan, strict=True)).values())
        for plan in product(said, repeat=3)
    ]


def worth(sizes):
    bits = sum(n * log2(sum(sizes) / n) for n in sizes) / sum(sizes)
    return {"bits": round(bits, 9), "right": len(sizes), "forced": list(sizes).count(1)}


DOCUMENTED_ORDERS = [("bits", "right", "forced"), ("right", "bits", "forced"), ("forced", "right", "bits")]


def test_the_best_plan_for_each_aim_is_as_good_as_any_and_breaks_ties_as_documented():
    rng = random.Random(6)
    for _ in range(20):
        deal, won, answers = twin.random_round(rng, 3, rng.randint(0, 3), rng.choice([0, 20, 40]))
        del deal["me"]
        view, left = bl.View(deal, won, answers=twin.pairs(answers)), twin.candidates(deal, won, answers)
        worths = brute_force_worths(left, deal)
        for order in DOCUMENTED_ORDERS:
            found = worth([len(cards) for cards in best_plan(view, order[0]).endings])
            assert found == max(worths, key=itemgetter(*order))
        endings = best_plan(view, "forced").endings
        assert sorted(str(card) for cards in endings for card in cards) == sorted(left)


def test_of_plans_that_are_right_as_often_the_one_with_more_bits_beats_one_that_forces_more():
    visible, left = {"Ana": "KC", "Ben": "2C"}, "AH 3D 3S 4S 5H 5S 7D 8D 10H KD KS"
    worths = brute_force_worths(left.split(), visible)
    plan = best_plan(bl.View(visible, won=bl.DECK - left - visible.values()), "right")
    found = worth([len(cards) for cards in plan.endings])
    assert found == max(worths, key=itemgetter("right", "bits", "forced"))
    assert found != max(worths, key=itemgetter("right", "forced", "bits"))


@pytest.mark.parametrize("order", DOCUMENTED_ORDERS)
def test_each_aim_ranks_worths_in_the_documented_order(order):
    # Real plans that tie on one aim seldom disagree on the other two, so these worths are made up.
    worths = [{"bits": b, "right": r, "forced": f} for b, r, f in product((1, 2), repeat=3)]
    ranked = sorted(worths, key=lambda w: _Worth(3 - w["bits"], w["right"], w["forced"]).for_aim(order[0]))
    assert ranked == sorted(worths, key=itemgetter(*order))


def test_a_plan_draws_every_ending_and_keeps_names_as_text():
    view = bl.View({"<b>&": "AH", "Ben": "2S"})
    plan = make_plan(view, "me <= <b>&", ("me suit Ben", "me < <b>&"))
    words = [node.text for node in ElementTree.fromstring(plan._repr_svg_()).iter() if node.text]
    assert {"<b>&'s A♥?", "A♠, forced", "2 cards", "cannot happen", "47 cards"} <= set(words)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: surprisal(0), "above 0"),
        (lambda: surprisal(12), "at most 1"),
        (lambda: surprisal("1/12"), "is not one"),
        (lambda: entropy([4, -1]), "negative"),
        (lambda: entropy([0, 0]), "above 0"),
        (lambda: entropy(48), "list of counts"),
        (lambda: received(T, "me > Dee", True), "cannot happen"),
        (lambda: received(T, "me > Ana", "no"), "True for yes"),
        (lambda: expected_gain(T.hear("me > Dee", True), "me < Ana"), "No card fits"),
        (lambda: best_plan(T.hear("me > Dee", True)), "No card fits"),
        (lambda: best_plan(T, "win"), "not an aim"),
        (lambda: best_plan(T, questions=9), "0 to 4 questions"),
        (lambda: make_plan(T, "Ana > me"), "not mine to plan"),
        (lambda: make_plan(T, ("me > Ana", "me > Ben")), "starts with one question"),
    ],
)
def test_bad_input_is_refused_with_its_cause(call, message):
    with pytest.raises(bl.BrookError, match=message):
        call()


def test_floats_and_plans_do_not_load_sympy():
    code = (
        "import sys, brook_logic as bl; from brook_logic.solver.plans import best_plan;"
        "best_plan(bl.View({'Ana': '2H'}))._repr_svg_(); bl.listen('AB'.split(), []);"
        "sys.exit('sympy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
