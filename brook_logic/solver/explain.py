"""A verdict in sentences."""

from collections.abc import Iterator, Sequence

from brook_logic._support.wording import capital, card_listing, count, listing
from brook_logic.cards import Card, CardSet
from brook_logic.questions import Answer
from brook_logic.solver.clues import clue
from brook_logic.solver.verdict import Kind, Step, Verdict, clash, mends, own_answers_only
from brook_logic.solver.view import View

_MOST_CARDS_LISTED = 12


def explain(verdict: Verdict) -> Iterator[str]:
    """A headline, and then the reasons."""
    match verdict.kind:
        case Kind.FORCED:
            return _forced(verdict)
        case Kind.POSSIBLE:
            return _possible(verdict)
        case Kind.IMPOSSIBLE:
            return _impossible(verdict)
        case _:
            return contradiction(verdict.view, verdict.guess)


def steps(view: View, answers: Sequence[Answer]) -> tuple[Step, ...]:
    """What each of these answers leaves, taken in turn."""
    found: list[Step] = []
    for answer, left in zip(answers, view.with_answers(answers).history()[1:], strict=True):
        if view.me in (answer.question.asker, answer.question.target):
            sentence = f"{capital(clue(view, answer))} leaves {_how_many(left, first=not found)}."
        else:
            sentence = f'"{answer}" says that {clue(view, answer)}, which anyone can see is false.'
        found.append(Step(answer, left, sentence))
    return tuple(found)


def why_not(view: View, card: Card) -> str:
    """Why a card that is not a candidate cannot be mine."""
    if card in view.won:
        return f"The {card.symbol} has been won, so it is out of the deck."
    for seat, held in view.visible.items():
        if held is card:
            return f"The {card.symbol} is in sight: {seat} holds it."
    answer = view.ruled_out_by(card)
    if answer is None:
        return f"Nothing rules out the {card.symbol}."
    if view.me not in (answer.question.asker, answer.question.target):
        return steps(view, [answer])[0].sentence
    return f'"{answer}" means that the card is {clue(view, answer)}, which rules out the {card.symbol}.'


def contradiction(view: View, guess: Card | None) -> Iterator[str]:
    """Which answers clash, and which single flips would mend them."""
    clashing = [view.answers[position] for position in clash(view)]
    yield "Contradictory: these answers cannot all be true."
    yield from (step.sentence for step in steps(view, clashing))
    found = mends(view)
    for mend in found:
        left = _how_many(mend.view.candidates, first=True)
        outcome = f", and the {guess.symbol} would be {mend.view.check(guess).kind}" if guess else ""
        question, other = mend.answer.question, mend.answer.flipped().word
        yield f'If the answer to "{question}" was really {other}, that leaves {left}{outcome}.'
    if not found:
        yield "Changing any one answer is not enough, so check the cards too."


def _forced(verdict: Verdict) -> Iterator[str]:
    view, guess = verdict.view, verdict.guess.symbol
    yield f"Forced: the card must be the {guess}."
    if not verdict.proof:
        yield "Every other card is in sight or won, so no answer is needed."
        return
    yield f"{len(view.unseen)} cards are {'neither in sight nor won' if view.won else 'out of sight'}."
    yield from (step.sentence for step in verdict.steps)
    if verdict.needs_overhearing:
        overheard = listing(f'"{answer}"' for answer in verdict.proof if answer.question.asker != view.me)
        left = count(len(own_answers_only(view).candidates), "card")
        yield f"This needs overhearing ({overheard}): without other people's questions, {left} would remain."


def _possible(verdict: Verdict) -> Iterator[str]:
    guess, others = verdict.guess, verdict.candidates - verdict.guess
    yield f"Possible, but not forced: the {guess.symbol} has 1 chance in {len(verdict.candidates)}."
    if len(others) <= _MOST_CARDS_LISTED:
        yield f"The card could also be the {card_listing(others, 'or')}."
    else:
        examples = card_listing(CardSet(list(others)[:: len(others) // 3 + 1]), "or")
        yield f"It could also be any of {len(others)} other cards, such as the {examples}."
    split = verdict.telling_question
    if split is None:
        yield "None of the seven standard questions could tell these cards apart."
        return
    word, left = ("yes", split.yes) if guess in split.yes else ("no", split.no)
    asking, outcome = f'Asking "{split.question.sentence}"', f"leaves {_how_many(left, first=True)}"
    if len(verdict.candidates) == 2:
        yield f"{asking} would have settled it: a {word} {outcome}."
    else:
        other = "no" if word == "yes" else "yes"
        yield f"{asking} would have tested it: a {other} rules it out, and a {word} {outcome}."


def _impossible(verdict: Verdict) -> Iterator[str]:
    yield f"Impossible: the card cannot be the {verdict.guess.symbol}."
    yield why_not(verdict.view, verdict.guess)
    if verdict.needs_overhearing:
        yield "This needs overhearing: only somebody else's question rules it out."
    yield f"The answers leave {_how_many(verdict.candidates, first=True)}."


def _how_many(cards: CardSet, first: bool) -> str:
    if len(cards) == 1:
        return f"only the {card_listing(cards)}"
    if not cards:
        return "no card at all"
    return count(len(cards), "card") if first else str(len(cards))
