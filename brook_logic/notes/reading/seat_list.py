"""The list of seats: `me, Ana 7S, Mary Jo nine of diamonds, Cy red`."""

import re

from brook_logic._support.card_spelling import RANK_SPELLINGS, SUIT_SPELLINGS
from brook_logic.notes.problems import LineError, is_control, quoted
from brook_logic.notes.reading.card_notes import cards_described
from brook_logic.notes.reading.names import CARD_WORDS
from brook_logic.notes.reading.words import vocabulary, words
from brook_logic.notes.records import ME

LONGEST_NAME = 60

_QUOTES = '"“”'
_JOINERS = vocabulary("has had holds held with is was")
# Were these taken for part of a name, "Cy not red" would seat somebody called "Cy not" with a red card.
_NOT_IN_A_NAME = _JOINERS | vocabulary(
    "not non isn isnt wasn wasnt never no nor neither except but or of either maybe perhaps probably prob "
    "possibly likely think than above below over under higher lower least most guess guesses guessed won "
    "said says ? ! ~ ≠ ¬ = : / + < >"
)
_SURNAMES = vocabulary("Ha Sa Da Ca St")
_VAGUE = vocabulary("low high small big face picture royal court something")
_NUMBERED = vocabulary("player seat")


def entries(text: str) -> list[str]:
    """The list cut at its separators, but not inside quotes."""
    text = text.replace("，", ",").replace("；", ";").replace("、", ",")
    marks = ",;" if "," in text or ";" in text else "\t|"
    if not any(mark in text for mark in marks + _QUOTES):
        text = _with_separators(text)
    found, entry, in_quotes = [], "", False
    for letter in text:
        in_quotes ^= letter in _QUOTES
        if letter in marks and not in_quotes:
            found.append(entry)
            entry = ""
        else:
            entry += letter
    found = [" ".join(entry.split()) for entry in (*found, entry) if entry.replace(".", "").strip()]
    if found and found[-1][0] not in _QUOTES and {"and", "&"}.intersection(found[-1].lower().split()):
        found[-1:] = filter(None, re.split(r"(?i)(?:^| )(?:and|&) ", found[-1]))
    return found


def _with_separators(text: str) -> str:
    """A list with arrows or slashes for commas, or with nothing but names and whole cards in turn."""
    if len(pieces := re.split(r"\s(?:/|-+>|→)\s", text)) > 2:
        return "|".join(pieces)
    pieces = text.split()
    seats = [pieces.pop(0)] if len(pieces) % 2 and pieces[0].lower() == ME else []
    names, cards = pieces[::2], pieces[1::2]
    if len(names) == len(cards) > 1 and all(map(_looks_like_a_card, cards)) and "".join(names).isalpha():
        return "|".join([*seats, *map(" ".join, zip(names, cards, strict=True))])
    return text


def name_and_card(entry: str) -> tuple[str, str]:
    """An entry's name, and the text of its card, which may be empty or may be no card at all."""
    if entry[0] in _QUOTES:
        for end in range(2, len(entry)):
            if entry[end] in _QUOTES:
                return entry[1:end].strip(), entry[end + 1 :]
    name, colon, card = entry.replace("：", ":").partition(":")
    if colon and name.strip():
        return name.strip(), card
    cuts = _cuts(entry)
    # The longest ending that describes a card is the card.
    cut = next((cut for cut in cuts if cards_described(words(entry[cut:]))), len(entry))
    # What looks like the start of a card ends the name, even if it is a mistake.
    mistake = next((at for at in cuts if at < cut and _starts_a_card(entry[at:cut], entry[cut:])), cut)
    name, card = _without_joiner(entry[:mistake]), entry[mistake:]
    if mistake < cut and _is_joiner(card.split()[0]):
        card = card.strip().partition(" ")[2]
    return name, card


