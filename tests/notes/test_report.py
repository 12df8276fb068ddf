"""Several rounds, the warnings, and the command."""

import json
import random
import subprocess
import sys
from pathlib import Path

import pytest

from brook_logic import CardSet, Game, check_notes
from brook_logic.bots import next_move
from brook_logic.cli import main
from brook_logic.notes import NotesError
from brook_logic.notes.saved_game import to_text

CASES = Path(__file__).parent / "cases"
RED_KING = "me > Ana yes\nme color Ben yes\n"


def after(first_round, second_seats="me, Ana QC, Ben 8H", heading="round 2"):
    """The second round's result, in which the K♦ is forced just if the K♥ is out."""
    return check_notes(f"{first_round}\n{heading}\nseats: {second_seats}\n{RED_KING}guess KD").results[-1]


@pytest.mark.parametrize(
    ("first_round", "verdict"),
    [
        (f"seats: me KH, Ana QS, Ben 3D\n{RED_KING}guess KH", "forced"),
        (f"seats: me KD, Ana QS, Ben 3D\n{RED_KING}guess KH", "possible"),
        (f"seats: me ?D, Ana QS, Ben 3D\n{RED_KING}guess KH", "possible"),
        (f"seats: me ?H, Ana QS, Ben 3D\n{RED_KING}guess KH", "forced"),
        (f"seats: me, Ana QS, Ben 3D\n{RED_KING}guess KH wrong", "possible"),
        (f"seats: me, Ana QS, Ben 3D\n{RED_KING}guess KH", "depends"),
        (f"seats: me, Ana QS, Ben 3H\n{RED_KING}me suit Ben yes\nguess KH", "forced"),
        (f"seats: me, Ana QS, Ben 3H\n{RED_KING}me suit Ben yes\nguess KH wrong", "possible"),
        (f"seats: me, Ana QS, Ben 3D\n{RED_KING}me suit Ben yes\nguess KH", "possible"),
        ("seats: me, Ana KH, Ben 3D\nAna guesses KH", "forced"),
        ("seats: me, Ana KH, Ben 3D\nguess KH", "possible"),
        ("seats: me, Ana 2C, Ben 3D\nwon: KH", "forced"),
        (f"rules: no overhearing\nseats: me, Ana QS, Ben 3H\n{RED_KING}Ben suit me yes\nguess KH", "forced"),
    ],
)
def test_which_guesses_carry_their_card_over(first_round, verdict):
    assert after(first_round).verdict == verdict


def test_an_open_outcome_is_settled_by_seeing_the_card_but_not_by_holding_it():
    first = f"seats: me, Ana QS, Ben 3D\n{RED_KING}guess KH"
    assert "earlier guess of the K♥" in after(first).explanation
    assert after(first, "me, Ana QC, Ben KH").chance == 1
    assert after(first, "me KH, Ana QC, Ben 8H").sentences == after(first).sentences
    assert after(first + "\nround 2\nseats: me KH, Ana 2C", heading="round 3").verdict == "possible"


def test_a_won_line_replaces_what_would_carry_over():
    assert after("seats: me, Ana 2C\nguess KH right", "me, Ana QC, Ben 8H\nwon: none").verdict == "possible"


def test_a_won_line_that_drops_a_won_card_gets_a_warning():
    notes = "seats: me, Ana 2C\nguess KH right\nround 2\nseats: me, Ana 2C\nwon: 3C"
    assert "leave out the K♥" in " ".join(check_notes(notes).warnings)
    assert "leave out" not in " ".join(check_notes(notes + ", KH").warnings)


def test_only_the_first_overtime_round_puts_the_cards_back():
    text = "".join(
        f"{heading}\nseats: me, Ana 2C\nguess {card} right\n"
        for heading, card in (("round 1", "KH"), ("round 2 overtime", "KD"), ("round 3 overtime", "KS"))
    )
    assert [table.won for table in check_notes(text).tables] == [CardSet(), CardSet(), CardSet("KD")]


def test_a_won_card_cannot_be_dealt_again():
    with pytest.raises(NotesError, match="line 4: the K♥ is held by Ben, but was won in round 1"):
        after("seats: me, Ana 2C\nguess KH right", "me, Ana QC, Ben KH")


def test_a_right_guess_shows_that_card_to_the_others():
    report = check_notes("seats: me, Ana QS, Ben 3D\nAna < me yes\nguess KH right\nAna guesses QS")
    assert report.results[1].sight.is_complete
    assert len(report.results[1].candidates) == 47


def test_a_recorded_card_points_out_a_wrong_answer():
    report = check_notes("seats: me 2C, Ana 7S, Ben 9D\nme > Ana yes\nguess 8S")
    assert report.results[0].verdict == "possible"
    assert 'The answer "me > Ana yes" on line 2 is wrong for the 2♣ and the 7♠.' in str(report)


def test_without_overhearing_a_false_answer_between_others_is_a_warning():
    report = check_notes((CASES / "wrong-answer-in-plain-sight.txt").read_bytes(), overhearing=False)
    assert report.results[0].verdict == "possible"
    assert any(warning.startswith('line 3: "Ana color Ben yes" is false') for warning in report.warnings)


