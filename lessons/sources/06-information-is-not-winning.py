# %% [markdown]
# # 6. Information is not winning
#
# You are at the usual table, and two advisers tell you how to play. Neither of them has
# seen your card.
#
# **The Professor** has read lesson 5. "Cut evenly," she says. "Ask if your card is the same color as Ana's
# 2♥, and then the same parity as Ben's 7♠. You will collect very nearly two bits, and nobody can expect more
# than two."
#
# **The Gambler** yawns. "Ask if it is lower than Ana's 2♥, and then if it is the same suit. Two yeses, and
# you *know* that you hold the ace of hearts."
#
# "That happens once in 48 rounds!"
#
# "And when did anybody ever win a card for collecting bits?"
#
# He is rude, but the rules do pay for only one thing: naming your card.

# %% [markdown]
# > **Starting here?** You need expected gain from [lesson 5](05-bits.ipynb). A guess is *forced* if it is
# > your only candidate. The [glossary](glossary.md) explains each new term.

# %% [markdown] tags=["student"]
# > If you saved a progress file last time, upload it at the foot of the page.

# %%
import brook_logic as bl
from brook_logic.lessons.lesson_06.heaps import Heaps
from brook_logic.widgets import course

# %%
table = bl.View({"Ana": "2H", "Ben": "7S", "Cy": "9D", "Dee": "KC"})
professor = ["me color Ana", "me parity Ben"]
gambler = ["me < Ana", "me suit Ana"]

# %% tags=["check"]
# These checks hold the numbers in the text to the solver.
from fractions import Fraction

from brook_logic.solver.plans import best_plan, make_plan

steady, risky = make_plan(table, *professor), make_plan(table, *gambler)
assert round(steady.bits, 3) == 1.997 and best_plan(table, "bits").bits == 2
assert list(risky.endings[0]) == [bl.Card("AH")] and risky.chance_forced == Fraction(1, 48)

# %%
course.exercise("06-one-round")

# %%
course.predict("06-who-wins")

# %% [markdown]
# ## Sorting the worlds into heaps
#
# A **plan** says what you will ask first, and what you will ask after each answer. We can judge a plan
# without playing a single round. Take the 48 cards that you might hold. For each one, work out which two
# answers it would get, and drop it on a pile with the other cards that would get the same two. Call each pile
# a **heap**.
#
# | The Gambler hears | His heap | Cards | Bits that he got |
# | :-- | :-- | --: | --: |
# | yes, yes | the A♥ | 1 | 5.58 |
# | yes, no | the other aces | 3 | 4.00 |
# | no, yes | the other hearts | 11 | 2.13 |
# | no, no | all the rest | 33 | 0.54 |
#
# Playing a round tells you which heap your card is in, and nothing more. That heap is your candidates, and
# you guess one card from it.
#
# The two answers together are like one answer with four outcomes, so we can weigh a plan just as we weighed a
# question. Multiply the bits of each heap by the chance of landing in it, and add:
#
# > 1/48 × 5.58 + 3/48 × 4.00 + 11/48 × 2.13 + 33/48 × 0.54 ≈ 1.225 bits

# %% tags=["check"]
from math import log2

assert [len(heap) for heap in risky.endings] == [1, 3, 11, 33]
assert [round(log2(48 / len(heap)), 2) for heap in risky.endings] == [5.58, 4.00, 2.13, 0.54]

# %% [markdown]
# ## Beat the advisers
#
# Now make plans of your own. You have one freedom that the advisers did not use: your second question may
# depend on the first answer.
#
# 1. Choose a first question, and then a second for each answer. Watch the three meters as the heaps form.
# 2. Click a different card in a heap, to make it your guess. Does any meter move?
# 3. Beat the Professor: collect 2 whole bits.
# 4. Beat the Gambler: keep a forced guess, and collect over 1.6 bits as well.
# 5. Win more often than either of them. Give this one a real try before you go on.

# %%
Heaps(table, {"Professor": professor, "Gambler": gambler})