def check_entry(entry: str, name: str, card: str) -> None:
    """Refuse an entry whose name may hold some of a card, or whose card some of a name."""
    if entry[0] in _QUOTES or ":" in entry:
        return
    said, shown, fix = words(name), quoted(entry), 'Put the name in quotes if it is meant, as in "Ana K" 7S.'
    whole = cards_described(words(entry))
    if (whole and len(whole) == 1) or (said and said[0][0].isdigit() and _looks_like_a_card(name.split()[0])):
        raise LineError(f'{shown} begins with a card. Write the name and then its card, as in "Ana 7S".')
    if len(said) > 1 and said[0] == ME:
        raise LineError(f'{shown} is not one seat. Put a comma after "me", or its card, as in "me, Ana 7S".')
    if re.search(r"[^\W\d]{2}\d+[cdhsCDHS]$|[♣♦♥♠\U0001f0a0-\U0001f0ff]", name) and not card.strip():
        raise LineError(f"{shown} has no space between the name and the card. {fix}")
    *first_names, last = name.split()
    if first_names and not card and len(last) == 2 and last.isupper() and not name.isupper():
        raise LineError(f"in {shown}, {quoted(last)} is not a card. Write one such as QH or 10S. {fix}")
    if first_names and not card and (last.lower() in _VAGUE or (last.islower() and name[0].isupper())):
        raise LineError(
            f"in {shown}, {quoted(last)} could be a surname or part of a card. For a card that is partly "
            f"known, write 7?, ?H, red or ?. {fix}"
        )
    if card.endswith(" ?") and card[:-1].strip().isalpha() and card.istitle() and len(card) > 5:
        raise LineError(
            f"in {shown}, {quoted(card[:-1])} could be a surname or part of a card. Leave out the ?. {fix}"
        )
    letter = card.strip(" .")
    if len(letter) == 1 and letter.isalpha() and said != (ME,) and cards_described(words(letter)):
        partly = f"{letter}?" if letter.lower() in RANK_SPELLINGS else f"?{letter}"
        raise LineError(
            f'in {shown}, "{letter}" could be an initial or part of a card. Write "{name} {partly}". {fix}'
        )
    if not cards_described(words(card)) and _holds_another_seat(card):
        raise LineError(
            f'{shown} is not one name and one card. Put commas between seats: "me, Ana 7S, Ben 9D".'
        )


def seat_name(text: str) -> str:
    """The name as the report will show it."""
    name = " ".join(text.split())
    if not words(name) or any(map(is_control, name)):
        raise LineError(f"{quoted(text)} is not a name. Use letters, as in Ana.")
    if len(name) > LONGEST_NAME:
        raise LineError(f"{quoted(name)} is too long for a name. The limit is {LONGEST_NAME} characters.")
    return ME if words(name) in ((ME,), (ME, "."), ("myself",)) else name


def _cuts(entry: str) -> list[int]:
    """The places at which a card could begin."""
    start = 1
    first, _, rest = entry.partition(" ")
    if first.lower() in _NUMBERED and rest.partition(" ")[0].isdigit():
        start = len(first) + 2
    places = range(start, min(len(entry), 3 * LONGEST_NAME))
    return [at for at in places if entry[at] in " =(-–" or (entry[at] == "?" and " " not in entry[:at])]


def _starts_a_card(piece: str, card: str) -> bool:
    """Whether this piece from the end of a name belongs rather to the card that follows it."""
    first = (piece.split() or [""])[0]
    said = words(first)
    if not piece.startswith(" ") or not said or _is_joiner(piece):
        return False
    if said[0] in _NOT_IN_A_NAME and (said[0].isalpha() or len(said) == 1):
        return first not in ("No", "Won") or not card
    if _looks_like_a_card(first):
        return True
    described = cards_described(words(card)) if card else None
    is_whole = described is not None and len(described) == 1
    core = next((word for word in said if word.isalnum() and (len(word) > 1 or word.isdigit())), None)
    if len(said) > 1 and core and cards_described((core,)) and not (is_whole and first.istitle()):
        return True  # Such as "!red", "7+" or "7S/8S", but not the surname King-Smith.
    # "Ana K 7S" has an initial, but "Ana 7 red" and "Ana queen of harts" have cards.
    is_part = said[0].isdigit() or said[0] in CARD_WORDS or said[0].removesuffix("s") in RANK_SPELLINGS
    following = words(piece)[1:2]
    return is_part and (not is_whole or following == ("of",) or any(w in SUIT_SPELLINGS for w in following))


def _looks_like_a_card(word: str) -> bool:
    described = cards_described(words(word))
    if described and len(described) == 1:
        return word not in _SURNAMES
    has_digit = len(word) <= 4 and any(map(str.isdigit, word)) and not word.isdigit()
    return has_digit or any(c in "♣♦♥♠♧♢♡♤" or "🂠" <= c <= "🃿" for c in word)


def _holds_another_seat(card: str) -> bool:
    pieces = card.split()
    has_cards = sum(map(_looks_like_a_card, pieces)) > 1
    return has_cards and any(
        piece.isalpha() and piece.lower() not in _NOT_IN_A_NAME for piece in pieces[1:-1]
    )


def _is_joiner(text: str) -> bool:
    return text.strip().lower() in _JOINERS or not text.strip(" =-–")


def _without_joiner(name: str) -> str:
    first, _, last = name.strip().rpartition(" ")
    return first if first and _is_joiner(last) else name.strip()
