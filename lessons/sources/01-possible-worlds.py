# %% [markdown]
# # 1. Possible worlds
#
# There is a playing card stuck to your forehead. Your four friends can see it, and they are smiling. Each
# of them wears a card too, so you can see everybody's card except the one that you care about.
#
# This is **Brook**. To win your card you must name it, and you get only two questions. Two questions are
# seldom enough to be sure, but they leave you knowing *something*. What, exactly? By the end of this
# lesson you will be able to say what it means to know a thing, so precisely that a computer can check it.

# %% [markdown]
# > The [glossary](glossary.md) explains each new term.

# %% [markdown] tags=["student"]
# > You do not have to type anything in this lesson. If you saved a progress file last time, upload it at the
# > foot of the page.

# %%
import brook_logic as bl
from brook_logic.lessons.lesson_01.worlds import Worlds
from brook_logic.widgets import course

# %% [markdown]
# ## Your first round
#
# The deck is the usual one: 52 cards, one of each **rank** in each **suit**. The ranks run from the ace,
# which counts as 1, up through 2 to 10, to the jack (11), the queen (12) and the king (13). The suits are
# clubs ♣ and spades ♠, which are black, and diamonds ♦ and hearts ♥, which are red. No suit beats another.
#
# You may not ask "Is my card red?" A question has to **compare your card with one other player's**, and your
# friends, who can see both cards, give it a truthful yes or no. "Is my card higher than Cy's?" is allowed.
# So is "Is my card the same suit as Dee's?"
#
# Try it. A wrong answer costs nothing here, and it gets you some advice.

# %% tags=["check"]
# These checks hold the numbers in the text to the solver.
assert len(bl.DECK) == 52
assert [bl.Card(rank + "S").rank for rank in ("A", "2", "10", "J", "Q", "K")] == [1, 2, 10, 11, 12, 13]

# %%
course.exercise("01-first-round")

# %% [markdown]
# ## One card, one world
#
# You could not find out what your card *is*, so you went through what it
# *might be*. "Suppose that I have the 9♥. Then my card would not be lower than Ben's 7♠, and I would have
# heard a no. But I heard a yes. So I do not have the 9♥."
#
# Each "suppose" is a story of how things might be, and logicians call such a story a **world**. Exactly one
# world is real, and you cannot tell which.
#
# A world is **possible**, for you, if it fits everything that you have seen and heard. A card that you hold
# in some possible world is one of your **candidates**.

# %%
course.exercise("01-unseen")

# %% [markdown]
# ## Answers rule worlds out
#
# An answer rules out the worlds in which you would have heard the other answer. Here are the seven usual
# questions. Two cards have the same **parity** if both are odd or both are even.
#
# | Is my card ... theirs? | short form, for code | Beside Ben's 7♠, it gets a yes if my card is |
# | :-- | :-- | :-- |
# | the same color as | `color` | black |
# | the same suit as | `suit` | a spade |
# | the same parity as | `parity` | odd: an ace, 3, 5, 7, 9, jack or king |
# | higher than | `>` | an 8 or above |
# | at least as high as | `>=` | a 7 or above |
# | lower than | `<` | a 6 or below |
# | at most as high as | `<=` | a 7 or below |
#
# Below, you have been dealt a new card at the same table. Each white card on the grid is a possible world.
# This is practice, so ask as many questions as you like. (In the code, `bl` is this course's Python package,
# `2H` is the 2♥, and `7S` is the 7♠.)
#
# 1. Put a question together and press **Ask**. Watch the worlds fall.
# 2. Click a card that has fallen. You are now visiting that world: which answer shows that it is not real?
# 3. Click a card that is still white. Does any answer rule this one out?
# 4. Get down to as few worlds as you can, and then press **Look at my card**.


# %% tags=["check"]
def ranks_with_a_yes(relation):
    return {card.rank for card in bl.View({"Ben": "7S"}).split(f"me {relation} Ben").yes}


assert ranks_with_a_yes("parity") == {1, 3, 5, 7, 9, 11, 13}
assert [min(ranks_with_a_yes(">")), min(ranks_with_a_yes(">="))] == [8, 7]
assert [max(ranks_with_a_yes("<")), max(ranks_with_a_yes("<="))] == [6, 7]
assert len(bl.View({"Ben": "7S"}).best_questions()) == 7

# %%
table = bl.View({"Ana": "2H", "Ben": "7S", "Cy": "9D", "Dee": "KC"})  # The cards that you can see.
Worlds(table)

# %% [markdown]
# Your card is always among the white ones. The real world gave you the answers, so a true answer can never
# rule it out.
#
# The next box asks for a **prediction**, which earns no marks. Go with your first feeling.

# %%
course.predict("01-order")

# %% [markdown]
# ## The same thing in Python
#
# Go through every card, and keep those that pass a test: a computer is good at that. Say that your card is
# higher than Cy's, and the same suit as Dee's. First take out the cards **in sight**: the four that you can
# see. Then each answer is one line. Read it as "keep each card that would have got this answer".

# %%
ana, ben, cy, dee = bl.Card("2H"), bl.Card("7S"), bl.Card("9D"), bl.Card("KC")

