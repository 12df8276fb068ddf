# ruff: noqa: E501, SIM102
"""A first look over all the pieces: who is playing, which of them took the notes, and any abbreviations."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from brook_logic.notes.problems import printable
from brook_logic.notes.reading.lexicon import Tag, shape
from brook_logic.notes.reading.pieces import PLAIN_TAGGER, Piece
from brook_logic.notes.reading.tagging import Tagged, Token, is_everyday
from brook_logic.notes.records import LONGEST_NAME, ME

_ENTRY_START = r"(?: \A | (?<=MARK|STOP|AND|CARD|SEE|SEATS|TO|OR|QUERY|ROUND|NUMBER|SELF) )"
_HOLDERS = (
    "(WORD{1,3} (?:PART|NUMBER)?) (?:OPEN (?:SELF|COMMON|WORD)* CLOSE)? (?:MARK|HOLD|BE|TO|FIX|COMMON|WON){0,4} CARD",
    _ENTRY_START + "(WORD) (?:MARK|HOLD)* (?:PART|QUERY)+ (?=END|MARK|AND|STOP)",
    "(WORD) (?:PAUSE|AND)+ (?=(?:(?:WORD|SELF) (?:PAUSE|AND)*){1,12} HOLD CARD (?:PAUSE|AND)+ CARD)",
)
_CARD_FIRST = "CARD (?:MARK|TO|BY|BE|HOLD|WON){0,3} (WORD) (?=END|MARK|STOP|AND|CARD)"
_TAKING_PART = (
    "(WORD) (?=ASK|GUESS|SAY ANSWER)",
    "ASK (WORD) (?=IF|COLON|QUERY|BE|PAUSE)",
    "TERM TO? (WORD) (?=ANSWER|QUERY|MARK|END|STOP)",
    r"(?:\A|IF|BE|COLON) (WORD) (?=BE? TERM|COLON|TO (?:WORD|SELF))",
    "(?:WORD|SELF) (?:TO|AND) (WORD) (?=MARK|TERM)",
    r"\A (WORD) END",
)
_MY_NAME = (
    "(WORD{1,2}) (?:OPEN (?:IT BE)? (?:SELF|YOU) (?:CLOSE|PAUSE))",
    "SELF OPEN (WORD{1,2}) (?:CLOSE|PAUSE)",
)
_SAYS_WHO = re.compile(
    r"(?i:\bI['’]?m|\bI am|\bmy name['’]?s?(?: is|:)?|\bme ?[=/]|\bnote-? ?taker:?|\bme is) ?(?P<after>[^\W\d_]+)\s*(?:$|[,.;)]|and\b|btw\b)"
    r"|(?P<before>[^\W\d_]+) ?(?i:(?:[=/]|is|aka|, that['’]s) ?me)\s*(?:$|[,.;)])"
)
_SIGNED = re.compile(
    r"(\w+)['’]s (?:\w+ )?notes|(?:notes (?:by|from)|this is|thanks,|from:) (\w+)|^(\w+)(?: here\b|$)",
    re.IGNORECASE,
)
_LEGEND = re.compile(r"(?<!\S)\(?([^\s=,;(]{1,4}) ?(?:=|means) ?([^=,;.()|]{2,32}?)(?=$|[,;.)|]|\s+\S+ ?=)")
_CARD_AT_END = shape(
    "(?:PAUSE|COLON|OPEN|HOLD|BE|MAYBE|NOT)* (?:CARD (?:OR CARD)* QUERY? | (?:PART|QUERY)+ | ANSWER) (?:MARK|STOP)* END"
)
_ALSO_NAMES = frozenset(
    {"jack", "king", "queen", "ace", "red", "an", "so", "do", "hi", "ha", "lo", "si", "ya", "par"}
)


class Survey(NamedTuple):
    names: list[str]
    my_name: str | None
    """The note-taker's name, if the notes say it outright."""
    signatures: list[str]
    """Names that may be the note-taker's."""
    legend: dict[str, list[Token]]


