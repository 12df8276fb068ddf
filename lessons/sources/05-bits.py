# %% [markdown]
# # 5. Bits
#
# We weigh flour in grams and time races in seconds. Could we measure *finding something out*? Could one
# answer be exactly twice as informative as another?
#
# An engineer named Claude Shannon showed that it can be done, and every photo that your phone sends is packed
# with the help of his idea. In this lesson you will build his measure from nothing, and use it to tell a good
# question from a bad one *before you ask it*. It all grows out of one small puzzle.

# %% [markdown]
# > **Starting here?** You need the game from [lesson 1](01-possible-worlds.ipynb), and chances and averages
# > from [lesson 4](04-chances.ipynb). At our usual table, you can see the 2♥, 7♠, 9♦ and K♣. The
# > [glossary](glossary.md) explains each new term.

# %% [markdown] tags=["student"]
# > If you saved a progress file last time, upload it at the foot of the page.

# %%
from math import log2

import brook_logic as bl
from brook_logic.lessons.lesson_05.cutter import Cutter
from brook_logic.widgets import course

# %%
table = bl.View({"Ana": "2H", "Ben": "7S", "Cy": "9D", "Dee": "KC"})

# %%
course.exercise("05-sixteen")

# %%
course.predict("05-million")

# %% [markdown]
# ## Part 1: Answers and questions
#
# ### Counting halvings
#
# Both puzzles have the same secret: a good question throws away half of the possibilities, however many there
# are. So here is a natural unit. **One bit is the information that halves your candidates.** With 8 equally
# likely candidates you are three halvings from your card, 8 → 4 → 2 → 1, and we say that 3 bits are missing.
#
# "How many halvings take this number down to 1?" is asked so often that it has a name: the **logarithm to
# base 2**, written log₂, or `log2` in Python. If you have forgotten logarithms, or never met them, that
# sentence is all that you need.

# %%
for candidates in [1, 2, 8, 32, 48, 64]:
    print(f"log2({candidates}) = {log2(candidates):.2f}")  # .2f: two decimal places

# %% [markdown]
# Look at 48, the number of candidates at our usual table. Five halvings would do for 32 and six for 64, so 48
# falls in between, at 5.58. Part of a bit is simply part of a halving. Half a bit, for instance, takes 100
# candidates down to about 71, because the same shrinking once more takes 71 down to about 50.
#
# ### What an answer is worth
#
# You ask whether your card is the same suit as Ana's 2♥, and hear yes. Your 48 candidates drop to 12. That is
# four times fewer, which is two halvings, so the answer gave you 2 bits. The same recipe works for any
# answer, as long as your candidates are equally likely:
#
# $$\text{bits given} = \log_2 \frac{\text{candidates before}}{\text{candidates after}}$$
#
# | You ask if your card is | You hear | Candidates | Times fewer | Bits |
# | :-- | :-- | :-- | --: | --: |
# | higher than Dee's K♣ | no | 48 → 48 | 1 | 0 |
# | the same suit as Ana's 2♥ | no | 48 → 36 | 1.33 | 0.42 |
# | the same color as Ana's 2♥ | yes | 48 → 24 | 2 | 1 |
# | the same suit as Ana's 2♥ | yes | 48 → 12 | 4 | 2 |
# | lower than Ana's 2♥ | yes | 48 → 4 | 12 | 3.58 |
#
# This is the ruler that lesson 4 was missing. Going from 48 candidates to 24 rules out 24 cards, and going
# from 2 to 1 rules out only one. Yet each is worth one bit, and rightly so: each doubles your chance of a
# right guess.
#
# Better still, bits **add up**, as grams do. You begin with 5.58 bits missing. Learn that your card is red (1
# bit), and 4.58 are missing. Learn that it is a heart (1 more), and 3.58 are missing, just as if you had got
# the 2 bits of "heart" in one go. Collect all 5.58, by any road, and you know your card.

# %% tags=["check"]
# These checks hold the numbers in the text to the solver.
from brook_logic.solver.information import received

