"""The rulings that a table may change."""

from dataclasses import dataclass, fields

from brook_logic.errors import TableError
from brook_logic.questions import Question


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

    def counts_for(self, seat: str, question: Question) -> bool:
        """The overhearing rule: whether this seat may use the answer to this question."""
        return self.overhearing or question.asker == seat

    def tells(self, seat: str, question: Question) -> bool:
        """Whether the answer counts for this seat, and is about this seat's card."""
        return self.counts_for(seat, question) and question.other_than(seat) is not None


USUAL_RULES = HouseRules()
NO_OVERHEARING = HouseRules(overhearing=False)


def rules_or_usual(rules: HouseRules | None) -> HouseRules:
    if rules is not None and not isinstance(rules, HouseRules):
        raise TableError(f"rules= takes HouseRules, such as HouseRules(laps=3), not {rules!r}.")
    return USUAL_RULES if rules is None else rules
