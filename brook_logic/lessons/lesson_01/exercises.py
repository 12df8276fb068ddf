"""Lesson 1: knowledge is the set of what is still possible."""

from collections.abc import Callable, Iterator
from itertools import combinations

from brook_logic._support.wording import card_listing
from brook_logic.cards import DECK, Card, CardSet
from brook_logic.lessons.lesson_01.away import KEEP, SECRET_WORD
from brook_logic.lessons.our_table import FIRST, TABLE
from brook_logic.relations import STANDARD
from brook_logic.solver.view import View
from brook_logic.teach.exercises.exercise import Mistake
from brook_logic.teach.exercises.function import Function
from brook_logic.teach.exercises.misreadings import usual_mistakes
from brook_logic.teach.exercises.number import Number
from brook_logic.teach.exercises.picks import Choice, PickCards, PickQuestion, Prediction
from brook_logic.teach.exercises.pictures import candidates_picture

TITLE = "Possible worlds"

Statement = Callable[[Card], bool]

CLUBS = TABLE.hear("me > Cy", True).hear("me suit Dee", True)

# Two answers whose first steps differ widely, so that the order looks as if it should matter.
BIG_FIRST = TABLE.hear("me suit Ana", True).hear("me > Ana", True)
SMALL_FIRST = TABLE.with_answers(reversed(BIG_FIRST.answers))

LATER = View(
    {"Ana": "6D", "Ben": "3S", "Cy": "JH", "Dee": "5C"},
    won="AC 2H 4S 9S QD",
    answers=[("me < Ana", True), ("me color Ben", True)],
)


