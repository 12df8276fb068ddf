# ruff: noqa: E501, SIM102
"""From the words around "higher" or "same suit" to a question: which relation, whose two cards, and who asked."""

from typing import NamedTuple

from brook_logic.notes.reading.facts import ANYONE, Asked, Sense, Side
from brook_logic.notes.reading.lexicon import PERSON, Tag, shape
from brook_logic.notes.reading.tagging import Tagged, Token, is_everyday
from brook_logic.notes.records import ME
from brook_logic.relations import AT_LEAST, AT_MOST, BUILT_IN, COLOR, HIGHER, LOWER, PARITY, RANK, SUIT

_LIKENESSES = {"color": COLOR, "suit": SUIT, "parity": PARITY, "rank": RANK}
_ORDERS = {
    HIGHER: ["higher"],
    LOWER: ["lower"],
    AT_LEAST: [
        "higher same",
        ">=",
        ">= same",
        ">= higher",
        "least",
        "least higher",
        "least same",
        "least higher same",
        "least >=",
        "most lower",
        "most <=",
    ],
    AT_MOST: [
        "lower same",
        "<=",
        "<= same",
        "<= lower",
        "most",
        "most higher",
        "most same",
        "most lower same",
        "most >=",
        "least <=",
        "least lower",
    ],
}
_ORDER_OF = {frozenset(terms.split()): relation for relation, ways in _ORDERS.items() for terms in ways}
ANY_SENSE = [Sense(relation) for relation in BUILT_IN.values()]
MIRRORED = {HIGHER: LOWER, LOWER: HIGHER, AT_LEAST: AT_MOST, AT_MOST: AT_LEAST}
BY_RANK = (*MIRRORED, RANK)
_SYMMETRIC = set(_LIKENESSES.values())
_TERMS = "TERM ((OR|NOT|BE|TO|AND|PAUSE|OPEN|CLOSE|FIX){0,3} TERM){0,7} CLOSE?"


class Voice(NamedTuple):
    """Who is speaking, as far as the layout tells."""

    sender: str | None = None
    label: str | None = None
    """The name before a colon, at the start of the piece."""
    subject: str | None = None
    """The name in the heading above, or in the table's row."""
    target: str | None = None

    @property
    def speaker(self) -> str:
        return self.label or self.subject or self.sender or ME

    def narrator(self, asker: str) -> str:
        """Who "me" is in a question of this asker's, where it cannot be the asker."""
        return next((name for name in (self.label, self.sender) if name and name != asker), ME)


class Wording(NamedTuple):
    """The tokens of one question, by the part that each plays."""

    terms: list[Token]
    asker: Token | None
    addressee: Token | None
    left: Token | None
    right: Token | None
    lead: str
    """The tags before the first term."""
    end: int
    may_be_hailed: bool
    """Whether the asker may only be spoken to, as in "Ana, am I higher than Ben?"."""

    @property
    def persons(self) -> list[Token]:
        return [token for token in (self.asker, self.addressee, self.left, self.right) if token]


def senses_of(terms: list[Token]) -> list[Sense]:
    """The relations that these terms may name together: one as a rule, and none if they do not go together."""
    said = {token.value for token in terms}
    faces = [_LIKENESSES[face] for face in _LIKENESSES if face in said]
    if order := _ORDER_OF.get(frozenset(said - {"rank"})):
        return [Sense(order)]
    if len(faces) > 1 or (
        not said - set(_LIKENESSES) <= {"same"} and not said - set(_LIKENESSES) <= {"different"}
    ):
        return []
    return [Sense(relation, "different" in said) for relation in faces or (RANK, SUIT, COLOR, PARITY)]


def offers_a_choice(terms: list[Token]) -> bool:
    """Whether it asks "higher or lower?" or "same or different?", which a yes cannot answer."""
    said = {token.value.replace(">=", "higher").replace("<=", "lower") for token in terms}
    return said >= {"higher", "lower"} or said >= {"same", "different"}


