from collections import Counter
from fractions import Fraction
from functools import partial
from math import log2
from random import Random

import pytest

from brook_logic import Card, Game, HouseRules, Question, Strategy
from brook_logic.bots import STRATEGIES, StrategyError, master, next_move, play_out, simulate
from brook_logic.bots.expert import question_values
from brook_logic.errors import BrookError
from tests import twin
from tests.game.tables import FIVE, ask_all, play_round

GREEDY = STRATEGIES["greedy"]
DEAL = {"Ana": "7S", "Ben": "9D", "Cy": "KH", "Dee": "2C", "Eli": "AD"}


def test_random_asks_each_of_the_28_questions_equally_often():
    situation, rng = Game(FIVE).deal(DEAL, "Ana").situation(), Random(0)
    asked = Counter(str(STRATEGIES["random"].ask(situation, rng)) for _ in range(5600))
    assert set(asked) == {f"Ana {relation} {seat}" for relation in twin.SEVEN for seat in FIVE[1:]}
    assert min(asked.values()) > 150 and max(asked.values()) < 250


def test_random_and_greedy_guess_each_candidate_equally_often():
    situation, rng = ask_all(Game(FIVE).deal(DEAL, "Ana")).situation(), Random(0)
    for name in ("random", "greedy"):
        guessed = Counter(
            STRATEGIES[name].guess(situation, rng) for _ in range(200 * len(situation.candidates))
        )
        assert set(guessed) == situation.candidates
        assert min(guessed.values()) > 150 and max(guessed.values()) < 250


def test_greedy_picks_at_random_among_all_the_questions_with_most_bits():
    rng = Random(0)
    for position in play_out(Game(FIVE, seed=1), ["random"] * 5, max_rounds=1).positions()[:10]:
        situation = position.situation()
        best = {split.question for split in situation.view.best_questions().best()}
        assert {GREEDY.ask(situation, rng) for _ in range(150)} == best


def test_expert_values_a_question_as_brute_force_does():
    game = Game(FIVE[:3], HouseRules(cards_to_win=1)).deal({"Ana": "7S", "Ben": "9D", "Cy": "KH"}, "Ana")
    heard = [("Ana", "color", "Ben", False), ("Ben", "suit", "Cy", False), ("Cy", ">", "Ana", True)]
    heard.append(("Ana", "<", "Ben", True))
    for asker, relation, target, _ in heard:
        game = game.ask(Question(asker, relation, target))
    visible = {"Ana": "7S", "Cy": "KH"}
    mine = twin.candidates(visible, [], heard, "Ben")

    def chances(seat, relation):
        """Ben's chance and the seat's, once Ben has the answer, and any guess that comes before his."""
        likeliest, theirs_right, sides = {}, 0, Counter()
        for card in mine:
            yes = relation and twin.holds(relation, card, visible[seat])
            in_sight = {other: held for other, held in (visible | {"Ben": card}).items() if other != seat}
            theirs = twin.candidates(
                in_sight, [], heard + [("Ben", relation, seat, yes)] * bool(relation), seat
            )
            theirs_right += Fraction(1, len(theirs))
            sides[yes] += 1
            for guess in theirs if seat == "Ana" else [None]:
                chance = Fraction(1, len(theirs)) if guess else 1
                likeliest[yes, guess] = max(likeliest.get((yes, guess), 0), chance)
        return sum(likeliest.values()), theirs_right, sides.values()

    for question, value in question_values(game.situation()):
        my_chance, their_chance, _ = chances(question.target, None)
        my_after, their_after, sides = chances(question.target, question.relation.name)
        bits = sum(size / len(mine) * log2(len(mine) / size) for size in sides)
        assert value == pytest.approx(bits + log2(my_after / my_chance) - log2(their_after / their_chance))


def test_expert_guesses_a_likeliest_card():
    game = play_out(Game(FIVE, seed=1), ["expert"] * 5, max_rounds=3)
    guessing = [position for position in game.positions() if position.round.guesses]
    assert len(guessing) == 15
    for position in guessing:
        assert position.round.guesses[-1].card in position.undo().situation().posterior.likeliest


def test_expert_beats_four_greedy_by_far():
    # The manual's figure takes 10,000 games, and docs/strategies.md has that run. This catches a collapse.
    assert simulate(["expert", *["greedy"] * 4], games=200, seed=3).seats[0].interval[0] > 0.33


