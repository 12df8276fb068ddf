"""A question and its answer in somebody's own words.

Every way to divide the line into speaker, subject, relation, target and answer is tried. The line is
accepted only if all that work mean the same.
"""

from collections.abc import Iterator
from typing import NamedTuple

from brook_logic.notes.problems import LineError, quoted
from brook_logic.notes.reading.names import Names, after_possessive
from brook_logic.notes.reading.phrases import MARKS, RELATION_WORDS, Phrase, read_answer, read_relation
from brook_logic.notes.reading.words import Words, trimmed, vocabulary
from brook_logic.notes.records import ME
from brook_logic.questions import Question
from brook_logic.relations import AT_LEAST, AT_MOST, HIGHER, LOWER
from brook_logic.wording import listing

_FROM_THE_OTHER_SIDE = {HIGHER: LOWER, LOWER: HIGHER, AT_LEAST: AT_MOST, AT_MOST: AT_LEAST}
_ASKS = vocabulary("asks asked ask")
_OPENERS = vocabulary("is am was does do if whether")
_MINE = vocabulary("mine my i myself")
_LONGEST_RELATION = 16


class Reading(NamedTuple):
    question: Question
    yes: bool | None
    asker_is_sure: bool
    awaits_answer: bool
    """Whether nothing follows the question, so that the next line may answer it."""

    def __str__(self) -> str:
        return f"{self.question} {'?' if self.yes is None else 'yes' if self.yes else 'no'}"


class _Side(NamedTuple):
    """One of the two cards compared, and the word at which its mention ends."""

    seat: str
    end: int
    is_mine: bool = False


class Sentence:
    """One line, to be read as a question. `poster` is the note-taker's seat, if they posted it in a chat."""

    def __init__(self, text: str, said: Words, names: Names, poster: str | None = None) -> None:
        self.text, self.said, self.names, self._poster = text, said, names, poster
        # The furthest that any attempt got, and what it wanted there, for the message if none succeeds.
        self.stuck_at, self.wanted = 0, "subject"
        self.objection: LineError | None = None

    def read(self, speaker: str | None = None) -> Reading | None:
        """The line's one meaning, or None if it has none. Give `speaker` if it is known from elsewhere."""
        openings = [(speaker, 0)] if speaker else [(self._poster, 0), *speakers(self.said, self.names)]
        readings = {found[:2]: found for who, start in openings for found in self._readings(who, start)}
        if len(readings) > 1:
            both = listing((f'"{reading}"' for reading in list(readings.values())[:4]), "or")
            raise LineError(f"{quoted(self.text)} could mean {both}. Write the one that you mean, in full.")
        return next(iter(readings.values()), None)

    def _readings(self, speaker: str | None, start: int) -> Iterator[Reading]:
        for subject, is_asked in self._subjects(speaker, start):
            self._reach(subject.end, "relation")
            for phrase, end in relations_at(self.said, subject.end):
                self._reach(end, "target")
                for target in self._sides(speaker, end):
                    try:
                        yes = read_answer(self.said[target.end :], self.text)
                    except LineError as error:
                        if target.end >= self.stuck_at:
                            self.stuck_at, self.wanted, self.objection = target.end, "answer", error
                        continue
                    question, sure = self._question(speaker, subject, phrase, target, is_asked)
                    is_bare = not trimmed(self.said[target.end :], MARKS | {"?"})
                    if phrase.negated and (yes is False or is_bare or (is_asked and yes)):
                        raise LineError(about_negation(self.text, question))
                    if yes is not None and phrase.opposite != phrase.negated:
                        yes = not yes
                    yield Reading(question, yes, sure, is_bare and not phrase.opposite)

    def _subjects(self, speaker: str | None, start: int) -> Iterator[tuple[_Side, bool]]:
        """Each possible subject, and whether a word such as "is" comes before it."""
        self._reach(start, "subject")
        if speaker and (start or speaker != self._poster):
            yield _Side(speaker, start, is_mine=True), False
        yield from ((side, False) for side in self._sides(speaker, start))
        opener, following = (*self.said[start : start + 2], "", "")[:2]
        if opener in _OPENERS:
            self._reach(start + 1, "subject")
            for side in self._sides(speaker, start + 1):
                # "Am I" is never Ida.
                if side.is_mine or following != "i":
                    yield side, True

    def _sides(self, speaker: str | None, start: int) -> Iterator[_Side]:
        said, owner = self.said, speaker or self.names.me
        if owner and start < len(said) and said[start] in _MINE:
            yield _Side(owner, after_possessive(said, start + 1), is_mine=True)
        for seat, end in self.names.at(said, start):
            if said[start:end] == (ME,) and speaker not in (None, ME):
                raise LineError(
                    f'{speaker} is speaking, so "me" could be {speaker} or the note-taker. Write "mine" for '
                    f'{speaker}\'s card, or use the short form, as in "{speaker} > me yes".'
                )
            yield _Side(seat, after_possessive(said, end))
        if said[start : start + 1] == (ME,) and speaker and not self.names.me:
            raise LineError(f'"me" could be {speaker} or the note-taker. Write "mine" for {speaker}\'s card.')

    def _question(
        self, speaker: str | None, subject: _Side, phrase: Phrase, target: _Side, is_asked: bool
    ) -> tuple[Question, bool]:
        """The question from its asker's side, and whether the line leaves no doubt who that is."""
        relation = phrase.relation
        if subject.seat == target.seat:
            raise LineError(
                f"{quoted(self.text)} compares the card of {subject.seat} with itself. "
                "Name two different seats."
            )
        as_written = Question(subject.seat, relation, target.seat)
        if target.is_mine or (speaker == target.seat and speaker != self._poster):
            turned = Question(target.seat, _FROM_THE_OTHER_SIDE.get(relation, relation), subject.seat)
            return turned, is_asked or (target.is_mine and speaker is not None)
        if speaker not in (None, subject.seat, self._poster):
            raise LineError(
                f"{speaker} is speaking, but a question is about the asker's own card. "
                f'If {subject.seat} asked, write "{as_written}" and the answer, with no speaker.'
            )
        return as_written, not (is_asked and target.seat == (speaker or ME))

    def _reach(self, position: int, wanted: str) -> None:
        if position > self.stuck_at:
            self.stuck_at, self.wanted = position, wanted


def speakers(said: Words, names: Names) -> Iterator[tuple[str, int]]:
    """Each seat that the line could open with, as in "Ana:" or "Ana asks", and where their words begin."""
    openings = list(names.at(said, 0))
    if names.me and said[:1] == ("i",) and len(said) > 1 and said[1] in _ASKS:
        openings.append((names.me, 1))
    for seat, end in openings:
        start = end + (end < len(said) and said[end] in _ASKS)
        start += said[start : start + 1] in ((":",), ("-",)) or (
            start > end and said[start : start + 1] == (",",)
        )
        if start > end:
            yield seat, start


def relations_at(said: Words, start: int) -> Iterator[tuple[Phrase, int]]:
    """Each relation that could begin at this word, and where it would end."""
    # A colon after a name makes a speaker, and the rules for "me" then differ.
    if said[start : start + 1] == (":",):
        return
    for end in range(start + 1, min(start + _LONGEST_RELATION, len(said)) + 1):
        if said[end - 1] not in RELATION_WORDS:
            return
        if phrase := read_relation(said[start:end]):
            yield phrase, end


def about_negation(text: str, question: Question) -> str:
    return (
        f'{quoted(text)} has a "not" in the question, which leaves the answer unclear. '
        f'Write "{question} yes" if the card is {question.relation.phrase} the other, or "{question} no" if '
        "it is not."
    )
