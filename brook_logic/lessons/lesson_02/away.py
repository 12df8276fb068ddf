"""Lesson 2 away from the table: two bugs in one negation."""

from collections.abc import Callable
from itertools import product

from brook_logic.teach.exercises.exercise import Mistake
from brook_logic.teach.exercises.number import Number


def wrongly_treated(turned_away: Callable[[int, int], bool]) -> int:
    children = product([11, 12, 13], [139, 140, 141])
    return sum(turned_away(age, height) == (age >= 12 and height > 140) for age, height in children)


BUG_HUNT = Number(
    id="02-bug-hunt",
    title="The bug hunt",
    optional=True,
    prompt="The programmer remembers De Morgan. In `turned_away` she changes `and` to `or`, and nothing "
    "else. Try that by hand, or in the notebook. **How many of the nine children does the gate still treat "
    "wrongly?**",
    answer=wrongly_treated(lambda age, height: age < 12 or height < 140),
    mistakes=[
        Mistake("ties", 0, "One bug is gone. But try a child of 13 who is exactly 140 cm tall."),
        Mistake(
            "one-answer-only",
            3,
            "Three children are exactly 140 cm tall. But one of them is turned away for being too young.",
        ),
        Mistake(
            "negated-each-part",
            wrongly_treated(lambda age, height: age < 12 and height < 140),
            "That is the count with `and`. With `or`, failing one test is enough to be turned away.",
        ),
    ],
    hints=[
        "Go through the children that the code printed. Which does `age < 12 or height < 140` now stop?",
        "Look at those who are exactly 140 cm tall.",
    ],
    explanation="The children of 12 and 13 who are exactly 140 cm tall still get in. The negation of `> 140` "
    "is `<= 140`. Change that too, and the code prints nothing.\n\nThe nine children were chosen to be just "
    "below, on and just above each limit. That is how testers find such bugs.",
)
