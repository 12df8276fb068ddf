"""Hints, diagnoses, and the widget that gives them."""

import pytest

from brook_logic import DECK, Card, CardSet, View
from brook_logic.teach.puzzles.hints import hints, mark_guess
from brook_logic.teach.puzzles.puzzle import Puzzle
from brook_logic.widgets.puzzle import PuzzleBoard

# Ana holds 8C and Ben 6H. Mine is lower than Ana's, higher than Ben's, and of Ana's suit: the 7C.
CODE = "10DY-VJF6-0Y7Y"


def puzzle_of(visible, won, *answers):
    heard = [(answer.rsplit(" ", 1)[0], answer.endswith("yes")) for answer in answers]
    return Puzzle(View(dict(zip(["Ana", "Ben"], visible.split(), strict=True)), won, answers=heard))


@pytest.mark.parametrize(
    ("puzzle", "guess", "mistake"),
    [
        (puzzle_of("QS 3D", [], "me > Ana yes", "me suit Ben yes"), "AD", "ace-high"),
        (puzzle_of("QS 3D", [], "me > Ana yes", "me suit Ben yes"), "QD", "ties"),
        (puzzle_of("QS 3D", [], "me > Ana yes", "me suit Ben yes"), "5C", "other"),
        (puzzle_of("QS 3D", [], "me > Ana yes", "me suit Ben yes"), "AC", "other"),
        (puzzle_of("JS 3D", [], "me > Ana yes", "me suit Ben yes", "Ben parity me yes"), "QD", "queen-odd"),
        (puzzle_of("QS 3D", [], "Ana < me yes", "me suit Ben yes"), "JD", "not-turned-around"),
        (puzzle_of("QS 3D", [], "me <= Ana no", "me suit Ben yes"), "5D", "no-as-yes"),
        (puzzle_of("JS KS", [], "me > Ana yes", "me suit Ben yes"), "KS", "forgot-in-sight"),
        (puzzle_of("JS 3D", ["KD"], "me > Ana yes", "me suit Ben yes"), "KD", "forgot-won"),
    ],
)
def test_the_likely_mistake_is_named(puzzle, guess, mistake):
    assert mark_guess(puzzle, Card(guess)).mistake == mistake


@pytest.mark.parametrize("grade", range(1, 6))
def test_only_the_solution_passes_and_the_hints_alone_lead_to_it(grade):
    for seed in range(6):
        puzzle, standing = Puzzle.generate(grade, seed), DECK
        assert DECK.where(lambda card, p=puzzle: mark_guess(p, card).right) == CardSet(puzzle.solution)
        while to_cross := hints(puzzle, standing)[-1].cards:
            standing -= to_cross
        assert standing == CardSet(puzzle.solution)


def test_crossing_out_undoing_and_answering():
    board = PuzzleBoard(CODE)
    for group in ("eight and up", "six and down", "red"):
        board.act("group", group)
    assert board.standing == CardSet("7C 7S")
    board.act("card", "7S")
    assert 'value="7♣"' in board.html
    board.act("restart")
    board.act("undo")
    board.act("undo")
    assert board.standing == CardSet("7C 7S")
    board.act("redo")
    board.act("guess", fields={"guess": "7♣"})
    assert "Yes, the 7♣" in board.html
    assert "Solved 1, unaided 1" in board.html


def test_pressing_a_group_again_brings_back_only_what_it_took():
    board = PuzzleBoard(CODE)
    for group in ("hearts", "king", "king"):
        board.act("group", group)
    assert board.standing == DECK.where(lambda card: card.suit != "hearts")


def test_hints_come_one_at_a_time_and_start_again_after_a_move():
    board = PuzzleBoard(CODE)
    board.act("hint")
    assert "Look at answer 1" in board.html
    assert "lower than the 8♣" not in board.html
    board.act("hint")
    assert "lower than the 8♣" in board.html
    for _ in range(3):
        board.act("hint")
    assert board.html.count(' ringed"') == 24
    board.act("group", "eight and up")
    board.act("hint")
    assert "Look at answer 2" in board.html


def test_a_hint_notices_a_wrong_move_and_can_go_back_to_it():
    board = PuzzleBoard(CODE)
    for group in ("red", "seven", "king"):
        board.act("group", group)
    board.act("hint")
    assert "nothing rules out" in board.html
    board.act("rewind")
    assert len(board.standing) == 26


@pytest.mark.parametrize("grade", range(1, 6))
def test_the_page_does_not_depend_on_the_solution_until_it_is_asked_for(grade, monkeypatch):
    board = PuzzleBoard(grade=grade, seed=1)
    for secret in ("solution", "verdict"):
        monkeypatch.setattr(Puzzle, secret, property(lambda _: pytest.fail("The page looked.")))
    monkeypatch.setattr(View, "candidates", property(lambda _: pytest.fail("The page looked.")))
    for action, value in [("card", "2C"), ("group", "odd"), ("tick", "0"), ("undo", ""), ("redo", "")]:
        board.act(action, value)
    assert "23 cards left" in board.html
    assert board._repr_mimebundle_()[0]["image/svg+xml"].count(board.puzzle.code) == 2


def test_the_proof_comes_step_by_step_and_leaves_the_grid_as_it_was():
    board = PuzzleBoard(CODE)
    board.act("group", "red")
    for step, left in enumerate(["50 cards", "27 cards", "4 cards", "only the 7♣"]):
        board.act("proof", str(step))
        assert f"That leaves {left}." in board.html
    board.act("leave_proof")
    assert len(board.standing) == 26
    board.act("guess", fields={"guess": "7c"})
    assert "Solved" not in board.html


@pytest.mark.parametrize(
    ("action", "fields", "notice"),
    [
        ("code", {"code": "10DY-VJF6-0Y7X"}, "mistyped"),
        ("code", {"code": ""}, "empty"),
        ("guess", {"guess": ""}, "type your card"),
        ("guess", {"guess": "1C"}, "AC or 10C"),
    ],
)
def test_bad_input_gets_a_notice_and_loses_nothing(action, fields, notice):
    board = PuzzleBoard(CODE)
    board.act("group", "red")
    before = board.html
    board.act(action, fields=fields)
    assert notice in board.notice
    assert board.html == before


def test_a_puzzle_left_by_accident_comes_back_with_its_grid():
    board = PuzzleBoard(CODE, seed=0)
    board.act("group", "red")
    board.act("new", "5")
    assert (board.puzzle.grade.number, board.standing) == (5, DECK)
    board.act("back")
    assert (board.puzzle.code, len(board.standing)) == (CODE, 26)


def test_three_unaided_solutions_bring_the_offer_of_the_next_grade():
    board, offers = PuzzleBoard(seed=0), []
    for hinted in (False, True, False, False):
        if hinted:
            board.act("hint")
        board.act("guess", fields={"guess": str(board.puzzle.solution)})
        offers.append("On to grade 2" in board.html)
        board.act("new", "1")
    assert offers == [False, False, False, True]


def test_a_board_for_one_puzzle_offers_no_other():
    board = PuzzleBoard(CODE, endless=False)
    board.act("guess", fields={"guess": "7C"})
    assert 'data-act="new"' not in board.html
    assert 'data-submit="code"' not in board.html
