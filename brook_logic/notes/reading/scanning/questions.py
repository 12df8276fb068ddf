"""From a relation's words to a question: whose cards it compares, and whether it asks, states or muses."""

import re
from dataclasses import replace

from brook_logic.cards import CardSet
from brook_logic.notes.reading.facts import ANYONE, LISTENER, Asked, Heard, Mention, Sense, Side
from brook_logic.notes.reading.lexicon import EVERYDAY, Tag, has, shape
from brook_logic.notes.reading.scanning.context import Scan
from brook_logic.notes.reading.scanning.replies import take_as_reply
from brook_logic.notes.reading.scanning.wording import FACES, Wording, is_choice, senses_of, wording_at
from brook_logic.notes.reading.tagging import Token
from brook_logic.notes.records import ME

Pairs = list[tuple[Side, Side]]


def read_question(scan: Scan, at: int) -> int | None:
    lead, context = scan.lead(at), scan.context
    wording = wording_at(scan.tagged, scan.start, at)
    end, terms = wording.end, wording.terms
    is_queried = bool(scan.at(end, "(CARD|MARK|COMMON|HOLD|BE|TO){0,3} QUERY"))
    is_answered = bool(scan.at(end, "(CARD|MARK|TO|QUERY|COMMON|HOLD|BE){0,9} (NAME? SAY MARK?)? ANSWER"))
    if not (is_queried or is_answered or Tag.ASK in lead) and take_as_reply(scan, wording):
        return end
    has_context = scan.voice.target or (is_answered and (scan.asked or scan.voice.speaker != ME))
    if _is_small_talk(wording) and not has_context and not (is_answered and wording.persons):
        return None
    asked = Asked(scan.piece.line, scan.quote(scan.start, end + is_queried), [], senses_of(terms))
    asked.face = next((FACES[term.value] for term in terms if term.value in FACES), None)
    if (
        [term.word for term in terms] == ["same"]
        and Tag.ASK in lead
        and Tag.IF not in lead
        and context.last_asked
    ):
        asked.senses = list(context.last_asked.senses)
    _name_the_players(scan, wording, asked)
    _tell_the_mood(scan, wording, asked, is_queried, is_answered)
    if scan.at(at, "TERM+ PERSON? OPEN OR"):
        asked.senses += senses_of(terms[:1])  # "Higher (or equal)".
    has_more = len(wording.persons) > 1 or scan.at(end, ".{0,2} NAME")
    is_vague = ANYONE in asked.pairs[0] and not (has_context or has_more or has(lead, "NAME|THEY"))
    is_vague |= asked.is_musing and not wording.persons
    is_about_a_card = wording.right and wording.right.tag in (Tag.PART, Tag.CARD)
    is_reasoning = is_about_a_card and (asked.is_musing or (asked.is_statement and asked.trouble))
    is_fixing = scan.is_fixing and (wording.persons or isinstance(context.last, Asked))
    is_remark = (asked.is_musing or not asked.is_question) and not (is_answered or is_fixing)
    is_reworded = not wording.persons and len(asked.senses) == 1 and not has(lead, "WORD|COMMON")
    if is_remark and (is_vague or is_reasoning):
        scan.pass_over(asked.text)
    elif is_fixing and is_reworded and context.last_asked and not scan.at(end, "SAY|ASK|WORD|COMMON"):
        context.last = scan.asked = context.last_asked  # "Sorry, I meant lower".
        scan.asked.senses, scan.is_used = asked.senses, True
    else:
        return _keep(scan, wording, asked)
    return end


def _is_small_talk(wording: Wording) -> bool:
    """Whether it is "same time next week?" or "Hi Jo", and no question of the game."""
    persons = {one.word for one in wording.persons if one.tag not in (Tag.WORD, Tag.PART, Tag.CARD)}
    is_named = wording.right and wording.right.tag == Tag.NAME and wording.terms[0].word != "hi"
    is_specific = len(wording.terms) > 1 and len(senses_of(wording.terms)) == 1
    is_everyday = all(term.word in EVERYDAY for term in wording.terms)
    return is_everyday and len(persons) < 2 and not (is_named or is_specific)


