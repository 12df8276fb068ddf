"""The rounds that the page holds, whether they were read from notes or followed at the table."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from brook_logic.cards import DECK, CardSet
from brook_logic.game.standing import Standing
from brook_logic.game.starting import next_starters
from brook_logic.house_rules import USUAL_RULES, HouseRules
from brook_logic.notes.checking import understand
from brook_logic.notes.files import split_lines
from brook_logic.notes.judging.carry_over import tables
from brook_logic.notes.problems import NotesError, Remarks
from brook_logic.notes.reading import read_notes
from brook_logic.notes.records import Doubt, Notes, Round, Seat
from brook_logic.screens.checker.editable_round import EditableRound, Slot
from brook_logic.screens.checker.tidy_notes import with_order_of_play


@dataclass(frozen=True)
class Source:
    """Notes as they were written, and what the reader made of them."""

    text: str = ""
    notes: Notes = Notes(())  # noqa: RUF009 (it is immutable)
    chosen: Mapping[str, int] = field(default_factory=dict)
    """For each doubt that has been settled, which reading was meant."""
    overhearing: bool | None = None
    """The person's ruling, which overrides that of the notes."""
    asked: tuple[Doubt, ...] = ()
    """The doubts, settled or not. A settled one stays in its place, so that it can be settled otherwise."""
    by_hand: frozenset[str] = frozenset()
    """The doubts that were settled by correcting the round. Under the correction lies the `taken` reading."""
    asks_all: bool = False
    """Whether even those doubts are asked that make no difference to the notes as written."""

    @staticmethod
    def of(text: str) -> Source:
        return Source(text).reread()

    def reread(self) -> Source:
        if self.asks_all:
            notes = read_notes(self.text, (), self.chosen, self.overhearing)
        else:
            notes = understand(self.text, self.chosen, overhearing=self.overhearing)
        settled = [doubt for doubt in self.asked if doubt.key in self.chosen]
        return replace(self, notes=notes, asked=tuple(sorted([*settled, *notes.doubts], key=self._place)))

    def settling(self, chosen: Mapping[str, int]) -> Source:
        return replace(self, chosen={**self.chosen, **chosen}).reread()

    def settled_by_hand(self, doubt: Doubt) -> Source:
        return replace(self, by_hand=self.by_hand | {doubt.key}).settling({doubt.key: doubt.taken})

    def uncorrected(self) -> Source:
        """With those doubts open again that only a correction had settled."""
        if not self.by_hand:
            return self
        chosen = {key: place for key, place in self.chosen.items() if key not in self.by_hand}
        return replace(self, chosen=chosen, by_hand=frozenset()).reread()

    @cached_property
    def unasked(self) -> tuple[Doubt, ...]:
        """The doubts that became assumptions, as they made no difference."""
        if self.asks_all or not self.notes.assumptions:
            return ()
        doubts = read_notes(self.text, (), self.chosen, self.overhearing).doubts
        return tuple(doubt for doubt in doubts if doubt not in self.notes.doubts)

    @cached_property
    def rounds(self) -> tuple[EditableRound, ...]:
        return with_order_of_play(self.notes, self._lines)

    def line(self, number: int) -> str:
        return "".join(self._lines[number - 1 : number]).strip()

    def _place(self, doubt: Doubt) -> tuple[int, int, str]:
        return doubt.line, self.line(doubt.line).find(doubt.text), doubt.key

    @cached_property
    def _lines(self) -> list[str]:
        return split_lines(self.text) if self.text else []


