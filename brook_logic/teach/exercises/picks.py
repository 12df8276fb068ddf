"""Exercises that are answered by pointing: at options, at cards, or at a question."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from brook_logic._support.wording import count, listing
from brook_logic.cards import Card, CardSet, CardsLike
from brook_logic.questions import Question, QuestionLike
from brook_logic.relations import STANDARD, Relation
from brook_logic.solver.explain import why_not
from brook_logic.solver.view import View
from brook_logic.teach.exercises.exercise import RIGHT, UNEXPLAINED, AnswerError, Mark, TextExercise


@dataclass(frozen=True, kw_only=True, eq=False)
class Choice(TextExercise):
    options: Mapping[str, str]
    """Each option's key and its words. Progress files hold the key, so the words are free to change."""
    answer: str | Collection[str]
    """One key; or a collection of keys, and then the student ticks all that apply."""

    @property
    def several(self) -> bool:
        return not isinstance(self.answer, str)

    @property
    def right_answer(self) -> str | Collection[str]:
        return self.answer

    def stored(self, answer: str | Collection[str]) -> str:
        return ",".join(self._keys(answer))

    def written(self, answer: str | Collection[str]) -> str:
        words = [self.options[key] for key in self._keys(answer)]
        are_sentences = all(one.rstrip("*”").endswith((".", "?", "!")) for one in words)
        return (" " if are_sentences else "; ").join(words)

    def _keys(self, answer: str | Collection[str]) -> list[str]:
        """The keys, in the order of the options."""
        keys = set(answer.split(",") if isinstance(answer, str) else answer)
        if not keys <= set(self.options):
            raise AnswerError("Choose from the options first.")
        return [key for key in self.options if key in keys]

    def _mark(self, text: str) -> Mark:
        given, right = set(self._keys(text)), set(self._keys(self.answer))
        if given == right:
            return RIGHT
        if known := self._diagnosis(lambda answer: given == set(self._keys(answer))):
            return known
        if not self.several:
            return Mark(UNEXPLAINED, "Read the other options again, or take a hint.")
        if given < right:
            return Mark("left-some-out", "All that you ticked is right, but there is more.")
        # A mistake that only adds options also explains a student who added just some of them.
        known = self._diagnosis(lambda answer: given | right <= set(self._keys(answer)))
        return known or Mark(UNEXPLAINED, "At least one that you ticked does not belong. Test each in turn.")


@dataclass(frozen=True, kw_only=True, eq=False)
class Prediction(Choice):
    """A choice made once, before a reveal. It earns no marks: being surprised is the point."""


@dataclass(frozen=True, kw_only=True, eq=False)
class PickCards(TextExercise):
    answer: CardSet
    any_one: bool = False
    """Whether the student picks just one card, and any card of `answer` will do."""

    @property
    def right_answer(self) -> CardSet:
        return CardSet(list(self.answer)[:1]) if self.any_one else self.answer

    def stored(self, answer: CardsLike) -> str:
        return " ".join(map(str, CardSet(answer)))

    def written(self, answer: CardsLike) -> str:
        return " ".join(card.symbol for card in CardSet(answer)) or "no card"

    @property
    def solution(self) -> str:
        several = self.any_one and len(self.answer) > 1
        return ("any one of " if several else "") + self.written(self.answer)

    def _mark(self, text: str) -> Mark:
        given = CardSet(text)
        if (not given and self.answer) or (self.any_one and len(given) != 1):
            raise AnswerError("Click one card first." if self.any_one else "Click some cards first.")
        if given <= self.answer if self.any_one else given == self.answer:
            return RIGHT
        if self.any_one:
            known = self._diagnosis(lambda answer: given <= CardSet(answer))
        else:
            known = self._diagnosis(lambda answer: given == CardSet(answer))
        return known or self._first_fault(given)

    def _first_fault(self, given: CardSet) -> Mark:
        extra = given - self.answer
        if not extra:
            missing = count(len(self.answer - given), "more card")
            return Mark("left-some-out", f"Every card that you picked belongs. Look for {missing}.")
        card, view = next(iter(extra)), self.view
        if view is None or not self.answer <= view.candidates or card in view.candidates:
            return Mark(UNEXPLAINED, f"The {card.symbol} does not belong. Test it against the task again.")
        if card in view.unseen:
            return Mark("kept-ruled-out", _other_answer(view, card))
        return Mark("forgot-won" if card in view.won else "forgot-in-sight", why_not(view, card))


def _other_answer(view: View, card: Card) -> str:
    """Which answer rules the card out, in the words that the exercise's table uses."""
    answer = view.ruled_out_by(card)
    if answer is None or view.me not in (answer.question.asker, answer.question.target):
        return why_not(view, card)
    whose = "your" if answer.question.asker == view.me else f"{answer.question.asker}'s"
    return (
        f"Suppose that you hold the {card.symbol}. Then {whose} question “{answer.question.sentence}” would "
        f"get a {answer.flipped().word}. But it got a {answer.word}."
    )


@dataclass(frozen=True, kw_only=True, eq=False)
class PickQuestion(TextExercise):
    view: View = field()
    answer: Sequence[QuestionLike]
    """Every question that is right. A mistake's answer is such a list too."""
    relations: Sequence[Relation] = STANDARD

    @property
    def right_answer(self) -> Sequence[QuestionLike]:
        return self.answer

    def stored(self, answer: Sequence[QuestionLike]) -> str:
        return str(answer[0])

    def written(self, answer: Sequence[QuestionLike]) -> str:
        first, *others = map(self._question, answer)
        if len(others) > 1:
            return f'"{first.sentence}" ({len(others)} other questions do as well)'
        return listing((f'"{question.sentence}"' for question in (first, *others)), "or")

    def _question(self, text: QuestionLike) -> Question:
        return Question.parse(text, (self.view.me, *self.view.visible), self.relations)

    def _mark(self, text: str) -> Mark:
        if not text:
            raise AnswerError("Pick a question first.")
        given = self._question(text)
        if given in map(self._question, self.answer):
            return RIGHT
        if known := self._diagnosis(lambda answer: given in map(self._question, answer)):
            return known
        split = self.view.split(given)
        outcome = f"A yes would leave {count(len(split.yes), 'card')}, and a no would leave {len(split.no)}."
        return Mark(UNEXPLAINED, f"{outcome} Try another question.")
