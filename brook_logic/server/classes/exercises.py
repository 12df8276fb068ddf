"""The exercises as a visitor's class has them: with or without solutions, and with its poll."""

from collections.abc import Iterable
from functools import partial

from brook_logic.screens.exercise.building import exercise_screen
from brook_logic.screens.screen import Screen
from brook_logic.server.classes.poll import BallotScreen, Poll
from brook_logic.server.page import Slot, Visit
from brook_logic.teach import catalog


def exercise_slots(visit: Visit, ids: Iterable[str]) -> dict[str, Slot]:
    """The prediction that the visitor's class is voting on is a ballot, wherever they meet it."""
    site, group = visit.site, visit.site.classes.of(visit.visitor)
    solutions = visit.is_host or not site.classes.withholds_solutions(visit.visitor)

    def make(id: str) -> Screen:
        return exercise_screen(catalog.find(id), site.store(visit.visitor.id), solutions=solutions)

    slots = {id: Slot(partial(make, id), variant=solutions) for id in ids}
    if group and not group.is_revealed and (poll := Poll.of(site, group)) and poll.prediction.id in slots:
        slots[poll.prediction.id] = Slot(partial(BallotScreen, poll, visit.visitor.id), variant="ballot")
    return slots
