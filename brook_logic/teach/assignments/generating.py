"""Tasks that differ from student to student, and are alike in difficulty.

All tasks of a kind have one shape: as many seats and answers, of the same sorts, and with the same trap. Each
function deals once, and gives None if the deal is too easy or too hard.

Homework is marked by dealing its tasks again, so in format 1 a seed must give the same task for good.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from brook_logic.cards import CARDS, DECK, Card
from brook_logic.questions import Answer, Question
from brook_logic.relations import COLOR, PARITY, SUIT, Relation
from brook_logic.solver.verdict import Kind
from brook_logic.solver.view import View
from brook_logic.teach.assignments import asking
from brook_logic.teach.assignments.claims import read_claim
from brook_logic.teach.assignments.dice import Dice
from brook_logic.teach.exercises.exercise import TextExercise
from brook_logic.teach.puzzles.deal_codes import ME, SEATS
from brook_logic.teach.puzzles.grades import COMPARISONS
from brook_logic.teach.puzzles.puzzle import Puzzle

_TRIES_A_TABLE = 20
_HALVES = (COLOR, PARITY)
_FEATURES = ("red", "black", "odd", "even", "a club", "a diamond", "a heart", "a spade", "a face card")


class _Turn(NamedTuple):
    """A question that compares my card with the next seat's, by one of these relations."""

    relations: Sequence[Relation]
    is_mine: bool = True


def generated(kind: str, seed: str, grade: int = 1) -> TextExercise:
    """`kind` is a key of `asking.TITLES`. Only a puzzle has a grade."""
    dice = Dice(seed)
    if kind == "puzzle":
        return asking.puzzle(Puzzle.generate(grade, dice).view)
    # These choose the sort of answer first, or a student could bet on the one that is easiest to deal.
    if kind == "forced-or-lucky":
        verdict = dice.choice((Kind.FORCED, Kind.POSSIBLE, Kind.IMPOSSIBLE))
        return _first(lambda: _forced_or_lucky(dice, verdict))
    if kind == "best-question":
        winners = dice.choice(([COLOR], [SUIT], [PARITY], COMPARISONS))
        return _first(lambda: _best_question(dice, winners))
    return _first(lambda: _DEALS[kind](dice))


def _first(deal: Callable[[], TextExercise | None]) -> TextExercise:
    while (task := deal()) is None:
        pass
    return task


def _deal(dice: Dice, *turns: _Turn, won: int = 0, deck: Sequence[Card] = CARDS) -> View:
    """Three other seats, and a true answer for each turn."""
    mine, *others = dice.sample(deck, 4 + won)
    visible = dict(zip(SEATS, others[:3], strict=False))
    deal, answers = {ME: mine, **visible}, []
    for turn, seat in zip(turns, visible, strict=False):
        asker, target = (ME, seat) if turn.is_mine else (seat, ME)
        relation = dice.choice(turn.relations)
        answers.append(Answer(Question(asker, relation, target), relation(deal[asker], deal[target])))
    return View(visible, others[3:]).with_parsed_answers(tuple(answers))


def _between(dice: Dice, last: Sequence[Relation], won: int = 0, deck: Sequence[Card] = CARDS) -> View:
    """I compare my rank with two others. The third question reads the same whoever asks it."""
    return _deal(dice, _Turn(COMPARISONS), _Turn(COMPARISONS), _Turn(last, is_mine=False), won=won, deck=deck)


def _noes(view: View) -> int:
    return sum(not answer.yes for answer in view.answers)


def _needs_every_answer(view: View) -> bool:
    return all(
        view.with_parsed_answers(view.answers[:at] + view.answers[at + 1 :]).candidates != view.candidates
        for at in range(len(view.answers))
    )


def _has_a_decoy(view: View) -> bool:
    """Whether a card that is in sight or won fits every answer."""
    face_up = (~view.unseen).mask
    for answer in view.answers:
        face_up &= view.allowed_by(answer)
    return bool(face_up)


