# %% [markdown]
# # 10. If, then
#
# Somebody has dropped two decks on the floor, one with blue backs and one with gold backs. Ben picks up four
# cards, and lays them in a row: two face up, and two face down.
#
# "Here is a rule," he says. "I bet that you cannot even check it."
#
# It is a short rule, and it has no word that a small child would not know. Ben usually wins his bet.

# %% [markdown]
# > **Starting here?** You need NOT, AND and OR from [lesson 2](02-what-no-tells-you.ipynb), and
# > counterexamples from [lesson 3](03-forced-or-lucky.ipynb). This lesson has two parts. Its two Python
# > functions are extras, and all the rest needs only the mouse.

# %%
from itertools import combinations

import brook_logic as bl
from brook_logic.lessons.lesson_10.derivation import Derivation
from brook_logic.widgets import course

# %%
course.predict("10-four-cards")

# %% [markdown]
# ## Part 1: What "if" promises
#
# A statement of the form "if A, then B" is an **implication**. Think of it as a promise: "If it rains, then I
# will bring you an umbrella." When could you complain? Only when it rains and no umbrella comes. On a dry
# day I may bring one or not, as I like.
#
# Logic calls the implication true whenever the promise is not broken. Here is its truth table.
#
# | A: it rains | B: I bring an umbrella | if A, then B |
# | :-- | :-- | :-- |
# | **true** | **true** | **true** |
# | **true** | false | false |
# | false | **true** | **true** |
# | false | false | **true** |
#
# > An implication is false in just one case: its if-part is true, and its then-part is false.
#
# In everyday talk, "if" often hints at more, such as that A causes B. In logic and mathematics it means this
# table, and nothing else.

# %%
course.exercise("10-broken")

# %% [markdown]
# ### A one-way street
#
# "If my card is a heart, then it is red." No card can break that. Now change it in three ways, and look for a
# card that breaks each.
#
# | The change | The new statement | It is broken by |
# | :-- | :-- | :-- |
# | swap the parts | If it is red, then it is a heart. | any diamond |
# | negate the parts | If it is NOT a heart, then it is NOT red. | any diamond |
# | swap *and* negate | If it is NOT red, then it is NOT a heart. | no card |
#
# Swapping the parts gives the **converse**. It is a different claim, and it may be false when the first is
# true. Negating both parts is no safer.
#
# Doing both gives the **contrapositive**. To break it, you would need a heart that is not red, which is just
# what you would need to break the first statement. The same case breaks both, so they are equivalent.
#
# > "If A, then B" is equivalent to "if NOT B, then NOT A". In general, it is not equivalent to "if B, then A".
#
# English has one more trap. "A **only if** B" means "if A, then B": it is a heart only if it is red. To claim
# both directions at once, people say "A **if and only if** B".

# %% tags=["check"]
# These checks hold the claims in the text to the deck.
hearts = bl.DECK.where(lambda card: card.suit == "hearts")
reds = bl.DECK.where(lambda card: card.color == "red")
assert not hearts & ~reds and reds & ~hearts == bl.DECK.where(lambda card: card.suit == "diamonds")
assert len(hearts.where(lambda card: card.rank <= 9)) == 9 == 52 - 43

# %%
course.exercise("10-same-claim")

# %%
course.exercise("10-drivers")

# %% [markdown]
# ### All and some
#
# "**All** hearts are red" is an implication about every card at once: if it is a heart, then it is red.
# "**Some** hearts are odd" says that *at least one* card is both a heart and odd. It does not hint that the
# others are even.
#
# The two words need very different evidence. In this table, X and Y are kinds of thing, such as hearts and
# red cards.
#
# | The claim | To show that it is true | To show that it is false |
# | :-- | :-- | :-- |
# | All X are Y. | check every X | find one X that is not Y |
# | Some X are Y. | find one X that is Y | check every X |

# %%
course.predict("10-empty-pile")

# %%
course.exercise("10-not-all")

