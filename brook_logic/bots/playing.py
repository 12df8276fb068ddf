"""Letting strategies make a game's moves."""

from collections.abc import Iterable
from random import Random

from brook_logic.bots.built_in import strategies_named, strategy_named
from brook_logic.bots.strategy import Strategy, StrategyError
from brook_logic.cards import Card
from brook_logic.errors import BrookError, IllegalMoveError, TableError
from brook_logic.game import Game
from brook_logic.game.game import require_game
from brook_logic.game.shuffling import private_rng
from brook_logic.questions import Question

MAX_ROUNDS = 500


def next_move(game: Game, strategy: Strategy | str | None = None) -> Question | Card:
    """The move of the bot whose turn it is, or the move that `strategy` would make in that seat.

    It depends on the seed and the position alone, so it is the same again after an undo.
    """
    require_game(game)
    if game.turn is None:
        raise IllegalMoveError("It is nobody's turn, since no round is being played.")
    if strategy is None and game.turn not in game.bots:
        raise StrategyError(f'{game.turn} is not a bot. Name a strategy, as in next_move(game, "greedy").')
    now = game.round
    rng = private_rng(f"{game.seed} move {now.number} {len(now.answers) + len(now.guesses)}")
    after = take_turn(game, strategy_named(game.bots[game.turn] if strategy is None else strategy), rng).round
    return after.guesses[-1].card if after.guesses else after.answers[-1].question


def play_out(game: Game, strategies: Iterable[Strategy | str], max_rounds: int = MAX_ROUNDS) -> Game:
    """The game played on, with one strategy a seat, until it is won or `max_rounds` are over.

    A tournament plays its games in this way, so the seed in one of its errors brings that game back.
    """
    require_game(game)
    lineup = strategies_named(strategies)
    if len(lineup) != len(game.seats):
        raise StrategyError(
            f"The game has {len(game.seats)} seats. Give as many strategies, not {len(lineup)}."
        )
    check_count("max_rounds", max_rounds)
    rngs = {strategy.name: strategy_rng(game.seed, strategy.name) for strategy in lineup}
    bots = {seat: (strategy, rngs[strategy.name]) for seat, strategy in zip(game.seats, lineup, strict=True)}
    while True:
        while (turn := game.turn) is not None:
            game = take_turn(game, *bots[turn])
        if game.winner is not None or len(game.rounds) >= max_rounds:
            return game
        game = game.deal()


def strategy_rng(seed: int, name: str) -> Random:
    """Each strategy in a game has its own random numbers, so that it cannot foresee or disturb a rival's."""
    return private_rng(f"{seed} strategy {name}")


def check_count(name: str, number: object) -> None:
    if type(number) is not int or number < 1:
        raise TableError(f"{name}= takes a whole number from 1 up, not {number!r}.")


def take_turn(game: Game, strategy: Strategy, rng: Random) -> Game:
    """The game after the strategy's move. The strategy is shown its seat's situation, and never the game."""
    asking, situation = game.round.questions_left > 0, game.situation()
    job = "ask" if asking else "guess"
    try:
        move = strategy.ask(situation, rng) if asking else strategy.guess(situation, rng)
    except Exception as error:
        raise _failure(game, strategy, f"raised {type(error).__name__} in {job}: {error}") from error
    if move is None:
        raise _failure(game, strategy, f"returned nothing from {job}. End that function with a return.")
    try:
        return game.ask(move) if asking else game.guess(move)  # type: ignore[arg-type]
    except BrookError as error:
        raise _failure(game, strategy, f"made an illegal move in {job}: {error}") from None


def _failure(game: Game, strategy: Strategy, what: str) -> StrategyError:
    now = game.round
    deal = ", ".join(f"{seat} {card}" for seat, card in now.deal.items())
    return StrategyError(
        f'The strategy "{strategy.name}" {what}\n'
        f"It was playing {game.turn}, in round {now.number} of the game with seed {game.seed}.\n"
        f"The deal: {deal}. Won: {now.won}. Answers: {', '.join(map(str, now.answers)) or 'none yet'}."
    )
