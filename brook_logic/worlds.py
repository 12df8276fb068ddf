"""Possible worlds, for any puzzle: what is left, how likely it is, and who knows what.

A *world* is any hashable value. A *statement* is a function from a world to True or False. A *question* is a
function from a world to any answer. An *agent* is somebody who sees one part of the world.

>>> dice = Worlds([(a, b) for a in range(1, 7) for b in range(1, 7)], sees={"Ana": max, "Ben": sum})
>>> dice.hear(sum, 4).chance(lambda roll: roll[0] == roll[1])
Fraction(1, 3)
>>> list(dice.where(dice.knows_which("Ben")))
[(1, 1), (6, 6)]
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import compress
from math import fsum, log2
from typing import Any, Generic, TypeAlias, TypeVar

from brook_logic._support import world_checks as checks
from brook_logic._support.frozen_dict import FrozenDict
from brook_logic._support.one_pass import once_a_pass, one_pass

World = TypeVar("World", bound=Hashable)
Weight: TypeAlias = float | Fraction
Statement: TypeAlias = Callable[[World], bool]
Question: TypeAlias = Callable[[World], Hashable]


class Worlds(Generic[World]):
    """The ways that things might be. It never changes: a method returns new worlds.

    `weights` says how likely each world is, as a list, a dict or a function. They need not add up to 1.
    `sees` gives each agent a question. The agent cannot tell apart worlds that give it the same answer.
    """

    __slots__ = ("_sees", "_weights")

    def __init__(
        self,
        items: Iterable[World],
        weights: Iterable[Weight] | Mapping[World, Weight] | Callable[[World], Weight] | None = None,
        sees: Mapping[Any, Question[World]] | None = None,
    ) -> None:
        self._weights = checks.weighed(items, weights)
        self._sees = checks.agents(sees)

    # What is left

    @once_a_pass
    def where(self, statement: Statement[World]) -> Worlds[World]:
        """The worlds in which the statement is true: what an answer or a public announcement leaves."""
        return self._with(dict(compress(self._weights.items(), self._truth(statement))))

    @once_a_pass
    def split(self, question: Question[World]) -> Piles:
        """Each answer that the question can get, with the worlds in which it gets that answer."""
        return Piles({answer: self._with(pile) for answer, pile in self._piles(question).items()})

    @once_a_pass
    def hear(self, question: Question[World], answer: Hashable, slip: Weight = 0) -> Worlds[World]:
        """The worlds after this answer. With `slip`, a yes or a no is wrong with that chance."""
        truly = self._truth(question, checks.SLIPS) if checks.slip(slip) else self._ask(question)
        checks.answer(answer, [True, False] if slip else truly)
        # Bayes' rule: each world's chance, times the chance of hearing this answer in that world.
        right, wrong = (self._share(1 - slip), self._share(slip)) if slip else (1, 0)
        after = (
            (world, weight * (right if said == answer else wrong))
            for (world, weight), said in zip(self._weights.items(), truly, strict=True)
        )
        return self._with({world: weight for world, weight in after if weight})

    # How likely it is

    def chance(self, statement: Statement[World]) -> Weight:
        """The share of the weight where the statement is true: a `Fraction`, unless a weight is a float."""
        return self._share(self.where(statement)._total())

    def entropy(self, about: Question[World] | None = None) -> float:
        """The bits that are missing about the world, or just about the answer to one question."""
        total = checks.some(self._total())
        piles = None if about is None else self._piles(about).values()
        weights = self._weights.values() if piles is None else [sum(pile.values()) for pile in piles]
        chances = (float(weight / total) for weight in weights)
        return abs(fsum(chance * log2(chance) for chance in chances if chance))

    def gain(
        self, question: Question[World], about: Question[World] | None = None, slip: Weight = 0
    ) -> float:
        """The bits to expect from the answer: the entropy now, less the average entropy afterwards.

        This is the mutual information between the answer that is heard and `about`.
        """
        now = self.entropy(about)
        if checks.slip(slip):
            outcomes = [self.hear(question, answer, slip) for answer in (True, False)]
        else:
            outcomes = list(self.split(question).values())
        total = sum(left._total() for left in outcomes)
        afterwards = fsum(left._total() / total * left.entropy(about) for left in outcomes if left)
        # Rounded, so that a useless question gets exactly 0, and a tie stays a tie.
        return max(0.0, round(now - afterwards, 12))

    # Who knows what

    @once_a_pass
    def knows(self, agent: Hashable, statement: Statement[World]) -> Statement[World]:
        """A new statement: the given one is true in every world that the agent cannot tell from this one."""
        sights = self._sights(agent)
        doubtful = {sight for sight, true in zip(sights, self._truth(statement), strict=True) if not true}
        return self._statement(sight not in doubtful for sight in sights)

    @once_a_pass
    def knows_which(self, agent: Hashable, about: Question[World] | None = None) -> Statement[World]:
        """A new statement: the agent knows which world it is, or knows the answer to one question."""
        sights = self._sights(agent)
        pairs = set(zip(sights, self if about is None else self._answers(about), strict=True))
        answers_that_fit = Counter(sight for sight, _ in pairs)
        return self._statement(answers_that_fit[sight] == 1 for sight in sights)

    @once_a_pass
    def common_knowledge(self, statement: Statement[World]) -> Statement[World]:
        """A new statement: everybody knows the given one, everybody knows that, and so on without end."""
        # Doubt starts where the statement is false, and spreads to every world that looks alike to anybody.
        doubted = set(self) - set(self.where(statement))
        agents = [(see, self._piles(see)) for see in checks.some_agents(self._sees).values()]
        spreading = list(doubted)
        while spreading:
            world = spreading.pop()
            for see, piles in agents:
                reached = [other for other in piles.pop(see(world), {}) if other not in doubted]
                doubted.update(reached)
                spreading += reached
        return self._statement(world not in doubted for world in self)

    # The parts that those are made of. Each goes through the worlds once, and so every method is linear.

    def _ask(self, question: Callable[[World], Any]) -> list[Any]:
        checks.function(question)
        with one_pass():
            return [question(world) for world in self]

    def _truth(self, statement: Callable[[World], Any], rule: str = checks.STATEMENTS) -> list[bool]:
        return checks.true_or_false(self, self._ask(statement), rule)

    def _answers(self, question: Question[World]) -> list[Hashable]:
        return checks.sortable(self, self._ask(question))

    def _sights(self, agent: Hashable) -> list[Hashable]:
        """What the agent sees in each world. Worlds with the same sight look alike."""
        return self._answers(checks.agent(agent, self._sees))

    def _piles(self, question: Question[World]) -> dict[Hashable, dict[World, Weight]]:
        piles: dict[Hashable, dict[World, Weight]] = {}
        for (world, weight), answer in zip(self._weights.items(), self._answers(question), strict=True):
            piles.setdefault(answer, {})[world] = weight
        return piles

    def _statement(self, truths: Iterable[bool]) -> Statement[World]:
        """The statement with this truth in each world. It looks a world up, so nesting costs no more."""
        truth = dict(zip(self, truths, strict=True))
        return lambda world: checks.look_up(world, truth)

    def _total(self) -> Weight:
        return sum(self._weights.values())

    def _share(self, weight: Weight) -> Weight:
        total = checks.some(self._total())
        return (
            Fraction(weight, total) if isinstance(weight, int) and isinstance(total, int) else weight / total
        )

    def _with(self, weights: dict[World, Weight]) -> Worlds[World]:
        worlds: Worlds[World] = object.__new__(Worlds)
        worlds._weights, worlds._sees = weights, self._sees
        return worlds

    # What Python asks of a collection

    def __iter__(self) -> Iterator[World]:
        return iter(self._weights)

    def __len__(self) -> int:
        return len(self._weights)

    def __contains__(self, world: object) -> bool:
        return world in self._weights

    @property
    def sees(self) -> Mapping[Any, Question[World]]:
        return self._sees

    def chances(self) -> dict[World, Weight]:
        """Each world's chance."""
        one = self._share(1) if self else 0
        return {world: weight * one for world, weight in self._weights.items()}

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Worlds):
            return NotImplemented
        return self._sees == other._sees and self.chances() == other.chances()

    def __hash__(self) -> int:
        return hash(frozenset(self))

    def __repr__(self) -> str:
        from brook_logic.render.worlds import worlds_text

        return worlds_text(self)

    def _repr_svg_(self) -> str:
        from brook_logic.render.worlds import worlds_svg

        return worlds_svg(self)


class Piles(FrozenDict[Any, Worlds[Any]]):
    """A dict from each answer to its worlds, which draws itself."""

    def chances(self) -> dict[Any, float]:
        """Each answer's chance."""
        total = sum(pile._total() for pile in self.values())
        return {answer: float(pile._total() / total) for answer, pile in self.items()}

    def _repr_svg_(self) -> str:
        from brook_logic.render.worlds import piles_svg

        return piles_svg(self)
