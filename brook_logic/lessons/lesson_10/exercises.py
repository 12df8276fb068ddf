"""Lesson 10: “if” is broken in just one way, and an argument is judged by looking for a counterexample."""

from collections.abc import Callable

from brook_logic.cards import DECK, Card, CardSet
from brook_logic.lessons.lesson_10.functions import COUNTEREXAMPLES, IMPLIES
from brook_logic.lessons.lesson_10.steps import HIGH, ODD, RED, If, counterexamples
from brook_logic.render import shapes
from brook_logic.render.grid import set_cells
from brook_logic.render.svg import grid_svg
from brook_logic.teach.exercises.exercise import Mistake
from brook_logic.teach.exercises.picks import Choice, PickCards, Prediction

TITLE = "If, then"

_HEARTS = DECK.where(lambda card: card.suit == "hearts")
_ABOVE_NINE = DECK.where(lambda card: card.rank > 9)
_BROKEN = _HEARTS - _ABOVE_NINE
_AGAINST_BEN = counterexamples([If(RED, ODD), ~RED], ~ODD)
_AGAINST_CY = counterexamples([If(HIGH, ~RED), ODD, If(ODD, ~RED)], HIGH)


def _four_cards() -> str:
    paper = f'stroke="{shapes.PAPER}" stroke-width="2"'
    parts = [shapes.playing_card(16, 14, Card("8S")), shapes.playing_card(86, 14, Card("3H"))]
    for x, name, fill, ink in [
        (156, "blue", shapes.BACK, shapes.PAPER),
        (226, "gold", shapes.GOLD, shapes.BLACK),
    ]:
        parts.append(shapes.box(x, 14, shapes.CARD_WIDTH, shapes.CARD_HEIGHT, fill, more=paper))
        parts.append(shapes.text(x + shapes.CARD_WIDTH / 2, 49, name, ink, anchor="middle", bold=True))
    return shapes.picture(286, 88, "The 8 of spades, the 3 of hearts, a blue back and a gold back.", *parts)


def _grid(cards: CardSet, title: str) -> Callable[[], str]:
    return lambda: grid_svg(set_cells(cards), title)


