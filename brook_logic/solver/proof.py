"""The fewest answers that rule out a set of cards: a small set-cover problem, solved exactly."""

from collections.abc import Sequence

from brook_logic.cards import ALL


def fewest_answers(cards: int, allowed: Sequence[int]) -> tuple[int, ...]:
    """The positions of the fewest answers that between them rule out all of `cards`; the earliest, in a tie.

    `allowed` holds, for each answer, the mask of the cards that it allows. Together they must suffice.
    """
    # Of answers that remove the same cards, only the first can be in the earliest proof.
    removes: dict[int, int] = {}
    once = twice = 0
    for position, mask in enumerate(allowed):
        # Most answers are about other people's cards, and a view marks those with ALL itself.
        if mask is not ALL and (removed := cards ^ cards & mask) and removed not in removes:
            if removed == cards:
                return (position,)
            removes[removed] = position
            twice |= once & removed
            once |= removed

    # An answer that alone removes some card is in every proof. Usually these are the whole of it.
    proof, alone = [], once ^ twice
    for removed, position in removes.items():
        if removed & alone:
            proof.append(position)
            cards ^= cards & removed
    if cards:
        proof += _search(cards, removes)
        proof.sort()
    return tuple(proof)


def _search(cards: int, removes: dict[int, int]) -> list[int]:
    """Find how few answers will do, then take each earliest answer that still lets that few do."""
    for mask, position in removes.items():
        if mask & cards == cards:
            return [position]
    masks = [mask for mask in removes if mask & cards]
    too_few: dict[int, int] = {}

    def enough(cards: int, answers: int) -> bool:
        if not cards:
            return True
        if answers <= too_few.get(cards, 0):
            return False
        # Some answer must remove the lowest card that is left, so only those need trying.
        lowest = cards & -cards
        if any(enough(cards & ~mask, answers - 1) for mask in masks if mask & lowest):
            return True
        too_few[cards] = answers
        return False

    needed = next(answers for answers in range(2, len(masks) + 1) if enough(cards, answers))
    chosen = []
    for mask in masks:
        if mask & cards and enough(cards & ~mask, needed - 1):
            chosen.append(removes[mask])
            cards &= ~mask
            needed -= 1
    return chosen
