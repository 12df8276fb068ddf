"""From text to tagged words: names, cards, parts of relations, answers and the rest."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple

from brook_logic._support.card_spelling import MISTAKEN_RANKS, RANK_NAMES, RANK_SPELLINGS, SUIT_SPELLINGS
from brook_logic.cards import CARDS, DECK, Card, CardSet, is_card
from brook_logic.notes.reading import lexicon
from brook_logic.notes.reading.lexicon import MEANINGS, Tag, has, shape
from brook_logic.notes.spelling import key_of, names_fitting, one_slip_apart, split_words

Words = tuple[str, ...]
Found = tuple[int, Tag, Any]
"""How many words make a token, with its tag and value."""

NUMBERS = {name: number for number, name in enumerate(("one", *RANK_NAMES[1:10]), 1)}
_ORDINALS = {"first": 1, "1st": 1, "second": 2, "2nd": 2, "third": 3, "3rd": 3, "fourth": 4, "4th": 4}
_LONGEST = {phrase[0]: len(phrase) for phrase in sorted(MEANINGS, key=len)}
_ALSO_WORDS = {"as", "ah", "ad", "ha", "da", "sa", "ca", "th", "st", "ct"}
_SHORT_CARD = re.compile(rf"(10|[2-9ajqk])(di|he|{'|'.join(lexicon.SHORT_SUITS)})")
_OTHER_FACE = re.compile(r" (colou?r|suit|parity)\b", re.IGNORECASE)
_KINDS = ("red", "black", "odd", "even")
_HESITATION = re.compile(r"(?<= of)[ ,.…]+(u[hm]+|erm?|like)\b[ ,.…]+", re.IGNORECASE)
_ONE_PERSON = "<NAME> (OPEN (IT BE)? (SELF|YOU) CLOSE | PAUSE? YOU (?=HOLD|BE? CARD) | THEY (?=HOLD CARD))"
_ONE_PERSON += "| SELF (OPEN <NAME> CLOSE | WORD? <NAME>)"
_ONE_PERSON += "| <NAME> OPEN [^CARD PART TERM WON GUESS CLOSE]{3,12} CLOSE (?=MARK? CARD)"
_PARTS = {word: CardSet(CARDS[4 * rank : 4 * rank + 4]) for word, rank in RANK_SPELLINGS.items()}
_PARTS |= {word: CardSet(CARDS[suit::4]) for word, suit in SUIT_SPELLINGS.items()}
_PARTS |= {kind: CardSet(card for card in DECK if kind in (card.color, card.parity)) for kind in _KINDS}


@dataclass(slots=True)
class Token:
    tag: Tag
    value: Any
    """A name, the cards that a card may be, an answer's truth, or which term or pronoun this is."""
    word: str
    start: int
    end: int


class Tagged(NamedTuple):
    text: str
    tokens: list[Token]
    tags: str

    def at(self, place: int, pattern: str) -> re.Match[str] | None:
        """Match the tags from this token on."""
        return shape(pattern).match(self.tags, place)

    def token(self, found: re.Match[str]) -> Token:
        """The token that the match captured."""
        return self.tokens[found.start(found.lastindex or 0)]

    def only(self, tags: str, start: int = 0, end: int | None = None) -> list[Token]:
        return [token for token in self.tokens[start:end] if token.tag in tags]

    def quote(self, first: int, end: int) -> str:
        """These tokens as they were typed, with the quotation mark or the "'s" that is part of them."""
        start, stop = self.tokens[first].start, self.tokens[end - 1].end
        tail = re.match(r"""(['’]s\b)?["”]?""", self.text[stop : stop + 3])
        return self.text[start : stop + (tail.end() if tail else 0)]


