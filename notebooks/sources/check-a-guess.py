# %% [markdown]
# # Was my guess forced?
#
# A guess is **forced** when no other card fits what you saw and heard. Paste your notes from a game of
# Brook to find out, or follow a game as you play it.

# %%
from brook_logic.widgets.checker import Checker

Checker()

# %% [markdown]
# ## What to paste
#
# Paste your notes as they are: a list, a story, the group chat, or rows from a spreadsheet. They need the cards
# that you saw, the questions with their answers, and your guess. If any cards had been won, name those too.
#
# The page shows the round that it understood. Tap any card, question or guess to correct it. Where your words
# could mean two things, it asks. Where you forgot something, it tries every way to fill the gap.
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
