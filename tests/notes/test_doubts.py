"""Asking only when it matters, and saying what is assumed."""

import json

import pytest

from brook_logic import check_notes
from brook_logic.cli import main
from brook_logic.notes import NotesError
from brook_logic.notes.checking import understand

CARDS = "Ana 7S, Ben 9D\n"
FORCING = "higher than Ana? yes\nsame suit as Ana? yes\nlower than Ben? yes\n"
IN_DOUBT = [
    CARDS + "not higher than Ana? no\nguess 8S",
    CARDS + "higher than Ana?\nsame suit as Ben? no\nguess 8S",
    CARDS + "Ana: me > Ben no\nguess 8S",
    CARDS + "me same as Ana yes\nguess 8S",
    CARDS + "higher than Anna? yes\nguess 8S",
    CARDS + "higher than Ana? yes\nBen same suit as Liz? yes\nguess 8S",
    CARDS + FORCING + "guess 1S",
    CARDS + FORCING + "guess 8S\nguess 9S",
    CARDS + "Ben 8S\n" + FORCING + "guess 8S",
    CARDS + "8S\n" + FORCING + "guess 8S",
    CARDS + FORCING + "guess 8S\nsorry, Ana's was a no",
    "Ana 1S, Ben 9D\nI asked if I was higher than Ana, yes. Then I guessed 8S.",
    "player,card,question,target,answer,guess\nme,,higher,Ana,maybe,8S\nAna,7S,,,,\nBen,9D,,,,",
]


UNACCOUNTED = [
    CARDS + FORCING + "(ignore that last one)\nguess 8S",
    CARDS + FORCING + "guess 8S\n10H maybe",
    CARDS + "I pocketed the 8S earlier\n" + FORCING + "guess 8S",
    CARDS + "I hoped I was higher than Ana\nguess 8S",
    CARDS + "am I red? yes\nguess 8S",
    "Ana had the 7S. Ben also had a 7, the pointy one.\nhigher than Ana? no\nguess 7D",
    "Ana 7S, Ben 9 sparkly\nhigher than Ben? yes\nguess 10S",
    CARDS + "Cy 8 sparkly\n" + FORCING + "guess 8S",
    CARDS + FORCING + "they told me later that this answer was wrong\nguess 8S",
    CARDS + FORCING + "ditto Ana\nguess 8S",
    CARDS + "higher than Ana? yes\n*Ben\nguess 8S",
    CARDS + "Ben asked if he topped me\nyes\nguess 8S",
    CARDS + "Ben dwarfs me\nguess 8S",
    CARDS + "Ben is nowhere near higher than me\nguess 8S",
    CARDS + "it's false that I'm higher than Ben\nguess 8S",
    CARDS + "higher than Ana? yes\n8C, 8D by the teapot\nguess 8S",
]


@pytest.mark.parametrize("text", UNACCOUNTED)
def test_what_is_not_understood_is_asked_about_and_not_dropped(text):
    assert understand(text).doubts


@pytest.mark.parametrize(
    "text",
    ["Ana and Ben both asked if they were higher than me: yes to both", "I'm lower than Ana and Ben"],
)
def test_one_sentence_may_hold_two_questions(text):
    assert str(check_notes(CARDS + text).results[0].candidates[-1]) == "6S"
    assert len(understand(CARDS + text).rounds[0].answers) == 2


def outcome(text, chosen=None):
    try:
        return [
            (r.guess, r.verdict, r.candidates)
            for r in check_notes(text, chosen=chosen).results
            if r.player == "me"
        ]
    except NotesError as error:
        return bool(error.doubts)


@pytest.mark.parametrize("text", IN_DOUBT)
def test_a_doubt_that_matters_is_settled_by_a_choice(text):
    (doubt,) = understand(text).doubts
    outcomes = [outcome(text, {doubt.key: place}) for place in range(len(doubt.readings))]
    assert True not in outcomes
    assert len(set(map(str, outcomes))) > 1


