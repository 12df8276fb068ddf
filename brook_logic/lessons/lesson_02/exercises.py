"""Lesson 2: negation, conjunction, disjunction and De Morgan's laws."""

from collections import Counter
from collections.abc import Iterator
from itertools import permutations

from brook_logic._support.card_spelling import RANK_LABELS
from brook_logic._support.wording import card_listing
from brook_logic.cards import DECK, CardSet
from brook_logic.lessons.lesson_02.away import BUG_HUNT
from brook_logic.lessons.our_table import FIRST, TABLE
from brook_logic.render import shapes
from brook_logic.render.grid import set_cells, with_rings
from brook_logic.render.svg import grid_svg
from brook_logic.teach.exercises.exercise import Mistake
from brook_logic.teach.exercises.function import Function
from brook_logic.teach.exercises.number import Number
from brook_logic.teach.exercises.picks import Choice, PickCards, PickQuestion, Prediction
from brook_logic.teach.exercises.pictures import candidates_picture
from brook_logic.teach.exercises.statements import SIMPLE

TITLE = 'What "no" tells you'

RED, ODD, HEART, FACE = (SIMPLE[words] for words in ("red", "odd", "a heart", "a face card"))


def _left(question: str, yes: bool) -> CardSet:
    return TABLE.hear(question, yes).candidates


TWO_NOES = TABLE.hear("me > Ben", False).hear("me < Ben", False)
NEITHER = TABLE.hear("me > Ana", False).hear("me color Ana", False)
CONFESSED = TABLE.candidates - FIRST.candidates
_BOTH_WRONG = FIRST.with_answers(answer.flipped() for answer in FIRST.answers).candidates

DEALS = Counter((mine.rank, theirs.rank) for mine, theirs in permutations(DECK, 2))
"""For each pair of ranks, the number of ways to deal it to two players."""
TIES = sum(DEALS[rank, rank] for rank in range(1, 14))


def _rank_pairs() -> str:
    left, top, width, height = 84, 62, 37, 22
    parts = [
        shapes.text(left + 6.5 * width, 24, "Ben's rank", shapes.GOLD, anchor="middle", bold=True),
        shapes.text(10, top + 6.3 * height, "Your", shapes.GOLD, bold=True),
        shapes.text(10, top + 7.1 * height, "rank", shapes.GOLD, bold=True),
    ]
    for place, label in enumerate(RANK_LABELS):
        parts.append(shapes.text(left + (place + 0.5) * width, top - 10, label, anchor="middle"))
        parts.append(shapes.text(left - 14, top + place * height + 15, label, anchor="middle"))
    for (mine, theirs), ways in DEALS.items():
        x, y, tie = left + (theirs - 1) * width, top + (mine - 1) * height, mine == theirs
        fill = shapes.GOLD if tie else "#256b53"
        ink = shapes.BLACK if tie else shapes.CHALK
        parts.append(shapes.box(x + 1, y, width - 2, height - 2, fill, 3))
        parts.append(shapes.text(x + width / 2, y + 15, str(ways), ink, 12, "middle", bold=tie))
    caption = f"Ways to deal each pair of ranks. The diagonal holds {TIES} of the {DEALS.total():,}."
    bottom = top + 13 * height + 22
    return shapes.picture(shapes.WIDTH, bottom + 14, caption, *parts, shapes.text(14, bottom, caption))


def exactly_one(first: CardSet, second: CardSet) -> CardSet:
    return (first | second) & ~(first & second)


def _pairs_of_sets() -> Iterator[tuple[CardSet, ...]]:
    yield from permutations(map(CardSet, ["AH 2H", "2H 3H", "KS", "AH 2H 3H KS"]), 2)
    yield from permutations([RED, ODD, HEART, FACE], 2)


