"""Looking back on a round: how well each move was chosen, and, apart from that, how its luck fell."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from math import isclose

from brook_logic._support.arguments import wrong_kind
from brook_logic._support.wording import count
from brook_logic.cards import Card
from brook_logic.errors import IllegalMoveError
from brook_logic.game.round import Round
from brook_logic.questions import Answer
from brook_logic.relations import STANDARD
from brook_logic.seats import require_seated
from brook_logic.solver.evidence import Posterior, posterior
from brook_logic.solver.explain import why_not
from brook_logic.solver.splits import Split
from brook_logic.solver.verdict import Kind
from brook_logic.solver.view import Verdict

GOOD_SHARE = 0.8
"""A move is good if it offered at least this share of what the best move did."""
LUCK_MARGIN = 0.15
"""An answer within this many bits of what was expected is neither lucky nor unlucky."""


class Play(StrEnum):
    """A move, judged only by what its player knew beforehand."""

    BEST = "best"
    GOOD = "good"
    WEAK = "weak"
    MISTAKE = "mistake"


class Luck(StrEnum):
    """How the outcome compares with what the move led its player to expect."""

    LUCKY = "lucky"
    EVEN = "even"
    UNLUCKY = "unlucky"


@dataclass(frozen=True, slots=True, repr=False)
class QuestionReview:
    answer: Answer
    split: Split
    """How the question divided its asker's candidates."""
    best: Split
    """How the question with the most expected bits would have."""
    received: float
    given_away: float
    """The bits that the target got from overhearing the answer."""

    @property
    def seat(self) -> str:
        return self.answer.question.asker

    @property
    def expected(self) -> float:
        return self.split.bits

    @property
    def play(self) -> Play:
        if self.best.bits and not self.expected:
            return Play.MISTAKE
        # To the places that the sentences show, so that 1.00 bits is never called worse than 1.00.
        return _grade(round(self.expected, 2), round(self.best.bits, 2))

    @property
    def luck(self) -> Luck:
        if abs(self.received - self.expected) <= LUCK_MARGIN:
            return Luck.EVEN
        return Luck.LUCKY if self.received > self.expected else Luck.UNLUCKY

    @property
    def about_play(self) -> str:
        better = f'"{self.best.question.sentence}" offered {self.best.bits:.2f}'
        if not self.best.bits:
            return "No standard question could have told anything more."
        return {
            Play.BEST: f"As good as any question, at {self.expected:.2f} bits.",
            Play.GOOD: f"A good question, at {self.expected:.2f} bits; {better}.",
            Play.WEAK: f"A weak question, at {self.expected:.2f} bits, when {better}.",
            Play.MISTAKE: f"Its answer was known beforehand, when {better} bits.",
        }[self.play]

    @property
    def about_luck(self) -> str:
        before = len(self.split.yes) + len(self.split.no)
        after = len(self.split.yes if self.answer.yes else self.split.no)
        opening = {Luck.LUCKY: "Lucky", Luck.EVEN: "About as expected", Luck.UNLUCKY: "Unlucky"}[self.luck]
        left = f"left {after} of {count(before, 'card')}"
        return f"{opening}: the {self.answer.word} {left}, which is {self.received:.2f} bits."

    @property
    def sentences(self) -> tuple[str, ...]:
        gift = f"{self.given_away:.2f} bits" if self.given_away else "nothing"
        return self.about_play, self.about_luck, f"It gave {self.answer.question.target} {gift}."

    def __repr__(self) -> str:
        return f"{self.answer}: {' '.join(self.sentences)}"


