"""Words whose part depends on the words beside them."""

import re
from dataclasses import replace

from brook_logic.notes.reading.lexicon import Tag, has, shape
from brook_logic.notes.reading.tokens import Token, tags_of

ALSO_WORDS = {"as", "ah", "ad", "ha", "da", "sa", "ca", "th", "st", "ct"}
"""Cards, as these letters spell them."""
_OTHER_FACE = re.compile(r" (colou?r|suit|parity)\b", re.IGNORECASE)
_AS_AS = re.compile(r"\b[Aa]s [a-z]{3,9} as\b")
_COUNT = re.compile(r"(?i)(?<![\w.])(\d\d?|two|three|four|five|six|few|many|these|those) $")
_ONE_PERSON = (
    "<NAME> OPEN (IT BE)? (SELF|YOU) CLOSE | SELF OPEN <NAME> CLOSE"  # Sam (me)
    "| THEY (OPEN|PAUSE) <NAME> (CLOSE|PAUSE (?=BE))"  # he (Ben)
    "| <NAME> (PAUSE? YOU (?=HOLD|BE? CARD) | THEY (?=HOLD CARD))"  # Ana, you had
    "| <NAME> OPEN [^CARD PART TERM WON GUESS CLOSE]{3,12} CLOSE (?=MARK? CARD)"  # Ana (who came late) 7S
    "| SELF WORD? <NAME>"  # my sister Ana
)
_SPELLED_OUT = "TERM (NAME|HOLD|BE|ASK|WORD|COMMON|MARK){0,5} (?=TERM)"  # The same thing as Ana, higher
# Ana is higher than me (her question)
_WHOSE_QUESTION = "(TERM PERSON | PERSON BE (TERM|OR)+) <OPEN (SELF|THEY) ASK? CLOSE> (?!QUERY|ANSWER)"
_WE_TWO = (
    "WE <BE? (TERM OR?)+> PAUSE? SO? (THEY AND SELF | SELF AND THEY) (?!SAY|ASK|BE|HOLD|GUESS)"  # her and me
)
_ARROW = "PERSON <TERM> PERSON MARK* (BE|IF|TERM+ (?!NAME|SELF|TERM) [^NAME SELF]{0,3} (QUERY|ANSWER|YOU))"


def condensed(tokens: list[Token]) -> list[Token]:
    """With each person and each relation said once, and a ">" between two players seen to be an arrow."""
    for found in _last_first(_ONE_PERSON, tokens):
        words = [token.word for token in tokens[found.start() : found.end()]]
        # "My sister Ana" is one person, and "Ana (mine)" and "asked me Ana" are not.
        if words[0] == "my" or not (has(found[0], "^SELF [^OPEN]") or words[1:] == ["(", "mine", ")"]):
            tokens[found.start() : found.end()] = [tokens[found.start(found.lastindex or 0)]]
    for found in _last_first(_SPELLED_OUT, tokens):
        if tokens[found.start()].value == "again":
            del tokens[found.start() : found.end()]
    for found in _last_first("(?<=.) OPEN SELF BE NAME CLOSE", tokens):
        del tokens[found.start() : found.end()]  # "(I'm Sam)" has done its work in the survey.
    for found in _last_first(_WHOSE_QUESTION, tokens):
        if (owner := tokens[found.start(1) + 1]).value == "mine" or owner.word == "her":
            del tokens[slice(*found.span(1))]
    for found in _last_first(_WE_TWO, tokens):
        we, pair = tokens[found.start()], tokens[found.end() - 3 : found.end()]
        moved = [replace(token, start=we.start, end=we.end) for token in pair]
        tokens[found.start() : found.end()] = moved + tokens[slice(*found.span(1))]
    for found in shape(_ARROW).finditer(tags_of(tokens)):
        if (arrow := tokens[found.start(1)]).word == ">":  # "Ana > me: same suit?"
            arrow.tag = Tag.TO
    return tokens


def _last_first(pattern: str, tokens: list[Token]) -> list[re.Match[str]]:
    """The matches in an order that lets each be replaced without moving those still to come."""
    return list(shape(pattern).finditer(tags_of(tokens)))[::-1]


