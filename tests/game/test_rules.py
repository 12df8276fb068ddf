"""A test for each rule of the game, and for each ruling."""

from collections import Counter

import pytest

from brook_logic import DECK, Card, CardSet, Game, HouseRules, Question, Relation
from brook_logic.errors import ArgumentError, BrookError, IllegalMoveError, QuestionError, TableError
from brook_logic.game import Phase
from tests import twin
from tests.game.tables import FIVE, WITH_BROOK, ask_all, in_overtime, play_round

DEAL = {"Brook": "8S", "Ana": "7S", "Ben": "9D"}
NEAR = Relation("near", lambda mine, theirs: abs(mine.rank - theirs.rank) <= 2)


def dealt(**rules):
    return Game(list(DEAL), HouseRules(**rules), seed=0).deal(DEAL)


def test_every_card_not_won_is_shuffled_fairly():
    game = play_round(Game(FIVE, seed=0), ["Ana"], {"Ana": "7S"})
    first = game.round
    counts = Counter()
    for seed in range(1020):
        other = Game(FIVE, seed=seed).deal(first.deal, first.starter)
        counts.update(play_round(other, ["Ana"]).deal().round.cards)
    assert set(counts) == DECK - "7S"
    # Chi-squared with 50 degrees of freedom passes 87 once in a thousand times.
    assert sum((seen - 100) ** 2 / 100 for seen in counts.values()) < 87


def test_a_card_is_hidden_from_its_player_alone():
    game = dealt()
    for seat in DEAL:
        assert dict(game.situation(seat).view.visible) == {s: Card(c) for s, c in DEAL.items() if s != seat}


def test_two_laps_of_questions_then_guesses_go_clockwise_from_the_starter():
    game = play_round(Game(FIVE, seed=0).deal(starter="Dee"))
    lap = ["Dee", "Eli", "Ana", "Ben", "Cy"]
    assert [answer.question.asker for answer in game.round.answers] == lap * 2
    assert [guess.seat for guess in game.round.guesses] == lap


def test_a_question_compares_the_askers_card_with_one_other():
    with pytest.raises(QuestionError, match="itself"):
        dealt().ask("Brook > Brook")
    with pytest.raises(IllegalMoveError, match="Brook's turn"):
        dealt().ask("Ana > Ben")


def test_a_right_guess_wins_the_card_and_the_other_cards_go_back():
    game = play_round(dealt(), ["Ana"])
    assert game.won == {"Brook": CardSet(), "Ana": CardSet("7S"), "Ben": CardSet()}
    assert game.scores == {"Brook": 0, "Ana": 1, "Ben": 0}
    assert game.deal({"Brook": "9D", "Ana": "8S", "Ben": "2C"}).situation().view.won == CardSet("7S")
    with pytest.raises(TableError, match="7♠ has been won"):
        game.deal({"Brook": "7S", "Ana": "8S", "Ben": "2C"})


@pytest.mark.parametrize("relation", twin.SEVEN)
def test_the_seven_questions_with_aces_low_and_suits_unranked(relation):
    cards = ["AS", "AC", "2H", "JD", "QS", "KH"]
    for mine in cards:
        for theirs in set(cards) - {mine}:
            game = Game(list(DEAL)).deal({"Brook": mine, "Ana": theirs, "Ben": "5C"})
            assert game.ask(f"Brook {relation} Ana").round.answers[0].yes == twin.holds(
                relation, mine, theirs
            )


def test_the_first_to_hold_four_cards_wins():
    game = Game(FIVE, seed=0)
    for _ in range(3):
        game = play_round(game, ["Ana", "Ben"])
    assert (game.phase, game.winner) == (Phase.DEALING, None)
    game = play_round(game, ["Ben", "Cy"])
    assert (game.phase, game.winner, game.overtime) == (Phase.OVER, "Ben", False)
    with pytest.raises(IllegalMoveError, match="Ben has won"):
        game.deal()


def test_several_at_four_bring_overtime_for_every_player_with_all_52_cards():
    game = Game(FIVE, seed=0)
    for _ in range(4):
        game = play_round(game, ["Ana", "Ben"])
    assert (game.winner, game.overtime) == (None, True)
    game = game.deal()
    assert (game.round.players, game.round.won) == (tuple(FIVE), CardSet())
    assert not any(game.won.values())


def test_overtime_is_started_as_the_first_round_is():
    assert in_overtime(WITH_BROOK).deal().round.starter == "Brook"
    assert [seat for seat, _ in in_overtime().deal().round.draws[0]] == FIVE


