"""Lesson 7: answers are public, so a question tells its target something too."""

from collections.abc import Callable, Iterator
from math import log2

from brook_logic._support.wording import card_listing
from brook_logic.cards import Card, CardSet
from brook_logic.lessons.lesson_07.away import THE_TOTAL
from brook_logic.lessons.our_table import TABLE
from brook_logic.questions import Question
from brook_logic.solver.view import View
from brook_logic.teach.exercises.exercise import Mistake
from brook_logic.teach.exercises.function import Function
from brook_logic.teach.exercises.misreadings import distinct, usual_mistakes
from brook_logic.teach.exercises.number import Number, bits_workings
from brook_logic.teach.exercises.picks import Choice, PickCards, PickQuestion, Prediction
from brook_logic.teach.exercises.pictures import candidates_picture

TITLE = "Overhearing"

Test = Callable[[Card, Card], bool]

LAST_NIGHT = View(
    {"Ana": "7S", "Ben": "9D"},
    answers=[
        ("me > Ana", True),
        ("Ana suit me", True),
        ("Ben > me", True),
        ("me color Ben", False),
        ("Ana parity Ben", True),
        ("Ben suit Ana", False),
    ],
)
NOISY = View(
    {"Ana": "4H", "Ben": "10C", "Cy": "JD", "Dee": "6S"},
    answers=[
        ("Ana < me", True),
        ("Ben <= me", False),
        ("Cy parity me", False),
        ("Dee suit Ana", False),
        ("me color Dee", True),
    ],
)
GIFT = View({"Ana": "JH", "Ben": "7S", "Cy": "9D", "Dee": "2C"}).hear("Ana > me", False)
WATCHED = TABLE.hear("Ana color Cy", True).hear("Ben suit Dee", False)


def _seen_by(seat: str, view: View, mine: Card) -> View:
    """Somebody else's view, in the world where my card is this one."""
    visible = {other: card for other, card in {view.me: mine, **view.visible}.items() if other != seat}
    return View(visible, me=seat, answers=view.answers)


def _leaks(view: View, question: Question) -> bool:
    """Whether, in any of my worlds, the target does not know the answer already."""
    return any(_seen_by(question.target, view, mine).split(question).bits for mine in view.candidates)


def _dee_after_a_no(mine: str) -> View:
    return _seen_by("Dee", TABLE, Card(mine)).hear("me > Dee", False)


def _bits(left: CardSet) -> float:
    return log2(len(TABLE.candidates) / len(left))


def overhear(candidates: CardSet, theirs: Card, test: Test, yes: bool) -> list[Card]:
    return [mine for mine in candidates if test(theirs, mine) == yes]


def higher(asker: Card, target: Card) -> bool:
    return asker.rank > target.rank


def at_most(asker: Card, target: Card) -> bool:
    return asker.rank <= target.rank


def same_suit(asker: Card, target: Card) -> bool:
    return asker.suit == target.suit


def _overheard() -> Iterator[tuple[CardSet, Card, Test, bool]]:
    for candidates in (CardSet("3H 7D QS"), CardSet("AC 5S 7C 9H 10S KD")):
        for theirs in (Card("7S"), Card("QH")):
            for test in (higher, at_most, same_suit):
                yield from ((candidates, theirs, test, yes) for yes in (True, False))


_OWN_ANSWERS = LAST_NIGHT.with_answers(a for a in LAST_NIGHT.answers if a.question.asker == "me").candidates
_STEPS = [len(cards) for cards in LAST_NIGHT.history()]
_USEFUL = [split.question for split in WATCHED.best_questions() if split.bits]
_QUIET = [question for question in _USEFUL if not _leaks(WATCHED, question)]
_ON_KING = _dee_after_a_no("KH")
_MOST_HEAPS = (3 / 4 * 1 + 1 / 4 * 2) ** 8
"""The average of 2 to the power of the extra answers, which is more than 2 to the power of their average."""