EXERCISES = [
    PickCards(
        id="02-two-noes",
        title="Two noes",
        prompt="Nobody has lied, and nobody has made a mistake. **Click every card that could be yours.**",
        view=TWO_NOES,
        answer=TWO_NOES.candidates,
        mistakes=[
            Mistake(
                "forgot-in-sight",
                SIMPLE["a 7"],
                "You have the rank. But one of those four is on Ben's forehead.",
            ),
            Mistake(
                "ties",
                _left("me < Ben", True),
                "You read “not higher” as “lower”. But the second answer says that your card is not lower, "
                "either. Is there a third way for two cards to compare?",
            ),
            Mistake(
                "one-answer-only",
                _left("me > Ben", False),
                "Those cards fit the first answer. Now try each of them on the second.",
            ),
        ],
        hints=[
            "Suppose that you hold the 9♥. Which answer would have been a yes? Now suppose the 4♣.",
            "Which number is neither more than 7 nor less than 7?",
        ],
        explanation="A card that is neither higher nor lower than a 7 is a 7. Ben has one, so yours is the "
        f"{card_listing(TWO_NOES.candidates, 'or')}. Two noes took you from {len(TABLE.candidates)} worlds "
        f"to {len(TWO_NOES.candidates)}, which is better than the two yeses of your very first round. Ana "
        "can keep her pity.",
    ),
    PickQuestion(
        id="02-opposite",
        title="The other answer",
        prompt="Think of the question “Is my card higher than Cy's?” **Find the question that always gets "
        "the other answer:** yes when this one gets a no, and no when this one gets a yes.",
        view=TABLE,
        answer=[s.question for s in TABLE.best_questions() if s.yes == _left("me > Cy", False)],
        mistakes=[
            Mistake(
                "ties",
                ["me < Cy"],
                "Suppose that you hold the 9♠. Is it higher than Cy's? No. Is it lower? No again. The two "
                "questions must never agree.",
            ),
            Mistake(
                "no-as-yes",
                ["me > Cy", "me >= Cy"],
                "With the K♠, that gets a yes, and so does “higher than Cy's”. The two questions must "
                "never agree.",
            ),
        ],
        hints=[
            "Which ranks get a no to “higher than Cy's 9♦”? List them all.",
            "You need a question about Cy that gets a yes for everything from the ace to the 9, with the 9 "
            "included.",
        ],
        explanation="Two ranks can compare in three ways: higher, lower, or level, which is a **tie**. "
        "“Not higher” strikes out one and leaves two, so it means “lower or tied”: **at most as "
        "high**.\n\nIn the same way, “not lower” means “at least as high”. A tie always belongs to exactly "
        "one of a statement and its negation.",
    ),
    Prediction(
        id="02-how-often",
        title="Ben's bet",
        prompt="Take a full deck, and list every way to deal one card to you and one to Ben. **In how many "
        "of those deals do “higher than Ben's?” and “at least as high as Ben's?” get different answers?**",
        options={
            "4": "One deal in 4.",
            "13": "One deal in 13.",
            "17": "One deal in 17.",
            "52": "One deal in 52.",
            "169": "One deal in 169.",
        },
        answer=str(DEALS.total() // TIES),
        mistakes=[
            Mistake(
                "forgot-in-sight",
                "13",
                "There are 13 ranks, so one in 13 is the natural guess. But Ben is wearing one of the four "
                "cards of his rank.",
            ),
            Mistake(
                "one-rank-only",
                "169",
                "That is roughly how often you both hold sevens. A tie in any other rank counts too.",
            ),
        ],
        explanation="They differ just when the ranks tie. Deal Ben any card. Of the 51 that are left for "
        f"you, only 3 share its rank, and 3 in 51 is 1 in {DEALS.total() // TIES}.\n\nThe table counts it "
        f"the long way. Two different ranks can be dealt in 4 × 4 = {DEALS[1, 2]} ways, but a tie in only 4 "
        f"× 3 = {DEALS[1, 1]}, since you cannot both hold the same card.\n\nSo Ben is nearly right, and "
        "that is the danger. Ties come often enough to lose you a card, and seldom enough that you will "
        "not be looking out for it.",
        reveal=_rank_pairs,
    ),
    Number(
        id="02-or",
        title="Hearts or face cards",
        prompt="The jacks, queens and kings are the **face cards**. **For how many of the 52 cards is “My "
        "card is a heart OR a face card” true?**",
        answer=len(HEART | FACE),
        mistakes=[
            Mistake(
                "double-counted",
                len(HEART) + len(FACE),
                "You added the hearts to the face cards. How many times did you count the Q♥?",
            ),
            Mistake(
                "exclusive-or",
                len(HEART ^ FACE),
                "You left out the cards that are both. In logic, OR lets those in.",
            ),
            Mistake(
                "and-for-or",
                len(HEART & FACE),
                "Those are the cards that are a heart AND a face card. For OR, one of the two is enough.",
            ),
        ],
        hints=[
            "Count the hearts first. Every one of them is in.",
            "Now add the face cards that you have not counted yet.",
        ],
        explanation=f"There are {len(HEART)} hearts and {len(FACE)} face cards, but the "
        f"{card_listing(HEART & FACE)} are on both lists, and must be counted only once: {len(HEART)} + "
        f"{len(FACE)} − {len(HEART & FACE)} = {len(HEART | FACE)}.",
        reveal=lambda: grid_svg(
            with_rings(set_cells(HEART | FACE), HEART & FACE),
            "OR is every white card. AND is the ringed ones.",
        ),
    ),
    Prediction(
        id="02-not-both",
        title="The double question",
        prompt="Cy holds the 9♦, so you have in effect asked, “Is my card red AND odd?” The answer is no. "
        "**Which of these says just what you have learned?**",
        options={
            "and": "My card is black and even.",
            "or": "My card is black or even, or both.",
            "one": "My card is black or even, but not both.",
            "nothing": "Nothing, since I cannot tell which half got the no.",
        },
        answer="or" if ~(RED & ODD) == ~RED | ~ODD else "and",
        mistakes=[
            Mistake(
                "negated-each-part",
                "and",
                "It is natural to turn each word round and leave the “and” alone. But try the 3♣.",
            ),
            Mistake("exclusive-or", "one", "Try the 4♣, which is both black and even. It gets a no as well."),
        ],
        explanation="An AND needs both halves, so one false half is enough to sink it. The 3♣ gets a no "
        "for being black, the 4♥ for being even, and the 4♣ for both. Of the whole deck, the no rules out "
        f"only the {len(RED & ODD)} red odd cards, and leaves {len(~(RED & ODD))}. “Black and even” would "
        f"have left just {len(~RED & ~ODD)}.",
        reveal=lambda: grid_svg(
            with_rings(set_cells(~(RED & ODD)), ~RED & ~ODD),
            "Every white card gets a no",
            "Only the ringed ones are black and even.",
        ),
    ),
    PickCards(
        id="02-neither",
        title="A better double question",
        prompt="In a new round you ask just one question: “Is my card higher than Ana's OR the same color "
        "as Ana's?” The answer is no. **Click every card that could be yours.**",
        view=TABLE,
        answer=NEITHER.candidates,
        mistakes=[
            Mistake(
                "ties",
                _left("me < Ana", True) - RED,
                "Those belong, and there are more. “Not higher than a 2” is not the same as “lower than a "
                "2”.",
            ),
            Mistake(
                "ace-high",
                NEITHER.candidates - ODD,
                "Those belong, and there are more. In Brook the ace is 1, the lowest card.",
            ),
            Mistake(
                "negated-each-part",
                _left("me > Ana", False) | _left("me color Ana", False),
                "You turned each part round, but kept the OR. Try the K♠: it is higher than Ana's, so it "
                "would have got a yes.",
            ),
            Mistake(
                "one-answer-only",
                _left("me > Ana", False),
                "None of those is higher than Ana's. But a red one would have got a yes, for its color.",
            ),
            Mistake(
                "no-as-yes",
                _left("me > Ana", False) & RED,
                "Those are Ana's color, which would have been enough for a yes.",
            ),
        ],
        hints=[
            "An OR is false only when both of its parts are false.",
            "So your card is not higher than a 2, AND it is not red.",
        ],
        explanation="NOT (higher OR red) is (NOT higher) AND (NOT red): at most a 2, and black. That "
        f"leaves the {card_listing(NEITHER.candidates)}. A no to an OR is two answers for the price of one.",
        reveal=candidates_picture(NEITHER, "Neither higher than the 2♥ nor the same color"),
    ),
    Function(
        id="02-exactly-one",
        title="The waiter's “or”",
        optional=True,
        prompt="Finish `exactly_one` in the cell above, and run the cell. It gets two sets of cards, and "
        "should return the cards that are in **one of them but not in both**. Build it from `&`, `|` and "
        "`~`.",
        answer=exactly_one,
        cases=_pairs_of_sets,
        mistakes=[
            Mistake(
                "inclusive-or",
                lambda first, second: first | second,
                "That is the logician's OR. It still lets in the cards that are in both.",
            ),
            Mistake(
                "one-side-only",
                lambda first, second: first & ~second,
                "You have the cards that are only in the first set. Add those that are only in the second.",
            ),
            Mistake(
                "kept-neither",
                lambda first, second: ~(first & second),
                "“Not both” also lets in the cards that are in neither set.",
            ),
            Mistake(
                "python-words",
                lambda first, second: (first or second) and not (first and second),
                "The words `and`, `or` and `not` are for `True` and `False`. For sets, use `&`, `|` and `~`.",
            ),
        ],
        hints=[
            "Say it in words first: in the first OR the second, AND NOT in both.",
            "The cards that are in both are `first & second`.",
        ],
        explanation="`(first & ~second) | (second & ~first)` does as well. This is called **exclusive "
        "or**, and Python has a sign for it: `first ^ second`. It is how the statement builder finds the "
        "cards to ring.",
    ),
    Number(
        id="02-confession",
        title="Cy's confession",
        prompt=f"These answers left you {len(FIRST.candidates)} candidates. Then Cy, who gave them, looks "
        "ashamed. “I was not paying attention. **At least one of those answers was wrong.**” He will not say "
        "more. **How many candidates do you have now?**",
        view=FIRST,
        answer=len(CONFESSED),
        mistakes=[
            Mistake(
                "negated-each-part",
                len(_BOTH_WRONG),
                "You turned both answers into noes. That is one way for Cy to be wrong, but he may have "
                "got one of them right.",
            ),
            Mistake(
                "exclusive-or",
                len(CONFESSED - _BOTH_WRONG),
                "You counted the worlds in which exactly one answer was wrong. “At least one” allows both.",
            ),
            Mistake(
                "double-counted",
                len(CONFESSED) + len(_BOTH_WRONG),
                "That is more cards than there are in the deck. The cards that make both answers wrong "
                "were counted twice.",
            ),
            Mistake(
                "forgot-in-sight",
                len(~(HEART & SIMPLE["lower than 7"])),
                "Some of the cards that you counted are on other people's foreheads.",
            ),
            Mistake(
                "forgot-in-sight",
                len(~FIRST.candidates),
                "You started from 52, but four of those cards are in sight.",
            ),
            Mistake(
                "answers-kept",
                len(FIRST.candidates),
                "Those are the cards for which both answers were right. Cy has just told you that they were "
                "not.",
            ),
            Mistake(
                "learned-nothing",
                len(TABLE.candidates),
                "You are not quite back at the start. Could you hold the 3♥? Then both answers would have "
                "been right.",
            ),
        ],
        hints=[
            "Cy has told you: NOT (lower than a 7 AND a heart).",
            "You could count the OR that De Morgan gives you. It is quicker to start from your "
            f"{len(TABLE.candidates)} worlds, and ask which are now ruled out.",
        ],
        explanation="“At least one was wrong” is the negation of “both were right”. So the "
        f"{len(FIRST.candidates)} cards that were your candidates are now the only unseen ones that you can "
        f"rule out: {len(TABLE.candidates)} − {len(FIRST.candidates)} = {len(CONFESSED)}.\n\nDe Morgan "
        f"agrees. {len(_left('me < Ben', False))} of your worlds are at least a 7, "
        f"{len(_left('me suit Ana', False))} are not hearts, and {len(_BOTH_WRONG)} are on both lists: "
        f"{len(_left('me < Ben', False))} + {len(_left('me suit Ana', False))} − {len(_BOTH_WRONG)} = "
        f"{len(CONFESSED)}.",
    ),
    Choice(
        id="02-roller-coaster",
        title="The roller coaster",
        prompt="The sign says: “To ride, you must be at least 12 years old and taller than 140 cm.” Dee's "
        "brother does not qualify. **Which of these says exactly what you know about him?**",
        options={
            "and": "He is under 12, and he is at most 140 cm tall.",
            "shorter": "He is under 12, or he is shorter than 140 cm.",
            "twelve": "He is at most 12, or he is at most 140 cm tall.",
            "or": "He is under 12, or he is at most 140 cm tall.",
        },
        answer="or",
        mistakes=[
            Mistake(
                "negated-each-part",
                "and",
                "A tall ten-year-old is turned away too. Failing one test is enough.",
            ),
            Mistake(
                "ties",
                "shorter",
                "The “or” is right. But what happens to a boy of 13 who is exactly 140 cm tall?",
            ),
            Mistake(
                "ties",
                "twelve",
                "The “or” is right. But this also fits a tall boy of exactly 12, and he may ride.",
            ),
        ],
        hints=[
            "The sign is an AND. What does a NOT do to an AND?",
            "Negate each part, and watch the ties: exactly 12 years, and exactly 140 cm.",
        ],
        explanation="The AND becomes an OR. “Not at least 12” is “under 12”, and “not taller than 140 cm” "
        "is “at most 140 cm”. One short sign, and three chances to mistranslate it.",
    ),
    BUG_HUNT,
]
