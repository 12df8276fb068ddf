# %% [markdown]
# # Play Brook

# %%
from brook_logic.widgets.table import Table

Table()

# %% [markdown]
# ## How a round goes
#
# You can see every card but your own. Ask two questions, listen to everybody else's, and name your card.
#
# 1. **Ask.** Pick a question and a player. Before you ask, the grid shows which cards a *yes* would leave
#    and which a *no* would. An ace is 1, a jack 11, a queen 12 and a king 13.
# 2. **Listen.** The others ask too. When one of them asks about *your* card, the answer helps you as well.
# 3. **Guess.** After two laps of questions, click a card. A right guess wins it, and four cards win the game.
#    Either way, you are told whether your guess was **forced**, which means that no other card was possible.
#
# **Bits** measure how much is left to find out: one bit halves your cards. **Read the guesses** appears when
# somebody has guessed before you. They were looking at your card, so their guess is a clue to it.
#
# **Replay** steps through the game from any player's view, and reviews each question and guess. **Save**
# downloads the game, and **Load** takes it up again. **New game** sets the names, the number of seats, the
# bots' strength and the house rules, and can deal the same cards again.
#
# By keyboard: Tab moves between controls, the arrow keys move in the grid, and Enter presses.
