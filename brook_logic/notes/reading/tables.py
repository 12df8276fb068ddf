# ruff: noqa: E501
"""From a table's cells to pieces. A header says what its column holds, and whose it is."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import zip_longest
from typing import NamedTuple

from brook_logic.notes.problems import refusal
from brook_logic.notes.reading.lexicon import PERSON, Tag
from brook_logic.notes.reading.pieces import PLAIN_TAGGER, Piece
from brook_logic.notes.spelling import key_of

_WIDEST = 200
_SPACES = "  "
_ASKER, _TARGET, _ANSWER, _OTHER = Tag.NAME, Tag.TO, Tag.ANSWER, Tag.COMMON
_TITLES = (
    (
        _OTHER,
        r"\b(notes?|comments?|remarks?|time(stamp)?|date|answer(ed by|er)|who answer\w+|scores?|points|lap|thoughts?|why)\b",
    ),
    (
        _OTHER,
        r"^(no|num|number|turn|step|order|seat (no|number)|(q|question|turn) (no|number)|id|type|kind|event|action|item)$",
    ),
    (
        _OTHER,
        r"\b(left|remaining|possib\w+|candidates|deduc\w+|reason\w*|means|so|forced|verdict|learn\w+)\b",
    ),
    (Tag.OUTCOME, r"\b(correct|right|outcome|guess result|got it)\b"),
    (Tag.GUESS, r"\b(gues+\w*|final)\b"),
    (Tag.WON, r"\b(won|wins|out|face ?up|gone|removed|discard\w*)\b"),
    (Tag.HOLD, r"\b(cards?|holds?|held|holding|has|had|hand|forehead|showing|actual)\b"),
    (Tag.ROUND, r"^(rounds?|rd|rnd|deal|game)( no| number)?$"),
    (_ANSWER, r"\b(answers?|ans|a ?\d+|repl(y|ies)|response|result|y n|yes( or)? no|yes|true|said)\d*\b|^a$"),
    (
        _TARGET,
        r"\b(targets?|about|vs|versus|against|whom|other|opponent|compared?( to| with)|with|than|askee)\d*\b|\bto\b|(player|person) (b|2)$",
    ),
    (_ASKER, r"\b(asker|askers|players?|names?|who|seat|person|from|by|speaker|questioner|asking)\b"),
    (
        Tag.ASK,
        r"\b(questions?|q ?\d*|relation\w*|comparison|compare|asked|asks?|what|test|op|operator|check|clue|property|query)\d*\b",
    ),
    (Tag.PART, r"^(rank|value|suit)$"),
)


class Cell(NamedTuple):
    line: int
    text: str


class Column(NamedTuple):
    role: Tag | None
    """What it holds. TERM if the title is itself a question, such as "Same suit?"."""
    title: str
    owner: str | None = None


Row = list[Cell]


def find_table(lines: list[str], at: int) -> tuple[int, list[Piece]] | None:
    """If a table's header is on this line: where the table ends, and its pieces."""
    line = lines[at]
    separator = next((mark for mark in ("\t", "|", ";", ",", _SPACES) if mark in line.strip(" ")), None)
    if (
        not separator
        or len(line) > 2000
        or re.search(r"(^|\s)#\s+\w", line)
        or line.count(separator) > _WIDEST
    ):
        return None
    header = _cells(line, separator, line)
    below = next(
        (_cells(row, separator, line) for row in lines[at + 1 : at + 3] if row.strip("-|:=+ \t")), []
    )
    if not below or not _is_header(header, below):
        return None
    rows, end = [[Cell(at + 1, text) for text in header]], at + 1
    while end < len(lines):
        text, length = _record(lines, end, separator)
        cells = _cells(text, separator, line)
        if any(cells):
            follows_gap = not lines[end - 1].strip(f"{separator} ")
            if cells != header and (separator not in text or _is_header(cells, [], follows_gap)):
                break
            rows += [[Cell(end + 1, cell) for cell in cells]] * (cells != header)
        end += length
    return end, list(_pieces(rows))