def test_only_the_winners_of_an_overtime_round_stay_in():
    game = play_round(in_overtime(), ["Ben", "Dee", "Eli"]).deal()
    assert game.round.players == game.players == ("Ben", "Dee", "Eli")
    with pytest.raises(IllegalMoveError, match="Ana is out"):
        game.ask(Question(game.turn, ">", "Ana"))
    with pytest.raises(TableError, match="no card"):
        game.situation("Ana")


def test_if_nobody_wins_in_overtime_those_who_played_stay_in():
    assert play_round(in_overtime()).players == tuple(FIVE)
    assert play_round(play_round(in_overtime(), ["Ben", "Dee"])).players == ("Ben", "Dee")


def test_an_overtime_rounds_only_winner_wins_the_game_whatever_they_had_won():
    game = play_round(in_overtime(), ["Eli"])
    assert (game.winner, game.scores["Eli"]) == ("Eli", 0)


def test_a_third_person_answers_in_a_round_of_two():
    game = play_round(in_overtime(), ["Ana", "Ben"]).deal()
    assert (game.answerer("Ana > Ben"), game.answerer("Ben > Ana")) == ("Cy", "Cy")


def test_ruling_any_relation_between_the_two_cards_is_legal():
    game = dealt().ask("Brook rank Ana").ask(Question("Ana", NEAR, "Ben"))
    assert [answer.yes for answer in game.round.answers] == [False, True]


def test_ruling_am_i_red_is_not_a_relation():
    with pytest.raises(BrookError, match="compare two cards"):
        dealt().ask(Question("Brook", Relation("red", lambda mine, theirs: mine.color == "red"), "Ana"))


@pytest.mark.parametrize("relation", ["rank", NEAR, Relation("suit", NEAR.holds)])
def test_ruling_a_table_may_allow_only_the_seven(relation):
    with pytest.raises(IllegalMoveError, match="only the standard"):
        dealt(only_standard_questions=True).ask(Question("Brook", relation, "Ana"))


def test_ruling_the_first_person_clockwise_who_is_neither_asker_nor_target_answers():
    game = Game(FIVE)
    assert [game.answerer(q) for q in ["Ana > Cy", "Ana > Ben", "Eli > Ana"]] == ["Ben", "Cy", "Ben"]


def test_ruling_a_question_about_my_card_counts_unless_overhearing_is_off():
    assert len(dealt().ask("Brook suit Ana").situation("Ana").candidates) == 12
    assert len(dealt(overhearing=False).ask("Brook suit Ana").situation("Ana").candidates) == 50


def test_ruling_a_repeated_question_is_legal_and_passing_is_not():
    game = dealt().ask("Brook > Ana").ask("Ana > Ben").ask("Ben > Ana")
    assert game.why_illegal("Brook > Ana") is None
    assert "nobody may pass" in game.why_illegal(Card("8S"))
    assert "not a question" in game.why_illegal("pass")


def test_ruling_a_guess_is_one_card_and_may_be_one_that_cannot_be_right():
    game = ask_all(dealt())
    assert game.why_illegal("7S") is None
    assert "Add its suit" in game.why_illegal("8")
    assert "not a card" in game.why_illegal("8S 9S")


def test_ruling_guesses_are_public_and_settled_after_the_last():
    game = ask_all(dealt()).guess("8S").guess("2C")
    assert game.situation("Ben").guesses == (("Brook", Card("8S")), ("Ana", Card("2C")))
    assert (game.round.winners, game.scores["Brook"], game.won["Brook"]) == ({}, 0, CardSet())
    assert game.guess("2C").round.winners == {"Brook": Card("8S")}


def test_ruling_others_guesses_never_make_a_guess_forced():
    game = ask_all(dealt())
    assert game.guess("AC").situation("Ana").view == game.situation("Ana").view


def test_ruling_a_brook_who_is_out_counts_as_no_brook():
    game = play_round(in_overtime(WITH_BROOK), ["Ana", "Ben"], {"Ana": "2C", "Ben": "KC"})
    assert game.deal().round.starter == "Ben"
    assert [seat for seat, _ in play_round(game).deal().round.draws[0]] == ["Ana", "Ben"]


def test_ruling_cards_won_in_overtime_stay_out_until_the_deck_cannot_serve_a_deal():
    game, out = in_overtime(WITH_BROOK), []
    for _ in range(12):
        game = play_round(game, WITH_BROOK)
        out.append(len(game.round.won))
    assert out == [0, 5, 10, 15, 20, 25, 30, 35, 40, 45, 0, 5]


@pytest.mark.parametrize(("last_cards", "out"), [(["QC", "QD"], 0), (["QC", "JD"], 48)])
def test_ruling_cards_won_in_overtime_go_back_if_the_deck_cannot_settle_a_draw(last_cards, out):
    game = in_overtime()
    others = iter(DECK - "KC KD KH KS" - last_cards)
    for _ in range(23):
        game = play_round(game, ["Ana", "Ben"], {"Ana": next(others), "Ben": next(others)})
    game = play_round(game, ["Ana", "Ben"], dict(zip(["Ana", "Ben"], last_cards, strict=True)))
    assert len(game.deal().round.won) == out