def wording_at(tagged: Tagged, start: int, at: int) -> Wording:
    """The question whose first term is at `at`, and whose other words begin no earlier than `start`."""
    tokens = tagged.tokens
    terms, end, run_end = _terms(tagged, at)
    asker, addressee, persons = _frame(tagged, start, at)
    lead, known = tagged.tags[start:at], len(persons) + bool(asker) + bool(addressee)
    right, after = _object(tagged, run_end, known)
    if right and end == run_end:
        end = after
        if (
            not known
            and right.tag != Tag.YOU
            and (pair := tagged.at(end, "(AND|TO|PAUSE)? (PERSON) (?=QUERY|MARK|ANSWER|END)"))
        ):
            persons, right, end = [right], tokens[pair.start(2)], pair.end()
        if right.tag in (Tag.YOU, Tag.THEY) and (
            to := tagged.at(
                end, "QUERY? OPEN? TO (NAME|SELF) CLOSE? | (?:PAUSE|OPEN)? (NAME) CLOSE? (?=QUERY|END)"
            )
        ):
            addressee, end = tokens[to.start(to.lastindex or 0)], to.end()
        elif right.tag == Tag.YOU and not addressee and len(persons) > 1 and persons[0].tag == Tag.NAME:
            addressee = persons[0]
        if fix := tagged.at(end, "MARK* (FIX MARK*)+ (NAME) (?=QUERY|MARK|ANSWER|END)"):
            right, end = tokens[fix.start(2)], fix.end()
        # "Higher than Ana or equal", and "matches Ana's suit".
        if more := tagged.at(end, "PAUSE? OPEN? OR TERM+ CLOSE? (?!PERSON) | TERM (?!TERM|PERSON)"):
            extra = [token for token in tokens[end : more.end()] if token.tag == Tag.TERM]
            if len(senses_of(terms + extra)) == 1 and (len(more[0]) > 1 or extra[0].value in _LIKENESSES):
                terms, end = terms + extra, more.end()
    left = persons[-1] if persons else None
    if not right and len(persons) > 1:
        left, right = persons[-2:]
    elif (
        not right
        and left
        and not addressee
        and shape("PERSON (MARK|QUERY)+ (BE|IT|NOT|COMMON)* END").search(lead)
    ):
        left, addressee = None, left
    elif right and not left and not asker and (word := shape("WORD (BE|NOT|HOLD|COLON)* END").search(lead)):
        unknown = tokens[start + word.start()]
        left = None if len(unknown.word) > 5 and unknown.word.endswith(("ly", "ed", "ing")) else unknown
    is_hailed = (
        asker
        and asker.tag == Tag.NAME
        and tagged.text.startswith(", ", asker.end)
        and shape("NAME PAUSE BE SELF").search(lead)
    )
    return Wording(terms, asker, addressee, left, right, lead, end, bool(is_hailed))


def _terms(tagged: Tagged, at: int) -> tuple[list[Token], int, int]:
    """The terms of one relation, where they end, and where all the terms in their run end."""
    run = tagged.at(at, _TERMS)
    end = run.end() if run else at + 1
    first = max(at, tagged.tags.rfind(Tag.FIX, at, end))
    cuts = [
        place
        for place in range(end - 1, first, -1)
        if tagged.tags[place] in (Tag.PAUSE, Tag.AND, Tag.NOT, Tag.OPEN)
    ]
    for cut in (end, *cuts):
        terms = [token for token in tagged.tokens[first:cut] if token.tag == Tag.TERM]
        is_choice = offers_a_choice(terms) and Tag.OR in tagged.tags[first:cut]
        is_repeated = cut != cuts[-1] and len({t.value for t in terms}) < len(terms) if cuts else False
        if terms and (senses_of(terms) or is_choice) and not is_repeated:
            return terms, cut, end
    return [token for token in tagged.tokens[first:end] if token.tag == Tag.TERM], end, end


def _object(tagged: Tagged, at: int, persons_before: int) -> tuple[Token | None, int]:
    """The player after the relation, unless they are the one who answers or asks next."""
    found = (
        tagged.at(at, "(?:TO|COMMON|IT|BE){0,3} (PERSON|CARD) (?!ASK)" + " (?!SAY)" * (persons_before > 1))
        or (
            persons_before < 2
            and tagged.at(at, "(?:MARK|TO|QUERY TO){1,4} (PERSON) (?!SAY|BE|ASK|HOLD|GUESS|COLON ANSWER END)")
        )
        or (persons_before < 2 and tagged.at(at, "(?:MARK|TO){1,4} (NAME) (?=COLON)"))
        or (
            tagged.at(at, "AND (PERSON) (?!ASK|BE|SAY)")
            if tagged.tokens[at : at + 1] and tagged.tokens[at].word == "then"
            else None
        )
        or tagged.at(at, "TO? (WORD) (?!PERSON) | TO? (PART)")
        or tagged.at(at, "WORD{1,2} (?:TO|COMMON|IT|BE){0,2} (PERSON)")
    )
    return (tagged.tokens[found.start(found.lastindex or 0)], found.end()) if found else (None, at)


