"""Lesson 6 away from the table: Mastermind's best first test depends on the aim."""

from brook_logic.teach.exercises.exercise import Mistake
from brook_logic.teach.exercises.picks import Choice

MASTERMIND = Choice(
    id="06-mastermind",
    title="Best for what?",
    optional=True,
    prompt="Compare the two tests by what the code printed. **Tick every aim for which 1234 is the better.**",
    options={
        "bits": "To learn the most, on average.",
        "right": "To name the code straight after this one test.",
        "worst": "To have the fewest codes left after the worst possible answer.",
    },
    answer={"bits", "right"},
    mistakes=[
        Mistake(
            "bits-for-everything",
            {"bits", "right", "worst"},
            "More bits is an average, and promises nothing about the worst case. Compare the largest heaps.",
        ),
        Mistake("left-some-out", {"bits"}, "That is one. Now remember: there is one winner in every heap."),
        Mistake(
            "worst-heap",
            {"bits", "worst"},
            "The worst answer leaves the largest heap. And which test makes more heaps, and so more winners?",
        ),
    ],
    hints=["Each aim goes with one of the three numbers.", "For one of those numbers, smaller is better."],
    explanation="1234 gives more bits, and makes 14 heaps against 13, so it also names the code more often. "
    "But it may leave 312 codes, and 1122 never leaves more than 256. A player who must finish in a few "
    "turns cares about that worst case.",
)
