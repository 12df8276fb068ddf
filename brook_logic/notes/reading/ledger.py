"""The account of all that did not plainly become a fact: doubts, assumptions and text passed over."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from brook_logic.notes.problems import NotesError, Problem, printable, quoted, refusal
from brook_logic.notes.records import Doubt, Reading, Remark

Meaning = TypeVar("Meaning")
Option = tuple[str, str, Meaning]
"""A reading's label, what to write for it, and what it means to the code that asks."""

LEAVE_OUT = ("Leave it out", "", None)
_MOST_DOUBTS = 1000
_MOST_PASSED_OVER = 100_000


class Ledger:
    def __init__(self, chosen: Mapping[str, int]) -> None:
        self._chosen = chosen
        self.doubts: dict[str, Doubt] = {}
        self.assumptions: list[Remark] = []
        self.passed_over: list[Remark] = []

    def ask(
        self, line: int, text: str, question: str, options: Sequence[Option[Meaning]], is_open: bool = False
    ) -> Meaning:
        """The meaning that the user chose. Until they have, note the doubt and take the first."""
        readings = tuple(Reading(label, write) for label, write, _ in options)
        doubt = Doubt(line, printable(text), question, readings, is_open=is_open)
        place = self._chosen.get(doubt.key)
        if isinstance(place, int) and 0 <= place < len(options):
            return options[place][2]
        self.doubts[doubt.key] = doubt
        if len(self.doubts) >= _MOST_DOUBTS:
            enough = f"that makes {_MOST_DOUBTS:,} doubts, so reading stopped. Is this the right file?"
            raise NotesError([Problem(line, enough)], self.doubts.values())
        return options[0][2]

    def unclear(self, line: int, text: str, advice: str) -> None:
        """Words that matter to the game, but have no reading."""
        self.ask(line, text, advice, [LEAVE_OUT], is_open=True)

    def assume(self, line: int, text: str, meaning: str) -> None:
        self.assumptions.append(Remark(line, f"{quoted(text)} {meaning}."))

    def pass_over(self, line: int, text: str) -> None:
        self.passed_over.append(Remark(line, printable(text)))
        if len(self.passed_over) > _MOST_PASSED_OVER:
            raise refusal(f"that makes {_MOST_PASSED_OVER:,} lines that say nothing of a round.", line)
