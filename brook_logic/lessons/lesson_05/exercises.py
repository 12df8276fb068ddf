"""Lesson 5: information is counted in halvings, and a question is worth the average of its answers."""

from collections.abc import Callable, Iterator
from math import ceil, log, log2

from brook_logic.cards import DECK
from brook_logic.lessons.lesson_05.away import WORDLE
from brook_logic.lessons.our_table import TABLE
from brook_logic.render.grid import set_cells, view_cells, with_split
from brook_logic.render.svg import grid_svg
from brook_logic.solver.entropy import entropy
from brook_logic.solver.view import View
from brook_logic.teach.exercises.exercise import Mistake
from brook_logic.teach.exercises.function import Function
from brook_logic.teach.exercises.misreadings import usual_mistakes
from brook_logic.teach.exercises.number import Number, bits_workings
from brook_logic.teach.exercises.picks import PickQuestion, Prediction

TITLE = "Bits"

SIXTEEN = DECK.where(lambda card: card.rank >= 10)
ABOVE_CY = TABLE.hear("me > Cy", True)
HEARTS = TABLE.hear("me suit Ana", True)

_ALL = len(TABLE.candidates)
_YES = len(ABOVE_CY.candidates)
_NO = _ALL - _YES
_ON_YES, _ON_NO = log2(_ALL / _YES), log2(_ALL / _NO)

_LONG_SHOT = TABLE.split("me < Ana")
_HIT, _MISS = len(_LONG_SHOT.yes), len(_LONG_SHOT.no)
_ON_HIT, _ON_MISS = log2(_ALL / _HIT), log2(_ALL / _MISS)

_THIRD = _ALL // 3
_BEST_CUT = max(range(_ALL + 1), key=lambda yes: entropy([yes, _ALL - yes]))

_SPAM_AFTER = 6 / 8 * entropy([2, 4])
_SECOND = HEARTS.best_questions()
_THREE_WAYS = [
    len(TABLE.candidates.where(lambda card: card.suit == "hearts")),
    len(TABLE.candidates.where(lambda card: card.suit == "diamonds")),
    len(TABLE.candidates.where(lambda card: card.color == "black")),
]


def expected_gain(yes: int, no: int) -> float:
    total = yes + no
    gain = 0.0
    for left in [yes, no]:
        if left > 0:
            gain += left / total * log2(total / left)
    return gain


def _adding(term: Callable[[int, int], float], skip_empty: bool = True) -> Callable[[int, int], float]:
    """A student's `expected_gain` that adds up `term(left, total)` for the two answers."""
    return lambda yes, no: sum(term(left, yes + no) for left in (yes, no) if left or not skip_empty)


def _both_ways(label: str, term: Callable[[int, int], float], message: str) -> list[Mistake]:
    """A first try has seldom thought of an answer that cannot happen, and earns the same diagnosis."""
    return [Mistake(label, _adding(term, skip_empty), message) for skip_empty in (True, False)]


def _rounding(places: int) -> Callable[[int, int], float]:
    return lambda yes, no: round(expected_gain(yes, no), places)


def _cuts() -> Iterator[tuple[int, int]]:
    yield from [(12, 36), (24, 24), (1, 3), (5, 2)]
    for view in (TABLE, HEARTS):
        yield from dict.fromkeys((len(split.yes), len(split.no)) for split in view.best_questions())


def _split_picture(view: View, question: str, title: str) -> Callable[[], str]:
    return lambda: grid_svg(with_split(view_cells(view, recent=0), view.split(question)), title)


def _sixteen_picture() -> str:
    return grid_svg(set_cells(SIXTEEN), "Your card is one of these sixteen")


