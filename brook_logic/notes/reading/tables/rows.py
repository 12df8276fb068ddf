"""From a table's rows to pieces."""

import re
from collections.abc import Iterator

from brook_logic.notes.reading.lexicon import Tag, has
from brook_logic.notes.reading.pieces import Piece
from brook_logic.notes.reading.tables import columns as roles
from brook_logic.notes.reading.tables.columns import ASKER, OTHER, TARGET, Cell, Column, Row, tags_in

_ROUND = re.compile(r"(?i)(?:r\w*\s?)??(\d{1,9})(\W+overtime\W*)?")
_CARDS, _LAST = 0, 1000
"""A piece's turn: the cards come first, then the questions lap by lap, and then the guesses."""
_LABEL = "^SEE? (SELF? (GUESS|WON) | SELF SAY) (COMMON|MARK|SEE)* END"
_NO_NAME = "^CARD END | GUESS|SEE|ROUND|REVEAL | WON . | . (WON|SAY) | . TERM | TERM . | . BE END | .{7}"
_TWO_NAMES = "(WORD|SELF) (TO|OR|ASK) (WORD|SELF)"
_NO_QUESTION = "^(SELF? GUESS | (WORD|SELF) ASK (WORD|SELF)?) END"

Cells = list[tuple[Column, Cell]]
Lap = dict[Tag, tuple[Column, Cell]]
"""The cells of one question, by their roles."""


def pieces_of(columns: list[Column], rows: list[Row]) -> Iterator[Piece]:
    header, *rows = rows
    columns = roles.settled(columns, rows)
    yield from (
        Piece(*cell, topic=Tag.SEATS) for cell, one in zip(header, columns, strict=False) if one.is_a_player
    )
    for heading, its_rows in _by_round(columns, rows):
        yield from heading
        yield from (piece for _, piece in sorted(_turns(columns, its_rows), key=lambda entry: entry[0]))


def _by_round(columns: list[Column], rows: list[Row]) -> list[tuple[list[Piece], list[Row]]]:
    """The rows of each round, under its heading. A blank cell repeats the one above."""
    at = next((at for at, column in enumerate(columns) if column.role == Tag.ROUND), None)
    if at is None:
        return [([], rows)]
    rounds: dict[int, tuple[list[Piece], list[Row]]] = {}
    numbered = [_ROUND.fullmatch(row[at].text) for row in rows]
    number = next((int(found[1]) for found in numbered if found), 0)
    for row, found in zip(rows, numbered, strict=True):
        number = int(found[1]) if found else number
        heading, its_rows = rounds.setdefault(number, ([], []))
        if found:
            row[at] = Cell(row[at].line, "")
            heading[:] = heading or [Piece(row[0].line, f"round {number}{found[2] or ''}")]
        its_rows.append(row)
    return [rounds[number] for number in sorted(rounds)]


def _turns(columns: list[Column], rows: list[Row]) -> Iterator[tuple[int, Piece]]:
    asker, label = None, ""
    for row in rows:
        cells = list(zip(columns + [Column(None)] * (len(row) - len(columns)), row, strict=False))
        name, card, question = (_text(cells, role) for role in (ASKER, Tag.HOLD, Tag.ASK))
        if label and card and not (name or question):
            yield 1, Piece(row[0].line, f"{label}: {card}", after_gap=True)
        elif _fits(cells):
            # A blank repeats the asker above, as merged cells do.
            asker, label = name or (asker if question else None), ""
            yield from _cards(cells, asker)
            yield from _questions(cells, asker)
        elif texts := [cell.text for column, cell in cells if cell.text and not _is_count(column, cell)]:
            label = name  # Such as "Won", which holds for the rows below too.
            yield 1, Piece(row[0].line, ": ".join(texts), after_gap=True)


def _is_count(column: Column, cell: Cell) -> bool:
    return column.role in (None, OTHER, Tag.ROUND) and cell.text.isdecimal()


def _text(cells: Cells, role: Tag) -> str:
    return next((cell.text for column, cell in cells if column.role == role and cell.text), "")