assert round(table.bits, 2) == 5.58
assert (round(100 / 2**0.5), round(71 / 2**0.5)) == (71, 50)
for question, yes, left, fewer, bits in [
    ("me > Dee", False, 48, 1, 0),
    ("me suit Ana", False, 36, 1.33, 0.42),
    ("me color Ana", True, 24, 2, 1),
    ("me suit Ana", True, 12, 4, 2),
    ("me < Ana", True, 4, 12, 3.58),
]:
    assert len(table.hear(question, yes).candidates) == left
    assert (round(48 / left, 2), round(received(table, question, yes), 2)) == (fewer, bits)
assert received(table.hear("me color Ana", True), "me suit Ana", True) == 1
assert [round(table.hear(f"me {same} Ana", True).bits, 2) for same in ("color", "suit")] == [4.58, 3.58]

# %%
course.exercise("05-one-answer")

# %% [markdown]
# Now read the table again, and think of chances. The first answer was certain, and it gave nothing. A heart
# had chance 12/48, or 1 in 4, and it left four times fewer cards. An ace had chance 1 in 12, and it left
# twelve times fewer. "Times fewer" is just the chance, turned upside down:
#
# $$\text{bits given} = \log_2 \frac{1}{\text{chance of that answer}}$$
#
# **The less you expected a true answer about your card, the more it tells you.** For that reason, the bits
# that an answer gives are called its **surprisal**. "The sun rose today" is no news. "It snowed in the
# Sahara" is.
#
# So the last row of the table looks tempting. It is a *long shot*, a bet that seldom wins, but one little yes
# brings over three bits.

# %%
course.predict("05-long-shot")

# %% [markdown]
# ### What a question is worth
#
# You get to choose the question, but you do not get to choose the answer. To judge a question in advance, you
# have to allow for *both* answers, each as often as it comes. Treat the question as one of lesson 4's
# tickets, which pays in bits: multiply each payment by its chance, and add. Here it is for "Is my card the
# same suit as Ana's?"
#
# | Answer | Cards left | Chance | Bits | Chance × bits |
# | :-- | --: | --: | --: | --: |
# | yes | 12 | 1/4 | 2 | 0.5 |
# | no | 36 | 3/4 | 0.415 | 0.311 |
# | | | | **total** | **0.811** |
#
# This total is the question's **expected gain**. As before,
# "expected" only means "on average". You will never actually get 0.811 bits from this question: you will get
# 2, or you will get 0.415. But over many deals, 0.811 is what it pays.

# %% tags=["check"]
suit = table.split("me suit Ana")
on_no = received(table, "me suit Ana", False)
assert [round(bits, 3) for bits in (2 / 4, on_no, 3 / 4 * on_no, suit.bits)] == [0.5, 0.415, 0.311, 0.811]

# %%
course.exercise("05-by-hand")

# %% [markdown]
# ### Hunt for the best cut
#
# You have met an even cut and a long shot. Perhaps the best is somewhere in between: a question that is
# uneven enough to bring a nice surprise, and not so uneven that the surprise never comes.

# %%
course.predict("05-best-cut")

# %% [markdown]
# All that matters about a question is how it cuts your candidates in two. So let us forget the wording, lay
# the 48 cards in a row, and cut wherever we like.
#
# Below, each answer is a block that stands on its own cards. Its **width** is its chance, and its **height**
# is its bits, so its area is chance × bits. If the two blocks melted and ran together, they would settle at
# the dashed line. That level is the expected gain.
#
# 1. The cut starts at the suit question. Press **Deal once** a few times, and then keep pressing **Deal a
#    hundred**. Where does the average settle?
# 2. Drag the slider to the left. The yes block grows taller. Why does the dashed line sink?
# 3. Sweep from end to end, to draw the curve. How far from its peak can you stray, and still get
#    0.9 bits?

# %%
Cutter(table)

