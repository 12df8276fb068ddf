"""The posterior from earlier guesses, against Bayes' rule by brute force."""

from fractions import Fraction
from random import Random

import pytest

from brook_logic import Card, HouseRules, View
from brook_logic.errors import BrookError
from brook_logic.solver.evidence import posterior
from tests import twin

SPADES = View({"Ana": "7S", "Ben": "9D"}).hear("Ana > me", True).hear("me suit Ana", True)


def their_candidates(seat, deal, won, answers, overhearing):
    true_answers = [(a, r, t, twin.holds(r, deal[a], deal[t])) for a, r, t, _ in answers]
    in_sight = {other: card for other, card in deal.items() if other != seat}
    return twin.candidates(in_sight, won, true_answers, seat, overhearing)


def naive_posterior(visible, won, answers, guesses, overhearing):
    weights = dict.fromkeys(twin.candidates(visible, won, answers, "me", overhearing), Fraction(1))
    set_aside = []
    for seat, guess in guesses:
        updated = {}
        for mine, weight in weights.items():
            theirs = their_candidates(seat, visible | {"me": mine}, won, answers, overhearing)
            updated[mine] = weight * Fraction(theirs.count(guess), len(theirs))
        if any(updated.values()):
            weights = updated
        else:
            set_aside.append(seat)
    return {card: weight / sum(weights.values()) for card, weight in weights.items()}, set_aside


@pytest.mark.parametrize("overhearing", [True, False])
def test_the_posterior_is_bayes_rule(overhearing):
    rng, blunders, informative = Random(1), 0, 0
    for _ in range(25):
        deal, won, answers = twin.random_round(rng, seats=4, questions=10, won=rng.randrange(20))
        visible = {seat: card for seat, card in deal.items() if seat != "me"}
        guesses = [
            (seat, rng.choice(their_candidates(seat, deal, won, answers, overhearing) * 20 + twin.DECK))
            for seat in visible
        ]
        view = View(visible, won, rules=HouseRules(overhearing=overhearing), answers=twin.pairs(answers))
        found = posterior(view, guesses)
        chances, set_aside = naive_posterior(visible, won, answers, guesses, overhearing)
        assert {str(card): chance for card, chance in found.chances.items()} == chances
        assert [guess.seat for guess in found.set_aside] == set_aside
        blunders += bool(set_aside)
        informative += len(set(chances.values())) > 1
    assert blunders and informative > 10


def test_a_candidate_with_no_chance_is_still_a_candidate():
    found = posterior(SPADES, {"Ana": "3S"})
    assert (found.chance("2S"), found.chances[Card("6S")]) == (Fraction(12, 23), 0)
    assert set(found.chances) == SPADES.candidates
    assert "6♠" in found._repr_svg_()


def test_a_guess_that_leaves_no_card_any_chance_is_set_aside_and_reported():
    found = posterior(SPADES, {"Ana": "3H", "Ben": "2S"})
    assert found.set_aside == (("Ana", Card("3H")),)
    assert found.chances == posterior(SPADES, {"Ben": "2S"}).chances
    assert "Ana's guess of the 3♥ is set aside" in found.sentences[1]


def test_of_two_guesses_that_clash_the_later_is_set_aside():
    view = SPADES.hear("Ana parity me", True)
    first, second = ("Ana", "3S"), ("Ben", "AS")
    assert posterior(view, [first, second]).set_aside[0].seat == "Ben"
    assert posterior(view, [second, first]).set_aside[0].seat == "Ana"


def test_without_overhearing_anothers_answer_does_not_leak_in():
    view = View({"Ana": "7S", "Ben": "9D"}, rules=HouseRules(overhearing=False))
    yes, no = (posterior(view.hear("Ana > me", word), {"Ana": "3S"}) for word in (True, False))
    assert yes.chances == no.chances


def test_my_own_guess_is_no_evidence_and_a_contradiction_has_no_chances():
    assert posterior(SPADES, {"me": "2S"}).likeliest == SPADES.candidates
    found = posterior(SPADES.hear("me > Ana", True), {"Ana": "3S"})
    assert (found.chances, found.chance("2S"), len(found.likeliest)) == ({}, 0, 0)
    assert "contradict" in repr(found)


@pytest.mark.parametrize(
    "guesses", ["7H", ["7H"], {"Zed": "7H"}, {"Ana": "1S"}, [("Ana", "2S"), ("Ana", "3S")]]
)
def test_malformed_guesses_are_refused(guesses):
    with pytest.raises(BrookError):
        posterior(SPADES, guesses)
