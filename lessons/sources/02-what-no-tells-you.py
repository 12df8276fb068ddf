# %% [markdown]
# # 2. What "no" tells you
#
# "Is my card higher than Ben's?" you ask. No.
#
# Then it must be lower, you think, and you spend your second question just to hear a yes for once. "Is my
# card lower than Ben's?"
#
# No.
#
# "Bad luck," says Ana. "Two questions, and nothing to show for them." Is she right?

# %% [markdown] tags=["student"]
# > The mouse is all that you need. If you saved a progress file last time, upload it at the foot of the page.

# %%
import brook_logic as bl
from brook_logic.lessons.lesson_02.statement_builder import StatementBuilder
from brook_logic.widgets import course

# %%
course.exercise("02-two-noes")

# %% [markdown]
# ## Every no is a yes to something else
#
# A question sorts your possible worlds into two piles: those in which it gets a yes, and all the rest. The
# answer tells you which pile to keep. So a no is every bit as solid as a yes. It only comes in a foreign
# language, and people mistranslate it all the time. In this lesson you will write the phrase book.
#
# The **negation** of a statement is the statement that is true in exactly the worlds where the first is
# false. We write it with NOT. The first entries in the phrase book are easy.
#
# | You hear that your card is ... | So it is ... |
# | :-- | :-- |
# | NOT red | black |
# | NOT odd | even |
# | NOT a heart | a club, a diamond or a spade |
#
# Look at the last line. A negation is not the *opposite* of something, the way that cold is the opposite of
# hot. It is *everything else*: "not hot" takes in lukewarm. That gives you a test for any translation. Each
# card must make either the statement or its negation true, and no card may do both.

# %%
course.exercise("02-opposite")

# %% [markdown]
# Ben has no patience with this. "Higher than, at least as high as: it is the same question," he says. "I bet
# that it hardly ever makes a difference."

# %%
course.predict("02-how-often")

# %% [markdown]
# ## AND and OR
#
# Before we can translate longer noes, we need two more words.
#
# When you have heard two answers, you know that the first is true AND that the second is. A statement like
# "My card is red AND odd" is a **conjunction**. It is true when both of its parts are true. You have been
# using conjunctions since your first round, whenever you kept the cards that passed both tests.
#
# "My card is red OR odd" is a **disjunction**. It is true when *at least one* of its parts is true. Here
# English is slippery. A waiter who offers soup or salad does not mean that you may have both. But if students
# or seniors get in free, nobody turns away a student of seventy. In logic, OR is always the second kind: one,
# or the other, or both.
#
# As far as "red" and "odd" go, there are only four kinds of card, so four rows cover every case. A table like
# this is called a **truth table**.
#
# | a card such as | red | odd | red AND odd | red OR odd |
# | :-- | :-- | :-- | :-- | :-- |
# | 3♥ | **true** | **true** | **true** | **true** |
# | 4♥ | **true** | false | false | **true** |
# | 3♣ | false | **true** | false | **true** |
# | 4♣ | false | false | false | false |
#
# AND is hard to please, and OR is easy. Adding an AND can only take cards away; adding an OR can only let
# more in.

# %% tags=["check"]
# These checks hold the claims in the text to the solver.
kinds = [(card.color == "red", card.parity == "odd") for card in map(bl.Card, ["3H", "4H", "3C", "4C"])]
assert [r and o for r, o in kinds] == [True, False, False, False]
assert [r or o for r, o in kinds] == [True, True, True, False]
assert len(bl.DECK) == 52

# %%
course.exercise("02-or")

# %% [markdown]
# ## Saying no to two things at once
#
# The seven questions are only the usual ones. The rules allow any yes-or-no question that compares your card
# with one other, and that gives you an idea. Why not pack two into one? "Is my card the same color as Cy's
# AND the same parity?"

# %%
course.predict("02-not-both")

# %% [markdown]
# You need not take anybody's word for a translation. Two statements are **equivalent** if they are true in
# exactly the same worlds. Put all 52 cards back in the deck, and you can simply look.
#
# Below are two statements, each with the cards that make it true in white. Where they disagree, the card has
# a gold ring. Press AND or OR to give a statement a second part, and press it again to drop that part.
# Parentheses work as in arithmetic: a NOT outside them applies to all that is inside, and any other NOT only
# to the part next to it.
#
# 1. Challenge 1 is set up, with a hasty translation on the right. Change it until the rings are gone.
# 2. Go on through the other challenges. In each, the right side may use AND and OR, but no NOT.
# 3. If you are stuck, click a ringed card, and follow the steps under each grid.
# 4. Before you read on, look again at challenges 3 and 4. What happened to the word in the middle?

# %%
StatementBuilder()

