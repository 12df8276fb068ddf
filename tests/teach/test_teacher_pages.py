"""Holds every teacher's page to its lesson."""

import re

import pytest

from brook_logic.teach import catalog
from tools.lessons import LESSONS

each_lesson = pytest.mark.parametrize("number", catalog.lesson_numbers(), ids="lesson{:02}".format)


def page(number):
    (path,) = (LESSONS / "teacher").glob(f"{number:02}-*.md")
    return path.read_text(encoding="utf-8")


def sections(number, heading):
    """A lesson in two parts has a plan for each."""
    return [text for text in page(number).split("\n## ") if text.startswith(heading)]


def section(number, heading):
    return "\n".join(sections(number, heading))


@each_lesson
def test_the_plan_fills_fifty_minutes_without_a_gap(number):
    assert sections(number, "Plan")
    for plan in sections(number, "Plan"):
        spans = re.findall(r"^\| (\d+)–(\d+) \|", plan, re.MULTILINE)
        starts, ends = ([int(minute) for minute in column] for column in zip(*spans, strict=True))
        assert starts == [0, *ends[:-1]] and ends[-1] == 50
        assert all(start < end for start, end in zip(starts, ends, strict=True))


@each_lesson
def test_the_plan_has_a_place_for_each_required_exercise(number):
    named = {int(place) for place in re.findall(rf"\b{number}\.(\d+)\b", section(number, "Plan"))}
    exercises = catalog.lesson(number).exercises
    assert {place for place, exercise in enumerate(exercises, 1) if not exercise.optional} <= named


@each_lesson
def test_each_mistake_to_expect_can_be_made_where_the_page_says(number):
    exercises = catalog.lesson(number).exercises
    rows = re.findall(r"^\| (`.+?) \| (.+?) \|", section(number, "Mistakes"), re.MULTILINE)
    assert rows
    for labels, where in rows:
        for place in re.findall(rf"\b{number}\.(\d+)\b", where):
            known = {mistake.label for mistake in exercises[int(place) - 1].mistakes}
            assert known & set(re.findall("`(.+?)`", labels)), f"{labels} in {number}.{place}"


@each_lesson
def test_the_plan_holds_each_poll_by_its_name_and_the_class_plays(number):
    polls = re.findall(r"\*\*Poll: (.+?)\*\*", section(number, "Plan"))
    assert polls == [prediction.title for prediction in catalog.lesson(number).predictions]
    assert "**Tables**" in section(number, "Plan")
