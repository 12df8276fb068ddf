# %% [markdown]
# # 9. What a guess gives away
#
# The questions are over. You have used every answer, your own and everybody else's, and you still
# have more than one candidate. Logic has done all that it can. There is nothing left but to wait for your
# turn, and hope.
#
# Ana has to guess before you do. She looks around the table, and her eyes rest for a moment on your forehead.
#
# *She* knows what your card is.

# %% [markdown]
# > **Starting here?** You need conditional chances from [lesson 4](04-chances.ipynb), and overhearing from
# > [lesson 7](07-overhearing.ipynb). The [glossary](glossary.md) explains each new term.

# %% [markdown] tags=["student"]
# > You will want pencil and paper. If you saved a progress file last time, upload it near the foot of the
# > page.

# %%
from fractions import Fraction

import brook_logic as bl
from brook_logic.lessons.lesson_09.bayes_table import BayesTable
from brook_logic.lessons.lesson_09.race import Race
from brook_logic.widgets import course

# %%
course.exercise("09-wrong-guess")

# %% [markdown]
# Look at what you had to do there. You cannot list Ana's candidates, because they depend on a card that you
# cannot see. But you can list them *in each of your worlds*: "If I wear this, then she sees it, so she is
# choosing among those." Inside each of your worlds sits a little Ana, with possible worlds of her own. You
# were reasoning about her reasoning.
#
# We will play this scene three times, as a film director does, and call each a *take*. That was take one. In
# the others, only Ana's guess will change.

# %%
course.predict("09-right-guess")

# %% [markdown]
# ## Part 1: Bayes tables
#
# ### Which world explains it best?
#
# Until now, a world has either fitted what you heard, or not. That is because an answer is fixed by the
# cards. A guess is a *choice*, so the same words may be sure to come in one world, and unlikely in another.
#
# To put numbers on that, we have to assume something about how people choose. Such an assumption is called a
# **model**, and here is ours.
#
# > Each player works out their own candidates, and names one of them at random.
#
# Now we can ask of any world: if this one were real, what would be the chance of the guess that I heard? That
# number is the world's **likelihood**. In the notation of lesson 4, it is P(guess | world). If the guesser
# would have four candidates there, and the guess is one of them, the likelihood is 1/4. If the guess is not
# one of them, it is 0.

# %%
course.exercise("09-likelihood")

# %% [markdown]
# ### Take three: turning "given" around
#
# You can now find P(guess | world). But what you want is P(world | guess): the guess is the thing that you
# know. Lesson 4 warned you that those are different numbers.
# Here, at last, is how to get from one to the other.
#
# We need two more words, which are just Latin for "earlier" and "later". A world's chance before the guess is
# its **prior**, and its chance after the guess is its **posterior**.
#
# Back to Ana, for the third take. This time she guesses the **Q♠**. Write a row for each of your worlds, and
# work from left to right.
#
# | If I wear | Ana's candidates are | prior | likelihood | product | posterior |
# | :-- | :-- | :-: | :-: | :-: | :-: |
# | 10♠ | J♠ **Q♠** K♠ | 1/3 | 1/3 | 1/9 | **2/5** |
# | J♠ | **Q♠** K♠ | 1/3 | 1/2 | 1/6 | **3/5** |
# | Q♠ | K♠ | 1/3 | 0 | 0 | **0** |
# | | *total* | 1 | | 5/18 | 1 |
#
# 1. The **prior** is 1/3 in each row, because the shuffle favored none of your three candidates. (We
#    assume that the *choice* of questions gave nothing away.)
# 2. The **likelihood** is the chance of that guess, in that world. Each row is a separate "what if", so this
#    column need not add up to 1.
# 3. Their **product** is a share of a share: the chance that you are in that world AND hear that guess. Out
#    of 18 rounds, you would expect 2 in which you wear the 10♠ and Ana says "queen", and 3 in which you wear
#    the J♠ and she says it.
# 4. In the other 13 rounds she says something else. But she did say "queen", so throw those away, and keep
#    the 5. That is, divide each product by the total. This is called **normalizing**, because it makes the
#    chances add up to 1 again, and it gives the **posterior**.
#
# This is a **Bayes table**, named for Thomas Bayes, an English minister who left the idea among his papers
# when he died. Squeeze it onto one line, and you have **Bayes' rule**:
#
# $$\text{posterior} = \frac{\text{prior} \times \text{likelihood}}{\text{total of all the products}}$$
#
# In words: *a world gains if it explains what happened better than the worlds do on average.*
#
# Now you take the pencil. The table below is set for take two, in which Ana says "king".
#
# 1. Fill in one column at a time. Do you end where the prediction did?
# 2. Change her guess to the J♠. Which column does the crossing out?
# 3. Change it to the A♣, which makes no sense at all. What goes wrong?
# 4. Press **New cards**. Say which row will win before you work it out.

