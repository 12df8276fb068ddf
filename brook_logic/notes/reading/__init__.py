"""Reading notes as people write them.

1. `pieces` and `tables` get the text out, each piece with its line and its context.
2. `survey` finds the names, and `tagging` tags the words, by the vocabulary in `words.toml`.
   Patterns over the tags are written as in "NAME HOLD CARD": see `lexicon`.
3. `scanning` makes `facts` of the tags, in one way for every layout.
4. `rounds` makes records of the facts.
5. All along, the `ledger` keeps what is in doubt, what is assumed, and what is passed over.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from brook_logic.house_rules import HouseRules
from brook_logic.notes.files import split_lines
from brook_logic.notes.problems import refusal
from brook_logic.notes.reading.ledger import Ledger
from brook_logic.notes.reading.pieces import MOST_PIECES, TOO_MANY, LineReader, Piece, unwrapped, visible
from brook_logic.notes.reading.rounds import rounds_of
from brook_logic.notes.reading.rounds.places import LOST_SUITS
from brook_logic.notes.reading.rules import without_rules
from brook_logic.notes.reading.scanning import facts_in
from brook_logic.notes.reading.survey import Survey
from brook_logic.notes.reading.tables import find_table
from brook_logic.notes.records import Notes
from brook_logic.relations import Relation


def read_notes(
    text: str,
    relations: Iterable[Relation] = (),
    chosen: Mapping[str, int] | None = None,
    overhearing: bool | None = None,
) -> Notes:
    """The rounds, with each doubt that `chosen` does not settle. `relations` are for saved games."""
    lines, ledger = split_lines(text), Ledger(chosen or {})
    override: dict[str, Any] = {} if overhearing is None else {"overhearing": overhearing}
    if next(line for line in lines if line.strip()).lstrip().startswith("brook-game"):
        # A saved game is replayed by the engine, which other notes need not wait for.
        from brook_logic.notes.saved_game.as_notes import read_notes as read_saved_game

        saved = read_saved_game("\n".join(lines), relations)
        return saved._replace(rules=replace(saved.rules, **override))
    stated: dict[str, Any] = {}
    pieces = [
        piece for whole in unwrapped(_pieces(lines)) if (piece := without_rules(whole, stated, ledger)).text
    ]
    survey, rules = Survey(pieces), HouseRules(**stated | override)
    rounds = rounds_of(facts_in(pieces, survey, ledger), survey, rules, ledger)
    if not any(len(round_.seats) > 1 for round_ in rounds):
        raise refusal('The notes do not say who played. Give the cards in sight, as in "Ana 7S, Ben 9D".')
    if not any(round_.guesses for round_ in rounds):
        # The first line may be a title, such as "Guess who?".
        for piece in [
            piece
            for piece in pieces[1:]
            if re.search(r"(?i)\b(guessed|my guess)\b(?! was forced| forced)", piece.text)
        ][:1]:
            ledger.unclear(piece.line, piece.text, 'No guess was found. If there was one, write "guess 8S".')
    doubts = tuple(sorted(ledger.doubts.values(), key=lambda doubt: doubt.line))
    passed_over, assumptions = tuple(sorted(ledger.passed_over)), tuple(ledger.assumptions)
    has_lost_suits = len(re.findall(r"(?:10|[2-9AJQK])\?\??[,;\t\r\n]", text[:100_000])) > 1
    warnings = (LOST_SUITS,) * (has_lost_suits and not re.search("[♣♦♥♠]", text))
    return Notes(rounds, rules, warnings, doubts, passed_over, assumptions)


def _pieces(lines: list[str]) -> Iterator[Piece]:
    if sum(map(bool, lines)) > MOST_PIECES:
        raise refusal(TOO_MANY)
    lines = [line and visible(line) for line in lines]
    # A "#" begins a comment only in notes of the plain form. Elsewhere it may begin a heading.
    reader = LineReader(
        any(line.lstrip("-*•> ")[:8].lower().startswith(("seats", "players:")) for line in lines)
    )
    at = count = 0
    while at < len(lines):
        at, pieces = find_table(lines, at) or (at + 1, reader.pieces(at + 1, lines[at]))
        if (count := count + len(pieces)) > MOST_PIECES:
            raise refusal(TOO_MANY)
        yield from pieces
