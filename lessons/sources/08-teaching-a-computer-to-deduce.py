# %% [markdown]
# # 8. Teaching a computer to deduce
#
# You have been sent to bed early, and the game is going on without you. The wall is thin. You cannot see a
# single card, but you can hear every question and every answer.
#
# Tonight they are playing with only six cards, because the dog has eaten the rest.

# %% [markdown]
# > **Starting here?** You need NOT from [lesson 2](02-what-no-tells-you.ipynb), counterexamples from
# > [lesson 3](03-forced-or-lucky.ipynb), and enough Python to write a short function. The
# > [glossary](glossary.md) explains each new term.

# %% [markdown] tags=["student"]
# > If you saved a progress file last time, upload it at the foot of the page.

# %%
import brook_logic as bl
from brook_logic.lessons.lesson_08.search_replay import SearchReplay
from brook_logic.widgets import course

# %%
course.exercise("08-through-the-wall")

# %% [markdown]
# Something new happened there. At the table, only one card is hidden from you, and an answer compares it with
# a card that you can see. Through the wall, each answer compares one unknown with another. A world is no
# longer one card. It is a whole **deal**: a card for every player.
#
# Our method so far has been to list all the worlds, and test each. Ana could hold any of 6 cards. For each of
# those Ben could hold any of the other 5, and then Cy any of the other 4. That makes 6 × 5 × 4 = 120 deals,
# which a computer tests in a moment. So why not always do that?

# %%
course.exercise("08-many-worlds")

# %% [markdown]
# Yet you did not go through 120 deals to solve the puzzle. You were cleverer than that, and in this lesson
# we hand your cleverness to a machine. It takes one way of describing a puzzle, and just two tricks.
#
# ## Part 1: Describe, and cross out
#
# ### Say what, and not how
#
# The description has three parts.
#
# | Part | What it is | Next door | In a sudoku |
# | :-- | :-- | :-- | :-- |
# | **variables** | the things that you do not know | Ana's card, Ben's, Cy's | the empty squares |
# | **domains** | the values that each variable might take | the six cards | 1 to 9 |
# | **constraints** | tests that the values have to pass | each answer | no repeats in a row, column or box |
#
# Together they make a **constraint satisfaction problem**. A **solution** gives each variable a value from
# its domain, so that every constraint is met. A program that finds solutions is a **solver**, and it need
# not know whether it is playing cards or filling in a sudoku.
#
# We will use the library `python-constraint`. First, the variables and their domains:

# %%
from constraint import AllDifferentConstraint, Problem

six_cards = list(bl.CardSet("2C 3C 5H 8S 9H JD"))

problem = Problem()
problem.addVariables(["Ana", "Ben", "Cy"], six_cards)

# %%
course.predict("08-no-rules")

# %% tags=["check"]
assert len(problem.getSolutions()) == 6 * 6 * 6

# %% [markdown]
# Now for the constraints. Each answer becomes a function that tests two cards, and returns `True` if they fit
# what you heard.


# %%
def higher(mine, theirs):
    return mine.rank > theirs.rank


def same_suit(mine, theirs):
    return mine.suit == theirs.suit


# %% [markdown]
# You hand the solver the function itself, with no brackets after its name, and a list that says whose cards
# to test, in which order. The solver will call it as often as it needs to. One more constraint comes
# ready-made with the library.

# %%
problem.addConstraint(higher, ["Ana", "Ben"])  # Ana is higher than Ben.
problem.addConstraint(same_suit, ["Ben", "Cy"])  # Ben has the same suit as Cy.
problem.addConstraint(higher, ["Cy", "Ana"])  # Cy is higher than Ana.
problem.addConstraint(AllDifferentConstraint())  # No two players hold the same card.
len(problem.getSolutions())

# %% [markdown]
# One solution. To see it, in the notebook, change the last line to `problem.getSolutions()`, and press
# **Shift+Enter**.
#
# Your own seat at the table is a problem of the same kind, with only one variable. Any view will hand it
# over, if you ask for its `model`. Here is a round at our old table, where two yeses force your card:

# %%
table = bl.View({"Ana": "2H", "Ben": "7S", "Cy": "9D", "Dee": "KC"})
view = table.hear("me < Ana", True).hear("me suit Ana", True)
view.model().getSolutions()

# %% tags=["check"]
assert 6 * 5 * 4 == 120
assert problem.getSolutions() == [{"Ana": bl.Card("8S"), "Ben": bl.Card("5H"), "Cy": bl.Card("9H")}]
assert view.check("AH").kind == "forced"

# %% [markdown]
# Your turn, with three new answers. One of them is a no. The solver knows nothing of yes and no, only of
# tests that have to pass, so a no needs a function of its own.


# %%
def count_deals(deck):
    """How many deals from this list of cards fit the three answers?"""
    problem = Problem()
    problem.addVariables(["Ana", "Ben", "Cy"], deck)
    # Ana: "The same suit as Ben's?" Yes.
    # Cy: "Higher than Ben's?" Yes.
    # Ana: "Higher than Cy's?" No.
    ...  # Add the constraints, and return the number of solutions.


course.exercise("08-count-deals", count_deals)

