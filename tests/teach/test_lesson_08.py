"""Lesson 8's claims, against a listener who tries every deal; and its widget."""

from itertools import combinations, product

import pytest
from constraint import Problem

from brook_logic.cards import Card
from brook_logic.lessons.lesson_08.functions import higher
from brook_logic.lessons.lesson_08.overheard_rounds import NEXT_DOOR, ROUNDS, STAIRCASE, TANGLE, THREE_COLORS
from brook_logic.lessons.lesson_08.search_replay import SearchReplay
from brook_logic.solver.listener import Listener
from brook_logic.teach import catalog
from tests import twin


def plain(listener):
    return [(q.asker, q.relation.name, q.target, yes) for q, yes in listener.answers]


def deals(seats, answers, deck=twin.DECK, dealt=()):
    """Every deal that fits, found by trying each card at each seat in turn."""
    deal = dict(zip(seats, dealt, strict=False))
    if any(twin.holds(r, deal[a], deal[b]) != yes for a, r, b, yes in answers if a in deal and b in deal):
        return
    if len(dealt) == len(seats):
        yield deal
        return
    for card in deck:
        if card not in dealt:
            yield from deals(seats, answers, deck, (*dealt, card))


def crossed_out(seats, answers, deck=twin.DECK):
    """The domains when every card has a partner under every answer."""
    domains, before = dict.fromkeys(seats, deck), None
    while domains != before:
        before = dict(domains)
        for a, r, b, yes in answers:
            pairs = [pair for pair in product(domains[a], domains[b]) if twin.holds(r, *pair) == yes]
            domains[a], domains[b] = sorted({x for x, _ in pairs}), sorted({y for _, y in pairs})
    return domains


def ring(size, relation):
    return [(seat, relation, (seat + 1) % size, False) for seat in range(size)]


def test_the_opening_puzzle_has_one_deal():
    found = list(deals(NEXT_DOOR.seats, plain(NEXT_DOOR), ["2C", "3C", "5H", "8S", "9H", "JD"]))
    assert found == [{"Ana": "8S", "Ben": "5H", "Cy": "9H"}]
    assert catalog.find("08-through-the-wall").answer == "8S"


def test_the_count_of_deals_and_the_time_to_try_them():
    exercise = catalog.find("08-many-worlds")
    assert exercise.mark("52*51*50*49*48").right
    assert all(figure in exercise.explanation for figure in ("311,875,200", "5 minutes", "1,800 years"))


def test_the_students_problem_counts_what_the_twin_counts():
    exercise = catalog.find("08-count-deals")
    answers = [("Ana", "suit", "Ben", True), ("Cy", ">", "Ben", True), ("Ana", ">", "Cy", False)]
    for (deck,) in exercise.cases():
        assert exercise.answer(deck) == len(list(deals(["Ana", "Ben", "Cy"], answers, list(map(str, deck)))))


def test_a_solver_that_is_told_no_rules_deals_a_card_twice():
    problem = Problem()
    problem.addVariables(NEXT_DOOR.seats, range(6))
    assert catalog.find("08-no-rules").answer == str(len(problem.getSolutions())) == "216"


def test_a_no_written_as_not_higher_is_explained():
    def count_deals(deck):
        problem = Problem()
        problem.addVariables(["Ana", "Ben", "Cy"], deck)
        problem.addConstraint(not higher, ["Ana", "Cy"])
        return len(problem.getSolutions())

    assert catalog.find("08-count-deals").check(count_deals).mistake == "not-a-test"


def test_the_staircase_with_a_real_deck():
    left = crossed_out(["Ana", "Ben", "Cy"], plain(STAIRCASE)[:2], twin.DECK[:20])
    assert ["".join(sorted({card[0] for card in cards})) for cards in left.values()] == ["345", "234", "23A"]


def test_crossing_out_climbs_the_staircase():
    left = crossed_out(STAIRCASE.seats, plain(STAIRCASE))["Ana"]
    assert set(left) == set(twin.DECK[12:]) and catalog.find("08-staircase").answer == len(left) == 40


def test_each_of_the_three_colors_is_fine_alone_and_no_deal_fits():
    seats, answers = THREE_COLORS.seats, plain(THREE_COLORS)
    assert {frozenset((a, b)) for a, r, b, yes in answers if r == "color" and not yes} == set(
        map(frozenset, combinations(seats, 2))
    )
    assert [len(cards) for cards in crossed_out(seats, answers).values()] == [52] * 3
    assert next(deals(seats, answers), None) is None
    for place, (a, r, b, _) in enumerate(answers):
        assert next(deals(seats, [*answers[:place], (a, r, b, True), *answers[place + 1 :]]))
        two_flipped = [(*answer[:3], other != place) for other, answer in enumerate(answers)]
        assert next(deals(seats, two_flipped, twin.DECK[:12]), None) is None
    assert catalog.find("08-three-colors").answer == "nothing-none"


