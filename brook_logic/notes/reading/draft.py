"""A round as it is being read, and the checks that every form of notes must pass."""

from brook_logic.cards import DECK, Card, CardSet
from brook_logic.notes.problems import LineError, Remarks
from brook_logic.notes.reading.words import words
from brook_logic.notes.records import Guess, NotedAnswer, Round, Seat

MOST_SEATS = 26
MOST_ANSWERS = 200


class Draft:
    def __init__(self, number: int, line: int, overtime: bool = False) -> None:
        self.number, self.line, self.overtime = number, line, overtime
        self.seats: dict[str, Seat] = {}
        self.answers: list[NotedAnswer] = []
        self.guesses: dict[str, Guess] = {}
        self.won: CardSet | None = None
        self._won_lines: dict[Card, int] = {}

    def add_seat(self, name: str, line: int) -> None:
        for other in self.seats:
            if words(other) == words(name):
                raise LineError(f"two seats are called {other}. Give each its own name.")
        self.seats[name] = Seat(name, DECK, line)

    def record_card(self, name: str, cards: CardSet, line: int) -> None:
        """Add to what is known of a seat's card."""
        seat = self.seats[name]
        if not seat.cards & cards:
            raise LineError(f"this is not the card that line {seat.line} gives {name}. Correct one of them.")
        if seat.cards & cards != seat.cards:
            self.seats[name] = Seat(name, seat.cards & cards, line)

    def add_won(self, cards: CardSet, line: int) -> None:
        self.won = cards | (self.won or ())
        self._won_lines |= dict.fromkeys(cards, line)

    def add_answer(self, noted: NotedAnswer, remarks: Remarks) -> None:
        self.answers.append(noted)
        if len(self.answers) > MOST_ANSWERS:
            limit = f"round {self.number} is over the limit of {MOST_ANSWERS} answers."
            remarks.refuse(noted.line, f"{limit} Is a round's heading missing?")
            remarks.raise_any()

    def add_guess(self, guess: Guess) -> None:
        first = self.guesses.setdefault(guess.seat, guess)
        if first.card is not guess.card or {first.right, guess.right} == {True, False}:
            raise LineError(
                f"line {first.line} has another guess by {guess.seat}. Keep one guess a round, "
                f'and begin the next round with a heading such as "round {self.number + 1}".'
            )
        if first.right is None:
            self.guesses[guess.seat] = first._replace(right=guess.right)

    def finish(self, remarks: Remarks) -> Round:
        self._check_outcomes(remarks)
        self._check_places(remarks)
        return Round(
            self.number,
            tuple(self.seats.values()),
            tuple(self.answers),
            tuple(self.guesses.values()),
            self.won,
            self.overtime,
            self.line,
        )

    def _check_outcomes(self, remarks: Remarks) -> None:
        for guess in self.guesses.values():
            seat = self.seats[guess.seat]
            if (guess.right and guess.card not in seat.cards) or (
                guess.right is False and seat.card is guess.card
            ):
                remarks.refuse(
                    guess.line,
                    f"the guess {guess.card.symbol} is called {'right' if guess.right else 'wrong'}, but "
                    f"line {seat.line} gives {seat.name} {'another' if guess.right else 'that very'} card. "
                    "Correct one of them.",
                )

    def _check_places(self, remarks: Remarks) -> None:
        places = [(line, card, "among the won cards") for card, line in self._won_lines.items()]
        for seat in self.seats.values():
            guess = self.guesses.get(seat.name)
            if seat.card:
                places.append((seat.line, seat.card, f"held by {seat.name}"))
            elif guess and guess.right:
                places.append((guess.line, guess.card, f"rightly guessed by {seat.name}"))
        seen: dict[Card, tuple[int, str]] = {}
        for line, card, place in sorted(places, key=lambda place: place[0]):
            first_line, first = seen.setdefault(card, (line, place))
            if first != place:
                where = "" if first_line == line else f" (line {first_line})"
                remarks.refuse(
                    line,
                    f"the {card.symbol} is {first}{where} and also {place}. A deck has only one: "
                    "correct either.",
                )


def check_table_size(seats: int) -> None:
    if seats > MOST_SEATS:
        raise LineError(f"{seats} seats are over the limit of {MOST_SEATS} in a round.")
