"""The things to ask about a table. The solver gives each its answer, its mistakes and its explanation."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from math import log2
from string import ascii_lowercase
from typing import Any

from brook_logic._support.wording import card_listing, count
from brook_logic.cards import Card, CardSet
from brook_logic.solver.explain import steps
from brook_logic.solver.splits import Split
from brook_logic.solver.verdict import Kind
from brook_logic.solver.view import View
from brook_logic.teach.assignments.claims import Claim
from brook_logic.teach.exercises.exercise import Mistake
from brook_logic.teach.exercises.misreadings import distinct, misreadings, not_turned_around
from brook_logic.teach.exercises.number import Number, bits_workings
from brook_logic.teach.exercises.picks import Choice, PickCards, PickQuestion

TITLES = {
    "candidates": "Count the candidates",
    "negation": "What a no says",
    "forced-or-lucky": "Forced or lucky?",
    "chance": "The chance",
    "bits": "Bits",
    "best-question": "The best question",
    "valid": "Valid or not?",
    "puzzle": "Which card is yours?",
}
"""By the name that an assignment gives each kind."""

_VERDICTS: dict[str, str] = {
    Kind.FORCED: "Forced: no other card fits.",
    Kind.POSSIBLE: "Lucky, if it is right: it fits, and so does another card.",
    Kind.IMPOSSIBLE: "Impossible: it cannot be your card.",
}
_MOST_LISTED = 16


def candidates(view: View) -> Number:
    return Number(
        **_task("candidates", view, "How many cards could be yours?", _narrowing(view)),
        answer=len(view.candidates),
        mistakes=distinct(len(view.candidates), _misread(view, len)),
    )


def negation(view: View) -> PickCards:
    prompt = "A no is a fact too. Pick every card that could be yours."
    return PickCards(
        **_task("negation", view, prompt, _narrowing(view)),
        answer=view.candidates,
        mistakes=distinct(view.candidates, _misread(view, CardSet)),
    )


def puzzle(view: View) -> PickCards:
    """The view must force a card."""
    return PickCards(
        **_task("puzzle", view, "Only one card can be yours. Pick it.", _narrowing(view)),
        answer=view.candidates,
        any_one=True,
        # A misreading that leaves many cards would be blamed for nearly any wrong one.
        mistakes=distinct(view.candidates, (m for m in _misread(view, CardSet) if len(m.answer) <= 3)),
    )


def forced_or_lucky(view: View, guess: Card) -> Choice:
    def verdict_from(cards: CardSet) -> str:
        return Kind.IMPOSSIBLE if guess not in cards else Kind.FORCED if len(cards) == 1 else Kind.POSSIBLE

    verdict = view.check(guess)
    mistakes = _misread(view, verdict_from)
    if verdict.kind is Kind.POSSIBLE:
        lucky = "That the guess fits is not enough. It is forced only if no other card fits."
        mistakes = [Mistake("lucky-for-forced", Kind.FORCED, lucky), *mistakes]
    prompt = f"You guess the {guess.symbol}. What kind of guess is that?"
    explanation = f"{_narrowing(view)}\n\n{verdict.sentences[0]}"
    return Choice(
        **_task("forced-or-lucky", view, prompt, explanation),
        options=_VERDICTS,
        answer=verdict.kind,
        mistakes=distinct(verdict.kind, mistakes),
    )


def chance(view: View, claim: Claim) -> Number:
    def share(cards: CardSet) -> Fraction:
        return Fraction(len(cards & claim.cards), len(cards))

    left, true = view.candidates, view.candidates & claim.cards
    mistakes = [
        Mistake("ignored-answers", share(view.unseen), "That is the chance before any answer. Use them."),
        Mistake("wrong-total", Fraction(len(true), 52), "Divide by the cards that are left, and not by 52."),
        *_misread(view, share),
    ]
    if false := left - true:
        odds = "Divide by all the cards that are left, and not only by those for which it is false."
        mistakes.append(Mistake("odds-for-chance", Fraction(len(true), len(false)), odds))
    explanation = (
        f"{_narrowing(view)}\n\nEach is as likely as the next, and the statement is true of {len(true)} "
        f"of the {len(left)}. So its chance is {share(left)}."
    )
    return Number(
        **_task("chance", view, f"What is the chance that this is true? **{claim.sentence}**", explanation),
        answer=share(left),
        mistakes=distinct(share(left), mistakes),
    )


def bits(view: View) -> Number:
    """The view must have an answer."""
    before, after = map(len, view.history()[-2:])
    gained = log2(before / after)
    mistakes = [
        Mistake("bits-left", log2(after), "Those are the bits still missing, and not the bits gained."),
        Mistake("bits-before", log2(before), "Those were missing before. Subtract what is missing now."),
        Mistake("no-logarithm", before / after, "That is how many times fewer the cards are. Take its log2."),
        Mistake("upside-down", -gained, "Divide the cards before by the cards after. A gain is positive."),
        Mistake("one-bit-each", 1.0, "An answer gives one bit only if it leaves exactly half of the cards."),
    ]
    explanation = (
        f"{_narrowing(view)}\n\nThe last answer took you from {count(before, 'card')} to {after}, "
        f"so it gave log2({before}/{after}) = {gained:.3f} bits."
    )
    return Number(
        **_task("bits", view, "How many bits did the **last** answer give you?", explanation),
        answer=gained,
        workings=bits_workings(before, after),
        mistakes=distinct(gained, mistakes),
    )


def best_question(view: View) -> PickQuestion:
    """Some question must divide the view's candidates."""
    splits = view.best_questions()
    best = splits[0]

    def cutting_off(size: int) -> list[str]:
        return [str(split.question) for split in splits if smaller_part(split) == size]

    mistakes = [Mistake("no-news", cutting_off(0), "You know that answer already, so it gives 0 bits.")]
    for size in range(1, smaller_part(best)):
        cut = f"That cuts the cards into {size} and {len(view.candidates) - size}. Another cut is more even."
        label = "nearly-even" if size == smaller_part(best) - 1 else "long-shot"
        mistakes.append(Mistake(label, cutting_off(size), cut))
    explanation = (
        f"{_narrowing(view)}\n\nThe most even cut gives the most. “{best.question.sentence}” cuts them into "
        f"{len(best.yes)} and {len(best.no)}, for {best.bits:.3f} bits, and no question does better."
    )
    prompt = "You may ask one more question. Which can be expected to give the most information?"
    return PickQuestion(
        **_task("best-question", view, prompt, explanation),
        answer=cutting_off(smaller_part(best)),
        mistakes=[mistake for mistake in mistakes if mistake.answer],
    )


