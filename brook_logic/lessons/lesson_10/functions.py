"""Lesson 10's functions to write, and the wrong ones that students write instead."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import combinations, product

from brook_logic.teach.exercises.exercise import Mistake
from brook_logic.teach.exercises.function import Function


@dataclass(frozen=True)
class _Statement:
    """A statement about a number, which shows its name when a failed case is reported."""

    name: str
    test: Callable[[int], bool]

    def __call__(self, number: int) -> bool:
        return self.test(number)

    def __repr__(self) -> str:
        return self.name


def implies(a: bool, b: bool) -> bool:
    return (not a) or b


def counterexamples(worlds: list[int], premises: list[_Statement], conclusion: _Statement) -> list[int]:
    fitting = [world for world in worlds if all(premise(world) for premise in premises)]
    return [world for world in fitting if not conclusion(world)]


def _arguments() -> Iterator[tuple[list[int], list[_Statement], _Statement]]:
    statements = [
        _Statement("is_even", lambda number: number % 2 == 0),
        _Statement("is_above_3", lambda number: number > 3),
        _Statement("is_above_6", lambda number: number > 6),
        _Statement("is_below_9", lambda number: number < 9),
    ]
    for size in (1, 2, 3):
        for premises in combinations(statements, size):
            others = [statement for statement in statements if statement not in premises]
            yield from ((list(range(1, 11)), list(premises), conclusion) for conclusion in others)


IMPLIES = Function(
    id="10-implies",
    title="Teach Python to say “if”",
    optional=True,
    prompt="Finish `implies` in the cell above, and run the cell. Each of `a` and `b` is `True` or `False`. "
    "Return `True` or `False`, as in the last column of the truth table.",
    answer=implies,
    cases=lambda: product([True, False], repeat=2),
    mistakes=[
        Mistake(
            "if-as-and",
            lambda a, b: a and b,
            "That is “A AND B”. When A is false, the promise is not broken, so the result must be `True`.",
        ),
        Mistake(
            "missing-case",
            lambda a, b: b if a else None,
            "You have dealt with a true `a`. When `a` is false, your function returns nothing.",
        ),
        Mistake("converse", lambda a, b: a or not b, "That is the converse: “if B, then A”."),
        Mistake(
            "both-ways",
            lambda a, b: a == b,
            "That is “if and only if”. A plain “if” lets B be true while A is false.",
        ),
        Mistake(
            "flipped",
            lambda a, b: a and not b,
            "You return `True` when the promise is broken. Return the opposite.",
        ),
    ],
    hints=[
        "Only one row of the truth table is false. Which?",
        "You could test for that row with `if a and not b:`, return `False` there, and return `True` "
        "otherwise.",
    ],
    explanation="The implication is false only for “A AND NOT B”. By De Morgan's law, the negation of that "
    "is “(NOT A) OR B”. So “if” needs nothing new: it can be built from the words of lesson 2.",
)

COUNTEREXAMPLES = Function(
    id="10-counterexamples",
    title="A judge for any argument",
    optional=True,
    prompt="Finish `counterexamples` in the cell above, and run the cell. `worlds` is a list, `premises` "
    "is a list of statements, and `conclusion` is one statement. Return a list of worlds, in the order "
    "given.",
    answer=counterexamples,
    cases=_arguments,
    mistakes=[
        Mistake(
            "conclusion-true",
            lambda worlds, premises, end: [w for w in worlds if all(p(w) for p in premises) and end(w)],
            "In those worlds the conclusion is true. A counterexample makes it false.",
        ),
        Mistake(
            "ignored-conclusion",
            lambda worlds, premises, end: [w for w in worlds if all(p(w) for p in premises)],
            "Those worlds fit the premises. Now keep only those in which the conclusion is false.",
        ),
        Mistake(
            "premise-false",
            lambda worlds, premises, end: [w for w in worlds if not end(w)],
            "A world with a false conclusion counts only if all the premises are true in it.",
        ),
        Mistake(
            "some-for-all",
            lambda worlds, premises, end: [w for w in worlds if any(p(w) for p in premises) and not end(w)],
            "You keep a world when some premise is true in it. All of them must be.",
        ),
        Mistake(
            "some-for-all",
            lambda worlds, premises, end: [w for w in worlds if premises[0](w) and not end(w)],
            "You test only the first premise. All of them must be true.",
        ),
    ],
    hints=[
        "The cell before shows how to keep the worlds that fit all the premises. Start from that line.",
        "Of those worlds, keep each `world` for which `not conclusion(world)` is true.",
    ],
    explanation="An argument is valid exactly when this list is empty. The function never mentions cards, "
    "so it can judge an argument about anything whose worlds you can list.",
)
