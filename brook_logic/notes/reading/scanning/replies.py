"""A yes, a no or a "higher", and which question or guess it belongs to."""

import re

from brook_logic.notes.reading.facts import MIRRORED, UNSAID, Asked, Heard, Mention, Mood, Sense
from brook_logic.notes.reading.lexicon import Tag, has
from brook_logic.notes.reading.scanning.scan import Scan
from brook_logic.notes.reading.scanning.wording import Wording, senses_of
from brook_logic.notes.records import ME
from brook_logic.relations import RANK

_SHORT_ANSWERS = {"1": True, "t": True, "+": True, "0": False, "f": False}
_TO_BOTH = re.compile(r"\b(both|all|each)\b(?! (odd|even|red|black|the same))", re.IGNORECASE)
_TOO = re.compile(r"\b(too|also|as well|again|back)\b", re.IGNORECASE)
# "It was", "we weren't".
_ECHO = "((IT|PERSON|WE) COMMON? (BE|HOLD) <NOT>? IT? | <NOT> (BE (IT|THEY) | (?=END|STOP)))"
_ECHO += "(?=END|STOP|PAUSE|AND (?!ANSWER)|CLOSE|OPEN|SO|PERSON (ASK|GUESS))"
_ANSWER_IS_TO_COME = f"(?<=CLOSE) [^TERM STOP]{{0,6}} ANSWER | PAUSE? AND {_ECHO}"


def is_short_answer(scan: Scan, at: int) -> bool:
    """1, 0, T and F are answers only where nothing else could stand."""
    if scan.tokens[at].word not in _SHORT_ANSWERS or not scan.context.awaited:
        return False
    is_alone = has(scan.lead(at), "^(MARK|QUERY|TO|SAY)* END") and scan.at(at + 1, "END|PAUSE|CLOSE")
    is_minus = re.search(r"(^|\s)-$", scan.piece.text[: scan.tokens[at].start])  # -1 may be a yes or a no.
    return bool(is_alone and (scan.asked or len(scan.tags) == 1) and not is_minus)


def read_answer(scan: Scan, at: int) -> int | None:
    token, last, awaited = scan.tokens[at], scan.context.last, scan.context.awaited
    yes, end = token.value, at + 1
    may_echo = awaited or (scan.asked and last is scan.asked and scan.at(at - 1, "ANSWER|PAUSE"))
    if yes == "again":  # "And had the same reply".
        earlier = [fact for fact in scan.context.facts[-9:] if isinstance(fact, Asked) and fact.heard]
        if not (awaited and earlier and token.tag == Tag.ANSWER):
            return None
        yes = earlier[-1].heard[-1].yes
    elif is_short_answer(scan, at):
        yes = _SHORT_ANSWERS[token.word]
    elif may_echo and (echo := scan.at(at, _ECHO)):
        yes, end = echo.lastindex is None, echo.end()
    elif token.tag not in (Tag.ANSWER, Tag.OUTCOME):
        return None
    elif isinstance(last, Mention) and last.role in (Tag.GUESS, Tag.SAY, Tag.SO) and not scan.is_fixing:
        return _read_outcome(scan, last, at)
    elif _is_no_answer(scan, at):
        return None
    return end if _place(scan, _heard(scan, yes, at, end), at, end) else None


def _is_no_answer(scan: Scan, at: int) -> bool:
    """Whether this is a "right" or a "no" that is part of something else."""
    awaited = scan.context.awaited
    if scan.tokens[at].tag == Tag.OUTCOME:
        return not (awaited and scan.at(at + 1, "END|STOP|MARK") and len(scan.lead(at)) < 7)
    if scan.tokens[at].word != "no":
        return False
    if awaited and awaited.mood != Mood.QUESTION and scan.at(at - 1, "PAUSE ANSWER WORD"):
        return True  # "Same suit too, no news there".
    if scan.at(at + 1, "TERM") and not (awaited and scan.asked):
        scan.retag(at, Tag.NOT)  # "No higher than".
        return True
    return bool(awaited and scan.at(at + 1, "PAUSE? FIX PAUSE? (IF|BE|TERM)"))  # "Higher, no, sorry, lower".


