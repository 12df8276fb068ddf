"""What the words around a card say of it: that it is held, won or guessed, and by whom."""

from typing import NamedTuple

from brook_logic.notes.reading.lexicon import PERSON, Tag, has, shape
from brook_logic.notes.reading.scanning.scan import Scan
from brook_logic.notes.reading.tokens import Token

_CUES = {Tag.GUESS: Tag.GUESS, Tag.WON: Tag.WON, Tag.SAY: Tag.SAY, Tag.REVEAL: Tag.REVEAL}
_CUES |= dict.fromkeys((Tag.HOLD, Tag.SEE, Tag.SEATS), Tag.HOLD)
_CUES |= dict.fromkeys((Tag.SO, Tag.MAYBE, Tag.UNREAL), Tag.SO)
_NO_CUE = "[^" + " ".join(cue.name for cue in _CUES) + "]*"
# As a rule the nearest cue before a card decides. These come first.
_EXCEPTIONS = {
    "UNREAL (COMMON|HOLD|BE|IT)* BE END": Tag.SO,  # it could have been
    f"UNREAL {_NO_CUE} (HOLD {_NO_CUE})? (GUESS|SAY|HOLD) {_NO_CUE} END": Tag.SO,  # I should have guessed
    "WON [^HOLD SO SAY AND]* (SEE|SEATS|COLON) [^HOLD SO SAY GUESS]* END": Tag.WON,  # Won cards:
    "^[^NAME SELF THEY YOU HOLD]* WON [^NAME SELF THEY YOU]{0,2} HOLD END": Tag.WON,  # The won pile has
    "GUESS [^NAME SELF THEY YOU HOLD WON REVEAL SEE]* END": Tag.GUESS,  # My guess, maybe,
    # so I had
    f"^[^REVEAL NAME]* (SO|MAYBE|UNREAL) {_NO_CUE} (?<!NAME|YOU) HOLD [^NAME WON GUESS SAY]* END": Tag.SO,
    f"(SO|UNREAL) {_NO_CUE} NAME {_NO_CUE} END": None,  # so Ana
    f"^{_NO_CUE} (?<!PERSON) BE (FIX|IT|COLON)? END": Tag.REVEAL,  # it was
}
_NEW_CLAUSE = "(?<!PERSON|GUESS|WON|FIX|SEE|HOLD|PAUSE) <PAUSE> | <PAUSE> (?=PERSON)"
_NO_WINS = "NONE (SEE|BE|HOLD|COMMON)* WON? | NOT (COMMON|PERSON)? WON | WON MARK? (NONE|ANSWER)"
_SHOWN_IN_A_LIST = "OPEN NAME CLOSE (PAUSE|AND)+ CARD"  # 7S (Ana) and 9D
_SAID_AFTER = "PAUSE SELF? SAY IT? (END|STOP|PAUSE|OUTCOME)"  # The 8S, I said.
_MORE_CARDS = "((OPEN NAME CLOSE)? (PAUSE|AND){0,2} (CARD|PART)){0,52}"
# Unless it is the next card's cue, as in "Ana 7S, won: KH".
_CUE_AFTER = "(MARK|BE|HOLD|IT|COMMON|PERSON|WORD|SO|SEE|SEATS){0,7}? <WON|GUESS>"
_CUE_AFTER += (
    "(CLOSE | (?<=BE .) (?=PAUSE|AND|BY) | (?!(MARK|SEE|BE|COMMON|PERSON|BY|AND|HOLD|WON){0,9} (CARD|NONE)))"
)


class Clause(NamedTuple):
    start: int
    end: int
    role: Tag | None
    person: Token | None


def clause_around(scan: Scan, at: int, end: int, is_whole: bool) -> Clause:
    """The words that belong to the card between these two places."""
    comma = scan.tagged.last(_NEW_CLAUSE, scan.start, at)
    start = scan.start if comma is None else comma + 1
    lead, persons = scan.tags[start:at], scan.tagged.only(PERSON, start, at)
    role = _role_before(scan, start, at) or (None if scan.mention else _role_before(scan, scan.start, at))
    only_sees = has(lead, "SELF (NOT|SO|UNREAL|COMMON)* SEE [^NAME SELF THEY]* END")
    person = persons[-1] if persons and not only_sees else None
    corrects_one = scan.is_fixing and scan.mention and has(lead, "FIX MARK? END") and scan.at(end, "AND CARD")
    if role not in (Tag.GUESS, Tag.WON) and not corrects_one:
        role, end = _with_words_after(scan, Clause(start, end, role, person), lead)
    is_on_somebody = scan.at(end, "NAME") and scan.piece.text.startswith(" on ", scan.tokens[end - 1].end)
    if is_on_somebody and role != Tag.GUESS:
        return Clause(start, end + 1, role if role == Tag.WON else Tag.HOLD, scan.tokens[end])
    if person:
        scan.names_come_first = not scan.cards_come_first
    elif is_whole and role not in (Tag.SO, Tag.SAY, Tag.REVEAL):
        person, end = _owner_after(scan, at, end, role)
    return Clause(start, end, role, person)


