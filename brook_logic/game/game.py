"""A whole game. It never changes: each move returns a new one."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from random import SystemRandom
from typing import NamedTuple, TypeAlias

from brook_logic._support.arguments import wrong_kind
from brook_logic._support.wording import listing
from brook_logic.cards import Card, CardLike, CardSet
from brook_logic.errors import BrookError, IllegalMoveError, TableError
from brook_logic.game.dealing import GivenCards, choose_starter, deal_cards
from brook_logic.game.legality import check_question
from brook_logic.game.round import Phase, Round
from brook_logic.game.seating import answerer, check_name, check_table_size, distinct_names
from brook_logic.game.situation import Situation
from brook_logic.game.standing import Standing
from brook_logic.house_rules import HouseRules, rules_or_usual
from brook_logic.questions import Answer, Question, QuestionLike
from brook_logic.solver.evidence import Guess

Move: TypeAlias = Question | Card | str

SEED_DIGITS = 30


class _Setup(NamedTuple):
    """What is settled before the first deal."""

    seats: tuple[str, ...]
    rules: HouseRules
    bots: tuple[tuple[str, str], ...]
    seed: int


class Game:
    """A game of Brook, from the empty table to its winner.

    `bots` gives some seats the name of a strategy. `seed` fixes every shuffle; without one, it is random.

    >>> game = Game(["Brook", "Ana", "Ben"]).deal({"Brook": "8S", "Ana": "7S", "Ben": "9D"})
    >>> game = game.ask("Brook > Ana").ask("Ana suit Brook").ask("Ben > Brook")
    >>> print(game.situation("Brook").candidates)
    8S
    """

    __slots__ = ("_history", "_phase", "_round", "_setup", "_standing", "_turn")

    def __init__(
        self,
        seats: Iterable[str],
        rules: HouseRules | None = None,
        bots: Mapping[str, str] | None = None,
        seed: int | None = None,
    ) -> None:
        self._setup = _set_up(seats, rules_or_usual(rules), bots or {}, seed)
        self._move_to((), None)

    @property
    def seats(self) -> tuple[str, ...]:
        """Everybody at the table, clockwise."""
        return self._setup.seats

    @property
    def rules(self) -> HouseRules:
        return self._setup.rules

    @property
    def bots(self) -> dict[str, str]:
        return dict(self._setup.bots)

    @property
    def seed(self) -> int:
        return self._setup.seed

    @property
    def rounds(self) -> tuple[Round, ...]:
        """Every round so far, the current one included."""
        return () if self._round is None else (*self._history[: self._round.number - 1], self._round)

    @property
    def round(self) -> Round:
        """The round being played, or the one just finished."""
        if self._round is None:
            raise IllegalMoveError("No cards have been dealt yet. Call deal() first.")
        return self._round

    @property
    def phase(self) -> Phase:
        return self._phase

    @property
    def turn(self) -> str | None:
        """Who asks or guesses next. None between rounds, and at the end."""
        return self._turn

    @property
    def players(self) -> tuple[str, ...]:
        """The seats that are still in. Between rounds, those who will play the next."""
        return self._standing.players

    @property
    def overtime(self) -> bool:
        """Whether the main game has ended in a tie."""
        return self._standing.overtime

    @property
    def scores(self) -> dict[str, int]:
        """How many cards each seat has won in the main game."""
        return dict(self._standing.scores)

    @property
    def won(self) -> dict[str, CardSet]:
        """The cards that lie face up in front of each seat. Any that go back do so at the next deal."""
        now = self._round
        won = () if now is None else (*now.standing.won, *now.winners.items())
        return {seat: CardSet(card for owner, card in won if owner == seat) for seat in self.seats}

    @property
    def winner(self) -> str | None:
        return self._standing.winner

    def situation(self, seat: str | None = None) -> Situation:
        """What a player knows in the current round: by default, the player whose turn it is."""
        now = self.round
        seat = self._turn if seat is None else seat
        before = now.standing
        if seat is None or seat not in before.players:
            who = "It is nobody's turn" if seat is None else f'"{seat}" has no card in round {now.number}'
            raise TableError(f"{who}. Ask for the situation of {listing(now.players, 'or')}.")
        return Situation(
            now.view(seat),
            before.seats,
            before.players,
            now.starter,
            before.scores,
            now.guesses,
            now.number,
            before.overtime,
        )

    def answerer(self, question: QuestionLike) -> str:
        """Who answers a question: a seat, or "the referee" at a table of two."""
        question = Question.parse(question, self.seats)
        return answerer(question.asker, question.target, self.seats)

    def deal(
        self, cards: GivenCards | None = None, starter: str | None = None, draws: Iterable[GivenCards] = ()
    ) -> Game:
        """Open the next round. The seed decides what is not given. A `starter` stands in for a draw."""
        self._expect(Phase.DEALING)
        earlier, standing = self.rounds, self._standing.restocked()
        number = len(earlier) + 1
        starter, drawn = choose_starter(standing, self.seed, number, starter, draws)
        dealt = deal_cards(standing, self.seed, number, cards)
        return self._at(earlier, Round.dealt(number, self.rules, standing, drawn, starter, dealt))

    def ask(self, question: QuestionLike) -> Game:
        """The game after this question and its true answer."""
        self._expect(Phase.ASKING)
        now, question = self.round, Question.parse(question, self._setup.seats)
        if question.asker != self._turn:
            raise IllegalMoveError(
                f"\"{question}\": it is {self._turn}'s turn to ask, not {question.asker}'s."
            )
        check_question(question, now, self._history)
        holds, held = question.relation.holds, now.held
        answer = Answer(question, bool(holds(held[question.asker], held[question.target])))
        return self._at(self._history, now.with_moves((*now.answers, answer)))

    def guess(self, card: CardLike) -> Game:
        """The game after the player whose turn it is names this card."""
        self._expect(Phase.GUESSING)
        now = self.round
        guess = Guess(now.order[len(now.guesses)], Card(card))
        return self._at(self._history, now.with_moves(now.answers, (*now.guesses, guess)))

    def play(self, move: Move) -> Game:
        """Ask a question or guess a card. Text is read as whichever is due."""
        if isinstance(move, Card):
            return self.guess(move)
        if isinstance(move, Question) or self.phase != Phase.GUESSING:
            return self.ask(move)
        return self.guess(move)

    def why_illegal(self, move: Move) -> str | None:
        """The reason that this move would be refused, or None if it is legal."""
        try:
            self.play(move)
        except BrookError as error:
            return str(error)
        return None

    def undo(self) -> Game:
        """The game before its last deal, question or guess."""
        now, history = self.round, self._history
        if now.guesses:
            return self._at(history, now.with_moves(now.answers, now.guesses[:-1]))
        if now.answers:
            return self._at(history, now.with_moves(now.answers[:-1]))
        return self._at(history, history[now.number - 2] if now.number > 1 else None)

    def positions(self) -> list[Game]:
        """The game after each deal, question and guess so far. The last is this game."""
        positions, game = [], self
        while game._round is not None:
            positions.append(game)
            game = game.undo()
        return positions[::-1]

    def _at(self, history: tuple[Round, ...], now: Round | None) -> Game:
        game = object.__new__(Game)
        game._setup = self._setup
        game._move_to(history, now)
        return game

    def _move_to(self, history: tuple[Round, ...], now: Round | None) -> None:
        """Take up a position, and work out once whose turn it is and how things stand."""
        # The history is the earlier rounds, and any that were undone: positions of a game share one tuple.
        self._history, self._round = history, now
        self._turn = None if now is None else now.turn
        if now is None:
            self._standing, self._phase = Standing.at_start(self.seats), Phase.DEALING
        elif self._turn is None:
            self._standing = now.standing.after(tuple(now.winners.items()), now.rules)
            self._phase = Phase.DEALING if self._standing.winner is None else Phase.OVER
        else:
            self._standing = now.standing
            self._phase = Phase.ASKING if now.questions_left else Phase.GUESSING

    def _expect(self, phase: Phase) -> None:
        if self._phase is not phase:
            reasons = {
                Phase.DEALING: "No round is being played. Deal first.",
                Phase.ASKING: f"It is {self.turn}'s turn to ask a question, and nobody may pass.",
                Phase.GUESSING: f"All the questions have been asked: it is {self.turn}'s turn to guess.",
                Phase.OVER: f"The game is over: {self.winner} has won. Start a new one.",
            }
            raise IllegalMoveError(reasons[self.phase])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return (self._setup, self._round) == (other._setup, other._round) and self.rounds == other.rounds

    def __hash__(self) -> int:
        return hash((self._setup, self._round))

    def __repr__(self) -> str:
        scores = ", ".join(f"{seat} {score}" for seat, score in self.scores.items())
        state = f"won by {self.winner}" if self.winner else f"{self.turn or 'next:'} {self.phase}"
        return f"<Game in round {len(self.rounds)}, {state} ({scores})>"


def require_game(game: Game) -> None:
    if not isinstance(game, Game):
        raise wrong_kind(game, "The first argument must be a Game")


def check_seed(seed: object, digits: int = SEED_DIGITS) -> None:
    if type(seed) is not int or abs(seed) >= 10**digits:
        raise TableError(f"A seed is a whole number of at most {digits} digits, such as 7.")


def _set_up(names: Iterable[str], rules: HouseRules, bots: Mapping[str, str], seed: int | None) -> _Setup:
    seats = distinct_names(names)
    check_table_size(len(seats), rules)
    if not isinstance(bots, Mapping):
        raise TableError(f'bots= gives seats their strategies, as in {{"Ana": "greedy"}}, not {bots!r}.')
    for seat, strategy in bots.items():
        if seat not in seats:
            raise TableError(f'The bot "{seat}" is not seated. The seats are {listing(seats)}.')
        if not isinstance(strategy, str):
            raise TableError(
                f'bots= takes the name of {seat}\'s strategy, such as "greedy", not {strategy!r}.'
            )
        check_name(strategy, "A strategy")
    seed = SystemRandom().getrandbits(64) if seed is None else seed
    check_seed(seed)
    return _Setup(seats, rules, tuple((seat, bots[seat]) for seat in seats if seat in bots), seed)
