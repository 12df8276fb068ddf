"""`Worlds` against its definitions written out naively; its cost; its refusals; and its pictures."""

import pickle
from collections import Counter
from fractions import Fraction
from itertools import count, product
from math import log2
from random import Random
from xml.etree import ElementTree

import pytest

from brook_logic import DECK, BrookError, Worlds
from brook_logic.errors import LimitError


def random_case(seed):
    rng = Random(seed)
    items = list(range(rng.randint(1, 12)))

    def table(*values):
        return [rng.choice(values) for _ in items].__getitem__

    sees = {agent: table(*range(rng.randint(1, 8))) for agent in "ABC"[: rng.randint(1, 3)]}
    weights = [rng.choice([1, 2, 7, Fraction(1, 3)]) for _ in items]
    return items, weights, sees, table(True, True, True, False), table("x", "y", "z")


def test_knowledge_agrees_with_its_definitions():
    for seed in range(200):
        items, weights, sees, fact, about = random_case(seed)
        worlds = Worlds(items, weights, sees)

        def alike(agent, world, items=items, sees=sees):
            return [other for other in items if sees[agent](other) == sees[agent](world)]

        ours, naive = fact, set(filter(fact, items))
        for agent in Random(seed).choices(list(sees), k=3):
            doubts = worlds.knows(agent, ours)
            naive = {w for w in items if not all(other in naive for other in alike(agent, w))}
            ours = worlds.hear(doubts, False).__contains__
            assert set(worlds.where(ours)) == naive
            assert list(worlds.where(worlds.knows_which(agent))) == [
                w for w in items if alike(agent, w) == [w]
            ]
            sure = [w for w in items if all(about(other) == about(w) for other in alike(agent, w))]
            assert list(worlds.where(worlds.knows_which(agent, about))) == sure
        common = set(filter(fact, items))
        for _ in items:
            common = {w for w in items if all(other in common for agent in sees for other in alike(agent, w))}
        assert set(worlds.where(worlds.common_knowledge(fact))) == common


@pytest.mark.parametrize("slip", [0, Fraction(1, 10), Fraction(1, 2), 1])
def test_chances_and_bits_agree_with_the_joint_table(slip):
    for seed in range(100):
        items, weights, _, fact, topic = random_case(seed)
        worlds = Worlds(items, weights)
        for about in (topic, None):
            joint, of_heard, of_topic = Counter(), Counter(), Counter()
            for world, heard in product(items, (True, False)):
                p = Fraction(weights[world]) / sum(weights) * (1 - slip if fact(world) == heard else slip)
                value = about(world) if about else world
                joint[heard, value] += p
                of_heard[heard] += p
                of_topic[value] += p
            mutual = sum(p * log2(p / of_heard[h] / of_topic[v]) for (h, v), p in joint.items() if p)
            assert worlds.gain(fact, about, slip) == pytest.approx(mutual, abs=1e-9)
            assert worlds.entropy(about) == pytest.approx(sum(p * log2(1 / p) for p in of_topic.values()))
        after = worlds.hear(fact, True, slip)
        assert after.chances() == {w: joint[True, w] / of_heard[True] for w in items if joint[True, w]}
        assert worlds.chance(fact) == Fraction(sum(weights[w] for w in items if fact(w)), sum(weights))
        assert isinstance(worlds.chance(fact), Fraction)
        assert worlds.gain(topic, fact) == pytest.approx(worlds.gain(fact, topic), abs=1e-9)