def _record(lines: list[str], at: int, separator: str) -> tuple[str, int]:
    """A row, and how many lines it takes: a quoted cell may hold several."""
    if lines[at].count('"') % 2 == 0 or not re.search(f'(^|{re.escape(separator)})"', lines[at]):
        return lines[at], 1
    for end in range(at + 1, min(at + 20, len(lines))):
        if lines[end].partition('"')[0].count(separator) > 3:
            break
        if lines[end].count('"') % 2:
            return "; ".join(lines[at : end + 1]) if separator != ";" else ", ".join(
                lines[at : end + 1]
            ), end + 1 - at
    raise refusal(
        'a quotation mark in this row is never closed. Add the second ", or remove the first.', at + 1
    )


def _cells(line: str, separator: str, header: str) -> list[str]:
    if separator == _SPACES:
        # With only spaces between them, each cell is in the column that starts nearest to it.
        cell = re.compile(r"\S+(?: \S+)*")
        starts = [found.start() for found in cell.finditer(header)]
        starts, found_cells = [0, *starts] if starts and starts[0] > 3 else starts, list(cell.finditer(line))
        cells = [found[0] for found in found_cells]
        if len(cells) < len(starts):
            cells = [""] * len(starts)
            for found in found_cells:
                cells[min(range(len(starts)), key=lambda n: abs(starts[n] - found.start()))] += f" {found[0]}"
    else:
        line = line.strip().removeprefix("|").removesuffix("|") if separator == "|" else line
        cells = line.split(separator)
        with suppress(csv.Error):
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
    # A dash is how people leave a cell empty, and a spreadsheet writes 1 as 1.0.
    cells = [
        " ".join(cell.strip("*'").split()).strip("*") if cell.strip("-–—:=+ ") or cell.strip() == "=" else ""
        for cell in cells
    ]
    return [re.sub(r"^(\d)[.,]0+(E\+0+)?$", r"\1", cell) for cell in cells]


def _column(title: str) -> Column:
    tagged, words = PLAIN_TAGGER.tag(title), " ".join(key_of(title))
    if title.strip() in ("#", "Q#", "Q #", "№"):
        return Column(_OTHER, title)
    if Tag.CARD in tagged.tags or len(words) > 40:
        return Column(None, title, title if tagged.at(0, "(WORD|SELF)+ MARK* CARD MARK* END") else None)
    role = next((role for role, pattern in _TITLES if re.search(pattern, words)), None)
    if Tag.TERM in tagged.tags and role not in (_OTHER, Tag.PART) and not (role and words.endswith("number")):
        return Column(Tag.TERM, title)
    if (
        role is None
        and tagged.at(0, "(WORD|SELF|YOU|PART) (WORD|SELF|YOU|MARK|QUERY)* END")
        and len(words.split()) < 4
    ):
        return Column(None, title, title)
    owned = role in (Tag.HOLD, Tag.GUESS, Tag.ASK) and re.match(
        r"(?i)(my|\w+(?=['’]s\b| card$| guess$))\b", title
    )
    is_person = owned and not _role_of(owned[1]) and PLAIN_TAGGER.tag(owned[1]).at(0, "SELF|WORD")
    return Column(role, title, owned[1] if owned and is_person else None)


def _role_of(word: str) -> Tag | None:
    return next((role for role, pattern in _TITLES if re.search(pattern, word.lower())), None)