def smaller_part(split: Split) -> int:
    return min(len(split.yes), len(split.no))


def valid(view: View, claim: Claim) -> Choice:
    """One conclusion, which follows or does not."""

    def verdict_from(cards: CardSet) -> str:
        return "valid" if cards <= claim.cards else "invalid"

    right, mistakes = verdict_from(view.candidates), _misread(view, verdict_from)
    if view.candidates & claim.cards:
        mistakes.insert(0, _possible_for_certain("valid"))
    prompt = f"The table and the answers are the premises. The conclusion is: **{claim.sentence}**"
    return Choice(
        **_task("valid", view, prompt, f"{_narrowing(view)}\n\n{_whether_it_follows(view, claim)}"),
        options={"valid": "Valid: the conclusion must be true.", "invalid": "Not valid: it could be false."},
        answer=right,
        mistakes=distinct(right, mistakes),
    )


def which_valid(view: View, claims: Sequence[Claim]) -> Choice:
    """Several conclusions, of which at least one follows. Tossing a coin is then of little use."""
    keyed = dict(zip(ascii_lowercase, claims, strict=False))

    def those(test: Callable[[Claim], object]) -> tuple[str, ...]:
        return tuple(key for key, claim in keyed.items() if test(claim))

    def following_from(cards: CardSet) -> tuple[str, ...]:
        return those(lambda claim: cards <= claim.cards)

    left = view.candidates
    mistakes = [
        Mistake(
            "converse",
            those(lambda claim: left <= claim.cards or (claim.converse and left <= claim.converse)),
            '"If A, then B" does not give "if B, then A". Test each on its own.',
        ),
        _possible_for_certain(those(lambda claim: left & claim.cards)),
        *(mistake for mistake in _misread(view, following_from) if mistake.answer),
    ]
    prompt = "The table and the answers are the premises. Tick every conclusion that follows validly."
    reasons = (f"**{claim.sentence}** {_whether_it_follows(view, claim)}" for claim in claims)
    return Choice(
        **_task("valid", view, prompt, "\n\n".join([_narrowing(view), *reasons])),
        options={key: claim.sentence for key, claim in keyed.items()},
        answer=following_from(left),
        mistakes=distinct(following_from(left), mistakes),
    )


def _possible_for_certain(answer: object) -> Mistake:
    words = "That it could be true is not enough. Look for a card that fits the answers and breaks it."
    return Mistake("possible-for-certain", answer, words)


def _whether_it_follows(view: View, claim: Claim) -> str:
    if breaking := view.candidates - claim.cards:
        return f"Not valid: the {breaking[0].symbol} fits every premise, and makes the conclusion false."
    return "Valid: it is true of every card that is left."


def _task(kind: str, view: View, prompt: str, explanation: str) -> dict[str, Any]:
    """The fields that all kinds fill in alike."""
    rule = "" if view.rules.overhearing else "At this table, only the answers to your own questions count. "
    title = TITLES[kind]
    return {"id": kind, "title": title, "view": view, "prompt": rule + prompt, "explanation": explanation}


def _misread(view: View, measure: Callable[[CardSet], object]) -> list[Mistake]:
    """What each usual misreading would answer. One that leaves no card would be noticed."""
    slips = [*misreadings(view), not_turned_around(view)]
    return [slip._replace(answer=measure(slip.answer)) for slip in slips if slip.answer]


def _narrowing(view: View) -> str:
    """From the unseen cards to the candidates, one answer at a time."""
    telling = [answer for answer in view.answers if view.rules.tells(view.me, answer.question)]
    sentences = [
        f"{len(view.unseen)} cards are {'neither in sight nor won' if view.won else 'out of sight'}.",
        *(step.sentence for step in steps(view, telling)),
    ]
    if 1 < len(view.candidates) <= _MOST_LISTED:
        sentences.append(f"They are the {card_listing(view.candidates)}.")
    return " ".join(sentences)