def _heard(scan: Scan, yes: bool | None, at: int, end: int) -> Heard:
    token = scan.tokens[at]
    is_shared = bool(_TO_BOTH.search(scan.piece.text, max(token.start - 25, 0), token.end + 12))
    by = None if scan.asked else scan.voice.label or scan.voice.sender
    if (teller := scan.tagged.last("<NAME|SELF> SAY", scan.start, at)) is not None:
        by = scan.name(scan.tokens[teller])
    number = scan.number(at) if not scan.asked or scan.is_fixing else None
    return Heard(yes, yes is None or _is_firm(scan, yes, at, end), scan.is_fixing, is_shared, by, number)


def _is_firm(scan: Scan, yes: bool, at: int, end: int) -> bool:
    """Whether the writer is sure of it, and it is no part of some chatter."""
    lead = scan.lead(at)
    is_doubted = has(lead, "(MAYBE|NOT) (IT|BE|MARK)* END") or scan.at(
        end, "QUERY | MARK? SELF? MAYBE (END|MARK|STOP)"
    )
    if is_doubted or scan.context.is_interrupted:
        return False
    runs_on = scan.at(end, "WORD|COMMON|SELF SO")
    if scan.asked:
        return not runs_on or bool(scan.context.awaited or (yes and Tag.OPEN not in lead))
    is_all = len(lead) < 5 and scan.at(end, "STOP* END")
    return not runs_on and bool(Tag.WORD not in lead or Tag.SAY in lead or is_all)


def _place(scan: Scan, heard: Heard, at: int, end: int) -> bool:
    """Give the answer to the question that it belongs to, if any."""
    lead, awaited, last = scan.lead(at), scan.context.awaited, scan.context.last
    opens = scan.at(end, "(TO|COLON|IF|COMMON) [^STOP]{0,20} TERM" + "| .{0,20} TERM" * (at < 2))
    if unread := _question_without_relation(scan, heard, at, end):
        if heard.yes is not None or (Tag.QUERY in lead and scan.piece.topic):
            scan.add(unread)
    elif opens and heard.yes is not None and not (awaited or scan.is_fixing):
        scan.opening_answer = heard._replace(is_firm=True)  # "I got a no to same suit as Ana".
    elif scan.piece.topic and awaited and awaited.line != scan.piece.line and not lead:
        awaited.heard.append(heard._replace(is_firm=False))  # A cell in another row may answer anything.
    elif isinstance(last, Asked) and (awaited or scan.is_fixing or _is_one_more(scan, heard, lead)):
        last.heard.append(heard._replace(is_shared=heard.is_shared or last.is_of_a_group))
        last.text = scan.quote(scan.asked_from, end) if scan.asked else last.text
        scan.is_used, scan.is_fixing = True, False
    else:
        return False
    return True


def _is_one_more(scan: Scan, heard: Heard, lead: str) -> bool:
    """Whether a yes or no after an answer is another: one of a list, or at odds with the first."""
    if heard.yes is None and lead:
        return False
    if scan.asked:
        is_set_off = has(lead, "(PAUSE | AND HOLD) END") and scan.at(
            scan.start + len(lead), "ANSWER (STOP|END)"
        )
        is_chatter = has(lead, "WORD|SO|HOLD|COMMON COMMON") and not (is_set_off and len(lead) < 6)
        return not lead or (heard.is_firm and not is_chatter)
    if scan.voice.sender and scan.at(0, "ANSWER STOP* END") and scan.context.last_asked:
        return scan.context.last_asked.heard[0].by not in (None, heard.by)  # Two may answer in a chat.
    return heard.is_firm and bool(scan.at(0, "(ANSWER|MARK|NUMBER|PART|STOP|SAY|NAME|AND){0,99} END"))


