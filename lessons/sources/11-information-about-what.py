# %% [markdown]
# # 11. Information about what?
#
# It is past midnight, and your friends are half asleep. They still answer your questions, but now and then
# one of them says yes for no, or no for yes, and nobody notices.
#
# You ask whether your card is the same color as Ana's 2♥: in short, whether it is red. That is an even cut,
# and lesson 5 says that the answer brings one bit. But a friend who answered by tossing a coin would bring
# one bit too: one bit about the coin.
#
# So it is not enough to count bits. We have to ask what they are *about*.

# %% [markdown]
# > **Starting here?** You need conditional chances from [lesson 4](04-chances.ipynb), and entropy from
# > [lesson 5](05-bits.ipynb). At our usual table, you can see the 2♥, 7♠, 9♦ and K♣. This lesson has two parts.

# %%
from collections import Counter
from math import log2

import brook_logic as bl
from brook_logic.lessons.lesson_11.overlap import Overlap
from brook_logic.lessons.lesson_11.tree_grower import TreeGrower
from brook_logic.widgets import course

# %%
course.predict("11-sleepy")

# %% [markdown]
# ## Part 1: Bits that overlap
#
# Cy is even sleepier than Ben: he **slips**, and gives the wrong answer, one time in four. In this lesson
# slips come at random, whatever your card is. Picture 48 rounds, one for each of your candidates, in which
# you ask him whether your card is red.
#
# | Cy says | red | black | chance of that answer | entropy of the color |
# | :-- | --: | --: | --: | --: |
# | yes | 18 | 6 | 1/2 | 0.811 |
# | no | 6 | 18 | 1/2 | 0.811 |
#
# Before he speaks, the entropy of your color is 1 bit. We write H(color) = 1. After a yes, it is three to one
# for red, and the entropy is 3/4 × log₂(4/3) + 1/4 × log₂ 4 = 0.811. A no leaves the same.
#
# Multiply what each answer leaves by its chance, and add. The result is the **conditional entropy**: the bits
# that are still missing after the answer, on average. We write H(color | answer) = 0.811, and read the
# upright line as "given".
#
# What the answer gave you is the difference, 1 − 0.811 = 0.189 bits. This is the **mutual information** of
# the color and the answer, also called the **information gain**. For any two uncertain things X and Y:
#
# $$\text{mutual information} = H(X) - H(X \mid Y)$$

# %% tags=["check"]
# These checks hold the numbers in the text to the package.
from fractions import Fraction

from brook_logic.lessons.lesson_11.overlap import bars
from brook_logic.lessons.our_table import TABLE

cards = bl.Worlds(TABLE.candidates)
red = TABLE.split("me color Ana").yes.__contains__
assert (len(cards), cards.hear(red, True, slip=Fraction(1, 4)).chance(red)) == (48, Fraction(18, 18 + 6))
assert round(cards.gain(red, about=red, slip=0.25), 3) == 0.189 == round(1 - 0.811, 3)
assert round(cards.gain(red, about=red, slip=0.1), 3) == 0.531
assert len(TABLE.split("me > Cy").yes) == 15

# %%
course.exercise("11-suit-left")

# %%
course.predict("11-less-sure")

# %%
course.exercise("11-sleepier")

# %% [markdown]
# ### Two bars
#
# Draw the entropy of the thing that you care about as a bar. Draw the entropy of the answer as a second bar.
# Now slide them together, until they overlap by their mutual information. The overlap is gold below.
#
# 1. You care about the suit, and ask about color. How much of the answer is useful? Now ask "higher than the
#    7♠" in its place.
# 2. Find a thing and a question whose bars overlap completely.
# 3. With those two, move the slider to 10%, to 50% and to 100%. Who is of less use: a friend who is wrong half
#    of the time, or one who is always wrong?

# %%
Overlap()

# %% [markdown]
# The picture holds three laws.
#
# **Information is mutual.** There is only one overlap. So Y tells you exactly as many bits about X as X tells
# you about Y. If the two are independent, the bars do not overlap at all.
#
# **The overlap is never longer than either bar.** Lesson 5 valued a question by the entropy of its answer:
# the whole second bar. That is right exactly when the thing that you care about *settles* the answer, as your
# card does when nobody slips. Otherwise, part of that bar is about something else.
#
# **The pieces add up.** The length that the two bars cover is their **joint entropy**, H(X, Y): what is missing
# about both together. You can learn X first, and then whatever is still missing about Y. This is the **chain
# rule**:
#
# $$H(X, Y) = H(X) + H(Y \mid X)$$

