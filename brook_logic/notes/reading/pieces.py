"""From lines to pieces of text, each with its place and its context. Chats and lists are taken apart here."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from brook_logic.notes.reading.lexicon import Tag, has
from brook_logic.notes.reading.tagging import Tagger
from brook_logic.notes.records import ME


class Piece(NamedTuple):
    """A line or a cell. Layout gives it context and nothing else."""

    line: int
    text: str
    sender: str | None = None
    """In a chat, who wrote it."""
    subject: str | None = None
    """In a table, whose row or column it is in."""
    target: str | None = None
    topic: Tag | None = None
    """In a table, what the column holds: HOLD, GUESS, WON, ASK and so on."""
    after_gap: bool = False
    """Whether a blank line, or the start of a message, sets it off from the piece before."""
    number: int | None = None
    """In a numbered list, its number."""


MOST_PIECES = 400_000
TOO_MANY = f"The notes are over the limit of {MOST_PIECES:,} lines and cells. Is this the right file?"

tag_words = Tagger().tag
"""Tags text before the names are known."""

_TIME = r"\d{1,2}[:.h：]\d\d(?:[:.]\d\d)?(?:\s?[ap]\.?\s?m\b\.?|Z|\s?Uhr)?|\d{1,2}\s?[ap]m\b"
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DATE = r"\d{1,4}[./年-] ?\d\d?(?:[./月-] ?\d{1,4})?[.日]?"
_DATE += rf"|(?:\d\d? {_MONTH}|{_MONTH} \d\d?)(?:,? \d{{4}})?"
_DAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|today|yesterday"
# Any language may put a word or two, such as "at" or "afternoon", between the date and the time.
_STAMP = rf"(?:(?:{_DAY}),?\s)?(?:(?:{_DATE})(?:,?\s(?:[^\W\d]{{1,6}}\.?\s?){{0,2}}|T)|at\s)?"
_STAMP += rf"(?:{_TIME})(?:,?\s(?:{_DATE}))?"
_BRACKETED = r"\[[^\[\]]{0,30}\d[:.]\d\d(?:\s(?-i:(?P<name>[A-Z][a-z]+))|[^\[\]]{0,24})\]:?"
_DASH = r"(?:\s[a-z]{2,6}\.|\s?[^\W\da-z]{1,2})?\s[-–—|]"
_OPENING_STAMP = re.compile(rf"{_BRACKETED}|\(?{_STAMP}\)?(?:{_DASH}|[:,])?(?:\s|$)", re.I)
_NAME_AND_STAMP = re.compile(rf"([^<>?:]{{1,40}}?)(?:\s[-–—]|,)?\s{{1,4}}[\[(]?{_STAMP}[\])]?(?::\s|$)", re.I)
_CLOSING_STAMP = re.compile(rf"\s[\[(]?(?=\d\d?:)(?:{_TIME})[\])]?$", re.I)
_SENDER = re.compile(r"(?:From\s+)?([^:?<>]{1,50}?)(?:\s+to\s+Everyone)?\s?:(?:\s+|$)|<[@+]?([^<>]{1,30})>\s")
_BULLET = r"[-–—•‣◦▪▫●○■□·∙+→]\s*|[*>]{1,3}\s+"
_NUMBERING = r"\d\.\d\d?\s+|\(?\d{1,3}[.):](?!\d)\s*|#\d{1,3}[.:]?\s"
_NUMBERING += r"|(?:\(?[a-z]|[A-Z])\)\s|[ivx]{1,4}[.)]\s|\d\W?\u20e3"
_LIST_MARK = re.compile(rf"^(?:{_BULLET}|{_NUMBERING})+")
_SYSTEM = r"<[^<>]{0,30}(?:omitted|edited|attached)[^<>]{0,60}>|\(edited\)"
_NOT_SAID = re.compile(rf"~~[^~]*~~|{_SYSTEM}|https?://\S+|\b[\w.]{{1,64}}@\w+\.\w+|^```\w*")
_AS_CODE = re.compile(r"\b(\w+)\((\w+)\) ?([=!<>]=?) ?\1\((\w+)\)")  # suit(me) == suit(ana)
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff\u202a-\u202e\u2066-\u2069]")
_CODES = {":spades:": "♠", ":hearts:": "♥", ":diamonds:": "♦", ":clubs:": "♣", ":x:": "❌", "&gt;": ">"}
_CODES |= {":+1:": "👍", ":thumbsup:": "👍", ":-1:": "👎", ":thumbsdown:": "👎", "&lt;": "<", "&amp;": "&"}
_CODES |= {":white_check_mark:": "✅", ":heavy_check_mark:": "✅"}
_CODE = re.compile("|".join(map(re.escape, _CODES)))


def visible(line: str) -> str:
    line = line if line.isascii() else unicodedata.normalize("NFC", _INVISIBLE.sub("", line))
    return _CODE.sub(lambda code: _CODES[code[0]], line)


class LineReader:
    """Takes timestamps, senders and bullets off lines, and remembers whose message it is in."""

    def __init__(self, is_plain_form: bool) -> None:
        self._is_plain_form = is_plain_form
        self._sender: str | None = None
        self._after_gap = self._is_block = False
        self._is_chat: bool | None = None
        """Whether the first card came in a message. If not, the notes only quote some messages."""

    def pieces(self, number: int, line: str) -> list[Piece]:
        text = self._without_wrapping(line.strip())
        if (text.startswith("<") and not self._is_plain_form) or re.search(
            r"\d(?:[:.h：]\d|\s?[ap]m)", text, re.I
        ):
            text = self._without_stamp(re.sub(f"^(?:{_BULLET})", "", text))
        runs_on = self._after_gap or self._is_block or re.match(r"(?i)(am i|is my|is mine|do i|i|my)\b", text)
        self._sender = self._sender if runs_on or self._is_chat is not False else None
        numbered = re.match(r"\W?(\d{1,3})[.):]", text)
        text = _LIST_MARK.sub("", text).strip()
        if self._is_chat is None and len(text) > 1 and Tag.CARD in tag_words(text).tags:
            self._is_chat = self._sender is not None
        after_gap, self._after_gap = self._after_gap, not text.strip("-=_*~,;|.>#+: \t")
        place = int(numbered[1]) if numbered else None
        return (
            [] if self._after_gap else [Piece(number, text, self._sender, after_gap=after_gap, number=place)]
        )

    def _without_wrapping(self, text: str) -> str:
        """Without a comment, what is struck out, or the quotes that a spreadsheet puts around a cell."""
        if cell := re.fullmatch(r'"((?:[^"]|"")*)"[,;]*', text):
            text = cell[1].replace('""', '"')
        text = _AS_CODE.sub(r"\2 \1 \3 \4", _NOT_SAID.sub("", text))
        text = re.sub(r"(?<=[a-z]{2})(?=[AJQK][cdhsCDHS]\b)", " ", text)  # "kofiJs".
        comment = self._is_plain_form and re.search(r"(?:^|\s)#(?![\d#])|\s//\s", text)
        heading = "(ROUND|MARK)+ END | (SELF|WORD)? (ASK|GUESS|SEE|WON|COLON)* END"
        if comment and not (text[0] == "#" and tag_words(text).at(0, heading)):
            text = text[: comment.start()]
        return text.strip()

    def _without_stamp(self, text: str) -> str:
        if stamp := _OPENING_STAMP.match(text):
            text, self._after_gap, self._sender = text[stamp.end() :].lstrip(), True, stamp["name"]
        found = (_SENDER if stamp or text.startswith("<") else _NAME_AND_STAMP).match(text)
        if found and (sender := _sender_named(found[found.lastindex or 0])):
            self._sender, self._after_gap, self._is_block = sender, True, found.end() == len(text)
            return text[found.end() :]
        return _CLOSING_STAMP.sub("", text)


def unwrapped(pieces: Iterable[Piece]) -> Iterator[Piece]:
    """A sentence that runs over the end of a line, as in a letter, goes whole to the line where it ends."""
    held: Piece | None = None
    for piece in pieces:
        if held and _runs_on(held, piece):
            cut = max((found.end() for found in re.finditer(r"[.!] (?=[A-Z])", held.text)), default=0)
            piece = piece._replace(
                text=f"{held.text[cut:]} {piece.text}", after_gap=held.after_gap and not cut
            )
            held = held._replace(text=held.text[:cut].rstrip()) if cut else None
        yield from filter(None, [held])
        held = piece
    yield from filter(None, [held])


def _runs_on(piece: Piece, below: Piece) -> bool:
    if not 55 < len(piece.text) < 1000 or piece.topic or below.topic or below.number:
        return False
    if below.line > piece.line + 1 or (below.after_gap and (below.sender or not below.text[0].islower())):
        return False
    tags = tag_words(piece.text).tags
    is_open = re.search(r" (the|of|and|if|whether|than|to|with|had|was|asked)$|,$", piece.text)
    is_prose = Tag.STOP in tags and below.text[0].islower() and piece.text[-1].isalnum()
    return bool(is_open or (is_prose and not has(tags, "(ANSWER|STOP) END")))


def _sender_named(text: str) -> str | None:
    """The name in "~ Sam 🌸". None for a label such as "Guess"."""
    tagged = tag_words(text)
    if tagged.at(0, "(SELF|YOU) END"):
        return ME
    if tagged.at(0, "(WORD|PART) (WORD|PART|COMMON|NUMBER|MARK|SELF|STOP)* END"):
        return re.sub(r"^\W+|[^\w.]+$", "", text.partition("(")[0])[:60] or None
    return text.strip() if re.fullmatch(r"\+[\d ()-]{6,}", text.strip()) else None
