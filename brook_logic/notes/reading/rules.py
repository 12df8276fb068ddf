# ruff: noqa: E501
"""House rules, which hold for the whole file wherever they stand."""

import re
from dataclasses import replace

from brook_logic.house_rules import HouseRules
from brook_logic.notes.reading.ledger import Ledger
from brook_logic.notes.reading.pieces import Piece

_OFF = r"(?:\bno|\bnot?|n['’]t|without)(?: \w+)?[ -]{0}|{0}\W*(?:is |was )?(?:off|no\b|false|not\b|n['’]t|banned)"
_SWITCHES = {
    "overhearing": r"over[ -]?he\w?r(?:ing)?\b",
    "referee": "(?:a )?referee",
    "only_standard_questions": "(?:only standard questions|standard questions only|only the seven(?! of))",
    "overtime_for_all": "overtime for all",
}
_OWN_ANSWERS = re.compile(r"only (?:\w+ ){0,3}own (?:questions|answers)|own (?:questions|answers) only")
_COUNTS = {"laps": "laps?", "cards_to_win": "cards? to win"}
_NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}
_ABOUT_RULES = re.compile(r"rule|over[ -]?he|\blaps\b|own (?:q|a)|\baces?\b", re.IGNORECASE)
_ACES_HIGH = re.compile(r"(?<!not )\baces? (?:are |is |were |counts? |= ?)?(?:as )?(?:high\b|14)")


class RuleBook:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._set: dict[str, bool | int] = {}

    @property
    def rules(self) -> HouseRules:
        return replace(HouseRules(), **self._set)  # type: ignore[arg-type]

    def without_rules(self, piece: Piece) -> Piece:
        """Note the rules that the piece sets, and return the rest of it."""
        if not _ABOUT_RULES.search(piece.text):
            return piece
        text, found = " ".join(piece.text.lower().split()), {}
        is_labeled = bool(re.match(r"\W*(house )?rules?\b", text))
        if high := _ACES_HIGH.search(text):
            self._ledger.unclear(
                piece.line, high[0], "is not a rule of Brook, where aces are low. Judge it with aces low?"
            )
        for name, words in _SWITCHES.items():
            if re.search(words, text) and (is_labeled or name == "overhearing"):
                found[name] = not re.search(_OFF.format(words), text)
        if _OWN_ANSWERS.search(text) and (is_labeled or "count" in text):
            found["overhearing"] = False
        for name, words in _COUNTS.items():
            number = re.search(rf"\b(\d{{1,3}}|{'|'.join(_NUMBERS)}) {words}|{words}\W+(\d{{1,3}})\b", text)
            if number and is_labeled and (count := _NUMBERS.get(number[1]) or int(number[1] or number[2])):
                found[name] = count  # type: ignore[assignment]
        for name, value in found.items():
            if self._set.setdefault(name, value) != value:
                advice = "goes against an earlier rule, and house rules hold for the whole file. Keep the earlier one?"
                self._ledger.unclear(piece.line, piece.text, advice)
        is_all_rules = found and len(text) < 120 and not re.search(r"\d[cdhs♣♦♥♠]|\?|guess|won| of ", text)
        return piece._replace(text="") if is_all_rules else piece
