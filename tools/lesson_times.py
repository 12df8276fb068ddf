"""Estimate how long each part of each lesson takes, from its source.

python -m tools.lesson_times
"""

import re
from math import ceil
from pathlib import Path

from brook_logic.teach import catalog
from brook_logic.teach.exercises.exercise import Exercise
from brook_logic.teach.exercises.function import Function
from brook_logic.teach.exercises.picks import Prediction
from tools.lessons import CALL, sources, student_copy

STOP = "**A good place to stop.**"
"""Ends one part of a lesson."""
LONGEST_PART = 40
"""Minutes, which leaves time to talk in a period of 50."""
WORDS_A_MINUTE = 180
SCREEN_AND_OPENING = 10


def minutes_for(step: Exercise) -> int:
    """An optional function is an extra, for those who are quick. Every other step counts."""
    if isinstance(step, Function):
        return 0 if step.optional else 7
    return 1 if isinstance(step, Prediction) else 2


def reading(markdown: str) -> float:
    words = re.sub(r"\]\([^)]*\)", "", markdown).split()
    return sum(any(map(str.isalnum, word)) for word in words) / WORDS_A_MINUTE


def parts(source: Path) -> list[int]:
    """The minutes of each part, rounded up."""
    minutes: list[float] = [SCREEN_AND_OPENING]
    for cell in student_copy(source).cells:
        if cell.cell_type == "code":
            minutes[-1] += sum(minutes_for(catalog.find(id)) for id in CALL.findall(cell.source))
        else:
            first, *later = cell.source.split(STOP)
            minutes[-1] += reading(first)
            minutes += [SCREEN_AND_OPENING + reading(text) for text in later]
    return [ceil(part) for part in minutes]


def stated(source: Path) -> str:
    """As the start page and the README give it, to the next five minutes: `35`, or `30 + 35`."""
    return " + ".join(str(5 * ceil(part / 5)) for part in parts(source))


if __name__ == "__main__":
    for source in sources()[1:]:
        print(f"{source.stem:36}{parts(source)!s:10} stated as {stated(source)}")
