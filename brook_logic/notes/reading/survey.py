"""A first look over all the pieces: who is playing, which of them took the notes, and any abbreviations."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from brook_logic._support.card_spelling import RANK_NAMES
from brook_logic.notes.reading.legend import legend_in, without_legend
from brook_logic.notes.reading.lexicon import EVERYDAY, Tag, has, shape
from brook_logic.notes.reading.pieces import Piece, tag_words
from brook_logic.notes.reading.seat_lists import listed_in, names_in_entry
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
    "WORD AND <WORD> (?=WORD{1,3} HOLD CARD)": 2,  # Ana and Ben on the sofa had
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
    r"(?:^|[,;:|./]| and| (?=. ha[sd] ))\s*([A-HJ-PR-Z]|(?i:jack|king|player \w\d?)|Red)(?=\W+(.{,30}))"
)
_RANKS_IN_A_ROW = re.compile(
    rf"(?i)\b(?:the|{'|'.join(RANK_NAMES)})\b,? (?:and )?(?:jack|king)\b|\b[AJK], (?=\w\w?,)"
)
# "The lucky 7S" and "I pocketed the 7S" name nobody.
_NO_NAME = re.compile(r"\b(?:[Aa]n?|[Tt]he|[Ii]|[Ww]e|s?he|[Ii]t|[Oo]ur) ([a-z]+)")
_IS_ME = (
    "<WORD{1,2}> OPEN ((IT BE)? (SELF|YOU) (CLOSE|PAUSE) | IT BE SELF) | SELF OPEN <WORD{1,2}> (CLOSE|PAUSE)"
)
_I_AM = r"(?i:\bI['’]?m|\bI am|\bmy name(?:['’]s| is|:)|\bme ?=|\bnote-? ?taker:?) ?(\w+)"
_SAYS_WHO = re.compile(
    rf"(?:{_I_AM}|\b(\w+)(?:['’]s)? ?(?i:(?:=|is|aka|\W{{0,6}}that['’]?s) ?me))\s*(?:$|[,.;)]|and\b|btw\b)"
)
_SIGNED = re.compile(
    r"(?i)\b(\w+)['’]s (?:\w+ )?(?:notes|sheet|record|round|log)|\b(\w+) (?:keeping|taking) notes|"
    r"(?:by|this is|thanks,|from:?|^me:) (\w+)|^\W*(\w+)(?: here|$)"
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
        return piece._replace(text=without_legend(piece.text)) if self.legend else piece

    def _names(self) -> list[str]:
        """Each in the spelling that was met first."""
        spellings: dict[str, str] = {}
        points: Counter[str] = Counter()
        for word, earned in self._points.items():
            points[spellings.setdefault(word.casefold(), word)] += earned
        points.update({word: _A_CAPITAL for word in points if len(word) > 1 and not word.islower()})
        names = [word for word in points if points[word] >= _A_NAME and len(word) <= LONGEST_NAME]
        return [name for name in names if name not in self.legend]

    def _look_at(self, piece: Piece, tagged: Tagged) -> None:
        if piece.topic == Tag.SEATS:
            listed, self._in_list = names_in_entry(piece.text), False
        else:
            listed, self._in_list = listed_in(tagged, self._in_list)
        self._points.update(dict.fromkeys(listed, _A_NAME))
        for word, points in _points_in(tagged):
            self._points[word] += 0 if any(word in whole for whole in listed) else points
        if mine := self._my_name_in(tagged):
            self.my_name, self._points[mine] = self.my_name or mine, _A_NAME
        if greeting := re.match(
            r"(?i:hi|hey|hello|dear) (\w+)(?:\W*$|[.,!] [A-Z])|([A-Z]\w+), you asked wh", piece.text
        ):
            self.greeted = self.greeted or greeting[1] or greeting[2]
        if tagged.at(0, "WORD COLON"):
            self._labels[tagged.tokens[0].value] = None
            self._is_dialogue |= has(tagged.tags, "YOU (HOLD|BE) CARD")
        self.signatures.update(one[one.lastindex or 0].lower() for one in _SIGNED.finditer(piece.text[:200]))
        self.in_quotes.update(re.findall(r'"(\w+)"', piece.text))
        for short, meaning in legend_in(piece.text).items():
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


def _captured(tagged: Tagged, pattern: str) -> Iterator[str]:
    """Several words are one name if each has a capital: "Mary Jo", but not "suddenly Jo"."""
    for found in shape(pattern).finditer(tagged.tags):
        first, end = found.span(found.lastindex or 0)
        words = tagged.text[tagged.tokens[first].start : tagged.tokens[end - 1].end]
        is_one_name = words.istitle() and len(words.split()) == end - first
        if is_one_name and end - first > 1:
            # In "it was Ana and Ben Ana had ...", two names only happen to meet.
            earlier = tagged.text[: tagged.tokens[first].start]
            is_one_name = earlier.count(f" {words.split()[-1]} ") <= earlier.count(words)
        yield words if is_one_name else tagged.only(Tag.WORD, first, end)[-1].value


def _nouns_and_verbs(tagged: Tagged) -> list[str]:
    """Whoever writes whole sentences gives a name its capital."""
    text, words = tagged.text, [word.value for word in tagged.only(Tag.WORD)]
    is_careful = len(text) > 50 and text[-1] == "." and re.match(r"I |[A-Z].*? (I |[A-Z][a-z])", text)
    return list(filter(str.islower, words)) if is_careful else _NO_NAME.findall(text)


def _points_in(tagged: Tagged) -> Iterator[tuple[str, int]]:
    asks = any(token.word not in EVERYDAY for token in tagged.only(Tag.TERM))
    patterns = _POINTS | _POINTS_IN_QUESTIONS if asks else _POINTS
    nouns_and_verbs = _nouns_and_verbs(tagged)
    for pattern, points in patterns.items() if Tag.WORD in tagged.tags else ():
        yield from ((word, 1 if word in nouns_and_verbs else points) for word in _captured(tagged, pattern))
    if asks or Tag.CARD in tagged.tags:
        yield from ((word.value, 1) for word in tagged.only(Tag.WORD) if word.value.istitle())
    if Tag.CARD in tagged.tags:
        odd = _ODD_HOLDER.findall(_RANKS_IN_A_ROW.sub("", tagged.text))
        yield from ((name, _A_NAME) for name, rest in odd if tag_words(rest).at(0, "HOLD? CARD"))
