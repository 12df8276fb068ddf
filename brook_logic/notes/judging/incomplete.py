"""The verdict on notes with something missing, its proof, and its sentences."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from brook_logic._support.wording import card_listing, count, listing
from brook_logic.cards import Card, CardSet
from brook_logic.errors import LimitError
from brook_logic.notes.judging.completions import Completion, Completions
from brook_logic.notes.judging.gaps import Gap, MissingCard, gaps_in
from brook_logic.notes.judging.results import Finding
from brook_logic.notes.judging.sight import Sight
from brook_logic.notes.records import NotedAnswer
from brook_logic.solver.explain import steps, why_not
from brook_logic.solver.verdict import Kind, clash

_MOST_ANSWERS_TRIMMED = 60
_MOST_GAPS_TRIED = 8
_MOST_FILLINGS = 64
_ANY_WAY = "however the notes are completed"


def judge_incomplete(sight: Sight, guess: Card | None) -> Finding:
    try:
        return _judge(sight, guess)
    except LimitError:
        cards = [gap.name for gap in gaps_in(sight) if isinstance(gap, MissingCard)]
        raise LimitError(
            f"too much is missing to judge the view of {sight.me} exactly. "
            f"Fill in {listing(cards, 'or')}, until at most three cards are missing."
        ) from None


def _judge(sight: Sight, guess: Card | None) -> Finding:
    completions = Completions(sight)
    candidates = completions.candidates
    if not candidates:
        return _contradictory(sight, guess)
    if guess is None:
        return Finding(None, (), candidates, None, (), ())
    if guess not in candidates:
        return _impossible(sight, guess, candidates)
    if len(candidates) == 1:
        return _forced(sight, guess)
    found = dict(completions.verdicts(guess))
    could_be = tuple(kind for kind in Kind if kind in found)
    if len(found) == 1:
        return Finding(Kind.POSSIBLE, could_be, candidates, None, (), tuple(_possible(sight, guess)))
    return Finding(Kind.DEPENDS, could_be, candidates, None, (), tuple(_depends(completions, guess, found)))


def _forced(sight: Sight, guess: Card) -> Finding:
    headline = f"Forced: the card must be the {guess.symbol}, {_ANY_WAY}."
    view, known = sight.known_part()
    verdict = view.check(guess)
    if verdict.kind == Kind.FORCED:
        proof = tuple(known[position] for position in verdict.positions)
        reasons = ("The details that are recorded in full are enough to show it.", *verdict.sentences[1:])
    else:
        needed = _enough(sight, lambda cards: len(cards) == 1)
        proof = tuple(needed)
        reasons = (f"{_given(needed)}, no other card fits.",)
    return Finding(Kind.FORCED, (Kind.FORCED,), CardSet(guess), None, proof, (headline, *reasons))


def _impossible(sight: Sight, guess: Card, candidates: CardSet) -> Finding:
    headline = f"Impossible: the card cannot be the {guess.symbol}, {_ANY_WAY}."
    view, known = sight.known_part()
    if guess not in view.candidates:
        proof, reason = (
            tuple(known[position] for position in view.check(guess).positions),
            why_not(view, guess),
        )
    else:
        needed = _enough(sight, lambda cards: guess not in cards)
        proof, reason = tuple(needed), f"{_given(needed)}, it does not fit."
    return Finding(Kind.IMPOSSIBLE, (Kind.IMPOSSIBLE,), candidates, None, proof, (headline, reason))


def _possible(sight: Sight, guess: Card) -> Iterator[str]:
    yield f"Possible, but not forced: the {guess.symbol} is one of several cards, {_ANY_WAY}."
    yield f"The exact chance turns on {listing(gap.name for gap in gaps_in(sight)) or 'what is missing'}."


def _contradictory(sight: Sight, guess: Card | None) -> Finding:
    view, known = sight.known_part()
    sentences = [f"Contradictory: these answers cannot all be true, {_ANY_WAY}."]
    if view.candidates:
        needed = _enough(sight, lambda cards: not cards)
        sentences.append(f"{_given(needed)}, no deal fits.")
    else:
        needed = [known[position] for position in clash(view)]
        sentences += [step.sentence for step in steps(view, [view.answers[at] for at in clash(view)])]
    mends = [sentence for noted in needed if (sentence := _mend(sight, noted, guess))]
    sentences += mends or ["Changing any one answer is not enough, so check the cards too."]
    proof, kind = tuple(needed), Kind.CONTRADICTORY
    return Finding(kind, (kind,), CardSet(), None, proof, tuple(sentences))


def _mend(sight: Sight, noted: NotedAnswer, guess: Card | None) -> str | None:
    answers = tuple(other._replace(yes=not noted.yes) if other is noted else other for other in sight.answers)
    mended = Completions(sight._replace(answers=answers))
    if not mended.candidates:
        return None
    outcome = ""
    if guess:
        kinds = [kind for kind, _ in mended.verdicts(guess)]
        outcome = f", and the {guess.symbol} would be {listing(reversed(kinds), 'or')}"
    left = count(len(mended.candidates), "card")
    return (
        f'If the answer to "{noted.question}" was really {"no" if noted.yes else "yes"}, that leaves '
        f"{left}{outcome}."
    )


def _depends(completions: Completions, guess: Card, found: dict[Kind, Completion]) -> Iterator[str]:
    sight = completions.sight
    gaps = gaps_in(sight._replace(maybe_won=sight.maybe_won & completions.candidates))
    settling = next(
        (gap for gap in gaps[:_MOST_GAPS_TRIED] if len(gaps) == 1 or _settles(gap, completions, guess)), None
    )
    details = settling.name if settling else "what is missing"
    if Kind.FORCED in found:
        yield f"Depends: whether the {guess.symbol} was forced turns on {details}."
    else:
        yield f"Not forced either way: whether the {guess.symbol} was even possible turns on {details}."
    for kind in [kind for kind in Kind if kind in found][:2]:
        left = found[kind].view(sight).candidates
        among = f", as one of {len(left)} cards" if kind == Kind.POSSIBLE else ""
        if kind == Kind.POSSIBLE and len(left) <= 3:
            among = f", along with the {card_listing(left - guess)}"
        yield f"If {listing(gap.filled_by(found[kind]) for gap in gaps)}, the guess was {kind}{among}."
    yield f"Filling in {settling.name if settling else listing(gap.name for gap in gaps)} would settle it."


def _settles(gap: Gap, completions: Completions, guess: Card) -> bool:
    """Whether every way to fill in this one detail leaves a single verdict."""
    with suppress(LimitError):
        for tried, sight in enumerate(gap.fillings(completions)):
            if tried == _MOST_FILLINGS:
                return False
            verdicts = Completions(sight).verdicts(guess)
            if next(verdicts, None) and next(verdicts, None):
                return False
        return True
    return False


def _enough(sight: Sight, proves: Callable[[CardSet], bool]) -> list[NotedAnswer]:
    """Answers that suffice, found by dropping each that the rest can do without, from the last back."""
    firsts = {
        noted.answer: noted for noted in reversed(sight.answers) if noted.answer and sight.counts(noted)
    }
    needed = [noted for noted in sight.answers if noted.answer and firsts.get(noted.answer) is noted]
    for noted in needed[: -_MOST_ANSWERS_TRIMMED - 1 : -1]:
        rest = [other for other in needed if other is not noted]
        if proves(Completions(sight._replace(answers=tuple(rest))).candidates):
            needed = rest
    return needed


def _given(answers: list[NotedAnswer]) -> str:
    said = [f'"{noted.answer}"' for noted in answers]
    return f"Given {listing([*said, 'what is recorded of the cards'])}"
