"""From text to tagged words: names, cards, parts of relations, answers and the rest."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from brook_logic._support.card_spelling import MISTAKEN_RANKS, RANK_NAMES, RANK_SPELLINGS, SUIT_SPELLINGS
from brook_logic.cards import CARDS, DECK, Card, CardSet, is_card
from brook_logic.notes.reading.lexicon import (
    EVERYDAY,
    MEANINGS,
    MISHEARD_RANKS,
    NOT_TYPOS,
    OFTEN_MISTYPED,
    Tag,
    shape,
)
from brook_logic.notes.spelling import key_of, names_fitting, one_slip_apart, split_words

_LONGEST = {phrase[0]: len(phrase) for phrase in sorted(MEANINGS, key=len)}
_ORDINALS = {"first": 1, "1st": 1, "second": 2, "2nd": 2, "third": 3, "3rd": 3, "fourth": 4, "4th": 4}
_NUMBERS = {name: number for number, name in enumerate(("one", *RANK_NAMES[1:10]), 1)}
_ALSO_WORDS = frozenset({"as", "ah", "ad", "ha", "da", "sa", "ca", "th", "st", "ct"})
_PARTS = {
    **{word: CardSet(CARDS[4 * rank : 4 * rank + 4]) for word, rank in RANK_SPELLINGS.items()},
    **{word: CardSet(CARDS[suit::4]) for word, suit in SUIT_SPELLINGS.items()},
    **{
        kind: CardSet(card for card in DECK if kind in (card.color, card.parity))
        for kind in ("red", "black", "odd", "even")
    },
}


@dataclass(slots=True)
class Token:
    tag: Tag
    value: Any
    """A name, a card's possible readings, an answer's truth, or which term or pronoun this is."""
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

    def quote(self, first: int, end: int) -> str:
        """These tokens as they were typed."""
        return self.text[self.tokens[first].start : self.tokens[end - 1].end]


@lru_cache(maxsize=1 << 14)
def _respelled(word: str) -> str:
    """The word of the game that this one is a typo for ("hihger", "nooo"), or else itself."""
    if (word,) in MEANINGS or word in _PARTS or word in NOT_TYPOS or not word.isalpha() or len(word) > 12:
        return word
    short = re.sub(r"(.)\1+", r"\1", word)
    if len(short) > 1 and MEANINGS.get((short,), (None,))[0] == Tag.ANSWER:
        return short
    # Too many names are one letter from a short word, so there only two swapped letters count.
    close = [known for known in OFTEN_MISTYPED if one_slip_apart(word, known)]
    return next((known for known in close if len(known) > 4 or sorted(known) == sorted(word)), word)


@lru_cache(maxsize=1 << 12)
def _cards_in(word: str) -> tuple[Card, ...]:
    """The card that one word names, or those that it may be a slip for: "1S" is the ace or the ten."""
    if len(word) > 14 or (len(word) > 3 and word.isalpha() and "of" not in word):
        return ()
    if len(word) == 1 and word in "🂬🂼🃌🃜":  # The deck has no knights.
        return Card(chr(ord(word) - 1)), Card(chr(ord(word) + 1))
    if is_card(word):
        return (Card(word),)
    if word[-1] in "cdhs" and (word[0].isdigit() or word[:-1] == "l0"):
        return tuple(Card(rank + word[-1]) for rank in MISTAKEN_RANKS.get(word[:-1], ()))
    if word[0].isdigit() and word[-1].isalpha() and word[:-1] in RANK_SPELLINGS:
        return tuple(_PARTS[word[:-1]])
    return ()


class Tagger:
    """Tags text, given the players' names and any abbreviations that the notes define."""

    def __init__(
        self,
        names: Iterable[str] = (),
        legend: dict[str, list[Token]] | None = None,
        my_name: str | None = None,
    ) -> None:
        self._legend = legend or {}
        self._names: dict[tuple[str, ...], str] = {}
        self._typed: dict[str, str] = {}
        for name in names:
            self._typed[name] = name
            self._names.setdefault(tuple(word for word, _, _ in split_words(name)), name)
        for name in self._typed:
            self._names.setdefault(key_of(name), name)
            self._names.setdefault(tuple(word for word, _, _ in split_words(name) if word[0].isalnum()), name)
        self._typed = {name.casefold(): name for name in self._typed}
        self._my_name = my_name
        self._alike: dict[str, bool] = {}
        self._initials = (
            {name[0].casefold() for name in self._typed}
            - {"i", "q"}
            - {key[0] for key in self._names if len(key) == 1}
        )
        self._longest = {key[0]: len(key) for key in sorted(filter(None, self._names), key=len)}

    def tag(self, text: str) -> Tagged:
        tokens = list(self._tokens(text))
        if any(token.tag == Tag.CARD and token.word in _ALSO_WORDS for token in tokens):
            _demote_words_that_look_like_cards(text, tokens)
        if self._longest:
            self._promote_words_that_are_names(text, tokens)
        tokens = [token for token in tokens if token.tag != Tag.FILLER]
        tags = "".join(token.tag for token in tokens)
        # "Sam (me)" is one person.
        twice = shape(
            "(NAME) (?:OPEN (?:IT BE)? (?:SELF|YOU) CLOSE|OR SELF) | SELF (?:OPEN (NAME) CLOSE|OR (NAME))"
        )
        for found in reversed(list(twice.finditer(tags))) if self._my_name else ():
            if (name := tokens[found.start(found.lastindex or 0)]).value == self._my_name:
                tokens[found.start() : found.end()] = [name]
        return Tagged(text, tokens, "".join(token.tag for token in tokens))

    def _is_like_a_name(self, word: str) -> bool:
        """Whether it is short for a player's name, or a slip of one."""
        if word not in self._alike:
            names = self._typed if len(self._typed) < 100 else {}
            is_slip = (len(word) > 3 or word.istitle()) and any(
                one_slip_apart(word.casefold(), name.casefold()) for name in names
            )
            self._alike[word] = is_slip or bool(names_fitting(word, names))
        return self._alike[word]

    def _tokens(self, text: str) -> Iterator[Token]:
        split = split_words(text)
        typed = tuple(word for word, _, _ in split)
        words = tuple(word if word in self._longest else _respelled(word) for word in typed)
        at = 0
        while at < len(words):
            word, start = words[at], split[at][1]
            if word in self._legend:
                yield from (Token(t.tag, t.value, t.word, start, split[at][2]) for t in self._legend[word])
                at += 1
                continue
            length, tag, value = _card(words, at, text[start]) or _round(words, at) or _phrase(words, at)
            if word in self._longest:
                size, name = self._name(typed, at)
                if size > length or (size == length and (size > 1 or tag == Tag.WORD)):
                    length, tag = size, Tag.NAME
                    value = self._typed.get(text[start : split[at + size - 1][2]].casefold(), name)
            end = split[at + length - 1][2]
            yield Token(
                tag,
                text[start:end] if tag == Tag.WORD else value,
                " ".join(words[at : at + length]),
                start,
                end,
            )
            at += length

    def _name(self, words: tuple[str, ...], at: int) -> tuple[int, str]:
        for size in range(min(self._longest[words[at]], len(words) - at), 0, -1):
            if name := self._names.get(words[at : at + size]):
                return size, name
        return 0, ""

    def _promote_words_that_are_names(self, text: str, tokens: list[Token]) -> None:
        """Jack, Won and JD may be playing. Such a word is a name where a name is wanted."""
        for at, token in enumerate(tokens):
            if token.tag == Tag.WORD and self._is_like_a_name(token.value):
                token.tag = Tag.NAME
            is_initial = (
                token.word in self._initials or (token.word == "an" and self._is_like_a_name("an"))
            ) and text[token.start].isupper()
            name = text[token.start : token.end] if is_initial else self._names.get((token.word,))
            if not name or token.tag in (Tag.NAME, Tag.SELF):
                continue
            before = "".join(t.tag for t in tokens[max(at - 6, 0) : at] if t.tag != Tag.FILLER)
            after = "".join(t.tag for t in tokens[at + 1 : at + 8] if t.tag != Tag.FILLER)
            if at and tokens[at - 1].word in ("a", "an", "the") and tokens[at - 1].tag == Tag.FILLER:
                continue
            if token.tag == Tag.FILLER and text[token.start].islower():
                continue
            if token.tag in (Tag.PART, Tag.CARD, Tag.COMMON) and len(token.word) > 1:
                is_name = not shape("(NAME (MARK|HOLD)? | GUESS MARK? | SELF BE | PART) END").search(before)
                is_name = is_name or bool(shape("MARK? (TERM|CARD) | BE|HOLD|ASK|SAY").match(after))
            else:
                acts = shape("CARD|PART|TERM|HOLD|GUESS|ASK|TO PERSON|COLON (?=.*TERM)").match(after)
                is_object = token.tag != Tag.TERM and shape(
                    "(TERM TO?|ASK) END | PERSON TO END" if after else "TERM TO? END"
                ).search(before)
                is_object = is_object and not (token.tag == Tag.ANSWER and len(token.word) == 1 and not after)
                is_name = bool(is_object or (acts and not shape("(NAME|SELF|QUERY) END").search(before)))
            is_listed = tokens[0].tag == Tag.SEATS and at > 1 and tokens[at - 1].tag in (Tag.PAUSE, Tag.COLON)
            if is_name or is_listed or text[token.start - 1 : token.end + 1] == f'"{name}"':
                token.tag, token.value = Tag.NAME, name