# %% [markdown]
# ## De Morgan's laws
#
# The pattern in those challenges is named after Augustus De Morgan, who taught mathematics in London in the
# nineteenth century. For any statements A and B:
#
# > NOT (A AND B) is equivalent to (NOT A) OR (NOT B).
# >
# > NOT (A OR B) is equivalent to (NOT A) AND (NOT B).
#
# To move a NOT inside the parentheses, negate each part, *and swap AND with OR*. The swap is the step that
# people forget. In plain English, "not both" means that at least one is false, and "neither" means that both
# are false.
#
# Why should it hold for *any* A and B, and not just for cards? Look back at the truth table. The AND is false
# in three rows, and those are just the rows in which some part is false. The OR is false in one row, the one
# in which both parts are. Whatever A and B are about, there is no fifth row.

# %%
course.exercise("02-neither")

# %% [markdown]
# ## The same thing in Python
#
# A statement picks out a set of cards: those that make it true. A `CardSet` holds such a set, and draws it.

# %%
red = bl.CardSet([card for card in bl.DECK if card.color == "red"])
odd = bl.CardSet([card for card in bl.DECK if card.parity == "odd"])

# %% [markdown]
# Each of our three words is then something that you can do to sets, and each has a sign.
#
# | in logic | in Python | the set that you get | its name in mathematics |
# | :-- | :-- | :-- | :-- |
# | NOT red | `~red` | the rest of the deck | complement |
# | red AND odd | `red & odd` | the cards that are in both | intersection |
# | red OR odd | <code>red &vert; odd</code> | the cards that are in at least one | union |

# %%
red & ~odd

# %% [markdown]
# Equivalent statements have equal sets, so `==` does the job of the gold rings. Here are De Morgan's two laws, and
# then the mistranslation that forgets to swap.

# %%
print(~(red & odd) == ~red | ~odd)
print(~(red | odd) == ~red & ~odd)
print(~(red & odd) == ~red & ~odd)

# %% [markdown]
# This is all that a view does when it hears `False`: it keeps the complement of what a yes would have kept.
# A no to one question and a yes to its negation leave the very same candidates.

# %%
table = bl.View({"Ana": "2H", "Ben": "7S", "Cy": "9D", "Dee": "KC"})
after_no = table.hear("me >= Cy", False)
after_yes = table.hear("me < Cy", True)
print(after_no.candidates == after_yes.candidates)

# %% tags=["check"]
for asked, negation in [(">", "<="), ("<", ">="), (">=", "<"), ("<=", ">")]:
    for seat in table.visible:
        no, yes = table.hear(f"me {asked} {seat}", False), table.hear(f"me {negation} {seat}", True)
        assert no.candidates == yes.candidates

# %% [markdown]
# If you like to type, here is an extra. Logic has no need of a separate word for the waiter's "or", because
# you can build it from the three that you have.


# %%
def exactly_one(first, second):
    """The cards that are in one of the two sets, but not in both."""
    ...


course.exercise("02-exactly-one", exactly_one)

# %% [markdown]
# ## Harder: a no in disguise
#
# Outside a logic lesson, a negation seldom arrives with NOT written on it. You have to notice that somebody
# is denying something, work out exactly what, and only then translate. Here are two such cases. The first
# takes you back to your very first round, and the second has no cards in it at all.

# %%
course.exercise("02-confession")

# %%
course.exercise("02-roller-coaster")

# %% [markdown]
# ## Your phrase book
#
# | When you hear | it means | and not |
# | :-- | :-- | :-- |
# | NOT higher | at most as high | lower |
# | NOT lower | at least as high | higher |
# | NOT (A AND B) | (NOT A) OR (NOT B) | both are false |
# | NOT (A OR B) | (NOT A) AND (NOT B) | just one is false |
#
# - A **negation** keeps all the worlds that the statement would have ruled out, and that includes any ties.
# - A **conjunction** needs both of its parts. A **disjunction** needs at least one.
# - Statements are **equivalent** if they are true in the same worlds. One card on which they disagree is
#   enough to show that they are not.
#
# Programmers get these wrong every day. A `>` where `>=` was meant, or an `and` that should have turned into
# an `or`, makes a program that works on most of the examples that anybody tries. You now know where to look:
# at the tie, and at the case in which one part is true and the other false.

# %%
course.progress(lesson=2)

# %% [markdown]
# You can now squeeze every answer dry, and sooner or later you will name your card and be right. "I knew it!"
# you will say. But did you?
#
# **Next: [3. Forced or lucky?](03-forced-or-lucky.ipynb)**
#
# [Worked solutions](solutions/02-what-no-tells-you.ipynb) · [All the lessons](00-start.ipynb)
