"""Lines about one seat: what it guessed ("Ana guesses 7H"), or what it held ("my card was 8S")."""

from collections.abc import Iterator
from typing import NamedTuple

from brook_logic.notes.problems import LineError
from brook_logic.notes.reading.card_notes import cards_described
from brook_logic.notes.reading.names import Names, after_possessive
from brook_logic.notes.reading.sentences import speakers
from brook_logic.notes.reading.words import Words, vocabulary
from brook_logic.notes.records import ME
from brook_logic.wording import listing

_GUESSES = vocabulary("guess guesses guessed guessing")
_HOLDS = vocabulary("has had held holds")
_BETWEEN = vocabulary(", ; | :")


class Statement(NamedTuple):
    seat: str
    is_guess: bool
    rest: Words
    """The words that should name the card."""


def read_statement(said: Words, names: Names, poster: str | None) -> Statement | None:
    """`poster` is the seat that posted the line in a chat, if that is known."""
    found = {
        statement
        for speaker, start in ((poster, 0), *speakers(said, names))
        for statement in _statements(said, start, names, speaker)
    }
    if len(found) > 1:
        seats = listing(sorted({statement.seat for statement in found}), "or")
        raise LineError(f"this could be about {seats}. Write the whole name.")
    return found.pop() if found else None


def _statements(said: Words, start: int, names: Names, speaker: str | None) -> Iterator[Statement]:
    first = said[start] if start < len(said) else ""
    subjects: list[tuple[str | None, int]] = [(speaker or names.me, start)]
    if first in ("i", "my", "mine", "final"):
        subjects.append((speaker or names.me, start + 1))
    subjects += names.at(said, start)
    for seat, name_end in subjects:
        end = after_possessive(said, name_end) if name_end > start else name_end
        is_about_card = "card" in said[name_end:end] or (first == "mine" and name_end > start)
        end += name_end > start and end < len(said) and said[end] in _BETWEEN - {":"}
        verb, rest = said[end] if end < len(said) else "", said[end + 1 :]
        is_guess = verb in _GUESSES
        is_card = (verb in _HOLDS and end > start) or (is_about_card and verb in ("was", ":"))
        # Chat has lines such as "I had fun", and "Ana has red?" is a question.
        if not (is_guess or (is_card and cards_described(rest) and rest and "?" not in rest)):
            continue
        if seat is None:
            raise LineError(
                'this does not say whose it is, and no seat is called "me". '
                f'Write "{names.seats[0]} guesses 7H".'
                if names.seats
                else 'this does not say whose it is. Write "Ana guesses 7H".'
            )
        if first == ME and speaker not in (None, ME):
            raise LineError(
                f'{speaker} is speaking, so "me" could be {speaker} or the note-taker. Use a name or "I".'
            )
        yield Statement(seat, is_guess, rest[1:] if rest[:1] in (("is",), ("was",)) else rest)
