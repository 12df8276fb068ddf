"""A first look over all the pieces: who is playing, which of them took the notes, and any abbreviations."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from brook_logic.notes.problems import printable
from brook_logic.notes.reading.lexicon import EVERYDAY, Tag, has, shape
from brook_logic.notes.reading.pieces import Piece, tag_words
from brook_logic.notes.reading.tokens import Tagged, Token
from brook_logic.notes.records import LONGEST_NAME, ME

# A word is a name once it has four points. It earns them by where it stands, and two more by a capital.
_A_NAME, _A_CAPITAL = 4, 2
_OPENS = "(^|(?<=MARK|STOP|AND|OR|CARD|PART|SEE|FIX))"
_WHOLE_NAME = "<WORD{1,3} (PART|NUMBER)?> (OPEN [^CARD]{1,12} CLOSE | PAUSE? (YOU|THEY) (?=HOLD))?"
_POINTS = {
    f"{_OPENS} <WORD> (MARK|TO|FIX|HOLD){{0,4}} CARD (?!WORD WORD) | <WORD> HOLD CARD": 2,  # Ana 7S
    f"{_OPENS} <WORD> (MARK|HOLD)* (PART|QUERY)+ (?=END|PAUSE|AND|STOP|CLOSE|WORD PART)": 2,  # Ana red
    "^CARD (MARK|TO|BY){0,3} <WORD> (?=END|MARK|STOP|AND|OR|CARD)": 2,  # 7S Ana
    "CARD (MARK|TO|BY|BE|HOLD|WON){0,3} <WORD> (?=END|MARK|STOP|AND|OR|CARD)": 2,
    f"{_WHOLE_NAME} (MARK|HOLD|BE|TO|FIX|COMMON|WON){{0,4}} CARD": 2,  # Ana's was the 7S
    "<WORD> (PAUSE|AND)+ (?=((WORD|SELF) (PAUSE|AND)*){1,12} COMMON? (HOLD|ASK))": 2,  # Ana and Ben had
    "<WORD> (?=ASK|GUESS|SAY ANSWER|AND? HOLD PART) | ^<WORD> (?=COLON)": 2,  # Ana asked
    "^<WORD> END": 1,  # A heading.
}
_POINTS_IN_QUESTIONS = {
    "ASK TO? <WORD> (?=IF|COLON|QUERY|BE|PAUSE|TERM)": 2,  # asked Ana if
    "TERM TO? <WORD> (?=ANSWER|QUERY|MARK|END|STOP)": 2,  # higher than Ana?
    "(^|IF|BE|COLON) <WORD> (?=BE? TERM|COLON|PAUSE BE|TO (WORD|SELF))": 2,  # is Ana higher
    "(WORD|SELF) (TO|AND) <WORD> (?=MARK|TERM|BE)": 2,  # me vs Ana:
}
# Jack, Player 2 and B have other meanings, so they need to open an entry.
_ODD_HOLDER = re.compile(
    r"(?:^|[,;:|./]| and)\s*([A-HJ-PR-Z]|(?i:jack|king|player \w\d?)|Red)(?=\W+(.{,30}))"
)
_OPENS_LIST = "(WORD COLON)? (MARK|ROUND|COMMON|SELF|WE|PART){0,4} SEATS"
_OPENS_LIST += "(SEATS|COMMON|OPEN .{0,6}? CLOSE|BE)* MARK?"
_SEPARATOR = re.compile(r'(?:[,;|\t→]|(?<!<)/|->|\sand\s|\s&\s)(?=(?:[^"]*"[^"]*")*[^"]*$)')
_ENDS_ENTRY = "(PAUSE|COLON|OPEN|HOLD|BE|MAYBE|NOT)* (CARD (OR CARD)* QUERY? | (PART|QUERY)+ | ANSWER)"
_IS_ME = (
    "<WORD{1,2}> OPEN ((IT BE)? (SELF|YOU) (CLOSE|PAUSE) | IT BE SELF) | SELF OPEN <WORD{1,2}> (CLOSE|PAUSE)"
)
_I_AM = r"(?i:\bI['’]?m|\bI am|\bmy name(?:['’]s| is|:)|\bme ?=|\bnote-? ?taker:?) ?(\w+)"
_SAYS_WHO = re.compile(rf"(?:{_I_AM}|\b(\w+) ?(?i:(?:=|is|aka|, that['’]s) ?me))\s*(?:$|[,.;)]|and\b|btw\b)")
_SIGNED = re.compile(
    r"(?i)\b(\w+)['’]s (?:\w+ )?notes|(?:by|this is|thanks,|from:?) (\w+)|^\W*(\w+)(?: here|$)"
)
_INITIAL = re.compile(r"(\w+) \(([A-Z])\)")
_LEGEND = re.compile(r"(?<!\S)\(?([^\s=,;(]{1,4}) ?(?:=|means) ?([^=,;.()|]{2,32}?)(?=$|[,;.()|]|\s+\S+ ?=)")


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
        self._points: Counter[str] = Counter()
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
        for sender in self.senders.keys() - {ME}:
            self._points.update(dict.fromkeys([sender, sender.split()[0]], _A_NAME))
        self.names = self._names()

    def without_legend(self, piece: Piece) -> Piece:
        if not self.legend or not _abbreviations(piece.text):
            return piece

        def rest(key: re.Match[str]) -> str:
            """Of "A = Ana", the name stays, since her card may follow."""
            meaning = next(iter(_abbreviations(key[0]).values()), None)
            return key[0] if not meaning else key[2] if meaning[0].tag == Tag.NAME else ""

        return piece._replace(text=_LEGEND.sub(rest, piece.text))

    def _names(self) -> list[str]:
        """Each in the spelling that was met first."""
        spellings: dict[str, str] = {}
        points: Counter[str] = Counter()
        for word, earned in self._points.items():
            points[spellings.setdefault(word.casefold(), word)] += earned
        earned_enough = (
            word
            for word in points
            if points[word] + _A_CAPITAL * (word[1:] and not word.islower() or 0) >= _A_NAME
        )
        return [name for name in earned_enough if len(name) <= LONGEST_NAME and name not in self.legend]

    def _look_at(self, piece: Piece, tagged: Tagged) -> None:
        listed = self._listed(tagged, is_a_name=piece.topic == Tag.SEATS)
        self._points.update(dict.fromkeys(listed, _A_NAME))
        for word, points in _points_in(tagged):
            self._points[word] += 0 if any(word in whole for whole in listed) else points
        if mine := self._my_name_in(tagged):
            self.my_name, self._points[mine] = self.my_name or mine, _A_NAME
        if greeting := re.fullmatch(r"(?i)(?:hi|hey|hello|dear) (\w+)\W*", piece.text):
            self.greeted = self.greeted or greeting[1]
        if tagged.at(0, "WORD COLON"):
            self._labels[tagged.tokens[0].value] = None
            self._is_dialogue |= has(tagged.tags, "YOU (HOLD|BE) CARD")
        self.signatures.update(one[one.lastindex or 0].lower() for one in _SIGNED.finditer(piece.text[:200]))
        self.in_quotes.update(re.findall(r'"(\w+)"', piece.text))
        for short, meaning in _abbreviations(piece.text).items():
            self.legend[short] = meaning
            self._points.update({token.value: _A_NAME for token in meaning if token.tag == Tag.NAME})

    def _my_name_in(self, tagged: Tagged) -> str | None:
        """As in "Sam (me)" and "I'm Sam". In a letter, "Sam (you)" is its reader."""
        if not (self.greeted and Tag.YOU in tagged.tags) and (found := shape(_IS_ME).search(tagged.tags)):
            words = tagged.quote(*found.span(found.lastindex or 0))
            is_me = not any(token.value == "mine" for token in tagged.tokens[slice(*found.span())])
            return words if is_me and (words.istitle() or " " not in words) else None
        if said := _SAYS_WHO.search(tagged.text):
            name = said[1] or said[2]
            is_a_name = tag_words(name).tags == Tag.WORD or (len(name) == 1 and name.isupper())
            return name if is_a_name and (not name.islower() or "=" in said[0]) else None
        return None

    def _listed(self, tagged: Tagged, is_a_name: bool) -> list[str]:
        """The names in a list of seats, which may run on, a seat a line."""
        text, tags, opening = tagged.text, tagged.tags, tagged.at(0, _OPENS_LIST)
        is_entry = self._in_list and not has(
            tags, "TERM|ASK|SEE|ROUND|BE|(GUESS|WON) COMMON? (MARK|CARD)|COLON END"
        )
        names = _names_in_entry(text) if is_a_name else []
        if not is_a_name and (is_entry or (opening and has(tags, "COLON|PAUSE|CARD"))):
            rest = text[tagged.tokens[opening.end() - 1].end :] if opening else text
            rest = re.split(r"(?<=\w[\w)])\. ", rest)[0]
            names = [name for entry in _SEPARATOR.split(rest[:1000]) for name in _names_in_entry(entry)]
        runs_on = not names or text.endswith(",") if opening else is_entry and (names or Tag.SELF in tags)
        self._in_list = bool(runs_on)
        return [printable(name) for name in names if name.strip("?")]


def _captured(tagged: Tagged, pattern: str) -> Iterator[str]:
    """Several words are one name if each has a capital: "Mary Jo", but not "suddenly Jo"."""
    for found in shape(pattern).finditer(tagged.tags):
        first, end = found.span(found.lastindex or 0)
        words = tagged.text[tagged.tokens[first].start : tagged.tokens[end - 1].end]
        is_one_name = words.istitle() and len(words.split()) == end - first
        yield words if is_one_name else tagged.only(Tag.WORD, first, end)[-1].value


def _points_in(tagged: Tagged) -> Iterator[tuple[str, int]]:
    asks = any(token.word not in EVERYDAY for token in tagged.only(Tag.TERM))
    if Tag.WORD in tagged.tags:
        # "The lucky 7S" and "I pocketed the 7S" name nobody.
        no_names = set(re.findall(r"\b(?:[Aa]n?|[Tt]he|[Ii]|[Ww]e|s?he|[Ii]t|[Oo]ur) ([a-z]+)", tagged.text))
        for pattern, points in (_POINTS | _POINTS_IN_QUESTIONS if asks else _POINTS).items():
            yield from (
                (word, min(points, 1) if word in no_names else points) for word in _captured(tagged, pattern)
            )
        if asks or Tag.CARD in tagged.tags:
            yield from ((word.value, 1) for word in tagged.only(Tag.WORD) if word.value.istitle())
    for name, rest in _ODD_HOLDER.findall(tagged.text) if Tag.CARD in tagged.tags else ():
        yield from [(name, _A_NAME)] if tag_words(rest).at(0, "HOLD? CARD") else ()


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
    """Those that a key such as "SC = same colour, A = Ana, x = my card" defines."""
    found = {}
    initials = [(short, name) for name, short in _INITIAL.findall(text)] if "(" in text else []
    keys = _LEGEND.findall(text) if "=" in text or "means" in text else []
    for short, meaning in keys + initials * (len(initials) > 1):
        long, is_a_letter = tag_words(meaning), len(short) == 1 and short.isalpha()
        if is_a_letter and long.tags == Tag.SELF:
            found[short] = long.tokens
        elif long.tags == Tag.WORD and short.istitle() and meaning.startswith(short) and len(short) < 3:
            found[short] = [Token(Tag.NAME, meaning, meaning.lower(), 0, 0)]
        elif has(tag_words(short).tags, "SELF|TERM|ANSWER|SAY|QUERY"):
            continue
        elif long.at(0, "TERM (TERM|OR)* QUERY? END") or (len(short) == 1 and long.tags == Tag.ANSWER):
            found[short.lower()] = long.only(Tag.TERM + Tag.OR + Tag.ANSWER)
    return found
