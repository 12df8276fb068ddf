"""The listener agrees with brute force, and no round hangs it."""

import pickle
import random
from collections import Counter
from fractions import Fraction
from itertools import combinations, pairwise, permutations
from math import comb, perm

import pytest
from constraint import AllDifferentConstraint, BacktrackingSolver, Problem

import brook_logic as bl
from brook_logic._support.frozen_dict import FrozenDict
from brook_logic.errors import LimitError
from brook_logic.solver.listener import Listener
from brook_logic.solver.search import backtracking, quick_tries
from brook_logic.solver.search.deal_solver import DealSolver
from tests import twin

NAMES = twin.NAMES
HOLDS = {(r, a, b): twin.holds(r, a, b) for r in [*twin.SEVEN, "rank"] for a in twin.DECK for b in twin.DECK}


def brute_force(seats, answers, won):
    """Every deal that fits, as a tuple of cards in the order of the seats."""
    placed = [(seats.index(asker), r, seats.index(target), yes) for asker, r, target, yes in answers]
    deals = permutations([card for card in twin.DECK if card not in won], len(seats))
    return [deal for deal in deals if all(HOLDS[r, deal[a], deal[t]] == yes for a, r, t, yes in placed)]


@pytest.fixture(scope="module")
def small_rounds():
    rng, rounds = random.Random(5), []
    for _ in range(150):
        seats, deck = rng.choice([(2, 52), (3, 16), (4, 9), (5, 7), (6, 7), (7, 7)])
        deal, won, answers = twin.random_round(
            rng, seats, rng.randint(0, 2 * seats), 52 - deck, rng.choice([0, 0.3]), [*twin.SEVEN, "rank"]
        )
        rounds.append((list(deal), twin.pairs(answers), won, brute_force(list(deal), answers, won)))
    assert 15 < sum(not deals for *_, deals in rounds) < 60
    return rounds


def texts(candidates):
    return [{str(card) for card in cards} for cards in candidates.values()]


def chain(seats, relation, yes=True):
    return [(f"{a} {relation} {b}", yes) for a, b in pairwise(NAMES[:seats])]


def ring(seats, relation, yes):
    return [*chain(seats, relation, yes), (f"{NAMES[seats - 1]} {relation} {NAMES[0]}", yes)]


def clique(seats, relation, yes=False):
    return [(f"{a} {relation} {b}", yes) for a, b in combinations(NAMES[:seats], 2)]


@pytest.mark.parametrize("tries", [quick_tries._OFFERS, 1])
def test_candidates_are_those_of_brute_force(small_rounds, tries, monkeypatch):
    # Quick tries that give up at once leave much more to the full search, and to its restarts.
    if tries == 1:
        monkeypatch.setattr(quick_tries, "_OFFERS", 1)
        monkeypatch.setattr(quick_tries, "_SHUFFLES", 1)
        monkeypatch.setattr(backtracking, "_FIRST_PATIENCE", 1)
        monkeypatch.setattr(backtracking, "_FORKS_BEFORE_JOINING", 1)
    for seats, answers, won, deals in small_rounds:
        expected = [{deal[place] for deal in deals} for place in range(len(seats))]
        assert texts(bl.listen(seats, answers, won)) == expected


def test_counts_and_chances_are_those_of_brute_force(small_rounds):
    for seats, answers, won, deals in small_rounds:
        listener = Listener(seats, answers, won)
        assert listener.count_deals() == len(deals)
        for place, seat in enumerate(seats):
            counts = Counter(deal[place] for deal in deals)
            assert listener.chances(seat) == {bl.Card(c): Fraction(n, len(deals)) for c, n in counts.items()}
        assert (listener.chance(seats[0], "AS") is None) == (not deals)


def test_the_model_gives_every_deal_once(small_rounds):
    for seats, answers, won, deals in [r for r in small_rounds if len(r[3]) < 400]:
        listener = Listener(seats, answers, won)
        found = [tuple(str(deal[seat]) for seat in seats) for deal in listener.model().getSolutions()]
        assert sorted(found) == sorted(deals)
        for deal in (listener.deal(), listener.model().getSolution()):
            assert tuple(map(str, deal.values())) in deals if deals else deal is None


