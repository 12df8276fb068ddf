"""From a table's cells to pieces. A header says what its column holds, and whose it is."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from brook_logic.notes.problems import refusal
from brook_logic.notes.reading.lexicon import Tag, has
from brook_logic.notes.reading.pieces import MOST_PIECES, TOO_MANY, Piece, tag_words
from brook_logic.notes.spelling import key_of

_WIDEST, _SPACES, _THE_TARGET = 200, "  ", "\0"
ASKER, TARGET, OTHER = Tag.NAME, Tag.TO, Tag.COMMON
_ROUND = re.compile(r"(?i)(?:r\w*\s?)??(\d{1,9})(\W+overtime\W*)?")
# The first that fits a title is its column's role.
_TITLES = (
    (OTHER, r"notes?|comments?|remarks?|time(stamp)?|date|answer(ed by|er)|who answer\w+|scores?|why"),
    (OTHER, r"^(no|num|number|turn|step|order|(seat|q|question|turn) (no|number)|id|type|kind|event)$"),
    (OTHER, r"left|remaining|possib\w+|candidates|deduc\w+|reason\w*|means|so|forced|verdict|action|item"),
    (Tag.OUTCOME, r"correct|right|outcome|guess result|got it"),
    (Tag.GUESS, r"gues+\w*|final|calls?"),
    (Tag.WON, r"won|wins|out|face ?up|gone|removed|discard\w*"),
    (Tag.HOLD, r"cards?|holds?|held|holding|has|had|hand|forehead|showing|actual"),
    (Tag.ROUND, r"^(rounds?|rd|rnd|deal|game)( no| number)?$"),
    (Tag.ANSWER, r"answers?|ans|a ?\d+|^a$|repl(y|ies)|response|result|y n|yes|true|said"),
    (TARGET, r"targets?|about|vs|versus|against|whom|other|opponent|compared|with|than|to|player (b|2)"),
    (ASKER, r"askers?|players?|names?|who|seat|person|from|by|speaker|questioner|asking"),
    (Tag.ASK, r"questions?|q|relation\w*|compar\w+|asked|asks?|what|test|op(erator)?|check|clue|query"),
    (Tag.PART, r"^(rank|value|suit)$"),
    (OTHER, r"lap"),
)


class Cell(NamedTuple):
    line: int
    text: str


class Column(NamedTuple):
    role: Tag | None
    """What it holds. TERM if the title is itself a question, such as "Same suit?"."""
    title: str = ""
    owner: str | None = None


Row = list[Cell]


def find_table(lines: list[str], at: int) -> tuple[int, list[Piece]] | None:
    """If a table's header is on this line: where the table ends, and its pieces."""
    line = lines[at]
    separator = next((mark for mark in ("\t", "|", ";", ",", _SPACES) if mark in line.rstrip(" ")), None)
    if not separator or len(line) > 2000 or line.count(separator) > _WIDEST or re.search(r"(^|\s)# \w", line):
        return None
    header = _cells(line, separator, line)
    below = next((row for row in lines[at + 1 : at + 3] if row.strip("-|:=+,; \t")), "")
    if separator not in below or not _is_header(header, _cells(below, separator, line)):
        return None
    rows, end = [[Cell(at + 1, text) for text in header]], at + 1
    size = 0
    while end < len(lines):
        text, length = _record(lines, end, separator)
        cells = _cells(text, separator, line)[:_WIDEST]
        if any(cells) and cells != header:
            follows_gap = not lines[end - 1].strip(f"{separator} ")
            if separator not in text or _is_header(cells, [], fewest=2 if follows_gap else 3):
                break
            rows.append([Cell(end + 1, cell) for cell in cells + [""] * (len(header) - len(cells))])
            # An empty cell counts as a quarter of one.
            if (size := size + 3 * sum(map(bool, cells)) + len(rows[-1])) > 4 * MOST_PIECES:
                raise refusal(TOO_MANY)
        end += length
    return end, list(_pieces(rows))


