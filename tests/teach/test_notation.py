"""A right answer is never wrong for its notation or its fair rounding, and a wrong one stays wrong."""

import math
import random
from contextlib import suppress
from fractions import Fraction

import pytest

from brook_logic import BrookError
from brook_logic.teach import catalog
from brook_logic.teach.exercises.arithmetic import readings
from brook_logic.teach.exercises.exercise import AnswerError
from brook_logic.teach.exercises.number import Number
from tests.teach.test_numbers import number

NUMBERS = [e for lesson in catalog.all_lessons() for e in lesson.exercises if isinstance(e, Number)]


def is_right(exercise, text):
    with suppress(BrookError):
        return exercise.mark(text).right
    return False


FORMS = {
    2 - 0.75 * math.log2(3): r"""
        -(1/4 log2 1/4 + 3/4 log2 3/4) ¦ -¼ log₂ ¼ - ¾ log₂¾ ¦ 1/4 log 4 + 3/4 log 4/3 ¦ -¼log2¼ − ¾log2¾
        -[0,25·log2(0,25) + 0,75·log2(0,75)] ¦ H = 0.811 bits ¦ 0.25xlog2(4)+0.75xlog2(4/3) ¦ 0·811
        $\frac{1}{4}\log_2 4 + \frac{3}{4}\log_2\frac{4}{3}$ ¦ 25% log2 4 + 75% log2 (4/3) ¦ ,811""",
    math.log2(3.2): """
        log2 48/15 ¦ log(48/15)/log(2) ¦ log 3.2 / log 2 ¦ log3.2/log2 ¦ (log48-log15)/log2 ¦ log(3,2)
        math.log(48/15, 2) ¦ math.log(3.2,2) ¦ np.log2(48/15) ¦ numpy.log(3.2)/numpy.log(2) ¦ ld(3,2) ¦ lg 3.2
        log base 2 of 3.2 ¦ log_2(3.2) ¦ log_{2} 3.2 ¦ log 2 (3.2) ¦ log₂3.2 ¦ log248 - log215 ¦ 1,678
        log2(48/15) = 1.68 ¦ log2(48/15) = log2 3.2 ≈ 1.678 bits ¦ about 1.68 ¦ ~1.68 ¦ approx. 1.68 bits.
        1.68ish ¦ 1.68 or so ¦ I think it's 1.68? ¦ 1.68 (2 d.p.) ¦ 1.68 to 2dp ¦ 1.678... ¦ 1.68 (roughly)
        1.68 bits of information ¦ Answer: 1.68 ¦ log2(48/15)= ¦ 1.68bits ¦ -log2 15/48 ¦ `1.68`""",
    Fraction(5, 12): """
        P(heart or face) = 5/12 ¦ 20/48 = 5/12 = 0.42 ¦ 5/12 = 0.4 ¦ 5/12, about 42% ¦ 5 over 12 ¦ 5:12 ¦ ⁵⁄₁₂
        five twelfths ¦ 5/12ths ¦ 5 of 12 ¦ 5 times out of 12 ¦ Fraction(5, 12) ¦ fractions.Fraction(5,12)
        41.7 per cent ¦ %41,7 ¦ 42% chance ¦ 0.41(6) ¦ 0.416 recurring ¦ 1/2 of 5/6 ¦ ٠٫٤١٧ ¦ about .417
        the chance is 20 divided by 48 ¦ P(odd | higher than 7) = 5/12 ¦ 5/2(6) ¦ 5/12!""",
    Fraction(23, 12): "1 11/12 ¦ 1 and 11/12 peanuts ¦ 1¹¹⁄₁₂ ¦ 1.92 peanuts on average ¦ 1 + 11/12 = 1.917",
    1.5: "one and a half ¦ 1 1/2 bits ¦ 1 ½ ¦ 3 × 2⁻¹",
    311875200: """
        311,875,200 ¦ 311 875 200 ¦ 311.875.200 ¦ 311'875'200 ¦ 311_875_200 ¦ 31,18,75,200 ¦ 52P5 ¦ P(52,5)
        math.perm(52, 5) ¦ 52!/47! ¦ 52 choose 5 * 5! ¦ C(52,5)*5! = 311,875,200 deals ¦ 311\u202f875\u202f200
        factorial(52)/factorial(47) ¦ 52·51·50·49·48 ¦ 52x51x50x49x48""",
    1326: "1,326 ¦ 1.326 ¦ 1 326 ¦ 52!/2!50! ¦ 52C2",
    48: """
        52 - 4 = 48 ¦ forty-eight ¦ there are 48 possible worlds ¦ 48! ¦ 48 out of 52 ¦ 48 cards left ¦ 48.
        52 minus 4 ¦ n = 48 ¦ 52-4 -> 48 ¦ maybe 48 ¦ 52 - 4, so 48 ¦ 48 worlds! ¦ 48 in all""",
}


