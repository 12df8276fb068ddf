"""Lesson 12: what somebody does not know is news, and so is hearing in public what all knew already."""

from brook_logic.cards import CardSet
from brook_logic.lessons.lesson_12.functions import CHERYL, DATES, KNOWS, day, month
from brook_logic.render.worlds import worlds_svg
from brook_logic.solver.view import View
from brook_logic.teach.exercises.exercise import Mistake
from brook_logic.teach.exercises.number import Number
from brook_logic.teach.exercises.picks import Choice, PickCards, Prediction
from brook_logic.worlds import Worlds

TITLE = "“I don't know”"

MIDDLE = View({"Ana": "KS", "Cy": "10S"}).with_answers(
    (question, True) for question in ("Ana > me", "me > Cy", "Ana suit me", "Cy suit me")
)
BOTTOM = View({"Ana": "6S", "Ben": "5S"}).with_answers(
    (question, True) for question in ("Ana > Ben", "Ben > me", "Ana suit Ben", "me suit Ben")
)


def _in_doubt(view: View, seat: str) -> CardSet:
    """The cards that I could hold, if that seat does not know its own."""
    return view.candidates.where(lambda mine: len(view.as_seen_by(seat, mine).candidates) > 1)


EXERCISES = [
    PickCards(
        id="12-she-does-not-know",
        title="Ana is not sure",
        prompt="Everybody has heard these four answers. Then Ana, who never makes a mistake, says, “I "
        "don't know my card.” **Pick every card that you could still have.**",
        view=MIDDLE,
        answer=_in_doubt(MIDDLE, "Ana"),
        mistakes=[
            Mistake(
                "no-news",
                MIDDLE.candidates,
                "Those two fit the answers. Now use what Ana said. She can see your card: with each of the "
                "two, what would she know about her own?",
            ),
            Mistake(
                "flipped",
                MIDDLE.candidates - _in_doubt(MIDDLE, "Ana"),
                "Suppose that she sees the Q♠ on you. Her card is a higher spade. Would she be in doubt?",
            ),
        ],
        hints=[
            "The answers leave you two candidates. Take each in turn, and look at it from Ana's chair.",
            "Ana knows that she has a spade that is higher than yours. How many are higher than the Q♠? "
            "Than the J♠?",
        ],
        explanation="The answers leave the J♠ and the Q♠. If Ana saw the Q♠ on you, she would know that "
        "she has the king, since nothing else is higher. She does not know. So she is looking at the J♠.",
    ),
    PickCards(
        id="12-from-below",
        title="From below",
        prompt="A new deal, and now you have the lowest card. Everybody has heard these answers. Then Ben "
        "says, “I don't know my card.” **Pick every card that you could still have.**",
        view=BOTTOM,
        answer=_in_doubt(BOTTOM, "Ben"),
        mistakes=[
            Mistake(
                "no-news",
                BOTTOM.candidates,
                "Those fit the answers. But with one of them on your forehead, Ben would know his card.",
            ),
            Mistake(
                "flipped",
                BOTTOM.candidates - _in_doubt(BOTTOM, "Ben"),
                "That is the card with which he would know. He said that he does not.",
            ),
            Mistake(
                "ace-high",
                _in_doubt(BOTTOM, "Ben") - "AS",
                "Nearly. The ace is low, so it is below the 5♠ too.",
            ),
        ],
        hints=[
            "Ben's card is a spade between yours and Ana's 6♠. He can see both of those.",
            "With which card of yours would there be room for only one spade in between?",
        ],
        explanation="Between the 4♠ and the 6♠ there is only the 5♠, so if you had the 4♠, Ben would know. "
        "With the A♠, 2♠ or 3♠ he has more than one candidate. His words rule out one card, and leave "
        "three.",
    ),
    Choice(
        id="12-who-knows",
        title="Who knows what?",
        prompt="Ana has the K♠, Ben the J♠ and Cy the 10♠. It has been announced to all that these are "
        "spades, in falling order. Nobody has said any more, and none of them knows their own card. **Tick "
        "every statement "
        "that is true.**",
        options={
            "cy-ana": "Cy knows that Ana does not know her card.",
            "ben-ana": "Ben knows that Ana does not know her card.",
            "ana-ben": "Ana knows that Ben does not know his card.",
            "cy-ben": "Cy knows that Ben does not know his card.",
        },
        answer={"cy-ana", "cy-ben"},
        mistakes=[
            Mistake(
                "true-for-known",
                {"cy-ana", "cy-ben", "ben-ana"},
                "It is true that Ana does not know. But for all that Ben can tell, he has the Q♠. Would "
                "she know then?",
            ),
            Mistake(
                "true-for-known",
                {"cy-ana", "cy-ben", "ana-ben"},
                "It is true that Ben does not know. But for all that Ana can tell, she has the Q♠. Would "
                "he know then?",
            ),
            Mistake(
                "true-for-known",
                {"cy-ana", "cy-ben", "ana-ben", "ben-ana"},
                "You can see all three cards, and they cannot. To know a thing, a player needs it to be "
                "true in every look-alike. Try the worlds with a Q♠ in them.",
            ),
        ],
        hints=[
            "Ana knows her card only if Ben has the queen. Ben knows his only if just one rank lies "
            "between the others.",
            "For each statement, list the first player's candidates. Is the rest true with every one of "
            "them?",
        ],
        explanation="Whatever Cy has, Ana sees a jack, and Ben sees a gap with at least two ranks in it. "
        "So Cy knows that both are in doubt. But Ben might have the queen, and then Ana would know. And "
        "Ana might have the queen, and then Ben would know.",
    ),
    Prediction(
        id="12-nobody-knows",
        title="A true remark",
        prompt="It is the same deal: K♠, J♠ and 10♠. Dee walks by, sees all three cards, and truthfully "
        "says, “None of you knows your own card.” **A moment later, how many of them know their card?**",
        options={"0": "None. She has just said so.", "1": "One.", "2": "Two.", "3": "All three."},
        answer="2",
        explanation="Two. Ben hears that Ana did not know, so he has no queen. Ana hears that Ben did not "
        "know, so she has no queen either. Dee's remark was true when she made it, and making it made it "
        "false! A statement about cards cannot do that. A statement about knowledge can, because hearing "
        "it changes what people know.",
    ),
    Choice(
        id="12-order",
        title="Who speaks first",
        prompt="Start that deal again, without Dee. Ana says, “I don't know my card.” Then Ben says, “I "
        "know mine.” Ana can see his J♠ and Cy's 10♠. **What does she now know about her own card?**",
        options={
            "king": "It is the K♠.",
            "queen": "It is the Q♠.",
            "either": "Only that it is the Q♠ or the K♠.",
        },
        answer="either",
        mistakes=[
            Mistake(
                "stale-worlds",
                "queen",
                "That would be right if Ben had spoken first. But he has heard Ana. With the K♠ on her, "
                "would he know by now?",
            ),
            Mistake(
                "peeked", "king", "It is, but can she tell? With the Q♠ on her, what would Ben have said?"
            ),
        ],
        hints=[
            "Take each of her two candidates. In that world, would both of them have said just what they "
            "said?"
        ],
        explanation="With the Q♠ on her, Ben knew from the start. With the K♠, he knows because of what "
        "she said. Either way he says “I know”, so she learns nothing. Had she let him speak first, he "
        "would have said “I don't know”, and she would be the one who knew.",
    ),
    KNOWS,
    Prediction(
        id="12-old-news",
        title="Old news",
        prompt="Dee says aloud, “At least one of you is red.” Each of them can see two red cards, so each "
        "knew that already. Then she goes on asking them all at once, “Do you know your color?” **What "
        "happens?**",
        options={
            "never": "They say no for ever. She told them nothing new.",
            "first": "They all say yes at once.",
            "second": "They say no once, and then yes.",
            "third": "They say no twice, and then yes.",
        },
        answer="third",
        explanation="No, no, and then all three say yes. Without her remark, they would have said no for "
        "ever. So it must have told them something, although each of them knew that it was true. Use the "
        "screen below to find out what.",
    ),
    Choice(
        id="12-common",
        title="Spreading the word",
        prompt="A teacher wants it to be common knowledge in her class that the test is on Friday. "
        "Everybody believes what she says. **Which of these is enough?**",
        options={
            "whisper": "She tells each student in private.",
            "whisper-twice": "She tells each in private, and adds, “I am telling all the others the date "
            "too.”",
            "message": "She sends one message to the whole class. All read it, but none can see who has.",
            "aloud": "She says it aloud, while all can see that all are listening.",
        },
        answer="aloud",
        mistakes=[
            Mistake("everybody-knows", "whisper", "Then everybody knows. But does Ana know that Ben knows?"),
            Mistake(
                "two-levels",
                "whisper-twice",
                "Now Ana knows that Ben knows. But does she know that Ben was told that she knows?",
            ),
            Mistake("everybody-knows", "message", "For all that Ana can tell, Ben has not opened it."),
        ],
        hints=[
            "In each case, go up the levels: does Ana know? Does she know that Ben knows? That he knows "
            "that she knows?"
        ],
        explanation="Only the open announcement leaves no room for doubt at any level. That is one reason "
        "why weddings, oaths and new laws are announced in public, to people who often know the news "
        "already.",
    ),
    Number(
        id="12-muddy",
        title="The muddy children",
        after="12-old-news",
        prompt="Ten children have been playing, and six have mud on their foreheads. Each sees every "
        "forehead but their own. Their father says aloud, “At least one of you is muddy.” Then he asks "
        "them all at once, again and again, “Do you know whether you are muddy?” It is common knowledge "
        "that they are honest, and reason perfectly.\n\n**How many times has he asked, when somebody first "
        "says yes?**",
        answer=6,
        mistakes=[
            Mistake(
                "off-by-one",
                5,
                "A muddy child sees five others. If there were only those five, when would they say yes?",
            ),
            Mistake(
                "clean-children", 7, "That is when the clean children say yes. The muddy ones are quicker."
            ),
            Mistake(
                "counted-everybody", 10, "Try one muddy child among ten. How long does that take? And two?"
            ),
            Mistake(
                "same-as-example",
                3,
                "That was for three red cards. Try one muddy child, then two, then three.",
            ),
            Mistake(
                "counted-clean", 4, "That is the number of clean children. Try one muddy child, and then two."
            ),
        ],
        hints=[
            "A child who sees no mud at all says yes the first time.",
            "A child who sees one muddy forehead waits. If its owner says no the first time, there must be "
            "another.",
        ],
        explanation="After the first round of noes, it is common knowledge that at least two are muddy. "
        "After the second, at least three. After the fifth, at least six. A muddy child sees only five, "
        "and so says yes at the sixth asking. All six do so together.",
    ),
    Choice(
        id="12-birthday",
        title="Cheryl's birthday, by hand",
        prompt="Copy the dates onto paper, and cross out, one sentence at a time. **When is Cheryl's "
        "birthday?**",
        picture=lambda: worlds_svg(Worlds(DATES, sees={"Albert": month, "Bernard": day})),
        options={
            "may-19": "May 19.",
            "june-17": "June 17.",
            "july-14": "July 14.",
            "july-16": "July 16.",
            "august-15": "August 15.",
            "august-17": "August 17.",
        },
        answer="july-16",
        mistakes=[
            Mistake(
                "flipped", "may-19", "With a 19, Bernard would have known from the start. But he did not."
            ),
            *(
                Mistake(
                    "true-for-known",
                    date,
                    "Albert is sure that Bernard does not know, and he has only the month to go on. Could "
                    "he be sure of that, if he had been told May or June? Cross out whole months, and go "
                    "on from there.",
                )
                for date in ("june-17", "august-17")
            ),
            Mistake(
                "stopped-early", "july-14", "After Albert has spoken, would a 14 tell Bernard the month?"
            ),
            Mistake(
                "stopped-early",
                "august-15",
                "That fits two sentences. But so does another date in August, so could Albert know?",
            ),
        ],
        hints=[
            "On the gold dates, Bernard would know. Albert is sure that he does not. Which months does "
            "that rule out?",
            "Five dates are left. Bernard now knows, so cross out any day that comes twice among them. "
            "Then do the same for Albert, with the months.",
        ],
        explanation="In May or June, Albert could not be sure that Bernard is in doubt, because of the 19 "
        "and the 18. That leaves July and August. Bernard now knows, so the day is not 14. That leaves "
        "July 16, August 15 and August 17. Albert now knows, so the month is not August.",
    ),
    CHERYL,
]
