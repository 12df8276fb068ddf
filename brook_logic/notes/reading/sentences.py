"""A question and its answer in somebody's own words.

Every way to divide the line into speaker, subject, relation, target and answer is tried. The line is
accepted only if all that work mean the same.
"""

from collections.abc import Iterator
from typing import NamedTuple

from brook_logic.notes.problems import LineError, quoted
from brook_logic.notes.reading.answers import MARKS, read_answer
from brook_logic.notes.reading.names import THEIRS, Names, after_possessive
from brook_logic.notes.reading.phrases import RELATION_WORDS, Phrase, read_relation, read_split_relation
from brook_logic.notes.reading.voices import OPENERS, Voice, voices, without_answerer
from brook_logic.notes.reading.words import Words, trimmed, vocabulary
from brook_logic.notes.records import ME
from brook_logic.questions import Question
from brook_logic.relations import AT_LEAST, AT_MOST, HIGHER, LOWER
from brook_logic.wording import listing

_FROM_THE_OTHER_SIDE = {HIGHER: LOWER, LOWER: HIGHER, AT_LEAST: AT_MOST, AT_MOST: AT_LEAST}
_MINE = vocabulary("mine my i im myself")
_TOWARD = vocabulary("vs v versus to -> -->")
_TOGETHER = vocabulary("and & + /")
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
    is_pronoun: bool = False


