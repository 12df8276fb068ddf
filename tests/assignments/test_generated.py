"""Generated tasks, held to the naive twin, to their shapes, and to what format 1 has always dealt."""

import json
import re
from fractions import Fraction
from functools import cache
from math import log2
from pathlib import Path

import pytest

from brook_logic.teach.assignments.asking import TITLES
from brook_logic.teach.assignments.generating import generated
from tests import twin

PINNED = Path(__file__).parent / "samples" / "generated-1.json"
SEEDS = 30
FEATURES = {
    "red": lambda card: card[-1] in "DH",
    "black": lambda card: card[-1] in "CS",
    "odd": lambda card: twin.RANKS.index(card[:-1]) % 2 == 0,
    "even": lambda card: twin.RANKS.index(card[:-1]) % 2 == 1,
    "a face card": lambda card: card[0] in "JQK",
    "a club": lambda card: card[-1] == "C",
    "a diamond": lambda card: card[-1] == "D",
    "a heart": lambda card: card[-1] == "H",
    "a spade": lambda card: card[-1] == "S",
}


@cache
def tasks(kind):
    return [generated(kind, f"seed {seed}", grade=seed % 5 + 1) for seed in range(SEEDS)]


def table(task):
    view = task.view
    answers = [(q.asker, q.relation.name, q.target, yes) for q, yes in view.answers]
    return {seat: str(card) for seat, card in view.visible.items()}, list(map(str, view.won)), answers


def is_true(sentence, card):
    """Going by the words that the student reads."""
    if found := re.fullmatch(r"If your card is (.+), then it is (.+)\.", sentence):
        return not FEATURES[found[1]](card) or FEATURES[found[2]](card)
    if found := re.fullmatch(r"Your card is (.+) or it is (.+), or both\.", sentence):
        return FEATURES[found[1]](card) or FEATURES[found[2]](card)
    found = re.fullmatch(r"Your card is (not )?(.+)\.", sentence)
    return FEATURES[found[2]](card) != bool(found[1])


def by_the_twin(kind, task):
    """Answers that a student could give, each with whether it is right."""
    visible, won, answers = table(task)
    left = twin.candidates(visible, won, answers)
    if kind == "candidates":
        return {str(number): number == len(left) for number in range(20)}
    if kind == "negation":
        one_off = (" ".join(set(left) ^ {card}) for card in twin.DECK)
        return {" ".join(left): True} | dict.fromkeys(one_off, False)
    if kind == "puzzle":
        return {card: [card] == left for card in twin.DECK}
    if kind == "forced-or-lucky":
        guess = re.search(r"the (\w+.)\.", task.prompt)[1].translate(str.maketrans("♣♦♥♠", "CDHS"))
        verdict, _ = twin.verdict(visible, won, answers, guess)
        return {option: option == verdict for option in ("forced", "possible", "impossible")}
    if kind == "chance":
        true = sum(is_true(task.prompt.split("**")[1], card) for card in left)
        exact = {f"{number}/{len(left)}": number == true for number in range(len(left) + 1)}
        return exact | {f"{float(Fraction(true, len(left))):.3f}": True}
    if kind == "bits":
        before = len(twin.candidates(visible, won, answers[:-1]))
        wrong = {f"log2({before}/{len(left) + off})": False for off in (-1, 1)}
        return wrong | {f"log2({before}/{len(left)})": True, f"{log2(before / len(left)):#.3g}": True}
    if kind == "best-question":
        gains = {}
        for seat, theirs in visible.items():
            for relation in twin.SEVEN:
                yes = sum(twin.holds(relation, card, theirs) for card in left) / len(left)
                gains[f"me {relation} {seat}"] = round(-sum(p * log2(p) for p in (yes, 1 - yes) if p), 9)
        return {question: gain == max(gains.values()) for question, gain in gains.items()}
    valid = {key for key, words in task.options.items() if all(is_true(words, card) for card in left)}
    return {",".join(valid): True} | {",".join(valid ^ {key}): False for key in task.options if valid ^ {key}}


@pytest.mark.parametrize("kind", TITLES)
def test_a_task_takes_the_twins_answers_and_no_others(kind):
    for task in tasks(kind):
        expected = by_the_twin(kind, task)
        assert any(expected.values())
        assert {answer: task.mark(answer).right for answer in expected} == expected, table(task)


@pytest.mark.parametrize("kind", TITLES)
def test_the_explanation_counts_as_the_twin_does(kind):
    for task in tasks(kind):
        visible, won, answers = table(task)
        counts = [len(twin.candidates(visible, won, answers[:n])) for n in range(len(answers) + 1)]
        said = re.findall(r"(?:^|leaves )(\d+|only)", task.explanation.partition("\n\n")[0])
        assert [1 if word == "only" else int(word) for word in said] == counts


@pytest.mark.parametrize("kind", TITLES)
def test_typical_mistakes_are_wrong_and_get_their_own_feedback(kind):
    for task in tasks(kind):
        assert task.mistakes or kind == "puzzle"
        for mistake in task.mistakes:
            if kind == "puzzle":
                marks = [task.mark(str(card)) for card in mistake.answer - task.answer]
                assert {mark.mistake for mark in marks} <= {one.label for one in task.mistakes}
            else:
                assert task.mark(task.stored(mistake.answer)).mistake == mistake.label


def test_the_misreadings_give_what_the_twin_would_if_it_misread():
    swapped, seen = {">": ">=", ">=": ">", "<": "<=", "<=": "<"}, set()
    for task in tasks("candidates") + tasks("puzzle"):
        visible, won, answers = table(task)
        misread = {
            "ties": (won, [(a, swapped.get(r, r), t, yes) for a, r, t, yes in answers]),
            "forgot-won": ([], answers),
            "no-as-yes": (won, [(a, r, t, True) for a, r, t, _ in answers]),
            "ignored-overheard": (won, [answer for answer in answers if answer[0] == "me"]),
            "not-turned-around": (won, [("me", r, t if a == "me" else a, yes) for a, r, t, yes in answers]),
        }
        for label, answer, _ in task.mistakes:
            if label in misread:
                seen.add(label)
                left = twin.candidates(visible, *misread[label])
                assert answer == len(left) if isinstance(answer, int) else list(map(str, answer)) == left
    assert seen == set(misread)


@pytest.mark.parametrize("kind", sorted(set(TITLES) - {"puzzle"}))
def test_students_get_different_tasks_of_one_shape(kind):
    assert len({task.view for task in tasks(kind)}) == SEEDS
    assert len({tuple(map(len, table(task))) for task in tasks(kind)}) == 1
    answers = [task.stored(task.right_answer) for task in tasks(kind)]
    assert max(map(answers.count, answers)) <= SEEDS * 0.55


def dealt():
    def essence(kind, task):
        asked = re.findall(r"\w+[♣♦♥♠]|\*\*Your.*", task.prompt)
        options = list(task.options.values()) if kind == "valid" else []
        return [*table(task), *asked, *options, task.stored(task.right_answer)]

    return {f"{kind} {seed}": essence(kind, tasks(kind)[seed]) for kind in TITLES for seed in range(15)}


def test_a_seed_gives_the_task_that_it_always_did():
    """Homework that students have handed in is marked against these. Other tasks need another format."""
    assert json.loads(json.dumps(dealt())) == json.loads(PINNED.read_text(encoding="utf-8"))