def test_ruling_won_cards_are_lent_for_a_draw_that_the_main_games_deck_cannot_settle():
    seats, cards = FIVE[:4], iter(DECK)
    game = Game(seats, HouseRules(cards_to_win=13), seed=0)
    for _ in range(12):
        game = play_round(game, seats, {seat: next(cards) for seat in seats})
    last = game.deal().round
    assert CardSet(last.cards) == CardSet("KC KD KH KS")
    assert last.draws


def test_ruling_overtime_may_be_for_the_leaders_only():
    assert in_overtime(overtime_for_all=False).players == ("Ana", "Ben")


def test_ruling_cards_to_win_and_laps_may_change():
    game = play_round(play_round(dealt(cards_to_win=2, laps=3), ["Ana"]), ["Ana"])
    assert (game.winner, len(game.round.answers)) == ("Ana", 9)


@pytest.mark.parametrize(
    ("seats", "rules", "reason"),
    [
        (2, {}, "third person"),
        (1, {"referee": True}, "1 seat"),
        (14, {"cards_to_win": 1}, "at most 13"),
        (11, {"cards_to_win": 5}, "could run out"),
        (5, {"laps": 41}, "200 questions"),
    ],
)
def test_ruling_a_table_too_small_or_too_large_is_refused_at_the_start(seats, rules, reason):
    with pytest.raises(TableError, match=reason):
        Game([f"P{number}" for number in range(seats)], HouseRules(**rules))


def test_ruling_thirteen_players_with_three_cards_each_leave_exactly_one_deal():
    game = Game(twin.NAMES, seed=0)
    for _ in range(3):
        game = play_round(game, twin.NAMES)
    game = game.deal()
    assert all(game.situation(seat).candidates == {card} for seat, card in game.round.deal.items())


def test_ruling_two_may_play_with_a_referee():
    game = Game(["Ana", "Ben"], HouseRules(referee=True, cards_to_win=1))
    assert game.answerer("Ana > Ben") == "the referee"
    assert play_round(game, ["Ben"]).winner == "Ben"


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (lambda game: game.deal(), "turn to ask"),
        (lambda game: game.ask("Brook > Zed"), "nobody called"),
        (lambda game: game.ask(None), "not a question"),
        (lambda game: game.ask(Question("Brook", Relation("bad", lambda a, b: a.size), "Ana")), "raised"),
        (lambda game: game.ask(Question("Brook", Relation("suit", NEAR.holds), "Ana")), "already called"),
        (lambda game: ask_all(game).ask("Brook > Ana"), "turn to guess"),
        (lambda game: play_round(game).guess("7S"), "Deal first"),
        (lambda game: play_round(game).deal({"Brook": "2C", "Ana": "2C", "Ben": "3C"}), "both have"),
        (lambda game: play_round(game).deal({"Brook": "2C"}), "no card for Ana and Ben"),
        (lambda game: play_round(game).deal(starter="Ana"), "falls to Brook"),
        (lambda game: play_round(game).deal(draws=[DEAL]), "nothing to draw for"),
    ],
)
def test_an_illegal_move_is_refused_with_the_reason_and_changes_nothing(move, reason):
    game = dealt()
    with pytest.raises(BrookError, match=reason):
        move(game)
    assert game == dealt()


def test_one_name_means_one_relation_throughout_a_game():
    game = play_round(dealt().ask(Question("Brook", NEAR, "Ana"))).deal()
    assert game.why_illegal(Question("Brook", NEAR, "Ana")) is None
    assert "already called" in game.why_illegal(
        Question("Brook", Relation("near", lambda a, b: a > b), "Ana")
    )
    assert game.why_illegal(Question("Brook", Relation("near", NEAR.holds), "Ana")) is None


@pytest.mark.parametrize(
    "arguments",
    [
        {"seats": "Ana"},
        {"seats": ["Ana", "ana ", "Cy"]},
        {"seats": ["Ana", " ", "Cy"]},
        {"seats": ["Ana", "B\nen", "Cy"]},
        {"seats": ["Ana", "B" * 61, "Cy"]},
        {"seats": FIVE, "bots": {"Zed": "greedy"}},
        {"seats": FIVE, "bots": ["greedy"]},
        {"seats": FIVE, "rules": {"laps": 3}},
        {"seats": FIVE, "seed": "7"},
    ],
)
def test_a_malformed_table_is_refused(arguments):
    with pytest.raises((ArgumentError, TableError)):
        Game(**arguments)
