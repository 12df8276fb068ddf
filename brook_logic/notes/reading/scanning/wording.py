"""The words of one question, by the part that each plays: "Ana asked Ben if hers was higher than his"."""

from typing import NamedTuple

from brook_logic.notes.reading.facts import Sense
from brook_logic.notes.reading.lexicon import PERSON, Tag
from brook_logic.notes.reading.tokens import Tagged, Token
from brook_logic.relations import AT_LEAST, AT_MOST, COLOR, HIGHER, LOWER, PARITY, RANK, SUIT

FACES = {"rank": RANK, "suit": SUIT, "color": COLOR, "parity": PARITY}
# The terms of a relation may come in any order: "higher or equal", "the same or higher".
_ORDERS = {HIGHER: "higher", LOWER: "lower"}
_ORDERS[AT_LEAST] = ">=, higher same, >= higher, least, least higher, least >=, most lower, most <="
_ORDERS[AT_MOST] = "<=, lower same, <= lower, most, most higher, most >=, least lower, least <="
_ORDER_OF = {frozenset(way.split()): order for order, ways in _ORDERS.items() for way in ways.split(", ")}

# Of each list, the first pattern that fits the words before the relation decides.
_ASKER = (
    "<PERSON> (MARK|SAY|COMMON)? TO MARK? PERSON | <NAME> COMMON? BE TO PERSON",  # Ana to Ben
    "(?<!ASK|TO) <PERSON> (COLON|CLOSE|PAUSE)* (ASK COLON)? IF",  # and Ana whether
    "(?<!ASK|TO) <NAME|THEY> (WORD|COMMON|SAY|HOLD){1,5} MARK? (?=BE (SELF|WE|THEY)|IF)",  # Ana goes, am I
    "<PERSON> (PAUSE|OR) PERSON (MARK* | MARK+ BE (PERSON|WE)) END",  # Ana - Ben -
    "(?<!ASK|TO) <PERSON> (COLON|CLOSE (COLON|STOP)?) (?=BE|PERSON|WE|IT)",  # then Ana: am I
)
_ADDRESSEE = (
    "(?<!COMMON) TO MARK? <PERSON>",  # to Ben
    "(?<!NUMBER) ASK COMMON? <PERSON> (?!BE (?!PERSON|WE|IT)|HOLD|NOT|AND PERSON)",  # asked Ben
    "PERSON (PAUSE|OR) <PERSON> (MARK* | MARK+ BE (PERSON|WE)) END",  # Ana - Ben -
)
_HAILED = (
    "^<NAME> BE (SELF|WE)",  # Ana is mine
    "<NAME> (COMMON|WORD|NUMBER|PART){0,2} (MARK|QUERY) [^NAME AND]{0,8} END",  # Ana again,
    "<NAME> (COLON|PAUSE) ((BE|IT)* | BE SELF AND) NAME",  # Ana: is Ben
)
_OBJECT = (
    "(TO|COMMON|IT|BE|ASK TO){0,3} <PERSON|CARD> (?!ASK)",  # higher than Ana
    "(MARK|TO|OR|QUERY TO){1,4} <PERSON> (?!SAY|BE|ASK|HOLD|GUESS)",  # me, higher, Ana
    "TO? <WORD> (?!PERSON) | TO? <PART>",  # higher than Zed
    "WORD{1,2} (TO|COMMON|IT|BE){0,2} <PERSON>",  # same colour group as Ana
)
_SECOND_OBJECT = "(AND|TO|PAUSE)? <PERSON> (?=QUERY|MARK|ANSWER|STOP|END)"  # Same suit, me and Ana?
_OTHER_OBJECT = (
    "MARK* (FIX MARK*)+ <NAME> (?=QUERY|MARK|ANSWER|END)"  # than Ana, sorry, Ben
    "| MARK* (ANSWER MARK*)? (FIX MARK*)+ (NOT NAME MARK*)? <NAME> (?=(MARK|QUERY|STOP|AND IT BE)* ANSWER)"
)
_QUERIED = "(CARD|MARK|COMMON|HOLD|BE|TO){0,3} QUERY"
_ANSWERED = "(CARD|MARK|TO|QUERY|COMMON|HOLD|BE){0,9} (NAME? SAY MARK?)? ANSWER"
_HAILED_LAST = "(MARK|AND|COMMON|TO){1,4} <NAME> (?=QUERY)"  # Same suit, then, Ana?
_HAILED_AFTER = (
    "QUERY? OPEN? TO <NAME|SELF> CLOSE? | MARK? <NAME> CLOSE? (?=QUERY|END|STOP|AND)"  # than you, Sam?
    "| QUERY? OPEN (ASK|TO)* <SELF> CLOSE | PAUSE? SO <SELF> (?!BE)"  # than you, meaning me
)


