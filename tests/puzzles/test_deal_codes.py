import json
from pathlib import Path
from random import Random

import pytest

from brook_logic import HouseRules, View
from brook_logic.teach.puzzles.deal_codes import DealCodeError, read_code, write_code
from brook_logic.teach.puzzles.grades import PuzzleError
from brook_logic.teach.puzzles.puzzle import Puzzle
from tests import twin

ALPHABET = "0123456789CDFHJKMNPQRTVWXY"
STORED = json.loads((Path(__file__).parent / "deal-codes-1.json").read_text(encoding="utf-8"))
CODE = "10DY-VJF6-0Y7Y"


def with_check(start):
    """The code that begins so, by the rule in docs/puzzles.md."""

    def value(code):
        return int("".join("0123456789abcdefghijklmnop"[ALPHABET.index(c)] for c in code), 26)

    return next(start + a + b for a in ALPHABET for b in ALPHABET if value(start + a + b) % 673 == 0)


def slips(code):
    for at in range(len(code) + 1):
        before, after = code[:at], code[at:]
        yield before + after[1:]
        yield before + after[1:2] + after[:1] + after[2:]
        for character in ALPHABET:
            yield before + character + after
            yield before + character + after[1:]


@pytest.mark.parametrize("code", STORED)
def test_codes_of_format_1_keep_their_meaning(code):
    view = read_code(code)
    assert STORED[code] == {
        "visible": ", ".join(f"{seat} {card}" for seat, card in view.visible.items()),
        "won": " ".join(map(str, view.won)),
        "answers": ", ".join(map(str, view.answers)),
    }
    assert with_check(code.replace("-", "")[:-2]) == code.replace("-", "")


def test_any_table_reads_back_equal():
    rng = Random(0)
    for _ in range(200):
        seats = rng.randint(2, 13)
        deal, won, answers = twin.random_round(rng, seats, rng.randint(0, 26), rng.randint(0, 39), lies=0.2)
        del deal["me"]
        view = View(deal, won, answers=twin.pairs([answer for answer in answers if "me" in answer]))
        assert read_code(write_code(view)) == view


@pytest.mark.parametrize(("grade", "longest"), [(1, 12), (2, 14), (3, 16), (4, 16), (5, 22)])
def test_codes_are_short_and_every_single_slip_is_refused(grade, longest):
    for seed in range(10):
        code = Puzzle.generate(grade, seed).code.replace("-", "")
        assert len(code) <= longest
        for slip in set(slips(code)) - {code}:
            with pytest.raises(DealCodeError, match="mistyped"):
                read_code(slip)


@pytest.mark.parametrize(
    "typed",
    ["10dyvjf60y7y", " 10DY VJF6 0Y7Y.\n", "lODY–UJFG—oY7Y", "I0DY-\u200bVJF6-0Y7Y", "１０ＤＹ-VJF6-0Y7Y"],
)
def test_case_dashes_and_look_alikes_do_not_matter(typed):
    assert Puzzle(typed).code == CODE


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (" - ", "empty"),
        (1234, "as text"),
        ("1" * 5000, "at most 200"),
        ("10DY-VJF6-0Y7", "missing or extra"),
        ("10DY-VJF6-0YY7", "swapped"),
        ("10DY-VJE6-0Y7Y", 'has "E"'),
        (with_check("20DYVJF60Y"), "newer"),
        (with_check("1000DYVJF60Y"), "spells no deal"),
        (with_check("1" + "Y" * 151), "spells no deal"),
    ],
)
def test_a_refusal_names_its_cause(typed, cause):
    with pytest.raises(DealCodeError, match=cause):
        Puzzle(typed)


def test_whatever_passes_the_checksum_is_refused_or_is_the_one_code_of_its_deal():
    rng, read = Random(1), 0
    for _ in range(150):
        code = with_check("1" + "".join(rng.choices(ALPHABET, k=rng.randrange(1, 25, 2))))
        try:
            assert write_code(read_code(code)).replace("-", "") == code
            read += 1
        except DealCodeError:
            continue
    assert 0 < read < 150


def test_a_sound_code_that_forces_no_card_is_no_puzzle():
    with pytest.raises(PuzzleError, match="leave 50 cards"):
        Puzzle(write_code(View({"Ana": "7S", "Ben": "9D"})))


def test_without_overhearing_a_code_keeps_only_my_own_answers():
    view = View({"Ana": "7S"}, rules=HouseRules(overhearing=False)).hear("Ana > me", True)
    view = view.hear("me suit Ana", True)
    assert read_code(write_code(view)).candidates == view.candidates


@pytest.mark.parametrize(
    ("view", "cause"),
    [
        (View({}), "1 to 12"),
        (View({"Ana": "7S"}).hear("me rank Ana", True), "seven standard"),
        (View({"Ana": "7S"}, answers=[("me > Ana", True)] * 27), "at most 26"),
    ],
)
def test_a_view_that_no_code_can_spell_is_refused(view, cause):
    with pytest.raises(DealCodeError, match=cause):
        write_code(view)
