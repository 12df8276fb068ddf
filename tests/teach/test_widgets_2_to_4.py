"""The statement builder, the courtroom and the chance map, against the naive twin."""

import random
from itertools import combinations, product
from xml.etree import ElementTree

import pytest

from brook_logic import BrookError, Card, View
from brook_logic.lessons.lesson_02.statement_builder import CHALLENGES, StatementBuilder
from brook_logic.lessons.lesson_03.courtroom import CASES, Courtroom
from brook_logic.lessons.lesson_04.chance_map import OPPOSITES, ChanceMap
from brook_logic.teach.exercises.statements import SIMPLE, Part, Statement
from tests import twin

TABLE = View({"Ana": "2H", "Ben": "7S", "Cy": "9D", "Dee": "KC"})
MEANINGS = {
    "red": ("color", "AH"),
    "black": ("color", "AS"),
    "odd": ("parity", "AH"),
    "even": ("parity", "2H"),
    "a club": ("suit", "AC"),
    "a diamond": ("suit", "AD"),
    "a heart": ("suit", "AH"),
    "a spade": ("suit", "AS"),
    "a face card": (">", "10H"),
    "higher than 7": (">", "7H"),
    "at least 7": (">=", "7H"),
    "lower than 7": ("<", "7H"),
    "at most 7": ("<=", "7H"),
    "a 7": ("rank", "7H"),
}


def true_of(words, card):
    relation, other = MEANINGS[words]
    return twin.holds(relation, card, other)


def test_a_statement_and_its_working_agree_with_the_twin():
    rng = random.Random(2)
    both = (False, True)
    for words, joiner, not_first, not_second, not_whole in product(
        SIMPLE, ("", "AND", "OR"), both, both, both
    ):
        other = rng.choice(list(SIMPLE))
        statement = Statement(Part(words, not_first), joiner, Part(other, not_second), not_whole)
        for card in rng.sample(twin.DECK, 6):
            parts = [true_of(words, card) != not_first, true_of(other, card) != not_second]
            truth = {"AND": all, "OR": any}[joiner](parts) != not_whole if joiner else parts[0]
            assert (card in statement.cards) == truth
            assert statement.working(Card(card))[-1] == str(truth).lower()


def build(builder, first, joiner="", second="odd"):
    builder.act("choose", f"right first {first}")
    builder.act("choose", f"right second {second}")
    if (now := builder.sides["right"].joiner) != joiner:
        builder.act("join", f"right {joiner or now}")


def test_the_answers_on_the_teachers_page_meet_every_challenge():
    answers = [
        ["at most 7"],
        ["a diamond"],
        ["black", "OR", "even"],
        ["red", "AND", "at least 7"],
        ["lower than 7", "OR", "higher than 7"],
        ["red", "OR", "a club"],
    ]
    builder = StatementBuilder()
    for number, answer in enumerate(answers):
        builder.act("challenge", str(number))
        assert number not in builder.met and "Not equivalent" in builder.html
        build(builder, *answer)
        assert f"Challenge {number + 1} is met" in builder.html
    assert len(builder.met) == len(CHALLENGES)


def test_copying_a_challenge_or_changing_it_does_not_meet_it():
    builder = StatementBuilder()
    builder.act("negate", "right first")
    build(builder, "higher than 7")
    assert "get rid of every NOT" in builder.html
    builder.act("negate", "left first")
    builder.act("negate", "right first")
    assert "= Equivalent" in builder.html and not builder.met


def test_forgetting_to_swap_is_shown_on_a_card():
    builder = StatementBuilder()
    builder.act("challenge", "2")
    build(builder, "black", "AND", "even")
    builder.act("try", "4H")
    assert "26 ringed cards" in builder.html
    assert (
        "NOT (true AND false) → NOT false → true" in builder.html and "false AND true → false" in builder.html
    )


