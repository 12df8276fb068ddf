"""Notes taken by clicking, while a round with a real deck goes on."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from brook_logic.cards import CARDS, DECK, Card, CardSet
from brook_logic.errors import TableError
from brook_logic.house_rules import HouseRules
from brook_logic.notes.judging.carry_over import tables
from brook_logic.notes.judging.sight import Sight
from brook_logic.notes.problems import Remarks
from brook_logic.notes.records import ME, Guess, NotedAnswer, Notes, Round, RoundInPlay, Seat
from brook_logic.questions import Question
from brook_logic.render.grid import Cell, Cells, State


class Stage(StrEnum):
    CARDS = "Cards"
    WON = "Won cards"
    QUESTIONS = "Questions"
    GUESSES = "Guesses"
    VERDICT = "Verdict"


class LiveRound(NamedTuple):
    """The rounds so far, and what the next click is for. Each change gives a new one, so undo is easy."""

    rounds: tuple[Round, ...]
    rules: HouseRules
    stage: Stage = Stage.CARDS
    seat: str = ""
    """Whose card, question or guess comes next."""

    @staticmethod
    def begin(seats: tuple[Seat, ...], rules: HouseRules) -> LiveRound:
        return LiveRound((Round(1, seats),), rules)._on_from_cards(None)

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.round.seats]

    @property
    def notes(self) -> Notes:
        return Notes(self.rounds, self.rules)

    def table(self) -> RoundInPlay:
        *_, last = tables(self.notes, Remarks())
        return last

    def sight(self, seat: str) -> Sight:
        return Sight.of(seat, *self.table(), self.rules)

    def deal_cells(self) -> Cells:
        """The deck, with each recorded card and each won one marked."""
        cells = {card: Cell(State.POSSIBLE) for card in CARDS}
        cells |= {card: Cell(State.WON, f"The {card.symbol} has been won.", "★") for card in self.table().won}
        for seat in self.round.seats:
            if seat.card:
                cells[seat.card] = Cell(State.IN_SIGHT, f"{seat.name}: the {seat.card.symbol}.", seat.name)
        return cells

    def go_to(self, stage: Stage) -> LiveRound:
        answers = self.round.answers
        if stage == Stage.QUESTIONS:
            seat = self._after(answers[-1].question.asker)[0] if answers else self.names[0]
        elif stage == Stage.GUESSES:
            seat = next(iter(self._yet_to_guess()), self.names[0])
        else:
            seat = next((seat.name for seat in self._lacking_cards(None)), self.names[0])
        return self._replace(stage=stage, seat=seat)

    def pick(self, card: Card) -> LiveRound:
        """A click on the grid."""
        if self.stage == Stage.GUESSES:
            others = tuple(guess for guess in self.round.guesses if guess.seat != self.seat)
            return self._with(guesses=(*others, Guess(self.seat, card, 0))).skip()
        won = self.table().won
        holder = next((seat.name for seat in self.round.seats if seat.card is card), None)
        if holder and (self.stage == Stage.WON or holder != self.seat):
            raise TableError(f"The {card.symbol} is already held by {holder}. Pick another card, or undo.")
        if self.stage == Stage.WON:
            if card not in won and len(won) + len(self.names) >= 52:
                raise TableError("That would leave too few cards to deal.")
            return self._with(won=won ^ card)
        if card in won:
            raise TableError(f'The {card.symbol} has been won. If not, take it off under "Won cards".')
        cards = DECK if holder else CardSet(card)
        seats = tuple(Seat(self.seat, cards) if seat.name == self.seat else seat for seat in self.round.seats)
        return self._with(seats=seats) if holder else self._with(seats=seats).skip()

    def skip(self) -> LiveRound:
        """Go on to the next seat, or after the last, to the next stage."""
        if self.stage == Stage.QUESTIONS:
            return self._replace(seat=self._after(self.seat)[0])
        if self.stage != Stage.GUESSES:
            return self._on_from_cards(self.seat)
        order = self._order()
        later = [seat for seat in self._yet_to_guess() if order.index(seat) > order.index(self.seat)]
        if later:
            return self._replace(seat=later[0])
        # Only now can the note-taker look at their own card.
        if any(seat.name == ME and not seat.card for seat in self.round.seats):
            return self._replace(stage=Stage.CARDS, seat=ME)
        return self.go_to(Stage.VERDICT)

    def hear(self, relation: str, target: str, yes: bool | None) -> LiveRound:
        answers = self.round.answers
        noted = NotedAnswer(Question(self.seat, relation, target), yes, len(answers) + 1)
        is_last = len(answers) + 1 == self.rules.laps * len(self.names)
        return self._with(answers=(*answers, noted)).go_to(Stage.GUESSES if is_last else Stage.QUESTIONS)

    def next_round(self, overtime: bool) -> LiveRound:
        seats = tuple(Seat(name) for name in self.names)
        following = Round(self.round.number + 1, seats, overtime=overtime or self.round.overtime)
        return self._replace(rounds=(*self.rounds, following))._on_from_cards(None)

    def _on_from_cards(self, after: str | None) -> LiveRound:
        if self.round.guesses:
            return self.go_to(Stage.VERDICT)
        lacking = self._lacking_cards(after)
        return (
            self._replace(stage=Stage.CARDS, seat=lacking[0].name) if lacking else self.go_to(Stage.QUESTIONS)
        )

    def _lacking_cards(self, after: str | None) -> list[Seat]:
        later = self.round.seats[self.names.index(after) + 1 if after else 0 :]
        return [seat for seat in later if not seat.card and seat.name != ME]

    def _order(self) -> list[str]:
        """The seats from the starter on."""
        starter = self.round.answers[0].question.asker if self.round.answers else self.names[0]
        return [starter, *self._after(starter)]

    def _yet_to_guess(self) -> list[str]:
        return [seat for seat in self._order() if all(guess.seat != seat for guess in self.round.guesses)]

    def _after(self, seat: str) -> list[str]:
        at = self.names.index(seat)
        return self.names[at + 1 :] + self.names[:at]

    def _with(self, **changes: object) -> LiveRound:
        return self._replace(rounds=(*self.rounds[:-1], self.round._replace(**changes)))  # type: ignore[arg-type]