def _fits(cells: Cells) -> bool:
    """Whether the row goes by the header. One such as "Guess, 8S" under "Asker, Question" does not."""
    if all(column.role in (None, OTHER, Tag.ANSWER) and not column.owner for column, _ in cells):
        return False  # A header such as "Item, Value, Answer" says too little.
    if re.match(r"(?i)(notes?|comments?|remarks?)\b", _text(cells, ASKER)):
        return False
    filled = [(column.role, tags_in(cell.text)) for column, cell in cells if cell.text]
    asks = any(Tag.TERM in tags for _, tags in filled)

    def is_astray(role: Tag | None, tags: str) -> bool:
        if role in (ASKER, TARGET):
            is_a_heading = len(filled) == 1 and len(tags) > 1 and Tag.WORD not in tags
            return is_a_heading or has(tags, f"{_NO_NAME} | {_TWO_NAMES}") or (tags == Tag.WON and not asks)
        if role in (Tag.ASK, Tag.ANSWER):
            return has(tags, _NO_QUESTION if asks else f"{_NO_QUESTION} | CARD | ^WON END")
        if role == Tag.HOLD:
            return len(filled) == 2 and has(tags, "^(WORD|COMMON){2,} END")
        return (role in (OTHER, None, Tag.ROUND) and has(tags, _LABEL)) or (role == Tag.ROUND and not asks)

    return bool(filled) and not any(is_astray(role, tags) for role, tags in filled)


def _cards(cells: Cells, asker: str | None) -> Iterator[tuple[int, Piece]]:
    """The row's players, and the cards that are held, won and guessed."""
    line, target = cells[0][1].line, _text(cells, TARGET)
    for name in filter(None, (Tag.CARD in tags_in(target) and target, _text(cells, ASKER))):
        yield _CARDS, Piece(line, str(name), topic=Tag.SEATS)
    for column, (line, text) in cells:
        owner = (target or None) if column.owner == roles.THE_TARGET else column.owner or asker
        card = text.upper() if len(text) == 2 else text  # In a column of cards, "ah" is the ace of hearts.
        if (
            owner
            and column.role == Tag.HOLD
            and re.match(r"(?i)\W*(me|myself)\b", text)
            and Tag.CARD not in tags_in(text)
        ):
            yield _CARDS, Piece(line, f"{owner} (me)", topic=Tag.SEATS)
        elif text and column.role in (Tag.WON, Tag.HOLD):
            yield _CARDS, Piece(line, card, subject=owner, topic=column.role)
        elif text and column.role == Tag.GUESS:
            guess = f"{card} {_text(cells, Tag.OUTCOME)}".strip()
            yield _LAST, Piece(line, guess, subject=owner, topic=Tag.GUESS)


def _questions(cells: Cells, asker: str | None) -> Iterator[tuple[int, Piece]]:
    """The row's questions, and then its remarks, since one of those may correct an answer."""
    laps: list[Lap] = [{}]
    remarks = []
    for column, (line, text) in cells:
        if column.role in (Tag.ASK, Tag.TERM, TARGET, Tag.ANSWER):
            key = Tag.ASK if column.role == Tag.TERM else column.role
            if key in laps[-1]:  # A repeated role begins the next question.
                laps.append({})
            laps[-1][key] = column, Cell(line, text)
        elif text and column.role in (None, OTHER, Tag.ROUND) and not text.isdecimal():
            subject, about = (asker, column.owner) if asker else (column.owner, None)
            remarks.append((len(laps), Piece(line, text, subject=subject, target=about, topic=OTHER)))
    for turn, lap in enumerate(laps, 1):
        if (piece := _question(lap, cells, asker)).text:
            yield turn, piece
    yield from remarks


def _question(lap: Lap, cells: Cells, asker: str | None) -> Piece:
    blank = Column(None), Cell(cells[0][1].line, "")
    column, (line, text) = lap.get(Tag.ASK, blank)
    answer, target = (lap.get(role, blank)[1].text for role in (Tag.ANSWER, TARGET))
    subject = column.owner or asker
    about = target or _text(cells, TARGET) or column.target or (asker if column.owner else None)
    may_be_asker = not subject and lap.get(TARGET, blank)[0].title.lower() == "asked"
    if may_be_asker and has(tags_in(text), "TERM TO? WORD") and target not in text:
        subject, about = target, None  # The question names its own target, so "Asked" heads the askers.
    if column.role == Tag.TERM and text:
        text, answer = column.title, answer or text
        if not about and Tag.WORD not in tags_in(text):
            subject, about = None, asker  # Under "Same suit?", each player's row has my question about them.
    text = f"{text.rstrip('?')}? {answer}" if text and (answer or Tag.ANSWER in lap) else text or answer
    return Piece(line, text, subject=subject, target=about, topic=Tag.ASK)