def survey(pieces: Iterable[Piece]) -> Survey:
    names: dict[str, str] = {}
    maybe: Counter[str] = Counter()
    my_name, signatures, legend, in_list = None, [], {}, False
    for piece in pieces:
        found = _look_at(piece.text, in_list, piece.topic == Tag.SEATS)
        in_list, my_name = found.opens_list, my_name or found.my_name
        for name in (*found.names, *filter(None, [found.my_name])):
            names.setdefault(name.casefold(), name)
        maybe.update(found.maybe)
        if piece.sender and piece.sender != ME:
            maybe.update([piece.sender, piece.sender.split()[0]] * 2)
        legend |= found.legend
        signatures += found.signatures[: 100 - len(signatures)]
    for name, times in maybe.items():
        if times > 1 or not name.islower():
            names.setdefault(name.casefold(), name)
    return Survey(list(names.values()), my_name, signatures, legend)


def without_legend(piece: Piece, legend: dict[str, list[Token]]) -> Piece:
    if not legend or not any(_abbreviations(piece.text)):
        return piece
    return piece._replace(
        text=_LEGEND.sub(lambda found: "" if found[1].casefold() in legend else found[0], piece.text) or "key"
    )


class _Look(NamedTuple):
    names: list[str]
    maybe: list[str]
    my_name: str | None
    signatures: list[str]
    legend: dict[str, list[Token]]
    opens_list: bool


@lru_cache(maxsize=1 << 10)
def _look_at(text: str, in_list: bool, is_a_name: bool) -> _Look:
    tagged = PLAIN_TAGGER.tag(text)
    opening = tagged.at(
        0,
        "(?:WORD COLON)? (?:MARK|ROUND|COMMON|SELF|WE|PART|NUMBER){0,4} SEATS (?:SEATS|COMMON|OPEN [^CLOSE]{0,6} CLOSE|BE)* MARK?",
    )
    is_entry = (
        in_list
        and not shape("TERM|ASK|SEE|ROUND|GUESS MARK|GUESS CARD|WON MARK|BE|COLON END").search(tagged.tags)
        and len(tagged.tags) < 40
    )
    listed: list[str] = []
    if (
        is_a_name
        or is_entry
        or (
            opening
            and (
                opening.end() == len(tagged.tags)
                or Tag.COLON in opening[0]
                or Tag.PAUSE in tagged.tags
                or Tag.CARD in tagged.tags
            )
        )
    ):
        rest = text[tagged.tokens[opening.end() - 1].end :] if opening and not is_a_name else text
        entries = (
            [text]
            if is_a_name
            else re.split(
                r'(?:[,;|\t→]|(?<!<)/|->|\sand\s|\s&\s)(?=(?:[^"]*"[^"]*")*[^"]*$)',
                re.split(r"(?<=\w\w)\. ", rest)[0][:2000],
            )
        )
        listed = [name for entry in entries for name in _names_in_entry(entry)]
    mine = next((name for pattern in _MY_NAME for name in _words(tagged, pattern)), None)
    if (
        not mine
        and (said := _SAYS_WHO.search(text))
        and PLAIN_TAGGER.tag(name := said["after"] or said["before"]).tags == Tag.WORD
    ):
        mine = name if not name.islower() or "=" in said[0] else None
    is_question = any(token.tag == Tag.TERM and not is_everyday(token) for token in tagged.tokens)
    parts = _TAKING_PART if is_question else (_TAKING_PART[0], r"\A (WORD) (?=COLON|END)")
    return _Look(
        [*listed, *(name for name in _holders(tagged) if not any(name in whole for whole in listed))],
        [name for pattern in parts for name in _words(tagged, pattern)],
        mine,
        [next(filter(None, found.groups())) for found in _SIGNED.finditer(text[:200])],
        dict(_abbreviations(text)) if "=" in text or "means" in text else {},
        bool(opening and (not listed or text.endswith(",")))
        or (is_entry and (bool(listed) or Tag.SELF in tagged.tags)),
    )


def _words(tagged: Tagged, pattern: str) -> Iterator[str]:
    for found in shape(pattern).finditer(tagged.tags):
        if len(name := tagged.quote(*found.span(1))) <= LONGEST_NAME:
            yield name