class Wording(NamedTuple):
    terms: list[Token]
    asker: Token | None
    addressee: Token | None
    hailed: Token | None  # A name that is set off, as in "Ana, same suit?". She asks, or is asked.
    left: Token | None
    right: Token | None
    lead: str  # The tags before the first term.
    end: int
    is_queried: bool = False  # A question mark follows.
    is_answered: bool = False  # An answer follows.

    @property
    def has_stranger(self) -> bool:
        return any(person.tag == Tag.WORD for person in self.persons)

    @property
    def persons(self) -> list[Token]:
        return [token for token in (self.asker, self.addressee, self.hailed, self.left, self.right) if token]


def senses_of(terms: list[Token]) -> list[Sense]:
    """The relations that these terms may name together: one as a rule, none if they do not go together."""
    said = frozenset(token.value for token in terms)
    if order := _ORDER_OF.get(said - {"rank"}) or _ORDER_OF.get(said - {"rank", "same"}):
        return [Sense(order)]
    faces = [FACES[face] for face in FACES if face in said]
    if len(faces) > 1 or said - set(FACES) not in (set(), {"same"}, {"different"}):
        return []
    return [Sense(relation, "different" in said) for relation in faces or FACES.values()]


def is_choice(terms: list[Token]) -> bool:
    """Whether it asks "higher or lower?" or "same or different?", which a yes cannot answer."""
    said = {{">=": "higher", "<=": "lower"}.get(token.value, token.value) for token in terms}
    return said >= {"higher", "lower"} or said >= {"same", "different"}


def wording_at(tagged: Tagged, start: int, at: int) -> Wording:
    """The question whose first term is at `at`, and whose other words begin at `start` or later."""
    wording = _parts(tagged, start, at)
    is_queried, is_answered = (bool(tagged.at(wording.end, words)) for words in (_QUERIED, _ANSWERED))
    return wording._replace(is_queried=is_queried, is_answered=is_answered)


def _parts(tagged: Tagged, start: int, at: int) -> Wording:
    terms, end, run_end = _terms(tagged, at)
    places = _frame(tagged, start, at)
    asker, addressee, hailed = (None if place is None else tagged.tokens[place] for place in places)
    after_frame = max((place + 1 for place in places if place is not None), default=start)
    *others, left = [None, *tagged.only(PERSON + Tag.WE, after_frame, at)]
    wording = Wording(terms, asker, addressee, hailed, left, None, tagged.tags[start:at], end)
    wording = _with_object(tagged, wording, run_end)
    is_named = any(person.tag == Tag.NAME for person in (left, wording.right) if person)
    if not (wording.addressee or hailed or is_named) and (hail := tagged.at(wording.end, _HAILED_LAST)):
        wording = wording._replace(addressee=tagged.token(hail), end=hail.end())
    if not wording.right and others[1:]:
        return wording._replace(left=others[-1], right=left)  # "Ana and I were the same suit".
    stranger = tagged.last("<WORD> (BE|NOT|HOLD|COLON)* END", start, at)
    if wording.persons == [wording.right] and stranger is not None:
        is_adverb = tagged.tokens[stranger].word[3:].endswith(("ly", "ed", "ing"))
        return wording if is_adverb else wording._replace(left=tagged.tokens[stranger])
    return wording


def _terms(tagged: Tagged, at: int) -> tuple[list[Token], int, int]:
    """The terms of one relation, where they end, and where their run ends: "higher, same suit" has two."""
    link = "(OR|NOT|BE|TO|AND|PAUSE|OPEN|CLOSE|FIX){0,3} | COLON (?=TERM PERSON)"
    run = tagged.at(at, f"TERM (({link}) TERM){{0,7}} CLOSE?")
    end = run.end() if run else at + 1
    first = max(at, tagged.tags.rfind(Tag.FIX, at, end))
    cuts = [cut for cut in range(end - 1, first, -1) if tagged.at(cut, "(PAUSE|AND|NOT|OPEN) (?!OR)")]
    for cut in (end, *cuts):
        terms = tagged.only(Tag.TERM, first, cut)
        asks_which = is_choice(terms) and Tag.OR in tagged.tags[first:cut]
        is_repeated = cuts and cut != cuts[-1] and len({term.value for term in terms}) < len(terms) > 3
        if terms and (senses_of(terms) or asks_which) and not is_repeated:
            return terms, cut, end
    return tagged.only(Tag.TERM, first, end), end, end


