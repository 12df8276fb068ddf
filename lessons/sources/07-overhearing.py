# %% [markdown]
# # 7. Overhearing
#
# Last night there were only three of you. You asked two sensible questions, and learned that your card was
# black and higher than a 7. That left twelve candidates. While the others took their turns you thought about
# pizza. Then you guessed wrong, and threw your card in without even looking at it.
#
# This morning there is a message from Ana, who keeps notes of everything: *"You could have been certain, you
# know. We practically told you."*

# %% [markdown]
# > **Starting here?** You need NOT from [lesson 2](02-what-no-tells-you.ipynb), and the bits of an answer
# > from [lesson 5](05-bits.ipynb). One prediction looks back at
# > [lesson 6](06-information-is-not-winning.ipynb). The [glossary](glossary.md) explains each new term.

# %% [markdown] tags=["student"]
# > If you saved a progress file last time, upload it at the foot of the page.

# %%
import random

import brook_logic as bl
from brook_logic.lessons.lesson_07.eavesdrop import Eavesdrop
from brook_logic.widgets import course

# %% tags=["check"]
# These checks hold the claims in the text to the solver.
last_night = bl.View({"Ana": "7S", "Ben": "9D"}).hear("me > Ana", True).hear("me color Ben", False)
assert len(last_night.candidates) == 12
assert all(card.color == "black" and card.rank > 7 for card in last_night.candidates)

# %%
course.exercise("07-last-night")

# %% [markdown]
# So far you have played as if you were alone with the deck. But answers in Brook are spoken aloud. A **public
# announcement** is a true statement made so openly that everybody hears it, everybody knows that, and so on.
# Each listener crosses out the worlds in which it would have been false.
#
# Four rules help you to use this.
#
# ## Rule 1: listen for your name
#
# Every question compares two cards. One belongs to the **asker**, and we will call the owner of the other the
# **target**. So there are three parts that you can play.
#
# | You are | For example | You can see | The answer tells you |
# | :-- | :-- | :-- | :-- |
# | the asker | You compare your card with Ana's. | one of the two cards | about your card |
# | the target | Ana compares her card with yours. | one of the two cards | about your card |
# | an **onlooker** | Ana compares her card with Ben's. | both cards | nothing about your card |
#
# The first two rows are alike. An answer ties two cards together, and whoever can see one end learns about
# the other. It does not care who asked. As an onlooker, you could have answered the question yourself, so you
# cross nothing out. But you do learn what *they* now know, and rule 4 will use that.
#
# ## Rule 2: turn it around
#
# Dee wears the 5♣ and asks, "Is my card the same color as yours?" Yes. If hers matches yours, then yours
# matches hers, so yours is black. It is just as if you had asked. Questions that read the same from both ends
# are called **symmetric**, and color, suit and parity all are.
#
# Higher and lower are not. When Dee says "my card", she means *hers*, and if hers is the higher, then yours
# is the lower. To use her question, **turn it around** into the one that you would have asked.
#
# | Dee asks if hers is | In short | Turned around | A yes means that you have |
# | :-- | :-- | :-- | :-- |
# | higher than yours | `Dee > me` | `me < Dee` | a 4 or below |
# | at least as high | `Dee >= me` | `me <= Dee` | a 5 or below |
# | lower than yours | `Dee < me` | `me > Dee` | a 6 or above |
# | at most as high | `Dee <= me` | `me >= Dee` | a 5 or above |
#
# Turning around is not negating. It says the *same* thing from the other end, so a yes stays a yes, and a tie
# stays on the side where it was. If the answer is no, take two steps: first turn the question around, and
# then negate it, as in lesson 2.

# %% tags=["check"]
dee = bl.View({"Dee": "5C"})
for hers, mine, low, high in [(">", "<", 1, 4), (">=", "<=", 1, 5), ("<", ">", 6, 13), ("<=", ">=", 5, 13)]:
    left = dee.hear(f"Dee {hers} me", True).candidates
    assert left == dee.hear(f"me {mine} Dee", True).candidates
    assert {card.rank for card in left} == set(range(low, high + 1))