def retag(text: str, tokens: list[Token], at: int) -> None:
    token = tokens[at]
    if token.word in ALSO_WORDS and token.tag == Tag.CARD and not _is_a_card(text, tokens, at):
        token.tag = Tag.FILLER
    elif token.word == "n" and at and _is_and(tokens[at - 1 : at + 2 : 2]):
        token.tag = Tag.AND
    elif token.word == ">" and at and _is_arrow(tokens, at):
        token.tag = Tag.PAUSE
    elif token.word == "=" and at and _is_a_relation(tokens, at):
        token.tag, token.value = Tag.TERM, "same"
    elif token.word == "*" and at and _corrects_a_card(text, tokens, at):
        token.tag, token.value = Tag.FIX, "sure"
    elif token.word == "at least" and has(tags_of(tokens[at + 1 : at + 2]), "ASK|SAY"):
        token.tag = Tag.FILLER
    elif token.word in ("qs", "go") and _means_questions(text, tokens, at):
        token.tag = Tag.ASK
    elif token.word in ("hang on", "hold on") and has(tags_of(tokens[max(at - 2, 0) : at]), "AND PAUSE? END"):
        token.tag = Tag.FILLER
    elif token.word == "club" and at and tokens[at - 1].word not in ("a", "some", "the", "black"):
        token.tag = Tag.COMMON
    elif token.word in ("other", "another") and _OTHER_FACE.match(text, token.end):
        token.tag, token.value = Tag.TERM, "different"
    elif token.word == "/" and tags_of(tokens[at + 1 : at + 2]) == Tag.CARD:
        # It joins a name to its card in "Ana/7S", and not in "9D Ana/7S Ben".
        before = tags_of(tokens[max(at - 3, 0) : at])
        is_joined = has(before, "(NAME|WORD) END") and not has(before, "CARD (COLON|TO)? . END")
        token.tag = Tag.COLON if is_joined else token.tag


def _means_questions(text: str, tokens: list[Token], at: int) -> bool:
    """As in "my go", "4 Qs", and "Qs" at the head of a list. Elsewhere that is the queen of spades."""
    if tokens[at].word == "go":
        return bool(at) and tokens[at - 1].word in ("my", "'s")
    token, before = tokens[at], tags_of(tokens[max(at - 2, 0) : at])
    is_counted = text[token.end - 1] == "s" and _COUNT.search(text, max(token.start - 12, 0), token.start)
    is_a_label = has(tags_of(tokens[at + 1 : at + 5]), "^COLON (?!CARD | (NAME|WORD) (PAUSE|END))")
    return bool(is_counted) or (is_a_label and Tag.CARD not in before)


def _is_a_relation(tokens: list[Token], at: int) -> bool:
    """As "=" is in "higher or =" and "Ana = me? no", and not in "suit me = Ana? no"."""
    before, after = tags_of(tokens[max(at - 3, 0) : at]), tags_of(tokens[at + 1 : at + 5])
    is_answered = has(after, "^(NAME|WORD|SELF) (QUERY|MARK)* ANSWER")
    return tokens[at - 1].tag == Tag.OR or (is_answered and has(before, "(?<!TERM) (NAME|WORD|SELF) END"))


def _corrects_a_card(text: str, tokens: list[Token], at: int) -> bool:
    """As the star does in "4H *4D"."""
    is_attached = re.match(r" \*\w", text[tokens[at].start - 1 : tokens[at].end + 1])
    return bool(is_attached) and text.count("*") == 1 and tags_of(tokens[at - 1 : at + 2]) == 2 * Tag.CARD


def _is_and(sides: list[Token]) -> bool:
    """As "n" is in "7S n 9D" and "me n him"."""
    return tags_of(sides) == 2 * Tag.CARD or (
        [side.value for side in sides] == ["me", "me"] and sides[0].tag != sides[1].tag
    )


def _is_arrow(tokens: list[Token], at: int) -> bool:
    """As it is in "same suit > yes" and "Ana > asked"."""
    before, after = tags_of(tokens[max(at - 6, 0) : at]), tags_of(tokens[at + 1 : at + 2])
    return after == Tag.ASK or (after == Tag.ANSWER and has(before, "TERM [^ANSWER]* END"))


def _is_a_card(text: str, tokens: list[Token], at: int) -> bool:
    """The word "as" is the ace of spades in "Wei as", and not in "same suit as Wei"."""
    token, before = tokens[at], tags_of(tokens[max(at - 4, 0) : at])
    after = "".join(later.tag for later in tokens[at + 1 : at + 4])
    in_capitals = text[token.start : token.end].isupper()
    if token.word == "as":
        if not in_capitals and _AS_AS.search(text, max(token.start - 13, 0), token.end + 13):
            return False  # "As near as".
        if has(before, "FIX PAUSE? END") and has(after, "^(NAME|WORD)"):
            return False  # "Sorry, as Ben".
        if has(before, "TERM (PERSON|WORD|BE|PAUSE)? END") or has(after, "^TERM"):
            return in_capitals and not text.isupper() and not has(after, "^(PERSON|WORD|TERM)")
    is_led = has(before, "[^PAUSE COLON STOP TERM SO COMMON AND OR TO] (MARK|AND|TO)* END")
    ends = has(after, "^(END|MARK|STOP|AND|OR|CARD|OUTCOME|ANSWER|WON|GUESS|FIX|. (MARK|HOLD)? CARD)")
    ends = ends or text[token.end :].lstrip().startswith(("<-", "*", "_"))
    return in_capitals or (ends and is_led) or text.strip() in ("as", "ah", "ad")
