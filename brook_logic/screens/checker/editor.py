"""The taps that fill in and correct a round. Pasted notes and a followed game both end up here."""

from dataclasses import replace

from brook_logic.cards import DECK, Card, CardSet
from brook_logic.errors import TableError
from brook_logic.notes.records import NotedAnswer
from brook_logic.questions import Question
from brook_logic.screens.checker.editable_round import QUESTIONS, Part, Slot, Turn
from brook_logic.screens.checker.names import read_names
from brook_logic.screens.checker.rereading import with_correction_for
from brook_logic.screens.checker.round_page import RoundPage
from brook_logic.screens.screen import Event

YES_OR_NO = {"yes": True, "no": False}
PARTLY_KNOWN = {
    name: DECK.where(lambda card, name=name: name in (card.color, card.suit, card.label))  # type: ignore[misc]
    for face in ("color", "suit", "label")
    for name in dict.fromkeys(getattr(card, face) for card in DECK)
}
"""What one may remember of a card, such as "red", "clubs" or "9", and the cards that it leaves."""


class RoundEditor(RoundPage):
    # Cards and guesses.

    def do_pick(self, event: Event) -> None:
        """A tap on the grid."""
        slot, card = self._slot(Part.CARD, Part.WON, Part.GUESS, Part.WINNING_CARD), Card(event.value)
        edited, won = self.edited, self.shown.table.won
        sure = [seat for seat in edited.round.seats if not self.shown.doubt_about(seat)]
        holder = next((seat.name for seat in sure if seat.card is card), slot.seat)
        if slot.part == Part.GUESS:
            guess = edited.guess(slot.seat)
            self._finish(edited.with_guess(slot.seat, card, guess and guess.right))
        elif holder != slot.seat and not (self.correcting and slot.part == Part.CARD):
            raise TableError(f"The {card.symbol} is held by {holder}. If not, tap that seat to correct it.")
        elif slot.part == Part.WON:
            if card not in won and len(won) + len(edited.names) >= len(DECK):
                raise TableError("That would leave too few cards to deal.")
            self._change(edited.with_won(won ^ card), self.doubt)
        elif card in won:
            raise TableError(f'The {card.symbol} has been won. If not, take it off under "Won cards".')
        elif slot.part == Part.WINNING_CARD:
            self._change(edited.with_guess(slot.seat, card, right=True))
            self._open(Slot(Part.WINNERS))
        else:
            swapped = edited.with_cards(holder, edited.seat(slot.seat).cards)
            self._finish(swapped.with_cards(slot.seat, CardSet(card)))

    def do_partly(self, event: Event) -> None:
        """Only a part of the card is known, or with no value, none of it."""
        slot = self._slot(Part.CARD)
        self._finish(self.edited.with_cards(slot.seat, PARTLY_KNOWN.get(event.value, DECK)).passing(slot))

    def do_carry_over(self, event: Event) -> None:
        self._change(self.edited.with_won(None))

    def do_overtime(self, event: Event) -> None:
        self._change(self.edited.with_overtime(not self.edited.round.overtime))

    def do_outcome(self, event: Event) -> None:
        if guess := self.edited.guess(self._slot(Part.GUESS).seat):
            self._finish(self.edited.with_guess(guess.seat, guess.card, YES_OR_NO.get(event.value)))

    def do_skip(self, event: Event) -> None:
        """Leave the open question or guess empty."""
        slot = self._slot(Part.TURN, Part.GUESS)
        if slot.part == Part.TURN:
            self._finish(self.edited.with_turn(slot.place, self.asker))
        else:
            self._finish(self.edited.with_guess(slot.seat, None).passing(slot))

    # Questions.

    def do_asker(self, event: Event) -> None:
        asker = self.edited.names[int(event.value)]
        self.chosen_asker, self.target = asker, self.asker if asker == self.target else self.target
        self._reword()

    def do_relation(self, event: Event) -> None:
        self.relation = event.value
        self._reword()

    def do_target(self, event: Event) -> None:
        self.target = self.edited.names[int(event.value)]
        self._reword()

    def do_answer(self, event: Event) -> None:
        slot = self._slot(Part.TURN)
        if not (self.target and self.relation):
            raise TableError("First pick the question, and whose card it is about.")
        noted, doubt = self._noted(YES_OR_NO.get(event.value)), self.doubt
        if doubt and self.open_turn is None:
            self._finish(self.edited.with_answer_from(doubt.line, noted))
        else:
            self._finish(self.edited.with_turn(slot.place, noted))

    def do_set_answer(self, event: Event) -> None:
        """Yes or No beside any answer in the round. A question that is half entered stays so."""
        word, _, number = event.value.partition(":")
        turn = self.edited.turns[int(number)]
        if not isinstance(turn, NotedAnswer):
            return
        changed = self.edited.with_turn(int(number), turn._replace(yes=YES_OR_NO.get(word)))
        if self.slot and self.slot.part == Part.MEANING:  # The words were a correction of this answer.
            self._finish(changed)
        else:
            self._change(changed, self.shown.doubt_about(turn))

    def do_remove_turn(self, event: Event) -> None:
        self._finish(self.edited.with_turn(self._slot(Part.TURN).place, None))

    @property
    def asker(self) -> str:
        return self.chosen_asker or self._slot(Part.TURN).seat

    @property
    def open_turn(self) -> Turn | None:
        """None for a new turn."""
        return next(iter(self.edited.turns[self._slot(Part.TURN).place :]), None)

    def _reword(self) -> None:
        """A question that is already in the round changes with each tap, so none is lost by leaving.

        One that is in doubt waits for its answer, which settles the doubt.
        """
        if isinstance(turn := self.open_turn, NotedAnswer) and not self.doubt:
            self._change(self.edited.with_turn(self._slot(Part.TURN).place, self._noted(turn.yes)))

    def _noted(self, yes: bool | None) -> NotedAnswer:
        return NotedAnswer(Question(self.asker, self.relation, self.target), yes, 0)

    # The players, and the course of the game.

    def do_players(self, event: Event) -> None:
        sheet = self.sheet.with_players(self.at, read_names(event.fields.get("players", "")))
        self._keep(with_correction_for(sheet, self.doubt) if self.doubt else sheet)
        self._open(None)

    def do_leave(self, event: Event) -> None:
        leaver = self.edited.names[int(event.value)]
        if len(self.edited.names) <= 2:
            raise TableError("A round needs at least two players.")
        self._finish(self.edited.with_players(name for name in self.edited.names if name != leaver))

    def do_starter(self, event: Event) -> None:
        self._finish(self.edited._replace(starter=self.edited.names[int(event.value)]))

    def do_to_guesses(self, event: Event) -> None:
        self._finish(self.edited.passing(QUESTIONS))

    def do_to_verdict(self, event: Event) -> None:
        self._keep(replace(self.sheet, is_followed=False))
        self._open(None)

    def do_resume(self, event: Event) -> None:
        self._keep(self.sheet.resumed())
        self._open(None)

    def do_next_round(self, event: Event) -> None:
        """The winners decide which cards are out and who starts, so ask if they are not all recorded."""
        self.wants_overtime = event.value == "overtime"
        is_told = Slot(Part.WINNERS) in self.edited.passed
        if not is_told and any(self.edited.outcome(name) is None for name in self.edited.names):
            self._open(Slot(Part.WINNERS))
        else:
            self.do_deal(event)

    def do_winner(self, event: Event) -> None:
        name = self.edited.names[int(event.value)]
        guess, card = self.edited.guess(name), self.edited.seat(name).card
        if guess and guess.right:
            # A guess that stood only for the win goes with it.
            self._change(self.edited.with_guess(name, None if name in self.named_winners else guess.card))
        elif guess:
            self._change(self.edited.with_guess(name, guess.card, right=True))
        else:
            self.named_winners.add(name)
            if card:
                self._change(self.edited.with_guess(name, card, right=True))
            else:
                self._open(Slot(Part.WINNING_CARD, name))

    def do_deal(self, event: Event) -> None:
        """Those who were not named as winners have not won."""
        edited = self.edited
        for guess in edited.round.guesses:
            if edited.outcome(guess.seat) is None:
                edited = edited.with_guess(guess.seat, guess.card, right=False)
        sheet = replace(self.sheet.with_round(self.at, edited), is_followed=False)
        if sheet.standing.winner and self.correcting:
            # Naming the winners has ended the game, and the page says so before any further round.
            self._keep(sheet.with_round(self.at, edited.passing(Slot(Part.WINNERS))))
        else:
            self._keep(sheet.with_next_round(self.wants_overtime))
            self.at, self.player = self.at + 1, ""
        self._open(None)
