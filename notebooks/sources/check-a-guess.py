# %% [markdown]
# # Was my guess forced?
#
# A guess is **forced** when no other card fits what you saw and heard. Paste your notes from a game of
# Brook to find out, or follow a round with a real deck as it is played.

# %%
from brook_logic.widgets.checker import Checker

Checker()

# %% [markdown]
# ## What to write
#
# List the players clockwise, each with the card that you saw. Then give each question a line, with the asker
# first, and end with the guess.
#
# ```text
# seats: me, Ana 7S, Ben 9D
# won: KH, 2C
# me higher than Ana yes
# Ana same suit as me yes
# Ben at most me no
# guess 8S
# Ana guesses 7H
# ```
#
# - **Cards:** `QH`, `Q♥` or `queen of hearts`. Leave out the `won` line if no card had been won.
# - **Questions:** same color, same suit, same odd/even, higher than, lower than, at least, at most.
#   The signs `>`, `<`, `>=` and `<=` work too, and so does `Ana: Is my card higher than Ben's? Yes`.
# - **Forgot something?** Write what you remember: `Ben red`, `Ben 9?` or `Ben ?` for a card, and `?` for an
#   answer. Every way to fill the gap is tried.
# - **More rounds:** begin each with a line such as `round 2`. End a guess with `right` if it won.
# - **From a spreadsheet:** paste the rows under the header
#   `round, player, card, question, target, answer, guess`.
#
# A line that could mean two things is never guessed at. You are told which line it is, and how to mend it.
#
# ## What the verdict means
#
# - **Forced:** only the guessed card fits. You get the fewest answers that prove it.
# - **Possible:** it was one of several cards, so being right took luck.
# - **Impossible:** an answer, or a card in sight, had already ruled it out.
# - **Contradictory:** no card fits, so an answer or a card was given or noted wrongly.
# - **Depends:** the notes lack something that decides it, and you are told what.
#
# Each guess is judged on what its own player could know. Their own card is never used, even if you write it.
