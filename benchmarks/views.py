"""A view's candidates, against python-constraint's own solver.

Each contender starts from the cards and the parsed answers of a seven-seat round, and so builds its view or
its problem within the time. The peer gets only unseen cards in its domain, and a constraint only for the
answers about its own card.
"""

from collections.abc import Callable, Iterator
from random import Random

from constraint import Problem

from benchmarks.measuring import Row, agree, race_over, speedup
from benchmarks.rounds import Sight, random_sight
from brook_logic import Card, CardSet, View
from brook_logic.cards import CARDS

ROUNDS = 2000


def ours(sight: Sight) -> CardSet:
    me, visible, won, answers, _ = sight
    return View(visible, won, me, answers=answers).candidates


def python_constraint(sight: Sight) -> list[Card]:
    me, visible, won, answers, _ = sight
    problem, gone = Problem(), {*visible.values(), *won}
    problem.addVariable(me, [card for card in CARDS if card not in gone])
    for question, yes in answers:
        holds = question.relation.holds
        if question.asker == me:
            problem.addConstraint(_as_asker(holds, visible[question.target], yes), [me])
        elif question.target == me:
            problem.addConstraint(_as_target(holds, visible[question.asker], yes), [me])
        elif holds(visible[question.asker], visible[question.target]) != yes:
            return []
    return [solution[me] for solution in problem.getSolutions()]


def _as_asker(holds: Callable[[Card, Card], object], theirs: Card, yes: bool) -> Callable[[Card], bool]:
    return lambda mine: holds(mine, theirs) == yes


def _as_target(holds: Callable[[Card, Card], object], theirs: Card, yes: bool) -> Callable[[Card], bool]:
    return lambda mine: holds(theirs, mine) == yes


def run() -> Iterator[Row]:
    rng = Random(1)
    sights = [random_sight(rng, 7) for _ in range(ROUNDS)]
    for sight in sights:
        agree("candidates", {"ours": ours(sight), "python-constraint": CardSet(python_constraint(sight))})
    times = race_over(sights, {"ours": ours, "python-constraint": python_constraint}, heats=15)
    yield speedup("a view's candidates, 7 seats", times.pop("ours"), times)
