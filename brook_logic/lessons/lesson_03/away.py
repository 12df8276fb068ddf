"""Lesson 3 away from the table: many examples are no proof."""

from itertools import count

from brook_logic.teach.exercises.exercise import Mistake
from brook_logic.teach.exercises.number import Number

_FIRST, _DIVISOR = next(
    (n, d) for n in count() for d in range(2, n * n + n + 17) if (n * n + n + 17) % d == 0
)

PRIMES = Number(
    id="03-primes",
    title="Ben's formula",
    optional=True,
    prompt="Take Dee's part. Go on from 13 with a pencil, or try more numbers in the notebook. **What is the "
    "smallest `n` that is a counterexample to Ben's claim?**",
    answer=_FIRST,
    mistakes=[
        Mistake(
            "not-the-smallest", 17, "That is a counterexample: it gives 17 × 19. There is a smaller one."
        ),
        Mistake("value-for-input", _FIRST**2 + _FIRST + 17, "That is what the formula gives. For which `n`?"),
    ],
    hints=[
        "Look for a result that 17 divides. In the notebook, change `range(13)` to `range(30)`.",
        "The formula is n × (n + 1) + 17. When is the first part a multiple of 17?",
    ],
    explanation=f"With n = {_FIRST}, the formula gives {_FIRST**2 + _FIRST + 17}, which is {_DIVISOR} × "
    f"{_DIVISOR}. Sixteen successes in a row proved nothing.\n\nChecking every card is a proof, because "
    "there are no more cards. There are always more numbers, so a claim about all of them needs an argument.",
)
