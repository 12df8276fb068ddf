"""The ways people write a card: `QH`, `hq`, `Q♥`, `Queen of hearts`, `🂭`."""

import re
import unicodedata

from brook_logic.errors import CardError

RANK_LABELS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
RANK_NAMES = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)
SUITS = ("clubs", "diamonds", "hearts", "spades")
SUIT_LETTERS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"

# Each spelling, and its place in RANK_NAMES or SUITS.
RANK_SPELLINGS = {"t": 9, "deuce": 1} | {
    word: place for place, name in enumerate(RANK_NAMES) for word in (name, RANK_LABELS[place].lower())
}
SUIT_SPELLINGS = {"❤": 2} | {
    word: place
    for place, name in enumerate(SUITS)
    for word in (name, name[:-1], name[0], SUIT_SYMBOLS[place], "♧♢♡♤"[place])
}

MISTAKEN_RANKS = {
    "1": ("A", "10"),
    "0": ("10",),
    "1o": ("10",),
    "io": ("10",),
    "lo": ("10",),
    "l0": ("10",),
    "one": ("A",),
    "11": ("J",),
    "12": ("Q",),
    "13": ("K",),
    "14": ("A",),
}
_HOW_TO_WRITE = "Write a rank (A, 2 to 10, J, Q, K) and a suit (C, D, H, S), as in QH or 10S."


def read_card(text: str) -> tuple[int, int]:
    """The places of the card's rank and suit, in `RANK_NAMES` and `SUITS`."""
    spelling = _plain(text)
    if spelling.startswith("a ") and f"{spelling[2:]}s" in SUITS:
        letter = spelling[2].upper()
        raise CardError(
            f'"{text.strip()}" could be the ace or any {spelling[2:]}. For the ace, write A{letter}.'
        )
    readings = _rank_and_suit(spelling)
    for rank, suit in readings:
        if rank in RANK_SPELLINGS:
            return RANK_SPELLINGS[rank], suit
    raise CardError(f'"{text.strip()[:40]}" is not a card. {_advice(spelling, readings)}')


def _plain(text: str) -> str:
    """Lower case, without emoji selectors or end marks, and with a card's picture put into words."""
    text = re.sub("[\ufe0e\ufe0f\u200b-\u200f]", "", unicodedata.normalize("NFKC", text))
    text = text.strip().rstrip(".!").casefold().replace("🔟", "10")
    if len(text) == 1:
        name = unicodedata.name(text, "").lower()
        if name.startswith("playing card "):
            text = name.removeprefix("playing card ")
    return " ".join(text.split()).removeprefix("the ")


def _rank_and_suit(spelling: str) -> list[tuple[str, int]]:
    """Each way to take a suit off one end, with what is left over for the rank."""
    readings = []
    for word, suit in SUIT_SPELLINGS.items():
        if word in "cdhs" and spelling.isalpha() and len(spelling) > 3:
            continue  # "Kings" is not the king of spades, nor "eighth" the eight of hearts.
        if spelling.endswith(word):
            readings.append((spelling.removesuffix(word).rstrip(" -").removesuffix("of").rstrip(" -"), suit))
        if spelling.startswith(word):
            readings.append((spelling.removeprefix(word).lstrip(" -"), suit))
    return readings


def _advice(spelling: str, readings: list[tuple[str, int]]) -> str:
    for rank, suit in readings:
        letter = SUIT_LETTERS[suit]
        if rank == "knight":
            return f"The deck has no knights. Did you mean J{letter} or Q{letter}?"
        if rank in MISTAKEN_RANKS:
            return f"Did you mean {' or '.join(label + letter for label in MISTAKEN_RANKS[rank])}?"
    if spelling in RANK_SPELLINGS:
        return f"Add its suit (C, D, H or S), as in {RANK_LABELS[RANK_SPELLINGS[spelling]]}H."
    return _HOW_TO_WRITE
