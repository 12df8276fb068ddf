import html
import random
import re

import pytest

import brook_logic as bl
from brook_logic.notes.saved_game import from_text, to_text
from brook_logic.screens.table import screen as table_module
from brook_logic.widgets.table import Table

DEAL = {"Brook": "8S", "Ana": "7S", "Ben": "9D"}
SCRIPT = ["Ana suit Brook", "Ben color Ana", "Ana parity Ben", "Ben suit Ana", "2S", "3D"]
FORM = {
    "me": "Zoë",
    "others": "Ana, Brook",
    "strategy": "random",
    "cards_to_win": "2",
    "laps": "1",
    "seed": "5",
    "deal": "",
    "overtime_for_all": "on",
}


def words(table):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", table.html)).split())


def cells(table, state):
    return re.findall(rf'class="cell \w+ {state}\b[^>]*data-card="(\w+)"', table.html)


def offered(table):
    """Each enabled control, as (action, value)."""
    tags = [tag for tag in re.findall("<button[^>]*>", table.html) if " disabled" not in tag]
    found = [re.search(r'data-act="(\w+)"(?: data-value="([^"]*)")?', tag) for tag in tags]
    return [(match[1], html.unescape(match[2] or "")) for match in found if match]


def ask(table, relation, target):
    table.act("relation", relation)
    table.act("target", target)
    table.act("ask")


def guess(table, card):
    table.act("pick", card)
    table.act("guess")


@pytest.fixture
def scripted(monkeypatch):
    """Bots whose moves do not depend on any card."""

    def next_move(game, strategy):
        now = game.round
        return SCRIPT[sum(a.question.asker != "Brook" for a in now.answers) + max(len(now.guesses) - 1, 0)]

    monkeypatch.setattr(table_module, "next_move", next_move)


def test_a_round_from_preview_to_verdict(scripted):
    table = Table(deal=DEAL)
    table.act("relation", ">")
    assert (len(cells(table, "yes")), len(cells(table, "no"))) == (23, 27)
    table.act("ask")
    assert (len(cells(table, "possible")), len(cells(table, "just_out"))) == (23, 27)
    assert "Ben: Yes So your card is higher than the 7♠. That rules out 27 cards and leaves 23." in words(
        table
    )
    table.act("step")
    assert [len(cells(table, state)) for state in ("possible", "just_out", "out", "in_sight")] == [
        6,
        17,
        27,
        2,
    ]
    table.act("step")
    assert "says nothing about your card" in words(table)
    ask(table, "<", "Ben")
    table.act("skip")
    guess(table, "8S")
    assert "Right, by pure logic! Your card was the 8♠. Brook wins a card." in words(table)
    assert "A spade leaves 6. Lower than the 9♦ leaves only the 8♠." in words(table)
    table.act("deal")
    assert cells(table, "won") == ["8S"]


def test_after_skip_the_news_accounts_for_every_card_that_fell():
    several = 0
    for seed in range(8):
        table = Table(
            bl.Game(
                ["Ana", "Brook", "Cy", "Dee"], bots=dict.fromkeys(["Brook", "Cy", "Dee"], "random"), seed=seed
            )
        )
        for _ in range(3):
            before = table.game.situation("Ana").candidates
            table.act("skip")
            fallen = before - table.game.situation("Ana").candidates
            told = [int(number) for number in re.findall(r"That rules out (\d+)", words(table))]
            assert (sum(told), bl.CardSet(cells(table, "just_out"))) == (len(fallen), fallen)
            several += len(told) > 1
            ask(table, "rank", "Cy")
    assert several


def test_nothing_sent_before_the_guess_depends_on_my_card(scripted, monkeypatch):
    def everything_sent(card, seed):
        sent = []
        monkeypatch.setattr(Table, "_send", lambda self, message, buffers=None: sent.append(message))
        table = Table(deal={**DEAL, "Brook": card}, seed=seed)
        shown = table._repr_mimebundle_()[0]
        sent += [table.get_state() | {"layout": None}, shown["text/plain"], shown["image/svg+xml"]]
        for relation in (">", "color"):
            for action in [("suggest",), ("heat",), ("replay",), ("look_from", "Ana"), ("seek", "99")]:
                table.act(*action)
            for action in [("back",), ("set_up",), ("back",), ("guess",)]:
                table.act(*action)
            ask(table, relation, "Ana")
            for action in ("step", "undo", "skip"):
                table.act(action)
        table.act("pick", "10S")
        before = list(sent)
        table.act("guess")
        return before, sent

    (before, whole), (swapped_before, swapped_whole) = everything_sent("8S", 1), everything_sent("KS", 2)
    assert len(before) > 20
    assert before == swapped_before
    assert whole != swapped_whole


