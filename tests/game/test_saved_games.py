import os
from pathlib import Path
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from brook_logic import BrookError, Card, Game, HouseRules, Question, Relation, check_notes
from brook_logic.bots import next_move, play_out
from brook_logic.errors import LimitError, TableError
from brook_logic.notes import saved_game
from brook_logic.notes.problems import NotesError
from brook_logic.notes.saved_game import SaveError, from_text, load_game, save_game, to_text
from tests.game.tables import FIVE, in_overtime, play_round

SAMPLE = Path(__file__).with_name("saved-game-1.txt")
TEXT = SAMPLE.read_text(encoding="utf-8")
NEAR = Relation("near:2", lambda mine, theirs: abs(mine.rank - theirs.rank) <= 2)


def test_the_stored_version_1_sample_opens_and_goes_on():
    game = load_game(SAMPLE)
    assert game.seats == ("Zoë", "Al, Jr", "Ben")
    assert game.rules == HouseRules(overhearing=False, cards_to_win=1, laps=1)
    assert (game.bots, game.seed) == ({"Al, Jr": "greedy", "Ben": "expert"}, 7)
    assert game.scores == {"Zoë": 1, "Al, Jr": 1, "Ben": 0}
    assert (game.round.number, game.players, game.turn) == (3, ("Zoë", "Ben"), "Zoë")
    assert game.guess("5D").winner == "Zoë"
    assert to_text(game) == TEXT


def test_a_seed_shuffles_as_it_did_when_version_1_was_stored():
    first = Game(FIVE, seed=7).deal().round
    assert (first.starter, " ".join(map(str, first.cards))) == ("Dee", "KS 6S 5D 5H 4D")


def test_a_game_reads_back_equal_at_every_position():
    rules = HouseRules(only_standard_questions=True, overtime_for_all=False, referee=True, cards_to_win=1)
    game = play_round(play_round(Game(FIVE, rules, {"Ben": "my own"}).deal(starter="Cy"), FIVE[:3]), FIVE[:2])
    for position in [Game(FIVE), *play_round(game, ["Ana"]).positions()]:
        assert from_text(to_text(position)) == position


def test_a_loaded_game_goes_on_as_the_saved_one_would():
    game = Game(FIVE, bots=dict.fromkeys(FIVE, "greedy")).deal()
    loaded = from_text(to_text(game))
    assert next_move(loaded) == next_move(game)
    assert play_round(loaded).deal() == play_round(game).deal()


AWKWARD = ["round", "end", "none", "guesses", "won:", "me", "7S", ">", "#1", 'a"b\\', " Al ", "yes", ",", "1"]


@settings(max_examples=60)
@given(st.lists(st.sampled_from(AWKWARD) | st.text(min_size=1, max_size=6), min_size=3, max_size=3))
def test_any_names_read_back_exactly(names):
    try:
        game = Game(names, bots={names[0]: names[1]}, seed=1)
    except TableError:
        assume(False)
    game = play_round(game, names[:2]).deal()
    assert from_text(to_text(game)) == game


