"""From a relation's words to the facts that they state."""

import re
from dataclasses import replace

from brook_logic.cards import CardSet
from brook_logic.notes.reading.facts import Asked, Heard, Mention, Mood, Sense
from brook_logic.notes.reading.lexicon import Tag, has, shape
from brook_logic.notes.reading.scanning.moods import is_a_remark, is_small_talk, mood_of
from brook_logic.notes.reading.scanning.players import players_in
from brook_logic.notes.reading.scanning.replies import take_as_reply
from brook_logic.notes.reading.scanning.scan import Scan
from brook_logic.notes.reading.scanning.wording import FACES, Wording, senses_of, wording_at
from brook_logic.notes.records import ME

_GROUP = "<(NAME (PAUSE|AND|NOT)+)*? NAME> PAUSE? (AND|NOT) NAME"  # Ana, Ben and Cy
_ENDS_IN_ITS_REPLY = "(?<=TERM MARK TERM)|(?<=TERM OPEN TERM CLOSE)"  # asked about colour (same)
_ITS_CARD = "(OPEN? HOLD? | MARK? COMMON HOLD) <CARD> CLOSE?"  # than Ana, who had the 7S
_ALSO_ASKED = "AND <NAME> (?=END|QUERY|ANSWER|AND|MARK (?!TERM))"  # than Ana and Ben?
_ALSO_STATED = "(PAUSE|AND|OR|NOT)+ <NAME> (?=END|STOP|AND|PAUSE (?!TERM))"  # than Ana, Ben or Cy.


def read_question(scan: Scan, at: int) -> int | None:
    wording = wording_at(scan.tagged, scan.start, at)
    if not (wording.is_queried or wording.is_answered or Tag.ASK in wording.lead) and take_as_reply(
        scan, wording
    ):
        return wording.end
    mood = mood_of(scan, wording)
    is_in_play = bool(scan.voice.target or (wording.is_answered and (scan.asked or scan.voice.speaker != ME)))
    if not is_in_play and is_small_talk(wording, mood):
        return None
    is_vague = len(senses_of(wording.terms)) > 1 and not has(wording.lead, "NAME|ASK")
    if is_vague and scan.asked and scan.context.awaited:
        return wording.end  # "Asked about suit, were we alike" is one question.
    asked = _asked(scan, wording, mood)
    if scan.at(at, "TERM+ PERSON? OPEN OR"):
        asked.senses += senses_of(wording.terms[:1])  # "Higher (or equal)".
    is_fixing = (
        scan.is_fixing and mood != Mood.MUSING and (wording.persons or isinstance(scan.context.last, Asked))
    )
    if _was_never_asked(scan, wording) or (not is_fixing and is_a_remark(scan, wording, asked, is_in_play)):
        scan.pass_over(asked.text)
        return wording.end
    return (is_fixing and _reword(scan, wording, asked)) or _keep(scan, wording, asked)


def _was_never_asked(scan: Scan, wording: Wording) -> bool:
    """As in "I should have asked about suit", "why did you ask", and "(he asked the same thing twice)"."""
    is_an_aside = Tag.OPEN in wording.lead and not scan.at(wording.end, ".* (ANSWER|QUERY|BE)")
    words = [token.word for token in scan.tokens[scan.start : scan.start + len(wording.lead)]]
    is_hindsight = "why" in words and has(wording.lead, "SO .{0,3} ASK") and not wording.is_answered
    is_repeated = wording.terms[0].value == "again" and is_an_aside
    return has(wording.lead, "UNREAL HOLD? ASK") or is_hindsight or is_repeated


def _asked(scan: Scan, wording: Wording, mood: Mood) -> Asked:
    lead, terms, rest = wording.lead, wording.terms, scan.rest(wording.end)
    model, wording = _model(scan, wording)
    pairs, asker = players_in(scan, wording)
    text = scan.quote(scan.start, wording.end + wording.is_queried)
    asked = Asked(scan.piece.line, text, pairs, senses_of(terms), [], mood, asker, scan.number())
    if model:
        asked.repeat(model)
    is_replied = terms[-1].value in ("same", "different") and scan.at(wording.end, _ENDS_IN_ITS_REPLY)
    if is_replied and mood == Mood.QUESTION and not (wording.is_queried or wording.is_answered):
        asked.heard.append(Heard(True))
    asked.face = next((FACES[term.value] for term in terms if term.value in FACES), None)
    asked.is_negated, asked.is_correction = has(lead, "NOT [^ASK IF COLON PAUSE]* END"), scan.is_fixing
    if lead.endswith(Tag.NOT) and scan.tokens[scan.start + len(lead) - 1].word == "no":
        # "No higher than" is a relation in its own right, and leaves a "no" in no doubt.
        asked.senses, asked.is_negated = [Sense(sense.relation, True) for sense in asked.senses], False
    asked.ends_the_piece = not re.sub(r"""['’]s|card|than|as|to|with|[\s?:→>=.,;)”*"'’-]""", "", rest)
    asked.shows_no_answer = (scan.piece.topic == Tag.ASK and wording.is_queried) or rest.strip(".") == " ?"
    if has(lead, "PERSON BE? (PART|NUMBER) END"):
        asked.trouble = "A question cannot ask how much higher or lower a card is. Is this what was asked?"
    if wording.right and wording.right.tag == Tag.PART:
        asked.trouble = "A question compares two players' cards. Whose card was it about?"
    return asked


