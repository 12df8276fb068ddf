"""From a round's questions, as they were worded, to its answers. What is unsaid or said twice is a doubt."""

from dataclasses import replace
from itertools import product, zip_longest

from brook_logic.cards import Card
from brook_logic.house_rules import HouseRules
from brook_logic.notes.problems import refusal
from brook_logic.notes.read_back import describe_answer
from brook_logic.notes.reading.facts import MIRRORED, UNSAID, Asked, Fact, Mood, Sense, Side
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
        self._seating, self._rules, self._ledger = seating, rules, ledger
        self._cards = {seat.name: seat.card for seat in sorted(seats, key=lambda seat: seat.name != ME)}
        cardless = [seat.name for seat in seats if not seat.card]
        self._me = cardless[0] if len(cardless) == 1 else ME
        self._noted: list[NotedAnswer] = []
        self._are_findings = self._is_all_about_me = False

    def read(self, facts: list[Fact]) -> tuple[NotedAnswer, ...]:
        questions = [fact for fact in facts if isinstance(fact, Asked)]
        if len(questions) > MOST_ANSWERS:
            message = f"this round is over the limit of {MOST_ANSWERS} answers. Is a round's heading missing?"
            raise refusal(message, questions[MOST_ANSWERS].line)
        questions = _with_answers_shared_out(questions)
        self._are_findings = _are_findings(questions, bool(self._seating.listed))
        seated = [{self._seating[str(side)] or side for side in asked.pairs[0]} for asked in questions]
        self._is_all_about_me = all(pair & {self._me, UNSAID} for pair in seated) and self._me in self._cards
        for asked in (one for whole in questions for one in self._with_correction_apart(whole)):
            if noted := self._settle(asked):
                at = self._place_for(noted, asked)
                self._noted[at : at + 1] = [noted]
        return tuple(self._noted)

    def _with_correction_apart(self, asked: Asked) -> list[Asked]:
        """A bare "*yes" that the cards in sight belie may correct some earlier answer."""
        if len(asked.heard) != 2 or not asked.heard[1].is_correction:
            return [asked]
        if not all(map(self._is_belied, self._readings(asked, self._pairs(asked)))):
            return [asked]
        anybody = replace(
            asked, pairs=[(UNSAID, UNSAID)], senses=[], heard=asked.heard[1:], is_correction=True
        )
        return [replace(asked, heard=asked.heard[:1]), anybody]

    def _settle(self, asked: Asked) -> NotedAnswer | None:
        names = [side for side in asked.pairs[0] if isinstance(side, str) and side != UNSAID]
        if not (asked.heard or self._are_findings or all(self._seating[name] for name in names)):
            self._ledger.pass_over(asked.line, asked.text)
            return None
        pairs = self._pairs(asked)
        every = self._readings(asked, pairs)
        readings = [one for one in every if not (asked.senses and self._is_belied(one))] or every
        is_unanswered = not asked.heard and asked.mood != Mood.STATEMENT
        if is_unanswered and len(readings) > 1 and self._are_answered(readings):
            self._ledger.pass_over(asked.line, asked.text)
            return None
        is_musing = asked.mood == Mood.MUSING and not asked.heard and not self._are_findings
        is_unheld = any(
            isinstance(side, Card) and side not in self._cards.values() for side in asked.pairs[0]
        )
        is_clear = asked.senses or (
            asked.is_correction and len(readings) == 1 and len(pairs) < len(self._cards)
        )
        is_open = bool(asked.trouble or is_unheld) or not (is_clear and 0 < len(readings) <= _MOST_READINGS)
        if len(readings) == 1 and not (is_open or is_musing):
            if len(every) > 1 or (UNSAID in asked.pairs[0] and len(self._cards) > 2):
                self._ledger.assume(asked.line, asked.text, f'was read as "{write_answer(readings[0])}"')
            elif not asked.heard and asked.mood != Mood.STATEMENT and readings[0].yes is not None:
                self._ledger.assume(asked.line, asked.text, "was true")
            return readings[0]
        question, labels = _question(
            asked, readings, is_musing, is_pair_sure=len(pairs) == 1 and not is_unheld
        )
        options: list[Option[NotedAnswer | None]] = [LEAVE_OUT] if is_open or is_musing else []
        prefix = "correction: " if asked.is_correction else ""
        options += [
            (label, prefix + write_answer(one), one) for label, one in zip(labels, readings, strict=True)
        ]
        return self._ledger.ask(asked.line, asked.text, question, options[:_MOST_READINGS], is_open)

    def _readings(self, asked: Asked, pairs: list[tuple[str, str]]) -> list[NotedAnswer]:
        answers = self._answers(asked)
        if asked.is_correction and not asked.senses:  # "Wait, Ana's was a no".
            named = [old for old in reversed(self._noted) if _seats_in(old.question) in map(frozenset, pairs)]
            return self._distinct([old._replace(yes=answers[0]) for old in named if old.yes != answers[0]])
        ways = product(pairs[:_MOST_READINGS], asked.senses or map(Sense, BUILT_IN.values()), answers)
        return self._distinct([self._reading(asked, *way) for way in ways])

    def _pairs(self, asked: Asked) -> list[tuple[str, str]]:
        pairs: list[tuple[str, str]] = []
        for left, right in asked.pairs:
            pairs += product(self._seats_for(left, right, asked), self._seats_for(right, left, asked))
        if len(set(pairs)) == 1 and pairs[0][0] == pairs[0][1]:
            pairs = list(product(pairs[0][:1], self._cards))  # One of the two names is a slip.
        return [pair for pair in dict.fromkeys(pairs) if pair[0] != pair[1]]

    def _seats_for(self, side: Side, facing: Side, asked: Asked) -> list[str]:
        """A player who goes unnamed may be the one who answers, or me if every question is about me."""
        everyone = list(self._cards)
        if isinstance(side, Card):
            return [name for name in everyone if self._cards[name] is side] or everyone
        if side != UNSAID:
            return [name for name in everyone if name == self._seating[side]] or everyone
        asker = self._seating[str(facing)]
        answerer = next((self._seating[heard.by] for heard in asked.heard), None)
        is_mine = self._is_all_about_me and asker not in (None, self._me) and not asked.is_correction
        if asker and answerer in everyone and answerer != asker and not asked.is_correction:
            return [answerer, self._me] if is_mine else [answerer]
        return [self._me] if is_mine else everyone

    def _answers(self, asked: Asked) -> list[bool | None]:
        """What the answer to the relation itself may be, with any "not" taken out."""
        heard = asked.heard[max((at for at, one in enumerate(asked.heard) if one.is_correction), default=0) :]
        said = [one.yes for one in heard if one.is_firm] or [*(one.yes for one in heard), True, False, None]
        if heard and heard[0].yes is not None and not heard[0].is_firm and not heard[0].by:
            said.append(heard[0].yes)  # Later words do not overrule the first answer unasked.
        is_found = self._are_findings and asked.mood == Mood.BARE
        if not heard and (is_found or asked.mood in (Mood.STATEMENT, Mood.MUSING)):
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
        return NotedAnswer(
            question, yes if yes is None else yes != sense.is_opposite, asked.line, asker in pair
        )

    def _distinct(self, readings: list[NotedAnswer]) -> list[NotedAnswer]:
        """Who asked makes a reading of its own only with no overhearing."""
        if not self._rules.overhearing:
            readings = [sure for noted in readings for sure in _with_either_asker(noted)]
        kept: dict[NotedAnswer, None] = {}
        for one in readings:
            is_twin = self._rules.overhearing and one._replace(question=_turned(one.question)) in kept
            kept |= {} if is_twin else {one: None}
        return list(kept)

    def _are_answered(self, readings: list[NotedAnswer]) -> bool:
        """Whether the words only go back over a question that already has its answer."""
        known = {noted.question for noted in self._noted if noted.yes is not None}
        return all(known & {one.question, _turned(one.question)} for one in readings)

    def _is_belied(self, noted: NotedAnswer) -> bool:
        """Whether it is false for two cards in sight, and so not meant if another reading is true."""
        first, second = self._cards[noted.question.asker], self._cards[noted.question.target]
        return bool(first and second and noted.yes not in (None, noted.question.relation(first, second)))

    def _place_for(self, noted: NotedAnswer, asked: Asked) -> int:
        """The end, or the place of the earlier answer that a correction replaces."""
        if not (asked.is_correction and self._noted):
            return len(self._noted)
        write = write_answer(noted)
        options: list[Option[int]] = [("It is one more question", write, len(self._noted))]
        for at, old in reversed(list(enumerate(self._noted))):
            if noted.question in (old.question, _turned(old.question)):
                return at
            if len(options) == 1 or _seats_in(noted.question) == _seats_in(old.question):
                options.append(
                    (f'It replaces "{write_answer(old)}": delete that on line {old.line}', write, at)
                )
        return self._ledger.ask(asked.line, asked.text, "Does this replace an earlier answer?", options[:6])