# %%
view = bl.View({"Ana": "KS", "Ben": "9D", "Cy": "8D"})
view = view.hear("Ana > me", True).hear("me suit Ana", True).hear("me > Ben", True)
BayesTable(view, {"Ana": "KS"})

# %% tags=["check"]
# These checks hold the numbers in the text to the solver.
from brook_logic.lessons.lesson_09.bayes import bayes_table
from brook_logic.solver.evidence import Guess

rows = bayes_table(view, Guess("Ana", bl.Card("QS")))
assert [" | ".join(map(str, row)) for row in rows] == [
    "10S | JS QS KS | 1/3 | 1/3 | 1/9 | 2/5",
    "JS | QS KS | 1/3 | 1/2 | 1/6 | 3/5",
    "QS | KS | 1/3 | 0 | 0 | 0",
]
assert [18 * row.product for row in rows] == [2, 3, 0] and 18 - 5 == 13
assert not any(row.likelihood for row in bayes_table(view, Guess("Ana", bl.Card("AC"))))

# %%
course.exercise("09-posterior")

# %% [markdown]
# ### A view inside a view
#
# How does a computer imagine being Ana? A view does not have to be yours. Give it the cards that *she* would
# see, and the answers that everybody heard.


# %%
def anas_candidates(mine):
    in_her_sight = {"me": mine, "Ben": "9D", "Cy": "8D"}
    return bl.View(in_her_sight, me="Ana", answers=view.answers).candidates


def chance_of_naming(card, candidates):
    return Fraction(1, len(candidates)) if card in candidates else 0


for mine in view.candidates:
    print(mine, chance_of_naming("QS", anas_candidates(mine)))

# %% [markdown]
# That is the likelihood column of take three. The rest of the table is arithmetic, and if you have time, you
# can teach it to Python. Keep each column as a dictionary, so that `prior[card]` is that card's prior.


# %%
def update(prior, likelihood):
    """The posterior: a dictionary that gives each card its new chance."""
    ...


course.exercise("09-update", update)

# %% [markdown]
# The package has a function, `posterior`, that does it all, for any view and any guesses.

# %%
from brook_logic.solver.evidence import posterior

posterior(view, {"Ana": "QS"})

# %% [markdown]
# ### And then Ben guesses
#
# A second guess needs no second rule. What you believed *after* Ana is what you believe *before* Ben, so
# **one table's posterior is the next table's prior**. (Our model keeps things simple here: Ben
# goes by the answers alone, and learns nothing from Ana's guess.)
#
# To be Ben, you need two answers that we have not shown yet. They compare his card with Cy's, so in lesson 7
# you would have been an onlooker. They still say nothing about your card. But they say what *Ben
# knows*, and now that matters.

# %%
course.exercise("09-two-guesses")

# %% [markdown]
# Here are both tables, for any pair of guesses that you like. Let the widget fill in Ana's, go on to Ben, and
# watch her last column become his first. Can you find two guesses that each make sense alone, but that no
# world explains together? (**Start again** takes you back to Ana.)

# %%
longer = view.hear("Ben suit Cy", True).hear("Ben > Cy", True)
BayesTable(longer, {"Ana": "KS", "Ben": "9D"})

# %% tags=["check"]
assert posterior(longer, {"Ana": "JS"}).used and posterior(longer, {"Ben": "10D"}).used
assert posterior(longer, {"Ana": "JS", "Ben": "10D"}).set_aside

# %% [markdown]
# > **A good place to stop.** You can now weigh a guess, and then another. Part 2 allows for mistakes, and
# > puts it all into a bot. Before you leave, save your progress at the foot of the page.
#
# ## Part 2: Doubts and bots
#
# ### What if Ana is only human?
#
# If you made Ana say "ace of clubs" earlier, you got a column of zeros, and a total that you could
# not divide by. The table was telling you that this cannot happen. But it did happen! The arithmetic is fine,
# so the fault is in the model: real people mishear, lose track, and **blunder**, by naming a card that they
# cannot have.
#
# The quick cure is to set such a guess aside, and `posterior` does. The better cure is a model that expects
# a blunder now and then.

# %%
course.predict("09-daydream")

# %% tags=["check"]
assert posterior(view, {"Ana": "AC"}).set_aside

# %%
course.exercise("09-likely-or-forced")

# %% [markdown]
# ### Is Cy cheating?
#
# Your cards start level because the deck is shuffled. Away from the deck, worlds hardly ever start level,
# and then the dull-looking prior column can matter most of all. The rows of a Bayes table do not have to be
# cards: any rival explanations will do.

# %%
course.exercise("09-mirror")

