"""From a relation's words to a fact: whether it asks, states or muses, and how many questions it is."""

import re
from dataclasses import replace

from brook_logic.cards import CardSet
from brook_logic.notes.reading.facts import UNSAID, Asked, Heard, Mention, Mood, Sense
from brook_logic.notes.reading.lexicon import EVERYDAY, Tag, has, shape
from brook_logic.notes.reading.scanning.context import Scan
from brook_logic.notes.reading.scanning.players import players_in
from brook_logic.notes.reading.scanning.replies import take_as_reply
from brook_logic.notes.reading.scanning.wording import FACES, Wording, is_choice, senses_of, wording_at
from brook_logic.notes.records import ME

_QUERIED = "(CARD|MARK|COMMON|HOLD|BE|TO){0,3} QUERY"
_ANSWERED = "(CARD|MARK|TO|QUERY|COMMON|HOLD|BE){0,9} (NAME? SAY MARK?)? ANSWER"
_INVERTED = "(?<!PERSON|IT|ASK|SAY|NOT) BE NOT? (PERSON|WE)"
_FINDING = (
    "ASK (SAY|WORD|COMMON|HOLD|REVEAL)+ (SELF? IT)? PERSON BE NOT? END"  # My question showed that I was
    "| ASK .{0,3} (PAUSE|IT) PERSON (AND PERSON)? BE NOT? END"  # In answer to my question, mine was
    "| ^[^NAME SELF]* ASK COLON PERSON (AND PERSON)? (BE|HOLD)"  # Question 1: I am
)
_MAY_DENY = "WORD .? PERSON BE | PERSON BE WORD+ END | ANSWER IT PERSON"  # I hoped I was
_VERB = re.compile(r"(beat|outrank|exceed|match|share|differ|tie|equal)(e?[sd])")
_GROUP = "<(NAME (PAUSE|AND|NOT)+)*? NAME> PAUSE? (AND|NOT) NAME"  # Ana, Ben and Cy


def read_question(scan: Scan, at: int) -> int | None:
    wording, context = wording_at(scan.tagged, scan.start, at), scan.context
    is_queried, is_answered = bool(scan.at(wording.end, _QUERIED)), bool(scan.at(wording.end, _ANSWERED))
    if not (is_queried or is_answered or Tag.ASK in wording.lead) and take_as_reply(scan, wording):
        return wording.end
    is_in_play = scan.voice.target or (is_answered and (scan.asked or scan.voice.speaker != ME))
    mood = _mood(scan, wording, is_queried, is_answered)
    if not is_in_play and _is_small_talk(wording, mood, is_answered):
        return None
    if (
        scan.asked
        and context.awaited
        and len(senses_of(wording.terms)) > 1
        and not has(wording.lead, "NAME|ASK")
    ):
        return wording.end  # "Asked about suit, were we alike".
    is_never_answered = not scan.at(wording.end, ".* (ANSWER|QUERY|BE)") and Tag.OPEN in wording.lead
    if has(wording.lead, "UNREAL HOLD? ASK") or (wording.terms[0].value == "again" and is_never_answered):
        scan.pass_over(scan.quote(scan.start, wording.end))
        return wording.end
    asked = _asked(scan, wording, mood, is_queried)
    if scan.at(at, "TERM+ PERSON? OPEN OR"):
        asked.senses += senses_of(wording.terms[:1])  # "Higher (or equal)".
    is_named = is_in_play or len(wording.persons) > 1 or has(wording.lead, "NAME|THEY")
    is_vague = UNSAID in asked.pairs[0] and not (is_named or scan.at(wording.end, ".{0,2} NAME"))
    is_about_a_card = wording.right and wording.right.tag in (Tag.PART, Tag.CARD)
    is_reasoning = asked.mood == Mood.MUSING and (
        is_about_a_card or not wording.persons or len(asked.senses) != 1 or UNSAID in asked.pairs[0]
    )
    is_reasoning = is_reasoning or (asked.mood != Mood.QUESTION and is_about_a_card and asked.trouble)
    is_fixing = (
        scan.is_fixing and mood != Mood.MUSING and (wording.persons or isinstance(context.last, Asked))
    )
    is_reworded = not wording.persons or (scan.asked and context.awaited and Tag.NAME not in wording.lead)
    is_reworded = is_reworded and len(asked.senses) == 1 and not has(wording.lead, "WORD|COMMON")
    is_vague |= (
        not (is_queried or has(wording.lead, "ASK|IF|BE"))
        and (not asked.senses or _has_stranger(wording))
        and not scan.at(wording.end, ".* (NAME|ANSWER)")
    )
    is_put = is_queried or (mood == Mood.QUESTION and bool(wording.lead) and not is_choice(wording.terms))
    if (is_vague or is_reasoning) and not (is_put or is_answered or is_fixing):
        scan.pass_over(asked.text)
    elif is_fixing and is_reworded and context.last_asked and not scan.at(wording.end, "SAY|ASK|WORD|COMMON"):
        context.last = scan.asked = context.last_asked  # "Sorry, I meant lower".
        scan.asked.senses, scan.is_used = asked.senses, True
        scan.is_fixing &= not context.awaited
        return denied.end() if (denied := scan.at(wording.end, "PAUSE? NOT TERM+")) else wording.end
    else:
        return _keep(scan, wording, asked)
    return wording.end