worlds = [card for card in bl.DECK if card not in (ana, ben, cy, dee)]
worlds = [card for card in worlds if card.rank > cy.rank]  # Higher than Cy's? Yes.
worlds = [card for card in worlds if card.suit == dee.suit]  # The same suit as Dee's? Yes.
worlds

# %% [markdown]
# Three worlds are left. This is **deduction**: list what might be, and throw out what does not fit.
#
# A **view** does those lines for you. It holds all that one player has seen and heard, and `table` above is
# one. Tell it to `hear` a question, with `True` for yes or `False` for no.

# %%
view = table.hear("me > Cy", True).hear("me suit Dee", True)
view.candidates

# %% tags=["check"]
assert list(view.candidates) == worlds and len(worlds) == 3
assert not bl.Card("9H") < ben

# %% [markdown]
# ## What it means to know
#
# You do not know your card, but you do know that it is a club, because it is a club in *every* one of those
# three worlds.
#
# > You **know** that a statement is true when it is true in every world that is possible for you.
#
# So for any statement about your card, there are three cases.
#
# | The statement is true in ... | Then you ... | For example |
# | :-- | :-- | :-- |
# | all of your possible worlds | know that it is true | "My card is a club." |
# | none of them | know that it is false | "My card is an ace." |
# | some, but not all | do not know | "My card is the queen of clubs." |
#
# So you learn by throwing worlds away. Whatever you knew before stays known, and more may join it.

# %% tags=["check"]
assert all(card.suit == "clubs" and card.label != "A" for card in view.candidates)
assert view.check("QC").kind == "possible"

# %%
course.exercise("01-what-you-know")

# %% [markdown]
# If a question would get the same answer in all of your worlds, you know that answer before you ask.

# %%
course.exercise("01-worth-asking")

# %% [markdown]
# Here is an extra, for those who like to type. We can write a **statement** about your card as a Python
# function, which takes a world and returns `True` or `False`:


# %%
def is_club(card):
    return card.suit == "clubs"


[is_club(card) for card in view.candidates]

# %% [markdown]
# It is true in every world, so `knows(view.candidates, is_club)` should be `True`. Can you turn the
# definition of knowing into code? Put your lines in place of the three dots.


# %%
def knows(candidates, statement):
    """Is the statement true in every possible world?"""
    ...


course.exercise("01-knows", knows)

# %% [markdown]
# ## A harder case: the game goes on
#
# When everybody has asked two questions, each player **guesses** one card. Guess right, and you have **won**
# that card. It stays face up in front of you, out of the deck, for the rest of the game. All the other cards
# are shuffled back for the next round, and the first player to win four cards wins the game.
#
# So a world can be ruled out in three ways: its card is in sight, or its card has been won, or it does not
# fit an answer. The next exercise needs all three.

# %% tags=["check"]
assert (bl.HouseRules().laps, bl.HouseRules().cards_to_win) == (2, 4)

# %%
course.exercise("01-later-round")

# %% [markdown]
# More friends arrive, and the game runs late into the night.

# %%
course.predict("01-full-table")

# %%
course.exercise("01-one-goes-home")

# %% [markdown]
# ## Away from the table: a secret word
#
# A world need not be a card. Ana is thinking of one of these ten words, and has answered two questions: it
# has two Os, and no B.

# %%
words = ["bloom", "brook", "broom", "brown", "crook", "crown", "floor", "frown", "groom", "proof"]
words = [word for word in words if word.count("o") == 2]  # Two Os? Yes.
words = [word for word in words if "b" not in word]  # Any B? No.
words

# %% tags=["check"]
from brook_logic.lessons.lesson_01.away import WORDS

assert words == [word for word in WORDS if word.count("o") == 2 and "b" not in word] and len(WORDS) == 10

# %%
course.exercise("01-secret-word")

# %% [markdown]
# Cards or words, it was the same line each time. As an extra, give that line a name.


# %%
def keep(worlds, statement):
    """A list of the worlds in which the statement is true."""
    ...


course.exercise("01-keep", keep)

# %% [markdown]
# ## What you have learned
#
# - A **world** is one way that things might be. It is **possible** if it fits all that you have seen and
#   heard. Your **candidates** are the cards that you hold in the possible worlds.
# - Seeing a card and hearing an answer do the same job: they rule worlds out. If the answers are true, the
#   real world always survives.
# - You **know** whatever is true in every possible world. Crossing out can only add to what you know.
# - A question can teach you something only if your worlds disagree about its answer.
#
# A doctor with a list of possible illnesses reasons in this way. So does a programmer with a list of places
# where a bug could be.
#
# **In the source:** a view crosses out in `candidates`, in the file `brook_logic/solver/facts.py`.

# %%
course.progress(lesson=1)

# %% [markdown]
# In every exercise with cards, the answer to your question was yes. You will not stay so lucky. If your card is
# *not* higher than Ben's, must it be lower?
#
# **Next: [2. What "no" tells you](02-what-no-tells-you.ipynb)**
#
# [Worked solutions](solutions/01-possible-worlds.ipynb) · [Glossary](glossary.md) ·
# [All the lessons](00-start.ipynb)
