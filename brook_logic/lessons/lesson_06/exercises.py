"""Lesson 6: the chance of a right guess counts a plan's heaps, and bits measure how even they are."""

from collections.abc import Iterator
from fractions import Fraction

from brook_logic.lessons.lesson_06.away import MASTERMIND
from brook_logic.lessons.our_table import TABLE
from brook_logic.render import shapes
from brook_logic.render.shapes import GOLD, MARGIN, PAPER, WIDTH
from brook_logic.solver.plans import Plan, make_plan
from brook_logic.teach.exercises.exercise import Mistake
from brook_logic.teach.exercises.function import Function
from brook_logic.teach.exercises.number import Number
from brook_logic.teach.exercises.picks import PickQuestion, Prediction

TITLE = "Information is not winning"

PROFESSOR = make_plan(TABLE, "me color Ana", "me parity Ben")
GAMBLER = make_plan(TABLE, "me < Ana", "me suit Ana")
COMPROMISE = make_plan(TABLE, "me color Ana", "me suit Ana")

MISSED = TABLE.hear("me < Ana", False).hear("me suit Ana", True)
HEARTS = TABLE.hear("me suit Ana", True)
ACES = TABLE.hear("me < Ana", True)
ACES_HALVED = make_plan(ACES, "me color Ana", ("me suit Ana", "me suit Ben"))
ACES_PICKED_OFF = make_plan(ACES, "me suit Ana", "me suit Ben")

_ALL = len(TABLE.candidates)
_BIGGEST = max(map(len, GAMBLER.endings))
_LAST_QUESTIONS = HEARTS.best_questions()


def chance_right(sizes: list[int]) -> float:
    winners = len([size for size in sizes if size > 0])
    return winners / sum(sizes)


def _heap_sizes() -> Iterator[tuple[list[int]]]:
    for sizes in ([1, 3, 11, 33], [13, 11, 12, 12], [24, 24], [48], [12, 12, 0, 24], [1, 1, 1, 1], [0, 5]):
        yield (sizes,)
    for question in ("me < Ana", "me > Ben", "me suit Cy"):
        halves = [TABLE.hear(question, yes).split("me > Cy") for yes in (True, False)]
        yield ([len(cards) for split in halves for cards in (split.yes, split.no)],)


def _heaps_svg(plans: dict[str, Plan]) -> str:
    """Each plan as a row of blank cards, with a gap between its heaps."""
    parts, described = [], []
    for row, (name, plan) in enumerate(plans.items()):
        top, left, sizes = 28 + 80 * row, float(MARGIN), [len(cards) for cards in plan.endings]
        parts.append(shapes.text(MARGIN, top, f"{name}: {plan.bits:.3f} bits", GOLD, 15, bold=True))
        for size in sizes:
            parts += [shapes.box(left + 10 * n, top + 10, 8, 22, PAPER, 2) for n in range(size)]
            parts.append(shapes.text(left + 5 * size - 1, top + 50, str(size), anchor="middle"))
            left += 10 * size + 28
        described.append(f"{name} ends with one of these numbers of cards: {sizes}.")
    return shapes.picture(WIDTH, 80 * len(plans) + 12, " ".join(described), *parts)


