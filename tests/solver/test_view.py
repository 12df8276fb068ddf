import pickle
import subprocess
import sys

import pytest

import brook_logic as bl

TABLE = bl.View({"Ana": "7S", "Ben": "9D"})


def test_hearing_returns_a_new_view_and_leaves_the_old():
    after = TABLE.hear("me > Ana", True)
    assert (len(TABLE.candidates), len(after.candidates)) == (50, 23)
    assert TABLE.answers == ()
    assert pickle.loads(pickle.dumps(after)) == after != TABLE


def test_a_view_cannot_be_changed_through_what_it_was_given_or_gives():
    visible = {"Ana": "7S"}
    view = bl.View(visible)
    visible["Ana"] = "8S"
    assert view.visible["Ana"] == bl.Card("7S")
    with pytest.raises(TypeError):
        view.visible["Ana"] = bl.Card("8S")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"visible": {"Ana": "7S", "Ben": "7S"}}, "held by Ana and also held by Ben"),
        ({"visible": {"Ana": "7S"}, "won": ["7S"]}, "held by Ana and also won"),
        ({"visible": {"me": "7S"}}, "own card"),
        ({"visible": ["7S"]}, "each other seat"),
        ({"visible": {"": "7S"}}, "needs a name"),
        ({"visible": {}, "won": bl.DECK}, "All 52"),
        ({"visible": {}, "rules": "no overhearing"}, "HouseRules"),
    ],
)
def test_an_impossible_table_is_refused(arguments, cause):
    with pytest.raises(bl.BrookError, match=cause):
        bl.View(**arguments)


@pytest.mark.parametrize("answer", ["no", None, 2])
def test_an_answer_that_is_not_true_or_false_is_refused(answer):
    with pytest.raises(bl.BrookError, match="True for yes"):
        TABLE.hear("me > Ana", answer)


def test_a_card_names_the_first_answer_that_removed_it():
    view = TABLE.hear("me > Ana", True).hear("Ana suit me", True)
    blamed = [str(view.ruled_out_by(card)) for card in ("2H", "KH", "KS", "7S")]
    assert blamed == ["me > Ana yes", "Ana suit me yes", "None", "None"]


def test_ties_share_a_place():
    ranking = bl.View({"Ana": "7S"}).best_questions()
    assert ranking.places() == [1, 2, 2, 2, 2, 2, 7]
    assert [line.split()[0] for line in repr(ranking).splitlines()[1:]] == ["1", *["=2"] * 5, "7"]


def test_a_users_own_relation_works_from_either_side():
    next_up = bl.Relation("next", lambda mine, theirs: mine.rank == theirs.rank + 1, "one above")
    assert TABLE.hear(bl.Question("me", next_up, "Ana"), True).candidates == bl.CardSet("8C 8D 8H 8S")
    heard = TABLE.hear(bl.Question("Ana", next_up, "me"), True)
    assert heard.candidates == bl.CardSet("6C 6D 6H 6S")
    assert "a card that the 7♠ is one above" in heard.check("KH").explanation
    assert len(TABLE.best_questions(relations=[next_up, "rank"])) == 4


def test_the_longest_proof_is_found_among_200_answers():
    others = [card for card in bl.DECK if card.suit == "clubs" and card.rank != 7] + ["AD", "AH"]
    view = bl.View({f"P{n}": card for n, card in enumerate(others)})
    for n in range(200):
        view = view.hear(f"me {'rank' if n % 14 < 11 else 'suit'} P{n % 14}", False)
    verdict = view.hear("me rank P11", False).check("7S")
    assert (verdict.kind, len(verdict.proof)) == ("forced", 15)


def test_importing_the_package_loads_nothing_heavy():
    heavy = "{'sympy', 'ipywidgets', 'matplotlib', 'constraint'}"
    work = "import sys, brook_logic as bl; bl.View({'Ana': '7S'}).check('8S')"
    code = f"{work}; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