# %% tags=["check"]
assert bars("suit", "me color Ana") == (2, 1, 1) and bars("color", "me color Ana") == (1, 1, 1)
assert bars("suit", "me > Ben").shared < 0.01
assert [bars("color", "me color Ana", Fraction(slips, 100)).shared for slips in (50, 100)] == [0, 1]

# %%
course.exercise("11-weather")

# %%
course.exercise("11-face-card")

# %% [markdown]
# ### Piles in Python
#
# Each of these sums began by sorting worlds into piles, one for each answer. A world need not be a card, and a
# question is any function that takes a world and returns an answer.


# %%
def split(worlds, question):
    """A dictionary that gives each answer the list of the worlds that get it."""
    ...


course.exercise("11-split", split)

# %% [markdown]
# > **A good place to stop.** You can now measure what one answer says about one thing. Part 2 is about several
# > questions in a row. Before you leave, save your progress at the foot of the page.
#
# ## Part 2: One question after another
#
# Gains have a chain rule too. What two answers give together is what the first gives, plus what the second
# gives *once you know the first*. That last part need not be what the second would give alone.
#
# One answer from Cy, who slips one time in four, gave 0.189 bits about your color. So ask him the same question
# twice. Suppose that each answer slips independently. Here is what to expect in 32 rounds.
#
# | Cy says | red | black | entropy of the color |
# | :-- | --: | --: | --: |
# | yes, yes | 9 | 1 | 0.469 |
# | yes, no | 3 | 3 | 1 |
# | no, yes | 3 | 3 | 1 |
# | no, no | 1 | 9 | 0.469 |

# %% tags=["check"]
twice = cards.hear(red, True, slip=Fraction(1, 4)).hear(red, True, slip=Fraction(1, 4))
assert twice.chance(red) == Fraction(9, 10) and round(twice.entropy(red), 3) == 0.469
assert [32 / 2 * a * b for a in (3 / 4, 1 / 4) for b in (3 / 4, 1 / 4)] == [9, 3, 3, 1]

# %%
course.exercise("11-ask-twice")

# %% [markdown]
# ### Grow a tree
#
# Ana has a secret rule for which cards she likes, and she has sorted twelve cards by it. You want a quick way
# to tell, for any of the twelve, whether she likes it.
#
# Ask a question about the card, such as "Is it red?" That splits the cards into two piles. If a pile is all
# liked or all disliked, you are done with it. If it is mixed, ask it another question. The plan that grows in
# this way is a **decision tree**. Computers learn such trees from examples, to sort mail or to spot an illness.
#
# Which question should come first? You do not care which card it is, but only whether she likes it. So measure
# each question's information gain *about that*. A plan that always takes the highest gain, and never looks
# further ahead, is called **greedy**.

# %%
course.predict("11-greedy")

# %% [markdown]
# The gains are worked out for you below. A face card is a jack, queen or king.
#
# 1. In **Puzzle 1**, be greedy. Then read your tree: what could Ana's rule be?
# 2. Be greedy in **Puzzle 2** as well. Can any other tree do better?
# 3. Press **A new rule** a few times. Is the greedy tree a best one there?

# %%
TreeGrower()

# %% [markdown]
# <details><summary>When you have tried both puzzles, open this to compare notes.</summary>
#
# Twelve cards fit many rules, but these are the ones that Ana used. In puzzle 1, she likes the face cards,
# and the red cards that are odd. The greedy tree is a best one.
#
# In puzzle 2, she likes the red cards that are odd, and the black cards that are even. Color alone has a gain
# of 0, and so has parity. But once you know one of them, the other settles everything, so two questions are
# always enough. "Above 7?" only happens to fit most of these twelve cards, and that misleads the greedy plan.
#
# Programs that learn trees are mostly greedy all the same. With hundreds of questions there are far too many
# trees to try them all, and the greedy tree is often good enough.
#
# </details>

# %% tags=["check"]
from brook_logic.lessons.lesson_11.trees import PUZZLES, fewest_questions

