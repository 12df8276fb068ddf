"""The words of one question, by the part that each plays: the relation, the asker, and the two sides."""

from typing import NamedTuple

from brook_logic.notes.reading.facts import Sense
from brook_logic.notes.reading.lexicon import PERSON, Tag, has, shape
from brook_logic.notes.reading.tagging import Tagged, Token
from brook_logic.relations import AT_LEAST, AT_MOST, COLOR, HIGHER, LOWER, PARITY, RANK, SUIT

FACES = {"rank": RANK, "suit": SUIT, "color": COLOR, "parity": PARITY}
# The terms of a relation may come in any order: "higher or equal", "the same or higher".
_ORDERS = {HIGHER: "higher", LOWER: "lower"}
_ORDERS[AT_LEAST] = ">=, higher same, >= higher, least, least higher, least >=, most lower, most <="
_ORDERS[AT_MOST] = "<=, lower same, <= lower, most, most higher, most >=, least lower, least <="
_ORDER_OF = {frozenset(way.split()): order for order, ways in _ORDERS.items() for way in ways.split(", ")}
_SECOND_OF_A_PAIR = "(AND|TO|PAUSE)? <PERSON> (?=QUERY|MARK|ANSWER|STOP|END)"
_ASKED = "ASK <NAME|SELF|THEY> (?=BE (PERSON|WE|IT)) | ASK COLON? <NAME|SELF|THEY> (?!BE|HOLD|NOT|AND)"


class Wording(NamedTuple):
    terms: list[Token]
    asker: Token | None
    addressee: Token | None
    left: Token | None
    right: Token | None
    lead: str  # The tags before the first term.
    end: int

    @property
    def persons(self) -> list[Token]:
        return [token for token in (self.asker, self.addressee, self.left, self.right) if token]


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
    lead, (terms, end, run_end) = tagged.tags[start:at], _terms(tagged, at)
    asker, addressee, persons = _frame(tagged, start, at)
    known = sum(person.tag != Tag.WE for person in persons) + bool(asker) + bool(addressee)
    right, after = _object(tagged, run_end, known)
    if right and end == run_end:
        end, is_pronoun = after, right.tag in (Tag.YOU, Tag.THEY)
        hail = "QUERY? OPEN? TO <NAME|SELF> CLOSE? | MARK? <NAME> CLOSE? (?=QUERY|END|STOP|AND)"
        hail += "| QUERY? OPEN (ASK|TO)* <SELF> CLOSE | PAUSE? SO <SELF> (?!BE)"
        if is_pronoun and (to := tagged.at(end, hail)):
            addressee, end = tagged.token(to), to.end()
        elif right.tag == Tag.YOU and not addressee and has(lead, "^NAME BE SELF"):
            addressee = persons[0]  # "Sam is mine higher than yours?"
        elif (known < 2 if is_pronoun else not known) and (pair := tagged.at(end, _SECOND_OF_A_PAIR)):
            persons, right, end = [right], tagged.token(pair), pair.end()  # "Same suit, me and Ana?"
        if fix := tagged.at(end, "MARK* (FIX MARK*)+ <NAME> (?=QUERY|MARK|ANSWER|END)"):
            right, end = tagged.token(fix), fix.end()
        # "Higher than Ana or equal", and "matches Ana's suit".
        more = tagged.at(end, "PAUSE? OPEN? OR TERM+ CLOSE? (?!PERSON) | TERM (?!TERM|PERSON)")
        extra = tagged.only(Tag.TERM, *more.span()) if more else []
        if more and len(senses_of(terms + extra)) == 1 and (Tag.OR in more[0] or extra[0].value in FACES):
            terms, end = terms + extra, more.end()
    left = persons[-1] if persons else None
    is_set_off = has(lead, "PERSON (MARK|QUERY)+ (BE|IT|NOT|COMMON)* END | PERSON PAUSE PERSON END")
    if not right and len(persons) > 1:
        left, right = persons[-2:]
    elif not right and left and not addressee and is_set_off:
        left, addressee = None, left
    elif right and not (left or asker) and (word := shape("WORD (BE|NOT|HOLD|COLON)* END").search(lead)):
        stranger = tagged.tokens[start + word.start()]
        left = None if len(stranger.word) > 5 and stranger.word.endswith(("ly", "ed", "ing")) else stranger
    return Wording(terms, asker, addressee, left, right, lead, end)


