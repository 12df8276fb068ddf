"""A test for each cell of the table of who starts, and for the rulings on it."""

from collections import Counter

import pytest

from brook_logic import Game, next_starters
from brook_logic.errors import IllegalMoveError, TableError
from tests.game.tables import FIVE, WITH_BROOK, play_round

TIED_DRAW = {"Ana": "KS", "Ben": "2C", "Cy": "KC", "Dee": "AS", "Eli": "QH"}
TWO_BROOKS = ["Brook A", "Ana", "Ben", "Cy", "Brook B", "Dee"]


def test_brook_starts_the_first_round():
    first = Game(["Ana", "Brook", "Cy"]).deal().round
    assert (first.starter, first.draws) == ("Brook", ())


def test_without_a_brook_everybody_draws_and_the_highest_card_starts():
    assert next_starters(FIVE) == tuple(FIVE)
    assert Game(FIVE).deal(draws=[TIED_DRAW | {"Cy": "JC"}]).round.starter == "Ana"


def test_those_tied_for_highest_draw_again():
    assert Game(FIVE).deal(draws=[TIED_DRAW, {"Ana": "AS", "Cy": "2S"}]).round.starter == "Cy"
    with pytest.raises(IllegalMoveError, match="Ana and Cy are tied"):
        Game(FIVE).deal(draws=[TIED_DRAW])


def test_drawn_cards_go_back_before_the_deal():
    rounds = [Game(FIVE, seed=seed).deal().round for seed in range(20)]
    assert any(card in first.cards for first in rounds for _, card in first.draws[0])


def test_the_draw_favors_no_seat():
    starts = Counter(Game(FIVE, seed=seed).deal().round.starter for seed in range(2000))
    # Chi-squared with 4 degrees of freedom passes 18.5 once in a thousand times.
    assert sum((starts[seat] - 400) ** 2 / 400 for seat in FIVE) < 18.5


def test_after_no_winner_brook_starts_or_everybody_draws():
    assert next_starters(WITH_BROOK, {}) == ("Brook",)
    game = play_round(play_round(Game(FIVE, seed=0), ["Ana"])).deal()
    assert [seat for seat, _ in game.round.draws[0]] == FIVE


@pytest.mark.parametrize("seats", [FIVE, WITH_BROOK])
def test_a_single_winner_starts(seats):
    assert next_starters(seats, {"Cy": "AC"}) == ("Cy",)


def test_among_several_winners_brook_starts():
    assert next_starters(WITH_BROOK, {"Brook": "AC", "Ana": "KS"}) == ("Brook",)


def test_else_the_winner_seated_nearest_to_brook():
    assert next_starters(WITH_BROOK, {"Ana": "AC", "Ben": "KS"}) == ("Ana",)


def test_if_equally_near_to_brook_the_higher_won_card():
    assert next_starters(WITH_BROOK, {"Ana": "2C", "Ben": "KS", "Dee": "3C"}) == ("Dee",)


def test_without_a_brook_the_highest_won_card():
    assert next_starters(FIVE, {"Ana": "AS", "Cy": "2C"}) == ("Cy",)


def test_winners_still_level_draw_from_the_deck():
    assert next_starters(WITH_BROOK, {"Dee": "3C", "Ana": "3S"}) == ("Ana", "Dee")
    game = play_round(Game(FIVE, seed=0), FIVE, TIED_DRAW)
    assert [seat for seat, _ in game.deal().round.draws[0]] == ["Ana", "Cy"]
    with pytest.raises(TableError, match="has been won"):
        game.deal(draws=[{"Ana": "KS", "Cy": "3C"}])


@pytest.mark.parametrize("name", ["Brook", "BROOK", " brook ", "Brook Lee"])
def test_ruling_brook_is_the_first_word_of_a_name_in_any_case(name):
    assert next_starters(["Ana", name, "Cy"]) == (name,)


@pytest.mark.parametrize("name", ["Brooke", "Brooks", "Lee Brook"])
def test_ruling_brooke_and_brooks_do_not_count(name):
    assert len(next_starters(["Ana", name, "Cy"])) == 3


def test_ruling_several_brooks_draw_where_brook_starts():
    assert next_starters(TWO_BROOKS) == ("Brook A", "Brook B")


def test_ruling_among_brooks_who_won_the_highest_won_card_starts():
    assert next_starters(TWO_BROOKS, {"Brook A": "2C", "Brook B": "3C", "Ana": "KS"}) == ("Brook B",)


def test_ruling_distance_is_to_the_nearest_brook():
    assert next_starters(TWO_BROOKS, {"Ben": "KS", "Cy": "2C"}) == ("Cy",)


def test_ruling_distance_is_the_fewest_seats_in_either_direction():
    assert next_starters(WITH_BROOK, {"Ben": "KS", "Dee": "2C"}) == ("Dee",)


@pytest.mark.parametrize(
    ("seats", "winners"),
    [([], {}), (FIVE, {"Zed": "2C"}), (FIVE, {"Ana": "2C", "Ben": "2C"}), (FIVE, ["Ana"])],
)
def test_an_impossible_last_round_is_refused(seats, winners):
    with pytest.raises(TableError):
        next_starters(seats, winners)


@pytest.mark.parametrize(
    ("seats", "won", "why"),
    [
        (WITH_BROOK, {}, "Brook starts, as a player called Brook always does after a round that nobody won."),
        (FIVE, {"Cy": "2C"}, "Cy starts, as the only winner of the last round."),
        (
            WITH_BROOK,
            {"Brook": "2C", "Cy": "3C"},
            "won the last round, and a Brook comes first. Brook starts.",
        ),
        (WITH_BROOK, {"Ana": "2C", "Cy": "3C"}, "and Ana sits nearest to Brook. Ana starts."),
        (
            WITH_BROOK,
            {"Ana": "2C", "Dee": "3C"},
            "equally near to Brook. Of their won cards (Ana 2♣ and Dee 3♣), the highest decides. Dee starts.",
        ),
    ],
)
def test_a_round_says_why_its_starter_starts(seats, won, why):
    assert play_round(Game(seats, seed=0), won, won).deal().round.why_starter.endswith(why)


def test_the_reason_shows_the_draws_or_that_there_were_none():
    assert Game(FIVE).deal(draws=[TIED_DRAW, {"Ana": "AS", "Cy": "2S"}]).round.why_starter == (
        "This is the opening round, and no player is called Brook. "
        "The draw for who starts, before the deal: "
        "Ana drew K♠, Ben drew 2♣, Cy drew K♣, Dee drew A♠ and Eli drew Q♥. "
        "The tied players draw again: Ana drew A♠ and Cy drew 2♠. "
        "Those cards went back into the deck. Cy starts."
    )
    assert Game(FIVE).deal(starter="Dee").round.why_starter.endswith("Dee starts, by agreement.")