for same in ("color", "suit", "parity"):
    assert dee.split(f"Dee {same} me").yes == dee.split(f"me {same} Dee").yes

# %%
course.exercise("07-turn-around")

# %%
course.exercise("07-noisy-table")

# %% [markdown]
# ## Rule 3: they are listening too
#
# If their questions help you, then yours help them. What a question tells its target, we will call its
# **leak**. It might seem that there is an easy way to avoid one.

# %%
course.predict("07-silly-question")

# %% [markdown]
# To see leaks happen, get up from the table and watch a round from outside. Below you can see all three
# cards, and into all three heads. The white cards in each head are that player's candidates, and the brown
# ones are those that the last answer crossed out.
#
# 1. Step through the round with **Ask**. Before each press, say who is about to learn something. Which
#    question helps its target far more than its asker?
# 2. At the end, give Cy **ear plugs**, so that he hears only the answers to his own questions. What does it
#    cost him?
# 3. Take them out, and **Start again**. This time choose Ana's two questions yourself, and make her the worst
#    player in the world: can she force Cy's card for him, all by herself?

# %%
deal = {"Ana": "QD", "Ben": "5C", "Cy": "KD"}
script = ["Ana color Ben", "Ben > Ana", "Cy suit Ben", "Ana < Cy", "Ben parity Cy", "Cy color Ana"]
Eavesdrop(deal, script)

# %% tags=["check"]
cy = bl.View({"Ana": deal["Ana"], "Ben": deal["Ben"]}, me="Cy")
assert cy.hear("Ana < Cy", True).hear("Ana suit Cy", True).check(deal["Cy"]).kind == "forced"
watched = Eavesdrop(deal, script)
for _ in script:
    watched.act("ask")
assert [round(watched.gains(seat)[3], 2) for seat in deal] == [0.09, 0, 3.66]
assert len(watched.view("Cy").candidates) == 2
watched.act("plug", "Cy")
assert len(watched.view("Cy").candidates) == 25

# %% [markdown]
# <details><summary>When you have tried all three, click here to compare notes.</summary>
#
# 1. Ana's second question, "lower than Cy's?" She can see his king, so the yes is hardly news: 0.09 bits. He
#    can see her queen, so the same yes tells him that he has a king: 3.66 bits.
# 2. With his ears open, Cy ends with 2 candidates. With the plugs in, he ends with 25.
# 3. She can. "The same suit as Cy's?" makes his card a diamond, and "lower than Cy's?" makes it a king.
#
# </details>
#
# Three people hear the same words and get different amounts of news, because each has different worlds to
# cross out. That makes a leak hard to control: how much you give away depends on your own card, the one card
# that your target can see and you cannot.

# %%
course.exercise("07-gift")

# %% [markdown]
# ## The same thing in Python
#
# A view can hear anybody's question. Put the asker's name first, and it does the turning around for you.

# %%
table = bl.View({"Ana": "2H", "Ben": "7S", "Cy": "9D", "Dee": "KC"})
table.hear("Ben > me", True).hear("Cy color me", False).hear("Dee > Ana", True).candidates

# %% [markdown]
# Ben's question put your card below a 7, Cy's showed that it is black, and Dee's changed nothing. You have
# not had a turn yet.
#
# How does the view do it? Write a question as a test of two cards, with the asker's first:


# %%
def higher(asker, target):
    return asker.rank > target.rank


higher(bl.Card("7S"), bl.Card("3H"))  # Ben asks, in the world where you wear the 3♥.

# %% [markdown]
# With that, one short function can overhear any question at all.


# %%
def overhear(candidates, theirs, test, yes):
    """My candidates, after the player who wears `theirs` has asked about me."""
    ...


course.exercise("07-overhear", overhear)

# %% [markdown]
# ## What listening is worth
#
# What is listening worth in an ordinary round? There are too many rounds to go through them all, so we pick
# two thousand at random, and take the average. This is a **simulation**.
#
# The function below plays one round. Five players each ask two questions, picked at random, and it returns
# your chance of a right guess at the end. The `if` is your ear plugs.

