"""From a table's rows to pieces. Every table is first brought to one shape, with its facts along the rows."""

import re
from collections.abc import Iterator
from itertools import pairwise, zip_longest

from brook_logic.notes.reading.lexicon import Tag, has
from brook_logic.notes.reading.pieces import Piece
from brook_logic.notes.reading.tables.columns import (
    ASKER,
    OTHER,
    TARGET,
    THE_TARGET,
    Cell,
    Column,
    Row,
    settled,
    tags_in,
    titled,
)
from brook_logic.notes.records import ME

_ROUND = re.compile(r"(?i)(?:r\w*\s?)??(\d{1,9})(\W+overtime\W*)?")
_UNTICKED = {"", "[ ]", "[]", "☐", "0", "."}
_DITTO = {'"', "”", "〃", "ditto"}
_LABEL = "^SEE? (SELF? (GUESS|WON) | SELF SAY) (COMMON|MARK|SEE)* END"
_CARDS, _LAST = 0, 1000
"""The cards come first, then the questions lap by lap, and then the guesses."""

Cells = list[tuple[Column, Cell]]


def pieces_of(rows: list[Row]) -> Iterator[Piece]:
    blank = (at for at in range(2, len(rows[0]) - 1) if not any(row[at].text for row in rows))
    gap = next(blank, None)
    if gap and any(
        titled(cell.text).role in (ASKER, TARGET, Tag.HOLD, Tag.WON, Tag.GUESS) for cell in rows[0][gap:]
    ):
        # Two tables side by side.
        yield from pieces_of([row[:gap] for row in rows])
        yield from pieces_of([row[gap + 1 :] for row in rows])
        return
    rows = _with_pairs_joined(rows)
    for above, row in pairwise(rows):
        row[:] = [
            up._replace(line=cell.line) if up and cell.text in _DITTO else cell
            for cell, up in zip_longest(row, above[: len(row)])
        ]
    columns, labels = [titled(cell.text) for cell in rows[0]], [titled(row[0].text) for row in rows[1:]]
    has_players = all(c.role == OTHER or (c.owner and not c.role) for c in columns[1:] if c.title)
    has_labels = 2 * sum(bool(label.role or not label.title) for label in labels) > len(labels)
    if (
        has_players
        and has_labels
        and columns[0].role != Tag.ROUND
        and not (columns[0].owner and not columns[0].role)
    ):
        # A column for each player is a row for each player, turned on its side.
        rows = [list(row) for row in zip_longest(*rows[:200], fillvalue=Cell(0, ""))]
        columns = [Column(ASKER), *labels[:199]]
        for at, column in enumerate(columns):
            if (
                column.role == Tag.GUESS
                and not any(row[at].text for row in rows[2:])
                and Tag.CARD in tags_in(rows[1][1].text)
            ):
                columns[at] = column._replace(owner=ME)  # A lone guess, beside its label.
    columns = settled(columns, rows[1:])
    players = [cell for cell, one in zip(rows[0], columns, strict=False) if one.owner and not one.role]
    yield from (Piece(*cell, topic=Tag.SEATS) for cell in players)
    for heading, its_rows in _by_round(columns, rows[1:]):
        pieces: list[tuple[int, Piece]] = []
        asker, label = None, ""
        for row in its_rows:
            cells = list(zip(columns + [Column(None)] * (len(row) - len(columns)), row, strict=False))
            if label and not _text(cells, ASKER) and _text(cells, Tag.HOLD) and not _text(cells, Tag.ASK):
                pieces.append((1, Piece(row[0].line, f"{label}: {_text(cells, Tag.HOLD)}", after_gap=True)))
            elif _fits(cells):
                label = ""
                # A blank repeats the asker above, as merged cells do.
                asker = _text(cells, ASKER) or (asker if _text(cells, Tag.ASK) else None)
                pieces += _row(cells, asker)
            elif said := ": ".join(cell.text for _, cell in cells if cell.text and not _is_count(_, cell)):
                label = _text(cells, ASKER)  # Such as "Won", which holds for the rows below too.
                pieces.append((1, Piece(row[0].line, said, after_gap=True)))
        yield from [*heading, *(piece for _, piece in sorted(pieces, key=lambda entry: entry[0]))]


def _with_pairs_joined(rows: list[Row]) -> list[Row]:
    """Columns for rank and suit become one for the card, and columns for Yes and No one for the answer."""
    titles = [cell.text.lower().rstrip("?") for cell in rows[0]]
    for at, pair in enumerate(pairwise(titles)):
        cells = [(row[at].text, row[at + 1].text) for row in rows[1:]]
        if set(pair) in ({"yes", "no"}, {"y", "n"}, {"true", "false"}):
            joined = [
                "Answer",
                *(
                    " ".join(t for t, cell in zip(pair, both, strict=True) if cell not in _UNTICKED)
                    for both in cells
                ),
            ]
        elif "suit" in pair and any(tags_in(" ".join(both)) == Tag.CARD and all(both) for both in cells):
            joined = ["Card", *(" ".join(both).strip() for both in cells)]
        else:
            continue
        rows = [
            [*row[:at], Cell(row[at].line, text), *row[at + 2 :]]
            for row, text in zip(rows, joined, strict=True)
        ]
        return _with_pairs_joined(rows)
    return rows