# %% [markdown]
# ### Build a player
#
# Our scenes were chosen to come out neatly. Does any of this help in an ordinary game? To find out, we need
# players who never get bored: programs, or **bots**. They play by the full rules. Players guess in the order
# in which they asked, a winner of a round starts the next, and a tied game goes on until one player wins
# it. The first starter is drawn by chance, so among five equal players, each wins 20% of the games in the
# long run. Call that **par**.

# %%
course.predict("09-reader")

# %% [markdown]
# Your own bot will be handed the posterior. It only has to know what to do with it.


# %%
def likeliest(chances):
    """The card with the best chance."""
    ...


course.exercise("09-likeliest", likeliest)

# %% [markdown]
# The race needs the notebook. A bot is a name and two functions: one to ask, and one to guess. On its turn,
# each is handed a `situation`, which holds all that its seat can know, and `rng`, a source of random choices.
# Here is a beginner that has read lessons 1 to 8, and skipped this one. It will face four copies of the
# built-in bot `greedy`, which plays in just the same way.

# %%
race = Race()  # The track remembers every bot that you enter. A new Race() starts empty.


# %%
def ask(situation, rng):
    best = situation.view.best_questions().best()  # Those with the most bits, as in lesson 5.
    return rng.choice(best).question


def guess(situation, rng):
    return rng.choice(list(situation.candidates))


race.enter(bl.Strategy("My bot", ask, guess))

# %% [markdown]
# Here are five copies of `greedy`, after only 20 games.

# %%
bl.simulate(["greedy"] * 5, games=20, seed=1)

# %% [markdown]
# Each green bar is the share of games that a bot has won. But games are full of luck, so the white line, or
# *band*, shows which long-run shares could well have given such a result. It is called a **95% interval**,
# because bands drawn in this way catch the true share about 95 times in 100. These five bots are equal, so
# Dee's band is one of the few that miss. On the race track, a dot takes the place of the bar. Trust the band,
# and not the dot.
#
# That promise has one condition: **fix the number of games before you look.** If you play on until you like
# the result, luck gets a new chance at every look. Take a bot that is exactly at par. After a fixed 200
# games, its whole band is above par about 2 times in 100. But look after every 20 games, up to 500, and it
# gets there at some point 15 times in 100. This mistake is called **optional stopping**.
#
# Now, in the notebook, race your own bot.
#
# 1. **Meet luck.** Play 20 games a few times, and then some hundreds. The beginner's true share is exactly par.
#    How far from it does the dot wander?
# 2. **Teach it to read.** Once your `likeliest` works, make `guess` return
#    `likeliest(situation.posterior.chances)`. Run that cell again, and the new version gets a lane of its own.
#    Play exactly 200 games, and only then judge: is the whole band above par?
# 3. **Teach it to ask.** Ana's guess was so telling because a higher-or-lower answer had tied her card to
#    yours. Change `ask`, to arrange that on purpose with a player who will guess before you. One way is to
#    write a function `worth(split)` inside it, which adds a bonus to the bits of such a question, and then to
#    return `max(situation.view.best_questions(), key=worth).question`. The table below has the parts.
# 4. **Meet the champions.** In a new cell, run `race.enter("expert")`, or `"master"`, which also reads the
#    others' questions. If you try many bots of your own, one may lead by luck, so test the winner again on new
#    games.
#
# | For your `ask` | What it is |
# | :-- | :-- |
# | `situation.view.best_questions()` | a list of splits, one for each question that you could ask |
# | `split.bits`, `split.question` | a split's expected gain, and the question to return |
# | `split.question.target`, `split.question.relation.name` | whom it is about, and its short form, such as `">"` |
# | `situation.order`, `situation.me` | the players in the order in which they will guess, and your own name |
# | `situation.scores["Ben"]` | how many cards Ben has won. Do you want to leak to the leader? |

# %% tags=["check"]
sample = bl.simulate(["greedy"] * 5, games=20, seed=1)
assert [seat.name for seat in sample.seats if not seat.interval[0] <= 0.2 <= seat.interval[1]] == ["Dee"]
assert race.par == 20 / 100 and race.batches == (20, 100)
assert "95% interval" in repr(bl.simulate(["random"] * 5, games=1))

from collections import Counter
from math import comb

from brook_logic.bots.results import wilson_interval


def chance_of_clearing_par(batch, most):
    """For a bot at par, whose band is looked at after each batch of games."""
    wins_in_a_batch = [comb(batch, won) * 0.2**won * 0.8 ** (batch - won) for won in range(batch + 1)]
    not_yet = {0: 1.0}
    for games in range(batch, most + 1, batch):
        after = Counter()
        for wins, chance in not_yet.items():
            after.update({wins + won: chance * share for won, share in enumerate(wins_in_a_batch)})
        not_yet = {wins: chance for wins, chance in after.items() if wilson_interval(wins, games)[0] <= 0.2}
    return 1 - sum(not_yet.values())