first, second = PUZZLES
red_and_odd = bl.DECK.where(lambda card: (card.color, card.parity) == ("red", "odd"))
assert first.liked == first.cards.where(lambda card: card.rank > 10 or card in red_and_odd)
assert second.liked == second.cards.where(lambda card: (card.color == "red") == (card.parity == "odd"))
gains = second.gains()
assert gains["Red?"] == gains["Odd?"] == 0 and gains["Above 7?"] == max(gains.values()) > 0.3
assert fewest_questions(second) == 2

# %%
course.exercise("11-two-switches")

# %% [markdown]
# ### Gain in Python
#
# Here is the entropy of any one thing, `about`, in a list of equally likely worlds. A `Counter` counts how
# often each value comes up.


# %%
def entropy(worlds, about):
    counts = Counter(about(world) for world in worlds)
    return sum(count / len(worlds) * log2(len(worlds) / count) for count in counts.values())


entropy(["cat", "dog", "crab", "frog"], len)

# %% [markdown]
# With that and `split`, you can write the function that put the numbers on the buttons.


# %%
def gain(worlds, question, about):
    """The entropy of `about` now, minus its average entropy in the question's piles."""
    ...


course.exercise("11-gain", gain)

# %% [markdown]
# ### Away from the table: twelve coins
#
# The package has your two functions ready made, as methods of `bl.Worlds`. You can read them in the file
# `brook_logic/worlds.py`, which a notebook shows if you run `bl.Worlds??`. Let us try them on a famous puzzle.
#
# One of twelve coins is fake. It is either too heavy or too light, so there are 24 equally likely worlds. You
# have a balance with two pans, and must find the fake in three weighings. Most people begin by weighing six
# coins against six.

# %%
coins = bl.Worlds((coin, fault) for coin in range(1, 13) for fault in ["heavy", "light"])
n = 6  # Coins 1 to n go on the left, and the next n on the right.


def weigh(world):
    coin, fault = world
    if coin > 2 * n:
        return "level"
    return "left goes down" if (coin <= n) == (fault == "heavy") else "right goes down"


def which_coin(world):
    return world[0]


print(f"{coins.gain(weigh):.3f} bits about the whole world")
print(f"{coins.gain(weigh, about=which_coin):.3f} bits about which coin it is")
coins.split(weigh)

# %% [markdown]
# That gives 1 bit about the whole world. But a balance has three answers, and this weighing can never get one
# of them. With four against four, all three are equally likely: in the notebook, set `n` to 4. That gives
# log₂ 3 = 1.585 bits, the most that any weighing can.

# %%
course.exercise("11-which-coin")

# %% tags=["check"]
found = {}
for n in range(1, 7):
    found[n] = round(coins.gain(weigh), 3), round(coins.gain(weigh, about=which_coin), 3)
assert len(coins) == 24 and (found[3][1], found[4], found[6]) == (1, (1.585, 0.918), (1, 0))
assert max(found, key=lambda n: found[n][1]) == 3

# %% [markdown]
# ## What you have learned
#
# | Word | It is | In the picture |
# | :-- | :-- | :-- |
# | **conditional entropy** | what is still missing about X once you know Y, on average | the part of X's bar outside the overlap |
# | **mutual information** | what Y tells you about X, on average | the overlap |
# | **joint entropy** | what is missing about both together | all that the two bars cover |
#
# - An answer can be full of bits, and have none about the thing that you care about.
# - By the **chain rule**, a second answer is worth what it adds to the first. That may be less than it gives
#   alone, or more.
# - A **decision tree** that is grown greedily takes the highest gain at each step. It is often good, but not
#   always the best.
#
# A day's news, a long report and a talkative friend all have plenty of entropy. Before you spend your time on
# one, ask how much of its bar lies under yours.

# %%
course.progress(lesson=11)

# %% [markdown]
# This is the end of the information strand. The strand about other minds begins with
# [7. Overhearing](07-overhearing.ipynb). If you have done lessons 7 to 9 already, go on.
#
# **Next: [12. “I don't know”](12-i-dont-know.ipynb)**
#
# [Worked solutions](solutions/11-information-about-what.ipynb) · [Glossary](glossary.md) ·
# [All the lessons](00-start.ipynb)
