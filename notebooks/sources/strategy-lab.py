# %% [markdown]
# # Strategy lab
#
# Is there any skill in Brook, or only luck? Here you can seat bots at a table, let them play hundreds of
# games, and then write a bot of your own. Change any cell, and press **Shift+Enter** to run it again.
#
# | bot | asks | guesses |
# | --- | --- | --- |
# | `random` | any question | any card that it could hold |
# | `greedy` | the question with the most bits | any card that it could hold |
# | `expert` | what helps it most and its rivals least | the likeliest card, given the guesses before its own |
# | `master` | as `expert` does | the likeliest card, given the others' questions as well as their guesses |

# %%
import brook_logic as bl
from brook_logic.bots import STRATEGIES, compare, play_out
from brook_logic.game import review

bl.simulate(["expert", "greedy", "greedy", "random", "random"], games=100, seed=1, progress=True)

# %% [markdown]
# ## Skill or luck?
#
# Each bar is the share of games that a seat won. The whisker across its end is a **95% interval**: the range
# of true shares that would fit these games. **Par** is what everybody would get if all played alike.
#
# Below are five copies of one bot, so any gap between them is pure luck. Before you look: in 50 games, how
# far apart will the best and the worst be?

# %%
bl.simulate(["random"] * 5, games=50, seed=1)

# %% [markdown]
# Change `games` to 5000, and give it half a minute. A hundred times the games makes the whiskers a tenth as long. Then try another
# `seed`, which gives other shuffles. The same seed always gives the same result.
#
# ## What a bot knows
#
# On each turn a bot is handed its **situation**: all that its seat could know, and never its own card. Here
# is Eli's, last to guess in a round between five `greedy` bots.

# %%
seats = ["Ana", "Ben", "Cy", "Dee", "Eli"]
game = play_out(bl.Game(seats, seed=4).deal(starter="Ana"), ["greedy"] * 5, max_rounds=1)
situation = game.undo().situation("Eli")
situation.view

# %% [markdown]
# `greedy` now picks any of those cards. But four people have already guessed, and each of them was looking
# at Eli's card. Their guesses are clues.

# %%
print(*situation.guesses, sep=", ")
situation.posterior

# %% [markdown]
# ## Write a bot
#
# A strategy is two functions. Each gets the situation, and `rng` for any random choice. This one asks as
# `greedy` does, but reads the guesses.

# %%
greedy = STRATEGIES["greedy"]


def guess_likeliest(situation, rng):
    return rng.choice(list(situation.posterior.likeliest))


reader = bl.Strategy("reader", ask=greedy.ask, guess=guess_likeliest)

# %% [markdown]
# Every answer helps its target too. So here is a second idea: among the questions that are nearly the best,
# ask about the player who has won least.


# %%
def ask_the_weakest(situation, rng):
    ranking = situation.view.best_questions()
    good = [split.question for split in ranking if split.bits >= ranking[0].bits - 0.1]
    return min(good, key=lambda question: situation.scores[question.target])


mine = bl.Strategy("mine", ask=ask_the_weakest, guess=guess_likeliest)

# %% [markdown]
# `compare` gives each strategy the same seat, the same rivals and the same shuffles, and measures each
# against the first in the list. A **point** is one game in a hundred.

# %%
compare(["greedy", reader, mine], against=["greedy"] * 4, games=200, seed=1, progress=True)

# %% [markdown]
# Do the whiskers of `reader` and `mine` overlap? Then 200 games are too few to say which is the better idea.
#
# ## Your turn
#
# Change `ask_the_weakest`, run its cell, and compare again. Can you match `expert`?
#
# - **Aim.** Ask higher-or-lower questions of somebody who guesses *before* you. Why does their guess then
#   say more about your card?
# - **Say less.** Can you find a question that tells you something and its target nothing?
# - **Forget the bits.** On your last question, does an even split win more often than a lopsided one?
#
# | in a `situation` | what it is |
# | --- | --- |
# | `.me`, `.others`, `.order` | your name, the other players, and everybody in the order of turns |
# | `.candidates`, `.posterior.chances` | the cards that you could hold, and the chance of each |
# | `.view.visible`, `.view.answers` | the others' cards, and the answers so far |
# | `.view.best_questions()` | every question, with its `.bits` and the cards left by a `.yes` and a `.no` |
# | `.scores`, `.guesses`, `.questions_left` | cards won, this round's guesses, and your questions to come |
#
# `ask` returns a question such as `bl.Question(situation.me, ">", "Ben")`, and `guess` a card such as `"7S"`.
# If either goes wrong, the error shows the deal.
#
# A small edge needs thousands of games to show. And if you try many ideas on one seed, some will look good by
# luck, so test your final bot on a seed that you have never used.
#
# ## Why did she ask that?
#
# A guess is a clue because the guesser is looking at your card. So is whoever *asks*. Ana starts this round
# with "Is my card higher than yours?", and the answer is no.

