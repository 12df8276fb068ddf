"""The public names as a newcomer uses them: each slip gets a BrookError, and values behave as values."""

import copy
import pickle
import random
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

import brook_logic as bl
from brook_logic.bots import STRATEGIES, next_move, play_out
from brook_logic.game import review
from brook_logic.notes.saved_game import from_text
from brook_logic.solver.evidence import posterior
from brook_logic.solver.information import entropy, expected_gain, received
from brook_logic.solver.listener import Listener
from brook_logic.solver.logic import Knowledge, formula
from brook_logic.solver.plans import best_plan, make_plan
from brook_logic.teach.exercises.arithmetic import readings
from brook_logic.teach.puzzles.puzzle import Puzzle
from brook_logic.widgets.checker import Checker


def is_near(mine, theirs):
    return abs(mine.rank - theirs.rank) <= 1


SEATS, BOTS, CARDS = ["Ana", "Ben", "Cy"], ["random"] * 3, {"Ana": "7S", "Ben": "9D"}
NEAR = bl.Relation("near", is_near)
VIEW = bl.View(CARDS)
EMPTY_TABLE = bl.Game(SEATS, seed=1)
GAME = EMPTY_TABLE.deal(starter="Ana").ask(bl.Question("Ana", NEAR, "Ben"))

# A call with arguments that work. Each argument in turn is replaced by things that do not belong there.
CALLS = [
    (bl.DECK.where, bool),
    (bl.Card("7S").__lt__, "8S"),
    (bl.Relation, "near", is_near, "near to"),
    (bl.Question, "me", ">", "Ana"),
    (bl.Answer, "me > Ana", True),
    (bl.View, CARDS, [], "me", None, []),
    (VIEW.hear, "me > Ana", True),
    (VIEW.with_answers, []),
    (VIEW.best_questions, [">"]),
    (bl.Game, SEATS, None, None, 1),
    (EMPTY_TABLE.deal, None, None, []),
    (bl.next_starters, SEATS, {}),
    (bl.save_game, GAME, "saved.txt"),
    (bl.load_game, "game.txt", [NEAR]),
    (next_move, GAME, "random"),
    (play_out, GAME, BOTS, 1),
    (bl.simulate, BOTS, 1, 0),
    (review, play_out(GAME, BOTS, 1).round, "Ana"),
    (bl.listen, SEATS, [], []),
    (Knowledge, VIEW),
    (formula, VIEW, "me > Ana", True),
    (expected_gain, VIEW, "me > Ana"),
    (received, VIEW, "me > Ana", True),
    (make_plan, VIEW, "me > Ana"),
    (best_plan, VIEW, "bits", 1, [">"]),
    (posterior, VIEW, {}),
    (Puzzle.generate, 1, 0),
    (Checker, ""),
]