# %% tags=["check"]
assert best_plan(table, "forced").bits > 1.6 and best_plan(table, "forced").chance_forced > 0
assert best_plan(table, "right").chance_right == steady.chance_right == risky.chance_right == Fraction(4, 48)

# %% [markdown]
# Whatever you found, the key is a smaller question. What is a single heap worth?

# %%
course.exercise("06-biggest-heap")

# %% [markdown]
# ## One winner in every heap
#
# You can settle the last challenge with no arithmetic.
#
# Decide before the deal which card you will name in each heap, and put a star on it. Now deal. If you get a
# starred card, the answers lead you to its heap, you name it, and you win. If you get any other card, they
# lead you to a heap in which you name something else, and you lose. So you win exactly when you are dealt a
# star, and every heap has one star, whether it holds one card or 33. So, if the candidates are equally likely:
#
# $$\text{chance of a right guess} = \frac{\text{number of heaps with a card in them}}{\text{number of candidates}}$$
#
# Two answers can come in only four patterns, so there are never more than four heaps. With 48 candidates, the
# ceiling is 4/48, or 1 in 12. We have just proved something about every possible plan, including those with
# questions that nobody has thought of yet, and we did not have to try any of them.
#
# Nobody can do better than our two advisers, then. It is quite easy to do worse.

# %%
course.exercise("06-compromise")

# %% [markdown]
# ## Test it in Python
#
# Let us make both advisers play all 48 worlds, and count their wins. First, the two answers that each would
# hear. Then one round: keep the cards that would get the same answers as yours, and name the first.


# %%
def professor_hears(card):
    return card.color == "red", card.parity == "odd"


def gambler_hears(card):
    return card.rank < 2, card.suit == "hearts"


def guess(hears, my_card):
    heap = [card for card in table.candidates if hears(card) == hears(my_card)]
    return heap[0]


# %% [markdown]
# Now deal each card in turn, and keep those with which the guess comes out right.

# %%
for name, hears in [("Professor", professor_hears), ("Gambler", gambler_hears)]:
    winners = [card for card in table.candidates if guess(hears, card) == card]
    print(f"The {name} wins with {bl.CardSet(winners)}")

# %% tags=["check"]
for plan, hears in [(steady, professor_hears), (risky, gambler_hears)]:
    assert {guess(hears, card) for card in table.candidates} == {heap[0] for heap in plan.endings}
    assert len(plan.endings) == 4

# %% [markdown]
# There are the stars, four each. With `[-1]` in place of `[0]`, the advisers name their *last* candidate. The
# stars move, but there are still four.
#
# With the formula, you can score a plan without playing it at all.


# %%
def chance_right(sizes):
    """The chance of a right guess, for a plan whose heaps have these sizes."""
    ...


course.exercise("06-chance-right", chance_right)

# %% [markdown]
# ## The Professor objects
#
# "But lesson 5 said that every bit doubles your chance," says the Professor. "I get more bits. Where have my
# doublings gone?"
#
# Lesson 5 told the truth. Her 2 bits or so double her chance twice, from 1 in 48 to
# about 1 in 12, in every round. The trouble comes when you take an *average*. Look at the Gambler's best
# round, the one with the A♥. Measured in bits, it is not even three times as good as one of hers: 5.58
# against 2. Measured in wins, it is twelve times as good: a certainty against 1 in 12.
#
# Bits count the doublings, and so they make a big win look small. Average the bits, and his rare good rounds
# cannot make up for his many bad ones. Average the chances, and they make up for them exactly. Both sums are
# right. They are averages of different things.
#
# ## Three ways to be best
#
# The Gambler has one boast left. Once in a while his guess is *forced*, as in lesson 3, and he can prove his
# card before he turns it over. The Professor wins just as often, but every one of her wins is luck.
#
# So there are three things that you might want from a plan, and each looks at the heaps in its own way.
#
# | If you want | you need heaps that are | Professor | Gambler |
# | :-- | :-- | --: | --: |
# | the most bits | many, and even in size | 1.997 | 1.225 |
# | a right guess | many, of any size | 1 in 12 | 1 in 12 |
# | a forced guess | single cards | never | 1 in 48 |
#
# "Which question is best?" has no answer until you say what it is to be best *for*.