def test_the_order_of_play():
    lines = (CASES / "forced.txt").read_text().splitlines()
    assert check_notes("\n".join(lines)).warnings == ()
    (third,) = check_notes("\n".join([*lines, "me < Ben yes"])).warnings
    assert third.startswith("line 10: a round gives each seat 2 questions, and this is one more from me")
    (turn,) = check_notes("\n".join([*lines[:3], lines[4], lines[3], *lines[5:]])).warnings
    assert turn.startswith("line 4: this question is from Ben, where one from Ana was due")
    headline = check_notes((CASES / "lucky.txt").read_bytes()).results[0].sentences[0]
    assert "not forced by the 2 of 10 answers recorded" in headline


def test_with_no_guess_the_cards_that_remain():
    notes = f"seats: me 2C, Ana QS, Ben 3D\n{RED_KING}"
    (mine,) = check_notes(notes).as_json()["results"]
    assert [mine[key] for key in ("guess", "verdict", "chance", "candidates")] == [
        None,
        None,
        None,
        ["KD", "KH"],
    ]
    (bens,) = check_notes(notes, player="b").results
    assert (bens.player, bens.verdict, bens.proof) == ("Ben", "contradictory", (2,))
    assert [result.player for result in check_notes("seats: Ana 2C, Ben 3D").results] == ["Ana", "Ben"]


def run(capsys, *arguments):
    try:
        main(["check", *map(str, arguments)])
    except SystemExit as stop:
        return stop.code, *capsys.readouterr()
    return 0, *capsys.readouterr()


def test_a_terminal_gets_color_and_names_as_typed(capsys, monkeypatch, tmp_path):
    (tmp_path / "notes").write_text("seats: me, [red] 7S, Ben 9D\nguess 7S")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    out = run(capsys, tmp_path / "notes")[1]
    assert "[red] holds it" in out
    assert "\x1b[1" in out
    monkeypatch.setenv("COLUMNS", "40")
    lines = run(capsys, tmp_path / "notes")[1].splitlines()
    assert max(len(line) for line in lines if "\x1b" not in line) <= 40


def test_the_command_picks_a_player_and_a_round(capsys):
    table = CASES / "two-rounds.csv"
    status, out, _ = run(capsys, table, "--json", "--player", "ana", "--round", "2")
    (result,) = json.loads(out)["results"]
    assert (status, result["verdict"], result["proof"]) == (0, "forced", [8, 11])
    assert "no round 3" in run(capsys, table, "--round", "3")[2]
    assert 'nobody called "Zoe"' in run(capsys, table, "--player", "Zoe")[2]
    assert "1 chance in 12" in run(capsys, CASES / "forced.txt", "--no-overhearing")[1]


def test_names_are_printed_as_typed(capsys, tmp_path):
    (tmp_path / "notes").write_bytes("seats: me, <b>x</b> 7S, [red] 9D, Zoë 2C".encode("cp1252"))
    assert "Clockwise: me, <b>x</b>, [red] and Zoë." in run(capsys, tmp_path / "notes")[1]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (random.Random(0).randbytes(5000), "not a text file"),
        (bytes(5000), "not a text file"),
        (b"PK\x03\x04", "damaged"),
        (b"\xff\xfea", "cut short"),
        (b"Dear diary,\nnothing happened.\n" * 9, "who played"),
        (b"me > Ana yes\n" * 500_000, "5 MB"),
        ("folder", "is a folder"),
        ("absent", "no file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "bytes",
)
def test_a_file_that_is_not_notes_gets_one_line(capsys, tmp_path, content, message):
    path = tmp_path / "notes"
    if content == "folder":
        path.mkdir()
    elif content != "absent":
        path.write_bytes(content)
    status, out, error = run(capsys, path)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert message in error


def test_standard_input_and_nothing_heavy_imported():
    command = [sys.executable, "-X", "importtime", "-m", "brook_logic", "check", "-"]
    done = subprocess.run(command, input=(CASES / "forced.txt").read_bytes(), capture_output=True, check=True)
    assert "Forced: the card must be the 8♠." in done.stdout.decode()
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.decode().splitlines()}
    assert "brook_logic.notes.judging.rounds" in imported
    assert not imported & {"constraint", "brook_logic.game", "jinja2"}


def test_a_saved_game_gets_the_engines_verdicts():
    game = Game(["Al, Jr", "Ana", "Ben"], bots=dict.fromkeys(["Al, Jr", "Ana", "Ben"], "greedy"), seed=3)
    while not game.winner:
        game = game.play(next_move(game)) if game.turn else game.deal()
    report = check_notes(to_text(game))
    assert [(result.player, result.verdict, result.candidates) for result in report.results] == [
        (seat, played.view(seat).check(card).kind, played.view(seat).candidates)
        for played in game.rounds
        for seat, card in played.guesses
    ]
    assert report.warnings == ()


def test_a_forced_headline_does_not_pass_for_the_size_of_the_proof():
    notes = "seats: me, Ana QS, Ben 3D\nme > Ana yes\nAna color Ben no\nBen suit me yes\nguess KD"
    (result,) = check_notes(notes).results
    assert len(result.proof) == 2
    assert result.sentences[0].startswith("Forced, although the notes have only 3 of 6 answers recorded: ")


def test_color_codes_from_a_terminal_are_no_part_of_the_notes():
    notes = "Ana 7S, Ben 9D\nme {}at most as high{} as Ana? yes\nguess 2S"
    assert str(check_notes(notes.format("\x1b[1;32m", "\x1b[0m"))) == str(check_notes(notes.format("", "")))