class Sentence:
    """One line, to be read as a question. `poster` is the note-taker's seat, if they posted it in a chat."""

    def __init__(self, text: str, said: Words, names: Names, poster: str | None = None) -> None:
        self.text, self.said, self.names, self._poster = text, said, names, poster
        # The furthest that any attempt got, and what it wanted there, for the message if none succeeds.
        self.stuck_at, self.wanted = 0, "subject"
        self.objection: LineError | None = None

    def read(self, voice: Voice | None = None) -> Reading | None:
        """The line's one meaning, or None if it has none. Give `voice` if it is known from elsewhere."""
        openings = [voice] if voice else [Voice(self._poster, 0), *voices(self.said, self.names)]
        readings = {found[:2]: found for opening in openings for found in self._readings(opening)}
        if len(readings) > 1:
            both = listing((f'"{reading}"' for reading in list(readings.values())[:4]), "or")
            raise LineError(f"{quoted(self.text)} could mean {both}. Write the one that you mean, in full.")
        return next(iter(readings.values()), None)

    def _readings(self, voice: Voice) -> Iterator[Reading]:
        for subject, is_asked in self._subjects(voice):
            self._reach(subject.end, "relation")
            for phrase, target, end, is_ordered in self._comparisons(voice, subject.end):
                answer = without_answerer(self.said[end:], self.names)
                try:
                    yes = read_answer(answer, self.text, phrase.is_likeness)
                except LineError as error:
                    if end >= self.stuck_at:
                        self.stuck_at, self.wanted, self.objection = end, "answer", error
                    continue
                self._check_pronouns(voice, subject, target)
                question, sure = self._question(voice.speaker, subject, phrase, target, is_asked)
                is_bare = not trimmed(answer, MARKS | {"?"})
                if phrase.negated and (yes is False or is_bare or (is_asked and yes)):
                    raise LineError(about_negation(self.text, question))
                if yes is not None and phrase.opposite != phrase.negated:
                    yes = not yes
                sure &= is_ordered or voice.start > 0
                yield Reading(question, yes, sure, is_bare and not phrase.opposite)

    def _comparisons(self, voice: Voice, start: int) -> Iterator[tuple[Phrase, _Side, int, bool]]:
        """Each relation and target after the subject, their end, and whether the subject is the asker."""
        said = self.said
        for phrase, end in relations_at(said, start):
            self._reach(end, "target")
            yield from ((phrase, target, target.end, True) for target in self._sides(voice, end))
        for end in _ends_of_relations(said, start):
            # The rest of a relation can follow its target only if more than the answer does.
            for target in self._sides(voice, end) if len(said) > end + 1 else ():
                for last in _ends_of_relations(said, target.end):
                    if split := read_split_relation(said[start:end], said[target.end : last]):
                        yield split, target, last, True
        if start < len(said) and said[start] in _TOWARD | _TOGETHER:
            for target in self._sides(voice, start + 1):
                for phrase, end in relations_at(said, target.end + (said[target.end :][:1] == (":",))):
                    if not phrase.is_symmetric:
                        continue  # "Me vs Ana: higher" does not say which of the two is.
                    yield phrase, target, end, said[start] in _TOWARD

    def _subjects(self, voice: Voice) -> Iterator[tuple[_Side, bool]]:
        """Each possible subject, and whether a word such as "is" comes before it."""
        speaker, start = voice.speaker, voice.start
        self._reach(start, "subject")
        if speaker and (start or speaker != self._poster):
            yield _Side(speaker, start, is_mine=True), False
        yield from ((side, False) for side in self._sides(voice, start))
        opener, following = (*self.said[start : start + 2], "", "")[:2]
        if opener in OPENERS:
            self._reach(start + 1, "subject")
            for side in self._sides(voice, start + 1):
                # "Am I" is never Ida.
                if side.is_mine or following != "i":
                    yield side, True

    def _sides(self, voice: Voice, start: int) -> Iterator[_Side]:
        said, speaker = self.said, voice.speaker
        word, owner = said[start] if start < len(said) else "", speaker or self.names.me
        if owner and word in _MINE:
            end = start + 3 if said[start : start + 3] == ("i", "'", "m") else start + 1
            yield _Side(owner, after_possessive(said, end), is_mine=True)
        if voice.other and word in voice.words_for_other:
            yield _Side(voice.other, after_possessive(said, start + 1), is_pronoun=True)
        elif speaker and voice.is_reported and word in THEIRS:
            yield _Side(speaker, after_possessive(said, start + 1), is_mine=True, is_pronoun=True)
        for seat, end in self.names.at(said, start):
            if said[start:end] == (ME,) and speaker not in (None, ME):
                raise LineError(
                    f'{speaker} is speaking, so "me" could be {speaker} or the note-taker. Write "mine" for '
                    f'{speaker}\'s card, or use the short form, as in "{speaker} > me yes".'
                )
            yield _Side(seat, after_possessive(said, end))
        if word == ME and speaker and not self.names.me:
            raise LineError(f'"me" could be {speaker} or the note-taker. Write "mine" for {speaker}\'s card.')

    def _check_pronouns(self, voice: Voice, subject: _Side, target: _Side) -> None:
        """A pronoun is clear only if one card is the speaker's and the other is not."""
        has_pronoun = subject.is_pronoun or target.is_pronoun
        if has_pronoun and [subject.seat, target.seat].count(voice.speaker or "") != 1:
            raise LineError(
                f"{quoted(self.text)} does not say whose cards are compared. "
                'Name both players, with the asker first, as in "Ana > me yes".'
            )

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
        if target.is_mine and not (speaker or is_asked):
            return as_written, False  # "Ana > mine" has the short form's order, but either could say it.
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


def relations_at(said: Words, start: int) -> Iterator[tuple[Phrase, int]]:
    """Each relation that could begin at this word, and where it would end."""
    for end in _ends_of_relations(said, start):
        if phrase := read_relation(said[start:end]):
            yield phrase, end


def _ends_of_relations(said: Words, start: int) -> Iterator[int]:
    # A colon after a name makes a speaker, and the rules for "me" then differ.
    if said[start : start + 1] == (":",):
        return
    for end in range(start + 1, min(start + _LONGEST_RELATION, len(said)) + 1):
        if said[end - 1] not in RELATION_WORDS:
            return
        yield end


def about_negation(text: str, question: Question) -> str:
    return (
        f'{quoted(text)} has a "not" in the question, which leaves the answer unclear. '
        f'Write "{question} yes" if the card is {question.relation.phrase} the other, or "{question} no" if '
        "it is not."
    )
