"""What each column of a table holds, and whose it is. Its title suggests that, and its cells decide."""

import re
from functools import lru_cache
from typing import NamedTuple

from brook_logic.notes.reading.lexicon import Tag, has
from brook_logic.notes.reading.pieces import tag_words
from brook_logic.notes.records import ME
from brook_logic.notes.spelling import key_of

ASKER, TARGET, OTHER = Tag.NAME, Tag.TO, Tag.COMMON
THE_TARGET = "\0"
"""The owner of a column that holds the card of each row's target."""

# The first that fits a title is its column's role.
_TITLES = (
    (OTHER, r"notes?|comments?|remarks?|time(stamp)?$|date|scores?|why|answer(ed by|er)|who answer\w+"),
    (OTHER, r"^(no|num|number|turn|step|order|(seat|q|question|turn) (no|number)|id|type|kind|event)$"),
    (OTHER, r"left|remaining|possib\w+|candidates|deduc\w+|reason\w*|means|^so|forced|verdict|action|item"),
    (Tag.OUTCOME, r"correct|right|outcome|guess result|got it"),
    (Tag.GUESS, r"gues+\w*|final|calls?"),
    (Tag.WON, r"won|wins|out|face ?up|gone|removed|discard\w*"),
    (Tag.HOLD, r"cards?|holds?|held|holding|has|had|hand|(fore)?heads?|sight|showing|actual"),
    (Tag.ROUND, r"^(rounds?|rd|rnd|deal|game)( no| number)?$"),
    (Tag.ANSWER, r"answers?|ans|a ?\d+|^a$|repl(y|ies)|response|result|y n|yes|true|said"),
    (Tag.ASK, r"ask\w* me|to me$|^(what )?i asked|my questions?"),
    (
        TARGET,
        r"targets?|about|vs|versus|against|whom|asked (of|who)|other|opponent|compared|with|than|to|player (b|2)",
    ),
    (ASKER, r"askers?|players?|names?|who|whose|seat|person|from|by|speaker|questioner|asking"),
    (Tag.ASK, r"questions?|q|relation\w*|compar\w+|asked|asks?|what|test|op(erator)?|check|clue|query"),
    (Tag.PART, r"^(rank|value|suit)$"),
    (OTHER, r"lap|time"),
)
_ASIDE = re.compile(r"(?i)(?<=\w) \(.{9,}\)|^(\d\w*( \w+)?|\w+ \d|(first|second) \w+) ?[:-]")
_CELLS = {
    Tag.ASK: "TERM",
    ASKER: "^(WORD|SELF|YOU)+ (MARK* (CARD|QUERY|SELF) MARK*)? END",
    Tag.HOLD: "CARD",
    Tag.ANSWER: "^(ANSWER|OUTCOME|WON)+ END",
}


class Cell(NamedTuple):
    line: int
    text: str


class Column(NamedTuple):
    role: Tag | None
    """What it holds. TERM if the title is itself a question, such as "Same suit?"."""
    title: str = ""
    owner: str | None = None
    """Whose cards, guesses or questions, if the title says."""
    target: str | None = None


Row = list[Cell]


def tags_in(text: str) -> str:
    return tag_words(text).tags


@lru_cache(maxsize=1 << 10)
def titled(title: str) -> Column:
    """What the title alone says."""
    tags, words = tags_in(title), " ".join(key_of(_ASIDE.sub("", title)))
    if Tag.CARD in tags or len(words) > 40:
        return Column(None, title, title if has(tags, "^(WORD|SELF)+ MARK* CARD MARK* END") else None)
    role = next((role for role, titles in _TITLES if re.search(rf"\b({titles})\d*\b", words)), None)
    if title in ("#", "Q#", "Q #", "№"):
        return Column(OTHER, title)
    if Tag.TERM in tags and role not in (OTHER, Tag.PART) and not (role and words.endswith("number")):
        return Column(Tag.TERM, title)
    if role is None:
        is_name = has(tags, "^(WORD|SELF|YOU|PART) (WORD|SELF|YOU|MARK|QUERY){0,4} END")
        return Column(None, title, title if is_name else None)
    if role not in (Tag.HOLD, Tag.GUESS, Tag.ASK):
        return Column(role, title)
    owned = re.match(r"(?i)(?:what )?(my|i|\w+(?=['’]s\b| card$| guess$))\b", title)
    is_put_to_me = role == Tag.ASK and re.search(r"\bme\b", words) and not owned
    return Column(role, title, owned and titled(owned[1]).owner, ME if is_put_to_me else None)


def is_header(cells: list[str], below: list[str], fewest: int = 2) -> bool:
    filled = [cell for cell in cells if cell]
    is_prose = "TERM .* ANSWER | . STOP . | (WORD|SELF) ASK .* TERM | WORD ASK (SELF|WORD) | SELF ASK WORD"
    if len(filled) < 2 or any(len(cell) > 50 or has(tags_in(cell), is_prose) for cell in filled):
        return False
    columns, has_card = list(map(titled, filled)), Tag.CARD in tags_in("\t".join(filled))
    known = [
        column.role
        for column in columns
        if column.role and ":" not in _ASIDE.sub("", column.title).rstrip(":")
    ]
    roles = set(known) - {OTHER}
    has_answer = any(tags_in(cell) == Tag.ANSWER and cell.lower() != "no" for cell in filled[1:])
    is_question = roles == {Tag.TERM, Tag.ANSWER} or (Tag.TERM in roles and tags_in(filled[-1]) == Tag.ANSWER)
    if not (has_card or (has_answer and len(known) < len(filled)) or is_question):
        if (2 * len(known) > len(filled) if below else len(known) >= len(filled) - (fewest < 3)) and len(
            roles
        ) >= (fewest if below or Tag.TERM not in roles else 3):
            return True
        has_laps = all(Tag.TERM in tags_in(cell) for cell in below[1:3]) and Tag.TERM not in roles
        if columns[0].role == ASKER and has_laps and len(below) == len(cells) and not has_answer:
            return True  # "Who, First go, Second go".
        if known.count(Tag.TERM) >= max(len(filled) - 1, 2) and Tag.TERM not in tags_in(", ".join(below)):
            return len(below) == len(cells)
    return _heads_players(cells, below)


