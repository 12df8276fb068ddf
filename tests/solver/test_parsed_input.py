"""A view reads real cards and parsed answers just as it reads their text."""

import random

import pytest

import brook_logic as bl
from tests import twin

SEVEN, NINE, NONE = bl.Card("7S"), bl.Card("9D"), bl.CardSet()


def test_parsed_input_gives_the_twins_candidates_and_proof():
    rng = random.Random(4)
    for _ in range(200):
        deal, won, answers = twin.random_round(rng, 4, 7, rng.choice([0, 40]), rng.choice([0, 0.2]))
        mine, overhearing = deal.pop("me"), rng.random() < 0.7
        cards, rules = (
            {seat: bl.Card(card) for seat, card in deal.items()},
            bl.HouseRules(overhearing=overhearing),
        )
        view = bl.View(cards, bl.CardSet(won), "me", rules, map(bl.Answer.parse, twin.pairs(answers)))
        cards.clear()
        from_text = bl.View(deal, won, "me", rules, twin.pairs(answers))
        assert view.candidates == bl.CardSet(twin.candidates(deal, won, answers, "me", overhearing))
        verdict = view.check(mine)
        assert (verdict.kind, verdict.positions) == twin.verdict(deal, won, answers, mine, "me", overhearing)
        assert len({verdict, from_text.check(mine)}) == 1


@pytest.mark.parametrize(
    ("visible", "won", "me", "message"),
    [
        ({"Ana": SEVEN, "Ben": SEVEN}, NONE, "me", "held by Ana and also held by Ben"),
        ({"Ana": SEVEN}, bl.CardSet(SEVEN), "me", "held by Ana and also won"),
        ({"Ana": SEVEN}, bl.DECK - SEVEN, "me", "All 52 cards"),
        ({"me": SEVEN}, NONE, "me", "cannot see their own card"),
        ({" ": SEVEN}, NONE, "me", "needs a name"),
        ({1: SEVEN}, NONE, "me", "needs a name"),
        ({"Ana": SEVEN}, NONE, "", "needs a name"),
        ({"Ana": SEVEN}, NONE, None, "needs a name"),
        ({"Ana": 7}, NONE, "me", "not a card"),
    ],
)
def test_an_impossible_table_of_real_cards_is_refused(visible, won, me, message):
    with pytest.raises(bl.BrookError, match=message):
        bl.View(visible, won, me)


@pytest.mark.parametrize("overhearing", [True, False])
@pytest.mark.parametrize(
    ("question", "yes"),
    [
        *((question, "no") for question in ("me > Ana", "Ana > me", "Ana > Ben")),
        *((question, True) for question in ("me > Cy", "Cy > me", "Ana > Cy", "Cy > Ana")),
    ],
)
def test_a_parsed_answer_with_a_fault_is_refused(question, yes, overhearing):
    # _replace gets past the check that making an Answer has.
    answers = [bl.Answer(question, True)._replace(yes=yes)]
    rules = bl.HouseRules(overhearing=overhearing)
    with pytest.raises(bl.BrookError, match=r"True for yes|nobody called") as refusal:
        bl.View({"Ana": SEVEN, "Ben": NINE}, NONE, "me", rules, answers)
    assert refusal.value.__context__ is None


def test_a_relation_may_answer_with_any_true_or_false_value():
    apart = bl.Relation("apart", lambda mine, theirs: "yes" * (mine.rank != theirs.rank))
    view, question = bl.View({"Ana": SEVEN, "Ben": NINE}), bl.Question("Ana", apart, "Ben")
    assert [len(view.hear(question, yes).candidates) for yes in (True, False)] == [50, 0]
