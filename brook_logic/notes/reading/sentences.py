"""A question and its answer in somebody's own words.

Every way to divide the line into speaker, subject, relation, target and answer is tried. The line is
accepted only if all that work mean the same.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from brook_logic._support.wording import listing
from brook_logic.notes.problems import LineError, quoted
from brook_logic.notes.reading.answers import MARKS, read_answer
from brook_logic.notes.reading.first_person import Doubt, Side, settled, turned
from brook_logic.notes.reading.names import THEIRS, Names, after_possessive
from brook_logic.notes.reading.phrases import RELATION_WORDS, Phrase, read_relation, read_split_relation
from brook_logic.notes.reading.voices import OPENERS, Voice, voices, without_answerer
from brook_logic.notes.reading.words import Words, trimmed, vocabulary
from brook_logic.notes.records import ME
from brook_logic.questions import Question

_MINE = vocabulary("mine my i im myself")
_TOWARD = vocabulary("vs v versus to -> -->")
_TOGETHER = vocabulary("and & + /")
_LONGEST_RELATION = 16
_QUOTED_IF = re.compile(r'["“„«](?:if|whether)\b', re.IGNORECASE)


class Reading(NamedTuple):
    question: Question
    yes: bool | None
    asker_is_sure: bool
    awaits_answer: bool
    """Whether nothing follows the question, so that the next line may answer it."""

    def __str__(self) -> str:
        return f"{self.question} {'?' if self.yes is None else 'yes' if self.yes else 'no'}"


class Sentence:
    """One line, to be read as a question.

    `poster` is the note-taker's seat, if they posted it in a chat under that seat's name. `narrator` is the
    note-taker's seat by any name, if the line is surely theirs.
    """

    def __init__(
        self, text: str, said: Words, names: Names, poster: str | None = None, narrator: str | None = None
    ) -> None:
        self.text, self.said, self.names, self._poster = text, said, names, poster
        self._narrator, self._in_table = narrator, False
        # The furthest that any attempt got, and what it wanted there, for the message if none succeeds.
        self.stuck_at, self.wanted = 0, "subject"
        self.objection: LineError | None = None

    def read(self, voice: Voice | None = None) -> Reading | None:
        """The line's one meaning, or None if it has none. A table's row gives the `voice`."""
        self._in_table = voice is not None
        openings = [voice] if voice else [Voice(self._poster, 0), *voices(self.said, self.names)]
        readings = {found[:2]: found for opening in openings for found in self._readings(opening)}
        if len(readings) > 1:
            both = listing((f'"{reading}"' for reading in list(readings.values())[:4]), "or")
            raise LineError(f"{quoted(self.text)} could mean {both}. Write the one that you mean, in full.")
        return next(iter(readings.values()), None)

    def _readings(self, voice: Voice) -> Iterator[Reading]:
        for first, is_asked in self._subjects(voice):
            self._reach(first.end, "relation")
            for phrase, second, end, is_ordered in self._comparisons(voice, first.end):
                answer = without_answerer(self.said[end:], self.names)
                try:
                    yes = read_answer(answer, self.text, phrase.is_likeness)
                except LineError as error:
                    if end >= self.stuck_at:
                        self.stuck_at, self.wanted, self.objection = end, "answer", error
                    continue
                subject, target = self._settled(voice, first, second)
                is_bare = not trimmed(answer, MARKS | {"?"})
                is_unclear = phrase.negated and (yes is False or is_bare or (is_asked and yes))
                if yes is not None and phrase.opposite != phrase.negated:
                    yes = not yes
                if voice.speaker and (subject.in_doubt or target.in_doubt):
                    raise self._about(Doubt(voice.speaker, subject, phrase, target, yes), bool(is_unclear))
                self._check_pronouns(voice, subject, target)
                question, sure = self._question(voice.speaker, subject, phrase, target, is_asked)
                if is_unclear:
                    raise LineError(about_negation(self.text, question))
                sure &= is_ordered or voice.start > 0
                yield Reading(question, yes, sure, is_bare and not phrase.opposite)

    def _comparisons(self, voice: Voice, start: int) -> Iterator[tuple[Phrase, Side, int, bool]]:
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

    def _subjects(self, voice: Voice) -> Iterator[tuple[Side, bool]]:
        """Each possible subject, and whether a word such as "is" comes before it."""
        speaker, start = voice.speaker, voice.start
        self._reach(start, "subject")
        if speaker and (start or speaker != self._poster):
            yield Side(speaker, start, is_mine=True), False
        yield from ((side, False) for side in self._sides(voice, start))
        opener, following = (*self.said[start : start + 2], "", "")[:2]
        if opener in OPENERS:
            self._reach(start + 1, "subject")
            for side in self._sides(voice, start + 1):
                # "Am I" is never Ida.
                if side.is_mine or following != "i":
                    yield side, True

    def _sides(self, voice: Voice, start: int) -> Iterator[Side]:
        said, speaker = self.said, voice.speaker
        word, owner = said[start] if start < len(said) else "", speaker or self.names.me
        if owner and word in _MINE:
            end = start + 3 if said[start : start + 3] == ("i", "'", "m") else start + 1
            # "Ana asked if mine was" is not in Ana's words, or not surely.
            in_doubt = voice.is_reported and speaker != self._narrator
            yield Side(owner, after_possessive(said, end), is_mine=True, in_doubt=in_doubt)
        if voice.other and word in voice.words_for_other:
            yield Side(voice.other, after_possessive(said, start + 1), is_pronoun=True)
        elif speaker and voice.is_reported and word in THEIRS:
            yield Side(speaker, after_possessive(said, start + 1), is_mine=True, is_pronoun=True)
        is_in_doubt = word == ME and speaker not in (None, ME)
        if speaker and is_in_doubt:
            yield Side(speaker, after_possessive(said, start + 1), in_doubt=True)
        for seat, end in self.names.at(said, start):
            if not (is_in_doubt and end == start + 1):
                yield Side(seat, after_possessive(said, end))

    def _settled(self, voice: Voice, subject: Side, target: Side) -> tuple[Side, Side]:
        """The two sides, with a doubt only on the one that could be the narrator's card, if any."""
        if subject.end == voice.start and target.is_mine and not target.is_pronoun:
            # In "Ana asked same suit as mine", Ana's card is already the unspoken subject.
            return subject, target._replace(in_doubt=voice.speaker not in (ME, self._narrator))
        if subject.in_doubt and target.in_doubt and target.is_mine and not subject.is_mine:
            return subject, target._replace(in_doubt=False)
        is_quoted = _QUOTED_IF.search(self.text)
        return (subject, target) if is_quoted else settled(voice, self._narrator, subject, target)

    def _about(self, doubt: Doubt, is_negated: bool) -> LineError:
        if is_negated:
            return LineError(
                f'{quoted(self.text)} has a "not" in the question, which leaves the answer unclear. '
                "Write it without."
            )
        if doubt.speaker == self._narrator:
            return LineError(self.names.not_seated(ME))
        side = doubt.target if doubt.target.in_doubt else doubt.subject
        word = next(word for word in reversed(self.said[: side.end]) if word in _MINE or word == ME)
        shown = {"i": "I", "im": "I", "my": "my card"}.get(word, word)
        return LineError(doubt.message(shown, self.names, self._narrator, self._in_table))

    def _check_pronouns(self, voice: Voice, subject: Side, target: Side) -> None:
        """A pronoun is clear only if one card is the speaker's and the other is not."""
        has_pronoun = subject.is_pronoun or target.is_pronoun
        if has_pronoun and [subject.seat, target.seat].count(voice.speaker or "") != 1:
            raise LineError(
                f"{quoted(self.text)} does not say whose cards are compared. "
                'Name both players, with the asker first, as in "Ana > me yes".'
            )

    def _question(
        self, speaker: str | None, subject: Side, phrase: Phrase, target: Side, is_asked: bool
    ) -> tuple[Question, bool]:
        """The question from its asker's side, and whether the line leaves no doubt who that is."""
        if subject.seat == target.seat:
            raise LineError(
                f"{quoted(self.text)} compares the card of {subject.seat} with itself. "
                "Name two different seats."
            )
        as_written = Question(subject.seat, phrase.relation, target.seat)
        if target.is_mine and not (speaker or is_asked):
            return as_written, False  # "Ana > mine" has the short form's order, but either could say it.
        if target.is_mine or (speaker == target.seat and speaker != self._poster):
            return turned(as_written), is_asked or (target.is_mine and speaker is not None)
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