def test_a_statement_written_inside_a_lambda_still_looks_at_each_world_once():
    looks = count()
    sees = {"A": lambda n: (next(looks), n // 50)[1], "B": lambda n: (next(looks), min(n, 120))[1]}
    worlds = Worlds(range(400), sees=sees)
    left = worlds.where(lambda n: worlds.knows("A", lambda m: not worlds.knows_which("B")(m))(n))
    assert (list(left), next(looks)) == (list(range(150, 400)), 2 * 400)


def test_what_is_remembered_is_never_stale():
    worlds, wanted = Worlds(range(6), sees={"A": lambda n: n // 2}), set()

    def is_wanted(n):
        return n in wanted

    for pair in ({0, 1}, {4, 5}):
        wanted.clear()
        wanted.update(pair)
        assert set(worlds.where(lambda n: worlds.knows("A", is_wanted)(n))) == pair
    assert list(worlds.where(lambda n: worlds.knows("A", lambda m: m <= n)(n))) == [1, 3, 5]


def test_weights_come_in_three_forms_and_zero_is_left_out():
    forms = [[0, 1, 2], {0: 0, 1: 5, 2: 10}, lambda n: Fraction(n, 7)]
    first, *others = (Worlds(range(3), weights) for weights in forms)
    assert others == [first, first] and list(first) == [1, 2] and 0 not in first
    assert pickle.loads(pickle.dumps(first)) == first != Worlds([1, 2]) and len({first, *others}) == 1


def test_thousands_of_slips_do_not_wear_the_weights_away():
    coin = Worlds([True, False])
    for heard in [True, False] * 1000:
        coin = coin.hear(bool, heard, slip=0.1)
    assert coin.chance(bool) == pytest.approx(0.5)


def test_endless_worlds_are_refused():
    with pytest.raises(LimitError, match="two million"):
        Worlds(count())


THREE = Worlds([1, 2, 3], sees={"Ana": bool})


@pytest.mark.parametrize(
    ("mistake", "advice"),
    [
        (lambda: Worlds(5), "a list of worlds"),
        (lambda: Worlds("heads tails"), "a list of worlds"),
        (lambda: Worlds({"a": 1}), "weights=d"),
        (lambda: Worlds([(1, [2])]), "Use a tuple"),
        (lambda: Worlds("aba"), "'a' is listed 2 times"),
        (lambda: Worlds("ab", [1]), "too few"),
        (lambda: Worlds("ab", count()), "too many"),
        (lambda: Worlds("ab", {"a": 1}), "no weight for 'b'"),
        (lambda: Worlds({1, 2}, [1, 2]), "no order"),
        (lambda: Worlds("ab", [1, -1]), "0 or more"),
        (lambda: Worlds("ab", [1, float("nan")]), "0 or more"),
        (lambda: Worlds("ab", [0, 0]), "above 0"),
        (lambda: Worlds("ab", sees={"Ana": 1}), "each agent a function"),
        (lambda: THREE.where(not THREE.knows_which("Ana")), "inside the function"),
        (lambda: THREE.where(lambda n: THREE.knows_which("Ana")), "Call that on the world"),
        (lambda: THREE.where(lambda n: None), "`return` missing"),
        (lambda: THREE.where(lambda n: n), "world 2, the function gave 2"),
        (lambda: THREE.split("n > 1"), "is a function"),
        (lambda: THREE.split(lambda n: [n]), "Return a tuple"),
        (lambda: THREE.hear(bool, "yes"), "True or False"),
        (lambda: THREE.hear(lambda n: n % 2, "yes", slip=0.1), "True or False"),
        (lambda: THREE.gain(str, slip=0.1), "Only a yes or a no"),
        (lambda: THREE.gain(bool, slip=10), "from 0 to 1"),
        (lambda: THREE.knows("ana", bool), "Choose 'Ana'"),
        (lambda: Worlds("ab").common_knowledge(bool), "no agents"),
        (lambda: THREE.knows_which("Ana")(4), "not among"),
        (lambda: THREE.hear(bool, False).chance(bool), "No world is left"),
        (lambda: THREE.hear(bool, False).entropy(), "No world is left"),
    ],
)
def test_a_mistake_is_named(mistake, advice):
    with pytest.raises(BrookError, match=advice):
        mistake()


def words_of(drawable):
    return [node.text for node in ElementTree.fromstring(drawable._repr_svg_()).iter() if node.text]


def test_pictures_say_who_cannot_tell_what_and_keep_text_as_text():
    worlds = Worlds(["<a>", "<b>", "&\0"], [1, 1, 2], {"Ana": len})
    assert "Ana cannot tell apart the worlds in one box: <a>; <b> | &" in words_of(worlds)[0]
    assert "<a> (25%)" in words_of(worlds) and "2 worlds, 50%" in words_of(worlds.split(len))
    assert "K♠" in words_of(Worlds(DECK)) and "No worlds" in words_of(Worlds([]))


def test_a_picture_of_many_worlds_stays_small():
    many = Worlds(range(5000), sees={"Ana": str})
    assert "and 4,940 more" in words_of(many) and "and 4,984 more answers" in words_of(many.split(str))