Found = tuple[int, Tag, Any]


def _card(words: tuple[str, ...], at: int, first_letter: str) -> Found | None:
    """A card in several words, whose value lists the cards that it may be."""
    word = words[at]
    rank = MISHEARD_RANKS.get(word, word) if words[at + 1 : at + 2] == ("of",) else word
    if rank in RANK_SPELLINGS or rank in MISTAKEN_RANKS or rank == "knight":
        joined = words[at + 1 : at + 2] in (("of",), ("-",), ("o",), ("off",))
        suit, after = (*words[at + 1 + joined : at + 3 + joined], "", "")[:2]
        is_article = (
            rank in ("a", "one")
            and not joined
            and suit.isalpha()
            and (first_letter == "a" or suit[-1] != "s")
        )
        is_initial = len(suit) == 1 and suit.isalpha() and after in (">", "<", "'s")
        if suit in SUIT_SPELLINGS and not is_article and not is_initial:
            ranks = [rank] if rank in RANK_SPELLINGS else MISTAKEN_RANKS.get(rank, "JQ")
            cards = tuple(CARDS[4 * RANK_SPELLINGS[r.lower()] + SUIT_SPELLINGS[suit]] for r in ranks)
            return 2 + joined, Tag.CARD, cards
    if (
        first_letter == "A"
        and word == "a"
        and (words[at + 1 : at + 2] == ("?",) or (at and words[at - 1] in _PARTS and len(words[at - 1]) > 2))
    ):
        return 1, Tag.PART, _PARTS["a"]
    if word in SUIT_SPELLINGS and word not in "cdhs":
        rank, after = (*words[at + 1 : at + 3], "", "")[:2]
        if rank in RANK_SPELLINGS and after != "of" and after not in SUIT_SPELLINGS:
            return 2, Tag.CARD, (CARDS[4 * RANK_SPELLINGS[rank] + SUIT_SPELLINGS[word]],)
    return None