EXERCISES = [
    Number(
        id="05-sixteen",
        title="Sixteen cards",
        prompt="You may ask any yes-or-no questions that you like, one after another. **What is the smallest "
        "number of questions that is sure to get you down to one card,** however unlucky you are?",
        picture=_sixteen_picture,
        answer=int(log2(len(SIXTEEN))),
        mistakes=[
            *(
                Mistake(
                    "one-at-a-time",
                    questions,
                    "That would do, if you asked about one card at a time. But a single question, such as "
                    "“Is it red?”, can rule out many cards at once.",
                )
                for questions in (len(SIXTEEN) - 1, len(SIXTEEN))
            ),
            Mistake(
                "halved-once",
                len(SIXTEEN) // 2,
                "Eight is how many cards a good first question leaves. Can you play the same trick again?",
            ),
            Mistake(
                "counted-stops",
                int(log2(len(SIXTEEN))) + 1,
                "Close. Write down how many cards are left at each stage, and count the steps between your "
                "numbers. The last card needs no question.",
            ),
            Mistake(
                "counted-on-luck",
                1,
                "One lucky question might do it. You need a number that works on your worst day.",
            ),
        ],
        hints=[
            "With bad luck, you always get the answer that leaves more cards. So make both answers leave the "
            "same number.",
            "“Is it red?” leaves 8 cards, whatever the answer. Carry on from there.",
        ],
        explanation="Cut the cards in half each time: 16 → 8 → 4 → 2 → 1. You might ask “Is it red?”, then "
        "for the suit, then “Is it a queen or a king?”, and then for the rank. Three questions cannot be "
        "enough: they have only 2 × 2 × 2 = 8 patterns of yes and no, and there are 16 cards to tell apart.",
    ),
    Prediction(
        id="05-million",
        title="One in a million",
        prompt="Now a friend thinks of a whole number from one to a million. Do not work it out; go by feel. "
        "**How many yes-or-no questions are sure to find it?**",
        options={"20": "About 20.", "100": "About 100.", "1000": "About 1,000.", "250000": "About 250,000."},
        answer=str(ceil(log2(1_000_000))),
        explanation="Keep asking “Is it in the top half of what is left?” Ten halvings make a list 1,024 "
        "times shorter, so they take a million down to about a thousand. Ten more take that down to one. "
        "Twice as many numbers would cost you only one more question.",
    ),
    Number(
        id="05-one-answer",
        title="Weigh an answer",
        prompt="**How many bits did this answer give you?** Give two decimal places, or let the box do the "
        "arithmetic: it understands things like `log2(10/3)`.",
        view=ABOVE_CY,
        answer=_ON_YES,
        workings=bits_workings(_ALL, _YES),
        mistakes=[
            Mistake(
                "one-bit-each",
                1.0,
                "An answer gives exactly one bit only if it leaves exactly half. This one leaves fewer.",
            ),
            Mistake(
                "bits-left",
                log2(_YES),
                "That is how many bits are still missing after the answer. How many did it give you?",
            ),
            Mistake(
                "upside-down",
                -_ON_YES,
                "The fraction is upside down. Put the larger number, the count before the answer, on top.",
            ),
            Mistake(
                "no-logarithm",
                _ALL / _YES,
                "That is how many times smaller your list became. Now turn it into halvings, with `log2`.",
            ),
            Mistake(
                "subtracted-counts",
                log2(_NO),
                "You took the logarithm of the number ruled out. Divide the two counts: before / after.",
            ),
            Mistake("no-as-yes", _ON_NO, "Divide by the cards that are left, not by those ruled out."),
            *(
                Mistake(
                    "forgot-in-sight", log2(before / after), "Leave the cards in sight out of both counts."
                )
                for before, after in ((len(DECK), _YES + 1), (len(DECK), _YES))
            ),
            *usual_mistakes(ABOVE_CY, lambda cards: log2(_ALL / len(cards))),
        ],
        hints=[
            f"You had {_ALL} candidates. How many of them are higher than a 9? Mind Dee's king.",
            f"The answer took you from {_ALL} to {_YES}. The bits are log2(before / after).",
        ],
        explanation=f"You went from {_ALL} candidates to {_YES}, and log₂({_ALL}/{_YES}) = {_ON_YES:.2f}. "
        "That makes sense: one halving would have left 24, and two would have left 12.",
    ),
    Prediction(
        id="05-long-shot",
        title="The long shot",
        prompt=f"A yes to “Is my card lower than Ana's 2♥?” gives {_ON_HIT:.2f} bits. The color question "
        "always gives 1. Suppose that you ask the long shot at this table in deal after deal. **How many "
        "bits does it give, on average?**",
        options={
            "two": "Nearly 2. The big wins make it the better question.",
            "one": "Exactly 1. It evens out, as for any yes-or-no question.",
            "under-one": "A little under 1.",
            "under-half": "Less than half a bit.",
        },
        answer="under-half" if _LONG_SHOT.bits < 0.5 else "under-one",
        explanation=f"Think of {_ALL} deals, one for each card that you could hold. In {_HIT} of them you "
        f"have an ace, and get your {_ON_HIT:.2f} bits. In the other {_MISS} you hear no, which rules out "
        f"almost nothing: log₂({_ALL}/{_MISS}) = {_ON_MISS:.2f} bits. All told that is about "
        f"{_ALL * _LONG_SHOT.bits:.0f} bits in {_ALL} deals, or **{_LONG_SHOT.bits:.2f} bits** a deal.\n\n"
        "It is a lottery ticket. The prize is big for the very reason that you will seldom get it.",
        reveal=_split_picture(TABLE, "me < Ana", f"{_HIT} big prizes, and {_MISS} tiny ones"),
    ),
    Number(
        id="05-by-hand",
        title="Weigh a question",
        prompt="You are thinking of asking “Is my card higher than Cy's 9♦?” You have already weighed its "
        "yes. **What is the expected gain of the question, in bits?** Give three decimal places, or type the "
        "whole sum.",
        view=TABLE,
        answer=entropy([_YES, _NO]),
        workings=[
            lambda r: r(r(_YES / _ALL) * r(_ON_YES)) + r(r(_NO / _ALL) * r(_ON_NO)),
            lambda r: -sum(r(side / _ALL) * log2(r(side / _ALL)) for side in (_YES, _NO)),
        ],
        mistakes=[
            Mistake(
                "plain-average",
                (_ON_YES + _ON_NO) / 2,
                "You averaged the two answers as if they were equally likely. A no comes more often here, "
                "so it has to count for more.",
            ),
            Mistake(
                "no-weights",
                _ON_YES + _ON_NO,
                "You will hear only one of the two answers. Multiply the bits of each by its chance.",
            ),
            Mistake("yes-only", _ON_YES, "That is what a yes gives. You might hear a no."),
            Mistake(
                "one-branch",
                _YES / _ALL * _ON_YES,
                "That is the share of the yes. A no rules out cards too, so add its share.",
            ),
            Mistake(
                "swapped-weights",
                (_NO * _ON_YES + _YES * _ON_NO) / _ALL,
                "The chances have changed places. The answer with more bits is the rarer one.",
            ),
            Mistake(
                "one-bit-each", 1.0, "That would need the two answers to leave the same number of cards."
            ),
        ],
        hints=[
            f"A yes leaves {_YES} of the {_ALL} cards, and a no leaves {_NO}. Make a table like the one "
            "above.",
            f"The row for yes comes to `{_YES}/{_ALL} * log2({_ALL}/{_YES})`. Add the row for no.",
        ],
        explanation=f"A yes has chance {_YES}/{_ALL} and gives {_ON_YES:.3f} bits. A no has chance "
        f"{_NO}/{_ALL} and gives {_ON_NO:.3f}. So you can expect {_YES / _ALL * _ON_YES:.3f} + "
        f"{_NO / _ALL * _ON_NO:.3f} = {entropy([_YES, _NO]):.3f} bits, a little more than from the suit.",
    ),
    Prediction(
        id="05-best-cut",
        title="Somewhere in between",
        prompt=f"An even cut of your {_ALL} cards always gives 1 bit. If only {_THIRD} cards get a yes, then "
        f"that yes gives {log2(_ALL / _THIRD):.2f} bits, and it still comes one time in three. You may cut "
        "the cards anywhere that you like. **Which cut has the highest expected gain?**",
        options={
            "third": f"About {_THIRD} against {_ALL - _THIRD}. It beats 1 bit comfortably.",
            "nearly-even": "One that is just off the middle. It beats 1 bit by very little.",
            "even": "The even cut. Nothing beats 1 bit.",
        },
        answer="even" if 2 * _BEST_CUT == _ALL else "nearly-even",
        explanation=f"No cut does better. With {_THIRD} cards, the yes does earn a little more than "
        f"its half of a bit: 1/3 × {log2(3):.3f} = {log2(3) / 3:.3f}. But the no falls further, to 2/3 × "
        f"{log2(3 / 2):.3f} = {2 / 3 * log2(3 / 2):.3f}, and the total is only {entropy([1, 2]):.3f}.\n\n"
        "That is just one cut, so you should not be convinced yet. Below, you can try them all.",
    ),
    Function(
        id="05-expected-gain",
        title="Teach Python to weigh a question",
        prompt="Finish `expected_gain` in the cell above, and run the cell. `yes` and `no` are the numbers "
        "of candidates that each answer would leave. Either may be 0.",
        answer=expected_gain,
        cases=_cuts,
        mistakes=[
            Mistake(
                "empty-answer",
                _adding(lambda left, total: left / total * log2(total / left), skip_empty=False),
                "The sum is right, but it trips over an answer that leaves 0 cards. That answer never comes, "
                "so skip it.",
            ),
            *_both_ways(
                "plain-average",
                lambda left, total: log2(total / left) / 2,
                "Your function takes the plain average of the two answers. Weight each by its chance.",
            ),
            *_both_ways(
                "no-weights",
                lambda left, total: log2(total / left),
                "Your function adds the bits of both answers. Multiply each by its chance first.",
            ),
            *_both_ways(
                "upside-down",
                lambda left, total: left / total * log2(left / total),
                "The size is right and the sign is wrong. Inside `log2`, the total goes on top.",
            ),
            *_both_ways(
                "bits-left",
                lambda left, total: left / total * log2(left),
                "Your function gives the bits that will still be missing. The gain is what went away.",
            ),
            *_both_ways(
                "natural-log",
                lambda left, total: left / total * log(total / left),
                "Python's `log` is a different logarithm. Halvings need `log2`.",
            ),
            *(
                Mistake(
                    "rounded",
                    _rounding(places),
                    "Your sum is right. Leave out the `round`: whoever uses the result can round it.",
                )
                for places in (2, 3, 4)
            ),
        ],
        hints=[
            "Start with `total = yes + no`. A yes has chance `yes / total`, and gives `log2(total / yes)` "
            "bits.",
            "Start a sum at 0. If `yes > 0`, add its chance times its bits. Do the same for `no`.",
        ],
        explanation="Each answer that can happen adds its chance times its bits. If only one can happen, "
        "it gives log₂(1) = 0 bits: a question whose answer you know is worth nothing.",
    ),
    PickQuestion(
        id="05-second-question",
        title="The best second question",
        prompt="You asked for the suit and were lucky. **Find a second question with the highest expected "
        "gain.** You should need no logarithms.",
        view=HEARTS,
        answer=[split.question for split in _SECOND.best()],
        mistakes=[
            Mistake(
                "already-known",
                [split.question for split in _SECOND if not split.bits],
                "All your candidates would get the same answer to that, so it gives 0 bits. Judge a question "
                "by the cards that are left now.",
            ),
            Mistake(
                "nearly-even",
                [split.question for split in _SECOND if abs(len(split.yes) - len(split.no)) == 2],
                "Close: that cuts your twelve cards into 7 and 5. Remember that the 2♥ is not among them. "
                "There is a perfect cut.",
            ),
            Mistake(
                "long-shot",
                [split.question for split in _SECOND if min(len(split.yes), len(split.no)) == 1],
                "One answer would settle your card, but it comes only 1 time in 12. On average, a more even "
                "cut tells you more.",
            ),
        ],
        hints=[
            "Your candidates are the hearts, without the 2♥. That is twelve cards.",
            "Look for a question that gets a yes for exactly six of them.",
        ],
        explanation="Six of your hearts are higher than Ben's 7 and six are not, so that cut gives a full "
        "bit. The color question, the best of all a moment ago, now gives nothing. A question has no value "
        "of its own: its value depends on what you know already.",
        reveal=_split_picture(HEARTS, "me > Ben", "“Is my card higher than Ben's?” Six against six"),
    ),
    Number(
        id="05-three-answers",
        title="Three answers",
        prompt="Back to the start of the round. Dee bends the rules: she will tell you “heart”, “diamond” or "
        "“black”, whichever is true of your card. **What is the entropy of her answer, in bits?**",
        view=TABLE,
        answer=entropy(_THREE_WAYS),
        mistakes=[
            Mistake(
                "equally-likely",
                log2(len(_THREE_WAYS)),
                "That would be right for three equally likely answers. “Black” covers two suits.",
            ),
            Mistake(
                "plain-average",
                sum(log2(_ALL / size) for size in _THREE_WAYS) / len(_THREE_WAYS),
                "Your three surprisals are right, but they do not come equally often. Weight each by its "
                "chance.",
            ),
            Mistake(
                "no-weights",
                sum(log2(_ALL / size) for size in _THREE_WAYS),
                "You will hear only one of the three. Multiply each surprisal by its chance before you add.",
            ),
            Mistake(
                "one-bit-each",
                1.0,
                "One bit is the limit for two answers. Even “black”, the least that Dee can say, gives 1.",
            ),
        ],
        hints=[
            "The three answers leave 12, 12 and 24 of your 48 cards. How many halvings is each?",
            "Two answers have chance 1/4 and give 2 bits. One has chance 1/2 and gives 1 bit.",
        ],
        explanation=f"It is 1/4 × 2 + 1/4 × 2 + 1/2 × 1 = {entropy(_THREE_WAYS):g} bits. You can check it "
        "with yes-or-no questions. Ask “Is it black?”, and half the time you are done. The other half, you "
        "need one more question. That is one and a half questions, on average.\n\nWrite yes as 1 and no as "
        "0, and you have a code: 1 for black, 01 for a heart, 00 for a diamond. Short codes for likely "
        "things are how a phone packs a photo, and a row of these can be read in only one way, with no "
        "spaces. Shannon proved that no code of 0s and 1s **that can be read like that** is shorter, on "
        "average, than the entropy. (0, 1 and 00 would be shorter. But is 00 one answer, or two?)",
    ),
    Number(
        id="05-spam",
        title="Spam or not?",
        optional=True,
        prompt="The filter tries a third question on the same eight emails. Two of them contain the word "
        "“prize”, and both of those are spam. **What is the information gain of “Does it contain ‘prize’?”, "
        "if all that you care about is “spam or not?”**",
        answer=entropy([4, 4]) - _SPAM_AFTER,
        workings=[lambda r: 1 - r(6 / 8 * r(entropy([2, 4])))],
        mistakes=[
            Mistake(
                "entropy-of-answer",
                entropy([2, 6]),
                "That is the entropy of the answer itself, and only part of it is about spam. Work out the "
                "entropy of “spam or not?” before, and after each answer.",
            ),
            Mistake(
                "bits-left",
                _SPAM_AFTER,
                "That is the entropy that you expect afterwards. Take it from the entropy before.",
            ),
            Mistake(
                "yes-only",
                1.0,
                "A yes does take you from 1 bit to none. But only two of the eight emails get a yes.",
            ),
            Mistake(
                "one-branch",
                2 / 8,
                "That is the share of the yes. A no tells you a little too: it leaves 2 spam against 4 good.",
            ),
            Mistake(
                "one-pile",
                entropy([2, 4]),
                "That is the entropy in the no pile, and you need it. Weight each pile's entropy by its "
                "chance, and take the total from the 1 bit that you began with.",
            ),
            Mistake(
                "no-weights",
                entropy([4, 4]) - entropy([2, 4]),
                "That is what a no gains. A yes gains more, so weight each by its chance.",
            ),
            Mistake(
                "plain-average",
                entropy([4, 4]) - entropy([2, 4]) / 2,
                "The two answers are not equally likely. Six of the eight emails get a no.",
            ),
        ],
        hints=[
            "Before, it is 4 spam against 4 good: 1 bit. After a yes, you are sure: 0 bits.",
            f"After a no, it is 2 spam against 4 good, which has entropy {entropy([2, 4]):.3f}. How often "
            "is it a no?",
        ],
        explanation="You start with 1 bit. A yes, with chance 2/8, leaves 0. A no, with chance 6/8, leaves "
        f"2 spam against 4 good, or {entropy([2, 4]):.3f} bits. So you expect {_SPAM_AFTER:.3f} afterwards, "
        f"and the gain is {1 - _SPAM_AFTER:.3f} bits. That beats the link, although the cut is less "
        "even.\n\nA program can do this for every word, ask about the best one, and start again on each of "
        "the two piles. The chart of questions that it ends up with is called a **decision tree**.",
    ),
    WORDLE,
]
