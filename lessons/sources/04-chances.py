# %% [markdown]
# # 4. Chances
#
# Eli has come too late to be dealt in, so he opens a casino. He
# stands behind your chair, where he sees just what you see, with a bag of peanuts and a stack of tickets.
# Each ticket has a statement about your card. If the statement turns out to be true, the ticket wins.
#
# You do not *know* any of these statements. All that logic can say is "possible", and that one word covers
# both the very unlikely and the almost certain. Eli thinks that he can tell them apart by feel. You are going
# to count, and by the end of the lesson you will know his business better than he does.

# %% [markdown]
# > **Starting here?** You need candidates from [lesson 1](01-possible-worlds.ipynb), and NOT, AND and OR from
# > [lesson 2](02-what-no-tells-you.ipynb). The [glossary](glossary.md) explains each new term.

# %% [markdown] tags=["student"]
# > You will want a pencil. If you saved a progress file last time, upload it at the foot of the page.

# %%
from fractions import Fraction

import brook_logic as bl
from brook_logic.lessons.lesson_04.chance_map import ChanceMap
from brook_logic.widgets import course

# %%
table = bl.View({"Ana": "2H", "Ben": "7S", "Cy": "9D", "Dee": "KC"})

# %%
course.exercise("04-four-tickets")

# %% [markdown]
# ## Part 1: Counting worlds
#
# ### A chance is a share of your worlds
#
# The deck was well shuffled, so none of your 48 candidates is any likelier than another. We assume that, and
# that your only news comes from true answers to your own questions. All the rest is counting.
#
# In probability, your possible worlds are called the **sample space**, and those in which a statement is true
# are an **event**. The **chance**, or probability, of an event is its share of the sample space. We write it
# with a P.
#
# > P(event) = the number of possible worlds in the event ÷ the number of possible worlds
#
# There are 13 spades, and Ben has one, so P(spade) = 12/48 = 1/4. If you could play this very table again and
# again, with the unseen cards shuffled each time, you would hold a spade in about a quarter of the rounds.
#
# The old ideas are the two ends of the new scale. What you know to be true has chance 1, and what you know to
# be false has chance 0. A negation gets the rest of the worlds, so P(NOT spade) = 1 − 1/4 = 3/4.
#
# A reminder for the next exercise: NOT A, the negation, is true exactly when A is false. A AND B needs both
# parts. A OR B needs at least one, and allows both.

# %%
course.exercise("04-heart-or-picture")

# %% [markdown]
# So far, nobody has said a word. But this is Brook, and you have questions to ask.

# %%
course.predict("04-no-refunds")

# %% [markdown]
# ### An answer zooms in
#
# In the next round, at the same table, you take the "odd" ticket. You ask whether your card is higher than
# Ben's 7♠, and hear yes. Is that good news? Sort your worlds both ways at once, and count each pile. This is
# a **two-way table**.
#
# | | higher than 7 | at most 7 | total |
# | :-- | --: | --: | --: |
# | **odd** | 10 | 15 | 25 |
# | **even** | 12 | 11 | 23 |
# | **total** | 22 | 26 | 48 |
#
# The yes rules out the whole "at most 7" column. You are left with 22 worlds, still equally likely, and 10 of
# them are odd. So the news is bad: your ticket has slipped from 25/48, a little over half, to 10/22, a little
# under.
#
# The new number is a **conditional chance**. We write it P(odd | higher than 7), and read the upright line as
# "given". It needs no new rule: throw out the worlds where the condition is false, and count as before. (In
# Python this sign can mean OR. Inside a P, it always means "given".)

# %%
course.exercise("04-other-way-round")

# %% [markdown]
# ### A share of a share
#
# Now go back to before the question. What is the chance that your card is higher than 7 AND odd? You can read
# it from the table: 10/48. Or you can get there in two steps. First you have to land in the left column,
# which takes 22 of the 48 worlds. Then you have to be among the 10 odd ones of those 22. A share of a share
# is a product, and 22/48 × 10/22 is 10/48 again. This is the **multiplication rule**, and it holds for any
# events A and B, as long as A can happen. A chance given something impossible has no meaning.
#
# > P(A AND B) = P(A) × P(B | A)
#
# Divide both sides by P(A), and you have the formula that textbooks give for a conditional chance:
# P(B | A) = P(A AND B) ÷ P(A).
#
# You can see the rule. Below is the two-way table, drawn as a map. Every world gets the same amount of
# room, so a chance is an area. The width of the left column is P(higher than 7). The height of its blue part
# is P(odd | higher than 7). And width times height is area.
#
# 1. Press the button that zooms in on "higher than 7". This is what a yes does: one column becomes all.
# 2. Press **Swap**, and zoom in on "odd". The blue part holds the same ten cards. Why is it a different size?
# 3. Swap back, and try other conditions in the second menu. Which would be the best news for your "odd" ticket?