def _are_findings(questions: list[Asked], has_seat_list: bool) -> bool:
    """Whether the notes list what was found true, so that a bare "same suit as Ana" is one more finding."""
    unanswered = [asked.mood for asked in questions if not asked.heard]
    if len(unanswered) == len(questions) and Mood.QUESTION not in unanswered:
        return len(questions) > 1 or not has_seat_list
    return Mood.STATEMENT in unanswered and len(unanswered) > 1 and not has_seat_list


def _question(
    asked: Asked, readings: list[NotedAnswer], is_musing: bool, is_pair_sure: bool
) -> tuple[str, list[str]]:
    """What to ask about these readings, and a label for each."""
    labels = list(map(describe_answer, readings))
    if asked.trouble or is_musing:
        return asked.trouble or "Is this an answer that was given, or your own reasoning?", labels
    if asked.is_correction and not asked.senses:
        return "Which answer does this correct?", labels
    if len({one.question for one in readings}) == 1 < len(readings):
        return f"{labels[0].rpartition(':')[0]}. What was the answer?", [_WORDS[one.yes] for one in readings]
    if not is_pair_sure:
        return "Whose two cards does this compare?", labels
    if len(asked.senses) != 1:
        return "What does this compare?", labels
    return "Who asked this? With no overhearing, that matters.", labels