@pytest.mark.parametrize("text", [text for text in IN_DOUBT if not text.startswith("player,")])
def test_writing_the_offered_words_is_the_same_as_choosing(text):
    (doubt,) = understand(text).doubts
    for place, reading in enumerate(doubt.readings):
        lines = text.split("\n")
        assert doubt.text in lines[doubt.line - 1]
        lines[doubt.line - 1] = lines[doubt.line - 1].replace(doubt.text, reading.write, 1)
        assert outcome("\n".join(lines)) == outcome(text, {doubt.key: place}), reading


def test_a_doubt_that_changes_nothing_is_stated_beside_the_verdict():
    report = check_notes(CARDS + FORCING + "Ana same as Ben? idk\nguess 8S")
    (result,) = report.results
    assert result.verdict == "forced"
    assert "Its other readings give the same result." in result.assumptions[0]
    assert result.assumptions[0] in report.summary(result)
    assert f"Assumed: {result.assumptions[0]}" in str(report)


def test_two_doubts_that_matter_only_together_are_both_asked():
    # Either answer alone changes nothing, since the other says the same.
    text = CARDS + "higher than Ana? yes?\nAna lower than me? yes?\nguess 8S"
    assert [doubt.line for doubt in understand(text).doubts] == [2, 3]


def test_the_command_asks_every_question_at_once(capsys, tmp_path):
    (tmp_path / "notes").write_text("Priya 7S, Ben 9D\nhigher than Pryia? yes\nsame as Ben? no\nguess 1S")
    with pytest.raises(SystemExit) as stop:
        main(["check", str(tmp_path / "notes")])
    out, error = capsys.readouterr()
    assert (stop.value.code, out) == (2, "")
    assert [line[:6] for line in error.splitlines() if line[0] != " "] == ["line 2", "line 3", "line 4"]
    assert 'It is Priya. Write "Priya"' in error


def test_cards_that_others_may_have_won_unnoted_are_an_assumption():
    rounds = CARDS + FORCING + "guess 8S\n{}round 2\nAna 2S, Ben 3D\nlower than Ana? yes\nguess AS"
    first, second = check_notes(rounds.format("")).as_json()["results"]
    assert (first["assumptions"], second["assumptions"]) == (
        [],
        ["Ana and Ben won nothing earlier, where no guess is noted."],
    )
    assert check_notes(rounds.format("Ana guessed 2C, Ben 3C\n")).results[-1].assumptions == ()


def test_suits_that_a_plain_csv_lost_get_advice():
    table = "player,card,question,target,answer,guess\nme,,>,Ana,yes,{}\nAna,7♠,,,,\nBen,9♦,,,,"
    with pytest.raises(NotesError, match="save it as CSV UTF-8"):
        check_notes(table.format("8♠").encode("cp1252", "replace"))
    assert "CSV UTF-8" in " ".join(check_notes(table.format("8S").encode("cp1252", "replace")).warnings)


def test_what_is_passed_over_is_listed():
    report = check_notes(f"Hi Ms Carter\n{CARDS}{FORCING}lol\nguess 8S")
    passed_over = [{"line": 1, "text": "Hi Ms Carter"}, {"line": 6, "text": "lol"}]
    assert json.loads(json.dumps(report.as_json()))["passed_over"] == passed_over


@pytest.mark.parametrize(
    ("opening", "line", "times", "limit"),
    [
        ("", "a\n", 2_000_000, "400,000 lines"),
        (
            "player,card,question,target,answer" + "," * 190 + "\n",
            "Ana,7S\n",
            30,
            "400,000 lines and cells",
        ),
        (CARDS, "7S " * 100 + "\n", 30, "2,000 cards and questions"),
    ],
    ids=["lines", "cells", "cards"],
)
def test_a_flood_is_refused_by_its_limit(monkeypatch, opening, line, times, limit):
    monkeypatch.setattr("brook_logic.notes.reading.tables.MOST_PIECES", 1000)
    with pytest.raises(NotesError, match=f"limit of {limit}"):
        check_notes(opening + line * times)
