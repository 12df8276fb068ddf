"""The lines of a derivation, and the check of one step: look for a card that breaks it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from brook_logic.cards import DECK, Card, CardSet

# The deck has a card for every way of passing and failing these four. So a step that no card breaks is valid
# by its form alone, and not through some fact about cards.
TESTS: dict[str, Callable[[Card], bool]] = {
    "red": lambda card: card.color == "red",
    "odd": lambda card: card.parity == "odd",
    "above 7": lambda card: card.rank > 7,
    "a multiple of 3": lambda card: card.rank % 3 == 0,
}


@dataclass(frozen=True)
class Fact:
    test: str
    passed: bool = True

    def __call__(self, card: Card) -> bool:
        return TESTS[self.test](card) == self.passed

    def __invert__(self) -> "Fact":
        return Fact(self.test, not self.passed)

    @property
    def words(self) -> str:
        return self.test if self.passed else f"NOT {self.test}"

    def __str__(self) -> str:
        return f"It is {self.words}."


@dataclass(frozen=True)
class If:
    antecedent: Fact
    consequent: Fact

    def __call__(self, card: Card) -> bool:
        return not self.antecedent(card) or self.consequent(card)

    def __str__(self) -> str:
        return f"If it is {self.antecedent.words}, then it is {self.consequent.words}."


@dataclass(frozen=True)
class Or:
    first: Fact
    second: Fact

    def __call__(self, card: Card) -> bool:
        return self.first(card) or self.second(card)

    def __str__(self) -> str:
        return f"It is {self.first.words} OR it is {self.second.words}."


Line: TypeAlias = Fact | If | Or

RED, ODD, HIGH, THIRD = map(Fact, TESTS)
FACTS = tuple(fact for test in TESTS for fact in (Fact(test), ~Fact(test)))


def counterexamples(premises: Sequence[Line], conclusion: Line) -> CardSet:
    """The cards that make every premise true and the conclusion false. A valid step has none."""
    return DECK.where(lambda card: all(premise(card) for premise in premises) and not conclusion(card))


def pattern(premises: Sequence[Line], conclusion: Fact) -> str | None:
    """The name of the step, if it has one. A fallacy has a name too."""
    for line in premises:
        names: dict[tuple[Line, Fact], str] = {}
        if isinstance(line, If):
            a, b = line.antecedent, line.consequent
            names = {
                (a, b): "modus ponens",
                (~b, ~a): "modus tollens",
                (b, a): "affirming the consequent",
                (~a, ~b): "denying the antecedent",
                (If(~a, b), b): "true either way",
            }
        elif isinstance(line, Or):
            names = dict.fromkeys([(~line.first, line.second), (~line.second, line.first)], "the other part")
        for other in premises:
            if (other, conclusion) in names:
                return names[other, conclusion]
    return None
