"""Lesson 5 away from the table: a Wordle guess is a question with many answers."""

from collections import Counter
from math import log2

from brook_logic.solver.entropy import entropy
from brook_logic.teach.exercises.exercise import Mistake
from brook_logic.teach.exercises.number import Number

WORDS = ["eight", "fight", "light", "might", "night", "right", "sight", "tight"]


def _gain(guess: str) -> float:
    """A letter scores 2 for green, 1 for yellow and 0 for gray."""
    answers = (tuple((a == b) + (a in word) for a, b in zip(guess, word, strict=True)) for word in WORDS)
    return entropy(Counter(answers).values())


WORDLE = Number(
    id="05-wordle",
    title="A guess that cannot be right",
    optional=True,
    prompt="The word “flame” cannot be the secret. Try it anyway: sort the eight words by hand, or change "
    "`guess` in the notebook. **What is its expected gain, in bits?**",
    answer=_gain("flame"),
    mistakes=[
        Mistake("wrong-for-useless", 0.0, "It cannot win, but its colors can still tell the words apart."),
        Mistake(
            "equally-likely",
            log2(5),
            "There are five patterns, but they are not equally likely. Four words share one of them.",
        ),
        Mistake("yes-only", 3.0, "That is what you get if a letter lights up. Half of the time, none does."),
        Mistake("other-question", _gain("light"), "That is the gain of “light”. Try “flame”."),
    ],
    hints=[
        "The words differ only in their first letter. Which first letters does “flame” test?",
        "Four words each get a pattern of their own, and the other four are all gray.",
    ],
    explanation="The F, L, M and E each pick out one word, and the other four words leave every letter gray. "
    f"That is 4 × 1/8 × 3 + 4/8 × 1 = {_gain('flame'):g} bits, against {_gain('light'):.3f} for any word on "
    "the list. A good question need not be a good guess.",
)
