"""From text to tagged words: names, cards, parts of relations, answers and the rest."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from brook_logic._support.card_spelling import RANK_NAMES, SUIT_SPELLINGS
from brook_logic.cards import DECK
from brook_logic.notes.reading import lexicon
from brook_logic.notes.reading.cards import PARTS, card_at, cards_in, with_shared_words
from brook_logic.notes.reading.lexicon import MEANINGS, Tag
from brook_logic.notes.reading.names import Names
from brook_logic.notes.reading.neighbors import ALSO_WORDS, condensed, retag
from brook_logic.notes.reading.tokens import Found, Tagged, Token, Words, tags_of
from brook_logic.notes.spelling import one_slip_apart, split_words

NUMBERS = {name: number for number, name in enumerate(("one", *RANK_NAMES[1:10]), 1)}
_ORDINALS = {"first": 1, "1st": 1, "second": 2, "2nd": 2, "third": 3, "3rd": 3, "fourth": 4, "4th": 4}
_LONGEST = {phrase[0]: len(phrase) for phrase in sorted(MEANINGS, key=len)}
_WITHOUT_VOWELS = {re.sub("(?<=.)[aeiou]", "", word): word for word in lexicon.OFTEN_MISTYPED if word[4:]}
# "The two of, uh, hearts", "Ron, who had not been listening, asked", and "won were both black aces".
_ASIDE = re.compile(
    r"(?i)(?<= of)[ ,.…]+(u[hm]+|erm?|like)\b[ ,.…]+"
    r"|, who [^,.?\d]{3,60},(?= (then )?ask)|\(!+\)|were(?= both (red|black) \w{3,5}s\b)"
)


class Tagger:
    """Tags text, given the players' names and any abbreviations that the notes define."""

    def __init__(self, names: Iterable[str] = (), legend: dict[str, list[Token]] | None = None) -> None:
        self._names, self._legend = Names(names), legend or {}
        self._tag_short = lru_cache(maxsize=1 << 12)(self._tag)

    def tag(self, text: str) -> Tagged:
        return self._tag_short(text) if len(text) < 100 else self._tag(text)

    def _tag(self, text: str) -> Tagged:
        tokens = list(self._tokens(text))
        for at in range(len(tokens)):
            retag(text, tokens, at)
        for at, token in enumerate(tokens if self._names.typed else ()):
            if name := self._names.meant(text, tokens, at):
                token.tag, token.value = Tag.NAME, name
        tokens = condensed(with_shared_words(text, [token for token in tokens if token.tag != Tag.FILLER]))
        return Tagged(text, tokens, tags_of(tokens))

    def _tokens(self, text: str) -> Iterator[Token]:
        split, names = split_words(_ASIDE.sub(lambda found: " " * len(found[0]), text)), self._names
        typed = tuple(word for word, _, _ in split)
        # Until the names are known, a word with a capital may be one: Conor is no typo for "color".
        titled = {word for word, at, _ in split if not names.typed and text[at].isupper()}
        words = tuple(word if word in names.longest else _respelled(word, word in titled) for word in typed)
        at = 0
        while at < len(words):
            start = split[at][1]
            length, tag, value = self._longest_at(typed, words, at, text[start])
            end = split[at + length - 1][2]
            if tag in (Tag.NAME, Tag.WORD):
                value = names.typed.get(text[start:end].casefold(), value or text[start:end])
            if meaning := self._legend.get(text[start:end]) or self._legend.get(words[at]):
                yield from (replace(token, start=start, end=end) for token in meaning)
            else:
                yield Token(tag, value, " ".join(words[at : at + length]), start, end)
            at += length

    def _longest_at(self, typed: Words, words: Words, at: int, first_letter: str) -> Found:
        length, tag, value = card_at(words, at, first_letter) or _round(words, at) or _phrase(words, at)
        size, name = self._names.at(typed, at)
        if size > length or (size == length and (size > 1 or tag == Tag.WORD)):
            return size, Tag.NAME, name
        is_hyphenated = tag == Tag.CARD and length == 3 and words[at + 1] == "-"
        if is_hyphenated and all(
            word in self._names.initials or word in self._names.typed for word in words[at : at + 3 : 2]
        ):
            return 1, Tag.PART, PARTS.get(words[at], DECK)  # Two initials, as in "T-C".
        return length, tag, value


@lru_cache(maxsize=1 << 14)
def _respelled(word: str, may_be_name: bool) -> str:
    """The word of the game that this one is a typo for ("hihger", "nooo"), or else itself."""
    if (word,) in MEANINGS or word in PARTS or word in lexicon.NOT_TYPOS or not word.isalpha():
        return word
    if word in lexicon.SHORT_SUITS:
        return lexicon.SHORT_SUITS[word]
    short = re.sub(r"(.)\1+", r"\1", word)
    if len(short) > 1 and MEANINGS.get((short,), (None,))[0] == Tag.ANSWER:
        return short
    if word in _WITHOUT_VOWELS:
        return _WITHOUT_VOWELS[word]
    # Too many names are one letter from a short word, so there only two swapped letters count.
    close = (known for known in lexicon.OFTEN_MISTYPED if one_slip_apart(word, known))
    known = next((known for known in close if len(known) > 4 or sorted(known) == sorted(word)), word)
    return word if may_be_name and known in ("color", "colour", "lower", "parity", "round") else known


def _round(words: Words, at: int) -> Found | None:
    """A heading such as "round 2", "R2" or "second round", whose value is the number."""
    word, second, third = (*words[at : at + 3], "", "")[:3]
    if word in ("round", "rd", "rnd", "r", "hand"):
        length, number = (3, third) if second in ("#", ":", ",", "\t") else (2, second)
        is_a_card = word == "r" and third in SUIT_SPELLINGS
        if not is_a_card and (number in NUMBERS or (number.isdecimal() and len(number) < 10)):
            return length, Tag.ROUND, NUMBERS.get(number) or int(number)
    if (word, second) == ("no", ".") and third.isdecimal():
        return 3, Tag.NUMBER, None
    if word in ("game", "deal") and second.isdecimal() and third != "of" and third not in PARTS:
        return 2, Tag.ROUND, None
    if word in _ORDINALS and second == "round":
        return 2, Tag.ROUND, _ORDINALS[word]
    if word[0] == "r" and (found := re.fullmatch(r"r(?:ound|d)?([0-9]{1,6})", word)):
        return 1, Tag.ROUND, int(found[1])
    return (1, Tag.ROUND, None) if word == "overtime" else None


def _phrase(words: Words, at: int) -> Found:
    word = words[at]
    for length in range(min(_LONGEST.get(word, 0), len(words) - at), word in ALSO_WORDS, -1):
        if meaning := MEANINGS.get(words[at : at + length]):
            return length, *meaning
    if cards := cards_in(word):
        return 1, Tag.CARD, cards
    if part := PARTS.get(word):
        return 1, Tag.PART, part
    if re.fullmatch(r"[qa]?\d+(st|nd|rd|th)?", word):
        return 1, Tag.NUMBER, None
    return 1, Tag.WORD if word[0].isalnum() or word in "≯≮" else Tag.FILLER, None
