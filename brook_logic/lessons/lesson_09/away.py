"""Lesson 9 away from the table: Monty Hall, with the host's choice as the likelihood."""

from fractions import Fraction

from brook_logic.teach.exercises.exercise import Mistake
from brook_logic.teach.exercises.number import Number

_MAY_OPEN = {car: {2, 3} - {car} for car in (1, 2, 3)}
_LIKELIHOOD = {car: Fraction(3 in doors, len(doors)) for car, doors in _MAY_OPEN.items()}

MONTY_HALL = Number(
    id="09-monty-hall",
    title="Stay or switch?",
    optional=True,
    prompt="The real host knows where the car is, and in every show he opens an empty door that is not "
    "yours, and offers the switch. "
    "If he has a choice, he picks one at random. He opens door 3. Make the table on paper, or correct the "
    "likelihoods in the notebook. **What is the chance that the car is behind door 2?**",
    answer=_LIKELIHOOD[2] / sum(_LIKELIHOOD.values()),
    mistakes=[
        Mistake(
            "only-crossed-out",
            Fraction(1, 2),
            "Two doors are left, but are they level? If the car is behind door 2, what choice has the host?",
        ),
        Mistake(
            "ignored-guess",
            Fraction(1, 3),
            "That is the prior, and also the product for door 2. Divide by the total of the products.",
        ),
        Mistake("swapped-condition", Fraction(1), "That is the likelihood: P(he opens 3 | the car is at 2)."),
    ],
    hints=[
        "If the car is behind door 2, he may open neither that door nor yours.",
        "The likelihoods are 1/2, 1 and 0.",
    ],
    explanation="The likelihoods are 1/2, 1 and 0, so the products are 1/6, 1/3 and 0. Door 2 has 2/3, and "
    "you should switch. As with Ana, bet on the world that left him no choice.\n\nBoth hosts showed you the "
    "same empty door. What you learn depends on how it was chosen.",
)
