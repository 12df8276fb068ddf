"""One round, in which any card, answer or guess can be filled in or corrected where it stands."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Any, NamedTuple, TypeAlias

from brook_logic.cards import DECK, Card, CardSet
from brook_logic.game.seating import clockwise_from
from brook_logic.notes.judging.carry_over import recorded_outcome
from brook_logic.notes.judging.sight import known_seats
from brook_logic.notes.records import ME, Guess, NotedAnswer, Round, Seat
from brook_logic.questions import Question

Turn: TypeAlias = NotedAnswer | str
"""An answer, or the name of a seat whose question was skipped."""
Record: TypeAlias = Seat | NotedAnswer | Guess


def records_of(round_: Round) -> list[Record]:
    return [*round_.seats, *round_.answers, *round_.guesses]


class Part(StrEnum):
    PLAYERS = "players"
    CARD = "card"
    WON = "won"
    STARTER = "starter"
    TURN = "turn"
    GUESS = "guess"
    WINNERS = "winners"
    WINNING_CARD = "winning card"
    MEANING = "meaning"


class Slot(NamedTuple):
    """A place in a round that a tap can fill."""

    part: Part
    seat: str = ""
    place: int = 0
    """Which turn it is. One past the last is a new turn."""


QUESTIONS = Slot(Part.TURN)
"""Among the slots that were passed over, this stands for all the questions that were still to come."""


def asker_of(turn: Turn) -> str:
    return turn if isinstance(turn, str) else turn.question.asker


class EditableRound(NamedTuple):
    """Each change gives a new one, so undo is easy. A changed record keeps its line; a new one has 0."""

    round: Round
    skipped: tuple[tuple[int, str], ...] = ()
    """The place and the asker of each turn whose question was not noted."""
    starter: str = ""
    """Who won the draw, where the rules call for one."""
    passed: frozenset[Slot] = frozenset()
    """What the person chose not to fill in, and is not asked for again."""

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.round.seats)

    @property
    def turns(self) -> list[Turn]:
        turns: list[Turn] = list(self.round.answers)
        for place, asker in self.skipped:
            turns.insert(place, asker)
        return turns

    def seat(self, name: str) -> Seat:
        return self.round.seats[self.names.index(name)]

    def guess(self, name: str) -> Guess | None:
        return next((guess for guess in self.round.guesses if guess.seat == name), None)

    def outcome(self, name: str) -> bool | None:
        """Whether this seat won its card, if that is recorded."""
        guess = self.guess(name)
        return guess and recorded_outcome(self.round, guess)

    @property
    def winners(self) -> dict[str, Card]:
        return {guess.seat: guess.card for guess in self.round.guesses if self.outcome(guess.seat)}

    # The order of play.

    @property
    def has_every_turn(self) -> bool:
        """Whether it was followed on the page, so that a seat which is jumped over has not had its turn."""
        return bool(self.starter or self.skipped) or not self.round.line

    def next_asker(self, laps: int, starter: str) -> str | None:
        """The next seat clockwise that has a turn left. A skipped question uses one up."""
        turns = self.turns
        if not turns:
            return starter
        last, *others = clockwise_from(asker_of(turns[-1]), self.names)
        taken = Counter(map(asker_of, turns))
        return next((name for name in (*others, last) if taken[name] < laps), None)

    def due(self, laps: int, starters: tuple[str, ...]) -> Slot | None:
        """What happens next at the table. `starters` is the seat that starts, or those that draw for it."""
        turns = self.turns
        if self.starter in self.names:
            starters = (self.starter,)
        starter = asker_of(turns[0]) if turns else starters[0]
        unknown = [seat.name for seat in known_seats(self.round) if seat.cards == DECK]
        slots = []
        if not self.round.guesses and QUESTIONS not in self.passed:
            if not turns:
                slots += [Slot(Part.CARD, name) for name in unknown if name != ME]
                slots += [Slot(Part.STARTER)] if len(starters) > 1 else []
            if asker := self.next_asker(laps, starter):
                slots.append(Slot(Part.TURN, asker, len(turns)))
        slots += [
            Slot(Part.GUESS, name) for name in clockwise_from(starter, self.names) if not self.guess(name)
        ]
        # Only now can the note-taker look at their own card.
        slots += [Slot(Part.CARD, ME)] if ME in unknown else []
        return next((slot for slot in slots if slot not in self.passed), None)

    def passing(self, slot: Slot) -> EditableRound:
        return self._replace(passed=self.passed | {slot})

    def with_gaps_shown(self, laps: int) -> EditableRound:
        """With a skipped turn for each seat that the questions jump over, if the round has room for all."""
        if self.has_every_turn:
            return self
        turns: list[Turn] = []
        for turn in self.turns:
            if turns:
                last, *others = clockwise_from(asker_of(turns[-1]), self.names)
                turns += others[: [*others, last].index(asker_of(turn))]
            turns.append(turn)
        return self.with_turns(turns) if len(turns) <= laps * len(self.names) else self

    # Changes.

    def with_cards(self, name: str, cards: CardSet) -> EditableRound:
        """A seat's card, or as much as is known of it."""
        guess, seat = self.guess(name), self.seat(name)._replace(cards=cards)
        changed = self._with(seats=tuple(seat if old.name == name else old for old in self.round.seats))
        if not guess:
            return changed
        # Somebody who was only named as a winner guessed whatever they held.
        follows = guess.right and not guess.line and self.seat(name).card
        return changed.with_guess(name, seat.card if follows and seat.card else guess.card, guess.right)

    def with_guess(self, name: str, card: Card | None, right: bool | None = None) -> EditableRound:
        """None takes the guess out. `right` is dropped if the seat's card says otherwise."""
        guesses = {guess.seat: guess for guess in self.round.guesses}
        if card is None:
            guesses.pop(name, None)
        else:
            guess = Guess(name, card, guesses[name].line if name in guesses else 0)
            fits = recorded_outcome(self.round, guess) in (None, right)
            guesses[name] = guess._replace(right=right if fits else None)
        return self._with(guesses=tuple(guesses.values()))

    def with_turn(self, place: int, turn: Turn | None) -> EditableRound:
        """None takes the turn out."""
        turns = self.turns
        if isinstance(turn, NotedAnswer) and isinstance(old := next(iter(turns[place:]), None), NotedAnswer):
            turn = turn._replace(line=old.line)
        turns[place : place + 1] = [] if turn is None else [turn]
        return self.with_turns(turns)

    def with_answer_from(self, line: int, noted: NotedAnswer) -> EditableRound:
        """With one more answer, in the place that its line has among the others."""
        turns = self.turns
        later = (at for at, turn in enumerate(turns) if not isinstance(turn, str) and turn.line > line)
        turns.insert(next(later, len(turns)), noted._replace(line=line))
        return self.with_turns(turns)

    def with_won(self, won: CardSet | None) -> EditableRound:
        return self._with(won=won)

    def with_overtime(self, overtime: bool) -> EditableRound:
        return self._with(overtime=overtime)

    def with_players(self, names: Iterable[str]) -> EditableRound:
        """Those who leave take their questions, those about them and their guesses along."""
        seats = {name: self.seat(name) if name in self.names else Seat(name) for name in names}
        return self._with(
            seats=tuple(seats.values()),
            guesses=tuple(guess for guess in self.round.guesses if guess.seat in seats),
        ).with_turns(
            turn
            for turn in self.turns
            if asker_of(turn) in seats and (isinstance(turn, str) or turn.question.target in seats)
        )

    def renamed(self, names: Mapping[str, str]) -> EditableRound:
        def new(name: str) -> str:
            return names.get(name, name)

        def new_turn(turn: Turn) -> Turn:
            if isinstance(turn, str):
                return new(turn)
            asked = turn.question
            return turn._replace(question=Question(new(asked.asker), asked.relation, new(asked.target)))

        passed = frozenset(slot._replace(seat=new(slot.seat)) for slot in self.passed)
        return (
            self._replace(starter=new(self.starter), passed=passed)
            .with_turns(map(new_turn, self.turns))
            ._with(
                seats=tuple(seat._replace(name=new(seat.name)) for seat in self.round.seats),
                guesses=tuple(guess._replace(seat=new(guess.seat)) for guess in self.round.guesses),
            )
        )

    def with_turns(self, turns: Iterable[Turn]) -> EditableRound:
        placed = list(enumerate(turns))
        skipped = tuple((place, turn) for place, turn in placed if isinstance(turn, str))
        answers = tuple(turn for _, turn in placed if not isinstance(turn, str))
        return self._replace(skipped=skipped)._with(answers=answers)

    def _with(self, **changes: Any) -> EditableRound:
        return self._replace(round=self.round._replace(**changes))
