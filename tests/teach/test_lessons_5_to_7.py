"""The figures of lessons 5 to 7 and their teacher's pages, worked out afresh with the naive twin."""

import random
from collections import Counter
from fractions import Fraction
from itertools import product
from math import log2

import pytest
from pytest import approx

from brook_logic.teach import catalog
from tests import twin

TABLE = {"Ana": "2H", "Ben": "7S", "Cy": "9D", "Dee": "KC"}
UNSEEN = twin.candidates(TABLE, [], [])
HEARTS = [card for card in UNSEEN if card.endswith("H")]
QUESTIONS = list(product(twin.SEVEN, TABLE))
PROFESSOR = [("color", "Ana"), ("parity", "Ben")]
GAMBLER = [("<", "Ana"), ("suit", "Ana")]


def heaps(questions, cards=UNSEEN):
    answers = (
        tuple(twin.holds(relation, card, TABLE[seat]) for relation, seat in questions) for card in cards
    )
    return sorted(Counter(answers).values())


def adaptive_heaps(first, after_yes, after_no, cards=UNSEEN):
    yes = [card for card in cards if twin.holds(first[0], card, TABLE[first[1]])]
    return sorted(heaps([after_yes], yes) + heaps([after_no], [card for card in cards if card not in yes]))


def bits(sizes):
    """The entropy before, less the entropy to expect after: not the formula that the package uses."""
    return log2(sum(sizes)) - sum(size * log2(size) for size in sizes) / sum(sizes)


def answer(id):
    return catalog.find(id).answer


def questions_of(id):
    return {(question.relation.name, question.target) for question in answer(id)}


def left_in(id):
    view = catalog.find(id).view
    heard = [(q.asker, q.relation.name, q.target, yes) for q, yes in view.answers]
    visible = {seat: str(card) for seat, card in view.visible.items()}
    return [twin.candidates(visible, [], heard[:step]) for step in range(len(heard) + 1)]


def test_lesson05_the_long_shot():
    sizes = heaps([("<", "Ana")])
    assert (round(log2(48 / sizes[0]), 2), round(bits(sizes), 2)) == (3.58, 0.41)
    prediction = catalog.find("05-long-shot")
    assert prediction.answer == "under-half"
    assert "3.58 bits" in prediction.prompt and "**0.41 bits**" in prediction.explanation
    assert [round(48 * bits(heaps([(name, "Ana")]))) for name in ("color", "suit", "<")] == [48, 39, 20]


def test_lesson05_answers():
    assert 2 ** answer("05-sixteen") == 16 and 2**19 < 10**6 <= 2 ** int(answer("05-million"))
    before, after = left_in("05-one-answer")
    assert answer("05-one-answer") == approx(log2(len(before)) - log2(len(after)))
    assert answer("05-by-hand") == approx(bits(heaps([(">", "Cy")])))
    assert questions_of("05-second-question") == {q for q in QUESTIONS if heaps([q], HEARTS) == [6, 6]}
    assert answer("05-three-answers") == approx(bits(heaps([("color", "Ana"), ("suit", "Ana")])))
    # What the word says about spam is what the two have in common: each alone, less both together.
    assert answer("05-spam") == approx(bits([4, 4]) + bits([2, 6]) - bits([2, 2, 4]))
    for question in QUESTIONS:
        sizes = heaps([question])
        assert answer("05-expected-gain")(sizes[0], 48 - sizes[0]) == approx(bits(sizes), abs=1e-12)


def test_lesson05_no_cut_beats_the_even_one():
    gains = {cut: bits([cut, 48 - cut]) for cut in range(1, 48)}
    assert [cut for cut, gain in gains.items() if gain > 0.9999] == [24]
    assert [cut for cut, gain in gains.items() if gain > 0.9] == list(range(16, 33))
    prediction = catalog.find("05-best-cut")
    assert prediction.answer == "even" and f"only {gains[16]:.3f}" in prediction.explanation


def test_lesson06_the_two_advisers():
    assert (heaps(PROFESSOR), heaps(GAMBLER)) == ([11, 12, 12, 13], [1, 3, 11, 33])
    assert (round(bits(heaps(PROFESSOR)), 3), round(bits(heaps(GAMBLER)), 3)) == (1.997, 1.225)
    prediction = catalog.find("06-who-wins")
    assert prediction.answer == "level" and prediction.explanation.count("1/12") == 2
    assert "1.997 bits" in prediction.prompt and "1.225 bits" in prediction.prompt
    assert (1 in heaps(PROFESSOR), 1 in heaps(GAMBLER)) == (False, True)
    assert [sum(min(size, 3) for size in heaps(plan)) for plan in (PROFESSOR, GAMBLER)] == [12, 10]


def test_lesson06_the_challenges():
    assert adaptive_heaps(("color", "Ana"), ("suit", "Ana"), ("parity", "Ana")) == [12] * 4
    sizes = adaptive_heaps(("suit", "Ana"), (">", "Ana"), ("parity", "Ana"))
    assert (sizes, round(bits(sizes), 3)) == ([1, 11, 18, 18], 1.665)
    assert len(heaps([("color", "Ana"), ("parity", "Ben"), (">", "Ben")])) == 8