def _tell_the_mood(scan: Scan, wording: Wording, asked: Asked, is_queried: bool, is_answered: bool) -> None:
    lead, rest = wording.lead, scan.piece.text[scan.tokens[wording.end - 1].end :][:40]
    is_inverted = has(lead, "(?<!PERSON|IT|ASK|SAY|NOT) BE NOT? (PERSON|WE)")
    is_finding = has(lead, "ASK (SAY|WORD|COMMON|HOLD|REVEAL)+ (SELF? IT)? PERSON BE NOT? END")
    is_finding |= has(lead, "^[^NAME SELF]* ASK COLON PERSON (AND PERSON)? (BE|HOLD)")
    asks = has(lead, "IF") or (has(lead, "ASK") and not is_finding)
    asked.is_question = is_queried or is_inverted or asks or is_choice(wording.terms)
    asked.is_negated = has(lead, "NOT [^ASK IF COLON PAUSE]* END")
    if lead.endswith(Tag.NOT) and scan.tokens[scan.start + len(lead) - 1].word == "no":
        # "No higher than" is a relation in its own right, and leaves a "no" in no doubt.
        asked.senses, asked.is_negated = [Sense(sense.relation, True) for sense in asked.senses], False
    says_which = asked.face and wording.terms[-1].value in ("same", "different")
    says_which = says_which or (asked.face and wording.terms[0].value == "different")
    goes_on = scan.asked and scan.asked.is_statement and (not wording.persons or has(lead, "^PAUSE? AND END"))
    is_verb = re.fullmatch(
        r"(beat|outrank|exceed|match|share|differ|tie|equal)(e?[sd])", wording.terms[0].word
    )
    has_is = (
        re.search(r"\w['’]s (not )?$", scan.piece.text[: wording.terms[0].start][-9:]) and asked.face is None
    )
    states = has(lead, "BE|HOLD|NOT|SAY|TO PERSON MARK+ END") or says_which or goes_on or is_verb or has_is
    asked.is_statement = bool(states) and not asked.is_question and not re.fullmatch(r"(?i)\W*[x0-]\W*", rest)
    asked.has_strange_words = has(lead, "WORD .? PERSON BE | PERSON BE WORD+ END | ANSWER IT PERSON")
    asked.has_strange_words |= bool(scan.at(wording.end, "(MARK|TO)+ WORD"))
    is_unreal = any(token.value == "unreal" for token in scan.tokens[scan.start : scan.start + len(lead)])
    is_unreal |= has(lead, "^IF SELF HOLD ASK")
    was_asked = is_queried or is_answered or (not is_unreal if Tag.ASK in lead else is_inverted)
    asked.is_musing = (is_unreal or has(lead, "SO|MAYBE") or scan.topic == Tag.SO) and not was_asked
    asked.ends_the_piece = not re.sub(r"""['’]s|card|than|as|to|with|[\s?:→>=.,;)”*"'’-]""", "", rest)
    lacks_answer = (scan.piece.topic == Tag.ASK and is_queried) or rest.strip(".") == " ?"
    asked.shows_no_answer, asked.is_correction = lacks_answer, scan.is_fixing
    if has(lead, "PERSON BE? (PART|NUMBER) END"):
        asked.trouble = "A question cannot ask how much higher or lower a card is. Is this what was asked?"
    if wording.right and wording.right.tag == Tag.PART:
        asked.trouble = "A question compares two players' cards. Whose card was it about?"