def _is_small_talk(wording: Wording, mood: Mood, is_answered: bool) -> bool:
    """Whether it is "same time next week?" or "went over to Ana's", and no question of the game."""
    terms, right = wording.terms, wording.right
    persons = {one.word for one in wording.persons if one.tag not in (Tag.WORD, Tag.PART, Tag.CARD)}
    is_specific = len(senses_of(terms)) == 1
    is_everyday = all(term.word in EVERYDAY or term.value == "again" for term in terms)
    is_everyday &= len(terms) == 1 or not is_specific
    if is_answered:
        return is_everyday and not wording.persons
    if mood == Mood.QUESTION:
        is_asked = wording.asker and has(wording.lead, "ASK PERSON? END")
        return is_everyday and len(persons) < 2 and not (is_asked or (right and right.tag == Tag.NAME))
    is_tight = has(wording.lead, "(^|PERSON|AND) (BE|HOLD)? NOT? END") and right and terms[0].word != "hi"
    if is_everyday or terms[0].word == ">":
        return _has_stranger(wording) or not (is_specific and (is_tight or not is_everyday))
    return len(senses_of(terms)) > 1


def _has_stranger(wording: Wording) -> bool:
    return any(person.tag == Tag.WORD for person in wording.persons)


def _mood(scan: Scan, wording: Wording, is_queried: bool, is_answered: bool) -> Mood:
    lead, terms, before = wording.lead, wording.terms, scan.asked
    is_unreal = has(lead, "UNREAL | MAYBE SELF RETRACT | ^IF SELF HOLD ASK | (NONE|NOT) ASK")
    was_asked = is_queried or is_answered or (not is_unreal if Tag.ASK in lead else has(lead, _INVERTED))
    if (is_unreal or has(lead, "SO|MAYBE") or scan.topic == Tag.SO) and not was_asked:
        return Mood.MUSING
    asks = has(lead, f"IF | {_INVERTED}") or (Tag.ASK in lead and not has(lead, _FINDING))
    if is_queried or asks or is_choice(terms) or terms[0].value == "again":
        return Mood.QUESTION
    values, rest = [term.value for term in terms], scan.piece.text[scan.tokens[wording.end - 1].end :]
    if (
        has(lead, _MAY_DENY)
        or scan.at(wording.end, "(PAUSE|COLON|TO)+ WORD | OPEN WORD CLOSE")
        or re.fullmatch(r"\W*[xX0-]\W*", rest)
    ):
        return Mood.UNSURE
    has_face = not FACES.keys().isdisjoint(values)
    says_which = has_face and (values[-1] in ("same", "different") or values[0] == "different")
    goes_on = (
        before and before.mood == Mood.STATEMENT and (not wording.persons or has(lead, "^PAUSE? AND END"))
    )
    has_is = not has_face and re.search(r"\w['’]s (not )?$", scan.piece.text[: terms[0].start][-9:])
    has_verb = has(lead, "BE|HOLD|NOT|SAY|TO PERSON MARK+ END") or has_is or _VERB.fullmatch(terms[0].word)
    return Mood.STATEMENT if has_verb or says_which or goes_on else Mood.BARE


