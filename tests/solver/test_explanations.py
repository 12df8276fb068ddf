import re

import pytest

import brook_logic as bl
from brook_logic.solver.clues import clue
from tests import twin

TABLE = bl.View({"Ana": "7S", "Ben": "9D"})
FORCED = TABLE.with_answers(
    [("me > Ana", True), ("Ana suit me", True), ("Ben > me", True), ("me color Ben", False)]
)


def test_a_forced_guess_is_proved_step_by_step():
    verdict = FORCED.check("8S")
    steps = "Higher than the 7♠ leaves 23 cards. A spade leaves 6. Lower than the 9♦ leaves only the 8♠."
    assert steps in verdict.explanation
    assert verdict.needs_overhearing
    assert "12 cards would remain" in verdict.explanation


def test_overhearing_is_not_needed_where_my_own_answers_would_do():
    view = TABLE.with_answers([*FORCED.answers, ("me suit Ana", True), ("me < Ben", True)])
    assert not view.check("8S").needs_overhearing


def test_a_guess_can_be_forced_with_no_answer():
    verdict = bl.View({"Ana": "AC"}, won=bl.DECK - "AC KS").check("KS")
    assert (verdict.kind, verdict.proof) == ("forced", ())
    assert "no answer is needed" in verdict.explanation


def test_a_possible_guess_gets_the_others_and_a_question_that_parts_them():
    view = bl.View({"Ana": "QS", "Ben": "3D"}, answers=[("me > Ana", True), ("me color Ben", True)])
    assert view.check("KH").sentences[1:] == (
        "The card could also be the K♦.",
        'Asking "Is my card the same suit as Ben\'s?" would have settled it: a no leaves only the K♥.',
    )


def test_a_question_that_only_tests_the_guess_is_given_with_both_its_answers():
    view = bl.View({"Ana": "JS", "Ben": "3D"}, answers=[("me > Ana", True), ("me color Ben", True)])
    assert view.check("KH").sentences[-1] == (
        'Asking "Is my card the same parity as Ana\'s?" would have tested it: '
        "a no rules it out, and a yes leaves 2 cards."
    )


def test_it_says_when_no_question_could_part_the_candidates():
    view = bl.View({"Ana": "QS", "Ben": "3C"}, answers=[("me > Ana", True), ("me color Ben", False)])
    assert view.check("KH").telling_question is None
    assert "None of the seven" in view.check("KH").explanation


@pytest.mark.parametrize(
    ("guess", "reason"), [("7S", "Ana holds it"), ("KH", '"Ana suit me yes" means that the card is a spade')]
)
def test_an_impossible_guess_gets_its_reason(guess, reason):
    assert reason in FORCED.check(guess).explanation


def test_a_false_answer_in_plain_sight_is_named_with_its_mend():
    explanation = FORCED.hear("Ana color Ben", True).check("8S").explanation
    assert "the 7♠ is the same color as the 9♦, which anyone can see is false" in explanation
    assert "really no, that leaves only the 8♠, and the 8♠ would be forced" in explanation


def described(words, card, other):
    """Whether the English is true of the card, worked out from the words alone."""
    if words.startswith("not "):
        return not described(words[4:], card, other)
    comparison = {"higher": ">", "lower": "<", "at least": ">=", "at most": "<="}
    if found := re.fullmatch(f"({'|'.join(comparison)}) .* the {other.symbol}", words):
        return twin.holds(comparison[found[1]], str(card), str(other))
    rank, _, suit = card.name.split()
    return words.split()[-1] in (card.color, card.parity, rank, suit[:-1])


@pytest.mark.parametrize("other", ["AH", "2C", "8S", "QD", "KC"])
def test_every_clue_describes_just_the_cards_that_its_answer_leaves(other):
    table = bl.View({"Ana": other})
    for relation in [*twin.SEVEN, "rank"]:
        for question in (f"me {relation} Ana", f"Ana {relation} me"):
            for view in (table.hear(question, True), table.hear(question, False)):
                words = clue(view, view.answers[0])
                assert {c for c in view.unseen if described(words, c, bl.Card(other))} == view.candidates
