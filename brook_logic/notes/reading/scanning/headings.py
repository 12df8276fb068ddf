"""Lines such as "Already won:", "Ana's turn" and "Got a yes", which are the context of those below."""

import re

from brook_logic.notes.reading.facts import Fact, Mention, NothingWon
from brook_logic.notes.reading.lexicon import PERSON, Tag, has
from brook_logic.notes.reading.pieces import Piece
from brook_logic.notes.reading.scanning.context import EARLIER, Context, Voice
from brook_logic.notes.reading.tokens import Tagged
from brook_logic.notes.records import ME

_STATES_A_FACT = (
    "TERM|CARD|ANSWER|OUTCOME|ROUND|NONE|NOT|QUERY|STOP|FIX|RETRACT | SEATS .* NAME"
    "| (NAME (MARK|BE)* | HOLD (MARK|HOLD|BE)*) PART | (GUESS|WON) MARK* (PART|NUMBER) | PART BE WON"
    "| ^(PART | NAME COLON) SELF END | ^SELF COLON NAME END"
)
_AN_ANSWER = (
    "^[^ANSWER TERM CARD]* ANSWER [^ANSWER TERM CARD]* COLON END"  # Yes:
    "| ^(?=..) (ASK|IT|COMMON|HOLD|SAY|BE)* ANSWER (TO|COMMON|SAY|ASK)* END"  # Got a yes to these
)
_PUT_TO_ME = "^[^NAME SELF]* ASK [^ASK NAME BY]* SELF [^ASK NAME]* END | SELF (BE|HOLD) ASK MARK* END"
_PUT_TO_ONE = "^(ASK|NUMBER|PART|MARK|COMMON)* TO MARK? PERSON"  # To Ana:
_ENDS_IN_AN_ASIDE = "[^OPEN]* ASK [^OPEN]* <OPEN [^CARD TERM ANSWER PART NAME]* CLOSE> COLON? END"
_TOPICS = {Tag.WON: Tag.WON, Tag.GUESS: Tag.GUESS, Tag.ASK: Tag.ASK, Tag.SAY: Tag.ASK, Tag.SEATS: Tag.SEATS}
_TOPICS |= {Tag.SEE: Tag.HOLD, Tag.HOLD: Tag.HOLD, Tag.SO: Tag.SO}


def take_heading(context: Context, piece: Piece, tagged: Tagged) -> bool:
    if aside := tagged.at(0, _ENDS_IN_AN_ASIDE):
        tagged = context.tag(piece.text[: tagged.token(aside).start] + ":")
    tags, persons = tagged.tags, tagged.only(PERSON + Tag.WE)
    is_bare = tags == Tag.ANSWER and (context.heading_answer is not None or not context.last_asked)
    if (is_bare or has(tags, _AN_ANSWER)) and not (context.awaited or piece.sender):
        context.heading_answer = tagged.only(Tag.ANSWER)[0].value
        return True
    is_marked = tags.endswith(Tag.COLON) or piece.text.startswith(("#", "*")) or piece.text.isupper()
    if len(persons) > 2 or not _may_be_a_heading(context, piece, tags, is_marked):
        context.heading = Voice() if tags.endswith(Tag.COLON) else context.heading
        return False
    topic = _topic(piece.text, tags, bool(persons))
    if not (topic or persons) or (Tag.BE in tags and context.awaited):
        context.topic, context.heading = (None, Voice()) if is_marked else (context.topic, context.heading)
        return False
    if tags != Tag.ASK + Tag.COLON or piece.after_gap:  # Under "Ana:", "Questions:" are still hers.
        context.heading = _voice(context.heading, tagged)
    context.topic = topic or (None if context.topic == Tag.SEATS or piece.after_gap else context.topic)
    if tags == Tag.WON + Tag.COLON:
        context.facts.append(NothingWon(piece.line))
    context.is_under_heading, context.heading_answer, context.prompt = False, None, None
    return True


def _may_be_a_heading(context: Context, piece: Piece, tags: str, is_marked: bool) -> bool:
    if has(tags, _STATES_A_FACT) or (tags == Tag.NAME and re.fullmatch(r"\*\w+", piece.text)):
        return False
    is_a_seat = context.topic == Tag.SEATS and has(tags, "^(PERSON|PAUSE|AND|TO)+ END")
    is_wordy = len(tags) > (8 if Tag.ASK in tags else 4) or has(tags, "WORD|^NAME WON")
    return is_marked or not (is_a_seat or is_wordy or (piece.sender and piece.after_gap))


def _topic(text: str, tags: str, names_somebody: bool) -> Tag | None:
    if not names_somebody and Tag.ASK not in tags and len(EARLIER.findall(text)) > 1:
        return Tag.WON  # "On the table from before".
    topics = (_TOPICS[cue] for cue in (Tag.WON, Tag.GUESS, *map(Tag, tags)) if cue in tags and cue in _TOPICS)
    return Tag.ASK if _lists_findings(text) else next(topics, None)


def _lists_findings(text: str) -> bool:
    return bool(re.search(r"(?i)\bkn[eo]w", text))


def _voice(above: Voice, tagged: Tagged) -> Voice:
    names = [{Tag.NAME: one.value, Tag.SELF: ME}.get(one.tag) for one in tagged.only(PERSON + Tag.WE)]
    subject, target, *_ = *names, None, None
    if has(tagged.tags, _PUT_TO_ME):
        return Voice(target=ME)
    if has(tagged.tags, _PUT_TO_ONE):
        return above._replace(target=subject)
    if Tag.SEE in tagged.tags or _lists_findings(tagged.text):
        return Voice()
    return Voice(subject, target, is_asking=Tag.ASK in tagged.tags)


def take_holder_as_heading(context: Context, piece: Piece, tagged: Tagged, facts: list[Fact]) -> None:
    """Alone among questions, "Ana 7S" heads those of hers. In a list of cards it heads nothing."""
    held = [fact for fact in facts if isinstance(fact, Mention) and fact.role == Tag.HOLD]
    asks, is_list = Tag.TERM in tagged.tags, len(held) + context.follows_holding > 1
    if held and not (piece.topic or asks) and tagged.at(0, "PERSON"):
        heads = tagged.at(
            0, ".* COLON END" if is_list else ".* COLON END | . (MARK* | HOLD) (CARD|QUERY|ANSWER)"
        )
        context.heading = Voice(held[0].owner) if heads else Voice()
    context.is_under_heading = True
    context.follows_holding = not asks and (bool(held) or context.follows_holding)