def _is_header(cells: list[str], below: list[str], may_be_short: bool = True) -> bool:
    filled = [cell for cell in cells if cell]
    if len(filled) < 2 or any(len(cell) > 50 for cell in filled):
        return False
    tagged = [PLAIN_TAGGER.tag(cell) for cell in filled]
    has_card = any(Tag.CARD in cell.tags for cell in tagged)
    if (has_card and not below) or any(
        cell.at(0, ".* (TERM .* ANSWER | . STOP . | (NAME|WORD|SELF) ASK .* TERM)") for cell in tagged
    ):
        return False
    columns = [_column(cell) for cell in filled]
    titled = [column.role for column in columns if column.role and ":" not in column.title.rstrip(":")]
    roles = set(titled) - {_OTHER}
    is_an_entry = any(cell.tags == Tag.ANSWER and cell.text.lower() != "no" for cell in tagged[1:]) and len(
        titled
    ) < len(filled)
    if not (has_card or is_an_entry or roles == {Tag.TERM, _ANSWER}):
        is_wide_enough = len(below) > 1 or len(roles) > 2 or (not below and Tag.TERM not in roles)
        if 2 * len(titled) > len(filled) and len(roles) >= 3 - may_be_short and is_wide_enough:
            return True
        if (
            titled.count(Tag.TERM) >= max(len(filled) - 1, 2)
            and Tag.TERM not in PLAIN_TAGGER.tag(" , ".join(below)).tags
        ):
            return len(below) == len(cells)
    # A column for each player.
    if len(below) < 2 or not all(column.owner for column in columns[1:]) or len(below) > len(cells) + 1:
        return False
    if not cells[0] or columns[0].role in (_ASKER, _OTHER, Tag.ROUND, Tag.ASK):
        return ":" not in cells[0]
    under = [PLAIN_TAGGER.tag(cell) for cell in below]
    return (
        bool(columns[0].owner)
        and len(below) == len(cells)
        and all(cell.at(0, "(CARD|QUERY*|ANSWER) END") for cell in under)
    )


def _pieces(rows: list[Row]) -> Iterator[Piece]:
    columns = [_column(cell.text) for cell in rows[0]]
    labels = [_column(row[0].text).role for row in rows[1:]]
    has_players = all(column.owner and not column.role for column in columns[1:] if column.title)
    if has_players and labels and columns[0].role != Tag.ROUND and 2 * sum(map(bool, labels)) > len(labels):
        # A column for each player is a row for each player, turned on its side.
        rows = [list(row) for row in zip_longest(*rows, fillvalue=Cell(0, ""))]
        columns = [Column(_ASKER, ""), *(_column(cell.text) for cell in rows[0][1:])]
    elif not columns[0].title and all(
        PLAIN_TAGGER.tag(row[0].text).at(0, "WORD|SELF|END") for row in rows[1:]
    ):
        columns[0] = Column(_ASKER, "")
    columns = _settled(columns, rows[1:])
    for column, cell in zip(columns, rows[0], strict=False):
        if column.owner and not column.role:
            yield Piece(cell.line, cell.text, topic=Tag.SEATS)
    for heading, its_rows in _by_round(columns, rows[1:]):
        yield from heading
        laps: list[list[Piece]] = []
        asker = None
        for row in its_rows:
            asker = yield from _row(columns, row, laps, asker)
        yield from (piece for lap in laps for piece in lap)


def _settled(columns: list[Column], rows: list[Row]) -> list[Column]:
    """Where a title leaves it open what its column holds, the cells tell."""
    settled: list[Column] = []
    for at, column in enumerate(columns):
        cells = [PLAIN_TAGGER.tag(row[at].text) for row in rows[:60] if at < len(row) and row[at].text]

        def mostly(pattern: str) -> bool:
            return 2 * sum(bool(cell.at(0, pattern)) for cell in cells) > len(cells)  # noqa: B023

        role, taken = column.role, [earlier.role for earlier in settled]
        if role in (Tag.ASK, _ASKER) and mostly("(NUMBER|PART) STOP? END") and not mostly("WORD"):
            role = _OTHER if all(len(cell.text) < 4 and cell.text[-1].isdigit() for cell in cells) else role
        elif role in (Tag.ASK, _ASKER, None) and not column.owner and mostly("(WORD|SELF|YOU)+ END"):
            role = (
                _TARGET if _ASKER in taken or (role == Tag.ASK and "ask" in column.title.lower()) else _ASKER
            )
        elif (
            role in (_OTHER, None, _TARGET, _ASKER)
            and mostly(".{0,12} TERM")
            and Tag.ASK not in (c.role for c in columns)
        ):
            role = Tag.ASK if Tag.ASK not in taken and not column.owner else role
        elif role == Tag.PART and not mostly("PART|NUMBER|QUERY"):
            role = Tag.TERM
        elif (
            role in (_ANSWER, Tag.WON)
            and taken[-1:] == [Tag.GUESS]
            and mostly("ANSWER|OUTCOME|WON")
            and (role == Tag.WON or _ANSWER in taken or "result" in column.title.lower())
        ):
            role = Tag.OUTCOME
        elif (role in (Tag.OUTCOME, None) and Tag.GUESS not in taken and not column.owner) and mostly(
            "ANSWER"
        ):
            role = _ANSWER
        settled.append(column._replace(role=role))
    return [_whose_card(column, at, settled, rows) for at, column in enumerate(settled)]


