"""Whose card "me" and "mine" are, in a line about another player's question."""

from typing import NamedTuple

from brook_logic.notes.reading.names import Names
from brook_logic.notes.reading.phrases import Phrase
from brook_logic.notes.reading.voices import Voice
from brook_logic.notes.records import ME
from brook_logic.questions import Question
from brook_logic.relations import AT_LEAST, AT_MOST, HIGHER, LOWER

_FROM_THE_OTHER_SIDE = {HIGHER: LOWER, LOWER: HIGHER, AT_LEAST: AT_MOST, AT_MOST: AT_LEAST}


class Side(NamedTuple):
    """One of the two cards compared, and the word at which its mention ends."""

    seat: str
    end: int
    is_mine: bool = False
    is_pronoun: bool = False
    in_doubt: bool = False
    """A word such as "me" that could be the speaker or the narrator. Until settled, `seat` is the speaker."""


def turned(question: Question) -> Question:
    """The same comparison, as its target would ask it."""
    relation = _FROM_THE_OTHER_SIDE.get(question.relation, question.relation)
    return Question(question.target, relation, question.asker)


def settled(voice: Voice, narrator: str | None, subject: Side, target: Side) -> tuple[Side, Side]:
    """In "Ana asked if hers was higher than mine", Ana is "her", so "mine" is the narrator's."""
    if subject.in_doubt == target.in_doubt or not (narrator and voice.is_narrated):
        return subject, target
    first_person, other = (subject, target) if subject.in_doubt else (target, subject)
    # In "Ana asked Ben if his was higher than mine", "his" may be Ben's and "mine" Ana's.
    if other.seat != voice.speaker or (other.is_pronoun and voice.listener not in (None, narrator)):
        return subject, target
    mine = Side(narrator, first_person.end)
    return (mine, other) if subject.in_doubt else (other, mine)


class Doubt(NamedTuple):
    """A question that was understood but for its "me", and the ways to write what it may mean."""

    speaker: str
    subject: Side
    phrase: Phrase
    target: Side
    yes: bool | None
    """The answer to the relation itself, with any "not" or "different" taken out."""

    def message(self, word: str, names: Names, narrator: str | None, in_table: bool) -> str:
        speaker, comes_first = self.speaker, self.subject.in_doubt and not self.target.in_doubt
        other = (self.target if comes_first else self.subject).seat
        # In a message of somebody else's, "me" would be refused again.
        me = narrator or (names.me and (names.my_name or ME)) or "NAME"

        def fix(asker: str, target: str, is_turned: bool) -> str:
            relation = self.phrase.relation
            relation = _FROM_THE_OTHER_SIDE.get(relation, relation) if is_turned else relation
            # The answer may be on the next line, where it would be to the question as it was asked.
            asked = f"different {relation}" if self.phrase.opposite and self.yes is None else relation
            answer = "?" if self.yes is None else "yes" if self.yes else "no"
            if in_table:
                return (
                    f'write "{asked}" as the question, "{target}" as the target and "{answer}" as the answer'
                )
            return f'write "{asker} {asked} {target} {answer}"'

        cause = f'"{word}" could be {speaker} or the note-taker.'
        place = " as the whole line" if me == ME and not in_table else ""
        if other == speaker:
            place = ", with that player's name for NAME" if me == "NAME" else place
            offer = fix(speaker, me, comes_first)
            return f"{cause} If {speaker} compared with the note-taker's card, {offer}{place}."
        offer = (
            f"If {speaker} compared their own card with {other}'s, {fix(speaker, other, not comes_first)}."
        )
        if in_table or narrator in (None, other, speaker):
            return f"{cause} {offer}"
        return f"{cause} {offer} If the note-taker asked, {fix(me, other, not comes_first)}."
