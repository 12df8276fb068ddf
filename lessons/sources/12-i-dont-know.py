# %% [markdown]
# # 12. “I don't know”
#
# Ben has gone to answer the door, and you have taken his chair, between Ana and Cy. The round has gone well.
# Everybody has heard that all three cards are of one suit, that Ana's is above yours, and that yours is above
# Cy's. You are very close to knowing your card, but it is not your turn to ask.
#
# Ana looks at your forehead for a long time. "It's no good," she says. "I don't know my card."
#
# She thinks that she has told you nothing.

# %% [markdown]
# > **Starting here?** You need possible worlds from [lesson 1](01-possible-worlds.ipynb), and public
# > announcements from [lesson 7](07-overhearing.ipynb). This lesson has two parts.

# %%
from math import prod

import brook_logic as bl
from brook_logic.lessons.lesson_12.announcements import Announcements
from brook_logic.widgets import course

# %%
course.exercise("12-she-does-not-know")

# %% [markdown]
# ## Part 1: Knowing what they know
#
# What Ana knows depends on what she sees, and she sees your card. So a fact about her knowledge is also a fact
# about your card. To use it, take each of your worlds in turn, and ask: *would she have said that here?*
#
# In lesson 9 you needed a model of how she chooses a guess, and you ended with chances. This time nothing is
# left to choice, and you end with proof. But we do assume something, all through this lesson.
#
# > Everybody tells the truth, and works out all that can be worked out. Everybody knows that, everybody knows
# > that everybody knows it, and so on.

# %%
course.exercise("12-from-below")

# %% [markdown]
# ### Look-alikes
#
# Give Ben his chair back, and watch from outside. A world is now a whole deal, such as K♠ J♠ 10♠ for Ana, Ben
# and Cy. Anybody whose knowledge we reason about is called an **agent**.
#
# Ana cannot tell that deal from Q♠ J♠ 10♠, because she sees the same in both. Call two such worlds
# **look-alikes** for her. Each world also counts as a look-alike of itself. Ben has different look-alikes,
# because he sees different cards.
#
# > In a given world, an agent **knows** a statement if it is true in all of that world's look-alikes, for that
# > agent.
#
# That is lesson 1's rule, but now it can be used in *any* world, and not just in the real one. So "Ana knows
# her card" is true in some worlds and false in others, like any other statement. And then Ben can know it, or
# not know it, by the very same rule. You can go on for as long as you like: Cy knows that Ben does not know
# that Ana knows.

# %%
course.exercise("12-who-knows")

# %%
course.predict("12-nobody-knows")

# %% [markdown]
# ### Watch the worlds fall
#
# A public announcement crosses out the worlds in which it was false, for everybody at once. That takes away
# some look-alikes, and so an agent who was in doubt may now know.
#
# To keep the picture small, say that it has been announced to all that no card is below the 9. That leaves
# ten deals. They are drawn three times below, once for each player.
#
# 1. Find the real world in each row. Then **Ask Ana**. Which worlds fall, and what happens to Ben's box?
# 2. **Start again**, and ask Ben first. Who learns this time?
# 3. Choose **Neighbors**, and ask Ana and Ben in turn. Before each press, say which worlds will fall. How can
#    the same words, said again, be news again?

# %%
Announcements()

# %% tags=["check"]
# These checks hold the claims in the text to the package.
from brook_logic.lessons.lesson_12.scenes import SCENES

_, deals, real, *_ = SCENES["Three spades"]
after = deals.hear(deals.knows_which("Ana"), False)
assert len(deals) == 10 and after.knows_which("Ben")(real) and not deals.knows_which("Ben")(real)
assert len(bl.View({"Ben": "QS"}).hear("me > Ben", True).hear("me suit Ben", True).candidates) == 1

# %%
course.exercise("12-order")

# %% [markdown]
# ### The same thing in Python
#
# To describe an agent, we need only a function that says what the agent sees in each world. Here two dice are
# rolled, and Ben is told only their sum. These are his look-alikes for a roll of 1 and 3.

