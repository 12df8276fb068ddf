"""A verdict with its fewest-answers proof, against PySAT, CP-SAT and a plain search of every subset.

The rounds have seven seats, and are chosen so that the four kinds of verdict are equally common. The peers
use our tables to see which cards an answer excludes, and leave out the answers that exclude none. They need
only find some shortest proof, where ours is also the earliest.

The first two rows time `view.check` on a view, and hand the peers the excluded cards ready made. The
others start every contender from the cards and the parsed answers.
"""

from collections.abc import Callable, Iterator
from functools import partial, reduce
from itertools import combinations
from operator import or_
from random import Random
from typing import NamedTuple

from ortools.sat.python import cp_model
from pysat.card import ITotalizer
from pysat.solvers import Solver

from benchmarks.measuring import Row, agree, race_over, speedup
from benchmarks.rounds import Sight, random_sight
from brook_logic import Card, View
from brook_logic.cards import ALL, CARDS
from brook_logic.solver.search.network import cards_in

OF_EACH_KIND = 100
KINDS = ("forced", "possible", "impossible", "contradictory")


class Case(NamedTuple):
    sight: Sight
    guess: Card
    view: View | None = None
    excluded: tuple[int, list[int]] | None = None


def ours(case: Case) -> tuple[str, int]:
    (me, visible, won, answers, _), guess, view, _ = case
    verdict = (view or View(visible, won, me, answers=answers)).check(guess)
    return verdict.kind, len(verdict.proof)


def subsets(case: Case) -> tuple[str, int]:
    """No solver: try every set of answers, the smallest first. The time can double with each answer."""
    unseen, excluded = case.excluded or _excluded(case.sight)
    left = unseen & ~reduce(or_, excluded, 0)
    kind = _kind(bool(left & case.guess.bit), bool(left & ~case.guess.bit))
    cards = _to_exclude(kind, unseen, case.guess)
    for size in range(len(excluded)):
        if any(not cards & ~reduce(or_, some, 0) for some in combinations(excluded, size)):
            return kind, size
    return kind, len(excluded)


def pysat(case: Case, engine: str) -> tuple[str, int]:
    """A variable for each card, of which one must be true; then a search for the fewest answers."""
    unseen, excluded = case.excluded or _excluded(case.sight)
    guess = case.guess.index + 1
    with Solver(name=engine) as solver:
        solver.add_clause([card + 1 for card in cards_in(unseen)])
        everything = ALL ^ unseen
        for mask in excluded:
            everything |= mask
        denied = [-card - 1 for card in cards_in(everything)]
        kind = _kind(solver.solve([*denied, guess]), solver.solve([*denied, -guess]))
    clauses = _covers(kind, unseen, excluded, case.guess)
    if not clauses:
        return kind, 0
    answers = list(range(1, len(excluded) + 1))
    with ITotalizer(answers, len(answers)) as total, Solver(name=engine, bootstrap_with=clauses) as solver:
        solver.append_formula(total.cnf.clauses)
        return kind, next((n for n in answers[:-1] if solver.solve([-total.rhs[n]])), len(answers))


def cp_sat(case: Case) -> tuple[str, int]:
    """One integer variable for the card; then a set cover to minimize."""
    unseen, excluded = case.excluded or _excluded(case.sight)

    def fits(cards: int) -> bool:
        model = cp_model.CpModel()
        card = model.new_int_var(0, 51, "")
        for allowed in (cards, *(unseen & ~mask for mask in excluded)):
            model.add_linear_expression_in_domain(card, cp_model.Domain.from_values(list(cards_in(allowed))))
        return bool(solver.solve(model) == cp_model.OPTIMAL)

    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    kind = _kind(fits(unseen & case.guess.bit), fits(unseen & ~case.guess.bit))
    clauses = _covers(kind, unseen, excluded, case.guess)
    if not clauses:
        return kind, 0
    cover = cp_model.CpModel()
    used = [cover.new_bool_var("") for _ in excluded]
    for clause in clauses:
        cover.add_bool_or([used[number - 1] for number in clause])
    cover.minimize(sum(used))
    solver.solve(cover)
    return kind, round(solver.objective_value)


def _excluded(sight: Sight) -> tuple[int, list[int]]:
    """The mask of the unseen cards, and of those that each useful answer excludes."""
    me, visible, won, answers, _ = sight
    unseen = ALL ^ won.mask ^ sum(card.bit for card in visible.values())
    masks = []
    for question, yes in answers:
        if question.asker == me:
            if_yes = question.relation.askers[visible[question.target]]
        elif question.target == me:
            if_yes = question.relation.targets[visible[question.asker]]
        else:
            if_yes = ALL if question.relation.holds(visible[question.asker], visible[question.target]) else 0
        if mask := unseen & (~if_yes if yes else if_yes):
            masks.append(mask)
    return unseen, masks


def _kind(guess_fits: bool, another_fits: bool) -> str:
    if guess_fits:
        return "possible" if another_fits else "forced"
    return "impossible" if another_fits else "contradictory"


def _to_exclude(kind: str, unseen: int, guess: Card) -> int:
    return unseen & {"forced": ~guess.bit, "possible": 0, "impossible": guess.bit, "contradictory": ALL}[kind]


def _covers(kind: str, unseen: int, excluded: list[int], guess: Card) -> list[list[int]]:
    """For each card that the proof must exclude, the answers that do, numbered from 1. No clause twice."""
    cards = _to_exclude(kind, unseen, guess)
    groups: list[tuple[int, list[int]]] = [(cards, [])]
    for number, mask in enumerate(excluded, 1):
        parts = [((group & mask, [*clause, number]), (group & ~mask, clause)) for group, clause in groups]
        groups = [part for pair in parts for part in pair if part[0]]
    return [clause for _, clause in groups] if cards else []


def choose_cases(rng: Random) -> list[Case]:
    found: dict[str, list[Case]] = {kind: [] for kind in KINDS}
    while any(len(cases) < OF_EACH_KIND for cases in found.values()):
        sight = random_sight(rng, 7)
        if rng.random() < 0.2:
            mine = [n for n, (q, _) in enumerate(sight.answers) if sight.me in (q.asker, q.target)]
            lie = rng.choice(mine)
            sight.answers[lie] = sight.answers[lie].flipped()
        case = Case(sight, sight.card if rng.random() < 0.8 else rng.choice(CARDS))
        found[ours(case)[0]].append(case)
    return [case for cases in found.values() for case in cases[:OF_EACH_KIND]]


def run() -> Iterator[Row]:
    cases = choose_cases(Random(2))
    engines = {engine: partial(pysat, engine=engine) for engine in ("minisat22", "cadical153")}
    solvers: dict[str, Callable[[Case], object]] = {
        "ours": ours,
        "subsets": subsets,
        **engines,
        "CP-SAT": cp_sat,
    }
    for case in cases:
        agree("verdicts", {name: solve(case) for name, solve in solvers.items()})
    ready = [
        Case(s, guess, View(s.visible, s.won, s.me, answers=s.answers), _excluded(s))
        for s, guess, *_ in cases
    ]
    for start, some in [("from a view", ready), ("building the view too", cases)]:
        times = race_over(some, {"ours": ours, "subsets": subsets, **engines}, heats=15)
        peers = {"PySAT": min(times[e] for e in engines)} | race_over(some, {"CP-SAT": cp_sat}, heats=1)
        work = f"a verdict with its proof, {start}"
        yield speedup(work, times["ours"], peers)
        yield speedup(work, times["ours"], {"`itertools.combinations` on the same masks": times["subsets"]})
