"""Following a game by tapping, against the engine and against the solver's twin."""

import random
from pathlib import Path

import pytest

from brook_logic import CardSet, Game, check_notes
from brook_logic.cards import DECK
from brook_logic.screens.checker.editable_round import Part
from brook_logic.screens.checker.proof import cards_left
from brook_logic.screens.checker.round_page import MOST_UNDONE_LATER
from brook_logic.screens.checker.screen import CheckerScreen
from tests import twin
from tests.checker.tapping import ask, follow, reloaded, seat, tap, tap_at_random, words


@pytest.fixture
def undrawn(monkeypatch):
    """Long games are played without drawing each tap."""
    monkeypatch.setattr(CheckerScreen, "draw", lambda self: "")


def test_a_round_from_deal_to_verdict_and_on():
    screen = follow("me, Ana, Ben", "7S", "9D")
    ask(screen, "> Ana yes", "suit me yes", "> me yes")
    assert "1 card left" in words(screen)
    screen.act("viewer", "Ana")
    assert "28 cards left" in words(screen)  # Below my card, which is of her suit and below the 9.
    ask(screen, "color Ben no", "< Ben yes", "suit Ana missed")
    tap(screen, "pick=8S", "pick=2C", "pick=9D", "pick=8S")
    assert [result.verdict for result in screen.shown.report.results] == ["forced", "impossible", "possible"]
    assert screen.proof.result.player == "me"
    tap(screen, "next_round", "pick=8S")
    assert screen.shown.table.won == CardSet("8S 9D")
    assert "has been won" in screen.notice


@pytest.mark.parametrize("names", [("me", "Ana", "Ben", "Cy"), ("Ana", "me", "Brook Lee", "Cy", "Dee")])
def test_starters_overtime_and_the_winner_are_those_of_the_engine(names, undrawn):
    rng, overtime_rounds = random.Random(1), 0
    for seed in range(8):
        game, screen = Game(names, seed=seed), CheckerScreen()
        screen.act("begin", fields={"names": ", ".join(names)})
        while not game.winner:
            if game.rounds:
                screen.act("next_round")
            game = game.deal()
            played = game.round
            assert (screen.edited.names, screen.edited.round.overtime) == (played.players, played.overtime)
            assert screen.shown.table.won == played.won
            drawers = [name for name, _ in played.draws[0]] if played.draws else [played.starter]
            assert sorted(screen.sheet.starters) == sorted(drawers)
            while slot := screen.slot:
                if slot.part == Part.STARTER:
                    screen.act("starter", str(seat(screen, played.starter)))
                elif slot.part == Part.CARD:
                    screen.act("pick", str(played.deal[slot.seat]))
                elif slot.part == Part.TURN:
                    assert slot.seat == game.turn
                    game = game.ask(f"{slot.seat} > {next(p for p in played.players if p != slot.seat)}")
                    screen.act("skip")
                else:
                    assert slot.seat == game.turn
                    card = played.deal[slot.seat if rng.random() < 0.7 else played.starter]
                    game = game.guess(card)
                    screen.act("pick", str(card))
            assert not screen.notice
            assert screen.sheet.standing.winner == game.winner
            overtime_rounds += len(played.players) < len(names)
    assert overtime_rounds


def test_a_skipped_question_brings_no_third_and_can_be_filled_in():
    screen = follow("me, Ana, Ben", "7S", "9D")
    ask(screen, "> Ana yes")
    tap(screen, "skip")
    ask(screen, "> me yes", "color Ben no", "< Ben yes", "suit Ana no")
    assert "Tap your guess" in words(screen)
    tap(screen, "open=turn:1")
    ask(screen, "suit me yes")
    assert str(screen.edited.round.answers[1].answer) == "Ana suit me yes"
    assert "Tap your guess. Skip" in words(screen)
    assert "1 card left" in words(screen)


def test_next_round_asks_who_won_if_guesses_are_missing():
    screen = follow("me, Ana, Ben", "7S", "9D")
    tap(screen, "to_guesses", "to_verdict", "next_round")
    assert "Who won their card" in words(screen)
    tap(screen, "winner=1", "winner=2", "winner=2", "winner=0", "pick=2C", "deal", "pick=3C", "pick=4C")
    assert screen.shown.table.won == CardSet("7S 2C")
    assert screen.asker == "Ana"
    assert [guess.seat for guess in screen.sheet.rounds[0].round.guesses] == ["Ana", "me"]


def test_a_guess_whose_player_is_not_named_a_winner_has_missed():
    screen = follow("me, Ana, Ben", "7S", "9D")
    tap(screen, "to_guesses", "pick=2C", "to_verdict", "next_round", "deal")
    assert screen.shown.table[1:] == (CardSet(), CardSet())


