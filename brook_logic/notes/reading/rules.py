"""House rules, which hold for the whole file wherever they stand."""

import re
from typing import Any

from brook_logic.notes.reading.ledger import Ledger
from brook_logic.notes.reading.pieces import Piece
from brook_logic.notes.reading.tagging import NUMBERS

_OFF = (
    r"(?:\bno|\bnot|n['’]t|without)(?: \w+)?[ -]{0}|{0}\W*(?:is |was )?(?:off|no\b|false|not\b|n['’]t|banned)"
)
_SWITCHES = {"overhearing": r"over[ -]?he\w?r(?:ing)?\b", "referee": "(?:a )?referee"}
_SWITCHES |= {
    "only_standard_questions": "(?:standard questions|only the seven)",
    "overtime_for_all": "overtime for all",
}
_COUNTS = {"laps": "laps?", "cards_to_win": "cards? to win"}
_ACES_HIGH = re.compile(r"(?<!not )\baces? (?:are |is |were |counts? |= ?)?(?:as )?(?:high\b(?! or low)|14)")
_ABOUT_RULES = re.compile(r"rule|over[ -]?he|own\s+[qa]|\baces?\b", re.IGNORECASE)


def without_rules(piece: Piece, rules: dict[str, Any], ledger: Ledger) -> Piece:
    """Add the fields of `HouseRules` that the piece sets to `rules`, and return the rest of it."""
    if not _ABOUT_RULES.search(piece.text):
        return piece
    text = " ".join(piece.text.lower().split())
    is_labeled = re.match(r"\W*(house )?rules?\b", text)
    switches = {name: words for name, words in _SWITCHES.items() if is_labeled or name == "overhearing"}
    found: dict[str, Any] = {}
    for name, words in switches.items():
        found |= {name: not re.search(_OFF.format(words), text)} if re.search(words, text) else {}
    if re.search(r"only (\w+ ){0,3}own (questions|answers)", text) and (is_labeled or "count" in text):
        found["overhearing"] = False
    for name, words in _COUNTS.items() if is_labeled else ():
        if number := re.search(rf"\b([1-9]\d?|{'|'.join(NUMBERS)}) {words}|{words}\W+([1-9]\d?)\b", text):
            found[name] = NUMBERS.get(number[1]) or int(number[1] or number[2])
    if high := _ACES_HIGH.search(text):
        ledger.unclear(
            piece.line, high[0], "This is not a rule of Brook, where aces are low. Go on without it?"
        )
    if [name for name, value in found.items() if rules.setdefault(name, value) != value]:
        ledger.unclear(
            piece.line, piece.text, "This goes against an earlier rule. Keep that for the whole file?"
        )
    is_all_rules = found and len(text) < 120 and not re.search(r"\d[cdhs♣♦♥♠]|\?|guess|won| of ", text)
    return piece._replace(text="") if is_all_rules else piece