# %% tags=["check"]
assert (round(risky.bits, 3), steady.chance_forced) == (1.225, 0)

# %%
course.exercise("06-play-for-proof")

# %% [markdown]
# The computer can search every plan that uses the seven usual questions. Here is its best for bits, with each
# heap drawn as a grid. For challenge 4, in the notebook, put `"forced"` in place of `"bits"`.

# %%
from brook_logic.solver.plans import best_plan

best_plan(table, "bits")

# %% [markdown]
# ## A harder case: more questions, fewer cards
#
# Was lesson 5 a waste of time? The Professor asks for one more match.

# %%
course.predict("06-four-aces")

# %% [markdown]
# Counting heaps also puts a ceiling on games that you have never played.

# %%
course.exercise("06-three-questions")

# %% tags=["check"]
assert best_plan(table, "right", questions=3).chance_right == Fraction(8, 48)

# %% [markdown]
# ## Away from the table: Mastermind
#
# A secret code has four digits, each from 1 to 6. You test a code of your own. You hear how many of its
# digits are in the right place, and how many the two codes share, in any place. For example, 1122 and 1213
# have one in place, and share three: 1, 1 and 2. Which first test is best? In the notebook, add your own.

# %%
from collections import Counter
from itertools import product
from math import log2

codes = list(product("123456", repeat=4))  # Every way to pick four digits.


def answer(test, code):
    in_place = len([n for n in range(4) if test[n] == code[n]])
    shared = sum(min(test.count(digit), code.count(digit)) for digit in "123456")
    return in_place, shared


for test in ["1122", "1234"]:
    # A Counter counts how many codes get each answer.
    sizes = Counter(answer(test, code) for code in codes).values()
    bits = sum(size / len(codes) * log2(len(codes) / size) for size in sizes)
    print(f"{test}: {bits:.3f} bits, {len(sizes)} heaps, largest {max(sizes)}")

# %% tags=["check"]
from brook_logic.solver.entropy import entropy

assert answer("1122", "1213") == (1, 3)
found = {}
for test in [
    "1111",
    "1112",
    "1122",
    "1123",
    "1234",
]:  # Every other test is one of these, renamed or reordered.
    sizes = Counter(answer(test, code) for code in codes).values()
    found[test] = round(entropy(sizes), 3), len(sizes), max(sizes)
assert found["1234"] == (3.057, 14, 312) == max(found.values()) and found["1122"] == (2.885, 13, 256)

# %%
course.exercise("06-mastermind")

# %% [markdown]
# ## What you have learned
#
# - A **plan** sorts your candidates into **heaps**, one for each pattern of answers.
# - Each heap that is not empty holds one winning card. When the candidates are equally likely, your chance of
#   a right guess depends on *how many* heaps there are, and not on their sizes.
# - Bits measure how far a plan narrows things down, on average. They are a good guide when many questions are
#   still to come. When the next step is a single guess, they can mislead you.
# - A forced guess needs a heap of one, and at this table that costs bits.
#
# The Professor's mistake is a common one: a number often goes with success, so you begin to chase the number.
# When somebody shows you the best plan, ask: best for what?
#
# **In the source:** `best_plan` does the search, in the file `brook_logic/solver/plans.py`.

# %%
course.progress(lesson=6)

# %% [markdown]
# We proved that no plan for your two questions wins more than 1 time in 12 at this table. Yet there are
# players who do far better in the long run, and they do not cheat. What does our proof leave out?
#
# **Next: [7. Overhearing](07-overhearing.ipynb)**, or stay with bits in
# **[11. Information about what?](11-information-about-what.ipynb)**
#
# [Worked solutions](solutions/06-information-is-not-winning.ipynb) · [Glossary](glossary.md) ·
# [All the lessons](00-start.ipynb)
