# ruff: noqa: E501
"""From the words around a card to its role and its owner: held, won or guessed, and by whom."""

import re
from functools import reduce

from brook_logic.cards import DECK, CardSet
from brook_logic.notes.reading.facts import Mention
from brook_logic.notes.reading.lexicon import PERSON, Tag, shape
from brook_logic.notes.reading.tagging import Tagged, Token

_EARLIER = re.compile(r"already|earlier|before|previous|prior|last|forgot|so far|start", re.IGNORECASE)
_CUES = Tag.GUESS + Tag.WON + Tag.HOLD + Tag.SEE + Tag.SEATS + Tag.SAY + Tag.REVEAL + Tag.SO + Tag.MAYBE
_CUE_AFTER = "(?:MARK|BE|HOLD|IT|COMMON|PERSON|WORD){0,5}? (WON|GUESS) (?! (?:MARK|SEE|BE|COMMON|PERSON|BY|AND|HOLD)* (?:CARD|NONE|PART))"


def cards_at(tagged: Tagged, at: int) -> tuple[list[CardSet], int]:
    """The readings of the card that begins here, whole or in part, and where it ends."""
    tokens = tagged.tokens
    if tokens[at].tag == Tag.CARD:
        run = tagged.at(at, "CARD (MARK? OR MAYBE? CARD)*")
        end = run.end() if run else at + 1
        is_list = any(token.word == "/" for token in tokens[at:end])
        is_list &= not shape("(NAME|GUESS) MARK? END").search(tagged.tags, max(at - 2, 0), at)
        end = at + 1 if is_list else end
        return [
            CardSet(card) for token in tokens[at:end] if token.tag == Tag.CARD for card in token.value
        ], end
    run = tagged.at(at, "(PART|QUERY)+ | .")
    end = run.end() if run else at + 1
    cards = reduce(CardSet.__and__, (token.value for token in tokens[at:end] if token.tag == Tag.PART), DECK)
    if tagged.at(end, "CARD") and cards and tokens[end].value[0] in cards:
        return cards_at(tagged, end)
    # "The 7 and 9 of hearts".
    shared = tagged.at(end, "(?:(?:PAUSE|AND)+ PART)* (?:PAUSE|AND)+ (CARD)")
    if shared and len(cards) == 4 and " of " in (last := tokens[shared.start(1)]).word:
        cards = cards.where(lambda card: card.suit == last.value[0].suit)
    return [cards], end


def clause_start(tagged: Tagged, start: int, at: int) -> int:
    """Where the words that lead up to this card begin: after the last comma that has a word before the card."""
    cuts = shape("(?<!PERSON)(?<!GUESS)(?<!WON)(?<!FIX)(?<!SEE)(?<!HOLD) PAUSE | PAUSE (?=PERSON)").finditer(
        tagged.tags, start, at
    )
    return max((cut.end() for cut in cuts), default=start)


def role_before(tagged: Tagged, start: int, at: int) -> Tag | None:
    """What the words before a card say of it."""
    tags = tagged.tags[start:at]
    if denial := shape(
        "NONE (?:SEE|BE|HOLD|COMMON)* WON? | NOT (?:COMMON|PERSON)? WON | WON MARK? (?:NONE|ANSWER)"
    ).search(tags):
        start, tags = start + denial.end(), tags[denial.end() :]
    cues = [token for token in tagged.tokens[start:at] if token.tag in _CUES]
    if not cues:
        return (
            Tag.REVEAL
            if shape("(?<!NAME)(?<!SELF)(?<!THEY) BE (?:FIX|IT)? END").search(tags) and Tag.NAME not in tags
            else None
        )
    last, earlier = cues[-1].tag, {token.tag for token in cues[:-1]}
    if Tag.WON in earlier and shape(
        "WON (?:MARK|COMMON|BE|SEE|SEATS|BY|PERSON|WORD|NUMBER|PART|ROUND)* (?:SEE|SEATS|COLON .*) MARK* (?:BE|PERSON|COMMON|MARK)* END"
    ).search(tags):
        return last if last == Tag.GUESS else Tag.WON
    if last in (Tag.GUESS, Tag.SAY) and len(cues) > 1 and cues[-2].word in UNREAL:
        return Tag.SO
    if (
        last in (Tag.HOLD, Tag.GUESS)
        and len(cues) > 2
        and cues[-3].word in UNREAL
        and cues[-2].tag == Tag.HOLD
    ):
        return Tag.SO
    if (
        last in (Tag.SAY, Tag.SO, Tag.MAYBE)
        and Tag.GUESS in earlier
        and not shape("GUESS .* PERSON").search(tags)
    ):
        return Tag.GUESS
    if (
        last == Tag.HOLD
        and Tag.REVEAL not in earlier
        and earlier & {Tag.SO, Tag.MAYBE}
        and Tag.NAME not in tags
    ):
        return Tag.SO
    if last == Tag.SO and shape("SO .* NAME").search(tags):
        return None
    return {Tag.SEE: Tag.HOLD, Tag.SEATS: Tag.HOLD, Tag.MAYBE: Tag.SO}.get(last, last)


UNREAL = (
    "should",
    "could",
    "would",
    "almost",
    "nearly",
    "tempted",
    "wish",
    "considered",
    "wanted to",
    "was going to",
    "was about to",
    "was gonna",
)


def role_after(tagged: Tagged, end: int, has_owner: bool) -> tuple[Tag | None, int]:
    """What the words after a card say of it ("the AC and 2D were won"), and where they end."""
    others = "" if has_owner else "(?: (?:OPEN NAME CLOSE)? (?:PAUSE|AND)* (?:CARD|PART) ){0,52} "
    found = tagged.at(end, others + _CUE_AFTER) or (
        not has_owner and tagged.at(end, "(?:MARK|BE)* (WON)(?=PAUSE|CARD|AND)")
    )
    if not found:
        return None, end
    between = tagged.tags[end : found.start(1)]
    # In "Ana 7S, Ben won" and "Ana 7S, I guessed", a new clause has begun.
    if shape("PAUSE (PERSON|WORD)" if not has_owner else "PERSON|WORD").search(between):
        return None, end
    return tagged.tokens[
        found.start(1)
    ].tag, end if Tag.CARD in between or Tag.PART in between else found.end()


def owner_before(tagged: Tagged, start: int, at: int) -> Token | None:
    """The last person named before the card, unless they only saw it: "I could see the 7S"."""
    for place in range(at - 1, start - 1, -1):
        token = tagged.tokens[place]
        if token.tag in PERSON:
            return None if tagged.at(place, "SELF (NOT|SO|COMMON)* SEE") else token
    return None


def owner_after(tagged: Tagged, end: int) -> tuple[Token | None, int]:
    """The person in "7S (Ana)", "7S on Ana" or "KH won by Ben"."""
    found = tagged.at(
        end,
        "(?:MARK|TO|BY|BE|HOLD|WON|COMMON|WORD){0,4} (NAME|SELF) (?!ASK|TERM|GUESS|BE|HOLD (CARD|PART)|SAY|TO|SEE) CLOSE?",
    )
    return (tagged.tokens[found.start(1)], found.end()) if found else (None, end)


def is_earlier(mention: Mention, text: str) -> bool:
    return mention.role == Tag.WON and bool(_EARLIER.search(text))
