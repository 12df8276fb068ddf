"""The figures of lessons 2 to 4, worked out again by the naive twin."""

import random
from fractions import Fraction
from itertools import combinations, permutations

import pytest

from brook_logic.lessons.lesson_02 import exercises as lesson_02
from brook_logic.lessons.lesson_03 import exercises as lesson_03
from brook_logic.teach import catalog
from tests import twin

T = {"Ana": "2H", "Ben": "7S", "Cy": "9D", "Dee": "KC"}


def left(*answers, visible=T, won=()):
    """The candidates after my own questions, each written as "> Ben no"."""
    heard = [("me", *answer.split()[:2], answer.endswith("yes")) for answer in answers]
    return set(twin.candidates(visible, won, heard))


def left_in(view, answers):
    visible = {seat: str(card) for seat, card in view.visible.items()}
    written = [str(answer).removeprefix("me ") for answer in answers]
    return left(*written, visible=visible, won=str(view.won).split())


def accepts(id, answer):
    return catalog.find(id).mark(answer if isinstance(answer, str) else " ".join(answer)).right


def like(relation, other):
    return {card for card in twin.DECK if twin.holds(relation, card, other)}


def share(event, worlds):
    return Fraction(len(event & worlds), len(worlds))


DECK, WORLDS = set(twin.DECK), left()
RED, ODD, HEART = like("color", "AH"), like("parity", "AH"), like("suit", "AH")
FACE, HIGH = like(">", "10H"), like(">", "7H")


def test_higher_and_at_least_as_high_differ_on_one_pair_in_17():
    pairs = list(permutations(twin.DECK, 2))
    differing = sum(twin.holds(">", *pair) != twin.holds(">=", *pair) for pair in pairs)
    assert Fraction(differing, len(pairs)) == Fraction(1, 17)
    assert (differing, len(pairs)) == (lesson_02.TIES, lesson_02.DEALS.total())
    assert accepts("02-how-often", "17")


def test_not_higher_is_not_lower():
    assert left("> Ben no") - left("< Ben yes") == left("> Ben no", "< Ben no") == {"7C", "7D", "7H"}
    assert accepts("02-two-noes", left("> Ben no", "< Ben no"))
    for relation in twin.SEVEN:
        for seat in T:
            negates = left(f"{relation} {seat} yes") == left("> Cy no")
            assert accepts("02-opposite", f"me {relation} {seat}") == negates


def test_the_ands_and_ors_of_lesson_2():
    assert accepts("02-or", str(len(HEART | FACE)))
    assert accepts("02-neither", WORLDS - (left("> Ana yes") | left("color Ana yes")))
    assert accepts("02-confession", str(len(left("< Ben no") | left("suit Ana no"))))
    assert (len(left("> Ana no")), len(left("> Ana yes"))) == (7, 41)


def test_two_of_three_right_guesses_are_forced():
    assert left("< Ana yes", "suit Ana yes") == {"AH"}
    assert left("> Ana no", "suit Ben yes") == {"AS", "2S"}
    assert left("< Dee no", "color Dee yes") == {"KS"}
    assert accepts("03-three-wins", "AH,KS")


def test_only_a_counterexample_is_accepted():
    rivals = left_in(lesson_03.BOAST, lesson_03.BOAST.answers) - {"KH"}
    assert {card for card in DECK if accepts("03-objection", card)} == rivals == {"JD"}


def test_the_strongest_answer_is_the_one_to_spare():
    view = lesson_03.STAR
    strongest = min(view.answers, key=lambda answer: len(left_in(view, [answer])))
    without = {str(a.question): left_in(view, set(view.answers) - {a}) for a in view.answers}
    assert [question for question, cards in without.items() if cards == {"6H"}] == [str(strongest.question)]
    assert "5H" in without["me > Ana"] and "8H" in without["me < Ben"]
    assert accepts("03-star-witness", str(strongest.question))