@dataclass(frozen=True)
class Scoresheet:
    rounds: tuple[EditableRound, ...]
    rules: HouseRules = USUAL_RULES
    source: Source = field(default_factory=Source)
    is_followed: bool = False
    """Whether the page asks for each thing in the last round as it happens."""

    @staticmethod
    def read(source: Source) -> Scoresheet:
        return Scoresheet(source.rounds, source.notes.rules, source)

    @staticmethod
    def begin(names: tuple[str, ...], rules: HouseRules) -> Scoresheet:
        return Scoresheet((EditableRound(Round(1, tuple(map(Seat, names)))),), rules, is_followed=True)

    @cached_property
    def notes(self) -> Notes:
        return self.source.notes._replace(rounds=tuple(each.round for each in self.rounds), rules=self.rules)

    @cached_property
    def is_edited(self) -> bool:
        """Whether it holds anything that reading the notes again would not give."""
        return self != Scoresheet.read(self.source)

    def with_round(self, at: int, changed: EditableRound) -> Scoresheet:
        return replace(self, rounds=(*self.rounds[:at], changed, *self.rounds[at + 1 :]))

    def with_players(self, at: int, names: tuple[str, ...]) -> Scoresheet:
        """A new name in the place of one that is gone is a correction, once that seat has a card."""
        edited = self.rounds[at]
        everyone = {name for each in self.rounds for name in each.names}
        corrected = {
            old: new
            for old, new in zip(edited.names, names, strict=False)
            if len(names) == len(edited.names) and old not in names and new not in everyone
            if edited.turns or edited.seat(old).card
        }
        sheet = replace(self, rounds=tuple(each.renamed(corrected) for each in self.rounds))
        return sheet.with_round(at, sheet.rounds[at].with_players(names))

    # The course of the game.

    @property
    def starters(self) -> tuple[str, ...]:
        """Who starts the last round. If there are several, they draw."""
        *earlier, last = self.rounds[-2:]
        goes_on = earlier and earlier[0].round.overtime == last.round.overtime
        winners = earlier[0].winners if goes_on else {}
        # Notes that need mending can give two winners the same card.
        holders = {card: name for name, card in winners.items() if name in last.names}
        return next_starters(last.names, {name: card for card, name in holders.items()})

    @property
    def due(self) -> Slot | None:
        return self.rounds[-1].due(self.rules.laps, self.starters)

    @cached_property
    def standing(self) -> Standing:
        """The scores, and who goes on, by the winners that are recorded."""
        everyone = tuple(dict.fromkeys(name for each in self.rounds for name in each.names))
        standing, rules = Standing.at_start(everyone), self.rules
        for each in self.rounds:
            if standing.winner:
                # They play on after a win, so no score can end the game.
                rules = replace(rules, cards_to_win=len(self.rounds) + 1)
            standing = standing._replace(players=each.names, overtime=each.round.overtime, winner=None)
            standing = standing.after(tuple(each.winners.items()), rules)
        return standing

    def with_next_round(self, overtime: bool = False) -> Scoresheet:
        """Overtime comes when the scores call for it, or else when it is asked for."""
        last, standing = self.rounds[-1], self.standing
        still_in = last.names if standing.winner else standing.players
        seats = tuple(Seat(name) for name in last.names if name in still_in)
        following = Round(last.round.number + 1, seats, overtime=overtime or standing.overtime)
        if last.round.overtime and self._runs_short(following):
            following = following._replace(won=CardSet())
        return replace(self, rounds=(*self.rounds, EditableRound(following)), is_followed=True)

    def _runs_short(self, following: Round) -> bool:
        """Whether the cards won in overtime must go back, to serve this round's deal or its draw."""
        try:
            *_, table = tables(self.notes._replace(rounds=(*self.notes.rounds, following)), Remarks())
        except NotesError:  # There are too few cards to deal.
            return True
        players = tuple(seat.name for seat in following.seats)
        standing = self.standing._replace(players=players, deck=(DECK - table.won).mask)
        return standing.restocked().deck != standing.deck

    def resumed(self) -> Scoresheet:
        """Follow the last round from where its notes stop."""
        last = self.rounds[-1].with_gaps_shown(self.rules.laps)
        return replace(self.with_round(len(self.rounds) - 1, last), is_followed=True)