def test_the_fast_search_agrees_with_python_constraints_solver_on_the_same_problem(small_rounds):
    for seats, answers, won, _ in small_rounds:
        listener = Listener(seats, answers, won)
        if listener.count_deals() > 1000:
            continue
        problem = listener.model()
        ours = problem.getSolutions()
        problem.setSolver(BacktrackingSolver())
        theirs = problem.getSolutions()
        assert Counter(map(FrozenDict, ours)) == Counter(map(FrozenDict, theirs))
        assert listener.candidates == {seat: {deal[seat] for deal in theirs} for seat in seats}
        assert listener.count_deals() == len(theirs)


def test_the_worlds_are_the_deals_that_fit_and_each_seat_sees_all_but_its_own_card(small_rounds):
    for seats, answers, won, deals in [r for r in small_rounds if len(r[3]) < 150]:
        worlds = Listener(seats, answers, won).worlds()

        def as_text(some, seats=seats):
            return sorted(tuple(str(deal[seat]) for seat in seats) for deal in some)

        assert as_text(worlds) == sorted(deals)
        sure = [deal for deal in deals if sum(other[1:] == deal[1:] for other in deals) == 1]
        assert as_text(worlds.where(worlds.knows_which(seats[0]))) == sorted(sure)
        assert pickle.loads(pickle.dumps(worlds)) == worlds


def test_too_many_worlds_are_refused_before_any_is_made():
    with pytest.raises(LimitError, match=r"6,497,400 deals fit.*at most 2,000,000"):
        Listener(NAMES[:4]).worlds()


def test_counts_on_the_whole_deck_match_their_formulas():
    assert Listener(NAMES[:5], chain(5, ">")).count_deals() == comb(13, 5) * 4**5
    assert Listener(NAMES[:5], chain(5, "color")).count_deals() == 2 * perm(26, 5)
    assert Listener(NAMES[:6], chain(6, "suit")).count_deals() == 4 * perm(13, 6)
    assert Listener(NAMES).count_deals() == perm(52, 13)
    two_of_thirteen = Listener(NAMES, chain(2, ">"))
    assert two_of_thirteen.count_deals() == comb(13, 2) * 16 * perm(50, 11)
    assert two_of_thirteen.chance("me", "KS") == Fraction(48, 1248)
    assert two_of_thirteen.chance("me", "AS") == 0
    assert two_of_thirteen.chance("Lu", "AS") == Fraction(1, 52)


def test_too_many_deals_to_count_is_refused_and_leaves_the_candidates():
    listener = Listener(NAMES[:8], chain(8, "color"))
    with pytest.raises(LimitError, match=r"join 8 seats.*up to six"):
        listener.count_deals()
    assert listener.candidates["me"] == bl.DECK


ACES, ONE_OF_EACH_SUIT = "AC AD AH AS", "AC 5D 9H KS"
NO_DEAL = {
    "six of one rank": (chain(6, "rank"), ""),
    "five of one rank, by a ring of >=": (ring(5, ">=", True), ""),
    "thirteen of one suit": (chain(13, "suit"), ONE_OF_EACH_SUIT),
    "thirteen of one color": (chain(13, "color"), twin.DECK[:28]),
    "thirteen of one parity": (chain(13, "parity"), twin.DECK[:28]),
    "thirteen in a row, in twelve ranks": (chain(13, ">"), ACES),
    "thirteen different ranks, of twelve": (clique(13, "rank"), ACES),
    "eight different ranks of one parity": (clique(8, "rank") + chain(8, "parity"), ""),
    "five different suits": (clique(5, "suit"), ""),
    "an odd ring of colors": (ring(13, "color", False), ""),
    "an odd ring of parities": (ring(13, "parity", False), ""),
    "an odd ring of suits in one color": (ring(13, "suit", False) + chain(13, "color"), ""),
    "a ring of >": (ring(13, ">", True), ""),
    "twelve cards": ([], twin.DECK[:40]),
    "no cards": ([], twin.DECK),
}


