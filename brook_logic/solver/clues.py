"""What an answer says about my card, in words: "higher than the 7♠", "a spade", "even"."""

from functools import cache

from brook_logic import relations
from brook_logic.cards import ALL, Card
from brook_logic.questions import Answer
from brook_logic.solver.facts import Facts


def clue(view: Facts, answer: Answer) -> str:
    """The words that complete "My card is ...". For an answer about two cards in sight, what it claims."""
    question = answer.question
    relation, negation = question.relation, "" if answer.yes else "not "
    other_seat = question.other_than(view.me)
    if other_seat is None:
        asker, target = view.visible[question.asker], view.visible[question.target]
        return f"the {asker.symbol} is {negation}{relation.phrase} the {target.symbol}"
    other = view.visible[other_seat]
    # The words are chosen by the cards that they describe, so they cannot disagree with the relation.
    if words := _descriptions(other, answer.yes).get(answer.allows(view.me, other)):
        return words
    if question.asker == view.me:
        return f"{negation}{relation.phrase} the {other.symbol}"
    return f"a card that the {other.symbol} is {negation}{relation.phrase}"


@cache
def _descriptions(other: Card, yes: bool) -> dict[int, str]:
    """Plain words for each set of cards that a built-in relation can pick out, next to `other`."""
    suit = f"a {other.suit[:-1]}"
    rank = other.name.split()[0]
    rank = f"{'an' if rank[0] in 'ae' else 'a'} {rank}"
    higher, lower = f"higher than the {other.symbol}", f"lower than the {other.symbol}"
    both_ways = [
        (relations.COLOR, other.color, "black" if other.color == "red" else "red"),
        (relations.PARITY, other.parity, "even" if other.parity == "odd" else "odd"),
        (relations.SUIT, suit, f"not {suit}"),
        (relations.RANK, rank, f"not {rank}"),
        (relations.HIGHER, higher, f"at most as high as the {other.symbol}" if yes else f"not {higher}"),
        (relations.LOWER, lower, f"at least as high as the {other.symbol}" if yes else f"not {lower}"),
    ]
    descriptions = {}
    for relation, if_so, if_not in both_ways:
        descriptions[relation.askers[other]] = if_so
        descriptions[ALL ^ relation.askers[other]] = if_not
    return descriptions
