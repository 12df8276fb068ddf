"""From text to tagged words: names, cards, parts of relations, answers and the rest."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache

from brook_logic._support.card_spelling import RANK_NAMES, SUIT_SPELLINGS
from brook_logic.cards import DECK
from brook_logic.notes.reading import lexicon
from brook_logic.notes.reading.cards import PARTS, card_at, cards_in, with_shared_words
from brook_logic.notes.reading.lexicon import MEANINGS, Tag, has, shape
from brook_logic.notes.reading.tokens import Found, Tagged, Token, Words, tags_of
from brook_logic.notes.spelling import key_of, names_fitting, one_slip_apart, split_words

NUMBERS = {name: number for number, name in enumerate(("one", *RANK_NAMES[1:10]), 1)}
_ORDINALS = {"first": 1, "1st": 1, "second": 2, "2nd": 2, "third": 3, "3rd": 3, "fourth": 4, "4th": 4}
_LONGEST = {phrase[0]: len(phrase) for phrase in sorted(MEANINGS, key=len)}
_WITHOUT_VOWELS = {re.sub("(?<=.)[aeiou]", "", word): word for word in lexicon.OFTEN_MISTYPED if word[4:]}
_ALSO_WORDS = {"as", "ah", "ad", "ha", "da", "sa", "ca", "th", "st", "ct"}
_OTHER_FACE = re.compile(r" (colou?r|suit|parity)\b", re.IGNORECASE)
# "The two of, uh, hearts", and "Ron, who had not been listening, asked".
_ASIDE = re.compile(r"(?i)(?<= of)[ ,.…]+(u[hm]+|erm?|like)\b[ ,.…]+|, who [^,.?\d]{3,60},(?= (then )?ask)")
_ONE_PERSON = (
    "<NAME> OPEN (IT BE)? (SELF|YOU) CLOSE | SELF OPEN <NAME> CLOSE"  # Sam (me)
    "| THEY (OPEN|PAUSE) <NAME> (CLOSE|PAUSE (?=BE))"  # he (Ben)
    "| <NAME> (PAUSE? YOU (?=HOLD|BE? CARD) | THEY (?=HOLD CARD))"  # Ana, you had
    "| <NAME> OPEN [^CARD PART TERM WON GUESS CLOSE]{3,12} CLOSE (?=MARK? CARD)"  # Ana (who came late) 7S
)
_SPELLED_OUT = "TERM (NAME|HOLD|BE|ASK|WORD|COMMON|MARK){0,5} (?=TERM)"  # The same thing as Ana, higher
_ARROW = "PERSON <TERM> PERSON MARK* (BE|IF|TERM+ (?!NAME|SELF|TERM) [^NAME SELF]{0,3} (QUERY|ANSWER|YOU))"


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
        for at in range(len(tokens)):
            _retag_by_neighbors(text, tokens, at)
        for at, token in enumerate(tokens if self._names else ()):
            if name := self._name_meant(text, tokens, at):
                token.tag, token.value = Tag.NAME, name
        tokens = with_shared_words(text, [token for token in tokens if token.tag != Tag.FILLER])
        for found in reversed(list(shape(_ONE_PERSON + "| SELF WORD? <NAME>").finditer(tags_of(tokens)))):
            words = [token.word for token in tokens[found.start() : found.end()]]
            # "My sister Ana" is one person, and "Ana (mine)" and "asked me Ana" are not.
            if words[0] == "my" or not (has(found[0], "^SELF [^OPEN]") or words[1:] == ["(", "mine", ")"]):
                tokens[found.start() : found.end()] = [tokens[found.start(found.lastindex or 0)]]
        for found in reversed(list(shape(_SPELLED_OUT).finditer(tags_of(tokens)))):
            if tokens[found.start()].value == "again":
                del tokens[found.start() : found.end()]
        for found in shape(_ARROW).finditer(tags_of(tokens)):
            if (arrow := tokens[found.start(1)]).word == ">":  # "Ana > me: same suit?"
                arrow.tag = Tag.TO
        return Tagged(text, tokens, tags_of(tokens))

    def _tokens(self, text: str) -> Iterator[Token]:
        split = split_words(_ASIDE.sub(lambda found: " " * len(found[0]), text))
        typed = tuple(word for word, _, _ in split)
        # Until the names are known, a word with a capital may be one: Conor is no typo for "color".
        titled = {word for word, at, _ in split if not self._names and text[at].isupper()}
        words = tuple(word if word in self._longest else _respelled(word, word in titled) for word in typed)
        at = 0
        while at < len(words):
            word, start = words[at], split[at][1]
            length, tag, value = card_at(words, at, text[start]) or _round(words, at) or _phrase(words, at)
            sizes = range(min(self._longest.get(word, 0), len(words) - at), 0, -1)
            size = next((size for size in sizes if typed[at : at + size] in self._names), 0)
            if size > length or (size == length and (size > 1 or tag == Tag.WORD)):
                length, tag, value = size, Tag.NAME, self._names[typed[at : at + size]]
            if (
                length == 3
                and tag == Tag.CARD
                and {word, words[at + 2]} <= self._initials | self._typed.keys()
            ):
                length, tag, value = 1, Tag.PART, PARTS.get(word, DECK)  # Two initials, as in "T-C".
            end = split[at + length - 1][2]
            if tag in (Tag.NAME, Tag.WORD):
                value = self._typed.get(text[start:end].casefold(), value or text[start:end])
            if meaning := self._legend.get(text[start:end]) or self._legend.get(word):
                yield from (replace(token, start=start, end=end) for token in meaning)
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
        before, after = tags_of(tokens[max(at - 6, 0) : at]), tags_of(tokens[at + 1 : at + 8])
        if len(typed) == 1 and _is_paired(tokens, at):
            return name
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
        is_object = has(before, "(TERM (TO|COLON)?|ASK|PERSON TO) END" if after else "TERM TO? END")
        is_object &= not (has(before, "COLON END") and token.tag == Tag.ANSWER)
        is_object &= token.tag != Tag.TERM and not (token.tag == Tag.ANSWER and len(typed) == 1 and not after)
        return name if is_object or (acts and not has(before, "(NAME|SELF|QUERY) END")) else None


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
    for length in range(min(_LONGEST.get(word, 0), len(words) - at), word in _ALSO_WORDS, -1):
        if meaning := MEANINGS.get(words[at : at + length]):
            return length, *meaning
    if cards := cards_in(word):
        return 1, Tag.CARD, cards
    if part := PARTS.get(word):
        return 1, Tag.PART, part
    if re.fullmatch(r"[qa]?\d+(st|nd|rd|th)?", word):
        return 1, Tag.NUMBER, None
    return 1, Tag.WORD if word[0].isalnum() or word in "≯≮" else Tag.FILLER, None


def _retag_by_neighbors(text: str, tokens: list[Token], at: int) -> None:
    token = tokens[at]
    if token.word in _ALSO_WORDS and token.tag == Tag.CARD and not _is_a_card(text, tokens, at):
        token.tag = Tag.FILLER
    elif token.word == "n" and at and tags_of(tokens[at - 1 : at + 2 : 2]) == 2 * Tag.CARD:
        token.tag = Tag.AND
    elif token.word == ">" and at and _is_arrow(tokens, at):
        token.tag = Tag.PAUSE
    elif token.word == "=" and at and tokens[at - 1].tag == Tag.OR:
        token.tag, token.value = Tag.TERM, "same"
    elif token.word == "go" and at and tokens[at - 1].word in ("my", "'s"):
        token.tag = Tag.ASK
    elif token.word in ("hang on", "hold on") and has(tags_of(tokens[max(at - 2, 0) : at]), "AND PAUSE? END"):
        token.tag = Tag.FILLER
    elif token.word == "club" and at and tokens[at - 1].word not in ("a", "some", "the", "black"):
        token.tag = Tag.COMMON
    elif token.word in ("other", "another") and _OTHER_FACE.match(text, token.end):
        token.tag, token.value = Tag.TERM, "different"
    elif token.word == "/" and tags_of(tokens[at + 1 : at + 2]) == Tag.CARD:
        # It joins a name to its card in "Ana/7S", and not in "9D Ana/7S Ben".
        before = tags_of(tokens[max(at - 3, 0) : at])
        is_joined = has(before, "(NAME|WORD) END") and not has(before, "CARD (COLON|TO)? . END")
        token.tag = Tag.COLON if is_joined else token.tag


def _is_paired(tokens: list[Token], at: int) -> bool:
    """As the initials are in "R-me" and "S/R"."""
    first = at if at + 2 < len(tokens) and tokens[at + 1].start == tokens[at].end else at - 2
    one, mark, other = tokens[first : first + 3] if first >= 0 else [tokens[at]] * 3
    return mark.word in ("-", "/", "->") and one.end == mark.start == other.start - len(mark.word)


def _is_arrow(tokens: list[Token], at: int) -> bool:
    """As it is in "same suit > yes" and "Ana > asked"."""
    before, after = tags_of(tokens[max(at - 6, 0) : at]), tags_of(tokens[at + 1 : at + 2])
    return after == Tag.ASK or (after == Tag.ANSWER and has(before, "TERM [^ANSWER]* END"))


def _is_a_card(text: str, tokens: list[Token], at: int) -> bool:
    """The word "as" is the ace of spades in "Wei as", and not in "same suit as Wei"."""
    token, before = tokens[at], tags_of(tokens[max(at - 4, 0) : at])
    after = "".join(later.tag for later in tokens[at + 1 : at + 4])
    in_capitals = text[token.start : token.end].isupper()
    if token.word == "as" and (has(before, "TERM (PERSON|WORD|BE|PAUSE)? END") or has(after, "^TERM")):
        return in_capitals and not text.isupper() and not has(after, "^(PERSON|WORD|TERM)")
    is_led = has(before, "[^PAUSE COLON STOP TERM SO COMMON AND OR TO] (MARK|AND|TO)* END")
    ends = has(after, "^(END|MARK|STOP|AND|OR|CARD|OUTCOME|ANSWER|WON|GUESS|FIX|. (MARK|HOLD)? CARD)")
    return in_capitals or (ends and is_led) or text.strip() == "as"
