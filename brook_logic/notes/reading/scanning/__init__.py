"""From tagged pieces to facts, in one way for every layout.

The scan goes from left to right. Each card, relation and answer takes the words before it that nothing else
has taken, and a few after it. So it needs no punctuation, and an answer may stand a line below its question.
"""

from collections.abc import Iterable

from brook_logic.notes.reading.facts import Asked, Fact, Heading, Listed, Mention, NothingWon
from brook_logic.notes.reading.ledger import Ledger
from brook_logic.notes.reading.lexicon import Tag, has
from brook_logic.notes.reading.pieces import Piece
from brook_logic.notes.reading.scanning.context import Context, Voice
from brook_logic.notes.reading.scanning.headings import take_heading, take_holder_as_heading
from brook_logic.notes.reading.scanning.mentions import read_card
from brook_logic.notes.reading.scanning.partials import lacks_a_card
from brook_logic.notes.reading.scanning.questions import read_question
from brook_logic.notes.reading.scanning.replies import is_short_answer, read_answer
from brook_logic.notes.reading.scanning.scan import Scan
from brook_logic.notes.reading.survey import Survey
from brook_logic.notes.records import ME

_UNFINISHED = "^.{0,4} ASK (PERSON|ASK)* END | ^PERSON TO PERSON END"  # "I asked Ana. Is mine higher?"
_LABEL = "(NAME|SELF) STOP (?=TERM) | NUMBER OPEN PERSON CLOSE STOP"  # "Ana. Higher?", "Q2 (Ana). Is"
_FALSE_START = "(ANSWER PAUSE?)? FIX (?=PAUSE? PERSON ASK)"  # "I asked Ana, no sorry, I asked Ben".
_UNREAD = "ASK .* (IF|BE) (PERSON|WE)"  # A question in words that the reader lacks, if an answer follows.


def facts_in(pieces: Iterable[Piece], survey: Survey, ledger: Ledger) -> list[Fact]:
    context = Context(survey, ledger)
    for piece in map(survey.without_legend, pieces):
        tagged = context.tag(piece.text)
        context.come_to(piece)
        if piece.topic == Tag.SEATS and Tag.CARD not in tagged.tags:
            context.facts += [Listed(piece.line, name, False) for name in [context.named(piece.text)] if name]
        elif piece.topic or not take_heading(context, piece, tagged):
            first = len(context.facts)
            _read(Scan(context, piece, tagged))
            take_holder_as_heading(context, piece, tagged, context.facts[first:])
    return context.facts


def _read(scan: Scan) -> None:
    if scan.topic == Tag.SEATS:
        _list_seats(scan, scan.start, "(PERSON|MARK|AND|TO|CARD|PART|QUERY|HOLD|STOP|ANSWER)+ END")
    at = scan.start
    facts_before = len(scan.context.facts)
    while at < len(scan.tags):
        end = _step(scan, at)
        scan.start, at = (end, end) if end else (scan.start, at + 1)
    scan.end_sentence(at)
    scan.context.is_interrupted |= not scan.is_used and Tag.QUERY in scan.tags and len(scan.tags) > 2
    if not scan.is_used and (advice := _why_it_may_matter(scan)):
        scan.context.ledger.unclear(scan.piece.line, scan.piece.text, advice)
    elif not scan.is_used or (scan.remarks and len(scan.context.facts) == facts_before):
        scan.remarks = [scan.piece.text]
    for remark in scan.remarks:
        scan.context.ledger.pass_over(scan.piece.line, remark)


def _why_it_may_matter(scan: Scan) -> str | None:
    """Advice on a piece that gave no fact, if its words are too like one to pass over."""
    if _may_correct(scan):
        return "This may correct something. If so, mend that line."
    if has(scan.tags, "GUESS MARK* (PART|NUMBER)"):
        return 'This may be a guess. If so, write it as in "guess 8S".'
    is_in_list = isinstance(scan.context.last, Mention) and scan.context.last.role == Tag.HOLD
    if is_in_list and has(scan.tags, "^(NAME|WORD) MARK? PART WORD END"):
        return 'This may be a player\'s card. If so, write it as in "Ana 7S".'
    is_question = has(scan.tags, "PERSON ASK PERSON? IF PERSON [^STOP]* (SELF|NAME)")
    if is_question or has(scan.tags, "^NAME WORD SELF (END|MARK|STOP)"):
        return 'This may be a question of the game. If so, write it as in "me > Ana yes".'
    return None


def _may_correct(scan: Scan) -> bool:
    tags, follows_answer = scan.tags, scan.context.follows_answer
    if has(tags, "^FIX .{0,5} (NAME|PART|NUMBER) | NAME BE FIX PART"):
        return True  # "Sorry, Ben".
    if Tag.RETRACT in tags and (follows_answer or has(tags, "NAME|ASK|SAY|^.{0,4} END")):
        return True  # "Ignore that".
    if scan.is_fixing and (tags == Tag.NAME or (follows_answer and has(tags, "ANSWER | NAME .? NOT"))):
        return True  # "*Ben".
    is_wrong = any(token.tag == Tag.OUTCOME and not token.value for token in scan.tokens)
    return is_wrong and follows_answer and has(tags, "ANSWER|SAY|IT BE") and not scan.at(0, "OUTCOME NAME")


