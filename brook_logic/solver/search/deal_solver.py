"""Our search, as a solver that plugs into python-constraint.

The `Problem` says what a round means. Each of its constraints is compiled to masks by calling it on every
pair of cards, and the search sees only those masks.
"""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from itertools import islice
from typing import Any, TypeAlias

from constraint import AllDifferentConstraint, FunctionConstraint, Problem, Solver

from brook_logic.cards import CARDS, Card
from brook_logic.errors import LimitError
from brook_logic.questions import Answer, Question
from brook_logic.relations import Relation
from brook_logic.solver.search.backtracking import Search
from brook_logic.solver.search.network import BothWays, Network, both_ways

MOST_DEALS_LISTED = 150_000

_Domains: TypeAlias = dict[Hashable, list[Card]]
_Constraints: TypeAlias = list[tuple[Any, list[Hashable]]]
_Solution: TypeAlias = dict[Hashable, Card]

_USE_ANOTHER = "For any other problem, use python-constraint's own solver: Problem()."


class Heard(FunctionConstraint):  # type: ignore[misc]
    """The constraint that an answer puts on the asker's card and the target's, in that order."""

    def __init__(self, answer: Answer) -> None:
        self.answer = answer
        self.predicate = answer.fits
        super().__init__(self.predicate)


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
            answer, relation = constraint.answer, constraint.answer.question.relation
            network.link(seats[0], seats[1], _compiled(relation, id(relation), answer.yes), answer)
        else:
            _tabulate(network, seats, constraint, variables, domains)
    if not all_different:
        raise LimitError(f"DealSolver needs an AllDifferentConstraint on all the variables. {_USE_ANOTHER}")
    return network


@lru_cache(maxsize=256)
def _compiled(relation: Relation, identity: int, yes: bool) -> BothWays:
    """The masks of a `Heard` constraint, which are the same whichever seats it is about."""
    # Equal relations are kept apart: a notebook may make one again after changing a global that it reads.
    return both_ways(Heard(Answer(Question("asker", relation, "target"), yes)).predicate)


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

    def fits(*cards: Card) -> bool:
        # A constraint is never shown a card outside its variable's domain, nor one card in two hands.
        dealt = all(card.bit & network.domains[seat] for card, seat in zip(cards, seats, strict=True))
        assignment = dict(zip(names, cards, strict=True))
        return dealt and len(set(cards)) == len(cards) and constraint(variables, domains, assignment)

    if len(names) == 1:
        network.domains[seats[0]] = sum(card.bit for card in CARDS if fits(card))
    else:
        network.link(seats[0], seats[1], both_ways(fits))


def _solution(domains: _Domains, deal: list[int]) -> _Solution:
    return {variable: CARDS[card] for variable, card in zip(domains, deal, strict=True)}