# %% [markdown]
# <details><summary>When you have tried all three, open this. The rest of the lesson needs it.</summary>
#
# To make a block just one bit taller, you have to make it half as wide, and every card that it loses goes to
# the other answer, which then gives fewer bits. You can have a big surprise rarely or a small one often, and
# the best cut lies exactly in the middle.
#
# > **Of the questions that your card settles, the one with the most bits is the one whose answer you can
# > least predict.** An even cut has an expected gain of 1 bit, and no yes-or-no question has more.
#
# Your card *settles* a question if anybody who knew the card would know the answer. That condition matters.
# You cannot predict "Will this coin land heads?" either, but the answer says nothing about your card.
#
# Notice too how flat the top of the curve is. A cut of 20 against 28 still earns 0.98 bits, and even 16
# against 32 earns more than 0.9. At a real table, "roughly half" is all that you need.
#
# </details>
#
# > **A good place to stop.** You can now weigh an answer and a question. In part 2 Python does the sums, and
# > questions get more than two answers. Before you leave, save your progress at the foot of the page.
#
# ## Part 2: Entropy
#
# ### The same thing in Python
#
# A question cuts a list in two. Here is the suit question, with Ana's card a heart.

# %% tags=["check"]
from brook_logic.solver.information import entropy

assert max(entropy([cut, 48 - cut]) for cut in range(49)) == entropy([24, 24]) == 1
assert round(entropy([20, 28]), 2) == 0.98 and entropy([16, 32]) > 0.9 > entropy([15, 33])

# %%
yes = [card for card in table.candidates if card.suit == "hearts"]
no = [card for card in table.candidates if card.suit != "hearts"]
len(yes), len(no)

# %% [markdown]
# Those two counts are all that the table of chances and bits needed. Turn it into a function, so that
# `expected_gain(12, 36)` gives about 0.811.


# %%
def expected_gain(yes, no):
    """The bits to expect from a question that cuts the candidates into `yes` cards and `no` cards."""
    ...


course.exercise("05-expected-gain", expected_gain)

# %% [markdown]
# With the seven usual questions and four people to ask about, you have 28 to choose from. The method
# `best_questions` does your sum for each of them, and sorts them. Here are the winners. In the notebook,
# delete `.best()` and run the cell again, to see them all.

# %%
table.best_questions().best()

# %% tags=["check"]
assert len(table.best_questions()) == 28
assert {split.question.relation.name for split in table.best_questions().best()} == {"color"}

# %% [markdown]
# So should you always ask about color? Try a round that has already begun.

# %%
course.exercise("05-second-question")

# %% [markdown]
# ### A harder case: more than two answers
#
# Nothing in our recipe needs the answers to be yes and no. Take anything uncertain: a die, tomorrow's
# weather, the next letter of a text. For each way that it can turn out, multiply the chance by the surprisal,
# and add them all up. The total, the average surprisal, is called its **entropy**. It measures how unsure you
# are.
#
# $$\text{entropy} = p_1 \log_2 \frac{1}{p_1} \;+\; p_2 \log_2 \frac{1}{p_2} \;+\; \dots$$
#
# Here $p_1$ is the chance of the first outcome, $p_2$ of the second, and so on. A question's expected gain is
# the entropy of its answer.

# %%
course.exercise("05-three-answers")

# %% [markdown]
# Your card has an entropy too. It can turn out in 48 equally likely ways, each with a surprisal of log₂ 48,
# so the average is log₂ 48 as well. The "bits missing" that we began with were an entropy all along.
#
# That gives a second way to weigh a question: see how unsure you are now, and subtract how unsure you expect
# to be afterwards. The suit question leaves 12 cards a quarter of the time, and 36 the rest of the time.

# %%
before = log2(48)
after = 1 / 4 * log2(12) + 3 / 4 * log2(36)
print(f"{before:.3f} bits missing before - {after:.3f} expected after = {before - after:.3f} gained")

# %% tags=["check"]
assert abs(before - after - suit.bits) < 1e-12 and abs(entropy([1] * 48) - before) < 1e-12

