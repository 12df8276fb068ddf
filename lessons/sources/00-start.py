# %% [markdown]
# # Brook: a course in logic, played with cards
#
# How do you work out something that you cannot see? When can you be *sure*, and when were you just lucky?
# What is a question worth? This course answers with one small card game, in which you see everybody's card
# but your own.
#
# ![A round in three steps. Look: you see every card but your own. Ask: twice, compare it with another. Guess: name it, and it is yours.](pictures/a-round.svg)
#
# **[Play a round now](../notebooks/play.ipynb)**, or **[begin lesson 1](01-possible-worlds.ipynb)**, which
# teaches the game as it goes.
#
# ## How these pages work
#
# Each page is a *notebook*: text, with *cells* of Python between. It runs by itself when you open it, and after
# a few seconds its green pictures turn into things that you can click. You cannot break anything, and the
# answers that you have given are kept.
#
# | If ... | then ... |
# | :-- | :-- |
# | you have changed a cell, or want to run it again | click in it, and press **Shift+Enter**. |
# | a double click has turned the text into `#` and `**` | press **Shift+Enter**, or the ▶ button above the page. |
# | a page stops answering | choose **Kernel ▸ Restart Kernel**. Your answers return. |
# | the pictures stay pictures, as they do in VS Code | choose **Run All**. |
#
# ## The lessons
#
# Take them in the order of their numbers, or follow one strand: logic, information or other minds. Each
# lesson says which earlier ones it needs. The short way to entropy is 1, 2, 4, 5.
#
# The minutes are estimates for one person, without the extra functions. Two numbers mean two parts, with a
# place to stop between them. In a class, allow one period for each part.
#
# The exercises check themselves, tell you what probably went wrong, and give hints. The logic strand
# needs only the mouse, and lesson 4 a pencil too. The others need a little Python. The
# [glossary](glossary.md) explains every term.
#
# | | Lesson | The question | Minutes |
# | :-- | :-- | :-- | :-- |
# | **Logic** | [1. Possible worlds](01-possible-worlds.ipynb) | What does it mean to know something? | 35 |
# | | [2. What "no" tells you](02-what-no-tells-you.ipynb) | What is left when an answer lets you down? | 35 |
# | | [3. Forced or lucky?](03-forced-or-lucky.ipynb) | You were right. Can you prove it? | 35 |
# | | [10. If, then](10-if-then.ipynb) | When does a conclusion really follow? | 25 + 25 |
# | **Information** | [4. Chances](04-chances.ipynb) | If you cannot be sure, how sure can you be? | 25 + 30 |
# | | [5. Bits](05-bits.ipynb) | How much is an answer worth? Entropy and information gain. | 30 + 35 |
# | | [6. Information is not winning](06-information-is-not-winning.ipynb) | Which question is really the best? | 40 |
# | | [11. Information about what?](11-information-about-what.ipynb) | How much of an answer is about what you care about? | 35 + 30 |
# | **Other minds** | [7. Overhearing](07-overhearing.ipynb) | What can you learn by keeping quiet? | 40 |
# | | [8. Teaching a computer to deduce](08-teaching-a-computer-to-deduce.ipynb) | How does a machine reason about every card at once? | 30 + 25 |
# | | [9. What a guess gives away](09-what-a-guess-gives-away.ipynb) | Can your bot read the other players? | 25 + 35 |
# | | [12. “I don't know”](12-i-dont-know.ipynb) | What can you learn from what others do not know? | 30 + 30 |
#
# Each lesson names the source file that does what it taught. To read one, such as
# `brook_logic/solver/entropy.py`, run `import brook_logic.solver.entropy as source` in a cell, and then
# `source??` in another.
#
# ## Things to play with
#
# - [Play](../notebooks/play.ipynb) whole games against bots, and review your moves.
# - [Puzzles](../notebooks/puzzles.ipynb): endless practice, in five grades.
# - [Check a guess](../notebooks/check-a-guess.ipynb) from a game with real cards. Could you have been sure?
# - [Information](../notebooks/information.ipynb): weigh every question at any table.
# - [Strategy lab](../notebooks/strategy-lab.ipynb): write a bot, and enter it in a tournament.
#
# ## Your progress
#
# Your answers are saved as you go. On a borrowed computer, or on a website such as Binder, they vanish when
# you leave, so **download your progress** before you stop, and upload it next time. A teacher may ask you to
# hand it in.

# %%
from brook_logic.widgets import course

course.progress()

# %% [markdown]
# **Teaching this course?** Each lesson has a page with a timed plan and a version for a real deck:
# [1](teacher/01-possible-worlds.md) · [2](teacher/02-what-no-tells-you.md) ·
# [3](teacher/03-forced-or-lucky.md) · [4](teacher/04-chances.md) · [5](teacher/05-bits.md) ·
# [6](teacher/06-information-is-not-winning.md) · [7](teacher/07-overhearing.md) ·
# [8](teacher/08-teaching-a-computer-to-deduce.md) · [9](teacher/09-what-a-guess-gives-away.md) ·
# [10](teacher/10-if-then.md) · [11](teacher/11-information-about-what.md) · [12](teacher/12-i-dont-know.md).

# %% tags=["check"]
import brook_logic as bl
from brook_logic.teach.puzzles.grades import GRADES

assert (bl.HouseRules().laps, bl.HouseRules().cards_to_win, len(GRADES)) == (2, 4, 5)
