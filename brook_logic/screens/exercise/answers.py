"""A screen for each kind of exercise."""

from collections.abc import Sequence

from brook_logic.cards import DECK, CardSet
from brook_logic.questions import Question
from brook_logic.render.grid import Cells, set_cells, with_rings
from brook_logic.screens.exercise.screen import TextScreen
from brook_logic.screens.screen import Event
from brook_logic.teach.exercises.exercise import LONGEST_ANSWER
from brook_logic.teach.exercises.number import Number
from brook_logic.teach.exercises.picks import Choice, PickCards, PickQuestion, Prediction


class NumberScreen(TextScreen[Number]):
    kind = "number"

    @property
    def keypad(self) -> Sequence[str]:
        """The digits, and the signs that the sum is likely to need."""
        answer, digits = self.exercise.answer, "1234567890"
        if isinstance(answer, float):
            return [*digits, *"./%+−×", "log2(", "(", ")"]
        if isinstance(answer, int):
            return digits if answer < 1000 else f"{digits}×"
        return f"{digits}./%" if answer <= 1 else f"{digits}./+×"

    def do_type(self, event: Event) -> None:
        self.enter(event.value)

    def do_key(self, event: Event) -> None:
        # After a check, the first key starts a new answer, as on a calculator.
        self.enter((("" if self.mark else self.entry) + event.value)[:LONGEST_ANSWER])

    def do_erase(self, event: Event) -> None:
        self.enter(self.entry[:-5] if self.entry.endswith("log2(") else self.entry[:-1])


class ChoiceScreen(TextScreen[Choice]):
    kind = "choice"

    @property
    def chosen(self) -> set[str]:
        return set(self.entry.split(",")) - {""}

    def do_choose(self, event: Event) -> None:
        chosen = self.chosen ^ {event.value} if self.exercise.several else {event.value}
        self.enter(self.exercise.stored(chosen))


class PredictionScreen(ChoiceScreen):
    exercise: Prediction
    kind = "prediction"

    @property
    def explained(self) -> bool:
        return self.mark is not None

    def do_choose(self, event: Event) -> None:
        if not self.explained:
            super().do_choose(event)

    def do_solution(self, event: Event) -> None:
        """Nothing but a prediction opens the reveal."""


class CardsScreen(TextScreen[PickCards]):
    kind = "cards"

    @property
    def picked(self) -> CardSet:
        return CardSet(self.entry)

    @property
    def cells(self) -> Cells:
        cells = with_rings(set_cells(DECK), self.picked)
        return cells | {card: cells[card]._replace(tag="✓") for card in self.picked}

    def do_pick(self, event: Event) -> None:
        self._pick(CardSet(event.value) if self.exercise.any_one else self.picked ^ event.value)

    def do_pick_all(self, event: Event) -> None:
        """A whole suit: picks it, or drops it if it is all picked."""
        suit = DECK.where(lambda card: card.suit == event.value)
        self._pick(self.picked - suit if suit <= self.picked else self.picked | suit)

    def do_clear(self, event: Event) -> None:
        self._pick(CardSet())

    def _pick(self, cards: CardSet) -> None:
        self.enter(self.exercise.stored(cards))


class QuestionScreen(TextScreen[PickQuestion]):
    kind = "question"
    relation = target = ""

    @property
    def question(self) -> Question | None:
        view = self.exercise.view
        return (
            Question.parse(self.entry, (view.me, *view.visible), self.exercise.relations)
            if self.entry
            else None
        )

    def do_relation(self, event: Event) -> None:
        self.relation = event.value
        self._compose()

    def do_target(self, event: Event) -> None:
        self.target = event.value
        self._compose()

    def catch_up(self) -> None:
        entry = self.entry
        super().catch_up()
        if self.question:
            self.relation, self.target = self.question.relation.name, self.question.target
        elif entry:
            self.relation = self.target = ""

    def _compose(self) -> None:
        whole = self.relation and self.target
        self.enter(f"{self.exercise.view.me} {self.relation} {self.target}" if whole else "")
