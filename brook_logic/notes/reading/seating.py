"""Which seat each name in a round means."""

from collections.abc import Iterable

from brook_logic.cards import DECK, CardSet
from brook_logic.notes.problems import printable, refusal
from brook_logic.notes.reading.facts import ANYONE, Asked, Fact, Listed, Mention
from brook_logic.notes.reading.ledger import LEAVE_OUT, Ledger, Option
from brook_logic.notes.reading.lexicon import Tag
from brook_logic.notes.reading.survey import Survey
from brook_logic.notes.records import ME, MOST_SEATS
from brook_logic.notes.spelling import key_of, names_fitting, one_slip_apart


class Seating:
    """The players are whoever is listed, holds a card, takes part in a question or guesses."""

    def __init__(self, facts: list[Fact], survey: Survey, ledger: Ledger) -> None:
        self._ledger = ledger
        self.seats: dict[str, int] = {}
        """Each seat, and the line on which it is first met."""
        self._seat_of: dict[str, str | None] = {}
        self._lines: dict[str, int] = {}
        self._held: dict[str, CardSet] = {}
        self._pairs: set[frozenset[object]] = set()
        self._guessers: set[str] = set()
        self.listed = list(
            dict.fromkeys(fact.name for fact in facts if isinstance(fact, Listed) and fact.is_firm)
        )
        for fact in facts:
            self._note(fact)
        if len(self._lines) > 4 * MOST_SEATS:
            self._refuse()
        self._find_note_taker(facts, survey)
        holders = [name for name, cards in self._held.items() if cards != DECK]
        for name in dict.fromkeys([*self.listed, *holders, *self._lines]):
            if name not in self._seat_of:
                self._seat_of[name] = name if name == ME or name in self.listed else self._meant(name)
            if seat := self._seat_of[name]:
                self.seats.setdefault(seat, self._lines[name])
        if len(self.seats) > MOST_SEATS:
            self._refuse()
        if ME in self.seats and ME not in self._seat_of.keys() - self._lines.keys():
            self._merge_me(survey)

    def __getitem__(self, name: str) -> str | None:
        """The seat, or None for a word that is nobody's name."""
        return self._seat_of.get(name, name if name == ME else None)

    def is_bystander(self, seat: str) -> bool:
        """Whether all that the notes tell of this seat is its card."""
        names = {name for name, its_seat in self._seat_of.items() if its_seat == seat}
        return seat != ME and names.isdisjoint({*self.listed, *self._guessers}.union(*self._pairs))

    def _refuse(self) -> None:
        line = max(self._lines.values())
        raise refusal(
            f"this round is over the limit of {MOST_SEATS} seats. Is a round's heading missing?", line
        )

    def _note(self, fact: Fact) -> None:
        names: Iterable[object] = ()
        if isinstance(fact, Listed):
            names = [fact.name]
        elif isinstance(fact, Asked) and not fact.is_musing:
            names = [side for pair in fact.pairs for side in pair]
            self._pairs.add(frozenset(fact.pairs[0]))
        elif isinstance(fact, Mention) and fact.role == Tag.HOLD and fact.owner and fact.cards:
            names = [fact.owner]
            is_own_word = fact.poster == fact.owner and bool(self._pairs)
            if self._held.get(fact.owner, DECK) == DECK and not is_own_word:
                self._held[fact.owner] = fact.cards[0]
        elif isinstance(fact, Mention) and fact.role in (Tag.GUESS, Tag.SAY):
            names = [fact.owner or ME]
            self._guessers.add(fact.owner or ME)
        for name in names:
            if isinstance(name, str) and name != ANYONE:
                self._lines.setdefault(name, fact.line)

    def _find_note_taker(self, facts: list[Fact], survey: Survey) -> None:
        """They say who they are or, in a chat, they post the others' cards."""
        held = [fact for fact in facts if isinstance(fact, Mention) and fact.role == Tag.HOLD]
        posters = dict.fromkeys(fact.poster for fact in held if fact.poster not in (None, fact.owner))
        with_cards = {
            fact.owner for fact in held if fact.owner and fact.owner != fact.poster and fact.cards != [DECK]
        }
        # The chat's "Ana Lopez" is the table's Ana, unless the list of seats has a place for "me".
        words = None if ME in self.listed or any(fact.owner == fact.poster for fact in held) else 1
        seen = {key_of(name)[:words] for name in with_cards}
        unseen = [name for name in posters if name and key_of(name)[:words] not in seen]
        name = survey.my_name or (unseen[0] if len(unseen) == 1 else None)
        if name is None or name == ME:
            return
        same = [
            other
            for other in self._lines
            if key_of(other) == key_of(name)
            or (
                other not in with_cards
                and (key_of(other) == key_of(name)[:1] or key_of(other)[:1] == key_of(name))
            )
        ]
        keeps_name = (
            None if survey.my_name or ME in self.listed else next((n for n in same if n in self.listed), None)
        )
        self._seat_of |= dict.fromkeys([name, ME, *same], keeps_name or ME)
        self._has_my_name = True

    _has_my_name = False

    def _meant(self, name: str) -> str | None:
        """The seat for a name that is not in a list: another's, if it is short for that or a slip of it."""
        cards = self._held.get(name, DECK)
        others = [
            seat
            for seat in self.seats
            if seat != ME
            and frozenset({name, seat}) not in self._pairs
            and not {name, seat} <= self._guessers
            and (cards == DECK or self._held.get(seat, DECK) in (DECK, cards))
        ]
        line, fitting = self._lines[name], names_fitting(name, others)
        if len(fitting) == 1:
            if key_of(fitting[0]) != key_of(name)[: len(key_of(fitting[0]))]:
                self._ledger.assume(line, name, f"is {fitting[0]}")
            return fitting[0]
        close = fitting or [
            seat
            for seat in others
            if one_slip_apart("".join(key_of(name)), "".join(key_of(seat))) and len(name) > 2
        ]
        is_unknown = (
            name.islower()
            and name not in self._held
            and len(self._held) > 1
            and sum(name in pair for pair in self._pairs) == 1
        )
        if not (close or is_unknown):
            return printable(name)
        options: list[Option[str | None]] = [(f"It is {seat}", seat, seat) for seat in close or [ME, *others]]
        options.append(("It is another player", f"{name}, with a line that says: {name} ?", name))
        return self._ledger.ask(line, name, "Who is this?", options if close else [*options, LEAVE_OUT])

    def _merge_me(self, survey: Survey) -> None:
        """The note-taker may also go by name. Theirs is the one card that they cannot see."""
        has_asked = any(ME in pair for pair in self._pairs)
        if self._has_my_name or (ME in self.listed and not has_asked):
            return
        apart = {self[name] for pair in self._pairs if ME in pair for name in pair if isinstance(name, str)}
        apart |= {ME, *(self._guessers if ME in self._guessers and has_asked else ())}
        apart |= set(self.listed) if ME in self.listed else set()
        apart |= {
            self[name] for name, cards in self._held.items() if cards != DECK or has_asked or ME in self._held
        }
        cardless = [seat for seat in self.seats if seat not in apart]
        signed = [seat for seat in cardless if key_of(seat) in map(key_of, survey.signatures)]
        if not cardless and not has_asked and ME not in self._held and len(self._held) > 2:
            cardless = [seat for seat in self.seats if seat != ME]
        if not cardless:
            return
        line = self.seats[cardless[0]]
        if len(cardless) == 1 and (signed or not has_asked):
            seat: str | None = cardless[0]
            self._ledger.assume(
                line, cardless[0], "is the note-taker, whose card is the one that is not noted"
            )
        else:
            options: list[Option[str | None]] = [(f"I am {seat}", f"{seat} (me)", seat) for seat in cardless]
            options.append(
                ("I am somebody else", f"{cardless[0]}, with a line that lists the seats and me", None)
            )
            seat = self._ledger.ask(line, cardless[0], "Which player are you?", options)
        if seat:
            self._seat_of = {name: ME if its == seat else its for name, its in self._seat_of.items()}
            self.seats = {
                ME if name == seat else name: line for name, line in self.seats.items() if name != ME
            }
