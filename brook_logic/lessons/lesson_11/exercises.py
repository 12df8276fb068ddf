"""Lesson 11: an answer's bits count only where they overlap with what you care about."""

from collections.abc import Callable
from fractions import Fraction
from math import log2

from brook_logic.cards import Card
from brook_logic.lessons.lesson_11.functions import GAIN, SPLIT
from brook_logic.lessons.lesson_11.overlap import Bars, bars, bars_svg
from brook_logic.lessons.our_table import TABLE
from brook_logic.questions import Question
from brook_logic.solver.entropy import entropy
from brook_logic.teach.exercises.exercise import Mistake
from brook_logic.teach.exercises.number import Number
from brook_logic.teach.exercises.picks import Choice, PickQuestion, Prediction
from brook_logic.worlds import Worlds

TITLE = "Information about what?"

_SLEEPY = bars("color", "me color Ana", Fraction(1, 10))
_SUIT = bars("suit", "me suit Ana")
_WEATHER = Bars(topic=2, answer=1.5, shared=0.9)
_TWICE_LEFT = 20 / 32 * entropy([9, 1]) + 12 / 32 * entropy([3, 3])
_ONCE = 1 - entropy([3, 1])


def _is_face(card: Card) -> bool:
    return card.rank > 10


_ABOUT_FACES = {
    split.question: Worlds(TABLE.candidates).gain(split.yes.__contains__, about=_is_face)
    for split in TABLE.best_questions()
}
_BEST_FOR_FACES = max(_ABOUT_FACES.values())


def _asking(test: Callable[[Question], bool]) -> list[Question]:
    return [question for question in _ABOUT_FACES if test(question)]


def _by_rank(target: str) -> list[Question]:
    return _asking(
        lambda q: q.target == target and q.relation.name[0] in "<>" and 0 < _ABOUT_FACES[q] < _BEST_FOR_FACES
    )