_TARGETS = "the target"


def _whose_card(column: Column, at: int, columns: list[Column], rows: list[Row]) -> Column:
    """ "Their card" is the asker's or the target's: the one that gives nobody two cards, or else the nearer."""
    roles, title = [other.role for other in columns], column.title.lower()
    if column.role != Tag.HOLD or column.owner or _TARGET not in roles or re.search("asker|own", title):
        return column
    if _ASKER not in roles or re.search("target|other|oppon", title):
        return column._replace(owner=_TARGETS)

    def clashes(role: Tag) -> int:
        who, when = roles.index(role), roles.index(Tag.ROUND) if Tag.ROUND in roles else None
        held = {
            (row[when].text if when is not None else "", key_of(row[who].text), key_of(row[at].text))
            for row in rows
            if len(row) > max(at, who, when or 0) and row[at].text
        }
        return 2 * len(held) - len({seat[:2] for seat in held}) - len({seat[::2] for seat in held})

    nearer = next((role for role in reversed(roles[:at]) if role in (_ASKER, _TARGET)), _ASKER)
    is_targets = nearer == _TARGET and ("their" in title or roles.count(Tag.HOLD) > 1)
    if nearer == _TARGET and not is_targets and roles[at - 1] == _TARGET:
        is_targets = clashes(_TARGET) < clashes(_ASKER)
    elif is_targets and clashes(_ASKER) < clashes(_TARGET):
        is_targets = False
    return column._replace(owner=_TARGETS) if is_targets else column


def _by_round(columns: list[Column], rows: list[Row]) -> list[tuple[list[Piece], list[Row]]]:
    """The rows of each round, under its heading. A blank cell repeats the one above."""
    at = next((at for at, column in enumerate(columns) if column.role == Tag.ROUND), None)
    rounds: dict[int, tuple[list[Piece], list[Row]]] = {}
    number = -1
    for row in rows:
        heading = []
        if (
            at is not None
            and at < len(row)
            and (found := re.fullmatch(r"(?i)(?:r\w*\s?)??(\d{1,9})(\W+overtime\W*)?", row[at].text))
        ):
            number, heading = int(found[1]), [Piece(row[at].line, f"round {found[1]}{found[2] or ''}")]
            row = [*row[:at], Cell(row[at].line, ""), *row[at + 1 :]]
        rounds.setdefault(number, (heading, []))[1].append(row)
    return [rounds[number] for number in sorted(rounds)]