@pytest.mark.parametrize("call", CALLS, ids=lambda call: call[0].__name__)
def test_an_argument_of_the_wrong_kind_is_refused(call, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    bl.save_game(GAME, "game.txt")
    function, *good = call
    function(*good)
    for place in range(len(good)):
        for wrong in (2.5, GAME.situation()):
            with pytest.raises(bl.BrookError):
                function(*good[:place], wrong, *good[place + 1 :])


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        (lambda: bl.Relation("x", lambda a, b: a.rnk), "raised AttributeError"),
        (lambda: bl.Relation("x", lambda a: True), "any two cards"),
        (lambda: bl.Relation("x", lambda a, b: None), "gives None"),
        (lambda: bl.Relation("x", lambda a, b: "yes" if a > b else "no"), "gives 'no'"),
        (lambda: bl.Relation("x", lambda a, b: a.color == "red"), "only one of the cards"),
        (lambda: bl.Relation("x", lambda a, b: b.color == "red"), "only one of the cards"),
        (lambda: bl.Answer("me > Ana", "no"), "True for yes or False for no"),
        (lambda: VIEW.hear("me near Ana", True), "one of your own"),
        (lambda: VIEW.hear(VIEW.best_questions()[0], True), r"Use its \.question"),
        (lambda: bl.View(CARDS, answers={"me > Ana": True}), "list of pairs"),
        (
            lambda: bl.View(CARDS, rules=bl.HouseRules(overhearing=False)).split("Ana > me"),
            "without overhearing",
        ),
        (lambda: entropy(Counter([1, 1, 2])), r"\.values\(\)"),
        (lambda: bl.next_starters(set(SEATS)), "no order"),
        (lambda: bl.simulate({"random", "greedy", "expert"}), "no order"),
        (lambda: bl.simulate(BOTS, executor=ThreadPoolExecutor), "takes an Executor"),
        (lambda: EMPTY_TABLE.deal(draws={"Ana": "2S"}), "a dict for each draw"),
        (lambda: review(GAME), r"game\.round"),
        (lambda: bl.save_game("game.txt", GAME), "first argument must be a Game"),
        (lambda: bl.load_game("~no such game.txt"), "There is no file"),
        (lambda: from_text(b"brook-game 1"), "text"),
    ],
)
def test_a_slip_is_named(slip, message):
    with pytest.raises(bl.BrookError, match=message):
        slip()


def test_text_will_do_in_an_answer_and_in_a_comparison():
    assert bl.Answer("me > Ana", True) == VIEW.hear("me > Ana", True).answers[0]
    seven = bl.Card("7S")
    assert [seven < "8C", seven <= "7C", seven > "AS", seven >= "7H"] == [True] * 4
    assert [seven < "7C", seven <= "6C", seven > "7C", seven >= "10H"] == [False] * 4


def test_a_pasted_dash_is_a_minus():
    assert readings("52 \N{EN DASH} 4")[0].value == 48


def test_a_strategy_can_choose_straight_from_its_candidates():
    cards = bl.CardSet("KH 2C 7S")
    assert [str(cards[0]), str(cards[-1])] == ["2C", "KH"]
    assert {random.Random(seed).choice(cards) for seed in range(20)} == cards
    mine = bl.Strategy(
        "mine", STRATEGIES["random"].ask, lambda situation, rng: rng.choice(situation.candidates)
    )
    assert bl.simulate([mine] * 3, games=2).unfinished == 0


@pytest.mark.parametrize(
    ("value", "member"),
    [
        (NEAR, "name"),
        (GAME, "seed"),
        (GAME.round.answers[0], "yes"),
        (GAME.situation(), "scores"),
        (GAME.situation().view, "me"),
        (GAME.situation().posterior, "weights"),
        (Listener(SEATS, GAME.round.answers), "seats"),
        (Knowledge(VIEW.hear("me > Ana", True)), "formula"),
        (Puzzle("10DY-VJF6-0Y7Y"), "code"),
        (bl.simulate(BOTS, games=2), "outcomes"),
    ],
    ids=lambda value: type(value).__name__,
)
def test_a_value_equals_its_copies_and_never_changes(value, member):
    assert len({value, copy.deepcopy(value), pickle.loads(pickle.dumps(value))}) == 1
    held = getattr(value, member)
    with pytest.raises(AttributeError):
        setattr(value, member, held)
    if isinstance(held, dict):
        with pytest.raises(TypeError):
            held.clear()


def test_a_game_with_an_own_relation_goes_on_after_pickling():
    again = pickle.loads(pickle.dumps(GAME))
    assert again.why_illegal(bl.Question("Ben", NEAR, "Cy")) is None


def test_a_relation_made_again_follows_the_global_that_it_reads():
    def above(mine, theirs):
        return mine.rank == theirs.rank + gap

    for gap in (12, 11):
        heard = bl.Question("Ana", bl.Relation("above", above), "Ben"), True
        assert {card.rank for card in bl.listen(SEATS, [heard])["Ana"]} == set(range(1 + gap, 14))
