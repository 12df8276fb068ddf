import math
import random
from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from brook_logic import BrookError
from brook_logic.teach.exercises.arithmetic import readings
from brook_logic.teach.exercises.exercise import AnswerError, Mistake
from brook_logic.teach.exercises.number import Number


def number(answer, *mistakes):
    return Number(id="01-x", title="", prompt="", explanation="", answer=answer, mistakes=mistakes)


TWELFTH, BITS, COUNT = number(Fraction(1, 12)), number(math.log2(3)), number(48)


@pytest.mark.parametrize(
    ("exercise", "texts"),
    [
        (
            TWELFTH,
            "1/12|4 / 48|0.083|.0833|0,083|8.3%|8,33 %|1 in 12|1 out of 12|1 chance in 12|1 − 11/12|= 1÷12",
        ),
        (
            BITS,
            "log2(3)|1.585|1.58|1.6|1.584|LOG2 3|log₂(3) bits|-log2(1/3)|ln(3)/ln(2)|math.log2(3)|3.585 - 2",
        ),
        (COUNT, "48|48.0|52-4|48 cards|4×12|4 x 12|3(16)|2⁴*3|2*4!|４８|4.8e1|32*1½"),
        (number(1326), "1326|52*51/2|52!/(2!*50!)"),
        (number(Fraction(2, 3)), "0.67|0.666|0.667|67%|⅔"),
        (number(Fraction(0)), "0|0%|0/48"),
        (number(1.0), "1|1.0|log2(2)"),
    ],
)
def test_equal_forms_are_right(exercise, texts):
    assert [text for text in texts.split("|") if not exercise.mark(text).right] == []


@pytest.mark.parametrize(
    ("exercise", "text", "label"),
    [
        (TWELFTH, "0.084", "other"),
        (TWELFTH, "0.0830", "other"),
        (TWELFTH, "1/13", "other"),
        (TWELFTH, "0", "other"),
        (TWELFTH, "83/1000", "other"),
        (TWELFTH, "8.3", "percent-sign"),
        (number(Fraction(5, 12)), "42", "percent-sign"),
        (number(Fraction(219, 8)), "28", "other"),
        (TWELFTH, "12", "not-a-chance"),
        (BITS, "ln(3)", "natural-log"),
        (BITS, "1.10", "natural-log"),
        (BITS, "0.477", "log-base-ten"),
        (BITS, "-1.585", "other"),
        (BITS, "2", "other"),
        (COUNT, "47.9", "not-a-count"),
        (COUNT, "49", "other"),
    ],
)
def test_wrong_numbers_get_their_label(exercise, text, label):
    assert exercise.mark(text).mistake == label


@pytest.mark.parametrize("text", ["0.08", "8%", "0.1"])
def test_a_rough_number_is_sent_back_for_more_digits(text):
    with pytest.raises(AnswerError, match="another digit"):
        TWELFTH.mark(text)


def test_an_average_rounded_to_a_whole_number_is_not_called_wrong():
    with pytest.raises(AnswerError, match="another digit"):
        number(Fraction(219, 8)).mark("27")


def test_a_rounding_that_fits_a_mistake_too_is_not_marked():
    exercise = number(1.997, Mistake("perfect-halves", 2.0, "Not quite halves."))
    assert exercise.mark("1.997").right
    assert exercise.mark("2").mistake == exercise.mark("2.0").mistake == "perfect-halves"
    close = number(Fraction(13, 48), Mistake("near", Fraction(14, 51), "Near."))
    assert close.mark("0.271").right and close.mark("0.275").mistake == "near"
    with pytest.raises(AnswerError, match="may well be right"):
        close.mark("0.27")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("9**9**9", "too large"),
        ("999! + 1", "too large"),
        ("perm(1e300, 1e300)", "too large"),
        ("1e999", "too large"),
        ("1/0", "divides by zero"),
        ("log2(0)", "no value"),
        ("(-8)^0.5", "no value"),
        ("47 or 48", "more than one"),
        ("52 - 4 = 47", "two sides differ"),
        ("47 = 48", "two sides differ"),
        ("not 48", "cannot be read"),
        ("at least 48", "cannot be read"),
        ("x < 48", "cannot be read"),
        ("47, 48", "cannot be read"),
        ("(1+2", "still open"),
        ("1 +", "too soon"),
        ("4 8", "cannot be read"),
        ("print(48)", "cannot be read"),
        ("nan", "cannot be read"),
        ("", "no answer yet"),
        ("1" * 201, "200 characters"),
        ("(" * 200, "too soon|too many"),
    ],
)
def test_text_that_is_no_number_is_refused_with_the_reason(text, reason):
    with pytest.raises(BrookError, match=reason):
        COUNT.mark(text)


def test_the_parser_agrees_with_python():
    rng = random.Random(1)

    def expression(depth):
        if depth == 0:
            return f"{rng.randint(1, 9)}.0"
        a, b = expression(depth - 1), expression(rng.randrange(depth))
        return rng.choice([f"{a}+{b}", f"{a} - {b}", f"{a}*{b}", f"{a}/{b}", f"-{a}", f"({a})", f"{a}**-2"])

    compared = 0
    for text in (expression(4) for _ in range(1000)):
        with suppress(ZeroDivisionError, OverflowError):
            if isinstance(expected := eval(text), float):
                assert [r.value for r in readings(text)] == [pytest.approx(expected)], text
                compared += 1
    assert compared > 900


@given(st.text(max_size=30) | st.text("0123456789.,+-*/^%!() ex½²=:log", max_size=30))
def test_no_text_gets_a_traceback(text):
    for exercise in (TWELFTH, BITS, COUNT):
        with suppress(BrookError):
            assert exercise.mark(text).right in (True, False)
