"""Lesson 4 away from the table: two dice, and two conditions that sound alike."""

from fractions import Fraction
from itertools import product

from brook_logic.teach.exercises.exercise import Mistake
from brook_logic.teach.exercises.number import Number

_WITH_A_SIX = [roll for roll in product(range(1, 7), repeat=2) if 6 in roll]

TWO_DICE = Number(
    id="04-two-dice",
    title="At least one six",
    optional=True,
    prompt="Eli rolls again. This time you ask, “Is at least one of them a six?” He says yes. List the "
    "worlds on paper, or change the condition in the notebook. **What is the chance that both are sixes?**",
    answer=Fraction(_WITH_A_SIX.count((6, 6)), len(_WITH_A_SIX)),
    mistakes=[
        Mistake(
            "other-condition",
            Fraction(1, 6),
            "That would be right if you knew which die was the six. How many rolls have a six anywhere?",
        ),
        Mistake(
            "double-counted",
            Fraction(1, 12),
            "Six rolls have a red six, and six have a blue six. One roll is on both lists.",
        ),
        Mistake("double-counted", Fraction(2, 11), "The 11 is right. But two sixes is only one roll."),
        Mistake("ignored-condition", Fraction(1, 36), "That was the chance before you asked."),
    ],
    hints=["The condition is now `red == 6 or blue == 6`.", "Count those rolls. How many are two sixes?"],
    explanation=f"There are 6 + 6 − 1 = {len(_WITH_A_SIX)} rolls with a six, and one of them has two. The "
    "two answers sound almost the same, but they leave different worlds. When in doubt, list the worlds.",
)
