"""Cards that are given only in part, as in "Cy red", and words that only look like that."""

import re

from brook_logic.cards import DECK, CardSet
from brook_logic.notes.reading.facts import Mention
from brook_logic.notes.reading.lexicon import Tag, has
from brook_logic.notes.reading.scanning.scan import Scan
from brook_logic.notes.reading.tagging import NUMBERS
from brook_logic.notes.records import ME

_COUNTS = NUMBERS | {str(number): number for number in NUMBERS.values()}
_UNSURE = re.compile(r"(?i)\?\s*([,;.]|$)|some|forg[eo]t|remember|n.t (sure|see|know|catch)|not sure|only")
_DIRECT = "(PERSON|GUESS|WON|^) (MARK|HOLD|BE|MAYBE|AND|NOT)* END"  # Ana had
_RUNS_ON = (
    "MARK? NONE|SEE|COMMON|WORD|NAME (?!MARK* (CARD|PART|QUERY))|SELF|WE|IT|TERM|ASK|ROUND|COLON"  # two cards
)


def lacks_a_card(scan: Scan, at: int) -> bool:
    """Whether this is the "?" in "Cy ?", or the "didn't see" in "Cy: didn't see"."""
    token, lead = scan.tokens[at], scan.lead(at)
    if token.tag not in (Tag.QUERY, Tag.ANSWER) or token.value is not None or scan.asked:
        return False
    if not lead:
        is_in_list = scan.topic == Tag.HOLD and scan.voice.speaker != ME
        return is_in_list or bool(scan.voice.label and not scan.context.last_asked)
    is_asking = has(lead, "ASK|BE PERSON|PERSON (WORD|TO|COMMON)+ PERSON") or scan.at(
        at + 1, "MARK* (ANSWER|TERM)"
    )
    return has(lead, "(NAME|SELF) (MARK|HOLD|BE)* END") and not is_asking


def is_a_mere_number(scan: Scan, mention: Mention, at: int) -> bool:
    """As in "Flat 4" and "Abby 8R", with no word for holding, and no list of cards around it."""
    before, token = scan.context.last, scan.tokens[at]
    is_a_rank = scan.at(at, "(CARD|PART) (?!PART|QUERY|CARD)") and len(token.value) == 4
    follows_a_card = isinstance(before, Mention) and before.role == Tag.HOLD
    is_in_list = scan.topic or scan.context.shared or follows_a_card or Tag.CARD in scan.tags[at + 1 :]
    return (
        bool(is_a_rank)
        and mention.role in (Tag.HOLD, None)
        and not (is_in_list or has(scan.lead(at), "HOLD|BE"))
    )


def tells_of_a_card(scan: Scan, mention: Mention, at: int, end: int) -> bool:
    """Whether "red" or "a king" does. Most such words are reasoning, or mere numbers."""
    lead, context, cards = scan.lead(at), scan.context, mention.cards[0]
    is_answered = scan.at(at, "PART (PART|MARK|OR|SAY|NAME){0,9} (QUERY|ANSWER)")
    if is_answered and has(lead, "ASK .* IF | BE (PERSON|WE)") and Tag.SO not in lead[-4:]:
        advice = "A question compares two cards, and this is about one alone. What was asked?"
        context.ledger.unclear(mention.line, scan.quote(scan.start, end), advice)
        scan.is_used, context.last = True, None
        return False
    if (
        mention.role == Tag.SAY
        and context.last_asked
        and has(lead, "^SELF? SAY END")
        and scan.at(end, "END|STOP|(AND|PAUSE) (SELF? BE)? OUTCOME")
    ):
        mention.role = Tag.GUESS  # "Said the four."
        return len(cards) <= 13
    is_plural = len(cards) in (4, 13) and scan.tokens[at].word[2:].endswith("s")
    if is_plural and not (mention.owner or context.last_asked):
        context.shared = cards  # "Everybody had hearts", for the lines below.
    if not cards or not _stands_alone(scan, cards, at, end):
        return False
    if mention.role in (Tag.GUESS, Tag.WON):
        is_in_a_list = scan.at(end, "PAUSE CARD") and scan.piece.text.startswith(",", scan.tokens[at].end)
        count = _COUNTS.get(scan.tokens[end - 1].word)
        is_a_count = (
            mention.role == Tag.WON
            and count
            and (count == scan.tags[end:].count(Tag.CARD) or not is_in_a_list)
        )
        is_an_aside = mention.role == Tag.GUESS and scan.mention and Tag.GUESS not in lead
        return scan.tags[at] == Tag.PART and not (is_a_count or is_an_aside)
    mention.cards = _readings(scan, mention, at, end)
    is_listed = scan.topic in (Tag.HOLD, Tag.SEATS) or not (context.last_asked or Tag.SELF in lead[-2:])
    is_told = mention.owner != ME and Tag.SO not in lead and not scan.piece.sender
    return mention.role == Tag.HOLD and mention.owner is not None and (is_listed or is_told)


def _stands_alone(scan: Scan, cards: CardSet, at: int, end: int) -> bool:
    """Whether it is where a card would be. Beside "of", the other half may be an unknown word."""
    text, token = scan.piece.text, scan.tokens[at]
    if scan.at(end, _RUNS_ON) and not (scan.at(end, "WORD") and text.startswith(" of ", token.end)):
        return False
    follows_of = len(cards) == 13 and text.endswith(" of ", 0, token.start)
    return follows_of or has(scan.lead(at), _DIRECT) or bool(scan.at(end, "(BE|HOLD)* WON"))


def _readings(scan: Scan, mention: Mention, at: int, end: int) -> list[CardSet]:
    context, cards = scan.context, mention.cards[0]
    if (
        context.shared
        and len(whole := cards & context.shared) == 1
        and mention.owner
        and not context.last_asked
    ):
        context.ledger.assume(mention.line, mention.text, f"is the {whole[0].symbol}")
        return [whole]
    if Tag.NOT in scan.lead(at)[-2:] or scan.at(end, "OR|PAUSE PART END"):
        return [DECK]
    if len(cards) > 13 or scan.topic == Tag.SEATS or scan.piece.topic or _UNSURE.search(scan.piece.text):
        return mention.cards
    # The writer shows no doubt, so the rest of the card may be in words that the reader lacks.
    return [*mention.cards, *map(CardSet, cards)]
