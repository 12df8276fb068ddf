"""Generated puzzles, judged by the naive twin."""

from collections import Counter
from functools import cache

import pytest

from brook_logic import DECK, BrookError, View
from brook_logic.teach.puzzles.grades import GRADES
from brook_logic.teach.puzzles.puzzle import Puzzle
from tests import twin

LADDER = ["yes", "no", "turned", "in sight", "won"]


@cache
def one_for_each_card(grade):
    return {str(card): Puzzle.generate(grade, seed=card.index, avoid=DECK - card) for card in DECK}


def plain(puzzle):
    view = puzzle.view
    answers = [(q.asker, q.relation.name, q.target, yes) for q, yes in view.answers]
    return {seat: str(card) for seat, card in view.visible.items()}, [str(card) for card in view.won], answers


def left_knowing(known, visible, won, answers):
    def can_read(asker, relation, target, yes):
        turned = asker != "me" and relation[0] in "<>"
        return ("yes" if yes else "no") in known and (not turned or "turned" in known)

    def fits(card):
        deal = {**visible, "me": card}
        return all(twin.holds(a[1], deal[a[0]], deal[a[2]]) == a[3] for a in answers if can_read(*a))

    gone = [*visible.values()] * ("in sight" in known) + won * ("won" in known)
    return [card for card in twin.DECK if fits(card) and card not in gone]


@pytest.mark.parametrize(("grade", "proof", "spare"), [(1, 3, 0), (2, 3, 0), (3, 4, 0), (4, 4, 0), (5, 4, 1)])
def test_any_card_can_be_forced_and_the_puzzle_is_of_its_grade(grade, proof, spare):
    for card, puzzle in one_for_each_card(grade).items():
        table = plain(puzzle)
        kind, positions = twin.verdict(*table, card)
        assert (kind, len(positions), len(table[2])) == ("forced", proof, proof + spare)
        assert (str(puzzle.solution), puzzle.grade.number) == (card, grade)
        assert left_knowing(LADDER[:grade], *table) == [card]
        for technique in LADDER[:grade]:
            assert len(left_knowing(set(LADDER) - {technique}, *table)) > 1, (puzzle, technique)


@pytest.mark.parametrize("grade", range(1, 6))
def test_the_questions_fit_into_two_laps_of_a_real_round(grade):
    for puzzle in one_for_each_card(grade).values():
        visible, _, answers = plain(puzzle)
        askers = [answer[0] for answer in answers]
        turns = iter(["me", *visible] * 2)
        assert all(asker in turns for asker in askers)
        assert askers.count("me") == 2
        assert all(answer[1] in twin.SEVEN for answer in answers)


def test_no_rank_is_a_good_blind_guess():
    ranks = Counter(Puzzle.generate(4, seed).solution.rank for seed in range(260))
    assert len(ranks) == 13
    assert max(ranks.values()) < 2 * 260 / 13


def test_a_seed_repeats_a_puzzle_and_no_seed_does_not():
    assert Puzzle.generate(3, seed="monday") == Puzzle.generate(3, seed="monday")
    assert len({Puzzle.generate(3) for _ in range(3)}) == 3


def test_a_view_of_ones_own_is_graded_by_what_it_needs():
    view = View({"Al": "JS", "Bo": "KS"}, me="I").hear("I > Al", True).hear("Al < Bo", True)
    puzzle = Puzzle(view.hear("I suit Al", True))
    assert (puzzle.grade, str(puzzle.solution)) == (GRADES[3], "QS")
    assert [str(answer) for answer in puzzle.view.answers] == ["me > Ana yes", "me suit Ana yes"]
    with pytest.raises(BrookError, match="leave 7 cards"):
        Puzzle(view)


@pytest.mark.parametrize("grade", [0, 6, -1, "2", 1.0, True, None])
def test_an_unknown_grade_is_refused(grade):
    with pytest.raises(BrookError, match="1 to 5"):
        Puzzle.generate(grade)


def test_avoiding_every_card_is_refused():
    with pytest.raises(BrookError, match="all 52"):
        Puzzle.generate(avoid=DECK)