def _step(scan: Scan, at: int) -> int | None:
    """Make a fact of the token here if it begins one, and say where its words end."""
    token, lead = scan.tokens[at], scan.lead(at)
    if token.tag == Tag.TERM:
        return read_question(scan, at)
    if (token.tag in (Tag.CARD, Tag.PART) and not is_short_answer(scan, at)) or lacks_a_card(scan, at):
        return read_card(scan, at)
    if token.tag == Tag.ROUND and not (has(lead, "PERSON|WON|GUESS") or _dates_a_card(scan, at)):
        return _open_round(scan, at)
    if token.tag == Tag.STOP:
        return _end_sentence(scan, at)
    if has(lead, "ASK PERSON PAUSE? END") and (restart := scan.at(at, _FALSE_START)):
        return restart.end()
    is_none = token.tag == Tag.NONE or token.word in ("no", "0")
    is_about_wins = scan.topic == Tag.WON or Tag.WON in lead[-4:] + scan.tags[at : at + 5]
    if is_none and is_about_wins and not (scan.asked or scan.mention):
        scan.add(NothingWon(scan.piece.line))
    elif token.tag == Tag.SEATS and not scan.asked and not has(lead, "WON|CARD"):
        _list_seats(scan, at + 1, "[^TERM STOP ASK GUESS WON SEATS]*")
    elif Tag.HOLD in scan.listing.values() and scan.at(at, "ANSWER [^NAME STOP]{0,6} CARD"):
        scan.is_fixing |= token.value is False  # "Ben six of clubs, no, six of spades".
    elif scan.is_fixing and (end := _swap_a_name(scan, at)):
        return end
    elif _says_the_answer_was_wrong(scan, at):
        scan.is_fixing = True
    elif token.tag in (Tag.FIX, Tag.RETRACT):
        scan.is_fixing |= _corrects(scan, at)
    else:
        return read_answer(scan, at)
    return None


def _swap_a_name(scan: Scan, at: int) -> int | None:
    """As in "*Ana, not Ben", after a question about Ben."""
    asked, found = scan.context.last, scan.at(at, "NAME MARK? NOT NAME (?=(MARK|FIX)* (STOP|END))")
    if not (found and isinstance(asked, Asked)):
        return None
    new, old = (token.value for token in scan.tagged.only(Tag.NAME, *found.span()))
    if old not in asked.pairs[0] or new in asked.pairs[0]:
        return None
    asked.pairs = [(new if one == old else one, new if other == old else other) for one, other in asked.pairs]
    asked.asker, scan.is_used, scan.is_fixing = new if asked.asker == old else asked.asker, True, False
    return found.end()


def _says_the_answer_was_wrong(scan: Scan, at: int) -> bool:
    """As in "Wrong, that was a yes"."""
    is_wrong = scan.tokens[at].value is False and scan.at(at, "OUTCOME MARK* IT BE ANSWER")
    return bool(is_wrong) and scan.context.follows_answer


def _corrects(scan: Scan, at: int) -> bool:
    token, lead = scan.tokens[at], scan.lead(at)
    if token.tag == Tag.RETRACT:
        return len(lead) < 2
    if token.value:
        return not has(lead, "WON|SEE")  # "Five were won, hang on, the 7S, ..." has nothing to correct yet.
    # "Actually" may as well stress a question, or reveal the true card.
    last = scan.context.last
    reveals = isinstance(last, Mention) and last.role == Tag.GUESS and scan.at(at, "FIX IT? BE | (?<=BE) FIX")
    return not (reveals or has(lead, "ASK|BE PERSON")) and bool(scan.asked or not scan.mention)


def _open_round(scan: Scan, at: int) -> int:
    token, context = scan.tokens[at], scan.context
    scan.add(Heading(scan.piece.line, token.value, token.word == "overtime"))
    context.heading, context.topic, context.last = Voice(), None, None
    scan.voice, scan.topic = scan.voice._replace(subject=scan.row_subject), scan.piece.topic
    scan.asked, scan.listing = None, {}
    return at + 1


def _end_sentence(scan: Scan, at: int) -> int | None:
    lead = scan.lead(at)
    is_answered = has(lead, _UNREAD) and scan.at(at, "STOP (PERSON? SAY MARK?)? ANSWER")
    is_a_label = (label := scan.at(0, _LABEL)) and label.end() == at + 1
    if is_answered or is_a_label or has(lead, _UNFINISHED) or scan.at(at, "STOP CLOSE"):
        return None
    if not (scan.at(at, "STOP PERSON COLON") and has(scan.tags[max(at - 20, 0) : at], "PERSON COLON")):
        scan.listing = {}  # But "Won by Ana: 7S. Ben: 9D" is one list.
    if not scan.piece.sender and scan.voice.label and has(scan.tags, "STOP NAME COLON [^STOP]* TERM"):
        scan.voice = scan.voice._replace(label=None)  # Each sentence has a label of its own.
    scan.opening_answer = None
    scan.end_sentence(at)
    return at + 1


def _dates_a_card(scan: Scan, at: int) -> bool:
    """Whether this is the round in "Cy took the 8C in round 1", which is no heading."""
    words = scan.piece.text[: scan.tokens[at].start].split()
    return bool(scan.mention) and words[-1:] in (["in"], ["from"]) and Tag.STOP not in scan.tags[at - 1 : at]


def _list_seats(scan: Scan, at: int, pattern: str) -> None:
    listed = scan.at(at, pattern)
    for token in scan.tagged.only(Tag.NAME + Tag.SELF + Tag.YOU, *listed.span()) if listed else ():
        if token.value != "mine":
            scan.add(Listed(scan.piece.line, token.value if token.tag == Tag.NAME else ME, True))
            scan.topic = Tag.SEATS
            scan.context.topic = Tag.SEATS if scan.piece.text.endswith(",") else scan.context.topic
