"""The cards that a player's could be, whatever cards the notes lack."""

from brook_logic.cards import CardSet
from brook_logic.notes.judging.sight import Sight


def candidates_in(sight: Sight) -> CardSet:
    """The cards that mine could be, were none of the open guesses right."""
    if all(seat.card for seat in sight.others):
        return sight.known_part()[0].candidates
    # Only missing cards need python-constraint, which is slow to import.
    from brook_logic.notes.judging.completions import Completions

    return Completions(sight).candidates
