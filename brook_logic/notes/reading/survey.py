"""A first look over all the pieces: who is playing, which of them took the notes, and any abbreviations."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from brook_logic.notes.problems import printable
from brook_logic.notes.reading.lexicon import EVERYDAY, Tag, has, shape
from brook_logic.notes.reading.pieces import Piece, tag_words
from brook_logic.notes.reading.tagging import Tagged, Token
from brook_logic.notes.records import LONGEST_NAME, ME

_OPENS_LIST = "(WORD COLON)? (MARK|ROUND|COMMON|SELF|WE|PART){0,4} SEATS"
_OPENS_LIST += "(SEATS|COMMON|OPEN .{0,6}? CLOSE|BE)* MARK?"
_SEPARATOR = re.compile(r'(?:[,;|\t→]|(?<!<)/|->|\sand\s|\s&\s)(?=(?:[^"]*"[^"]*")*[^"]*$)')
_ENDS_ENTRY = "(PAUSE|COLON|OPEN|HOLD|BE|MAYBE|NOT)* (CARD (OR CARD)* QUERY? | (PART|QUERY)+ | ANSWER)"
_HOLDER = "<WORD{1,3} (PART|NUMBER)?> (OPEN [^CARD]{1,12} CLOSE | PAUSE? (YOU|THEY) (?=HOLD))?"
_HOLDER += "(MARK|HOLD|BE|TO|FIX|COMMON|WON){0,4} CARD"
_HOLDS_PART = "(^|(?<=MARK|STOP|AND|CARD|SEE|OR)) <WORD> (MARK|HOLD)* (PART|QUERY)+ (?=END|PAUSE|AND|STOP)"
_HOLDS_IN_TURN = "<WORD> (PAUSE|AND)+ (?=((WORD|SELF) (PAUSE|AND)*){1,12} HOLD CARD (PAUSE|AND)+ CARD)"
_FOLLOWS_CARD = "CARD (MARK|TO|BY|BE|HOLD|WON){0,3} <WORD> (?=END|MARK|STOP|AND|OR|CARD)"
_SPEAKS = "<WORD> (?=ASK|GUESS|SAY ANSWER) | ^<WORD> (?=COLON|END)"
_SUBJECTS = ("i", "he", "she", "they", "we", "you", "it")
_IN_QUESTION = (
    "ASK <WORD> (?=IF|COLON|QUERY|BE|PAUSE) | TERM TO? <WORD> (?=ANSWER|QUERY|MARK|END|STOP)"
    "| (^|IF|BE|COLON) <WORD> (?=BE? TERM|COLON|TO (WORD|SELF)) | (WORD|SELF) (TO|AND) <WORD> (?=MARK|TERM)"
)
_IS_ME = "<WORD{1,2}> OPEN (IT BE)? (SELF|YOU) (CLOSE|PAUSE) | SELF OPEN <WORD{1,2}> (CLOSE|PAUSE)"
_I_AM = r"(?i:\bI['’]?m|\bI am|\bmy name(?:['’]s| is|:)|\bme ?=|\bnote-? ?taker:?) ?(\w+)"
_SAYS_WHO = re.compile(rf"(?:{_I_AM}|\b(\w+) ?(?i:(?:=|is|aka|, that['’]s) ?me))\s*(?:$|[,.;)]|and\b|btw\b)")
_SIGNED = re.compile(r"(?i)\b(\w+)['’]s (?:\w+ )?notes|(?:by|this is|thanks,|from:?) (\w+)|^(\w+)(?: here|$)")
_LEGEND = re.compile(r"(?<!\S)\(?([^\s=,;(]{1,4}) ?(?:=|means) ?([^=,;.()|]{2,32}?)(?=$|[,;.)|]|\s+\S+ ?=)")
_ODD_HOLDER = re.compile(
    r"(?:^|[,;:|./]| and)\s*([A-HJ-PR-Z]|(?i:jack|king|player \w\d?)|Red)(?=\W+(.{,30}))"
)


class Survey:
    def __init__(self, pieces: Iterable[Piece]) -> None:
        self.my_name: str | None = None
        """The note-taker's name, if the notes say it outright."""
        self.signatures: set[str] = set()
        """In lower case, names that may be the note-taker's."""
        self.in_quotes: set[str] = set()
        """Names that are meant just as they are spelled."""
        self.legend: dict[str, list[Token]] = {}
        self.greeted: str | None = None
        self.senders: dict[str, None] = {}
        self._sure: dict[str, None] = {}
        self._maybe: Counter[str] = Counter()
        self._in_list = False
        self._labels: dict[str, None] = {}
        self._is_dialogue = False  # A chat with no timestamps, whose "you" holds a card.
        times: Counter[str] = Counter()
        for piece in pieces:
            self.senders |= {piece.sender: None} if piece.sender else {}
            times[piece.text] += 1
            if times[piece.text] < 3 or self._in_list or piece.text.endswith((":", ",")):
                self._look_at(piece, tag_words(piece.text))
        self.senders = self.senders or (self._labels if self._is_dialogue else {})
        maybe = [name for name, times in self._maybe.items() if times > 1 or not name.islower()]
        senders = [name for sender in self.senders if sender != ME for name in (sender, sender.split()[0])]
        names = {name.casefold(): name for name in reversed([*self._sure, *maybe, *senders])}
        self.names = [name for name in reversed(names.values()) if len(name) <= LONGEST_NAME]

    def without_legend(self, piece: Piece) -> Piece:
        if not self.legend or not any(_abbreviations(piece.text)):
            return piece
        text = _LEGEND.sub(lambda key: "" if key[1].lower() in self.legend else key[0], piece.text)
        return piece._replace(text=text)

    def _look_at(self, piece: Piece, tagged: Tagged) -> None:
        text, listed = piece.text, self._listed(tagged, is_a_name=piece.topic == Tag.SEATS)
        holders = _holders(tagged) if has(tagged.tags, "CARD|PART|QUERY END") else ()
        mine = None if self.greeted and Tag.YOU in tagged.tags else next(_captured(tagged, _IS_ME), None)
        said = _SAYS_WHO.search(text)
        if not mine and said and tag_words(name := said[1] or said[2]).tags == Tag.WORD:
            mine = name if not name.islower() or "=" in said[0] else None
        found = [*listed, *(name for name in holders if not any(name in whole for whole in listed)), mine]
        self._sure |= dict.fromkeys(filter(None, found))
        self._maybe.update(_captured(tagged, _SPEAKS))
        self._maybe.update(_captured(tagged, "<WORD> AND? HOLD PART | CARD (AND|PAUSE)+ <WORD> PART"))
        if any(token.word not in EVERYDAY for token in tagged.only(Tag.TERM)):
            self._maybe.update(_captured(tagged, _IN_QUESTION))
        self.my_name = self.my_name or mine
        greeting = re.fullmatch(r"(?i)(?:hi|hey|hello|dear) (\w+)\W*", text)
        if tagged.at(0, "WORD COLON"):
            self._labels[tagged.tokens[0].value] = None
            self._is_dialogue |= has(tagged.tags, "YOU (HOLD|BE) CARD")
        self.greeted = self.greeted or (greeting[1] if greeting else None)
        self.signatures.update(found[found.lastindex or 0].lower() for found in _SIGNED.finditer(text[:200]))
        self.in_quotes.update(re.findall(r'"(\w+)"', text))
        self.legend |= _abbreviations(text) if "=" in text or "means" in text else {}

    def _listed(self, tagged: Tagged, is_a_name: bool) -> list[str]:
        """The names in a list of seats, which may run on, a seat a line."""
        text, tags, opening = tagged.text, tagged.tags, tagged.at(0, _OPENS_LIST)
        is_entry = self._in_list and not has(tags, "TERM|ASK|SEE|ROUND|BE|(GUESS|WON) (MARK|CARD)|COLON END")
        names = _names_in_entry(text) if is_a_name else []
        if not is_a_name and (is_entry or (opening and has(tags, "COLON|PAUSE|CARD"))):
            rest = text[tagged.tokens[opening.end() - 1].end :] if opening else text
            rest = re.split(r"(?<=\w\w)\. ", rest)[0]
            names = [name for entry in _SEPARATOR.split(rest[:1000]) for name in _names_in_entry(entry)]
        runs_on = not names or text.endswith(",") if opening else is_entry and (names or Tag.SELF in tags)
        self._in_list = bool(runs_on)
        return list(map(printable, names))


