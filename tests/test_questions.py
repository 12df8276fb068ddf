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
