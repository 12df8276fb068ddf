"""Which seat each name in a round means."""

import re
from collections import Counter

from brook_logic.cards import DECK, CardSet
from brook_logic.notes.problems import printable, refusal
from brook_logic.notes.reading.facts import UNSAID, Asked, Fact, Listed, Mention, Mood, Side
from brook_logic.notes.reading.ledger import Ledger, Option
from brook_logic.notes.reading.lexicon import Tag
from brook_logic.notes.reading.survey import Survey
from brook_logic.notes.records import LONGEST_NAME, ME, MOST_SEATS
from brook_logic.notes.spelling import key_of, names_fitting, one_slip_apart

_TOO_MANY = f"this round is over the limit of {MOST_SEATS} seats. Is a round's heading missing?"


class Seating:
    """The players are whoever is listed, holds a card, takes part in a question or guesses."""

    def __init__(self, facts: list[Fact], survey: Survey, ledger: Ledger) -> None:
        self._survey, self._ledger = survey, ledger
        listed = [fact for fact in facts if isinstance(fact, Listed)]
        self.listed = list(dict.fromkeys(one.name for one in listed if one.is_firm))
        owners = {one.owner for one in facts if isinstance(one, Mention) and one.owner}
        sides = {str(side) for one in facts if isinstance(one, Asked) for pair in one.pairs for side in pair}
        in_quotes = survey.in_quotes & {*owners, *sides, *(one.name for one in listed)}
        self._sure = {one.name for one in listed} | in_quotes  # These are players, cards or no cards.
        self.seats: dict[str, int] = {}  # Each with the line on which it is first met.
        self._lines: dict[str, int] = {}
        self._held: dict[str, CardSet] = {}
        self._pairs: Counter[frozenset[Side]] = Counter()
        self._guessers: set[str] = set()
        self._not_me = {ME, *in_quotes}
        self._players = self._sure | owners
        for fact in facts:
            self._note(fact)
        held = [one for one in facts if isinstance(one, Mention) and one.cards and one.role == Tag.HOLD]
        self._seat_of = self._poster_of(held)
        # Where cards are in sight with no name, a player who seems to have none may hold one of them.
        # The last fact of all is rather the card that a guess turned up.
        self._unnamed = sum(not (one.owner or one.is_earlier or one is facts[-1]) for one in held)
        is_my_name_known = bool(self._seat_of)
        self._take_seats()
        cardless = [seat for seat in self.seats if seat != ME and self._held.get(seat, DECK) == DECK]
        is_each_in_sight = 0 < self._unnamed == len(self.listed) or 1 < self._unnamed == len(cardless)
        if ME in self.seats and not (is_my_name_known or is_each_in_sight):
            self._find_my_name()

    def __getitem__(self, name: str | None) -> str | None:
        """The seat, or None for a word that is nobody's name."""
        return self._seat_of.get(name or "", ME if name == ME else None)

    def is_bystander(self, seat: str) -> bool:
        """Whether all that the notes tell of this seat is its card."""
        names = {name for name, its_seat in self._seat_of.items() if its_seat == seat}
        named = {ME, *self.listed, *self._guessers}.union(*self._pairs)
        return seat != ME and not any(name in named or name in self._survey.senders for name in names)

    def _take_seats(self) -> None:
        """The surest names sit first, so that the others can be short for them."""
        holders = [name for name, cards in self._held.items() if cards != DECK]
        playing = {ME, *self.listed, *self._held, *self._guessers}.union(*self._pairs)
        # A cell such as "second time round" has no card, and no part in the round.
        others = [name for name in self._lines if name in playing or (name.istitle() and " " not in name)]
        for name in dict.fromkeys([*self.listed, *holders, *others]):
            if name not in self._seat_of:
                self._seat_of[name] = name if name == ME or name in self.listed else self._meant(name)
            self.seats.setdefault(self._seat_of[name], self._lines[name])
            if len(self.seats) > MOST_SEATS:
                raise refusal(_TOO_MANY, self._lines[name])

    def _note(self, fact: Fact) -> None:
        names: list[Side] = [fact.name] if isinstance(fact, Listed) else []
        if isinstance(fact, Asked) and self._seats_its_players(fact):
            names = [side for pair in fact.pairs for side in pair]
            # One that I answer counts twice.
            self._pairs[frozenset(fact.pairs[0])] += 1 + any(heard.by == ME for heard in fact.heard)
        elif isinstance(fact, Mention) and fact.role == Tag.HOLD and fact.owner and fact.cards:
            names = [fact.owner]
            is_own = fact.poster == fact.owner and re.search(r"(?i)\b(i|my|mine|it)\b", fact.text)
            is_revealed = is_own and self._pairs
            if self._held.get(fact.owner, DECK) == DECK and not is_revealed:
                self._held[fact.owner] = fact.cards[0]
        elif isinstance(fact, Mention) and fact.role in (Tag.GUESS, Tag.SAY):
            names = [fact.owner or ME]
            self._guessers.add(fact.owner or ME)
        for name in names:
            if isinstance(name, str) and name != UNSAID:
                self._lines.setdefault(name, fact.line)
        if len(self._lines) > 4 * MOST_SEATS:
            raise refusal(_TOO_MANY, fact.line)

    def _seats_its_players(self, asked: Asked) -> bool:
        """A remark such as "odd or even, Mum" does not."""
        if asked.heard or asked.mood in (Mood.QUESTION, Mood.STATEMENT):
            return True
        are_known = all(side == ME or names_fitting(str(side), self._players) for side in asked.pairs[0])
        return are_known and asked.mood != Mood.MUSING

    def _poster_of(self, held: list[Mention]) -> dict[str, str]:
        """The note-taker's names, if they say who they are or, in a chat, post the others' cards."""
        seen = {fact.owner for fact in held if fact.owner != fact.poster and fact.cards != [DECK]}
        # The chat's "Ana Lopez" is the table's Ana, unless the notes have another place for the poster.
        words = None if ME in self.listed or any(fact.owner == fact.poster for fact in held) else 1
        posters = {fact.poster for fact in held if fact.poster and fact.poster != fact.owner}
        holders = {key_of(name)[:words] for name in seen if name}
        holders |= {key_of(name) for name in self._held if self._held[name] != DECK and not self.listed}
        unseen = [name for name in posters if key_of(name)[:words] not in holders]
        name = self._survey.my_name or (unseen[0] if len(unseen) == 1 else ME)
        alike = [one for one in self._lines if key_of(one)[:1] == key_of(name)[:1]]
        if not any(str(one).startswith(name[0]) for one in seen):
            alike += [one for one in self._lines if one == name[0]]
        same = [one for one in alike if one not in seen or key_of(one) == key_of(name)]
        listed = [one for one in same if one in self.listed and ME not in self.listed]
        seat = listed[0] if listed and not self._survey.my_name else ME
        return {} if name == ME else dict.fromkeys([name, ME, *same], seat)

    def _meant(self, name: str) -> str:
        """The seat for a name that is not in a list: another's, if it is short for that or a slip of it."""
        cards, line, spelled = self._held.get(name, DECK), self._lines[name], "".join(key_of(name))
        others = [seat for seat in self.seats if seat != ME and frozenset({name, seat}) not in self._pairs]
        others = [seat for seat in others if not {name, seat} <= self._guessers]
        others = [seat for seat in others if cards == DECK or self._held.get(seat, DECK) in (DECK, cards)]
        initials = [seat for seat in others if seat == name[0] and cards == DECK]
        fitting = names_fitting(name, others) or initials
        if len(fitting) == 1:
            if key_of(fitting[0]) != key_of(name)[: len(key_of(fitting[0]))]:
                self._ledger.assume(line, name, f"is {fitting[0]}")
            return fitting[0]
        slips = [seat for seat in others if one_slip_apart(spelled, "".join(key_of(seat)))]
        close = fitting or slips * (len(name) > 2)
        # With no card, it may be a nickname, or mine.
        may_be_mine = not self._survey.my_name and self._seems_mine(name)
        is_stray = name not in {*self._held, *self._sure, *self._guessers} and not may_be_mine
        is_stray &= bool(self._seat_of.get(ME) or self._guessers) and not self._unnamed
        if name in self._survey.in_quotes or not (close or is_stray):
            return printable(name)[:LONGEST_NAME]
        mine = [ME] * (frozenset({name, ME}) not in self._pairs and not close)
        options: list[Option[str]] = [(f"It is {one}", one, one) for one in mine + (close or others)]
        options.append(("It is another player", f'"{name}"', printable(name)))
        question = "Who is this?" if close else "Who is this? No card of theirs was found in the notes."
        self._not_me.add(name)
        return self._ledger.ask(line, name, question, options, is_open=not (close or others))

    def _seems_mine(self, name: str) -> bool:
        """The note-taker signs, or is asked often, but holds no card in sight and never meets "me"."""
        times = sum(times for pair, times in self._pairs.items() if name in pair)
        is_signed = name.lower() in self._survey.signatures or self._guessers == {name}
        return (is_signed or (times > 1 and not self._unnamed)) and frozenset({name, ME}) not in self._pairs

    def _find_my_name(self) -> None:
        """The note-taker may also go by name. Theirs is the one card that they cannot see."""
        mine = [pair for pair in self._pairs if ME in pair]
        apart = self._not_me | {side for pair in mine for side in pair if isinstance(side, str)}
        has_my_card = self._held.get(ME, DECK) != DECK
        asking = set[Side]().union(*self._pairs)
        apart |= {
            name
            for name, cards in self._held.items()
            if cards != DECK or ((mine or has_my_card) and name not in asking)
        }
        apart |= self._guessers if ME in self._guessers and mine else set()
        apart |= set(self.listed) if ME in self.listed else set()
        unseen = [seat for seat in self.seats if seat not in {self[name] for name in apart}]
        if not (unseen or mine or ME in self._held or ME in self.listed) and len(self._held) > 2:
            unseen = [seat for seat in self.seats if seat not in self._not_me]
        if not unseen:
            return
        seat, line = unseen[0], self.seats[unseen[0]]
        if len(unseen) == 1 and (not mine or self._seems_mine(seat)):
            self._ledger.assume(line, seat, "is the note-taker, whose card is not noted")
        else:
            options = [(f"I am {one}", f"me = {one}, {seat}", one) for one in unseen]
            options.append(("I am somebody else", f'"{seat}"', ME))
            seat = self._ledger.ask(line, seat, "Which player are you?", options)
        self._seat_of = {name: ME if its == seat else its for name, its in self._seat_of.items()}
        self.seats = {ME if name == seat else name: line for name, line in self.seats.items()}
