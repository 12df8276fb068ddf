"""Whether a guess was forced, and the proof."""

from __future__ import annotations

from enum import StrEnum
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from brook_logic.cards import Card, CardSet
from brook_logic.questions import Answer
from brook_logic.relations import STANDARD
from brook_logic.solver.proof import fewest_answers

if TYPE_CHECKING:
    from brook_logic.solver.splits import Split
    from brook_logic.solver.view import View


class Kind(StrEnum):
    FORCED = "forced"
    POSSIBLE = "possible"
    IMPOSSIBLE = "impossible"
    CONTRADICTORY = "contradictory"
    DEPENDS = "depends"
    """Only for notes with something missing. A view is complete, so `View.check` never gives it."""


# Looking a member up in its enum is slow, and `judge` is called for every guess of every game.
_FORCED, _POSSIBLE = Kind.FORCED, Kind.POSSIBLE
_IMPOSSIBLE, _CONTRADICTORY = Kind.IMPOSSIBLE, Kind.CONTRADICTORY


class Step(NamedTuple):
    """One answer of a proof, the cards left after it, and the sentence that says so."""

    answer: Answer
    left: CardSet
    sentence: str


class Mend(NamedTuple):
    """An answer whose flipping ends a contradiction, its position in the view, and the view that results."""

    position: int
    answer: Answer
    view: View


class Verdict:
    """The judgement of a guess, from its player's view. It never changes."""

    __slots__ = ("_guess", "_kind", "_positions", "_view")

    def __init__(self, view: View, guess: Card, kind: Kind, positions: tuple[int, ...]) -> None:
        self._view = view
        self._guess = guess
        self._kind = kind
        self._positions = positions

    @property
    def view(self) -> View:
        return self._view

    @property
    def guess(self) -> Card:
        return self._guess

    @property
    def kind(self) -> Kind:
        return self._kind

    @property
    def positions(self) -> tuple[int, ...]:
        """Where the proof's answers stand in `view.answers`."""
        return self._positions

    @property
    def candidates(self) -> CardSet:
        return self.view.candidates

    @property
    def chance(self) -> Fraction | None:
        """The exact chance that the guess is right. None if the answers are contradictory."""
        candidates = self.candidates
        return Fraction(int(self.guess in candidates), len(candidates)) if candidates else None

    @property
    def proof(self) -> tuple[Answer, ...]:
        """The fewest answers that force the guess, that rule it out, or that clash."""
        proof: tuple[Answer, ...] = ()
        for position in self._positions:
            proof += (self._view._answers[position],)
        return proof

    @property
    def steps(self) -> tuple[Step, ...]:
        """The proof, one answer at a time."""
        from brook_logic.solver.explain import steps

        return steps(self.view, self.proof)

    @property
    def needs_overhearing(self) -> bool:
        """Whether the player's own questions alone would have given another verdict."""
        return judge(own_answers_only(self.view), self.guess).kind != self.kind

    @property
    def telling_question(self) -> Split | None:
        """For a possible guess, the question that would have parted it from most other candidates, if any."""
        if self.kind != Kind.POSSIBLE:
            return None
        splits = [split for split in self.view.best_questions(STANDARD) if split.yes and split.no]
        return min(splits, key=lambda s: len(s.yes if self.guess in s.yes else s.no), default=None)

    @property
    def sentences(self) -> tuple[str, ...]:
        """A headline, and then the reasons."""
        from brook_logic.solver.explain import explain

        return tuple(explain(self))

    @property
    def explanation(self) -> str:
        return " ".join(self.sentences)

    def _key(self) -> tuple[object, ...]:
        return self._view, self._guess, self._kind, self._positions

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Verdict) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __str__(self) -> str:
        return self.explanation

    def __repr__(self) -> str:
        return "\n".join(self.sentences)

    def _repr_svg_(self) -> str:
        from brook_logic.render.svg import verdict_svg

        return verdict_svg(self)


def judge(view: View, guess: Card) -> Verdict:
    left, unseen = view._left, view._unseen
    if not left:
        return Verdict(view, guess, _CONTRADICTORY, clash(view))
    if left == guess.bit:
        return Verdict(view, guess, _FORCED, fewest_answers(unseen ^ guess.bit, view._allowed))
    if left & guess.bit:
        return Verdict(view, guess, _POSSIBLE, ())
    return Verdict(view, guess, _IMPOSSIBLE, fewest_answers(unseen & guess.bit, view._allowed))


def clash(view: View) -> tuple[int, ...]:
    """The positions of the fewest answers that leave no card, in a contradictory view."""
    return fewest_answers(view._unseen, view._allowed)


def mends(view: View) -> list[Mend]:
    """Each single answer of a contradictory view that, flipped, would leave some card."""
    answers, found = view.answers, []
    # A mend has to break every clash, so it is one of the answers in the smallest.
    for position in clash(view):
        mended = view.with_answers(
            [*answers[:position], answers[position].flipped(), *answers[position + 1 :]]
        )
        if mended.candidates:
            found.append(Mend(position, answers[position], mended))
    return found


def own_answers_only(view: View) -> View:
    return view.with_answers(answer for answer in view.answers if answer.question.asker == view.me)
