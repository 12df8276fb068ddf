"""Lesson 9's figures, against a twin that counts imagined rounds; and its two widgets."""

import re
from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod
from random import Random

import pytest

from brook_logic import Card, CardSet, Game, Strategy, View, simulate
from brook_logic.bots import STRATEGIES, play_out
from brook_logic.bots.results import wilson_interval
from brook_logic.errors import BrookError
from brook_logic.lessons.lesson_09.bayes import bayes_table, posterior_of, small_round
from brook_logic.lessons.lesson_09.bayes_table import BayesTable
from brook_logic.lessons.lesson_09.exercises import HEARTS, SCENE, WHOLE_SCENE
from brook_logic.lessons.lesson_09.race import Race
from brook_logic.solver.evidence import posterior
from brook_logic.teach import catalog
from brook_logic.teach.exercises.exercise import svg_of
from tests import twin
from tools.notebooks import ROOT

GREEDY = STRATEGIES["greedy"]
READER = Strategy(
    "reader", GREEDY.ask, lambda situation, rng: rng.choice(list(situation.posterior.likeliest))
)


def lists(view, seat):
    """For each card of mine, the seat's candidates."""
    visible = {name: str(card) for name, card in view.visible.items()}
    answers = [(q.asker, q.relation.name, q.target, yes) for q, yes in view.answers]
    others = {name: card for name, card in visible.items() if name != seat}
    return {
        mine: twin.candidates({**others, "me": mine}, [], answers, seat)
        for mine in twin.candidates(visible, [], answers)
    }