@pytest.mark.parametrize("name", NO_DEAL)
def test_hopeless_tables_come_back_empty_after_little_search(name, monkeypatch):
    monkeypatch.setattr(backtracking, "MOST_WORK", 100_000)
    answers, won = NO_DEAL[name]
    rng = random.Random(name)
    for noise in (0, 6, 6, 14, 14):
        # Answers that are beside the point must not send the search astray, wherever the seats are.
        extra = twin.pairs(twin.random_round(rng, 13, noise)[2])
        assert not any(bl.listen(rng.sample(NAMES, 13), extra + answers, won).values())


def test_tables_that_only_just_fit_have_their_exact_candidates():
    assert texts(bl.listen(NAMES, chain(13, "suit"), "AC 5D 9H")) == [set(twin.DECK[3::4])] * 13
    in_a_row = bl.listen(NAMES, chain(13, "<=") + chain(13, "suit"), "7H")
    assert texts(in_a_row) == [{rank + suit for suit in "CDS"} for rank in twin.RANKS]
    assert texts(bl.listen(NAMES, clique(13, "rank"))) == [set(twin.DECK)] * 13
    assert texts(bl.listen(NAMES[:4], chain(4, "rank"), twin.DECK[:48:4])) == [set(twin.DECK[48:])] * 4


def test_every_candidate_at_a_large_table_has_a_deal_and_the_real_cards_are_candidates(monkeypatch):
    monkeypatch.setattr(backtracking, "MOST_WORK", 300_000)
    rng = random.Random(13)
    for _ in range(120):
        lies = rng.choice([0, 0.05])
        deal, won, answers = twin.random_round(rng, 13, 26, rng.choice([0, 10, 25, 39]), lies)
        listener = Listener(deal, twin.pairs(answers), won)
        if not lies:
            assert all(card in listener.candidates[seat] for seat, card in deal.items())
        seat, card = rng.choice(NAMES), bl.Card(rng.choice(twin.DECK))
        problem = listener.model()
        problem.addConstraint(lambda held, card=card: held is card, [seat])
        found = {name: str(held) for name, held in (problem.getSolution() or {}).items()}
        assert bool(found) == (card in listener.candidates[seat])
        if found:
            assert len(set(found.values()) - set(won)) == 13
            assert all(HOLDS[r, found[asker], found[target]] == yes for asker, r, target, yes in answers)


def test_a_users_own_relations_agree_with_brute_force():
    rng = random.Random(7)
    for _ in range(25):
        pairs = {(a, b) for a in bl.DECK for b in bl.DECK if rng.random() < 0.5}
        relation = bl.Relation("odd", lambda mine, theirs, pairs=pairs: "yes" * ((mine, theirs) in pairs))
        deck = rng.sample(list(bl.DECK), 7)
        asked = [(*rng.sample(range(5), 2), rng.random() < 0.5) for _ in range(7)]
        deals = [d for d in permutations(deck, 5) if all(((d[a], d[t]) in pairs) == y for a, t, y in asked)]
        answers = [(bl.Question(NAMES[a], relation, NAMES[t]), yes) for a, t, yes in asked]
        listener = Listener(NAMES[:5], answers, bl.DECK - deck)
        assert list(listener.candidates.values()) == [{deal[place] for deal in deals} for place in range(5)]
        assert listener.count_deals() == len(deals)


def test_a_search_that_would_run_on_is_refused(monkeypatch):
    monkeypatch.setattr(backtracking, "MOST_WORK", 50_000)
    # Thirteen pigeons in twelve holes, where no matching can see the holes.
    same_hole = bl.Relation("hole", lambda mine, theirs: mine.index % 12 == theirs.index % 12)
    answers = [(bl.Question(a, same_hole, b), False) for a, b in combinations(NAMES, 2)]
    with pytest.raises(LimitError, match="limit of 50,000 steps"):
        bl.listen(NAMES, answers)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (([*NAMES, "Max"], []), "at most 13 seats"),
        (("Ana", []), "list of names"),
        (([], []), "list of names"),
        ((["Ana", "Ana"], []), 'Two seats are called "Ana"'),
        ((["Ana", " "], []), "needs a name"),
        ((["Ana", "Ben"], "Ana > Ben"), "list of pairs"),
        ((["Ana", "Ben"], [("Ana > Cy", True)]), 'nobody called "Cy"'),
        ((["Ana", "Ben"], [("Ana > Ben", "no")]), "True for yes or False for no"),
        ((["Ana", "Ben"], [], "KH KH"), "won twice"),
    ],
)
def test_bad_input_is_refused_with_its_cause(arguments, message):
    with pytest.raises(bl.BrookError, match=message):
        bl.listen(*arguments)