class Tagger:
    """Tags text, given the players' names and any abbreviations that the notes define."""

    def __init__(self, names: Iterable[str] = (), legend: dict[str, list[Token]] | None = None) -> None:
        self._legend, self._typed = legend or {}, {name.casefold(): name for name in names}
        typed = reversed(self._typed.values())
        spelled = {tuple(word for word, _, _ in split_words(name)): name for name in typed}
        bare = {tuple(word for word in words if word[0].isalnum()): name for words, name in spelled.items()}
        self._names = {key_of(name): name for name in spelled.values()} | bare | spelled
        self._longest = {key[0]: len(key) for key in sorted(filter(None, self._names), key=len)}
        self._initials = {name[: 1 + name.startswith("an") * n] for name in self._typed for n in (0, 1)}
        self._initials -= {"i", "q", *self._typed}
        self._is_like_a_name = lru_cache(maxsize=1 << 12)(self._resembles_a_name)
        self._tag_short = lru_cache(maxsize=1 << 12)(self._tag)

    def tag(self, text: str) -> Tagged:
        return self._tag_short(text) if len(text) < 100 else self._tag(text)

    def _tag(self, text: str) -> Tagged:
        tokens = list(self._tokens(text))
        for at, token in enumerate(tokens):
            if token.word in _ALSO_WORDS and token.tag == Tag.CARD and not _is_a_card(text, tokens, at):
                token.tag = Tag.FILLER
            elif token.word == "n" and at and _tags(tokens[at - 1 : at + 2 : 2]) == 2 * Tag.CARD:
                token.tag = Tag.AND
            elif token.word in ("other", "another") and _OTHER_FACE.match(text, token.end):
                token.tag, token.value = Tag.TERM, "different"
            elif token.word == "/" and _joins_name_and_card(tokens, at):
                token.tag = Tag.COLON
        for at, token in enumerate(tokens if self._names else ()):
            if name := self._name_meant(text, tokens, at):
                token.tag, token.value = Tag.NAME, name
        tokens = [token for token in tokens if token.tag != Tag.FILLER]
        # "Sam (me)" and "Ana, you had" are one person each, and "my brother" is not me.
        twice = shape(_ONE_PERSON)
        for found in reversed(list(twice.finditer(_tags(tokens)))):
            if not has(found[0], "^SELF [^OPEN]") or (tokens[found.start()].word == "my" and self._names):
                tokens[found.start() : found.end()] = [tokens[found.start(found.lastindex or 0)]]
        return Tagged(text, tokens, _tags(tokens))

    def _tokens(self, text: str) -> Iterator[Token]:
        # "The two of, uh, hearts".
        split = split_words(_HESITATION.sub(lambda found: " " * len(found[0]), text))
        typed = tuple(word for word, _, _ in split)
        # Until the names are known, a word with a capital may be one: Conor is no typo for "color".
        kept = {word for word in typed if word in self._longest}
        titled = {word for word, at, _ in split if not self._names and text[at].isupper()}
        words = tuple(word if word in kept else _respelled(word, word in titled) for word in typed)
        at = 0
        while at < len(words):
            word, start = words[at], split[at][1]
            length, tag, value = _card(words, at, text[start]) or _round(words, at) or _phrase(words, at)
            sizes = range(min(self._longest.get(word, 0), len(words) - at), 0, -1)
            size = next((size for size in sizes if typed[at : at + size] in self._names), 0)
            if size > length or (size == length and (size > 1 or tag == Tag.WORD)):
                length, tag, value = size, Tag.NAME, self._names[typed[at : at + size]]
            end = split[at + length - 1][2]
            if tag in (Tag.NAME, Tag.WORD):
                value = self._typed.get(text[start:end].casefold(), value or text[start:end])
            if word in self._legend:
                yield from (replace(token, start=start, end=end) for token in self._legend[word])
            else:
                yield Token(tag, value, " ".join(words[at : at + length]), start, end)
            at += length

    def _resembles_a_name(self, word: str) -> bool:
        """Whether the word is short for a player's name, or a slip of one."""
        names = self._typed if len(self._typed) < 100 else {}
        may_slip = len(word) > 3 or word.istitle()
        is_slip = may_slip and any(one_slip_apart(word.lower(), name) for name in names)
        return is_slip or bool(names_fitting(word, names))

    def _name_meant(self, text: str, tokens: list[Token], at: int) -> str | None:
        """Jack, Won and JD may be playing. Such a word, or an initial, is a name where a name is wanted."""
        token = tokens[at]
        typed = text[token.start : token.end]
        if token.tag == Tag.WORD:
            return typed if self._is_like_a_name(typed) else None
        name = typed if token.word in self._initials and typed.istitle() else self._names.get((token.word,))
        if not name or token.tag in (Tag.NAME, Tag.SELF) or (token.tag == Tag.FILLER and typed.islower()):
            return None
        before, after = _tags(tokens[max(at - 6, 0) : at]), _tags(tokens[at + 1 : at + 8])
        if at and tokens[at - 1].word in ("a", "an", "the") and tokens[at - 1].tag == Tag.FILLER:
            return None
        is_listed = tokens[0].tag == Tag.SEATS and has(before, "(PAUSE|COLON) END")
        if is_listed or text[token.start - 1 : token.end + 1] == f'"{name}"':
            return name
        if token.tag in (Tag.PART, Tag.CARD, Tag.COMMON) and len(typed) > 1:
            is_card_here = has(before, "(NAME (COLON|OPEN|HOLD)? | GUESS MARK? | SELF BE | PART) END")
            return name if not is_card_here or has(after, "^(MARK? (TERM|CARD) | BE|HOLD|ASK|SAY)") else None
        acts = has(after, "^(CARD|PART|TERM|HOLD|GUESS|ASK|TO PERSON|COLON .* TERM)")
        acts |= len(typed) == 1 and has(after, "^COLON CARD")
        is_object = has(before, "(TERM TO?|ASK|PERSON TO) END" if after else "TERM TO? END")
        is_object &= token.tag != Tag.TERM and not (token.tag == Tag.ANSWER and len(typed) == 1 and not after)
        return name if is_object or (acts and not has(before, "(NAME|SELF|QUERY) END")) else None