# %% [markdown]
# ### The first trick: cross out
#
# What goes on inside a solver? Instead of one huge list of deals, it keeps a short list for each player:
# the domain. Then it takes one constraint at a time, and looks for cards that cannot meet it.
#
# Say that Ana is higher than Ben. Could Ana have an ace? She would need a **partner** for it: some card in
# Ben's domain with which the ace passes the test. There is none, so her aces go. For the same reason, Ben's
# kings go. That one step has thrown out every deal in which Ana has an ace, without looking at any of them.
#
# Better still, a card that has gone may have been some other card's last partner. So the solver goes round
# the constraints again, and again, until nothing changes. Each loss can set off another, and that is why the
# trick is called **propagation**, which means spreading.

# %% tags=["check"]
pair = bl.listen(["Ana", "Ben"], [("Ana > Ben", True)])
assert {card.label for card in ~pair["Ana"]} == {"A"} and {card.label for card in ~pair["Ben"]} == {"K"}

# %%
course.exercise("08-staircase")

# %% [markdown]
# If you have time, write the step that you have just repeated.


# %%
def with_partners(my_cards, their_cards, test):
    """A list of those of my cards that pass the test with at least one of their cards."""
    ...


course.exercise("08-with-partners", with_partners)

# %% [markdown]
# Propagation is quick, and it is safe: it never crosses out a card that belongs to a solution. Let us give it
# something that sounds easy.

# %%
course.predict("08-three-colors")

# %% [markdown]
# > **A good place to stop.** You can now describe a puzzle to a solver, and you know its first trick. Part 2
# > has the second. Before you leave, save your progress at the foot of the page.
#
# ## Part 2: Suppose, and prove
#
# ### The second trick: suppose
#
# Sooner or later there is nothing left to cross out. On the staircase, that leaves every player with many
# cards, and we still have no deal to show. So the solver does what you do when you are stuck in a sudoku. It
# puts down the pen, and picks up a pencil.
#
# 1. **Suppose** something, such as "Ana's card is a club", and cross out her other cards in pencil.
# 2. Propagate. If you are stuck again, suppose something more.
# 3. If a domain runs empty, you are at a **dead end**. Rub out the pencil marks back to your latest
#    supposition, and try its negation. This is called **backtracking**.
#
# The whole process is a **search**, and it can end in two ways. Either it finds a deal, or every road leads
# to a dead end, which proves that there is none.
#
# Below is this course's own solver, slowed down. Each grid is one player's domain. It has one habit of its
# own: when there is nothing to cross out, it first makes a quick try at dealing, in case it gets lucky.
#
# 1. Step through the **Staircase**. Watch for an answer that gets used again. Why is it worth another look?
#    Then see how it does **Six cards**, the puzzle that you solved through the wall.
# 2. In **Endless stairs**, everybody claims to be higher than the next. Does the solver need its pencil? (The
#    slider is quicker than the button.)
# 3. Step through **Three colors**. Before each click, say what will happen.
# 4. Click one of its answers, to flip it. Does a deal fit now? What if you flip two?
# 5. In **Tangle**, work out what the four cards must have in common before the solver shows you.

# %%
SearchReplay()

# %% tags=["check"]
from brook_logic.lessons.lesson_08.overheard_rounds import STAIRCASE, TANGLE

assert min(map(len, STAIRCASE.candidates.values())) > 1
assert len({card.rank for card in TANGLE.deal().values()}) == 1

# %% [markdown]
# <details><summary>When you have tried all five, click here to compare notes.</summary>
#
# 1. "Ana > Ben" keeps coming back, because Ben keeps losing low cards, and they were the only partners of
#    some of Ana's.
# 2. No. The answers shrink the domains from both ends, until one is empty. That is a proof, all in pen,
#    that no deal fits.
# 3. It supposes that Ana is black, and meets a dead end. It backtracks, supposes that she is red, and meets
#    another. There is no third color to try.
# 4. With one flipped, a deal fits. With two, none does: two yeses give all three players one color, and the
#    no denies it.
# 5. Nobody is higher than the next, all the way round, so all four have the same rank.
#
# </details>

# %%
course.exercise("08-which-fit")

# %% [markdown]
# So a card that survives the crossing out has not been proved possible. It has only not been proved
# impossible. To be a candidate, it has to be part of a whole deal that fits. The function `bl.listen` uses
# both tricks until every card is settled, one way or the other.
#
# The deals for ten players would take centuries to list. Here ten players stand in a staircase, each
# higher than the next. Eli is fifth from the top. What could he hold?