# %% [markdown]
# It is the same 0.811. Your card settles the answer, so all that the answer brings is about your card.
#
# ### Information gain
#
# Books write entropy as $H = -\sum p \log_2 p$. That is our formula, written shorter: $\sum$ means "add up,
# for every outcome", and the minus sign does the job of turning $p$ upside down. And they define
# **information gain** in our second way: *the entropy of the thing that you care about, minus its expected
# entropy after the answer*.
#
# That equals the expected gain exactly when the thing that you care about settles the answer, as your card
# does. Otherwise it is smaller. A spam filter cares about just one thing, "spam or not?", and an answer can
# be full of bits about something else.
#
# Say that it has eight emails to learn from, and four are spam. "Spam or not?" is then an even cut, with an
# entropy of 1 bit. Here are two questions that it might ask. Each sorts the emails into two piles of four,
# and we work out the entropy of "spam or not?" inside each pile.
#
# | Question | The yes pile | The no pile | Expected entropy after | Information gain |
# | :-- | :-- | :-- | :-- | --: |
# | Did it come before noon? | 2 spam, 2 good | 2 spam, 2 good | 4/8 × 1 + 4/8 × 1 = 1 | 0 |
# | Does it have a link? | 3 spam, 1 good | 1 spam, 3 good | 4/8 × 0.811 + 4/8 × 0.811 = 0.811 | 0.189 |
#
# (Three against one is the same cut as 36 against 12, which is why 0.811 turns up again.) Both questions cut
# the mail evenly, so each has an expected gain of 1 bit. But the first bit is all about the time of day. It
# leaves the filter as unsure as it was, so its information gain is 0.
# [Lesson 11](11-information-about-what.ipynb) goes on from here.

# %% tags=["check"]
assert entropy([4, 4]) == entropy([2, 2]) == 1
assert (round(entropy([3, 1]), 3), round(1 - entropy([3, 1]), 3)) == (0.811, 0.189)

# %%
course.exercise("05-spam")

# %% [markdown]
# ### Away from the table: Wordle
#
# In the game Wordle you guess a secret word, and each letter of your guess gets a color. Green means that it
# is in the right place, yellow that it is elsewhere in the word, and gray that it is not in the word. So a
# guess is a question with many answers, and the secret settles which you get.
#
# Eight equally likely words are left: eight, fight, light, might, night, right, sight and tight. Try "light"
# first. The code counts how many of them give each pattern of colors, and then adds up chance × bits.

# %%
words = ["eight", "fight", "light", "might", "night", "right", "sight", "tight"]
guess = "light"  # Use five different letters.


def colors(secret):
    pattern = ""
    for n in range(5):
        if guess[n] == secret[n]:
            pattern += "green "
        elif guess[n] in secret:
            pattern += "yellow "
        else:
            pattern += "gray "
    return pattern


patterns = [colors(secret) for secret in words]
bits = 0
for pattern in sorted(set(patterns)):  # Each different pattern, once.
    size = patterns.count(pattern)
    print(pattern, "for", size, "of the words")
    bits += size / len(words) * log2(len(words) / size)
print(round(bits, 3), "bits")

# %% tags=["check"]
from brook_logic.lessons.lesson_05.away import WORDS

assert words == WORDS and abs(bits - entropy([1, 7])) < 1e-12

# %%
course.exercise("05-wordle")

# %% [markdown]
# ## What you have learned
#
# | Word | It measures | How to work it out |
# | :-- | :-- | :-- |
# | **bit** | information: one halving of the candidates | log₂ counts the halvings |
# | **surprisal** | one *answer*, after you hear it | log₂(1 / chance). With equally likely candidates, that is log₂(before / after). |
# | **expected gain** | a *question*, before you ask it | chance × surprisal, added up over its answers |
# | **entropy** | how unsure you are of anything | chance × surprisal, added up over its outcomes |
# | **information gain** | what a question tells you about *one thing* | that thing's entropy before − its expected entropy after |
#
# Expected gain and information gain are equal when that thing settles the answer. A lucky answer can give
# many bits, but a yes-or-no question cannot promise more than one. To learn the most about your card, cut
# what is left as evenly as you can. To weigh questions at tables of your own, open the
# [information notebook](../notebooks/information.ipynb).
#
# **In the source:** `entropy` is a few lines, in the file `brook_logic/solver/entropy.py`.

# %%
course.progress(lesson=5)

# %% [markdown]
# You now know how to learn as much as possible from a question. So the player who gathers the most bits will
# win the most cards. Won't they?
#
# **Next: [6. Information is not winning](06-information-is-not-winning.ipynb)**
#
# [Worked solutions](solutions/05-bits.ipynb) · [Glossary](glossary.md) · [All the lessons](00-start.ipynb)
