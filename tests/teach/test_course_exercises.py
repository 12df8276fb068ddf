"""Holds for every exercise of every lesson. A new lesson is found, and needs no test of its own."""

import re
from xml.etree import ElementTree

import pytest

from brook_logic.teach import catalog
from brook_logic.teach.exercises.exercise import UNEXPLAINED, AnswerError, svg_of
from brook_logic.teach.exercises.function import Function
from brook_logic.teach.exercises.markup import inline
from brook_logic.teach.exercises.picks import PickCards, PickQuestion, Prediction
from brook_logic.widgets import course
from tools.lessons import IDS

each_lesson = pytest.mark.parametrize("number", catalog.lesson_numbers(), ids="lesson{:02}".format)


def marks(exercise, answer):
    """The mark of each way to give this answer."""
    if isinstance(exercise, Function):
        return [exercise.check(answer)]
    if isinstance(exercise, PickQuestion):
        return [exercise.mark(str(question)) for question in answer]
    if isinstance(exercise, PickCards) and exercise.any_one:
        return [exercise.mark(card) for card in exercise.stored(answer).split()]
    return [exercise.mark(exercise.stored(answer))]


@each_lesson
def test_a_lesson_has_five_exercises_and_a_prediction(number):
    lesson = catalog.lesson(number)
    required = [exercise for exercise in lesson.exercises if not exercise.optional]
    assert len(required) >= 5
    assert lesson.predictions
    if number in (1, 2, 3, 10):
        assert not [e.id for e in required if isinstance(e, Function)], (
            "the logic strand needs only the mouse"
        )


@each_lesson
def test_each_solution_passes(number):
    for exercise in catalog.lesson(number).steps:
        answer = exercise.answer if isinstance(exercise, PickCards) else exercise.right_answer
        assert {mark.mistake for mark in marks(exercise, answer)} == {None}, exercise.id


@each_lesson
def test_each_typical_wrong_answer_gets_its_own_diagnosis(number):
    for exercise in catalog.lesson(number).steps:
        assert exercise.mistakes or isinstance(exercise, Prediction), f"{exercise.id} names no mistake"
        for label, answer, message in exercise.mistakes:
            assert re.fullmatch(r"[a-z]+(-[a-z0-9]+)*", label) and label != UNEXPLAINED, exercise.id
            found = {(mark.mistake, mark.message.startswith(message)) for mark in marks(exercise, answer)}
            assert found == {(label, True)}, f"{exercise.id}: {label}"


@each_lesson
def test_an_empty_answer_is_not_marked(number):
    for exercise in catalog.lesson(number).steps:
        with pytest.raises(AnswerError):
            exercise.check(lambda *_: None) if isinstance(exercise, Function) else exercise.mark("")


@each_lesson
def test_ids_are_distinct_and_never_vanish(number):
    steps = catalog.lesson(number).steps
    ids = [step.id for step in steps]
    assert all(re.fullmatch(rf"{number:02}(-[a-z0-9]+)+", id) for id in ids)
    assert sorted(ids) == sorted((IDS / f"{number:02}.txt").read_text().split())
    for place, step in enumerate(steps):
        assert step.after in [None, *(s.id for s in steps[:place] if isinstance(s, Prediction))]


def test_no_lesson_has_vanished():
    assert sorted(int(path.stem) for path in IDS.glob("*.txt")) == catalog.lesson_numbers()


@each_lesson
def test_hints_come_one_at_a_time_and_the_solution_last(number):
    for exercise in catalog.lesson(number).steps:
        widget = course.exercise(exercise.id, lambda *_: None)
        explanation = inline(exercise.explanation.split("\n\n")[0])
        assert exercise.hints or isinstance(exercise, Prediction), f"{exercise.id} has no hint"
        for hint in exercise.hints:
            widget.act("solution")
            assert inline(hint) not in widget.html and explanation not in widget.html, exercise.id
            widget.act("hint")
            assert inline(hint) in widget.html
        assert explanation not in widget.html
        if isinstance(exercise, Prediction):
            widget.act("choose", next(iter(exercise.options)))
        widget.act("check" if isinstance(exercise, Prediction) else "solution")
        assert explanation in widget.html, exercise.id


@each_lesson
def test_pictures_are_whole_svg(number):
    for exercise in catalog.lesson(number).steps:
        drawn = [svg_of(picture) for picture in (exercise.picture, exercise.reveal) if picture is not None]
        for svg in [*drawn, course.exercise(exercise.id, lambda *_: None).picture()]:
            assert ElementTree.fromstring(svg).tag.endswith("svg")