# %%
rolls = [(first, second) for first in range(1, 7) for second in range(1, 7)]

[other for other in rolls if sum(other) == sum((1, 3))]

# %% [markdown]
# So he does not know that roll. Write the general rule. For example, `knows_which(rolls, sum, (1, 3))` should
# be `False`, and `knows_which(rolls, sum, (6, 6))` should be `True`.


# %%
def knows_which(worlds, sees, world):
    """Whether an agent, who sees only `sees(world)`, can tell which of the worlds it is."""
    ...


course.exercise("12-knows", knows_which)

# %% [markdown]
# > **A good place to stop.** You can now learn from what somebody does not know. In part 2 you will learn from
# > being told what you knew already. Before you leave, save your progress at the foot of the page.
#
# ## Part 2: What everybody knows
#
# Here is a simpler game. Ana, Ben and Cy have one card each, and need only find its color. As it happens, all
# three cards are red.
#
# Dee asks, "Do you know your color?" They answer all at once: no, no and no. She asks again, and again, and of
# course nothing changes. Then she tries something else.

# %%
course.predict("12-old-news")

# %% [markdown]
# 1. Press **Ask all at once** a few times. Why does no world fall?
# 2. Let Dee speak. One world falls. Did any of the three think that it might be the real one? Now ask them
#    all a few more times.
# 3. Make a world with just one red card the real one, and play it through. Then try two red cards.

# %%
Announcements("Red or black")

# %% [markdown]
# ### Common knowledge
#
# Before Dee spoke, nobody believed in the world with three black cards. So why did it matter? Follow this chain
# of doubts, one look-alike at a time.
#
# | Who is thinking | The world (Ana, Ben, Cy) |
# | :-- | :-- |
# | The real world is | red, red, red |
# | Ana thinks that it might be | black, red, red |
# | ... and there, Ben would think that it might be | black, black, red |
# | ... and there, Cy would think that it might be | black, black, black |
#
# Everybody knew that there was a red card. Everybody even knew that everybody knew. But Ana did *not* know
# that Ben knew that Cy knew. Dee's remark cut off the end of that chain, and each round of noes then cut off
# one more link.
#
# > A statement is **common knowledge** if everybody knows it, and everybody knows that everybody knows it, and
# > so on without end. In other words, no chain of look-alikes leads to a world in which it is false.
#
# When a fact about the cards is announced in public, it becomes common knowledge. That can be news, even to
# people who all knew the fact.

# %% tags=["check"]
_, colors, real, (_, some_red), _ = SCENES["Red or black"]
assert all(colors.knows(a, colors.knows(b, some_red))(real) for a in colors.sees for b in colors.sees)
assert not colors.knows("Ana", colors.knows("Ben", colors.knows("Cy", some_red)))(real)
assert not colors.common_knowledge(some_red)(real) and colors.where(some_red).common_knowledge(some_red)(real)

# %%
course.exercise("12-common")

# %%
course.exercise("12-muddy")

# %% [markdown]
# ### Away from the table: Cheryl's birthday
#
# This puzzle was set for school students in Singapore, and then puzzled adults all over the world. Cheryl
# gives Albert and Bernard a list of ten dates, one of which is her birthday. Then, as they both watch, she
# whispers the month to Albert, and the day to Bernard. They have this conversation.
#
# 1. **Albert:** "I don't know the date, and I know that Bernard doesn't know it."
# 2. **Bernard:** "I didn't, but now I do."
# 3. **Albert:** "Then so do I."

# %%
course.exercise("12-birthday")

# %% [markdown]
# Now make the computer do it. Here are the worlds, and what each agent sees.

# %%
days = {"May": [15, 16, 19], "June": [17, 18], "July": [14, 16], "August": [14, 15, 17]}
dates = [(name, number) for name in days for number in days[name]]


def month(date):  # What Albert sees.
    return date[0]