def _with_words_after(scan: Scan, clause: Clause, lead: str) -> tuple[Tag | None, int]:
    """The role and the end of the clause, once the words after the card have had their say."""
    _, end, role, person = clause
    later, after = _role_after(scan, end, has_owner=person is not None and person.tag == Tag.NAME)
    is_unreal = later == Tag.GUESS and has(lead + scan.tags[end:after], "SO|UNREAL")
    # "8S (won it)" and "called the 8S for the win" tell how the guess went.
    is_outcome = (
        (person or scan.topic == Tag.GUESS) and scan.context.last_asked and scan.at(end, "OPEN WON IT? CLOSE")
    )
    is_called = role == Tag.SAY and not scan.at(end, ".* BE .? WON")
    is_shown = Tag.HOLD in (role, *scan.listing.values()) and scan.at(end, _SHOWN_IN_A_LIST)
    if later and not (is_unreal or is_outcome or is_called or is_shown):
        return later, after
    is_said = role in (None, Tag.SO) and not person and scan.at(end, _SAID_AFTER)
    is_forced = scan.at(end, "SO") and scan.tokens[end].word == "forced"  # "Was my 8S forced?"
    return Tag.SAY if is_said or is_forced else role, end


def _role_before(scan: Scan, start: int, at: int) -> Tag | None:
    denial = shape(_NO_WINS).search(scan.tags, start, at)
    start = denial.end() if denial else start
    lead, cues = scan.tags[start:at], scan.tagged.only("".join(_CUES), start, at)
    if has(lead, "(WORD|SAY) WON END") and cues[-1].word == "out":  # "I blurted out".
        lead, cues = lead[:-1], cues[:-1]
    for pattern, role in _EXCEPTIONS.items():
        if has(lead, pattern) and not (role == Tag.REVEAL and Tag.NAME in lead):
            return role
    return _CUES[cues[-1].tag] if cues else None


def _role_after(scan: Scan, end: int, has_owner: bool) -> tuple[Tag | None, int]:
    """As in "the AC and 2D were won". Also where these words end, if they are this card's alone."""
    if Tag.WON not in scan.tags[end : end + 120] and Tag.GUESS not in scan.tags[end : end + 9]:
        return None, end
    pattern = _CUE_AFTER if has_owner else f"{_MORE_CARDS} {_CUE_AFTER} | (MARK|BE)* <WON> (?=PAUSE|CARD|AND)"
    if not (cue := scan.at(end, pattern)):
        return None, end
    between = scan.tags[end : cue.start(cue.lastindex or 0)]
    has_a_subject = has(between, "PERSON|WORD" if has_owner else "PAUSE (PERSON|WORD) [^IT]* END")
    is_contrast = any(token.word == "but" for token in scan.tokens[end : end + len(between)])
    if (has_a_subject or is_contrast) and not scan.at(cue.end(), "IT"):
        return None, end  # In "Ana 7S, Ben won", a new clause has begun.
    return scan.tagged.token(cue).tag, end if has(between, "CARD|PART") else cue.end()


def _owner_after(scan: Scan, at: int, end: int, role: Tag | None) -> tuple[Token | None, int]:
    """The person in "7S (Ana)", "7S on Ana" or "KH won by Ben", unless the next card is theirs."""
    link = "(MARK|TO|BY|BE|HOLD|WON|COMMON|WORD){0,4}"
    found = scan.at(end, link + "<NAME|SELF> (?!ASK|TERM|GUESS|BE|HOLD (CARD|PART)|SAY|TO|SEE|WON) CLOSE?")
    if not found or (role == Tag.GUESS and has(found[0], "SELF | OPEN [^CLOSE]* END")):
        return None, end
    if not has(found[0], "OPEN .* CLOSE|BY"):
        has_next = scan.at(found.end(), "(COLON|HOLD|WON|PAUSE)? CARD")
        in_turn = "(CARD (MARK|TO)* (NAME|SELF) (MARK|AND|OR)*){1,26} (END|STOP)"
        alternates = scan.cards_come_first or (role != Tag.WON and scan.at(at, in_turn))
        is_labeled = not scan.cards_come_first and scan.at(0, "PERSON COLON CARD")
        if scan.names_come_first or is_labeled or (has_next and not alternates):
            return None, end
    scan.cards_come_first = not scan.names_come_first
    return scan.tagged.token(found), found.end()