assert [round(100 * chance_of_clearing_par(*looks)) for looks in [(200, 200), (20, 500)]] == [2, 15]

# %% [markdown] tags=["solution"]
# **One bot for steps 2 and 3.** It reads the guesses, and it gives half a bit of extra credit to a
# higher-or-lower question about anybody who guesses earlier.


# %% tags=["solution"]
def fish(situation, rng):
    earlier = situation.order[: situation.order.index(situation.me)]

    def worth(split):
        bait = split.question.target in earlier and split.question.relation.name in (">", "<")
        return split.bits + (0.5 if bait else 0)

    return max(situation.view.best_questions(), key=worth).question


def read(situation, rng):
    return likeliest(situation.posterior.chances)


angler = bl.Strategy("Angler", fish, read)
bl.simulate([angler, "greedy", "greedy", "greedy", "greedy"], games=200, seed=1)

# %% [markdown]
# ### Away from the table: three doors
#
# A game show hides a car behind one of three doors. You pick door 1. The host opens door 3, which is empty,
# and asks whether you want to switch to door 2. This is the *Monty Hall problem*.
#
# His choice is evidence, just as Ana's was, so you need a model of him. The code is for a host who does not
# know where the car is, and opens door 2 or door 3 at random. Each likelihood is the chance that he opens
# door 3 and finds it empty, if the car is behind that door.

# %%
prior = {1: Fraction(1, 3), 2: Fraction(1, 3), 3: Fraction(1, 3)}
likelihood = {1: Fraction(1, 2), 2: Fraction(1, 2), 3: 0}

# A dictionary that gives each door its prior times its likelihood.
product = {door: prior[door] * likelihood[door] for door in prior}
for door in product:
    print("door", door, "has chance", product[door] / sum(product.values()))

# %% tags=["check"]
assert product[1] == product[2] == sum(product.values()) / 2

# %%
course.exercise("09-monty-hall")

# %% [markdown]
# ## Nine lessons, one table
#
# Try one last Bayes table, in your head. Let the news be a plain answer, such as "yes, you are higher than
# Ben". In a world where that is true, you were sure to hear it: likelihood 1. In any other, likelihood 0.
# Multiply, and some worlds vanish. Normalize, and survivors that began level share the chance equally.
#
# That is crossing out. **You have been using Bayes' rule since lesson 1**, with nothing in it but ones and
# zeros. Logic and chance were one subject all along, and these nine lessons teach five habits.
#
# | The habit | Lessons | The question to ask yourself |
# | :-- | :-- | :-- |
# | List the worlds. | 1, 8 | What are *all* the ways that things could be? |
# | Cross out with care. | 2, 7 | In which of them would I have heard this? |
# | Keep proof apart from luck. | 3, 8 | Could I have seen all that I saw, and still be wrong? |
# | Choose your questions. | 5, 6 | What might the answer be, and what do I want it for? |
# | Weigh what is left. | 4, 9 | How likely was each world, and how well does it explain this? |
#
# **In the source:** `update` weighs one guess, in the file `brook_logic/solver/evidence.py`.

# %%
course.progress(lesson=9)

# %% [markdown]
# ## Where to go from here
#
# - **[Puzzles](../notebooks/puzzles.ipynb)**, if you liked being certain. They never run out, and the top
#   grade is hard.
# - **[Play](../notebooks/play.ipynb)** a whole game against the bots, and listen to their guesses. Better
#   still, find a deck and four friends, and let [Check a guess](../notebooks/check-a-guess.ipynb) settle the
#   arguments.
# - **[The strategy lab](../notebooks/strategy-lab.ipynb)**, if your bot has ambitions. Here is a question that
#   we have left open: your reader assumes that the others guess at random. What should it do at a table of
#   readers, who know that it is reading them?
# - Two good things to read next, both free, and both in Python: Peter Norvig's notebook *When is Cheryl's
#   Birthday?*, for more reasoning about reasoning, and Allen Downey's book *Think Bayes*, which takes the
#   Bayes table a long way further.
#
# We began with a card stuck to your forehead, and four friends smiling at it. You still cannot see it. Most
# of what is worth knowing is like that card: what is making the patient ill, where the bug is, what the other
# person meant. You cannot just look. But you can list what it might be, ask a good question, listen to
# everybody, and say exactly how sure you are.
#
# It is your turn to guess.
#
# **Next: [10. If, then](10-if-then.ipynb)**, or stay with other minds in
# **[12. “I don't know”](12-i-dont-know.ipynb)**.
#
# [Worked solutions](solutions/09-what-a-guess-gives-away.ipynb) · [Glossary](glossary.md) ·
# [All the lessons](00-start.ipynb)
