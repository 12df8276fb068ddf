"""Questions, their answers, and the short notation for both: `me > Ana yes`."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from brook_logic._support.arguments import listed, wrong_kind
from brook_logic.cards import ALL, Card
from brook_logic.errors import QuestionError
from brook_logic.relations import BUILT_IN, Relation, RelationLike, relation_named, relations_by_name

QuestionLike: TypeAlias = "Question | str"
AnswerLike: TypeAlias = "tuple[Question | str, bool]"


@dataclass(frozen=True, slots=True, init=False, repr=False)
class Question:
    """The asker's question about how their own card relates to the target's.

    >>> Question("Ana", ">", "Ben").sentence
    "Is my card higher than Ben's?"
    """

    asker: str
    relation: Relation
    target: str

    def __init__(self, asker: str, relation: RelationLike, target: str) -> None:
        if not isinstance(asker, str) or not isinstance(target, str):
            seat = target if isinstance(asker, str) else asker
            raise wrong_kind(seat, 'A question takes the names of seats, as in Question("me", ">", "Ana")')
        if asker == target:
            raise QuestionError(
                f'"{asker} {relation} {target}" compares a card with itself. Ask about another seat.'
            )
        object.__setattr__(self, "asker", asker)
        object.__setattr__(self, "relation", relation_named(relation))
        object.__setattr__(self, "target", target)

    @staticmethod
    def parse(
        text: QuestionLike, seats: Collection[str] = (), relations: Iterable[Relation] = ()
    ) -> Question:
        """Read `asker relation target`. Given `seats`, both names must be among them."""
        if isinstance(text, Question):
            question = text
        elif isinstance(text, str):
            question = _read_question(text.strip(), seats, relations_by_name(relations))
        else:
            has_one = isinstance(getattr(text, "question", None), Question)
            fix = "Use its .question" if has_one else 'Write one as text, such as "me > Ana"'
            raise QuestionError(f"{text!r} is not a question. {fix}.")
        for seat in (question.asker, question.target):
            if seats and seat not in seats:
                raise QuestionError(
                    f'"{question}": nobody called "{seat}" is seated. The seats are {", ".join(seats)}.'
                )
        return question

    def other_than(self, seat: str) -> str | None:
        """The seat whose card is compared with this seat's. None if the question is about two others."""
        if seat == self.asker:
            return self.target
        return self.asker if seat == self.target else None

    @property
    def sentence(self) -> str:
        """The question as its asker says it."""
        theirs = "yours" if self.target.lower() in ("me", "you") else f"{self.target}'s"
        return f"Is my card {self.relation.phrase} {theirs}?"

    def __str__(self) -> str:
        return f"{self.asker} {self.relation.name} {self.target}"

    def __repr__(self) -> str:
        return f"Question({self.asker!r}, {self.relation.name!r}, {self.target!r})"


class _Pair(NamedTuple):
    question: Question
    yes: bool


class Answer(_Pair):
    """A question, and whether it got a yes."""

    __slots__ = ()

    def __new__(cls, question: QuestionLike, yes: bool) -> Answer:
        if not isinstance(question, Question):
            question = Question.parse(question)
        if yes not in (True, False):
            raise QuestionError(f'"{question}": the answer is True for yes or False for no, not {yes!r}.')
        return tuple.__new__(cls, (question, bool(yes)))

    @staticmethod
    def parse(answer: AnswerLike, seats: Collection[str] = ()) -> Answer:
        """Read a pair such as `("me > Ana", True)`."""
        if not isinstance(answer, (tuple, list)) or len(answer) != 2:
            raise QuestionError(f'{answer!r} is not an answer. Write a pair, such as ("me > Ana", True).')
        question = Question.parse(answer[0], seats)
        if isinstance(answer, Answer) and answer.question is question and isinstance(answer.yes, bool):
            return answer
        return Answer(question, answer[1])

    @property
    def word(self) -> str:
        return "yes" if self.yes else "no"

    def flipped(self) -> Answer:
        """The same question with the other answer."""
        return Answer(self.question, not self.yes)

    def fits(self, askers_card: Card, targets_card: Card) -> bool:
        """Whether these two cards would get this answer."""
        return bool(self.question.relation.holds(askers_card, targets_card)) == self.yes

    def allows(self, seat: str, other_card: Card) -> int:
        """The mask of the cards that `seat` could hold, if the question's other seat holds `other_card`."""
        relation = self.question.relation
        masks = relation.askers if seat == self.question.asker else relation.targets
        return masks[other_card] if self.yes else ALL ^ masks[other_card]

    def __str__(self) -> str:
        return f"{self.question} {self.word}"

    def __repr__(self) -> str:
        return f"Answer({self.question!r}, {self.yes})"


def read_answers(answers: Iterable[AnswerLike], seats: Collection[str]) -> tuple[Answer, ...]:
    pairs = listed(answers, 'answers= is a list of pairs, such as [("Ana > Ben", True)]')
    return tuple([Answer.parse(pair, seats) for pair in pairs])


def _read_question(text: str, seats: Collection[str], relations: dict[str, Relation]) -> Question:
    # A name may hold spaces, or even a relation's name, so try every place where a relation could stand.
    for pattern in (r"\S+", r"[<>=≤≥]+"):
        readings = [
            (text[: found.start()].strip(), relations[found[0]], text[found.end() :].strip())
            for found in re.finditer(pattern, text)
            if found[0] in relations and found.start() > 0 and found.end() < len(text)
        ]
        seated = [reading for reading in readings if reading[0] in seats and reading[2] in seats]
        if len(seated or readings) == 1:
            return Question(*(seated or readings)[0])
        if readings:
            raise QuestionError(
                f'"{text}" can be read in more than one way. Use Question(asker, relation, target).'
            )
    raise QuestionError(
        f'"{text}" is not a question. Write the asker, a relation and the target, as in "me > Ana". '
        f"The relations are {', '.join(BUILT_IN)}. "
        "For one of your own, use Question(asker, relation, target)."
    )
