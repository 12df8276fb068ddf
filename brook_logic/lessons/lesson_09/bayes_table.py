"""Lesson 9's screen: a Bayes table that the student fills in, a column at a time."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from random import Random

from brook_logic._support.wording import card_listing, count, listing
from brook_logic.cards import Card, CardLike, CardSet
from brook_logic.errors import BrookError, TableError
from brook_logic.lessons.lesson_09.bayes import COLUMNS, Row, bayes_table, posterior_of, small_round
from brook_logic.lessons.lesson_09.pictures import heads_svg
from brook_logic.screens.screen import Event, Screen
from brook_logic.solver.evidence import Guess, posterior
from brook_logic.solver.view import View
from brook_logic.teach.exercises.arithmetic import readings
from brook_logic.teach.exercises.exercise import LONGEST_ANSWER
from brook_logic.teach.exercises.pictures import asked
from brook_logic.teach.exercises.rounding import Fit, Working, fair_results, fit, follows

MOST_ROWS = 13


class BayesTable(Screen):
    """One table for each of the guesses, in order. Each table's posterior is the prior of the next."""

    template = "bayes_table"
    columns = COLUMNS
    asked = staticmethod(asked)

    def __init__(self, view: View, guesses: Mapping[str, CardLike], seed: int | None = None) -> None:
        if not 1 <= len(view.candidates) <= MOST_ROWS:
            raise TableError(
                f"A Bayes table has a row for each candidate, from 1 to {MOST_ROWS}, and this view has "
                f"{len(view.candidates)}. Change its answers, or use posterior(view, guesses)."
            )
        read = posterior(view, guesses)
        found = {guess.seat: guess for guess in (*read.used, *read.set_aside)}
        if not found:
            raise TableError('A Bayes table needs another player\'s guess, such as {"Ana": "KS"}.')
        self._first = view, [found[seat] for seat in dict(guesses) if seat in found]
        self._rng = Random(seed)
        self.sheet = 0
        """Changes whenever the boxes have to be emptied."""
        self._begin(*self._first)
        super().__init__()

    def _begin(self, view: View, guesses: list[Guess]) -> None:
        self.view, self.guesses, self.turn = view, list(guesses), 0
        self._open(0)

    def _open(self, column: int) -> None:
        self.done = column
        """How many columns are filled in."""
        self.faults: dict[Card, str] = {}
        self.sheet += 1

    @property
    def guess(self) -> Guess:
        return self.guesses[self.turn]

    @property
    def rows(self) -> list[Row]:
        rows: list[Row] = []
        for guess in self.guesses[: self.turn + 1]:
            rows = bayes_table(self.view, guess, posterior_of(rows))
        return rows

    @property
    def choices(self) -> CardSet:
        """Each card that the guesser could name in some world, and one that would be a blunder in all."""
        sensible = CardSet(card for row in self.rows for card in row.theirs)
        return sensible | list(~sensible)[:1] | self.guess.card

    def total(self, column: str) -> Fraction:
        return sum((getattr(row, column) for row in self.rows), Fraction(0))

    @property
    def stuck(self) -> bool:
        """Whether the products are in, and leave nothing to divide by."""
        return self.done == COLUMNS.index("posterior") and not self.total("product")

    @property
    def column(self) -> str | None:
        """The column to fill in now."""
        return None if self.stuck or self.done == len(COLUMNS) else COLUMNS[self.done]

    @property
    def task(self) -> str:
        seat, card = self.guess.seat, self.guess.card.symbol
        return {
            "prior": f"Before {seat} spoke, what was the chance of each world?",
            "likelihood": f"In each world, what is the chance that {seat} would name the {card}?",
            "product": "In each row, multiply the prior by the likelihood.",
            "posterior": f"Divide each product by their total, {self.total('product')}.",
        }[COLUMNS[self.done]]

    @property
    def finding(self) -> str:
        seat, card, rows = self.guess.seat, self.guess.card.symbol, self.rows
        if self.stuck:
            return (
                f"The total is 0, and you cannot divide by that. No world that is left explains the {card}, "
                f"so somebody has not picked from their candidates. Set {seat}'s guess aside, and keep the "
                "prior."
            )
        best = max(row.posterior for row in rows)
        top = CardSet(row.mine for row in rows if row.posterior == best)
        if len(top) > 1:
            return f"The {card_listing(top)} tie for the best guess, with chance {best} each."
        [before] = [row.prior for row in rows if row.mine in top]
        return f"Name the {card_listing(top)}. Its chance was {before}, and it is now {best}."

    @property
    def moment(self) -> int:
        return self.sheet

    def do_check(self, event: Event) -> None:
        if column := self.column:
            typed = {row: event.fields.get(f"cell-{row.mine}", "") for row in self.rows}
            found = {row.mine: self._fault(row, column, text.strip()) for row, text in typed.items()}
            self.faults = {mine: fault for mine, fault in found.items() if fault}
            if not self.faults:
                self._open(self.done + 1)

    def _fault(self, row: Row, column: str, text: str) -> str:
        """What is wrong with this box, or nothing."""
        if not text:
            return "This box is empty. Type a chance, such as 1/4 or 0.25."
        if len(text) > LONGEST_ANSWER:
            return f"A box takes at most {LONGEST_ANSWER} characters."
        try:
            meanings = readings(text)
        except BrookError as error:
            return str(error)
        closeness = max(fit(given, getattr(row, column)) for given in meanings)
        results = fair_results(self._working(row, column))
        if closeness >= Fit.ROUNDED or any(follows(given, results) for given in meanings):
            return ""
        if closeness == Fit.ROUGH:
            return "Give another digit or two, or a fraction."
        return self._advice(row, column, lambda wrong: any(fit(m, wrong) >= Fit.ROUNDED for m in meanings))

    def _working(self, row: Row, column: str) -> Working:
        """The last two columns build on earlier ones, which may have been typed rounded."""
        if column == "product":
            return lambda r: r(row.prior) * r(row.likelihood)
        if column == "posterior":
            return lambda r: r(row.product) / r(self.total("product"))
        return lambda r: float(getattr(row, column))

    def _advice(self, row: Row, column: str, typed: Callable[[Fraction], bool]) -> str:
        seat, card, total = self.guess.seat, self.guess.card.symbol, self.total("product")
        match column:
            case "prior" if typed(row.likelihood):
                return f"That uses {seat}'s guess. The prior comes before it."
            case "prior":
                return f"You have {count(len(self.rows), 'candidate')}, all equally likely so far."
            case "likelihood" if not row.likelihood:
                return f"Is the {card} among {seat}'s candidates in this world?"
            case "likelihood" if typed(row.prior):
                return f"That is the chance of this world. Suppose that it is real, and be {seat}."
            case "likelihood" if typed(row.posterior):
                return "That is P(world | guess). This column is P(guess | world)."
            case "likelihood":
                return f"Here {seat} picks at random from {count(len(row.theirs), 'card')}."
            case "product" if typed(row.prior + row.likelihood):
                return "You added. A share of a share is a product."
            case "product":
                return f"Work out {row.prior} × {row.likelihood}."
            case _ if typed(row.product):
                return f"That is still the product. Divide it by the total, {total}."
            case _ if typed(row.likelihood):
                return "That is P(guess | world). This column is P(world | guess)."
        return f"Work out ({row.product}) / ({total}). You can type it just like that."

    def do_fill(self, event: Event) -> None:
        if self.column:
            self._open(self.done + 1)

    def do_guess(self, event: Event) -> None:
        self.guesses[self.turn] = Guess(self.guess.seat, Card(event.value))
        self._open(min(self.done, 1))

    def do_next(self, event: Event) -> None:
        if not self.column and self.turn + 1 < len(self.guesses):
            self.turn += 1
            self._open(1)

    def do_restart(self, event: Event) -> None:
        self._begin(*self._first)

    def do_deal(self, event: Event) -> None:
        view, guess = small_round(self._rng)
        self._begin(view, [guess])

    def picture(self) -> str:
        return heads_svg(self.rows, self.guess)

    def describe(self) -> str:
        return f"A Bayes table, for when {listing(self.guesses)}. Run this cell to fill it in."
