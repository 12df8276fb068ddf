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

# %% [markdown]
# > **Starting here?** You need worlds and candidates from [lesson 1](01-possible-worlds.ipynb). The
# > [glossary](glossary.md) explains each new term.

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
# answer tells you which pile to keep. So a no tells you something exact, but you have to translate it. In
# this lesson you will write the phrase book.
#
# The **negation** of a statement is the statement that is true in exactly the worlds where the first is
# false. We write it with NOT.
#
# | You hear that your card is ... | So it is ... |
# | :-- | :-- |
# | NOT red | black |
# | NOT odd | even |
# | NOT a heart | a club, a diamond or a spade |
#
# A negation is not the *opposite*, as cold is the opposite of hot. It is *everything else*: "not hot"
# includes warm. Each card makes either the statement or its negation true, and never both.

# %%
course.exercise("02-opposite")

# %% [markdown]
# "Higher than, at least as high as: it is the same question," says Ben. "I bet
# that it hardly ever makes a difference."

# %%
course.predict("02-how-often")

# %% [markdown]
# ## AND and OR
#
# "My card is red AND odd" is a **conjunction**. It is true when both of its parts are true.
#
# "My card is red OR odd" is a **disjunction**. It is true when *at least one* of its parts is true. A waiter
# who offers soup or salad does not mean that you may have both. In logic, OR always allows both.
#
# Four rows cover every case. This is a **truth table**.
#
# | a card such as | red | odd | red AND odd | red OR odd |
# | :-- | :-- | :-- | :-- | :-- |
# | 3♥ | **true** | **true** | **true** | **true** |
# | 4♥ | **true** | false | false | **true** |
# | 3♣ | false | **true** | false | **true** |
# | 4♣ | false | false | false | false |
#
# Adding an AND can only take cards away; adding an OR can only let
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
# The rules allow any yes-or-no question that compares your card with one other. So why not ask two in one?
# "Is my card the same color as Cy's AND the same parity?"

# %%
course.predict("02-not-both")

# %% [markdown]
# Two statements are **equivalent** if they are true in exactly the same worlds. With all 52 cards in front of
# you, you can simply look.
#
# Below are two statements, each with the cards that make it true in white. Where they disagree, the card has
# a gold ring. Press AND or OR to give a statement a second part, and press it again to drop that part.
# Parentheses work as in arithmetic: a NOT outside them applies to all that is inside, and any other NOT only
# to the part next to it.
#
# 1. Challenge 1 is set up, with a wrong translation as its second statement. Change it until the rings are
#    gone.
# 2. Go on through the other challenges. In each, the second statement may use AND and OR, but no NOT.
# 3. If you are stuck, click a ringed card, and follow the steps under each grid.
# 4. Before you read on, look again at challenges 3 and 4. What happened to the word in the middle?

# %%
StatementBuilder()

# %% [markdown]
# ## De Morgan's laws
#
# The pattern in those challenges is known as **De Morgan's laws**. For any statements A and B:
#
# > NOT (A AND B) is equivalent to (NOT A) OR (NOT B).
# >
# > NOT (A OR B) is equivalent to (NOT A) AND (NOT B).
#
# To move a NOT inside the parentheses, negate each part, *and swap AND with OR*. "Not both" means that at
# least one is false, and "neither" means that both are false.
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
# Equivalent statements have equal sets, so `==` does the job of the gold rings. Here are De Morgan's two
# laws, and then the mistranslation that forgets to swap.

# %%
print(~(red & odd) == ~red | ~odd)
print(~(red | odd) == ~red & ~odd)
print(~(red & odd) == ~red & ~odd)

# %% [markdown]
# This is all that a view does when it hears `False`: it keeps the complement of what a yes would have kept.

# %% tags=["check"]
table = bl.View({"Ana": "2H", "Ben": "7S", "Cy": "9D", "Dee": "KC"})
for asked, negation in [(">", "<="), ("<", ">="), (">=", "<"), ("<=", ">")]:
    for seat in table.visible:
        no, yes = table.hear(f"me {asked} {seat}", False), table.hear(f"me {negation} {seat}", True)
        assert no.candidates == yes.candidates

# %% [markdown]
# Here is an extra, for those who like to type: build the waiter's "or" from these three signs.


# %%
def exactly_one(first, second):
    """The cards that are in one of the two sets, but not in both."""
    ...


course.exercise("02-exactly-one", exactly_one)

# %% [markdown]
# ## Harder: a no in disguise
#
# A negation seldom arrives with NOT written on it. First work out what is being denied, and then translate.

# %%
course.exercise("02-confession")

# %% [markdown]
# ## Away from the table: a bug hunt

# %%
course.exercise("02-roller-coaster")

# %% [markdown]
# The roller coaster gets an automatic gate, and its programmer has to negate the sign. We test her work on
# nine children. Each must be either allowed or turned away, so the two functions should never agree.


# %%
def may_ride(age, height):
    return age >= 12 and height > 140


def turned_away(age, height):
    return age < 12 and height < 140  # Is this the negation?


for age in [11, 12, 13]:
    for height in [139, 140, 141]:
        if turned_away(age, height) == may_ride(age, height):
            print("Wrong for age", age, "and height", height)

# %%
course.exercise("02-bug-hunt")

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
# - A **negation** keeps all the worlds that the statement would have ruled out. A tie always belongs to
#   exactly one of the two.
# - A **conjunction** needs both of its parts. A **disjunction** needs at least one.
# - Statements are **equivalent** if they are true in the same worlds. One card on which they disagree is
#   enough to show that they are not.
#
# To test a negation, look at the tie, and at the case in which one part is true and the other false.
#
# **In the source:** NOT, AND and OR are `__invert__`, `__and__` and `__or__`, in the file
# `brook_logic/cards.py`.

# %%
course.progress(lesson=2)

# %% [markdown]
# You can now use all that an answer says, and sooner or later you will name your card and be right. "I knew
# it!" you will say. But did you?
#
# **Next: [3. Forced or lucky?](03-forced-or-lucky.ipynb)**
#
# [Worked solutions](solutions/02-what-no-tells-you.ipynb) · [Glossary](glossary.md) ·
# [All the lessons](00-start.ipynb)