def _record(lines: list[str], at: int, separator: str) -> tuple[str, int]:
    """A row, and how many lines it takes: a quoted cell may hold several, but not what looks like a row."""
    if lines[at].count('"') % 2 == 0 or not re.search(f'(^|{re.escape(separator)})"', lines[at]):
        return lines[at], 1
    for end in range(at + 1, min(at + 20, len(lines))):
        if lines[end].partition('"')[0].count(separator) > 3:
            break
        if lines[end].count('"') % 2:
            return " · ".join(lines[at : end + 1]), end + 1 - at
    raise refusal('a quotation mark in this row is never closed. Add the second ", or remove it.', at + 1)


def _cells(line: str, separator: str, header: str) -> list[str]:
    line = line.strip().removeprefix("|").removesuffix("|") if separator == "|" else line
    cells = line.split(separator)
    if separator == _SPACES:
        # Where cells are missing, each of the others is in the column that starts nearest to it.
        starts, found = ([*re.finditer(r"\S+(?: \S+)*", row)] for row in (header, line))
        edges = [0] * header.startswith("    ") + [cell.start() for cell in starts]
        cells = [cell[0] for cell in found] if len(found) >= len(edges) else [""] * len(edges)
        for cell in found if len(found) < len(edges) else ():
            cells[min(range(len(edges)), key=lambda at: abs(edges[at] - cell.start()))] += f" {cell[0]}"
    else:
        with suppress(csv.Error):
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    # A dash is how people leave a cell empty, and a spreadsheet writes 1 as 1.0.
    cells = [" ".join(cell.split()).strip("*'") if cell.strip("-–—:+ ") else "" for cell in cells]
    return [re.sub(r"(?i)^(\d)([.,]0+)?(e\+?0+)?$|^==+$", r"\1", cell) for cell in cells]


@lru_cache(maxsize=1 << 12)
def _tags(text: str) -> str:
    return tag_words(text).tags


@lru_cache(maxsize=1 << 10)
def _column(title: str) -> Column:
    tags, words = _tags(title), " ".join(key_of(title))
    if Tag.CARD in tags or len(words) > 40:
        return Column(None, title, title if has(tags, "^(WORD|SELF)+ MARK* CARD MARK* END") else None)
    role = next((role for role, titles in _TITLES if re.search(rf"\b({titles})\d*\b", words)), None)
    if re.search(r"^(my questions?|(what )?i asked)\b", words):
        return Column(Tag.ASK, title, "me")
    if title in ("#", "Q#", "Q #", "№"):
        return Column(OTHER, title)
    if Tag.TERM in tags and role not in (OTHER, Tag.PART) and not (role and words.endswith("number")):
        return Column(Tag.TERM, title)
    if role is None:
        is_name = has(tags, "^(WORD|SELF|YOU|PART) (WORD|SELF|YOU|MARK|QUERY){0,4} END")
        return Column(None, title, title if is_name else None)
    owned = re.match(r"(?i)(my|\w+(?=['’]s\b| card$| guess$))\b", title)
    owner = owned[1] if owned and role in (Tag.HOLD, Tag.GUESS, Tag.ASK) else None
    return Column(role, title, owner and _column(owner).owner)