def counted(view, guesses):
    """Play out every choice of every guesser, equally often in each world, and keep the rounds that match."""
    choices = {seat: lists(view, seat) for seat in guesses}
    worlds = next(iter(choices.values()))
    plays = {mine: list(product(*(choices[seat][mine] for seat in guesses))) for mine in worlds}
    rounds = prod(map(len, plays.values()))
    kept = {mine: said.count(tuple(guesses.values())) * rounds // len(said) for mine, said in plays.items()}
    return {mine: Fraction(times, sum(kept.values())) for mine, times in kept.items()}


def test_the_three_takes():
    assert counted(SCENE, {"Ana": "JS"}) == {"10S": 1, "JS": 0, "QS": 0}
    assert catalog.find("09-wrong-guess").answer == CardSet("10S")
    assert [11 * chance for chance in counted(SCENE, {"Ana": "KS"}).values()] == [2, 3, 6]
    take_two = catalog.find("09-right-guess")
    assert take_two.answer == "queen" and "**6/11**" in take_two.explanation
    assert re.findall(r">(\d) of 6<", svg_of(take_two.reveal)) == ["2", "3", "6"]
    assert [5 * chance for chance in counted(SCENE, {"Ana": "QS"}).values()] == [2, 3, 0]


def test_bens_hearts():
    assert lists(HEARTS, "Ben")["7H"] == ["AH", "2H", "4H", "5H", "6H"]
    assert catalog.find("09-likelihood").answer == Fraction(1, 5)
    assert catalog.find("09-posterior").answer == counted(HEARTS, {"Ben": "5H"})["6H"] == Fraction(5, 9)


def test_the_second_guess_changes_the_favorite():
    both = counted(WHOLE_SCENE, {"Ana": "QS", "Ben": "9D"})
    assert both == {"10S": Fraction(4, 7), "JS": Fraction(3, 7), "QS": 0}
    assert catalog.find("09-two-guesses").answer == both["JS"]
    assert lists(WHOLE_SCENE, "Ana") == lists(SCENE, "Ana")


def test_the_daydreamer():
    said = {
        mine: hers * (9 * 52 * 6 // len(hers)) + twin.DECK * 6 for mine, hers in lists(SCENE, "Ana").items()
    }
    assert {len(rounds) for rounds in said.values()} == {10 * 52 * 6}
    jacks = {mine: rounds.count("JS") for mine, rounds in said.items()}
    exercise = catalog.find("09-daydream")
    assert exercise.answer == "nearly"
    for figure in (f"{jacks['10S'] / sum(jacks.values()):.1%}", *(f"{n / 3120:.3f}" for n in jacks.values())):
        assert figure in exercise.explanation


def test_a_posterior_of_one_forces_nothing_and_a_habit_can_say_nothing():
    assert {SCENE.check(card).kind for card in ("10S", "QS")} == {"possible"}
    assert {hers[-1] for hers in lists(SCENE, "Ana").values()} == {"KS"}
    assert catalog.find("09-likely-or-forced").answer == {"best", "habit"}


def test_the_mirror():
    friends = product(range(100), range(5), range(5))
    twice = Counter(who == 0 for who, first, second in friends if who == 0 or first == second == 0)
    assert (twice[True], twice[False]) == (25, 99)
    assert catalog.find("09-mirror").answer == Fraction(25, 124)


def fits(hits, tries, share):
    """Within three standard errors."""
    return (hits - tries * share) ** 2 < 9 * tries * share * (1 - share)


def test_the_readers_figures_fit_fresh_games_and_the_manual():
    seats, wins, right = ["Ana", "Ben", "Cy", "Dee", "Eli"], 0, {True: [], False: []}
    for seed in range(300):
        game = play_out(Game(seats, seed=seed), [READER, *[GREEDY] * 4])
        wins += game.winner == "Ana"
        for played in game.rounds:
            for seat, card in played.guesses if len(played.guesses) == 5 else ():
                right[seat == "Ana"].append(played.deal[seat] == card)
    assert fits(wins, 300, 0.32) and not fits(wins, 300, 0.20)
    explanation = catalog.find("09-reader").explanation
    for reads, percent in ((True, 29), (False, 24)):
        assert fits(sum(right[reads]), len(right[reads]), percent / 100) and f"{percent}%" in explanation
    [measured] = re.findall(r"`reader`.*?\| ([\d.]+%)", (ROOT / "docs/strategies.md").read_text("utf-8"))
    assert f"**{measured}**" in explanation


def test_dealt_tables_are_small_and_agree_with_the_twin_and_the_solver():
    rng = Random(9)
    for _ in range(25):
        view, guess = small_round(rng)
        rows = bayes_table(view, guess)
        assert len(rows) <= 4 and len({row.posterior for row in rows} - {0}) > 1
        assert {str(row.mine): list(map(str, row.theirs)) for row in rows} == lists(view, "Ana")
        assert {str(row.mine): row.posterior for row in rows} == counted(view, {"Ana": str(guess.card)})
        assert posterior_of(rows) == posterior(view, [guess]).chances


def enter(table, *texts):
    table.act("check", fields={f"cell-{row.mine}": text for row, text in zip(table.rows, texts, strict=True)})
    return list(table.faults.values())


def test_a_table_is_worked_a_column_at_a_time_and_names_each_slip():
    table = BayesTable(SCENE, {"Ana": "KS"})
    assert "1/2" not in table.html
    assert enter(table, "1/3", "0.33", "33.3%") == []
    assert enter(table, "1/3", "1/3", "6/11") == [
        "That is the chance of this world. Suppose that it is real, and be Ana.",
        "That is P(world | guess). This column is P(guess | world).",
    ]
    assert table.column == "likelihood" and enter(table, "1/3", "1/2", "1") == []
    assert enter(table, "1/9", "5/6", "1") == [
        "You added. A share of a share is a product.",
        "Work out 1/3 × 1.",
    ]
    assert enter(table, "1/9", "1/6", "1/3") == [] and "6/11" not in table.html
    first, second = enter(table, "1/9", "1/2", "6/11")
    assert "still the product" in first and "This column is P(world | guess)" in second
    assert enter(table, "(1/9) / (11/18)", "0.27", "6/11") == []
    assert "Name the Q♠. Its chance was 1/3, and it is now 6/11." in table.html


@pytest.mark.parametrize("text", ["", "0.3", "1/0", "<b>third</b>", "9**9**9", "1" * 5000])
def test_a_box_that_cannot_be_marked_holds_the_column(text):
    table = BayesTable(SCENE, {"Ana": "KS"})
    assert len(enter(table, "1/3", text, "1/3")) == 1
    assert table.column == "prior" and not table.notice and "<b>third" not in table.html


def test_a_column_may_build_on_rounded_ones():
    table = BayesTable(SCENE, {"Ana": "KS"})
    assert enter(table, "0.33", "0.33", "0.33") == enter(table, "0.33", "0.5", "1") == []
    assert len(enter(table, "0.105", "0.165", "0.33")) == 1
    assert enter(table, "0.109", "0.165", "0.33") == [] and table.column == "posterior"


def fill(table):
    while table.column:
        table.act("fill")


def test_a_blunder_stops_at_the_division_and_another_guess_goes_on():
    table = BayesTable(SCENE, {"Ana": "KS"})
    assert table.choices == CardSet("AC JS QS KS")
    table.act("guess", "AC")
    fill(table)
    assert table.stuck and "cannot divide" in table.html
    table.act("guess", "JS")
    assert table.column == "likelihood"
    fill(table)
    assert "Name the 10♠" in table.html
    table.act("deal")
    assert table.view != SCENE and table.column == "prior"
    table.act("restart")
    assert (table.view, table.guess.card) == (SCENE, Card("KS"))


@pytest.mark.parametrize("anas", ["QS", "AC"])
def test_one_tables_posterior_is_the_next_ones_prior(anas):
    guesses = {"Ana": anas, "Ben": "9D"}
    table = BayesTable(WHOLE_SCENE, guesses)
    fill(table)
    before = posterior_of(table.rows)
    table.act("next")
    assert {row.mine: row.prior for row in table.rows} == before and table.column == "likelihood"
    assert posterior_of(table.rows) == posterior(WHOLE_SCENE, guesses).chances


@pytest.mark.parametrize(
    ("view", "guesses", "words"),
    [
        (View({"Ana": "KS", "Ben": "9D"}), {"Ana": "KS"}, "this view has 50"),
        (SCENE, {}, "needs another player's guess"),
        (SCENE, {"Zoe": "KS"}, "not seated"),
    ],
)
def test_a_table_that_cannot_be_drawn_says_why(view, guesses, words):
    with pytest.raises(BrookError, match=words):
        BayesTable(view, guesses)


def test_a_race_plays_only_when_asked_and_adds_up_fresh_batches():
    race = Race().enter(READER)
    assert race.lanes[0].games == 0 and "No games yet" in race.html
    race.act("play", "0 20")
    race.act("play", "0 20")
    wins = sum(simulate([READER, *[GREEDY] * 4], 1, seed).seats[0].wins for seed in range(40))
    low, high = wilson_interval(wins, 40)
    assert f"Won {wins} of 40 games" in race.html and f"{low:.1%} to {high:.1%}" in race.html


@pytest.mark.parametrize(("wins", "finding"), [(10, "below par"), (27, "could be par"), (32, "above par")])
def test_a_lane_is_judged_by_its_whole_interval(wins, finding):
    [lane] = Race("greedy").lanes
    lane.games, lane.wins = 100, wins
    assert lane.finding == finding


def test_a_changed_bot_gets_a_new_lane_and_a_broken_one_loses_nothing():
    race = Race().enter(READER).enter(READER)
    race.act("play", "0 20")
    race.enter(Strategy("reader", GREEDY.ask, lambda situation, rng: 1 / 0))
    race.act("play", "1 20")
    assert "ZeroDivisionError in guess" in race.notice
    race.enter(READER)
    assert [(lane.name, lane.games) for lane in race.lanes] == [("reader", 20), ("reader, version 2", 0)]
    assert not race.notice


def test_the_teachers_figures():
    rounds = [(mine, said) for mine, hers in lists(SCENE, "Ana").items() for said in hers * (6 // len(hers))]
    below = {"JS": "10S", "QS": "JS", "KS": "QS"}
    assert (len(rounds), sum(below[said] == mine for mine, said in rounds)) == (18, 11)
    assert [round(100 * end) for wins in (7, 4) for end in wilson_interval(wins, 20)] == [18, 57, 8, 42]
