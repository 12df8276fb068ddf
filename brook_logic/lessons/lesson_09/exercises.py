"""Lesson 9: whoever guesses is looking at my card, so a guess is evidence, and Bayes' rule weighs it."""

from fractions import Fraction

from brook_logic.cards import Card, CardSet
from brook_logic.lessons.lesson_09.away import MONTY_HALL
from brook_logic.lessons.lesson_09.bayes import bayes_table, posterior_of
from brook_logic.lessons.lesson_09.functions import LIKELIEST, UPDATE, update
from brook_logic.lessons.lesson_09.pictures import heads_svg, rounds_svg
from brook_logic.solver.evidence import Guess, posterior
from brook_logic.solver.view import View
from brook_logic.teach.exercises.exercise import Mistake
from brook_logic.teach.exercises.number import Number
from brook_logic.teach.exercises.picks import Choice, PickCards, Prediction

TITLE = "What a guess gives away"

SCENE = View(
    {"Ana": "KS", "Ben": "9D", "Cy": "8D"},
    answers=[("Ana > me", True), ("me suit Ana", True), ("me > Ben", True)],
)
WHOLE_SCENE = SCENE.hear("Ben suit Cy", True).hear("Ben > Cy", True)
HEARTS = View(
    {"Ana": "3H", "Ben": "4H", "Cy": "8C"},
    answers=[("Ben < me", True), ("me suit Ben", True), ("me < Cy", True)],
)

_TEN, _JACK, _QUEEN = SCENE.candidates
_SAYS_JACK, _SAYS_QUEEN, _SAYS_KING = (Guess("Ana", Card(card)) for card in ("JS", "QS", "KS"))
_TAKE_ONE, _TAKE_TWO = bayes_table(SCENE, _SAYS_JACK), bayes_table(SCENE, _SAYS_KING)

_BENS_FIVE = Guess("Ben", Card("5H"))
_FIVE, _SIX, _SEVEN = _HEART_ROWS = bayes_table(HEARTS, _BENS_FIVE)

_BENS_NINE = Guess("Ben", Card("9D"))
_AFTER_BOTH = bayes_table(WHOLE_SCENE, _BENS_NINE, posterior_of(bayes_table(SCENE, _SAYS_QUEEN)))
_BOTH_TEN, _BOTH_JACK, _ = _AFTER_BOTH

_DREAMY = {row.mine: Fraction(9, 10) * row.likelihood + Fraction(1, 10 * 52) for row in _TAKE_ONE}
_STILL_SURE = update({row.mine: row.prior for row in _TAKE_ONE}, _DREAMY)[_TEN]

_PEEKS, _HONEST_HIT = Fraction(1, 100), Fraction(1, 5)
_LUCKY = (1 - _PEEKS) * _HONEST_HIT**2
_GUILTY = _PEEKS / (_PEEKS + _LUCKY)

