"""From a round's mentions of cards to where each card is: held, won or guessed."""

import re
from collections.abc import Sequence
from dataclasses import replace

from brook_logic._support.wording import capital
from brook_logic.cards import DECK, Card, CardSet
from brook_logic.notes.read_back import describe_cards, whose
from brook_logic.notes.reading.facts import Asked, Fact, Mention, NothingWon
from brook_logic.notes.reading.ledger import LEAVE_OUT, Ledger, Option
from brook_logic.notes.reading.lexicon import Tag
from brook_logic.notes.reading.rounds.seating import Seating
from brook_logic.notes.records import ME, Guess, Seat
from brook_logic.notes.writing import write_cards, write_name

Place = tuple[Tag, str, CardSet] | None
"""A role (OUTCOME is a guess that won), a seat, and the cards that this one may be. None leaves it out."""

LOST_SUITS = "If a spreadsheet's plain CSV has turned ♣ ♦ ♥ ♠ into question marks, save it as CSV UTF-8."
_MOST_READINGS = 26


class Places:
    def __init__(self, facts: list[Fact], seating: Seating, ledger: Ledger) -> None:
        self._seating, self._ledger = seating, ledger
        self.seats = {name: Seat(name, DECK, line) for name, line in seating.seats.items()}
        self.guesses: dict[str, Guess] = {}
        self.won: CardSet | None = None
        self.won_line = 0
        self.winners: dict[Card, str] = {}  # The won cards that a sentence gives to a player.
        mentions = [fact for fact in facts if isinstance(fact, Mention) and fact.cards]
        self._find_my_guess(mentions)
        guessed = [mention for mention in mentions if mention.role == Tag.GUESS]
        self._guessers = [seating[mention.owner or mention.poster] or ME for mention in guessed]
        self._holders = {seating[mention.owner] for mention in mentions if mention.role == Tag.HOLD}
        # On the other lines, no word says what a card is, and none is one that was guessed.
        self._guessed_cards = cards = [mention.cards[0] for mention in guessed]
        self._explained = {one.line for one in mentions if one.role or one.cards[0] in cards}
        self._explained |= {fact.line for fact in facts if not isinstance(fact, Mention)}
        self._is_late = False  # Whether the questions have begun.
        self._nameless: list[Mention] = []
        self._thoughts: list[Mention] = []
        for fact in facts:
            self._is_late |= isinstance(fact, Asked) or bool(seating.listed and ME in self.guesses)
            if isinstance(fact, NothingWon) and not self.guesses:
                self.won = self.won or CardSet()
            elif isinstance(fact, Mention) and fact.cards:
                self._read(fact, seating[fact.owner])
        self._place_nameless()
        self._take_thought_for_guess()

    def _find_my_guess(self, mentions: list[Mention]) -> None:
        """A card that I said or called is my guess, if I have no other."""
        mine = [one for one in mentions if self._seating[one.owner] in (None, ME)]
        said = [one for one in mine if one.role == Tag.SAY]
        is_one_card = said and all(one.cards == said[0].cards for one in said)
        if (
            is_one_card
            and re.search(r"(?i)said|call", said[0].text)
            and all(one.role != Tag.GUESS for one in mine)
        ):
            said[0].role = Tag.GUESS

    def _read(self, mention: Mention, seat: str | None) -> None:
        role, cards = mention.role, [CardSet(card) for reading in mention.cards for card in reading]
        is_revealed = any(role == Tag.REVEAL or guess.card in cards[0] for guess in self.guesses.values())
        is_unclear = role is None or (role in (Tag.SO, Tag.REVEAL) and not seat)
        has_guessed = self.guesses or (
            role == Tag.HOLD and any(one.role == Tag.SAY for one in self._thoughts)
        )
        follows_guess = self._is_late or any(guess.line == mention.line for guess in self.guesses.values())
        if not seat and role in (None, Tag.HOLD, Tag.REVEAL) and mention.is_earlier and not is_revealed:
            self._nameless.append(mention)
        elif has_guessed and (role == Tag.REVEAL or (role == Tag.HOLD and not seat and follows_guess)):
            self._settle(mention, self._held(mention, seat or [ME, *self.guesses][-1]))
        elif role == Tag.HOLD and seat:
            self._settle(mention, self._held(mention, seat))
        elif role == Tag.HOLD or (is_unclear and not self._is_late):
            self._nameless.append(mention)
        elif role == Tag.WON:
            self._settle(mention, self._won(mention, seat, cards))
        elif role == Tag.GUESS or (role == Tag.SAY and seat not in (None, ME, *self._guessers)):
            self._settle(mention, self._guessed(mention, seat, cards))
        elif role is None and self._guessers and mention.line not in self._explained:
            self._settle(mention, [None, *((Tag.WON, "", card) for card in cards), (Tag.GUESS, ME, cards[0])])
        elif role == Tag.SAY and seat in (None, ME) and ME in self.guesses and ME in self._cardless():
            self._settle(mention, self._held(mention, ME))  # "The answer was 9S".
        else:
            self._thoughts += [mention] if seat in (None, ME, *self._cardless()) else []
            self._ledger.pass_over(mention.line, mention.text)

    def _held(self, mention: Mention, seat: str) -> Sequence[Place]:
        known, card = self.seats.get(seat, Seat(seat)), mention.cards[0]
        places: list[Place] = [(Tag.HOLD, seat, cards) for cards in mention.cards]
        may_be_my_guess = len(card) == 1 and self._is_late and ME not in self._guessers
        is_guessed = ME in self._guessers and card in self._guessed_cards
        is_my_early_card = seat == ME and len(card) == 1 and not (self._is_late or self._seating.listed)
        is_a_title = is_my_early_card and not self._guessers and mention.text.lower().startswith("my ")
        if mention.is_correction:
            self.seats[seat] = known._replace(cards=DECK)
        elif known.card and len(card) > 1:
            return [None]
        elif not known.cards & card:  # "Ben: 9D", where Ben holds another card.
            guessed, won = ([(role, seat, card)] * (len(card) == 1) for role in (Tag.GUESS, Tag.WON))
            return [*(guessed if self._is_late else []), None, *places, *won]
        elif self._seating.is_bystander(seat) and (may_be_my_guess or is_guessed):
            self.seats.pop(seat, None)  # In "Hunch: 8S", that may be nobody's name.
            if not seat.islower() or mention.is_earlier:
                return [(Tag.GUESS, ME, card) if may_be_my_guess else None, *places]
            if may_be_my_guess:
                self._thoughts.append(replace(mention, role=Tag.SAY, owner=None))
            return [None]
        elif is_my_early_card and mention.is_earlier:
            places.append((Tag.WON, ME, card))  # "I already had the KH".
        elif seat == ME and (may_be_my_guess or is_a_title) and ME not in self._seating.listed:
            # "Me: the 8S" names a guess, where "my card was the 8S" may not.
            is_past = re.search(r"\b(had|was|held)\b", mention.text)
            is_called = self._is_late and mention.poster == mention.owner and not is_past
            self._thoughts.append(replace(mention, role=Tag.SAY) if is_called else mention)
            return [None] if is_called else places
        return places

    def _guessed(self, mention: Mention, seat: str | None, cards: list[CardSet]) -> Sequence[Place]:
        seats, heading = [seat or self._seating[ME] or ME], self._seating[mention.poster]
        if len(mention.cards[0]) > 1:  # "Said the four", after "the two or four of clubs".
            cards = [card for card in cards if any(card in one.cards for one in self._thoughts)] or cards
        if seat is None and heading and heading != ME and len(self._guessers) > 1:
            # Under Ana's heading, a guess is mine if it is the only one, and hers if I have my own.
            seats = [heading] if ME in self._guessers else [heading, ME]
        places: list[Place] = [(Tag.GUESS, name, card) for name in seats for card in cards]
        earlier = self.guesses.get(seats[0])
        if earlier and CardSet(earlier.card) in cards:
            return [(Tag.GUESS, earlier.seat, CardSet(earlier.card))]
        if seat and seat != ME and seat not in self._holders and mention.is_inherited and not self._is_late:
            places += [(Tag.HOLD, seat, card) for card in cards]
        return places + [None] * bool(earlier and not mention.is_correction)

    def _won(self, mention: Mention, seat: str | None, cards: list[CardSet]) -> Sequence[Place]:
        places: list[Place] = [(Tag.WON, seat or "", card) for card in cards]
        holder = next((name for name, known in self.seats.items() if known.cards == cards[0]), None)
        guesser = next((guess.seat for guess in self.guesses.values() if guess.card in cards[0]), None)
        if self._is_late and not mention.is_earlier and len(cards) == 1 and (winner := holder or guesser):
            # After the questions, it may be this very round that the card was won in.
            return [(Tag.OUTCOME, winner, cards[0]), *([] if holder or seat == guesser else places)]
        is_playing = seat in self.seats and seat not in self._guessers and not self._seating.listed
        if seat and seat != ME and seat not in self._holders and (mention.is_inherited or is_playing):
            return [*((Tag.HOLD, seat, card) for card in cards), *places]
        if self._is_late and not mention.is_earlier and seat in (None, ME) and ME not in self._guessers:
            places += [(Tag.GUESS, ME, cards[0])] if seat else []
        return places + [None] * bool(self.guesses and seat == ME and not mention.is_earlier)

    def _place_nameless(self) -> None:
        """A card with no name beside it goes where one is lacking, or else was won. Failing that, ask."""
        held = CardSet(seat.card for seat in self.seats.values() if seat.card)
        placed = held | (self.won or ())
        mentions = [one for one in self._nameless if not (one.cards[0] <= placed or self._is_a_title(one))]
        lacking = [name for name in self._cardless() if name in self._seating.listed]
        lacking = lacking if len(lacking) == len(mentions) > 1 else [name for name in lacking if name != ME]
        if len(mentions) == 1 and mentions[0].role == Tag.HOLD and not (lacking or mentions[0].is_earlier):
            lacking = [name for name in self._cardless() if name != ME]
        for at, mention in enumerate(mentions):
            card, unseen = mention.cards[0], [name for name in self._cardless() if name != ME]
            places: list[Place] = [(Tag.HOLD, name, card) for name in unseen]
            if len(lacking) == len(mentions):
                self._ledger.assume(mention.line, mention.text, f"is {whose(lacking[at])} card")
                places = [(Tag.HOLD, lacking[at], card)]
            elif mention.is_earlier and held and not mention.owner:
                self._ledger.assume(mention.line, mention.text, "was won earlier")
                places = [(Tag.WON, "", card)]
            elif not unseen and len(mentions) > 1 and (mention.role == Tag.HOLD or not held):
                places = [(Tag.HOLD, f"player with {write_cards(card)}", card)]
            elif len(mentions) < 2 or mention.role != Tag.HOLD:
                guessed = [] if ME in self.guesses else [(Tag.GUESS, ME, card)]
                places = [None, *places, (Tag.WON, "", card), *guessed]
            self._settle(mention, places)

    def _is_a_title(self, mention: Mention) -> bool:
        """As in "That nine of diamonds", above notes in which it is the guess."""
        is_plain = not (mention.is_earlier or mention.role or mention.owner)
        return is_plain and " " in mention.text.strip() and mention.cards[0] in self._guessed_cards

    def _cardless(self) -> list[str]:
        return [name for name, seat in self.seats.items() if seat.cards == DECK]

    def _take_thought_for_guess(self) -> None:
        """With no guess in so many words, "so I'm the 8S" is one."""
        spoken = [mention for mention in self._thoughts if mention.role == Tag.SAY] or self._thoughts
        if ME in self.guesses or not spoken or (self.guesses and ME not in self.seats):
            return
        last, cards = spoken[-1], {one.mask: one for mention in spoken[::-1] for one in mention.cards}
        places: list[Place] = [(Tag.GUESS, self._seating[last.owner] or ME, card) for card in cards.values()]
        if len(places) == 1 and last.role != Tag.HOLD:
            self._ledger.assume(last.line, last.text, "is the guess")
        self._settle(last, places + [None] * (len(places) > 1 or last.role == Tag.HOLD))

    def _settle(self, mention: Mention, places: Sequence[Place]) -> None:
        """Put the card in its place, asking which that is if it may have several."""
        place, line = places[0], mention.line
        if len(places) > 1:
            is_one_role = len({place and place[:2] for place in places}) == 1
            question = "Which card is this?" if is_one_role else "What does this say about the card?"
            question += f" {LOST_SUITS}" * (is_one_role and mention.text.endswith("?"))
            options = list(map(self._option, places[:_MOST_READINGS]))
            place = self._ledger.ask(line, mention.text, question, options, len(places) > _MOST_READINGS)
        if place is None:
            return
        role, seat, cards = place
        if role == Tag.WON:
            self.won, self.won_line = cards | (self.won or ()), self.won_line or line
            self.winners |= {cards[0]: seat} if seat and not mention.is_inherited else {}
            return
        known, earlier = self.seats.setdefault(seat, Seat(seat, DECK, line)), self.guesses.get(seat)
        if role == Tag.HOLD and known.cards & cards != known.cards:
            self.seats[seat] = Seat(seat, known.cards & cards or cards, line)
        elif role != Tag.HOLD:
            guess = earlier if earlier and earlier.card in cards else Guess(seat, cards[0], line)
            right = True if role == Tag.OUTCOME else guess.right if mention.right is None else mention.right
            self.guesses[seat] = guess._replace(right=right)

    def _option(self, place: Place) -> Option[Place]:
        if place is None:
            return LEAVE_OUT
        (role, seat, cards), known = place, self.seats.get(place[1])
        if role == Tag.WON:
            return f"{capital(describe_cards(cards))} was won earlier", f"already won: {cards}", place
        verb, outcome = "held" if role == Tag.HOLD else "guessed", " right" * (role == Tag.OUTCOME)
        replaces = known and known.card if role == Tag.HOLD else seat in self.guesses
        write = f"{'correction: ' if replaces else ''}{write_name(seat)} {verb} {write_cards(cards)}{outcome}"
        label = f"{'I' if seat == ME else seat} {verb} {describe_cards(cards)}{outcome and ', and won it'}"
        return label, write, place
