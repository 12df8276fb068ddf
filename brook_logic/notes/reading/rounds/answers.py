"""From a round's questions, as they were worded, to its answers. What is unsaid or said twice is a doubt."""

import re
from itertools import product

from brook_logic.cards import Card
from brook_logic.house_rules import HouseRules
from brook_logic.notes.problems import refusal
from brook_logic.notes.read_back import describe_answer
from brook_logic.notes.reading.facts import ANYONE, LISTENER, MIRRORED, Asked, Fact, Sense, Side
from brook_logic.notes.reading.ledger import LEAVE_OUT, Ledger, Option
from brook_logic.notes.reading.rounds.seating import Seating
from brook_logic.notes.records import ME, MOST_ANSWERS, NotedAnswer, Seat
from brook_logic.notes.writing import write_answer
from brook_logic.questions import Question
from brook_logic.relations import BUILT_IN

_MOST_READINGS = 16
_WORDS = {True: "Yes", False: "No", None: "Not recorded"}


class Answers:
    def __init__(self, seating: Seating, seats: list[Seat], rules: HouseRules, ledger: Ledger) -> None:
        self._seating, self._seats, self._rules, self._ledger = seating, seats, rules, ledger
        self._noted: list[NotedAnswer] = []
        self._cards = {seat.card for seat in seats}
        self._are_findings = False
        cardless = [seat.name for seat in seats if not seat.card]
        self._me = cardless[0] if len(cardless) == 1 else ME
        self._is_all_about_me = False

    def read(self, facts: list[Fact]) -> tuple[NotedAnswer, ...]:
        questions = [fact for fact in facts if isinstance(fact, Asked)]
        if len(questions) > MOST_ANSWERS:
            message = f"this round is over the limit of {MOST_ANSWERS} answers. Is a round's heading missing?"
            raise refusal(message, questions[MOST_ANSWERS].line)
        _share_out_listed_answers(questions)
        # Where no question at all has an answer, the notes list what was found to be true.
        self._are_findings = not any(asked.heard or asked.is_question for asked in questions)
        self._are_findings &= len(questions) > 1 or not self._seating.listed
        seated = [{self._seating[str(side)] or side for side in asked.pairs[0]} for asked in questions]
        is_mine = any(self._seating[one.asker] == self._me for one in questions if LISTENER in one.pairs[0])
        self._is_all_about_me = all(pair & {self._me, LISTENER} for pair in seated) and not is_mine
        for asked in questions:
            if noted := self._settle(asked):
                at = self._place_for(noted, asked)
                self._noted[at : at + 1] = [noted]
        return tuple(self._noted)

    def _settle(self, asked: Asked) -> NotedAnswer | None:
        sides = [(self._seats_for(left), self._seats_for(right)) for left, right in asked.pairs]
        pairs = [pair for lefts, rights in sides for pair in product(lefts, rights) if pair[0] != pair[1]]
        senses, answers = asked.senses or list(map(Sense, BUILT_IN.values())), self._answers(asked)
        readings = [self._reading(asked, *way) for way in product(pairs[:_MOST_READINGS], senses, answers)]
        if asked.is_correction and not asked.senses:  # "Wait, Ana's was a no".
            turned = [(second, first) for first, second in pairs]
            named = [
                old for old in self._noted if (old.question.asker, old.question.target) in pairs + turned
            ]
            readings = [old._replace(yes=answers[0]) for old in reversed(named) if old.yes != answers[0]]
            number = re.search(r"(?i)(?:no\.?|number|question|q|#) ?(\d+)", asked.text)
            if number and (numbered := [r for r in readings if self._is_number(r, int(number[1]))]):
                self._ledger.assume(asked.line, asked.text, f"corrects the answer on line {numbered[0].line}")
                return numbered[0]
        if not self._rules.overhearing:
            readings = [sure for noted in readings for sure in _with_either_asker(noted)]
        readings = list(dict.fromkeys(readings))
        is_musing = asked.is_musing and not asked.heard and not self._are_findings
        is_unheld = bool({side for side in asked.pairs[0] if isinstance(side, Card)} - self._cards)
        is_open = bool(asked.trouble or is_unheld) or not (
            asked.senses and 0 < len(readings) <= _MOST_READINGS
        )
        if len(readings) == 1 and not (is_open or is_musing):
            if LISTENER in asked.pairs[0]:
                self._ledger.assume(
                    asked.line, asked.text, f"was put to {self._me}, like every other question"
                )
            if not asked.heard and not asked.is_statement and readings[0].yes is not None:
                self._ledger.assume(asked.line, asked.text, "was true")
            return readings[0]
        questions = {
            asked.trouble: bool(asked.trouble),
            "Which answer does this correct?": asked.is_correction and not asked.senses,
            "Is this an answer that was given, or your own reasoning?": is_musing,
            "Whose two cards does this compare?": len(pairs) != 1 or is_unheld,
            "What does this compare?": len(senses) > 1,
            "What was the answer?": len(answers) > 1,
            "Who asked this? With no overhearing, that matters.": True,
        }
        prefix = "correction: " * asked.is_correction
        options: list[Option[NotedAnswer | None]] = [LEAVE_OUT] * (is_open or is_musing)
        is_one_question = len({one.question for one in readings}) == 1 < len(readings)
        labels = [_WORDS[one.yes] if is_one_question else describe_answer(one) for one in readings]
        options += [
            (label, prefix + write_answer(one), one) for label, one in zip(labels, readings, strict=True)
        ]
        question = next(question for question, applies in questions.items() if applies)
        if is_one_question and not is_musing:
            question = f"{describe_answer(readings[0]).rpartition(':')[0]}. What was the answer?"
        return self._ledger.ask(asked.line, asked.text, question, options[:_MOST_READINGS], is_open)

    def _is_number(self, noted: NotedAnswer, number: int) -> bool:
        return [old.question for old in self._noted[number - 1 : number]] == [noted.question]

    def _seats_for(self, side: Side) -> list[str]:
        names = sorted((seat.name for seat in self._seats), key=lambda name: name != ME)
        if isinstance(side, Card):
            return [seat.name for seat in self._seats if seat.card is side] or names
        if side == LISTENER:
            return [self._me] if self._is_all_about_me and self._me in names else names
        return [name for name in names if side == ANYONE or name == self._seating[side]]

    def _answers(self, asked: Asked) -> list[bool | None]:
        """What the answer to the relation itself may be, with any "not" taken out."""
        heard = asked.heard[max((at for at, one in enumerate(asked.heard) if one.is_correction), default=0) :]
        said = [one.yes for one in heard if one.is_firm] or [*(one.yes for one in heard), True, False, None]
        if not heard and (asked.is_statement or self._are_findings) and not asked.has_strange_words:
            said = [True]
        elif not heard and asked.ends_the_piece and (asked.shows_no_answer or self._seating.listed):
            said = [None]  # The layout shows that no answer was noted.
        expects_a_yes = asked.text.lower().startswith(("isn", "aren", "wasn"))
        if asked.is_negated and heard and (False in said or expects_a_yes):
            return [False, True]  # In English, a "no" to "not higher?" can go either way.
        return [yes if yes is None else yes != asked.is_negated for yes in dict.fromkeys(said)]

    def _reading(self, asked: Asked, pair: tuple[str, str], sense: Sense, yes: bool | None) -> NotedAnswer:
        asker, question = self._seating[asked.asker], Question(pair[0], sense.relation, pair[1])
        question = _turned(question) if asker == question.target else question
        yes = yes if yes is None else yes != sense.is_opposite
        return NotedAnswer(question, yes, asked.line, asker in pair)

    def _place_for(self, noted: NotedAnswer, asked: Asked) -> int:
        """The end, or the place of the earlier answer that a correction replaces."""
        if not (asked.is_correction and self._noted):
            return len(self._noted)
        pair, write = {noted.question.asker, noted.question.target}, write_answer(noted)
        options: list[Option[int]] = [("It is one more question", write, len(self._noted))]
        for at, old in reversed(list(enumerate(self._noted))):
            if noted.question in (old.question, _turned(old.question)):
                return at
            if len(options) == 1 or pair == {old.question.asker, old.question.target}:
                options.append(
                    (f'It replaces "{write_answer(old)}": delete that on line {old.line}', write, at)
                )
        return self._ledger.ask(asked.line, asked.text, "Does this replace an earlier answer?", options[:6])


def _turned(question: Question) -> Question:
    return Question(question.target, MIRRORED.get(question.relation, question.relation), question.asker)


def _with_either_asker(noted: NotedAnswer) -> list[NotedAnswer]:
    sure = noted._replace(asker_is_sure=True)
    return [noted] if noted.asker_is_sure else [sure, sure._replace(question=_turned(sure.question))]


def _share_out_listed_answers(questions: list[Asked]) -> None:
    """Three questions and then three answers go together in order."""
    for at, asked in enumerate(questions):
        heard, waiting = asked.heard, questions[max(at + 1 - len(asked.heard), 0) : at]
        before = at - 1
        while len(heard) == 1 and heard[0].is_shared and before >= 0 and not questions[before].heard:
            questions[before].heard, before = list(heard), before - 1  # "Yes to both".
        is_listed = len(waiting) == len(heard) - 1 and not any(one.is_correction for one in heard)
        if is_listed and not any(one.heard or one.is_statement for one in waiting):
            for question, answer in zip([*waiting, asked], heard, strict=True):
                question.heard = [answer]
