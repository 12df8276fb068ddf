# %% [markdown]
# # Which question should I ask?
#
# An answer that halves your candidates gives you one **bit**. An unlikely answer gives more, and a likely one
# gives less. Set any table, pick a question, and see what it promises and what it gives.

# %%
from brook_logic.widgets.explorer import Explorer

Explorer()

# %% [markdown]
# **Things to try**
#
# 1. Sort by *Bits if yes*. The questions at the top can tell you the most. Why are they poor bets?
# 2. Keep pressing *Just ask*, which takes the best question each time, until your card is forced. Then deal
#    again and pick poor questions. Whenever you end on one card, the bits received add up to the same total.
#    Why must they?
# 3. Open the plans. Which aim costs you bits? Does it cost you any right guesses?
#
# ## The same in code
#
# A view holds the cards that you see. Change them here, and run the cells below again.

# %%
import brook_logic as bl

view = bl.View({"Ana": "2H", "Ben": "7S", "Cy": "9D", "Dee": "KC"}, won=[])
view.best_questions().best()

# %% [markdown]
# A question **splits** the candidates into those that would get a yes and those that would get a no.

# %%
question = "me < Ana"
view.split(question)

# %% [markdown]
# ### Expected and received
#
# An answer with chance $p$ gives $\log_2 \frac{1}{p}$ bits, its **surprisal**. The **expected gain** is the
# average surprisal, with each answer weighted by its chance. It is also called the **entropy** of the answer.
# [Lesson 5](../lessons/05-bits.ipynb) builds these ideas, and the [glossary](../lessons/glossary.md) defines
# them.

# %%
from math import log2

split = view.split(question)
before = len(view.candidates)
piles = {word: len(cards) for word, cards in [("yes", split.yes), ("no", split.no)] if cards}
for word, left in piles.items():
    print(f"a {word} has chance {left}/{before}, and gives {log2(before / left):.2f} bits")
print(f"we expect {sum(left / before * log2(before / left) for left in piles.values()):.2f} bits")

# %% [markdown]
# Your card has an entropy too: the bits that are still missing. Its expected fall is the question's
# **information gain**. The two gains are equal here, because your card settles the answer.
# [Lesson 11](../lessons/11-information-about-what.ipynb) is about questions for which they differ.

# %%
after = sum(left / before * log2(left) for left in piles.values())
print(f"entropy now {log2(before):.2f} - expected after {after:.2f} = {log2(before) - after:.2f} bits")

# %% [markdown]
# The package has this sum too. Its function takes a view and a question, where the one that you write in
# lesson 5 takes two counts. With `exact=True` you get the formula instead of a rounded number. Dividing by
# $\log(2)$ turns a natural logarithm into $\log_2$.

# %%
from brook_logic.solver import information

information.expected_gain(view, question, exact=True)

# %% [markdown]
# ### Plans
#
# You get two questions in a round, and may choose the second after you hear the first answer. This is the
# best of all such plans for gathering bits. Each small grid shows the cards that are left at that ending.

# %%
from brook_logic.solver.plans import best_plan, make_plan

best_plan(view, "bits")

# %% [markdown]
# This one has the best chance of a **forced** guess, with only one card left. The third aim is `"right"`.

# %%
best_plan(view, "forced")

# %% [markdown]
# You guess one card at each ending, so each ending wins for exactly one card, however large it is. That is why
# a plan with fewer bits can guess right just as often. Try a plan of your own. A pair gives the question to ask
# after a yes, and the one to ask after a no.

# %%
make_plan(view, "me > Ben", ("me > Cy", "me color Ana"))

# %% [markdown]
# ### What you know, as logic
#
# Each card in sight and each answer is a formula about your card, where $\neg$ is *not*, $\wedge$ is *and*,
# and $\vee$ is *or*.

# %%
from brook_logic.solver.logic import Knowledge

knowledge = Knowledge(view.hear(question, True).hear("me color Ana", True))
knowledge

# %% [markdown]
# A guess is forced when these formulas **entail** it. If they do not, there is a counterexample: another card
# that makes them all true.

# %%
knowledge.counterexample("AH")