def _is_header(cells: list[str], below: list[str], fewest: int = 2) -> bool:
    filled = [cell for cell in cells if cell]
    is_prose = "TERM .* ANSWER | . STOP . | (WORD|SELF) ASK .* TERM"
    if len(filled) < 2 or any(len(cell) > 50 or has(_tags(cell), is_prose) for cell in filled):
        return False
    columns, has_card = list(map(_column, filled)), any(Tag.CARD in _tags(cell) for cell in filled)
    titled = [column.role for column in columns if column.role and ":" not in column.title.rstrip(":")]
    roles = set(titled) - {OTHER}
    has_answer = any(_tags(cell) == Tag.ANSWER and cell.lower() != "no" for cell in filled[1:])
    is_question = roles == {Tag.TERM, Tag.ANSWER} or (Tag.TERM in roles and _tags(filled[-1]) == Tag.ANSWER)
    if not (has_card or (has_answer and len(titled) < len(filled)) or is_question):
        if 2 * len(titled) > len(filled) and len(roles) >= (fewest if below or Tag.TERM not in roles else 3):
            return True
        if titled.count(Tag.TERM) >= max(len(filled) - 1, 2) and Tag.TERM not in _tags(", ".join(below)):
            return len(below) == len(cells)
    # A column for each player.
    if not 2 < len(below) <= len(cells) + 1 or not all(c.owner or c.role == OTHER for c in columns[1:]):
        return False
    if sum(bool(column.owner) for column in columns) < 2:
        return False
    if not cells[0] or columns[0].role in (ASKER, OTHER, Tag.ROUND, Tag.ASK):
        return ":" not in cells[0]
    return bool(columns[0].owner) and all(has(_tags(cell), "^(CARD|QUERY*|ANSWER) END") for cell in below)


def _pieces(rows: list[Row]) -> Iterator[Piece]:
    blank = (at for at in range(2, len(rows[0]) - 2) if not any(row[at].text for row in rows))
    if (gap := next(blank, None)) and sum(_column(cell.text).role == ASKER for cell in rows[0]) > 1:
        # Two tables side by side.
        yield from _pieces([row[:gap] for row in rows])
        yield from _pieces([row[gap + 1 :] for row in rows])
        return
    columns, labels = [_column(cell.text) for cell in rows[0]], [_column(row[0].text) for row in rows[1:]]
    has_players = all(c.role == OTHER or (c.owner and not c.role) for c in columns[1:] if c.title)
    if has_players and columns[0].role != Tag.ROUND and 2 * sum(bool(c.role) for c in labels) > len(labels):
        # A column for each player is a row for each player, turned on its side.
        rows = [list(row) for row in zip_longest(*rows, fillvalue=Cell(0, ""))]
        columns = [Column(ASKER), *labels[:_WIDEST]]
    elif not columns[0].title and all(label.owner or not label.title for label in labels):
        columns[0] = Column(ASKER)
    columns = _settled(columns, rows[1:])
    players = [cell for cell, one in zip(rows[0], columns, strict=False) if one.owner and not one.role]
    yield from (Piece(*cell, topic=Tag.SEATS) for cell in players)
    for heading, its_rows in _by_round(columns, rows[1:]):
        # The cards come first, then the questions lap by lap, and then the guesses.
        pieces: list[tuple[int, Piece]] = []
        asker = None
        for row in its_rows:
            cells = list(zip(columns + [Column(None)] * (len(row) - len(columns)), row, strict=False))
            if _fits(cells):
                # A blank repeats the asker above, as merged cells do.
                asker = _text(cells, ASKER) or (asker if _text(cells, Tag.ASK) else None)
                pieces += _row(cells, asker)
            elif said := ": ".join(cell.text for c, cell in cells if cell.text and not _is_count(c, cell)):
                pieces.append((1, Piece(row[0].line, said, after_gap=True)))
        yield from [*heading, *(piece for _, piece in sorted(pieces, key=lambda entry: entry[0]))]