def test_a_correction_in_an_earlier_round_carries_over():
    screen = follow("me, Ana, Ben", "7S", "9D")
    tap(screen, "to_guesses", "to_verdict", "next_round", "winner=1", "deal")
    screen.act("round", "0")
    tap(screen, "open=card:1", "pick=7H", "round=1")
    assert screen.shown.table.won == CardSet("7H")


def test_players_leave_join_and_are_renamed():
    screen = follow("me, Ana, Ben, Cy", "7S", "9D", "2C")
    ask(screen, "> Ana yes", "> Cy yes")
    screen.act("players", fields={"players": "me, Anna, Ben, Cy"})
    tap(screen, "open=players", "leave=3")
    assert [str(noted.answer) for noted in screen.edited.round.answers] == ["me > Anna yes"]
    assert screen.edited.seat("Anna").cards == CardSet("7S")
    tap(screen, "to_guesses", "to_verdict", "next_round", "deal")
    screen.act("players", fields={"players": "me, Dee, Anna, Ben"})
    assert [each.names for each in screen.sheet.rounds] == [
        ("me", "Anna", "Ben"),
        ("me", "Dee", "Anna", "Ben"),
    ]


def test_names_that_look_like_cards_are_names():
    screen = follow("Me, Ben S, Tom Black, JD", "7S", "9D", "2C")
    names = ["me", "Ben S", "Tom Black", "JD"]
    assert [seat.name for seat in check_notes(screen.written).tables[0].round.seats] == names


@pytest.mark.parametrize(
    ("names", "message"),
    [("me Ana Ben", "commas"), ("me, Zoë, zoe", "Two seats"), ("me, " + "x" * 61, "60"), ("x," * 27, "26")],
)
def test_bad_names_are_refused_and_stay_in_the_form(names, message):
    screen = follow(names)
    assert message in screen.notice
    assert f'value="{names}"' in screen.html


def test_saved_notes_are_resumed_at_the_next_question():
    screen = follow("me, Ana, Ben", "7S", "9D", starter="Ana")
    ask(screen, "suit me yes")
    tap(screen, "skip")
    ask(screen, "> Ana yes")
    later = CheckerScreen(screen.written)
    tap(later, "resume")
    assert later.slot == screen.slot
    assert later.edited.skipped == ((1, "Ben"),)


def test_the_suspects_are_all_the_answers_whose_reverse_would_fit(undrawn):
    rng, clashes = random.Random(2), 0
    for _ in range(60):
        deal, _, answers = twin.random_round(rng, seats=3, questions=6, lies=0.2)
        visible = {name: card for name, card in deal.items() if name != "me"}
        screen = CheckerScreen()
        screen.act("begin", fields={"names": ", ".join(deal)})
        for action, value in [*(("pick", card) for card in visible.values()), ("starter", "0")]:
            screen.act(action, value)
        for place, (asker, relation, target, yes) in enumerate(answers):
            screen.act("open", f"turn:{place}")
            screen.act("asker", str(seat(screen, asker)))
            screen.act("relation", relation)
            screen.act("target", str(seat(screen, target)))
            screen.act("answer", "yes" if yes else "no")
        cells = screen.shown.view_cells("me")
        clash = screen.clash
        assert cards_left(cells) == len(twin.candidates(visible, [], answers))
        assert bool(clash) == (not cards_left(cells))
        mends = [
            place
            for place, (*question, yes) in enumerate(answers)
            if twin.candidates(visible, [], [*answers[:place], (*question, not yes), *answers[place + 1 :]])
        ]
        if clash and mends:
            clashes += 1
            noted = list(map(id, screen.edited.round.answers))
            assert [noted.index(id(suspect.noted)) for suspect in clash.suspects] == mends
    assert clashes > 10


def test_a_clash_at_the_last_answer_shows_although_another_guesses_first():
    screen = follow("me, Ana, Ben", "7S", "9D", starter="Ana")
    ask(screen, "suit me yes", "> Ana yes", "> Ben no", "> Ben no", "color Ana no", "color Ben yes")
    assert "Tap Ana's guess" in words(screen)
    assert [str(suspect.noted.question) for suspect in screen.clash.suspects] == [
        "Ana suit me",
        "me color Ben",
    ]


def test_a_round_with_no_verdict_does_not_hold_up_the_game():
    screen = follow("me, Ana, Ben", "7S", "9D")
    tap(screen, "to_guesses", "pick=7S", "to_verdict", "open=guess:0", "outcome=yes")
    assert not screen.proof
    tap(screen, "next_round", "deal")
    assert "Tap Ana's card" in words(screen)


def test_undo_takes_back_one_entry_at_a_time():
    screen = follow("me, Ana, Ben", "7S", "9D")
    before = screen.html
    ask(screen, "> Ana yes")
    tap(screen, "undo")
    assert screen.html == before
    tap(screen, "undo", "undo", "undo")
    assert "Tap Ana's card" in words(screen)