def _captured(tagged: Tagged, pattern: str) -> Iterator[str]:
    for found in shape(pattern).finditer(tagged.tags):
        first, end = found.span(found.lastindex or 0)
        yield tagged.text[tagged.tokens[first].start : tagged.tokens[end - 1].end]


def _holders(tagged: Tagged) -> Iterator[str]:
    """The words that stand beside a card as its holder's name would."""
    text, tokens, tags = tagged
    for found in shape(_HOLDER).finditer(tags):
        first, end = found.span(1)
        name = text[tokens[first].start : tokens[end - 1].end]
        # Several words are one name if each has a capital: "Mary Jo", but not "suddenly Jo".
        if not name.istitle() or len(name.split()) != end - first:
            first = tags.rindex(Tag.WORD, first, end)
            name = tokens[first].value
        is_common_noun = re.search(r"(?i)\b(an?|the) $", text[: tokens[first].start][-5:])
        is_aside = has(tags[first - 1 : first], "GUESS|BE|HOLD|SAY") or tokens[first - 1].word in _SUBJECTS
        is_aside |= has(found[0], "COMMON|BE") and not text.islower()
        if not (name.islower() and (is_common_noun or is_aside)):
            yield name
    if Tag.TERM not in tags and (Tag.CARD in tags or len(tags) < 5):
        yield from _captured(tagged, f"{_HOLDS_PART} | {_HOLDS_IN_TURN}")
    if not has(tags, "^WORD MARK* CARD | GUESS"):
        followers = _captured(tagged, _FOLLOWS_CARD)
        yield from (name for name in followers if not name.islower() or tags[0] == Tag.CARD)
    # Jack, Player 2 and B have other meanings, so they need to open an entry.
    yield from (name for name, rest in _ODD_HOLDER.findall(text) if tag_words(rest).at(0, "HOLD? CARD"))