def _frame(tagged: Tagged, start: int, at: int) -> tuple[Token | None, Token | None, list[Token]]:
    """Before the relation: who asks, who is asked, and the other persons that are named."""
    tokens, tags = tagged.tokens, tagged.tags

    def last(pattern: str) -> int:
        return max((found.start(1) for found in shape(pattern).finditer(tags, start, at)), default=-1)

    asker = last("BY MARK? (PERSON)") if Tag.BY in tags[start:at] else -1
    addressee = last("(?<!COMMON)TO MARK? (PERSON)")
    if (verb := tags.rfind(Tag.ASK, start, at)) >= 0:
        passive = last("(PERSON) BE ASK") if tokens[verb].word == "asked" else -1
        if asker < 0 and passive < 0:
            asker = last("(PERSON) (?:COMMON|AND|HOLD|WORD|PART|NUMBER|MARK|BE|FIX){0,3} ASK")
        is_verb = asker >= 0 or tokens[verb].word.startswith("ask")
        spoken_to = last("ASK COLON? (NAME|SELF|THEY) (?!BE|HOLD|NOT|AND PERSON)") if is_verb else -1
        spoken_to = max(spoken_to, last("ASK (NAME|SELF|THEY) (?=BE (PERSON|WE|IT))"))
        # In "Ana asked: Ben higher than me?" and "asked I was higher", that is the subject.
        if spoken_to >= 0 and (
            tokens[spoken_to].word in ("i", "my", "mine", "he", "she", "they", "his", "hers")
        ):
            spoken_to = -1
        addressee = next(
            (place for place in (passive, addressee, spoken_to) if place >= 0 and place != asker), -1
        )
    if asker < 0 and addressee >= 0:
        asker = last("(PERSON) MARK? TO MARK? PERSON")
    if asker < 0:
        asker = last("(PERSON) (?:COLON|CLOSE|PAUSE|IF)+ (?:ASK COLON)? (?=BE|IF|PERSON|WE|IT)")
        # "Ana, is yours higher?" speaks to Ana.
        if asker >= 0 and tokens[asker + 1].word == "," and tagged.at(asker, "NAME PAUSE BE .{0,12} YOU"):
            asker, addressee = -1, asker
    inner = range(max(start, asker + 1, addressee + 1), at)
    persons = [tokens[place] for place in inner if tags[place] in PERSON + Tag.WE]
    return tokens[asker] if asker >= 0 else None, tokens[addressee] if addressee >= 0 else None, persons


def is_small_talk(wording: Wording) -> bool:
    """Whether it is "same time next week?" or "aces are low", and no question of the game."""
    if not all(map(is_everyday, wording.terms)):
        return False
    persons = [token for token in wording.persons if token.tag not in (Tag.WORD, Tag.PART, Tag.CARD)]
    is_named = wording.right is not None and wording.right.tag == Tag.NAME
    is_specific = len(wording.terms) > 1 and len(senses_of(wording.terms)) == 1
    return len(persons) < 2 and not is_named and not is_specific


def question_from(wording: Wording, voice: Voice, before: Asked | None, last_name: str | None) -> Asked:
    """`before` is the question just before this one in the same piece, whose players it may leave unsaid."""
    asked = Asked(0, "", [], senses_of(wording.terms))
    asked.face = next((_LIKENESSES[t.value] for t in wording.terms if t.value in _LIKENESSES), None)
    if not wording.persons and before:
        asked.pairs, asked.asker = list(before.pairs), before.asker
        return asked
    askers = _askers(wording, voice, before, last_name)
    for asker in askers:
        addressee = _addressee(wording, voice, asker, last_name)
        asked.pairs += _pairs(wording, voice, asker, addressee, last_name)
    is_labeled = wording.asker or voice.label or voice.speaker != ME or wording.left is None
    if len(askers) == 1 and (
        is_labeled or (wording.right and wording.right.value == "mine" and wording.lead[:1] == Tag.BE)
    ):
        asked.asker = askers[0]
    is_short_form = (
        wording.left and wording.left.tag == Tag.NAME and not wording.asker and Tag.BE not in wording.lead[:1]
    )
    if is_short_form and wording.right and wording.right.value == "me" and voice.speaker == voice.sender:
        asked.asker = None  # "Ana > me", in a message of mine.
    if len(asked.senses) == 1 and asked.senses[0].relation in _SYMMETRIC:
        asked.pairs = [pair for at, pair in enumerate(asked.pairs) if pair[::-1] not in asked.pairs[:at]]
    first = asked.pairs[0][0]
    is_joined = shape("PERSON AND PERSON").search(wording.lead) or (
        wording.right and wording.right.value == "mine"
    )
    if not any(asked.asker in pair for pair in asked.pairs) and len(askers) == 1:
        is_inverted = shape("BE NAME").search(wording.lead)
        asked.asker = first if isinstance(first, str) and not (is_joined or is_inverted) else None
    if shape("PERSON BE? (PART|NUMBER) END").search(wording.lead):
        asked.trouble = "A question cannot ask how much higher or lower a card is. Is this what was asked?"
    if wording.right and wording.right.tag == Tag.PART:
        asked.trouble = "A question compares two players' cards. Whose card was it about?"
    return asked


