"""A verdict in sentences."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from brook_logic._support.wording import capital, card_listing, count, listing
from brook_logic.cards import Card, CardSet
from brook_logic.questions import Answer
from brook_logic.solver.clues import clue
from brook_logic.solver.facts import Facts
from brook_logic.solver.splits import telling_question
from brook_logic.solver.verdict import Kind, clash, judge, mends, needs_overhearing, own_answers_only, prove

_MOST_CARDS_LISTED = 12


class Step(NamedTuple):
    """One answer of a proof, the cards left after it, and the sentence that says so."""

    answer: Answer
    left: CardSet
    sentence: str


def explain(view: Facts, guess: Card) -> Iterator[str]:
    """A headline, and then the reasons."""
    match judge(view, guess):
        case Kind.FORCED:
            return _forced(view, guess)
        case Kind.POSSIBLE:
            return _possible(view, guess)
        case Kind.IMPOSSIBLE:
            return _impossible(view, guess)
        case _:
            return contradiction(view, guess)


def steps(view: Facts, answers: Sequence[Answer]) -> tuple[Step, ...]:
    """What each of these answers leaves, taken in turn."""
    found: list[Step] = []
    for answer, left in zip(answers, view.with_answers(answers).history()[1:], strict=True):
        if answer.question.other_than(view.me):
            sentence = f"{capital(clue(view, answer))} leaves {_how_many(left, first=not found)}."
        else:
            sentence = f'"{answer}" says that {clue(view, answer)}, which anyone can see is false.'
        found.append(Step(answer, left, sentence))
    return tuple(found)


def why_not(view: Facts, card: Card) -> str:
    """Why a card that is not a candidate cannot be mine."""
    if card in view.won:
        return f"The {card.symbol} has been won, so it is out of the deck."
    for seat, held in view.visible.items():
        if held is card:
            return f"The {card.symbol} is in sight: {seat} holds it."
    answer = view.ruled_out_by(card)
    if answer is None:
        return f"Nothing rules out the {card.symbol}."
    if not answer.question.other_than(view.me):
        return steps(view, [answer])[0].sentence
    return f'"{answer}" means that the card is {clue(view, answer)}, which rules out the {card.symbol}.'


def contradiction(view: Facts, guess: Card | None) -> Iterator[str]:
    """Which answers clash, and which single flips would mend them."""
    clashing = [view.answers[position] for position in clash(view)]
    yield "Contradictory: these answers cannot all be true."
    yield from (step.sentence for step in steps(view, clashing))
    found = mends(view)
    for mend in found:
        left = _how_many(mend.view.candidates, first=True)
        outcome = f", and the {guess.symbol} would be {judge(mend.view, guess)}" if guess else ""
        question, other = mend.answer.question, mend.answer.flipped().word
        yield f'If the answer to "{question}" was really {other}, that leaves {left}{outcome}.'
    if not found:
        yield "Changing any one answer is not enough, so check the cards too."


def _forced(view: Facts, guess: Card) -> Iterator[str]:
    proof = [view.answers[position] for position in prove(view, guess)]
    yield f"Forced: the card must be the {guess.symbol}."
    if not proof:
        yield "Every other card is in sight or won, so no answer is needed."
        return
    yield f"{len(view.unseen)} cards are {'neither in sight nor won' if view.won else 'out of sight'}."
    yield from (step.sentence for step in steps(view, proof))
    if needs_overhearing(view, guess):
        overheard = listing(f'"{answer}"' for answer in proof if answer.question.asker != view.me)
        left = count(len(own_answers_only(view).candidates), "card")
        yield f"This needs overhearing ({overheard}): without other people's questions, {left} would remain."


def _possible(view: Facts, guess: Card) -> Iterator[str]:
    others = view.candidates - guess
    yield f"Possible, but not forced: the {guess.symbol} has 1 chance in {len(view.candidates)}."
    if len(others) <= _MOST_CARDS_LISTED:
        yield f"The card could also be the {card_listing(others, 'or')}."
    else:
        examples = card_listing(CardSet(list(others)[:: len(others) // 3 + 1]), "or")
        yield f"It could also be any of {len(others)} other cards, such as the {examples}."
    split = telling_question(view, guess)
    if split is None:
        yield "None of the seven standard questions could tell these cards apart."
        return
    word, left = ("yes", split.yes) if guess in split.yes else ("no", split.no)
    asking, outcome = f'Asking "{split.question.sentence}"', f"leaves {_how_many(left, first=True)}"
    if len(view.candidates) == 2:
        yield f"{asking} would have settled it: a {word} {outcome}."
    else:
        other = "no" if word == "yes" else "yes"
        yield f"{asking} would have tested it: a {other} rules it out, and a {word} {outcome}."


def _impossible(view: Facts, guess: Card) -> Iterator[str]:
    yield f"Impossible: the card cannot be the {guess.symbol}."
    yield why_not(view, guess)
    if needs_overhearing(view, guess):
        yield "This needs overhearing: only somebody else's question rules it out."
    yield f"The answers leave {_how_many(view.candidates, first=True)}."


def _how_many(cards: CardSet, first: bool) -> str:
    if len(cards) == 1:
        return f"only the {card_listing(cards)}"
    if not cards:
        return "no card at all"
    return count(len(cards), "card") if first else str(len(cards))
