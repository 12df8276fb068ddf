"""Lines about one seat: what it guessed ("Ana guesses 7H"), or what it held ("my card was 8S")."""

from collections.abc import Iterator
from typing import NamedTuple

from brook_logic._support.wording import listing
from brook_logic.notes.problems import LineError
from brook_logic.notes.reading.answers import MARKS
from brook_logic.notes.reading.card_notes import cards_described, starts_with_a_card
from brook_logic.notes.reading.names import Names, after_possessive
from brook_logic.notes.reading.voices import Voice, voices
from brook_logic.notes.reading.words import Words, trimmed, vocabulary
from brook_logic.notes.records import ME

_GUESSES = vocabulary("guess guesses guessed guessing")
_NAMES_A_CARD = vocabulary("said says called calls named names answer went goes")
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
        for voice in (Voice(poster, 0), *voices(said, names))
        for statement in _statements(said, voice.start, names, voice.speaker)
    }
    if len(found) > 1:
        seats = listing(sorted({statement.seat for statement in found}), "or")
        raise LineError(f"this could be about {seats}. Begin with the seat's whole name.")
    return found.pop() if found else None


def read_list(said: Words, names: Names, is_guess: bool) -> list[Statement] | None:
    """The entries in "me 8S, Ana 7H", as they stand under "Guesses:" or "Cards:"."""
    found: list[Statement] = []
    for entry in " ".join("," if word == ";" else word for word in said).split(","):
        parts = tuple(entry.split())
        if named := _named_first(parts, names, is_whole=is_guess):
            found.append(Statement(named[0], is_guess, named[1]))
        elif len(parts) == 2 and parts[1][0].isdigit() and len(seats := names.fitting(parts[:1])) == 1:
            found.append(Statement(seats[0], is_guess, parts[1:]))  # Its card will be refused, with advice.
        elif parts:
            return None
    return found


def _named_first(said: Words, names: Names, is_whole: bool = True) -> tuple[str, Words] | None:
    """The seat and the rest in "Ana 7H". "Jack H" is a card, even at a table with a Jack."""
    said = trimmed(said, MARKS)
    if starts_with_a_card(said):
        return None
    fits = starts_with_a_card if is_whole else cards_described
    found = [(seat, said[end:]) for seat, end in names.at(said, 0) if fits(said[end:])]
    return found[0] if len({seat for seat, _ in found}) == 1 else None


def _statements(said: Words, start: int, names: Names, speaker: str | None) -> Iterator[Statement]:
    first = said[start] if start < len(said) else ""
    subjects: list[tuple[str | None, int]] = [(speaker or names.me, start)]
    if first in ("i", "im", "my", "mine", "final"):
        subjects.append((speaker or names.me, start + 1))
    if said[start : start + 3] in (("i", "'", "m"), ("i", "'", "ll")):
        subjects.append((speaker or names.me, start + 3))
    if said[start : start + 2] == ("my", "final"):
        subjects.append((speaker or names.me, start + 2))
    # A speaker's "I" is never Ian.
    subjects += () if speaker and first == "i" else names.at(said, start)
    for seat, name_end in subjects:
        end = after_possessive(said, name_end) if name_end > start else name_end
        is_about_card = "card" in said[name_end:end] or (first == "mine" and name_end > start)
        end += name_end > start and end < len(said) and said[end] in _BETWEEN - {":"}
        verb, rest = said[end] if end < len(said) else "", said[end + 1 :]
        rest = rest[1:] if verb in ("went", "goes") and rest[:1] in (("with",), ("for",)) else rest
        is_guess = verb in _GUESSES or (verb in _NAMES_A_CARD and end > start and starts_with_a_card(rest))
        if is_guess and end == start and speaker is None and (named := _named_first(rest, names)):
            seat, rest = named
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
