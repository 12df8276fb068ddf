import pickle

import pytest

import brook_logic as bl
from brook_logic.relations import BUILT_IN
from tests import twin


@pytest.mark.parametrize("name", [*twin.SEVEN, "rank"])
def test_a_relation_holds_for_the_same_pairs_as_the_twins(name):
    relation = BUILT_IN[name]
    assert all(relation(a, b) == twin.holds(name, a, b) for a in twin.DECK for b in twin.DECK)
    assert pickle.loads(pickle.dumps(relation)) is relation


@pytest.mark.parametrize("asker", ["me", "Mary Ann", "<b>x</b>", "suit", "Zoë"])
@pytest.mark.parametrize("relation", twin.SEVEN)
def test_notation_round_trips(asker, relation):
    question = bl.Question(asker, relation, "Ben Lee")
    assert bl.Question.parse(str(question), [asker, "Ben Lee"]) == question


def test_symbols_need_no_spaces():
    assert bl.Question.parse("me>=Ana") == bl.Question("me", ">=", "Ana")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("me", "not a question"),
        ("me => Ana", "not a question"),
        ("me > me", "with itself"),
        ("me > Jack", 'nobody called "Jack"'),
        ("me suit color Ana", "more than one way"),
        (3, "as text"),
    ],
)
def test_a_bad_question_is_refused(text, cause):
    with pytest.raises(bl.BrookError, match=cause):
        bl.Question.parse(text, ["me", "Ana"])


@pytest.mark.parametrize(
    "holds",
    [
        lambda mine, theirs: (mine > theirs) - (mine < theirs),
        lambda mine, theirs: mine.rank - theirs.rank,
        lambda mine, theirs: "higher" if mine > theirs else "lower" if mine < theirs else "",
    ],
)
def test_a_relation_with_more_than_two_answers_gets_a_warning_and_still_works(holds):
    with pytest.warns(UserWarning, match="both count as yes.*Worlds") as caught:
        compared = bl.Relation("compared", holds)
    assert caught[0].filename == __file__
    assert [compared(card, "7S") for card in ("2H", "7H", "KH")] == [True, False, True]


@pytest.mark.filterwarnings("error")
def test_a_relation_that_answers_0_or_1_gets_no_warning():
    assert bl.Relation("odd-sum", lambda mine, theirs: (mine.rank + theirs.rank) % 2)("2H", "7S")
