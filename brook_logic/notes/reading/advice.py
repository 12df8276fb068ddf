"""Why a line is not a question, and what its writer probably wants."""

from difflib import get_close_matches

from brook_logic.cards import is_card
from brook_logic.notes.problems import quoted
from brook_logic.notes.reading.answers import MARKS, NO, YES
from brook_logic.notes.reading.card_notes import cards_described, starts_with_a_card
from brook_logic.notes.reading.names import CARD_WORDS, PRONOUNS
from brook_logic.notes.reading.phrases import RELATION_WORDS
from brook_logic.notes.reading.sentences import Sentence, relations_at
from brook_logic.notes.reading.voices import voices
from brook_logic.notes.reading.words import Words, as_typed, vocabulary
from brook_logic.notes.records import ME

RELATIONS = "The relations are color, suit, parity, rank, >, >=, < and <=."
_TWO_CARDS = "A question compares the asker's card with one other player's"
_KEYWORDS = ("seats", "won", "rules", "guess")
_LOWER = vocabulary("< lower less smaller below")
_ENDS_A_NAME = YES | NO | MARKS | RELATION_WORDS | {"?"}


def advice(sentence: Sentence) -> str:
    """The cause and the fix, for a sentence that had no reading."""
    said, shown = sentence.said, quoted(sentence.text)
    joined = " ".join(said)
    if "( or " in joined or "[ or " in joined or "( = )" in joined:
        strict, loose = ("<", "<=") if _LOWER.intersection(said) else (">", ">=")
        way = "less" if strict == "<" else "greater"
        return (
            f'{shown} could mean "{way} than" or "{way} than or equal to". '
            f"Write {strict} or {loose} between the two names, whichever was asked."
        )
    if said[:1] == ("round",):
        return (
            f"{shown} is not a heading. "
            'Write just "round 2" or "round 2 overtime", and put # before any note.'
        )
    if {"won", "wins"}.intersection(said) and not any(sentence.names.at(("won",), 0)):
        return (
            f'{shown} is not understood. For a card won in this round, end its guess with "right". '
            'List those won before it just under the seats, as in "won: KH, 2C".'
        )
    if "overhearing" in said:
        return f'{shown} is not understood. For that house rule, write "rules: no overhearing".'
    if "between" in said:
        return f'{shown} names three cards. {_TWO_CARDS}: write two lines, such as "me > Ana" and "me < Ben".'
    if {"isn", "isnt", "wasn", "wasnt"}.intersection(said) and sentence.wanted != "answer":
        return f'{shown} has a "not" in the question, which leaves the answer unclear. Write it without.'
    for seat, end in sentence.names.at(said, 0):
        if said[end:] and len(cards := cards_described(said[end:]) or ()) == 1:
            card = next(iter(cards))
            either = f'"{seat} had {card}" or "{seat} guessed {card}"'
            return f"{shown} could be a card or a guess. Write {either}."
    for voice in voices(said, sentence.names):
        for passed_on in voices(said[voice.start :], sentence.names):
            if passed_on.is_reported and passed_on.speaker != voice.speaker:
                return (
                    f"{shown} has two speakers, {voice.speaker} and {passed_on.speaker}. "
                    "Write just the asker, relation, target and answer, with names for both cards."
                )
    rest = said[sentence.stuck_at :]
    if sentence.wanted == "answer" and any(any(relations_at(rest, at)) for at in range(min(len(rest), 12))):
        return f"{shown} goes on after its target. Put one question on each line, and then only its answer."
    if sentence.wanted == "answer" and starts_with_a_card(rest):
        return f"{shown} has a card in the question. Cards go on the seats line, so leave it out here."
    if sentence.wanted == "answer":
        return str(sentence.objection)
    explain = {"subject": _no_subject, "relation": _no_relation, "target": _no_target}[sentence.wanted]
    return explain(sentence, rest)


