"""Which seat a name means."""

from collections.abc import Iterable, Iterator

from brook_logic._support.card_spelling import RANK_SPELLINGS, SUIT_SPELLINGS
from brook_logic._support.wording import listing
from brook_logic.notes.problems import LineError, quoted
from brook_logic.notes.reading.answers import NO, YES
from brook_logic.notes.reading.phrases import RELATION_WORDS
from brook_logic.notes.reading.words import Words, trimmed, unaccented, vocabulary, words
from brook_logic.notes.records import ME

CARD_WORDS = frozenset(RANK_SPELLINGS) | frozenset(SUIT_SPELLINGS) | vocabulary("red black odd even face")
YOURS = vocabulary("you your yours u")
THEIRS = vocabulary("he him his she her hers they them their theirs")
PRONOUNS = YOURS | THEIRS | {"it", "its"}

# A word with a meaning of its own is never short for a name: "Jack" is not Jackie, nor "me" Meg.
_NEVER_SHORT = frozenset(
    {word for word in CARD_WORDS | RELATION_WORDS | YES | NO | PRONOUNS if len(word) > 1 or word.isdigit()}
    | {rank + suit for rank in "ajqk" for suit in "cdhs"}
    | vocabulary("me my mine im idk guess won vs")
)
_NAME_MARKS = vocabulary("- . , ' @")


class Names:
    """The names at one table. `my_name` is what the others call the seat "me"."""

    def __init__(self, seats: Iterable[str], my_name: str | None = None) -> None:
        self._exact = {words(seat): seat for seat in seats}
        self.seats, self.me, self.my_name = tuple(self._exact.values()), self._exact.get((ME,)), my_name
        if self.me and my_name:
            self._exact.setdefault(words(my_name), self.me)
        self._loose = [(_loosely(said), seat) for said, seat in self._exact.items()]
        self._longest = max(map(len, self._exact), default=0) + 1
        self._fitting: dict[Words, tuple[str, ...]] = {}

    def fitting(self, said: Words) -> tuple[str, ...]:
        """The seat with just this name. Failing that, all that have it but for accents, or begin with it."""
        if said not in self._fitting:
            self._fitting[said] = (self._exact[said],) if said in self._exact else self._loosely_fitting(said)
        return self._fitting[said]

    def at(self, said: Words, start: int) -> Iterator[tuple[str, int]]:
        """Each seat whose name could begin at this word, and where the name would end."""
        whole = None
        for end in range(min(start + self._longest, len(said)), start, -1):
            exact = self._exact.get(said[start:end])
            for seat in self.fitting(said[start:end]):
                # The first word of "Ana S" is not short for Ana D.
                if exact or whole in (None, seat):
                    yield seat, end
            whole = whole or exact

    def one(self, text: str) -> str:
        """The one seat that the whole text names."""
        said = words(text)
        seats = self.fitting(said) or self.fitting(trimmed(without_possessive(said), _NAME_MARKS))
        if len(seats) > 1:
            raise LineError(f"{quoted(text)} fits {listing(seats)}. Write more of the name.")
        if not seats:
            raise LineError(self.not_seated(text))
        return seats[0]

    def not_seated(self, name: str) -> str:
        """The message for a name that fits nobody."""
        from difflib import get_close_matches

        loose, seats = _loosely(words(name)), dict(self._loose)
        cause = f"nobody called {quoted(name)} is seated."
        if loose == ME:
            return f'{cause} Add "me" to the seats, or use your name: the seats are {listing(self.seats)}.'
        close = [seat for known, seat in self._loose if loose and known.startswith(loose)]
        close = close or [seats[known] for known in get_close_matches(loose[:80], seats, n=2, cutoff=0.65)]
        if close:
            return f"{cause} Did you mean {listing(close, 'or')}?"
        return f"{cause} The seats are {listing(self.seats)}."

    def _loosely_fitting(self, said: Words) -> tuple[str, ...]:
        loose = _loosely(said)
        if not loose or said[-1] in _NAME_MARKS or said[0] in _NAME_MARKS - {"@"}:
            return ()
        same = tuple(seat for known, seat in self._loose if loose in (known, known.replace(" ", "")))
        if same or said[-1] in _NEVER_SHORT or not any(word.isalnum() for word in said):
            return same
        # Neither Player 1 nor Player is short for Player 12.
        if not loose[-1].isdigit():
            same = tuple(
                seat
                for known, seat in self._loose
                if known.startswith(loose) and not known[len(loose) :].strip().isdigit()
            )
        # A phone leaves the apostrophe out of "Bens".
        return same or tuple(seat for known, seat in self._loose if f"{known}s" == loose and seat != ME)


def without_possessive(said: Words) -> Words:
    said = said[:-1] if said[-1:] == ("card",) else said
    return said[:-2] if said[-2:] == ("'", "s") else said


def after_possessive(said: Words, start: int) -> int:
    """Where "'s card" ends, if it begins at this word."""
    for ending in (("'", "s"), ("'",), ("card",)):
        if said[start : start + len(ending)] == ending:
            start += len(ending)
    return start


def _loosely(said: Words) -> str:
    return " ".join(unaccented(word) for word in said if word not in _NAME_MARKS)