def _round(words: tuple[str, ...], at: int) -> Found | None:
    """A heading such as "round 2", "R2" or "second round", whose value is the number."""
    word, rest = words[at], words[at + 1 : at + 3]
    if word in ("round", "rd", "rnd", "r", "hand") and rest:
        marked = rest[0] in ("#", ":", ",", "\t") and len(rest) > 1
        number = rest[marked]
        if number in _NUMBERS or (number.isdecimal() and len(number) < 10):
            return 2 + marked, Tag.ROUND, _NUMBERS.get(number) or int(number)
    if word in _ORDINALS and rest[:1] == ("round",):
        return 2, Tag.ROUND, _ORDINALS[word]
    if word == "overtime":
        return 1, Tag.ROUND, None
    found = word[0] == "r" and re.fullmatch(r"r(?:ound|d)?([0-9]{1,6})", word)
    return (1, Tag.ROUND, int(found[1])) if found else None


def _phrase(words: tuple[str, ...], at: int) -> Found:
    word = words[at]
    for length in range(min(_LONGEST.get(word, 0), len(words) - at), 0, -1):
        meaning = MEANINGS.get(words[at : at + length])
        if meaning and not (length == 1 and word in _ALSO_WORDS):
            # In "higher than Ana? no, sorry, yes" or "no cards", the longer phrase is the one meant.
            return length, *meaning
    if cards := _cards_in(word):
        return 1, Tag.CARD, cards
    if part := _PARTS.get(word) or (
        (len(word) > 3 or word[0].isdigit()) and _PARTS.get(word.removesuffix("s"))
    ):
        return 1, Tag.PART, part
    if word.isdecimal() or re.fullmatch(r"[qa]\d{1,3}|\d+(st|nd|rd|th)", word):
        return 1, Tag.NUMBER, None
    return 1, Tag.WORD if word[0].isalnum() or word in "≯≮" else Tag.FILLER, None


def _demote_words_that_look_like_cards(text: str, tokens: list[Token]) -> None:
    """ "As" is the ace of spades in "Wei as", and not in "same suit as Wei"."""
    for at, token in enumerate(tokens):
        if token.tag != Tag.CARD or token.word not in _ALSO_WORDS:
            continue
        before = "".join(t.tag for t in tokens[max(at - 4, 0) : at] if t.tag != Tag.FILLER)
        after = "".join(t.tag for t in tokens[at + 1 : at + 4])
        in_capitals = text[token.start : token.end].isupper()
        if token.word == "as" and (
            shape("TERM (PERSON|WORD|BE|PAUSE)? END").search(before) or after[:1] == Tag.TERM
        ):
            is_a_card = in_capitals and not text.isupper() and not shape("PERSON|WORD|TERM").match(after)
        else:
            is_led = shape(
                "(NAME|WORD|PART|ANSWER|SELF|HOLD|GUESS|WON|CARD|SAY|BE|FIX|REVEAL) (MARK|AND|TO)* END"
            ).search(before)
            ends = shape(
                "END|MARK|STOP|AND|CARD|OUTCOME|ANSWER|WON|GUESS|(NAME|WORD) (MARK|HOLD)? CARD"
            ).match(after)
            is_a_card = in_capitals or bool(
                ends and (is_led or (not before and not after and token.word == "as"))
            )
        if not is_a_card:
            token.tag = Tag.FILLER


def is_everyday(token: Token) -> bool:
    """Whether this term is also said of things other than cards."""
    return token.word.partition(" ")[0] in EVERYDAY and token.word != "= ="