def rivals(court, positions):
    guess, view = court.case
    visible = {seat: str(card) for seat, card in view.visible.items()}
    answers = [(*str(view.answers[p].question).split(), view.answers[p].yes) for p in positions]
    left = twin.candidates(visible, [], answers)
    assert str(guess) in left
    return set(left) - {str(guess)}


@pytest.mark.parametrize(
    ("action", "value"), [*(("case", str(number)) for number in range(len(CASES))), ("deal", "")]
)
def test_the_court_rules_rightly_on_every_set_of_witnesses(action, value):
    court = Courtroom(seed=3)
    court.act(action, value)
    everyone = range(len(court.witnesses))
    choices = [frozenset(some) for size in range(len(everyone) + 1) for some in combinations(everyone, size)]
    proofs = [some for some in choices if not rivals(court, some)]
    for some in choices:
        court.called = some
        if some not in proofs:
            assert court.standing == ("lucky" if len(some) == len(everyone) else "objection")
            assert set(map(str, court.counterexamples)) == rivals(court, some)
            assert str(court.objection) in rivals(court, some)
        elif any(proof < some for proof in proofs):
            assert court.standing == "spare"
        else:
            assert court.standing == ("shortest" if len(some) == len(proofs[0]) else "longer")


@pytest.mark.parametrize(
    ("case", "calls", "words"),
    [
        (0, "0123", "send a witness away"),
        (0, "01230", "no shorter proof"),
        (1, "012", "Objection!"),
        (1, "0123", "none to spare"),
        (1, "235", "no shorter proof"),
        (2, "012345", "you were lucky"),
        (3, "345", "no shorter proof"),
    ],
)
def test_the_cases_go_as_the_lesson_says(case, calls, words):
    court = Courtroom()
    court.act("case", str(case))
    for position in calls:
        court.act("call", position)
    assert words in court.html


def test_the_map_counts_as_the_twin_does():
    rng, chances = random.Random(4), ChanceMap(TABLE, independence=True)
    for event, condition in product(OPPOSITES, repeat=2):
        for action, value in [("event", event), ("condition", condition), ("clear", "")]:
            chances.act(action, value)
        in_sight = rng.sample(twin.DECK, rng.choice([0, 1, 4]))
        for card in in_sight:
            chances.act("move", card)
        kinds = [(true_of(condition, c), true_of(event, c)) for c in twin.DECK if c not in in_sight]
        a, b, c, d = (kinds.count(kind) for kind in product((True, False), repeat=2))
        assert [(len(column.top), len(column.bottom)) for column in chances.columns] == [(a, b), (c, d)]
        assert ("= Independent" in chances.html) == (a * d == b * c)
        assert ElementTree.fromstring(chances.picture()).tag.endswith("svg")


def test_a_column_can_be_emptied_and_the_table_filled():
    chances = ChanceMap(TABLE, "red", "a face card", independence=True)
    chances.act("zoom", "a face card")
    for card in SIMPLE["a face card"]:
        chances.act("move", str(card))
    assert [column.words for column in chances.columns] == ["not a face card"] and chances.zoom is None
    chances.act("move", "AS")
    assert "The table is full" in chances.notice and "AS" not in chances.in_sight
    chances.act("reset")
    chances.act("swap")
    assert "P(a face card | red) = 6/24" in chances.html


def test_the_first_map_shows_the_product_and_keeps_independence_for_later():
    chances = ChanceMap(TABLE)
    assert "P(higher than 7 AND odd) = 22/48 × 10/22 = 10/48" in chances.html
    assert "ndependent" not in chances.html and 'data-act="move"' not in chances.html


def test_the_second_map_does_not_give_away_the_prediction_above_it():
    chances = ChanceMap(TABLE, "odd", "red", independence=True)
    assert "= Independent" in chances.html and "/48" not in chances.html
    chances.act("reset")
    assert "Not independent" in chances.html and "P(odd | red) = 13/24" in chances.html


def test_the_map_names_the_events_that_it_knows():
    with pytest.raises(BrookError, match="Choose from: red, odd"):
        ChanceMap(TABLE, "purple")
