"""Whole games at every table size, under any house rules, with sound moves, blunders and undoing."""

import pickle

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from brook_logic import DECK, Card, Game, HouseRules, Question
from brook_logic.game import Phase
from brook_logic.notes.saved_game import from_text, to_text
from tests import twin
from tests.game.tables import FIVE, ask_all, play_round

RULES = st.builds(
    HouseRules,
    overhearing=st.booleans(),
    overtime_for_all=st.booleans(),
    cards_to_win=st.integers(1, 4),
    laps=st.integers(1, 2),
)


class WholeGames(RuleBasedStateMachine):
    @initialize(
        size=st.integers(3, 13), brooks=st.integers(0, 2), rules=RULES, rng=st.randoms(use_true_random=True)
    )
    def sit_down(self, size, brooks, rules, rng):
        seats = [*["Brook", "Brook Lee"][:brooks], *twin.NAMES][:size]
        rng.shuffle(seats)
        self.rng, self.game = rng, Game(seats, rules, seed=rng.getrandbits(32)).deal()

    @precondition(lambda self: not self.game.winner)
    @rule(skill=st.sampled_from([0, 0.3, 0.9]))
    def move(self, skill):
        game, rng = self.game, self.rng
        if game.phase == Phase.DEALING:
            self.game = game.deal()
        elif game.phase == Phase.ASKING:
            target = rng.choice(game.situation().others)
            self.game = game.ask(Question(game.turn, rng.choice([*twin.SEVEN, "rank"]), target))
        else:
            self.game = game.guess(
                game.round.deal[game.turn] if rng.random() < skill else rng.choice(twin.DECK)
            )
        assert self.game.undo() == game

    @precondition(lambda self: not self.game.winner)
    @rule(skill=st.sampled_from([0, 0.3, 0.9]))
    def finish_the_round(self, skill):
        self.move(skill)
        while self.game.turn:
            self.move(skill)

    @precondition(lambda self: self.game.round.answers)
    @rule()
    def undo(self):
        self.game = self.game.undo()

    @rule()
    def move_out_of_turn(self):
        first, second = self.rng.sample([seat for seat in self.game.seats if seat != self.game.turn], 2)
        assert self.game.why_illegal(Question(first, ">", second))

    @invariant()
    def all_52_cards_are_accounted_for(self):
        now = self.game.round
        face_up = [card for cards in self.game.won.values() for card in cards]
        held = [card for seat, card in now.deal.items() if seat not in now.winners]
        deck = self.game.situation(now.starter).view.unseen - now.deal[now.starter]
        assert sorted(map(str, [*face_up, *held, *deck])) == sorted(twin.DECK)
        if not now.overtime:
            assert self.game.scores == {seat: len(cards) for seat, cards in self.game.won.items()}

    @invariant()
    def a_players_true_card_is_among_their_candidates(self):
        for seat, card in self.game.round.deal.items():
            assert card in self.game.situation(seat).candidates

    def teardown(self):
        if not hasattr(self, "game"):
            return
        while not self.game.winner:
            self.finish_the_round(0.5)
            self.all_52_cards_are_accounted_for()
            self.a_players_true_card_is_among_their_candidates()
        assert self.game.winner in self.game.round.winners
        assert from_text(to_text(self.game)) == self.game


TestWholeGames = WholeGames.TestCase
TestWholeGames.settings = settings(max_examples=40, stateful_step_count=20)


def test_a_situation_is_the_same_whichever_candidate_its_seat_holds():
    deal = {"Ana": "7S", "Ben": "9D", "Cy": "KH", "Dee": "2C", "Eli": "AD"}
    stored = set()
    for seed, card in enumerate(["7S", "3C", "QS"]):
        game = ask_all(Game(FIVE, seed=seed).deal(deal | {"Ana": card}, "Ben")).guess("9D")
        stored.add(pickle.dumps(game.situation("Ana")))
    assert len(stored) == 1


def test_positions_replay_every_deal_question_and_guess():
    game = play_round(play_round(Game(FIVE, seed=3), ["Cy"])).deal()
    positions = game.positions()
    assert len(positions) == 16 + 16 + 1
    assert positions[0] == Game(FIVE, seed=3).deal()
    assert positions[-1] == game
    assert [position.scores["Cy"] for position in positions[14:17]] == [0, 1, 1]
    assert len(set(positions)) == len(positions)


def test_what_a_game_hands_out_cannot_change_it():
    game = Game(FIVE, bots={"Ana": "greedy"}, seed=3).deal()
    game.round.deal["Ana"] = Card("2C")
    game.scores["Ana"] = 4
    with pytest.raises(TypeError):
        game.situation().scores["Ana"] = 4
    game.won["Ana"] = DECK
    game.bots.clear()
    assert game == pickle.loads(pickle.dumps(game)) == Game(FIVE, bots={"Ana": "greedy"}, seed=3).deal()


def test_playing_on_after_an_undo_forgets_the_undone_rounds():
    first = play_round(Game(FIVE, seed=3))
    back = play_round(play_round(first, ["Ana"]), ["Ben"]).positions()[15]
    assert back.rounds == first.rounds
    assert play_round(play_round(back, ["Cy"])).rounds == play_round(play_round(first, ["Cy"])).rounds