def assert_nothing_is_lost(screen):
    later = reloaded(screen)
    assert (later.sheet, list(later.history)) == (screen.sheet, list(screen.history)[-MOST_UNDONE_LATER:])
    assert later.html == screen.html
    if screen.proof and screen.is_last_round:
        read_back = check_notes(screen.written, round=screen.edited.round.number).results
        assert [(r.player, r.verdict, r.candidates) for r in read_back] == [
            (r.player, r.verdict, r.candidates) for r in screen.shown.report.results
        ]


def test_any_taps_give_a_game_that_outlasts_a_reload_and_reads_back():
    rng, screen = random.Random(0), follow("me, Al, No, <i>", "7S", "9D", "2C")
    for _ in range(120):
        tap_at_random(rng, screen)
        assert_nothing_is_lost(screen)


def test_the_first_version_of_the_saved_state_still_opens():
    screen = CheckerScreen()
    screen.resume(Path(__file__).with_name("state-1.json").read_text(encoding="utf-8"))
    first, second = screen.sheet.rounds
    assert (len(first.seat("JD").cards), first.skipped, len(first.round.answers)) == (26, ((1, "JD"),), 2)
    assert (second.seat("JD").cards, screen.shown.table.won) == (CardSet("3D"), CardSet("7S"))
    assert (screen.asker, screen.relation) == ("Ben S", "<")
    tap(screen, "undo")
    assert "Tap JD's card" in words(screen)
    tap(screen, "bring_back=0")
    assert screen.proof.result.verdict == "impossible"
    assert "Notes that you typed Ana had the 7 of" in words(screen)


@pytest.mark.parametrize(
    "turns",
    [
        [],
        ["skip"],
        ["ask", "skip"],
        ["skip", "skip", "ask", "skip"],
        ["ask", "ask", "ask", "ask", "skip", "skip"],
    ],
)
def test_saved_notes_keep_the_starter_and_each_skipped_question(turns):
    screen = follow("me, Round, JD", "7S", "9D", starter="Round")
    for turn in turns:
        if turn == "skip":
            tap(screen, "skip")
        else:
            ask(screen, f"> {'JD' if screen.asker == 'me' else 'me'} missed")
    later = reloaded(CheckerScreen(screen.written))
    assert (later.written, later.sheet.notes.passed_over) == (screen.written, ())
    tap(later, "resume")
    assert (later.slot, later.edited.skipped) == (screen.slot, screen.edited.skipped)


def test_a_question_out_of_turn_is_not_resumed_as_a_skip():
    screen = follow("me, Ana, Ben", "7S", "9D")
    ask(screen, "> Ana yes")
    screen.act("asker", "2")
    ask(screen, "> me yes")
    later = CheckerScreen(screen.written)
    tap(later, "resume")
    assert (later.slot, later.edited.skipped) == (screen.slot, ())


def test_notes_by_hand_are_resumed_with_their_gaps_shown():
    screen = CheckerScreen("seats: me, Ana 7S, Ben 9D\nAna suit me yes\nme > Ana yes")
    tap(screen, "resume")
    assert (screen.asker, screen.edited.skipped) == ("Ana", ((1, "Ben"),))


@pytest.mark.parametrize(("left", "go_back"), [("2C 3C", True), ("2C 2D 2H", True), ("2C 2D 3H", False)])
def test_cards_won_in_overtime_go_back_when_a_deal_or_a_draw_needs_them(left, go_back):
    # All three win a five, so they draw to start.
    won = DECK - CardSet(f"5C 5D 5H {left}")
    screen = CheckerScreen(
        f"round 20 overtime\nseats: me 5C, Ana 5D, Ben 5H\nwon: {', '.join(map(str, won))}\n"
        "guess 5C\nAna guesses 5D\nBen guesses 5H"
    )
    tap(screen, "next_round")
    assert screen.shown.table.won == (CardSet() if go_back else DECK - CardSet(left))
    assert ("back in the deck" in words(screen)) == go_back
    assert CheckerScreen(screen.written).shown.table.won == screen.shown.table.won


def test_scores_that_call_for_overtime_are_pointed_out():
    notes = "".join(
        f"round {n}\nseats: me, Ana {n + 1}S, Ben {n + 1}D\nAna guesses {n + 1}S\nBen guesses {n + 1}D\n"
        for n in range(1, 5)
    )
    followed = CheckerScreen(notes)
    followed.act("round", "3")
    tap(followed, "next_round", "deal")
    assert "all the won cards are back in the deck" in words(followed)
    pasted = CheckerScreen(f"{notes}round 5\nseats: me, Ana 2S, Ben 9D\nme > Ana yes")
    assert "was won in round 1" in words(pasted)
    tap(pasted, "overtime")
    assert (pasted.shown.table.won, len(pasted.proof.result.candidates)) == (CardSet(), 43)
    assert "call for overtime" not in words(pasted)
