"""Our search, as a solver that plugs into python-constraint."""

from collections.abc import Hashable, Iterator
from itertools import islice
from typing import Any, TypeAlias

from constraint import AllDifferentConstraint, FunctionConstraint, Problem, Solver

from brook_logic.cards import CARDS, Card
from brook_logic.errors import LimitError
from brook_logic.questions import Answer
from brook_logic.solver.search.backtracking import Search
from brook_logic.solver.search.network import Network, cards_in

MOST_DEALS_LISTED = 150_000

_Domains: TypeAlias = dict[Hashable, list[Card]]
_Constraints: TypeAlias = list[tuple[Any, list[Hashable]]]
_Solution: TypeAlias = dict[Hashable, Card]

_USE_ANOTHER = "For any other problem, use python-constraint's own solver: Problem()."


class Heard(FunctionConstraint):  # type: ignore[misc]
    """The constraint that an answer puts on the asker's card and the target's, in that order."""

    def __init__(self, answer: Answer) -> None:
        super().__init__(
            lambda mine, theirs: bool(answer.question.relation.holds(mine, theirs)) == answer.yes
        )
        self.answer = answer


class DealSolver(Solver):  # type: ignore[misc]
    """Solves problems whose variables hold different cards, and whose other constraints join at most two.

    >>> problem = Problem(DealSolver())
    >>> problem.addVariables(["Ana", "Ben"], [Card("2C"), Card("5H"), Card("9S")])
    >>> problem.addConstraint(AllDifferentConstraint())
    >>> problem.addConstraint(lambda ana, ben: ana.rank + ben.rank == 14 and ana > ben, ["Ana", "Ben"])
    >>> problem.getSolutions()
    [{'Ana': Card('9S'), 'Ben': Card('5H')}]
    """

    def getSolution(self, domains: _Domains, constraints: _Constraints, vconstraints: object) -> Any:
        deal = Search(_read(domains, constraints)).deal()
        return deal and _solution(domains, deal)

    def getSolutionIter(
        self, domains: _Domains, constraints: _Constraints, vconstraints: object
    ) -> Iterator[_Solution]:
        return (_solution(domains, deal) for deal in Search(_read(domains, constraints)).deals())

    def getSolutions(
        self, domains: _Domains, constraints: _Constraints, vconstraints: object
    ) -> list[_Solution]:
        deals = list(islice(Search(_read(domains, constraints)).deals(), MOST_DEALS_LISTED + 1))
        if len(deals) > MOST_DEALS_LISTED:
            raise LimitError(
                f"More than {MOST_DEALS_LISTED:,} deals fit, which is too many to list. "
                "Take them one at a time with getSolutionIter(), or count them with Listener.count_deals()."
            )
        return [_solution(domains, deal) for deal in deals]


class _Reader(Solver):  # type: ignore[misc]
    """A problem shows its parts only to its solver, so this one solves nothing and hands them on."""

    def getSolution(self, domains: _Domains, constraints: _Constraints, vconstraints: object) -> Network:
        return _read(domains, constraints)


def network_of(problem: Problem) -> Network:
    """The problem as the search takes it."""
    solver = problem.getSolver()
    problem.setSolver(_Reader())
    try:
        network: Network = problem.getSolution()
        return network
    finally:
        problem.setSolver(solver)


def _read(domains: _Domains, constraints: _Constraints) -> Network:
    places = {variable: place for place, variable in enumerate(domains)}
    network = Network([_mask(variable, values) for variable, values in domains.items()])
    all_different = len(domains) == 1
    for constraint, variables in constraints:
        seats = [places[variable] for variable in dict.fromkeys(variables)]
        if type(constraint) is AllDifferentConstraint and len(seats) == len(domains):
            all_different = True
        elif type(constraint) is Heard and len(seats) == 2:
            network.hear(seats[0], seats[1], constraint.answer)
        else:
            _tabulate(network, seats, constraint, variables, domains)
    if not all_different:
        raise LimitError(f"DealSolver needs an AllDifferentConstraint on all the variables. {_USE_ANOTHER}")
    return network


def _mask(variable: Hashable, values: list[Card]) -> int:
    mask = 0
    for value in values:
        if type(value) is not Card:
            raise LimitError(f"DealSolver deals cards, and {variable!r} could be {value!r}. {_USE_ANOTHER}")
        mask |= value.bit
    return mask


def _tabulate(
    network: Network, seats: list[int], constraint: Any, variables: list[Hashable], domains: _Domains
) -> None:
    """Add a constraint that we know nothing about, by trying it on every card or pair of cards."""
    names = list(dict.fromkeys(variables))
    if len(names) > 2:
        raise LimitError(
            f"DealSolver takes constraints on one or two variables, not on {len(names)}. {_USE_ANOTHER}"
        )

    def allowed(*given: Card) -> int:
        return sum(
            1 << card
            for card in cards_in(network.domains[seats[-1]])
            if CARDS[card] not in given
            and constraint(variables, domains, dict(zip(names, (*given, CARDS[card]), strict=True)))
        )

    if len(names) == 1:
        network.domains[seats[0]] = allowed()
    else:
        first = network.domains[seats[0]]
        network.restrict(
            seats[0], seats[1], tuple(allowed(card) if card.bit & first else 0 for card in CARDS)
        )


def _solution(domains: _Domains, deal: list[int]) -> _Solution:
    return {variable: CARDS[card] for variable, card in zip(domains, deal, strict=True)}