def _full_table() -> View:
    """Thirteen players, who have won three cards each. Stepping by 19 visits every card, well mixed."""
    cards = [list(DECK)[(25 + 19 * step) % 52] for step in range(52)]
    seats = ["Ana", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ida", "Jo", "Kit", "Lu"]
    return View(dict(zip(seats, cards[1:13], strict=True)), won=cards[13:])


FULL = _full_table()
NEARLY_FULL = View(dict(list(FULL.visible.items())[:-1]), won=list(FULL.won)[:-3])


def knows(candidates: CardSet, statement: Statement) -> bool:
    return all(statement(card) for card in candidates)


def _somewhere(candidates: CardSet, statement: Statement) -> bool:
    return any(map(statement, candidates))


def _in_the_first(candidates: CardSet, statement: Statement) -> bool:
    return statement(next(iter(candidates)))


def _in_the_last(candidates: CardSet, statement: Statement) -> bool:
    return statement(list(candidates)[-1])


def is_red(card: Card) -> bool:
    return card.color == "red"


def is_odd(card: Card) -> bool:
    return card.parity == "odd"


def is_club(card: Card) -> bool:
    return card.suit == "clubs"


def _sets_and_statements() -> Iterator[tuple[CardSet, Statement]]:
    for size in (1, 2, 3):
        for cards in combinations(CardSet("AH 3C 4D 7S 9H 10C QC KD"), size):
            for statement in (is_red, is_odd, is_club):
                yield CardSet(cards), statement


_STATEMENTS: dict[str, tuple[str, Statement]] = {
    "black": ("My card is black.", lambda card: card.color == "black"),
    "picture": ("My card is a jack, a queen or a king.", lambda card: card.rank > 10),
    "above-ben": ("My card is higher than Ben's 7♠.", lambda card: card > TABLE.visible["Ben"]),
    "even": ("My card is even.", lambda card: card.parity == "even"),
    "not-king": ("My card is not a king.", lambda card: card.rank != 13),
    "heart": ("My card is a heart.", lambda card: card.suit == "hearts"),
}


def _statements(judge: Callable[[CardSet, Statement], bool], cards: CardSet) -> set[str]:
    return {key for key, (_, statement) in _STATEMENTS.items() if judge(cards, statement)}


def _most(candidates: CardSet, statement: Statement) -> bool:
    return 2 * len(candidates.where(statement)) > len(candidates)


def _counts(view: View) -> str:
    return " → ".join(str(len(cards)) for cards in view.history())


_SPLITS = CLUBS.best_questions(STANDARD)
_ASKED = [answer.question for answer in CLUBS.answers]
_THREE = card_listing(CLUBS.candidates)

EXERCISES = [
    PickCards(
        id="01-first-round",
        title="Your first round",
        prompt="You have asked your two questions. **Click every card that could be yours**, then press "
        "Check.",
        view=FIRST,
        answer=FIRST.candidates,
        mistakes=usual_mistakes(FIRST),
        hints=[
            "Start with the second answer. Ana holds a heart, so only one row of the grid is left.",
            "Which hearts are lower than a 7? The ace counts as 1.",
            "One of those hearts is on somebody else's forehead.",
        ],
        explanation="Your card is a heart, like Ana's, and it is lower than Ben's 7. It is not the 2♥, "
        f"because Ana has that. This leaves the {card_listing(FIRST.candidates)}, and nothing that you have "
        "seen or heard can tell them apart.",
    ),
    Number(
        id="01-unseen",
        title="Before any question",
        prompt="Go back to the moment after the deal, when nobody has said a word. "
        "**How many worlds are possible for you?**",
        view=TABLE,
        answer=len(TABLE.candidates),
        mistakes=[
            *usual_mistakes(TABLE, len),
            Mistake(
                "removed-own-card",
                len(TABLE.candidates) - 1,
                "Did you take away a card for each of the five players? You can cross out only the cards "
                "that you can see. Your own is still among the rest.",
            ),
            Mistake(
                "real-for-possible",
                1,
                "Just one world is real, true. But you cannot tell which. Count every world that fits what "
                "you can see.",
            ),
            Mistake(
                "answers-kept",
                len(FIRST.candidates),
                "That is what the two answers left you. Go back to before you heard them.",
            ),
        ],
        hints=[
            "There is one world for each card that you could hold.",
            "Which of the 52 can you rule out by looking?",
        ],
        explanation=f"You can see {len(TABLE.visible)} cards, and yours can be any of the others: 52 − "
        f"{len(TABLE.visible)} = {len(TABLE.candidates)}. Looking rules out worlds, just as listening does.",
    ),
    Prediction(
        id="01-order",
        title="Does the order matter?",
        prompt="Suppose that you ask “same suit as Ana's 2♥?” and “higher than Ana's 2♥?”, and both get a "
        "yes. The first rules out most of the deck. The second rules out hardly anything. **Which order "
        "leaves you fewer candidates at the end?**",
        options={
            "big-first": "Suit first: make the big cut early.",
            "small-first": "Suit last: save the big cut for the end.",
            "same": "Both orders leave the same candidates.",
        },
        answer="same" if BIG_FIRST.candidates == SMALL_FIRST.candidates else "big-first",
        explanation=f"With the suit first, the count goes {_counts(BIG_FIRST)}. With the suit last, it goes "
        f"{_counts(SMALL_FIRST)}. These are two roads to the very same cards. A world is left at the end if "
        "it passes both tests, and it cannot matter which test it took first.\n\n"
        "Order does matter in one way: when you have heard the first answer, you may think of a better "
        "second question.",
        reveal=candidates_picture(BIG_FIRST, f"In either order: the same {len(BIG_FIRST.candidates)} cards"),
    ),
    Choice(
        id="01-what-you-know",
        title="What do you know?",
        prompt="Here is that round again. Go through its candidates one at a time, "
        "and **tick every statement that you know to be true.**",
        view=CLUBS,
        options={key: words for key, (words, _) in _STATEMENTS.items()},
        answer=_statements(knows, CLUBS.candidates),
        mistakes=[
            Mistake(
                "likely-for-known",
                _statements(_most, CLUBS.candidates),
                "You ticked something that is true in most of your worlds, but not in all. That makes it "
                "likely, which is less than known.",
            ),
            Mistake(
                "forgot-in-sight",
                _statements(knows, CLUBS.candidates | TABLE.visible["Dee"]),
                "All that you ticked is right, and there is one more. Could you really hold a king? "
                "Look at Dee.",
            ),
        ],
        hints=[
            f"Your candidates are the {_THREE}.",
            "Try each statement on all three cards. If it fails for even one, you do not know it.",
        ],
        explanation=f"The {_THREE} are all black, all higher than a 7, and none is a king. You never asked "
        "about color, or Ben, or kings, and yet you know all three things. “A jack, a queen or a king” "
        "fails for the 10♣, and “even” fails for the J♣. “A heart” fails in every world: you know that it "
        "is false.",
    ),
    PickQuestion(
        id="01-worth-asking",
        title="One more question",
        prompt="Your friends take pity on you and allow a third question. Most would be wasted, because you "
        "know their answers already. **Find a question whose answer you do not know.**",
        view=CLUBS,
        answer=[split.question for split in _SPLITS if split.yes and split.no],
        mistakes=[
            Mistake("asked-again", _ASKED, "You have asked that one, and the answer will not change."),
            Mistake(
                "known-yes",
                [split.question for split in _SPLITS if not split.no and split.question not in _ASKED],
                f"The {_THREE} would all get a yes, so you know that answer already.",
            ),
            Mistake(
                "known-no",
                [split.question for split in _SPLITS if not split.yes],
                f"The {_THREE} would all get a no, so you know that answer already.",
            ),
        ],
        hints=[
            f"You need a question that gets a yes for some of the {_THREE}, and a no for the rest.",
            "They share a suit, and nobody's rank falls among them. How else do 10, 11 and 12 differ?",
        ],
        explanation="The 10♣ and the Q♣ are even and the J♣ is odd, so a parity question parts them, whoever "
        f"it is about. Of the {len(_SPLITS)} questions that you could ask, "
        f"{sum(not (split.yes and split.no) for split in _SPLITS)} would tell you nothing at all. "
        "A question is worth asking only if your worlds disagree about its answer.",
    ),
    Function(
        id="01-knows",
        title="Teach Python to know",
        optional=True,
        prompt="Finish `knows` in the cell above, and run the cell. It should return `True` if "
        "`statement(card)` is true for **every** card in `candidates`, and `False` if not.",
        answer=knows,
        cases=_sets_and_statements,
        mistakes=[
            Mistake(
                "possible-for-known",
                _somewhere,
                "Your function is content with one world in which the statement is true. That makes it "
                "possible. To be known, it has to be true in all of them.",
            ),
            Mistake(
                "returned-early",
                _in_the_first,
                "Your function decides after the first card. Is there a `return` that the loop always "
                "reaches? A `True` has to wait until every card has passed.",
            ),
            Mistake(
                "last-only",
                _in_the_last,
                "Only the last card counts in your function: each turn of the loop forgets the ones before.",
            ),
        ],
        hints=[
            "Go through the worlds with `for card in candidates:`.",
            "As soon as `statement(card)` is false, you can `return False`. When can you `return True`?",
        ],
        explanation="Python's `all` says just what the definition says. A loop does as well: `return "
        "False` at the first card that fails, and `return True` once the loop is over. Doubt needs only "
        "one world, and knowledge needs them all.",
    ),
    PickCards(
        id="01-later-round",
        title="Later that evening",
        prompt="This is a new deal, and five cards have been won. **Click every card that could be yours.**",
        view=LATER,
        answer=LATER.candidates,
        mistakes=usual_mistakes(LATER),
        hints=[
            "The answers leave the black cards that are lower than a 6. Click all of those first.",
            "Now click again to drop each one that you can see: on a forehead, or among the won cards.",
        ],
        explanation="The answers leave the clubs and spades from ace to 5. Ben has the 3♠ and Dee has the "
        f"5♣, and the A♣ and the 4♠ have been won. That leaves the {card_listing(LATER.candidates)}.",
        reveal=candidates_picture(LATER, f"{len(LATER.candidates)} candidates. A star marks a won card."),
    ),
    Prediction(
        id="01-full-table",
        title="The crowded table",
        prompt="Thirteen people are playing, and it is as close as a game can be: each has won three cards. "
        "A new round is dealt. **How many questions do you need, to be sure of your card?**",
        options={
            "none": "None.",
            "two": "The usual two are enough.",
            "more": "More than two. A bigger game is a harder game.",
            "luck": "It depends on the deal.",
        },
        answer="none" if len(FULL.candidates) == 1 else "luck",
        explanation=f"Count the worlds. The players have won 13 × 3 = {len(FULL.won)} cards, and you can "
        f"see {len(FULL.visible)} more on their foreheads. That is {len(FULL.won) + len(FULL.visible)} of "
        "the 52, so just one world is left. Yours is the only card that you cannot find.\n\n"
        "The same goes for everybody. All thirteen know their cards before a word is said, and all "
        "thirteen win their fourth card together.",
        reveal=candidates_picture(FULL, "One such deal: starred cards are won, named cards are in sight"),
    ),
    Number(
        id="01-one-goes-home",
        title="One goes home",
        after="01-full-table",
        prompt="Just before that deal, one of the thirteen goes home, and her three won cards are shuffled "
        "back into the deck. The other twelve, you among them, keep their three each and are dealt a card. "
        "**How many candidates do you have, before any question?**",
        answer=len(NEARLY_FULL.candidates),
        mistakes=[
            *usual_mistakes(NEARLY_FULL, len),
            Mistake(
                "removed-own-card",
                len(NEARLY_FULL.candidates) - 1,
                "Twelve cards are dealt, but how many of them can you see?",
            ),
        ],
        hints=[
            "How many cards are won now, and how many are on other people's foreheads?",
            "Take both from 52.",
        ],
        explanation=f"There are 12 × 3 = {len(NEARLY_FULL.won)} won cards and {len(NEARLY_FULL.visible)} in "
        f"sight: 52 − {len(NEARLY_FULL.won)} − {len(NEARLY_FULL.visible)} = {len(NEARLY_FULL.candidates)}. "
        "With one player fewer, you know less. Every card that somebody else holds is a clue to yours.",
    ),
    SECRET_WORD,
    KEEP,
]