def chance_of_the_rivals_moves(played, me, card):
    """If `me` held this card, and each rival is greedy or random: by replaying the round with the twin."""
    deal = {seat: str(held) for seat, held in played.deal.items()} | {me: card}
    asked = [(q.asker, q.relation.name, q.target) for q, _ in played.answers]
    heard = [(a, r, t, twin.holds(r, deal[a], deal[t])) for a, r, t in asked]
    chance = Fraction(1)
    for seat in deal.keys() - {me}:
        in_sight = {other: held for other, held in deal.items() if other != seat}
        candidates = partial(twin.candidates, in_sight, [], me=seat, overhearing=played.rules.overhearing)
        if_greedy, if_random = Fraction(1, 5), Fraction(4, 5)
        for place in [place for place, question in enumerate(asked) if question[0] == seat]:
            left = candidates(heard[:place])
            gaps = {
                (seat, r, other): abs(len(left) - 2 * sum(twin.holds(r, c, held) for c in left))
                for other, held in in_sight.items()
                for r in twin.SEVEN
            }
            best = [question for question, gap in gaps.items() if gap == min(gaps.values())]
            if_greedy *= Fraction(asked[place] in best, len(best))
            if_random /= len(gaps)
        chance *= if_greedy + if_random
        if guess := dict(played.guesses).get(seat):
            chance *= Fraction(str(guess) in candidates(heard), len(candidates(heard)))
    return chance


@pytest.mark.parametrize("overhearing", [True, False])
def test_master_weighs_its_candidates_as_brute_force_does_and_names_a_likeliest(overhearing):
    for seed in range(2):
        game = Game(FIVE[:3], HouseRules(overhearing=overhearing), seed=seed)
        for position in play_out(game, ["greedy", "random", "expert"], max_rounds=1).positions()[6:9]:
            situation = position.situation()
            weights = {
                card: chance_of_the_rivals_moves(position.round, situation.me, str(card))
                for card in situation.candidates
            }
            total = sum(weights.values())
            assert master.chances(situation) == {card: weight / total for card, weight in weights.items()}
            assert weights[next_move(position, "master")] == max(weights.values())


def test_a_greedy_opening_question_points_at_the_black_sixes():
    deal = {"Ana": "2H", "Ben": "7S", "Cy": "9D", "Dee": "KC", "me": "6S"}
    situation = Game(deal).deal(deal, "Ana").ask("Ana > me").situation("me")
    chances = master.chances(situation)
    assert {str(card) for card, chance in chances.items() if chance > Fraction(1, 44)} == {"6C", "6S"}
    assert situation.posterior.chance(Card("6S")) == Fraction(1, 44)


def test_master_beats_four_greedy_by_far_more_than_expert_does():
    assert simulate(["master", *["greedy"] * 4], games=40, seed=3).seats[0].interval[0] > 0.6


@pytest.mark.parametrize("name", STRATEGIES)
@pytest.mark.parametrize(("size", "overhearing"), [(2, True), (3, False), (13, True)])
def test_every_strategy_can_play_at_any_table(name, size, overhearing):
    rules = HouseRules(overhearing=overhearing, referee=True, only_standard_questions=True, cards_to_win=2)
    assert play_out(Game(twin.NAMES[:size], rules, seed=0), [name] * size).winner


@pytest.mark.parametrize("name", STRATEGIES)
def test_a_bots_move_is_the_same_after_an_undo_and_whatever_it_holds(name):
    games = [Game(FIVE, bots={"Ana": name}, seed=4).deal(DEAL | {"Ana": c}, "Ana") for c in ("7S", "3H")]
    move = next_move(games[0])
    assert next_move(games[0].play(move).undo()) == next_move(games[1]) == move


def test_next_move_needs_a_bot_and_a_turn():
    game = Game(FIVE, bots={"Ben": "lost"}).deal(starter="Ana")
    for position, reason in [
        (game, "Ana is not a bot"),
        (game.ask("Ana > Ben"), "not a built-in"),
        (play_round(game), "nobody's turn"),
    ]:
        with pytest.raises(BrookError, match=reason):
            next_move(position)


@pytest.mark.parametrize(
    ("ask", "guess", "cause"),
    [
        (lambda situation, rng: 1 / 0, GREEDY.guess, "raised ZeroDivisionError in ask"),
        (lambda situation, rng: None, GREEDY.guess, "returned nothing from ask"),
        (lambda situation, rng: "Ben > Cy", GREEDY.guess, "illegal move in ask: .*Ana's turn"),
        (GREEDY.ask, lambda situation, rng: "1S", "illegal move in guess: .*not a card"),
        (GREEDY.ask, lambda situation, rng: situation.candidates, "illegal move in guess"),
    ],
)
def test_a_failing_strategy_is_named_with_the_deal(ask, guess, cause):
    with pytest.raises(StrategyError, match=f'"mine" .*{cause}') as caught:
        simulate([Strategy("mine", ask, guess), "greedy", "greedy"], games=1, seed=0)
    for seat, card in Game(FIVE[:3], seed=0).deal().round.deal.items():
        assert f"{seat} {card}" in str(caught.value)


def test_a_strategy_needs_two_functions():
    with pytest.raises(StrategyError, match="guess"):
        Strategy("mine", GREEDY.ask, "7S")
