"""The Bayes table of lesson 9: one update by `solver.evidence`, with the working shown beside it."""

from collections.abc import Mapping
from fractions import Fraction
from random import Random
from typing import NamedTuple

from brook_logic.cards import CARDS, Card, CardSet
from brook_logic.questions import Question
from brook_logic.solver.evidence import Guess, chances_of, posterior, their_candidates, update
from brook_logic.solver.view import View

COLUMNS = ("prior", "likelihood", "product", "posterior")


class Row(NamedTuple):
    """The world in which I wear `mine`, and the guesser's candidates are `theirs`."""

    mine: Card
    theirs: CardSet
    prior: Fraction
    likelihood: Fraction
    product: Fraction
    posterior: Fraction


def bayes_table(view: View, guess: Guess, prior: Mapping[Card, Fraction] | None = None) -> list[Row]:
    """A row for each of my candidates. A guess that no world explains leaves the prior as it was."""
    prior = prior or posterior(view, []).chances
    after = chances_of(update(view, guess, prior) or prior)
    rows = []
    for mine, mask in their_candidates(view, guess.seat, view.candidates).items():
        theirs = CardSet.from_mask(mask)
        likelihood = Fraction(guess.card in theirs, len(theirs))
        rows.append(Row(mine, theirs, prior[mine], likelihood, prior[mine] * likelihood, after[mine]))
    return rows


def posterior_of(rows: list[Row]) -> dict[Card, Fraction]:
    return {row.mine: row.posterior for row in rows}


def small_round(rng: Random) -> tuple[View, Guess]:
    """A round whose table can be worked by hand, and in which the guess leaves at least two worlds."""
    while True:
        deal = dict(zip(("me", "Ana", "Ben"), rng.sample(CARDS, 3), strict=True))
        view = View({"Ana": deal["Ana"], "Ben": deal["Ben"]})
        for asker, relation, target in (("me", "suit", "Ana"), ("Ana", "<>", "me"), ("me", "<>", "Ben")):
            question = Question(asker, rng.choice(relation) if relation == "<>" else relation, target)
            view = view.hear(question, question.relation(deal[asker], deal[target]))
        if not 3 <= len(view.candidates) <= 4:
            continue
        hers = view.as_seen_by("Ana", deal["me"]).candidates
        guess = Guess("Ana", rng.choice(list(hers)))
        rows = bayes_table(view, guess)
        if max(len(row.theirs) for row in rows) <= 5 and len({row.likelihood for row in rows} - {0}) > 1:
            return view, guess
