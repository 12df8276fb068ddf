# ruff: noqa: E501
"""From lines to pieces of text, each with its place and its context. Chats and lists are taken apart here."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from brook_logic.notes.reading.lexicon import Tag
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


PLAIN_TAGGER = Tagger()

_INVISIBLE = dict.fromkeys(
    map(
        ord,
        "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069",
    )
)
_TIME = r"\d{1,2}[:.h：]\d\d(?:[:.]\d\d)?(?:\s?[ap]\.?\s?m\b\.?|Z|\s?Uhr|\s?[^\W\da-z]{1,2}(?=\s-|\]))?|\d{1,2}\s?[ap]m\b"
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DATE = (
    rf"\d{{1,4}}[./年-] ?\d\d?(?:[./月-] ?\d{{1,4}})?[.日]?|(?:\d\d? {_MONTH}|{_MONTH} \d\d?)(?:,? \d{{4}})?"
)
_WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|today|yesterday"
_STAMP = rf"(?:(?:{_WEEKDAY}),?\s)?(?:(?:{_DATE})(?:,?\s(?:[^\W\d]{{1,6}}\.?\s?){{0,2}}|T)|at\s)?(?:{_TIME})(?:,?\s(?:{_DATE}))?"
_OPENING_STAMP = re.compile(
    rf"\[[^\[\]]{{0,30}}\d[:.]\d\d[^\[\]]{{0,24}}\]:?|\(?{_STAMP}\)?(?:(?:\s[a-z]{{2,6}}\.)?\s[-–—|]|[:,])?(?:\s|$)",
    re.I,
)
_STAMP_AFTER_NAME = re.compile(
    rf"([^<>?:]{{1,40}}?)(?:\s[-–—]|,)?\s{{1,4}}[\[(]?{_STAMP}[\])]?(?::\s|$)", re.I
)
_CLOSING_STAMP = re.compile(rf"\s[\[(]?(?=\d\d?:)(?:{_TIME})[\])]?$", re.I)
_SENDER = re.compile(r"(?:From\s+)?([^:?<>]{1,50}?)(?:\s+to\s+Everyone)?\s?:(?:\s+|$)|<[@+]?([^<>]{1,30})>\s")
_LIST_MARK = re.compile(
    r"(?:[-–—•‣◦▪▫●○■□·∙+→]+\s*|[*>]+\s+|\(?\d{1,3}[.):](?!\d)\s*|#\d{1,3}[.:]?\s+|[a-z]\)\s+|\d\ufe0f?\u20e3\s*)+",
    re.I,
)
_NOT_SAID = re.compile(
    r"~~[^~]*~~|<This message was edited>|\(edited\)|<Media omitted>|https?://\S+|\S{1,64}@\w+\.\w+|^```\w*"
)
_FIRST_PERSON = re.compile(r"(am i|is my|is mine|do i|i|my)\b", re.I)
_COMMENT = re.compile(r"(?:^|\s)#(?![\d#])|\s//\s")
_EMOJI_CODES = {
    "spades": "♠",
    "hearts": "♥",
    "diamonds": "♦",
    "clubs": "♣",
    "+1": "👍",
    "thumbsup": "👍",
    "-1": "👎",
}
_EMOJI_CODES |= {"thumbsdown": "👎", "white_check_mark": "✅", "heavy_check_mark": "✅", "x": "❌"}


def visible(line: str) -> str:
    return line if line.isascii() else unicodedata.normalize("NFC", line.translate(_INVISIBLE))


class LineReader:
    """Takes timestamps, senders and bullets off lines, and remembers whose message it is in."""

    def __init__(self, has_comments: bool) -> None:
        self._has_comments = has_comments
        self._sender: str | None = None
        self._is_block = False
        self._after_gap = False
        self._is_chat: bool | None = None
        """Whether the first card came in a message. If not, the notes only quote some."""

    def pieces(self, number: int, line: str) -> Iterator[Piece]:
        text = self._without_wrapping(line.strip())
        if any(map(str.isdigit, text)) or text.startswith("<"):
            text = self._without_stamp(_without_bullet(text) if text[0] in "-•*>" else text)
        if not (self._is_chat is not False or self._after_gap or self._is_block or _FIRST_PERSON.match(text)):
            self._sender = None
        text = _without_bullet(text)
        if self._is_chat is None and Tag.CARD in PLAIN_TAGGER.tag(text).tags:
            self._is_chat = self._sender is not None
        if text.strip("-=_*~,;|.>#+: \t"):
            yield Piece(number, text, self._sender, after_gap=self._after_gap)
            self._after_gap = False
        else:
            self._after_gap = True

    def _without_wrapping(self, text: str) -> str:
        cell = text.rstrip(",;")
        if len(cell) > 1 and cell[0] == cell[-1] == '"' and '"' not in cell[1:-1].replace('""', ""):
            text = cell[1:-1].replace('""', '"')
        text = _NOT_SAID.sub("", text).replace("&gt;", ">").replace("&lt;", "<").replace("&amp;", "&")
        if text.count(":") > 1:
            text = re.sub(r":([\w+-]{1,20}):", lambda code: _EMOJI_CODES.get(code[1], code[0]), text)
        if self._has_comments and (comment := _COMMENT.search(text)) and not _is_heading(text):
            text = text[: comment.start()]
        return text.strip()

    def _without_stamp(self, text: str) -> str:
        if stamp := _OPENING_STAMP.match(text):
            text, self._after_gap, self._sender = text[stamp.end() :].lstrip(), True, None
            if inside := re.search(r"\d\W+([A-Z][a-z]+)\]", stamp[0]):
                text = f"{inside[1]}: {text}" if inside[1] != "Uhr" else text
        if (stamp or text.startswith("<")) and (found := _SENDER.match(text)):
            self._is_block = found.end() == len(text)
            return text[found.end() :] if self._take_sender(found[1] or found[2]) else text
        if not stamp and (found := _STAMP_AFTER_NAME.match(text)) and self._take_sender(found[1]):
            self._is_block = found.end() == len(text)
            return text[found.end() :]
        return _CLOSING_STAMP.sub("", text)

    def _take_sender(self, text: str) -> bool:
        """Whether this is somebody's name, as "~ Sam 🌸" is, and "Guess" is not."""
        tagged = PLAIN_TAGGER.tag(text)
        is_phone = re.fullmatch(r"\+[\d ()-]{6,}", text.strip())
        is_name = tagged.at(0, "(SELF|YOU|WORD|PART) (WORD|PART|COMMON|NUMBER|MARK|SELF|STOP)* END")
        if not (is_phone or is_name):
            return False
        name = text.partition("(")[0] if is_name else text
        self._sender, self._after_gap = re.sub(r"^[^\w+]+|[^\w.]+$", "", name) or text, True
        self._sender = ME if tagged.tags in (Tag.SELF, Tag.YOU) else self._sender
        return True


def _without_bullet(text: str) -> str:
    found = _LIST_MARK.match(text)
    return text[found.end() :] if found else text


def _is_heading(text: str) -> bool:
    """A heading in Markdown begins like a comment."""
    return text.startswith("#") and bool(
        PLAIN_TAGGER.tag(text).at(0, "(ROUND|MARK)+ END | (SELF|WORD)? (ASK|GUESS|SEE|WON|COLON)* END")
    )
