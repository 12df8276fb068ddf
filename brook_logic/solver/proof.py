"""The fewest answers that rule out a set of cards: a small set-cover problem, solved exactly."""

from collections.abc import Sequence


def fewest_answers(cards: int, allowed: Sequence[int]) -> tuple[int, ...]:
    """The positions of the fewest answers that between them rule out all of `cards`; the earliest, in a tie.

    `allowed` holds, for each answer, the mask of the cards that it allows. Together they must suffice.

    >>> fewest_answers(0b111, [0b110, 0b100, 0b011])
    (1, 2)
    """
    # Of answers that rule out the same cards, only the first can be in the earliest proof.
    first_to_rule_out: dict[int, int] = {}
    for position, mask in enumerate(allowed):
        if cards & ~mask:
            first_to_rule_out.setdefault(cards & ~mask, position)
    too_few: dict[int, int] = {}

    def enough(answers: int, left: int) -> bool:
        """Whether this many answers can rule out the cards that are left."""
        if not left:
            return True
        if answers <= too_few.get(left, 0):
            return False
        # Some answer must rule out the lowest card, so only those that do need trying.
        lowest = left & -left
        for ruled_out in first_to_rule_out:
            if ruled_out & lowest and enough(answers - 1, left & ~ruled_out):
                return True
        too_few[left] = answers
        return False

    # Find how few will do. Then take each earliest answer that still lets that few do.
    needed = next(answers for answers in range(len(allowed) + 1) if enough(answers, cards))
    proof: list[int] = []
    for ruled_out, position in first_to_rule_out.items():
        if ruled_out & cards and enough(needed - len(proof) - 1, cards & ~ruled_out):
            proof.append(position)
            cards &= ~ruled_out
    return tuple(proof)
