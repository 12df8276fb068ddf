"""Lesson 8: a round as a constraint problem, solved by crossing out and by supposing."""

from collections.abc import Callable
from itertools import combinations
from math import comb, perm

from brook_logic.lessons.lesson_08.away import TIMETABLE
from brook_logic.lessons.lesson_08.functions import COUNT_DEALS, WITH_PARTNERS
from brook_logic.lessons.lesson_08.overheard_rounds import (
    NEXT_DOOR,
    SEATS,
    SIX_CARDS,
    STAIRCASE,
    THREE_COLORS,
    ring,
    rings_svg,
    round_svg,
)
from brook_logic.solver.listener import Listener
from brook_logic.teach.exercises.exercise import Mistake
from brook_logic.teach.exercises.number import Number
from brook_logic.teach.exercises.picks import Choice, Prediction

TITLE = "Teaching a computer to deduce"

_SETTINGS: dict[str, tuple[str, Callable[[], Listener]]] = {
    "four-ring": (
        "Four players in a ring. Each differs in color from the next.",
        lambda: ring(4, "color", False),
    ),
    "five-ring": (
        "Five players in a ring. Each differs in color from the next.",
        lambda: ring(5, "color", False),
    ),
    "three-suits": (
        "Three players. Each differs in suit from all the others.",
        lambda: ring(3, "suit", False),
    ),
    "five-suits": (
        "Five players. Each differs in suit from all the others.",
        lambda: Listener(SEATS, [(f"{one} suit {other}", False) for one, other in combinations(SEATS, 2)]),
    ),
    "level": (
        "Three players in a ring. Each asks “higher than the next?” and hears no.",
        lambda: ring(3, ">", False),
    ),
}
_FITTING = {key for key, (_, listener) in _SETTINGS.items() if listener().deal()}
_YEARS_FOR_TEN = perm(52, 10) / 1e6 / (365.25 * 24 * 3600)

