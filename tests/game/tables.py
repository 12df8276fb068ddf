"""Short ways to bring a game to the point that a test is about."""

from brook_logic import DECK, Game, HouseRules, Question
from brook_logic.game import Phase

FIVE = ["Ana", "Ben", "Cy", "Dee", "Eli"]
WITH_BROOK = ["Brook", "Ana", "Ben", "Cy", "Dee"]


def ask_all(game):
    """The game after its remaining questions."""
    while game.phase == Phase.ASKING:
        target = next(seat for seat in game.round.players if seat != game.turn)
        game = game.ask(Question(game.turn, "color", target))
    return game


def play_round(game, winners=(), cards=None):
    """A whole round in which just these seats guess right. `cards` fixes some of the deal."""
    if game.phase == Phase.DEALING:
        dealt = game.deal()
        if cards:
            spare = iter(DECK - dealt.round.won - list(cards.values()))
            dealt = game.deal({seat: cards.get(seat) or next(spare) for seat in game.players})
        game = dealt
    game = ask_all(game)
    while game.turn:
        held = game.round.deal[game.turn]
        game = game.guess(held if game.turn in winners else next(iter(DECK - held)))
    return game


def in_overtime(seats=FIVE, leaders=("Ana", "Ben"), **rules):
    """A game in which the leaders have just tied."""
    return play_round(Game(seats, HouseRules(cards_to_win=1, **rules), seed=1), leaders)
