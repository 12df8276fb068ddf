"""Which words are the players' names, once those are known."""

from collections.abc import Iterable
from functools import lru_cache

from brook_logic.notes.reading.lexicon import Tag, has
from brook_logic.notes.reading.tokens import Token, Words, tags_of
from brook_logic.notes.spelling import key_of, names_fitting, one_slip_apart, split_words

_CARD_FOLLOWS = "(NAME (COLON|OPEN|HOLD)? | GUESS MARK? | SELF BE | PART) END"  # Ana had
_ACTS = "^(CARD|PART|TERM|HOLD|GUESS|ASK|(TO|AND) PERSON|COLON .* TERM)"


class Names:
    def __init__(self, names: Iterable[str]) -> None:
        self.typed = {name.casefold(): name for name in names}
        spelled = {
            tuple(word for word, _, _ in split_words(name)): name for name in reversed(self.typed.values())
        }
        bare = {tuple(word for word in words if word[0].isalnum()): name for words, name in spelled.items()}
        self._by_words = {key_of(name): name for name in spelled.values()} | bare | spelled
        self.longest = {key[0]: len(key) for key in sorted(filter(None, self._by_words), key=len)}
        """For each first word, how many words its longest name has."""
        initials = {name[0] for name in self.typed} | {"an" for name in self.typed if name.startswith("an")}
        self.initials = initials - {"i", "q", *self.typed}
        self._is_like_one = lru_cache(maxsize=1 << 12)(self._resembles_one)

    def at(self, words: Words, at: int) -> tuple[int, str | None]:
        """The longest name that begins at this word, and how many words it takes."""
        sizes = range(min(self.longest.get(words[at], 0), len(words) - at), 0, -1)
        found = ((size, self._by_words.get(words[at : at + size])) for size in sizes)
        return next(((size, name) for size, name in found if name), (0, None))

    def meant(self, text: str, tokens: list[Token], at: int) -> str | None:
        """Jack, Won and JD may be playing. Such a word, or an initial, is a name where a name is wanted."""
        token = tokens[at]
        typed = text[token.start : token.end]
        if token.tag == Tag.WORD:
            return typed if self._is_like_one(typed) else None
        name = typed if token.word in self.initials and typed.istitle() else self._by_words.get((token.word,))
        if not name or token.tag in (Tag.NAME, Tag.SELF) or (token.tag == Tag.FILLER and typed.islower()):
            return None
        is_quoted = text[token.start - 1 : token.end + 1] == f'"{name}"'
        return name if is_quoted or _is_wanted(tokens, at, is_a_letter=len(typed) == 1) else None

    def _resembles_one(self, word: str) -> bool:
        """Whether the word is short for a player's name, or a slip of one."""
        names = self.typed if len(self.typed) < 100 else {}
        may_slip = len(word) > 3 or word.istitle()
        is_slip = may_slip and any(one_slip_apart(word.lower(), name) for name in names)
        return is_slip or bool(names_fitting(word, names))


def _is_wanted(tokens: list[Token], at: int, is_a_letter: bool) -> bool:
    tag, before, after = (
        tokens[at].tag,
        tags_of(tokens[max(at - 6, 0) : at]),
        tags_of(tokens[at + 1 : at + 8]),
    )
    if is_a_letter and _is_paired(tokens, at):
        return True
    if at and tokens[at - 1].word in ("a", "an", "the") and tokens[at - 1].tag == Tag.FILLER:
        return False
    if tokens[0].tag == Tag.SEATS and has(before, "(PAUSE|COLON) END"):
        return True
    if tag in (Tag.PART, Tag.CARD, Tag.COMMON) and not is_a_letter:
        return not has(before, _CARD_FOLLOWS) or has(after, "^(MARK? (TERM|CARD) | BE|HOLD|ASK|SAY)")
    acts = has(after, _ACTS) or (is_a_letter and has(after, "^COLON CARD"))
    is_an_answer = tag == Tag.ANSWER and (before.endswith(Tag.COLON) or (is_a_letter and not after))
    is_object = has(before, "(TERM (TO|COLON)?|ASK|PERSON TO) END" if after else "TERM TO? END")
    is_object = is_object and tag != Tag.TERM and not is_an_answer
    return is_object or (acts and not has(before, "(NAME|SELF|QUERY) END"))


def _is_paired(tokens: list[Token], at: int) -> bool:
    """As the initials are in "R-me" and "S/R"."""
    first = at if at + 2 < len(tokens) and tokens[at + 1].start == tokens[at].end else at - 2
    one, mark, other = tokens[first : first + 3] if first >= 0 else [tokens[at]] * 3
    return mark.word in ("-", "/", "->") and one.end == mark.start == other.start - len(mark.word)
