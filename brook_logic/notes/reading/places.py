# ruff: noqa: E501
"""From a round's mentions of cards to where each card is: held, won or guessed."""

from dataclasses import replace

from brook_logic.cards import DECK, Card, CardSet
from brook_logic.notes.read_back import describe_cards
from brook_logic.notes.reading.facts import Asked, Fact, Mention, NothingWon
from brook_logic.notes.reading.ledger import LEAVE_OUT, Ledger, Option
from brook_logic.notes.reading.lexicon import Tag
from brook_logic.notes.reading.seating import Seating
from brook_logic.notes.records import ME, Guess, Seat
from brook_logic.notes.writing import write_cards, write_name

Place = tuple[Tag, str, CardSet]
"""A role, a seat, and the cards that this one may be."""

LOST_SUITS = (
    "has a question mark for its suit. A spreadsheet's plain CSV does that to ♣ ♦ ♥ ♠: save it as CSV UTF-8, "
    "or use the letters C, D, H and S. Which card is it?"
)


class Places:
    def __init__(self, facts: list[Fact], seating: Seating, ledger: Ledger) -> None:
        self._seating, self._ledger = seating, ledger
        self.seats = {name: Seat(name, DECK, line) for name, line in seating.seats.items()}
        self.guesses: dict[str, Guess] = {}
        self.won: CardSet | None = None
        self.won_line = 0
        self.winners: dict[Card, str] = {}
        """The won cards that a sentence gives to a player, which need not be all that are out."""
        self._guessed_by = {
            (fact.owner and seating[fact.owner]) or ME
            for fact in facts
            if isinstance(fact, Mention)
            and fact.role == Tag.GUESS
            and (fact.owner or fact.poster in (None, ME))
        }
        self._guess_count = sum(isinstance(fact, Mention) and fact.role == Tag.GUESS for fact in facts)
        self._held_by = {
            seating[fact.owner]
            for fact in facts
            if isinstance(fact, Mention) and fact.role == Tag.HOLD and fact.owner
        }
        self._is_late = False
        self._in_sight: list[Mention] = []
        self._thoughts: list[Mention] = []
        for fact in facts:
            if isinstance(fact, Asked):
                self._is_late = True
            elif isinstance(fact, NothingWon) and not self.guesses:
                self.won = self.won or CardSet()
            elif isinstance(fact, Mention) and fact.cards:
                self._read(fact)
                self._is_late |= ME in self.guesses and bool(self._seating.listed)
        self._seat_cards_in_sight()
        self._take_thought_for_guess()

    def _read(self, mention: Mention) -> None:
        seat = self._seating[mention.owner] if mention.owner else None
        role, card = mention.role, mention.cards[0]
        if role == Tag.REVEAL and self.guesses:
            role, seat = Tag.HOLD, seat or list(self.guesses)[-1]
        if role == Tag.SAY and seat not in (None, ME, *self._guessed_by):
            role = Tag.GUESS
        if role in (Tag.HOLD, None) and not (mention.owner or seat) and not (self._is_late and role is None):
            self._in_sight.append(mention)
        elif role == Tag.WON:
            self._read_won(mention, seat)
        elif role == Tag.GUESS:
            self._read_guess(mention, seat)
        elif role == Tag.HOLD and seat:
            self._read_held(mention, seat)
        elif (
            role == Tag.SAY
            and ME in self.guesses
            and self.seats[ME].cards == DECK
            and len(mention.cards) == 1
        ):
            self._put(mention, (Tag.HOLD, ME, card))
        else:
            self._thoughts += [mention] if seat in (None, ME) or not self.seats[seat].card else []
            self._ledger.pass_over(mention.line, mention.text)

    def _read_held(self, mention: Mention, seat: str) -> None:
        known, cards = self.seats[seat], mention.cards
        places: list[Place | None] = [(Tag.HOLD, seat, card) for card in cards]
        if mention.is_correction:
            self.seats[seat] = known._replace(cards=DECK)
        elif known.card and len(cards[0]) > 1:
            return
        elif not known.cards & cards[0]:
            # "Ben: 9D" after the questions, where Ben holds another card.
            guesses: list[Place | None] = (
                [(Tag.GUESS, seat, cards[0])] if self._is_late and len(cards[0]) == 1 else []
            )
            places = [*guesses, None, *places] + [(Tag.WON, seat, cards[0])] * (len(cards[0]) == 1)
        elif (
            self._seating.is_bystander(seat)
            and self._is_late
            and ME not in self.guesses
            and ME not in self._guessed_by
        ):
            places += [(Tag.GUESS, ME, cards[0])] * (len(cards[0]) == 1)
        elif self._seating.is_bystander(seat) and ME in self.guesses and self.guesses[ME].card in cards[0]:
            places = [(Tag.HOLD, ME, cards[0]), *places]
        elif (
            seat == ME
            and self._is_late
            and ME not in self._guessed_by
            and ME not in self._seating.listed
            and len(cards[0]) == 1
        ):
            self._thoughts.append(mention)
        self._settle(mention, places)

    def _read_guess(self, mention: Mention, seat: str | None) -> None:
        seats = [seat or ME]
        if seat is None and mention.poster and (heading := self._seating[mention.poster]) not in (None, ME):
            # Under Ana's heading, a guess is hers if I have my own, and mine if it is the only one.
            seats = (
                [str(heading)]
                if ME in self._guessed_by
                else [ME]
                if self._guess_count == 1
                else [ME, str(heading)]
            )
        cards = [CardSet(card) for reading in mention.cards for card in reading][:13]
        places: list[Place | None] = [(Tag.GUESS, seat, card) for seat in seats for card in cards]
        earlier = self.guesses.get(seats[0])
        if earlier and len(mention.cards[0]) > 1 and earlier.card in mention.cards[0]:
            return
        if earlier and not mention.is_correction and [CardSet(earlier.card)] != cards:
            places.append(None)
        if seat and seat not in self._held_by and seat != ME and mention.is_inherited and not self._is_late:
            places += [(Tag.HOLD, seat, card) for card in cards]
        self._settle(mention, places)

    def _read_won(self, mention: Mention, seat: str | None) -> None:
        cards = [CardSet(card) for reading in mention.cards for card in reading][:13]
        places: list[Place | None] = [(Tag.WON, seat or "", card) for card in cards]
        card = cards[0][0]
        holder = next((name for name, known in self.seats.items() if known.card is card), None)
        guesser = next((guess.seat for guess in self.guesses.values() if guess.card is card), None)
        if self._is_late and not mention.is_earlier and len(cards) == 1 and (holder or guesser):
            # After the questions, it is this round that the card was won in.
            winner = holder or guesser or ME
            if holder or seat == guesser:
                self._put(replace(mention, right=True), (Tag.GUESS, winner, cards[0]))
                return
            places.insert(0, (Tag.OUTCOME, winner, cards[0]))
        elif seat and seat != ME and seat not in self._held_by and mention.is_inherited:
            places = [(Tag.HOLD, seat, card) for card in cards] + places
        elif self.guesses and seat == ME and not mention.is_earlier:
            places.append(None)
        self._settle(mention, places)

    def _settle(self, mention: Mention, places: list[Place | None]) -> None:
        place = places[0]
        if len(places) > 1:
            is_one_role = len({place and place[:2] for place in places}) == 1
            question = "Which card is this?" if is_one_role else "What does this say about the card?"
            question = (
                LOST_SUITS
                if is_one_role and mention.text.rstrip().endswith("?") and len(places) == 4
                else question
            )
            place = self._ledger.ask(mention.line, mention.text, question, list(map(_option, places)))
        if place:
            self._put(mention, place)

    def _put(self, mention: Mention, place: Place) -> None:
        (role, seat, cards), line = place, mention.line
        if role == Tag.WON:
            self.won, self.won_line = cards | (self.won or ()), self.won_line or line
            self.winners |= {cards[0]: seat} if seat and not mention.is_inherited else {}
            return
        known = self.seats.setdefault(seat, Seat(seat, DECK, line))
        if role == Tag.HOLD and known.cards & cards != known.cards:
            self.seats[seat] = Seat(seat, known.cards & cards or cards, line)
        elif role != Tag.HOLD:
            earlier, right = self.guesses.get(seat), True if role == Tag.OUTCOME else mention.right
            if earlier and earlier.card in cards:
                self.guesses[seat] = earlier._replace(right=earlier.right if right is None else right)
            else:
                self.guesses[seat] = Guess(seat, cards[0], line, right)

    def _seat_cards_in_sight(self) -> None:
        """Cards with no name beside them: those of the listed players in order, or of players who have no name."""
        placed = CardSet(seat.card for seat in self.seats.values() if seat.card) | (self.won or ())
        mentions = [mention for mention in self._in_sight if not mention.cards[0] <= placed]
        cardless = [
            name for name, seat in self.seats.items() if seat.cards == DECK and name in self._seating.listed
        ]
        cardless = (
            cardless if len(cardless) == len(mentions) > 1 else [name for name in cardless if name != ME]
        )
        for at, mention in enumerate(mentions):
            cards = mention.cards[0]
            if len(cardless) == len(mentions):
                self._ledger.assume(
                    mention.line, mention.text, f"is the card of {cardless[at]}, by the order of the lists"
                )
                self._put(mention, (Tag.HOLD, cardless[at], cards))
                continue
            unseen = [name for name, seat in self.seats.items() if seat.cards == DECK and name != ME]
            places: list[Place | None] = [
                (Tag.HOLD, name, cards) for name in unseen or [f"player with {cards}"]
            ]
            if mention.role is None and (len(mentions) < 2 or unseen):
                places = [None, *places, (Tag.WON, "", cards)] + [(Tag.GUESS, ME, cards)] * (
                    ME not in self.guesses
                )
            self._settle(mention, places)

    def _take_thought_for_guess(self) -> None:
        """With no guess in so many words, "so I'm the 8S" is one."""
        if ME in self.guesses or not self._thoughts or (self.guesses and ME not in self.seats):
            return
        spoken = [mention for mention in self._thoughts if mention.role == Tag.SAY] or self._thoughts
        cards = list({cards.mask: cards for mention in reversed(spoken) for cards in mention.cards}.values())
        last = spoken[-1]
        seat = (last.owner and self._seating[last.owner]) or ME
        if len(cards) == 1 and last.role != Tag.HOLD:
            self._ledger.assume(last.line, last.text, "is the guess")
            self._put(last, (Tag.GUESS, seat, cards[0]))
        else:
            options = [
                *(_option((Tag.GUESS, seat, one)) for one in cards[:13]),
                ("No guess was made", "", None),
            ]
            if place := self._ledger.ask(last.line, last.text, "Which card did you guess?", options):
                self._put(last, place)


def _option(place: Place | None) -> Option[Place | None]:
    if place is None:
        return LEAVE_OUT
    role, seat, cards = place
    who, name, card, written = (
        "I" if seat == ME else seat,
        write_name(seat),
        describe_cards(cards),
        write_cards(cards),
    )
    if role == Tag.WON:
        return (
            f"{card.capitalize()[:4]}{card[4:]} was won in an earlier round",
            f"already won: {written}",
            place,
        )
    if role == Tag.HOLD:
        return f"{who} held {card}", f"correction: {name} held {written}", place
    outcome = " right" * (role == Tag.OUTCOME)
    return (
        f"{who} guessed {card}{outcome and ', and won it'}",
        f"correction: {name} guessed {written}{outcome}",
        place,
    )