EXERCISES = [
    Prediction(
        id="11-sleepy",
        title="A sleepy friend",
        prompt="Ben gives the wrong answer one time in ten, at random. Your card is as likely to be red as "
        "black, and you ask him whether it is red. **How many bits about its color can you expect?**",
        options={
            "whole": "1 bit. It is still an even cut.",
            "nine": "0.9 bits. He is right 9 times in 10.",
            "eight": "0.8 bits. Each slip also cancels a right answer.",
            "half": "Only about half a bit.",
        },
        answer="half",
        explanation=f"Just {_SLEEPY.shared:.3f} bits. One slip in ten costs almost half of the information! "
        "If Ben never slipped, but said “I don't know” at random one time in ten, you would get 0.9 bits. "
        "But you cannot tell which "
        "answers are the slips, so you must doubt them all.",
    ),
    Number(
        id="11-suit-left",
        title="What is still missing?",
        prompt="This time nobody slips, and you care about your **suit**. Your 48 candidates have 12 of "
        "each. You ask whether your card is the same suit as Ana's 2♥. **What is H(suit | answer), in "
        "bits?** The box "
        "understands `log2`.",
        answer=_SUIT.topic - _SUIT.shared,
        workings=[lambda r: 3 / 4 * r(log2(3))],
        mistakes=[
            Mistake(
                "one-answer-only", log2(3), "That is what a no leaves. Allow for a yes too, with its chance."
            ),
            Mistake(
                "plain-average",
                log2(3) / 2,
                "You have the two piles right. But a no comes three times as often as a yes.",
            ),
            Mistake(
                "gain-for-left", _SUIT.shared, "That is what the answer gives. How much is left after it?"
            ),
            Mistake(
                "bits-before", _SUIT.topic, "That is H(suit), before the answer. What does each answer leave?"
            ),
            Mistake(
                "whole-card",
                log2(48) - _SUIT.shared,
                "That is what is missing about the whole card. In each pile, count only the suits.",
            ),
        ],
        hints=[
            "After a yes, how many suits are possible? After a no?",
            "A yes has chance 1/4, and leaves 0 bits. A no has chance 3/4, and leaves three equally likely "
            "suits.",
        ],
        explanation=f"It is 1/4 × 0 + 3/4 × log₂ 3 = {_SUIT.topic - _SUIT.shared:.3f} bits. You began with "
        f"2, so the answer gives {_SUIT.shared:.3f} bits about your suit.",
    ),
    Prediction(
        id="11-less-sure",
        title="Can the truth confuse you?",
        prompt="Nobody slips. You care only about whether your card is a king. **Can a true answer leave "
        "you less sure about that than you were before?**",
        options={
            "never": "No. A true answer can only help.",
            "sometimes": "One answer can. But on average, a question cannot.",
            "average": "Yes, and some questions do so even on average.",
        },
        answer="sometimes",
        explanation="At our table, 3 of your 48 candidates are kings. You feel fairly sure that you have "
        f"none: the entropy is {entropy([3, 45]):.2f} bits. Now you hear that your card is higher than a 9. "
        f"That leaves 3 kings in 15, and the entropy rises to {entropy([3, 12]):.2f}. But a no would have "
        f"taken it to 0. The average is {15 / 48 * entropy([3, 12]):.2f}, which is lower than before. The "
        "average never goes up, for any question, so mutual information is never negative.",
    ),
    Number(
        id="11-sleepier",
        title="One slip in twenty",
        after="11-sleepy",
        prompt="Dee is more careful, and slips only one time in twenty, at random. Your card is as likely "
        "to be red "
        "as black, and you ask her whether it is red. **How many bits about its color can you expect?**",
        answer=1 - entropy([19, 1]),
        workings=[lambda r: 1 - r(r(19 / 20 * r(log2(20 / 19))) + r(1 / 20 * r(log2(20))))],
        mistakes=[
            Mistake(
                "share-for-bits", 0.95, "That is how often she is right. Work out the entropy that is left."
            ),
            Mistake(
                "bits-left", entropy([19, 1]), "That is what is still missing. Subtract it from the 1 bit."
            ),
            Mistake(
                "whole-answer", 1.0, "That is the entropy of her answer. Part of it is only about her slips."
            ),
            Mistake(
                "one-answer-only",
                1 - log2(20 / 19),
                "That is what you gain when she happens to be right. An entropy has a term for each outcome.",
            ),
        ],
        hints=[
            "Whatever she says, the color that she names has chance 19/20, and the other has chance 1/20.",
            "So `19/20 * log2(20/19) + 1/20 * log2(20)` bits are still missing. One bit was missing before.",
        ],
        explanation=f"After either answer, {entropy([19, 1]):.3f} bits are still missing. So she gives 1 − "
        f"{entropy([19, 1]):.3f} = {1 - entropy([19, 1]):.3f}. The same sum with 9/10 and 1/10 gives Ben's "
        f"{_SLEEPY.shared:.3f}.",
        reveal=lambda: bars_svg(bars("color", "me color Ana", Fraction(1, 20)), "the color"),
    ),
    Number(
        id="11-weather",
        title="Coats and weather",
        prompt="Today's weather has an entropy of 2 bits. Ana's choice of coat has an entropy of 1.5 bits. "
        "The two together have a joint entropy of 2.6 bits. **How many bits does her coat tell you about "
        "the weather?**",
        answer=_WEATHER.shared,
        mistakes=[
            Mistake(
                "whole-answer", 1.5, "That is all of the coat's bar. How much of it overlaps the weather's?"
            ),
            Mistake(
                "bits-left", 1.1, "That is H(weather | coat), which is still missing. How much was gained?"
            ),
            Mistake(
                "bits-left", 0.6, "That is H(coat | weather): the part of the coat's bar outside the overlap."
            ),
            Mistake(
                "subtracted-entropies",
                0.5,
                "That is how much longer one bar is than the other. It does not say how far they overlap.",
            ),
            Mistake(
                "no-overlap", 3.5, "That is the two bars end to end. Compare it with their joint length."
            ),
        ],
        hints=["Draw a bar of length 2 and one of length 1.5, so that together they cover only 2.6."],
        explanation="End to end, the bars would cover 3.5 bits. They cover only 2.6, so they overlap by "
        "0.9. The weather tells you the same 0.9 bits about her coat.",
        reveal=lambda: bars_svg(_WEATHER, "the weather", "the coat"),
    ),
    PickQuestion(
        id="11-face-card",
        title="A side bet",
        prompt="You have a bet on whether your card is a **face card**: a jack, queen or king. Nobody slips. "
        "**Which question tells you the most about that?** You should not need to work out any logarithms.",
        view=TABLE,
        answer=_asking(lambda question: _ABOUT_FACES[question] == _BEST_FOR_FACES),
        mistakes=[
            Mistake(
                "whole-answer",
                _asking(lambda question: question.relation.name in ("color", "suit", "parity")),
                "That answer has plenty of bits, but hardly any are about face cards. Both piles stay mixed.",
            ),
            Mistake(
                "even-cut",
                _by_rank("Ben") + _by_rank("Ana"),
                "That helps, but many other cards stay in the pile with the face cards. Can you cut closer "
                "to them?",
            ),
            Mistake("ties", _by_rank("Cy"), "Very close. On which side do you want the other 9s?"),
            Mistake(
                "long-shot", _by_rank("Dee"), "That finds the kings, but leaves the jacks and queens hidden."
            ),
        ],
        hints=["The perfect question would put the face cards in one pile, and all the rest in the other."],
        explanation="A cut just above Cy's 9 comes closest: only the 10s are on the wrong side. It gives "
        f"{_BEST_FOR_FACES:.2f} bits about the bet. The color question has a whole bit, but next to none of "
        "it is about the bet.",
    ),
    SPLIT,
    Number(
        id="11-ask-twice",
        title="Ask him again",
        prompt="Use the table above. **How many bits about your color do Cy's two answers give, together?**",
        answer=1 - _TWICE_LEFT,
        workings=[lambda r: 1 - r(r(20 / 32 * r(entropy([9, 1]))) + r(12 / 32))],
        mistakes=[
            Mistake(
                "added-gains",
                2 * _ONCE,
                "That doubles the gain of one answer. But the second answer partly repeats the first.",
            ),
            Mistake("bits-left", _TWICE_LEFT, "That is what is still missing. Subtract it from the 1 bit."),
            Mistake(
                "plain-average",
                1 - (entropy([9, 1]) + 1) / 2,
                "The four rows are not equally likely. Weigh each by its share of the 32 rounds.",
            ),
            Mistake(
                "one-answer-only",
                1 - entropy([9, 1]),
                "That is the gain when his two answers agree. Sometimes they do not.",
            ),
        ],
        hints=[
            "His answers agree in 20 of the 32 rounds, and disagree in 12.",
            "The conditional entropy is `20/32 * 0.469 + 12/32 * 1`. One bit was missing before.",
        ],
        explanation=f"On average {_TWICE_LEFT:.3f} bits are left, so the two answers give "
        f"{1 - _TWICE_LEFT:.3f}. The first gave {_ONCE:.3f}, so the second adds only "
        f"{1 - _TWICE_LEFT - _ONCE:.3f}. Repeating does help against slips, but no number of answers can "
        "give more than the 1 bit that was missing.",
    ),
    Prediction(
        id="11-greedy",
        title="Is greed good?",
        prompt="You want the tree that asks the fewest questions, on average. One question has a gain of "
        "exactly 0. Another has a gain of more than 0.3 bits. **Could the best tree begin with the first?**",
        options={
            "no": "No. It would waste a question.",
            "tie": "It could tie with the other, but never beat it.",
            "yes": "Yes. It could beat every tree that begins with the other.",
        },
        answer="yes",
        explanation="It can. A gain measures what a question tells you by itself, and not what it "
        "prepares. One of the puzzles below is like this. Find out how it works.",
    ),
    Choice(
        id="11-two-switches",
        title="The light on the stairs",
        after="11-greedy",
        prompt="A light has two switches, one upstairs and one downstairs. It is on when they point the "
        "same way. All four ways of setting them are equally likely. **Tick every statement that is true.**",
        options={
            "alone": "The upstairs switch alone gives 0 bits about the light.",
            "half": "Each switch alone gives half a bit about the light.",
            "second": "Once you know the upstairs switch, the downstairs one gives 1 bit about the light.",
            "two": "The two switches together give 2 bits about the light.",
        },
        answer={"alone", "second"},
        mistakes=[
            *(
                Mistake(
                    "added-gains",
                    ticked,
                    "The bit is not shared out between them. If the upstairs switch is up, how likely is "
                    "the light to be on?",
                )
                for ticked in ({"half"}, {"half", "second"}, {"alone", "half", "second"})
            ),
            Mistake(
                "whole-answer",
                {"alone", "second", "two"},
                "The switches have 2 bits between them. But how many bits were missing about the light?",
            ),
        ],
        hints=[
            "List the four worlds. Split them by the upstairs switch, and look at the light in each pile."
        ],
        explanation="Whichever way one switch points, the light is on in half of the worlds, so it gives 0 "
        "bits. The other switch then settles it, and gives 1. By the chain rule, the two give 0 + 1 = 1 "
        "bit, which is all that was missing.",
    ),
    GAIN,
    Choice(
        id="11-which-coin",
        title="Which coin?",
        prompt="Now suppose that you care only about **which** coin is fake, and not whether it is heavy "
        "or light. Reason it out, or change `n` in the notebook. **Which first weighing gives the most bits "
        "about "
        "that?**",
        options={str(n): f"{n} against {n}." for n in (2, 3, 4, 6)},
        answer="3",
        mistakes=[
            Mistake(
                "whole-answer",
                "4",
                "That gives the most about the whole world. But does it matter here which side goes down?",
            ),
            Mistake("even-cut", "6", "One side must go down. Can you then rule out any coin?"),
            Mistake(
                "long-shot",
                "2",
                "That cuts the coins into 4 on the balance and 8 off it. Can you cut better?",
            ),
        ],
        hints=[
            "In the notebook, read the second line of output for each `n`.",
            "If the left side goes down, the fake coin may be a heavy one on the left, or a light one on "
            "the right. So all that you learn about which coin it is, is whether it is on the balance.",
        ],
        explanation="Three against three puts half of the coins on the balance, and gives 1 bit about "
        f"which is fake. Four against four gives {entropy([8, 4]):.3f}, and six against six gives "
        "0.\n\nAnd yet the greedy choice is wrong once more. Begin with four against four, and three "
        "weighings can always find the coin. Begin with three against three, and they cannot.",
    ),
]