# %% [markdown]
# ### The same thing in Python
#
# Python has both words. It calls them `all` and `any`.

# %%
kings = [card for card in bl.DECK if card.rank == 13]

print("All kings are red:", all(card.color == "red" for card in kings))
print("Some kings are red:", any(card.color == "red" for card in kings))

# %% [markdown]
# It also has these three words: `not`, `and`, `or`. But it has no word for an implication: Python's `if`
# chooses what to do next, and is not itself true or false. As an extra, make the word yourself. In the
# notebook, replace the three dots with a line that begins with `return`.


# %%
def implies(a, b):
    """Whether "if a, then b" is true."""
    ...


course.exercise("10-implies", implies)

# %% [markdown]
# > **A good place to stop.** You can now say exactly what an "if" claims. In part 2 you will reason with it.
# > Before you leave, save your progress at the foot of the page.
#
# ## Part 2: Does it follow?
#
# In logic, an **argument** is not a quarrel. It is some statements, the **premises**, and one more that is
# said to follow from them, the **conclusion**. We judge it as Dee did in lesson 3.
#
# > An argument is **valid** if it has no counterexample: no world in which all the premises are true and the
# > conclusion is false. It is **sound** if it is valid, and its premises really are true.

# %%
course.predict("10-which-is-valid")

# %% [markdown]
# ### Four things to do with an "if"
#
# The if-part of an implication is called its **antecedent**, and the then-part its **consequent**. Say that
# you know "if my card is a heart, then it is red". Then you learn that one of the two parts is true, or that
# it is false. That makes four patterns of argument.
#
# | You learn | You conclude | Valid? | The pattern's name |
# | :-- | :-- | :-- | :-- |
# | a heart | red | yes | **modus ponens** |
# | NOT red | NOT a heart | yes | **modus tollens** |
# | red | a heart | no: try the 4♦ | **affirming the consequent** |
# | NOT a heart | NOT red | no: try the 4♦ | **denying the antecedent** |
#
# The first two have old Latin names. Modus ponens goes forwards along the "if". Modus tollens goes along its
# contrapositive. They are valid whatever A and B are about, and so you never need to check them against the
# deck again.
#
# The other two are **fallacies**: patterns that look valid, and are not. Each treats the "if" as its
# converse. The conclusion may be true, and may even follow for some other reason. But the *pattern*
# guarantees nothing: for some A and B, it leads from true premises to a false conclusion.

# %% tags=["check"]
assert bl.Card("4D") in reds - hearts

# %%
course.exercise("10-counterexample")

# %% [markdown]
# ### One step at a time
#
# In lesson 3, a proof was a set of answers that left no counterexample. That tells the court *which* premises
# are enough, but the court must still go through the deck to be sure. There is another way to convince it.
#
# A **derivation** is a list of lines. Each is a premise, or follows from earlier lines by one small, valid
# step. A valid step never leads from true lines to a false one, so the last line follows from the premises.
# This is what mathematicians usually mean by a proof. It works even when there are too many worlds to list.
#
# Build some below. Pick two lines, and say what follows. If a card breaks your step, you will be shown it.
# (An ace is 1, a jack 11, a queen 12 and a king 13.)
#
# 1. Challenge 1 needs only modus ponens. In challenge 2, try a fallacy on purpose, and then do it properly.
# 2. Challenge 3 has an OR. If one part of an OR is false, what about the other part?
# 3. One of the last two goals does not follow. When you find it, say so, and show a card.

# %%
Derivation()

# %% [markdown]
# <details><summary>When you have tried them all, open this to compare notes.</summary>
#
# In challenge 4 you can derive "red" and then "above 7". But going on to "odd" would affirm the consequent,
# and a red queen fits every premise. Being stuck did not show that the goal fails to follow. The queen did.
#
# Challenge 5 has no plain fact to start from. But the card is odd if it is red, and odd if it is not red, so
# it is odd either way. Then it is not above 7, and so it is a multiple of 3.
#
# </details>