EXERCISES = [
    Number(
        id="06-one-round",
        title="One round with the Gambler",
        prompt="You try the Gambler's plan. The long shot misses, but the second question gets a yes. Now "
        "you must name a card. **What is the chance that your guess is right?**",
        view=MISSED,
        answer=Fraction(1, len(MISSED.candidates)),
        mistakes=[
            Mistake(
                "forgot-in-sight",
                Fraction(1, len(MISSED.candidates) + 1),
                "You have one heart too many. Ana holds the 2♥, and the first answer rules out the A♥.",
            ),
            Mistake(
                "no-as-yes", Fraction(1), "Two yeses would have forced the A♥, but the first answer was no."
            ),
            Mistake(
                "whole-suit",
                Fraction(1, 13),
                "Not all thirteen hearts are left. One is in sight, and one does not fit the first answer.",
            ),
            Mistake(
                "chance-of-answers",
                Fraction(len(MISSED.candidates), _ALL),
                "That is the chance of hearing these two answers. You have heard them now, and you name "
                "one of the cards that are left.",
            ),
            Mistake(
                "ignored-answers",
                Fraction(1, _ALL),
                "That was your chance before you asked. How many candidates are left now?",
            ),
        ],
        hints=[
            "Your card is a heart, and it is not lower than a 2. List the candidates.",
            "They are all equally likely, and you name one of them.",
        ],
        explanation=f"The {len(MISSED.candidates)} hearts from the 3 to the king are left, and they are "
        f"equally likely. Whichever you name, your chance is 1/{len(MISSED.candidates)}. But that was one "
        "round. A plan has to be judged on all the ways that a round can go.",
    ),
    Prediction(
        id="06-who-wins",
        title="Place your bet",
        prompt=f"The Professor's plan can be expected to give {PROFESSOR.bits:.3f} bits, and always leaves "
        f"you about a dozen candidates. The Gambler's gives {GAMBLER.bits:.3f} bits, and usually leaves you "
        f"{_BIGGEST}. Each plays a million rounds at this table, and ends each by guessing one candidate. "
        "**Who can expect to win more cards?**",
        options={
            "professor-far": "The Professor, by a long way.",
            "professor": "The Professor, narrowly.",
            "level": "Neither. Their chances are exactly the same.",
            "gambler": "The Gambler.",
        },
        answer="level" if PROFESSOR.chance_right == GAMBLER.chance_right else "professor",
        explanation=f"It is a tie. The Professor wins with chance {PROFESSOR.chance_right}, and the "
        f"Gambler with chance {GAMBLER.chance_right}, not roughly but exactly. All that extra information "
        "buys nothing.\n\nTwo such different plans do not tie by accident. Here are the four ways in "
        "which each can end, and the cards that are left. What do the two rows have in common?",
        reveal=lambda: _heaps_svg({"The Professor": PROFESSOR, "The Gambler": GAMBLER}),
    ),
    Number(
        id="06-biggest-heap",
        title="What the worst heap is worth",
        after="06-who-wins",
        prompt=f"The Gambler's “no, no” heap holds {_BIGGEST} of the {_ALL} cards. The cards are about to "
        "be dealt. **What is the chance that he lands in that heap and then guesses right?**",
        answer=Fraction(_BIGGEST, _ALL) * Fraction(1, _BIGGEST),
        workings=[lambda r: r(_BIGGEST / _ALL) * r(1 / _BIGGEST)],
        mistakes=[
            Mistake(
                "given-for-both",
                Fraction(1, _BIGGEST),
                "That is his chance once he is in the heap. He has to land there first.",
            ),
            Mistake(
                "chance-of-answers",
                Fraction(_BIGGEST, _ALL),
                "That is the chance of landing there. Then he still has to guess right.",
            ),
            Mistake(
                "equally-likely",
                Fraction(1, 4 * _BIGGEST),
                "The four heaps are not equally likely. He lands in a big one more often than in a small "
                "one.",
            ),
            Mistake(
                "added-chances",
                Fraction(_BIGGEST, _ALL) + Fraction(1, _BIGGEST),
                "He needs both things to happen, which is harder than either. Multiply the chances.",
            ),
        ],
        hints=[
            f"He lands there with chance {_BIGGEST}/{_ALL}. Once there, how likely is he to be right?",
            "Multiply the two chances, and watch what cancels.",
        ],
        explanation=f"It is {_BIGGEST}/{_ALL} × 1/{_BIGGEST} = 1/{_ALL}. The {_BIGGEST} cancels! Try his "
        f"heap of 3: that is 3/{_ALL} × 1/3, and 1/{_ALL} again. A big heap is easy to land in and hard to "
        "guess in, and the two effects balance exactly.",
    ),
    Number(
        id="06-compromise",
        title="A compromise",
        after="06-who-wins",
        prompt="Try the Professor's first question with the Gambler's second: “same color as Ana's?”, and "
        f"then, whatever you hear, “same suit as Ana's?” This gives {COMPROMISE.bits:g} bits, which is more "
        "than the Gambler gets. **What is its chance of a right guess?**",
        view=TABLE,
        answer=COMPROMISE.chance_right,
        workings=[lambda r: 3 * r(1 / _ALL), lambda r: 2 * r(r(1 / 12) / 4) + r(r(1 / 24) / 2)],
        mistakes=[
            Mistake(
                "counted-empty-heap",
                Fraction(4, _ALL),
                "Two questions make four heaps at most. Name a card for each pair of answers here. Can you?",
            ),
            Mistake(
                "plain-average",
                sum(Fraction(1, len(cards)) for cards in COMPROMISE.endings) / 3,
                "You averaged the heaps' chances as if you landed in each equally often. Count the winning "
                "cards instead.",
            ),
            Mistake(
                "worst-heap",
                Fraction(1, 24),
                "That is your chance if your card turns out to be black. Count the winning cards in all "
                "the heaps.",
            ),
        ],
        hints=[
            "Which cards get “yes, yes”? Which get “yes, no”, “no, yes” and “no, no”?",
            "No card is a different color from Ana's and yet the same suit.",
        ],
        explanation="The heaps are the hearts, the diamonds and the black cards. After a no to color, you "
        f"know the second answer already, so one heap stays empty. Three heaps have three winners: 3/{_ALL} "
        f"= {COMPROMISE.chance_right}. This plan learns **more** than the Gambler's, and wins **less**.",
        reveal=COMPROMISE,
    ),
    Function(
        id="06-chance-right",
        title="Score any plan",
        prompt="Finish `chance_right` in the cell above, and run the cell. `sizes` is a list with the "
        "number of cards in each heap, such as `[1, 3, 11, 33]`. It may hold zeros, and it need not add up "
        "to 48.",
        answer=chance_right,
        cases=_heap_sizes,
        mistakes=[
            Mistake(
                "counted-empty-heap",
                lambda sizes: len(sizes) / sum(sizes),
                "Your function finds a winning card in a heap that has no cards.",
            ),
            Mistake(
                "counted-empty-heap",
                lambda sizes: sum(size / sum(sizes) / size for size in sizes),
                "The sum is right, but it divides by zero at an empty heap. Skip those.",
            ),
            Mistake(
                "always-four",
                lambda sizes: 4 / _ALL,
                "That is the ceiling for two questions at our table. Work it out from `sizes`: other plans "
                "have other numbers of heaps, and of cards.",
            ),
            Mistake(
                "always-four",
                lambda sizes: 4 / sum(sizes),
                "There are not always four heaps. Count those that have a card in them.",
            ),
            Mistake(
                "fixed-total",
                lambda sizes: sum(size > 0 for size in sizes) / _ALL,
                "There are not always 48 candidates. Add up the sizes to find how many there are.",
            ),
            Mistake(
                "plain-average",
                lambda sizes: sum(1 / size for size in sizes if size) / sum(size > 0 for size in sizes),
                "Your function treats the heaps as equally likely. A big heap is landed in more often.",
            ),
            Mistake(
                "forced-for-right",
                lambda sizes: sizes.count(1) / sum(sizes),
                "Your function counts only the forced guesses. A lucky guess wins the card too.",
            ),
        ],
        hints=[
            "How many cards win? How many cards are there in all?",
            "Count the sizes that are above 0, and divide by `sum(sizes)`.",
        ],
        explanation="Count the heaps that have a card in them, and divide by the number of cards. Put it "
        "beside `expected_gain` from lesson 5: that needed the size of each heap, and this only asks "
        "whether it is empty.",
    ),
    PickQuestion(
        id="06-play-for-proof",
        title="Play for a proof",
        prompt="Tonight's house rule is that lucky guesses do not count: you win only if your guess is "
        "forced. You have one question left. **Find a question that gives you a chance of winning.**",
        view=HEARTS,
        answer=[split.question for split in _LAST_QUESTIONS if 1 in (len(split.yes), len(split.no))],
        mistakes=[
            Mistake(
                "bits-for-forced",
                [split.question for split in _LAST_QUESTIONS if min(len(split.yes), len(split.no)) > 1],
                "That would earn you some bits, but either answer leaves you several cards. Tonight, that "
                "is a certain loss.",
            ),
            Mistake(
                "already-known",
                [split.question for split in _LAST_QUESTIONS if not split.bits],
                "All twelve of your hearts get the same answer to that, so they stay in one heap.",
            ),
        ],
        hints=[
            "You need an answer that leaves exactly one of your twelve hearts.",
            "Look at the two ends of the row. Whose card would cut off just the ace, or just the king?",
        ],
        explanation="Cut off the A♥ with Ana's 2, or the K♥ with Dee's king. You then win 1 time in 12. In "
        "lesson 5, in this very position, the best question was “higher than Ben's?” Tonight that question "
        "can never win. The cards are the same, and only the aim has changed.",
    ),
    Prediction(
        id="06-four-aces",
        title="Four aces",
        prompt="You know that you hold an ace, and your friends allow you two more questions. The "
        "Professor would begin with color, which cuts the aces 2 against 2. The Gambler would begin with "
        "“same suit as Ana's?”, which cuts them 1 against 3. Each then asks the best second question there "
        "is. **Who is more likely to guess right?**",
        options={
            "professor": "The Professor.",
            "level": "Neither. It is another tie.",
            "gambler": "The Gambler.",
        },
        answer="professor" if ACES_HALVED.chance_right > ACES_PICKED_OFF.chance_right else "level",
        explanation="The Professor cuts each pair in two, makes four heaps, and always wins. The Gambler's "
        "heap of one cannot be cut again, so after a yes his second question is wasted. He makes three "
        f"heaps, as drawn below, and wins with chance {ACES_PICKED_OFF.chance_right}.\n\nIt is still only "
        "the number of heaps that counts. But a lopsided cut soon makes a heap too small to cut, and an "
        "even cut puts that off for as long as possible. **With many questions for few cards, even "
        "cuts are a good guide.** Brook usually gives you few questions for many cards.",
        reveal=ACES_PICKED_OFF,
    ),
    Number(
        id="06-three-questions",
        title="A third question",
        prompt=f"Back to the start of a round, with {_ALL} candidates. Suppose that the rules gave you "
        "three questions. **What is the highest chance of a right guess that a plan could have?**",
        answer=Fraction(2**3, _ALL),
        workings=[lambda r: 2**3 * r(1 / _ALL)],
        mistakes=[
            Mistake(
                "added-heaps",
                Fraction(6, _ALL),
                "A third question does not add two heaps. It can cut every one of the four.",
            ),
            Mistake(
                "one-more-heap",
                Fraction(5, _ALL),
                "You ask the third question whichever heap you are in, so it can cut all four.",
            ),
            Mistake(
                "counted-questions",
                Fraction(3, _ALL),
                "There is one winner for each heap, not for each question.",
            ),
            Mistake(
                "squared", Fraction(9, _ALL), "Each question doubles the heaps: that is 2 × 2 × 2, not 3 × 3."
            ),
        ],
        hints=["Two questions make up to four heaps. What can a third do to each of them?"],
        explanation=f"Three answers have 2 × 2 × 2 = 8 patterns, so there are at most 8 heaps, and 8/{_ALL} "
        f"= {Fraction(8, _ALL)}. At this table there are plans that fill all eight. Each further question "
        "can double your chance, for as long as every heap can still be cut.",
    ),
    MASTERMIND,
]
