"""The rulings that a table may change."""

from dataclasses import dataclass, fields

from brook_logic.errors import TableError


@dataclass(frozen=True, slots=True, kw_only=True)
class HouseRules:
    """The defaults are the usual game."""

    overhearing: bool = True
    """Whether an answer to somebody else's question counts for me too."""
    only_standard_questions: bool = False
    """Whether relations other than the seven standard ones are illegal."""
    overtime_for_all: bool = True
    """Whether everybody plays overtime, or only those who reached `cards_to_win`."""
    cards_to_win: int = 4
    laps: int = 2
    referee: bool = False
    """Whether somebody without a card answers, so that two can play."""

    def __post_init__(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            if field.type is bool and not isinstance(value, bool):
                raise TableError(f"The house rule {field.name} is True or False, not {value!r}.")
            if field.type is int and (type(value) is not int or value < 1):
                raise TableError(f"The house rule {field.name} is a whole number from 1 up, not {value!r}.")


USUAL_RULES = HouseRules()