def _heads_players(cells: list[str], below: list[str]) -> bool:
    """Whether there is a column for each player, with or without a first one for labels."""
    first, *columns = (titled(cell) for cell in cells[: 1 + max(at for at, cell in enumerate(cells) if cell)])
    if not 2 < len(below) <= len(cells) + 1 or not all(
        c.owner or c.role == OTHER or not c.title for c in columns
    ):
        return False
    if sum(bool(column.owner) for column in (first, *columns)) < 2:
        return False
    if not first.title or (first.role and not first.owner):
        return ":" not in first.title
    cards = [cell for cell in below if cell and has(tags_in(cell), "^CARD END")]
    is_bare = all(len(tags_in(cell)) < 6 and Tag.TERM not in tags_in(cell) for cell in below)
    is_bare &= not any(Tag.CARD in tags_in(cell) for cell in cells)
    return bool(first.owner) and is_bare and len(cards) >= sum(map(bool, below)) - 1 > 0


def settled(columns: list[Column], rows: list[Row]) -> list[Column]:
    """The columns, each with the role that its cells bear out."""
    said, result = [column.role for column in columns], []
    for at, column in enumerate(columns):
        shown = _shown(
            [
                row[at].text
                for row in rows[:60]
                if row[at].text and not (at == 0 and has(tags_in(row[at].text), "WON|GUESS"))
            ]
        )
        role = _role(column, shown, said, [one.role for one in result])
        is_foreign = column.role is None and Tag.ANSWER in said and role != Tag.HOLD  # Its title is no name.
        is_foreign |= column.role == Tag.HOLD != role
        result.append(column._replace(role=role, owner=None if is_foreign else column.owner))
    for at, column in enumerate(result):
        if column.role == Tag.HOLD and _is_targets(at, result, rows):
            result[at] = column._replace(owner=THE_TARGET)
    return result


def _shown(cells: list[str]) -> Tag | None:
    """What most of the cells hold. A column of both cards and questions is one of questions."""
    counts = {kind: sum(has(tags_in(cell), pattern) for cell in cells) for kind, pattern in _CELLS.items()}
    counts[Tag.NUMBER] = sum(bool(re.fullmatch(r"(?i)q? ?\d+\.?", cell)) for cell in cells)
    counts[Tag.ASK] += counts[Tag.HOLD] * (counts[Tag.ASK] > 1)
    most = max(counts, key=lambda kind: counts[kind])
    return most if 2 * counts[most] >= len(cells) > 0 else None


def _role(column: Column, shown: Tag | None, said: list[Tag | None], taken: list[Tag | None]) -> Tag | None:
    role, title = column.role, column.title.lower()
    is_a_player = role is None and column.owner and Tag.ANSWER not in said
    if role == Tag.TERM or (is_a_player and shown not in (Tag.HOLD, ASKER)):
        return role
    match shown:
        case Tag.ASK if role == Tag.ANSWER and (Tag.ASK in taken or Tag.TERM in taken):
            return role  # "Higher" and "same" are answers too.
        case Tag.ASK:
            return OTHER if role == OTHER and "time" not in title and Tag.ASK in taken else Tag.ASK
        case Tag.HOLD if role is None and column.owner and not {ASKER, TARGET} <= set(said):
            return None if is_a_player else Tag.HOLD
        case Tag.HOLD if role is None and not title:
            return Tag.HOLD
        case Tag.ANSWER if taken[-1:] == [Tag.GUESS] and role not in (ASKER, TARGET):
            return (
                Tag.ANSWER
                if role == Tag.ANSWER and Tag.ANSWER not in taken and "result" not in title
                else Tag.OUTCOME
            )
        case Tag.ANSWER if role in (Tag.PART, Tag.OUTCOME, None) or title == "no":
            return Tag.TERM if role == Tag.PART and Tag.ASK not in taken else Tag.ANSWER
        case Tag.NAME if role == Tag.HOLD and not taken:
            return ASKER  # A caption over names and cards.
        case Tag.NAME if role in (Tag.ASK, ASKER, Tag.ANSWER, None) or (
            role == OTHER and re.search("answer|turn|order", title)
        ):
            is_asked = (
                ASKER in taken
                or "answer" in title
                or (role == Tag.ASK and "asked" in title)
                or (role != ASKER and ASKER in said)
            )
            is_spare = role == OTHER and (TARGET in said + taken or "answer" not in title)
            return ASKER if not is_asked else OTHER if is_spare else TARGET
        case Tag.NUMBER if role in (Tag.ASK, ASKER, Tag.HOLD) and "card" not in title:
            return Tag.ROUND if title == "hand" else OTHER
    if role == Tag.PART:
        return Tag.ANSWER if taken[-1:] == [Tag.ASK] else Tag.HOLD if shown == Tag.HOLD else None
    return role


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
