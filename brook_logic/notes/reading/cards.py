"""Cards that take several words ("nine of hearts"), or share a word ("the 7 and 9 of hearts")."""

import re
from dataclasses import replace
from difflib import get_close_matches
from functools import lru_cache
from itertools import takewhile

from brook_logic._support.card_spelling import MISTAKEN_RANKS, RANK_SPELLINGS, SUIT_SPELLINGS, SUITS
from brook_logic.cards import CARDS, DECK, Card, CardSet, is_card
from brook_logic.notes.reading import lexicon
from brook_logic.notes.reading.lexicon import Tag, has, shape
from brook_logic.notes.reading.tokens import Found, Token, Words, tags_of

_KINDS = ("red", "black", "odd", "even")
PARTS = {word: CardSet(CARDS[4 * rank : 4 * rank + 4]) for word, rank in RANK_SPELLINGS.items()}
PARTS |= {word: CardSet(CARDS[suit::4]) for word, suit in SUIT_SPELLINGS.items()}
PARTS |= {kind: CardSet(card for card in DECK if kind in (card.color, card.parity)) for kind in _KINDS}
_PLURALS = {f"{word}{'e' * (word == 'six')}s": PARTS[word] for word in (*RANK_SPELLINGS, *_KINDS) if word[2:]}
PARTS |= _PLURALS
_FIGURES = {f"{value[0].rank}s": word for word, value in _PLURALS.items() if len(value) == 4}
_SEVERAL = re.compile(r"\b((?i:both|all)( \w+){0,2}|red|two( black)?|three|four) \d+s$")
_SHARED = re.compile(r"(?i)\b(both|all|each)( had| held| have| were)?( an?)? $")
_REACH = "[^TERM ASK GUESS SO STOP]* (STOP [^TERM ASK GUESS SO STOP]*)?"  # This sentence and the next.
_NAMES = Tag.NAME + Tag.WORD
_SHORT_CARD = re.compile(rf"(10|[2-9ajqk])(di|he|{'|'.join(lexicon.SHORT_SUITS)})")
_EVERY = re.compile(r"(?i)\b(both|all|four|red|black)( the| four)? $")


def card_at(words: Words, at: int, first_letter: str) -> Found | None:
    """The card, or the part of one, that begins at this word."""
    word, second, third, fourth = (*words[at : at + 4], "", "", "")[:4]
    # "10he" and "Ksp". Adi is a name, unless a card nearby is written so too.
    short = _SHORT_CARD.fullmatch(word)
    if short and any(map(_SHORT_CARD.fullmatch, set(words[max(at - 4, 0) : at + 5]) - {"adi"})):
        return 1, Tag.CARD, cards_in(short[1] + short[2][0])
    rank = lexicon.MISHEARD_RANKS.get(word, word) if second == "of" else word
    if rank in RANK_SPELLINGS or rank in MISTAKEN_RANKS:
        is_joined = _joins(second, third) and not (second == "," and fourth in RANK_SPELLINGS)
        suit, after = (third, fourth) if is_joined else (second, third)
        suit = _suit_meant(suit) if second == "of" and after != "'s" else suit
        # "A heart" is any heart, and "A hearts" and "A H" are the ace.
        is_article = rank in ("a", "one") and second.isalpha() and not is_joined
        is_article &= first_letter == "a" or not (second.endswith("s") or len(second) == 1)
        is_paired = third == "-" and len(fourth) == 1 and fourth.isalpha()  # "3 D-U" is a numbered question.
        is_initial = len(suit) == 1 and suit.isalpha() and (after in (">", "<", "'s", "asks") or is_paired)
        if suit in SUIT_SPELLINGS and not (is_article or is_initial):
            ranks = [RANK_SPELLINGS[label.lower()] for label in MISTAKEN_RANKS.get(rank, [rank])]
            return 2 + is_joined, Tag.CARD, [CARDS[4 * place + SUIT_SPELLINGS[suit]] for place in ranks]
    is_an_ace = second in ("?", ",", "and", "&", "") or words[at - 1] in _KINDS
    if word == "a" and first_letter == "A" and at and is_an_ace:
        return 1, Tag.PART, PARTS["a"]
    has_colon = second == ":" and word in SUITS and fourth in RANK_SPELLINGS
    rank, after = (third, fourth) if has_colon else (second, third)
    is_suit_first = word in SUIT_SPELLINGS and word not in "cdhs" and rank in RANK_SPELLINGS
    if is_suit_first and after != "of" and after not in SUIT_SPELLINGS:
        return 2 + has_colon, Tag.CARD, list(PARTS[word] & PARTS[rank])
    return None


def _joins(mark: str, suit: str) -> bool:
    """Whether this may stand between a rank and its suit."""
    if mark in (",", ":", "\t", "("):
        return len(suit) > 1 and suit.endswith("s")
    return mark in ("of", "-", "o", "off") or (
        mark in (".", "/") and suit in SUIT_SPELLINGS and (mark == "/" or not suit[1:])
    )


@lru_cache(maxsize=1 << 12)
def cards_in(word: str) -> list[Card]:
    """The card that one word names, or those that it may be a slip for: "1S" is the ace or the ten."""
    if len(word) > 14 or (len(word) > 3 and word.isalpha() and "of" not in word):
        return []
    if len(word) == 1 and word in "🂬🂼🃌🃜":  # The deck has no knights.
        return [Card(chr(ord(word) + step)) for step in (-1, 1)]
    if is_card(word):
        return [Card(word)]
    if word[0].isdigit() and word[-1] in "cdhs":
        return [Card(rank + word[-1]) for rank in MISTAKEN_RANKS.get(word[:-1], ())]
    return list(PARTS.get(word[:-1], ())) if word[0].isdigit() and word[-1].isalpha() else []


