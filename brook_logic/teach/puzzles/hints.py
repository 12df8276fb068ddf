"""Help with a puzzle: hints from the student's own grid, the mistake behind a guess, and the proof."""

from collections.abc import Iterator
from typing import NamedTuple

from brook_logic._support.wording import card_listing, count
from brook_logic.cards import Card, CardSet
from brook_logic.questions import Answer
from brook_logic.relations import HIGHER, LOWER, PARITY
from brook_logic.solver.clues import clue
from brook_logic.solver.view import View
from brook_logic.teach.exercises.exercise import RIGHT, UNEXPLAINED, Mark, Mistake
from brook_logic.teach.exercises.misreadings import misreadings, not_turned_around
from brook_logic.teach.puzzles.grades import COMPARISONS, Technique, allowed_by, other_seat, techniques_in
from brook_logic.teach.puzzles.puzzle import Puzzle


class Hint(NamedTuple):
    words: str
    position: int | None = None
    """Where the answer that it is about stands in the view."""
    cards: CardSet = CardSet()
    """Cards to point at."""


def hints(puzzle: Puzzle, standing: CardSet) -> list[Hint]:
    """Ever plainer hints at the next step, for a student who has not crossed out the cards in `standing`."""
    view = puzzle.view
    if puzzle.solution not in standing:
        return [Hint("You have crossed out a card that nothing rules out. Undo your moves, checking each.")]
    for position in puzzle.verdict.positions:
        answer = view.answers[position]
        if to_cross := standing - allowed_by(view, answer):
            meaning = _meaning(view, position)
            return [
                Hint(f"Look at answer {position + 1}. {_how_to_read(view, answer)}", position),
                Hint(f"{meaning} Cross out every card that breaks this.", position),
                Hint(f"{meaning} That rules out {_ringed(to_cross)}.", position, to_cross),
            ]
    for cards, nudge, reason in (
        (view.visible.values(), "Look round the table: the deck has only one of each card.", "Others hold"),
        (view.won, "Look at the cards that have been won.", "The deck no longer has"),
    ):
        if to_cross := standing & cards:
            return [Hint(nudge), Hint(f"{reason} the {card_listing(to_cross)}.", cards=to_cross)]
    return [Hint("Only one card is left, so it must be yours. Check it.")]


def mark_guess(puzzle: Puzzle, guess: Card) -> Mark:
    """Whether the guess is right; and if not, what rules it out and the likely mistake."""
    view = puzzle.view
    if guess is puzzle.solution:
        return RIGHT
    broken = [answer for answer in view.answers if guess not in allowed_by(view, answer)]
    if guess in view.won:
        return Mark("forgot-won", f"The {guess.symbol} has been won, so it is out of the deck.")
    for seat, card in view.visible.items():
        if card is guess:
            return Mark("forgot-in-sight", f"Look round the table: {seat} holds the {guess.symbol}.")
    number = view.answers.index(broken[0]) + 1
    reason = f"Answer {number} rules it out: your card is {clue(view, broken[0])}."
    # A mistake is named only if it accounts for every answer that the guess breaks.
    for mistake in _likely_mistakes(view.with_answers(broken)):
        if guess in mistake.answer:
            return Mark(mistake.label, f"{reason} {mistake.message}")
    return Mark(UNEXPLAINED, reason)


def proof_sentences(puzzle: Puzzle) -> Iterator[str]:
    """The shortest proof: first the cards that are face up, and then one answer at a time."""
    view, verdict = puzzle.view, puzzle.verdict
    face_up = "in sight and the won cards" if view.won else "in sight"
    yield f"Cross out the cards {face_up}. That leaves {count(len(view.unseen), 'card')}."
    for position, (_, left, _) in zip(verdict.positions, verdict.steps, strict=True):
        outcome = count(len(left), "card") if len(left) > 1 else f"only the {puzzle.solution.symbol}"
        yield f"{_meaning(view, position)} That leaves {outcome}."


def _meaning(view: View, position: int) -> str:
    return f"Answer {position + 1} says that your card is {clue(view, view.answers[position])}."


def _likely_mistakes(view: View) -> Iterator[Mistake]:
    """The narrowest explanations first: nearly any wrong card fits somebody who misheard an answer."""
    usual = {mistake.label: mistake for mistake in misreadings(view)}
    yield from (usual[label] for label in ("ace-high", "queen-odd", "ties"))
    yield not_turned_around(view)
    yield usual["no-as-yes"]


def _how_to_read(view: View, answer: Answer) -> str:
    relation, seat = answer.question.relation, other_seat(view, answer)
    tips = [f"{seat} holds the {view.visible[seat].symbol}."]
    if Technique.TURN_AROUND in techniques_in(view, answer):
        tips.append(f"It was {seat} who asked, so say it again from your side.")
    if not answer.yes:
        tips.append("A no keeps the cards that a yes would have ruled out.")
    if relation in COMPARISONS:
        tips.append(f"Equal ranks would get a {'no' if relation in (HIGHER, LOWER) else 'yes'}.")
    if relation is PARITY:
        tips.append("Parity is odd or even: A, J and K are odd, and Q is even.")
    return " ".join(tips)


def _ringed(cards: CardSet) -> str:
    return f"the {card_listing(cards)}" if len(cards) <= 4 else f"the {count(len(cards), 'ringed card')}"