def _tags(tokens: list[Token]) -> str:
    return "".join([token.tag for token in tokens]).replace(Tag.FILLER, "")


@lru_cache(maxsize=1 << 14)
def _respelled(word: str, may_be_name: bool) -> str:
    """The word of the game that this one is a typo for ("hihger", "nooo"), or else itself."""
    if (word,) in MEANINGS or word in _PARTS or word in lexicon.NOT_TYPOS or not word.isalpha():
        return word
    if word in lexicon.SHORT_SUITS:
        return lexicon.SHORT_SUITS[word]
    short = re.sub(r"(.)\1+", r"\1", word)
    if len(short) > 1 and MEANINGS.get((short,), (None,))[0] == Tag.ANSWER:
        return short
    # Too many names are one letter from a short word, so there only two swapped letters count.
    close = (known for known in lexicon.OFTEN_MISTYPED if one_slip_apart(word, known))
    known = next((known for known in close if len(known) > 4 or sorted(known) == sorted(word)), word)
    return word if may_be_name and known in ("color", "colour", "lower", "parity", "round") else known


def _card(words: Words, at: int, first_letter: str) -> Found | None:
    """A card in several words."""
    word, second, third, fourth = (*words[at : at + 4], "", "", "")[:4]
    # "10he" and "Ksp". Adi is a name, unless a card nearby is written so too.
    short = _SHORT_CARD.fullmatch(word)
    if short and any(map(_SHORT_CARD.fullmatch, set(words[max(at - 4, 0) : at + 5]) - {"adi"})):
        return 1, Tag.CARD, _cards_in(short[1] + short[2][0])
    rank = lexicon.MISHEARD_RANKS.get(word, word) if second == "of" else word
    if rank in RANK_SPELLINGS or rank in MISTAKEN_RANKS:
        is_cell = second in (",", ":", "\t", "(") and third.endswith("s") and third != "s"
        joined = second in ("of", "-", "o", "off") or is_cell
        suit, after = (third, fourth) if joined else (second, third)
        is_plural_or_letter = second.endswith("s") or len(second) == 1
        is_article = (
            rank in ("a", "one") and second.isalpha() and (first_letter == "a" or not is_plural_or_letter)
        )
        is_initial = len(suit) == 1 and suit.isalpha() and after in (">", "<", "'s")
        if suit in SUIT_SPELLINGS and (joined or not is_article) and not is_initial:
            ranks = [RANK_SPELLINGS[label.lower()] for label in MISTAKEN_RANKS.get(rank, [rank])]
            return 2 + joined, Tag.CARD, [CARDS[4 * place + SUIT_SPELLINGS[suit]] for place in ranks]
    if word == "a" and first_letter == "A" and (second == "?" or (at and words[at - 1] in _KINDS)):
        return 1, Tag.PART, _PARTS["a"]
    if word in SUIT_SPELLINGS and word not in "cdhs" and second in RANK_SPELLINGS:
        card = CARDS[4 * RANK_SPELLINGS[second] + SUIT_SPELLINGS[word]]
        return None if third == "of" or third in SUIT_SPELLINGS else (2, Tag.CARD, [card])
    return None


