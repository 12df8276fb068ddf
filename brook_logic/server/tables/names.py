"""What the seats are called, and how a game that has begun takes new names."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence

from brook_logic.game import Game
from brook_logic.game.starting import is_brook
from brook_logic.questions import Question
from brook_logic.server import limits
from brook_logic.server.visitors import unlike

_BOTS = ("Chip", "Cog", "Dot", "Bit", "Volt", "Nand", "Pixel", "Relay", "Byte", "Gizmo", "Xor", "Zero", "Ohm")


def free_name(name: str, taken: Iterable[str]) -> str:
    """The name, numbered if a game would take it for one of the others.

    >>> free_name("\uff33am", ["sam"])
    'Sam 2'
    """
    plain = " ".join(unicodedata.normalize("NFKC", name).split())
    return unlike(plain[: limits.NAME_LETTERS].strip(), taken)


def bot_names(how_many: int, taken: Iterable[str]) -> list[str]:
    others = {name.casefold() for name in taken}
    unused_first = sorted(_BOTS, key=lambda name: name.casefold() in others)
    return [unlike(name, others) for name in unused_first[:how_many]]


def renamed(game: Game, names: Sequence[str], bots: Mapping[int, str]) -> Game:
    """The same game with these names, clockwise. `bots` gives the strategies by seat number."""
    seats: list[str] = []
    for old, name in zip(game.seats, names, strict=True):
        seats.append(unlike(_in_place_of(old, name), seats))
    strategies = {seats[seat]: strategy for seat, strategy in bots.items()}
    if (tuple(seats), strategies) == (game.seats, game.bots):
        return game
    new = dict(zip(game.seats, seats, strict=True))
    copy = Game(seats, game.rules, strategies, game.seed)
    for played in game.rounds:
        copy = copy.deal(
            {new[seat]: card for seat, card in played.deal.items()},
            new[played.starter],
            [{new[seat]: card for seat, card in draw} for draw in played.draws],
        )
        for question, _ in played.answers:
            copy = copy.ask(Question(new[question.asker], question.relation, new[question.target]))
        for _, card in played.guesses:
            copy = copy.guess(card)
    return copy


def _in_place_of(old: str, name: str) -> str:
    """Who is called Brook decides who starts, so that must not change within a game.

    >>> _in_place_of("Brook", "Ana"), _in_place_of("Ana", "Brook")
    ('Brook (Ana)', '(Brook)')
    """
    if is_brook(old) == is_brook(name):
        return name
    return f"Brook ({name})" if is_brook(old) else f"({name})"
