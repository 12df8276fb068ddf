import random
from fractions import Fraction

import pytest

from brook_logic import BrookError, Card, CardSet, View
from brook_logic.teach import catalog
from brook_logic.teach.exercises.exercise import AnswerError, Mistake
from brook_logic.teach.exercises.function import Function, same
from brook_logic.teach.exercises.misreadings import distinct, misreadings
from brook_logic.teach.exercises.picks import PickCards
from tests import twin

BLANK = {"id": "01-x", "title": "", "prompt": "", "explanation": ""}


def test_misreadings_agree_with_the_twin():
    rng = random.Random(2)
    swapped = {">": ">=", ">=": ">", "<": "<=", "<=": "<"}
    for _ in range(60):
        deal, won, answers = twin.random_round(rng, questions=4, won=5)
        visible = {seat: card for seat, card in deal.items() if seat != "me"}
        answers = [answer for answer in answers if "me" in (answer[0], answer[2])]
        found = {m.label: str(m.answer) for m in misreadings(View(visible, won, answers=twin.pairs(answers)))}
        fitting = [
            card
            for card in twin.DECK
            if all(
                twin.holds(r, (deal | {"me": card})[a], (deal | {"me": card})[t]) == y
                for a, r, t, y in answers
            )
        ]
        expected = {
            "forgot-in-sight": [card for card in fitting if card not in won],
            "forgot-won": twin.candidates(visible, [], answers),
            "ties": twin.candidates(visible, won, [(a, swapped.get(r, r), t, y) for a, r, t, y in answers]),
            "no-as-yes": twin.candidates(visible, won, [(a, r, t, True) for a, r, t, _ in answers]),
            "ignored-overheard": twin.candidates(visible, won, answers, overhearing=False),
        }
        for label, cards in expected.items():
            assert found[label] == (" ".join(cards) or "no cards"), label


def test_aces_and_queens_misread():
    view = View({"Ana": "JH", "Ben": "2C"}).hear("me >= Ana", True).hear("me suit Ben", True)
    found = {m.label: str(m.answer) for m in misreadings(view.hear("me parity Ana", True))}
    assert (found["ace-high"], found["queen-odd"]) == ("AC JC KC", "JC QC KC")


def test_a_card_that_an_answer_rules_out_is_explained_in_the_words_of_the_question():
    message = catalog.find("03-objection").mark("10H").message
    assert "“Is my card lower than Ben's?” would get a yes. But it got a no." in message
    view = View({"Ana": "9D"}).hear("Ana > me", True)
    overheard = PickCards(**BLANK, view=view, answer=view.candidates).mark("KS").message
    assert "Ana's question “Is my card higher than yours?” would get a no" in overheard


def test_mistakes_that_share_an_answer_are_both_named():
    [joined] = distinct(1, [Mistake("a", 2, "First."), Mistake("b", 1, "Right."), Mistake("c", 2, "Second.")])
    assert joined.label == "a" and "First." in joined.message and "Second." in joined.message


@pytest.mark.parametrize(
    ("id", "text", "label"),
    [
        ("01-first-round", "ace of hearts, 3♥, h4, 5h 6H", None),
        ("01-first-round", "AH 2H 3H 4H 5H 6H", "forgot-in-sight"),
        ("01-first-round", "3H 4H 5H 6H", "ace-high"),
        ("01-first-round", "AH 3H 4H 5H 6H 7H", "ties"),
        ("01-first-round", "AH", "left-some-out"),
        ("01-first-round", "AH 9C", "kept-ruled-out"),
        ("01-later-round", "AS 2C 2S 3C 4C 5S", None),
        ("01-later-round", "AC", "forgot-won"),
        ("01-unseen", "48", None),
        ("01-one-goes-home", "5", None),
        ("01-full-table", "none", None),
        ("01-order", "same", None),
        ("01-what-you-know", "not-king,black,above-ben", None),
        ("01-what-you-know", "black", "left-some-out"),
        ("01-what-you-know", "black,even", "likely-for-known"),
        ("01-what-you-know", "black,heart", "other"),
        ("01-worth-asking", "me parity Dee", None),
        ("01-worth-asking", "me < Dee", "known-yes"),
    ],
)
def test_lesson_one_is_marked_as_worked_out_by_hand(id, text, label):
    assert catalog.find(id).mark(text).mistake == label


@pytest.mark.parametrize("id", ["01-first-round", "01-what-you-know", "01-worth-asking"])
def test_nonsense_is_refused(id):
    with pytest.raises(BrookError):
        catalog.find(id).mark("me > Zed")


def test_any_one_card_means_one():
    exercise = PickCards(**BLANK, answer=CardSet("2C 3C"), any_one=True)
    assert exercise.mark("3C").right and not exercise.mark("4C").right
    with pytest.raises(AnswerError):
        exercise.mark("2C 3C")


@pytest.mark.parametrize(
    ("id", "advice"), [("01-unsen", '"01-unseen"'), ("77-x", "no lesson 77"), (1, "not an id")]
)
def test_an_unknown_id_gets_advice(id, advice):
    with pytest.raises(BrookError, match=advice):
        catalog.find(id)


def test_a_function_is_shown_a_case_that_it_fails(capsys):
    def hasty(cards, statement):
        print("looking")
        return len(cards.where(statement)) > 0

    mark = catalog.find("01-knows").check(hasty)
    assert mark.mistake == "possible-for-known"
    assert "`candidates` is `CardSet('AH 3C')`" in mark.message and "`statement` is `is_red`" in mark.message
    assert "returned `True`. The right result is `False`" in mark.message
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("function", "words"),
    [(lambda cards, test: cards + 1, "TypeError"), (lambda cards: True, "1 positional")],
)
def test_a_function_that_raises_gets_a_message(function, words):
    mark = catalog.find("01-knows").check(function)
    assert mark.mistake == "crashed" and words in mark.message


def test_several_results_can_be_right():
    def a_red_one(cards: CardSet) -> Card:
        return next(card for card in cards if card.color == "red")

    exercise = Function(
        **BLANK,
        answer=a_red_one,
        cases=lambda: [(CardSet("2C 3D 4H"),)],
        accepts=lambda result, cards: result in cards and Card(result).color == "red",
    )
    assert exercise.check(lambda cards: "4H").right
    assert not exercise.check(lambda cards: "2C").right and not exercise.check(lambda cards: "no card").right
    assert exercise.solution.startswith("def a_red_one(cards):\n    return")


def test_results_are_compared_whatever_their_form():
    assert same(["3c", Card("2C")], CardSet("2C 3C")) and same("7s", Card("7S"))
    assert same(1 / 3, Fraction(1, 3)) and same({"a": [0.5]}, {"a": (Fraction(1, 2),)})
    wrong = [
        (None, False),
        ("1", 1),
        (0.33, Fraction(1, 3)),
        ([1], [1, 2]),
        (7, CardSet()),
        (None, CardSet()),
    ]
    assert not any(same(*pair) for pair in wrong)
