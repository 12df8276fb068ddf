"""Lesson 8's functions to write, and the wrong ones that students write instead."""

from collections.abc import Callable, Iterator
from itertools import combinations, permutations, product

from constraint import AllDifferentConstraint, Problem

from brook_logic.cards import Card, CardSet
from brook_logic.teach.exercises.exercise import Mistake
from brook_logic.teach.exercises.function import Function

Test = Callable[[Card, Card], bool]


def higher(mine: Card, theirs: Card) -> bool:
    return mine.rank > theirs.rank


def same_suit(mine: Card, theirs: Card) -> bool:
    return mine.suit == theirs.suit


def count_deals(deck: list[Card]) -> int:
    problem = Problem()
    problem.addVariables(["Ana", "Ben", "Cy"], deck)
    problem.addConstraint(AllDifferentConstraint())
    problem.addConstraint(same_suit, ["Ana", "Ben"])
    problem.addConstraint(higher, ["Cy", "Ben"])
    problem.addConstraint(lambda mine, theirs: mine.rank <= theirs.rank, ["Ana", "Cy"])
    return len(problem.getSolutions())


def _counting(fits: Callable[[Card, Card, Card], bool], shared: bool = False) -> Callable[[list[Card]], int]:
    """`count_deals` for another reading of the answers. With `shared`, a card can be dealt twice."""
    return lambda deck: sum(
        fits(*deal) for deal in (product(deck, repeat=3) if shared else permutations(deck, 3))
    )


def _not_higher_in_place(deck: list[Card]) -> None:
    Problem().addConstraint(False, ["Ana", "Cy"])


def _decks() -> Iterator[tuple[list[Card]]]:
    for size in (3, 4, 6):
        for deck in combinations(CardSet("2C 5C 5H 8C 8H 9S KH"), size):
            yield (list(deck),)


def with_partners(my_cards: CardSet, their_cards: CardSet, test: Test) -> list[Card]:
    return [mine for mine in my_cards if any(test(mine, theirs) for theirs in their_cards)]


def _domains() -> Iterator[tuple[list[Card], list[Card], Test]]:
    for mine, theirs in product(("3H 7S KC", "2D 5C 9H QS"), ("5H 9S", "AC 4D 10S", "KD")):
        for test in (higher, same_suit):
            yield list(CardSet(mine)), list(CardSet(theirs)), test


COUNT_DEALS = Function(
    id="08-count-deals",
    title="Describe a round",
    prompt="Finish `count_deals` in the cell above, and run the cell. It will be tried on many small "
    "decks. These are the answers:\n\nAna: “Is my card the same suit as Ben's?” **Yes.**\n\nCy: “Is my "
    "card higher than Ben's?” **Yes.**\n\nAna: “Is my card higher than Cy's?” **No.**",
    answer=count_deals,
    cases=_decks,
    mistakes=[
        Mistake(
            "dealt-twice",
            _counting(lambda a, b, c: same_suit(a, b) and c > b and a <= c, shared=True),
            "Your answers are all in, but your problem lets two players hold the same card. One "
            "constraint comes from the deck itself.",
        ),
        *(
            Mistake(
                "dealt-twice",
                _counting(fits, shared=True),
                "Your problem lets two players hold the same card: one constraint comes from the deck "
                "itself. When you have added it, look again at the no.",
            )
            for fits in (
                lambda a, b, c: same_suit(a, b) and c > b and a < c,
                lambda a, b, c: same_suit(a, b) and c > b,
            )
        ),
        Mistake(
            "not-a-test",
            _not_higher_in_place,
            "`addConstraint` needs a function. `not higher` is just `False`, so for the no, write a new "
            "function with `def`, and hand over its name.",
        ),
        Mistake(
            "ties",
            _counting(lambda a, b, c: same_suit(a, b) and c > b and a < c),
            "You have read “not higher” as “lower”. Ana and Cy could have the same rank.",
        ),
        Mistake(
            "no-as-yes",
            _counting(lambda a, b, c: same_suit(a, b) and c > b and a > c),
            "Your problem has Ana higher than Cy, but that answer was no. Write a new test, which is "
            "true when the first card is not higher.",
        ),
        Mistake(
            "dropped-the-no",
            _counting(lambda a, b, c: same_suit(a, b) and c > b),
            "The first two answers are in. A no is a constraint too: add the third.",
        ),
        Mistake(
            "not-turned-around",
            _counting(lambda a, b, c: same_suit(a, b) and b > c and a <= c),
            "Your problem has Ben higher than Cy. The list of names gives the order of the test's "
            "arguments, so the asker goes first.",
        ),
        Mistake(
            "no-constraints",
            _counting(lambda a, b, c: True, shared=True),
            "Your problem has no constraints yet, so every choice of three cards is a solution.",
        ),
    ],
    hints=[
        "You need four `problem.addConstraint(...)` lines: one for the deck, and one for each answer. "
        "Then `return len(problem.getSolutions())`.",
        "`same_suit` and `higher` serve for the first two answers. For the third, write `def "
        "not_higher(mine, theirs):` and think about ties.",
    ],
    explanation="(A `lambda` is a function without a name. One made with `def` does as well.)\n\nThere is "
    "no loop in it, and no reasoning. You said what a deal has to satisfy, and left the how to somebody "
    "else.",
)

WITH_PARTNERS = Function(
    id="08-with-partners",
    title="Cross out in Python",
    optional=True,
    prompt="Finish `with_partners`. It should return a list of those of `my_cards` for which "
    "`test(mine, theirs)` is true with **at least one** of `their_cards`.",
    answer=with_partners,
    cases=_domains,
    mistakes=[
        Mistake(
            "all-for-any",
            lambda ours, others, test: [a for a in ours if all(test(a, b) for b in others)],
            "You keep a card only if it passes with all of theirs. One partner is enough.",
        ),
        Mistake(
            "not-turned-around",
            lambda ours, others, test: [a for a in ours if any(test(b, a) for b in others)],
            "Your test has the two cards the wrong way round. Mine goes first.",
        ),
        Mistake(
            "counted-twice",
            lambda ours, others, test: [a for a in ours for b in others if test(a, b)],
            "You list a card once for each of its partners. Stop looking after the first.",
        ),
    ],
    hints=[
        "For one card, the question is `any(test(mine, theirs) for theirs in their_cards)`.",
        "Keep each `mine` in `my_cards` for which that is true.",
    ],
    explanation="Call that for both ends of every constraint, again and again until no domain shrinks, "
    "and you have written propagation. Two domains of 52 cards take at most 52 × 52 tests, however "
    "many people are playing.",
)