def _frame(tagged: Tagged, start: int, at: int) -> tuple[int | None, int | None, int | None]:
    """The places of the asker, the addressee and a name that is set off."""

    def find(patterns: tuple[str, ...], start: int) -> int | None:
        places = (tagged.last(pattern, start, at) for pattern in patterns)
        return next((place for place in places if place is not None), None)

    asker = tagged.last("BY MARK? <PERSON>", start, at)
    asker = _subject_of_ask(tagged, start, at) if asker is None else asker
    asker = find(_ASKER, start) if asker is None else asker
    passive = tagged.last("<PERSON> BE ASK", start, at)
    if passive is not None and tagged.tokens[passive + 2].word == "asked":  # "I was asked by Ana".
        return None if asker == passive else asker, passive, None
    addressee = find(_ADDRESSEE, start if asker is None else asker)
    if addressee and tagged.tokens[addressee].value in ("i", "mine") and tagged.tags[addressee - 1] != Tag.TO:
        addressee = None  # "Ana asked mine higher".
    if asker is None and addressee is None:
        return None, None, find(_HAILED, start)
    if addressee is None and asker is not None:
        addressee = find(("(COLON|ASK) <NAME> PAUSE",), asker)  # "Ana: Ben, same suit?"
    return asker, addressee, None


def _subject_of_ask(tagged: Tagged, start: int, at: int) -> int | None:
    """Ana, in "Ana then asked" and "Ana did me a favor and asked". Failing a subject, the nearest person."""
    verb = tagged.last("PERSON [^ANSWER]{0,9}? <ASK>", start, at)
    if verb is None:
        return None
    places = [at for at in range(verb - 1, max(start, verb - 10) - 1, -1) if tagged.tags[at] in PERSON]

    def is_object(at: int) -> bool:
        return tagged.tokens[at].value == "me" or tagged.tags[at - 1 : at + 1] == Tag.TO + Tag.NAME

    is_possessive = {at for at in places if tagged.tags[at] == Tag.THEY and tagged.tokens[at].value != "i"}
    subjects = [at for at in places if not is_object(at) and at not in is_possessive]
    if subjects and not (places[0] == verb - 1 and is_object(places[0])):
        return subjects[0]
    return None if tagged.at(max(places[0] - 1, 0), "ASK|TO") else places[0]


def _with_object(tagged: Tagged, wording: Wording, at: int) -> Wording:
    """Add the player after the relation, and the words that follow them."""
    is_full = sum(person.tag != Tag.WE for person in wording.persons) > 1
    ways = [_OBJECT[0], *_OBJECT[1 + is_full :]]
    if tagged.at(at, "SELF WORD") and tagged.tokens[at].word == "my":
        ways.insert(0, "SELF <WORD>")  # My sister.
    if tagged.at(at, "AND") and tagged.tokens[at].word == "then":
        ways.insert(0, "AND <PERSON> (?!ASK|BE|SAY)")  # A slip for "than".
    found = next(filter(None, (tagged.at(at, way) for way in ways)), None)
    says = found and tagged.at(found.end(), "SAY") and tagged.tokens[found.end()].word != "answer"
    if not found or (is_full and says):
        return wording  # In "... if we were the same suit Ana said yes", she only answers.
    right, end = tagged.token(found), found.end()
    if wording.end != at:
        return wording._replace(right=right)  # The first of two relations: "higher, same suit as Ana".
    if right.tag in (Tag.YOU, Tag.THEY) and (hail := tagged.at(end, _HAILED_AFTER)):
        wording, end = wording._replace(addressee=wording.addressee or tagged.token(hail)), hail.end()
    elif not wording.persons and (pair := tagged.at(end, _SECOND_OBJECT)):
        wording, right, end = wording._replace(left=right), tagged.token(pair), pair.end()
    if fix := tagged.at(end, _OTHER_OBJECT):
        right, end = tagged.token(fix), fix.end()
    # "Higher than Ana or equal", and "matches Ana's suit".
    more = tagged.at(end, "PAUSE? OPEN? OR TERM+ CLOSE? (?!PERSON) | TERM (?!TERM|PERSON)")
    extra = tagged.only(Tag.TERM, *more.span()) if more else []
    if more and len(senses_of(wording.terms + extra)) == 1 and (Tag.OR in more[0] or extra[0].value in FACES):
        wording, end = wording._replace(terms=wording.terms + extra), more.end()
    return wording._replace(right=right, end=end)
