"""Whole notes, as people write them. The notes and their meanings are model-written.

Those in `trial-*` were written with no sight of the reader, and then used to mend it.
"""

import json
from pathlib import Path

import pytest

from brook_logic import Card, CardSet, check_notes
from brook_logic.notes.checking import understand
from brook_logic.notes.reading.facts import MIRRORED

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = {
    f"{path.parent.name}/{name}": expected
    for path in sorted(SAMPLES.glob("*/expected.json"))
    for name, expected in json.loads(path.read_text(encoding="utf-8")).items()
}
SETTLED_BY = {"trial-5/11.txt": "Becca color Tim yes"}
"""The notes that leave a real doubt, and the reading that was meant."""
WAYS = (SAMPLES / "one-round-many-ways.txt").read_text(encoding="utf-8").split("\n====\n")


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_gives_its_result(name):
    expected, data = EXPECTED[name], (SAMPLES / name).read_bytes()
    chosen = {}
    if name in SETTLED_BY:
        (doubt,) = understand(data).doubts
        chosen[doubt.key] = [reading.write for reading in doubt.readings].index(SETTLED_BY[name])
    results = check_notes(data, chosen=chosen).as_json()["results"]
    mine = [result for result in results if result["guess"] == expected["guess"]]
    mine = [result for result in mine if result["player"] == "me"] or mine
    assert (mine[-1]["verdict"], set(mine[-1]["candidates"])) == (
        expected["verdict"],
        set(expected["candidates"]),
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