def test_the_solver_takes_a_students_own_constraints():
    problem = Listener(["Ana", "Ben"], [("Ana suit Ben", True)]).model()
    problem.addConstraint(lambda ben, ana: ana.rank == 5 * ben.rank, ["Ben", "Ana"])
    problem.addConstraint(lambda ana: ana.suit == "hearts", ["Ana"])
    assert {(str(deal["Ana"]), str(deal["Ben"])) for deal in problem.getSolutionIter()} == {
        ("5H", "AH"),
        ("10H", "2H"),
    }


def test_the_solver_refuses_what_it_would_get_wrong():
    def problem(values, *constraints):
        made = Problem(DealSolver())
        made.addVariables("abc", values)
        for constraint in constraints:
            made.addConstraint(constraint)
        return made

    cards, different = list(bl.DECK), AllDifferentConstraint()
    for refused, message in [
        (problem([1, 2, 3], different), "deals cards"),
        (problem(cards), "needs an AllDifferentConstraint"),
        (problem(cards, different, lambda a, b, c: a < b < c), "one or two variables"),
    ]:
        with pytest.raises(LimitError, match=message):
            refused.getSolution()


def test_too_many_deals_to_list_is_refused_but_they_can_be_taken_one_at_a_time(monkeypatch):
    monkeypatch.setattr("brook_logic.solver.search.deal_solver.MOST_DEALS_LISTED", 100)
    problem = Listener(NAMES).model()
    with pytest.raises(LimitError, match="getSolutionIter"):
        problem.getSolutions()
    assert len(set(next(problem.getSolutionIter()).values())) == 13


def test_steps_tell_the_three_colors_puzzle():
    steps = Listener(NAMES[:3], ring(3, "color", False)).steps()
    attempt = ["suppose", "cross out", "cross out", "dead end"]
    assert [step.kind for step in steps] == ["start", "stuck", *attempt, *attempt, "end"]
    assert {steps[n].suppositions[0].split()[-1] for n in (2, 6)} == {"red", "black"}
    assert steps[6].sentence.startswith("Go back, and suppose instead")
    assert not any(steps[-1].cards.values())


def test_answers_about_one_pair_are_taken_together_once_the_search_gets_hard():
    yes = ["A suit B", "B suit D", "D parity B", "E >= A", "B >= D", "C <= B"]
    no = ["C >= D", "A parity C", "E > C"]
    listener = Listener(list("ABCDE"), [*((q, True) for q in yes), *((q, False) for q in no)])
    steps = listener.steps(every_card=True)
    assert any("all the answers about" in step.sentence for step in steps)
    assert sum(step.kind == "suppose" for step in steps) < 50
    # B is at least two ranks above D, who is above C, who is at least as high as A and of the other parity.
    assert min(card.rank for card in listener.candidates["B"]) == 5


def test_steps_never_cross_out_a_card_that_a_deal_needs(small_rounds):
    kinds = Counter()
    for seats, answers, won, deals in [r for r in small_rounds if len(r[3]) < 400]:
        listener = Listener(seats, answers, won)
        steps = listener.steps(every_card=True)
        assert steps[-1].cards == listener.candidates
        assert listener.steps()[-1].kind == ("deal" if deals else "end")
        for before, step in pairwise(steps):
            kinds[step.kind] += 1
            assert all(step.vouched[seat] <= listener.candidates[seat] for seat in seats)
            if step.kind == "deal":
                assert tuple(map(str, step.cards.values())) in deals
            elif not step.suppositions:
                assert all(listener.candidates[seat] <= step.cards[seat] for seat in seats)
            if step.kind == "cross out":
                assert step.removed and step.cards[step.seat] == before.cards[step.seat] - step.removed
    assert all(kinds[kind] for kind in ("cross out", "suppose", "dead end", "deal", "rule out"))
