"""Cards as notes give them: whole (`7S`), in part (`red`, `7?`, `?H`), or several in a list."""

from collections.abc import Iterable
from functools import cache, lru_cache

from brook_logic._support.card_spelling import RANK_SPELLINGS, SUIT_SPELLINGS
from brook_logic.cards import DECK, Card, CardSet, read_cards
from brook_logic.errors import CardError
from brook_logic.notes.problems import LineError, quoted
from brook_logic.notes.reading.answers import ASIDES, MARKS, NO, UNKNOWN, YES
from brook_logic.notes.reading.words import Words, as_typed, trimmed, vocabulary, words

_NONE = vocabulary("none nothing nil nobody no 0")
_SOME = vocabulary("a an some")
_KINDS = vocabulary("red black odd even")
_RIGHT = YES | vocabulary("right correct won win 🎉")
_WRONG = NO | vocabulary("wrong incorrect lost miss missed")
_AROUND_AN_OUTCOME = vocabulary("and but was it i")
_OUTCOMES = {"got": True, "nailed": True} | dict.fromkeys(
    ("not right", "not correct", "wasn t right", "didn t win", "didnt win", "did not win"), False
)
_LONGEST_CARD = 8


def whole_card(said: Words, text: str) -> Card:
    """The one card that the words name. `text` is where they came from, for messages."""
    said = trimmed(said, MARKS - {"!"})
    try:
        return Card(" ".join(said))
    except CardError as error:
        advice = str(error).rpartition('" ')[2]
        raise LineError(f"{quoted(as_typed(said, text))} {advice}") from None


@lru_cache(maxsize=1024)
def cards_described(said: Words) -> CardSet | None:
    """The cards that fit a description, whole or partial. None if the words are not one."""
    is_negated, said = said[:1] == ("!",), trimmed(said, MARKS)
    if is_negated or len(said) > _LONGEST_CARD:
        return None
    if not trimmed(said, frozenset("?")) or " ".join(said) in UNKNOWN or said == ("hidden",):
        return DECK
    try:
        return CardSet(Card(" ".join(said)))
    except CardError:
        return _partly_described(said)


def _partly_described(said: Words) -> CardSet | None:
    parts = [word for word in said if word not in ("?", "of", "card", "something", "(", ")")]
    if said[0] == "of":
        return None
    if len(parts) > 1 and parts[0] in _SOME:
        # "A heart" may be the ace.
        if parts[0] == "a" and parts[1] in SUIT_SPELLINGS:
            return None
        del parts[0]
    *kinds, last = parts or [""]
    if not all(kind in _KINDS for kind in kinds) or not _fitting(last):
        return None
    cards = _fitting(last)
    for kind in kinds:
        cards &= _fitting(kind)
    return cards or None


@cache
def _descriptions() -> dict[str, CardSet]:
    ranks = {word: CardSet.from_mask(0b1111 << 4 * place) for word, place in RANK_SPELLINGS.items()}
    suits = {
        word: CardSet(card for card in DECK if card.index % 4 == n) for word, n in SUIT_SPELLINGS.items()
    }
    kinds = {kind: CardSet(card for card in DECK if kind in (card.color, card.parity)) for kind in _KINDS}
    return ranks | suits | kinds


def _fitting(word: str) -> CardSet:
    return _descriptions().get(word, CardSet())


def noted_cards(text: str) -> CardSet:
    """The cards that a player's could be, from text that holds nothing else."""
    said = words(text)
    cards = cards_described(said)
    if cards is not None:
        return cards
    if "?" in said and cards_described(tuple(word for word in said if word != "?")):
        raise LineError(
            f"{quoted(text)} may be a doubt. Leave out the question mark, or give only the part that is "
            "sure, as in 7? or ?S."
        )
    try:
        return CardSet(whole_card(said, text))
    except LineError as error:
        if "Did you mean" in str(error):
            raise
        raise LineError(f"{error} For a card that is partly known, write 7?, ?H, red or ?.") from None


def won_cards(said: Words, seats: Iterable[str] = ()) -> CardSet:
    """The cards on a list of those that are out, which may name the seats that won them."""
    said = trimmed(said, MARKS)
    if not said or (said[0] in _NONE and said[1:] in ((), ("yet",), ("cards",), ("so", "far"))):
        return CardSet()
    if "?" in said or " ".join(said) in UNKNOWN:
        raise LineError(
            'the won cards must be given whole, as in "won: KH, 2C". They lie face up on the table.'
        )
    winners = {word for seat in seats for word in words(seat) if not cards_described((word,))}
    kept = tuple(word for word in said if word not in winners and word not in ("(", ")", ":", "by"))
    said = kept if any(word not in MARKS for word in kept) else said
    listed = " ".join("," if word in ("and", "&", "+", ";", "/", "|") else word for word in said)
    try:
        cards = read_cards(listed.upper())
    except CardError as error:
        shown, _, advice = str(error)[1:].rpartition('" ')
        if "Did you mean" not in advice:
            advice = 'is not a card. List only the cards, as in "won: KH, 2C".'
        # The list was read in capitals.
        shown = shown.title() if shown.isalpha() and len(shown) > 2 else shown
        raise LineError(f"{quoted(shown)} {advice}") from None
    for place, card in enumerate(cards):
        if card in cards[:place]:
            raise LineError(f"the {card.symbol} is listed twice among the won cards. A deck has only one.")
    return CardSet(cards)


def starts_with_a_card(said: Words) -> bool:
    said = trimmed(said, MARKS)
    ends = range(1, min(len(said), _LONGEST_CARD) + 1)
    return any(len(cards_described(said[:end]) or ()) == 1 for end in ends)


def without_true_card(said: Words, is_mine: bool) -> tuple[Words, Words]:
    """The two parts of "8S, but it was 9S". The second is empty if no card is given there."""
    for at, word in enumerate(said[:20]):
        is_card = word in ("was", "had") and len(cards_described(said[at + 1 :]) or ()) == 1
        if is_card and starts_with_a_card(said[:at]) and (is_mine or "i" not in said[:at]):
            return said[:at], said[at + 1 :]
    return said, ()


def guessed_card(said: Words, text: str) -> tuple[Card, bool | None]:
    """The card in "8S" or "8S right", and whether the guess is called right."""
    said = trimmed(said, MARKS)
    if not said:
        raise LineError('the guess names no card. Write one, as in "guess 8S".')
    for end in range(min(len(said), _LONGEST_CARD), 0, -1):
        cards = cards_described(said[:end])
        if cards and len(cards) == 1:
            return next(iter(cards)), _outcome(said[end:], text)
    outcome_starts = next((n for n, word in enumerate(said) if n and word in _RIGHT | _WRONG), len(said))
    return whole_card(said[:outcome_starts], text), None


def _outcome(said: Words, text: str) -> bool | None:
    said = said[1:] if said[:1] == ("?",) else said
    spoken = [word for word in said if word not in MARKS | ASIDES | _AROUND_AN_OUTCOME]
    if not spoken:
        return None
    if " ".join(spoken) in _OUTCOMES:
        return _OUTCOMES[" ".join(spoken)]
    # "8S 1" and "8S t" are more likely slips than outcomes, and "no win" is not a win.
    if all(len(word) > 1 or not word.isalnum() for word in spoken):
        for outcome, vocabulary_of_it in ((True, _RIGHT), (False, _WRONG)):
            if vocabulary_of_it.issuperset(spoken):
                return outcome
    raise LineError(
        f"{quoted(as_typed(trimmed(said, MARKS), text))} follows the guess. A guess is one card, and then "
        '"right" or "wrong" if you know.'
    )
