"""Reading notes as people write them.

1. `pieces` and `tables` get the text out, each piece with its line and its context.
2. `survey` finds the names, and `tagging` tags the words, by the `lexicon`.
3. `scanning` makes `facts` of the tags, with `questions` and `mentions`.
4. `rounds` makes records of the facts, with `seating`, `places` and `answers`.
5. All along, the `ledger` keeps what is in doubt, what is assumed, and what is passed over.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from brook_logic.notes.files import split_lines
from brook_logic.notes.problems import refusal
from brook_logic.notes.reading.ledger import Ledger
from brook_logic.notes.reading.pieces import LineReader, Piece, visible
from brook_logic.notes.reading.rounds import rounds_of
from brook_logic.notes.reading.rules import RuleBook
from brook_logic.notes.reading.scanning import Scanner
from brook_logic.notes.reading.survey import survey, without_legend
from brook_logic.notes.reading.tables import find_table
from brook_logic.notes.reading.tagging import Tagger
from brook_logic.notes.records import Notes
from brook_logic.relations import Relation

MOST_PIECES = 400_000
_TOO_MANY = (
    f"The notes are over the limit of {MOST_PIECES:,} lines and cells. Check that this is the right file."
)


def read_notes(
    text: str,
    relations: Iterable[Relation] = (),
    chosen: Mapping[str, int] | None = None,
    overhearing: bool | None = None,
) -> Notes:
    """The rounds in the text, with every doubt that `chosen` does not settle.

    Only a saved game can use one's own `relations`. `overhearing` overrides the notes' rule.
    """
    lines = split_lines(text)
    override = {} if overhearing is None else {"overhearing": overhearing}
    if next(line for line in lines if line.strip()).lstrip().startswith("brook-game"):
        # A saved game is replayed by the engine, which other notes need not wait for.
        from brook_logic.notes.saved_game.as_notes import read_notes as read_saved_game

        saved = read_saved_game("\n".join(lines), relations)
        return saved._replace(rules=replace(saved.rules, **override))
    if sum(map(bool, lines)) > MOST_PIECES:
        raise refusal(_TOO_MANY)
    ledger = Ledger(chosen or {})
    book = RuleBook(ledger)
    pieces = [piece for piece in map(book.without_rules, _pieces(list(map(visible, lines)))) if piece.text]
    found, rules = survey(pieces), replace(book.rules, **override)
    scanner = Scanner(Tagger(found.names, found.legend, found.my_name), ledger)
    for piece in pieces:
        scanner.read(without_legend(piece, found.legend))
    rounds = rounds_of(scanner.facts, found, rules, ledger)
    if not any(len(round_.seats) > 1 for round_ in rounds):
        raise refusal('The notes do not say who played. Give the cards in sight, as in "Ana 7S, Ben 9D".')
    doubts = sorted(ledger.doubts.values(), key=lambda doubt: doubt.line)
    return Notes(
        rounds, rules, (), tuple(doubts), tuple(sorted(ledger.passed_over)), tuple(ledger.assumptions)
    )


def _pieces(lines: list[str]) -> Iterator[Piece]:
    # A "#" begins a comment only in notes of the plain form. Elsewhere it may begin a heading, or a number.
    reader = LineReader(
        has_comments=any(line.lstrip("-*•> ").lower().startswith(("seats", "players:")) for line in lines)
    )
    at = count = 0
    while at < len(lines):
        at, pieces = find_table(lines, at) or (at + 1, list(reader.pieces(at + 1, lines[at])))
        if (count := count + len(pieces)) > MOST_PIECES:
            raise refusal(_TOO_MANY)
        yield from pieces