def _keep(scan: Scan, wording: Wording, asked: Asked) -> int:
    context, end, right = scan.context, wording.end, wording.right
    if not wording.lead and scan.asked and context.awaited and not wording.terms[0].word.isalpha():
        asked.pairs, asked.asker = [(scan.asked.pairs[0][1], _side(right) or ME)], None  # "Ana < me < Ben".
    if scan.opening_answer and not scan.at(end, "(MARK|TO|QUERY)* ANSWER"):
        asked.heard.append(scan.opening_answer)
    elif context.heading_answer is not None and Tag.ANSWER not in scan.tags[end:]:
        asked.heard.append(Heard(context.heading_answer))
    if (first := _fellow_asker(scan, wording)) and asked.asker:
        pairs = [(first if a == asked.asker else a, first if b == asked.asker else b) for a, b in asked.pairs]
        scan.add(replace(asked, asker=first, pairs=pairs, heard=list(asked.heard)))
    for fellow in _fellow_subjects(scan, wording):
        pairs = [(fellow, other) for _, other in asked.pairs]
        asker = fellow if asked.asker == asked.pairs[0][0] else asked.asker
        scan.add(replace(asked, asker=asker, pairs=pairs, heard=list(asked.heard)))
    scan.add(asked)
    scan.asked_from = scan.start
    scan.topic = scan.listing = context.topic = None
    names = [person.value for person in wording.persons if person.tag == Tag.NAME]
    context.last_name = names[-1] if names else context.last_name
    if not right or right.tag != Tag.NAME:
        return end
    # "Higher than Ana (7S)", or "than Ana, who had the 7S".
    if shown := scan.at(end, "(OPEN? HOLD? | MARK? COMMON HOLD) <CARD> CLOSE?"):
        text, cards = scan.quote(end - 1, shown.end()), list(map(CardSet, scan.tagged.token(shown).value))
        context.facts.append(Mention(asked.line, text, Tag.HOLD, right.value, cards))
        end = shown.end()
    # "Higher than Ana and Ben".
    another = "(PAUSE|AND|OR|NOT)+ <NAME> (?=END|STOP|AND|PAUSE (?!TERM))"
    if asked.is_question:
        another = "AND <NAME> (?=END|QUERY|ANSWER|AND|MARK (?!TERM))"
    while more := scan.at(end, another):
        trouble = "Is this what was meant?" if has(more[0], "OR|NOT") and not asked.is_negated else ""
        pair = asked.pairs[0][0], scan.tagged.token(more).value
        scan.add(replace(asked, pairs=[pair], heard=list(asked.heard), trouble=trouble))
        end = more.end()
    return end


def _fellow_asker(scan: Scan, wording: Wording) -> str | None:
    """Ana, in "Ana and Ben both asked"."""
    found = shape("(^|MARK|AND) <NAME> AND NAME COMMON? ASK").search(wording.lead)
    return scan.tokens[scan.start + found.start(1)].value if found else None


def _fellow_subjects(scan: Scan, wording: Wording) -> list[str]:
    """Ana and Ben, in "Ana, Ben and Cy are higher than me"."""
    lead = wording.lead
    found = shape("<(NAME PAUSE)* NAME> (AND|NOT) NAME (BE|HOLD) (COMMON|NOT)* SELF? END").search(lead)
    if not (found and wording.right) or has(lead, "ASK|IF"):
        return []
    first, end = (scan.start + place for place in found.span(1))
    return [name.value for name in scan.tagged.only(Tag.NAME, first, end)]


def _name_the_players(scan: Scan, wording: Wording, asked: Asked) -> None:
    voice, left, right = scan.voice, wording.left, wording.right
    if not wording.persons and scan.asked:
        asked.pairs, asked.asker = list(scan.asked.pairs), scan.asked.asker
        return
    askers = _askers(scan, wording)
    pairs = [pair for asker in askers for pair in _pairs(scan, wording, asker)]
    is_symmetric = len(asked.senses) == 1 and asked.senses[0].relation in FACES.values()
    asked.pairs = [pair for at, pair in enumerate(pairs) if not (is_symmetric and pair[::-1] in pairs[:at])]
    is_mine, is_inverted = right and right.value == "mine", has(wording.lead, "BE NAME")
    is_voiced = voice.label or voice.subject or voice.sender
    is_attributed = wording.asker or is_voiced or not left or (is_mine and has(wording.lead, "^BE"))
    # In my own message, "Ana > me" is still Ana's question.
    is_relayed = voice.speaker == voice.sender and has(wording.lead, "^NAME [^ASK]* END") and not is_mine
    if len(askers) == 1 and is_attributed and not is_relayed and askers[0] in pairs[0]:
        asked.asker = askers[0]
    elif len(askers) == 1 and not (is_mine or is_inverted or has(wording.lead, "PERSON AND PERSON")):
        asked.asker = first if isinstance(first := pairs[0][0], str) else None