@dataclass(frozen=True, slots=True, repr=False)
class GuessReview:
    verdict: Verdict
    evidence: Posterior
    """What the guesses before this one said."""
    held: Card

    @property
    def seat(self) -> str:
        return self.verdict.view.me

    @property
    def guess(self) -> Card:
        return self.verdict.guess

    @property
    def right(self) -> bool:
        return self.guess is self.held

    @property
    def best_chance(self) -> Fraction:
        """The chance of the likeliest card, given the earlier guesses."""
        return max(self.evidence.chances.values())

    @property
    def play(self) -> Play:
        if self.verdict.kind == Kind.IMPOSSIBLE:
            return Play.MISTAKE
        return _grade(float(self.evidence.chance(self.guess)), float(self.best_chance))

    @property
    def luck(self) -> Luck:
        if self.verdict.kind != Kind.POSSIBLE:
            return Luck.EVEN
        if self.right:
            return Luck.LUCKY
        # Missing a long shot is the usual outcome, and no misfortune.
        return Luck.UNLUCKY if self.evidence.chance(self.guess) >= Fraction(1, 2) else Luck.EVEN

    @property
    def about_play(self) -> str:
        verdict, guess = self.verdict, self.guess.symbol
        if verdict.kind == Kind.FORCED:
            return f"Forced: the {guess} was the only card left."
        if verdict.kind == Kind.IMPOSSIBLE:
            return f"Impossible. {why_not(verdict.view, self.guess)}"
        possible = f"Possible: the {guess} was one of {len(verdict.candidates)} candidates"
        if self.play == Play.BEST:
            return f"{possible}, and none was likelier."
        if self.play == Play.GOOD:
            return f"{possible}, and nearly as likely as any."
        likeliest = next(iter(self.evidence.likeliest)).symbol
        return (
            f"{possible}, but the earlier guesses gave it {float(self.evidence.chance(self.guess)):.0%} "
            f"and the {likeliest} {float(self.best_chance):.0%}, if each was a random candidate."
        )

    @property
    def about_luck(self) -> str:
        if self.verdict.kind == Kind.FORCED:
            return "Right, with no luck needed."
        if self.verdict.kind == Kind.IMPOSSIBLE:
            return f"No luck could have saved it: the card was the {self.held.symbol}."
        if self.right:
            return "Right, with luck: the answers did not force it."
        opening = "Unlucky" if self.luck == Luck.UNLUCKY else "Wrong, as was likely"
        return f"{opening}: the card was the {self.held.symbol}."

    @property
    def sentences(self) -> tuple[str, ...]:
        return self.about_play, self.about_luck

    def __repr__(self) -> str:
        return f"{self.seat} guesses {self.guess}: {' '.join(self.sentences)}"


@dataclass(frozen=True, slots=True, repr=False)
class Review:
    """A round's moves, in the order in which they were made."""

    questions: tuple[QuestionReview, ...]
    guesses: tuple[GuessReview, ...]

    @property
    def moves(self) -> tuple[QuestionReview | GuessReview, ...]:
        return *self.questions, *self.guesses

    @property
    def bits_passed_up(self) -> float:
        """What the choice of questions cost: the best on offer, less what was expected."""
        return sum(question.best.bits - question.expected for question in self.questions)

    @property
    def bits_from_luck(self) -> float:
        """What the answers gave beyond what was expected. Bad luck is below zero."""
        return sum(question.received - question.expected for question in self.questions)

    def __repr__(self) -> str:
        return "\n".join(map(repr, self.moves))

    def _repr_html_(self) -> str:
        from brook_logic.render.html import table_html

        rows = [[q.answer, q.about_play, q.about_luck, f"{q.given_away:.2f} bits"] for q in self.questions]
        rows += [[f"{g.seat} guesses {g.guess}", g.about_play, g.about_luck, ""] for g in self.guesses]
        return table_html(["move", "the play", "the luck", "given away"], rows)


def review(played: Round, seat: str | None = None) -> Review:
    """Every move of a finished round, or those of one seat, each judged from its own player's view."""
    if not isinstance(played, Round):
        raise wrong_kind(played, "review takes one round, such as game.round or game.rounds[0]")
    if not played.finished:
        raise IllegalMoveError(
            f"Round {played.number} is not over, and a review would give its cards away. Finish it first."
        )
    if seat is not None:
        require_seated(seat, played.standing.seats)
    views = dict(played.first_views)
    questions = []
    for answer in played.answers:
        asker, target = answer.question.asker, answer.question.target
        before, views = views, {player: view.hear(*answer) for player, view in views.items()}
        if seat in (None, asker):
            best = before[asker].best_questions((*STANDARD, answer.question.relation))[0]
            received, given_away = (before[who].bits - views[who].bits for who in (asker, target))
            questions.append(
                QuestionReview(answer, before[asker].split(answer.question), best, received, given_away)
            )
    guesses = [
        GuessReview(views[who].check(card), posterior(views[who], played.guesses[:place]), played.deal[who])
        for place, (who, card) in enumerate(played.guesses)
        if seat in (None, who)
    ]
    return Review(tuple(questions), tuple(guesses))


def _grade(offered: float, best: float) -> Play:
    if isclose(offered, best):
        return Play.BEST
    return Play.GOOD if offered >= GOOD_SHARE * best else Play.WEAK
