# ruff: noqa: E501, SIM102
"""From a round's questions, as they were worded, to its answers. What is unsaid or said twice becomes a doubt."""

from collections.abc import Iterator
from itertools import product

from brook_logic.cards import Card
from brook_logic.house_rules import HouseRules
from brook_logic.notes.problems import refusal
from brook_logic.notes.read_back import describe_answer
from brook_logic.notes.reading.facts import ANYONE, Amendment, Asked, Fact, Heard, Side
from brook_logic.notes.reading.ledger import LEAVE_OUT, Ledger, Option
from brook_logic.notes.reading.questions import ANY_SENSE, MIRRORED
from brook_logic.notes.reading.seating import Seating
from brook_logic.notes.records import ME, MOST_ANSWERS, NotedAnswer, Seat
from brook_logic.notes.writing import write_answer
from brook_logic.questions import Question

_MOST_READINGS = 16


class Answers:
    def __init__(self, seating: Seating, seats: list[Seat], rules: HouseRules, ledger: Ledger) -> None:
        self._seating, self._rules, self._ledger = seating, rules, ledger
        self._names = [seat.name for seat in seats]
        self._holders = {seat.card: seat.name for seat in seats if seat.card}
        self._is_plain_form = bool(seating.listed)
        self._noted: list[NotedAnswer] = []

    def read(self, facts: list[Fact]) -> tuple[NotedAnswer, ...]:
        questions = [fact for fact in facts if isinstance(fact, Asked)]
        if len(questions) > MOST_ANSWERS:
            message = f"this round is over the limit of {MOST_ANSWERS} answers. Is a round's heading missing?"
            raise refusal(message, questions[MOST_ANSWERS].line)
        _share_out_listed_answers(questions)
        # Where no question at all has an answer, the notes list what was found to be true.
        are_findings = not any(asked.heard or asked.is_question for asked in questions)
        are_findings &= len(questions) > 1 or not self._seating.listed
        for fact in facts:
            if isinstance(fact, Asked):
                self._add(fact, are_findings)
            elif isinstance(fact, Amendment):
                self._amend(fact)
        return tuple(self._noted)

    def _add(self, asked: Asked, are_findings: bool) -> None:
        pairs, answers = list(self._pairs(asked)), self._answers(asked, are_findings)
        senses = asked.senses or ANY_SENSE
        readings = [
            self._noted_answer(asked, first, relation, second, None if yes is None else yes != is_opposite)
            for (first, second), (relation, is_opposite), yes in product(pairs, senses, answers)
        ]
        if not self._rules.overhearing:
            readings = [sure for noted in readings for sure in _with_either_asker(noted)]
        readings = list(dict.fromkeys(readings))
        is_musing = asked.is_musing and not asked.heard and not are_findings
        is_unheld = any(isinstance(side, Card) and side not in self._holders for side in asked.pairs[0])
        is_open = (
            is_unheld or bool(asked.trouble) or not asked.senses or not 0 < len(readings) <= _MOST_READINGS
        )
        noted: NotedAnswer | None = readings[0] if readings else None
        if len(readings) != 1 or is_open or is_musing:
            options: list[Option[NotedAnswer | None]] = [
                (describe_answer(noted), write_answer(noted), noted) for noted in readings[:_MOST_READINGS]
            ]
            if is_musing or is_open or len(pairs) > 2:
                options.insert(0 if is_musing or is_open else len(options), LEAVE_OUT)
            question = asked.trouble or (
                "Is this an answer that was given, or your own reasoning?" if is_musing
                else "Whose two cards does this compare?" if len(pairs) != 1 or is_unheld
                else "What does this compare?" if len(senses) > 1
                else "What was the answer?" if len(answers) > 1
                else "Who asked this? With no overhearing, that matters."
            )  # fmt: skip
            noted = self._ledger.ask(asked.line, asked.text, question, options, is_open and not is_musing)
        elif not asked.heard and not asked.is_statement and noted and noted.yes is not None:
            self._ledger.assume(asked.line, asked.text, "was true")
        if noted and asked.is_correction:
            self._withdraw(noted, asked)
        self._noted += [noted] if noted else []

    def _pairs(self, asked: Asked) -> Iterator[tuple[str, str]]:
        def seats(side: Side) -> list[str]:
            seat = self._holders.get(side) if isinstance(side, Card) else self._seating[side]
            return (
                [seat]
                if seat in self._names and seat
                else self._names
                if side == ANYONE or isinstance(side, Card)
                else []
            )

        for left, right in asked.pairs:
            yield from (
                (first, second) for first in seats(left) for second in seats(right) if first != second
            )

    def _answers(self, asked: Asked, are_findings: bool) -> list[bool | None]:
        """What the answer to the relation itself may be, with any "not" taken out."""
        corrected = max((at for at, heard in enumerate(asked.heard) if heard.is_correction), default=0)
        heard = asked.heard[corrected:]
        firm = list(dict.fromkeys(one.yes for one in heard if one.is_firm))
        said: list[bool | None] = firm or list(
            dict.fromkeys([*(one.yes for one in heard), None, *[True, False] * bool(heard)])
        )
        if not heard and (asked.is_statement or (are_findings and not asked.is_in_table)):
            said = [True]
        elif not heard and not (asked.ends_the_piece and (asked.is_in_table or self._is_plain_form)):
            said = [None, True, False] if asked.is_question else [True, False, None]
        if asked.is_negated and heard and False in said:
            return [False, True]  # In English, a "no" to "not higher?" can go either way.
        if (
            asked.is_negated
            and heard
            and asked.is_question
            and asked.text[:5].lower() in ("isn't", "isn’t", "aren'", "aren’")
        ):
            return [True, False]
        return [yes if yes is None else yes != asked.is_negated for yes in said]

    def _noted_answer(self, asked: Asked, first: str, relation, second: str, yes: bool | None) -> NotedAnswer:  # type: ignore[no-untyped-def]
        asker = self._seating[asked.asker] if asked.asker else None
        if asker == second:
            return NotedAnswer(Question(second, MIRRORED.get(relation, relation), first), yes, asked.line)
        return NotedAnswer(Question(first, relation, second), yes, asked.line, asker == first)

    def _withdraw(self, noted: NotedAnswer, asked: Asked) -> None:
        """Take out the earlier answer that this one corrects."""
        same = [old for old in self._noted if noted.question in (old.question, _turned(old).question)]
        about = {noted.question.asker, noted.question.target}
        near = same or [
            old
            for old in self._noted
            if about == {old.question.asker, old.question.target} or old is self._noted[-1]
        ]
        wrong: NotedAnswer | None = near[-1] if same else None
        if near and not same:
            options: list[Option[NotedAnswer | None]] = [
                ("It is one more question", write_answer(noted), None)
            ]
            options += [
                (
                    f'It replaces "{write_answer(old)}"',
                    f"{write_answer(noted)}, in place of line {old.line}",
                    old,
                )
                for old in near[-4:]
            ]
            wrong = self._ledger.ask(asked.line, asked.text, "Does this replace an earlier answer?", options)
        if wrong:
            self._noted.remove(wrong)

    def _amend(self, amendment: Amendment) -> None:
        named = {self._seating[name] for name in amendment.names if name != ME}
        places = [
            at
            for at, old in enumerate(self._noted)
            if named <= {old.question.asker, old.question.target} and old.yes != amendment.yes
        ]
        options: list[Option[int | None]] = []
        for at in reversed(places[-_MOST_READINGS:]):
            new = self._noted[at]._replace(yes=amendment.yes)
            options.append((describe_answer(new), f"correction: {write_answer(new)}", at))
        place = self._ledger.ask(
            amendment.line,
            amendment.text,
            "Which answer does this correct?",
            [*options, LEAVE_OUT],
            not options,
        )
        if place is not None:
            self._noted[place] = self._noted[place]._replace(yes=amendment.yes)


def _turned(noted: NotedAnswer) -> NotedAnswer:
    asker, relation, target = noted.question.asker, noted.question.relation, noted.question.target
    return noted._replace(question=Question(target, MIRRORED.get(relation, relation), asker))


def _with_either_asker(noted: NotedAnswer) -> list[NotedAnswer]:
    sure = noted._replace(asker_is_sure=True)
    return [noted] if noted.asker_is_sure else [sure, _turned(sure)]


def _share_out_listed_answers(questions: list[Asked]) -> None:
    """Three questions and then three answers go together in order."""
    for at, asked in enumerate(questions):
        heard: list[Heard] = asked.heard
        waiting = questions[max(at + 1 - len(heard), 0) : at]
        if len(waiting) == len(heard) - 1 > 0 and not any(one.heard or one.is_statement for one in waiting):
            if not any(one.is_correction for one in heard):
                for question, answer in zip([*waiting, asked], heard, strict=True):
                    question.heard = [answer]
