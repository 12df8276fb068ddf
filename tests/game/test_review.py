from math import log2

import pytest

from brook_logic import Game, HouseRules
from brook_logic.bots import play_out
from brook_logic.errors import IllegalMoveError
from brook_logic.game import review
from tests import twin
from tests.game.tables import FIVE, ask_all, play_round

TABLE_T = {"Ana": "2H", "Ben": "7S", "Cy": "9D", "Dee": "KC"}


def first_question(card, question):
    game = Game(["me", *TABLE_T]).deal(TABLE_T | {"me": card}, "me").ask(question)
    return review(play_round(game).round, "me").questions[0]


def bits(groups):
    return sum(size / sum(groups) * log2(sum(groups) / size) for size in groups if size)


@pytest.mark.parametrize("overhearing", [True, False])
def test_the_bits_of_every_question_match_the_twins(overhearing):
    game = play_out(Game(FIVE, HouseRules(overhearing=overhearing), seed=2), ["random"] * 5, max_rounds=4)
    for played in game.rounds:
        deal, won = {s: str(c) for s, c in played.deal.items()}, [str(card) for card in played.won]
        answers = [(q.asker, q.relation.name, q.target, yes) for q, yes in played.answers]

        def left(seat, heard, deal=deal, won=won):
            in_sight = {other: card for other, card in deal.items() if other != seat}
            return twin.candidates(in_sight, won, heard, seat, overhearing)

        for place, looked_at in enumerate(review(played).questions):
            asker, relation, target, _ = answers[place]
            mine = left(asker, answers[:place])
            offers = {}
            for seat in set(deal) - {asker}:
                for name in twin.SEVEN:
                    yes = sum(twin.holds(name, card, deal[seat]) for card in mine)
                    offers[name, seat] = bits([yes, len(mine) - yes])
            gains = [
                log2(len(left(seat, answers[:place])) / len(left(seat, answers[: place + 1])))
                for seat in (asker, target)
            ]
            assert [looked_at.expected, looked_at.best.bits, looked_at.received, looked_at.given_away] == (
                pytest.approx([offers[relation, target], max(offers.values()), *gains])
            )


def test_a_weak_question_stays_weak_however_its_luck_falls():
    lucky, unlucky = first_question("AH", "me < Ana"), first_question("5H", "me < Ana")
    assert (lucky.play, lucky.luck, round(lucky.received, 2)) == ("weak", "lucky", 3.58)
    assert (unlucky.play, unlucky.luck) == ("weak", "unlucky")
    assert lucky.about_play == unlucky.about_play
    assert lucky.about_luck == "Lucky: the yes left 4 of 48 cards, which is 3.58 bits."


def test_the_best_question_and_one_whose_answer_is_known():
    assert first_question("AH", "me color Ana").play == "best"
    assert first_question("AH", "me > Dee").play == "mistake"


def test_each_guess_gets_its_verdict_and_bad_luck_is_not_bad_play():
    game = Game(["Brook", "Ana", "Ben"]).deal({"Brook": "AH", "Ana": "2H", "Ben": "9D"})
    game = game.ask("Brook < Ana").ask("Ana > Ben").ask("Ben color Ana")
    forced = ask_all(game.ask("Brook suit Ana")).guess("AH").guess("9D").guess("9D")
    looked_at = review(forced.round).guesses
    assert [(g.verdict.kind, g.luck) for g in looked_at] == [
        ("forced", "even"),
        ("impossible", "even"),
        ("possible", "lucky"),
    ]
    assert [g.play for g in looked_at[:2]] == ["best", "mistake"]
    (toss,) = review(ask_all(game).guess("AD").guess("2H").guess("9D").round, "Brook").guesses
    assert (toss.play, toss.luck, toss.about_luck) == ("best", "unlucky", "Unlucky: the card was the A♥.")


def test_a_guess_is_judged_by_the_guesses_before_it_only():
    played = play_out(Game(FIVE, seed=5), ["greedy"] * 5, max_rounds=1).round
    assert [len(guess.evidence.used) for guess in review(played).guesses] == [0, 1, 2, 3, 4]


def test_play_and_luck_add_up_to_what_was_received():
    looked_at = review(play_out(Game(FIVE, seed=5), ["random"] * 5, max_rounds=1).round, "Cy")
    on_offer = sum(question.best.bits for question in looked_at.questions)
    received = sum(question.received for question in looked_at.questions)
    assert looked_at.bits_passed_up > 0
    assert on_offer - looked_at.bits_passed_up + looked_at.bits_from_luck == pytest.approx(received)


def test_an_unfinished_round_is_not_reviewed():
    with pytest.raises(IllegalMoveError, match="give its cards away"):
        review(ask_all(Game(FIVE).deal()).round)


def test_a_review_shows_as_a_table_that_keeps_names_as_text():
    html = review(play_round(Game(["<b>", "Ana", "Ben"], seed=0)).round)._repr_html_()
    assert html.count("<tr>") == 1 + 6 + 3
    assert "<b>" not in html
