"""What chats and lists put around an entry: timestamps, bullets and comments."""

import re
from functools import cache

from brook_logic.notes.reading.words import INVISIBLE

_BULLETS = "-–—•‣◦▪▫●○■□☐·∙*+>→"
_INVISIBLE = dict.fromkeys(map(ord, INVISIBLE))
_TIME = r"\d{1,2}[:.h]\d\d(?:[:.]\d\d)?(?:\s?[ap]\.?\s?m\b\.?)?"
_DATE = r"\d{1,4}[./-]\d{1,2}(?:[./-]\d{1,4})?\.?"
_DAY = rf"(?:{_DATE}|today|yesterday)(?:,?\s(?:at\s)?|T)"


@cache
def _prefix() -> re.Pattern[str]:
    """Compiled when first needed, since notes in the plain form never need it."""
    stamp = rf"(?:{_DAY})?{_TIME}(?:,?\s{_DATE})?"
    return re.compile(
        rf"[\[(]{stamp}[\])]:?|{stamp}(?:\s[-–—|]|:)?\s|\(?q?\d{{1,3}}(?:[.)]|(?<=q\d):)(?:\s|$)|\[[ x]\]\s",
        re.IGNORECASE,
    )


def cleaned(line: str) -> str:
    """The line without invisible marks, a comment, or the quotes that a spreadsheet puts around a cell."""
    line = (line if line.isascii() else line.translate(_INVISIBLE)).strip()
    if line.startswith("```"):
        return ""
    cell = line.rstrip(",;")
    if len(cell) > 1 and cell[0] == cell[-1] == '"' and '"' not in cell[1:-1].replace('""', ""):
        line = cell[1:-1].replace('""', '"').strip()
    at = line.find("#")
    # "Player #2" and "Sam#1234" are names.
    while at > 0 and (not line[at - 1].isspace() or line[at + 1 : at + 2].isdigit()):
        at = line.find("#", at + 1)
    return line if at < 0 else line[:at].rstrip()


def without_prefix(line: str) -> str:
    """The line without the timestamp, bullet or list number that it begins with."""
    for _ in range(4):
        if line[:1] in _BULLETS and (line[1:2].isspace() or line[:1] not in ">*"):
            line = line[1:].lstrip(" \t\ufe0f\u00a0")
        elif _may_have_a_stamp(line) and (found := _prefix().match(line)):
            line = line[found.end() :].lstrip()
        else:
            break
    return line


def _may_have_a_stamp(line: str) -> bool:
    return line[:1] in "[(" or any(map(str.isdigit, line[:2])) or line[:5].lower() in ("today", "yeste")


def speaker_of_block(line: str) -> str | None:
    """The name on a line such as "Ana — Today at 9:04 PM", which some chats put above their messages."""
    if not any(mark in line for mark in ("—", ", [", "  ")) or ":" not in line:
        return None
    found = re.fullmatch(rf"(.{{1,60}}?)(?: — |, \[|  \[?)(?:{_DAY})?{_TIME}\]?", line, re.IGNORECASE)
    return found[1].strip() if found else None
