"""A view as a constraint problem: one variable, 52 values, and a constraint for each thing that I know."""

from collections.abc import Callable

from constraint import NotInSetConstraint, Problem

from brook_logic.cards import DECK, Card
from brook_logic.questions import Answer
from brook_logic.solver.facts import Facts


def model(view: Facts) -> Problem:
    """The problem whose solutions are the view's candidates.

    >>> view = Facts({"Ana": "QS", "Ben": "3D"}).hear("me > Ana", True).hear("me suit Ben", True)
    >>> model(view).getSolutions()
    [{'me': Card('KD')}]
    """
    problem = Problem()
    problem.addVariable(view.me, list(DECK))
    problem.addConstraint(NotInSetConstraint(set(view.visible.values())), [view.me])
    problem.addConstraint(NotInSetConstraint(set(view.won)), [view.me])
    for answer in view.answers:
        if view.rules.counts_for(view.me, answer.question):
            problem.addConstraint(agrees_with(answer, view), [view.me])
    return problem


def agrees_with(answer: Answer, view: Facts) -> Callable[[Card], bool]:
    """The test of a card: if it were mine, would this have been the answer?"""
    question, visible = answer.question, view.visible

    def agrees(mine: Card) -> bool:
        return answer.fits(visible.get(question.asker, mine), visible.get(question.target, mine))

    return agrees