def _seats_in(question: Question) -> frozenset[str]:
    return frozenset({question.asker, question.target})


def _turned(question: Question) -> Question:
    return Question(question.target, MIRRORED.get(question.relation, question.relation), question.asker)


def _with_either_asker(noted: NotedAnswer) -> list[NotedAnswer]:
    sure = noted._replace(asker_is_sure=True)
    return [noted] if noted.asker_is_sure else [sure, sure._replace(question=_turned(sure.question))]


def _with_answers_shared_out(questions: list[Asked]) -> list[Asked]:
    """Answers that stand apart from their questions go to them: by number, to all, or else in order."""
    numbered = {asked.number or place: asked for place, asked in enumerate(questions, 1) if asked.senses}
    for at, asked in enumerate(questions):
        heard, first = asked.heard, at
        while first and not questions[first - 1].heard and questions[first - 1].mood != Mood.STATEMENT:
            first -= 1
        waiting = questions[first : at + 1]
        is_apart = len(waiting) > 1 or not asked.senses
        if heard and is_apart and all(one.number in numbered for one in heard):
            asked.heard = []
            for one in heard:
                numbered[one.number or 0].heard.append(one)
        elif len(heard) == 1 and heard[0].is_shared:
            for question in waiting:
                question.heard = list(heard)
        elif 1 < len(heard) <= len(waiting) and not any(one.is_correction for one in heard):
            for question, one in zip(waiting[-len(heard) :], heard, strict=True):
                question.heard = [one]
    return [asked for asked, after in zip_longest(questions, questions[1:]) if not _is_needless(asked, after)]


def _is_needless(asked: Asked, after: Asked | None) -> bool:
    """Whether it has passed on its answer, has no relation and no known answer, or is only said again."""
    if not asked.senses:
        return all(one.yes is None for one in asked.heard) and bool(asked.heard or asked.is_correction)
    is_restated = after and (after.line, after.pairs, after.senses) == (asked.line, asked.pairs, asked.senses)
    return bool(is_restated) and not asked.heard and asked.mood == Mood.QUESTION