def test_a_players_own_relation_is_needed_again_to_load():
    game = Game(FIVE).deal({"Ana": "2C", "Ben": "3C", "Cy": "4C", "Dee": "5C", "Eli": "6C"}, "Ana")
    game = game.ask(Question("Ana", NEAR, "Ben"))
    assert from_text(to_text(game), [NEAR]) == game
    with pytest.raises(NotesError, match=r'line 3: .*"near:2".*relations='):
        from_text(to_text(game))
    with pytest.raises(NotesError, match="defined as it was"):
        from_text(to_text(game), [Relation("near:2", lambda mine, theirs: mine > theirs)])


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("brook-game 1", "brook-game 2", "line 1: .*Upgrade"),
        ("brook-game 1", "seats: me", "line 1: .*not a saved game"),
        ('Jr", Ben', 'Jr", zoë', "line 2: Two seats"),
        ('Jr", Ben', "Jr, Ben", "line 2: .*does not close"),
        ("laps 1", "laps one", "line 3: .*not a whole number"),
        ("no overhearing", "aces high", "line 3: .*not a house rule"),
        ("Ben expert", "Cy expert", "line 4: .*not seated"),
        ("seed: 7\n", "", '"seed" is due'),
        ("seats: Zoë 8S", "seats: Zoë 8s", "line 11: .*as 8S"),
        ("seats: Zoë 8S", "seats: Zoë 9D", "line 11: .*both have"),
        ("seats: Zoë 8S", "seats: zoë 8S", 'line 11: "zoë" has no part'),
        ("Zoë < Ben yes", "Zoë < Ben no", "line 13: .*gets a yes"),
        ("Zoë < Ben yes", "Zoë < Ben y", "line 13: .*not a line"),
        ("Zoë < Ben yes", "Zoë ≤ Ben yes", "line 13: .*not a relation"),
        ("Zoë guesses 8S", "Ben guesses 8S", "line 16: .*Zoë's turn"),
        ("Ben guesses 2C\n", "", "not over"),
        ("round 2 overtime", "round 2", 'line 20: .*"round 2 overtime"'),
        ("won: 3H, JC", "won: none", "should be: 3H JC"),
        ("\nend\n", "", "stops here"),
        ("\nend\n", "\nend\nround 4\n", "comes after"),
    ],
)
def test_a_damaged_game_is_refused_with_its_line(old, new, message):
    assert old in TEXT
    with pytest.raises(NotesError, match=message):
        from_text(TEXT.replace(old, new, 1))


def test_no_damage_gives_any_other_kind_of_error():
    rng, lines = Random(0), TEXT.split("\n")
    words = [*TEXT.split(), "", '"', "\\", ",", "none", '"\\ud800"', "9" * 5000]
    refused = 0
    for _ in range(600):
        damaged, place = list(lines), rng.randrange(len(lines))
        line = damaged[place].split(" ")
        line[rng.randrange(len(line))] = rng.choice(words)
        damaged[place] = rng.choice([" ".join(line), rng.choice(lines)])
        try:
            from_text("\n".join(damaged))
        except NotesError:
            refused += 1
    assert refused > 500


def test_comments_and_windows_line_ends_are_harmless():
    assert from_text("\ufeff" + TEXT.replace("\n", "  # a note\r\n")) == load_game(SAMPLE)


def test_a_file_past_the_limits_is_neither_read_nor_written(monkeypatch):
    with pytest.raises(NotesError, match="5 MB"):
        from_text(TEXT + "\n" * 6_000_000)
    with pytest.raises(NotesError, match="10,000"):
        from_text(TEXT + "#" * 10_001)
    monkeypatch.setattr(saved_game, "MOST_BYTES", 100)
    with pytest.raises(LimitError):
        to_text(in_overtime())


def test_saving_replaces_the_earlier_file(tmp_path):
    path = tmp_path / "game.brook"
    for game in (load_game(SAMPLE), in_overtime()):
        save_game(game, path)
        assert load_game(path) == game
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("error", [OSError(28, "No space left on device"), KeyboardInterrupt()])
def test_a_failed_save_never_damages_the_earlier_file(tmp_path, monkeypatch, error):
    def fail(descriptor):
        raise error

    path = tmp_path / "game.brook"
    path.write_bytes(b"earlier")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(SaveError if isinstance(error, OSError) else KeyboardInterrupt):
        save_game(in_overtime(), path)
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"earlier")


def test_a_path_that_cannot_be_used_gets_a_clear_error(tmp_path):
    (tmp_path / "folder").mkdir()
    for path in (tmp_path / "folder", tmp_path / "missing" / "game.brook"):
        with pytest.raises(SaveError):
            save_game(in_overtime(), path)
        with pytest.raises(BrookError):
            load_game(path)
    assert [path.name for path in tmp_path.iterdir()] == ["folder"]


def test_brook_check_judges_a_saved_game_as_the_engine_does():
    game = play_out(play_round(in_overtime(), ["Ana", "Cy", "Dee"]), ["greedy"] * 5)
    text = to_text(game)
    expected = [played.view(seat).check(card) for played in game.rounds for seat, card in played.guesses]
    results = check_notes(text).results
    assert [(result.verdict, Card(result.guess)) for result in results] == [
        (v.kind, v.guess) for v in expected
    ]
    for result, verdict in zip(results, expected, strict=True):
        assert [text.split("\n")[line - 1] for line in result.proof] == list(map(str, verdict.proof))