# %%
ChanceMap(table)

# %%
course.exercise("04-two-yeses")

# %% [markdown]
# ### The same thing in Python
#
# An event is a `CardSet`: a set of cards, as in lesson 2. The sign `&` keeps the cards that are in both of
# two sets. Python's `Fraction` does exact arithmetic, and cancels for you. So the definition of chance is one
# line.


# %%
def chance(event, worlds):
    return Fraction(len(event & worlds), len(worlds))


odd = bl.CardSet([card for card in bl.DECK if card.parity == "odd"])
print(chance(odd, table.candidates))

# %% [markdown]
# A conditional chance is the same function, with fewer worlds. A true answer to your own question is just
# such a condition. Here is 10/22 again, in lowest terms.

# %%
view = table.hear("me > Ben", True)
print(chance(odd, view.candidates))

# %% tags=["check"]
# These checks hold the numbers in the text to the solver.
worlds, high = table.candidates, view.candidates
spade = bl.DECK.where(lambda card: card.suit == "spades")
assert len(worlds) == 48 and chance(spade, worlds) == Fraction(12, 48) == 1 - chance(~spade, worlds)
assert [[len(row & column & worlds) for column in (high, ~high, worlds)] for row in (odd, ~odd, worlds)] == [
    [10, 15, 25],
    [12, 11, 23],
    [22, 26, 48],
]
assert chance(high, worlds) * chance(odd, high) == chance(high & odd, worlds) == Fraction(10, 48)

# %% [markdown]
# > **A good place to stop.** You can now find a chance, before and after some news. Part 2 is about news that
# > changes nothing, and about what a ticket is worth. Before you leave, save your progress at the foot of the
# > page.
#
# ## Part 2: Independence and averages
#
# ### When news is no news
#
# Some conditions change nothing. Put every card back in the deck. Of the 52 cards, 28 are odd. Of the 26 red
# cards, 14 are odd, and that is the same share.

# %%
red = bl.CardSet([card for card in bl.DECK if card.color == "red"])
print(chance(odd, bl.DECK), chance(odd, red))

# %% [markdown]
# Two events are **independent** if learning one leaves the chance of the other where it was: P(B | A) = P(B),
# where A can happen. The multiplication rule then gets simpler, because you can drop the "given".
#
# > A and B are independent exactly when P(A AND B) = P(A) × P(B).
#
# With a full deck, P(red AND odd) = 1/2 × 7/13 = 7/26, which is indeed 14 cards of 52.

# %% tags=["check"]
assert (len(bl.DECK), len(odd), len(red), len(red & odd)) == (52, 28, 26, 14)
assert chance(red & odd, bl.DECK) == Fraction(1, 2) * Fraction(7, 13) == Fraction(7, 26)

# %%
course.exercise("04-independent-pairs")

# %% [markdown]
# Eli has been listening, and he likes the sound of a rule that saves him from counting.

# %%
course.predict("04-red-and-odd")

# %% [markdown]
# ### Independence is a level line
#
# Here is that map again, this time with a full deck. Watch the dark line between blue and orange. When it runs
# level across both columns, it does not matter which column you are in, and the two events are independent.
#
# 1. Click a card, to lay it in sight, and then another. Can you tell beforehand which way each will move the
#    line? Can you get it level again? **Our table** lays down the usual four.
# 2. Press **Full deck**, and look at "a heart" given "a spade". They never happen together. Does that make
#    them independent?

# %%
ChanceMap(table, "odd", "red", independence=True)

# %% [markdown]
# A two-way table does not need cards. Anything that can be sorted in two ways will do.

# %%
course.exercise("04-crossed-fingers")

# %% [markdown]
# The next two are extras: one for the mouse, and one for those who would rather let the computer count.

# %%
course.exercise("04-mend-it")


# %%
def independent(first, second, worlds):
    """Are the two events independent, among these worlds?"""
    ...


