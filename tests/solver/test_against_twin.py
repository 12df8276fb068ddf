"""The masks, the constraint model and the proofs all agree with brute force."""

import random
from collections import Counter
from fractions import Fraction
from math import log2

import pytest

import brook_logic as bl
from brook_logic.solver.evidence import their_candidates
from brook_logic.solver.verdict import mends
from tests import twin


def random_cases(number):
    rng = random.Random(2)
    for _ in range(number):
        deal, won, answers = twin.random_round(
            rng,
            seats=rng.randint(3, 5),
            questions=rng.randint(0, 8),
            won=rng.choice([0, 3, 30, 42, 45]),
            lies=rng.choice([0, 0, 0.2]),
            relations=[*twin.SEVEN, "rank"],
        )
        mine, overhearing = deal.pop("me"), rng.random() < 0.8
        view = bl.View(deal, won, rules=bl.HouseRules(overhearing=overhearing))
        for question, yes in twin.pairs(answers):
            view = view.hear(question, yes)
        yield view, (deal, won, answers), rng.choice([mine, mine, rng.choice(twin.DECK)]), overhearing


def test_masks_and_constraint_model_give_the_twins_candidates():
    for view, table, _, overhearing in random_cases(300):
        expected = twin.candidates(*table, overhearing=overhearing)
        assert [str(card) for card in view.candidates] == expected
        assert {str(solution["me"]) for solution in view.model().getSolutions()} == set(expected)
        assert list(map(str, view.worlds())) == expected
        assert view.with_answers(view.answers).candidates == view.candidates


def test_verdicts_have_the_twins_kind_chance_and_earliest_shortest_proof():
    kinds = Counter()
    for view, table, guess, overhearing in random_cases(600):
        verdict = view.check(guess)
        left = twin.candidates(*table, overhearing=overhearing)
        assert (verdict.kind, verdict.positions) == twin.verdict(*table, guess, overhearing=overhearing)
        assert verdict.chance == (Fraction(left.count(guess), len(left)) if left else None)
        assert verdict.explanation.lower().startswith(verdict.kind)
        kinds[verdict.kind] += 1
    assert len(kinds) == 4
    assert min(kinds.values()) >= 20


def test_mends_are_all_the_single_flips_that_leave_a_card():
    for view, (visible, won, answers), _, overhearing in random_cases(300):
        if not view.candidates:
            flips = [[*answers[:i], (*a[:3], not a[3]), *answers[i + 1 :]] for i, a in enumerate(answers)]
            expected = [i for i, f in enumerate(flips) if twin.candidates(visible, won, f, "me", overhearing)]
            assert [mend.position for mend in mends(view)] == expected


def test_best_questions_are_every_question_with_the_twins_split_and_bits():
    for view, table, _, overhearing in random_cases(60):
        left, ranking = twin.candidates(*table, overhearing=overhearing), view.best_questions()
        assert {str(s.question) for s in ranking} == {f"me {r} {t}" for r in twin.SEVEN for t in table[0]}
        assert [s.bits for s in ranking] == sorted((s.bits for s in ranking), reverse=True)
        for split in ranking:
            theirs = table[0][split.question.target]
            yes = [card for card in left if twin.holds(split.question.relation.name, card, theirs)]
            assert [str(card) for card in split.yes] == yes
            assert split.no == view.candidates - yes
            shares = [size / len(left) for size in (len(yes), len(left) - len(yes)) if size]
            assert split.bits == pytest.approx(-sum(p * log2(p) for p in shares))


def test_a_view_as_seen_by_another_seat_has_the_candidates_that_the_twin_gives_that_seat():
    rng = random.Random(3)
    for view, (visible, won, answers), _, overhearing in random_cases(200):
        if not view.candidates:
            continue
        seat, mine = rng.choice(list(visible)), rng.choice(view.candidates)
        deal = visible | {"me": str(mine)}
        heard = [(a, r, t, twin.holds(r, deal[a], deal[t])) for a, r, t, _ in answers]
        del deal[seat]
        theirs = view.as_seen_by(seat, mine)
        assert list(map(str, theirs.candidates)) == twin.candidates(deal, won, heard, seat, overhearing)
        assert theirs.candidates.mask == their_candidates(view, seat, [mine])[mine]
        assert [answer.question.asker for answer in theirs.answers] == [
            asker for asker, *_ in answers if overhearing or asker == seat
        ]


@pytest.mark.parametrize(
    ("seat", "card", "cause"),
    [("Cy", "2C", 'Nobody called "Cy"'), ("Ana", "7S", "Ana holds it"), ("Ana", "KH", "has been won")],
)
def test_a_view_cannot_be_seen_from_an_empty_seat_or_with_a_card_that_is_elsewhere(seat, card, cause):
    with pytest.raises(bl.BrookError, match=cause):
        bl.View({"Ana": "7S", "Ben": "9D"}, won="KH").as_seen_by(seat, card)
