"""Text as words, without the differences that keyboards make, and which names are the same name."""

import re
import unicodedata
from collections.abc import Collection
from functools import lru_cache

_PIPS = "♣♦♥♠♧♢♡♤❤"
_LETTER = r"(?:[^\W_]|[\u0300-\u036f\u0900-\u0963\u0981-\u0eff])"
_WORD = re.compile(
    rf"(?<!\w)[{_PIPS}](?:10|[2-9ajqkt])(?![\w{_PIPS}])|[a-z]{{2,20}}(?=(?:10|[2-9])(?:[cdhs]\b|[{_PIPS}]))"
    rf"|(?<=[^\w\s])['’]s\b|{_LETTER}+(?:['’‘ʼ´]{_LETTER}+)*"
    r"|[-–—]{1,4}>|={1,4}>|\.\.+|[^\s\ufe0e\ufe0f\u20e3]|\t",
    re.IGNORECASE,
)
_PLAIN = str.maketrans("’‘ʼ‐‑‒–—―−øłđı", "'''-------oldi") | dict.fromkeys(range(0x300, 0x370))
_VERBS = ("is", "are", "was", "were", "do", "does", "did", "has", "had", "have", "could", "would")
# Keyed without the apostrophe, unless that makes another word.
_CONTRACTIONS = {
    **{f"{verb}nt": (verb, "not") for verb in _VERBS},
    **{f"{who}s": (who, "is") for who in ("he", "she", "it", "that", "there", "what", "here")},
    **{f"{verb}ve": (verb, "have") for verb in ("i", "could", "would", "should", "must")},
    **{f"{who}'d": (who, "had") for who in ("i", "he", "she", "they", "we", "who")},
    **{"im": ("i", "am"), "i'll": ("i", "will"), "youre": ("you", "are"), "theyre": ("they", "are")},
    **{"we're": ("we", "are"), "cant": ("can", "not"), "cannot": ("can", "not"), "aint": ("is", "not")},
}


def split_words(text: str) -> list[tuple[str, int, int]]:
    """Each word and mark, in lower case and without accents, and where it starts and ends.

    >>> [word for word, _, _ in split_words("Isn't Zoë’s 7♠?")]
    ['is', 'not', 'zoe', "'s", '7', '♠', '?']
    """
    words = []
    for found in _WORD.finditer(text):
        (start, end), parts = found.span(), _folded(found[0])
        if parts[-1] == "'s" and len(parts) == 2:
            words += [(parts[0], start, end - 2), ("'s", end - 2, end)]
        else:
            words += [(part, start, end) for part in parts]
    return words


@lru_cache(maxsize=1 << 14)
def _folded(word: str) -> tuple[str, ...]:
    if word in "≠≯≮":  # The stroke would come off as if it were an accent.
        return (word,)
    word = unicodedata.normalize("NFKD", word.replace("´", "'")).casefold().translate(_PLAIN) or word
    if len(word) > 1 and word[-1] in ">.":
        return ("->",) if word[-1] == ">" else ("…",)
    if expanded := _CONTRACTIONS.get(word) or _CONTRACTIONS.get(word.replace("'", "")):
        return expanded
    return (word[:-2], "'s") if word.endswith("'s") and len(word) > 2 else (word.replace("🔟", "10"),)


@lru_cache(maxsize=1 << 12)
def key_of(name: str) -> tuple[str, ...]:
    """What is left of a name once case, accents and punctuation are set aside."""
    words = [word for word, _, _ in split_words(name)]
    return tuple(word.replace("'", "") for word in words if word[:1].isalnum()) or tuple(words)


def names_fitting(name: str, names: Collection[str]) -> list[str]:
    """Those that are this very name. Failing that, those that it is short for, or the full form of.

    >>> seated = ["Ana", "Benjamin", "Mary Jo"]
    >>> [names_fitting(name, seated) for name in ("ANA", "Ben", "Jo", "Ana Lopez", "Anabel")]
    [['Ana'], ['Benjamin'], ['Mary Jo'], ['Ana'], []]
    """
    if name in names:
        return [name]
    key = key_of(name)
    whole, keys = "".join(key), {other: key_of(other) for other in names}
    same = [other for other in names if other.casefold() == name.casefold()]
    if same := same or [other for other in names if "".join(keys[other]) == whole]:
        return same
    return [
        other
        for other, words in keys.items()
        # Neither Player 1 nor Player is short for Player 12.
        if whole and not whole[-1].isdigit() and not "".join(words)[-1:].isdigit()
        if "".join(words).startswith(whole)
        or whole in words
        or words == key[:1]
        or whole == f"{''.join(words)}s"
    ]


def one_slip_apart(one: str, other: str) -> bool:
    """Whether a letter was added, dropped, changed, or swapped with the next.

    >>> one_slip_apart("pryia", "priya"), one_slip_apart("ana", "anna"), one_slip_apart("ana", "ben")
    (True, True, False)
    """
    if one == other or abs(len(one) - len(other)) > 1:
        return False
    at = next((at for at, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1]), None)
    if at is None:
        return True
    one, other = one[at:], other[at:]
    return one[1:] in (other, other[1:]) or one == other[1:] or one[1::-1] + one[2:] == other