EXERCISES = [
    Prediction(
        id="10-four-cards",
        title="Four cards",
        prompt="Ben says of these four: “If a card is even, then its back is blue.” Turn over no more than "
        "you need. **Which cards must you turn over, to find out whether he is right?**",
        picture=_four_cards,
        options={
            "eight": "Only the 8♠.",
            "eight-blue": "The 8♠ and the blue back.",
            "eight-gold": "The 8♠ and the gold back.",
            "eight-three": "The 8♠ and the 3♥.",
            "all": "All four.",
        },
        answer="eight-gold",
        mistakes=[
            Mistake(
                "converse",
                "eight-blue",
                "That is the usual choice. But Ben never said that only even cards have blue backs.",
            ),
            Mistake(
                "missed-contrapositive", "eight", "You do need the 8♠. One more card could prove him wrong."
            ),
        ],
        explanation="Only one kind of card can prove Ben wrong: an even card with a gold back. The 8♠ "
        "might be one, and so might the gold back. The 3♥ cannot be, and neither can the blue back, "
        "whatever is on its other side.\n\nThe psychologist Peter Wason invented this puzzle, and most "
        "people get it wrong. They look for cards that would agree with the rule. The cards that matter "
        "are those that could break it.",
    ),
    PickCards(
        id="10-broken",
        title="Prove her wrong",
        prompt="Ana looks at your card and says, “If it is a heart, then it is higher than a 9.” **Pick "
        "every card in the deck that would make her wrong.**",
        answer=_BROKEN,
        mistakes=[
            Mistake("ace-high", _BROKEN - "AH", "Nearly. The ace is low, so the A♥ is not higher than a 9."),
            Mistake("ties", _BROKEN - "9H", "Nearly. Is the 9♥ higher than a 9?"),
            Mistake(
                "ignored-consequent",
                _HEARTS,
                "The 10♥ is a heart, and it is higher than a 9, so with it she would be right.",
            ),
            Mistake("flipped", _HEARTS & _ABOVE_NINE, "Those cards keep her promise. Which ones break it?"),
            Mistake(
                "converse",
                _ABOVE_NINE - _HEARTS,
                "Those would break “If it is higher than a 9, then it is a heart”. She said it the other "
                "way.",
            ),
            Mistake(
                "if-as-and",
                ~(_HEARTS & _ABOVE_NINE),
                "She did not say that it is a heart. A club, a diamond or a spade cannot make her wrong.",
            ),
            Mistake(
                "ignored-antecedent",
                ~_ABOVE_NINE,
                "She promised a high card only in one case. What did she promise about a spade?",
            ),
        ],
        hints=[
            "Her if-part must be true, and her then-part false.",
            "Look for hearts that are not above a 9.",
        ],
        explanation="Only the nine hearts from the ace to the 9 make her wrong. Her statement is true of the "
        "other 43 cards, so it tells you much less than it seems to.",
        reveal=_grid(~_BROKEN, "Her statement is true of all these"),
    ),
    Choice(
        id="10-same-claim",
        title="The same claim",
        prompt="“If Ana has won, then she is smiling.” **Tick every statement that is equivalent to this "
        "one.**",
        options={
            "converse": "If Ana is smiling, then she has won.",
            "contrapositive": "If Ana is not smiling, then she has not won.",
            "inverse": "If Ana has not won, then she is not smiling.",
            "or": "Ana has not won, OR she is smiling.",
        },
        answer={"contrapositive", "or"},
        mistakes=[
            Mistake(
                "converse",
                {"converse", "contrapositive", "or"},
                "One of those is the converse. Suppose that Ana has lost, and smiles anyway. Which is then "
                "false?",
            ),
            Mistake(
                "negated-only",
                {"inverse", "contrapositive", "or"},
                "One of those negates both parts without swapping them. Try it on an Ana who loses, and "
                "smiles.",
            ),
            Mistake(
                "both-ways",
                {"converse", "inverse", "contrapositive", "or"},
                "The statement lets Ana smile when she loses too. Two of the options forbid that.",
            ),
            Mistake(
                "left-some-out",
                {"contrapositive"},
                "That is the contrapositive, and it is right. One more is false in just the same case.",
            ),
        ],
        hints=[
            "The statement is false in one case only: she has won, and is not smiling.",
            "For each option, find the one case that makes it false. Is it the same case?",
        ],
        explanation="The contrapositive and the OR are both false in just one case: she has won, and is not "
        "smiling. The other two are false in a different case: she has not won, and is smiling.",
    ),
    Choice(
        id="10-drivers",
        title="The parking lot",
        after="10-four-cards",
        prompt="The law says: “If you drive, you must be at least 18.” Four people arrive, each alone. You "
        "know one fact about each. **Tick those whom you must check, to be sure that nobody broke the "
        "law.**",
        options={
            "drove": "Somebody who drove.",
            "walked": "Somebody who walked.",
            "forty": "Somebody who is 40.",
            "fifteen": "Somebody who is 15.",
        },
        answer={"drove", "fifteen"},
        mistakes=[
            Mistake(
                "converse", {"drove", "forty"}, "A person of 40 may drive or walk. Who else could be guilty?"
            ),
            Mistake("converse", {"drove", "forty", "fifteen"}, "Could a person of 40 break this law?"),
            Mistake("negated-only", {"drove", "walked", "fifteen"}, "The law says nothing about walkers."),
            Mistake(
                "missed-contrapositive", {"drove"}, "Yes, check the driver. Who else might be a young driver?"
            ),
        ],
        hints=["The law is broken only by somebody who drove AND is under 18. Who might be that person?"],
        explanation="Check the driver's age, and how the 15-year-old came. Was that easier than the four "
        "cards? It is the same puzzle: the driver is the 8♠, and the 15-year-old is the gold back. So when "
        "an “if” confuses you, treat it as a law, and look for whoever could be breaking it.",
    ),
    Prediction(
        id="10-empty-pile",
        title="Dee's boast",
        prompt="Dee says, “All the cards that I have won tonight are aces.” She has not won a single card. "
        "**By the rules of logic, what is her statement?**",
        options={"true": "True.", "false": "False.", "neither": "Neither true nor false."},
        answer="true",
        explanation="To show that she is wrong, you would need a card that she has won and that is not an "
        "ace. There is none. All her cards are kings, too! Such a statement is **vacuously true**: true "
        "because there is no case that could break it. It misleads, but it is not false. Python agrees: "
        "`all([])` is `True`.",
    ),
    Choice(
        id="10-not-all",
        title="Not all",
        prompt="Ben says, “All the cards that I have won are red.” He is wrong. **Which of these must be "
        "true?**",
        options={
            "none": "None of the cards that he has won is red.",
            "some-not": "Some card that he has won is black.",
            "mixed": "He has won some red cards and some black cards.",
            "converse": "Some red card is in another player's pile.",
        },
        answer="some-not",
        mistakes=[
            Mistake(
                "opposite", "none", "That goes too far. With two red cards and one black, he is wrong too."
            ),
            Mistake(
                "some-means-not-all", "mixed", "He may have no red card at all. He would still be wrong."
            ),
            Mistake(
                "converse",
                "converse",
                "He did not claim to have all the red cards. His claim was only about his own pile.",
            ),
        ],
        hints=["What is the least that you would have to find in his pile, to show that he is wrong?"],
        explanation="One black card in his pile makes him wrong, and nothing else does. The rest of the "
        "pile can be any color.",
    ),
    IMPLIES,
    Prediction(
        id="10-which-is-valid",
        title="Two arguments",
        prompt="Your card turns out to be the Q♥. Here is how two friends had argued about it.\n\n"
        "**Ana:** “If it is a heart, then it is red. It is red. So it is a heart.”\n\n"
        "**Ben:** “If it is red, then it is a king. It is red. So it is a king.”\n\n"
        "**Whose argument is valid?**",
        options={"ana": "Only Ana's.", "ben": "Only Ben's.", "both": "Both.", "neither": "Neither."},
        answer="ben",
        mistakes=[Mistake("true-for-valid", "ana", "Everything that Ana said is true. But does it follow?")],
        explanation="Ana was lucky. With any diamond, her premises would be true and her conclusion false, "
        "so her argument is not valid. Ben's is valid: any card that fits both of his premises is a king. "
        "He went wrong because his first premise is false of the Q♥. So neither argument is sound.",
    ),
    PickCards(
        id="10-counterexample",
        title="Objection!",
        prompt="Ben tries again: “If your card is red, then it is odd. It is not red. So it is not odd.” "
        "**Pick one card that shows that his argument is not valid.**",
        answer=_AGAINST_BEN,
        any_one=True,
        mistakes=[
            Mistake(
                "premise-false",
                DECK.where(RED),
                "That card makes his premise “It is not red” false. A counterexample makes every premise "
                "true.",
            ),
            Mistake(
                "conclusion-true",
                DECK.where(~RED) - _AGAINST_BEN,
                "That card fits his premises, but his conclusion too. You need the conclusion to be false.",
            ),
        ],
        hints=[
            "The card must make both premises true, and the conclusion false.",
            "The second premise gives you its color. The false conclusion gives you its parity.",
        ],
        explanation="Any black, odd card will do. It is not red, so it cannot break the first premise, and "
        "it fits the second. Yet it is odd. Ben was denying the antecedent.",
        reveal=_grid(_AGAINST_BEN, "Each of these is a counterexample"),
    ),
    Choice(
        id="10-bad-step",
        title="The weak link",
        prompt="Cy has three premises about his card.\n\n1. If it is odd, then it is not red.\n\n2. If it "
        "is above 7, then it is not red.\n\n3. It is odd.\n\nHe takes two steps.\n\n4. It is not red, from "
        "lines 1 and 3.\n\n5. It is above 7, from lines 2 and 4.\n\n**What do you tell him?**",
        options={
            "fine": "Both steps are valid.",
            "four": "Line 4 does not follow.",
            "affirming": "Line 5 does not follow: it affirms the consequent.",
            "denying": "Line 5 does not follow: it denies the antecedent.",
        },
        answer="affirming",
        mistakes=[
            Mistake(
                "converse", "fine", "Try the 3♣ on all five lines. Which is the first that it makes false?"
            ),
            Mistake("doubted-valid", "four", "Line 3 is the if-part of line 1, and line 4 is its then-part."),
            Mistake(
                "misnamed",
                "denying",
                "You found the bad step. But do not go by the word “not”. Which part of line 2 is line 4?",
            ),
        ],
        hints=[
            "For each step, find the “if”. Is the other line its if-part, its then-part, or a negation of "
            "one?"
        ],
        explanation="Line 4 is modus ponens. But “it is not red” is the then-part of line 2, and Cy runs "
        "backwards from it to the if-part. One bad step is enough to spoil a derivation.",
        reveal=_grid(_AGAINST_CY, "These fit all his premises, and are not above 7"),
    ),
    COUNTEREXAMPLES,
    Choice(
        id="10-cake",
        title="Who ate the cake?",
        prompt="Use all four clues, in Python or on paper. **Tick everything that follows from them.**",
        options={
            "not-ana": "Ana did not eat any.",
            "not-ben": "Ben did not eat any.",
            "cy": "Cy ate some.",
            "dee": "Dee ate some.",
        },
        answer={"not-ana", "dee"},
        mistakes=[
            Mistake(
                "negated-only",
                {"not-ana", "not-ben", "dee"},
                "Clue 1 says what Ben did if Ana ate some. If she did not, what does it say about him?",
            ),
            Mistake(
                "possible-for-certain",
                {"not-ana", "cy", "dee"},
                "Cy may have eaten some. But is there a world that fits every clue, in which he did not?",
            ),
            Mistake(
                "both-ways",
                {"not-ana", "not-ben", "cy", "dee"},
                "You have read some clues in both directions. Test the world in which only Dee ate cake.",
            ),
        ],
        hints=[
            "Clue 3 means “if Ana ate some, then Cy did”. Now suppose that Ana did. What do clues 1 to 3 "
            "say?",
            'In Python, clue 4 is `"Ana" in ate or "Dee" in ate`. What is true in every world that is left?',
        ],
        explanation="If Ana ate some, then Ben did, so Cy did not. But by clue 3, Cy did. That cannot be, "
        "so Ana ate none. Then clue 4 gives Dee, by modus ponens. Three worlds are left: Dee alone, Dee "
        "with Ben, and Dee with Cy. So nothing follows about Ben or Cy, except that they are not both "
        "guilty.",
    ),
]