def _names_in_entry(entry: str) -> list[str]:
    """In a list of seats, all that stands before the card is the name, however odd."""
    entry = re.sub(r"(?i)\((?!\s*\w{1,3}\s*\))[^()]*\)|\((me|you)\)", " ", entry).strip().strip(".*")
    if known := re.match(r'"([^"]+)"(?!\S*")|((?i:player) \w+)', entry):
        return [known[1] or known[2]]
    tagged = tag_words(entry)
    is_no_name = tagged.at(0, "SELF|YOU|(NUMBER|PART|CARD) WORD|(NUMBER|CARD) END")
    if is_no_name or not (tagged.tags or entry.isalpha()) or re.match(r"(the|some|our) |\d+$", entry):
        return []
    card = shape(_ENDS_ENTRY + "(MARK|STOP)* END").search(tagged.tags, 1 + entry.startswith("["))
    name = entry[: tagged.tokens[card.start()].start] if card else entry
    name = re.sub(r"(?i)\s+(the|an?|some|with)\s*$", "", name).strip().strip(" :=-–—(*")
    words, tags = name.split(), tag_words(name).tags
    if len(words) == 1:
        return [] if not card and Tag.WORD not in tags and name.islower() and name.isalpha() else [name]
    is_titled = name.istitle() or all(word.istitle() or word.isdecimal() for word in words) or "’" in name
    has_card = card and (Tag.CARD in card[0] or name[-1:].isalpha())
    is_words = set(tags) == {Tag.WORD} and name in (name.lower(), name.upper(), name.title())
    if 1 < len(words) < 4 and ((is_titled and has_card) or is_words):
        return [name]
    return [word.value for word in tagged.only(Tag.WORD) if not word.value.islower() or word.start == 0]


def _abbreviations(text: str) -> dict[str, list[Token]]:
    """Those that a key such as "H = higher, SC = same colour" defines."""
    found = {}
    for short, meaning in _LEGEND.findall(text):
        long = tag_words(meaning)
        is_new = not has(tag_words(short).tags, "SELF|TERM|ANSWER|SAY|QUERY")
        if is_new and long.at(0, "TERM (TERM|OR)* QUERY? END" + "| ANSWER END" * (len(short) == 1)):
            found[short.lower()] = long.only(Tag.TERM + Tag.OR + Tag.ANSWER)
    return found