def _askers(wording: Wording, voice: Voice, before: Asked | None, last_name: str | None) -> list[str]:
    token = wording.asker
    earlier = before.asker if before else None
    if token is None:
        is_unsaid = wording.left is None or wording.left.tag in (Tag.THEY, Tag.WE)
        if not (earlier and is_unsaid and earlier != voice.speaker):
            return [voice.speaker]
        return (
            [earlier]
            if wording.lead[:1] == Tag.AND or Tag.AND in wording.lead[:3]
            else [earlier, voice.speaker]
        )
    if token.tag == Tag.THEY:
        others = [
            side for side in (before.pairs[0] if before else ()) if isinstance(side, str) and side != ME
        ]
        return list(dict.fromkeys([*others, last_name or voice.subject or ANYONE]))
    if wording.may_be_hailed:
        return [voice.speaker] if voice.sender or voice.label else [token.value, ME]
    return [token.value if token.tag == Tag.NAME else voice.label or voice.sender or ME]


def _addressee(wording: Wording, voice: Voice, asker: str, last_name: str | None) -> str | None:
    token = wording.addressee
    if token is None:
        return voice.target
    if token.tag == Tag.NAME:
        return str(token.value)
    return last_name if token.tag == Tag.THEY else voice.narrator(asker)


def _pairs(
    wording: Wording, voice: Voice, asker: str, addressee: str | None, last_name: str | None
) -> list[tuple[Side, Side]]:
    """The two cards. One is the asker's, which settles most pronouns."""
    narrator, teller = voice.narrator(asker), asker in (ME, voice.sender)
    is_reported = Tag.IF in wording.lead and wording.asker is not None and not teller and asker != voice.label
    left, right = _named(wording.left), _named(wording.right)
    left_tag, right_tag = (token.tag if token else None for token in (wording.left, wording.right))
    other = addressee or ANYONE
    if left and right:
        return [(left, right)]
    if left_tag == Tag.YOU:
        return [(addressee or (ANYONE if teller else narrator), right or asker)]
    if left:
        if left == asker:
            return [(left, narrator if right_tag == Tag.SELF else other)]
        if right_tag == Tag.SELF and is_reported:
            return [(left, asker), (left, narrator)]
        if right_tag == Tag.YOU and not teller:
            return [(left, addressee or narrator)]
        # "Ana higher? yes" may ask about Ana, or be asked about her.
        return [(left, asker)] if right_tag or Tag.BE in wording.lead else [(asker, left), (left, asker)]
    if left_tag == Tag.SELF and right == asker:
        return [(narrator, asker)]
    if left_tag == Tag.SELF and is_reported:
        return [(asker, right), (narrator, right)] if right else [(narrator, asker)]
    if (
        left_tag == Tag.SELF
        and wording.left
        and wording.left.value == "me"
        and not teller
        and Tag.BE not in wording.lead
    ):
        if right or right_tag == Tag.SELF:
            return [(asker, right or narrator), (narrator, right or asker)]
    if left_tag == Tag.THEY and (
        teller or right == asker or (right_tag == Tag.SELF and addressee and not is_reported)
    ):
        is_both = (
            right_tag is None and wording.left is not None and wording.left.value == "any" and not teller
        )
        return [(addressee or last_name or ANYONE, right or asker)] if not is_both else [(asker, other)]
    if right:
        return [(asker, right)]
    if right_tag == Tag.SELF:
        return [(asker, narrator if asker != ME else other)] if left_tag or asker != ME else [(other, asker)]
    if addressee:
        pairs: list[tuple[Side, Side]] = [(asker, addressee)]
        is_bare = not (
            wording.asker or left_tag or right_tag or voice.target or {Tag.ASK, Tag.TO} & set(wording.lead)
        )
        return [*pairs, (addressee, asker)] if is_bare else pairs
    if right_tag == Tag.THEY and last_name and last_name != asker:
        return [(asker, last_name)]
    if not teller and not right_tag and wording.asker is None:
        # Under "Ana:", a question that names nobody is most likely mine, about her.
        return [(narrator, asker), (asker, narrator)]
    return [(asker, ANYONE)]


def _named(token: Token | None) -> Side | None:
    if token and token.tag == Tag.CARD:
        return token.value[0]  # type: ignore[no-any-return]
    return token.value if token and token.tag in (Tag.NAME, Tag.WORD) else None
