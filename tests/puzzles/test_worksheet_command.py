import re
from html import unescape
from pathlib import Path

import pytest

from brook_logic.teach.puzzles.puzzle import Puzzle
from brook_logic.teach.puzzles.worksheets import make_variants
from tests import twin

CODE = "10DY-VJF6-0Y7Y"
PHRASES = {
    "the same color as": "color",
    "the same suit as": "suit",
    "the same parity as": "parity",
    "higher than": ">",
    "at least as high as": ">=",
    "lower than": "<",
    "at most as high as": "<=",
}


def text(name):
    return Path(name).read_text(encoding="utf-8")


def codes(name):
    return re.findall(r'class="code">(.*?)<', text(name))


def articles(name):
    """Each puzzle's words as a reader sees them, with letters for suits."""
    for article in re.findall(r"<article.*?</article>", text(name), flags=re.DOTALL):
        words = unescape(re.sub(r"<.*?>", " ", re.sub(r"</?span.*?>", "", article)))
        yield " ".join(words.translate(str.maketrans("♣♢♡♠", "CDHS")).split())


def files():
    return sorted(path.name for path in Path().iterdir())


def test_with_no_arguments_there_are_four_variants_and_a_key(brook):
    assert brook("worksheet").code == 0
    assert files() == ["worksheet-key.html", "worksheet.html"]
    assert codes("worksheet.html") == codes("worksheet-key.html")
    assert [Puzzle(code).grade.number for code in codes("worksheet.html")] == [1, 2, 3] * 4
    assert not re.search("♥|♦|http|<script", text("worksheet.html") + text("worksheet-key.html"))


def test_the_twin_solves_the_printed_words_and_agrees_with_the_key(brook):
    brook("worksheet", "--grades", "1-5", "--variants", "3", "--seed", "1")
    pairs = list(zip(articles("worksheet.html"), articles("worksheet-key.html"), strict=True))
    assert len(pairs) == 15
    for printed, key in pairs:
        table, questions = printed.split("? You ")[1].split("Your card must be")
        table, grid = table.rsplit("AC 2C 3C", 1)
        assert sorted(f"AC 2C 3C {grid}".split()) == sorted(twin.DECK)
        visible = {seat: card for card, seat in re.findall(r"(\w+) (Ana|Ben|Cy|Dee)", table)}
        won = [word for word in table.split() if word in twin.DECK and word not in visible.values()]
        answers = [
            (asker.replace("You", "me"), PHRASES[phrase], target.replace("yours", "me"), word == "YES")
            for asker, phrase, target, word in re.findall(
                r"(\w+): Is my card (.*?) (\w+)(?:'s)?\? (\w+)", questions
            )
        ]
        assert twin.candidates(visible, won, answers) == [key.split()[1]]
        proof = [answers[int(number) - 1] for number in re.findall(r"Answer (\d)(?:(?!Answer).)*? left", key)]
        counts = [len(twin.candidates(visible, won, proof[:steps])) for steps in range(len(proof) + 1)]
        assert counts == [int(number) for number in re.findall(r"(\d+) left", key)]
        assert counts[-1] == 1


def test_neighbors_never_share_a_solution():
    solutions = [[p.solution for p in variant.puzzles] for variant in make_variants(21, [4, 4, 4], seed="1")]
    assert all(len(set(cards)) == len(cards) for cards in [*solutions, *zip(*solutions, strict=True)])


def test_a_seed_repeats_a_worksheet_and_codes_go_in_every_variant(brook):
    for name in ("one", "two"):
        brook("worksheet", "--seed", "monday", "--code", CODE, "--grades", "4", "--out", name)
    assert text("one.html") == text("two.html")
    assert codes("one.html")[::2] == [CODE] * 4
    brook("worksheet", "--code", CODE.lower())
    assert codes("worksheet.html") == [CODE]


def test_a_title_stays_text(brook):
    brook("worksheet", "--title", "<b>Émile</b> & {{ 1 + 1 }}", "--grades", "4")
    for name in files():
        assert "&lt;b&gt;Émile&lt;/b&gt; &amp; {{ 1 + 1 }}" in text(name)
        assert "<b>Émile" not in text(name)


@pytest.mark.parametrize("mine", ["worksheet.html", "worksheet-key.html"])
def test_a_teachers_file_is_replaced_only_on_demand(brook, mine):
    Path(mine).write_text("mine")
    refused = brook("worksheet", "--grades", "4", "--out", "worksheet.html")
    assert (refused.code, files()) == (2, [mine])
    assert "--force" in refused.err
    assert "worksheet-2-key.html" in brook("worksheet", "--grades", "4").out
    assert text(mine) == "mine"
    brook("worksheet", "--grades", "4", "--force")
    assert text(mine).startswith("<!DOCTYPE")


def test_a_key_that_cannot_be_written_leaves_the_old_worksheet(brook):
    Path("worksheet.html").write_text("mine")
    Path("worksheet-key.html").mkdir()
    assert "cannot be written" in brook("worksheet", "--grades", "4", "--force").err
    assert (text("worksheet.html"), files()) == ("mine", ["worksheet-key.html", "worksheet.html"])


def test_out_may_be_a_folder_or_in_a_new_one(brook):
    brook("worksheet", "--grades", "4", "--out", "term 1/week.1")
    brook("worksheet", "--grades", "4", "--out", "term 1")
    made = sorted(path.name for path in Path("term 1").iterdir())
    assert made == ["week.1-key.html", "week.1.html", "worksheet-key.html", "worksheet.html"]


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--grades", "1,6", '"6" is not a grade'),
        ("--grades", "hard", "1 to 5"),
        ("--grades", "3-1", "1 to 5"),
        ("--grades", "", "1 to 5"),
        ("--grades", "1," * 31, "1 to 30 puzzles"),
        ("--variants", "0", "1 to 100"),
        ("--variants", "1000000", "1 to 100"),
        ("--code", "10DY-VJF6-0Y7", "mistyped"),
        ("--title", "x" * 61, "at most 60"),
        ("--out", "sheet.pdf", "writes .html"),
    ],
)
def test_bad_options_are_refused_and_write_nothing(brook, option, value, cause):
    result = brook("worksheet", option, value)
    assert (result.code, files()) == (2, [])
    assert cause in result.err


def test_a_last_slash_makes_a_new_folder(brook):
    assert brook("worksheet", "--variants", "1", "--out", "week-2/").code == 0
    assert sorted(path.name for path in Path("week-2").iterdir()) == ["worksheet-key.html", "worksheet.html"]


def test_odd_names_and_seeds_are_taken_as_they_are(brook):
    assert brook("worksheet", "--variants", "1", "--seed", "\udcff", "--out", "~no such user.html").code == 0
    assert files() == ["~no such user-key.html", "~no such user.html"]


@pytest.mark.parametrize("command", [("worksheet", "--out"), ("mark",)])
def test_a_place_that_the_system_refuses_is_named(brook, command):
    result = brook(*command, "x" * 300)
    assert result.code == 2
    assert "x" * 20 in result.err
    assert files() == []