# %%
cards = {"Ana": "2H", "Ben": "7S", "Cy": "9D", "Dee": "KC"}
opening = bl.Game([*cards, "me"]).deal(cards | {"me": "6S"}, starter="Ana").ask("Ana > me")
situation = opening.situation("me")
situation.view

# %% [markdown]
# The answer leaves you 44 cards, and `posterior` gives each 1 chance in 44. That rests on an assumption which
# is easy to miss: *that Ana would have asked the same whatever you hold*.
#
# Suppose that she is `greedy`, and always asks a question with the most bits. Which cards of yours would make
# this question one of her best? Make a guess, and then try each card from her seat.

# %%
before = situation.view.with_answers([])


def she_might_ask_it(my_card):
    hers = before.as_seen_by("Ana", my_card)
    return "Ana > me" in [str(split.question) for split in hers.best_questions().best()]


situation.candidates.where(she_might_ask_it)

# %% [markdown]
# Two cards are left of 44, so her *choice* of question told you far more than its answer did. If you hold a
# six, "higher than yours?" cuts her 48 candidates into 25 and 23, which is nearly half. But were it a red six,
# she would see two red cards and two black, and a question about color would cut them exactly in half.
#
# But she might not be `greedy`. `master` starts from 1 chance in 5 that a rival is `greedy`, and otherwise
# takes them for `random`. Then Bayes' rule weighs each card by the chance of the questions that it heard.

# %%
from brook_logic.bots.master import chances

{card.symbol: f"{float(chance):.1%}" for card, chance in chances(situation).items() if card.rank in (6, 7)}

# %% [markdown]
# One question tilts the chances. By the time `master` guesses, it has heard eight. Predict its share of the
# wins against four `greedy` bots, and then run this.

# %%
compare(["expert", "master"], against=["greedy"] * 4, games=40, seed=1, progress=True)

# %% [markdown]
# **`master` preys on predictable players.** Change `against` to `["random"] * 4` and its edge is gone, since
# a question picked at random says nothing. It is no better at deduction than the others: what it reads from a
# question is never proof, and a rival who knows its habits can mislead it.
#
# - **Hide.** Make a bot that picks at random among the *nearly* best questions. How much less does `master`
#   win against four of those?
#
# ## Watch your bot think
#
# A review judges each move by what the player knew, and keeps that apart from how the luck fell.

# %%
game = play_out(bl.Game(seats, seed=2), [mine, "greedy", "greedy", "greedy", "greedy"])
review(game.rounds[0], "Ana")

# %% [markdown]
# ## Change the rules
#
# What if only the answers to your *own* questions counted? Guess how long a game would take, then compare
# with the five `random` bots above. `HouseRules` also has `laps` and `cards_to_win`.

# %%
bl.simulate(["random"] * 5, games=200, seed=1, rules=bl.HouseRules(overhearing=False))

# %% [markdown]
# ## Larger studies
#
# `simulate` and `compare` take any executor, and give the same result on it. For other processes to find
# your functions, put them in a `.py` file and import them. Dask's `client.get_executor()` works too.
#
# ```python
# from concurrent.futures import ProcessPoolExecutor
#
# from brook_logic.bots import compare
#
# if __name__ == "__main__":
#     with ProcessPoolExecutor() as pool:
#         print(compare(["greedy", "expert"], games=10_000, executor=pool, progress=True))
# ```
#
# Keep the `if` line in a script. On macOS and Windows each worker imports the script, and would otherwise
# start a study of its own.
#
# In a terminal: `brook simulate --strategies expert,greedy,random --games 10000 --jobs 4`.
#
# If your kernel is called **Pyodide**, Python is running inside your browser, where it has no processes,
# terminal or matplotlib. Every cell above works there. For a larger study, leave `executor=` out and wait,
# or install the course on your own computer.
