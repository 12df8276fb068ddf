"""Every table is brought to one shape: alone on its rows, with a column for each kind of fact."""

from collections.abc import Iterator
from itertools import pairwise, zip_longest

from brook_logic.notes.reading.lexicon import Tag, has
from brook_logic.notes.reading.tables.columns import ASKER, OTHER, TARGET, Cell, Column, Row, tags_in, titled
from brook_logic.notes.records import ME

WIDEST = 200
_UNTICKED = {"", "[ ]", "[]", "☐", "0", "."}
_DITTO = {'"', "”", "〃", "ditto"}
_STANDS_ALONE = (ASKER, TARGET, Tag.HOLD, Tag.WON, Tag.GUESS, Tag.ASK)


def tables_in(rows: list[Row]) -> Iterator[tuple[list[Column], list[Row]]]:
    """The columns and the rows, header first, of each table that stands on these rows."""
    if gap := _gap(rows):
        # A row such as "Won, 7S, 9D, 3C" runs on across the gap.
        yield from tables_in([row if row[gap].text else row[:gap] for row in rows])
        yield from tables_in([row[gap + 1 :] for row in rows if not row[gap].text])
        return
    if _has_questions_beside_the_cards(rows):
        yield from tables_in([[*row[:2], Cell(row[0].line, ""), *row[2:]] for row in rows])
        return
    rows = _with_pairs_joined(rows)
    for above, row in pairwise(rows):
        for at, (up, cell) in enumerate(zip(above, row, strict=False)):
            row[at] = Cell(cell.line, up.text) if cell.text in _DITTO else cell
    columns = [titled(cell.text) for cell in rows[0]]
    yield _turned(rows) if _has_labels_down_the_side(columns, rows) else (columns, rows)


def _gap(rows: list[Row]) -> int | None:
    """The empty column between two tables that stand side by side."""
    plain = [row for row in rows if row is rows[0] or not has(tags_in(row[0].text), "WON|GUESS")]
    gap = next((at for at in range(2, len(rows[0]) - 1) if not any(row[at].text for row in plain)), None)
    return gap if gap and any(titled(cell.text).role in _STANDS_ALONE for cell in rows[0][gap:]) else None


def _has_questions_beside_the_cards(rows: list[Row]) -> bool:
    """As under "Name, Card, Asker", where a row's question need not be that of its name."""
    header, first, *_ = *rows, []
    if [titled(cell.text).role for cell in header[:3]] != [ASKER, Tag.HOLD, ASKER] or not first:
        return False
    return "ask" in header[2].text.lower() and tags_in(first[2].text) in (Tag.WORD, Tag.SELF)


def _with_pairs_joined(rows: list[Row]) -> list[Row]:
    """Columns for rank and suit become one for the card, and columns for Yes and No one for the answer."""
    for at, titles in enumerate(pairwise(cell.text.lower().rstrip("?") for cell in rows[0])):
        pairs = [(row[at].text, row[at + 1].text) for row in rows[1:]]
        if set(titles) in ({"yes", "no"}, {"y", "n"}, {"true", "false"}):
            joined = ["Answer", *(_ticked(titles, pair) for pair in pairs)]
        elif "suit" in titles and any(all(pair) and tags_in(" ".join(pair)) == Tag.CARD for pair in pairs):
            joined = ["Card", *(" ".join(pair).strip() for pair in pairs)]
        else:
            continue
        for row, text in zip(rows, joined, strict=True):
            row[at : at + 2] = [Cell(row[at].line, text)]
        return _with_pairs_joined(rows)
    return rows


def _ticked(titles: tuple[str, str], cells: tuple[str, str]) -> str:
    return " ".join(title for title, cell in zip(titles, cells, strict=True) if cell not in _UNTICKED)


def _has_labels_down_the_side(columns: list[Column], rows: list[Row]) -> bool:
    first, *others = columns
    players = [column for column in others if column.is_a_player]
    has_players = players and all(one in players or one.role == OTHER or not one.title for one in others)
    labels = [row for row in rows[1:] if titled(row[0].text).role or not row[0].text]
    return (
        bool(has_players)
        and 2 * len(labels) >= len(rows)
        and first.role != Tag.ROUND
        and not first.is_a_player
    )


def _turned(rows: list[Row]) -> tuple[list[Column], list[Row]]:
    """A column for each player is a row for each player, turned on its side."""
    rows = _with_pairs_joined([list(row) for row in zip_longest(*rows[:WIDEST], fillvalue=Cell(0, ""))])
    columns = [Column(ASKER), *(titled(cell.text) for cell in rows[0][1:])]
    for at, column in enumerate(columns):
        is_beside_its_label = not any(row[at].text for row in rows[2:])
        if column.role == Tag.GUESS and is_beside_its_label and Tag.CARD in tags_in(rows[1][1].text):
            columns[at] = column._replace(owner=ME)  # That player's card was in sight, so I am not them.
    return columns, rows
