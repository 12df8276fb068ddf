"""A saved game as notes, for `brook check`."""

from collections.abc import Iterable, Iterator

from brook_logic import game
from brook_logic.cards import CardSet
from brook_logic.notes.records import Guess, NotedAnswer, Notes, Round, Seat
from brook_logic.notes.saved_game.replay import Reader
from brook_logic.relations import Relation


def read_notes(text: str, relations: Iterable[Relation] = ()) -> Notes:
    reader = Reader(text, relations)
    lines = iter([line.number for line in reader.replay()])
    return Notes(tuple(_noted(played, lines) for played in reader.game.rounds), reader.game.rules)


def _noted(played: game.Round, lines: Iterator[int]) -> Round:
    """`lines` gives the line of the round's heading, and then that of each of its moves."""
    heading, deal = next(lines), played.deal
    return Round(
        played.number,
        tuple(Seat(seat, CardSet(card), heading) for seat, card in deal.items()),
        tuple(NotedAnswer(question, yes, next(lines)) for question, yes in played.answers),
        tuple(Guess(seat, card, next(lines), card is deal[seat]) for seat, card in played.guesses),
        played.won,
        played.overtime,
        heading,
    )