EXERCISES = [
    Choice(
        id="08-through-the-wall",
        title="Through the wall",
        prompt="Ana, Ben and Cy each hold one of these six cards. You hear three answers. **Which card "
        "does Ana hold?**",
        picture=lambda: round_svg(NEXT_DOOR),
        options={str(card): card.symbol for card in SIX_CARDS},
        answer=str(*NEXT_DOOR.candidates["Ana"]),
        mistakes=[
            Mistake("kept-ruled-out", "2C", "Ana is higher than Ben. With the 2♣, what could he hold?"),
            Mistake(
                "one-answer-at-a-time",
                "3C",
                "Then Ben, who is lower, has the 2♣. Cy shares his suit: is there a club left for Cy?",
            ),
            Mistake(
                "one-answer-at-a-time",
                "5H",
                "Then Ben, who is lower, has a club, and so has Cy. Could Cy still be higher than Ana?",
            ),
            Mistake(
                "one-answer-at-a-time",
                "9H",
                "Then Cy, who is higher, has the J♦. Ben shares Cy's suit: is there a diamond left for Ben?",
            ),
            Mistake("kept-ruled-out", "JD", "Cy is higher than Ana. If she has the J♦, what could Cy hold?"),
        ],
        hints=[
            "Put the three players in order, from lowest to highest.",
            "Ben and Cy hold two cards of one suit, and Ana's card lies between them. Try each pair.",
        ],
        explanation="Ben is lowest, Ana is in the middle, and Cy is highest. Ben and Cy share a suit, so "
        "they hold the two clubs or the two hearts. Nothing lies between the 2♣ and the 3♣. So Ben has the "
        "5♥, Cy has the 9♥, and Ana has the 8♠. You have named all three cards from another room.",
    ),
    Number(
        id="08-many-worlds",
        title="With a full deck",
        prompt="Now five people are playing next door, with all 52 cards, and nobody has spoken yet. **How "
        "many deals are possible for you?** You can type a product, such as `6*5*4`.",
        answer=perm(52, 5),
        mistakes=[
            Mistake(
                "dealt-twice",
                52**5,
                "That lets two players hold the same card. Once Ana has hers, how many are left for Ben?",
            ),
            Mistake(
                "ignored-order",
                comb(52, 5),
                "That counts sets of five cards. It also matters who holds which: if Ana and Ben swap, it "
                "is another world.",
            ),
            Mistake(
                "added-choices",
                sum(range(48, 53)),
                "For each of Ana's cards, Ben can have any of the others. So the choices multiply.",
            ),
            Mistake(
                "multiplied-by-seats",
                52 * 5,
                "That counts one player's cards at a time. A deal picks a card for Ana, and then for each "
                "of those a card for Ben, and so on.",
            ),
        ],
        hints=[
            "Ana could hold any of 52 cards. For each of those, how many could Ben hold?",
            "Go on to Cy, Dee and Eli, and multiply the five numbers.",
        ],
        explanation=f"52 × 51 × 50 × 49 × 48 = {perm(52, 5):,}. A computer that tested a million deals a "
        f"second would need {perm(52, 5) / 60e6:.0f} minutes. For ten players, it would need about "
        f"{round(_YEARS_FOR_TEN, -2):,.0f} years.",
    ),
    Prediction(
        id="08-no-rules",
        title="Before a word is said",
        prompt="The solver now knows about the three players and the six cards. We have not told it any "
        "of the answers. **If we ask for all the solutions, how many will it find?**",
        options={
            "0": "None.",
            "18": "18.",
            "120": "120.",
            "216": "216.",
        },
        answer=str(len(SIX_CARDS) ** 3),
        explanation="We counted 6 × 5 × 4 = 120 deals, but the solver finds 6 × 6 × 6 = 216. It is happy to "
        "give the 2♣ to all three players at once. Nobody has told it how cards work!\n\nA solver knows only "
        "what you write down, and the rules that are easiest to forget are those that seem too obvious to "
        "mention.",
    ),
    COUNT_DEALS,
    Number(
        id="08-staircase",
        title="The staircase",
        prompt="Four players, and a full deck. Cross out every card that has no partner, and keep going "
        "until none is left to cross out. **How many cards are then in Ana's domain?**",
        picture=lambda: round_svg(STAIRCASE),
        answer=len(STAIRCASE.candidates["Ana"]),
        mistakes=[
            Mistake(
                "stopped-early",
                48,
                "Ana has lost her aces. But Ben loses his aces too, as he is higher than Cy. Does a 2 of "
                "Ana's still have a partner?",
            ),
            Mistake(
                "stopped-too-soon",
                44,
                "Go round once more. Cy has no aces, so Ben has no aces or twos. What does that do to Ana?",
            ),
            Mistake(
                "ties",
                52,
                "“Higher” allows no tie. Which card of Ben's could an ace of Ana's be higher than?",
            ),
            Mistake("one-card-a-rank", 49, "Ana does lose three ranks, but each rank is four cards."),
            Mistake("ranks-for-cards", 10, "That is the number of ranks. Each comes in four suits."),
            Mistake(
                "one-too-many",
                36,
                "That is one rank too many. Could Ana have a 4? Try dealing to the other three.",
            ),
        ],
        hints=[
            "Start at the bottom. Dee could have an ace. What is the lowest that Cy could have?",
            "Carry that up to Ben, and then to Ana.",
        ],
        explanation="Cy loses the aces. So Ben loses the aces and twos. So Ana loses the aces, twos and "
        "threes, and keeps 52 − 12 = 40 cards. Nobody compared Ana with Dee, and yet the news has traveled "
        "all the way up the stairs.",
    ),
    WITH_PARTNERS,
    Prediction(
        id="08-three-colors",
        title="Three colors",
        prompt="A new round, with a full deck. The solver crosses out every card that has no partner, "
        "until it can find no more. **How does that end?**",
        picture=lambda: round_svg(THREE_COLORS),
        options={
            "nothing-fine": "It crosses out nothing, since many deals fit.",
            "half": "It crosses out half of each player's cards.",
            "everything": "It crosses out everything, since no deal fits.",
            "nothing-none": "It crosses out nothing, and yet no deal fits.",
        },
        answer="nothing-fine" if THREE_COLORS.deal() else "nothing-none",
        explanation="Take any answer, and any card. If the card is red, it has 26 black partners; if "
        "black, 26 red ones. Every answer is fine by itself, so all three domains stay full.\n\nNow try to "
        "deal. If Ana is red, Ben is black, so Cy is red, like Ana. If Ana is black, the same goes wrong. "
        "Three cards of different colors need three colors! Somebody next door has answered wrongly, and "
        "crossing out will never notice, because it looks at only one constraint at a time.",
        reveal=lambda: rings_svg([3]),
    ),
    Choice(
        id="08-which-fit",
        title="Be the solver",
        after="08-three-colors",
        prompt="Here are five more rounds, each with a full deck. In a ring, the last player's “next” is "
        "the first. Crossing out removes nothing in any of them, so you will have to suppose. **Tick every "
        "round that some deal fits.**",
        options={key: words for key, (words, _) in _SETTINGS.items()},
        answer=_FITTING,
        mistakes=[
            Mistake(
                "ties",
                _FITTING - {"level"},
                "All that you ticked is right, and there is one more. Does “not higher” have to mean "
                "“lower”?",
            ),
            Mistake(
                "every-ring-fails",
                _FITTING - {"four-ring"},
                "All that you ticked is right, and there is one more. Not every ring fails: suppose that "
                "Ana is red, and go round the four.",
            ),
            Mistake(
                "odd-ring",
                _FITTING | {"five-ring"},
                "Go round the ring of five: red, black, red, and so on. What is the last player, and who "
                "comes next?",
            ),
            Mistake(
                "pigeonhole",
                _FITTING | {"five-suits"},
                "Try dealing five different suits. What does the fifth player get?",
            ),
            Mistake(
                "one-answer-at-a-time",
                set(_SETTINGS),
                "Each answer can be met by itself. But one deal has to meet them all at once: try writing "
                "one down for each round that you ticked.",
            ),
        ],
        hints=[
            "For a ring, suppose that the first player is red, and follow it round.",
            "For the others, ask how many suits there are, and whether a tie is allowed.",
        ],
        explanation="Colors have to take turns round a ring, which works for an even number of players and "
        "fails for an odd number. Four suits are enough for three players, and too few for five. And if "
        "three players all hold sevens, nobody is higher than anybody.",
        reveal=lambda: rings_svg([3, 4, 5]),
    ),
    Choice(
        id="08-read-the-solver",
        title="Read the verdicts",
        prompt="In another round, `known` is the formula for all that you know, and `odd` is short for "
        "`ace | three | five`, and so on up to the king. You put three questions to sympy.\n\n"
        "`satisfiable(known & heart)` finds a solution.\n\n`satisfiable(known & king)` gives "
        "`False`.\n\n`satisfiable(known & ~odd)` gives `False`.\n\n**Tick everything that you can now be "
        "sure of.**",
        options={
            "heart": "My card is a heart.",
            "maybe-heart": "My card could be a heart.",
            "not-king": "My card is not a king.",
            "odd": "My card is odd.",
            "even": "My card is even.",
        },
        answer={"maybe-heart", "not-king", "odd"},
        mistakes=[
            Mistake(
                "possible-for-known",
                {"heart", "maybe-heart", "not-king", "odd"},
                "A solution is one world in which your card is a heart. There may be others in which it is "
                "not.",
            ),
            Mistake(
                "lost-a-negation",
                {"maybe-heart", "not-king", "even"},
                "The third call looked for a world in which your card is not odd, and there is none. So "
                "what is true in every world?",
            ),
            Mistake(
                "false-as-nothing",
                {"maybe-heart"},
                "That one is right. But `False` does not mean “unknown”. It says that there is no such "
                "world, which "
                "tells you about all of them.",
            ),
        ],
        hints=[
            "Read each call as “Is there a possible world in which ...?”",
            "If no world has a card that is not odd, what do all the worlds have?",
        ],
        explanation="A solution shows that something is possible, and no more. It is `False` that gives "
        "knowledge: no world has a king, and no world has a card that is not odd. To be sure of a heart, "
        "you would need `satisfiable(known & ~heart)` to give `False`.",
    ),
    TIMETABLE,
]
