"""The problems without cards, held to answers that were worked out by hand or are published."""

from math import comb

import pytest

from brook_logic.teach import catalog

ANSWERS = {
    "01-secret-word": {"no-l", "third"},
    "02-bug-hunt": "2",
    "03-primes": "16",
    "04-two-dice": "1/11",
    "05-wordle": "4 * 1/8 * 3 + 4/8 * 1",
    "06-mastermind": {"bits", "right"},
    "07-the-total": "6",
    "08-timetable": "4",
    "09-monty-hall": "2/3",
}


@pytest.mark.parametrize(("id", "answer"), ANSWERS.items(), ids=ANSWERS)
def test_the_answer_is_right_and_earns_no_required_mark(id, answer):
    exercise = catalog.find(id)
    assert exercise.mark(answer if isinstance(answer, str) else exercise.stored(answer)).right
    assert exercise.optional


def test_overheard_answers_could_make_six_times_the_heaps_on_average():
    """Each of eight questions is about me one time in four. Two answers would make only four times."""
    average = sum(comb(8, k) * 3 ** (8 - k) / 4**8 * 2**k for k in range(9))
    assert f"about {average:.0f} times as many" in catalog.find("07-listening").explanation
    assert round(average) == 6
