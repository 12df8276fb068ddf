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
    (TARGET, r"targets?|about|vs|versus|against|whom|asked (of|who)|other|opponent|compared|with|than|to"),
    (TARGET, r"player (b|2)"),
    (ASKER, r"askers?|players?|names?|who|whose|seat|person|from|by|speaker|questioner|asking"),
    (Tag.ASK, r"questions?|q|relation\w*|compar\w+|asked|asks?|what|test|op(erator)?|check|clue|query"),
    (Tag.PART, r"^(rank|value|suit)$"),
    (OTHER, r"lap|time"),
)
# What a title adds to its role: "(their card against mine)", and "Lap 1:".
ASIDE = re.compile(r"(?i)(?<=\w) \(.{9,}\)|^(\d\w*( \w+)?|\w+ \d|(first|second) \w+) ?[:-]")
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

    @property
    def is_a_player(self) -> bool:
        return self.role is None and self.owner is not None


Row = list[Cell]
Roles = list[Tag | None]


def tags_in(text: str) -> str:
    return tag_words(text).tags


@lru_cache(maxsize=1 << 10)
def titled(title: str) -> Column:
    """What the title alone says."""
    tags, words = tags_in(title), " ".join(key_of(ASIDE.sub("", title)))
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


def settled(columns: list[Column], rows: list[Row]) -> list[Column]:
    """The columns, each with the role that its cells bear out."""
    said, result = [column.role for column in columns], list[Column]()
    for at, column in enumerate(columns):
        cells = [row[at].text for row in rows[:60] if row[at].text]
        cells = [cell for cell in cells if at or not has(tags_in(cell), "WON|GUESS")]  # Those are labels.
        role = _role(column, _shown(cells), said, [one.role for one in result])
        # Beside a column of answers, an unknown title is a player's name only if it heads cards.
        is_unowned = role != Tag.HOLD and (
            column.role == Tag.HOLD or (not column.role and Tag.ANSWER in said)
        )
        result.append(column._replace(role=role, owner=None if is_unowned else column.owner))
    for at, column in enumerate(result):
        if column.role == Tag.HOLD and _is_targets(at, result, rows):
            result[at] = column._replace(owner=THE_TARGET)
    return result


def _shown(cells: list[str]) -> Tag | None:
    """What most of the cells hold."""
    counts = {kind: sum(has(tags_in(cell), pattern) for cell in cells) for kind, pattern in _CELLS.items()}
    counts[Tag.NUMBER] = sum(bool(re.fullmatch(r"(?i)q? ?\d+\.?", cell)) for cell in cells)
    if counts[Tag.ASK] > 1:  # A column of both cards and questions is one of questions.
        counts[Tag.ASK] += counts[Tag.HOLD]
    most = max(counts, key=lambda kind: counts[kind])
    return most if 2 * counts[most] >= len(cells) > 0 else None


def _role(column: Column, shown: Tag | None, said: Roles, taken: Roles) -> Tag | None:
    """`said` has the roles that all the titles suggest, and `taken` those of the columns to the left."""
    role, title = column.role, column.title.lower()
    is_a_player = column.is_a_player and Tag.ANSWER not in said
    if role == Tag.TERM or (is_a_player and shown not in (Tag.HOLD, ASKER)):
        return role
    match shown:
        case Tag.ASK if role == Tag.ANSWER and (Tag.ASK in taken or Tag.TERM in taken):
            return role  # "Higher" and "same" are answers too.
        case Tag.ASK:
            return OTHER if role == OTHER and "time" not in title and Tag.ASK in taken else Tag.ASK
        case Tag.HOLD if column.is_a_player and not {ASKER, TARGET} <= set(said):
            return None if is_a_player else Tag.HOLD
        case Tag.HOLD if not title:
            return Tag.HOLD
        case Tag.ANSWER if taken[-1:] == [Tag.GUESS] and role not in (ASKER, TARGET):
            is_the_answer = role == Tag.ANSWER and Tag.ANSWER not in taken and "result" not in title
            return Tag.ANSWER if is_the_answer else Tag.OUTCOME
        case Tag.ANSWER if role in (Tag.PART, Tag.OUTCOME, None) or title == "no":
            return Tag.TERM if role == Tag.PART and Tag.ASK not in taken else Tag.ANSWER
        case Tag.NAME:
            return _role_of_names(role, title, said, taken)
        case Tag.NUMBER if role in (Tag.ASK, ASKER, Tag.HOLD) and "card" not in title:
            return Tag.ROUND if title == "hand" else OTHER
    if role == Tag.PART and taken[-1:] == [Tag.ASK]:
        return Tag.ANSWER  # "What, Value".
    return role if role != Tag.PART else shown if shown == Tag.HOLD else None


def _role_of_names(role: Tag | None, title: str, said: Roles, taken: Roles) -> Tag | None:
    """As a rule the first column of names is the askers', and the next is their targets'."""
    if role == Tag.HOLD and not taken:
        return ASKER  # A caption over names and cards.
    is_answerer = "answer" in title
    if role not in (Tag.ASK, ASKER, Tag.ANSWER, None) and not (
        role == OTHER and re.search("answer|turn|order", title)
    ):
        return role
    has_askers = ASKER in taken or (role != ASKER and ASKER in said)
    if not (has_askers or is_answerer or (role == Tag.ASK and "asked" in title)):
        return ASKER
    return OTHER if role == OTHER and (TARGET in said + taken or not is_answerer) else TARGET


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
