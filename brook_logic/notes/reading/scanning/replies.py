"""A yes, a no or a "higher", and which question or guess it belongs to."""

import re

from brook_logic.notes.reading.facts import MIRRORED, UNSAID, Asked, Heard, Mention, Mood, Sense
from brook_logic.notes.reading.lexicon import Tag, has
from brook_logic.notes.reading.scanning.context import Scan
from brook_logic.notes.reading.scanning.wording import Wording, senses_of
from brook_logic.notes.records import ME
from brook_logic.relations import RANK

_SHORT_ANSWERS = {"1": True, "t": True, "+": True, "0": False, "f": False}
_TO_BOTH = re.compile(r"\b(both|all|each)\b(?! (odd|even|red|black|the same))", re.IGNORECASE)
_TOO = re.compile(r"\b(too|also|as well|again|back)\b", re.IGNORECASE)
# "It was", "we weren't".
_ECHO = "((IT|PERSON|WE) COMMON? (BE|HOLD) <NOT>? | <NOT> (?=END|STOP))"
_ECHO += "(?=END|STOP|PAUSE|AND (?!ANSWER)|CLOSE|OPEN|SO|PERSON (ASK|GUESS))"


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
    elif token.tag == Tag.OUTCOME and not (awaited and scan.at(end, "END|STOP|MARK")):
        return None
    elif token.word == "no" and awaited and awaited.mood != Mood.QUESTION and scan.at(at - 1, "PAUSE . WORD"):
        return None  # "Same suit too, no news there".
    elif token.word == "no" and awaited and scan.at(end, "PAUSE? FIX PAUSE? (IF|BE|TERM)"):
        return None  # "Higher, no, sorry, lower".
    elif token.word == "no" and scan.at(end, "TERM") and not (awaited and scan.asked):
        scan.retag(at, Tag.NOT)  # "No higher than".
        return None
    return end if _place(scan, _heard(scan, yes, at, end), at, end) else None


def _heard(scan: Scan, yes: bool | None, at: int, end: int) -> Heard:
    lead, token, context = scan.lead(at), scan.tokens[at], scan.context
    is_doubted = has(lead, "(MAYBE|NOT) (IT|BE|MARK)* END")
    is_doubted |= bool(scan.at(end, "QUERY | MARK? SELF? MAYBE (END|MARK|STOP)"))
    runs_on = scan.at(end, "WORD|COMMON|SELF SO") and not (
        scan.asked and (context.awaited or (yes and Tag.OPEN not in lead))
    )
    is_all = len(lead) < 5 and scan.at(end, "STOP* END") and not context.is_interrupted
    is_chatter = runs_on or (not scan.asked and Tag.WORD in lead and Tag.SAY not in lead and not is_all)
    is_firm = yes is None or not (is_doubted or is_chatter or context.is_interrupted)
    is_shared = bool(_TO_BOTH.search(scan.piece.text, max(token.start - 25, 0), token.end + 12))
    teller = scan.tagged.last("<NAME|SELF> SAY", scan.start, at)
    by = None if scan.asked else scan.voice.label or scan.voice.sender
    by = by if teller is None else scan.name(scan.tokens[teller])
    number = scan.number(at) if not scan.asked or scan.is_fixing else None
    return Heard(yes, is_firm, scan.is_fixing, is_shared, by, number)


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
    if scan.asked:
        return not lead or (heard.is_firm and not has(lead, "WORD|SO|HOLD|COMMON COMMON"))
    if scan.voice.sender and scan.at(0, "ANSWER STOP* END") and scan.context.last_asked:
        return scan.context.last_asked.heard[0].by not in (None, heard.by)  # Two may answer in a chat.
    return heard.is_firm and bool(scan.at(0, "(ANSWER|MARK|NUMBER|PART|STOP|SAY|NAME|AND){0,99} END"))


def _question_without_relation(scan: Scan, heard: Heard, at: int, end: int) -> Asked | None:
    """The question that an answer follows, if the reader lacks its words, or a correction leaves them out."""
    lead, voice, awaited, before = scan.lead(at), scan.voice, scan.context.awaited, scan.context.last_asked
    persons = [
        scan.name(token)
        for token in scan.tagged.only(Tag.NAME + Tag.SELF + Tag.THEY * (Tag.ASK in lead), scan.start, at)
    ]
    persons[:0] = [voice.label] if voice.label and persons and not awaited and Tag.SAY not in lead else []
    persons, text = list(dict.fromkeys(persons)), scan.quote(scan.start, end)
    if scan.is_fixing and not (scan.asked or awaited) and has(lead, "NAME|NUMBER|PART|ASK"):
        first, second, *_ = *persons, UNSAID, UNSAID
        return Asked(scan.piece.line, text, [(first, second)], [], [heard], is_correction=True)
    is_told = has(lead[-3:], "SAY|COLON") and Tag.ASK not in lead and len(persons) < 2
    is_gloss = awaited and scan.asked and set(persons) <= set(awaited.pairs[0])
    is_again = (
        before
        and not awaited
        and persons[:1] not in ([], [ME])
        and (_TOO.search(text) or has(lead, "ASK PERSON? IT"))
    )
    is_again = is_again and len(lead) < 10
    seems_asked = len(persons) > 1 or (
        has(lead, "NAME") and has(lead, "ASK|QUERY") and not (awaited and scan.asked)
    )
    is_in_a_cell = scan.piece.topic == Tag.ASK and not scan.asked
    if not (is_in_a_cell or is_again or (seems_asked and not (is_told or is_gloss))):
        return None
    if before and is_again and Tag.SAY not in lead:  # "Ben too: yes".
        asked = Asked(
            scan.piece.line, text, [(persons[0], [*persons, UNSAID][1])], [], [heard], asker=persons[0]
        )
        asked.repeat(before)
        return asked
    first, second, *_ = [voice.speaker, *persons, voice.target or UNSAID][len(persons) > 1 :]
    return Asked(scan.piece.line, text, [(first, second)], [], [heard])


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
    if not asked.heard:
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