course.exercise("04-independent", independent)

# %% [markdown]
# ### Harder: what is a ticket worth?
#
# A ticket wins or it loses, but most things in life come in amounts. Before Eli thinks of that, try your own
# feel for an amount that depends on luck: the number of candidates that a question will leave you.

# %%
course.predict("04-twelve-or-thirty-six")

# %% [markdown]
# Too late: he has thought of it. His new ticket pays 10 peanuts if your card is a spade, and 2 if it is not.
# What is a fair price?
#
# Imagine holding the ticket once in each of your 48 worlds. In 12 of them you collect 10 peanuts, and in 36
# you collect 2. That is 192 peanuts in all, or 4 for each world.
# You get the same number if you weight each payment by its chance:
#
# > 1/4 × 10 + 3/4 × 2 = 4
#
# This is the **average** payment, also called its **expected value**. The recipe works for any quantity that
# depends on which world is real: *multiply each value by its chance, and add*. Do not take "expected" too
# literally. This ticket never pays 4. But over a long evening at that price, neither you nor Eli could expect
# to gain. Here it is both ways in Python.

# %%
# For each candidate: 10 if it is a spade, and otherwise 2.
payments = [10 if card.suit == "spades" else 2 for card in table.candidates]
print(Fraction(sum(payments), len(payments)))
print(Fraction(1, 4) * 10 + Fraction(3, 4) * 2)

# %% tags=["check"]
assert (payments.count(10), payments.count(2), sum(payments)) == (12, 36, 192)
assert len(table.hear("me color Ana", True).candidates) == 24

# %%
course.exercise("04-ticket-worth")

# %% [markdown]
# Now you can see that a question is a kind of ticket, too. You must choose it before you know the answer, and
# it pays you by shrinking your list of candidates. So you can compare questions by their averages.

# %%
course.exercise("04-left-on-average")

# %% [markdown]
# ### Away from the table: two dice
#
# Eli rolls a red die and a blue die behind his hand. A world is now a pair of numbers, and there are 36, all
# equally likely. You ask, "Is the red one a six?" He says yes. What is the chance that both are?

# %%
# Two `for`s give every red number with every blue one.
rolls = [(red, blue) for red in range(1, 7) for blue in range(1, 7)]
given = [(red, blue) for red, blue in rolls if red == 6]  # The condition.
both = [(red, blue) for red, blue in given if red == 6 and blue == 6]
print(Fraction(len(both), len(given)))

# %% tags=["check"]
assert (len(rolls), len(given), len(both)) == (36, 6, 1)

# %%
course.exercise("04-two-dice")

# %% [markdown]
# ## What you have learned
#
# By midnight Eli has stopped pricing by feel, and has asked to borrow your pencil. He may as well have your
# notes too.
#
# | to find | do this |
# | :-- | :-- |
# | a **chance**, P(A) | Take A's share of your possible worlds, when they are equally likely. |
# | a **conditional chance**, P(B &vert; A) | Keep only the worlds where A is true, and take B's share of those. |
# | the chance of both, P(A AND B) | Multiply P(A) by P(B &vert; A). |
# | whether A and B are **independent** | See whether P(B &vert; A) equals P(B), in the worlds that you have now. |
# | an **average** | Multiply each value by its chance, and add. |
#
# Two mistakes are worth watching for, far from any card table. One is to read a "given" backwards: nearly all
# professional basketball players are tall, but hardly any tall people are professional basketball players.
# The other is to multiply chances because two things *sound* unrelated. Two alarm clocks that each fail one
# morning in a hundred can fail together far more often than one morning in ten thousand, if they are
# plugged into the same socket.
#
# **In the source:** `chance` works for worlds of any kind, in the file `brook_logic/worlds.py`.

# %%
course.progress(lesson=4)

# %% [markdown]
# One thing should still bother you. We have just scored questions by how many worlds they get rid of. But
# compare an answer that takes you from 48 candidates to 24 with one that takes you from 2 to 1. The first
# rules out 24 worlds. The second rules out a single one, and wins you the card. Is the first really worth 24
# times as much? There must be a better way to measure what an answer is worth.
#
# **Next: [5. Bits](05-bits.ipynb)**
#
# [Worked solutions](solutions/04-chances.ipynb) · [Glossary](glossary.md) · [All the lessons](00-start.ipynb)
