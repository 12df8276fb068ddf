"""Whole notes, as people write them. The notes and their meanings are model-written.

Those in `trial-*` were written with no sight of the reader, and then used to mend it.
"""

import json
import random
import re
from contextlib import suppress
from itertools import product
from pathlib import Path

import pytest

from brook_logic import Card, CardSet, check_notes
from brook_logic.notes import NotesError
from brook_logic.notes.checking import understand
from brook_logic.notes.reading import read_notes
from brook_logic.notes.reading.facts import MIRRORED

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = {
    f"{path.parent.name}/{name}": expected
    for path in sorted(SAMPLES.glob("*/expected.json"))
    for name, expected in json.loads(path.read_text(encoding="utf-8")).items()
}
ASKED_ABOUT = {"trial-5/11.txt", "trial-9/note10.txt", "trial-9/note32.txt", "trial-12/note31.txt"}
ASKED_ABOUT |= {f"trial-8/note{number}.txt" for number in (18, 28, 34, 38)}
WAYS = (SAMPLES / "one-round-many-ways.txt").read_text(encoding="utf-8").split("\n====\n")


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_gives_its_result(name):
    data = (SAMPLES / name).read_bytes()
    doubts = understand(data).doubts
    assert bool(doubts) == (name in ASKED_ABOUT)
    choices = product(*([(doubt.key, place) for place in range(len(doubt.readings))] for doubt in doubts))
    assert any(gives(EXPECTED[name], data, dict(chosen)) for chosen in choices)


def gives(expected, data, chosen):
    try:
        results = check_notes(data, chosen=chosen).as_json()["results"]
    except NotesError:
        return False
    guessed = [result for result in results if result["guess"] == expected["guess"]]
    return any(
        (result["verdict"], set(result["candidates"])) == (expected["verdict"], set(expected["candidates"]))
        for result in ([result for result in guessed if result["player"] == "me"] or guessed)[-1:]
    )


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