def test_every_choice_of_witnesses_is_judged_rightly():
    view, exercise = lesson_03.LONG, catalog.find("03-shortest-proof")
    choices = [some for size in range(1, 6) for some in combinations(view.answers, size)]
    proofs = [set(some) for some in choices if left_in(view, some) == {"6C"}]
    for some in choices:
        if set(some) not in proofs:
            expected = "gap-in-proof"
        elif any(proof < set(some) for proof in proofs):
            expected = "spare-answer"
        else:
            expected = "not-the-shortest" if len(some) > len(proofs[0]) else None
        assert exercise.mark(",".join(str(answer.question) for answer in some)).mistake == expected


def test_the_second_questions_that_can_force_a_diamond():
    for relation in twin.SEVEN:
        for seat in T:
            sizes = [len(left("suit Cy yes", f"{relation} {seat} {word}")) for word in ("yes", "no")]
            assert accepts("03-go-for-it", f"me {relation} {seat}") == (1 in sizes)


def test_one_flip_mends_the_contradiction():
    view = lesson_03.CLASH
    assert left_in(view, view.answers) == set()
    for answer in view.answers:
        mended = left_in(view, [a.flipped() if a == answer else a for a in view.answers])
        assert accepts("03-false-witness", str(answer.question)) == bool(mended)


def test_the_cards_in_sight_break_independence():
    assert share(RED & ODD, DECK) == share(RED, DECK) * share(ODD, DECK)
    assert share(RED & ODD, WORLDS) == Fraction(13, 48)
    assert share(RED, WORLDS) * share(ODD, WORLDS) == Fraction(25, 96)
    prediction = catalog.find("04-red-and-odd")
    assert prediction.answer == "more" and "25/96" in prediction.prompt and "13/48" in prediction.explanation


def test_the_cards_that_restore_independence():
    for card in DECK - {"2H", "7S", "9D"}:
        worlds = left(visible={**T, "Dee": card})
        assert accepts("04-mend-it", card) == (share(ODD, worlds & RED) == share(ODD, worlds - RED))


def test_with_a_real_deck_it_takes_two_more_cards_to_restore_independence():
    def level(*out):
        worlds = WORLDS - set(out)
        return share(ODD, worlds & RED) == share(ODD, worlds - RED)

    assert not any(map(level, WORLDS)) and level("3H", "4C")


def test_at_a_table_of_five_most_cards_cannot_be_forced():
    rng, deals, forced = random.Random(3), 600, 0
    for _ in range(deals):
        mine, *others = rng.sample(twin.DECK, 5)
        forced += not any(
            all(twin.holds(r, rival, o) == twin.holds(r, mine, o) for o in others for r in twin.SEVEN)
            for rival in DECK - {mine, *others}
        )
    assert 0.35 < forced / deals < 0.5


LEDGER = [(True, True)] * 12 + [(False, True)] * 18 + [(True, False)] * 21 + [(False, False)] * 29
"""Whether each of Eli's tickets won, and whether fingers were crossed."""


def test_the_ledger_has_the_totals_that_eli_gives():
    won, crossed = map(sum, zip(*LEDGER, strict=True))
    prompt = catalog.find("04-crossed-fingers").prompt
    assert f"sold {len(LEDGER)} tickets, and {won} of them won. For {crossed} of" in prompt


def candidates_left_in_each_world(relation, seat):
    words = ["yes" if twin.holds(relation, card, T[seat]) else "no" for card in WORLDS]
    return [words.count(word) for word in words]


@pytest.mark.parametrize(
    ("id", "values"),
    [
        ("04-heart-or-picture", [card in HEART | FACE for card in WORLDS]),
        ("04-no-refunds", [card[-1] == "S" for card in left("color Ana no")]),
        ("04-crossed-fingers", [won for won, crossed in LEDGER if not crossed]),
        ("04-other-way-round", [card in HIGH for card in WORLDS & ODD]),
        ("04-two-yeses", [card in left("color Ana yes", "suit Ana yes") for card in WORLDS]),
        ("04-ticket-worth", [12 if card[0] == "A" else 4 if card in FACE else 0 for card in WORLDS]),
        ("04-twelve-or-thirty-six", candidates_left_in_each_world("suit", "Ana")),
        ("04-left-on-average", candidates_left_in_each_world(">", "Cy")),
    ],
)
def test_a_chance_or_an_average_is_the_mean_over_the_worlds(id, values):
    assert accepts(id, str(Fraction(sum(values), len(values))))