# %%
SEATS = ["me", "Ana", "Ben", "Cy", "Dee"]
SEVEN = ["color", "suit", "parity", ">", ">=", "<", "<="]


def play_round(listening):
    dealt = random.sample(list(bl.DECK), 5)  # Five different cards.
    cards = {SEATS[n]: dealt[n] for n in range(5)}  # A dictionary: each seat's card.
    view = bl.View({seat: cards[seat] for seat in SEATS if seat != "me"})  # Look.
    for asker in SEATS + SEATS:  # Go round the table twice.
        target = random.choice([seat for seat in SEATS if seat != asker])
        question = bl.Question(asker, random.choice(SEVEN), target)
        answer = question.relation(cards[asker], cards[target])
        if listening or asker == "me":
            view = view.hear(question, answer)
    return 1 / len(view.candidates)


# %% [markdown]
# We begin with the plugs in.

# %%
random.seed(1)  # The same shuffles every time, so that the comparison is fair.
chances = [play_round(listening=False) for n in range(2000)]
print(f"You win {sum(chances) / len(chances):.0%} of the rounds.")

# %% tags=["check"]
random.seed(1)
assert round(sum(chances) / 2000, 2) == 0.07
assert round(sum(play_round(listening=True) for _ in range(2000)) / 2000, 2) == 0.14

# %%
course.predict("07-listening")

# %% [markdown]
# ## Rule 4: know what they know
#
# Brook is a race, so a bit that you hand to a rival counts against you.
# Can you ask without leaking?
#
# Lesson 1 has the key: an answer rules nothing out for somebody who knows it already. So you need a question
# whose answer is in doubt for you, but not for your target. That means keeping track of *their* candidates as
# well as your own.
#
# That is possible because the answers are public. You heard all that Ana heard, and you see all that she
# sees, except your own card. So do her crossing out for her.

# %%
course.exercise("07-quiet-question")

# %% [markdown]
# ## Away from the table: private scores
#
# Ana, Ben and Cy each scored from 0 to 10 in a quiz. To keep the scores private, the teacher announces only
# their total: 26. But Ana also knows her own.

# %%
scores = range(11)
worlds = [(a, b, c) for a in scores for b in scores for c in scores if a + b + c == 26]
ana = 9
# Curly brackets make a set, which drops repeats.
print("For us, Ben may have", sorted({b for a, b, c in worlds}))
print("For Ana, he may have", sorted({b for a, b, c in worlds if a == ana}))

# %% tags=["check"]
assert [b for a, b, c in worlds if a == 6] == [10]

# %%
course.exercise("07-the-total")

# %% [markdown]
# ## The listener's rules
#
# 1. **Listen for your name.** An answer is a public announcement. It can teach the asker and the target about
#    their cards. It teaches onlookers nothing about their own.
# 2. **Turn it around.** Color, suit and parity are symmetric. Higher becomes lower, and lower becomes higher.
#    If the answer is no, negate afterwards.
# 3. **They are listening too.** The same answer can be worth nothing to you and several bits to your target.
#    Information depends on who receives it.
# 4. **Know what they know.** An answer leaks, unless its target could already tell what it would be.
#
# We used only the answers. *Which* question somebody chooses can be a clue too, if you know their habits: see
# the [strategy lab](../notebooks/strategy-lab.ipynb). For more rounds like last night's, try grade 3 of the
# [puzzles](../notebooks/puzzles.ipynb).
#
# **In the source:** `allowed_by` hears anybody's answer, in the file `brook_logic/solver/facts.py`.

# %%
course.progress(lesson=7)

# %% [markdown]
# One kind of listener is missing from our list. Suppose that you are in the next room. You hear every
# question and every answer, but you cannot see a single card. An onlooker, who sees both cards, knows the
# answer already. What could you work out, seeing *none*?
#
# **Next: [8. Teaching a computer to deduce](08-teaching-a-computer-to-deduce.ipynb)**
#
# [Worked solutions](solutions/07-overhearing.ipynb) · [Glossary](glossary.md) ·
# [All the lessons](00-start.ipynb)