EXERCISES = [
    PickCards(
        id="09-wrong-guess",
        title="Ana is wrong",
        prompt="Ana is no fool: she hears every answer, and always names one of her own candidates. Below is "
        "all that has been said about her card or yours. She frowns, and guesses the J♠. You can see that "
        "she is wrong.\n\n**Click the card that you are wearing.**",
        view=SCENE,
        answer=posterior(SCENE, [_SAYS_JACK]).likeliest,
        any_one=True,
        mistakes=[
            Mistake(
                "guess-for-my-card",
                CardSet(_JACK),
                "She is trying to name her card, not yours. If she could see the J♠ on your forehead, would "
                "she think that it was on hers?",
            ),
            Mistake(
                "ignored-guess",
                CardSet(_QUEEN),
                "That fits the answers. But suppose that Ana is looking at the Q♠, and knows that her own "
                "card is higher. Would she say “jack”?",
            ),
        ],
        hints=[
            "Begin with the answers alone. They leave you three spades.",
            "Ana knows that her card is a spade, and higher than yours. And she can see yours.",
            "Try each of your three in turn. If she were looking at that card, could hers be the J♠?",
        ],
        explanation="The answers leave you the 10♠, the J♠ and the Q♠. Ana knows that she has a spade "
        "higher than yours, so if she thinks that it might be the jack, she must be looking at something "
        "lower than a jack. You have the 10♠.\n\nHer guess was no use to her, but it has won you a card.",
        reveal=lambda: heads_svg(_TAKE_ONE, _SAYS_JACK, "The guess"),
    ),
    Prediction(
        id="09-right-guess",
        title="Take two, in which Ana is right",
        prompt="Same cards in sight, same answers. This time Ana guesses the K♠, and you can see that she is "
        "right. The K♠ is among her candidates whether you wear the 10♠, the J♠ or the Q♠, so you cannot "
        "cross anything out. When she has a choice, she picks at random. **What has her guess told you?**",
        view=SCENE,
        options={
            "nothing": "Nothing. Each of my three cards still has chance 1/3.",
            "ten": "The 10♠ is now likelier than the other two.",
            "queen": "The Q♠ is now likelier than the other two put together.",
            "certain": "I must have the Q♠. That is how she knew.",
        },
        answer="queen" if Fraction(1, 2) < _TAKE_TWO[-1].posterior < 1 else "nothing",
        mistakes=[
            Mistake("lucky-for-forced", "certain", "She may have known. Or she may have been lucky."),
        ],
        explanation="Imagine playing the scene 18 times, six in each of your worlds. If you wear the Q♠, Ana "
        "has no choice, and says “king” all six times. If you wear the J♠, she has two cards to pick from, "
        "and says it three times. If you wear the 10♠, she says it only twice.\n\nYou did hear “king”, so "
        "you are in one of the 11 gold rounds below. In 6 of them you wear the Q♠. Its chance has gone from "
        f"1/3 to **{_TAKE_TWO[-1].posterior}**, and not one world was ruled out.",
        reveal=lambda: rounds_svg(_TAKE_TWO, _SAYS_KING),
    ),
    Number(
        id="09-likelihood",
        title="Be Ben",
        prompt="Here is a new deal, and Ben is about to guess. **Suppose that you wear the 7♥. What is the "
        "chance that he names the 5♥?**",
        view=HEARTS,
        answer=_SEVEN.likelihood,
        mistakes=[
            Mistake(
                "forgot-in-sight",
                Fraction(1, len(_SEVEN.theirs) + 1),
                "You have given Ben one card too many. He can see your 7♥, and he can see Ana's card too.",
            ),
            Mistake(
                "my-view-for-theirs",
                Fraction(1, len(_SEVEN.theirs) - 1),
                "Did you cross out the 4♥? You can see it, but Ben cannot. For him it is a candidate.",
            ),
            Mistake(
                "my-view-for-theirs",
                Fraction(0),
                "You know that the 5♥ is wrong, but Ben does not. Which cards does he think he might have?",
            ),
            Mistake(
                "prior-for-likelihood",
                _SEVEN.prior,
                "You have three candidates, but it is Ben who is choosing. How many has he?",
            ),
            Mistake(
                "swapped-condition",
                _SEVEN.posterior,
                "That is the chance of the 7♥, given his guess. This asks for the chance of his guess, given "
                "the 7♥, which is much less work.",
            ),
            Mistake(
                "and-for-given",
                _SEVEN.product,
                "That is the chance that you wear the 7♥ AND he names the 5♥. Here the 7♥ is given.",
            ),
        ],
        hints=[
            "Ben sees the 7♥ on you. What do the first two answers tell him about his own card?",
            "He has a heart below the 7. List them, and take out any that he can see.",
        ],
        explanation="Ben knows that he has a heart below your 7♥, and he can see the 3♥ on Ana. That leaves "
        "him the A♥, 2♥, 4♥, 5♥ and 6♥. He picks one of the five, so the likelihood is "
        f"{_SEVEN.likelihood}.\n\nHis real card is on the list, and gets no special treatment. You have to "
        "forget what you can see, and see what he can.",
    ),
    Number(
        id="09-posterior",
        title="A table of your own",
        prompt="Back to Ben and the hearts. He does guess the 5♥. Make a Bayes table on paper. **What is the "
        "chance now that you wear the 6♥?**",
        view=HEARTS,
        answer=_SIX.posterior,
        workings=[lambda r: (six := r(r(1 / 3) / 4)) / r(six + r(r(1 / 3) / 5))],
        mistakes=[
            Mistake(
                "swapped-condition",
                _SIX.likelihood,
                "That is P(he names the 5♥ | you wear the 6♥), the likelihood. You want it the other way "
                "around, so there are two columns to go.",
            ),
            Mistake(
                "not-normalized",
                _SIX.product,
                "That is the product: its share of all rounds. You want its share of the rounds in which Ben "
                "names the 5♥. Divide by the total of the products.",
            ),
            Mistake(
                "ignored-guess",
                _SIX.prior,
                "That is the prior, from before Ben spoke. Would he name the 5♥ as readily in every world?",
            ),
            Mistake(
                "only-crossed-out",
                Fraction(1, sum(bool(row.likelihood) for row in _HEART_ROWS)),
                "You were right to cross out the 5♥. But the other two are no longer level. In which of them "
                "has Ben fewer cards to pick from?",
            ),
            Mistake(
                "longer-list-likelier",
                _SEVEN.posterior,
                "That is the chance of the 7♥. The longer Ben's list, the less likely he is to name any one "
                "card on it.",
            ),
            Mistake(
                "forgot-in-sight",
                posterior(View({"Ben": "4H", "Cy": "8C"}, answers=HEARTS.answers), [_BENS_FIVE]).chance("6H"),
                "Your method is right, but Ben's lists are one card too long. He can see Ana's 3♥.",
            ),
        ],
        hints=[
            "Your rows are the 5♥, the 6♥ and the 7♥. For each, list Ben's candidates.",
            "The likelihoods are 0, 1/4 and 1/5. Multiply each by the prior, 1/3.",
            "Divide the 6♥'s product by the total of all three. You can type in the arithmetic itself.",
        ],
        explanation=f"The likelihoods are 0, {_SIX.likelihood} and {_SEVEN.likelihood}, so the products are "
        f"0, {_SIX.product} and {_SEVEN.product}. In sixtieths, that is 0, 5 and 4. The 6♥ has 5 of those 9 "
        f"parts, so its posterior is {_SIX.posterior}.\n\nHere is a rule of thumb: if the worlds that fit "
        "began level, **bet on the one that left the guesser the least choice.**",
        reveal=lambda: heads_svg(_HEART_ROWS, _BENS_FIVE, "Likelihood"),
    ),
    UPDATE,
    Number(
        id="09-two-guesses",
        title="A second opinion",
        prompt="In take three, Ana guessed the Q♠. That left you 2/5 for the 10♠, 3/5 for the J♠ and 0 for "
        "the Q♠. Now Ben guesses the 9♦. **What is the chance that you wear the J♠?**",
        view=WHOLE_SCENE,
        answer=_BOTH_JACK.posterior,
        mistakes=[
            Mistake(
                "ignored-guess",
                _BOTH_JACK.prior,
                "That is where Ana left it. Ben's list depends on your card too: he heard that yours is "
                "higher than his.",
            ),
            Mistake(
                "ignored-prior",
                bayes_table(WHOLE_SCENE, _BENS_NINE)[1].posterior,
                "You began again from 1/3 each, and so forgot Ana. Use her posterior as your prior.",
            ),
            Mistake(
                "ignored-prior",
                _BOTH_JACK.likelihood / (_BOTH_TEN.likelihood + _BOTH_JACK.likelihood),
                "That treats the 10♠ and the J♠ as level before Ben spoke. Ana left them at 2/5 and 3/5.",
            ),
            Mistake(
                "swapped-condition",
                _BOTH_JACK.likelihood,
                "That is the chance of Ben's guess, given the J♠. Carry on: product, total, divide.",
            ),
            Mistake(
                "not-normalized",
                _BOTH_JACK.product,
                "That is the product. The products do not add up to 1, so divide by their total.",
            ),
        ],
        hints=[
            "Ben knows that he has a diamond, higher than Cy's 8♦ and lower than your card.",
            "If you wear the 10♠, he has only the 9♦ to name. If you wear the J♠, he has two cards.",
            "The products are 2/5 × 1 for the 10♠, and 3/5 × 1/2 for the J♠.",
        ],
        explanation="Ben knows that he has a diamond between Cy's 8♦ and your card. The products are "
        f"{_BOTH_TEN.prior} × {_BOTH_TEN.likelihood} = 4/10 for the 10♠, and {_BOTH_JACK.prior} × "
        f"{_BOTH_JACK.likelihood} = {_BOTH_JACK.product} for the J♠. So the J♠ falls to "
        f"{_BOTH_JACK.posterior}, and the 10♠ takes the lead with {_BOTH_TEN.posterior}.\n\nYou were right "
        "to favor the jack a minute ago, and you are right to change your mind now.",
        reveal=lambda: heads_svg(_AFTER_BOTH, _BENS_NINE, "Likelihood"),
    ),
    Prediction(
        id="09-daydream",
        title="A daydreamer",
        prompt="Let us be more realistic. In 1 round out of 10, Ana is daydreaming, and names any of the 52 "
        "cards at random. Now go back to the first take, where she guesses the J♠. With a perfect Ana, "
        "that made you certain of your card. **How sure can you be with this one?**",
        options={
            "prior": "About 33%. If I cannot trust her, her guess is worthless.",
            "ninety": "90%, since she is awake 90% of the time.",
            "nearly": "About 99%.",
            "certain": "Still 100%.",
        },
        answer="nearly" if round(_STILL_SURE, 2) == Fraction(99, 100) else "ninety",
        mistakes=[
            Mistake(
                "ignored-guess",
                "ninety",
                "Your 90% is the chance that she is awake, before you hear her. But she has just said "
                "something very sensible.",
            ),
        ],
        explanation="A daydreamer could say anything, so she hardly ever says “jack of spades”. The chance "
        "that Ana dreams AND hits on that card is 1/10 × 1/52, or about 0.002. Those are now the likelihoods "
        "of the J♠ and the Q♠, in place of 0.\n\nIf you wear the 10♠, she can also say it while awake, which "
        f"adds 9/10 × 1/3 and makes {float(_DREAMY[_TEN]):.3f}. Finish the table, and the 10♠ has "
        f"**{float(_STILL_SURE):.1%}**.\n\nThat much doubt cost you hardly anything. And "
        "now that no likelihood is 0, no blunder can break your table.",
    ),
    Choice(
        id="09-likely-or-forced",
        title="Dee cross-examines",
        after="09-right-guess",
        prompt="In take one, Ana's J♠ gave your 10♠ a posterior of 1. In take two, her K♠ gave your Q♠ a "
        "posterior of 6/11. Dee, who still likes a proof, has some statements for you. **Tick all that are "
        "true.**",
        options={
            "best": "In take two, the Q♠ is my best guess, if Ana picks at random among her candidates.",
            "forced": "In take two, the Q♠ is forced.",
            "wrong": "If I name the Q♠ in take two and lose, then my table was wrong.",
            "one": "In take one, the 10♠ is forced, since its posterior is 1.",
            "habit": "If Ana always names her highest candidate, then take two tells me nothing.",
        },
        answer={"best", "habit"},
        mistakes=[
            Mistake(
                "likely-for-forced",
                {"best", "habit", "forced"},
                "Forced means that there is no counterexample. In take two, could you wear the J♠, and see "
                "and hear just the same?",
            ),
            Mistake(
                "model-for-proof",
                {"best", "habit", "one"},
                "That 1 rests on your model of Ana. Suppose that you wear the J♠, and she names it to fool "
                "you. Has she broken any rule?",
            ),
            Mistake(
                "judged-by-outcome",
                {"best", "habit", "wrong"},
                "A chance of 6/11 promises that you will lose 5 times in 11. One loss cannot show it wrong.",
            ),
            Mistake(
                "likely-for-forced",
                {"best", "habit", "forced", "one", "wrong"},
                "You are treating a posterior as a proof. The answers leave three candidates, whatever Ana "
                "says: the rules let her name any card at all.",
            ),
            Mistake(
                "ignored-model",
                {"best"},
                "That one is true, and so is another. What would an Ana who always names her highest "
                "candidate say, in each of your three worlds?",
            ),
            Mistake(
                "model-for-proof",
                {"best", "one"},
                "That 1 rests on your model of Ana. The rules let her name any card, even yours. And think "
                "again about what a different habit would do to the likelihoods.",
            ),
        ],
        hints=[
            "A guess is forced when the cards in sight, the won cards and the answers leave nothing else.",
            "For the last statement, work out the likelihood of “king” in each of your three worlds.",
        ],
        explanation="The rules make an answer true, but nothing makes a guess sensible. If you need one more "
        "card to win, Ana might well throw away her turn to mislead you. So all three cards stay candidates, "
        "and even a posterior of 1 means only “certain, **if** I am right about Ana”.\n\nAn Ana who always "
        "names her highest candidate says “king” in every world. The likelihoods are 1, 1 and 1, and the "
        "prior does not move. The same word, from a different mind, is different evidence.",
    ),
    Number(
        id="09-mirror",
        title="The mirror",
        prompt="There is a mirror behind your chair, and Cy has just named his card twice in a row. Say "
        "that an honest player is right 1 time in 5, and one who peeks is always right. Before this, you "
        "would have put the chance that Cy peeks at 1 in 100.\n\n“An honest player does that only 1 time in "
        "25,” cries Ben. “So it is 96% certain that he is cheating!” **What is the chance really?**",
        answer=_GUILTY,
        workings=[lambda r: _PEEKS / r(_PEEKS + r((1 - _PEEKS) * _HONEST_HIT**2))],
        mistakes=[
            Mistake(
                "swapped-condition",
                1 - _HONEST_HIT**2,
                "That is Ben's figure. He took P(two right | honest) for P(honest | two right). Make a table "
                "with two rows: “peeks” and “honest”.",
            ),
            Mistake(
                "ignored-prior",
                1 / (1 + _HONEST_HIT**2),
                "That would be right if half of your friends were cheats. The priors are 1/100 and 99/100.",
            ),
            Mistake(
                "not-normalized",
                _PEEKS,
                "That is the prior, and also the product for “peeks”. Divide by the total of the products.",
            ),
            Mistake(
                "one-guess-only",
                _PEEKS / (_PEEKS + (1 - _PEEKS) * _HONEST_HIT),
                "That is the chance after one right guess. An honest player gets two with chance 1/5 × 1/5.",
            ),
            Mistake(
                "odds-for-chance",
                _PEEKS / _LUCKY,
                "You divided one product by the other. Divide by the total of both.",
            ),
            Mistake("wrong-row", 1 - _GUILTY, "That is the chance that Cy is honest. Read the other row."),
        ],
        hints=[
            "There are two worlds: Cy peeks, with prior 1/100, and Cy is honest, with prior 99/100.",
            "The likelihood of two right guesses is 1 in the first world, and 1/25 in the second.",
        ],
        explanation="Picture 2,500 friends like Cy. Of them, 25 peek, and they all get two right. The other "
        "2,475 are honest, and 1 in 25 of those gets two right by luck, which is 99 people. So 25 of the 124 "
        f"are cheats: about **{float(_GUILTY):.0%}**. Keep an eye on Cy, but he is probably innocent.\n\n"
        "Ben's slip is known as the **prosecutor's fallacy**, and it has helped to send innocent people to "
        "prison. It is not enough that the evidence is rare if Cy is honest. Cheats are rare too.",
    ),
    Prediction(
        id="09-reader",
        title="Is it worth the trouble?",
        prompt="Five bots play whole games, first to four cards. All five ask the question with the most "
        "bits, and all five overhear. Four of them then guess any candidate. The fifth is a **reader**: it "
        "makes a Bayes table from the guesses before its own, and names the likeliest card. Par is 20%. "
        "**What share of the games does the reader win?**",
        options={
            "par": "About 20%. Real rounds are too messy for it to matter.",
            "edge": "About 23%. A small edge.",
            "third": "About 32%. A large edge.",
            "most": "About 70%. The others hardly stand a chance.",
        },
        answer="third",
        explanation="In 10,000 games, the reader won **32.0%**, and left about 17% for each rival. It saw no "
        "more than they did, and asked no better questions. It only listened to something that they took "
        "for noise.\n\nIn any one round, the edge is modest: it names its card about 29% of the time, "
        "against 24%. But a game is a race to four cards, and in a long race, a runner who is a little "
        "faster wins a lot more often.\n\nDo not take our word for it. You are about to run the experiment.",
    ),
    LIKELIEST,
    MONTY_HALL,
]
