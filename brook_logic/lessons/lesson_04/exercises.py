"""Lesson 4: chance, conditional chance, independence and the average."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations

from brook_logic.cards import DECK, CardSet
from brook_logic.lessons.lesson_04.away import TWO_DICE
from brook_logic.lessons.our_table import TABLE
from brook_logic.teach.exercises.exercise import Mistake
from brook_logic.teach.exercises.function import Function
from brook_logic.teach.exercises.number import Number
from brook_logic.teach.exercises.picks import Choice, PickCards, Prediction
from brook_logic.teach.exercises.pictures import candidates_picture
from brook_logic.teach.exercises.statements import SIMPLE

TITLE = "Chances"

WORLDS = TABLE.candidates
RED, ODD, HEART, FACE, HIGH = (SIMPLE[w] for w in ("red", "odd", "a heart", "a face card", "higher than 7"))
ACE = DECK.where(lambda card: card.rank == 1)


def chance(event: CardSet, worlds: CardSet) -> Fraction:
    return Fraction(len(event & worlds), len(worlds))


def independent(first: CardSet, second: CardSet, worlds: CardSet) -> bool:
    return chance(first & second, worlds) == chance(first, worlds) * chance(second, worlds)


def _events_and_worlds() -> Iterator[tuple[CardSet, CardSet, CardSet]]:
    small = map(CardSet, ["AH AS", "AH 2H", "2H 2S"])
    for first, second in combinations(small, 2):
        yield first, second, CardSet("AH AS 2H 2S")
        yield first, second, CardSet("AH AS 2H")
    for first, second in combinations([RED, ODD, HEART, FACE, HIGH], 2):
        yield first, second, DECK
        yield first, second, WORLDS


def _ticket(worlds: CardSet) -> Fraction:
    return 12 * chance(ACE, worlds) + 4 * chance(FACE, worlds)


def average_left(question: str) -> Fraction:
    split = TABLE.split(question)
    return Fraction(len(split.yes) ** 2 + len(split.no) ** 2, len(WORLDS))


_TICKETS = ("red", "even", "odd", "higher than 7")
_PAIRS = {
    "heart-picture": ("a heart", "a face card"),
    "heart-red": ("a heart", "red"),
    "heart-spade": ("a heart", "a spade"),
    "picture-odd": ("a face card", "odd"),
    "seven-black": ("a 7", "black"),
}
_INDEPENDENT = {key for key, (a, b) in _PAIRS.items() if independent(SIMPLE[a], SIMPLE[b], DECK)}
_WITHOUT_DEE = WORLDS | TABLE.visible["Dee"]
_ABOVE_CY = TABLE.split("me > Cy")
_BLACK = TABLE.hear("me color Ana", False)

# Eli's records: the tickets sold, and those that won, in all and to buyers who crossed their fingers.
_SOLD, _WON, _CROSSED, _CROSSED_WON = 80, 33, 30, 12
_PLAIN, _PLAIN_WON = _SOLD - _CROSSED, _WON - _CROSSED_WON

EXERCISES = [
    Choice(
        id="04-four-tickets",
        title="Four tickets",
        prompt="The cards are dealt, and you have asked nothing yet. “First one is free,” says Eli. **Which "
        "ticket is the most likely to win?**",
        view=TABLE,
        options={
            **{words.split()[0]: f"“My card is {words}.”" for words in _TICKETS},
            "same": "It makes no difference: each is fifty-fifty.",
        },
        answer=max(_TICKETS, key=lambda words: chance(SIMPLE[words], WORLDS)),
        mistakes=[
            Mistake(
                "two-outcomes-even",
                "same",
                "Each ticket either wins or loses, but that does not make the two equally likely. Count "
                "the worlds in which each one wins.",
            ),
            Mistake(
                "forgot-the-deck",
                "even",
                "Three of the cards in sight are odd, which does help “even”. But did odd and even start "
                "level? Count the ranks.",
            ),
            Mistake(
                "assumed-half",
                "red",
                f"Red wins in {len(RED & WORLDS)} of your {len(WORLDS)} worlds, which is exactly half. One "
                "ticket does better.",
            ),
            Mistake(
                "assumed-half",
                "higher",
                "Only six of the thirteen ranks are higher than 7, and two such cards are in sight.",
            ),
        ],
        hints=[
            "For each ticket, count the cards in the deck that would win. Then take away those that you "
            "can see.",
            "The odd ranks are the ace, 3, 5, 7, 9, jack and king.",
        ],
        explanation=f"Of your {len(WORLDS)} candidates, {len(ODD & WORLDS)} are odd, {len(RED & WORLDS)} "
        f"are red, {len(WORLDS - ODD)} are even and {len(HIGH & WORLDS)} are higher than 7. Seven of the "
        "thirteen ranks are odd, so odd starts four cards ahead of even, and is still ahead with three odd "
        "cards and one even card in sight.",
    ),
    Number(
        id="04-heart-or-picture",
        title="An either-way ticket",
        prompt="A face card is a jack, a queen or a king. **What is the chance that your card is a heart OR "
        "a face card?** Give a fraction, such as `2/7`, or a decimal or a percentage.",
        view=TABLE,
        answer=chance(HEART | FACE, WORLDS),
        workings=[
            lambda r: r(chance(HEART, WORLDS)) + r(chance(FACE, WORLDS)) - r(chance(HEART & FACE, WORLDS))
        ],
        mistakes=[
            Mistake(
                "forgot-in-sight",
                chance(HEART | FACE, DECK),
                "That is the chance with a full deck. You can see four cards that are not yours.",
            ),
            Mistake(
                "forgot-in-sight",
                Fraction(len(HEART | FACE), len(WORLDS)),
                "The bottom of your fraction is right. But two of the cards on top are in sight.",
            ),
            Mistake(
                "wrong-total",
                Fraction(len((HEART | FACE) & WORLDS), len(DECK)),
                "The top of your fraction is right. But you do not have 52 possible worlds.",
            ),
            Mistake(
                "double-counted",
                chance(HEART, WORLDS) + chance(FACE, WORLDS),
                "You added the two chances, which counts the J♥, Q♥ and K♥ twice.",
            ),
            Mistake(
                "odds-for-chance",
                Fraction(len((HEART | FACE) & WORLDS), len(WORLDS - HEART - FACE)),
                "You divided the winning worlds by the losing ones. Divide by all of them.",
            ),
        ],
        hints=[
            "Count the hearts that are not in sight, then the face cards.",
            "Three cards are on both lists. Count them once, and divide by the number of your worlds.",
        ],
        explanation=f"Out of sight are {len(HEART & WORLDS)} hearts and {len(FACE & WORLDS)} face cards, "
        f"and {len(HEART & FACE)} cards are both. That makes {len((HEART | FACE) & WORLDS)} worlds of "
        f"{len(WORLDS)}, or {chance(HEART | FACE, WORLDS)}. Chances add as counts do: P(A OR B) = P(A) + "
        "P(B) − P(A AND B).",
    ),
    Prediction(
        id="04-no-refunds",
        title="No refunds",
        prompt="Eli gives you the “spade” ticket, whose chance is 1/4. Then you ask a question, and he hears "
        "the answer too. “That changes nothing,” he says. “Your card was dealt long ago, and it is the same "
        "card.” **What is the chance of a spade now?**",
        view=_BLACK,
        options={"same": "Still 1/4: Eli is right.", "1/3": "1/3", "1/2": "1/2", "1": "1"},
        answer=str(chance(SIMPLE["a spade"], _BLACK.candidates)),
        mistakes=[
            Mistake("ignored-condition", "same", "The card is the same. But are your worlds?"),
            Mistake("one-suit-out", "1/3", "The no rules out the diamonds, as well as the hearts."),
        ],
        explanation=f"The no rules out every red card. That leaves {len(_BLACK.candidates)} worlds, and the "
        f"{len(SIMPLE['a spade'] & WORLDS)} spades are all still among them. Your ticket has doubled in "
        "value while you sat there.\n\nA chance is not a fact about the card. For Ana, who can see it, the "
        "chance has been 0 or 1 all along. **A chance measures what you know, so it moves when you learn.**",
    ),
    Number(
        id="04-other-way-round",
        title="The other way round",
        prompt="In another round at the same table, you learn only that your card is odd. Use the two-way "
        "table above. **What is P(higher than 7 | odd)?**",
        answer=chance(HIGH, WORLDS & ODD),
        workings=[lambda r: r(chance(HIGH & ODD, WORLDS)) / r(chance(ODD, WORLDS))],
        mistakes=[
            Mistake(
                "swapped-condition",
                chance(ODD, WORLDS & HIGH),
                "That is P(odd | higher than 7). What you know now is that the card is odd, so the odd "
                "cards are your worlds.",
            ),
            Mistake(
                "and-for-given",
                chance(HIGH & ODD, WORLDS),
                "That is the chance of both, before you have learned anything. But the even cards are now "
                "ruled out.",
            ),
            Mistake(
                "ignored-condition",
                chance(HIGH, WORLDS),
                "That was the chance before you learned that your card is odd.",
            ),
            Mistake(
                "chance-of-condition",
                chance(ODD, WORLDS),
                "That is P(odd). But you have been told that the card is odd: those worlds are now all that "
                "you have, so they go on the bottom of the fraction.",
            ),
            Mistake(
                "forgot-in-sight",
                chance(HIGH, ODD),
                "That is the chance with a full deck. The table above leaves out the cards in sight.",
            ),
        ],
        hints=[
            "What comes after the bar is what you know. Cover up the row that it rules out.",
            "How many worlds are in the odd row, and how many of those are higher than 7?",
        ],
        explanation=f"Of the {len(WORLDS & ODD)} odd worlds, {len(WORLDS & ODD & HIGH)} are higher than 7: "
        f"{chance(HIGH, WORLDS & ODD)}. The same cards are on top of the fraction as in P(odd | higher than "
        "7), but the bottom is different.\n\nThe two can be far apart. A face card is certain to be higher "
        "than 7, while a card that is higher than 7 is a face card only half the time.",
    ),
    Number(
        id="04-two-yeses",
        title="Two yeses",
        prompt="You plan to ask “same color as Ana's?” and then “same suit as Ana's?” **What is the chance "
        "that you will hear yes both times?**",
        view=TABLE,
        answer=chance(RED & HEART, WORLDS),
        mistakes=[
            Mistake(
                "assumed-independent",
                chance(RED, WORLDS) * chance(HEART, WORLDS),
                "You multiplied P(red) by P(heart). But after the first yes, only red cards are left. You "
                "need P(heart | red).",
            ),
            Mistake(
                "given-for-and",
                chance(HEART, WORLDS & RED),
                "That is the chance of one of the two steps. You have to get through both.",
            ),
            Mistake(
                "added-for-and",
                chance(RED, WORLDS) + chance(HEART, WORLDS),
                "You added. Two yeses cannot be more likely than one.",
            ),
        ],
        hints=["What share of your worlds is red?", "What share of those is hearts? Multiply the two."],
        explanation=f"P(red) × P(heart | red) = {chance(RED, WORLDS)} × {chance(HEART, WORLDS & RED)} = "
        f"{chance(RED & HEART, WORLDS)}. You can check it by counting: two yeses just mean a heart, and "
        f"{len(HEART & WORLDS)} of your {len(WORLDS)} worlds are hearts.",
    ),
    Choice(
        id="04-independent-pairs",
        title="No news",
        prompt="Take a full deck, with no card in sight. **Tick each pair of events that are independent.**",
        options={key: f"“My card is {a}” and “My card is {b}”" for key, (a, b) in _PAIRS.items()},
        answer=_INDEPENDENT,
        mistakes=[
            Mistake(
                "exclusive-for-independent",
                _INDEPENDENT | {"heart-spade"},
                "Hearts and spades have no card in common, but that is far from independent. Learn that "
                "your card is a heart, and the chance of a spade drops from 1/4 to 0.",
            ),
            Mistake(
                "exclusive-for-independent",
                {"heart-spade"},
                "“Independent” does not mean “cannot both happen”. Learn that your card is a heart: does "
                "the chance of a spade stay the same?",
            ),
            Mistake(
                "assumed-independent",
                _INDEPENDENT | {"picture-odd"},
                f"Face cards and odd cards sound unrelated, but count. {chance(ODD, DECK)} of all cards are "
                "odd. What share of the face cards is?",
            ),
            Mistake(
                "assumed-independent",
                _INDEPENDENT | {"heart-red"},
                "Learn that your card is a heart. Is the chance of red still 1/2?",
            ),
        ],
        hints=[
            "For each pair, suppose that you learn the first. Does the chance of the second change?",
            "Compare P(face card) with P(face card | heart), and so on down the list.",
        ],
        explanation=f"Face cards are {chance(FACE, DECK)} of the deck, and {chance(FACE, HEART)} of the "
        "hearts. Black cards are half of the deck, and half of the sevens. In the other pairs, learning "
        "the first moves the chance of the second: red goes up to 1, a spade goes down to 0, and odd goes "
        f"from {chance(ODD, DECK)} to {chance(ODD, FACE)}.",
    ),
    Prediction(
        id="04-red-and-odd",
        title="Eli's shortcut",
        prompt=f"Eli is pricing a ticket for “red AND odd” at our table. “P(red) is {chance(RED, WORLDS)}, "
        f"and P(odd) is {chance(ODD, WORLDS)}. Color has nothing to do with rank, so I multiply: "
        f"{chance(RED, WORLDS) * chance(ODD, WORLDS)}.” His two chances are right. **Is his answer right "
        "too?**",
        view=TABLE,
        options={
            "right": "Yes. Color and parity are independent, as we have just seen.",
            "more": "No, the true chance is higher.",
            "less": "No, the true chance is lower.",
        },
        answer="more" if chance(RED & ODD, WORLDS) > chance(RED, WORLDS) * chance(ODD, WORLDS) else "less",
        explanation=f"Count them. The deck has {len(RED & ODD)} red odd cards, and only the 9♦ is in sight. "
        f"So the chance is {chance(RED & ODD, WORLDS)}, which is 26/96. Eli's answer would need twelve and a "
        "half cards.\n\nThe cards in sight have taken two odd cards from the black half, and only one from "
        f"the red. So P(odd | red) is {chance(ODD, WORLDS & RED)}, while P(odd | black) is "
        f"{chance(ODD, WORLDS - RED)}. Color now tells you a little about parity. **Independence belongs to "
        "the worlds that are left, and not to the words.** Just looking round the table can break it.",
        reveal=candidates_picture(
            TABLE.hear("me color Cy", True).hear("me parity Cy", True),
            f"Red and odd: {len(RED & ODD & WORLDS)} of your {len(WORLDS)} worlds",
        ),
    ),
    Number(
        id="04-crossed-fingers",
        title="Crossed fingers",
        prompt=f"Eli keeps records. He has sold {_SOLD} tickets, and {_WON} of them won. For {_CROSSED} "
        f"of the tickets, the buyer crossed their fingers, and {_CROSSED_WON} of those won. “Most of my "
        "winners did not cross their fingers,” he says. “It must be bad luck.”\n\nDraw the two-way table "
        "on paper: won or lost, crossed or not. **Going by his records, what is P(won | not crossed)?**",
        answer=Fraction(_PLAIN_WON, _PLAIN),
        workings=[lambda r: r(_PLAIN_WON / 80) / r(_PLAIN / 80)],
        mistakes=[
            Mistake(
                "swapped-condition",
                Fraction(_PLAIN_WON, _WON),
                "That is P(not crossed | won), which is the number that has fooled Eli.",
            ),
            Mistake(
                "and-for-given",
                Fraction(_PLAIN_WON, _SOLD),
                "That is a share of all the tickets. Keep only those with no fingers crossed.",
            ),
            Mistake(
                "ignored-condition",
                Fraction(_WON, _SOLD),
                "That is P(won), with everybody counted. Keep only those with no fingers crossed.",
            ),
            Mistake(
                "other-column",
                Fraction(_CROSSED_WON, _CROSSED),
                "That is P(won | crossed). Hold on to it, and work out the other column.",
            ),
        ],
        hints=[
            f"Put {_SOLD} in the corner, {_WON} and {_CROSSED} in the totals, and {_CROSSED_WON} where “won” "
            "meets “crossed”. The rest is subtraction.",
            "How many tickets had no fingers crossed? How many of the winners are among them?",
        ],
        explanation=f"Of the {_PLAIN} tickets with no fingers crossed, {_PLAIN_WON} won: "
        f"{_PLAIN_WON / _PLAIN:.0%}. Of the {_CROSSED} others, {_CROSSED_WON} won: "
        f"{_CROSSED_WON / _CROSSED:.0%}. Most winners did not cross their fingers because most buyers did "
        "not.\n\nCounting worlds is exact, but records wobble. One more win with crossed fingers would have "
        "turned this gap the other way, so these give no reason to doubt that the two are "
        "independent.",
    ),
    PickCards(
        id="04-mend-it",
        title="Dee changes her card",
        after="04-red-and-odd",
        optional=True,
        prompt="Dee offers to put her K♣ back in the deck and wear another card. **Click a card for her "
        "that makes “red” and “odd” independent.** Try it out on the map first, if you like.",
        view=TABLE,
        answer=WORLDS.where(lambda card: independent(RED, ODD, _WITHOUT_DEE - card)),
        any_one=True,
        mistakes=[
            Mistake(
                "same-kind",
                (_WITHOUT_DEE - RED) & ODD,
                "That is black and odd, just like the K♣, so none of the four counts changes.",
            ),
            Mistake(
                "unbalanced",
                WORLDS & RED,
                "Then three red cards would be in sight, and one black. Count the odd share of each color: "
                "they are still not equal.",
            ),
            Mistake("forgot-in-sight", ~_WITHOUT_DEE, "Somebody else is wearing that one."),
        ],
        hints=[
            "The odd cards have to be the same share of the black cards as of the red.",
            "The red half has lost one odd card and one even. What has the black half lost, apart from "
            "Dee's?",
        ],
        explanation="Any black even card does it. Each color has then lost one odd card and one even, so "
        f"P(odd | red) and P(odd | black) are both {chance(ODD, WORLDS & RED)}. Independence is an exact "
        "balance, and one card can tip it either way.",
    ),
    Function(
        id="04-independent",
        title="Test for independence",
        optional=True,
        prompt="Finish `independent` in the cell above, and run the cell. It should return `True` if the "
        "two events are independent among these `worlds`, and `False` if not. You may call `chance`.",
        answer=independent,
        cases=_events_and_worlds,
        mistakes=[
            Mistake(
                "exclusive-for-independent",
                lambda first, second, worlds: not first & second & worlds,
                "You test whether the events have no world in common. That is another thing altogether.",
            ),
            Mistake(
                "forgot-in-sight",
                lambda first, second, worlds: independent(first, second, DECK),
                "You test them on the full deck. Use the `worlds` that you are given.",
            ),
            Mistake(
                "equal-for-independent",
                lambda first, second, worlds: chance(first, worlds) == chance(second, worlds),
                "You test whether the events are equally likely. The question is whether learning one "
                "changes the chance of the other.",
            ),
        ],
        hints=[
            "Compare the chance of `first & second` with a product of two chances.",
            "`==` gives `True` or `False`, so you can return the comparison itself.",
        ],
        explanation="Comparing `chance(first, worlds & second)` with `chance(first, worlds)` works too, as "
        "long as `second` has some world. Exact fractions matter here: rounded decimals can differ when "
        "the chances do not.",
    ),
    Prediction(
        id="04-twelve-or-thirty-six",
        title="What will be left?",
        prompt="You ask “same suit as Ana's?” A yes will leave 12 candidates, and a no will leave 36. Play "
        "this table all night, with a new card each time. **How many will be left, on average?**",
        options={"12": "12", "18": "18", "24": "24", "30": "30", "36": "36"},
        answer=str(average_left("me suit Ana")),
        mistakes=[
            Mistake("unweighted", "24", "24 is halfway between. But are the two answers equally likely?")
        ],
        explanation="Only 12 of your 48 worlds give a yes. So in four typical rounds you are left with 12, "
        "36, 36 and 36, and the average of those is "
        f"{average_left('me suit Ana')}.\n\nEach pile counts twice over: once as the number that is left, "
        "and once as the chance of landing there. The big pile is both the worse news and the likelier. "
        "For the same reason, the line that you are standing in tends to be a long one: long lines are "
        "where most of the people are.",
    ),
    Number(
        id="04-ticket-worth",
        title="A fair price",
        prompt="A new ticket pays 12 peanuts if your card is an ace, 4 if it is a face card, and nothing "
        "otherwise. **How many peanuts does it pay on average, at this table?**",
        view=TABLE,
        answer=_ticket(WORLDS),
        workings=[lambda r: r(12 * r(4 / 48)) + r(4 * r(chance(FACE, WORLDS)))],
        mistakes=[
            Mistake(
                "unweighted",
                Fraction(12 + 4 + 0, 3),
                "You gave the three payments equal weight. But you will get nothing far more often than "
                "you get 12.",
            ),
            Mistake(
                "unweighted",
                Fraction(12 + 4, 2),
                "That is halfway between the prizes. Weight each by its chance, and remember that you may "
                "get nothing.",
            ),
            Mistake(
                "forgot-in-sight",
                _ticket(DECK),
                "That is its worth with a full deck. Four cards are in sight, and one is a face card.",
            ),
            Mistake(
                "forgot-in-sight",
                _ticket(DECK) * len(DECK) / len(WORLDS),
                "Nearly. One of the twelve face cards is on Dee's forehead.",
            ),
            Mistake(
                "left-out-zero",
                _ticket(WORLDS & (ACE | FACE)),
                "You averaged over the winning worlds only. Those that pay nothing count too.",
            ),
            Mistake(
                "likeliest-for-average",
                Fraction(0),
                "That is the likeliest payment. The average counts the rare wins too.",
            ),
        ],
        hints=["Find P(ace) and P(face card) first.", "Multiply each payment by its chance, and add."],
        explanation=f"12 × {len(ACE & WORLDS)}/48 + 4 × {len(FACE & WORLDS)}/48 + 0 × "
        f"{len(WORLDS - ACE - FACE)}/48 = {_ticket(WORLDS)}, or about {float(_ticket(WORLDS)):.2f}. At a "
        "price of 2 peanuts, Eli has a small edge. The ticket never pays its average, and that is quite "
        "usual.",
    ),
    Number(
        id="04-left-on-average",
        title="A rival question",
        after="04-twelve-or-thirty-six",
        prompt=f"“Same suit as Ana's?” leaves {average_left('me suit Ana')} candidates on average. You could "
        "ask “higher than Cy's?” instead. **How many would that leave, on average?**",
        view=TABLE,
        answer=average_left("me > Cy"),
        workings=[lambda r: r(15 * r(15 / 48)) + r(33 * r(33 / 48))],
        mistakes=[
            Mistake(
                "unweighted",
                Fraction(len(WORLDS), 2),
                "That is halfway between the two piles. Weight each by the chance of landing in it.",
            ),
            Mistake(
                "swapped-weights",
                len(WORLDS) - average_left("me > Cy"),
                "That is the average number ruled out. Each pile is left with its own chance, and not with "
                "the other's.",
            ),
            Mistake(
                "ties",
                average_left("me >= Cy"),
                "The method is right, but the other nines get a no to “higher”.",
            ),
            Mistake(
                "forgot-in-sight",
                Fraction(16**2 + 36**2, 52),
                "The method is right, but you used the full deck. Four cards are in sight.",
            ),
            Mistake(
                "likeliest-for-average",
                Fraction(len(_ABOVE_CY.no)),
                "That is what a no would leave. The average also counts the chance of a yes.",
            ),
        ],
        hints=[
            "Count the worlds that give a yes. Remember Dee's king.",
            f"A yes leaves {len(_ABOVE_CY.yes)}, and has chance {len(_ABOVE_CY.yes)}/48. Do the same for a "
            "no, multiply, and add.",
        ],
        explanation=f"15/48 × 15 + 33/48 × 33 = {float(average_left('me > Cy'))}. That beats the suit "
        "question, because the piles are closer in size. Best of all is an even split, such as “same color "
        f"as Ana's?”, which leaves {average_left('me color Ana')} whatever the answer.",
    ),
    TWO_DICE,
]
