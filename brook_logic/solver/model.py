"""A view as a constraint problem: one variable, 52 values, and a constraint for each thing that I know."""

from collections.abc import Callable

from constraint import NotInSetConstraint, Problem

from brook_logic.cards import DECK, Card
from brook_logic.questions import Answer
from brook_logic.solver.view import View


def model(view: View) -> Problem:
    """The problem whose solutions are the view's candidates.

    >>> view = View({"Ana": "QS", "Ben": "3D"}).hear("me > Ana", True).hear("me suit Ben", True)
    >>> model(view).getSolutions()
    [{'me': Card('KD')}]
    """
    problem = Problem()
    problem.addVariable(view.me, list(DECK))
    problem.addConstraint(NotInSetConstraint(set(view.visible.values())), [view.me])
    problem.addConstraint(NotInSetConstraint(set(view.won)), [view.me])
    for answer in view.answers:
        if view.rules.overhearing or answer.question.asker == view.me:
            problem.addConstraint(agrees_with(answer, view), [view.me])
    return problem


def agrees_with(answer: Answer, view: View) -> Callable[[Card], bool]:
    """The test of a card: if it were mine, would this have been the answer?"""
    question, visible = answer.question, view.visible

    def agrees(mine: Card) -> bool:
        askers_card = visible.get(question.asker, mine)
        targets_card = visible.get(question.target, mine)
        return question.relation(askers_card, targets_card) == answer.yes

    return agrees