EXERCISES = [
    PickCards(
        id="07-last-night",
        title="What did Ana mean?",
        prompt="Here is everything that was said, in order. **Click the card that you were wearing.**",
        view=LAST_NIGHT,
        answer=LAST_NIGHT.candidates,
        any_one=True,
        mistakes=[
            Mistake(
                "ignored-overheard",
                _OWN_ANSWERS.where(lambda card: card.suit == "clubs"),
                "That fits your own two answers. But read Ana's first question again. Whose card is it "
                "about, besides hers?",
            ),
            Mistake(
                "not-turned-around",
                LAST_NIGHT.with_answers([("me suit Ana", True), ("me > Ben", True)]).candidates,
                "A spade, yes. Now look at Ben's first question. Whose card did it say was the higher?",
            ),
            Mistake("ties", CardSet("9S"), "Nearly. Would Ben's 9 be higher than a 9?"),
        ],
        hints=[
            "Two of the other players' questions mention your card. Find them.",
            "Ana's card is the same suit as yours, and you can see Ana's card.",
            "Ben's 9 is higher than your card, and your card is higher than Ana's 7.",
        ],
        explanation=f"You began with {_STEPS[0]} candidates. Your own first question left the {_STEPS[1]} "
        f"that are above a 7. Then Ana's question made yours a spade, which left {_STEPS[2]}, and Ben's put "
        f"it below a 9, which left {_STEPS[3]}: the {card_listing(LAST_NIGHT.candidates)}.\n\nYour card was "
        "forced before your second turn came, and two of the three steps were other people's questions.",
    ),
    Choice(
        id="07-turn-around",
        title="Two steps",
        prompt="Cy wears the 9♦. He asks, “Is my card higher than yours?”, and the answer is **no**. "
        "**What exactly have you learned about your card?**",
        options={
            "higher": "It is higher than a 9.",
            "at-least": "It is a 9 or higher.",
            "lower": "It is lower than a 9.",
            "at-most": "It is a 9 or lower.",
            "nothing": "Nothing. It was Cy's question.",
        },
        answer="at-least",
        mistakes=[
            Mistake(
                "ties",
                "higher",
                "The right direction. But suppose that you hold a 9 too. What would Cy hear?",
            ),
            Mistake(
                "no-as-yes",
                "lower",
                "That is what a yes would have told you. You turned it around, and still have to negate it.",
            ),
            Mistake(
                "not-turned-around",
                "at-most",
                "That would be right if you had asked it. But it is Cy's card that is not higher.",
            ),
            Mistake("ignored-overheard", "nothing", "Suppose that you hold a 3. Would Cy have heard no?"),
        ],
        hints=[
            "First turn it around. A yes would mean that your card is ... what?",
            "A yes would mean that yours is lower than a 9. Now negate that, and mind the tie.",
        ],
        explanation="Turned around, the question is “Is my card lower than Cy's 9?” The answer is no, and "
        "“not lower” means “at least as high”. To check, try the tie: if you hold a 9, Cy's is not higher, "
        "so he does hear no.",
    ),
    PickCards(
        id="07-noisy-table",
        title="A noisy table",
        prompt="Everybody has had one turn. Pick out the answers that concern you, and **click every card "
        "that could be yours.**",
        view=NOISY,
        answer=NOISY.candidates,
        mistakes=distinct(
            NOISY.candidates,
            [
                *usual_mistakes(NOISY),
                Mistake(
                    "ties",
                    NOISY.candidates | "10S",
                    "If you held a 10, Ben's 10 would be at most as high as yours, and he would have heard "
                    "yes.",
                ),
            ],
        ),
        hints=[
            "Dee's question is not about you. Turn Ana's, Ben's and Cy's around. If you forget to, no card "
            "will fit.",
            "Ana's says that your card is above a 4, Ben's that it is below a 10, and Cy's that it is even.",
            "Your own question gives the color. Is any of those cards in sight?",
        ],
        explanation="Your card is above Ana's 4, below Ben's 10, even (unlike Cy's jack) and black. That "
        f"makes it a black 6 or 8, and Dee has the 6♠, which leaves the {card_listing(NOISY.candidates)}. "
        f"Your own question alone would have left {len(NOISY.with_answers(NOISY.answers[-1:]).candidates)} "
        "cards.",
        reveal=candidates_picture(
            NOISY, f"{len(NOISY.candidates)} candidates, after one question of your own"
        ),
    ),
    Prediction(
        id="07-silly-question",
        title="A silly question",
        prompt="You do not want to help anybody, so you throw your turn away. You ask, “Is my card higher "
        "than Dee's K♣?” Nothing is higher than a king, so you know that the answer will be no, and it "
        "gives you 0 bits. **How much does it give Dee?**",
        view=TABLE,
        options={
            "nothing": "Nothing. A certain answer carries no information.",
            "little": "Perhaps a little, but never more than 1 bit.",
            "lots": "Anything from nothing to 4 bits.",
        },
        answer="lots" if _bits(_ON_KING.candidates) > 1 else "little",
        explanation="The answer is certain for you, because you can see her king. She cannot. What she "
        "sees is **your** card, and she learns that hers is at least as high.\n\nIf you wear an ace, that "
        f"is no news. If you wear a 10, it leaves her {len(_dee_after_a_no('10H').candidates)} cards of 48. "
        f"And if you wear a king, it leaves her {len(_ON_KING.candidates)}, which is "
        f"{_bits(_ON_KING.candidates):g} bits. Information is not in the words. It depends on what the "
        "listener knew before.",
        reveal=candidates_picture(_ON_KING, "Dee's candidates, if you happen to wear the K♥"),
    ),
    Number(
        id="07-gift",
        title="A gift",
        after="07-silly-question",
        prompt="In the next round, somebody is just as careless with you. You had 48 candidates. **How "
        "many bits did Ana's question give you?** You can type something like `log2(10/3)`.",
        view=GIFT,
        answer=_bits(GIFT.candidates),
        workings=bits_workings(48, len(GIFT.candidates)),
        mistakes=[
            *usual_mistakes(GIFT, _bits),
            Mistake(
                "not-turned-around",
                _bits(GIFT.with_answers([("me > Ana", False)]).candidates),
                "You read it as your own question. It is Ana's card that is not higher.",
            ),
            Mistake(
                "one-bit-each",
                1.0,
                "One bit is the most that a question can promise on average. A single answer can give more: "
                "count the cards that this one leaves.",
            ),
            Mistake(
                "no-logarithm",
                len(TABLE.candidates) / len(GIFT.candidates),
                "That is how many times smaller your list became. Now turn it into halvings, with `log2`.",
            ),
            Mistake("bits-left", GIFT.bits, "That is how many bits you still miss. How many did you gain?"),
        ],
        hints=[
            "Ana's jack is not higher than your card. Which ranks can you have?",
            "Count the jacks, queens and kings that you cannot see. The bits are log2(before / after).",
        ],
        explanation="Your card is at least as high as a jack, and Ana has one of the jacks, so "
        f"{len(GIFT.candidates)} cards are left. That is log₂(48/{len(GIFT.candidates)}) = "
        f"{_bits(GIFT.candidates):.2f} bits, for free: more than you can expect from both of your own "
        "questions together.",
    ),
    Function(
        id="07-overhear",
        title="Teach Python to eavesdrop",
        prompt="Finish `overhear` in the cell above, and run the cell. A player who wears the card "
        "`theirs` has asked about you. `test` is a function such as `higher`, and `yes` is the answer, "
        "`True` or `False`. Return a list of the candidates that fit.",
        answer=overhear,
        cases=_overheard,
        mistakes=[
            Mistake(
                "not-turned-around",
                lambda cards, theirs, test, yes: [mine for mine in cards if test(mine, theirs) == yes],
                "Your function treats the question as your own. The asker's card goes first, and they are "
                "the asker.",
            ),
            Mistake(
                "no-as-yes",
                lambda cards, theirs, test, yes: [mine for mine in cards if test(theirs, mine)],
                "Your function takes every answer for a yes. Keep a card if its result is equal to `yes`.",
            ),
            Mistake(
                "negated-for-turned",
                lambda cards, theirs, test, yes: [mine for mine in cards if test(mine, theirs) != yes],
                "You negated the question in place of turning it around. That goes wrong for ties, and for "
                "suits. Swap the two cards.",
            ),
        ],
        hints=[
            "If your card were `mine`, the answer would have been `test(theirs, mine)`.",
            "Keep each `mine` in `candidates` for which that is equal to `yes`.",
        ],
        explanation="The computer needs no table of turned questions. It visits each world, asks what "
        "would have been said there, and keeps the world if that is what was said. This is lesson 1's "
        "crossing out, unchanged.",
    ),
    Prediction(
        id="07-listening",
        title="What listening is worth",
        prompt="With ear plugs in, random questions win about 7% of rounds. Even a perfect plan could win "
        "only 1 in 12, about 8%. Now keep the random questions, and take the plugs out. **How often do you "
        "win?**",
        options={
            "same": "About 7% still. The questions are as bad as before.",
            "ceiling": "About 8%. Lesson 6 proved that to be the ceiling.",
            "double": "About 14%. The extra answers double it.",
            "five-times": "About 35%. You hear five times as many answers.",
        },
        answer="double",
        explanation="Listening doubles your chance. A player who asks at random and listens does far "
        "better than one who asks perfectly and does not.\n\nThe others ask eight questions, and each has "
        "1 chance in 4 of being about you. So on average you get two extra answers, which is as many again "
        "as your own. Lesson 6's proof was sound, but it was about **two** answers. Each extra answer could "
        "double the heaps. Some rounds bring none and some bring four or more, so on average that could make "
        f"about {_MOST_HEAPS:.0f} times as many. But random questions often leave a heap uncut, and they "
        "make about twice as many.\n\nIn the notebook, see for yourself: change `False` to `True` in the "
        "cell above, and run it again.",
    ),
    PickQuestion(
        id="07-quiet-question",
        title="The quiet question",
        prompt="It is your turn, and you have been listening. **Find a question that teaches you "
        "something, and is sure to teach its target nothing at all.**",
        view=WATCHED,
        answer=_QUIET,
        mistakes=[
            Mistake(
                "already-known",
                [split.question for split in WATCHED.best_questions() if not split.bits],
                "You know the answer to that already, so it teaches you nothing. And it may teach Dee a lot.",
            ),
            Mistake(
                "wrong-target",
                [q for q in _USEFUL if q.relation.name == "color" and q not in _QUIET],
                "Color is a good idea. But that player has ruled out only one suit, and could still hold "
                "either color. Who knows the color of their card already?",
            ),
            Mistake(
                "leaks",
                [q for q in _USEFUL if q.relation.name != "color"],
                "That teaches you something, but your target may not be able to predict the answer. What "
                "has each player already found out about their own card?",
            ),
        ],
        hints=[
            "Go through the two answers. What did each player learn from them?",
            "Ana and Cy both know that they hold a red card, and they can see yours.",
        ],
        explanation="Ana can see Cy's red card, and Cy can see Ana's, so each of them now knows that they "
        "hold a red card. They can see your card too. So if you compare colors with either, they know the "
        "answer before it comes, and you get a full bit for nothing.\n\nTo find that, you had to reason "
        "about what somebody else knows. You could, because you know what they heard.",
    ),
    THE_TOTAL,
]