def _no_subject(sentence: Sentence, rest: Words) -> str:
    shown = quoted(sentence.text)
    if any(relations_at(rest, 0)):
        return f'{shown} does not say who asked. Begin with their name, as in "me > Ana yes".'
    if rest[:1] and rest[0] in PRONOUNS:
        return _which_player(sentence, rest)
    if rest[:1] in (("i",), ("my",), ("mine",)):
        return sentence.names.not_seated(ME)
    close = get_close_matches(rest[0][:20], _KEYWORDS, n=1, cutoff=0.75) if rest[1:2] == (":",) else []
    if close and close[0] != rest[0]:
        return f'{quoted(as_typed(rest[:2], sentence.text))} is not understood. Did you mean "{close[0]}:"?'
    for end in range(1, min(len(rest), 5)):
        if (rest[end] in (":", "guesses", "guessed") and rest[end + 1 :]) or any(relations_at(rest, end)):
            return sentence.names.not_seated(as_typed(rest[:end], sentence.text))
    return _not_understood(shown)


def _no_relation(sentence: Sentence, rest: Words) -> str:
    shown = quoted(sentence.text)
    is_paired = any(sentence.names.at(rest, 1)) and any(any(relations_at(rest, at)) for at in range(2, 6))
    if is_paired and rest[0] not in ("same", "as", "=", "≠"):
        return (
            f"{shown} does not say which card comes first. Put the relation between the names, asker first: "
            '"me > Ana yes".'
        )
    if rest[:1] in (("=>",), ("<-",)) or rest[:2] == ("=", "<"):
        return f"{shown} has its signs the wrong way round, or an arrow. Write >= or <=."
    if {"same", "=", "equal", "equals", "different", "≠", "like"}.intersection(rest[:4]):
        return (
            f"{shown} does not say what is compared. "
            'Write "same color", "same suit", "same parity" or "same rank".'
        )
    if any(word in CARD_WORDS and len(word) > 1 for word in rest[:4]):
        return f'{shown} is about one card alone. {_TWO_CARDS}, as in "me color Ana yes".'
    if any(any(sentence.names.at(rest, start)) for start in range(min(len(rest), 8))):
        return f"{shown} has no relation that is known between the two names. {RELATIONS}"
    return _not_understood(shown)


def _no_target(sentence: Sentence, rest: Words) -> str:
    shown = quoted(sentence.text)
    rest = rest[1:] if rest[:1] in (("a",), ("an",), ("the",)) and len(rest) > 1 else rest
    if not rest or rest[0] in YES | NO | {"?"}:
        return f'{shown} does not say whose card it is compared with. {_TWO_CARDS}, as in "me > Ana yes".'
    if rest[0] in PRONOUNS:
        return _which_player(sentence, rest)
    if rest[0] in ("mine", "my"):
        return sentence.names.not_seated(ME)
    if (not rest[0].isalnum() and rest[0].isascii()) or rest[0] in RELATION_WORDS - CARD_WORDS | {"and"}:
        return f"{shown} has no relation that is known between the two names. {RELATIONS}"
    length = next((n for n in range(1, min(len(rest), 4)) if rest[n] in _ENDS_A_NAME), 1)
    name = as_typed(rest[:length], sentence.text)
    if sentence.names.fitting(rest[:length]):
        return (
            f"{shown} could be about a rank or about a player. {_TWO_CARDS}: "
            f"write just the name, {quoted(name)}."
        )
    if rest[0] in CARD_WORDS or is_card(rest[0]):
        return f"{sentence.names.not_seated(name)} {_TWO_CARDS}, so name the player, not a card."
    return sentence.names.not_seated(name)


def _which_player(sentence: Sentence, rest: Words) -> str:
    word = quoted(as_typed(rest[:1], sentence.text))
    return f'{word} does not say whose card it is. Name the player, as in "Ana > me yes".'


def _not_understood(shown: str) -> str:
    return (
        f'{shown} is not understood. Write a question ("me > Ana yes") or a guess ("guess 8S"), '
        "or put # in front to make it a comment."
    )
