"""Lesson 3: entailment, counterexamples and the shortest proof."""

from collections.abc import Iterator
from itertools import combinations

from brook_logic._support.wording import capital, card_listing
from brook_logic.cards import Card, CardSet
from brook_logic.lessons.lesson_03.away import PRIMES
from brook_logic.lessons.our_table import TABLE
from brook_logic.questions import Answer, Question
from brook_logic.solver.view import View
from brook_logic.teach.exercises.exercise import Mistake
from brook_logic.teach.exercises.function import Function
from brook_logic.teach.exercises.misreadings import misreadings
from brook_logic.teach.exercises.picks import Choice, PickCards, PickQuestion, Prediction
from brook_logic.teach.exercises.pictures import candidates_picture
from brook_logic.teach.exercises.statements import SIMPLE, Part

TITLE = "Forced or lucky?"

WINS = {
    "AH": TABLE.hear("me < Ana", True).hear("me suit Ana", True),
    "AS": TABLE.hear("me > Ana", False).hear("me suit Ben", True),
    "KS": TABLE.hear("me < Dee", False).hear("me color Dee", True),
}
"""Each right guess, and the view from which it was made."""

BOAST = View(
    {"Ana": "4S", "Ben": "JH", "Cy": "QD", "Dee": "8C"},
    won="QH KD",
    answers=[("me < Ben", False), ("me color Ana", False)],
)
STAR = View(
    {"Ana": "5S", "Ben": "7H", "Cy": "6C", "Dee": "6D"},
    won="6S",
    answers=[("me suit Ben", True), ("me > Ana", True), ("me < Ben", True)],
)
LONG = View(
    {"Ana": "5C", "Ben": "9H", "Cy": "7S", "Dee": "QS"},
    answers=[
        ("me <= Cy", True),
        ("me parity Cy", False),
        ("me suit Ana", True),
        ("me <= Ana", False),
        ("me >= Cy", False),
    ],
)
DIAMONDS = TABLE.hear("me suit Cy", True)
CLASH = TABLE.with_answers(
    [("me > Cy", False), ("me >= Dee", True), ("me suit Ben", True), ("me parity Ana", True)]
)

_ARGUMENTS = {
    "heart-red": (Part("a heart"), Part("red")),
    "red-heart": (Part("red"), Part("a heart")),
    "not-heart-not-red": (Part("a heart", negated=True), Part("red", negated=True)),
    "not-red-not-heart": (Part("red", negated=True), Part("a heart", negated=True)),
    "picture-odd": (Part("a face card"), Part("odd")),
    "seven-odd": (Part("a 7"), Part("odd")),
}
_VALID = {key for key, (premise, conclusion) in _ARGUMENTS.items() if premise.cards <= conclusion.cards}


def _said(view: View, answer: Answer) -> str:
    relation, target = answer.question.relation, answer.question.target
    return f"{capital(relation.phrase)} {target}'s {view.visible[target].symbol}? **{capital(answer.word)}.**"


def _with_strength(view: View, answer: Answer) -> str:
    ruled_out = view.unseen - view.with_answers([answer]).candidates
    return f"{_said(view, answer)} Alone, this rules out {len(ruled_out)} of the {len(view.unseen)} cards."


def _witnesses(view: View) -> dict[str, str]:
    return {str(answer.question): _said(view, answer) for answer in view.answers}


def _keys(answers: tuple[Answer, ...]) -> set[str]:
    return {str(answer.question) for answer in answers}


def _faulty_proofs(view: View, guess: str) -> Iterator[Mistake]:
    """Every choice of answers but the shortest proof, with what is wrong with it."""
    shortest = view.check(guess).proof
    for size in range(1, len(view.answers) + 1):
        for answers in combinations(view.answers, size):
            heard = view.with_answers(answers)
            if others := heard.candidates - guess:
                rival = max(others).symbol
                yield Mistake(
                    "gap-in-proof", _keys(answers), f"“Objection! The {rival} fits all that you ticked.”"
                )
            elif len(heard.check(guess).proof) < size:
                yield Mistake(
                    "spare-answer",
                    _keys(answers),
                    "That is a proof, but it would still be one with an answer left out.",
                )
            elif size > len(shortest):
                yield Mistake(
                    "not-the-shortest",
                    _keys(answers),
                    "That is a proof, with nothing to spare. But an answer that you left out can do the "
                    "work of two that you ticked.",
                )