def _terms(tagged: Tagged, at: int) -> tuple[list[Token], int, int]:
    """The terms of one relation, where they end, and where their run ends: "higher, same suit" has two."""
    link = "(OR|NOT|BE|TO|AND|PAUSE|OPEN|CLOSE|FIX){0,3} | COLON (?=TERM PERSON)"
    run = tagged.at(at, f"TERM (({link}) TERM){{0,7}} CLOSE?")
    end = run.end() if run else at + 1
    first = max(at, tagged.tags.rfind(Tag.FIX, at, end))
    cuts = [cut for cut in range(end - 1, first, -1) if has(tagged.tags[cut], "PAUSE|AND|NOT|OPEN")]
    for cut in (end, *cuts):
        terms = tagged.only(Tag.TERM, first, cut)
        asks_which = is_choice(terms) and Tag.OR in tagged.tags[first:cut]
        is_repeated = cuts and cut != cuts[-1] and len({term.value for term in terms}) < len(terms)
        if terms and (senses_of(terms) or asks_which) and not is_repeated:
            return terms, cut, end
    return tagged.only(Tag.TERM, first, end), end, end


def _object(tagged: Tagged, at: int, persons_before: int) -> tuple[Token | None, int]:
    """The player after the relation, unless they are the one who answers, or who asks next."""
    may_answer = persons_before > 1 and all(token.word != "answer" for token in tagged.tokens[at : at + 3])
    ways = ["(TO|COMMON|IT|BE|ASK TO){0,3} <PERSON|CARD> (?!ASK)" + "(?!SAY)" * may_answer]
    if tagged.at(at, "SELF WORD") and tagged.tokens[at].word == "my":
        ways[:0] = ["SELF <WORD>"]  # "My sister".
    if persons_before < 2:
        ways += ["(MARK|TO|OR|QUERY TO){1,4} <PERSON> (?!SAY|BE|ASK|HOLD|GUESS)"]
    if tagged.tokens[at : at + 1] and tagged.tokens[at].word == "then":
        ways += ["AND <PERSON> (?!ASK|BE|SAY)"]
    ways += ["TO? <WORD> (?!PERSON) | TO? <PART>", "WORD{1,2} (TO|COMMON|IT|BE){0,2} <PERSON>"]
    found = next(filter(None, (tagged.at(at, way) for way in ways)), None)
    return (tagged.token(found), found.end()) if found else (None, at)


def _frame(tagged: Tagged, start: int, at: int) -> tuple[Token | None, Token | None, list[Token]]:
    """Before the relation: who asks, who is asked, and the other persons that are named."""
    tokens = tagged.tokens

    def last(pattern: str) -> int:
        matches = shape(pattern).finditer(tagged.tags, start, at)
        return max((found.start(found.lastindex or 0) for found in matches), default=-1)

    asker, addressee = last("BY MARK? <PERSON>"), last("(?<!COMMON) TO MARK? <PERSON>")
    if (verb := last("<ASK>")) >= 0:
        passive = last("<PERSON> BE ASK") if tokens[verb].word == "asked" else -1
        if asker < 0 and passive < 0:
            asker = last("<PERSON> (COMMON|AND|HOLD|WORD|PART|NUMBER|MARK|BE|FIX|BY){0,3} ASK")
        asked = last(_ASKED)
        # In "Q1: Ben higher" and "asked I was higher", that is the subject.
        is_subject = tokens[asked].word in ("i", "my", "mine", "he", "she", "they", "his", "hers")
        asked = -1 if is_subject or not (asker >= 0 or tokens[verb].word.startswith("ask")) else asked
        addressee = next((place for place in (passive, addressee, asked) if place not in (-1, asker)), -1)
    if asker < 0 and addressee >= 0:
        asker = last("<PERSON> MARK? TO MARK? PERSON")
    if asker < 0:
        asker = last("<PERSON> (COLON|CLOSE|PAUSE|IF)+ (ASK COLON)? (?=BE|IF|PERSON|WE|IT)")
        if asker >= 0 and tokens[asker + 1].word == "," and tagged.at(asker, "NAME PAUSE BE .{0,12} YOU"):
            asker, addressee = -1, asker  # "Ana, is yours higher?"
    if asker < 0 and addressee < 0:
        asker = last("<NAME> (WORD|COMMON|SAY|HOLD){1,2} COLON? (?=BE (SELF|WE)|IF)")  # "Mia goes, am I".
    persons = tagged.only(PERSON + Tag.WE, max(start, asker + 1, addressee + 1), at)
    return tokens[asker] if asker >= 0 else None, tokens[addressee] if addressee >= 0 else None, persons