def _suit_meant(word: str) -> str:
    """After "ace of", a word need only be near a suit."""
    if word in SUIT_SPELLINGS or (word,) in lexicon.MEANINGS:
        return word
    suits = [suit for suit in SUITS if suit[0] == word[:1]]
    return next(iter(get_close_matches(word, suits, cutoff=0.65)), word)


def with_shared_words(text: str, tokens: list[Token]) -> list[Token]:
    """The tokens, with each rank or suit made a whole card where another word supplies the rest."""
    for token in tokens:
        if token.word in _FIGURES and _SEVERAL.search(text, max(token.start - 20, 0), token.end):
            token.tag, token.word = Tag.PART, _FIGURES[token.word]  # "Both had 8s" are no spades.
            token.value = PARTS[token.word]
    if Tag.PART not in (tags := tags_of(tokens)):
        return tokens
    # "The 7 and 9 of hearts".
    for found in shape("(PART (PAUSE|AND|OR){0,2}){0,12} PART (PAUSE|AND|OR){1,2} <CARD>").finditer(tags):
        last, *ranks = reversed(tokens[found.start() : found.end()])
        is_spelled_out = " of " in last.word or last.word.endswith(SUITS)
        for token in takewhile(lambda one: one.word not in _PLURALS, ranks) if is_spelled_out else ():
            _complete(token, PARTS[last.value[0].suit])
    # "Hearts 3, 6 and queen".
    for found in shape("CARD ((PAUSE|AND){0,2} PART (?!WORD|SEE|COMMON)){1,12}").finditer(tags):
        first = tokens[found.start()]
        for token in tokens[found.start() : found.end()] if first.word.split()[0] in SUIT_SPELLINGS else ():
            _complete(token, PARTS[first.value[0].suit])
    # "The queen of the same suit".
    for found in shape("<CARD> [^CARD]{0,6} <PART> TERM TERM").finditer(tags):
        if text.startswith(" of the same suit", (rank := tokens[found.start(2)]).end):
            _complete(rank, PARTS[tokens[found.start(1)].value[0].suit])
            tokens[found.end() - 2].tag = tokens[found.end() - 1].tag = Tag.FILLER
    spread = [_spread(text, tokens, at) for at in range(len(tokens))]
    return [one for ones in spread for one in ones if one.tag != Tag.FILLER]


def _spread(text: str, tokens: list[Token], at: int) -> list[Token]:
    """A word for several cards completes the parts nearby: "Both had eights, Ana spades and Ben clubs"."""
    group, before = tokens[at], tokens[at - 1] if at else None
    if group.tag != Tag.PART or (before and before.tag in _NAMES and text[before.start].isupper()):
        return [group]  # "Ana hearts" is said of her alone.
    if before and before.tag == Tag.NOT:
        return [group]
    is_shared = _SHARED.search(text, max(group.start - 20, 0), group.start) or text.startswith(
        " each", group.end
    )
    if not (is_shared or group.word in _PLURALS or f"{group.word.removesuffix('s')}s" in SUITS):
        after = [token.word for token in tokens[at + 1 : at + 3] if token.word not in _KINDS]
        is_count = len(group.value) == 4 and after and after[0] in _PLURALS  # "Two red aces".
        return [] if is_count else [group]
    ahead = takewhile(lambda one: not {one.word, group.word} <= set(SUITS), tokens[at + 1 : at + 30])
    reach = shape(_REACH).match("".join(Tag.COMMON if one.word == "only" else one.tag for one in ahead))
    is_last = is_shared and tags_of(tokens[at + 1 : at + 2]) in (
        "",
        Tag.STOP,
        Tag.CLOSE,
    )  # "..., both spades."
    places = range(max(at - 12 * bool(is_last), 0), at + 1 + (reach.end() if reach else 0))
    if sum(_complete(tokens[place], group.value) for place in places if not _is_a_number(tokens, place)):
        return []
    if sum(one.tag == Tag.CARD and one.value[0] in group.value for one in tokens[at : places.stop]) > 1:
        return []  # "Three fours! Ana 4C, Ben 4H, ...".
    cards = group.value & (before.value if before and before.word in _KINDS else DECK)
    if (
        group.word in _PLURALS
        and len(cards) <= 4
        and _EVERY.search(text, max(group.start - 12, 0), group.start)
    ):
        return [replace(group, tag=Tag.CARD, value=[card]) for card in cards]  # "Both red kings".
    return [group]


def _is_a_number(tokens: list[Token], at: int) -> bool:
    """As the 7 is in "7 players", and not in "Ana 7"."""
    is_named = at and tokens[at - 1].tag in _NAMES + Tag.HOLD
    return (
        tokens[at].word.isdecimal()
        and not is_named
        and not has(tags_of(tokens[at + 1 : at + 2]), "^(MARK|AND|STOP)? END")
    )


def _complete(token: Token, part: CardSet) -> bool:
    """Make the token a card, if it is the other half of this part."""
    if token.tag != Tag.PART or len(token.value & part) != 1 or token.word in _PLURALS:
        return False
    token.tag, token.value = Tag.CARD, list(token.value & part)
    return True
