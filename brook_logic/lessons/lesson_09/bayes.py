"""The Bayes table of lesson 9: the steps that `solver.evidence.posterior` takes, kept for a reader to see."""

from collections.abc import Mapping
from fractions import Fraction
from random import Random
from typing import NamedTuple

from brook_logic.cards import CARDS, Card, CardSet
from brook_logic.questions import Question
from brook_logic.solver.evidence import Guess, their_candidates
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
    worlds = view.candidates
    prior = prior or {mine: Fraction(1, len(worlds)) for mine in worlds}
    masks = their_candidates(view, guess.seat, worlds)
    theirs = {mine: CardSet.from_mask(mask) for mine, mask in masks.items()}
    likelihood = {mine: Fraction(guess.card in theirs[mine], len(theirs[mine])) for mine in worlds}
    product = {mine: prior[mine] * likelihood[mine] for mine in worlds}
    total = sum(product.values())
    posterior = {mine: product[mine] / total for mine in worlds} if total else prior
    return [
        Row(mine, theirs[mine], prior[mine], likelihood[mine], product[mine], posterior[mine])
        for mine in worlds
    ]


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
        hers = CardSet.from_mask(their_candidates(view, "Ana", [deal["me"]])[deal["me"]])
        guess = Guess("Ana", rng.choice(list(hers)))
        rows = bayes_table(view, guess)
        if max(len(row.theirs) for row in rows) <= 5 and len({row.likelihood for row in rows} - {0}) > 1:
            return view, guess