def _holders(tagged: Tagged) -> Iterator[str]:
    """The words that stand beside a card as its holder's name would."""
    tokens = tagged.tokens
    for found in shape(_HOLDERS[0]).finditer(tagged.tags):
        first, end = found.span(1)
        words = tagged.quote(first, end).split()
        # Of several words, those with capitals belong to the name: "Mary Jo", but not "suddenly Jo".
        while end - first > 1 and not (
            all(w[0].isupper() or w[0].isdigit() for w in words)
            and len(words) == end - first
            and not tagged.text.isupper()
        ):
            first, end = (first, end - 1) if tokens[end - 1].tag != Tag.WORD else (first + 1, end)
            words = tagged.quote(first, end).split()
        is_adverb = (
            first and tokens[first - 1].tag in (Tag.GUESS, Tag.BE, Tag.HOLD, Tag.SAY) and words[0].islower()
        )
        is_loose = (
            {Tag.COMMON, Tag.BE} & set(tagged.tags[end : found.end()])
            and words[0].islower()
            and not tagged.text.islower()
        )
        if not (is_adverb or is_loose) and len(name := " ".join(words)) <= LONGEST_NAME:
            yield name
    for pattern in _HOLDERS[1:]:
        yield from (
            name
            for name in _words(tagged, pattern)
            if Tag.TERM not in tagged.tags and (Tag.CARD in tagged.tags or len(tokens) < 5)
        )
    if not shape("WORD MARK* CARD").match(tagged.tags) and Tag.GUESS not in tagged.tags:
        yield from (
            name for name in _words(tagged, _CARD_FIRST) if not name.islower() or tagged.tags[0] == Tag.CARD
        )
    # Jack, Player 2 and A have other meanings, so they need to open an entry.
    for entry in re.finditer(
        r"(?:^|[,;:|.]|\band\b)\s*([A-Z]|[A-Za-z]{2,5}|[Pp]layer \w\d?)(?=\W+(.{1,30}))", tagged.text
    ):
        name = entry[1]
        if (
            name.lower() in _ALSO_NAMES - {"so", "hi"} or (len(name) == 1 and name not in "IQ") or " " in name
        ) and PLAIN_TAGGER.tag(entry[2]).at(0, "HOLD? CARD"):
            if name.istitle() or name.isupper() or name == "jack":
                yield name


def _names_in_entry(entry: str) -> list[str]:
    """In a list of seats, all that stands before the card is the name, however odd."""
    entry = re.sub(r"\((?!\s*\w{1,3}\s*\))[^()]*\)|\((me|you)\)", " ", entry, flags=re.IGNORECASE).strip(
        " .*"
    )
    if in_quotes := re.match(r'"([^"]+)"(?!\S*")', entry):
        return [printable(in_quotes[1])[:LONGEST_NAME]]
    tagged = PLAIN_TAGGER.tag(entry)
    card = _CARD_AT_END.search(tagged.tags, 2 if entry[:1] == "[" else 1)
    if (not tagged.tags and not entry.isalpha()) or tagged.at(
        0, "(SELF|YOU|(NUMBER|PART)(?=WORD)|NUMBER END|CARD END|CARD WORD)"
    ):
        return []
    name = entry[: tagged.tokens[card.start()].start] if card else entry
    name = re.sub(r"(?i)\s+(the|an?|some|with)\s*$", "", name).strip(" :=-–—(*")
    words, rest = name.split(), PLAIN_TAGGER.tag(name).tags
    if name.lower() == "player":
        return entry.split()[1:2] and [" ".join(entry.split()[:2])]
    if len(words) == 1:
        is_remark = not card and Tag.WORD not in rest and name.islower() and name.isalpha() and name != "jack"
        return [] if is_remark or len(name) > LONGEST_NAME else [printable(name)]
    is_titled = all(word[0].isupper() and (not word.isupper() or len(word.strip(".")) == 1) for word in words)
    is_numbered = len(words) == 2 and words[1].isdecimal() and bool(card) and Tag.CARD in card[0]
    if len(words) < 4 and (
        is_titled or is_numbered or (set(rest) == {Tag.WORD} and (name.islower() or name.isupper()))
    ):
        return [printable(name)[:LONGEST_NAME]]
    return [
        token.value
        for token in tagged.tokens
        if token.tag == Tag.WORD and (not token.value.islower() or token is tagged.tokens[0])
    ]


def _abbreviations(text: str) -> Iterator[tuple[str, list[Token]]]:
    """Those that a key such as "H = higher, SC = same colour" defines."""
    for short, meaning in _LEGEND.findall(text):
        long, known = PLAIN_TAGGER.tag(meaning), PLAIN_TAGGER.tag(short).tags
        if long.at(0, "(TERM (TERM|OR)* QUERY? | ANSWER) END") and not shape(
            "SELF|TERM|ANSWER|SAY|QUERY"
        ).search(known):
            if long.tags != Tag.ANSWER or len(short) == 1:
                yield short.casefold(), [token for token in long.tokens if token.tag != Tag.QUERY]
