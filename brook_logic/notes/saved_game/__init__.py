"""Saving a game at any point, and loading it again."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import suppress
from secrets import token_hex

from brook_logic._support.arguments import wrong_kind
from brook_logic._support.paths import given_path
from brook_logic.errors import BrookError, LimitError
from brook_logic.game import Game, Round
from brook_logic.game.game import require_game
from brook_logic.house_rules import USUAL_RULES, HouseRules
from brook_logic.notes.files import LONGEST_LINE, read_file
from brook_logic.notes.problems import MOST_BYTES
from brook_logic.notes.saved_game.lines import MAGIC, NUMBERS, SWITCHES, VERSION, spelled
from brook_logic.notes.saved_game.replay import Reader
from brook_logic.relations import BUILT_IN, Relation

__all__ = ["SaveError", "from_text", "load_game", "save_game", "to_text"]


class SaveError(BrookError):
    """A game that could not be written. Any earlier file is as it was."""


def to_text(game: Game) -> str:
    """The game in the format `brook-game 1`. It shows every card, those of an unfinished round too."""
    require_game(game)
    lines = [*_table_lines(game), *(line for played in game.rounds for line in _round_lines(played))]
    text = "\n".join([*lines, "", "end", ""])
    if len(text.encode(errors="replace")) > MOST_BYTES or max(map(len, lines)) > LONGEST_LINE:
        raise LimitError(
            f"This game would not load again: a saved game is at most 5 MB, with {LONGEST_LINE:,} characters "
            "a line. Save an earlier position."
        )
    return text


def from_text(text: str, relations: Iterable[Relation] = ()) -> Game:
    """The game that `to_text` wrote. `relations` are any of the players' own that it used."""
    if not isinstance(text, str):
        raise wrong_kind(text, "from_text takes a saved game's text, as to_text gives it")
    reader = Reader(text, relations)
    for _ in reader.replay():
        pass
    return reader.game


def save_game(game: Game, path: str | os.PathLike[str]) -> None:
    """Write the game beside the file, and only then put it in the file's place."""
    text, file_path = to_text(game), given_path(path)
    draft = None
    try:
        target = file_path.resolve()
        draft = target.parent / f".brook-{token_hex(8)}.tmp"
        with draft.open("x", encoding="utf-8", newline="\n") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        if target.is_file():
            shutil.copymode(target, draft)
        draft.replace(target)
    except (OSError, RuntimeError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise SaveError(
            f'The game was not saved to "{path}": {cause}. Any earlier file is unchanged. '
            "Try another name or folder."
        ) from error
    finally:
        if draft is not None:
            with suppress(OSError):
                draft.unlink()


def load_game(path: str | os.PathLike[str], relations: Iterable[Relation] = ()) -> Game:
    return from_text(read_file(given_path(path)), relations)


def _table_lines(game: Game) -> Iterator[str]:
    yield f"{MAGIC} {VERSION}"
    yield _listed("table", map(spelled, game.seats))
    if game.rules != USUAL_RULES:
        yield _listed("rules", _unusual(game.rules))
    if game.bots:
        yield _listed("bots", (f"{spelled(seat)} {spelled(name)}" for seat, name in game.bots.items()))
    asked = {answer.question.relation.name for played in game.rounds for answer in played.answers}
    if own := sorted(asked - BUILT_IN.keys()):
        yield _listed("relations", map(spelled, own))
    yield f"seed: {game.seed}"


def _unusual(rules: HouseRules) -> Iterator[str]:
    for phrase, (field, value) in SWITCHES.items():
        if getattr(rules, field) == value:
            yield phrase
    for phrase, field in NUMBERS.items():
        if getattr(rules, field) != getattr(USUAL_RULES, field):
            yield f"{phrase} {getattr(rules, field)}"


def _round_lines(played: Round) -> Iterator[str]:
    yield ""
    yield f"round {played.number}{' overtime' if played.overtime else ''}"
    for draw in played.draws:
        yield _listed("draw", (f"{spelled(seat)} {card}" for seat, card in draw))
    yield f"starter: {spelled(played.starter)}"
    yield _listed("seats", (f"{spelled(seat)} {card}" for seat, card in played.deal.items()))
    yield _listed("won", map(str, played.won))
    for answer in played.answers:
        question = answer.question
        yield " ".join(
            [*map(spelled, (question.asker, question.relation.name, question.target)), answer.word]
        )
    for seat, card in played.guesses:
        yield f"{spelled(seat)} guesses {card}"


def _listed(label: str, entries: Iterable[str]) -> str:
    return f"{label}: {', '.join(entries) or 'none'}"