def _question_without_relation(scan: Scan, heard: Heard, at: int, end: int) -> Asked | None:
    """The question that an answer follows, if the reader lacks its words, or a correction leaves them out."""
    lead, voice, awaited, before = scan.lead(at), scan.voice, scan.context.awaited, scan.context.last_asked
    persons = _persons_before(scan, at)
    first, second, *_ = *persons, UNSAID, UNSAID
    asked = Asked(scan.piece.line, scan.quote(scan.start, end), [(first, second)], [], [heard])
    if scan.is_fixing and not (scan.asked or awaited) and has(lead, "NAME|NUMBER|PART|ASK"):
        asked.is_correction = True  # "Wait, Ana's was a no".
        return asked
    is_again = has(lead, "(ASK|SAY) PERSON? IT (?!BE)") or (_TOO.search(asked.text) and Tag.SAY not in lead)
    if before and is_again and not awaited and first not in (ME, UNSAID) and len(lead) < 10:
        asked.asker = first  # "Ben too: yes", and "Ben tried it on me: no".
        asked.repeat(before)
        return asked
    is_told = has(lead[-3:], "SAY|COLON") and Tag.ASK not in lead and len(persons) < 2
    is_gloss = awaited and scan.asked and set(persons) <= set(awaited.pairs[0])
    is_put = has(lead, "NAME") and has(lead, "ASK|QUERY") and not (awaited and scan.asked)
    is_in_a_cell = scan.piece.topic == Tag.ASK and not scan.asked
    if not is_in_a_cell and (is_told or is_gloss or not (is_put or len(persons) > 1)):
        return None
    if len(persons) < 2:
        asked.pairs = [(voice.speaker, first if persons else voice.target or UNSAID)]
    return asked


def _persons_before(scan: Scan, at: int) -> list[str]:
    lead, label = scan.lead(at), scan.voice.label
    kinds = Tag.NAME + Tag.SELF + (Tag.THEY if Tag.ASK in lead else "")
    persons = [scan.name(token) for token in scan.tagged.only(kinds, scan.start, at)]
    if label and persons and not scan.context.awaited and Tag.SAY not in lead:
        persons.insert(0, label)
    return list(dict.fromkeys(persons))


def _read_outcome(scan: Scan, guess: Mention, at: int) -> int | None:
    """A "right" or "wrong" after a guess, if it is surely said of that guess."""
    is_next = has(scan.lead(at), "^(MARK|STOP|AND|BE|IT|SELF|TO|COMMON|REVEAL|GUESS|QUERY|THEY|YOU)* END")
    is_own = scan.tags[at] == Tag.OUTCOME and guess.owner in (None, ME, scan.voice.speaker)
    is_own |= scan.mention is guess
    if not (is_next and is_own and guess.right is None) or scan.at(at + 1, "QUERY|WORD|CARD|PERSON|COMMON"):
        return None
    guess.right, scan.is_used = scan.tokens[at].value, True
    return at + 1


def take_as_reply(scan: Scan, wording: Wording) -> bool:
    """Take "higher" or "different" as the answer to the question before, or as its echo ("no, lower")."""
    asked, left = scan.context.last, wording.left
    if not isinstance(asked, Asked) or scan.is_fixing or has(wording.lead, "IF | (?<!PERSON|IT) BE PERSON"):
        return False
    named = {token.value for token in wording.persons if token.tag == Tag.NAME}
    named -= {wording.asker.value} if wording.asker and Tag.SAY in wording.lead else set()
    is_apart = (named and not has(wording.lead, "YOU|SAY")) or (asked.heard and wording.persons)
    relation, senses = asked.senses[0].relation if len(asked.senses) == 1 else None, senses_of(wording.terms)
    senses = [sense for sense in senses if sense.relation == (relation or asked.face)] or senses[:1]
    if (is_apart and not scan.asked) or not senses or not named <= set(asked.pairs[0]):
        return False
    told = senses[0]
    if told.relation not in (relation, asked.face) and not {relation, told.relation} <= {
        None,
        RANK,
        *MIRRORED,
    }:
        return False
    if not asked.heard and not scan.at(wording.end, _ANSWER_IS_TO_COME):
        if asked.mood != Mood.QUESTION and (named or told.relation != relation):
            return False
        turned = told._replace(relation=MIRRORED.get(told.relation, told.relation))
        if left and left.tag == Tag.NAME:
            senses = [told] if left.value == asked.pairs[0][0] else [turned]
        elif left and asked.pairs[0][0] != ME:
            senses = [told, turned]
        # To "higher?", "lower" may be a plain no, or say more.
        plain_no = [Sense(relation, True)] if relation and senses[0].relation != relation else []
        asked.senses = list(dict.fromkeys(plain_no + senses))
        asked.heard.append(Heard(Tag.NOT not in wording.lead))
    scan.is_used = True
    return True
