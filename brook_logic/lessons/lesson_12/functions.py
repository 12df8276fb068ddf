"""Lesson 12's functions to write, and the wrong ones that students write instead."""

from collections.abc import Callable, Hashable, Iterator
from itertools import product
from random import Random

from brook_logic.teach.exercises.exercise import Mistake
from brook_logic.teach.exercises.function import Function

Date = tuple[str, int]

_DAYS = {"May": [15, 16, 19], "June": [17, 18], "July": [14, 16], "August": [14, 15, 17]}
DATES = [(name, number) for name, numbers in _DAYS.items() for number in numbers]


def month(date: Date) -> str:
    return date[0]


def day(date: Date) -> int:
    return date[1]


def knows_which(worlds: list[Date], sees: Callable[[Date], Hashable], world: Date) -> bool:
    look_alikes = [other for other in worlds if sees(other) == sees(world)]
    return len(look_alikes) == 1


def cheryl(dates: list[Date]) -> list[Date]:
    risky = [month(date) for date in dates if knows_which(dates, day, date)]
    unsure = [date for date in dates if not knows_which(dates, month, date)]
    first = [date for date in unsure if month(date) not in risky]
    second = [date for date in first if knows_which(first, day, date)]
    return [date for date in second if knows_which(second, month, date)]


def _sights() -> Iterator[tuple[list[tuple[int, int]], Callable[..., int], tuple[int, int]]]:
    for worlds in ([(1, 3), (2, 2), (2, 3)], [(1, 1), (1, 4), (2, 3), (3, 2), (4, 4)]):
        yield from ((worlds, sees, world) for sees in (sum, max, min) for world in worlds)


def _lists_of_dates() -> Iterator[tuple[list[Date]]]:
    """Those with an answer come first. Cheryl's own is last, so that a failed case does not give it away."""
    rng, calendar = Random(0), list(product(["March", "April", "May", "June"], range(1, 6)))
    lists = [sorted(rng.sample(calendar, size), key=calendar.index) for size in [6, 7, 8, 9, 10] * 12]
    yield from ((dates,) for dates in sorted(lists, key=lambda dates: (len(cheryl(dates)) != 1, len(dates))))
    yield (DATES,)


def _misread(
    doubt: bool = True, nested: bool = True, sentences: int = 3
) -> Callable[[list[Date]], list[Date]]:
    """`cheryl`, with a part of the conversation left out."""

    def solve(dates: list[Date]) -> list[Date]:
        sure = [date for date in dates if knows_which(dates, day, date)]
        risky = [date for date in dates if month(date) in map(month, sure)] if nested else sure
        left = [
            date for date in dates if date not in risky and not (doubt and knows_which(dates, month, date))
        ]
        for sees in [day, month][: sentences - 1]:
            left = [date for date in left if knows_which(left, sees, date)]
        return left

    return solve


KNOWS = Function(
    id="12-knows",
    title="Knowledge in two lines",
    prompt="Finish `knows_which` in the cell above, and run the cell. `worlds` is a list, `world` is one of "
    "them, and `sees(world)` is what the agent sees there. Return `True` or `False`.",
    answer=knows_which,
    cases=_sights,
    mistakes=[
        Mistake(
            "flipped",
            lambda worlds, sees, world: not knows_which(worlds, sees, world),
            "You return `True` when the agent is in doubt. Knowing means having just one look-alike.",
        ),
        Mistake(
            "always-false",
            lambda worlds, sees, world: False,
            "Your agent never knows. Count only the worlds that look like this one, and remember that the "
            "world itself is one of them.",
        ),
        Mistake(
            "peeked",
            lambda worlds, sees, world: True,
            "Your agent always knows. The agent cannot compare whole worlds, but only what `sees` gives "
            "for each.",
        ),
        Mistake(
            "returned-the-list",
            lambda worlds, sees, world: [other for other in worlds if sees(other) == sees(world)],
            "Those are the look-alikes. Now return whether there is just one.",
        ),
    ],
    hints=[
        "First make a list of each `other` in `worlds` for which `sees(other) == sees(world)`.",
        "That list always holds `world` itself. The agent knows if it holds nothing else.",
    ],
    explanation="Notice that the function takes the list of worlds. The same agent, who sees the same "
    "thing, may know in a shorter list and not in a longer one. That is how an announcement teaches.",
)

CHERYL = Function(
    id="12-cheryl",
    title="Cheryl's birthday, in your own code",
    prompt="Finish `cheryl` in the cell above, and run the cell. It will be tried on other lists of dates "
    "too, where it may leave several dates, or none.\n\nUse your `knows_which` from part 1. If that cell is "
    "empty again, exercise 12.5 shows the code that you last wrote there.",
    answer=cheryl,
    cases=_lists_of_dates,
    accepts=lambda result, dates: sorted(result) == sorted(cheryl(dates)),
    mistakes=[
        Mistake(
            "true-for-known",
            _misread(nested=False),
            "You use “Bernard does not know”. Albert says more: he knows that Bernard does not know. That "
            "rules out the whole month of any date on which Bernard would know.",
        ),
        Mistake(
            "half-a-sentence",
            _misread(doubt=False),
            "Nearly. Albert also says that he does not know. That rules out any month with just one date.",
        ),
        Mistake(
            "stale-worlds",
            lambda dates: [],
            "You never have a date left. Does each sentence use the list that the one before it left? In "
            "the first list, neither of them knows yet.",
        ),
        Mistake(
            "stopped-early", _misread(sentences=2), "Those dates fit two sentences. Albert speaks once more."
        ),
        Mistake(
            "stopped-early", _misread(sentences=1), "Those dates fit the first sentence. Go on to Bernard's."
        ),
    ],
    hints=[
        "`knows_which(dates, day, date)` says whether Bernard would know. List the months of all the dates "
        "on "
        "which he would. Albert cannot have been told one of those.",
        "Call what the first sentence leaves `first`. The second keeps each date in `first` for which "
        "`knows_which(first, day, date)` is true. The third does the same for Albert, with the newest list.",
    ],
    explanation="Each sentence is one filter, and each works on the list that the one before it left. You "
    "now have a solver for every puzzle with this conversation. Can you invent a list of dates with "
    "exactly one answer?",
)