def _by_round(columns: list[Column], rows: list[Row]) -> list[tuple[list[Piece], list[Row]]]:
    """The rows of each round, under its heading. A blank cell repeats the one above."""
    at = next((at for at, column in enumerate(columns) if column.role == Tag.ROUND), None)
    rounds: dict[int, tuple[list[Piece], list[Row]]] = {}
    numbered = [_ROUND.fullmatch(row[at].text) if at is not None else None for row in rows]
    first = next(filter(None, numbered), None)
    number = int(first[1]) if first else 0
    for row, found in zip(rows, numbered, strict=True):
        if found and at is not None:
            number, row[at] = int(found[1]), Cell(row[at].line, "")
        heading, its_rows = rounds.setdefault(number, ([], []))
        heading += [Piece(row[0].line, f"round {number}{found[2] or ''}")] if found and not heading else []
        its_rows.append(row)
    return [rounds[number] for number in sorted(rounds)]


def _is_count(column: Column, cell: Cell) -> bool:
    return column.role in (None, OTHER, Tag.ROUND) and cell.text.isdecimal()


def _text(cells: Cells, role: Tag) -> str:
    return next((cell.text for column, cell in cells if column.role == role and cell.text), "")


def _fits(cells: Cells) -> bool:
    """Whether the row goes by the header. One such as "Guess, 8S" under "Asker, Question" does not."""
    if all(column.role in (None, OTHER, Tag.ANSWER) and not column.owner for column, _ in cells):
        return False  # A header such as "Item, Value, Answer" says too little.
    filled = [(column.role, tags_in(cell.text)) for column, cell in cells if cell.text]
    asks = any(Tag.TERM in tags for _, tags in filled)
    for role, tags in filled:
        if role in (ASKER, TARGET):
            is_astray = has(
                tags, "^CARD END | GUESS|SEE|ROUND | WON . | . (WON|SAY) | . TERM | TERM . | .{7}"
            )
            is_astray |= has(tags, "(WORD|SELF) (TO|OR|ASK) (WORD|SELF)")
            is_astray |= len(filled) == 1 and Tag.WORD not in tags and len(tags) > 1
            is_astray |= tags == Tag.WON and not asks
        elif role in (Tag.ASK, Tag.ANSWER):
            is_astray = has(tags, "^(SELF? GUESS | (WORD|SELF) ASK (WORD|SELF)) END") or (
                not asks and has(tags, "CARD | ^WON END")
            )
        elif role == Tag.HOLD:
            is_astray = len(filled) == 2 and has(tags, "^(WORD|COMMON){2,} END")
        else:
            is_astray = role in (OTHER, None, Tag.ROUND) and has(tags, _LABEL)
            is_astray |= role == Tag.ROUND and not asks
        if is_astray:
            return False
    return bool(filled)


def _row(cells: Cells, asker: str | None) -> Iterator[tuple[int, Piece]]:
    """The row's pieces, each with its turn."""
    line, target = cells[0][1].line, _text(cells, TARGET) or None
    if target and Tag.CARD in tags_in(target):
        yield _CARDS, Piece(line, target, topic=Tag.SEATS)
    if _text(cells, ASKER):
        yield _CARDS, Piece(line, _text(cells, ASKER), topic=Tag.SEATS)
    laps: list[dict[Tag, tuple[Column, Cell]]] = [{}]
    remarks = []
    for column, (line, text) in cells:
        role, owner = column.role, target if column.owner == THE_TARGET else column.owner or asker
        card = text.upper() if len(text) == 2 else text  # In a column of cards, "ah" is the ace of hearts.
        if role in (Tag.ASK, Tag.TERM, TARGET, Tag.ANSWER):
            key = Tag.ASK if role == Tag.TERM else role
            laps += [{}] * (key in laps[-1])  # A repeated role begins the next question.
            laps[-1][key] = column, Cell(line, text)
        elif text and role in (Tag.WON, Tag.HOLD):
            yield _CARDS, Piece(line, card, subject=owner, topic=role)
        elif text and role == Tag.GUESS:
            yield _LAST, Piece(line, f"{card} {_text(cells, Tag.OUTCOME)}".strip(), subject=owner, topic=role)
        elif text and role in (None, OTHER, Tag.ROUND) and not text.isdecimal():
            subject, about = (asker, column.owner) if column.owner and asker else (owner, None)
            remarks.append((len(laps), Piece(line, text, subject=subject, target=about, topic=OTHER)))
    for lap, group in enumerate(laps, 1):
        blank = Column(None), Cell(line, "")
        (column, (line, text)), answer = group.get(Tag.ASK, blank), group.get(Tag.ANSWER, blank)[1].text
        subject, about = column.owner or asker, group.get(TARGET, blank)[1].text or target or column.target
        about = about or (asker if column.owner else None)
        if column.role == Tag.TERM and text:
            text, answer = column.title, answer or text
            # Under "Same suit?", a row for each player holds my questions about them.
            subject, about = (subject, about) if about or Tag.WORD in tags_in(text) else (None, asker)
        is_queried = text and (answer or Tag.ANSWER in group)
        if asked := f"{text.rstrip('?')}? {answer}" if is_queried else text or answer:
            yield lap, Piece(line, asked, subject=subject, target=about, topic=Tag.ASK)
    yield from remarks  # Last, since one may correct its row's answer.
