"""What chats and lists put around an entry: timestamps, bullets and comments."""

import re
from functools import cache

from brook_logic.notes.reading.answers import is_answer
from brook_logic.notes.reading.words import INVISIBLE, words

_BULLETS = "-–—•‣◦▪▫●○■□☐·∙*+>→"
_INVISIBLE = dict.fromkeys(map(ord, INVISIBLE))
_TIME = r"\d{1,2}[:.h]\d\d(?:[:.]\d\d)?(?:\s?[ap]\.?\s?m\b\.?|Z)?"
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DATE = rf"(?:\d{{1,4}}[./-]\d\d?(?:[./-]\d{{1,4}})?\.?|(?:\d\d? {_MONTH}|{_MONTH} \d\d?)(?:,? \d{{4}})?)"
_WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?"
_DAY = rf"(?:{_DATE}|{_WEEKDAY}|today|yesterday)(?:,?\s(?:at\s)?|T)"
_STAMP = rf"(?:{_DAY})?{_TIME}(?:,?\s{_DATE})?"
_EDITED = ("<This message was edited>", "(edited)")


# The patterns are compiled when first needed, since notes in the plain form never need them.
@cache
def _stamp() -> re.Pattern[str]:
    return re.compile(rf"[\[(]{_STAMP}[\])]:?|{_STAMP}(?:\s[-–—|]|:)?(?:\s|$)", re.IGNORECASE)


@cache
def _later_stamp() -> re.Pattern[str]:
    return re.compile(rf"(?<=\w) [\[(]{_STAMP}[\])](?=:)|\s[\[(]?(?=\d\d?:){_TIME}[\])]?$", re.IGNORECASE)


@cache
def _list_mark() -> re.Pattern[str]:
    return re.compile(
        r"\(?\d{1,3}[.)](?!\d)|#\d{1,3}[.:]?\s|q\d{1,3}[.):]\s|[a-z]\)\s|\[[ x]\]\s", re.IGNORECASE
    )


def cleaned(line: str) -> str:
    """The line without invisible marks, a comment, or the quotes that a spreadsheet puts around a cell."""
    line = (line if line.isascii() else line.translate(_INVISIBLE)).strip()
    if line.startswith("```"):
        return ""
    for note in _EDITED:
        line = line.removesuffix(note).rstrip()
    cell = line.rstrip(",;")
    if len(cell) > 1 and cell[0] == cell[-1] == '"' and '"' not in cell[1:-1].replace('""', ""):
        line = cell[1:-1].replace('""', '"').strip()
    line = line.partition(" // ")[0]
    at = line.find("#")
    # "Player #2" and "Sam#1234" are names, and "#1" numbers a list.
    while at >= 0 and (line[at - 1 : at].strip() or line[at + 1 : at + 2].isdigit()):
        at = line.find("#", at + 1)
    return line if at < 0 else line[:at].rstrip()


def without_prefix(line: str) -> tuple[str, bool]:
    """The line without its timestamp, bullet or list number, and whether it opened with a timestamp."""
    is_stamped = False
    for _ in range(4):
        if not line:
            break
        if line[0] in _BULLETS and (line[1:2].isspace() or line[:1] not in ">*"):
            line = line[1:].lstrip(" \t\ufe0f\u00a0")
        elif _may_have_a_stamp(line) and (found := _stamp().match(line)):
            line, is_stamped = line[found.end() :].lstrip(), True
        elif (line[0] in "[(#" or line[1:2] == ")" or line[:2].lstrip("qQ")[:1].isdigit()) and (
            found := _list_mark().match(line)
        ):
            line = line[found.end() :].lstrip()
        else:
            break
    if any(after[:1].isdigit() for after in line.split(":")[1:]):
        line = _later_stamp().sub("", line, count=1).rstrip()
    return line, is_stamped


def _may_have_a_stamp(line: str) -> bool:
    """A bare day or month must not be taken off, since May and Jan may be playing."""
    return line[0] in "[(" or line[0].isdigit() or line[:5].lower() in ("today", "yeste")


def speaker_of_block(line: str) -> str | None:
    """The name on a line such as "Ana — Today at 9:04 PM", which some chats put above their messages."""
    if ":" not in line[-10:] or not any(mark in line for mark in ("—", ", [", "  ")):
        return None
    found = re.fullmatch(rf"([^<>?:]{{1,60}}?)(?: — |, \[|  \[?)(?:{_DAY})?{_TIME}\]?", line, re.IGNORECASE)
    said = words(found[1]) if found else ()
    is_entry = len(said) > 1 and (is_answer(said[-1:]) or not {"guess", "guesses"}.isdisjoint(said))
    return found[1].strip() if found and not is_entry else None
