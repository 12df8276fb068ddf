"""The shortcut that our listener takes, for its peers to take too."""

from collections.abc import Sequence

from brook_logic import Answer
from brook_logic.cards import ALL, CARDS


class Swaps:
    """One deal that fits shows many candidates: each card that could be swapped in at a single seat."""

    def __init__(self, seats: Sequence[str], answers: Sequence[Answer], deck: int) -> None:
        self._deck = deck
        self._answers = [
            (seats.index(question.asker), seats.index(question.target), question.relation, 0 if yes else ALL)
            for question, yes in answers
        ]

    def of(self, deal: list[int]) -> list[int]:
        """For each seat, the mask of the cards that fit with what this deal gives all the others."""
        cards = [CARDS[card] for card in deal]
        undealt = self._deck ^ sum([card.bit for card in cards])
        masks = [undealt | card.bit for card in cards]
        for asker, target, relation, negation in self._answers:
            masks[asker] &= relation.askers[cards[target]] ^ negation
            masks[target] &= relation.targets[cards[asker]] ^ negation
        return masks