# %%
seats = ["Ana", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus", "Hal", "Ida", "Jo"]
answers = [(f"{seats[n]} > {seats[n + 1]}", True) for n in range(9)]
bl.listen(seats, answers)["Eli"]

# %% tags=["check"]
assert {card.rank for card in bl.listen(seats, answers)["Eli"]} == {6, 7, 8, 9}

# %% [markdown]
# There are five players below him, so he has at least a 6, and four above, so he has at most a 9. The machine
# did not need centuries, and its speed is not the reason. It threw away nearly all of the deals without ever
# looking at them.
#
# ### A second opinion
#
# A solver looks for one world that fits. How could that ever *prove* anything, when a proof is about all the
# worlds? Remember lesson 3: the evidence entails a claim if there is no counterexample. So ask the solver
# for a counterexample, and hope that it fails.
#
# Go back to the round in which your card was forced to be the A♥, and add the constraint that it is not.


# %%
def not_the_ace_of_hearts(card):
    return card != bl.Card("AH")


doubt = view.model()
doubt.addConstraint(not_the_ace_of_hearts, ["me"])
doubt.getSolutions()

# %% [markdown]
# No solutions, so no counterexample. Still, we have only one program's word for it. Let us ask a very
# different one: `sympy`, a library that does algebra and logic with symbols.
#
# In its language, each variable is a **proposition**: a statement whose domain is just true and false. We
# use 17 of them, one for each rank and each suit. `ace` means "my card is an ace", and `heart` means "my card
# is a heart". They are joined into **formulas** by the signs of lesson 2: `&` for and, `|` for or, and `~`
# for not. In print, those are ∧, ∨ and ¬. Here is all that you know in that round:

# %%
from sympy import satisfiable

from brook_logic.solver.logic import Knowledge, ace, heart

knowledge = Knowledge(view)
knowledge

# %% [markdown]
# Read the second line as "not both a 2 and a heart". The first line is the obvious rule that has to be said:
# nothing else would stop a card from being both an ace and a king.
#
# `knowledge.formula` joins all those lines with "and". A formula is **satisfiable** if some choice of true
# and false makes it true. The function `satisfiable` hunts for such a choice, by propagating and supposing.
# Here are the propositions that it makes true:

# %%
solution = satisfiable(knowledge.formula)
sorted(str(proposition) for proposition in solution if solution[proposition])

# %% [markdown]
# So the answers do not contradict each other, and the ace of hearts is possible. But is it forced? Ask for a
# world in which all that you know is true, and your card is *not* the ace of hearts. If there is none,
# `satisfiable` gives `False`.

# %%
satisfiable(knowledge.formula & ~(ace & heart))

# %% tags=["check"]
from brook_logic.solver.logic import RANKS, SUIT_PROPOSITIONS

assert len(RANKS + SUIT_PROPOSITIONS) == 17
assert doubt.getSolutions() == [] and knowledge.entails("AH") and knowledge.candidates == view.candidates

# %% [markdown]
# Two solvers, written by different people in different terms, have hunted for a counterexample, and both have
# come back with nothing. Even Dee would let you say that you knew.

# %%
course.exercise("08-read-the-solver")

# %% [markdown]
# ### Away from the table: an exam timetable
#
# A school must fit six exams into a few days. Two exams *clash* if some student takes both, and then they
# need different days. Art clashes with biology, biology with chemistry, chemistry with drama, drama with
# economics, and economics with art. English clashes with all five.
#
# The variables are the exams, the domains are the days, and each clash is a constraint.

# %%
days = 5
options = ["art", "biology", "chemistry", "drama", "economics"]
clashes = [("art", "biology"), ("biology", "chemistry"), ("chemistry", "drama")]
clashes += [("drama", "economics"), ("economics", "art")]
clashes += [("English", option) for option in options]  # Everybody takes English.

exams = Problem()
exams.addVariable("English", range(days))
exams.addVariables(options, range(days))
for pair in clashes:
    exams.addConstraint(AllDifferentConstraint(), pair)
print(len(exams.getSolutions()), "timetables fit.")

# %% tags=["check"]
assert len(exams.getSolutions()) == days * ((days - 2) ** 5 - (days - 2))  # English, and then an odd ring.

# %%
course.exercise("08-timetable")

# %% [markdown]
# ## What you have learned
#
# - A **constraint satisfaction problem** has **variables**, their **domains**, and **constraints**. You
#   describe the puzzle, obvious rules and all, and a **solver** finds the solutions.
# - **Propagation** crosses out values that have no partner. It is quick and safe, but it looks at one
#   constraint at a time, so it can miss what they say together.
# - **Search** supposes, propagates, and **backtracks** from dead ends. Given time, it settles any problem
#   whose domains are finite.
# - To prove a claim, check that the problem has a solution. Then ask for one in which the claim is false, and
#   get none.
#
# The difficulty is in the words "given time". Nobody knows a method that is quick on *every* such problem, and
# nobody has proved that there cannot be one. That question is called P versus NP, and there is a prize of a
# million dollars for settling it. It is something to think about, the next time that you are sent to bed early.
#
# **In the source:** `propagate` and `find` are the two tricks, in the file
# `brook_logic/solver/search/backtracking.py`.

# %%
course.progress(lesson=8)

# %% [markdown]
# Your machine now finds all that follows from the answers. But at the end of a round, each player says one
# more thing aloud: a guess. It is not an answer, and it is usually wrong. Could it be worth listening to?
#
# **Next: [9. What a guess gives away](09-what-a-guess-gives-away.ipynb)**
#
# [Worked solutions](solutions/08-teaching-a-computer-to-deduce.ipynb) · [Glossary](glossary.md) ·
# [All the lessons](00-start.ipynb)
