# %% [markdown]
# # Puzzles
#
# You can see every card but your own. In each puzzle the answers force your card, so you never need to guess.

# %%
from brook_logic.widgets.puzzle import PuzzleBoard

PuzzleBoard("10DY-VJF6-0Y7Y")

# %% [markdown]
# ## How to solve one
#
# Take the answers one at a time. Say what each means for **your** card, and cross out what breaks it.
# Click an answer to tick it off. When one card is left, press **Check**.
#
# - An ace is 1, a jack 11, a queen 12 and a king 13. Suits have no order.
# - **Parity** is whether a rank is odd or even. So A, J and K are odd, and Q is even.
# - Other players' questions count too. Those not about your card tell you nothing, and are left out.
#
# **Hint** looks at your own grid, and says a little more each time you press it. **Show me** goes through the
# shortest proof, one answer at a time.
#
# ## The five grades
#
# Each grade brings in one technique, and needs all the earlier ones too.
#
# | grade | the new technique |
# | :-- | :-- |
# | 1 Plain yes | Each yes is a fact about your card. Put the facts together. |
# | 2 Hearing no | A no is a fact too. If your card is not higher than a 7, it is lower, *or it is a 7*. |
# | 3 Turned around | Ana asks "Is my card higher than yours?" and hears yes. So yours is *lower*. |
# | 4 In plain sight | The answers leave several cards, but you cannot hold a card that you can see. |
# | 5 Late in the game | Cards that were won in earlier rounds are out of the deck. One answer is not needed. |
#
# ## Share a puzzle
#
# The **deal code** under the board spells out the whole puzzle, but not its solution. Anyone who types it in
# gets the same cards and the same questions. Capitals and dashes do not matter, and a slip of the finger is
# noticed. The codes on a printed worksheet work here too.
#
# By keyboard: Tab moves between controls, the arrow keys move in the grid, and Enter presses.
