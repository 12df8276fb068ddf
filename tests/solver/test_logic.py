"""sympy's entailment gives the same results as the constraint solver and the twin."""

import random

import pytest
import sympy

import brook_logic as bl
from brook_logic.solver import logic
from brook_logic.solver.logic import Knowledge, card_is, cards_where, formula
from tests import twin


def test_models_entailment_and_counterexamples_match_the_constraint_solver():
    rng, kinds = random.Random(8), set()
    for _ in range(40):
        deal, won, answers = twin.random_round(
            rng, 3, rng.randint(3, 9), rng.choice([0, 5, 30]), rng.choice([0, 0, 0.2]), [*twin.SEVEN, "rank"]
        )
        mine, overhearing = deal.pop("me"), rng.random() < 0.8
        view = bl.View(deal, won, rules=bl.HouseRules(overhearing=overhearing), answers=twin.pairs(answers))
        knowledge, left = Knowledge(view), twin.candidates(deal, won, answers, overhearing=overhearing)
        assert knowledge.candidates == {solution["me"] for solution in view.model().getSolutions()}
        assert knowledge.candidates == bl.CardSet(left)
        kinds.add(kind := view.check(mine).kind)
        assert knowledge.entails(mine) == (kind in ("forced", "contradictory"))
        assert knowledge.entails(logic.red) == all(card[-1] in "DH" for card in left)
        if model := knowledge.counterexample(mine):
            assert str(model.card) in set(left) - {mine}
            assert knowledge.formula.xreplace(model) == sympy.true
    assert kinds >= {"forced", "possible", "contradictory"}


def test_any_set_of_cards_has_a_formula_that_is_true_of_just_those():
    rng = random.Random(9)
    for size in (0, 1, 2, 5, 13, 26, 40, 51, 52):
        cards = bl.CardSet(rng.sample(twin.DECK, size))
        assert cards_where(card_is(cards)) == cards


def test_a_users_own_relation_becomes_a_formula():
    scattered = bl.Relation("scattered", lambda mine, theirs: (mine.index * 7 + theirs.index) % 5 < 2)
    for question in (bl.Question("me", scattered, "Ana"), bl.Question("Ana", scattered, "me")):
        for yes in (True, False):
            view = bl.View({"Ana": "7S"}).hear(question, yes)
            assert Knowledge(view).candidates == view.candidates


def test_formulas_read_in_the_decks_order():
    view = bl.View({"Ana": "8H"})
    assert str(formula(view, "me > Ana")) == "nine | ten | jack | queen | king"
    assert (
        sympy.latex(formula(view, "me color Ana", False)) == r"\neg \left(\diamondsuit \vee \heartsuit\right)"
    )
    assert sympy.latex(card_is("10S")) == r"\mathsf{10} \wedge \spadesuit"


def test_a_name_stays_text_in_the_typeset_table():
    html = Knowledge(bl.View({"<b>$x$": "7S"}))._repr_html_()
    assert 'mathjax_ignore" style="text-align:left">&lt;b&gt;$x$ holds the 7♠' in html


@pytest.mark.parametrize(
    ("claim", "message"),
    [
        (not logic.king, "~ for not"),
        (7, "not a claim"),
        (sympy.Symbol("p"), '"p" says nothing'),
        ("1S", "AS"),
    ],
)
def test_what_is_not_a_claim_is_refused(claim, message):
    with pytest.raises(bl.BrookError, match=message):
        Knowledge(bl.View({"Ana": "7S"})).entails(claim)