def day(date):  # What Bernard sees.
    return date[1]


# %%
def cheryl(dates):
    """A list of the dates that fit the whole conversation."""
    # 1. Keep a date if Albert would not know,
    #    and Bernard would not know on any date of that month.
    # 2. Of those, keep the dates on which Bernard would now know.
    # 3. Of those, keep the dates on which Albert would now know.
    ...


course.exercise("12-cheryl", cheryl)

# %% tags=["solution"]
cheryl(dates)

# %% [markdown]
# ### Too big to do by hand
#
# `bl.Worlds` holds a list of worlds, and what each agent sees. It has your rule built in.
#
# | In Python | It gives |
# | :-- | :-- |
# | `worlds.knows_which("Pat")` | the statement "Pat knows which world it is", as in your function |
# | `worlds.knows("Sam", statement)` | the statement "Sam knows that this statement is true" |
# | `worlds.where(statement)` | the worlds that are left when the statement is announced |
#
# A statement is a function from a world to `True` or `False`. You can read all three in the file
# `brook_logic/worlds.py`, which a notebook shows if you run `bl.Worlds??`.
#
# Here is a puzzle that has been called impossible, because it seems to give no clues. There are two different
# whole numbers, each above 1, and their sum is at most 100. Sam is told only their sum, and Pat only their
# product. All this is common knowledge.

# %%
limit = 100
pairs = [(x, y) for x in range(2, limit) for y in range(x + 1, limit) if x + y <= limit]
worlds = bl.Worlds(pairs, sees={"Sam": sum, "Pat": prod})

pat_knows = worlds.knows_which("Pat")


def pat_is_unsure(pair):
    return not pat_knows(pair)


sam_is_sure = worlds.knows("Sam", pat_is_unsure)

worlds = worlds.where(sam_is_sure)  # Sam: "I know that you don't know the numbers."
worlds = worlds.where(worlds.knows_which("Pat"))  # Pat: "Now I do."
worlds = worlds.where(worlds.knows_which("Sam"))  # Sam: "Now so do I."
print(len(pairs), "pairs at first, and now", list(worlds))

# %% tags=["check"]
assert list(worlds) == [(4, 13)] and cheryl(dates) == [("July", 16)]


def fitting(limit):
    left = bl.Worlds([pair for pair in pairs if sum(pair) <= limit], sees=worlds.sees)
    known = left.knows_which("Pat")
    left = left.where(left.knows("Sam", lambda pair: not known(pair)))
    left = left.where(left.knows_which("Pat"))
    return list(left.where(left.knows_which("Sam")))


assert fitting(65) == [(4, 13)] and fitting(64) == []

# %% [markdown]
# Nobody named a number, and one pair is left. In the notebook, try a smaller `limit`. How small can it be,
# before the conversation becomes impossible?
#
# <details><summary>Open this for the answer.</summary>
#
# The smallest limit is 65. With 64, no pair fits. Sam and Pat also reason about pairs far from their own.
#
# </details>
#
# ## What you have learned
#
# - An **agent** knows what is true in all of the **look-alikes**: the worlds that the agent cannot tell from
#   this one.
# - What somebody knows is itself a fact about the world. So "I don't know" can cross out worlds.
# - Each announcement changes what people know. So the order matters, and the same words can be news twice.
# - "Everybody knows" is much weaker than **common knowledge**.
#
# The next time that a teacher asks whether there are any questions, and nobody speaks, remember the three red
# cards. Perhaps everybody is lost, and everybody thinks that the others are not. It takes only one person to
# say it aloud: "I don't know."

# %%
course.progress(lesson=12)

# %% [markdown]
# This is the last lesson. To try it all on other minds, [play a game](../notebooks/play.ipynb), or write a bot
# in the [strategy lab](../notebooks/strategy-lab.ipynb).
#
# [Worked solutions](solutions/12-i-dont-know.ipynb) · [Glossary](glossary.md) ·
# [All the lessons](00-start.ipynb)
