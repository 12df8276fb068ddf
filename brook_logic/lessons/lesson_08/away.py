"""Lesson 8 away from the table: an exam timetable, with an odd ring hidden in it."""

from itertools import count, product

from brook_logic.teach.exercises.exercise import Mistake
from brook_logic.teach.exercises.number import Number


def _fits(days: int) -> bool:
    return any(
        english not in ring and all(ring[n] != ring[n - 1] for n in range(5))
        for english, *ring in product(range(days), repeat=6)
    )


TIMETABLE = Number(
    id="08-timetable",
    title="The shortest exam week",
    optional=True,
    prompt="Draw the clashes on paper, or make `days` smaller in the notebook. **What is the smallest "
    "number of "
    "days that is enough?**",
    answer=next(filter(_fits, count(1))),
    mistakes=[
        Mistake(
            "odd-ring",
            3,
            "English takes one day, which leaves two for the others. They form a ring of five: go round it.",
        ),
        Mistake(
            "one-answer-at-a-time", 2, "Two days would do for each clash alone, but not for all at once."
        ),
        Mistake("not-the-smallest", 5, "Five days are enough. Can it be done in fewer?"),
    ],
    hints=[
        "English clashes with everything, so it needs a day to itself.",
        "The other five form a ring, and days are like colors.",
    ],
    explanation="Two days cannot take turns round a ring of five, so those exams need three days. English "
    "needs a fourth. With four days the solver finds "
    "a timetable. With three it finds none, and that is a proof that nobody can do better.",
)
