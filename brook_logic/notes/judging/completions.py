"""What follows from incomplete notes, over every way to complete them that is not contradictory.

There are too many completions to list, so each question is put to the search as a smaller problem. The key
idea is *parting*: a seat's card parts a rival from my card if, seeing it, I could tell the two apart.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from constraint import AllDifferentConstraint, NotInSetConstraint, Problem

from brook_logic.cards import CARDS, Card, CardSet
from brook_logic.errors import LimitError
from brook_logic.notes.judging.sight import Sight
from brook_logic.questions import Answer
from brook_logic.solver.search.backtracking import Search
from brook_logic.solver.search.deal_solver import DealSolver, Heard, network_of
from brook_logic.solver.search.network import Domains, Network
from brook_logic.solver.verdict import Kind
from brook_logic.solver.view import View

MOST_SUPPOSITIONS = 20_000
"""About two seconds of looking for a completion that forces the guess."""

_MINE = 0
"""My place among the variables."""


class Completion(NamedTuple):
    """One way to fill in the notes: a deal that fits them, and those of the open guesses that were right."""

    deal: dict[str, Card]
    won: CardSet

    def view(self, sight: Sight) -> View:
        visible = {seat.name: self.deal[seat.name] for seat in sight.others}
        answers = [
            (
                question,
                question.relation(self.deal[question.asker], self.deal[question.target])
                if yes is None
                else yes,
            )
            for question, yes, *_ in sight.answers
        ]
        return View(visible, sight.won | self.won, sight.me, sight.rules, answers)


def model(sight: Sight) -> Problem:
    """The problem whose solutions are the deals that fit the notes, my own card included."""
    problem = Problem(DealSolver())
    problem.addVariable(sight.me, CARDS)
    for seat in sight.others:
        problem.addVariable(seat.name, list(seat.cards))
    problem.addConstraint(NotInSetConstraint(set(sight.won)))
    problem.addConstraint(AllDifferentConstraint())
    for answer in dict.fromkeys(noted.answer for noted in sight.answers if sight.counts(noted)):
        if answer:
            problem.addConstraint(Heard(answer), [answer.question.asker, answer.question.target])
    return problem


class Completions:
    def __init__(self, sight: Sight) -> None:
        self.sight = sight
        self._seats = [sight.me, *(seat.name for seat in sight.others)]
        self._search = Search(network_of(model(sight)) or Network([0] * len(self._seats)))
        self._suppositions = 0
        self._parted: dict[tuple[Card, Card], Domains] = {}

    @cached_property
    def _domains(self) -> Domains:
        return self._search.candidates()

    @property
    def candidates(self) -> CardSet:
        """The cards that mine is in some completion. Empty if all are contradictory."""
        return CardSet.from_mask(self._domains[_MINE])

    def cards_of(self, seat: str) -> CardSet:
        return CardSet.from_mask(self._domains[self._seats.index(seat)])

    def verdicts(self, guess: Card) -> Iterator[tuple[Kind, Completion]]:
        """Each verdict that some completion gives, with one such completion. The quickest come first."""
        for kind, find in (
            (Kind.IMPOSSIBLE, self._ruling_out),
            (Kind.POSSIBLE, self._leaving_open),
            (Kind.FORCED, self._forcing),
        ):
            if completion := find(guess):
                yield kind, completion

    def _ruling_out(self, guess: Card) -> Completion | None:
        """My card is another, and the guess is won or is parted from it."""
        for mine in self.candidates - guess:
            domains = self._with_mine(mine)
            if guess in self.sight.maybe_won and (deal := self._deal(domains)):
                return Completion(deal, CardSet(guess) - deal.values())
            if guess in self.sight.won and (deal := self._deal(domains)):
                return Completion(deal, CardSet())
            for place, parting in enumerate(self._parting(guess, mine)):
                if deal := self._deal(_narrowed(domains, place, parting)):
                    return Completion(deal, CardSet())
        return None

    def _leaving_open(self, guess: Card) -> Completion | None:
        """My card is the guess, and some rival is parted from it by no seat."""
        if guess in self.candidates:
            for rival in self.candidates - guess:
                pairs = zip(self._with_mine(guess), self._parting(rival, guess), strict=True)
                if deal := self._deal([cards & ~parting for cards, parting in pairs]):
                    return Completion(deal, CardSet())
        return None

    def _forcing(self, guess: Card) -> Completion | None:
        """My card is the guess, and every rival is won or is parted from it by some seat."""
        if guess not in self.candidates:
            return None
        others = self.candidates - guess
        rivals = [(rival.bit, self._parting(rival, guess)) for rival in others - self.sight.maybe_won]
        domains = self._with_mine(guess)
        deal = self._search.propagate(domains, [_MINE]) and self._part_all(domains, rivals)
        if not deal:
            return None
        left = Completion(deal, CardSet()).view(self.sight).candidates
        return Completion(deal, left - guess)

    def _part_all(self, domains: Domains, rivals: list[tuple[int, Domains]]) -> dict[str, Card] | None:
        """Take the rival that the fewest seats could part, and suppose in turn that each of them does."""
        self._suppositions += 1
        if self._suppositions > MOST_SUPPOSITIONS:
            raise LimitError("Too many completions to try.")
        left, hardest, fewest, must_be_held = [], domains, len(domains) + 1, 0
        for bit, parting in rivals:
            ways = [cards & part for cards, part in zip(domains, parting, strict=True)]
            if any(way == cards for way, cards in zip(ways, domains, strict=True)):
                continue
            left.append((bit, parting))
            must_be_held += not any(way & ~bit for way in ways)
            if (seats := len(ways) - ways.count(0)) < fewest:
                hardest, fewest = parting, seats
        if not left:
            return self._deal(domains)
        if must_be_held > sum(cards.bit_count() > 1 for cards in domains):
            return None
        for place, part in enumerate(hardest):
            if domains[place] & part:
                trial = _narrowed(domains, place, part)
                if self._search.propagate(trial, [place]) and (deal := self._part_all(trial, left)):
                    return deal
                domains = _narrowed(domains, place, ~part)
        return None

    def _parting(self, rival: Card, mine: Card) -> Domains:
        """For each seat, the cards that would rule out the rival if I held `mine`."""
        if (rival, mine) not in self._parted:
            parting = dict.fromkeys(self._seats, rival.bit) | {self.sight.me: 0}
            for seat, answer in self._about_me:
                # An answer that the notes lack was still heard, and was true of my card.
                parting[seat] |= answer.allows(seat, rival) ^ answer.allows(seat, mine)
            self._parted[rival, mine] = list(parting.values())
        return self._parted[rival, mine]

    @cached_property
    def _about_me(self) -> list[tuple[str, Answer]]:
        """Each question about my card, with its other seat. Parting is the same for a yes as for a no."""
        questions = dict.fromkeys(noted.question for noted in self.sight.answers if self.sight.counts(noted))
        return [
            (question.target if question.asker == self.sight.me else question.asker, Answer(question, True))
            for question in questions
            if self.sight.me in (question.asker, question.target)
        ]

    def _with_mine(self, card: Card) -> Domains:
        return [card.bit, *(cards & ~card.bit for cards in self._domains[1:])]

    def _deal(self, domains: Domains) -> dict[str, Card] | None:
        domains = domains.copy()
        deal = (
            all(domains)
            and self._search.propagate(domains, range(len(domains)))
            and self._search.find(domains)
        )
        return {seat: CARDS[card] for seat, card in zip(self._seats, deal, strict=True)} if deal else None


def _narrowed(domains: Domains, place: int, cards: int) -> Domains:
    return [*domains[:place], domains[place] & cards, *domains[place + 1 :]]
