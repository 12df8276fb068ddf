import copy
import operator
import pickle
import random

import pytest

import brook_logic as bl
from tests import twin


def test_the_deck_is_listed_by_rank_then_suit():
    assert [str(card) for card in bl.DECK] == twin.DECK


def test_every_card_reads_back_from_each_way_that_it_prints():
    for card in bl.DECK:
        assert {bl.Card(text) for text in (str(card), card.symbol, card.name, card.name.upper())} == {card}
        assert pickle.loads(pickle.dumps(card)) is card is copy.deepcopy(card)


def test_cards_compare_by_rank_alone():
    assert bl.Card("AS") < bl.Card("2C") < bl.Card("KC")
    assert bl.Card("7S") >= bl.Card("7H") >= bl.Card("7S")
    assert not bl.Card("7S") > bl.Card("7H")
    assert bl.Card("7S") != bl.Card("7H")


@pytest.mark.parametrize(
    ("text", "advice"),
    [("1S", "AS or 10S"), ("11H", "JH"), ("1OH", "10H"), ("🂬", "no knights"), ("Q", "suit"), (7, "as text")],
)
def test_what_is_not_a_card_gets_advice(text, advice):
    with pytest.raises(bl.BrookError, match=advice):
        bl.Card(text)


def test_a_card_cannot_be_changed():
    with pytest.raises(AttributeError):
        bl.Card("AS").rank = 14


@pytest.mark.parametrize("text", ["KH 2C", "KH, 2C", "king of hearts two of clubs", "K ♥ 2♣", ["2c", "kh"]])
def test_a_card_set_reads_a_list_in_any_spelling(text):
    assert str(bl.CardSet(text)) == "2C KH"


def test_card_sets_behave_as_sets_do():
    rng = random.Random(1)
    for _ in range(200):
        a, b = (frozenset(rng.sample(list(bl.DECK)[:6], rng.randint(0, 6))) for _ in "ab")
        for name in ("and_", "or_", "xor", "sub", "le", "lt", "ge", "gt", "eq", "ne"):
            do = getattr(operator, name)
            assert (
                do(bl.CardSet(a), bl.CardSet(b)) == do(bl.CardSet(a), b) == do(a, bl.CardSet(b)) == do(a, b)
            )
        assert hash(bl.CardSet(a)) == hash(a)
        assert ~bl.CardSet(a) == set(bl.DECK) - a
        assert pickle.loads(pickle.dumps(bl.CardSet(a))) == a