def _second_questions(fewest: set[int]) -> list[Question]:
    """Those whose smaller pile of diamonds has one of these sizes."""
    return [s.question for s in DIAMONDS.best_questions() if min(len(s.yes), len(s.no)) in fewest]


def _flipped(view: View, wrong: Answer) -> View:
    return view.with_answers(answer.flipped() if answer == wrong else answer for answer in view.answers)


(_CULPRIT,) = (answer for answer in CLASH.answers if _flipped(CLASH, answer).candidates)
MENDED = _flipped(CLASH, _CULPRIT)


def verdict(candidates: CardSet, guess: Card) -> str:
    if len(candidates) == 0:
        return "contradictory"
    if guess not in candidates:
        return "impossible"
    if len(candidates) == 1:
        return "forced"
    return "possible"


def _candidates_and_guesses() -> Iterator[tuple[CardSet, Card]]:
    for cards in ("AH", "AH 2S", "AH 2S KD", ""):
        for guess in ("AH", "2S", "QC"):
            yield CardSet(cards), Card(guess)


EXERCISES = [
    Choice(
        id="03-three-wins",
        title="Three wins",
        prompt="Here are three ways that a round at this table might go. In each, you ask two questions, "
        "guess, and are right. **Tick every round in which you could not have been wrong.**",
        view=TABLE,
        options={
            guess: f"{' '.join(_witnesses(view).values())} You win with the {Card(guess).symbol}."
            for guess, view in WINS.items()
        },
        answer={guess for guess, view in WINS.items() if view.check(guess).kind == "forced"},
        mistakes=[
            Mistake(
                "lucky-for-forced",
                set(WINS),
                "All three guesses were right. But in one round, a second card would have got the very "
                "same answers.",
            ),
            Mistake(
                "forgot-in-sight",
                {"AH"},
                "That one is certain, and so is another. When you find a rival card, check that it is not "
                "on somebody's forehead.",
            ),
            Mistake(
                "ties",
                {"AH", "AS"},
                "In the second round, you know that your card is not higher than a 2. Does that make it an "
                "ace?",
            ),
            Mistake(
                "ace-high", {"KS"}, "That one is certain, and so is another. Which rank is lower than a 2?"
            ),
        ],
        hints=[
            "Forget what the card turned out to be. For each round, list the candidates.",
            "“Not higher than a 2” leaves aces and twos. “Not lower than a king” leaves only kings.",
        ],
        explanation="In the first round, the only heart below a 2 is the A♥. In the third, you hold a "
        "black king, and Dee has the K♣, so yours is the K♠. In the second, the "
        f"{card_listing(WINS['AS'].candidates)} both fit. You won the card, but you might just as well have "
        "lost it.",
    ),
    PickCards(
        id="03-objection",
        title="Your turn to object",
        prompt="Take Dee's part. After these answers, somebody in your seat guessed the K♥, won, and said "
        "“It had to be.” **Click a counterexample.**",
        view=BOAST,
        answer=BOAST.candidates - "KH",
        any_one=True,
        mistakes=[
            Mistake(
                "not-a-counterexample",
                CardSet("KH"),
                "That is the guess itself. You need a different card that fits just as well.",
            ),
            *(
                mistake._replace(answer=mistake.answer - BOAST.candidates)
                for mistake in misreadings(BOAST)
                if mistake.label in ("forgot-in-sight", "forgot-won", "ace-high")
            ),
        ],
        hints=[
            "Translate the two noes: the card is at least a jack, and it is red.",
            "That makes six cards. Two are in sight, two are won, and one is the guess.",
        ],
        explanation=f"The {card_listing(BOAST.candidates - 'KH')} is red, it is not lower than a jack, and "
        "it is nowhere to be seen. With it, the player would have seen and heard exactly the same. It is "
        "the only counterexample, and one is all that you need.",
    ),
    Choice(
        id="03-entails",
        title="What follows?",
        prompt="Take the whole deck, with no card in sight. Hunt for a counterexample to each claim, and "
        "**tick those that have none.**",
        options={
            key: f"“My card is {first}” entails “My card is {then}”."
            for key, (first, then) in _ARGUMENTS.items()
        },
        answer=_VALID,
        mistakes=[
            Mistake(
                "converse",
                _VALID | {"red-heart"},
                "Every heart is red, but that does not work backwards. Try the 5♦.",
            ),
            Mistake(
                "inverse", _VALID | {"not-heart-not-red"}, "The 5♦ is not a heart. Is it therefore not red?"
            ),
            Mistake(
                "converse",
                _VALID | {"red-heart", "not-heart-not-red"},
                "You have treated “a heart” and “red” as equivalent. Try the 5♦ on each claim that you "
                "ticked.",
            ),
            Mistake(
                "queen-odd",
                _VALID | {"picture-odd"},
                "Most face cards are odd, but most is not enough. What number is the queen?",
            ),
            Mistake(
                "missed-contrapositive",
                _VALID - {"not-red-not-heart"},
                "Those hold, and so does one more. Can a card that is not red be a heart?",
            ),
        ],
        hints=[
            "A counterexample makes the first statement true and the second false.",
            "Two cards are enough to refute every false claim here: a diamond and a queen.",
        ],
        explanation="Any diamond refutes two of the claims, and any of the "
        f"{len(SIMPLE['a face card'] - SIMPLE['odd'])} queens refutes a third.\n\n"
        "Look at the four claims about hearts. "
        "Swapping the two statements spoils the entailment, and so does negating them both. But do "
        "both at once, and it holds again. That always works, since “A entails B” and “NOT B entails NOT "
        "A” have the same counterexamples: worlds with A true and B false.",
    ),
    Prediction(
        id="03-star-witness",
        title="The star witness",
        prompt="Together, these three answers force the 6♥. The judge has time for only two, and you "
        "still need a proof. **Which witness would you send home?**",
        view=STAR.with_answers([]),
        options={str(answer.question): _with_strength(STAR, answer) for answer in STAR.answers},
        answer=next(str(answer.question) for answer in STAR.answers if answer not in STAR.check("6H").proof),
        mistakes=[
            Mistake(
                "strong-for-needed",
                "me > Ana",
                "You sent home the weakest. But without it, Dee holds up the 5♥.",
            ),
            Mistake("strong-for-needed", "me < Ben", "Without “lower than Ben's”, Dee holds up the 8♥."),
        ],
        explanation="The suit is your star witness, and you do not need it. The two weaker answers leave "
        "only the sixes, and the other three sixes are in sight or won.\n\nWhat counts is not how many "
        "cards a witness rules out, but whether it rules out one that nobody else does.",
        reveal=candidates_picture(
            STAR.with_answers(STAR.answers[1:]),
            "Higher than the 5♠, and lower than the 7♥",
        ),
    ),
    Choice(
        id="03-shortest-proof",
        title="Before a tired judge",
        prompt="This time there is no gallery of counterexamples to watch. These five answers force the "
        "6♣. **Tick the fewest that still force it.**",
        view=LONG.with_answers([]),
        options=_witnesses(LONG),
        answer=_keys(LONG.check("6C").proof),
        mistakes=list(_faulty_proofs(LONG, "6C")),
        hints=[
            "Translate each no. Then ask which answer is the only one to rule out the 6♦.",
            "You need to fix the suit, and to fence in the rank from both sides. Which upper fence is the "
            "tighter?",
        ],
        explanation="The card is a club, higher than a 5, and lower than a 7. “At most a 7” and “even” "
        "would do the work of that last answer, but it takes both of them.",
    ),
    PickQuestion(
        id="03-go-for-it",
        title="Playing for a proof",
        prompt="Back to the real game, with its two questions. You have used one. **Find a second question "
        "that could force your card, if the answer goes your way.**",
        view=DIAMONDS,
        answer=_second_questions({1}),
        mistakes=[
            Mistake(
                "known-answer",
                _second_questions({0}),
                "Every diamond gets the same answer to that, so it rules nothing out.",
            ),
            Mistake(
                "ties",
                _second_questions({2}),
                "Close. At best that leaves the A♦ and the 2♦, and each is a counterexample to the other.",
            ),
            Mistake(
                "narrowed-not-forced",
                _second_questions(set(range(3, 7))),
                "That narrows things down, but either answer leaves several diamonds. You need an answer "
                "that only one card would give.",
            ),
        ],
        hints=[
            "You want a very uneven split: one diamond in one pile, and all the rest in the other.",
            "Look at the two ends of the row of diamonds. Whose card is near an end?",
        ],
        explanation="“Lower than Ana's?” cuts off the A♦, and “lower than Dee's?” cuts off the K♦. Their "
        f"negations do the same. But the answer goes your way in only 1 of your {len(DIAMONDS.candidates)} "
        "worlds, and in the others you learn very little. Lesson 6 asks whether that gamble is worth it.",
    ),
    Prediction(
        id="03-no-worlds",
        title="Dee's nightmare",
        prompt="Somebody has misspoken, and no card at all fits these answers. You guess the 4♦, for no "
        "reason, and challenge Dee to object. **How many counterexamples can she find?**",
        view=CLASH,
        options={
            "none": "None.",
            "some": "A few: the cards that fit most of the answers.",
            "all": "Every unseen card but the 4♦.",
        },
        answer="all" if CLASH.candidates - "4D" else "none",
        explanation="A counterexample has to fit all the answers, and no card does. So Dee is speechless, "
        "and by our definition the answers entail that you hold the 4♦. They also entail that you hold the "
        "5♦, and that the moon is made of cheese.\n\nFrom a contradiction, everything follows. Logicians "
        "call this **explosion**. It is why a court has to ask first whether the evidence can be true at "
        "all.",
    ),
    Choice(
        id="03-false-witness",
        title="The false witness",
        prompt="Here are the four answers from Dee's nightmare. Exactly one of them is false, and the "
        "other three are true. **Which is the false one?**",
        view=TABLE,
        options=_witnesses(CLASH),
        answer=str(_CULPRIT.question),
        mistakes=[
            Mistake(
                "one-clash-only",
                "me > Cy",
                "That answer does clash with another. But change it to a yes, and the other answers still "
                "say that your card is a king, and even.",
            ),
            Mistake(
                "one-clash-only",
                "me parity Ana",
                "That answer does clash with another. But change it to a no, and the other answers still "
                "say that your card is a king, and at most a 9.",
            ),
            Mistake(
                "not-in-the-clash",
                "me suit Ben",
                "The trouble is with the rank. No change of suit can mend it.",
            ),
        ],
        hints=[
            "Find two answers that cannot both be true. Then find another such pair.",
            "Only one answer is false, so it has to be in both pairs.",
        ],
        explanation="“At least as high as a king” clashes with “not higher than a 9”, and also with "
        "“even”. One false answer has to explain both clashes, so it is the one that they share. Change "
        f"it to a no, and the {card_listing(MENDED.candidates)} all fit.",
    ),
    Function(
        id="03-verdict",
        title="Be the judge",
        optional=True,
        prompt="Finish `verdict` in the cell above, and run the cell. It should return one of the four "
        "words: `'forced'`, `'possible'`, `'impossible'` or `'contradictory'`.",
        answer=verdict,
        cases=_candidates_and_guesses,
        mistakes=[
            Mistake(
                "explosion",
                lambda cards, guess: verdict(cards, guess) if cards else "forced",
                "With no candidates there is no counterexample, but that is no proof. Test for that case "
                "first.",
            ),
            Mistake(
                "missed-contradiction",
                lambda cards, guess: verdict(cards, guess) if cards else "impossible",
                "With no candidates at all, the fault is in the answers and not in the guess. Test for "
                "that case first.",
            ),
            Mistake(
                "forced-another-card",
                lambda cards, guess: "forced" if len(cards) == 1 else verdict(cards, guess),
                "One candidate forces that card. Is it the card that was guessed?",
            ),
        ],
        hints=[
            "`len(candidates)` counts the cards, and `guess in candidates` looks for one.",
            "The order of the tests matters. Start with no candidates, then a guess that is not among them.",
        ],
        explanation="Each test may assume that those before it have failed. By the third, the guess is a "
        "candidate, so if there is only one, it is the guess.",
    ),
    PRIMES,
]
