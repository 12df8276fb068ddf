"""The screens of lessons 10 to 12, and the claims of those lessons that no cell holds."""

from fractions import Fraction
from functools import cache
from itertools import combinations, product
from math import log2
from random import Random

import pytest

from brook_logic import DECK, BrookError
from brook_logic.lessons.lesson_10.derivation import CHALLENGES, Derivation
from brook_logic.lessons.lesson_10.steps import (
    FACTS,
    HIGH,
    ODD,
    RED,
    TESTS,
    THIRD,
    If,
    Or,
    counterexamples,
    pattern,
)
from brook_logic.lessons.lesson_11.overlap import QUESTIONS, TOPICS, Overlap, bars
from brook_logic.lessons.lesson_11.tree_grower import TreeGrower
from brook_logic.lessons.lesson_11.trees import PUZZLES, fewest_questions, random_pile
from brook_logic.lessons.lesson_12.announcements import Announcements
from brook_logic.lessons.our_table import TABLE
from brook_logic.teach import catalog


def step(screen, first, second, claim):
    for line in (first, second):
        screen.act("line", str(line - 1))
    screen.act("claim", str(FACTS.index(claim)))


def test_the_deck_has_a_card_for_every_row_of_the_truth_table():
    assert len({tuple(test(card) for test in TESTS.values()) for card in DECK}) == 2 ** len(TESTS)


def test_a_named_step_is_valid_unless_its_name_is_a_fallacy():
    facts = [RED, ~RED, ODD, ~ODD]
    lines = [*facts, *(kind(a, b) for kind in (If, Or) for a, b in product(facts, facts) if a.test != b.test)]
    found = {
        (name, bool(counterexamples(used, claim)))
        for used, claim in product(combinations(lines, 2), facts)
        if (name := pattern(used, claim))
    }
    valid = {(name, False) for name in ("modus ponens", "modus tollens", "the other part", "true either way")}
    assert found == valid | {("affirming the consequent", True), ("denying the antecedent", True)}


@pytest.mark.parametrize(
    ("challenge", "steps"),
    [
        (0, [(1, 3, ODD), (2, 4, HIGH)]),
        (1, [(2, 3, ~HIGH), (1, 4, ~ODD)]),
        (2, [(3, 4, ~RED), (2, 5, ODD), (1, 6, ~THIRD)]),
        (4, [(2, 4, ODD), (1, 5, ~HIGH), (3, 6, THIRD)]),
    ],
)
def test_the_teachers_derivations_go_through(challenge, steps):
    screen = Derivation()
    screen.act("challenge", str(challenge))
    for each in steps:
        assert not screen.solved
        step(screen, *each)
    assert (
        screen.solved == {challenge}
        and "Derived" in screen.html
        and not counterexamples(*CHALLENGES[challenge])
    )


def test_a_fallacy_meets_a_card_and_only_a_counterexample_sinks_the_goal():
    screen = Derivation()
    screen.act("challenge", "3")
    for each in [(1, 4, RED), (2, 5, HIGH), (3, 6, ODD)]:
        step(screen, *each)
    assert len(screen.steps) == 6 and "affirming the consequent" in screen.html and "queen of" in screen.html
    screen.act("claim", str(FACTS.index(RED)))
    assert "already, as line 5" in screen.html.partition('data-key="result"')[2]
    screen.act("object")
    screen.act("card", "9H")
    assert "Not a counterexample" in screen.html and not screen.solved
    screen.act("card", "QH")
    assert screen.solved == {3}


def entropy(chances):
    return -sum(p * log2(p) for p in chances if p)


@pytest.mark.parametrize("slip", [0, Fraction(1, 10), Fraction(1, 2), 1])
def test_the_bars_cover_the_joint_entropy(slip):
    for (topic, about), question in product(TOPICS.items(), QUESTIONS):
        joint, yes = {}, TABLE.split(question).yes
        for card, slipped in product(TABLE.candidates, (False, True)):
            pair = about(card), (card in yes) != slipped
            joint[pair] = joint.get(pair, 0) + (slip if slipped else 1 - slip) / 48
        assert bars(topic, str(question), Fraction(slip)).joint == pytest.approx(entropy(joint.values()))


def test_the_slider_takes_only_percentages():
    screen = Overlap()
    screen.act("slip", "10")
    screen.act("slip", "1e9")
    assert "0.531 shared" in screen.html and "0 to 100" in screen.notice


def grow_greedily(screen):
    while (place := screen.growing) is not None:
        gains = screen.piles()[place].gains()
        screen.act("ask", f"{place}:{max(gains, key=gains.get)}")


