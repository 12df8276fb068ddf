"""Whether a relation's words ask, state or muse, or are only small talk."""

import re

from brook_logic.notes.reading.facts import UNSAID, Asked, Mood
from brook_logic.notes.reading.lexicon import EVERYDAY, Tag, has
from brook_logic.notes.reading.scanning.scan import Scan
from brook_logic.notes.reading.scanning.wording import FACES, Wording, is_choice, senses_of

_INVERTED = "(?<!PERSON|IT|ASK|SAY|NOT) BE NOT? (PERSON|WE)"  # am I
_UNREAL = (
    "UNREAL | MAYBE SELF RETRACT | ^IF SELF HOLD ASK | (NONE|NOT) ASK | ^NONE WORD END"  # if I had asked
)
_FINDING = (
    "ASK (SAY|WORD|COMMON|HOLD|REVEAL)+ (SELF? IT)? PERSON BE NOT? END"  # My question showed that I was
    "| ASK .{0,3} (PAUSE|IT) PERSON (AND PERSON)? BE NOT? END"  # In answer to my question, mine was
    "| ^[^NAME SELF]* ASK COLON PERSON (AND PERSON)? (BE|HOLD)"  # Question 1: I am
)
_MAY_DENY = "WORD .? PERSON BE | PERSON BE WORD+ END | ANSWER IT PERSON"  # I hoped I was
_MAY_DENY_AFTER = "(PAUSE|COLON|TO)+ WORD | OPEN WORD CLOSE"  # higher than Ana: rubbish
_BOUNDS = (">=", "<=", "least", "most")
_VERB = re.compile(r"(beat|outrank|exceed|match|share|differ|tie|equal)(e?[sd])")


def mood_of(scan: Scan, wording: Wording) -> Mood:
    lead, is_unreal = wording.lead, has(wording.lead, _UNREAL)
    is_queried = wording.is_queried and (wording.persons or Tag.SO not in lead)  # Not "so 8 or up?".
    was_asked = (
        is_queried or wording.is_answered or (not is_unreal if Tag.ASK in lead else has(lead, _INVERTED))
    )
    if (is_unreal or has(lead, "SO|MAYBE") or scan.topic == Tag.SO) and not was_asked:
        return Mood.MUSING
    asks = has(lead, f"IF | {_INVERTED}") or (Tag.ASK in lead and not has(lead, _FINDING))
    if is_queried or asks or is_choice(wording.terms) or wording.terms[0].value == "again":
        return Mood.QUESTION
    is_crossed = re.fullmatch(r"\W*[xX0-]\W*", scan.rest(wording.end))
    if is_crossed or has(lead, _MAY_DENY) or scan.at(wording.end, _MAY_DENY_AFTER):
        return Mood.UNSURE
    return Mood.STATEMENT if _states(scan, wording) else Mood.BARE


def _states(scan: Scan, wording: Wording) -> bool:
    """Whether it has a verb, says "same" or "different" of a likeness, or goes on from a statement."""
    lead, terms, values = wording.lead, wording.terms, [term.value for term in wording.terms]
    if has(lead, "BE|HOLD|NOT|SAY|TO PERSON MARK+ END") or _VERB.fullmatch(terms[0].word):
        return True
    if (
        scan.asked
        and scan.asked.mood == Mood.STATEMENT
        and (not wording.persons or has(lead, "^PAUSE? AND END"))
    ):
        return True
    if FACES.keys().isdisjoint(values):
        return bool(re.search(r"\w['’]s (not )?$", scan.piece.text[: terms[0].start][-9:]))  # "Ana's higher".
    return values[-1] in ("same", "different") or values[0] == "different"


def is_small_talk(wording: Wording, mood: Mood) -> bool:
    """Whether it is "same time next week?" or "went over to Ana's", and no question of the game."""
    terms, right, is_specific = wording.terms, wording.right, len(senses_of(wording.terms)) == 1
    is_everyday = all(term.word in EVERYDAY or term.value == "again" for term in terms)
    is_everyday = is_everyday and (len(terms) == 1 or not is_specific)
    if wording.is_answered:
        return is_everyday and not wording.persons
    if mood == Mood.QUESTION:
        players = [one for one in wording.persons if one.tag not in (Tag.WORD, Tag.PART, Tag.CARD)]
        persons = {one.tag if one.tag == Tag.SELF and not right else one.word for one in players}
        is_asked = wording.asker and has(wording.lead, "ASK PERSON? END")
        return is_everyday and len(persons) < 2 and not (is_asked or (right and right.tag == Tag.NAME))
    if is_everyday or terms[0].word == ">":
        is_tight = right and has(wording.lead, "(^|PERSON|AND) (BE|HOLD)? NOT? END") and terms[0].word != "hi"
        return wording.has_stranger or not is_specific or (is_everyday and not is_tight)
    return len(senses_of(terms)) > 1


def is_a_remark(scan: Scan, wording: Wording, asked: Asked, is_in_play: bool) -> bool:
    """Whether words with no answer are reasoning ("so I'm under a nine"), or too vague to be a question."""
    is_put = asked.mood == Mood.QUESTION and (
        wording.is_queried or (wording.lead and not is_choice(wording.terms))
    )
    if is_put or wording.is_answered:
        return False
    is_about_a_card = wording.right is not None and wording.right.tag in (Tag.PART, Tag.CARD)
    lacks_a_player = UNSAID in asked.pairs[0] or (asked.mood == Mood.MUSING and len(set(asked.pairs[0])) < 2)
    if not wording.persons and wording.lead.endswith(Tag.PART) and wording.terms[0].value in _BOUNDS:
        return True  # "5 or more".
    if asked.mood == Mood.MUSING and (
        is_about_a_card or lacks_a_player or not wording.persons or len(asked.senses) != 1
    ):
        return True
    if is_about_a_card and asked.trouble and asked.mood != Mood.QUESTION:
        return True
    is_named = is_in_play or len(wording.persons) > 1 or has(wording.lead, "NAME|THEY")
    if lacks_a_player and not (is_named or scan.at(wording.end, ".{0,2} NAME")):
        return True
    is_garbled = not asked.senses or wording.has_stranger
    return is_garbled and not (has(wording.lead, "ASK|IF|BE") or scan.at(wording.end, ".* (NAME|ANSWER)"))