def test_lesson06_answers():
    assert answer("06-one-round") == Fraction(1, len(left_in("06-one-round")[-1]))
    assert (answer("06-biggest-heap"), answer("06-three-questions")) == (Fraction(1, 48), Fraction(8, 48))
    compromise = heaps([PROFESSOR[0], GAMBLER[1]])
    assert answer("06-compromise") == Fraction(len(compromise), 48) < Fraction(1, 12)
    assert bits(compromise) > bits(heaps(GAMBLER))
    assert questions_of("06-play-for-proof") == {q for q in QUESTIONS if 1 in heaps([q], HEARTS)}
    most_heaps = [
        max(len(adaptive_heaps(first, *rest, UNSEEN[:4])) for rest in product(QUESTIONS, repeat=2))
        for first in (("color", "Ana"), ("suit", "Ana"))
    ]
    assert most_heaps == [4, 3] and answer("06-four-aces") == "professor"


def test_lesson07_answers():
    steps = left_in("07-last-night")
    assert [len(cards) for cards in steps] == [50, 23, 6, 1, 1, 1, 1]
    assert str(answer("07-last-night")) == steps[-1][0] == "8S"
    assert str(answer("07-noisy-table")).split() == left_in("07-noisy-table")[-1]
    before, after = left_in("07-gift")
    assert answer("07-gift") == approx(log2(len(before) / len(after))) and answer("07-gift") > 2
    ranks = {card[:-1] for card in twin.candidates({"Cy": "9D"}, [], [("Cy", ">", "me", False)])}
    assert ranks == {"9", "10", "J", "Q", "K"} and answer("07-turn-around") == "at-least"


def leak(mine, relation, target, heard=()):
    deal = {"me": mine, **TABLE}
    visible = {seat: card for seat, card in deal.items() if seat != target}
    asked = ("me", relation, target, twin.holds(relation, mine, deal[target]))
    before, after = (twin.candidates(visible, [], answers, target) for answers in (heard, [*heard, asked]))
    return log2(len(before) / len(after))


def test_lesson07_leaks():
    silly = [leak(mine, ">", "Dee") for mine in UNSEEN]
    assert (min(silly), max(silly), answer("07-silly-question")) == (0, 4, "lots")
    heard = [("Ana", "color", "Cy", True), ("Ben", "suit", "Dee", False)]
    quiet = {q for q in QUESTIONS if not any(leak(mine, *q, heard) for mine in UNSEEN)}
    assert questions_of("07-quiet-question") == quiet == {("color", "Ana"), ("color", "Cy")}


@pytest.mark.parametrize(("overhearing", "chance"), [(False, 0.07), (True, 0.14)])
def test_lesson07_listening_doubles_the_chance(overhearing, chance):
    rng, seats, chances = random.Random(7), twin.NAMES[:5], []
    for _ in range(2000):
        deal, answers = dict(zip(seats, rng.sample(twin.DECK, 5), strict=True)), []
        for asker in seats * 2:
            relation, target = rng.choice(twin.SEVEN), rng.choice([seat for seat in seats if seat != asker])
            answers.append((asker, relation, target, twin.holds(relation, deal[asker], deal[target])))
        del deal["me"]
        chances.append(1 / len(twin.candidates(deal, [], answers, overhearing=overhearing)))
    assert sum(chances) / len(chances) == approx(chance, abs=0.01)
    prediction = catalog.find("07-listening")
    assert f"{chance:.0%}" in (prediction.solution if overhearing else prediction.prompt)


@pytest.mark.parametrize(
    ("id", "typed", "mistake"),
    [
        ("05-one-answer", "1.68", None),
        ("05-one-answer", "1.16", "natural-log"),
        ("05-one-answer", "3.2", "no-logarithm"),
        ("05-by-hand", "15/48*1.678 + 33/48*0.541", None),
        ("05-by-hand", "0.9", "too rough"),
        ("05-by-hand", "1.11", "plain-average"),
        ("05-three-answers", "3/2", None),
        ("05-spam", "1", "yes-only"),
        ("05-spam", "0.918", "one-pile"),
        ("05-spam", "0.082", "no-weights"),
        ("05-spam", "1 - 6/8*0.918", None),
        ("06-biggest-heap", "33/48 * 1/33", None),
        ("06-compromise", "1 in 12", "counted-empty-heap"),
        ("07-gift", "2.1", None),
        ("07-gift", "1", "one-bit-each"),
        ("07-gift", "log2(48/8)", "ties"),
    ],
)
def test_answers_as_students_type_them(id, typed, mistake):
    if mistake == "too rough":
        with pytest.raises(ValueError, match="another digit"):
            catalog.find(id).mark(typed)
    else:
        assert catalog.find(id).mark(typed).mistake == mistake
