# %% [markdown]
# # 3. Forced or lucky?
#
# You name your card, peel it off your forehead, and there it is. "I knew it!" you say.
#
# "You did not," says Dee. "You guessed, and you got lucky."
#
# "But I was *right*."
#
# "So is a stopped clock, twice a day."
#
# Dee is going to be a lawyer, and she will not give up. The table becomes a court. You keep the card either
# way: what is on trial is the word *knew*.

# %% [markdown]
# > **Starting here?** You need candidates from [lesson 1](01-possible-worlds.ipynb), and NOT from
# > [lesson 2](02-what-no-tells-you.ipynb). The [glossary](glossary.md) explains each new term.

# %% [markdown] tags=["student"]
# > The mouse is all that you need. If you saved a progress file last time, upload it at the foot of the page.

# %%
import brook_logic as bl
from brook_logic.lessons.lesson_03.courtroom import Courtroom
from brook_logic.widgets import course

# %%
course.exercise("03-three-wins")

# %% [markdown]
# ## The case for the prosecution
#
# The court's first ruling is that the card itself is not evidence. You had not seen it when you guessed. All
# that counts is your view: the cards in sight, the won cards and the answers.
#
# > A guess is **forced** if it is the only candidate that your view leaves. A guess that is right without
# > being forced is **lucky**.
#
# Say that you learned that your card is red and even, and you won with the Q♦. Dee does not have to go
# through the deck. She holds up one card. "The 4♥ is red, it is even, and it was not in sight. With this on
# your forehead, you would have seen the same table and heard the same answers. You would have made the same
# guess, just as proudly, and you would have been wrong."
#
# Dee's card is a **counterexample**: a world that fits all the evidence, but in which your claim is false.
# It is no use protesting that you did not in fact have the 4♥. She never said that you did, only that you
# could not tell.

# %%
course.exercise("03-objection")

# %% [markdown]
# ## The case for the defense
#
# The two sides have very different jobs. Dee wins with a single world. You have to deal with every one of
# them, and show that she has nothing to hold up.
#
# > The evidence **entails** a statement if the statement is true in every world that fits the evidence. In
# > other words, there is no counterexample.
#
# This is lesson 1's idea of knowing, seen from the outside: you know whatever your view entails. It is what
# people mean, or ought to mean, by "it follows that". And the evidence can be any statement at all. "My card
# is the Q♦" entails "My card is even", since no card makes the first true and the second false. It does not
# work the other way round: "My card is even" does not entail "My card is the Q♦", and Dee's 4♥ shows why.

# %%
course.exercise("03-entails")

# %% [markdown]
# ## Call your witnesses
#
# Think of each answer as a witness. A witness cannot point to your card, and can only swear that certain
# cards are *not* yours. In this court, a **proof** of your guess is a set of answers that, between them, rule
# out every other card that is not in sight or won.
#
# A mathematician would call those answers the *premises*, and would also want the chain of steps that leads
# from them to your card. Here we can leave the steps out, because anybody can supply them: go through the
# deck, and cross out. In [lesson 10](10-if-then.ipynb) you will build such a chain.
#
# Two questions are seldom enough for a proof, so in the cases below your friends have let you go on asking. You
# could call every witness, but the judge likes to be home for dinner. He wants the **shortest proof**: the
# one with the fewest answers. A short proof is easier to check, and it shows *why* the card was forced.

# %%
course.predict("03-star-witness")

# %% [markdown]
# The court is in session. The gallery holds every counterexample that your witnesses have not
# yet ruled out, and Dee will keep objecting for as long as there is one.
#
# 1. In **Case 1**, call witnesses until the gallery is empty. Then see whom you can send away.
# 2. In **Case 2**, call them in order, from the top, and stop as soon as you have a proof. What does the
#    court say? Now do better.
# 3. Try the other two. Be warned: nobody has promised that every guess was forced.

# %%
Courtroom()

# %%
course.exercise("03-shortest-proof")

# %% [markdown]
# The court teaches two things. First, as case 2 showed, a proof with nothing to spare need not
# be the shortest. You cannot always reach the best proof by trimming a good one. Sometimes you have to call
# somebody new.
#
# Second, calling another witness never brings a counterexample back. Once a guess is proved, no further
# truthful answer can unprove it. That is rare in life, where the next piece of news may always change your
# mind. It is why the theorems of ancient Greece are still taught, and its medicine is not.

# %% [markdown]
# ## The same thing in Python
#
# Dee's job takes one line: go through the candidates, and keep those that are not the guess. Here is the
# round that started the quarrel, in which you won with the Q♦. Your card was the same color as Ana's, so it
# was red, and not the same parity as Ben's, so it was even.

# %%
table = bl.View({"Ana": "2H", "Ben": "7S", "Cy": "9D", "Dee": "KC"})
view = table.hear("me color Ana", True).hear("me parity Ben", False)