def _row(columns: list[Column], row: Row, laps: list[list[Piece]], above: str | None):  # type: ignore[no-untyped-def]
    """Yield the row's pieces, but for its questions, which join their laps. Return whose row it is."""
    cells = [
        (column, cell) for column, cell in zip_longest(columns, row, fillvalue=None) if cell and cell.text
    ]
    cells = [(column or Column(None, ""), cell) for column, cell in cells]
    if not cells:
        return above
    by_role = {column.role: cell.text for column, cell in reversed(cells)}
    line, asker, target = cells[0][1].line, by_role.get(_ASKER), by_role.get(_TARGET)
    if not _fits(cells):
        said = ": ".join(cell.text for _, cell in cells if not cell.text.isdecimal() or cell is cells[-1][1])
        laps += [] if laps else [[]]
        laps[-1].append(Piece(line, said, after_gap=True))
        return above
    asker = asker or (above if Tag.ASK in by_role else None)
    for name in filter(None, (by_role.get(_ASKER),)):
        yield Piece(line, name, topic=Tag.SEATS)
    if parts := [cell.text for column, cell in cells if column.role == Tag.PART]:
        yield Piece(line, " ".join([by_role.get(Tag.HOLD, ""), *parts]), subject=asker, topic=Tag.HOLD)
    later: list[Piece] = []
    for column, cell in cells:
        owner = target if column.owner == _TARGETS else column.owner or asker
        if column.role in (Tag.HOLD, Tag.WON, Tag.GUESS) and len(cell.text) == 2:
            cell = Cell(cell.line, cell.text.upper())  # Here "ah" is the ace of hearts.
        if column.role in (Tag.HOLD, Tag.WON) and not parts:
            yield Piece(cell.line, cell.text, subject=owner, topic=column.role)
        elif column.role == Tag.GUESS:
            later.append(
                Piece(
                    cell.line,
                    f"{cell.text} {by_role.get(Tag.OUTCOME, '')}".strip(),
                    subject=owner,
                    topic=Tag.GUESS,
                )
            )
        elif column.role in (None, _OTHER, Tag.ROUND) and not cell.text.isdecimal():
            is_grid = column.owner and asker
            later.append(
                Piece(
                    cell.line,
                    cell.text,
                    None,
                    asker if is_grid else owner,
                    column.owner if is_grid else None,
                    Tag.COMMON,
                )
            )
    for lap, piece in enumerate(_questions(columns, row, asker)):
        laps += [[] for _ in range(lap + 1 - len(laps))]
        laps[lap] += [piece] if piece else []
    laps += [] if laps else [[]]
    laps[-1] += later
    return asker


def _fits(cells: list[tuple[Column, Cell]]) -> bool:
    """Whether the row goes by the header. One such as "Guess, 8S" under "Asker, Question" does not."""
    for column, cell in cells:
        tagged = PLAIN_TAGGER.tag(cell.text)
        if column.role in (_ASKER, _TARGET) and tagged.at(0, "CARD END | .* (GUESS|SEE|ROUND) | .* WON ."):
            return False
        if column.role == _ASKER and tagged.tags == Tag.WON and cell.text.lower() != "won":
            return False
        if column.role == _ASKER and tagged.tags == Tag.WON and len(cells) == 2:
            return False
        if (
            column.role in (Tag.ASK, _ANSWER)
            and Tag.CARD in tagged.tags
            and not any(c.role == Tag.ASK and Tag.TERM in PLAIN_TAGGER.tag(x.text).tags for c, x in cells)
        ):
            return False
        if column.role in (_OTHER, None) and tagged.at(0, "SELF? (GUESS|WON) END") and cell is cells[0][1]:
            return False
    return True


def _questions(columns: list[Column], row: Row, asker: str | None) -> Iterator[Piece | None]:
    """A piece for each question in the row, with its target and its answer. A repeated role starts the next."""
    groups: list[dict[Tag, tuple[Column, Cell]]] = [{}]
    for column, cell in zip(columns, [*row, *[Cell(row[0].line, "")] * len(columns)], strict=False):
        role = Tag.ASK if column.role == Tag.TERM else column.role
        if role in (Tag.ASK, _TARGET, _ANSWER):
            groups += [{}] * (role in groups[-1])
            groups[-1][role] = column, cell
    blank = Column(None, ""), Cell(row[0].line, "")
    for group in groups:
        (column, cell), (_, answer) = group.get(Tag.ASK, blank), group.get(_ANSWER, blank)
        target = group.get(_TARGET, groups[0].get(_TARGET, blank))[1].text or None
        subject, text = column.owner or asker, cell.text
        if not (text or answer.text):
            yield None
            continue
        if column.role == Tag.TERM:
            text, answer = column.title, cell if not answer.text else answer
            if not target and not any(
                tag in PERSON for tag in PLAIN_TAGGER.tag(text).tags.replace(Tag.SELF, "")
            ):
                subject, target = None, asker
        asked = (
            f"{text.rstrip('?')}? {answer.text}"
            if text and (answer.text or _ANSWER in group)
            else text or answer.text
        )
        yield Piece(cell.line, asked, None, subject, target, Tag.ASK)