# %% tags=["check"]
from brook_logic.lessons.lesson_10 import steps

sinking = [str(steps.counterexamples(*challenge)) for challenge in Derivation.challenges]
assert [number for number, cards in enumerate(sinking, 1) if "Q" in cards] == [4] and sinking[3] == "QD QH"

# %%
course.exercise("10-bad-step")

# %% [markdown]
# ### A judge in Python
#
# In Python, a statement is a function that takes a world, and returns `True` or `False`. Here are two
# premises, and the worlds that fit them all.


# %%
def is_red(card):
    return card.color == "red"


def is_low(card):
    return card.rank < 3


premises = [is_red, is_low]
print(*[card for card in bl.DECK if all(premise(card) for premise in premises)])

# %% [markdown]
# Here is another extra. One more test turns that line into a judge of arguments.


# %%
def counterexamples(worlds, premises, conclusion):
    """A list of the worlds in which every premise is true and the conclusion is false."""
    ...


course.exercise("10-counterexamples", counterexamples)

# %% [markdown]
# The screen above checked your steps in the same way. Its judge is in the file
# `brook_logic/lessons/lesson_10/steps.py`.
#
# ### Away from the table: who ate the cake?
#
# The cake is gone, and there are four suspects. Any number of them may have eaten some. You have four clues.
#
# 1. If Ana ate some, then Ben did.
# 2. If Ben ate some, then Cy did not.
# 3. Ana ate some only if Cy did.
# 4. If Ana did not eat any, then Dee did.
#
# A world is now a group of people who ate cake. `bl.Worlds` holds any list of worlds, and its method `where`
# keeps those in which a statement is true. The word `lambda` makes a small function without giving it a name.
# The first two clues are written for you, each as "(NOT A) OR B". In the notebook, add the other two. Or go
# on with a pencil.

# %%
suspects = ["Ana", "Ben", "Cy", "Dee"]
worlds = bl.Worlds(group for size in range(5) for group in combinations(suspects, size))

worlds = worlds.where(lambda ate: "Ana" not in ate or "Ben" in ate)  # Clue 1
worlds = worlds.where(lambda ate: "Ben" not in ate or "Cy" not in ate)  # Clue 2
worlds

# %%
course.exercise("10-cake")

# %% tags=["solution"]
worlds = worlds.where(lambda ate: "Ana" not in ate or "Cy" in ate)  # Clue 3
worlds = worlds.where(lambda ate: "Ana" in ate or "Dee" in ate)  # Clue 4
worlds

# %% tags=["check"]
assert list(worlds) == [("Dee",), ("Ben", "Dee"), ("Cy", "Dee")]

# %% [markdown]
# ## What you have learned
#
# - "If A, then B" is false only when A is true and B is false. To test it, look where it could break.
# - It is equivalent to its **contrapositive**, and not to its **converse**.
# - The negation of "all are" is "some are not".
# - An argument is **valid** if it has no counterexample, and **sound** if its premises are true as well.
# - **Modus ponens** and **modus tollens** are valid. Affirming the consequent and denying the antecedent
#   are not.
# - To show that a conclusion follows, give a **derivation**. To show that it does not, give a counterexample.
#
# "If my theory is right, we will see this. We do see it. So my theory is right." You will meet that argument
# all your life, and now you know its name. Passing a test can make a theory more *likely*, but it cannot prove
# it. How much more likely? That is a question about chances.

# %%
course.progress(lesson=10)

# %% [markdown]
# This is the end of the logic strand. The information strand begins with [4. Chances](04-chances.ipynb). If
# you have done lessons 4 to 6 already, go on.
#
# **Next: [11. Information about what?](11-information-about-what.ipynb)**
#
# [Worked solutions](solutions/10-if-then.ipynb) · [Glossary](glossary.md) ·
# [All the lessons](00-start.ipynb)