def _asked(scan: Scan, wording: Wording, mood: Mood, is_queried: bool) -> Asked:
    lead, terms, before = wording.lead, wording.terms, scan.context.last_asked
    is_bare_same = [term.word for term in terms] == ["same"] and has(lead, "ASK PERSON? COMMON? END")
    is_again = before and (terms[0].value == "again" or is_bare_same)
    right = wording.right
    if is_again and right and right.tag in (Tag.NAME, Tag.SELF) and not wording.addressee:
        wording = wording._replace(addressee=right, right=None)  # "The same question to Ana".
    if is_again and right and " as " in scan.piece.text[terms[0].start : right.start]:
        earlier = (one for one in scan.context.facts[:-60:-1] if isinstance(one, Asked))
        before = next((one for one in earlier if one.asker == scan.name(right)), before)
        wording = wording._replace(
            addressee=None if wording.addressee is right else wording.addressee, right=None
        )
    if is_again and wording.left and not wording.asker:
        wording = wording._replace(asker=wording.left, left=None)
    pairs, asker = players_in(scan, wording)
    text = scan.quote(scan.start, wording.end + is_queried)
    asked = Asked(scan.piece.line, text, pairs, senses_of(terms), [], mood, asker, scan.number())
    if before and is_again:
        asked.repeat(before)
    is_replied = terms[-1].value in ("same", "different") and scan.at(
        wording.end, "(?<=TERM MARK TERM)|(?<=TERM OPEN TERM CLOSE)"
    )
    if is_replied and mood == Mood.QUESTION and not (is_queried or scan.at(wording.end, _ANSWERED)):
        asked.heard.append(Heard(True))  # "Asked about colour (same)".
    asked.face = next((FACES[term.value] for term in terms if term.value in FACES), None)
    asked.is_negated, asked.is_correction = has(lead, "NOT [^ASK IF COLON PAUSE]* END"), scan.is_fixing
    if lead.endswith(Tag.NOT) and scan.tokens[scan.start + len(lead) - 1].word == "no":
        # "No higher than" is a relation in its own right, and leaves a "no" in no doubt.
        asked.senses, asked.is_negated = [Sense(sense.relation, True) for sense in asked.senses], False
    rest = scan.piece.text[scan.tokens[wording.end - 1].end :][:40]
    asked.ends_the_piece = not re.sub(r"""['’]s|card|than|as|to|with|[\s?:→>=.,;)”*"'’-]""", "", rest)
    asked.shows_no_answer = (scan.piece.topic == Tag.ASK and is_queried) or rest.strip(".") == " ?"
    if has(lead, "PERSON BE? (PART|NUMBER) END"):
        asked.trouble = "A question cannot ask how much higher or lower a card is. Is this what was asked?"
    if wording.right and wording.right.tag == Tag.PART:
        asked.trouble = "A question compares two players' cards. Whose card was it about?"
    return asked


def _keep(scan: Scan, wording: Wording, asked: Asked) -> int:
    context, end, right = scan.context, wording.end, wording.right
    if right and not wording.lead and scan.asked and context.awaited and not wording.terms[0].word.isalpha():
        asked.pairs, asked.asker = [(scan.asked.pairs[0][1], scan.name(right))], None  # "Ana < me < Ben".
    if scan.opening_answer and not scan.at(end, "[^TERM STOP]{0,6} ANSWER (?!TO|COLON|IF)"):
        asked.heard.append(scan.opening_answer)
    elif context.heading_answer is not None and Tag.ANSWER not in scan.tags[end:]:
        asked.heard.append(Heard(context.heading_answer))
    # "Ana and Ben both asked", and "Ana and Ben are higher than me".
    verb = "COMMON* ASK" if wording.asker else "(BE|HOLD) (COMMON|NOT)* SELF? END"
    if (
        group := shape(f"{_GROUP} {verb}").search(scan.tags, scan.start, scan.start + len(wording.lead))
    ) and (wording.asker or (right and not has(wording.lead, "ASK|IF"))):
        *fellows, last = (name.value for name in scan.tagged.only(Tag.NAME, *group.span()))
        for fellow in fellows:
            pairs = [(fellow if a == last else a, fellow if b == last else b) for a, b in asked.pairs]
            asker = fellow if asked.asker == last else asked.asker
            scan.add(replace(asked, asker=asker, pairs=pairs, heard=list(asked.heard)))
        asked.is_of_a_group = True
    scan.add(asked)
    if not right or right.tag != Tag.NAME:
        return end
    # "Higher than Ana (7S)", or "than Ana, who had the 7S".
    if shown := scan.at(end, "(OPEN? HOLD? | MARK? COMMON HOLD) <CARD> CLOSE?"):
        text, cards = scan.quote(end - 1, shown.end()), list(map(CardSet, scan.tagged.token(shown).value))
        context.facts.append(Mention(asked.line, text, Tag.HOLD, right.value, cards))
        end = shown.end()
    # "Higher than Ana and Ben".
    another = "(PAUSE|AND|OR|NOT)+ <NAME> (?=END|STOP|AND|PAUSE (?!TERM))"
    if asked.mood == Mood.QUESTION:
        another = "AND <NAME> (?=END|QUERY|ANSWER|AND|MARK (?!TERM))"
    while more := scan.at(end, another):
        trouble = "Is this what was meant?" if has(more[0], "OR|NOT") and not asked.is_negated else ""
        pair = asked.pairs[0][0], scan.tagged.token(more).value
        scan.add(replace(asked, pairs=[pair], heard=list(asked.heard), trouble=trouble))
        end = more.end()
    return end