def forms(answer):
    return [form.strip() for line in FORMS[answer].strip().splitlines() for form in line.split("¦")]


@pytest.mark.parametrize("answer", FORMS, ids=str)
def test_the_forms_that_students_type_are_right_for_their_own_value_alone(answer):
    assert [form for form in forms(answer) if not is_right(number(answer), form)] == []
    near = [answer + 1, answer - 1] if isinstance(answer, int) else [answer * 11 / 10, answer * 9 / 10]
    others = [*near, -answer, *(other for other in FORMS if other != answer)]
    assert [
        (form, other) for form in forms(answer) for other in others if is_right(number(other), form)
    ] == []


def test_the_student_is_shown_how_it_was_read_in_a_form_that_has_that_reading_alone():
    assert number(-2.0).mark("log2 1/4").reading == "Read as log2(1/4) = -2."
    assert number(0.0).mark("log2 1/4").reading == "Read as log2(1)/4 = 0."
    assert number(7.0).mark("log2 1/4").reading == "Read as log2(1/4) = -2."
    assert number(1585).mark("1,585").reading == "Read as 1585."
    assert number(48).mark("48").reading == ""
    for reading in (r for answer in FORMS for form in forms(answer) for r in readings(form)):
        if not reading.text.endswith("!"):
            assert [again.value for again in readings(reading.text)] == [pytest.approx(reading.value)]


def test_a_sum_says_more_than_its_rounded_result():
    assert catalog.find("04-heart-or-picture").mark("22/52 = 0.42").mistake == "forgot-in-sight"


def test_pythons_own_log_is_natural():
    assert number(math.log2(3)).mark("math.log(3)").mistake == "natural-log"


def test_no_dressing_turns_a_wrong_answer_right_or_a_right_one_wrong():
    rng = random.Random(5)
    before = ["", "about ", "x = ", "I think it is ", "≈", "Answer: "]
    after = ["", " bits", "?", " or so", ".", " cards left", " ="]

    def dressed(value):
        top, bottom = value.numerator, value.denominator
        whole, rest = divmod(top, bottom)
        decimal = f"{float(value):.5f}"
        cores = [f"{top}/{bottom}", f"{top} over {bottom}", f"{top}/{bottom} = {decimal}", decimal]
        cores += [decimal.replace(".", ","), f"{whole} {rest}/{bottom}", f"log(2^({top}/{bottom}))/log(2)"]
        return rng.choice(before) + rng.choice(cores) + rng.choice(after)

    for _ in range(1500):
        answer, given = (Fraction(rng.randint(1, 30), rng.randint(2, 16)) for _ in range(2))
        assert is_right(number(answer), text := dressed(answer)), text
        assert is_right(number(answer), text := dressed(given)) == (given == answer), (text, answer)


@pytest.mark.parametrize(
    ("id", "text"),
    [
        ("05-by-hand", "0.897"),
        ("05-by-hand", "15/48*1.7 + 33/48*0.54"),
        ("05-by-hand", "0.893"),
        ("05-one-answer", "1.69"),
        ("05-spam", "0.310"),
        ("04-left-on-average", "27.42"),
        ("04-ticket-worth", "1.916"),
        ("06-biggest-heap", "0.0207"),
        ("07-gift", "2.14"),
        ("09-posterior", "0.553"),
    ],
)
def test_what_follows_from_a_fairly_rounded_step_is_right(id, text):
    assert catalog.find(id).mark(text).right


def test_every_rounding_that_5_2_accepts_leads_to_a_right_5_3():
    typed = [
        f"{n / 10**places:.{places}f}" for places in (1, 2, 3) for n in range(10**places, 2 * 10**places)
    ]
    exact = [text for text in typed if is_right(number(math.log2(48 / 15)), text)]
    assert exact == ["1.7", "1.67", "1.68", "1.678"]
    for on_yes in exact:
        total = 15 / 48 * float(on_yes) + 33 / 48 * math.log2(48 / 33)
        assert catalog.find("05-by-hand").mark(f"{total:.3f}").right


def test_a_step_rounded_too_far_is_sent_back_and_costs_nothing():
    with pytest.raises(AnswerError, match="step on the way"):
        catalog.find("04-ticket-worth").mark("12*0.08 + 4*0.23")


@pytest.mark.parametrize("exercise", [e for e in NUMBERS if e.workings], ids=lambda exercise: exercise.id)
def test_a_working_ends_at_the_answer_and_lets_no_mistake_or_far_number_through(exercise):
    for working in exercise.workings:
        assert working(float) == pytest.approx(float(exercise.answer))
    for mistake in exercise.mistakes:
        assert not any(is_right(exercise, f"{float(mistake.answer):#.{figures}g}") for figures in (3, 4, 5))
    far = [exercise.answer * (100 + sign * off) / 100 for off in range(5, 30) for sign in (1, -1)]
    assert not any(is_right(exercise, f"{float(value):#.4g}") for value in far)