def _settled(columns: list[Column], rows: list[Row]) -> list[Column]:
    """Where a title leaves it open what its column holds, the cells tell."""
    settled: list[Column] = []
    titled = [column.role for column in columns]
    for at, (role, title, owner) in enumerate(columns):
        cells, taken = [row[at].text for row in rows[:60] if row[at].text], [c.role for c in settled]
        if role is None and Tag.ANSWER in titled:
            # Beside a column of answers, an unknown title is a player's name only if it heads cards.
            heads_cards = set(map(_tags, cells)) == {Tag.CARD} and not set(titled) >= {ASKER, TARGET}
            role, owner = (Tag.HOLD, owner) if owner and heads_cards else (None, None)
        lacks_question = not (owner or Tag.ASK in titled or Tag.ASK in taken)
        follows_guess = taken[-1:] == [Tag.GUESS]
        if role in (Tag.ASK, ASKER) and cells and all(re.fullmatch(r"(?i)q? ?\d+\.?", c) for c in cells):
            role = titled[at] = OTHER
        elif title.lower() == "hand" and all(map(str.isdecimal, cells)):
            role = Tag.ROUND
        elif role in (Tag.ASK, ASKER, None) and not owner and _mostly(cells, "^(WORD|SELF|YOU)+ END"):
            is_asked = ASKER in taken or (role == Tag.ASK and "ask" in title.lower())
            titled[at] = role = TARGET if is_asked else ASKER
        elif lacks_question and role in (OTHER, None, TARGET, ASKER) and _mostly(cells, "TERM|CARD"):
            role = Tag.ASK if any(Tag.TERM in _tags(cell) for cell in cells) else role
        elif role == Tag.PART and taken[-1:] == [Tag.ASK]:
            role = Tag.ANSWER  # "What, Value".
        elif role == Tag.PART and not _mostly(cells, "^(PART|NUMBER|QUERY)"):
            role = Tag.TERM if _mostly(cells, "^ANSWER|^TERM") else None
        elif role in (Tag.ANSWER, Tag.WON) and follows_guess and _mostly(cells, "^(ANSWER|OUTCOME|WON)"):
            is_outcome = role == Tag.WON or Tag.ANSWER in taken or "result" in title.lower()
            role = Tag.OUTCOME if is_outcome else role
        elif role in (Tag.OUTCOME, None) and not (owner or Tag.GUESS in taken) and _mostly(cells, "^ANSWER"):
            role = Tag.ANSWER
        settled.append(Column(role, title, owner))
    for at, column in enumerate(settled):
        if column.role == Tag.HOLD and _is_targets(at, settled, rows):
            settled[at] = column._replace(owner=_THE_TARGET)
    return settled


def _mostly(cells: list[str], pattern: str) -> bool:
    return 2 * sum(has(_tags(cell), pattern) for cell in cells) > len(cells)


def _is_targets(at: int, columns: list[Column], rows: list[Row]) -> bool:
    """Whether "their card" is the target's: if the title says so, or else if it fits the targets better."""
    roles, title = [column.role for column in columns], columns[at].title.lower()
    if columns[at].owner or TARGET not in roles or re.search("asker|own", title):
        return False
    if ASKER not in roles or re.search("target|other|oppon", title):
        return True

    def clashes(role: Tag) -> int:
        """How often somebody would hold two cards, or a card have two holders."""
        places = (roles.index(role), roles.index(Tag.ROUND) if Tag.ROUND in roles else -1, at)
        held = {tuple(key_of(row[n].text) * (n >= 0) for n in places) for row in rows if row[at].text}
        return 2 * len(held) - len({seat[:2] for seat in held}) - len({seat[1:] for seat in held})

    nearer = next((role for role in reversed(roles[:at]) if role in (ASKER, TARGET)), ASKER)
    tie_breaker = "their" in title or roles.count(Tag.HOLD) > 1
    return nearer == TARGET and clashes(TARGET) < clashes(ASKER) + tie_breaker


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


Cells = list[tuple[Column, Cell]]


def _is_count(column: Column, cell: Cell) -> bool:
    return column.role in (None, OTHER, Tag.ROUND) and cell.text.isdecimal()


def _text(cells: Cells, role: Tag) -> str:
    return next((cell.text for column, cell in cells if column.role == role and cell.text), "")


