"""`Worlds` against the known answers of well-known puzzles."""

from fractions import Fraction
from itertools import product
from math import log2, prod
from operator import itemgetter

import pytest

from brook_logic import Worlds


def test_cheryls_birthday_is_july_16():
    days = {"May": [15, 16, 19], "June": [17, 18], "July": [14, 16], "August": [14, 15, 17]}
    start = Worlds([(m, d) for m in days for d in days[m]], sees={"A": itemgetter(0), "B": itemgetter(1)})
    first = start.hear(start.knows_which("A"), False)
    first = first.where(start.knows("A", lambda date: not start.knows_which("B")(date)))
    second = first.hear(start.knows_which("B"), False).where(first.knows_which("B"))
    third = second.where(second.knows_which("A"))
    assert (len(first), len(second), list(third)) == (5, 3, [("July", 16)])


@pytest.mark.parametrize("muddy", range(1, 6))
def test_k_muddy_children_know_at_the_kth_asking(muddy):
    children = range(5)
    real = tuple(child < muddy for child in children)
    sees = {child: lambda world, child=child: world[:child] + world[child + 1 :] for child in children}
    worlds = Worlds(product([False, True], repeat=5), sees=sees)
    assert not worlds.common_knowledge(any)(real)
    worlds = worlds.where(any)
    assert worlds.common_knowledge(any)(real)
    for asking in range(1, muddy + 1):
        knows = [worlds.knows_which(child, about=itemgetter(child)) for child in children]
        who = tuple(statement(real) for statement in knows)
        assert who == (real if asking == muddy else (False,) * 5)
        for statement, said in zip(knows, who, strict=True):
            worlds = worlds.hear(statement, said)


def test_sum_and_product_is_4_and_13():
    pairs = [(x, y) for x in range(2, 100) for y in range(x + 1, 101 - x)]
    worlds = Worlds(pairs, sees={"S": sum, "P": prod})
    p_knows = worlds.knows_which("P")
    worlds = worlds.where(worlds.knows("S", lambda pair: not p_knows(pair)))
    assert sorted(worlds.split(sum)) == [11, 17, 23, 27, 29, 35, 37, 41, 47, 53]
    worlds = worlds.where(worlds.knows_which("P"))
    assert list(worlds.where(worlds.knows_which("S"))) == [(4, 13)]


def test_monty_hall_switching_wins_two_times_in_three():
    half = Fraction(1, 2)
    car_and_opened = {(1, 2): half, (1, 3): half, (2, 3): 1, (3, 2): 1}
    worlds = Worlds(car_and_opened, weights=car_and_opened).hear(itemgetter(1), 3)
    assert worlds.chance(lambda world: world[0] == 2) == Fraction(2, 3)


def test_twelve_coins_four_against_four_is_best():
    coins = Worlds(product(range(12), (1, -1)))
    gains = {n: coins.gain(lambda w, n=n: w[1] * ((w[0] < n) - (n <= w[0] < 2 * n))) for n in range(1, 7)}
    assert max(gains, key=gains.get) == 4
    assert (gains[4], gains[6]) == (pytest.approx(log2(3)), 1)


@pytest.mark.parametrize(("guess", "bits", "worst"), [("1234", 3.057, 312), ("1122", 2.885, 256)])
def test_mastermind_openings(guess, bits, worst):
    def pegs(code):
        black = sum(a == b for a, b in zip(code, guess, strict=True))
        return black, sum(min(code.count(color), guess.count(color)) for color in "123456") - black

    codes = Worlds(product("123456", repeat=4))
    assert (round(codes.gain(pegs), 3), max(map(len, codes.split(pegs).values()))) == (bits, worst)


def test_a_channel_that_flips_one_bit_in_ten_carries_0_531():
    assert round(Worlds([0, 1]).gain(bool, slip=0.1), 3) == 0.531
