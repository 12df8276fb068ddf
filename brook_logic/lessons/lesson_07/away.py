"""Lesson 7 away from the table: a harmless total, and a listener who knows one part of it."""

from brook_logic.teach.exercises.exercise import Mistake
from brook_logic.teach.exercises.number import Number

_SCORES = range(11)
_FOR_ANA = {ana: [ben for ben in _SCORES if 26 - ana - ben in _SCORES] for ana in _SCORES}
(_TELLING,) = (ana for ana, bens in _FOR_ANA.items() if len(bens) == 1)

THE_TOTAL = Number(
    id="07-the-total",
    title="Only the total",
    optional=True,
    prompt="Try other values of `ana`, by hand or in the notebook. **With which score of her own would Ana "
    "know "
    "Ben's exactly?**",
    answer=_TELLING,
    mistakes=[
        Mistake(
            "high-for-telling",
            10,
            f"Then Ben and Cy share 16 points, which they can do in {len(_FOR_ANA[10])} ways.",
        ),
        Mistake("narrowed-not-forced", 7, "Close. Ben and Cy then share 19 points. Who has the 10?"),
    ],
    hints=["Ana can work out what Ben and Cy scored together.", "Which sum can be made in only one way?"],
    explanation=f"With {_TELLING}, she knows that the other two share 20 points, so each has 10. The teacher "
    "named nobody's score, and gave away two. To judge what an announcement leaks, ask what each listener "
    "knows already.",
)