def _candidates(dice: Dice) -> TextExercise | None:
    view = _between(dice, _HALVES, won=2)
    fits = 4 <= len(view.candidates) <= 12 and _noes(view) == 1
    return asking.candidates(view) if fits and _needs_every_answer(view) and _has_a_decoy(view) else None


def _negation(dice: Dice) -> TextExercise | None:
    view = _deal(dice, _Turn(COMPARISONS), _Turn([SUIT]), _Turn([PARITY], is_mine=False))
    fits = 5 <= len(view.candidates) <= 9 and _noes(view) == 3
    return asking.negation(view) if fits and _needs_every_answer(view) else None


def _forced_or_lucky(dice: Dice, verdict: Kind) -> TextExercise | None:
    """The guess has the suit that was heard and a rank in sight, so it always turns on a tie."""
    lowest = dice.choice(range(1, 11))
    view = _between(dice, [SUIT], deck=[card for card in CARDS if 0 <= card.rank - lowest < 4])
    if not (view.answers[-1].yes and len(view.candidates) <= 2 and _needs_every_answer(view)):
        return None
    *compared, suited = view.visible.values()
    guess = Card(dice.choice(compared).label + suited.pip)
    fits = guess in view.unseen and view.check(guess).kind is verdict
    return asking.forced_or_lucky(view, guess) if fits else None


def _chance(dice: Dice) -> TextExercise | None:
    view = _deal(dice, _Turn(COMPARISONS), _Turn(_HALVES), won=2)
    claim, left = read_claim(dice.choice(_FEATURES)), view.candidates
    true = len(left & claim.cards)
    fits = 7 <= len(left) <= 13 and 0 < true < len(left) and 2 * true != len(left) and _noes(view) == 1
    return asking.chance(view, claim) if fits and _has_a_decoy(view) else None


def _bits(dice: Dice) -> TextExercise | None:
    view = _deal(dice, _Turn(_HALVES), _Turn(COMPARISONS))
    before, after = map(len, view.history()[1:])
    # Not close to a half, where "one bit" would do, nor to the square root, where the bits left would.
    fits = (after == 3 or 7 <= after <= before - 4) and abs(before - 2 * after) > 2 and before != 8 * after
    return asking.bits(view) if fits and _noes(view) == 1 else None


def _best_question(dice: Dice, winners: Sequence[Relation]) -> TextExercise | None:
    """Just one way to cut the candidates is best, though several questions may make that cut."""
    view = _deal(dice, _Turn(COMPARISONS), _Turn((*_HALVES, SUIT)), won=2)
    if not (6 <= len(view.candidates) <= 10 and _noes(view) == 1):
        return None
    splits = view.best_questions()
    best = [split for split in splits if asking.smaller_part(split) == len(view.candidates) // 2]
    is_one_cut = len({frozenset((split.yes, split.no)) for split in best}) == 1
    fits = is_one_cut and all(split.question.relation in winners for split in best)
    return asking.best_question(view) if fits else None


def _valid(dice: Dice) -> TextExercise | None:
    """An implication, its converse, a negation and an "or". The table makes one of the first two true."""
    view = _between(dice, _HALVES, won=2)
    left = view.candidates
    if not (3 <= len(left) <= 5 and _noes(view) == 1 and _needs_every_answer(view)):
        return None
    for _try in range(_TRIES_A_TABLE):
        a, b, c, d, e = dice.sample(_FEATURES, 5)
        texts = (f"if {a} then {b}", f"if {b} then {a}", f"not {c}", f"{d} or {e}")
        implication, converse, *_ = claims = [read_claim(text) for text in texts]
        is_one_way = (left <= implication.cards) != (left <= converse.cards)
        is_vacuous = not left & read_claim(f"{a} and {b}").cards
        if is_one_way and not is_vacuous and all(claim.cards != DECK for claim in claims):
            return asking.which_valid(view, dice.sample(claims, 4))
    return None


_DEALS: dict[str, Callable[[Dice], TextExercise | None]] = {
    "candidates": _candidates,
    "negation": _negation,
    "chance": _chance,
    "bits": _bits,
    "valid": _valid,
}