def _askers(scan: Scan, wording: Wording) -> list[str]:
    token, voice, before = wording.asker, scan.voice, scan.asked
    if token is None:
        is_unsaid = wording.left is None or wording.left.tag in (Tag.THEY, Tag.WE)
        scan.has_left_me_out |= not before and is_unsaid
        if (
            before
            and before.asker
            and before.asker != voice.speaker
            and is_unsaid
            and Tag.NAME not in wording.lead
        ):
            others = [voice.speaker] if scan.has_left_me_out else [before.asker, voice.speaker]
            return [before.asker] if Tag.AND in wording.lead[:3] else others
        return [voice.speaker]
    if token.tag == Tag.THEY:
        others = [one for one in (before.pairs[0] if before else ()) if isinstance(one, str) and one != ME]
        return list(dict.fromkeys([*others, scan.context.last_name or voice.subject or ANYONE]))
    if scan.piece.text.startswith(", ", token.end) and has(wording.lead, "NAME PAUSE BE SELF"):
        # "Ana, am I higher than Ben?" may only speak to her.
        return [voice.speaker] if voice.sender or voice.label else [token.value, ME]
    return [scan.name(token)]


def _pairs(scan: Scan, wording: Wording, asker: str) -> Pairs:
    """The two cards. One of them is the asker's, which settles most pronouns."""
    voice, lead, named = scan.voice, wording.lead, scan.tagged.only(Tag.NAME, scan.start, wording.end)
    last_name = next((name.value for name in named if name not in wording.persons), scan.context.last_name)
    narrator, is_own = voice.narrator(asker), asker in (ME, voice.sender)
    is_reported = Tag.IF in lead and wording.asker is not None and not is_own and asker != voice.label
    spoken_to, addressee = wording.addressee, voice.target
    if spoken_to:
        addressee = {Tag.SELF: narrator, Tag.NAME: spoken_to.value}.get(spoken_to.tag, last_name)
    listener = voice.listener if is_own or asker == voice.label else None
    you = addressee or listener or (ANYONE if asker == ME else LISTENER)
    left, right = _side(wording.left), _side(wording.right)
    kinds = [side.tag if side and not _side(side) else bool(side) for side in (wording.left, wording.right)]
    is_bare_me = wording.left and wording.left.value == "me" and not is_own and Tag.BE not in lead
    match kinds:
        case [True, True] if left and right:
            return [(left, right)]
        case [True, other] if left and left == asker:
            return [
                (left, narrator if other == Tag.SELF else you if other == Tag.YOU else addressee or ANYONE)
            ]
        case [True, Tag.SELF] if left and is_reported:
            return [(left, asker), (left, narrator)]
        case [True, Tag.YOU] if left:
            return [(left, asker if you == ANYONE else you)]
        case [True, other] if left:
            # "Ana higher? yes" may ask about her card, or ask her about mine.
            return [(left, asker)] if other or Tag.BE in lead else [(asker, left), (left, asker)]
        case [Tag.YOU, _]:
            return [(you, right or asker)]
        case [Tag.SELF, _] if right == asker or (is_reported and not right):
            return [(narrator, asker)]
        case [Tag.SELF, True] if right and (is_reported or is_bare_me):
            return [(asker, right), (narrator, right)]
        case [Tag.THEY, other] if (
            is_own or right == asker or (other == Tag.SELF and addressee and not is_reported)
        ):
            return [(addressee or last_name or ANYONE, right or asker)]
        case [_, True] if right:
            return [(asker, right)]
        case [one, Tag.SELF]:
            rest = narrator if asker != ME else addressee or ANYONE
            return [(asker, rest)] if one or asker != ME else [(rest, ME)]
        case [False, False] if addressee and not (wording.asker or voice.target or has(lead, "ASK|TO")):
            return [(asker, addressee), (addressee, asker)]
        case [False, False] if not (addressee or is_own or wording.asker):
            # Under "Ana:", a question that names nobody is most likely mine, about her.
            return [(narrator, asker), (asker, narrator)]
        case [_, Tag.THEY] if not addressee and last_name and last_name != asker:
            return [(asker, last_name)]
        case [_, other]:
            return [(asker, you if other == Tag.YOU else addressee or ANYONE)]
    return []


def _side(token: Token | None) -> Side | None:
    if token and token.tag == Tag.CARD:
        return CardSet(token.value)[0]
    return str(token.value) if token and token.tag in (Tag.NAME, Tag.WORD) else None