@lru_cache(maxsize=1 << 12)
def _cards_in(word: str) -> list[Card]:
    """The card that one word names, or those that it may be a slip for: "1S" is the ace or the ten."""
    if len(word) > 14 or (len(word) > 3 and word.isalpha() and "of" not in word):
        return []
    if len(word) == 1 and word in "🂬🂼🃌🃜":  # The deck has no knights.
        return [Card(chr(ord(word) + step)) for step in (-1, 1)]
    if is_card(word):
        return [Card(word)]
    if word[0].isdigit() and word[-1] in "cdhs":
        return [Card(rank + word[-1]) for rank in MISTAKEN_RANKS.get(word[:-1], ())]
    return list(_PARTS.get(word[:-1], ())) if word[0].isdigit() and word[-1].isalpha() else []


def _round(words: Words, at: int) -> Found | None:
    """A heading such as "round 2", "R2" or "second round", whose value is the number."""
    word, second, third = (*words[at : at + 3], "", "")[:3]
    if word in ("round", "rd", "rnd", "r", "hand"):
        length, number = (3, third) if second in ("#", ":", ",", "\t") else (2, second)
        if number in NUMBERS or (number.isdecimal() and len(number) < 10):
            return length, Tag.ROUND, NUMBERS.get(number) or int(number)
    if (word, second) == ("no", ".") and third.isdecimal():
        return 3, Tag.NUMBER, None
    if word in ("game", "deal") and second.isdecimal() and third not in ("of", *SUIT_SPELLINGS):
        return 2, Tag.ROUND, None
    if word in _ORDINALS and second == "round":
        return 2, Tag.ROUND, _ORDINALS[word]
    if word[0] == "r" and (found := re.fullmatch(r"r(?:ound|d)?([0-9]{1,6})", word)):
        return 1, Tag.ROUND, int(found[1])
    return (1, Tag.ROUND, None) if word == "overtime" else None


def _phrase(words: Words, at: int) -> Found:
    word = words[at]
    for length in range(min(_LONGEST.get(word, 0), len(words) - at), word in _ALSO_WORDS, -1):
        if meaning := MEANINGS.get(words[at : at + length]):
            return length, *meaning
    if cards := _cards_in(word):
        return 1, Tag.CARD, cards
    if part := _PARTS.get(word) or (len(word) > 3 and _PARTS.get(word.removesuffix("s"))):
        return 1, Tag.PART, part
    if re.fullmatch(r"[qa]?\d+(st|nd|rd|th)?", word):
        return 1, Tag.NUMBER, None
    return 1, Tag.WORD if word[0].isalnum() or word in "≯≮" else Tag.FILLER, None


def _joins_name_and_card(tokens: list[Token], at: int) -> bool:
    """The slash does in "Ana/7S", and not in "9D Ana/7S Ben"."""
    before, after = _tags(tokens[max(at - 3, 0) : at]), _tags(tokens[at + 1 : at + 2])
    return after == Tag.CARD and has(before, "(NAME|WORD) END") and not has(before, "CARD (COLON|TO)? . END")


def _is_a_card(text: str, tokens: list[Token], at: int) -> bool:
    """The word "as" is the ace of spades in "Wei as", and not in "same suit as Wei"."""
    token, before = tokens[at], _tags(tokens[max(at - 4, 0) : at])
    after = "".join(later.tag for later in tokens[at + 1 : at + 4])
    in_capitals = text[token.start : token.end].isupper()
    if token.word == "as" and (has(before, "TERM (PERSON|WORD|BE|PAUSE)? END") or has(after, "^TERM")):
        return in_capitals and not text.isupper() and not has(after, "^(PERSON|WORD|TERM)")
    is_led = has(before, "[^PAUSE COLON STOP TERM SO COMMON AND OR TO] (MARK|AND|TO)* END")
    ends = has(after, "^(END|MARK|STOP|AND|OR|CARD|OUTCOME|ANSWER|WON|GUESS|FIX|. (MARK|HOLD)? CARD)")
    return in_capitals or (ends and is_led) or text.strip() == "as"
