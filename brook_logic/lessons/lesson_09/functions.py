"""Lesson 9's functions to write, and the wrong ones that students write instead."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import permutations

from brook_logic.cards import Card, CardSet
from brook_logic.teach.exercises.exercise import Mistake
from brook_logic.teach.exercises.function import Function

Chances = dict[Card, Fraction]


def update(prior: Chances, likelihood: Chances) -> Chances:
    product = {card: prior[card] * likelihood[card] for card in prior}
    total = sum(product.values())
    return {card: product[card] / total for card in product}


def _column(cards: str, chances: str) -> Chances:
    return dict(zip(CardSet(cards), map(Fraction, chances.split()), strict=True))


def _tables() -> Iterator[tuple[Chances, Chances]]:
    for cards, priors, likelihoods in [
        ("3H 4H", ["1/2 1/2", "1/4 3/4"], ["1 1/2", "1/3 1/3", "0 1/5"]),
        ("AC 7D QS", ["1/3 1/3 1/3", "1/2 1/3 1/6", "0 1/5 4/5"], ["1/4 1/2 1", "1/6 1/5 0"]),
    ]:
        for prior in priors:
            yield from ((_column(cards, prior), _column(cards, likelihood)) for likelihood in likelihoods)


def _scaled(weights: Chances) -> Chances:
    return {card: weight / sum(weights.values()) for card, weight in weights.items()}


def likeliest(chances: Chances) -> Card:
    return max(chances, key=lambda card: chances[card])


def _posteriors() -> Iterator[tuple[Chances]]:
    for cards, chances in [("3H 4H", "1/3 2/3"), ("2C 8D KS", "1/6 1/3 1/2"), ("5S 6S 9S", "0 1/2 1/2")]:
        yield from ((_column(cards, " ".join(order)),) for order in permutations(chances.split()))


UPDATE = Function(
    id="09-update",
    title="Bayes' rule in three lines",
    optional=True,
    prompt="Finish `update` in the cell above, and run the cell. `prior` and `likelihood` are dictionaries "
    "with the same cards as keys. Return a third, which gives each card its posterior. You may assume that "
    "the total is not 0.",
    answer=update,
    cases=_tables,
    mistakes=[
        Mistake(
            "not-normalized",
            lambda prior, likelihood: {card: prior[card] * likelihood[card] for card in prior},
            "Those are the products. They do not add up to 1 yet: divide each by their total.",
        ),
        Mistake(
            "ignored-prior",
            lambda prior, likelihood: _scaled(likelihood),
            "Your function never uses the prior. You get away with that only when the worlds start level.",
        ),
        Mistake(
            "swapped-condition",
            lambda prior, likelihood: likelihood,
            "You return P(guess | world). The posterior is P(world | guess).",
        ),
        Mistake(
            "added-for-and",
            lambda prior, likelihood: _scaled({card: prior[card] + likelihood[card] for card in prior}),
            "You add the prior and the likelihood, so a world with likelihood 0 survives. Multiply them.",
        ),
    ],
    hints=[
        "One line for each step. First make a dictionary `product`, with `prior[card] * likelihood[card]` "
        "for each card.",
        "The total is `sum(product.values())`. Return a dictionary of each product divided by it.",
    ],
    explanation="Multiply, add up, divide. Nothing in those lines is about cards: the keys could as well be "
    "illnesses, or suspects, or the words that a thumb was trying to type.",
)

LIKELIEST = Function(
    id="09-likeliest",
    title="A brain for your bot",
    prompt="Finish `likeliest` in the cell above, and run the cell. `chances` is a dictionary that gives "
    "each candidate its chance. Return the card to guess. If several tie for the best, any of them will do.",
    answer=likeliest,
    cases=_posteriors,
    accepts=lambda card, chances: chances[Card(card)] == max(chances.values()),
    mistakes=[
        Mistake(
            "highest-for-likeliest",
            max,
            "You return the highest card, whatever its chance. `max(chances)` compares a dictionary's keys, "
            "and you need to compare its values.",
        ),
        Mistake(
            "chance-for-card",
            lambda chances: max(chances.values()),
            "That is the best chance. Your bot has to name the card that has it.",
        ),
        Mistake(
            "least-likely",
            lambda chances: min(chances, key=chances.get),
            "You return the card with the smallest chance. Turn the comparison around.",
        ),
        Mistake(
            "ignored-guess",
            lambda chances: next(iter(chances)),
            "You always return the first card. Look at all the chances before you `return`.",
        ),
    ],
    hints=[
        "The best chance is `max(chances.values())`. Which card has it?",
        "Loop with `for card in chances:`, and return the card if `chances[card]` is equal to the best.",
    ],
    explanation="(`key=` tells `max` what to compare the cards by. A loop does as well.)\n\nShould a bot "
    "spread its guesses, and name a card with chance 1/3 a third of the time? No. Each time that it names "
    "anything but the favorite, it swaps a better chance for a worse one.",
)
