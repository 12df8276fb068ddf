"""The information explorer: every question at any table, what it promises, and what it gives."""

from collections.abc import Callable
from functools import cached_property
from math import log2
from random import Random
from typing import Any, NamedTuple

from brook_logic.bots.tournaments import SEAT_NAMES
from brook_logic.cards import CARDS, Card, CardSet, is_card, read_cards
from brook_logic.errors import CardError, LimitError, TableError
from brook_logic.questions import Answer
from brook_logic.render.grid import Cells, view_cells, with_split
from brook_logic.render.plans import odds, plan_svg
from brook_logic.render.svg import grid_svg
from brook_logic.render.text import view_summary
from brook_logic.screens.screen import Event, Screen
from brook_logic.solver.entropy import entropy
from brook_logic.solver.information import require_candidates
from brook_logic.solver.plans import Aim, Plan, best_plan
from brook_logic.solver.splits import Split
from brook_logic.solver.view import View

_NAMES = SEAT_NAMES[:12]


class Option(NamedTuple):
    """A question that I could ask, and the bits that each answer would give. None if it cannot happen."""

    split: Split
    if_yes: float | None
    if_no: float | None


class Entry(NamedTuple):
    """An answer that was heard, the bits that its question promised, and those that it gave."""

    answer: Answer
    expected: float
    received: float


class ExplorerScreen(Screen):
    """Sort a table's questions, see how each splits the cards, hear answers, and compare the best plans."""

    template = "explorer"
    odds = staticmethod(odds)
    chosen: Option

    def __init__(self, view: View | None = None, seed: int | None = None) -> None:
        if view is None:
            view = View({"Ana": "2H", "Ben": "7S", "Cy": "9D", "Dee": "KC"})
        if not isinstance(view, View) or not view.visible:
            raise TableError('Explorer takes a view with a card in sight, such as View({"Ana": "7S"}).')
        self.rng = Random(seed)
        self.tab, self.order, self.descending, self.aim = "questions", "bits", True, Aim.BITS
        self.tables_laid = 0
        self._show(require_candidates(view))
        super().__init__()

    @property
    def options(self) -> list[Option]:
        """Every question, in the chosen order."""
        seats = list(self.view.visible)
        keys: dict[str, Callable[[Option], Any]] = {
            "question": lambda option: (
                seats.index(option.split.question.target),
                str(option.split.question),
            ),
            "yes": lambda option: len(option.split.yes),
            "if_yes": lambda option: option.if_yes or 0,
            "if_no": lambda option: option.if_no or 0,
            "bits": lambda option: option.split.bits,
        }
        return sorted(map(_option, self.ranking), key=keys[self.order], reverse=self.descending)

    @property
    def cells(self) -> Cells:
        cells = view_cells(self.view, recent=0)
        return cells if self.finished else with_split(cells, self.chosen.split)

    @property
    def finished(self) -> bool:
        """Whether no question could tell me any more."""
        return not self.ranking[0].bits

    @property
    def summary(self) -> str:
        return view_summary(self.view)

    @property
    def entries(self) -> list[Entry]:
        sizes = [len(cards) for cards in self.view.history()]
        return [
            Entry(answer, entropy([after, before - after]), log2(before / after))
            for answer, before, after in zip(self.view.answers, sizes, sizes[1:], strict=False)
        ]

    @cached_property
    def plans(self) -> dict[Aim, Plan]:
        return {aim: best_plan(self.view, aim) for aim in Aim}

    @property
    def tree(self) -> str:
        return plan_svg(self.plans[self.aim])

    @property
    def moment(self) -> tuple[int, int]:
        return self.tables_laid, len(self.view.answers)

    def do_lay(self, event: Event) -> None:
        view = self.view
        self._lay(View(_read_seats(event.fields["seen"]), event.fields["won"], view.me, view.rules))

    def do_shuffle(self, event: Event) -> None:
        view = self.view
        cards = self.rng.sample([card for card in CARDS if card not in view.won], len(view.visible))
        self._lay(View(dict(zip(view.visible, cards, strict=True)), view.won, view.me, view.rules))

    def do_tab(self, event: Event) -> None:
        self.tab = event.value

    def do_sort(self, event: Event) -> None:
        self.descending = not self.descending if event.value == self.order else event.value != "question"
        self.order = event.value

    def do_choose(self, event: Event) -> None:
        named = (split for split in self.ranking if str(split.question) == event.value)
        self.chosen = _option(next(named, self.chosen.split))

    def do_aim(self, event: Event) -> None:
        self.aim = Aim(event.value)
        self.do_choose(event._replace(value=str(self.plans[self.aim].question)))

    def do_hear(self, event: Event) -> None:
        """Hear a yes or a no; or, for any other value, the answer for a candidate picked at random."""
        split = self.chosen.split
        by_chance = self.rng.choice(list(self.view.candidates)) in split.yes
        view = self.view.hear(split.question, {"yes": True, "no": False}.get(event.value, by_chance))
        self._show(require_candidates(view))

    def do_undo(self, event: Event) -> None:
        if answers := self.view.answers:
            self._show(self.view.with_answers(answers[:-1]))
            self.do_choose(event._replace(value=str(answers[-1].question)))

    def picture(self) -> str:
        seats = {self.view.me: None, **self.view.visible}
        return grid_svg(self.cells, repr(self.chosen.split), super().describe(), seats=seats)

    def describe(self) -> str:
        return f"Information explorer. {self.summary}. {self.chosen.split!r}."

    def _lay(self, view: View) -> None:
        self.tables_laid += 1
        self._show(view)

    def _show(self, view: View) -> None:
        self.view, self.ranking = view, view.best_questions()
        self.chosen = _option(self.ranking[0])
        self.__dict__.pop("plans", None)


def _option(split: Split) -> Option:
    def bits(left: CardSet) -> float | None:
        return log2(len(split.yes | split.no) / len(left)) if left else None

    return Option(split, bits(split.yes), bits(split.no))


def _read_seats(text: str) -> dict[str, Card]:
    """Read `Ana 2H, Ben 7S`. A card with no name before it is given one."""
    hands = [hand for part in text.split(",") for hand in _read_hands(part)]
    if not hands:
        raise TableError("Write at least one card in sight, as in: Ana 2H, Ben 7S")
    if len(hands) > len(_NAMES):
        raise LimitError(f"A table has at most {len(_NAMES)} cards in sight, and this one has {len(hands)}.")
    spare = iter([name for name in _NAMES if name not in dict(hands)])
    seats: dict[str, Card] = {}
    for name, card in hands:
        if name in seats:
            raise TableError(f'Two seats are called "{name}". Give each its own name.')
        seats[name or next(spare)] = card
    return seats


def _read_hands(text: str) -> list[tuple[str, Card]]:
    try:
        return [("", card) for card in read_cards(text)]
    except CardError:
        *name, last = text.split()
    if name[-1:] == ["of"] and len(name) > 1:
        name, last = name[:-2], f"{name[-2]} of {last}"
    card = Card(last)
    if any(is_card(word) for word in name):
        raise TableError(f'"{text.strip()[:40]}" is not one seat. Put commas between seats: Ana 2H, Ben 7S')
    return [(" ".join(name), card)]