def test_greed_finds_the_best_tree_in_one_puzzle_and_not_in_the_other():
    screen = TreeGrower()
    grow_greedily(screen)
    assert "No tree does better" in screen.html
    screen.act("puzzle", "1")
    grow_greedily(screen)
    assert "highest gain every time, and yet another tree needs only 2.00" in screen.html
    screen.act("restart")
    for asked in (":Above 7?", None, ":Red?", "y:Odd?", "n:Odd?"):
        screen.act("ask", asked) if asked else screen.act("undo")
    assert "did not always take the highest gain" in screen.html
    assert 1 + sum(fewest_questions(part) for part in PUZZLES[1].split("Above 7?")) / 2 > 2


def test_a_random_rule_can_always_be_finished():
    screen = TreeGrower(seed=1)
    for _ in range(8):
        screen.act("deal")
        grow_greedily(screen)
        assert screen.average >= screen.best > 1
    assert random_pile(Random(2)) == random_pile(Random(2))


def test_three_weighings_find_the_coin_after_four_against_four_but_not_after_three():
    @cache
    def can_find(heavy, light, either, weighings, first=None):
        """Coins are counted by what they may still be. The rest of the twelve are true, and fill up a pan."""
        if heavy + light + either <= 1 or not weighings:
            return heavy + light + either <= 1
        kinds = [[(a, b) for a in range(n + 1) for b in range(n + 1 - a)] for n in (heavy, light, either)]
        return any(
            can_find(h1 + e1, l2 + e2, 0, weighings - 1)
            and can_find(h2 + e2, l1 + e1, 0, weighings - 1)
            and can_find(heavy - h1 - h2, light - l1 - l2, either - e1 - e2, weighings - 1)
            for (h1, h2), (l1, l2), (e1, e2) in product(*kinds)
            if abs(h1 + l1 + e1 - h2 - l2 - e2) <= 12 - heavy - light - either and first in (None, e1)
        )

    assert can_find(0, 0, 12, 3, first=4) and not can_find(0, 0, 12, 3, first=3)


def who_knows(screen, *actions):
    for action in actions:
        screen.act(*action.split(" "))
    return [seat for seat in screen.left.sees if screen.knows(seat)]


def test_who_learns_depends_on_who_speaks_first():
    assert who_knows(Announcements(), "ask Ana", "ask Ben") == ["Ben", "Cy"]
    assert who_knows(Announcements(), "ask Ben") == ["Ana"]
    assert who_knows(Announcements(), "ask") == ["Ana", "Ben"]
    assert who_knows(Announcements("Neighbors"), "ask Ana", "ask Ben") == []
    assert who_knows(Announcements("Neighbors"), "ask Ana", "ask Ben", "ask Ana") == ["Ben"]


def test_three_reds_know_after_the_news_and_two_rounds_of_noes():
    screen = Announcements("Red or black")
    assert who_knows(screen, *["ask"] * 9) == [] and len(screen.left) == 8 and len(screen.said) == 1
    assert who_knows(screen, "news", "ask") == []
    assert who_knows(screen, "ask") == ["Ana", "Ben", "Cy"]
    with pytest.raises(BrookError, match="Neighbors"):
        Announcements("muddy")


def test_who_knows_what_in_the_first_deal():
    screen = Announcements()
    worlds, exercise = screen.left, catalog.find("12-who-knows")

    def holds(key):
        first, second = key.title().split("-")
        return worlds.knows(first, lambda deal: not worlds.knows_which(second)(deal))(screen.real)

    assert set(filter(holds, exercise.options)) == exercise.answer


@pytest.mark.browser
@pytest.mark.slow
def test_the_screens_fit_a_phone_and_answer_a_tap(stage):
    shown = stage(Derivation(), Overlap(), TreeGrower(), Announcements(), phone=True)
    taps = [("line", "0"), ("line", "2"), ("claim", "2"), ("topic", "rank"), ("ask", ":Odd?"), ("ask", "Ana")]
    for action, value in taps:
        shown.control(action, value).tap()
        shown.settle()
    words = " ".join(shown.page.locator(".brook .panel").all_inner_texts())
    assert all(seen in words for seen in ("modus ponens", "of the rank", "12 cards, gain", "10 → 7 worlds"))
    assert shown.too_wide() == []


def test_a_mistake_made_with_the_rounded_figures_of_the_page_is_still_named():
    exercise = catalog.find("11-ask-twice")
    assert [exercise.mark(text).mistake for text in ("0.377", "0.378", "0.39")] == [
        *["added-gains"] * 2,
        "other",
    ]


def test_solutions_are_written_plainly():
    assert [catalog.find(id).solution for id in ("11-weather", "05-by-hand")] == ["0.9", "0.8960"]
    assert catalog.find("10-cake").solution == "Ana did not eat any. Dee ate some."


@pytest.mark.parametrize(("scene", "word"), [("Red or black", "color"), ("Neighbors", "number")])
def test_each_scene_asks_its_own_question(scene, word):
    assert f"Do you know your {word}?" in Announcements(scene).html
