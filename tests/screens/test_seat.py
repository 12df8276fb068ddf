"""Screens that follow a game which they do not own."""

import json
import random

import pytest

import brook_logic as bl
from brook_logic.screens.controls import controls
from brook_logic.screens.link import Link
from brook_logic.screens.table.scene import Scene, SeatScene
from brook_logic.screens.table.seat import Grid, PublicScreen, SeatScreen
from brook_logic.solver.evidence import posterior
from tests.screens.test_table import cells, words

DEAL = {"Brook": "8S", "Ana": "7S", "Ben": "9D"}
QUESTIONS = [
    "Brook > Ana",
    "Ana suit Brook",
    "Ben color Ana",
    "Brook color Ben",
    "Ana parity Ben",
    "Ben suit Ana",
]


def positions(*guesses, seed=1, **swapped):
    game = bl.Game(list(DEAL), seed=seed).deal(DEAL | swapped)
    for move in (*QUESTIONS, *guesses):
        game = game.play(move)
    return game.positions()


def everything_sent(screen, games):
    """Follow the games, and at each try every action on offer."""
    sent = []
    link = Link(screen, sent.append)
    for game in games:
        screen.follow(game)
        for _ in range(2):
            for action, value in {control.action: control.value for control in controls(screen.html)}.items():
                screen.act(action, value or "0")
        link.receive({"page": "p", "hello": True})
    return json.dumps(sent)


@pytest.mark.parametrize("grid", Grid)
def test_nothing_sent_to_a_seat_depends_on_its_card_or_the_seed_until_the_last_guess(grid):
    def sent(upto, **differently):
        games = positions("10S", "2S", "3D", **differently)[upto]
        return everything_sent(SeatScreen(games[0], "Brook", [].append, grid), games)

    assert sent(slice(-1)) == sent(slice(-1), Brook="KS", seed=2)
    assert sent(slice(-1, None)) != sent(slice(-1, None), Brook="KS")


def test_nothing_sent_to_the_room_depends_on_any_card_until_the_last_guess():
    games, swapped = (
        positions("8S", "2S", "3D"),
        positions("8S", "2S", "3D", Brook="KC", Ana="3C", Ben="5H", seed=2),
    )
    public = PublicScreen(games[0])
    assert everything_sent(public, games[:-1]) == everything_sent(PublicScreen(swapped[0]), swapped[:-1])
    assert "Waiting for Ben to guess." in words(public)
    public.follow(games[-1])
    assert "Brook wins a card." in words(public)
    assert public.html.count('data-key="face"') == 3


def test_my_card_stays_down_after_my_guess_until_the_round_is_settled():
    *_, guessed, _, settled = positions("10S", "2S", "3D")
    assert (SeatScene(guessed, "Brook").places[0].card, SeatScene(guessed, "Brook").outcome) == (None, "")
    assert SeatScene(settled, "Brook").places[0].card is bl.Card("8S")
    assert Scene(guessed).cards == {}


def test_only_earlier_guesses_are_evidence():
    settled = positions()[-2].ask("Ben > Ana").guess("8S").guess("7S").guess("9D")
    assert SeatScene(settled, "Brook").evidence is None
    view, guesses = settled.round.view("Ana"), settled.round.guesses
    assert SeatScene(settled, "Ana").evidence.chances == posterior(view, guesses[:1]).chances
    assert posterior(view, guesses[:1]).chances != posterior(view, guesses[::2]).chances


def test_a_seat_moves_only_on_its_own_turn_and_only_through_the_owner():
    moves, (first, second, *_) = [], positions()
    seat = SeatScreen(first, "Ana", moves.append)
    for game in (first, second):
        seat.follow(game)
        seat.act("relation", "suit")
        seat.act("ask")
    assert (list(map(str, moves)), seat.game) == (["Ana suit Brook"], second)
    with pytest.raises(bl.BrookError, match="no seat"):
        SeatScreen(first, "Zoë", moves.append)


def test_a_grid_crossed_by_hand_is_checked_kept_and_gives_nothing_away():
    game = positions()[2]
    seat = SeatScreen(game, "Brook", [].append, Grid.BY_HAND)
    assert (len(cells(seat, "possible")), "leaves" in words(seat), "bits" in words(seat)) == (
        50,
        False,
        False,
    )
    for group in ("red", "eight and down", "clubs"):
        seat.act("group", group)
    seat.act("check_grid")
    assert "You have crossed out 1 card too many." in words(seat)
    seat.act("card", "8S")
    seat.act("card", "KH")
    seat.act("check_grid")
    assert "The answers rule out 1 more card." in words(seat)
    seat.act("card", "KH")
    again = SeatScreen(game, "Brook", [].append, Grid.BY_HAND)
    again.resume(seat.snapshot())
    again.act("check_grid")
    assert "Your grid is right." in words(again)
    again.follow(positions("2S", "2S", "2S")[-1].deal())
    assert len(cells(again, "possible")) == 50


def test_a_hidden_grid_is_only_a_deck_to_guess_from():
    games = positions()
    seat = SeatScreen(games[3], "Brook", [].append, Grid.HIDDEN)
    seat.act("relation", ">")
    assert not any(word in seat.html for word in ("data-card", "leaves", "bits", "suggest", "replay"))
    seat.follow(games[-1])
    assert len(cells(seat, "possible")) == 50


@pytest.mark.parametrize("grid", Grid)
def test_people_finish_a_game_with_only_the_controls_on_offer(grid):
    rng = random.Random(1)

    def show(game):
        for screen in screens.values():
            screen.follow(game)

    def play(move):
        game = screens["Ana"].game
        lucky = isinstance(move, bl.Card) and rng.random() < 0.5
        show(game.play(game.round.deal[game.turn] if lucky else move))

    game = bl.Game(list(DEAL), bl.HouseRules(cards_to_win=1, laps=1), seed=1).deal()
    screens = {seat: SeatScreen(game, seat, play, grid) for seat in DEAL} | {"": PublicScreen(game)}
    while not (game := screens[""].game).winner:
        if not game.turn:
            show(game.deal())
            continue
        screen = screens[game.turn]
        action = rng.choice(sorted({control.action for control in controls(screen.html)}))
        screen.act(
            *rng.choice([control[:2] for control in controls(screen.html) if control.action == action])
        )
        assert screen.notice == ""
    assert all(f"{game.winner} wins the game!" in words(screen) for screen in screens.values())
