"""Lines that frame the play: a round's heading, labels within it, and the house rules."""

from dataclasses import replace

from brook_logic._support.card_spelling import RANK_NAMES
from brook_logic.house_rules import HouseRules
from brook_logic.notes.problems import LineError, quoted
from brook_logic.notes.reading.words import Words, as_typed, trimmed, vocabulary

_ORNAMENTS = vocabulary("# - = : , . ! ; | ( ) [ ] ~")
_NUMBERS = {name: number for number, name in enumerate(("one", *RANK_NAMES[1:10]), 1)}
_ORDINALS = {"first": 1, "1st": 1, "second": 2, "2nd": 2, "third": 3, "3rd": 3}
_RULES = {
    "overhearing": ("overhearing", "overhear", "over hearing"),
    "referee": ("referee", "a referee"),
    "only_standard_questions": ("only standard questions", "standard questions only", "only the seven"),
    "overtime_for_all": ("overtime for all",),
}
_WAYS_TO_SET = {
    True: ("{}", "{} on", "{} yes", "{} true", "{} allowed", "with {}"),
    False: ("no {}", "{} off", "{} no", "{} false", "{} not allowed", "without {}"),
}
_COUNTS = {"lap": "laps", "laps": "laps", "cards to win": "cards_to_win", "card to win": "cards_to_win"}


def read_heading(said: Words) -> tuple[int | None, bool] | None:
    """A heading's number, if it has one, and whether it says "overtime". None for any other line."""
    if len(said) > 100:
        return None
    parts = [word for word in said if word not in _ORNAMENTS]
    overtime = "overtime" in parts
    match [word for word in parts if word != "overtime"]:
        case [] | ["round"] if overtime:
            return None, True
        case ["round" | "rd" | "r", word] if number_in(word) is not None:
            return number_in(word), overtime
        case [word, "round"] if word in _ORDINALS:
            return _ORDINALS[word], overtime
        case [word] if word[0] == "r" and number_in(digits := word.removeprefix("round").removeprefix("r")):
            return (number_in(digits), overtime) if digits.isdecimal() else None
    return None


def read_section(said: Words) -> tuple[str, Words] | None:
    """For a label such as "Lap 2" or "Guesses:", the kind of entries under it, and any that follow it."""
    said = trimmed(said, _ORNAMENTS - {"(", ")"})
    end = next((at for at, word in enumerate(said) if word in (":", "-")), len(said))
    match [word for word in said[:end] if word not in _ORNAMENTS]:
        case ["cards" | "guesses" as kind]:
            return kind, said[end + 1 :]
        case ["questions"] | ["questions", "and", "answers"]:
            return "questions", said[end + 1 :]
        case ["lap", word] | [word, "lap"] if number_in(word) or word in _ORDINALS:
            return "questions", said[end + 1 :]
    return None


def number_in(word: str) -> int | None:
    return int(word) if word.isdecimal() and len(word) < 10 else _NUMBERS.get(word)


class RuleBook:
    """The house rules that the notes have set so far."""

    def __init__(self) -> None:
        self._set: dict[str, bool | int] = {}

    @property
    def rules(self) -> HouseRules:
        return replace(HouseRules(), **self._set)  # type: ignore[arg-type]

    def add(self, said: Words, text: str) -> None:
        """Read a list such as "no overhearing, 3 laps"."""
        for item in " ".join("," if word in (";", "and") else word for word in said).split(","):
            parts = tuple(word for word in item.split() if word not in _ORNAMENTS)
            if parts in ((), ("usual",), ("standard",), ("default",), ("normal",), ("none",)):
                continue
            name, value = _read_rule(parts, text)
            if self._set.setdefault(name, value) != value:
                raise LineError(
                    "this goes against an earlier rule, and house rules hold for the whole file. "
                    "Keep one, or put the rounds in separate files."
                )


def _read_rule(parts: Words, text: str) -> tuple[str, bool | int]:
    for name, spellings in _RULES.items():
        for value, forms in _WAYS_TO_SET.items():
            if any(" ".join(parts) == form.format(spelling) for form in forms for spelling in spellings):
                return name, value
    for word, rest in ((parts[0], parts[1:]), (parts[-1], parts[:-1])):
        if (number := number_in(word)) and " ".join(rest) in _COUNTS:
            return _COUNTS[" ".join(rest)], number
    raise LineError(
        f'{quoted(as_typed(parts, text))} is not a house rule. Write "no overhearing", or a number of laps, '
        'as in "3 laps".'
    )