def _model(scan: Scan, wording: Wording) -> tuple[Asked | None, Wording]:
    """The question that "Ben asked the same" repeats, and the wording with Ben as its asker."""
    model, terms, right = scan.context.last_asked, wording.terms, wording.right
    is_put = has(wording.lead, "(ASK|SAY) PERSON? COMMON? END")
    is_bare_same = is_put and [term.word for term in terms] == ["same"]
    if not model or not (terms[0].value == "again" or is_bare_same):
        return None, wording
    if right and " as " in scan.piece.text[terms[0].start : right.start]:  # "The same question as Ana".
        earlier = (fact for fact in scan.context.facts[:-60:-1] if isinstance(fact, Asked))
        model = next((one for one in earlier if one.asker == scan.name(right)), model)
        wording = wording._replace(right=None)
    elif right and right.tag in (Tag.NAME, Tag.SELF) and not wording.addressee:
        wording = wording._replace(addressee=right, right=None)
    return model, wording if wording.asker else wording._replace(asker=wording.left, left=None)


def _reword(scan: Scan, wording: Wording, asked: Asked) -> int | None:
    """Take "sorry, I meant lower" as the relation of the question before."""
    context = scan.context
    is_about_it = not wording.persons or (scan.asked and context.awaited and Tag.NAME not in wording.lead)
    says_more = has(wording.lead, "WORD|COMMON") or scan.at(wording.end, "SAY|ASK|WORD|COMMON")
    if not (context.last_asked and is_about_it and len(asked.senses) == 1) or says_more:
        return None
    context.last = scan.asked = context.last_asked
    scan.asked.senses, scan.is_used = asked.senses, True
    scan.is_fixing = not context.awaited
    return denied.end() if (denied := scan.at(wording.end, "PAUSE? NOT TERM+")) else wording.end


def _keep(scan: Scan, wording: Wording, asked: Asked) -> int:
    context, end, right = scan.context, wording.end, wording.right
    if right and not wording.lead and scan.asked and context.awaited and not wording.terms[0].word.isalpha():
        asked.pairs, asked.asker = [(scan.asked.pairs[0][1], scan.name(right))], None  # "Ana < me < Ben".
    if scan.opening_answer and not scan.at(end, "[^TERM STOP]{0,6} ANSWER (?!TO|COLON|IF)"):
        asked.heard.append(scan.opening_answer)
    elif context.heading_answer is not None and Tag.ANSWER not in scan.tags[end:]:
        asked.heard.append(Heard(context.heading_answer))
    *fellows, last = _group(scan, wording) or [""]
    for fellow in fellows:
        pairs = [(fellow if a == last else a, fellow if b == last else b) for a, b in asked.pairs]
        asker = fellow if asked.asker == last else asked.asker
        scan.add(replace(asked, asker=asker, pairs=pairs, heard=list(asked.heard)))
    asked.is_of_a_group = bool(fellows)
    scan.add(asked)
    return _keep_more_objects(scan, asked, right.value, end) if right and right.tag == Tag.NAME else end


def _group(scan: Scan, wording: Wording) -> list[str]:
    """The names in "Ana and Ben both asked", and in "Ana and Ben are higher than me"."""
    if not (wording.asker or (wording.right and not has(wording.lead, "ASK|IF"))):
        return []
    verb = "COMMON* ASK" if wording.asker else "(BE|HOLD) (COMMON|NOT)* SELF? END"
    group = shape(f"{_GROUP} {verb}").search(scan.tags, scan.start, scan.start + len(wording.lead))
    return [name.value for name in scan.tagged.only(Tag.NAME, *group.span())] if group else []


def _keep_more_objects(scan: Scan, asked: Asked, name: str, end: int) -> int:
    if shown := scan.at(end, _ITS_CARD):
        text, cards = scan.quote(end - 1, shown.end()), list(map(CardSet, scan.tagged.token(shown).value))
        scan.context.facts.append(Mention(asked.line, text, Tag.HOLD, name, cards))
        end = shown.end()
    while more := scan.at(end, _ALSO_ASKED if asked.mood == Mood.QUESTION else _ALSO_STATED):
        trouble = "Is this what was meant?" if has(more[0], "OR|NOT") and not asked.is_negated else ""
        pair = asked.pairs[0][0], scan.tagged.token(more).value
        scan.add(replace(asked, pairs=[pair], heard=list(asked.heard), trouble=trouble))
        end = more.end()
    return end
