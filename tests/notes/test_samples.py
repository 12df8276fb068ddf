"""Whole notes, as people write them. The notes and their meanings are model-written.

Those in `trial-*` were written with no sight of the reader, and then used to mend it.
"""

import json
import random
import re
from contextlib import suppress
from pathlib import Path

import pytest

from brook_logic import Card, CardSet
from brook_logic.notes import NotesError
from brook_logic.notes.checking import understand
from brook_logic.notes.reading import read_notes
from brook_logic.notes.reading.facts import MIRRORED
from tools.score_notes import Score, score

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = {
    f"{path.parent.name}/{name}": expected
    for path in sorted(SAMPLES.glob("*/expected.json"))
    for name, expected in json.loads(path.read_text(encoding="utf-8")).items()
}
# The samples that are not right at once, and their scores.
NOT_RIGHT = json.loads((SAMPLES / "not-right.json").read_text(encoding="utf-8"))
WAYS = (SAMPLES / "one-round-many-ways.txt").read_text(encoding="utf-8").split("\n====\n")


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_gives_its_result(name):
    assert score((SAMPLES / name).read_bytes(), EXPECTED[name]) == NOT_RIGHT.get(name, Score.RIGHT)


def test_no_sample_is_misread():
    assert Score.MISREAD not in NOT_RIGHT.values()


def test_the_score_tells_a_wrong_result_from_a_question():
    expected = {"guess": "KS", "verdict": "forced", "candidates": ["KS"]}
    notes = "Ana QS, Ben 9D\nme suit Ana yes\n{}\nguess KS"
    lines = ["me > Ana yes", "me > Ana maybe", "me > Ben maybe", "me > Ana no"]
    assert [score(notes.format(line).encode(), expected) for line in lines] == list(Score)


@pytest.mark.parametrize("text", WAYS, ids=range(len(WAYS)))
def test_one_round_in_many_ways(text):
    notes = understand(text)
    (round_,) = notes.rounds
    (guess,) = round_.guesses
    about_me = [
        f"{q.relation} {q.target} {yes}"
        if q.asker == guess.seat
        else f"{MIRRORED.get(q.relation, q.relation)} {q.asker} {yes}"
        for q, yes, *_ in round_.answers
    ]
    assert not notes.doubts
    assert sorted(map(str.lower, about_me)) == [
        "< ben true",
        "> ana true",
        "color ben false",
        "suit ana true",
    ]
    assert {s.name.title(): s.card for s in round_.seats if s.name != guess.seat} == {
        "Ana": Card("7S"),
        "Ben": Card("9D"),
    }
    assert (round_.won, guess.card) == (CardSet("KH"), Card("8S"))


def spliced(rng, texts):
    """A sample with some of its words and marks dropped, or replaced by those of another."""
    words, others = (re.findall(r"\w+|\W", rng.choice(texts))[:250] for _ in range(2))
    for _ in range(rng.randint(1, 12)):
        at, start = rng.randrange(len(words) + 1), rng.randrange(len(others))
        words[at : at + rng.randint(0, 4)] = others[start : start + rng.randint(0, 6)]
    return "".join(words)


def test_spliced_notes_are_read_or_refused_whatever_is_chosen():
    rng, read = random.Random(0), 0
    for _ in range(150):
        text = spliced(rng, WAYS)
        with suppress(NotesError):
            doubts = read_notes(text).doubts
            notes = read_notes(
                text, chosen={doubt.key: rng.randrange(len(doubt.readings)) for doubt in doubts}
            )
            for round_ in notes.rounds:
                asking = {
                    seat for noted in round_.answers for seat in (noted.question.asker, noted.question.target)
                }
                assert asking | {guess.seat for guess in round_.guesses} <= {
                    seat.name for seat in round_.seats
                }, text
            read += 1
    assert read > 100