def test_which_rounds_fit_though_nothing_is_crossed_out():
    rounds = {
        "four-ring": (4, ring(4, "color")),
        "five-ring": (5, ring(5, "color")),
        "three-suits": (3, ring(3, "suit")),
        "five-suits": (5, [(a, "suit", b, False) for a, b in combinations(range(5), 2)]),
        "level": (3, ring(3, ">")),
    }
    # Five players cannot use more than three cards of a suit in a ring, and only one round is about ranks.
    deck = twin.DECK[:12]
    fitting = {key for key, (size, answers) in rounds.items() if any(deals(range(size), answers, deck))}
    assert fitting == catalog.find("08-which-fit").answer
    for size, answers in rounds.values():
        assert {len(cards) for cards in crossed_out(range(size), answers).values()} == {52}


def test_the_tangle_gives_everybody_one_rank():
    found = list(deals(TANGLE.seats, plain(TANGLE), twin.DECK[:16]))
    assert found and all(len({card[:-1] for card in deal.values()}) == 1 for deal in found)


def test_what_follows_from_the_three_verdicts():
    def is_odd(card):
        return twin.holds("parity", card, "AS")

    deck = ["AH", "3S", "2H", "KH", "KS", "QC"]
    possible_sets = [
        cards
        for size in range(1, 7)
        for cards in combinations(deck, size)
        if any(c[-1] == "H" for c in cards) and all(c[0] != "K" and is_odd(c) for c in cards)
    ]
    claims = {
        "heart": lambda cards: all(c[-1] == "H" for c in cards),
        "maybe-heart": lambda cards: any(c[-1] == "H" for c in cards),
        "not-king": lambda cards: all(c[0] != "K" for c in cards),
        "odd": lambda cards: all(map(is_odd, cards)),
        "even": lambda cards: not any(map(is_odd, cards)),
    }
    sure = {key for key, claim in claims.items() if all(map(claim, possible_sets))}
    assert sure == catalog.find("08-read-the-solver").answer


@pytest.mark.parametrize("name", ROUNDS)
def test_the_widget_ends_rightly_however_the_answers_are_flipped(name):
    widget, original = SearchReplay(), ROUNDS[name]
    deck = [card for card in twin.DECK if Card(card) not in original.won][:16]
    for flips in product([False, True], repeat=len(original.answers)):
        widget.act("choose", name)
        for place in (place for place, flip in enumerate(flips) if flip):
            widget.act("flip", str(place))
        answers = [
            (a, r, b, yes != flip) for (a, r, b, yes), flip in zip(plain(original), flips, strict=True)
        ]
        widget.act("go", "100000")
        if any(deals(original.seats, answers, deck)):
            dealt = {
                s: str(c) for s in original.seats for c, how in widget.states(s).items() if how == "dealt"
            }
            assert "Found a deal" in widget.html and len(set(dealt.values())) == len(original.seats)
            assert all(twin.holds(r, dealt[a], dealt[b]) == yes for a, r, b, yes in answers)
        else:
            assert "No deal" in widget.html


@pytest.mark.parametrize("name", ROUNDS)
def test_a_card_said_to_have_no_partner_has_none(name):
    widget = SearchReplay({name: ROUNDS[name]})
    for place, step in enumerate(widget.steps):
        if step.answer:
            widget.act("go", str(place))
            question, yes = step.answer
            asks = step.seat == question.asker
            other = question.target if asks else question.asker
            assert f"no partner in {other}'s domain" in widget.sentence
            for mine, theirs in product(map(str, step.removed), map(str, step.cards[other])):
                pair = (mine, theirs) if asks else (theirs, mine)
                assert mine == theirs or twin.holds(question.relation.name, *pair) != yes


def test_pencil_marks_come_back_and_ink_never_does():
    widget = SearchReplay({"colors": THREE_COLORS, "stairs": STAIRCASE})
    marks = {}
    for name in widget.rounds:
        widget.act("choose", name)
        marks[name] = []
        for _ in widget.steps:
            marks[name].append(widget.states("Ben"))
            widget.act("move", "1")
    changes = {
        name: {(a[card], b[card]) for n, a in enumerate(steps) for b in steps[n:] for card in a}
        for name, steps in marks.items()
    }
    assert ("pencil", "left") in changes["colors"] and ("left", "ink") in changes["stairs"]
    assert {after for found in changes.values() for before, after in found if before == "ink"} == {"ink"}


def test_stray_clicks_keep_the_widget_in_range():
    widget = SearchReplay({"two": Listener(["Ana", "Ben"], [("Ana > Ben", True)])})
    widget.act("move", "-1")
    assert widget.place == 0 and widget.listener is widget.rounds["two"]