def _fits(cells: Cells) -> bool:
    """Whether the row goes by the header. One such as "Guess, 8S" under "Asker, Question" does not."""
    if all(column.role in (None, OTHER, Tag.ANSWER) and not column.owner for column, _ in cells):
        return False  # A header such as "Item, Value, Answer" says too little.
    filled = [(column.role, _tags(cell.text)) for column, cell in cells if cell.text]
    asks = any(Tag.TERM in tags for _, tags in filled)
    for role, tags in filled:
        is_label = has(tags, "^CARD END | GUESS|SEE|ROUND | WON . | . TERM | TERM . | .{7}")
        is_label |= tags == Tag.WON and not asks
        if (role in (ASKER, TARGET) and is_label) or (
            role == Tag.ASK and has(tags, "^SELF? (GUESS|WON) END")
        ):
            return False
    has_stray_card = any(role in (Tag.ASK, Tag.ANSWER) and Tag.CARD in tags for role, tags in filled)
    is_labeled = any(role in (OTHER, None) and has(tags, "^SELF? (GUESS|WON) END") for role, tags in filled)
    return bool(filled) and not is_labeled and (asks or not has_stray_card)


def _row(cells: Cells, asker: str | None) -> Iterator[tuple[int, Piece]]:
    """The row's pieces, each with its turn: 0 for a card, then its lap for a question, and the rest last."""
    line, target = cells[0][1].line, _text(cells, TARGET) or None
    if target and Tag.CARD in _tags(target):
        yield 0, Piece(line, target, topic=Tag.SEATS)
    if _text(cells, ASKER):
        yield 0, Piece(line, _text(cells, ASKER), topic=Tag.SEATS)
    if parts := [cell.text for column, cell in cells if column.role == Tag.PART and cell.text]:
        yield 0, Piece(line, " ".join([_text(cells, Tag.HOLD), *parts]), subject=asker, topic=Tag.HOLD)
    groups: list[dict[Tag, tuple[Column, Cell]]] = [{}]
    remarks = []
    for column, (line, text) in cells:
        role, owner = column.role, target if column.owner == _THE_TARGET else column.owner or asker
        card = text.upper() if len(text) == 2 else text  # In a column of cards, "ah" is the ace of hearts.
        if role in (Tag.ASK, Tag.TERM, TARGET, Tag.ANSWER):
            key = Tag.ASK if role == Tag.TERM else role
            groups += [{}] * (key in groups[-1])  # A repeated role begins the next question.
            groups[-1][key] = column, Cell(line, text)
        elif text and (role == Tag.WON or (role == Tag.HOLD and not parts)):
            yield 0, Piece(line, card, subject=owner, topic=role)
        elif text and role == Tag.GUESS:
            yield _WIDEST, Piece(line, f"{card} {_text(cells, Tag.OUTCOME)}".strip(), None, owner, None, role)
        elif text and role in (None, OTHER, Tag.ROUND) and not text.isdecimal():
            subject, about = (asker, column.owner) if column.owner and asker else (owner, None)
            remarks.append((len(groups), Piece(line, text, None, subject, about, OTHER)))
    for lap, group in enumerate(groups, 1):
        blank = Column(None), Cell(line, "")
        (column, (line, text)), answer = group.get(Tag.ASK, blank), group.get(Tag.ANSWER, blank)[1].text
        subject, about = column.owner or asker, group.get(TARGET, blank)[1].text or target
        about = about or (asker if column.owner else None)
        if column.role == Tag.TERM and text:
            text, answer = column.title, answer or text
            # Under "Same suit?", a row for each player holds my questions about them.
            subject, about = (subject, about) if about or has(_tags(text), "WORD") else (None, asker)
        is_queried = text and (answer or Tag.ANSWER in group)
        asked = f"{text.rstrip('?')}? {answer}" if is_queried else text or answer
        yield from [(lap, Piece(line, asked, None, subject, about, Tag.ASK))] * bool(asked)
    yield from remarks  # Last, since one may correct its row's answer.