def test_another_seats_replay_stops_before_the_round_in_play(scripted):
    table = Table(deal=DEAL, seed=1)
    for _ in range(2):
        ask(table, ">", "Ana")
        table.act("skip")
    guess(table, "2C")
    for action in [("deal",), ("replay",), ("seek_round", "2"), ("look_from", "Ana"), ("seek", "99")]:
        table.act(*action)
    assert "Round 1 result · as Ana sees it" in words(table)
    assert "Round 2" not in words(table)
    assert "Brook > Ana yes 1.00 1.00 1.12 0.84 best even" in words(table)


def test_a_seed_replays_a_game_and_undo_takes_back_each_step():
    first, second = Table(seed=7), Table(seed=7)
    pictures = []
    for action in ("suggest", "ask", "step", "skip"):
        pictures.append(first.game)
        first.act(action)
        second.act(action)
    assert first.html == second.html != Table(seed=8).html
    for earlier in reversed(pictures[1:]):
        first.act("undo")
        assert first.game == earlier
    assert ("undo", "") not in offered(first)


def test_the_form_starts_the_game_that_it_describes_and_can_be_undone():
    table = Table(seed=1)
    table.act("set_up")
    table.act("start", fields=FORM)
    rules = bl.HouseRules(cards_to_win=2, laps=1, overhearing=False)
    assert (
        table.game == bl.Game(["Zoë", "Ana", "Brook"], rules, {"Ana": "random", "Brook": "random"}, 5).deal()
    )
    assert "Zoë (you)" in words(table)
    assert "Next: Brook asks" in words(table)
    table.act("undo")
    assert table.game == Table(seed=1).game


@pytest.mark.parametrize(
    ("field", "typed", "cause"),
    [
        ("others", "Ana, ana", "Two seats"),
        ("others", "Ana", '2 seats. Add a bot, or tick "A referee answers'),
        ("me", " ", "Your name: type one"),
        ("cards_to_win", "-1", "Cards to win: -1 is too few"),
        ("seed", "soon", "not a whole number"),
        ("laps", "0", "Laps of questions: 0 is too few"),
        ("deal", "8S 7S", "2 cards for 3 seats"),
        ("deal", "8S 7S 1D", "not a card"),
    ],
)
def test_a_mistake_in_the_form_is_named_and_loses_nothing(field, typed, cause):
    table = Table(seed=1)
    table.act("set_up")
    table.act("start", fields=FORM | {field: typed})
    assert cause in table.notice
    assert f'value="{typed}"' in table.html
    assert table.game == Table(seed=1).game


def test_a_saved_game_loads_and_a_damaged_one_changes_nothing(monkeypatch):
    files = []
    monkeypatch.setattr(table_module.TableScreen, "download", lambda self, name, text: files.append(text))
    table, other = Table(seed=3), Table(seed=4)
    for action in ("suggest", "ask", "step", "save"):
        table.act(action)
    other.act("load", data=files[0][:-30].encode())
    assert other.notice
    assert other.game == Table(seed=4).game
    other.act("load", data=files[0].encode())
    assert other.html == table.html


def test_a_bot_stands_in_for_the_other_people_of_a_loaded_game():
    table = Table(from_text(to_text(bl.Game(["Ana", "Brook", "Cy"]))))
    assert "The greedy bot stands in for Brook." in words(table)
    table.act("skip")
    assert table.game.turn == "Ana"


def test_names_stay_text():
    table = Table(deal={"<b>x</b>": "8S", '"><i>': "7S", "{{ 1 + 1 }}": "9D"}, seed=1)
    for action in ("skip", "suggest", "ask", "replay", "set_up"):
        table.act(action)
        assert "<b>x" not in table.html
        assert "<i>" not in table.html
        assert "{{ 1 + 1 }}" in table.html


def test_whole_games_can_be_played_with_only_the_controls_on_offer():
    """Random clicks, among them undo and replay, must never meet an error or a dead end."""
    rng, seen = random.Random(1), set()
    for seed, size in [(1, 3), (2, 7), (3, 13), (4, 13), (5, 13)]:
        seats = [f"P{n}" for n in range(size)]
        rules = bl.HouseRules(cards_to_win=1, laps=1 if size < 13 else 2)
        table = Table(bl.Game(seats, rules, dict.fromkeys(seats[1:], "greedy"), seed))
        while not table.game.winner:
            controls = [control for control in offered(table) if control[0] not in ("set_up", "save")]
            onward = [
                control for control in controls if control[0] in ("ask", "guess", "skip", "deal", "back")
            ]
            table.act(*rng.choice(onward if onward and rng.random() < 0.7 else controls))
            assert table.notice == ""
            seen |= {news for news in ("overtime follows", "Overtime", "You are out") if news in table.html}
        assert f"{table.game.winner} wins the game!" in words(table)
    assert len(seen) == 3