counterexamples = [card for card in view.candidates if card != bl.Card("QD")]
print(bl.CardSet(counterexamples))

# %% [markdown]
# She had ten to choose from. A view can also run the whole trial: ask it to `check` a guess, and it gives a
# **verdict**, with its reasons. The guess is the card with the ring.

# %%
view.check("QD")

# %% [markdown]
# It says "possible" and not "lucky", because a view does not hold your card, and so cannot tell whether the
# guess was right.
#
# When a guess is forced, the verdict gives the shortest proof. Here it is handed three answers, and it calls
# only two of them.

# %%
view = table.hear("me color Ana", True).hear("me < Ana", True).hear("me suit Ana", True)
view.check("AH")

# %% tags=["check"]
# These checks hold the claims in the text to the solver.
assert len(counterexamples) == 10 and bl.Card("4H") in counterexamples
assert all((card.color, card.parity) == ("red", "even") for card in counterexamples)
assert view.check("AH").kind == "forced" and len(view.check("AH").proof) == 2
assert view.check("AD").kind == "impossible"

# %% [markdown]
# A guess of `"AD"` would get a third verdict, **impossible**, with the answer that rules the card out. In the
# notebook, change the cell and press **Shift+Enter** to see it.
#
# So far you have judged rounds that were over. Now plan one.

# %%
course.exercise("03-go-for-it")

# %% [markdown]
# ## Harder: a witness who is wrong
#
# All this time we have trusted the answers. But real friends get tired, and mix up clubs and spades, and
# forget that the ace is low. A false answer rules out the real world. Sometimes it leaves other worlds
# standing, and you reason perfectly to the wrong card. And sometimes it does something stranger.

# %%
course.predict("03-no-worlds")

# %% [markdown]
# Answers that leave no world at all are **contradictory**. They cannot all be true, so the court does not
# rule on the guess. It goes looking for the witness who is wrong.

# %%
course.exercise("03-false-witness")

# %% [markdown]
# ## The four verdicts
#
# | The candidates are ... | The verdict | To convince the court, show ... |
# | :-- | :-- | :-- |
# | the guess, and nothing else | **forced** | a proof: answers that rule out every other card |
# | the guess, and others | **possible** | that the guess fits, and so does a counterexample |
# | some cards, but not the guess | **impossible** | that card in sight or won, or an answer that rules it out |
# | no cards at all | **contradictory** | answers that cannot all be true |
#
# If you like to type, you can turn that table into code.


# %%
def verdict(candidates, guess):
    """One of "forced", "possible", "impossible" and "contradictory"."""
    ...


course.exercise("03-verdict", verdict)

# %% [markdown]
# ## Away from the table: always prime?
#
# A *prime* is a whole number above 1 that only 1 and itself divide. Ben claims that n × n + n + 17 is prime
# for every whole number n, from 0 up. He has even let Python hunt for a counterexample.


# %%
def is_prime(number):
    for divisor in range(2, number):
        if number % divisor == 0:  # It divides, with nothing left over.
            return False
    return number > 1


tried = range(13)  # 0 to 12
print("Results:", [n * n + n + 17 for n in tried])
print("Counterexamples:", [n for n in tried if not is_prime(n * n + n + 17)])

# %% tags=["check"]
assert [n for n in range(18) if not is_prime(n * n + n + 17)] == [16, 17]

# %%
course.exercise("03-primes")

# %% [markdown]
# ## The summing-up
#
# - Being right is not the same as knowing. Judge a guess by the view from which it was made, and not by how
#   it turned out.
# - Evidence **entails** a statement when there is no **counterexample**: no world that fits the evidence and
#   makes the statement false.
# - One counterexample shows that a claim does not follow. A **proof** has to rule out all of them.
# - A proof is only as good as its witnesses. If they contradict each other, at least one is wrong.
#
# Dee really has only one question. Keep it for the next time that somebody predicts an election or a match,
# and afterwards says that they knew.
#
# > *Could you have seen everything that you saw, and still have been wrong?*
#
# **In the source:** `judge` gives the four verdicts, in the file `brook_logic/solver/verdict.py`.

# %%
course.progress(lesson=3)

# %% [markdown]
# You now know enough to [play a whole game](../notebooks/play.ipynb) against the computer. And if you play
# with real friends, write down the cards and the answers: [Check a guess](../notebooks/check-a-guess.ipynb)
# will settle the argument afterwards. Both also use what you overhear when others ask about your card, which
# is the subject of lesson 7.
#
# You will find that hardly any guess is forced. But "possible" can mean one candidate in two, or one in
# forty. When you cannot be sure, how sure can you be?
#
# **Next: [4. Chances](04-chances.ipynb)**, or stay with logic in **[10. If, then](10-if-then.ipynb)**.
#
# [Worked solutions](solutions/03-forced-or-lucky.ipynb) · [Glossary](glossary.md) ·
# [All the lessons](00-start.ipynb)
